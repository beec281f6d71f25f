//! Checks the table that a game file returns, and makes a game of it.

use super::constraint;
use super::fields::{check_fields, text_field, two_texts};
use super::interpreter::declare;
use super::native::NativeStart;
use super::parameters;
use super::rules::LuaRules;
use super::script::Script;
use super::value::LuaValue;
use crate::definition::general::RulesPlay;
use crate::definition::{Definition, Description, GameInfo, Wording};
use crate::model::spelling::is_word;
use crate::model::words::{listed, plain};
use crate::model::{Budget, Error, Meter, Params, Signature};

const REQUIRED: [&str; 3] = ["start", "moves", "play"];
const FIELDS: [&str; 25] = [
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
    "value",
    "answer",
    "draw",
    "board",
    "params",
    "impartial",
    "cycles",
    "title",
    "rules",
    "question",
    "players",
    "examples",
    "function_name",
    "limits",
    "constrain",
];

/// `file` names the file in messages, and its stem names the game. A bundled game may have
/// `native` rules.
pub fn read(
    file: &str,
    text: &str,
    native: Option<NativeStart>,
    meter: &Meter,
) -> Result<GameInfo, Error> {
    let script =
        Script { file: plain(file, 400).into(), text: text.into(), is_bundled: native.is_some() };
    let (_, table) = declare(&script, meter)?;
    let description = description(&script, &table)
        .map_err(|reason| Error::broken(format!("{}: {reason}", script.file)))?;
    let prover = Box::new(script.clone());
    let constraint = table.get("constrain").map(|_| {
        let script = script.clone();
        Box::new(move || constraint::of(script.clone())) as Box<_>
    });
    let start = move |params: Params, budget: &Budget| {
        if let Some(play) = native.map_or(Ok(None), |start| start(&script, &params, budget))? {
            return Ok(play);
        }
        let meter = budget.start();
        let (rules, first) = LuaRules::start(script.clone(), &parameters::table(&params), &meter)?;
        RulesPlay::start(rules, first, params, &meter)
    };
    Ok(Definition { prover: Some(prover), constraint, ..Definition::new(description, start) }
        .shared())
}

fn check_rules(table: &LuaValue) -> Result<(), String> {
    check_fields(table, &FIELDS)?;
    if let Some(name) = REQUIRED.into_iter().find(|name| table.get(name).is_none()) {
        let all = listed(&REQUIRED.map(|name| format!("`{name}`")));
        return Err(format!("the function `{name}` is missing; every game needs {all}"));
    }
    let is_flag = |name: &&str| matches!(table.get(name), None | Some(LuaValue::Bool(_)));
    if let Some(name) = ["impartial", "cycles"].into_iter().find(|name| !is_flag(name)) {
        return Err(format!("`{name}` must be true or false"));
    }
    let has = |name: &&str| table.get(name) == Some(&LuaValue::Bool(true));
    match ["winner", "turn", "points"].into_iter().find(has) {
        Some(name) if has(&"impartial") => Err(format!(
            "an impartial game has no `{name}`: turns alternate, and whoever cannot move loses"
        )),
        _ if has(&"parts") && !has(&"impartial") => Err("`parts` needs `impartial = true`".into()),
        _ => Ok(()),
    }
}

/// The file's `function_name`: one name, or a list of them.
fn functions(table: &LuaValue) -> Result<Vec<String>, String> {
    let Some(field) = table.get("function_name") else { return Ok(Vec::new()) };
    let is_name = |name: &&str| is_word(name) && !name.contains('-');
    let names = field.items().unwrap_or(std::slice::from_ref(field)).iter();
    let names = names.map(|name| name.text().filter(is_name).map(str::to_owned));
    let wanted = "`function_name` must be a name such as \"canWin\", or a list of names";
    names.collect::<Option<_>>().ok_or_else(|| wanted.to_owned())
}

fn description(script: &Script, table: &LuaValue) -> Result<Description, String> {
    check_rules(table)?;
    let file = script.file.rsplit(['/', '\\']).next().unwrap_or_default();
    let name = file.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
    let name = name.unwrap_or(file);
    let has_own_answer = table.get("answer").is_some();
    let (functions, limits) = (functions(table)?, text_field(table, "limits")?);
    let signature = Signature { has_own_answer, functions, ..Signature::new(name, &[], &[]) };
    let signature = parameters::declare(signature, table.get("params"))?;
    let players = table.get("players").map(|names| two_texts(names).map(Into::into));
    let players =
        players.map(|names| names.ok_or("`players` must be a list of two names")).transpose()?;
    let examples = match table.get("examples") {
        Some(examples) => examples
            .items()
            .and_then(|examples| examples.iter().map(two_texts).collect())
            .ok_or("`examples` must be a list such as { { \"A caption\", \"n=20\" } }")?,
        None => Vec::new(),
    };
    let own_question = || "What does the game's `answer` make of best play?".to_owned();
    let wording = Wording {
        question: text_field(table, "question")?.or_else(|| has_own_answer.then(own_question)),
        title: text_field(table, "title")?,
        rules: text_field(table, "rules")?,
        players,
        examples,
    };
    let source = Some(script.text.clone());
    Ok(Description { source, limits, ..Description::new(signature, wording) })
}
