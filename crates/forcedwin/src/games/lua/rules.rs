//! A game file's rules, as the engine takes them.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use super::interpreter::{Interpreter, Returned};
use super::keys::{Move, State};
use super::machine::Rule;
use super::script::Script;
use super::states::States;
use super::value::{Decoder, LuaValue, Token};
use crate::definition::general::DrawnRules;
use crate::engine::{Declared, Rules};
use crate::model::words::plain;
use crate::model::{Answer, Error, Meter, Outcome, Player, Turn};

/// What Lua has said of a kept state, for each player who may be to move in it.
#[derive(Default)]
struct Notes {
    /// What `turn` returned.
    mover: Option<Player>,
    turn: [Option<Turn>; 2],
    /// One more than the number of the canonical state.
    canonical: [Option<NonZeroU32>; 2],
}

pub struct LuaRules {
    interpreter: Interpreter,
    declared: Declared,
    /// A bit for each [`Rule`] that the file defines.
    defined: u16,
    states: States<Notes>,
    /// Where all there is to note is what `winner` says, asking again is quicker than looking it up.
    keeps_short_states: bool,
}

impl LuaRules {
    /// The rules, and the first state.
    pub fn start(script: Script, values: &LuaValue, meter: &Meter) -> Result<(Self, State), Error> {
        use Rule::{Answer, Bounds, Canonical, Draw, Parts, Priority, Turn, Winner};
        let (interpreter, table) = Interpreter::start(script, values.bytes(), meter)?;
        let has = |name: &str| table.get(name) == Some(&LuaValue::Bool(true));
        let optional = [Answer, Bounds, Canonical, Draw, Parts, Priority, Turn, Winner];
        let defined = optional.into_iter().filter(|rule| has(&rule.name()));
        let mut rules = Self {
            interpreter,
            declared: Declared {
                is_scored: has("points"),
                has_cycles: has("cycles"),
                is_impartial: has("impartial"),
                is_cheap: false,
            },
            defined: defined.map(|rule| 1 << rule as u16).sum(),
            states: States::default(),
            keeps_short_states: !has("winner") || has("turn") || has("canonical"),
        };
        let first = rules.returned_state(Player::First, meter)?;
        Ok((rules, first))
    }

    fn defines(&self, rule: Rule) -> bool {
        self.defined >> rule as u16 & 1 == 1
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
        let values = [self.states.bytes_of(state), chosen.map_or(&[], Move::bytes)];
        let values = &values[..1 + usize::from(chosen.is_some())];
        let player = (!self.declared.is_impartial && rule != Rule::Turn).then_some(state.player);
        self.interpreter.call(rule, values, player, (meter, self.states.memory()))
    }

    /// The state that the last call returned, with `player` to move unless the file says otherwise.
    #[inline]
    fn returned_state(&mut self, player: Player, meter: &Meter) -> Result<State, Error> {
        let bytes = self.interpreter.results();
        if !self.keeps_short_states
            && let Some(state) = State::short(bytes, player)
        {
            return Ok(state);
        }
        let id = self.states.intern(bytes, self.interpreter.memory(), meter)?;
        self.with_mover(id, player, meter)
    }

    fn with_mover(&mut self, id: u32, player: Player, meter: &Meter) -> Result<State, Error> {
        let state = State::kept(id, player);
        if !self.defines(Rule::Turn) {
            return Ok(state);
        }
        if self.states.notes(id).mover.is_none() {
            let returned = self.ask(Rule::Turn, &state, None, meter)?;
            let mover =
                numbered(&returned.reader().token()).ok_or_else(|| returned.refuse("1 or 2"));
            self.states.notes(id).mover = Some(mover?);
        }
        Ok(State::kept(id, self.states.notes(id).mover.unwrap_or(player)))
    }

    fn find_turn(&mut self, state: &State, meter: &Meter) -> Result<Turn, Error> {
        if self.defines(Rule::Winner) {
            let returned = self.ask_inline(Rule::Winner, state, None, meter)?;
            let wanted = "1, 2, 0 for no outright winner, or nil while play goes on";
            return match returned.reader().token() {
                Token::Nil | Token::Bool(false) => Ok(Turn::Move(state.player)),
                Token::Integer(0) => Ok(Turn::Over),
                other => numbered(&other).map(Turn::Won).ok_or_else(|| returned.refuse(wanted)),
            };
        }
        // Sums are many and their moves are long to list, but they are made of a few known parts.
        let mut parts = Vec::new();
        self.split(state, &mut parts, meter)?;
        for part in &parts {
            if self.can_move(part, meter)? {
                return Ok(Turn::Move(state.player));
            }
        }
        Ok(match self.can_move(state, meter)? {
            true => Turn::Move(state.player),
            false if self.declared.is_scored => Turn::Over,
            false => Turn::Won(state.player.opponent()),
        })
    }

