//! The stacks of a search, and what is done for them only now and then: counting their memory,
//! looking for a cycle, and keeping in step with other threads.

use std::hash::Hash;

use hashbrown::HashSet;

use super::busy::Busy;
use super::frame::{Frame, Node, cutoff};
use super::memory::Memory;
use super::score::Score;
use crate::engine::context::Context;
use crate::engine::lists::bytes_of;
use crate::engine::rules::Rules;
use crate::model::Error;

/// The path is searched for a cycle once its length has doubled, or after this much work for each
/// of its frames.
const WORK_PER_FRAME_SCANNED: u64 = 512;
/// Threads keep out of each other's way in this many frames from the root.
const SHARED_FRAMES: usize = 64;

pub(super) struct Stacks<'s, S, V> {
    pub path: Vec<Frame<V>>,
    /// The root, and then the children of each frame.
    pub nodes: Vec<Node<S, V>>,
    /// The bytes that those states own.
    pub heap: usize,
    pub needs_upkeep: bool,
    pub busy: Option<&'s Busy>,
    /// How many frames from the root are marked as busy.
    marked: usize,
    /// The path's length and the work done, when it was last searched for a cycle.
    scanned: (usize, u64),
}

impl<'s, S: Clone + Eq + Hash, V: Score> Stacks<'s, S, V> {
    pub fn new(busy: Option<&'s Busy>) -> Self {
        let (path, nodes, scanned) = Default::default();
        Self { path, nodes, heap: 0, needs_upkeep: false, busy, marked: 0, scanned }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Frame<V> {
        let frame = self.path.pop().expect("a frame ends only once");
        if self.path.len() < self.marked
            && let Some(busy) = self.busy
        {
            busy.unmark(self.nodes[frame.node].key);
            self.marked = self.path.len();
        }
        frame
    }

    /// Tells the other threads which states this one is searching.
    pub fn mark_path(&mut self) {
        let Some(busy) = self.busy else { return };
        for frame in &self.path[self.marked..self.path.len().min(SHARED_FRAMES)] {
            busy.mark(self.nodes[frame.node].key);
            self.marked += 1;
        }
    }

    /// Checks the budget, and gives the table the memory that the stacks and `more` bytes leave.
    #[cold]
    pub fn check<R: Rules<State = S>>(
        &mut self,
        memory: &mut Memory<S, V>,
        context: &mut Context<R>,
        more: usize,
    ) -> Result<(), Error> {
        let own = bytes_of(&self.path) + bytes_of(&self.nodes) + self.heap + more;
        self.needs_upkeep = true;
        if context.dismissal.is_some() {
            memory.table.follow();
            return context.check(own);
        }
        memory.table.fit(context.room().saturating_sub(own), context.threads, R::IS_CHEAP);
        context.check(own + memory.table.bytes())
    }

    /// Ends the first frame that another thread has settled, if any, and gives its node and score.
    #[cold]
    pub fn upkeep<R: Rules<State = S>>(
        &mut self,
        memory: &Memory<S, V>,
        context: &mut Context<R>,
    ) -> Result<Option<(usize, V)>, Error> {
        self.needs_upkeep = false;
        if !memory.is_shallow {
            self.refuse_cycle(context)?;
        }
        if self.busy.is_none() {
            return Ok(None);
        }
        // A frame that has lasted until now is likely to last long.
        self.mark_path();
        for depth in 0..self.marked {
            let frame = self.path[depth];
            let node = &self.nodes[frame.node];
            let stored = memory.table.get(node.key, &node.state);
            if let Some(score) = stored.and_then(|known| cutoff(known, frame.window)) {
                while self.path.len() > depth {
                    self.pop();
                }
                self.nodes.truncate(frame.first_child);
                self.heap = frame.heap_before;
                return Ok(Some((frame.node, score)));
            }
        }
        Ok(None)
    }

    /// A search that goes round a cycle and still ends has a true score, so no frame pays for this.
    fn refuse_cycle<R: Rules<State = S>>(&mut self, context: &mut Context<R>) -> Result<(), Error> {
        let (length, work) = (self.path.len(), context.work_done());
        if length < 2 * self.scanned.0
            && work - self.scanned.1 < length as u64 * WORK_PER_FRAME_SCANNED
        {
            return Ok(());
        }
        self.scanned = (length, work);
        let (mut seen, mut states) = (HashSet::new(), Vec::new());
        for state in self.path.iter().map(|frame| &self.nodes[frame.node].state) {
            if !seen.insert(state) {
                return Err(context.cycle(&states, state));
            }
            states.push(state);
        }
        Ok(())
    }
}
