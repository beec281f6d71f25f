//! A game file's rules, as the engine takes them.

mod position;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::interpreter::{Interpreter, Returned};
use super::keys::{Move, State};
use super::machine::{Argument, Rule};
use super::notes::Notes;
use super::scout::Scout;
use super::script::Script;
use super::sharing::World;
use super::value::{Decoder, LuaValue, Token};
use crate::engine::{Declared, Rules};
use crate::model::words::plain;
use crate::model::{Answer, Error, Meter, Outcome, Player, Turn};

/// In bytes, with its state.
const LONGEST_LIST_KEPT: usize = 128;

pub struct LuaRules {
    interpreter: Interpreter,
    /// Once tables are shared among values, this draws and answers, so that what it reads does not count.
    presenter: Option<Interpreter>,
    world: Option<Arc<World>>,
    /// It answers for the sibling that was met last.
    scout: Option<Scout>,
    /// How many cases in a row could not share a table.
    misses: u64,
    declared: Declared,
    /// A bit for each [`Rule`] that the file defines.
    defined: u32,
    notes: Notes,
}

impl LuaRules {
    /// The rules, and the first state.
    pub fn start(script: Script, values: &LuaValue, meter: &Meter) -> Result<(Self, State), Error> {
        use Rule::{Answer, Board, Bounds, Canonical, Draw, Parts, Priority, Turn, Value, Winner};
        let (interpreter, table) = Interpreter::start(script, values.bytes().into(), meter)?;
        let has = |name: &str| table.get(name) == Some(&LuaValue::Bool(true));
        let optional =
            [Answer, Board, Bounds, Canonical, Draw, Parts, Priority, Turn, Value, Winner];
        let defined = optional.into_iter().filter(|rule| has(&rule.name()));
        let mut rules = Self {
            interpreter,
            presenter: None,
            world: None,
            scout: None,
            misses: 0,
            declared: Declared {
                is_scored: has("points"),
                has_cycles: has("cycles"),
                is_impartial: has("impartial"),
            },
            defined: defined.map(|rule| 1 << rule as u32).sum(),
            notes: Notes::default(),
        };
        let first = rules.returned_state(Player::First, meter)?;
        Ok((rules, first))
    }

    pub fn has_parts(&self) -> bool {
        self.defines(Rule::Parts)
    }

    fn blame(&self, reason: &str) -> Error {
        Error::broken(format!("{}: {reason}", self.interpreter.script.file))
    }

    fn defines(&self, rule: Rule) -> bool {
        self.defined >> rule as u32 & 1 == 1
    }

