//! Alpha-beta for a game without points whose rules cost less than a look at a large table.
//!
//! Windows mean what they do in [`alpha_beta`](super::alpha_beta). Most states of a proof are cut off
//! by one move, which ends the game or reaches a state in the table. A glance at the moves finds that
//! one again sooner than an entry could be fetched, so such states are not stored, and the table
//! stays small.

mod line;
mod score;
mod store;

use self::line::{Frame, Line};
use self::score::{LOSS, Score, Scores, of_ending, passed, value_of};
use self::store::Store;
use super::context::{Context, UNDECLARED_POINTS, WRONG_BOUNDS};
use super::heap::bytes_of;
use super::history::{DEPTHS, History};
use super::rules::Rules;
use super::table::Key;
use super::value::{Span, Value};
use crate::{Error, Player, Turn};

/// With more moves than this, finding a cut-off again costs more than remembering it.
const MOST_MOVES_OF_A_GLANCE: usize = 32;

pub(super) struct Unscored<S> {
    pub store: Store<S>,
    history: History,
    /// For each depth, the place at which the last glance succeeded, and the next begins.
    starts: Box<[usize; DEPTHS]>,
}

struct Search<'s, 'a, R: Rules> {
    memory: &'s mut Unscored<R::State>,
    context: &'s mut Context<'a, R>,
    line: Line<R::State>,
    /// The moves of the state that was entered last.
    listed: Vec<R::Move>,
    /// The moves of every frame.
    moves: Vec<R::Move>,
    /// The places of every frame's untried moves, the next one last.
    untried: Vec<usize>,
}

impl<S: Clone + Eq + std::hash::Hash> Unscored<S> {
    pub fn new() -> Self {
        Self { store: Store::new(), history: History::new(), starts: Box::new([0; _]) }
    }

    /// The value of `state` to its mover, searched within `window`.
    pub fn value<R: Rules<State = S>>(
        &mut self,
        context: &mut Context<R>,
        state: S,
        mover: Player,
        window: Span,
    ) -> Result<Value, Error> {
        let (listed, moves, untried) = Default::default();
        let mut search =
            Search { memory: self, context, line: Line::new(), listed, moves, untried };
        search.run(state, mover, Scores::around(window)).map(value_of)
    }
}

impl<R: Rules> Search<'_, '_, R> {
    fn run(&mut self, root: R::State, mover: Player, window: Scores) -> Result<Score, Error> {
        if let Some(score) = self.enter(root, mover, window)? {
            return Ok(score);
        }
        loop {
            while self.try_moves()? {}
            // A glance will see a cut-off by a stored state.
            let mut is_plain = false;
            loop {
                let (score, mover, is_stored) = self.close(is_plain)?;
                let Some(parent) = self.line.frames.last_mut() else { return Ok(score) };
                parent.best = parent.best.max(passed(score, mover, parent.mover));
                let (place, has_cut_off) = (parent.place, parent.best >= parent.window.high);
                self.memory.history.record(self.line.frames.len() - 1, place, has_cut_off);
                if !has_cut_off {
                    break;
                }
                is_plain = is_stored;
            }
        }
    }

    /// Tries the last frame's moves until one needs a frame of its own. Says whether one did.
    #[inline(never)]
    fn try_moves(&mut self) -> Result<bool, Error> {
        let depth = self.line.frames.len() - 1;
        let frame = &self.line.frames[depth];
        let Frame { mover, window, mut best, first_move, first_untried, .. } = *frame;
        let state = frame.key.state.clone();
        while best < window.high && self.untried.len() > first_untried {
            let place = self.untried.pop().expect("it was just counted");
            let score = match play(self.context, &state, &self.moves[first_move + place])? {
                (next, Turn::Move(then)) => {
                    let open = Scores { low: window.low.max(best), ..window };
                    let Some(score) = self.enter(next, then, open.passed(mover, then))? else {
                        self.line.frames[depth].note(best, place);
                        return Ok(true);
                    };
                    passed(score, then, mover)
                }
                (_, ending) => of_ending(ending, mover),
            };
            if score > best {
                best = score;
                self.line.frames[depth].note(best, place);
            }
        }
        Ok(false)
    }

    /// The state's score if that needs no deeper search. Otherwise its frame joins the line.
    #[inline(always)]
    fn enter(
        &mut self,
        state: R::State,
        mover: Player,
        window: Scores,
    ) -> Result<Option<Score>, Error> {
        let key = self.memory.store.key(self.context.canonical(state)?);
        let known = match self.memory.store.get(&key) {
            Some(known) => known,
            None => Scores::around(self.context.bounds(&key.state, mover)?),
        };
        if let Some(score) = known.settle(window) {
            return Ok(Some(score));
        }
        self.context.tick(|| {
            let moves = bytes_of(&self.listed) + bytes_of(&self.moves) + bytes_of(&self.untried);
            self.memory.store.bytes() + self.line.bytes() + moves
        })?;
        self.context.list(&key.state, &mut self.listed)?;
        self.context.count(self.listed.len());
        let Some(best) = self.glance(&key.state, mover, window.high.min(known.high))? else {
            return self.open(key, mover, known, window).map(|()| None);
        };
        if best > known.high {
            return Err(Error::broken(WRONG_BOUNDS));
        }
        if must_store(self.line.frames.len(), self.listed.len()) {
            self.memory.store.set(&key, Scores { low: best, ..known }, self.context);
        }
        Ok(Some(best))
    }

