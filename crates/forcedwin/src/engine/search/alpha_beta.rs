//! The search itself, on a stack of its own in place of recursion.
//!
//! Before it searches any move of a state, it plays each one and looks for a quick cutoff: a move
//! that ends the game, or whose bounds from the hooks or the table are good enough. (The literature
//! calls this an enhanced transposition cutoff.) Most states of a proof have one.

use super::busy::Busy;
use super::frame::{Frame, Node, checked, cutoff};
use super::memory::Memory;
use super::score::Score;
use super::table::Key;
use super::upkeep::Stacks;
use crate::engine::context::{Context, UNDECLARED_POINTS};
use crate::engine::lists::{bytes_of, push};
use crate::engine::rules::Rules;
use crate::engine::value::Interval;
use crate::model::{Error, Player, Turn};

/// With cheap rules and no more moves than this, finding a quick cutoff again costs less than
/// storing it.
const MOST_MOVES_TO_SCAN_AGAIN: usize = 32;
/// A move is marked as busy at once if those before it took this many states. With a later mark, two
/// threads that finish a move together would both take the next, and stay in step.
const NODES_WORTH_A_MARK: u64 = 16;

pub(super) struct AlphaBeta<'s, 'a, R: Rules, V> {
    memory: &'s mut Memory<R::State, V>,
    context: &'s mut Context<'a, R>,
    stacks: Stacks<'s, R::State, V>,
    /// The moves of the state that was entered last.
    moves: Vec<R::Move>,
    /// Whether the game orders its moves by itself, so that their history is of no use.
    has_shortlists: bool,
}

impl<'s, 'a, R: Rules, V: Score> AlphaBeta<'s, 'a, R, V> {
    /// `busy` is shared with the other threads that search the same state, if there are any.
    pub fn new(
        memory: &'s mut Memory<R::State, V>,
        context: &'s mut Context<'a, R>,
        busy: Option<&'s Busy>,
    ) -> Self {
        Self {
            memory,
            context,
            stacks: Stacks::new(busy),
            moves: Vec::new(),
            has_shortlists: false,
        }
    }

    /// The score of `state` to its mover, searched within `window`.
    pub fn run(mut self, state: R::State, mover: Player, window: Interval<V>) -> Result<V, Error> {
        let known = if R::IS_CHEAP { self.limits(&state, mover)? } else { V::UNFINISHED };
        let root = self.node(state, mover, known)?;
        self.stacks.nodes.push(root);
        let (mut index, mut window, mut is_looked_up) = (0, window, false);
        let mut is_marked = false;
        loop {
            let mut ended = self.enter(index, window, is_looked_up)?.map(|score| (index, score));
            if is_marked && ended.is_none() {
                self.stacks.mark_path();
            }
            let mut is_stored = false;
            // Go back up the path to the first frame that has a child left to try.
            loop {
                if let Some((node, score)) = ended {
                    let Node { mover, points, place, .. } = self.stacks.nodes[node];
                    let depth = self.stacks.path.len();
                    let Some(parent) = self.stacks.path.last_mut() else { return Ok(score) };
                    parent.consider(score, mover, points);
                    if !self.has_shortlists {
                        self.memory.history.record(depth - 1, place as usize, parent.has_cutoff());
                    }
                }
                if self.stacks.needs_upkeep {
                    ended = self.stacks.upkeep(self.memory, self.context)?;
                    if ended.is_some() {
                        continue;
                    }
                }
                let frame = self.stacks.path.last_mut().expect("the root's frame ends last");
                if !frame.has_cutoff() && frame.next_child < self.stacks.nodes.len() {
                    index = frame.next_child;
                    frame.next_child += 1;
                    is_looked_up = index == frame.first_child;
                    if let Some(busy) = self.stacks.busy {
                        let joins = is_looked_up && !frame.has_stored_child;
                        busy.put_first(&mut self.stacks.nodes[index..], joins);
                        is_marked = self.context.nodes - frame.nodes_before >= NODES_WORTH_A_MARK;
                    }
                    let child = &self.stacks.nodes[index];
                    window = frame.window_for(child.mover, child.points);
                    break;
                }
                let frame = self.stacks.pop();
                // A cutoff by a stored child will be a quick one next time. Only a packed entry is
                // so small that it is still worth its place.
                let is_quick = is_stored && frame.has_cutoff() && frame.scans_quickly;
                is_stored = !is_quick || self.stacks.nodes[frame.node].key.is_packed();
                self.close(&frame, is_stored)?;
                ended = Some((frame.node, frame.best));
            }
        }
    }

