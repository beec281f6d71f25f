//! The rules as the engine sees them: any call may fail, as a script's can.

use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::model::{Answer, Error, Game, Meter, Outcome, Player, Turn};

/// What a game declares about itself. [`Game`] says what each means.
#[derive(Clone, Copy, Default)]
#[doc(hidden)]
pub struct Declared {
    pub is_scored: bool,
    pub has_cycles: bool,
    pub is_impartial: bool,
}

/// A [`Game`] whose methods can fail. Each means what it does there.
///
/// Unless the rules are cheap, the engine expands a state by calling `moves` once and `play`
/// at most once a move, so rules that make all successors at once can put them in their moves. Most
/// states are expanded once. But `turn`, `canonical` and `split` are called each time a move reaches
/// a state, and rules that are slow should remember those answers.
#[doc(hidden)]
pub trait Rules {
    type State: Clone + Eq + Hash;
    type Move;

    /// Whether a few moves are likely to cost less than one look at a large table.
    const IS_CHEAP: bool = false;

    fn declared(&self) -> Declared;

    fn turn(&mut self, state: &Self::State, meter: &Meter) -> Result<Turn, Error>;

    /// Who moves if the game goes on, where that is plain and `turn` is slower than a look-up.
    fn mover_unless_over(&self, _: &Self::State) -> Option<Player> {
        None
    }

    /// Pushes the legal moves onto `moves`, which arrives empty.
    fn moves(
        &mut self,
        state: &Self::State,
        moves: &mut Vec<Self::Move>,
        meter: &Meter,
    ) -> Result<(), Error>;

    /// The next state, and the points that the mover earns.
    fn play(
        &mut self,
        state: &Self::State,
        chosen: &Self::Move,
        meter: &Meter,
    ) -> Result<(Self::State, i64), Error>;

    /// The move's name. The search never asks for it.
    fn name(
        &mut self,
        state: &Self::State,
        chosen: &Self::Move,
        meter: &Meter,
    ) -> Result<String, Error>;

    /// The legal move with this name, if there is one.
    fn move_named(
        &mut self,
        state: &Self::State,
        name: &str,
        meter: &Meter,
    ) -> Result<Option<Self::Move>, Error> {
        let mut moves = Vec::new();
        self.moves(state, &mut moves, meter)?;
        for chosen in moves {
            if self.name(state, &chosen, meter)? == name {
                return Ok(Some(chosen));
            }
        }
        Ok(None)
    }

    /// The best move that the engine would choose, where the moves may be too many to list.
    fn known_move(&mut self, _: &Self::State, _: &Meter) -> Result<Option<Self::Move>, Error> {
        Ok(None)
    }

    fn answer(&mut self, outcome: Outcome, _: &Meter) -> Result<Answer, Error> {
        Ok(Answer::Bool(outcome.winner == Some(Player::First)))
    }

    fn split(
        &mut self,
        state: &Self::State,
        parts: &mut Vec<Self::State>,
        meter: &Meter,
    ) -> Result<(), Error>;

    fn priority(&mut self, _: &Self::State, _: &Self::Move, _: &Meter) -> Result<i64, Error> {
        Ok(0)
    }

    fn canonical(&mut self, state: Self::State, meter: &Meter) -> Result<Self::State, Error>;

    fn bounds(&mut self, _: &Self::State, _: &Meter) -> Result<RangeInclusive<i64>, Error> {
        Ok(i64::MIN..=i64::MAX)
    }

    fn known_value(&mut self, state: &Self::State, meter: &Meter) -> Result<Option<i64>, Error>;

    fn plies(&self, _: &Self::State, _winner: Player) -> RangeInclusive<u32> {
        1..=u32::MAX
    }

    fn shortlist(&self, _: &Self::State, _: &mut Vec<Self::Move>) {}

    fn key(&self, _: &Self::State) -> Option<u64> {
        None
    }

