//! Alpha-beta with a transposition table, on a stack of its own in place of recursion.
//!
//! Values are the mover's. A search within a window returns the true value if that lies inside.
//! Otherwise it returns a bound: at or below the window, the truth is no higher, and at or above
//! it, no lower. The table holds only proven bounds, and marks on the states of the current path.

use super::bounds_codes::{BoundsCodes, WON};
use super::context::Context;
use super::frame::{Frame, proven, table_cutoff};
use super::history::History;
use super::lists::{bytes_of, push};
use super::rules::Rules;
use super::table::{HashedState, ON_PATH, TranspositionTable};
use super::value::{Interval, Value};
use crate::model::{Error, Player, Turn};

/// A window proves only a bound, and where scores vary widely one state would be searched again for
/// window after window. So windows are dropped while repeats exceed one for this many states.
const STATES_PER_REPEAT: usize = 8;

pub(super) struct AlphaBeta<S> {
    pub table: TranspositionTable<S>,
    codes: BoundsCodes,
    history: History,
    /// How many times a state has been expanded that had been before.
    repeats: usize,
}

/// A state that a move reaches, where the game goes on.
struct Child<S> {
    key: HashedState<S>,
    mover: Player,
    /// What the move earned.
    points: i64,
    priority: i64,
    /// Where the move stands in its list.
    place: usize,
}

struct AlphaBetaSearch<'s, 'a, R: Rules> {
    memory: &'s mut AlphaBeta<R::State>,
    context: &'s mut Context<'a, R>,
    path: Vec<Frame<R::State>>,
    /// The untried children of every frame, the next one last.
    children: Vec<Child<R::State>>,
    heap: usize,
    moves: Vec<R::Move>,
}

impl<S: Clone + Eq + std::hash::Hash> AlphaBeta<S> {
    pub fn new() -> Self {
        Self {
            table: TranspositionTable::new(),
            codes: BoundsCodes::default(),
            history: History::new(),
            repeats: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + self.codes.bytes()
    }

    /// The value of `state` to its mover, searched within `window`.
    pub fn value<R: Rules<State = S>>(
        &mut self,
        context: &mut Context<R>,
        state: S,
        mover: Player,
        window: Interval,
    ) -> Result<Value, Error> {
        let root = Child {
            key: self.table.key(context.canonical(state)?),
            mover,
            points: 0,
            priority: 0,
            place: 0,
        };
        let (path, children, moves) = Default::default();
        let mut search = AlphaBetaSearch { memory: self, context, path, children, heap: 0, moves };
        let value = search.run(root, window);
        // A failed search must not leave its marks behind, or the next would see a cycle.
        for frame in search.path {
            match frame.old_code {
                Some(code) => self.table.set(&frame.key, code, context),
                None => self.table.remove(&frame.key, context.rules),
            }
        }
        value
    }
}

impl<R: Rules> AlphaBetaSearch<'_, '_, R> {
    fn run(&mut self, root: Child<R::State>, window: Interval) -> Result<Value, Error> {
        if let Some(value) = self.enter(root, window)? {
            return Ok(value);
        }
        loop {
            let frame = self.path.last_mut().expect("the root's frame is the last to end");
            let is_open = !frame.has_cutoff() && self.children.len() > frame.first_child;
            let (value, mover, points) = if let Some(child) = self.children.pop_if(|_| is_open) {
                let (mover, points) = (child.mover, child.points);
                let window = frame.window_for(mover, points);
                frame.place = child.place;
                let Some(value) = self.enter(child, window)? else {
                    continue;
                };
                (value, mover, points)
            } else {
                let code = self.memory.codes.pack(proven(frame)?, frame.old_code)?;
                let frame = self.path.pop().expect("it was just seen");
                self.close(&frame, code);
                (frame.best, frame.mover, frame.points)
            };
            let Some(parent) = self.path.last_mut() else { return Ok(value) };
            parent.consider(value, mover, points);
            let (place, is_cutoff) = (parent.place, parent.has_cutoff());
            self.memory.history.record(self.path.len() - 1, place, is_cutoff);
        }
    }