    /// The node's score if that needs no deeper search. Otherwise its frame joins the path.
    #[inline(always)]
    fn enter(
        &mut self,
        index: usize,
        window: Interval<V>,
        is_looked_up: bool,
    ) -> Result<Option<V>, Error> {
        let first_child = self.stacks.nodes.len();
        let node = &mut self.stacks.nodes[index];
        if !is_looked_up {
            look_up(self.memory, node);
        }
        // Slow rules are asked only now, as most children are never entered.
        if !R::IS_CHEAP && !node.is_stored && cutoff(node.known, window).is_none() {
            node.known = V::limits(self.context, &node.state, node.mover)?;
        }
        let (known, mover) = (checked(node.known)?, node.mover);
        if let Some(score) = cutoff(known, window) {
            return Ok(Some(score));
        }
        self.memory.visits[usize::from(node.is_stored)] += 1;
        let [fresh, repeats] = self.memory.visits;
        let wants_exact = V::wants_exact(repeats, fresh) && !self.memory.is_shallow;
        let mut frame = Frame {
            node: index,
            next_child: first_child,
            first_child,
            has_stored_child: false,
            scans_quickly: false,
            mover,
            window: if wants_exact { known } else { window.meet(known) },
            best: -V::WIN,
            heap_before: self.stacks.heap,
            nodes_before: self.context.nodes,
        };
        self.has_shortlists = self.context.shortlist(&node.state, &mut self.moves);
        if self.has_shortlists {
            self.list_children(&mut frame, 0..self.moves.len())?;
        } else {
            self.context.list(&node.state, &mut self.moves)?;
            let order = self.memory.history.order(self.stacks.path.len(), self.moves.len());
            self.list_children(&mut frame, order)?;
        }
        // The root is always stored, as the table can answer even when the budget is spent.
        let has_few_moves = self.moves.len() <= MOST_MOVES_TO_SCAN_AGAIN;
        frame.scans_quickly = R::IS_CHEAP && !V::HAS_POINTS && has_few_moves && index != 0;
        if frame.has_cutoff() || self.stacks.nodes.len() == first_child {
            self.close(&frame, !(frame.has_cutoff() && frame.scans_quickly))?;
            return Ok(Some(frame.best));
        }
        if !self.has_shortlists {
            self.sort_children(&frame)?;
        }
        push(&mut self.stacks.path, frame);
        Ok(None)
    }

    /// Stacks the children that need a search, unless one gives a quick cutoff.
    #[inline(always)]
    fn list_children(
        &mut self,
        frame: &mut Frame<V>,
        order: impl Iterator<Item = usize>,
    ) -> Result<(), Error> {
        let mut is_fetching = false;
        for place in order {
            if self.context.is_due() {
                self.stacks.check(self.memory, self.context, bytes_of(&self.moves))?;
            }
            let (state, meter) = (&self.stacks.nodes[frame.node].state, self.context.meter);
            let (next, points) = self.context.rules.play(state, &self.moves[place], meter)?;
            if points != 0 && !V::HAS_POINTS && !self.memory.is_shallow {
                return Err(Error::broken(UNDECLARED_POINTS));
            }
            if let Some(mut child) = self.unsettled(frame, next, points)? {
                // Packed entries are fetched side by side, and read once all are on their way.
                if child.key.is_packed() {
                    self.memory.table.prefetch(child.key);
                    is_fetching = true;
                }
                (child.place, child.points) = (place as u32, points);
                if child.key.is_packed()
                    || !(look_up(self.memory, &mut child) && frame.settles_by_table(&child))
                {
                    self.stacks.heap += self.context.weigh(&child.state);
                    push(&mut self.stacks.nodes, child);
                    continue;
                }
            }
            if frame.has_cutoff() {
                if !self.has_shortlists {
                    self.memory.history.record(self.stacks.path.len(), place, true);
                }
                return Ok(());
            }
        }
        for child in self.stacks.nodes[frame.first_child..].iter_mut().filter(|_| is_fetching) {
            if look_up(self.memory, child)
                && frame.settles(child.known, child.mover, child.points)
                && frame.has_cutoff()
            {
                break;
            }
        }
        Ok(())
    }