    /// The heap bytes that each copy of `state` owns.
    fn heap_bytes(&self, _state: &Self::State) -> usize {
        0
    }

    /// The bytes that the rules hold outside the engine, such as an interpreter.
    fn memory(&self) -> u64 {
        0
    }
}

/// Rules that several threads can search at once, each with a twin of its own.
#[doc(hidden)]
pub trait ThreadedRules: Rules<State: Send + Sync> + Send {
    fn twin(&self) -> Self;
}

/// The rules of a [`Game`], which never fail.
pub(crate) struct Native<G, Extra = ()> {
    pub game: G,
    /// What the engine's caller keeps beside the game.
    pub extra: Extra,
}

impl<G: Game<State: Send + Sync> + Clone + Send, Extra: Clone + Send> ThreadedRules
    for Native<G, Extra>
{
    fn twin(&self) -> Self {
        Self { game: self.game.clone(), extra: self.extra.clone() }
    }
}

impl<G: Game, Extra> Rules for Native<G, Extra> {
    type State = G::State;
    type Move = G::Move;

    const IS_CHEAP: bool = !std::mem::needs_drop::<(G::State, G::Move)>();

    fn declared(&self) -> Declared {
        Declared {
            is_scored: self.game.is_scored(),
            has_cycles: self.game.has_cycles(),
            is_impartial: self.game.is_impartial(),
        }
    }

    #[inline(always)]
    fn turn(&mut self, state: &G::State, _: &Meter) -> Result<Turn, Error> {
        Ok(self.game.turn(state))
    }

    #[inline(always)]
    fn moves(
        &mut self,
        state: &G::State,
        moves: &mut Vec<G::Move>,
        _: &Meter,
    ) -> Result<(), Error> {
        self.game.moves(state, moves);
        Ok(())
    }

    #[inline(always)]
    fn play(
        &mut self,
        state: &G::State,
        chosen: &G::Move,
        _: &Meter,
    ) -> Result<(G::State, i64), Error> {
        Ok((self.game.play(state, chosen), self.game.points(state, chosen)))
    }

    fn name(&mut self, _: &G::State, chosen: &G::Move, _: &Meter) -> Result<String, Error> {
        Ok(chosen.to_string())
    }

    fn answer(&mut self, outcome: Outcome, _: &Meter) -> Result<Answer, Error> {
        Ok(self.game.answer(outcome))
    }

    fn split(
        &mut self,
        state: &G::State,
        parts: &mut Vec<G::State>,
        _: &Meter,
    ) -> Result<(), Error> {
        self.game.split(state, parts);
        Ok(())
    }

    #[inline(always)]
    fn priority(&mut self, state: &G::State, chosen: &G::Move, _: &Meter) -> Result<i64, Error> {
        Ok(self.game.priority(state, chosen))
    }

    #[inline(always)]
    fn canonical(&mut self, state: G::State, _: &Meter) -> Result<G::State, Error> {
        Ok(self.game.canonical(state))
    }

    #[inline(always)]
    fn bounds(&mut self, state: &G::State, _: &Meter) -> Result<RangeInclusive<i64>, Error> {
        Ok(self.game.bounds(state))
    }

    #[inline(always)]
    fn known_value(&mut self, state: &G::State, _: &Meter) -> Result<Option<i64>, Error> {
        Ok(self.game.known_value(state))
    }

    #[inline(always)]
    fn plies(&self, state: &G::State, winner: Player) -> RangeInclusive<u32> {
        self.game.plies(state, winner)
    }

    #[inline(always)]
    fn shortlist(&self, state: &G::State, moves: &mut Vec<G::Move>) {
        self.game.shortlist(state, moves);
    }

    #[inline(always)]
    fn key(&self, state: &G::State) -> Option<u64> {
        self.game.key(state)
    }

    #[inline(always)]
    fn heap_bytes(&self, state: &G::State) -> usize {
        self.game.heap_bytes(state)
    }
}
