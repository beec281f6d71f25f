//! The positions that the evidence has reached, each with the label that it gave them.

use std::collections::{HashMap, VecDeque};

use super::rules::Position;
use crate::steps::Steps;
use crate::{Checked, Failure};

/// What a position takes beside its state, in a map and a queue that may both be doubling.
const BYTES_PER_POSITION: u64 = 384;

/// What the evidence says of a position. It is believed until that position's turn to be checked.
#[derive(Clone, Copy)]
pub struct Label {
    /// In a strategy the floor, and otherwise the Grundy value.
    pub value: i128,
    pub rank: i128,
}

/// A step that gives one number of a label.
pub fn label_step(steps: &mut Steps) -> Checked<i128> {
    steps.number(10, "ten")
}

pub struct Labels {
    given: HashMap<Position, Label>,
    unchecked: VecDeque<(Position, Label)>,
    room: u64,
}

impl Labels {
    pub fn new(room: u64) -> Self {
        Self { given: HashMap::new(), unchecked: VecDeque::new(), room }
    }

    pub fn get(&self, position: &Position) -> Option<Label> {
        self.given.get(position).copied()
    }

    /// Labels a position that has no label yet.
    pub fn add(&mut self, position: Position, label: Label) -> Checked<Label> {
        let bytes = position.state.len() as u64 + BYTES_PER_POSITION;
        self.room = self.room.checked_sub(bytes).ok_or(Failure::OutOfMemory)?;
        self.given.insert(position.clone(), label);
        self.unchecked.push_back((position, label));
        Ok(label)
    }

    /// Gives out every position once, in the order of labelling, with its number from 1.
    pub fn next_unchecked(&mut self) -> Option<(usize, Position, Label)> {
        let (position, label) = self.unchecked.pop_front()?;
        Some((self.given.len() - self.unchecked.len(), position, label))
    }
}
