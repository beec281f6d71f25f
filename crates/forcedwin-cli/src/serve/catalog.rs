//! The games, as the page's forms and panels need them.

use forcedwin::internal::{DescribeGame, Field};
use forcedwin::{GameInfo, Player};
use serde_json::{Value, json};

use super::{MOST_BODY_BYTES, assets};
use crate::table::Request;

/// The user's `own` games come first, so that the page opens on one.
pub fn games(own: &[GameInfo]) -> Value {
    let others = GameInfo::all().filter(|game| own.iter().all(|own| own.name() != game.name()));
    let all = own.iter().cloned().chain(others);
    json!({"games": Vec::from_iter(all.map(game)), "most_bytes": MOST_BODY_BYTES})
}

fn game(game: GameInfo) -> Value {
    let is_lua = game.source().is_some();
    let examples = game.examples().map(|(caption, text)| json!({"caption": caption, "text": text}));
    let solutions = assets::solutions(game.name())
        .filter(|_| !is_lua)
        .map(|(language, source)| json!({"language": language, "source": source}));
    json!({
        "name": game.name(),
        "title": game.title(),
        "rules": game.rules(),
        "question": game.question(),
        "players": {"first": game.player(Player::First), "second": game.player(Player::Second)},
        "fields": Vec::from_iter(game.fields().iter().map(field)),
        "examples": Vec::from_iter(examples),
        "has_map": !is_lua && Request::is_for(&game),
        "is_lua": is_lua,
        "solutions": Vec::from_iter(solutions),
    })
}

fn field(field: &Field) -> Value {
    let parameters = field.parameters.iter().map(|parameter| {
        json!({"name": parameter.name(), "help": parameter.help(), "choices": parameter.choices()})
    });
    json!({"parameters": Vec::from_iter(parameters), "required": field.required})
}
