//! The path from the root to the state being searched. It is also a hash table with chaining, so
//! that a cycle is seen at once.

use super::score::{Score, Scores};
use crate::engine::lists::{bytes_of, push};
use crate::engine::table::HashedState;
use crate::model::Player;

const FIRST_CHAINS: usize = 256;
const END: usize = usize::MAX;

/// A state whose moves are being tried.
pub(super) struct PathFrame<S> {
    pub key: HashedState<S>,
    pub mover: Player,
    pub known: Scores,
    pub window: Scores,
    pub best: Score,
    /// Where its moves begin on the stack of moves.
    pub first_move: usize,
    /// Where its untried places begin on theirs.
    pub first_untried: usize,
    /// Where the move being tried stands in its list.
    pub place: usize,
}

impl<S> PathFrame<S> {
    #[inline]
    pub fn set_best(&mut self, best: Score, place: usize) {
        (self.best, self.place) = (best, place);
    }
}

pub(super) struct Path<S> {
    pub frames: Vec<PathFrame<S>>,
    /// For each frame, the one before it in its chain.
    links: Vec<usize>,
    /// The last frame of each chain.
    heads: Vec<usize>,
}

impl<S: Eq> Path<S> {
    pub fn new() -> Self {
        Self { frames: Vec::new(), links: Vec::new(), heads: Vec::new() }
    }

    /// What it holds, with room for the chains to double.
    pub fn bytes(&self) -> usize {
        bytes_of(&self.frames) + bytes_of(&self.links) + 3 * bytes_of(&self.heads)
    }

    #[inline]
    fn chain(&self, key: &HashedState<S>) -> usize {
        key.hash as usize & self.heads.len().wrapping_sub(1)
    }

    #[inline]
    pub fn holds(&self, key: &HashedState<S>) -> bool {
        let mut at = self.heads.get(self.chain(key)).map_or(END, |&head| head);
        while self.frames.get(at).is_some_and(|frame| frame.key.state != key.state) {
            at = self.links[at];
        }
        at != END
    }

    #[inline]
    pub fn push(&mut self, frame: PathFrame<S>) {
        if self.frames.len() == self.heads.len() {
            self.double_chains();
        }
        push(&mut self.frames, frame);
        self.link(self.frames.len() - 1);
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(frame) = self.frames.last()
            && let Some(link) = self.links.pop()
        {
            let chain = self.chain(&frame.key);
            self.heads[chain] = link;
            self.frames.truncate(self.links.len());
        }
    }

    #[inline]
    fn link(&mut self, at: usize) {
        let chain = self.chain(&self.frames[at].key);
        push(&mut self.links, std::mem::replace(&mut self.heads[chain], at));
    }

    #[cold]
    fn double_chains(&mut self) {
        self.heads = vec![END; FIRST_CHAINS.max(2 * self.heads.len())];
        self.links.clear();
        (0..self.frames.len()).for_each(|at| self.link(at));
    }
}
