//! Tells whether two positions of one game file have the same rules, although their values differ.
//!
//! A rule can learn of a parameter in two ways: by reading it, or through something that `start` has
//! stored. So the rules are the same if `start` leaves the same world behind, and the parameters that
//! rules have read are equal. `sandbox/world.lua` writes a world out.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::value::{Decoder, Token};

/// The name that stands for every parameter.
pub const ALL: &[u8] = b"";

/// The names of the parameters that rules have read. Clones share them.
#[derive(Clone, Default)]
pub struct Reads(Arc<Mutex<BTreeSet<Vec<u8>>>>);

impl Reads {
    pub fn names(&self) -> MutexGuard<'_, BTreeSet<Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds its names to `other`, and becomes it.
    pub fn join(&mut self, other: &Self) {
        let own = self.names().clone();
        other.names().extend(own);
        *self = other.clone();
    }
}

/// All that the rules can reach once `start` has run, written out.
pub struct World {
    stored: Vec<u8>,
    /// Each field of the parameters, in order of name.
    parameters: Vec<(Vec<u8>, Vec<u8>)>,
}

impl World {
    /// Reads a list of strings: what is stored, and then each name with its value.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut texts = Vec::new();
        Decoder(bytes).list(|item| {
            if let Token::Text(text) = Decoder(item).token() {
                texts.push(text.to_vec());
            }
        });
        let mut texts = texts.into_iter();
        let stored = texts.next()?;
        Some(Self {
            stored,
            parameters: std::iter::from_fn(|| texts.next().zip(texts.next())).collect(),
        })
    }

    /// Whether rules that read no more than `reads` cannot tell the two apart.
    pub fn is_like(&self, other: &Self, reads: &Reads) -> bool {
        let names = reads.names();
        let is_read = |(name, _): &&(Vec<u8>, Vec<u8>)| names.contains(ALL) || names.contains(name);
        self.stored == other.stored
            && self.parameters.iter().filter(is_read).eq(other.parameters.iter().filter(is_read))
    }
}
