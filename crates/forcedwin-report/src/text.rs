//! Results for people. The first line answers, and every figure says whose it is.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use forcedwin::internal::counted;
use forcedwin::{Analysis, GameInfo, MoveValue, Outcome, Player};

use crate::layout::{Output, STRONG, flow, row};
use crate::solved::Solved;

const WARNING: Style = AnsiColor::Yellow.on_default().bold();

pub fn ending(outcome: Outcome, game: &GameInfo) -> String {
    let by = outcome.margin.map_or(String::new(), |margin| {
        format!(" by {}", counted(margin.unsigned_abs(), game.point()))
    });
    match outcome.winner {
        Some(winner) => format!("{} wins{by}", game.player(winner)),
        None if outcome.margin.is_some() => "the game is a tie".to_owned(),
        None => "nobody wins".to_owned(),
    }
}

/// Such as "Alice wins in 3", where the count of both players' moves is known and not 0.
pub(crate) fn timed_ending(outcome: Outcome, plies: Option<u64>, game: &GameInfo) -> String {
    match (ending(outcome, game), plies) {
        (words, None | Some(0)) => words,
        (words, Some(plies)) if outcome.margin.is_some() => {
            format!("{words}, in {}", counted(plies, "move"))
        }
        (words, Some(plies)) => format!("{words} in {plies}"),
    }
}

pub fn stats(out: &mut Output, nodes: u64, time: Duration) -> io::Result<()> {
    row(
        out,
        "searched",
        format_args!("{} in {:.3} s", counted(nodes, "position"), time.as_secs_f64()),
    )
}

/// The answer, and what it answers.
pub fn verdict(out: &mut Output, solved: &Solved) -> io::Result<()> {
    let (analysis, game) = (&solved.analysis, solved.position.game());
    writeln!(
        out,
        "{STRONG}{}: {}{STRONG:#}",
        analysis.answer,
        timed_ending(analysis.outcome, analysis.plies, &game)
    )?;
    row(out, "question", game.question())?;
    row(out, "position", &solved.position)?;
    if let Some(hooks) = solved.position.trusted_hooks() {
        row(out, "trusted", format_args!("the game's {hooks}, which `games --check` can test"))?;
    }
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

pub fn solved(out: &mut Output, solved: &Solved) -> io::Result<()> {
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
    if let Some(plies @ 1..) = analysis.plies {
        row(
            out,
            "plies",
            format_args!(
                "{plies} (both players' moves, if the winner hurries and the loser delays)"
            ),
        )?;
    }
    row(out, "method", analysis.method)?;
    if let Some(mover) = analysis.to_move.filter(|_| !analysis.moves.is_empty()) {
        row(out, "all moves", format_args!("for {}, best first", game.player(mover)))?;
    }
    move_groups(out, analysis, &game, 4)
}

/// The moves in groups of equal outcome, best for the mover first.
pub(crate) fn move_groups(
    out: &mut Output,
    analysis: &Analysis,
    game: &GameInfo,
    indent: usize,
) -> io::Result<()> {
    let Some(mover) = analysis.to_move else { return Ok(()) };
    let worth = |outcome: Outcome, plies: Option<u64>| {
        let result = outcome.winner.map_or(0, |winner| if winner == mover { 1 } else { -1 });
        let sign = if mover == Player::First { 1 } else { -1 };
        let haste = plies.map(|plies| -result * i128::from(plies));
        (result, outcome.margin.map(|margin| sign * i128::from(margin)), haste)
    };
    let mut groups: BTreeMap<_, (&MoveValue, Vec<&str>)> = BTreeMap::new();
    for value in &analysis.moves {
        let group = groups.entry(Reverse(value.outcome.map(|outcome| worth(outcome, value.plies))));
        group.or_insert((value, Vec::new())).1.push(&value.name);
    }
    for (MoveValue { outcome, plies, .. }, names) in groups.into_values() {
        let heading =
            outcome.map_or("unknown".to_owned(), |outcome| timed_ending(outcome, *plies, game));
        let is_won = outcome.is_some_and(|outcome| outcome.winner.is_some());
        let lacks_distance = is_won && analysis.plies.is_some() && plies.is_none();
        let remark = if lacks_distance { ", at an unknown distance" } else { "" };
        flow(out, &format!("{:indent$}{heading}{remark}:", ""), names, " ")?;
    }
    Ok(())
}
