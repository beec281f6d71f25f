//! Proves that Grundy values repeat for ever. `docs/games.md` has both proofs.

use super::rule::HeapRule;

/// From the heap `start` on, each value is that of the heap `length` larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: usize,
    pub length: usize,
}

/// What [`proved`] relies on for this rule.
pub fn theorem(rule: &HeapRule) -> &'static str {
    match rule {
        HeapRule::Octal(_) => "Guy and Smith's theorem for octal games",
        _ => "the window argument for subtraction games",
    }
}

/// The shortest period that these first `values` prove.
pub fn proved(rule: &HeapRule, values: &[u32]) -> Option<Period> {
    let count = values.len() as u64;
    let needed = |Period { start, length }| match rule {
        // Guy and Smith's theorem.
        HeapRule::Octal(digits) => (2 * start.max(1) + 2 * length + digits.len()) as u64,
        // A value depends only on as many before it as the largest amount.
        HeapRule::Subtraction(amounts) => {
            (start + length) as u64 + amounts.last().map_or(1, |&most| most)
        }
        _ => u64::MAX,
    };
    if needed(Period { start: 0, length: 1 }) > count {
        return None;
    }
    let runs = repeats(values);
    let longest_run =
        |length| Period { start: values.len() - length - runs[length] as usize, length };
    (1..values.len()).map(longest_run).find(|&period| needed(period) <= count)
}

/// For each shift, how many of the last values equal the one that far before them. This is the
/// Z algorithm, run from the end.
fn repeats(values: &[u32]) -> Vec<u32> {
    let from_end = |index: usize| values[values.len() - 1 - index];
    let (mut runs, mut start, mut end) = (vec![0; values.len()], 0, 0);
    for shift in 1..values.len() {
        let mut run = if shift < end { (end - shift).min(runs[shift - start] as usize) } else { 0 };
        while shift + run < values.len() && from_end(run) == from_end(shift + run) {
            run += 1;
        }
        if shift + run > end {
            (start, end) = (shift, shift + run);
        }
        runs[shift] = run as u32;
    }
    runs
}
