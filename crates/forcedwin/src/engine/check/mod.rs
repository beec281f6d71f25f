//! The conformance check: tests a game against the promises of [`Game`](crate::Game).

mod hooks;
mod walk;
mod whole;

use super::context::Context;
use super::cycle::moves_text;
use super::rules::Rules;
use super::state_map::StateMap;
use crate::model::{Conformance, Error, ErrorKind};

/// A state that the check has reached.
struct Node<S> {
    state: S,
    /// The node from which it was first reached, and the name of that move.
    source: Option<(usize, String)>,
    depth: usize,
    /// The most moves that the check has seen follow it, in a game without cycles.
    height: usize,
    /// How many more times it has been reached.
    arrivals: usize,
    is_examined: bool,
    next: Vec<u32>,
}

struct Check<'a, R: Rules> {
    context: Context<'a, R>,
    nodes: Vec<Node<R::State>>,
    /// Each state's node.
    table: StateMap<R::State>,
    /// What the nodes hold on the heap.
    heap: usize,
    /// Each kind of fault that was found, with its first example.
    faults: Vec<(&'static str, String)>,
    has_points: bool,
    is_complete: bool,
}

pub(super) fn check<R: Rules>(mut context: Context<R>) -> Result<Conformance, Error> {
    context.trusts_hooks = false;
    let (nodes, table, faults) = (Vec::new(), StateMap::new(), Vec::new());
    let mut check =
        Check { context, nodes, table, heap: 0, faults, has_points: false, is_complete: true };
    for stage in [Check::walk, Check::compare_states, Check::find_cycle, Check::test_hooks] {
        let Err(error) = stage(&mut check) else { continue };
        check.is_complete = false;
        match error.kind() {
            ErrorKind::Cancelled => return Err(error),
            // A fault that is already known would make solving fail too.
            _ if error.is_budget() || !check.faults.is_empty() => {}
            _ => check.faults.push(("failure", reason(&error))),
        }
    }
    Ok(Conformance {
        states: check.nodes.iter().filter(|node| node.is_examined).count() as u64,
        faults: check.faults.into_iter().map(|(_, example)| example).collect(),
        is_complete: check.is_complete,
    })
}

fn reason(error: &Error) -> String {
    match error.kind() {
        ErrorKind::BrokenRules { reason } => reason.clone(),
        _ => error.to_string(),
    }
}

impl<R: Rules> Check<'_, R> {
    /// Notes a fault at a node, unless one of its `kind` is known. `detail` follows the kind.
    fn fault(&mut self, node: usize, kind: &'static str, detail: &str) {
        if !self.has_fault(kind) {
            self.faults.push((kind, format!("{}: {kind}{detail}", self.place(node))));
        }
    }

    fn has_fault(&self, kind: &str) -> bool {
        self.faults.iter().any(|(known, _)| *known == kind)
    }

    fn place(&self, node: usize) -> String {
        let source = |node: usize| self.nodes[node].source.as_ref();
        let steps = std::iter::successors(source(node), |(earlier, _)| source(*earlier));
        let mut names: Vec<_> = steps.map(|(_, name)| name.escape_debug().to_string()).collect();
        names.reverse();
        if names.is_empty() {
            "at the start".into()
        } else {
            format!("after {}", moves_text(&names))
        }
    }

    fn bytes(&self) -> usize {
        self.table.bytes() + super::lists::bytes_of(&self.nodes) + self.heap
    }

    fn tick(&mut self) -> Result<(), Error> {
        let bytes = self.bytes();
        self.context.tick(|| bytes)
    }
}
