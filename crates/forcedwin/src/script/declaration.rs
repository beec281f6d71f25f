//! Checks the table that a game file returns, and makes a signature of it.

use super::parameters::{self, Declared};
use super::runner::declare;
use super::value::{Value, plain};
use crate::Error;
use crate::budget::Meter;
use crate::signature::{Script, Signature};
use crate::spelling::closest;
use crate::words::listed;

const REQUIRED: [&str; 3] = ["start", "moves", "play"];
const FIELDS: [&str; 20] = [
    "start",
    "moves",
    "play",
    "winner",
    "turn",
    "points",
    "parts",
    "priority",
    "canonical",
    "bounds",
    "answer",
    "draw",
    "params",
    "impartial",
    "cycles",
    "title",
    "rules",
    "question",
    "players",
    "examples",
];

/// A signature lasts as long as the process, since the reader keeps names by reference.
pub fn keep(text: String) -> &'static str {
    text.leak()
}

/// A misspelt field would silently change the game, so none may be unknown.
pub fn check_fields(table: &Value, known: &[&str]) -> Result<(), String> {
    let Value::Table(items, pairs) = table else {
        return Err(format!("expected a table, not {}", table.described()));
    };
    if let Some(item) = items.first() {
        return Err(format!("{} needs a name, as in `{} = ...`", item.described(), known[0]));
    }
    let mut names = pairs.iter().map(|(key, _)| key.text().map_or(key.described(), str::to_owned));
    let Some(unknown) = names.find(|name| !known.contains(&name.as_str())) else { return Ok(()) };
    let advice = match closest(&unknown, known.iter().map(|&name| (name, name))) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the fields are {}", known.join(", ")),
    };
    Err(format!("`{}` is not a known field; {advice}", plain(&unknown, 40)))
}

/// The text as one paragraph.
fn prose(value: &Value) -> Option<&'static str> {
    Some(keep(plain(&Vec::from_iter(value.text()?.split_whitespace()).join(" "), 4000)))
}

pub fn text_field(table: &Value, name: &str) -> Result<Option<&'static str>, String> {
    let text = |value| prose(value).ok_or_else(|| format!("`{name}` must be a string"));
    table.get(name).map(text).transpose()
}

fn two_texts(value: &Value) -> Option<(&'static str, &'static str)> {
    let [one, other] = value.items()? else { return None };
    prose(one).zip(prose(other))
}

/// `file` names the file in messages, and its stem names the game.
pub fn read(file: &str, text: &'static str, meter: &Meter) -> Result<Signature, Error> {
    let script =
        Script { file: keep(plain(file, 400)), text, has_own_answer: false, accepted: &[] };
    let (_, table) = declare(script, meter)?;
    signature(script, &table).map_err(|reason| Error::broken(format!("{}: {reason}", script.file)))
}

fn check_rules(table: &Value) -> Result<(), String> {
    check_fields(table, &FIELDS)?;
    if let Some(name) = REQUIRED.into_iter().find(|name| table.get(name).is_none()) {
        let all = listed(&REQUIRED.map(|name| format!("`{name}`")));
        return Err(format!("the function `{name}` is missing; every game needs {all}"));
    }
    let is_flag = |name: &&str| matches!(table.get(name), None | Some(Value::Bool(_)));
    if let Some(name) = ["impartial", "cycles"].into_iter().find(|name| !is_flag(name)) {
        return Err(format!("`{name}` must be true or false"));
    }
    let has = |name: &&str| table.get(name) == Some(&Value::Bool(true));
    match ["winner", "turn", "points"].into_iter().find(has) {
        Some(name) if has(&"impartial") => Err(format!(
            "an impartial game has no `{name}`: turns alternate, and whoever cannot move loses"
        )),
        _ if has(&"parts") && !has(&"impartial") => Err("`parts` needs `impartial = true`".into()),
        _ => Ok(()),
    }
}

fn signature(script: Script, table: &Value) -> Result<Signature, String> {
    check_rules(table)?;
    let file = script.file.rsplit(['/', '\\']).next().unwrap_or_default();
    let name = file.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
    let name = name.unwrap_or(file);
    let Declared { parameters, slots, accepted, example } =
        parameters::declared(table.get("params"))?;
    let players = match table.get("players").map(two_texts) {
        Some(players) => players.ok_or("`players` must be a list of two names")?.into(),
        None => ["the first player", "the second player"],
    };
    let mut examples = match table.get("examples") {
        Some(examples) => examples
            .items()
            .and_then(|examples| examples.iter().map(two_texts).collect())
            .ok_or("`examples` must be a list such as { { \"A caption\", \"n=20\" } }")?,
        None => Vec::new(),
    };
    if examples.is_empty() {
        examples.push(("The start", keep(example)));
    }
    let question = match (text_field(table, "question")?, table.get("answer")) {
        (Some(question), _) => question,
        (None, Some(_)) => "What does the game's `answer` make of best play?",
        (None, None) => keep(format!("Can {} force a win?", players[0])),
    };
    Ok(Signature {
        name,
        title: text_field(table, "title")?.unwrap_or(name),
        aliases: &[],
        function: name,
        rules: text_field(table, "rules")?.unwrap_or("Its file does not describe the rules."),
        question,
        players,
        point: table.get("points").map(|_| "point"),
        examples: examples.leak(),
        slots: slots.leak(),
        building_costs: Vec::from_iter(parameters.iter().map(|each| (each.name, 96))).leak(),
        parameters: parameters.leak(),
        build: super::position::build,
        script: Some(Script {
            has_own_answer: table.get("answer").is_some(),
            accepted: accepted.leak(),
            ..script
        }),
    })
}
