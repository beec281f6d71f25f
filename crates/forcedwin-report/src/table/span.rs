//! Ranges of whole numbers.

use std::fmt;
use std::str::FromStr;

/// Whole numbers, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub first: i64,
    pub last: i64,
}

impl Span {
    pub(super) const FROM_ONE: Self = Self { first: 1, last: i64::MAX };

    pub(super) fn only(number: i64) -> Self {
        Self { first: number, last: number }
    }

    pub fn count(self) -> u64 {
        if self.last < self.first { 0 } else { self.last.abs_diff(self.first).saturating_add(1) }
    }

    pub(super) fn hull(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }

    /// Reads two numbers with a dash or dots between them, in either order.
    pub(super) fn of_two_ends(text: &str) -> Option<Self> {
        let ends = |dash: &str| {
            // The first sign may be a minus.
            let (at, _) = text.match_indices(dash).find(|&(at, _)| at > 0)?;
            let [first, last] = [&text[..at], &text[at + dash.len()..]].map(str::trim);
            Some(Self { first: first.parse().ok()?, last: last.parse().ok()? })
        };
        ["..=", "..", "-", "–"].into_iter().find_map(ends)
    }

    /// Fails if it runs backwards. The message spells it as `text` does.
    pub(super) fn rising(self, text: &str) -> Result<Self, String> {
        let has_dots = text.contains("..");
        let turned = Self { first: self.last, last: self.first };
        match (self.first <= self.last, has_dots) {
            (true, _) => Ok(self),
            (_, true) => Err(format!("the range `{self:#}` runs backwards; write {turned:#}")),
            (_, false) => Err(format!("the range `{self}` runs backwards; write {turned}")),
        }
    }
}

/// Takes only numbers from 1 up, and one alone as a range.
impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let span = Self::of_two_ends(text).or_else(|| text.parse().ok().map(Self::only));
        let unfit =
            || format!("`{text}` is not a number from 1 up, nor a range of them such as 1-20");
        span.filter(|span| span.first >= 1).ok_or_else(unfit)?.rising(text)
    }
}

/// As `1-5`, or `1` alone. The alternate form always has dots and both ends.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, last } = *self;
        match first == last {
            true if !f.alternate() => write!(f, "{first}"),
            _ if f.alternate() || first.min(last) < 0 => write!(f, "{first}..{last}"),
            _ => write!(f, "{first}-{last}"),
        }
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
