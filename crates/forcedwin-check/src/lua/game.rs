//! A game file's rules, as `docs/writing-games.md` defines them. Of its speed hooks, only `parts` is
//! ever called.

use mlua::{Error, Function, Lua, Result, Table, Value};
use serde_json::Value as Json;

use super::sandbox::Sandbox;
use super::value::whole;
use crate::general::{Ending, Position, Rules};
use crate::{Checked, Player};

const LONGEST_NAME: usize = 60;

pub struct LuaGame {
    sandbox: Sandbox,
    parameters: Table,
    moves: Function,
    play: Function,
    winner: Option<Function>,
    turn: Option<Function>,
    points: Option<Function>,
    parts: Option<Function>,
    has_cycles: bool,
    is_impartial: bool,
}

/// A file may begin with a byte order mark or a `#!` line.
fn code_of(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    let end_of_line = text.find(['\n', '\r']).unwrap_or(text.len());
    if text.starts_with("#!") { &text[end_of_line..] } else { text }
}

fn from_json(lua: &Lua, json: &Json) -> Result<Value> {
    match json {
        Json::String(text) => lua.create_string(text).map(Value::String),
        Json::Array(items) => {
            let list = lua.create_table()?;
            items.iter().try_for_each(|item| list.raw_push(from_json(lua, item)?))?;
            Ok(Value::Table(list))
        }
        other => other.as_i64().map(Value::Integer).ok_or_else(|| {
            Error::runtime("a position holds only whole numbers, strings and lists")
        }),
    }
}

/// No move's name holds a space, or anything that a terminal acts on.
fn is_unfit(sign: char) -> bool {
    let turns_text_round = matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    sign.is_whitespace() || sign.is_control() || turns_text_round
}

fn player(rule: &str, number: &Value) -> Result<Player> {
    match whole(number) {
        Some(1) => Ok(Player::First),
        Some(2) => Ok(Player::Second),
        _ => Err(Error::runtime(format!("`{rule}` has named no player"))),
    }
}

impl LuaGame {
    /// The game that the file `text` defines for these values, and its first position.
    pub fn start(
        sandbox: Sandbox,
        text: &str,
        values: &[(&str, Json)],
    ) -> Checked<(Self, Position)> {
        sandbox.budget.clone().run(|| {
            let parameters = sandbox.lua.create_table()?;
            for (name, value) in values {
                parameters.raw_set(*name, from_json(&sandbox.lua, value)?)?;
            }
            let file = sandbox.compile("=<file>", code_of(text))?;
            let start: Function = sandbox.host.get("start")?;
            let (fields, state): (Table, Value) = start.call((file, &parameters))?;
            let game = Self {
                sandbox,
                parameters,
                moves: fields.get("moves")?,
                play: fields.get("play")?,
                winner: fields.get("winner")?,
                turn: fields.get("turn")?,
                points: fields.get("points")?,
                parts: fields.get("parts")?,
                has_cycles: fields.get("cycles")?,
                is_impartial: fields.get("impartial")?,
            };
            let first = game.position(&state, Player::First)?;
            Ok((game, first))
        })
    }

    /// `mover` is to move, unless the file has a `turn`.
    fn position(&self, state: &Value, mover: Player) -> Result<Position> {
        let state = self.sandbox.encode(state)?;
        let mover = match &self.turn {
            None => mover,
            Some(turn) => {
                let copy = self.sandbox.decode(&mut &state[..])?;
                player("turn", &turn.call((copy, &self.parameters))?)?
            }
        };
        Ok(Position { state: state.into(), mover })
    }

    /// Calls a rule with the state, any move, the parameters, and the player unless that is impartial.
    fn ask(&self, rule: &Function, position: &Position, chosen: Option<&[u8]>) -> Result<Value> {
        let (state, p) = (self.sandbox.decode(&mut &position.state[..])?, &self.parameters);
        let chosen = chosen.map(|mut bytes| self.sandbox.decode(&mut bytes)).transpose()?;
        match (chosen, (!self.is_impartial).then_some(position.mover as u8 + 1)) {
            (None, None) => rule.call((state, p)),
            (None, Some(player)) => rule.call((state, p, player)),
            (Some(chosen), None) => rule.call((state, chosen, p)),
            (Some(chosen), Some(player)) => rule.call((state, chosen, p, player)),
        }
    }

