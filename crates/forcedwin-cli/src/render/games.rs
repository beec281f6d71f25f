//! The list of games, one game, and the check of a game's rules.

use std::io::{self, Write};

use forcedwin::internal::DescribeGame;
use forcedwin::{Conformance, GameInfo, Position};
use serde_json::json;

use super::json;
use super::layout::{STRONG, paragraph, row};
use crate::arguments::Format;

pub fn list(out: &mut impl Write, format: Format, games: &[GameInfo]) -> io::Result<()> {
    if format != Format::Text {
        return games.iter().try_for_each(|game| one(out, format, game, game.name()));
    }
    let widest = games.iter().map(|game| game.name().len()).max().unwrap_or(0);
    for game in games {
        let names = Vec::from_iter(game.parameters().iter().map(|parameter| parameter.name()));
        writeln!(out, "{STRONG}{:widest$}{STRONG:#}  {}", game.name(), names.join(" "))?;
    }
    writeln!(
        out,
        "\n`forcedwin games NAME` shows the rules. The path of a .lua file is a game too."
    )
}

/// `word` is how the command line names the game.
pub fn one(out: &mut impl Write, format: Format, game: &GameInfo, word: &str) -> io::Result<()> {
    match format {
        Format::Text => as_text(out, game, word),
        Format::Json => as_json(out, game),
        Format::Answer => writeln!(out, "{}", game.name()),
    }
}

fn as_text(out: &mut impl Write, game: &GameInfo, word: &str) -> io::Result<()> {
    let aliases = Vec::from_iter(game.aliases()).join(", ");
    let also = if aliases.is_empty() { aliases } else { format!(" (also {aliases})") };
    writeln!(out, "{STRONG}{}{STRONG:#}{also}", game.name())?;
    paragraph(out, &format!("{} {}", game.rules(), game.question()))?;
    writeln!(out)?;
    for parameter in game.parameters() {
        let aliases: String = parameter.aliases().map(|alias| format!(" (also {alias})")).collect();
        row(out, parameter.name(), format_args!("{}{aliases}", parameter.help()))?;
    }
    writeln!(out, "\n  forcedwin solve {word} '{}'", game.example())
}

fn as_json(out: &mut impl Write, game: &GameInfo) -> io::Result<()> {
    let parameters = game.parameters().iter().map(|parameter| {
        let aliases = Vec::from_iter(parameter.aliases());
        json!({"name": parameter.name(), "aliases": aliases, "help": parameter.help()})
    });
    let object = json!({
        "name": game.name(),
        "aliases": Vec::from_iter(game.aliases()),
        "rules": game.rules(),
        "question": game.question(),
        "example": game.example(),
        "parameters": Vec::from_iter(parameters),
    });
    json::line(out, &object)
}

pub fn check(
    out: &mut impl Write,
    format: Format,
    position: &Position,
    report: &Conformance,
) -> io::Result<()> {
    let Conformance { faults, states, is_complete, .. } = report;
    let valid = faults.is_empty();
    match format {
        Format::Text => {
            let verdict = if valid { "No broken rule found" } else { "Broken rules" };
            writeln!(out, "{STRONG}{verdict}{STRONG:#}")?;
            row(out, "position", position)?;
            let share = if *is_complete { "all of them" } else { "a sample" };
            row(out, "states", format_args!("{states} ({share})"))?;
            faults.iter().try_for_each(|fault| row(out, "fault", fault))
        }
        Format::Json => {
            let object = json!({
                "valid": valid,
                "game": position.game().name(),
                "faults": faults,
                "states": states,
                "complete": is_complete,
            });
            json::line(out, &object)
        }
        Format::Answer => writeln!(out, "{}", if valid { "valid" } else { "invalid" }),
    }
}
