//! The budget of one analysis, as all its searches share it.

use std::cell::Cell;

use crate::games::coloring::board::Graph;
use crate::model::{Error, Meter, fit};

/// Upper bounds for the board, its copies in one analysis, and the arrays of a walk over it.
const NODE_BYTES: u64 = 144;
const EDGE_BYTES: u64 = 56;
/// Progress is reported after about this many nodes have been looked at.
const WORK_A_REPORT: usize = 1 << 16;

pub struct Effort<'a> {
    pub meter: &'a Meter<'a>,
    /// The bytes that the board and its copies may take.
    reserved: u64,
    steps: Cell<u64>,
    unreported: Cell<usize>,
}

impl<'a> Effort<'a> {
    /// Fails unless the board fits, with `more` bytes beside it.
    pub fn new(graph: &Graph, more: u64, meter: &'a Meter) -> Result<Self, Error> {
        let reserved =
            NODE_BYTES * graph.len() as u64 + EDGE_BYTES * graph.edge_count() as u64 + more;
        meter.admit(reserved, size_of_val(graph.given.list.numbers()) as u64)?;
        Ok(Self { meter, reserved, steps: Cell::new(0), unreported: Cell::new(0) })
    }

    /// The bytes left for a table, once a search has taken `needed`.
    pub fn room_beside(&self, needed: u64) -> Result<u64, Error> {
        let (needed, limit) = (self.reserved + needed, self.meter.memory_limit());
        fit(needed, limit).map(|()| limit - needed)
    }

    /// Counts one position of this many nodes. Fails once the time is spent.
    pub fn step(&self, nodes: usize) -> Result<(), Error> {
        self.steps.update(|steps| steps + 1);
        self.meter.count_nodes(1);
        self.unreported.update(|work| work + nodes);
        if self.unreported.get() >= WORK_A_REPORT {
            self.unreported.set(0);
            self.meter.report(self.steps.get(), None);
        }
        self.meter.check()
    }
}
