//! A game file's rules, as the engine takes them. Lua is asked about each state only once.

use std::ops::RangeInclusive;

use super::machine::Rule;
use super::runner::{Returned, Runner};
use super::states::States;
use super::value::{NIL, Reader, Value, plain};
use crate::budget::Meter;
use crate::engine::{Declared, Rules};
use crate::signature::Script;
use crate::{Answer, Error, Outcome, Player, Turn};

const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    id: u32,
    player: Player,
}

/// A move's bytes. Most are few, and need no allocation.
#[derive(Clone)]
pub enum Move {
    Short(u8, [u8; 22]),
    Long(Box<[u8]>),
}

impl Move {
    fn new(bytes: &[u8]) -> Self {
        let mut short = [0; 22];
        let Some(start) = short.get_mut(..bytes.len()) else { return Self::Long(bytes.into()) };
        start.copy_from_slice(bytes);
        Self::Short(bytes.len() as u8, short)
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Short(length, bytes) => &bytes[..usize::from(*length)],
            Self::Long(bytes) => bytes,
        }
    }
}

/// What Lua has said of a state. Where turns alternate, there is one answer for each player.
#[derive(Default)]
struct Notes {
    mover: Option<Player>,
    turn: [Option<Turn>; 2],
    canonical: [Option<std::num::NonZeroU32>; 2],
}

pub struct Scripted {
    runner: Runner,
    script: Script,
    declared: Declared,
    /// A bit for each [`Rule`] that the file defines.
    defined: u16,
    states: States<Notes>,
    /// The last list of moves. Finding whether a game is over has often just made it.
    listed: (Option<State>, Vec<Move>),
}

impl Scripted {
    /// The rules, and the first state.
    pub fn start(script: Script, values: &Value, meter: &Meter) -> Result<(Self, State), Error> {
        use Rule::{Answer, Bounds, Canonical, Draw, Parts, Points, Priority, Turn, Winner};
        let (runner, table, first) = Runner::start(script, values.bytes(), meter)?;
        let has = |name: &str| table.get(name) == Some(&Value::Bool(true));
        let optional = [Answer, Bounds, Canonical, Draw, Parts, Points, Priority, Turn, Winner];
        let defined = optional.into_iter().filter(|rule| has(&rule.name()));
        let mut rules = Self {
            runner,
            script,
            declared: Declared {
                is_scored: has("points"),
                has_cycles: has("cycles"),
                is_impartial: has("impartial"),
            },
            defined: defined.map(|rule| 1 << rule as u16).sum(),
            states: States::default(),
            listed: (None, Vec::new()),
        };
        let id = rules.states.intern(&first, rules.runner.memory(), meter)?;
        let first = rules.with_mover(id, Player::First, meter)?;
        Ok((rules, first))
    }

    pub fn defines(&self, rule: Rule) -> bool {
        self.defined >> rule as u16 & 1 == 1
    }

    /// The drawing of a state, if the file makes one.
    pub fn draw(&mut self, state: State, meter: &Meter) -> Result<Option<String>, Error> {
        if !self.defines(Rule::Draw) {
            return Ok(None);
        }
        let returned = self.ask(Rule::Draw, state, None, meter)?;
        match returned.reader().value() {
            Value::Text(drawing) => Ok(Some(drawing)),
            _ => Err(returned.refuse("a string")),
        }
    }

    /// The state as Lua would spell it, in about `width` bytes.
    pub fn spelt(&self, state: State, width: usize) -> String {
        Reader(self.states.bytes(state.id)).value().spelt(width)
    }

    pub fn broken(&self, reason: &str) -> Error {
        Error::broken(format!("{}: {reason}", self.script.file))
    }

