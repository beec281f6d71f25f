//! Win/draw/loss search: alpha-beta for a game without points, whose rules cost less than a look-up
//! in a large table. Windows mean what they do in [`alpha_beta`](super::alpha_beta).
//!
//! Before it searches a state, it looks for a quick cutoff: a move that ends the game, or that reaches
//! a state already in the table, and is good enough. (The literature calls this an enhanced
//! transposition cutoff.) Most states of a proof have one. Finding it again costs less than fetching
//! an entry, so those states are not stored, and the table stays small.

mod filtered_table;
mod path;
mod score;

use self::filtered_table::FilteredTable;
use self::path::{Path, PathFrame};
use self::score::{LOSS, Score, Scores, of_ending, seen_by, value_of};
use super::context::{Context, UNDECLARED_POINTS, WRONG_BOUNDS};
use super::history::{DEPTHS, History};
use super::lists::bytes_of;
use super::rules::Rules;
use super::table::HashedState;
use super::value::{Interval, Value};
use crate::model::{Error, Player, Turn};

/// With more moves than this, finding a quick cutoff again costs more than remembering it.
const MOST_MOVES_TO_SCAN_AGAIN: usize = 32;

pub(super) struct WinDrawLoss<S> {
    pub table: FilteredTable<S>,
    history: History,
    /// For each depth, the place of the last quick cutoff, where the search for the next begins.
    starts: Box<[usize; DEPTHS]>,
}

struct WinDrawLossSearch<'s, 'a, R: Rules> {
    memory: &'s mut WinDrawLoss<R::State>,
    context: &'s mut Context<'a, R>,
    path: Path<R::State>,
    /// The moves of the state that was entered last.
    listed: Vec<R::Move>,
    /// The moves of every frame.
    moves: Vec<R::Move>,
    /// The places of every frame's untried moves, the next one last.
    untried: Vec<usize>,
}

impl<S: Clone + Eq + std::hash::Hash> WinDrawLoss<S> {
    pub fn new() -> Self {
        Self { table: FilteredTable::new(), history: History::new(), starts: Box::new([0; _]) }
    }

    /// The value of `state` to its mover, searched within `window`.
    pub fn value<R: Rules<State = S>>(
        &mut self,
        context: &mut Context<R>,
        state: S,
        mover: Player,
        window: Interval,
    ) -> Result<Value, Error> {
        let (listed, moves, untried) = Default::default();
        let mut search =
            WinDrawLossSearch { memory: self, context, path: Path::new(), listed, moves, untried };
        search.run(state, mover, Scores::around(window)).map(value_of)
    }
}

impl<R: Rules> WinDrawLossSearch<'_, '_, R> {
    fn run(&mut self, root: R::State, mover: Player, window: Scores) -> Result<Score, Error> {
        if let Some(score) = self.enter(root, mover, window)? {
            return Ok(score);
        }
        loop {
            while self.try_moves()? {}
            // A cutoff by a stored child will be found again as a quick cutoff.
            let mut has_quick_cutoff = false;
            loop {
                let (score, mover, is_stored) = self.close(has_quick_cutoff)?;
                let Some(parent) = self.path.frames.last_mut() else { return Ok(score) };
                parent.best = parent.best.max(seen_by(score, mover, parent.mover));
                let (place, is_cutoff) = (parent.place, parent.best >= parent.window.high);
                self.memory.history.record(self.path.frames.len() - 1, place, is_cutoff);
                if !is_cutoff {
                    break;
                }
                has_quick_cutoff = is_stored;
            }
        }
    }

    /// Tries the last frame's moves until one needs a frame of its own. Says whether one did.
    #[inline(never)]
    fn try_moves(&mut self) -> Result<bool, Error> {
        let depth = self.path.frames.len() - 1;
        let frame = &self.path.frames[depth];
        let PathFrame { mover, window, mut best, first_move, first_untried, .. } = *frame;
        let state = frame.key.state.clone();
        while best < window.high && self.untried.len() > first_untried {
            let place = self.untried.pop().expect("it was just counted");
            let score = match play(self.context, &state, &self.moves[first_move + place])? {
                (next, Turn::Move(then)) => {
                    let open = Scores { low: window.low.max(best), ..window };
                    let Some(score) = self.enter(next, then, open.seen_by(mover, then))? else {
                        self.path.frames[depth].set_best(best, place);
                        return Ok(true);
                    };
                    seen_by(score, then, mover)
                }
                (_, ending) => of_ending(ending, mover),
            };
            if score > best {
                best = score;
                self.path.frames[depth].set_best(best, place);
            }
        }
        Ok(false)
    }

