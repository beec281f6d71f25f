//! All that the page shows of a position before anything is solved.

use std::collections::HashSet;

use forcedwin::view::{Picture, Spot};
use forcedwin::{Error, Position};
use serde_json::{Value, json};

use crate::json::player;

const MOST_DRAWN: usize = 127;
/// A tree that must fold anyway folds further, so that all of it fits a screen.
const MOST_DRAWN_WHEN_FOLDED: usize = 23;
/// The most moves of a game's past that are told with their player.
const MOST_RECENT: usize = 400;
/// Each of those is played again, so a large board gets fewer: about this many bytes' worth.
const REPLAY_WORK: usize = 20_000_000;

/// A position as the page's address holds it: the opening, and the moves since.
pub fn place(position: &Position) -> Value {
    json!({
        "game": position.game().name(),
        "position": opening_text(position),
        "moves": position.played(),
    })
}

fn opening_text(position: &Position) -> String {
    position.opening().params().to_string()
}

pub fn board(position: &Position) -> Result<Value, Error> {
    let (opening, played, moves) = (position.opening(), position.played(), offered(position));
    let (params, fixed) = (position.params(), opening.params());
    let values = Vec::from_iter(params.iter().map(|(name, value)| (name, value.to_string())));
    // A parameter that the opening lacks holds one of the first moves.
    let chosen = params.iter().map(|(name, _)| name).filter(|name| fixed.get(name).is_none());
    Ok(json!({
        "place": place(position),
        "label": position.to_string(),
        "values": values,
        "chosen": Vec::from_iter(chosen),
        "status": position.status(),
        "to_move": position.to_move().map(player),
        "recurrence": position.recurrence(),
        "recent": recent(&opening, &played)?,
        "more_moves": position.moves().nth(moves.len()).is_some(),
        "moves": moves,
        "picture": picture(&drawing(position)),
    }))
}

fn drawing(position: &Position) -> Picture {
    match position.picture(MOST_DRAWN) {
        Picture::Tree { spots, .. } if spots.iter().any(|spot| spot.name.is_none()) => {
            position.picture(MOST_DRAWN_WHEN_FOLDED)
        }
        whole => whole,
    }
}

/// The legal moves that the picture shows, or the first few if it can show none.
pub fn offered(position: &Position) -> Vec<String> {
    let drawn: HashSet<String> = match drawing(position) {
        Picture::Tree { spots, .. } | Picture::Graph { spots, .. } => {
            spots.into_iter().filter_map(|spot| spot.name).collect()
        }
        Picture::Pool { tiles, .. } => {
            tiles.into_iter().filter(|tile| tile.free > 0).map(|tile| tile.name).collect()
        }
        _ => return position.moves().take(MOST_DRAWN).collect(),
    };
    position.moves().filter(|name| drawn.contains(name)).take(drawn.len()).collect()
}

/// The last moves, each with its player.
fn recent(opening: &Position, played: &[String]) -> Result<Vec<Value>, Error> {
    let size = opening_text(opening).len() + played.len() * 16;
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

fn spot(spot: &Spot) -> Value {
    json!({
        "name": spot.name, "nodes": spot.nodes, "parent": spot.parent,
        "row": spot.row, "column": spot.column, "owner": spot.owner.map(player),
        "tag": spot.tag, "region": spot.region,
    })
}

/// Numbers that may pass 2^53 go as text, which JavaScript does not round.
fn picture(picture: &Picture) -> Value {
    match picture {
        Picture::Tree { spots, regions, .. } => {
            let spots = spots.iter().map(spot);
            let regions = regions.iter().map(
                |region| json!({"mark": region.mark, "name": region.name, "nodes": region.nodes}),
            );
            json!({"kind": "tree", "spots": Vec::from_iter(spots), "regions": Vec::from_iter(regions)})
        }
        Picture::Graph { spots, edges, left_out, .. } => {
            let spots = Vec::from_iter(spots.iter().map(spot));
            json!({"kind": "graph", "spots": spots, "edges": edges, "left_out": left_out})
        }
        Picture::Pool { tiles, left_out, taken, target, .. } => {
            let tiles = tiles
                .iter()
                .map(|tile| json!({"name": tile.name, "free": tile.free, "taken": tile.taken}));
            let taken = taken
                .iter()
                .map(|&(who, number)| json!({"player": player(who), "number": number.to_string()}));
            json!({
                "kind": "pool", "tiles": Vec::from_iter(tiles), "left_out": left_out,
                "taken": Vec::from_iter(taken), "target": target.to_string(),
            })
        }
        Picture::Text { lines, .. } => json!({"kind": "text", "lines": lines}),
        _ => json!({"kind": "none"}),
    }
}
