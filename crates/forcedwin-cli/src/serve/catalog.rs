//! The games, as the page's forms and panels need them.

use forcedwin::{Field, GameInfo, Player};
use serde_json::{Value, json};

use super::{MOST_BODY_BYTES, assets};
use crate::table::Request;

pub fn games() -> Value {
    json!({"games": Vec::from_iter(GameInfo::all().map(game)), "most_bytes": MOST_BODY_BYTES})
}

fn game(game: GameInfo) -> Value {
    let examples = game.examples().map(|(caption, text)| json!({"caption": caption, "text": text}));
    let solutions = assets::solutions(game.name())
        .map(|(language, source)| json!({"language": language, "source": source}));
    json!({
        "name": game.name(),
        "title": game.title(),
        "rules": game.rules(),
        "question": game.question(),
        "players": {"first": game.player(Player::First), "second": game.player(Player::Second)},
        "fields": Vec::from_iter(game.fields().iter().map(field)),
        "examples": Vec::from_iter(examples),
        "has_map": Request::is_for(&game),
        "solutions": Vec::from_iter(solutions),
    })
}

fn field(field: &Field) -> Value {
    let parameters = field.parameters.iter().map(|parameter| {
        json!({"name": parameter.name(), "help": parameter.help(), "choices": parameter.choices()})
    });
    json!({"parameters": Vec::from_iter(parameters), "required": field.required})
}
