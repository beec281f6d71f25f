//! The games, as the page's forms and panels need them.

use forcedwin::view::Field;
use forcedwin::{GameInfo, Player};
use serde_json::{Value, json};

use super::map::ranged_parameters;

/// The page opens on the first.
pub fn games(games: impl IntoIterator<Item = GameInfo>) -> Value {
    games.into_iter().map(game).collect()
}

fn game(game: GameInfo) -> Value {
    let number = game.leetcode().map(|(number, _)| format!("lc{number}"));
    let examples = game.examples().map(|(caption, text)| json!({"caption": caption, "text": text}));
    let solutions = game
        .solutions()
        .iter()
        .map(|(language, source)| json!({"language": language, "source": source}));
    json!({
        "name": game.name(),
        "aliases": Vec::from_iter(game.aliases().map(str::to_owned).chain(number)),
        "title": game.title(),
        "rules": game.rules(),
        "question": game.question(),
        "players": {"first": game.player(Player::First), "second": game.player(Player::Second)},
        "fields": Vec::from_iter(game.fields().iter().map(field)),
        "examples": Vec::from_iter(examples),
        "has_map": !ranged_parameters(&game).is_empty(),
        "source": game.source(),
        "has_passes": game.has_passes(),
        "solutions": Vec::from_iter(solutions),
    })
}

fn field(field: &Field) -> Value {
    let parameters = field.parameters.iter().map(|parameter| {
        json!({"name": parameter.name(), "help": parameter.help(), "choices": parameter.choices()})
    });
    json!({"parameters": Vec::from_iter(parameters), "required": field.required})
}
