//! All that the page shows of a position before anything is solved.

use forcedwin::{Error, Position};
use serde_json::{Value, json};

use super::picture::Shown;
use crate::json::player;

/// The most moves of a game's past that are told with their player.
const MOST_RECENT: usize = 400;
/// Each of those is played again, so a large board gets fewer: about this many bytes' worth.
const REPLAY_WORK: usize = 20_000_000;

/// A position as the page's address holds it: the values that were `given`, and the moves since.
pub fn place(given: &Position, position: &Position) -> Value {
    json!({
        "game": position.game().name(),
        "position": given.params().to_string(),
        "moves": position.played()[chosen(given).len()..],
    })
}

/// The parameters that the opening lacks. Each holds one of the first moves.
fn chosen(position: &Position) -> Vec<String> {
    let (params, fixed) = (position.params(), position.opening().params());
    let names = params.iter().map(|(name, _)| name);
    names.filter(|name| fixed.get(name).is_none()).map(str::to_owned).collect()
}

/// With the error that kept the game's own board from being drawn.
pub fn board(given: &Position, position: &Position) -> Result<(Value, Option<Error>), Error> {
    let (opening, played, params) = (position.opening(), position.played(), position.params());
    let values = Vec::from_iter(params.iter().map(|(name, value)| (name, value.to_string())));
    let chosen = chosen(position);
    let choice = chosen.last().map(|name| {
        let before = &played[..chosen.len() - 1];
        json!({
            "name": name,
            "move": played[before.len()],
            "is_latest": played.len() == chosen.len(),
            "before": {"position": opening.params().to_string(), "moves": before},
        })
    });
    let Shown { picture, caption, moves, failure } = Shown::of(position);
    let board = json!({
        "place": place(given, position),
        "label": position.to_string(),
        "rules": position.rules(),
        "values": values,
        "choice": choice,
        "status": position.status(),
        "to_move": position.to_move().map(player),
        "recurrence": position.recurrence(),
        "recent": recent(&opening, &played)?,
        "more_moves": position.moves().nth(moves.len()).is_some(),
        "moves": moves,
        "picture": picture,
        "caption": caption,
    });
    Ok((board, failure))
}

/// The last moves, each with its player.
fn recent(opening: &Position, played: &[String]) -> Result<Vec<Value>, Error> {
    let size = opening.params().to_string().len() + played.len() * 16;
    let count = (REPLAY_WORK / size.max(1)).clamp(2, MOST_RECENT);
    let names: Vec<&str> = played.iter().map(String::as_str).collect();
    let (earlier, later) = names.split_at(names.len().saturating_sub(count));
    let mut at = opening.after(earlier)?;
    let ply = |&name: &&str| {
        let mover = at.to_move().map(player);
        at = at.after(&[name])?;
        Ok(json!({"player": mover, "move": name}))
    };
    later.iter().map(ply).collect()
}
