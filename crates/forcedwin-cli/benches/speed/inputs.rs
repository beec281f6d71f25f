//! The benchmark's input files, the same on every run.

use std::io::{self, Write};

pub const NODES: u32 = 10_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Every level full, and labelled in order.
    Complete,
    /// Shuffled labels, and two places in five empty.
    Random,
    /// Shuffled labels, each node the left child of the one before.
    Chain,
}

/// Every case of the original Can I Win problem, one a line.
pub fn domain(out: &mut dyn Write) -> io::Result<()> {
    (1..=20).try_for_each(|max| (0..=300).try_for_each(|total| writeln!(out, "{max} {total}")))
}

/// A judge's three lines: the level-order list, n and x.
pub fn tree(out: &mut dyn Write, shape: Shape) -> io::Result<()> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut labels = Vec::from_iter(1..=NODES);
    if shape != Shape::Complete {
        random.shuffle(&mut labels);
    }
    write!(out, "[{}", labels[0])?;
    let mut vacancies = 2;
    for label in &labels[1..] {
        while shape == Shape::Random && vacancies > 1 && random.u8(..5) < 2 {
            write!(out, ",null")?;
            vacancies -= 1;
        }
        write!(out, ",{label}{}", if shape == Shape::Chain { ",null" } else { "" })?;
        vacancies += 1;
    }
    writeln!(out, "]\n{NODES}\n3")
}
