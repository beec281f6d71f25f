//! Tests that need all the states that were reached.

use super::walk::UNEQUAL_HASHES;
use super::{Check, reason};
use crate::engine::rules::Rules;
use crate::model::Error;

/// This many states are compared in pairs.
const MOST_COMPARED: usize = 2_000;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    OnPath,
    Done,
}

impl<R: Rules> Check<'_, R> {
    /// Equal states have two nodes only if their hashes differ.
    pub(super) fn compare_states(&mut self) -> Result<(), Error> {
        for node in 0..self.nodes.len().min(MOST_COMPARED) {
            self.context.check_soon();
            self.tick()?;
            let (earlier, state) = (&self.nodes[..node], &self.nodes[node].state);
            if let Some(twin) = earlier.iter().position(|twin| twin.state == *state) {
                self.fault(
                    node,
                    UNEQUAL_HASHES,
                    &format!(": this one, and the one {}", self.place(twin)),
                );
                break;
            }
        }
        Ok(())
    }

    pub(super) fn find_cycle(&mut self) -> Result<(), Error> {
        if self.context.rules.declared().has_cycles {
            return Ok(());
        }
        let mut marks = vec![Mark::Unseen; self.nodes.len()];
        // Each node on the path, with the count of its moves tried.
        let mut path = vec![(0, 0)];
        while let Some((node, tried)) = path.last_mut() {
            let next = self.nodes[*node].next.get(*tried).map(|&next| next as usize);
            marks[*node] = if next.is_some() { Mark::OnPath } else { Mark::Done };
            *tried += 1;
            match next.map(|next| (next, marks[next])) {
                None => {
                    let node = *node;
                    let heights =
                        self.nodes[node].next.iter().map(|&next| self.nodes[next as usize].height);
                    self.nodes[node].height = heights.max().map_or(0, |height| height + 1);
                    path.pop();
                }
                Some((next, Mark::Unseen)) => path.push((next, 0)),
                Some((_, Mark::Done)) => {}
                Some((next, Mark::OnPath)) => {
                    let states: Vec<_> =
                        path.iter().map(|&(node, _)| &self.nodes[node].state).collect();
                    let error = self.context.cycle(&states, &self.nodes[next].state);
                    if error.is_budget() {
                        return Err(error);
                    }
                    self.faults.push(("cycle", reason(&error)));
                    break;
                }
            }
        }
        Ok(())
    }
}