    /// The state's score if that needs no deeper search. Otherwise its frame joins the path.
    #[inline(always)]
    fn enter(
        &mut self,
        state: R::State,
        mover: Player,
        window: Scores,
    ) -> Result<Option<Score>, Error> {
        let key = self.memory.table.key(self.context.canonical(state)?);
        let known = match self.memory.table.get(&key) {
            Some(known) => known,
            None => Scores::around(self.context.bounds(&key.state, mover)?),
        };
        if let Some(score) = known.table_cutoff(window) {
            return Ok(Some(score));
        }
        self.context.tick(|| {
            let moves = bytes_of(&self.listed) + bytes_of(&self.moves) + bytes_of(&self.untried);
            self.memory.table.bytes() + self.path.bytes() + moves
        })?;
        self.context.list(&key.state, &mut self.listed)?;
        self.context.count(self.listed.len());
        let Some(best) = self.quick_cutoff(&key.state, mover, window.high.min(known.high))? else {
            return self.open(key, mover, known, window).map(|()| None);
        };
        if best > known.high {
            return Err(Error::broken(WRONG_BOUNDS));
        }
        if must_store(self.path.frames.len(), self.listed.len()) {
            self.memory.table.set(&key, Scores { low: best, ..known }, self.context);
        }
        Ok(Some(best))
    }

    /// A score of `enough` or more that an ending or the table shows for one of the listed moves.
    #[inline(always)]
    fn quick_cutoff(
        &mut self,
        state: &R::State,
        mover: Player,
        enough: Score,
    ) -> Result<Option<Score>, Error> {
        let WinDrawLoss { table, starts, .. } = &mut *self.memory;
        let (start, moves) = (&mut starts[self.path.frames.len() % DEPTHS], &self.listed[..]);
        let first = if *start < moves.len() { *start } else { 0 };
        let mut place = first;
        loop {
            let least = least(table, self.context, state, &moves[place], mover)?;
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
        key: HashedState<R::State>,
        mover: Player,
        known: Scores,
        window: Scores,
    ) -> Result<(), Error> {
        if self.path.holds(&key) {
            let path = Vec::from_iter(self.path.frames.iter().map(|frame| &frame.key.state));
            return Err(self.context.cycle(&path, &key.state));
        }
        let (first_move, first_untried) = (self.moves.len(), self.untried.len());
        self.untried.resize(first_untried + self.listed.len(), 0);
        let order = self.memory.history.order(self.path.frames.len(), self.listed.len());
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
        self.path.push(PathFrame {
            key,
            mover,
            known,
            window,
            best,
            first_move,
            first_untried,
            place,
        });
        Ok(())
    }

    /// Ends the last frame, and stores what it has proved unless it has a quick cutoff. Gives its
    /// score, its mover, and whether it was stored.
    #[inline]
    fn close(&mut self, has_quick_cutoff: bool) -> Result<(Score, Player, bool), Error> {
        let depth = self.path.frames.len() - 1;
        let frame = &self.path.frames[depth];
        let PathFrame { known, window, best, mover, first_move, first_untried, .. } = *frame;
        let low = if best > window.low { best.max(known.low) } else { known.low };
        let high = if best < window.high { best.min(known.high) } else { known.high };
        if low > high {
            return Err(Error::broken(WRONG_BOUNDS));
        }
        let stores = !has_quick_cutoff || must_store(depth, self.moves.len() - first_move);
        if stores {
            self.memory.table.set(&frame.key, Scores { low, high }, self.context);
        }
        self.moves.truncate(first_move);
        self.untried.truncate(first_untried);
        self.path.pop();
        Ok((best, mover, stores))
    }
}

/// The root is stored too, as the table can answer even when the budget is spent.
#[inline]
fn must_store(depth: usize, moves: usize) -> bool {
    depth == 0 || moves > MOST_MOVES_TO_SCAN_AGAIN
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

/// The least that a move earns `mover`, as far as an ending or the table shows.
#[inline(always)]
fn least<R: Rules>(
    table: &FilteredTable<R::State>,
    context: &mut Context<R>,
    state: &R::State,
    chosen: &R::Move,
    mover: Player,
) -> Result<Score, Error> {
    Ok(match play(context, state, chosen)? {
        (next, Turn::Move(then)) => table
            .get(&table.key(context.canonical(next)?))
            .map_or(LOSS, |known| known.seen_by(then, mover).low),
        (_, ending) => of_ending(ending, mover),
    })
}