    /// A score of `enough` or more that one of the listed moves plainly earns.
    #[inline(always)]
    fn glance(
        &mut self,
        state: &R::State,
        mover: Player,
        enough: Score,
    ) -> Result<Option<Score>, Error> {
        let Unscored { store, starts, .. } = &mut *self.memory;
        let (start, moves) = (&mut starts[self.line.frames.len() % DEPTHS], &self.listed[..]);
        let first = if *start < moves.len() { *start } else { 0 };
        let mut place = first;
        loop {
            let least = least(store, self.context, state, &moves[place], mover)?;
            if least >= enough {
                *start = place;
                return Ok(Some(least));
            }
            place = if place + 1 < moves.len() { place + 1 } else { 0 };
            if place == first {
                return Ok(None);
            }
        }
    }

    /// Adds a frame for the state whose moves are listed.
    #[inline(never)]
    fn open(
        &mut self,
        key: Key<R::State>,
        mover: Player,
        known: Scores,
        window: Scores,
    ) -> Result<(), Error> {
        if self.line.holds(&key) {
            let line = Vec::from_iter(self.line.frames.iter().map(|frame| &frame.key.state));
            return Err(self.context.cycle(&line, &key.state));
        }
        let (first_move, first_untried) = (self.moves.len(), self.untried.len());
        self.untried.resize(first_untried + self.listed.len(), 0);
        let order = self.memory.history.order(self.line.frames.len(), self.listed.len());
        let untried = &mut self.untried[first_untried..];
        untried.iter_mut().rev().zip(order).for_each(|(slot, place)| *slot = place);
        let mut priorities = Vec::new();
        for (place, chosen) in self.listed.iter().enumerate() {
            let priority = self.context.rules.priority(&key.state, chosen, self.context.meter)?;
            if priority != 0 {
                priorities.resize(self.listed.len(), 0);
                priorities[place] = priority;
            }
        }
        if !priorities.is_empty() {
            untried.sort_by_key(|&place| priorities[place]);
        }
        self.moves.append(&mut self.listed);
        let window = Scores { low: window.low.max(known.low), high: window.high.min(known.high) };
        let (best, place) = (LOSS, 0);
        self.line.push(Frame { key, mover, known, window, best, first_move, first_untried, place });
        Ok(())
    }

    /// Ends the last frame, and stores what it has proved unless that `is_plain` to a glance. Gives
    /// its score, its mover, and whether it was stored.
    #[inline]
    fn close(&mut self, is_plain: bool) -> Result<(Score, Player, bool), Error> {
        let depth = self.line.frames.len() - 1;
        let frame = &self.line.frames[depth];
        let Frame { known, window, best, mover, first_move, first_untried, .. } = *frame;
        let low = if best > window.low { best.max(known.low) } else { known.low };
        let high = if best < window.high { best.min(known.high) } else { known.high };
        if low > high {
            return Err(Error::broken(WRONG_BOUNDS));
        }
        let stores = !is_plain || must_store(depth, self.moves.len() - first_move);
        if stores {
            self.memory.store.set(&frame.key, Scores { low, high }, self.context);
        }
        self.moves.truncate(first_move);
        self.untried.truncate(first_untried);
        self.line.pop();
        Ok((best, mover, stores))
    }
}

/// The root is stored too, as the table can answer even when the budget is spent.
#[inline]
fn must_store(depth: usize, moves: usize) -> bool {
    depth == 0 || moves > MOST_MOVES_OF_A_GLANCE
}

#[inline(always)]
fn play<R: Rules>(
    context: &mut Context<R>,
    state: &R::State,
    chosen: &R::Move,
) -> Result<(R::State, Turn), Error> {
    let (next, 0) = context.rules.play(state, chosen, context.meter)? else {
        return Err(Error::broken(UNDECLARED_POINTS));
    };
    let turn = context.rules.turn(&next, context.meter)?;
    Ok((next, turn))
}

/// The least that a move earns `mover`, as far as an ending or the store shows.
#[inline(always)]
fn least<R: Rules>(
    store: &Store<R::State>,
    context: &mut Context<R>,
    state: &R::State,
    chosen: &R::Move,
    mover: Player,
) -> Result<Score, Error> {
    Ok(match play(context, state, chosen)? {
        (next, Turn::Move(then)) => store
            .get(&store.key(context.canonical(next)?))
            .map_or(LOSS, |known| known.passed(then, mover).low),
        (_, ending) => of_ending(ending, mover),
    })
}