    /// The node of a state that a move of `frame` reaches, unless the rules settle its score.
    #[inline(always)]
    fn unsettled(
        &mut self,
        frame: &mut Frame<V>,
        next: R::State,
        points: i64,
    ) -> Result<Option<Node<R::State, V>>, Error> {
        // Only unfinished, canonical states are stored, so the table can spare calls of the rules.
        if let Some(mover) = self.context.rules.mover_unless_over(&next) {
            let key = self.key(&next);
            if let Some(known) = self.memory.table.get(key, &next) {
                let node =
                    Node { state: next, key, mover, is_stored: true, place: 0, points, known };
                return Ok((!frame.settles_by_table(&node)).then_some(node));
            }
        }
        let mover = match self.context.rules.turn(&next, self.context.meter)? {
            Turn::Move(mover) => mover,
            ending => {
                frame.consider(V::of_ending(ending, frame.mover), frame.mover, points);
                return Ok(None);
            }
        };
        let known = if R::IS_CHEAP { self.limits(&next, mover)? } else { V::UNFINISHED };
        if frame.settles(known, mover, points) {
            return Ok(None);
        }
        self.node(next, mover, known).map(Some)
    }

    #[inline(always)]
    fn limits(&mut self, state: &R::State, mover: Player) -> Result<Interval<V>, Error> {
        checked(V::limits(self.context, state, mover)?)
    }

    #[inline(always)]
    fn node(
        &mut self,
        state: R::State,
        mover: Player,
        known: Interval<V>,
    ) -> Result<Node<R::State, V>, Error> {
        let state = self.context.canonical(state)?;
        let key = self.key(&state);
        Ok(Node { state, key, mover, is_stored: false, place: 0, points: 0, known })
    }

    #[inline(always)]
    fn key(&self, state: &R::State) -> Key {
        let Context { rules, trusts_hooks, .. } = &*self.context;
        let may_pack =
            !V::HAS_POINTS && self.memory.packs && *trusts_hooks && !rules.declared().is_scored;
        self.memory.table.key(state, if may_pack { rules.key(state) } else { None })
    }

    /// Puts the children in order of priority. Equal ones keep the order of their history.
    #[inline(never)]
    fn sort_children(&mut self, frame: &Frame<V>) -> Result<(), Error> {
        let (earlier, children) = self.stacks.nodes.split_at_mut(frame.first_child);
        let (state, mut priorities) = (&earlier[frame.node].state, Vec::new());
        for child in children.iter().filter(|_| children.len() > 1) {
            let place = child.place as usize;
            let priority =
                self.context.rules.priority(state, &self.moves[place], self.context.meter)?;
            if priority != 0 {
                priorities.resize(self.moves.len(), 0);
                priorities[place] = priority;
            }
        }
        if !priorities.is_empty() {
            children.sort_by_key(|child| std::cmp::Reverse(priorities[child.place as usize]));
        }
        Ok(())
    }

    /// Takes a finished frame's children off the stack, and `stores` what it has proved.
    #[inline(always)]
    fn close(&mut self, frame: &Frame<V>, stores: bool) -> Result<(), Error> {
        let node = &self.stacks.nodes[frame.node];
        let proven = frame.proven(node.known)?;
        if stores {
            self.memory.packs &= V::packs_well(frame.best);
            let (cost, heap) = (self.context.nodes - frame.nodes_before, &*self.context.rules);
            self.memory
                .table
                .put(node.key, &node.state, proven, cost, |kept| heap.heap_bytes(kept));
        }
        self.stacks.nodes.truncate(frame.first_child);
        self.stacks.heap = frame.heap_before;
        Ok(())
    }
}

/// Tightens the node's bounds by those in the table, and says whether it has any.
#[inline(always)]
fn look_up<S: Clone + Eq + std::hash::Hash, V: Score>(
    memory: &Memory<S, V>,
    node: &mut Node<S, V>,
) -> bool {
    let Some(stored) = memory.table.get(node.key, &node.state) else { return false };
    (node.known, node.is_stored) = (node.known.meet(stored), true);
    true
}