    /// A first item spares copying the rest.
    fn can_move(&self, position: &Position) -> Checked<bool> {
        self.sandbox.budget.run(|| match self.ask(&self.moves, position, None)? {
            Value::Table(list) if !list.raw_get::<Value>(1)?.is_nil() => Ok(true),
            other => Ok(!self.sandbox.encode_items(&other)?.is_empty()),
        })
    }

    fn word(value: &Value) -> Result<String> {
        match (whole(value), value) {
            (Some(number), _) => Ok(number.to_string()),
            (_, Value::Number(real)) => Ok(real.to_string()),
            (_, Value::String(text)) => Ok(text.to_string_lossy()),
            _ => Err(Error::runtime("a move has no name")),
        }
    }
}

impl Rules for LuaGame {
    type Move = Vec<u8>;

    fn is_scored(&self) -> bool {
        self.points.is_some()
    }

    fn has_cycles(&self) -> bool {
        self.has_cycles
    }

    fn is_impartial(&self) -> bool {
        self.is_impartial
    }

    fn ending(&self, position: &Position) -> Checked<Option<Ending>> {
        let Some(winner) = &self.winner else {
            let lost = Ending::Won(position.mover.opponent());
            let ending = if self.is_scored() { Ending::OnPoints } else { lost };
            return Ok((!self.can_move(position)?).then_some(ending));
        };
        self.sandbox.budget.run(|| match self.ask(winner, position, None)? {
            Value::Nil | Value::Boolean(false) => Ok(None),
            nobody if whole(&nobody) == Some(0) => Ok(Some(Ending::OnPoints)),
            number => Ok(Some(Ending::Won(player("winner", &number)?))),
        })
    }

    fn moves(&self, position: &Position) -> Checked<Vec<Vec<u8>>> {
        self.sandbox
            .budget
            .run(|| self.sandbox.encode_items(&self.ask(&self.moves, position, None)?))
    }

    fn play(&self, position: &Position, chosen: &Vec<u8>) -> Checked<(Position, i64)> {
        self.sandbox.budget.run(|| {
            let points = match &self.points {
                Some(points) => whole(&self.ask(points, position, Some(chosen))?)
                    .ok_or_else(|| Error::runtime("`points` has returned no whole number"))?,
                None => 0,
            };
            let state = self.ask(&self.play, position, Some(chosen))?;
            Ok((self.position(&state, position.mover.opponent())?, points))
        })
    }

    /// A list of numbers and words is joined by colons.
    fn name(&self, chosen: &Vec<u8>) -> Checked<String> {
        self.sandbox.budget.run(|| {
            let words: Result<Vec<String>> = match self.sandbox.decode(&mut &chosen[..])? {
                Value::Table(list) => {
                    list.sequence_values().map(|item| Self::word(&item?)).collect()
                }
                single => Self::word(&single).map(|word| vec![word]),
            };
            let name = words?.join(":");
            let is_fit = name.chars().count() <= LONGEST_NAME && !name.contains(is_unfit);
            if is_fit { Ok(name) } else { Err(Error::runtime("a move has no name")) }
        })
    }

    fn parts(&self, position: &Position) -> Checked<Vec<Position>> {
        self.sandbox.budget.run(|| {
            let rule = self.parts.as_ref().ok_or_else(|| Error::runtime("`parts` is missing"))?;
            let states = self.sandbox.encode_items(&self.ask(rule, position, None)?)?;
            let part = |state: Vec<u8>| Position { state: state.into(), mover: position.mover };
            // No parts at all means that the state stays whole.
            let whole = states.is_empty().then(|| position.clone());
            Ok(states.into_iter().map(part).chain(whole).collect())
        })
    }
}
