//! Ranges of whole numbers.

use std::fmt;
use std::str::FromStr;

/// Numbers from 1 up, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub first: i64,
    pub last: i64,
}

impl Span {
    pub(super) const ALL: Self = Self { first: 1, last: i64::MAX };

    pub fn count(self) -> u64 {
        (self.last - self.first + 1).max(0) as u64
    }

    pub(super) fn hull(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let split = ["..=", "..", "-", "–"].iter().find_map(|dash| text.split_once(dash));
        let (first, last) = split.unwrap_or((text, text));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first @ 1..), Ok(last)) if first <= last => Ok(Self { first, last }),
            (Ok(first @ 1..), Ok(last)) => {
                Err(format!("the range `{text}` runs backwards; write {last}-{first}"))
            }
            _ => {
                Err(format!("`{text}` is not a number from 1 up, nor a range of them such as 1-20"))
            }
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.first)?;
        if self.first == self.last { Ok(()) } else { write!(f, "-{}", self.last) }
    }
}

/// Rising numbers, with each run as `a-b`.
pub struct Runs(Vec<Span>);

impl Runs {
    pub fn spans(&self) -> &[Span] {
        &self.0
    }
}

impl FromIterator<i64> for Runs {
    fn from_iter<I: IntoIterator<Item = i64>>(numbers: I) -> Self {
        let mut runs: Vec<Span> = Vec::new();
        for number in numbers {
            match runs.last_mut() {
                Some(run) if run.last + 1 == number => run.last = number,
                _ => runs.push(Span { first: number, last: number }),
            }
        }
        Self(runs)
    }
}

impl fmt::Display for Runs {
    /// Cut short after a few runs, for a message.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST: usize = 12;
        let shown: Vec<String> = self.0.iter().take(MOST).map(Span::to_string).collect();
        write!(f, "{}{}", shown.join(", "), if self.0.len() > MOST { ", ..." } else { "" })
    }
}