    fn ask(
        &mut self,
        rule: Rule,
        state: State,
        chosen: Option<&Move>,
        meter: &Meter,
    ) -> Result<Returned<'_>, Error> {
        let values = [self.states.bytes(state.id), chosen.map_or(&[], Move::bytes)];
        let values = &values[..1 + usize::from(chosen.is_some())];
        let player = (!self.declared.is_impartial && rule != Rule::Turn).then_some(state.player);
        self.runner.call(rule, values, player, (meter, self.states.memory()))
    }

    /// The number of the state that a rule returns.
    fn ask_for_state(
        &mut self,
        rule: Rule,
        state: State,
        chosen: Option<&Move>,
        meter: &Meter,
    ) -> Result<u32, Error> {
        self.ask(rule, state, chosen, meter)?.state()?;
        self.states.intern(self.runner.results(), self.runner.memory(), meter)
    }

    /// The state with whom the file says is to move, or else with `player`.
    fn with_mover(&mut self, id: u32, player: Player, meter: &Meter) -> Result<State, Error> {
        if self.defines(Rule::Turn) && self.states.notes(id).mover.is_none() {
            let returned = self.ask(Rule::Turn, State { id, player }, None, meter)?;
            let mover =
                numbered(&returned.reader().value()).ok_or_else(|| returned.refuse("1 or 2"));
            self.states.notes(id).mover = Some(mover?);
        }
        let mover = self.defines(Rule::Turn).then(|| self.states.notes(id).mover).flatten();
        Ok(State { id, player: mover.unwrap_or(player) })
    }

    fn list_moves(&mut self, state: State, meter: &Meter) -> Result<&[Move], Error> {
        if self.listed.0 != Some(state) {
            let (_, mut moves) = std::mem::take(&mut self.listed);
            moves.clear();
            let returned = self.ask(Rule::Moves, state, None, meter)?;
            if !returned.reader().list(|bytes| moves.push(Move::new(bytes))) {
                return Err(returned.refuse("a list of moves, which may be empty"));
            }
            self.listed = (Some(state), moves);
        }
        Ok(&self.listed.1)
    }

    fn find_turn(&mut self, state: State, meter: &Meter) -> Result<Turn, Error> {
        if self.defines(Rule::Winner) {
            let returned = self.ask(Rule::Winner, state, None, meter)?;
            match returned.reader().value() {
                Value::Nil | Value::Bool(false) => {}
                Value::Integer(0) => return Ok(Turn::Over),
                other => {
                    let wanted = "1, 2, 0 for no outright winner, or nil while play goes on";
                    return numbered(&other).map(Turn::Won).ok_or_else(|| returned.refuse(wanted));
                }
            }
        }
        Ok(match self.list_moves(state, meter)?.is_empty() {
            false => Turn::Move(state.player),
            true if self.declared.is_scored => Turn::Over,
            true => Turn::Won(state.player.opponent()),
        })
    }
}

fn numbered(value: &Value) -> Option<Player> {
    match value {
        Value::Integer(1) => Some(Player::First),
        Value::Integer(2) => Some(Player::Second),
        _ => None,
    }
}

/// A number or a string is its own name, and a list of them is joined by colons.
fn name_of(chosen: &Value) -> Option<String> {
    let word = |value: &Value| match value {
        Value::Integer(_) | Value::Float(_) => Some(value.described()),
        Value::Text(text) => Some(text.clone()),
        _ => None,
    };
    let words = chosen.items().unwrap_or(std::slice::from_ref(chosen)).iter().map(word);
    Some(words.collect::<Option<Vec<_>>>()?.join(":"))
}

impl Rules for Scripted {
    type State = State;
    type Move = Move;

    fn declared(&self) -> Declared {
        self.declared
    }

    fn turn(&mut self, state: &State, meter: &Meter) -> Result<Turn, Error> {
        if let Some(turn) = self.states.notes(state.id).turn[state.player as usize] {
            return Ok(turn);
        }
        let turn = self.find_turn(*state, meter)?;
        self.states.notes(state.id).turn[state.player as usize] = Some(turn);
        if self.declared.is_impartial {
            let mirrored = match turn {
                Turn::Move(mover) => Turn::Move(mover.opponent()),
                _ => Turn::Won(state.player),
            };
            self.states.notes(state.id).turn[state.player.opponent() as usize] = Some(mirrored);
        }
        Ok(turn)
    }

    fn moves(&mut self, state: &State, moves: &mut Vec<Move>, meter: &Meter) -> Result<(), Error> {
        self.list_moves(*state, meter)?;
        self.listed.0 = None;
        moves.append(&mut self.listed.1);
        Ok(())
    }

    fn play(&mut self, state: &State, chosen: &Move, meter: &Meter) -> Result<(State, i64), Error> {
        let points = match self.declared.is_scored {
            true => self.ask(Rule::Points, *state, Some(chosen), meter)?.integer()?,
            false => 0,
        };
        let id = self.ask_for_state(Rule::Play, *state, Some(chosen), meter)?;
        Ok((self.with_mover(id, state.player.opponent(), meter)?, points))
    }

