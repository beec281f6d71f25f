//! `forcedwin solve`.

use std::io;

use clap::Args;
use forcedwin::{Analysis, Catalog, Error, Position};
use forcedwin_report::{Output, Solved, json, text};

use crate::batch::{self, Job};
use crate::options::{Format, Input, Limits};
use crate::progress;
use crate::status::Status;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Value every legal move
    #[arg(long)]
    all_moves: bool,
    /// How to print results
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(mut options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    let Options { input, format, limits, .. } = options;
    batch::run(&mut options, input, catalog, *format, &limits.budget(), status)
}

impl Job for &Options {
    type Extra = ();

    fn work(&mut self, position: &Position) -> Result<(Analysis, ()), Error> {
        let analysis = progress::watch(&self.limits, |budget| {
            if self.all_moves { position.analyze_moves(budget) } else { position.analyze(budget) }
        });
        Ok((analysis?, ()))
    }

    fn text(&self, out: &mut Output, solved: &Solved, (): &()) -> io::Result<()> {
        text::solved(out, solved)
    }

    fn json(&self, out: &mut Output, solved: &Solved, (): &()) -> io::Result<()> {
        json::line(out, &json::solved(solved, self.all_moves))
    }
}
