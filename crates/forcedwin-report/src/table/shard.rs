//! A part of a table, for one of several machines.

use std::str::FromStr;

/// One of `count` parts, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Neighbouring cells cost about the same, so they are dealt out in turn. Dealing back and
    /// forth cancels the rise in cost along a row. Stored shards rely on this order.
    pub(super) fn holds(self, place: u64) -> bool {
        let count = u64::from(self.count);
        let turn = place % (2 * count);
        turn.min(2 * count - 1 - turn) + 1 == u64::from(self.index)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index @ 1..), Ok(count))) if index <= count => Ok(Self { index, count }),
            _ => Err("write I/N with I from 1 to N, such as 2/8".to_owned()),
        }
    }
}
