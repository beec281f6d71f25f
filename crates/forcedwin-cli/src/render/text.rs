//! Results for people. The first line answers, and every figure says whose it is.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use forcedwin::{Analysis, Conformance, GameInfo, Outcome, Player, Position};

use super::{Failure, Solved, width};

pub const STRONG: Style = Style::new().bold();
pub const LABEL: Style = Style::new().dimmed();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

pub fn row(out: &mut impl Write, label: &str, text: impl Display) -> io::Result<()> {
    writeln!(out, "  {LABEL}{label:<10}{LABEL:#} {text}")
}

/// Indented, and wrapped to the width.
pub fn paragraph(out: &mut impl Write, text: &str) -> io::Result<()> {
    let options = textwrap::Options::new(width()).initial_indent("  ").subsequent_indent("  ");
    writeln!(out, "{}", textwrap::fill(text, options))
}

/// `lead`, then the items with `gap` between them. A line breaks only between items.
pub fn flow<'a>(
    out: &mut impl Write,
    lead: &str,
    items: impl IntoIterator<Item = &'a str>,
    gap: &str,
) -> io::Result<()> {
    write!(out, "{lead}")?;
    let (mut column, mut before) = (lead.len(), " ");
    for item in items {
        if column + before.len() + item.len() > width() {
            (column, before) = (lead.len() - lead.trim_start().len() + 1, " ");
            write!(out, "\n{:column$}", "")?;
        }
        write!(out, "{before}{item}")?;
        (column, before) = (column + before.len() + item.len(), gap);
    }
    writeln!(out)
}

/// Cells of equal width, `gap` apart, in as many rows as they need.
pub fn columns(out: &mut impl Write, cells: &[(String, Style)], gap: usize) -> io::Result<()> {
    let widest = cells.iter().map(|(text, _)| text.chars().count()).max().unwrap_or(0);
    for row in cells.chunks(((width() - 2 + gap) / (widest + gap)).max(1)) {
        let mut padding = 2;
        for (text, style) in row {
            write!(out, "{:padding$}{style}{text}{style:#}", "")?;
            padding = widest + gap - text.chars().count();
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn ending(outcome: Outcome, game: &GameInfo) -> String {
    let by = match (outcome.margin.map(i64::unsigned_abs), game.point()) {
        (Some(1), Some(point)) => format!(" by 1 {point}"),
        (Some(points), Some(point)) => format!(" by {points} {point}s"),
        _ => String::new(),
    };
    match outcome.winner {
        Some(winner) => format!("{} wins{by}", game.player(winner)),
        None if outcome.margin.is_some() => "the game is a tie".to_owned(),
        None => "nobody wins".to_owned(),
    }
}

/// The answer, and what it answers.
pub fn verdict(out: &mut impl Write, solved: &Solved) -> io::Result<()> {
    let (analysis, game) = (&solved.analysis, solved.position.game());
    writeln!(out, "{STRONG}{}: {}{STRONG:#}", analysis.answer, ending(analysis.outcome, &game))?;
    row(out, "question", game.question())?;
    row(out, "position", &solved.position)?;
    match (solved.disputed(), &solved.expected) {
        (Some(expected), _) => {
            let answer = &analysis.answer;
            row(
                out,
                "expected",
                format_args!(
                    "{WARNING}the text expects {expected}, but the answer is {answer}{WARNING:#}"
                ),
            )?;
        }
        (None, Some(expected)) => row(out, "expected", format_args!("{expected}, which agrees"))?,
        (None, None) => {}
    }
    Ok(())
}

pub fn solved(out: &mut impl Write, solved: &Solved) -> io::Result<()> {
    let (analysis, game) = (&solved.analysis, solved.position.game());
    verdict(out, solved)?;
    if let Some(forcedwin::Regions { left, right, parent }) = analysis.regions {
        row(
            out,
            "regions",
            format_args!("left {left}, right {right}, parent {parent} (nodes around x)"),
        )?;
    }
    if let Some(grundy) = analysis.grundy {
        row(out, "grundy", format_args!("{grundy} (the player to move loses exactly at 0)"))?;
    }
    match analysis.to_move.zip(analysis.best_move.as_ref()) {
        Some((mover, best)) => {
            let lost = analysis.outcome.winner == Some(mover.opponent());
            let remark = if lost { " (every move loses)" } else { "" };
            row(out, "best move", format_args!("{best}, for {}{remark}", game.player(mover)))?;
        }
        None => row(out, "best move", "none: the game is over")?,
    }
    row(out, "method", analysis.method)?;
    if let Some(mover) = analysis.to_move.filter(|_| !analysis.moves.is_empty()) {
        row(out, "all moves", format_args!("for {}, best first", game.player(mover)))?;
    }
    move_groups(out, analysis, &game, 4)
}

/// The moves in groups of equal outcome, best for the mover first.
pub fn move_groups(
    out: &mut impl Write,
    analysis: &Analysis,
    game: &GameInfo,
    indent: usize,
) -> io::Result<()> {
    let Some(mover) = analysis.to_move else { return Ok(()) };
    let worth = |outcome: Outcome| {
        let result = outcome.winner.map_or(0, |winner| if winner == mover { 1 } else { -1 });
        (result, outcome.margin.map(|margin| if mover == Player::First { margin } else { -margin }))
    };
    let mut groups: BTreeMap<_, (Option<Outcome>, Vec<&str>)> = BTreeMap::new();
    for value in &analysis.moves {
        let group = groups.entry(Reverse(value.outcome.map(worth)));
        group.or_insert((value.outcome, Vec::new())).1.push(&value.name);
    }
    for (outcome, names) in groups.into_values() {
        let heading = outcome.map_or("unknown".to_owned(), |outcome| ending(outcome, game));
        flow(out, &format!("{:indent$}{heading}:", ""), names, " ")?;
    }
    Ok(())
}

/// Holds the case's place among the results. The reason goes to standard error.
pub fn failure(out: &mut impl Write, failure: &Failure) -> io::Result<()> {
    // On one screen the message itself does that.
    if io::stdout().is_terminal() && io::stderr().is_terminal() {
        return Ok(());
    }
    match failure.line {
        Some(line) => writeln!(out, "{STRONG}{}{STRONG:#} (line {line})", failure.word()),
        None => Ok(()),
    }
}

/// One line for each game.
pub fn games(out: &mut impl Write, games: &[GameInfo]) -> io::Result<()> {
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

pub fn conformance(
    out: &mut impl Write,
    position: &Position,
    report: &Conformance,
) -> io::Result<()> {
    let verdict = if report.faults.is_empty() { "No broken rule found" } else { "Broken rules" };
    writeln!(out, "{STRONG}{verdict}{STRONG:#}")?;
    row(out, "position", position)?;
    let share = if report.is_complete { "all of them" } else { "a sample" };
    row(out, "states", format_args!("{} ({share})", report.states))?;
    report.faults.iter().try_for_each(|fault| row(out, "fault", fault))
}

/// `word` is how the command line names the game.
pub fn game(out: &mut impl Write, game: &GameInfo, word: &str) -> io::Result<()> {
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
