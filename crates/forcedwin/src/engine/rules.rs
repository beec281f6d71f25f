//! The rules as the engine sees them: any call may fail, as a script's can.

use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::model::{Answer, Error, Game, Meter, Outcome, Player, Turn};

/// What a game declares about itself. [`Game`] says what each means.
#[derive(Clone, Copy, Default)]
pub(crate) struct Declared {
    pub is_scored: bool,
    pub has_cycles: bool,
    pub is_impartial: bool,
    /// Whether a few moves are likely to cost less than one look at a large table.
    pub is_cheap: bool,
}

/// A [`Game`] whose methods can fail. Each means what it does there.
///
/// Unless the rules are declared cheap, the engine expands a state by calling `moves` once and `play`
/// at most once a move, so rules that make all successors at once can put them in their moves. Most
/// states are expanded once. But `turn`, `canonical` and `split` are called each time a move reaches
/// a state, and rules that are slow should remember those answers.
pub(crate) trait Rules {
    type State: Clone + Eq + Hash;
    type Move;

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

    fn answer(&mut self, outcome: Outcome, meter: &Meter) -> Result<Answer, Error>;

    fn split(
        &mut self,
        state: &Self::State,
        parts: &mut Vec<Self::State>,
        meter: &Meter,
    ) -> Result<(), Error>;

    fn priority(
        &mut self,
        state: &Self::State,
        chosen: &Self::Move,
        meter: &Meter,
    ) -> Result<i64, Error>;

    fn canonical(&mut self, state: Self::State, meter: &Meter) -> Result<Self::State, Error>;

    fn bounds(&mut self, state: &Self::State, meter: &Meter) -> Result<RangeInclusive<i64>, Error>;

    /// The heap bytes that each copy of `state` owns.
    fn heap_bytes(&self, _state: &Self::State) -> usize {
        0
    }

    /// The bytes that the rules hold outside the engine, such as interned states.
    fn memory(&self) -> u64 {
        0
    }
}

/// The rules of a [`Game`], which never fail.
pub(crate) struct Native<G, Extra = ()> {
    pub game: G,
    /// What the engine's caller keeps beside the game.
    pub extra: Extra,
}

impl<G: Game, Extra> Rules for Native<G, Extra> {
    type State = G::State;
    type Move = G::Move;

    fn declared(&self) -> Declared {
        Declared {
            is_scored: self.game.is_scored(),
            has_cycles: self.game.has_cycles(),
            is_impartial: self.game.is_impartial(),
            is_cheap: !std::mem::needs_drop::<(G::State, G::Move)>(),
        }
    }

    fn turn(&mut self, state: &G::State, _: &Meter) -> Result<Turn, Error> {
        Ok(self.game.turn(state))
    }

    fn moves(
        &mut self,
        state: &G::State,
        moves: &mut Vec<G::Move>,
        _: &Meter,
    ) -> Result<(), Error> {
        self.game.moves(state, moves);
        Ok(())
    }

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

    fn priority(&mut self, state: &G::State, chosen: &G::Move, _: &Meter) -> Result<i64, Error> {
        Ok(self.game.priority(state, chosen))
    }

    fn canonical(&mut self, state: G::State, _: &Meter) -> Result<G::State, Error> {
        Ok(self.game.canonical(state))
    }

    fn bounds(&mut self, state: &G::State, _: &Meter) -> Result<RangeInclusive<i64>, Error> {
        Ok(self.game.bounds(state))
    }

    fn heap_bytes(&self, state: &G::State) -> usize {
        self.game.heap_bytes(state)
    }
}