    /// All rules but the two busiest, `play` and `winner`, share this copy of the crossing.
    #[inline(never)]
    fn ask(
        &mut self,
        rule: Rule,
        state: &State,
        chosen: Option<&Move>,
        meter: &Meter,
    ) -> Result<Returned<'_>, Error> {
        self.ask_inline(rule, state, chosen, meter)
    }

    #[inline(always)]
    fn ask_inline(
        &mut self,
        rule: Rule,
        state: &State,
        chosen: Option<&Move>,
        meter: &Meter,
    ) -> Result<Returned<'_>, Error> {
        let values = [state.argument(), chosen.map_or(Argument::Integer(0), Move::argument)];
        let values = &values[..1 + usize::from(chosen.is_some())];
        let player = (!self.declared.is_impartial && rule != Rule::Turn).then_some(state.player());
        let interpreter = match &mut self.presenter {
            Some(presenter) if matches!(rule, Rule::Draw | Rule::Board) => presenter,
            _ => &mut self.interpreter,
        };
        interpreter.call(rule, values, player, meter)
    }

    /// The state that the last call returned, with `player` to move unless the file says otherwise.
    #[inline(always)]
    fn returned_state(&mut self, player: Player, meter: &Meter) -> Result<State, Error> {
        let state = State::new(self.interpreter.results(), player);
        if self.defines(Rule::Turn) { self.with_mover(state, meter) } else { Ok(state) }
    }

    fn with_mover(&mut self, state: State, meter: &Meter) -> Result<State, Error> {
        let state = state.with_player(Player::First);
        if let Some(mover) = self.notes.get(&state).and_then(|note| note.mover) {
            return Ok(state.with_player(mover));
        }
        let returned = self.ask(Rule::Turn, &state, None, meter)?;
        let mover =
            numbered(&returned.reader().token()).ok_or_else(|| returned.refuse("1 or 2"))?;
        self.notes.of(&state, meter).mover = Some(mover);
        Ok(state.with_player(mover))
    }

    #[inline]
    fn ask_winner(&mut self, state: &State, meter: &Meter) -> Result<Turn, Error> {
        let returned = self.ask_inline(Rule::Winner, state, None, meter)?;
        let wanted = "1, 2, 0 for no outright winner, or nil while play goes on";
        match returned.reader().token() {
            Token::Nil | Token::Bool(false) => Ok(Turn::Move(state.player())),
            Token::Integer(0) => Ok(Turn::Over),
            other => numbered(&other).map(Turn::Won).ok_or_else(|| returned.refuse(wanted)),
        }
    }

    /// The turn in a game that ends when the mover has no move.
    fn turn_by_moves(&mut self, state: &State, meter: &Meter) -> Result<Turn, Error> {
        // Sums are many and their moves are long to list, but they are made of a few known parts.
        let mut parts = Vec::new();
        self.split(state, &mut parts, meter)?;
        for piece in parts.iter().chain([state]) {
            if self.can_move(piece, meter)? {
                return Ok(Turn::Move(state.player()));
            }
        }
        Ok(if self.declared.is_scored { Turn::Over } else { Turn::Won(state.player().opponent()) })
    }

    fn can_move(&mut self, state: &State, meter: &Meter) -> Result<bool, Error> {
        if self.declared.is_scored {
            return self.list_ahead(state, meter);
        }
        // In an impartial game, what holds for one player holds for the other.
        let first = self.declared.is_impartial.then(|| state.clone().with_player(Player::First));
        let noted = first.as_ref().unwrap_or(state);
        if let Some(can_move) = self.notes.get(noted).and_then(|note| note.can_move) {
            return Ok(can_move);
        }
        let returned = self.ask(Rule::CanMove, state, None, meter)?;
        let can_move = matches!(returned.reader().token(), Token::Bool(true));
        self.notes.of(noted, meter).can_move = Some(can_move);
        Ok(can_move)
    }

    /// Says whether there is a move. With points, most states that are reached are soon searched, so
    /// a short list is kept for that.
    fn list_ahead(&mut self, state: &State, meter: &Meter) -> Result<bool, Error> {
        let returned = self.ask(Rule::Moves, state, None, meter)?;
        let (mut can_move, mut reader) = (false, returned.reader());
        if !reader.list(|_| can_move = true) {
            return Err(returned.refuse("a list of moves"));
        }
        let results = self.interpreter.results();
        if results.len() + state.heap_bytes() <= LONGEST_LIST_KEPT {
            let (owner, moves) = self.notes.recent_moves(state);
            *owner = Some(state.clone());
            moves.clear();
            Decoder(results).list(|bytes| moves.push(Move::new(bytes)));
        }
        Ok(can_move)
    }
}

fn numbered(token: &Token) -> Option<Player> {
    match token {
        Token::Integer(1) => Some(Player::First),
        Token::Integer(2) => Some(Player::Second),
        _ => None,
    }
}

impl Rules for LuaRules {
    type State = State;
    type Move = Move;

    fn declared(&self) -> Declared {
        self.declared
    }

    #[inline]
    fn turn(&mut self, state: &State, meter: &Meter) -> Result<Turn, Error> {
        match self.defines(Rule::Winner) {
            true => self.ask_winner(state, meter),
            false => self.turn_by_moves(state, meter),
        }
    }

    #[inline]
    fn mover_unless_over(&self, state: &State) -> Option<Player> {
        Some(state.player())
    }

    /// A state that is an integer from 0 up is its own key, with a bit for the mover where that matters.
    #[inline(always)]
    fn key(&self, state: &State) -> Option<u64> {
        let Argument::Integer(number @ 0..) = state.argument() else { return None };
        Some(if self.declared.is_impartial {
            number as u64
        } else {
            (number as u64) << 1 | state.player() as u64
        })
    }

    fn moves(&mut self, state: &State, moves: &mut Vec<Move>, meter: &Meter) -> Result<(), Error> {
        let has_winner = self.defines(Rule::Winner);
        if self.declared.is_scored && !has_winner {
            let (owner, kept) = self.notes.recent_moves(state);
            if owner.take_if(|owner| owner == state).is_some() {
                moves.append(kept);
                return Ok(());
            }
        }
        let returned = self.ask(Rule::Moves, state, None, meter)?;
        match returned.reader().list(|bytes| moves.push(Move::new(bytes))) {
            false => Err(returned.refuse("a list of moves")),
            true if has_winner && moves.is_empty() => {
                Err(returned.blame("no move, but `winner` has not ended the game"))
            }
            true => Ok(()),
        }
    }

    #[inline(always)]
    fn play(&mut self, state: &State, chosen: &Move, meter: &Meter) -> Result<(State, i64), Error> {
        let points = match self.declared.is_scored {
            true => self.ask(Rule::Points, state, Some(chosen), meter)?.integer()?,
            false => 0,
        };
        self.ask_inline(Rule::Play, state, Some(chosen), meter)?.need_state()?;
        Ok((self.returned_state(state.player().opponent(), meter)?, points))
    }

