//! `forcedwin solve`.

use std::io::{self, Write};

use forcedwin::{Analysis, Error, Position};

use crate::arguments::Solve;
use crate::batch::{self, Job};
use crate::progress;
use crate::render::{Solved, json, text};
use crate::status::Status;

pub fn run(mut options: &Solve, status: &mut Status) -> io::Result<()> {
    let Solve { input, format, limits, .. } = options;
    batch::run(&mut options, input, *format, &limits.budget(), status)
}

impl Job for &Solve {
    type Extra = ();

    fn work(&mut self, position: &Position) -> Result<(Analysis, ()), Error> {
        let analysis = progress::watch(&self.limits, |budget| {
            if self.all_moves { position.analyze_moves(budget) } else { position.analyze(budget) }
        });
        Ok((analysis?, ()))
    }

    fn text(&self, out: &mut impl Write, solved: &Solved, (): &()) -> io::Result<()> {
        text::solved(out, solved)
    }

    fn json(&self, out: &mut impl Write, solved: &Solved, (): &()) -> io::Result<()> {
        json::line(out, &json::solved(solved, self.all_moves))
    }
}
