//! `forcedwin games`.

use std::io::{self, Write};

use clap::Args;
use forcedwin::{Conformance, GameInfo, Position};
use serde_json::json;

use crate::arguments::{Format, Input, Limits};
use crate::render::{self, Failure, message};
use crate::status::Status;
use crate::{input, progress};

#[derive(Args)]
pub struct Options {
    /// Show only this game: a name, or the path of a .lua file
    name: Option<String>,
    /// For --check, the position to start from [default: the game's first example]
    #[arg(requires = "check")]
    position: Vec<String>,
    /// Print the game's Lua file, as a starting point for your own
    #[arg(long, requires = "name", conflicts_with_all = ["check", "format"])]
    source: bool,
    /// Test a Lua game's rules, and report those that are broken
    #[arg(long, requires = "name")]
    check: bool,
    /// How to print the list
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(options: &Options, status: &mut Status) -> io::Result<()> {
    let mut out = render::stdout();
    let written = match &options.name {
        None => Ok(list(&mut out, options.format)),
        Some(name) => one_game(&mut out, name, options, status),
    };
    match written {
        Ok(written) => written?,
        Err(failure) => {
            message::failure(&failure);
            status.worsen(failure.status);
        }
    }
    out.flush()
}

fn list(out: &mut impl Write, format: Format) -> io::Result<()> {
    let games = Vec::from_iter(GameInfo::all());
    match format {
        Format::Json => games.iter().try_for_each(|game| render::json::game(out, game)),
        Format::Answer => games.iter().try_for_each(|game| writeln!(out, "{}", game.name())),
        Format::Text => render::text::games(out, &games),
    }
}

fn one_game(
    out: &mut impl Write,
    name: &str,
    options: &Options,
    status: &mut Status,
) -> Result<io::Result<()>, Failure> {
    let budget = options.limits.budget();
    let game = input::game(name, &budget)?;
    let no_file = || Failure::usage(format!("{} is not written in Lua", game.name()));
    if options.source {
        let source = game.source().ok_or_else(no_file)?;
        return Ok(source.lines().try_for_each(|line| writeln!(out, "{}", spelt_out(line))));
    }
    if options.check {
        let position = match &options.position[..] {
            [] => &[game.example().to_owned()],
            given => given,
        };
        let words = [&[name.to_owned()], position].concat();
        let input = Input { words, file: None, after: Vec::new() };
        let position = input::one_position(&input, &budget, |_| io::empty())?;
        let report = progress::watch(&options.limits, |budget| position.check(budget));
        let report = report.ok_or_else(no_file)?.map_err(|error| Failure::unplaced(&error))?;
        status.worsen(if report.faults.is_empty() { Status::Done } else { Status::Failed });
        return Ok(checked(out, &position, &report, options.format));
    }
    Ok(match options.format {
        Format::Json => render::json::game(out, &game),
        Format::Answer => writeln!(out, "{}", game.name()),
        Format::Text => render::text::game(out, &game, name),
    })
}

/// A line of source with each control character as the escape that means it in a Lua string.
fn spelt_out(line: &str) -> String {
    let spelt = |letter: char| match letter.is_control() && letter != '\t' {
        true => letter.escape_unicode().to_string(),
        false => letter.to_string(),
    };
    line.chars().map(spelt).collect()
}

fn checked(
    out: &mut impl Write,
    position: &Position,
    report: &Conformance,
    format: Format,
) -> io::Result<()> {
    let Conformance { faults, states, is_complete, .. } = report;
    match format {
        Format::Json => render::json::line(
            out,
            &json!({"game": position.game().name(), "faults": faults, "states": states, "complete": is_complete}),
        ),
        Format::Answer => writeln!(out, "{}", faults.is_empty()),
        Format::Text => render::text::conformance(out, position, report),
    }
}
