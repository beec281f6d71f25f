//! `forcedwin test`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use bytesize::ByteSize;
use clap::Args;
use forcedwin::testing::{Problem, TestCase};
use forcedwin::{Answer, Budget, Catalog};
use forcedwin_judge::{Settings, Subject, Submission, Verdict, render};
use forcedwin_report::Failure;

use crate::options::{self, Format, Input, TimeLimit};
use crate::status::Status;
use crate::{input, interrupt, message, progress};

#[derive(Args)]
#[command(override_usage = "forcedwin test [GAME] SOLUTION_FILE [OPTIONS]")]
pub struct Options {
    /// The game, if the function does not show it; then the file as you would submit it, in Python,
    /// JavaScript, Java, C++ or Rust
    #[arg(value_name = "GAME | SOLUTION_FILE", num_args = 1..=2, required_unless_present = "command")]
    words: Vec<PathBuf>,
    /// In place of a file, a shell command that reads cases from the file $FORCEDWIN_CASES and
    /// appends `true` or `false` for each to the file $FORCEDWIN_ANSWERS
    #[arg(long, value_name = "LINE")]
    command: Option<String>,
    /// Run many more cases: all of them, where the problem has few enough
    #[arg(long)]
    exhaustive: bool,
    /// Choose other random cases; the same seed gives the same ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Add the cases in this file, in any form that `solve` reads; - is standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// How to print the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// The time for each case, such as 2s; `none` lifts the limit
    #[arg(long, default_value = "10s", value_parser = options::time, help_heading = "Budgets")]
    time: TimeLimit,
    /// The memory that the solution may hold
    #[arg(long, value_name = "SIZE", default_value = "2GiB", help_heading = "Budgets")]
    #[arg(value_parser = options::size)]
    memory: ByteSize,
    /// Taken as by every verb. The tester works on one thread.
    #[arg(long, hide = true, value_parser = options::threads)]
    threads: Option<NonZeroUsize>,
}

pub fn run(options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    super::once(options.format, status, |out, status| {
        let (report, settings) = test(options, catalog)?;
        if !matches!(report.verdict, Verdict::Pass) {
            status.worsen(Status::Failed);
        }
        Ok(match options.format {
            Format::Text => render::text(out, &report, &settings),
            Format::Json => render::json(out, &report, &settings),
            Format::Answer => writeln!(out, "{}", report.verdict.word()),
        }?)
    })
}

fn test(
    options: &Options,
    catalog: &Catalog,
) -> Result<(forcedwin_judge::Report, Settings), Failure> {
    let subject = subject(options, catalog).map_err(Failure::usage)?;
    let own_cases = options.file.as_deref().map(|path| own_cases(path, subject.problem(), catalog));
    let settings = Settings {
        time: options.time.0,
        memory: options.memory.as_u64(),
        exhaustive: options.exhaustive,
        seed: options.seed,
        own_cases: own_cases.transpose()?.unwrap_or_default(),
        is_interrupted: interrupt::requested,
    };
    interrupt::catch();
    let report = forcedwin_judge::test(subject, &settings, &progress::of_test());
    interrupt::exit_if_requested();
    Ok((report.map_err(Failure::usage)?, settings))
}

fn subject(options: &Options, catalog: &Catalog) -> Result<Subject, String> {
    let problem = |word: &Path| {
        let game = catalog.find(&word.to_string_lossy()).map_err(|error| error.to_string())?;
        game.problem().ok_or_else(|| format!("{} has no original problem to test", game.name()))
    };
    let all = || Vec::from_iter(catalog.games().filter_map(|game| game.problem()));
    let file =
        |path, problems: &[Problem]| Ok(Subject::File(Box::new(Submission::read(path, problems)?)));
    match (&options.words[..], &options.command) {
        ([game], None) if problem(game).is_ok() && !game.is_file() => {
            Err("write the solution's file after the game".to_owned())
        }
        ([path], None) => file(path, &all()),
        ([game, path], None) if !game.is_file() || problem(game).is_ok() => {
            file(path, &[problem(game)?])
        }
        (_, None) => Err("give one solution file, with the game before it if need be; \
 your own cases go after --file"
            .to_owned()),
        ([game], Some(line)) if !game.is_file() || problem(game).is_ok() => {
            Ok(Subject::Command(problem(game)?, line.clone()))
        }
        (_, Some(_)) => {
            let games = Vec::from_iter(all().iter().map(|each| each.game().name().to_owned()));
            Err(format!("--command takes a game, {}, and no file", games.join(" or ")))
        }
    }
}

fn own_cases(path: &Path, problem: &Problem, catalog: &Catalog) -> Result<Vec<TestCase>, Failure> {
    let words = vec![problem.game().name().to_owned()];
    let source = Input { words, file: Some(path.to_owned()), after: Vec::new() };
    let mut cases = Vec::new();
    let mut reader = input::cases(&source, catalog, &Budget::default())?;
    for read in &mut reader {
        let forcedwin::Case { position, expected, line, .. } = input::played(read, &[])?;
        let at_fault = |error| Failure::new(&error, line);
        let case = problem.case(&position).map_err(at_fault)?;
        let answer = Answer::Bool(problem.expected(&case).map_err(at_fault)?);
        if let Some(expected) = expected.filter(|expected| *expected != answer) {
            message::disputed(line, &expected, &answer);
        }
        cases.push(case);
    }
    input::note_doubts(&reader);
    Ok(cases)
}
