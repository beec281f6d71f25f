//! The search on bit sets. Each state asks one question: can the mover get `need`?
//!
//! Moves that all seem too weak are tried as one, with the mover taking them all at once. If even
//! that fails, each of them does.

use std::cmp::Reverse;
use std::ops::Range;

use super::bitboard::{Bitboard, State};
use super::probe::{Probe, Step, Window};
use super::set::NodeSet;
use super::table::ShareTable;
use crate::games::coloring::graph::contest::{Contest, TAKEN, touch_of};
use crate::games::coloring::graph::corridors;
use crate::games::coloring::graph::effort::Effort;
use crate::model::Error;

pub struct Narrow<'a, const N: usize> {
    contest: &'a Contest,
    pub bitboard: Bitboard<N>,
    table: ShareTable<N>,
    effort: &'a Effort<'a>,
}

/// A state on the path, whose question is still open.
struct Question<const N: usize> {
    state: State<N>,
    need: i64,
    /// Likeliest first.
    moves: Vec<u16>,
    /// The runs of `moves` that are left to try. The last is being tried.
    runs: Vec<Range<u16>>,
}

enum Opened<const N: usize> {
    Answer(bool),
    Question(Question<N>),
}

fn set_of<const N: usize>(moves: &[u16]) -> NodeSet<N> {
    moves.iter().map(|&node| usize::from(node)).collect()
}

impl<'a, const N: usize> Narrow<'a, N> {
    pub fn new(contest: &'a Contest, effort: &'a Effort) -> Result<Self, Error> {
        // A path has at most one question for each node, and a question one move and one run for
        // each.
        let frame = 2 * size_of::<Question<N>>() + 6 * contest.len();
        let needed =
            contest.len() * (frame + size_of::<NodeSet<N>>()) + ShareTable::<N>::LEAST_BYTES;
        let table = ShareTable::new(effort.room_beside(needed as u64)?);
        Ok(Self { contest, bitboard: Bitboard::new(contest), table, effort })
    }

    /// The opponent's state after `nodes`, and the share with which they deny the mover `need`.
    fn after(&self, state: State<N>, need: i64, nodes: NodeSet<N>) -> (State<N>, i64) {
        (self.bitboard.after(state, nodes), self.bitboard.weight(state.free) - need + 1)
    }

    fn reaches(&mut self, mut state: State<N>, mut need: i64) -> Result<bool, Error> {
        let mut line: Vec<Question<N>> = Vec::new();
        loop {
            let mut answer = match self.open(state, need)? {
                Opened::Answer(answer) => Some(answer),
                Opened::Question(frame) => {
                    line.push(frame);
                    None
                }
            };
            (state, need) = loop {
                let Some(frame) = line.last_mut() else { return Ok(answer == Some(true)) };
                let mut reached = false;
                if let Some(denied) = answer
                    && let Some(run) = frame.runs.pop().filter(|_| !denied)
                {
                    reached = run.len() == 1;
                    frame.runs.extend(run.rev().map(|index| index..index + 1));
                }
                if let Some(run) = frame.runs.last().filter(|_| !reached) {
                    let nodes = set_of(&frame.moves[run.start.into()..run.end.into()]);
                    break self.after(frame.state, frame.need, nodes);
                }
                self.record(frame.state, frame.need, reached);
                line.pop();
                answer = Some(reached);
            };
        }
    }

    fn record(&mut self, state: State<N>, need: i64, reached: bool) {
        let bounds = if reached { [need, self.bitboard.weight(state.free)] } else { [0, need - 1] };
        self.table.narrow(state, bounds);
    }

    /// The answer, if it needs no search.
    fn known(&self, state: State<N>, need: i64) -> Option<bool> {
        if need <= 0 || need > self.bitboard.weight(state.free) {
            return Some(need <= 0);
        }
        match self.table.get(&state) {
            Some([low, high]) => (need <= low || need > high).then_some(need <= low),
            None => (need > self.bitboard.ceiling(state)).then_some(false),
        }
    }

