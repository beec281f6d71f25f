//! `forcedwin explain`.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use forcedwin::view::Trace;
use forcedwin::{Analysis, Catalog, Error, Explanation, Position};
use forcedwin_report::{Failure, Output, Solved, explanation, json, svg, text};

use crate::batch::{self, Job};
use crate::files::Target;
use crate::options::{Format, Input, Limits};
use crate::status::Status;
use crate::{input, message, progress, terminal};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Step through the textbook method on this input
    #[arg(long)]
    trace: bool,
    /// The most steps of the trace to print
    #[arg(long, value_name = "N", default_value_t = 200, requires = "trace")]
    steps: u16,
    /// Write the picture of the position to this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// How to print results
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

struct Explain<'a> {
    options: &'a Options,
    picture: Option<Target<'a>>,
    /// The cases explained so far.
    count: u64,
    picture_failed: bool,
}

pub fn run(options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    let picture =
        options.svg.as_deref().map(|path| Target::new(path, input::files(&options.input)));
    let picture = match picture.transpose().map_err(Failure::usage) {
        Ok(picture) => picture,
        Err(failure) => {
            return message::sole_failure(
                &mut terminal::output(),
                options.format,
                &failure,
                status,
            );
        }
    };
    let mut job = Explain { options, picture, count: 0, picture_failed: false };
    let written = batch::run(
        &mut job,
        &options.input,
        catalog,
        options.format,
        &options.limits.budget(),
        status,
    );
    if job.picture_failed {
        status.worsen(Status::Invalid);
    }
    written
}

impl Explain<'_> {
    fn write_picture(&mut self, path: &Path, position: &Position, analysis: &Analysis) {
        if self.count == 2 {
            message::note(format_args!("{} shows the first case only", path.display()));
        } else if self.count == 1
            && let Some(target) = &self.picture
            && let Err(fault) = target.write(svg::picture(position, Some(analysis)).as_bytes())
        {
            message::error(format_args!("{fault}"));
            self.picture_failed = true;
        }
    }
}

impl Job for Explain<'_> {
    type Extra = (Explanation, Option<Trace>);

    fn work(&mut self, position: &Position) -> Result<(Analysis, Self::Extra), Error> {
        let explanation = progress::watch(&self.options.limits, |budget| position.explain(budget))?;
        let mut analysis = explanation.analysis.clone();
        self.count += 1;
        if let Some(path) = &self.options.svg {
            self.write_picture(path, position, &analysis);
        }
        let mut trace = None;
        if self.options.trace {
            trace = position.trace(self.options.steps.into(), &self.options.limits.budget());
            match &trace {
                Some(trace) => {
                    analysis.unfinished = analysis.unfinished.or(trace.unfinished.clone())
                }
                None => {
                    message::note(format_args!("this position has no textbook method to trace"))
                }
            }
        }
        Ok((analysis, (explanation, trace)))
    }

    fn text(
        &self,
        out: &mut Output,
        solved: &Solved,
        (why, trace): &Self::Extra,
    ) -> io::Result<()> {
        text::verdict(out, solved)?;
        explanation::write(out, &solved.position, why)?;
        trace.iter().try_for_each(|trace| explanation::trace(out, trace))
    }

    fn json(
        &self,
        out: &mut Output,
        solved: &Solved,
        (why, trace): &Self::Extra,
    ) -> io::Result<()> {
        json::line(out, &json::explained(solved, why, trace.as_ref()))
    }
}
