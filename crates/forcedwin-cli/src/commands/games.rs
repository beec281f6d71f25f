//! `forcedwin games`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use forcedwin::{Catalog, GameInfo, Position};
use forcedwin_report::{Failure, Output, escaped, games, json};

use super::Stop;
use crate::options::{Format, Input, Limits};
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
    /// Test a game's rules, and report those that are broken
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

pub fn run(options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    super::once(options.format, status, |out, status| match &options.game {
        None if options.format == Format::Text => {
            Ok(games::list(out, &Vec::from_iter(catalog.games()))?)
        }
        None => Ok(catalog
            .games()
            .try_for_each(|game| show(out, options.format, &game, game.name()))?),
        Some(word) => one_game(out, word, options, catalog, status),
    })
}

/// `word` is how the command line names the game.
fn show(out: &mut Output, format: Format, game: &GameInfo, word: &str) -> io::Result<()> {
    match format {
        Format::Text => games::text(out, game, word),
        Format::Json => json::line(out, &games::json(game)),
        Format::Answer => writeln!(out, "{}", game.name()),
    }
}

fn one_game(
    out: &mut Output,
    word: &str,
    options: &Options,
    catalog: &Catalog,
    status: &mut Status,
) -> Result<(), Stop> {
    let game = input::game(word, catalog, &options.limits.budget())?;
    let no_file = || Failure::usage(format!("{} is not written in Lua", game.name()));
    if options.source {
        writeln!(out, "{}", escaped(game.source().ok_or_else(no_file)?))?;
    } else if options.check {
        let position = start(word, &game, options, catalog)?;
        let report = progress::watch(&options.limits, |budget| position.check(budget));
        let report = report.ok_or_else(no_file)??;
        let is_valid = report.faults.is_empty();
        status.worsen(if is_valid { Status::Done } else { Status::Failed });
        match options.format {
            Format::Text => games::check_text(out, &position, &report)?,
            Format::Json => json::line(out, &games::check_json(&position, &report))?,
            Format::Answer => writeln!(out, "{}", if is_valid { "valid" } else { "invalid" })?,
        }
    } else {
        show(out, options.format, &game, word)?;
    }
    Ok(())
}

/// The position from which the rules are checked.
fn start(
    word: &str,
    game: &GameInfo,
    options: &Options,
    catalog: &Catalog,
) -> Result<Position, Failure> {
    let position = match (&options.position[..], &options.file) {
        ([], None) => &[game.example().to_owned()],
        (given, _) => given,
    };
    let words = [&[word.to_owned()], position].concat();
    let input = Input { words, file: options.file.clone(), after: Vec::new() };
    input::one_position(&input, catalog, &options.limits.budget(), input::standard_input)
}
