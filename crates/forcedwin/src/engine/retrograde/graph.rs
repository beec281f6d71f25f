//! The unsolved states that one state leads to, as numbered nodes.

use std::collections::VecDeque;

use super::force::{ENDINGS, Retrograde};
use crate::engine::context::Context;
use crate::engine::lists::{bytes_of, push};
use crate::engine::rules::Rules;
use crate::engine::state_map::HashedState;
use crate::model::{Error, Player, Turn};

const MOST_NODES: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Edge {
    pub to: u32,
    /// What the mover earns.
    pub points: i64,
}

/// The memory that solving a graph will take, in bytes.
#[derive(Clone, Copy)]
pub(super) struct SolvingCost {
    pub per_node: usize,
    pub per_edge: usize,
}

pub(super) struct Graph {
    cost: SolvingCost,
    /// The root's node. Those before it are solved.
    pub first: u32,
    movers: Vec<Player>,
    /// Where each node's edges begin, and then where the last one's end.
    starts: Vec<usize>,
    edges: Vec<Edge>,
}

impl Graph {
    /// Expands each state once, and enters it in the table.
    pub fn explore<R: Rules>(
        solved: &mut Retrograde<R::State>,
        context: &mut Context<R>,
        root: HashedState<R::State>,
        mover: Player,
        cost: SolvingCost,
    ) -> Result<Self, Error> {
        let (first, meter) = (solved.forces.len() as u32, context.meter);
        let mut graph =
            Self { cost, first, movers: vec![mover], starts: vec![0], edges: Vec::new() };
        solved.table.set(&root, first, context);
        let mut heap = context.weigh(&root.state);
        let (mut queue, mut moves) = (VecDeque::from([root.state]), Vec::new());
        while let Some(state) = queue.pop_front() {
            heap = heap.saturating_sub(context.rules.heap_bytes(&state));
            context.list(&state, &mut moves)?;
            for chosen in &moves {
                context.tick(|| {
                    // The queue may be about to double.
                    let queued = 2 * queue.capacity() * size_of::<R::State>() + heap;
                    solved.bytes() + graph.bytes() + bytes_of(&moves) + queued
                })?;
                let (next, points) = context.rules.play(&state, chosen, meter)?;
                let to = match context.rules.turn(&next, meter)? {
                    Turn::Move(mover) => {
                        let key = solved.table.key(context.canonical(next)?);
                        if let Some(node) = solved.table.get(&key) {
                            node
                        } else {
                            let node = graph.add_node(mover)?;
                            solved.table.set(&key, node, context);
                            heap += context.weigh(&key.state);
                            queue.push_back(key.state);
                            node
                        }
                    }
                    ending => ENDINGS.iter().take_while(|&&other| other != ending).count() as u32,
                };
                push(&mut graph.edges, Edge { to, points });
            }
            push(&mut graph.starts, graph.edges.len());
        }
        Ok(graph)
    }

    fn add_node(&mut self, mover: Player) -> Result<u32, Error> {
        let node = self.first + self.len() as u32;
        if node >= MOST_NODES {
            return Err(Error::too_large("the count of states", MOST_NODES.into()));
        }
        push(&mut self.movers, mover);
        Ok(node)
    }

    /// What it holds, and the most that solving it will take.
    pub fn bytes(&self) -> usize {
        let held = bytes_of(&self.movers) + bytes_of(&self.starts) + bytes_of(&self.edges);
        held + self.len() * self.cost.per_node + self.edges.len() * self.cost.per_edge
    }

    pub fn len(&self) -> usize {
        self.movers.len()
    }

    /// The node's place among the unsolved, if it is one of them.
    #[inline]
    pub fn index(&self, node: u32) -> Option<usize> {
        node.checked_sub(self.first).map(|index| index as usize)
    }

    #[inline]
    pub fn mover(&self, index: usize) -> Player {
        self.movers[index]
    }

    #[inline]
    pub fn edges(&self, index: usize) -> &[Edge] {
        &self.edges[self.starts[index]..self.starts[index + 1]]
    }
}
