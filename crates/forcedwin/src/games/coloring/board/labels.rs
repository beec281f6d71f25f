//! Finding nodes by label, and labels that repeat, in linear time and little memory.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use crate::model::Error;

pub fn negative(label: i64) -> Error {
    Error::invalid(format!("labels must be 0 or more, not {label}"))
}

/// A set of nodes, looked up by label. It stores node numbers only, so callers lend it the labels.
pub struct LabelIndex {
    nodes: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl LabelIndex {
    pub fn with_capacity(nodes: usize) -> Self {
        Self { nodes: HashTable::with_capacity(nodes), hasher: DefaultHashBuilder::default() }
    }

    /// The node that has `label`. If none does, `new` becomes that node.
    pub fn find_or_add(&mut self, label: i64, new: usize, labels: &[i64]) -> usize {
        let entry: Entry<u32> = self.nodes.entry(
            self.hasher.hash_one(label),
            |&node| labels[node as usize] == label,
            |&node| self.hasher.hash_one(labels[node as usize]),
        );
        *entry.or_insert(new as u32).get() as usize
    }
}

/// The first node whose label an earlier node has too. Labels lie in `0..=bound`.
pub fn first_repeat(labels: &[i64], bound: i64) -> Option<usize> {
    // A bit for each possible label is much faster than hashing, at no more than 4 bytes a node.
    if bound / 32 <= labels.len() as i64 {
        let mut seen = vec![0_u64; bound as usize / 64 + 1];
        return labels.iter().position(|&label| {
            let (word, bit) = (&mut seen[label as usize / 64], 1 << (label % 64));
            let repeated = *word & bit != 0;
            *word |= bit;
            repeated
        });
    }
    let mut index = LabelIndex::with_capacity(labels.len());
    (0..labels.len()).find(|&node| index.find_or_add(labels[node], node, labels) != node)
}
