//! `forcedwin test`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use bytesize::ByteSize;
use clap::Args;
use forcedwin::{Answer, Budget, GameInfo};

use crate::arguments::{self, Format, Input, TimeLimit};
use crate::judge::{self, Case, Problem, Settings, Subject, Submission, Verdict};
use crate::render::{self, Failure, message};
use crate::status::Status;
use crate::{input, interrupt};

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
    /// Run all 6,020 Can I Win cases, or every tree of up to 11 nodes and more random ones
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
    #[arg(long, default_value = "10s", value_parser = arguments::time, help_heading = "Budgets")]
    time: TimeLimit,
    /// The memory that the solution may hold
    #[arg(long, value_name = "SIZE", default_value = "2GiB", help_heading = "Budgets")]
    #[arg(value_parser = arguments::size)]
    memory: ByteSize,
    /// Taken as by every verb. The tester works on one thread.
    #[arg(long, hide = true, value_parser = arguments::threads)]
    threads: Option<NonZeroUsize>,
}

pub fn run(options: &Options, status: &mut Status) -> io::Result<()> {
    super::once(options.format, status, |out, status| {
        let (report, settings) = test(options)?;
        if !matches!(report.verdict, Verdict::Pass) {
            status.worsen(Status::Failed);
        }
        Ok(match options.format {
            Format::Text => render::verdict::text(out, &report, &settings),
            Format::Json => render::verdict::json(out, &report, &settings),
            Format::Answer => writeln!(out, "{}", report.verdict.word()),
        }?)
    })
}

fn test(options: &Options) -> Result<(judge::Report, Settings), Failure> {
    let subject = subject(options).map_err(Failure::usage)?;
    let own_cases = options.file.as_deref().map(|path| own_cases(path, subject.problem()));
    let settings = Settings {
        time: options.time.0,
        memory: options.memory.as_u64(),
        exhaustive: options.exhaustive,
        seed: options.seed,
        own_cases: own_cases.transpose()?.unwrap_or_default(),
    };
    interrupt::catch();
    let report = judge::test(subject, &settings, &render::verdict::progress());
    interrupt::exit_if_requested();
    Ok((report.map_err(Failure::usage)?, settings))
}

fn problem(word: &Path) -> Result<Problem, String> {
    let game = GameInfo::find(&word.to_string_lossy()).map_err(|error| error.to_string())?;
    Problem::of(&game).ok_or_else(|| format!("{} has no original problem to test", game.name()))
}

fn subject(options: &Options) -> Result<Subject, String> {
    let file = |path, problem| Ok(Subject::File(Box::new(Submission::read(path, problem)?)));
    match (&options.words[..], &options.command) {
        ([game], None) if problem(game).is_ok() && !game.is_file() => {
            Err("write the solution's file after the game".to_owned())
        }
        ([path], None) => file(path, None),
        ([game, path], None) if !game.is_file() || problem(game).is_ok() => {
            file(path, Some(problem(game)?))
        }
        (_, None) => Err("give one solution file, with the game before it if need be; \
 your own cases go after --file"
            .to_owned()),
        ([game], Some(line)) if !game.is_file() || problem(game).is_ok() => {
            Ok(Subject::Command(problem(game)?, line.clone()))
        }
        (_, Some(_)) => {
            Err("--command takes a game, can-i-win or coloring, and no file".to_owned())
        }
    }
}

fn own_cases(path: &Path, problem: Problem) -> Result<Vec<Case>, Failure> {
    let words = vec![problem.game_name().to_owned()];
    let source = Input { words, file: Some(path.to_owned()), after: Vec::new() };
    let mut cases = Vec::new();
    let mut reader = input::cases(&source, &Budget::default())?;
    for read in &mut reader {
        let forcedwin::Case { position, expected, line, .. } = input::played(read, &[])?;
        let case = Case::from_position(problem, &position)
            .map_err(|reason| Failure { line: Some(line), ..Failure::usage(reason) })?;
        let answer = Answer::Bool(case.expected().map_err(|error| Failure::new(&error, line))?);
        if let Some(expected) = expected.filter(|expected| *expected != answer) {
            message::disputed(line, &expected, &answer);
        }
        cases.push(case);
    }
    input::note_doubts(&reader);
    Ok(cases)
}
