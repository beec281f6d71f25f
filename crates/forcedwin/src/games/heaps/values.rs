//! The Grundy value of each heap, from the smallest up, until a period is proved.

use super::period::{self, Period};
use super::rule::{HeapRule, LEAVES};
use super::sparse::{SparseSpace, Splits};
use crate::model::{Error, Meter, fit};

const FIRST_HEAPS: usize = 64;
const HEAPS_BETWEEN_CHECKS: usize = 64;
/// Where amounts and the heap are both larger, a search of the heaps that play reaches may do better.
const LARGEST_DENSE: u64 = 1 << 20;
/// A value, its copy while the list grows, and its part in the search for a period.
const BYTES_PER_HEAP: u64 = 12;

pub struct HeapValues {
    rule: HeapRule,
    values: Vec<u32>,
    period: Option<Period>,
    space: SparseSpace,
    /// For each value, the last heap from which a move reached it.
    reached_from: Vec<u32>,
}

impl HeapValues {
    pub fn new(rule: HeapRule) -> Self {
        let (values, space, reached_from) = (Vec::new(), SparseSpace::new(), Vec::new());
        Self { rule, values, period: None, space, reached_from }
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.values[..]) + size_of_val(&self.reached_from[..]) + self.space.bytes())
            as u64
    }

    /// A split whose heaps are both larger than this has the value of an earlier split.
    pub fn longest_left(&self) -> u64 {
        self.period.map_or(u64::MAX, |_| self.values.len() as u64)
    }

    /// `None` for a heap that is better left to a search.
    #[inline]
    pub fn of(&mut self, size: u64, meter: &Meter) -> Result<Option<u64>, Error> {
        match &self.rule {
            // Bouton's theorem.
            HeapRule::Nim => return Ok(Some(size)),
            HeapRule::Subtraction(amounts)
                if amounts.last().is_some_and(|&most| most.min(size) > LARGEST_DENSE) =>
            {
                return Ok(None);
            }
            _ => {}
        }
        while self.period.is_none() && size >= self.values.len() as u64 {
            self.extend(size, meter)?;
        }
        let index = match self.period {
            Some(Period { start, length }) if size >= start as u64 => {
                start as u64 + (size - start as u64) % length as u64
            }
            _ => size,
        };
        Ok(Some(self.values[index as usize].into()))
    }

    /// The period that the values up to the heap `size` prove.
    pub fn period(&mut self, size: u64, meter: &Meter) -> Result<Option<Period>, Error> {
        self.of(size, meter)?;
        let known = &self.values[..self.values.len().min((size as usize).saturating_add(1))];
        Ok(period::proved(&self.rule, known))
    }

    /// Goes on toward the heap `size`, and looks for a period each time that the count has doubled.
    fn extend(&mut self, size: u64, meter: &Meter) -> Result<(), Error> {
        let milestone = (self.values.len() + 1).next_power_of_two().max(FIRST_HEAPS);
        if milestone > i32::MAX as usize {
            return Err(Error::too_large("the count of heaps with no period", i32::MAX as u64));
        }
        let count = (milestone as u64).min(size.saturating_add(1)) as usize;
        fit(count as u64 * BYTES_PER_HEAP + self.space.bytes() as u64, meter.memory_limit())?;
        for heap in self.values.len()..count {
            if heap.is_multiple_of(HEAPS_BETWEEN_CHECKS) {
                meter.check()?;
                meter.report(heap as u64, None);
            }
            let value = self.next_value();
            self.values.push(value);
            meter.count_nodes(1);
        }
        if count == milestone {
            self.period = period::proved(&self.rule, &self.values);
        }
        Ok(())
    }

    fn next_value(&mut self) -> u32 {
        let (values, size) = (&self.values[..], self.values.len());
        let splits =
            |total: usize, most_left| (most_left > 0).then_some(Splits { total, most_left });
        match &self.rule {
            HeapRule::Nim => size as u32,
            HeapRule::Subtraction(amounts) => {
                let amounts = &amounts[..amounts.partition_point(|&amount| amount <= size as u64)];
                mex_of_takes(
                    values,
                    amounts.iter().map(|&amount| amount as usize),
                    &mut self.reached_from,
                )
            }
            HeapRule::Squares => mex_of_takes(
                values,
                (1..size.isqrt() + 1).map(|root| root * root),
                &mut self.reached_from,
            ),
            HeapRule::Octal(digits) => {
                let rests = || (0..=size).rev().zip(digits.iter());
                let whole =
                    rests().filter(|&(rest, digit)| digit & LEAVES[usize::from(rest > 0)] != 0);
                let broken = rests().filter(|&(_, digit)| digit & LEAVES[2] != 0);
                let broken = Vec::from_iter(broken.filter_map(|(rest, _)| splits(rest, rest / 2)));
                self.space.next_value(
                    values,
                    &Vec::from_iter(whole.map(|(rest, _)| values[rest])),
                    &broken,
                )
            }
            HeapRule::UnequalSplit => self.space.next_value(
                values,
                &[],
                splits(size, size.saturating_sub(1) / 2).as_slice(),
            ),
        }
    }
}

/// The value of the next heap, from which these `amounts` may be taken.
#[inline]
fn mex_of_takes(
    values: &[u32],
    amounts: impl ExactSizeIterator<Item = usize>,
    reached_from: &mut Vec<u32>,
) -> u32 {
    let size = values.len();
    // No value exceeds the count of moves, and that never falls as heaps grow.
    reached_from.resize(amounts.len() + 1, u32::MAX);
    amounts.for_each(|amount| reached_from[values[size - amount] as usize] = size as u32);
    reached_from.iter().take_while(|&&heap| heap == size as u32).count() as u32
}
