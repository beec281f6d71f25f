//! The transcript of a game against the solver.

use std::io::{self, Write};

use forcedwin::{Analysis, Outcome, Player, Position};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::layout::{LABEL, Output, STRONG, paragraph};
use crate::text::{ending, timed_ending};
use crate::{drawing, json};

const MOST_MOVES_NAMED: usize = 40;
/// A heap may have more moves than any memory could hold.
const MOST_MOVES_LISTED: usize = 10_000_000;
pub const HELP: &str = "Type a move, or hint, undo, help or quit.";

#[derive(Clone, Copy)]
pub enum Event<'a> {
    Start,
    /// It is your turn.
    Turn,
    Move(Player, &'a str),
    Pass(Player),
    /// The position has come up before.
    Repeat,
    /// What you typed cannot be done, for this reason.
    Refused(&'a str),
    Hint(&'a Analysis),
    NoHint(&'a Failure),
    Help,
    Undo,
    Quit,
    End(Outcome),
}

/// `position` is the one after the event, and `you` is the side that the person plays.
pub fn text(out: &mut Output, position: &Position, you: Player, event: Event) -> io::Result<()> {
    let game = &position.game();
    match event {
        Event::Start => {
            writeln!(out, "{STRONG}{position}{STRONG:#}")?;
            writeln!(out, "You are {}. {HELP}", game.player(you))
        }
        Event::Turn => {
            drawing::board(out, position)?;
            let mut names: Vec<String> = position.moves().take(MOST_MOVES_NAMED + 1).collect();
            if let Some(beyond) = names.get_mut(MOST_MOVES_NAMED) {
                "...".clone_into(beyond);
            }
            paragraph(out, &format!("Legal moves: {}", names.join(" ")))
        }
        Event::Move(player, name) => {
            let who = if player == you { "You play" } else { "The solver plays" };
            writeln!(out, "{who} {STRONG}{name}{STRONG:#} {LABEL}({}){LABEL:#}", position.status())
        }
        Event::Repeat => {
            writeln!(out, "This position has come up before. Endless play is a draw.")
        }
        Event::Pass(player) if player == you => writeln!(out, "You have no move, and pass."),
        Event::Pass(_) => writeln!(out, "The solver has no move, and passes."),
        Event::Refused(_) | Event::NoHint(_) => Ok(()),
        Event::Hint(analysis) => {
            let best = analysis.best_move.as_deref().unwrap_or_default();
            let result = timed_ending(analysis.outcome, analysis.plies, game);
            if analysis.outcome.winner == Some(you.opponent()) {
                writeln!(out, "Hint: every move loses; try {best}. With best play {result}.")
            } else {
                writeln!(out, "Hint: play {best}. With best play {result}.")
            }
        }
        Event::Help => {
            paragraph(out, &position.rules())?;
            writeln!(out, "{HELP}")
        }
        Event::Undo => writeln!(out, "Your last move is taken back."),
        Event::Quit => writeln!(out, "The game is left unfinished at {position}"),
        Event::End(outcome) => {
            drawing::board(out, position)?;
            let yours = match outcome.winner {
                Some(winner) if winner == you => " You win.",
                Some(_) => " You lose.",
                None => "",
            };
            writeln!(out, "{STRONG}Game over: {}.{yours}{STRONG:#}", ending(outcome, game))
        }
    }
}

pub fn json(position: &Position, you: Player, event: Event) -> Value {
    match event {
        Event::Start => {
            json!({"event": "start", "game": position.game().name(), "you": json::player(you)})
        }
        Event::Turn => {
            let mut moves = position.moves();
            let mut turn = json!({"event": "turn", "moves": Vec::from_iter(moves.by_ref().take(MOST_MOVES_LISTED))});
            if moves.next().is_some() {
                turn["more_moves"] = true.into();
            }
            turn
        }
        Event::Move(player, name) => {
            json!({"event": "move", "player": json::player(player), "move": name})
        }
        Event::Pass(player) => json!({"event": "pass", "player": json::player(player)}),
        Event::Refused(reason) => json!({"event": "illegal", "error": reason}),
        Event::NoHint(failure) => {
            json!({"event": "hint", "move": null, "winner": null, "error": failure.message})
        }
        Event::Hint(analysis) => {
            json!({"event": "hint", "move": analysis.best_move, "winner": json::winner(analysis.outcome)})
        }
        Event::Help => json!({"event": "help", "rules": position.game().rules()}),
        Event::Repeat => json!({"event": "repeat"}),
        Event::Undo => json!({"event": "undo"}),
        Event::Quit => json!({"event": "quit"}),
        Event::End(outcome) => {
            json!({"event": "end", "winner": json::winner(outcome), "margin": outcome.margin})
        }
    }
}
