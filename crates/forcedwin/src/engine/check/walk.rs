//! Visits states, and tests what each must satisfy on its own.

use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use hashbrown::HashSet;

use super::{Check, Node, reason};
use crate::engine::context::{NO_MOVE, UNDECLARED_POINTS};
use crate::engine::grundy::partiality;
use crate::engine::lists::push;
use crate::engine::rules::Rules;
use crate::model::{Error, Player, Turn};

/// The walk goes wide for half of these moves, and then deep, so that it sees how games end.
const MOST_MOVES: usize = 400_000;
/// How many of the later ways to reach a state are compared with the first.
const MOST_TWINS: usize = 4;
/// What a small allocation takes.
const BLOCK_BYTES: usize = 32;

const VARIES: &str = "the rules give different results when asked twice";
const UNLIKE_TWINS: &str = "two states are equal but differ in their turn, moves or points";
pub(super) const UNEQUAL_HASHES: &str = "two states are equal but have different hashes";

/// All that the rules say about one state.
struct Observation<S> {
    turn: Turn,
    /// Each move's name, points and priority.
    moves: Vec<(String, i64, i64)>,
    next: Vec<S>,
}

impl<S> Observation<S> {
    /// The order of the moves does not count, since equal states may list them differently.
    fn digest(&self) -> u64 {
        let moves = self.moves.iter().map(|(name, points, _)| hash_of(&(name, points)));
        moves.fold(hash_of(&self.turn), u64::wrapping_add)
    }
}

fn hash_of(item: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(item)
}

impl<R: Rules> Check<'_, R> {
    pub(super) fn walk(&mut self) -> Result<(), Error> {
        self.add(self.context.origin.clone(), None);
        let (mut queue, mut played) = (VecDeque::from([0]), 0);
        while let Some(node) =
            if played < MOST_MOVES / 2 { queue.pop_front() } else { queue.pop_back() }
        {
            if played >= MOST_MOVES {
                self.is_complete = false;
                break;
            }
            let known = self.nodes.len();
            match self.examine(node) {
                Err(error) if error.is_budget() => return Err(error),
                Err(error) => {
                    self.is_complete = false;
                    self.fault(node, "a rule fails", &format!(": {}", reason(&error)));
                }
                Ok(()) => {}
            }
            played += self.nodes[node].next.len();
            queue.extend(known..self.nodes.len());
        }
        Ok(())
    }

    fn examine(&mut self, node: usize) -> Result<(), Error> {
        let state = self.nodes[node].state.clone();
        if state != self.nodes[node].state {
            self.fault(node, "a state is not equal to its clone", "");
        }
        let (view, again) = (self.view(&state)?, self.view(&state)?);
        self.nodes[node].is_examined = true;
        if (view.turn, &view.moves, &view.next) != (again.turn, &again.moves, &again.next) {
            self.fault(node, VARIES, "");
        } else if !view.next.iter().map(hash_of).eq(again.next.iter().map(hash_of)) {
            self.fault(node, UNEQUAL_HASHES, "");
        }
        let Turn::Move(mover) = view.turn else { return Ok(()) };
        if view.moves.is_empty() {
            self.fault(node, NO_MOVE, "");
        }
        self.test_names(node, &view);
        for ((name, points, _), next) in view.moves.into_iter().zip(view.next) {
            self.tick()?;
            self.test_move(node, mover, &name, points, &next)?;
            let next = self.reach(node, name, next)?;
            self.nodes[node].next.push(next);
            self.heap += 2 * size_of::<u32>();
        }
        Ok(())
    }

    fn view(&mut self, state: &R::State) -> Result<Observation<R::State>, Error> {
        let meter = self.context.meter;
        let turn = self.context.rules.turn(state, meter)?;
        let (mut view, mut moves) =
            (Observation { turn, moves: Vec::new(), next: Vec::new() }, Vec::new());
        if matches!(turn, Turn::Move(_)) {
            self.context.rules.moves(state, &mut moves, meter)?;
        }
        // Up to three views are held at once.
        let mut bytes = self.bytes();
        for chosen in &moves {
            self.context.tick(|| bytes)?;
            let (next, points) = self.context.rules.play(state, chosen, meter)?;
            let name = self.context.rules.name(state, chosen, meter)?;
            let priority = self.context.rules.priority(state, chosen, meter)?;
            bytes += 3 * (size_of::<Node<R::State>>() + name.len() + self.context.weigh(&next));
            view.moves.push((name, points, priority));
            view.next.push(next);
        }
        Ok(view)
    }

    fn test_names(&mut self, node: usize, view: &Observation<R::State>) {
        let mut names = HashSet::new();
        for (name, ..) in &view.moves {
            if name.is_empty() {
                self.fault(node, "a move has an empty name", "");
            } else if name.contains(|letter: char| {
                letter == ',' || letter.is_whitespace() || letter.is_control()
            }) {
                self.fault(
                    node,
                    "a move's name holds a comma, a space or a control character",
                    &format!(": {name:?}"),
                );
            }
            if !names.insert(name) {
                self.fault(node, "two moves have the same name", &format!(": {name:?}"));
            }
        }
    }

    fn test_move(
        &mut self,
        node: usize,
        mover: Player,
        name: &str,
        points: i64,
        next: &R::State,
    ) -> Result<(), Error> {
        let declared = self.context.rules.declared();
        self.has_points |= points != 0;
        if declared.is_impartial {
            let turn = self.context.rules.turn(next, self.context.meter)?;
            if let Some(reason) = partiality(mover, points, turn) {
                self.fault(node, reason, &format!(": {name:?}"));
            }
        } else if points != 0 && !declared.is_scored {
            self.fault(node, UNDECLARED_POINTS, &format!(": {name:?}"));
        }
        Ok(())
    }

    /// The node of the state that a move reaches.
    fn reach(&mut self, from: usize, name: String, state: R::State) -> Result<u32, Error> {
        let key = self.table.key(state);
        let Some(known) = self.table.get(&key) else {
            return Ok(self.add(key.state, Some((from, name))));
        };
        let twin = &mut self.nodes[known as usize];
        twin.arrivals += 1;
        if twin.arrivals <= MOST_TWINS && !self.has_fault(VARIES) && !self.has_fault(UNLIKE_TWINS) {
            let twin = self.nodes[known as usize].state.clone();
            match self
                .view(&twin)
                .and_then(|view| Ok(view.digest() == self.view(&key.state)?.digest()))
            {
                Ok(false) => {
                    let other = self.place(known as usize);
                    self.fault(
                        from,
                        UNLIKE_TWINS,
                        &format!(": the one that {name:?} reaches, and the one {other}"),
                    );
                }
                Err(error) if error.is_budget() => return Err(error),
                // A rule that fails there is reported when that state is examined.
                _ => {}
            }
        }
        Ok(known)
    }

    fn add(&mut self, state: R::State, source: Option<(usize, String)>) -> u32 {
        let (key, node) = (self.table.key(state), self.nodes.len() as u32);
        self.table.set(&key, node, &mut self.context);
        let depth = source.as_ref().map_or(0, |(from, _)| self.nodes[*from].depth + 1);
        self.heap += self.context.weigh(&key.state) + 3 * BLOCK_BYTES;
        push(
            &mut self.nodes,
            Node {
                state: key.state,
                source,
                depth,
                height: 0,
                arrivals: 0,
                is_examined: false,
                next: Vec::new(),
            },
        );
        node
    }
}