    fn open(&mut self, state: State<N>, need: i64) -> Result<Opened<N>, Error> {
        if let Some(answer) = self.known(state, need) {
            return Ok(Opened::Answer(answer));
        }
        self.effort.step(self.contest.len())?;
        if let Some(share) = self.by_formula(state)? {
            self.table.narrow(state, [share, share]);
            return Ok(Opened::Answer(share >= need));
        }
        let (mut reached, mut open) = (false, Vec::new());
        self.bitboard.undominated(state).each(|node| {
            if !reached {
                let (next, denial) = self.after(state, need, NodeSet::only(node));
                match self.known(next, denial) {
                    Some(denied) => reached = !denied,
                    None => open.push((node, next)),
                }
            }
        });
        if reached || open.is_empty() {
            self.record(state, need, reached);
            return Ok(Opened::Answer(reached));
        }
        let moves = self.ranked(state, &open);
        let runs = self.runs(state, need, &moves);
        Ok(Opened::Question(Question { state, need, moves, runs }))
    }

    fn by_formula(&self, state: State<N>) -> Result<Option<i64>, Error> {
        if !self.bitboard.is_forest(state) {
            return Ok(None);
        }
        let Contest { links, weights, mover, .. } = self.contest;
        let mut touches = vec![TAKEN; weights.len()];
        state.free.each(|node| touches[node] = 0);
        state.own.each(|node| touches[node] |= touch_of(*mover));
        state.other.each(|node| touches[node] |= touch_of(mover.opponent()));
        let rest = Contest::new(links, weights.clone(), touches, [], *mover, self.effort)?;
        Ok(corridors::value(&rest).map(|value| value.share))
    }

    /// Orders moves, each given with the state that it leads to.
    fn ranked(&self, state: State<N>, moves: &[(usize, State<N>)]) -> Vec<u16> {
        let rank = |&(node, next): &(usize, State<N>)| {
            (
                self.bitboard.estimate(next),
                Reverse(self.bitboard.tie_break(state, node)),
                node as u16,
            )
        };
        let mut ranks: Vec<_> = moves.iter().map(rank).collect();
        ranks.sort_unstable();
        ranks.iter().map(|&(.., node)| node).collect()
    }

    /// Joins moves, from the worst up, for as long as all of them together seem to fail clearly.
    fn runs(&self, state: State<N>, need: i64, moves: &[u16]) -> Vec<Range<u16>> {
        let mut runs: Vec<Range<u16>> = Vec::with_capacity(moves.len());
        for index in (0..moves.len() as u16).rev() {
            let seems_to_fail = |run: &&mut Range<u16>| {
                let nodes = set_of(&moves[index.into()..run.end.into()]);
                let (next, denial) = self.after(state, need, nodes);
                self.bitboard.estimate(next) >= 2 * denial
            };
            match runs.last_mut().filter(seems_to_fail) {
                Some(run) => run.start = index,
                None => runs.push(index..index + 1),
            }
        }
        runs
    }

    /// What the mover takes first, unless the choice is theirs.
    fn taken(step: Step) -> Option<NodeSet<N>> {
        match step {
            Step::Best => None,
            Step::Take(node) => Some(NodeSet::only(node)),
            Step::Pass => Some(NodeSet::EMPTY),
        }
    }
}

impl<const N: usize> Probe for Narrow<'_, N> {
    fn probe(&mut self, step: Step, need: i64) -> Result<Window, Error> {
        let reached = match Self::taken(step) {
            None => self.reaches(self.bitboard.start, need)?,
            Some(nodes) => {
                let (next, denial) = self.after(self.bitboard.start, need, nodes);
                !self.reaches(next, denial)?
            }
        };
        Ok(if reached { [need, self.contest.total] } else { [0, need - 1] })
    }

    fn guess(&self, step: Step) -> i64 {
        let share = |state| self.bitboard.estimate(state) / 2;
        match Self::taken(step) {
            None => share(self.bitboard.start),
            Some(nodes) => {
                self.contest.total - share(self.bitboard.after(self.bitboard.start, nodes))
            }
        }
    }

    fn moves(&self) -> Vec<usize> {
        let (start, mut moves) = (self.bitboard.start, Vec::new());
        start.own.each(|node| moves.push((node, self.bitboard.after(start, NodeSet::only(node)))));
        self.ranked(start, &moves).into_iter().map(usize::from).collect()
    }
}
