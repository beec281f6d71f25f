//! An explanation and a trace, for a terminal.

use std::io::{self, Write};

use anstyle::Style;
use forcedwin::view::Trace;
use forcedwin::{Explanation, GameInfo, Player, Position};

use crate::drawing;
use crate::layout::{LABEL, Output, STRONG, columns, paragraph};
use crate::text::{self, ending};

/// Deeper steps of a trace are indented no further, and show their depth.
const DEEPEST_INDENT: usize = 20;

fn heading(out: &mut Output, title: &str) -> io::Result<()> {
    writeln!(out, "\n{STRONG}{title}{STRONG:#}")
}

/// The picture and the reasons.
pub fn argument(out: &mut Output, position: &Position, why: &Explanation) -> io::Result<()> {
    drawing::board(out, position)?;
    writeln!(out, "{STRONG}Why{STRONG:#}")?;
    why.reasons.iter().try_for_each(|reason| paragraph(out, reason))
}

/// The argument, then the moves, the replies and the line of best play.
pub fn write(out: &mut Output, position: &Position, why: &Explanation) -> io::Result<()> {
    let game = position.game();
    argument(out, position, why)?;
    if let Some(mover) = why.analysis.to_move.filter(|_| !why.analysis.moves.is_empty()) {
        heading(out, &format!("Moves for {}, best first", game.player(mover)))?;
        text::move_groups(out, &why.analysis, &game, 2)?;
    }
    let answerer = why.analysis.outcome.winner.or(why.analysis.to_move);
    if let Some(answerer) = answerer.filter(|_| why.replies.len() + why.draw_replies.len() > 0) {
        replies(out, why, &game, answerer)?;
    }
    if !why.line.is_empty() {
        line(out, why, &game)?;
    }
    Ok(())
}

/// `answerer` is the winner, or in a draw the player to move.
fn replies(
    out: &mut Output,
    why: &Explanation,
    game: &GameInfo,
    answerer: Player,
) -> io::Result<()> {
    let best = why.analysis.best_move.as_ref().filter(|_| why.analysis.to_move == Some(answerer));
    let after = best.map_or(String::new(), |best| format!(", after {best}"));
    let (replies, aim, end) = match why.analysis.outcome.winner {
        Some(_) => (&why.replies, "", "loses at once"),
        None => (&why.draw_replies, " that hold the draw", "ends the game"),
    };
    let (other, answerer) = (game.player(answerer.opponent()), game.player(answerer));
    heading(out, &format!("Answers{aim}{after}: {other}'s move → {answerer}'s"))?;
    let cell = |reply: &forcedwin::Reply| match &reply.answer {
        Some(answer) => (format!("{} → {answer}", reply.name), Style::new()),
        None => (format!("{} {end}", reply.name), LABEL),
    };
    columns(out, &replies.iter().map(cell).collect::<Vec<_>>(), 4)
}

fn line(out: &mut Output, why: &Explanation, game: &GameInfo) -> io::Result<()> {
    heading(out, "A line of best play")?;
    let player_width = game.player(Player::First).len().max(game.player(Player::Second).len());
    let name_width = why.line.iter().map(|ply| ply.name.len()).max().unwrap_or(0);
    let mut last = None;
    for (number, ply) in (1..).zip(&why.line) {
        if last.replace(ply.player) == Some(ply.player) && game.has_passes() {
            writeln!(out, "       {LABEL}{} passes{LABEL:#}", game.player(ply.player.opponent()))?;
        }
        let (who, name, status) = (game.player(ply.player), &ply.name, &ply.status);
        writeln!(
            out,
            "  {number:>3}. {who:<player_width$}  {STRONG}{name:>name_width$}{STRONG:#}  {status}"
        )?;
    }
    let end = ending(why.analysis.outcome, game);
    if why.line_is_whole {
        writeln!(out, "  The game is over: {end}.")
    } else if why.line_repeats {
        writeln!(out, "  This position has come up before, so play goes on for ever: {end}.")
    } else {
        writeln!(out, "  The line is cut here. In the end {end}.")
    }
}

pub fn trace(out: &mut Output, trace: &Trace) -> io::Result<()> {
    heading(out, "The textbook method, step by step")?;
    paragraph(out, &trace.method)?;
    trace.caveats.iter().try_for_each(|caveat| paragraph(out, caveat))?;
    writeln!(out)?;
    for (number, step) in (1..).zip(&trace.steps) {
        let mut indent = "· ".repeat(step.depth.min(DEEPEST_INDENT));
        if step.depth > DEEPEST_INDENT {
            indent += &format!("[{}] ", step.depth);
        }
        writeln!(out, "  {LABEL}{number:>4} {indent}{LABEL:#}{}", step.text)?;
    }
    let hidden = trace.step_count - trace.steps.len() as u64;
    if hidden > 0 {
        writeln!(
            out,
            "       The trace is cut here, with {hidden} more to come; --steps shows more."
        )?;
    }
    writeln!(out)?;
    trace.summary.iter().try_for_each(|line| paragraph(out, line))
}
