//! Looks for a period in a sequence. What it finds is only observed.

/// From the item at `start` on, each is like the one `length` later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub start: usize,
    pub length: usize,
}

/// A repeat counts only if this many items bear it out.
const LEAST_REPEATED: usize = 3;

/// The least period of the longest tail that has one. The tail must be most of the sequence, and
/// hold its period twice.
pub fn of_items<T: PartialEq>(items: &[T]) -> Option<Repeat> {
    longest_tail(items, 0)
}

/// Like [`of_items`], where each period may add the same amount, which is also given.
pub fn of_numbers(numbers: &[i64]) -> Option<(Repeat, i128)> {
    let rise = |from: usize, to: usize| i128::from(numbers[to]) - i128::from(numbers[from]);
    let steps = Vec::from_iter((1..numbers.len()).map(|to| rise(to - 1, to)));
    let repeat = longest_tail(&steps, 1)?;
    Some((repeat, rise(repeat.start, repeat.start + repeat.length)))
}

/// The sequence that `items` stand for is longer by `more`.
fn longest_tail<T: PartialEq>(items: &[T], more: usize) -> Option<Repeat> {
    let from_end = |index: usize| &items[items.len() - 1 - index];
    // For each count of last items, the most that both begin and end them (Knuth, Morris and Pratt).
    let mut borders = vec![0; items.len() + 1];
    for count in 2..=items.len() {
        let mut border = borders[count - 1];
        while border > 0 && from_end(border) != from_end(count - 1) {
            border = borders[border];
        }
        borders[count] = border + usize::from(from_end(border) == from_end(count - 1));
    }
    let counts =
        (1..=items.len()).rev().take_while(|count| 2 * (count + more) > items.len() + more);
    let mut tails = counts.map(|count| (count, count - borders[count], borders[count] + more));
    let (count, length, _) =
        tails.find(|&(_, length, repeated)| repeated >= length.max(LEAST_REPEATED))?;
    Some(Repeat { start: items.len() - count, length })
}