    /// The child's value if that needs no deeper search. Otherwise its frame joins the path.
    #[inline]
    fn enter(&mut self, child: Child<R::State>, window: Interval) -> Result<Option<Value>, Error> {
        let Child { key, mover, points, .. } = child;
        let old_code = self.memory.table.get(&key);
        let known = match old_code {
            Some(ON_PATH) => {
                let path: Vec<_> = self.path.iter().map(|frame| &frame.key.state).collect();
                return Err(self.context.cycle(&path, &key.state));
            }
            Some(code) => self.memory.codes.unpack(code),
            None => self.context.bounds(&key.state, mover)?,
        };
        if let Some(value) = table_cutoff(known, window) {
            return Ok(Some(value));
        }
        self.memory.repeats += usize::from(old_code.is_some());
        let window = if self.memory.repeats * STATES_PER_REPEAT > self.memory.table.len() {
            known
        } else {
            Interval { low: window.low.max(known.low), high: window.high.min(known.high) }
        };
        let (first_child, heap_before, best) = (self.children.len(), self.heap, Value::LOSS);
        let mut frame = Frame {
            key,
            mover,
            points,
            old_code,
            known,
            window,
            best,
            first_child,
            heap_before,
            place: 0,
        };
        self.list_children(&mut frame)?;
        if frame.has_cutoff() || self.children.len() == first_child {
            let code = self.memory.codes.pack(proven(&frame)?, old_code)?;
            self.close(&frame, code);
            return Ok(Some(frame.best));
        }
        let children = &mut self.children[first_child..];
        for child in children.iter_mut() {
            let (state, chosen) = (&frame.key.state, &self.moves[child.place]);
            child.priority = self.context.rules.priority(state, chosen, self.context.meter)?;
        }
        children.reverse();
        if !children.is_sorted_by_key(|child| child.priority) {
            children.sort_by_key(|child| child.priority);
        }
        self.memory.table.set(&frame.key, ON_PATH, self.context);
        push(&mut self.path, frame);
        Ok(None)
    }

    /// Lists the children that need a search. It stops early if a move that ends the game, or
    /// reaches a state in the table, gives a cutoff.
    #[inline]
    fn list_children(&mut self, frame: &mut Frame<R::State>) -> Result<(), Error> {
        let (depth, meter) = (self.path.len(), self.context.meter);
        self.context.list(&frame.key.state, &mut self.moves)?;
        for place in self.memory.history.order(depth, self.moves.len()) {
            self.tick()?;
            let (next, points) =
                self.context.rules.play(&frame.key.state, &self.moves[place], meter)?;
            match self.turn(&next)? {
                Turn::Move(mover) => {
                    let bytes = self.context.weigh(&next);
                    let key = self.memory.table.key(self.context.canonical(next)?);
                    let code = self.memory.table.get(&key);
                    // The commonest case by far: the move loses.
                    if code == Some(WON) && mover != frame.mover {
                        continue;
                    }
                    if code == Some(ON_PATH) || key.state == frame.key.state {
                        let path = self.path.iter().chain([&*frame]).map(|frame| &frame.key.state);
                        return Err(self.context.cycle(&path.collect::<Vec<_>>(), &key.state));
                    }
                    let known = code.map(|code| self.memory.codes.unpack(code));
                    let Some(value) = known
                        .and_then(|known| table_cutoff(known, frame.window_for(mover, points)))
                    else {
                        self.heap += bytes;
                        push(&mut self.children, Child { key, mover, points, priority: 0, place });
                        continue;
                    };
                    frame.consider(value, mover, points);
                }
                ending => frame.consider(Value::of_ending(ending), Player::First, points),
            }
            if frame.has_cutoff() {
                self.memory.history.record(depth, place, true);
                break;
            }
        }
        Ok(())
    }

    /// Only unfinished states are stored, so the table can spare a call of the rules.
    #[inline]
    fn turn(&mut self, state: &R::State) -> Result<Turn, Error> {
        let table = &self.memory.table;
        match self.context.rules.mover_unless_over(state) {
            Some(mover) if table.get(&table.key(state.clone())).is_some() => Ok(Turn::Move(mover)),
            _ => self.context.rules.turn(state, self.context.meter),
        }
    }

    #[inline]
    fn tick(&mut self) -> Result<(), Error> {
        self.context.tick(|| {
            let lists = bytes_of(&self.moves) + bytes_of(&self.children);
            self.memory.bytes() + bytes_of(&self.path) + lists + self.heap
        })
    }

    #[inline]
    fn close(&mut self, frame: &Frame<R::State>, code: u32) {
        self.memory.table.set(&frame.key, code, self.context);
        self.children.truncate(frame.first_child);
        self.heap = frame.heap_before;
    }
}