    fn name(&mut self, _: &State, chosen: &Move, _: &Meter) -> Result<String, Error> {
        let chosen = Reader(chosen.bytes()).value();
        let is_fit = |name: &String| {
            !name.is_empty()
                && !name.contains(|sign: char| sign.is_whitespace() || ",，[]".contains(sign))
                && plain(name, LONGEST_NAME) == *name
        };
        name_of(&chosen).filter(is_fit).ok_or_else(|| {
            self.broken(&format!(
                "`moves` lists {}; a move is a number, a short word without spaces, commas or \
                 brackets, or a list of those",
                chosen.spelt(LONGEST_NAME)
            ))
        })
    }

    fn answer(&mut self, outcome: Outcome, meter: &Meter) -> Result<Answer, Error> {
        if !self.defines(Rule::Answer) {
            return Ok(Answer::Bool(outcome.winner == Some(Player::First)));
        }
        let winner = Value::Integer(outcome.winner.map_or(0, |winner| winner as i64 + 1)).bytes();
        let margin = outcome.margin.map_or(vec![NIL], |margin| Value::Integer(margin).bytes());
        let budget = (meter, self.states.memory());
        let returned = self.runner.call(Rule::Answer, &[&winner, &margin], None, budget)?;
        match returned.reader().value() {
            Value::Bool(answer) => Ok(Answer::Bool(answer)),
            Value::Integer(answer) => Ok(Answer::Integer(answer)),
            Value::Text(answer) => Ok(Answer::Text(plain(&answer, 200))),
            _ => Err(returned.refuse("a boolean, a whole number or a string")),
        }
    }

    fn split(&mut self, state: &State, parts: &mut Vec<State>, meter: &Meter) -> Result<(), Error> {
        if !self.defines(Rule::Parts) {
            return Ok(());
        }
        let returned = self.ask(Rule::Parts, *state, None, meter)?;
        if !returned.reader().list(|_| {}) {
            return Err(returned.refuse("a list of states"));
        }
        let (mut reader, outside) = (Reader(self.runner.results()), self.runner.memory());
        reader.token();
        while reader.has_more() {
            parts.push(State { id: self.states.intern(reader.raw(), outside, meter)?, ..*state });
        }
        if parts[..] == [*state] {
            parts.clear();
        }
        Ok(())
    }

    fn priority(&mut self, state: &State, chosen: &Move, meter: &Meter) -> Result<i64, Error> {
        match self.defines(Rule::Priority) {
            true => self.ask(Rule::Priority, *state, Some(chosen), meter)?.integer(),
            false => Ok(0),
        }
    }

    fn canonical(&mut self, mut state: State, meter: &Meter) -> Result<State, Error> {
        if self.declared.is_impartial && !self.declared.has_cycles {
            state.player = Player::First;
        }
        if !self.defines(Rule::Canonical) {
            return Ok(state);
        }
        let id = match self.states.notes(state.id).canonical[state.player as usize] {
            Some(known) => known.get() - 1,
            None => self.ask_for_state(Rule::Canonical, state, None, meter)?,
        };
        self.states.notes(state.id).canonical[state.player as usize] =
            std::num::NonZeroU32::new(id.wrapping_add(1));
        self.with_mover(id, state.player, meter)
    }

    fn bounds(&mut self, state: &State, meter: &Meter) -> Result<RangeInclusive<i64>, Error> {
        if !self.defines(Rule::Bounds) {
            return Ok(i64::MIN..=i64::MAX);
        }
        let returned = self.ask(Rule::Bounds, *state, None, meter)?;
        let mut reader = returned.reader();
        let mut bound = || match reader.value() {
            Value::Integer(bound) => Ok(bound),
            Value::Float(bound) if bound.is_infinite() => Ok(bound as i64),
            _ => Err(returned.refuse("two whole numbers, or `math.huge` with either sign")),
        };
        Ok(bound()?..=bound()?)
    }

    fn memory(&self) -> u64 {
        self.runner.memory() + self.states.memory() + size_of_val(&self.listed.1[..]) as u64
    }
}