    fn can_move(&mut self, state: &State, meter: &Meter) -> Result<bool, Error> {
        // In an impartial game, what holds for one player holds for the other.
        if let (true, Ok(id)) = (self.declared.is_impartial, state.id())
            && let Some(turn) = self.states.notes(id).turn.into_iter().flatten().next()
        {
            return Ok(matches!(turn, Turn::Move(_)));
        }
        let returned = self.ask(Rule::CanMove, state, None, meter)?;
        let can_move = matches!(returned.reader().token(), Token::Bool(true));
        if let (true, Ok(id)) = (can_move, state.id()) {
            self.states.notes(id).turn[state.player as usize] = Some(Turn::Move(state.player));
        }
        Ok(can_move)
    }
}

impl DrawnRules for LuaRules {
    /// The file's drawing of a state, or else the state as Lua spells it.
    fn draw(
        &mut self,
        state: &State,
        width: usize,
        meter: &Meter,
    ) -> Result<Option<String>, Error> {
        if !self.defines(Rule::Draw) {
            return Ok(Some(Decoder(self.states.bytes_of(state)).value().spelt(width)));
        }
        let returned = self.ask(Rule::Draw, state, None, meter)?;
        match returned.reader().value() {
            LuaValue::Text(drawing) => Ok(Some(drawing)),
            _ => Err(returned.refuse("a string")),
        }
    }

    fn broken(&self, reason: &str) -> Error {
        Error::broken(format!("{}: {reason}", self.interpreter.script.file))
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
        let Ok(id) = state.id() else { return self.find_turn(state, meter) };
        if let Some(turn) = self.states.notes(id).turn[state.player as usize] {
            return Ok(turn);
        }
        let turn = self.find_turn(state, meter)?;
        self.states.notes(id).turn[state.player as usize] = Some(turn);
        Ok(turn)
    }

    #[inline]
    fn mover_unless_over(&self, state: &State) -> Option<Player> {
        state.id().is_err().then_some(state.player)
    }

    fn moves(&mut self, state: &State, moves: &mut Vec<Move>, meter: &Meter) -> Result<(), Error> {
        let has_winner = self.defines(Rule::Winner);
        let returned = self.ask(Rule::Moves, state, None, meter)?;
        match returned.reader().list(|bytes| moves.push(Move::new(bytes))) {
            false => Err(returned.refuse("a list of moves")),
            true if has_winner && moves.is_empty() => {
                Err(returned.blame("no move, but `winner` has not ended the game"))
            }
            true => Ok(()),
        }
    }

    fn play(&mut self, state: &State, chosen: &Move, meter: &Meter) -> Result<(State, i64), Error> {
        let points = match self.declared.is_scored {
            true => self.ask(Rule::Points, state, Some(chosen), meter)?.integer()?,
            false => 0,
        };
        self.ask_inline(Rule::Play, state, Some(chosen), meter)?.need_state()?;
        Ok((self.returned_state(state.player.opponent(), meter)?, points))
    }

    fn name(&mut self, _: &State, chosen: &Move, _: &Meter) -> Result<String, Error> {
        chosen.name().map_err(|reason| self.broken(&reason))
    }

    fn answer(&mut self, outcome: Outcome, meter: &Meter) -> Result<Answer, Error> {
        if !self.defines(Rule::Answer) {
            return Ok(Answer::Bool(outcome.winner == Some(Player::First)));
        }
        let winner =
            LuaValue::Integer(outcome.winner.map_or(0, |winner| winner as i64 + 1)).bytes();
        let margin = outcome.margin.map_or(LuaValue::Nil, LuaValue::Integer).bytes();
        let budget = (meter, self.states.memory());
        let returned = self.interpreter.call(Rule::Answer, &[&winner, &margin], None, budget)?;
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
        if !returned.reader().list(|_| {}) {
            return Err(returned.refuse("a list of states"));
        }
        let (mut reader, outside) =
            (Decoder(self.interpreter.results()), self.interpreter.memory());
        reader.token();
        while reader.has_more() {
            parts
                .push(State::kept(self.states.intern(reader.raw(), outside, meter)?, state.player));
        }
        Ok(())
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
            state.player = Player::First;
        }
        let (true, Ok(id)) = (self.defines(Rule::Canonical), state.id()) else { return Ok(state) };
        if let Some(known) = self.states.notes(id).canonical[state.player as usize] {
            return self.with_mover(known.get() - 1, state.player, meter);
        }
        self.ask(Rule::Canonical, &state, None, meter)?.need_state()?;
        let canonical = self.returned_state(state.player, meter)?;
        self.states.notes(id).canonical[state.player as usize] =
            canonical.id().ok().and_then(|id| NonZeroU32::new(id.wrapping_add(1)));
        Ok(canonical)
    }

    fn bounds(&mut self, state: &State, meter: &Meter) -> Result<RangeInclusive<i64>, Error> {
        if !self.defines(Rule::Bounds) {
            return Ok(i64::MIN..=i64::MAX);
        }
        let returned = self.ask(Rule::Bounds, state, None, meter)?;
        let mut reader = returned.reader();
        let mut bound = || match reader.token() {
            Token::Integer(bound) => Ok(bound),
            Token::Float(bound) if bound.is_infinite() => Ok(bound as i64),
            _ => Err(returned.refuse("two whole numbers, or `math.huge` with either sign")),
        };
        Ok(bound()?..=bound()?)
    }

    fn memory(&self) -> u64 {
        self.interpreter.memory() + self.states.memory()
    }
}