    fn name(&mut self, _: &State, chosen: &Move, _: &Meter) -> Result<String, Error> {
        chosen.name().map_err(|reason| self.blame(&reason))
    }

    fn answer(&mut self, outcome: Outcome, meter: &Meter) -> Result<Answer, Error> {
        if !self.defines(Rule::Answer) {
            return Ok(Answer::Bool(outcome.winner == Some(Player::First)));
        }
        let winner =
            LuaValue::Integer(outcome.winner.map_or(0, |winner| winner as i64 + 1)).bytes();
        let margin = outcome.margin.map_or(LuaValue::Nil, LuaValue::Integer).bytes();
        let values = [Argument::Bytes(&winner), Argument::Bytes(&margin)];
        let presenter = self.presenter.as_mut().unwrap_or(&mut self.interpreter);
        let returned = match &mut self.scout {
            Some(scout) => scout.answer(&values, meter)?,
            None => presenter.call(Rule::Answer, &values, None, meter)?,
        };
        match returned.reader().value() {
            LuaValue::Bool(answer) => Ok(Answer::Bool(answer)),
            LuaValue::Integer(answer) => Ok(Answer::Integer(answer)),
            LuaValue::Text(answer) => Ok(Answer::Text(plain(&answer, 200))),
            _ => Err(returned.refuse("a boolean, a whole number or a string")),
        }
    }

    fn split(&mut self, state: &State, parts: &mut Vec<State>, meter: &Meter) -> Result<(), Error> {
        if !self.defines(Rule::Parts) {
            return Ok(());
        }
        let returned = self.ask(Rule::Parts, state, None, meter)?;
        let is_list = returned.reader().list(|bytes| parts.push(State::new(bytes, state.player())));
        if is_list { Ok(()) } else { Err(returned.refuse("a list of states")) }
    }

    fn priority(&mut self, state: &State, chosen: &Move, meter: &Meter) -> Result<i64, Error> {
        match self.defines(Rule::Priority) {
            true => self.ask(Rule::Priority, state, Some(chosen), meter)?.integer(),
            false => Ok(0),
        }
    }

    #[inline]
    fn canonical(&mut self, mut state: State, meter: &Meter) -> Result<State, Error> {
        if self.declared.is_impartial && !self.declared.has_cycles {
            state = state.with_player(Player::First);
        }
        if !self.defines(Rule::Canonical) {
            return Ok(state);
        }
        if let Some(known) = self.notes.get(&state).and_then(|note| note.canonical.clone()) {
            return Ok(known);
        }
        self.ask(Rule::Canonical, &state, None, meter)?.need_state()?;
        let canonical = self.returned_state(state.player(), meter)?;
        self.notes.of(&state, meter).canonical = Some(canonical.clone());
        Ok(canonical)
    }

    fn bounds(&mut self, state: &State, meter: &Meter) -> Result<RangeInclusive<i64>, Error> {
        if !self.defines(Rule::Bounds) {
            return Ok(i64::MIN..=i64::MAX);
        }
        let returned = self.ask(Rule::Bounds, state, None, meter)?;
        let mut reader = returned.reader();
        let wanted = "two whole numbers, or `math.huge` with either sign";
        let mut bound = || points(&reader.token()).ok_or_else(|| returned.refuse(wanted));
        Ok(bound()?..=bound()?)
    }

    #[inline]
    fn known_value(&mut self, state: &State, meter: &Meter) -> Result<Option<i64>, Error> {
        if !self.defines(Rule::Value) {
            return Ok(None);
        }
        let is_impartial = self.declared.is_impartial;
        let returned = self.ask(Rule::Value, state, None, meter)?;
        match returned.reader().token() {
            Token::Nil => Ok(None),
            Token::Integer(grundy @ 0..) => Ok(Some(grundy)),
            _ if is_impartial => Err(returned.refuse("a Grundy value from 0 up, or nil")),
            other => points(&other).map(Some).ok_or_else(|| {
                returned.refuse("a whole number, `math.huge` with either sign, or nil")
            }),
        }
    }

    #[inline]
    fn heap_bytes(&self, state: &State) -> usize {
        state.heap_bytes()
    }

    fn memory(&self) -> u64 {
        let presenter = self.presenter.as_ref().map_or(0, Interpreter::memory);
        let scout = self.scout.as_ref().map_or(0, Scout::memory);
        self.interpreter.memory() + presenter + scout + self.notes.memory()
    }
}

/// Points to come, where `math.huge` stands for an outright win.
fn points(token: &Token) -> Option<i64> {
    match *token {
        Token::Integer(points) => Some(points),
        Token::Float(points) if points.is_infinite() => Some(points as i64),
        _ => None,
    }
}
