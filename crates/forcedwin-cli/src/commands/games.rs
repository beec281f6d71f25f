//! `forcedwin games`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use forcedwin::internal::DescribeGame;
use forcedwin::{GameInfo, Position};

use super::Stop;
use crate::arguments::{Format, Input, Limits};
use crate::render::{Failure, escaped, games};
use crate::status::Status;
use crate::{input, progress};

#[derive(Args)]
pub struct Options {
    /// Show only this game: a name, or the path of a .lua file
    game: Option<String>,
    /// For --check, the position to start from [default: the game's first example]
    #[arg(requires = "check")]
    position: Vec<String>,
    /// Print the game's Lua file, as a starting point for your own
    #[arg(long, requires = "game", conflicts_with_all = ["check", "format"])]
    source: bool,
    /// Test a Lua game's rules, and report those that are broken
    #[arg(long, requires = "game")]
    check: bool,
    /// For --check, read the position from this file; - is standard input
    #[arg(long, value_name = "PATH", requires = "check")]
    file: Option<PathBuf>,
    /// How to print results; `answer` is the names, or for --check `valid` or `invalid`
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(options: &Options, status: &mut Status) -> io::Result<()> {
    super::once(options.format, status, |out, status| match &options.game {
        None => Ok(games::list(out, options.format, &Vec::from_iter(GameInfo::all()))?),
        Some(word) => one_game(out, word, options, status),
    })
}

fn one_game(
    out: &mut impl Write,
    word: &str,
    options: &Options,
    status: &mut Status,
) -> Result<(), Stop> {
    let game = input::game(word, &options.limits.budget())?;
    let no_file = || Failure::usage(format!("{} is not written in Lua", game.name()));
    if options.source {
        writeln!(out, "{}", escaped(game.source().ok_or_else(no_file)?))?;
    } else if options.check {
        let position = start(word, &game, options)?;
        let report = progress::watch(&options.limits, |budget| position.check(budget));
        let report = report.ok_or_else(no_file)??;
        status.worsen(if report.faults.is_empty() { Status::Done } else { Status::Failed });
        games::check(out, options.format, &position, &report)?;
    } else {
        games::one(out, options.format, &game, word)?;
    }
    Ok(())
}

/// The position from which the rules are checked.
fn start(word: &str, game: &GameInfo, options: &Options) -> Result<Position, Failure> {
    let position = match (&options.position[..], &options.file) {
        ([], None) => &[game.example().to_owned()],
        (given, _) => given,
    };
    let words = [&[word.to_owned()], position].concat();
    let input = Input { words, file: options.file.clone(), after: Vec::new() };
    input::one_position(&input, &options.limits.budget(), input::standard_input)
}
