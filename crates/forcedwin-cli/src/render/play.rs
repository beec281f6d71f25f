//! The transcript of a game against the solver.

use std::io::{self, IsTerminal, Write};

use forcedwin::internal::{DescribeGame, DescribePosition};
use forcedwin::{Analysis, GameInfo, Outcome, Player, Position};
use serde_json::json;

use super::layout::{LABEL, STRONG, paragraph};
use super::text::ending;
use super::{Failure, drawing, json, message, printable};
use crate::arguments::Format;

const MOST_MOVES_NAMED: usize = 40;
const HELP: &str = "Type a move, or hint, undo, help or quit.";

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

pub struct Transcript<W> {
    out: W,
    format: Format,
    you: Player,
}

impl<W: Write> Transcript<W> {
    pub fn new(out: W, format: Format, you: Player) -> Self {
        Self { out, format, you }
    }

    /// `position` is the one after the event.
    pub fn tell(&mut self, position: &Position, event: Event) -> io::Result<()> {
        match (self.format, event) {
            (Format::Text, _) => self.text(position, &position.game(), event)?,
            (Format::Json, _) => self.json(position, event)?,
            (Format::Answer, Event::Move(player, name)) if player != self.you => {
                writeln!(self.out, "{name}")?;
            }
            (Format::Answer, _) => {}
        }
        self.out.flush()?;
        match event {
            Event::Refused(reason) => message::error(format_args!("{}. {HELP}", printable(reason))),
            Event::NoHint(failure) => message::failure(failure),
            _ => {}
        }
        Ok(())
    }

    pub fn prompt(&mut self) -> io::Result<()> {
        if self.format == Format::Text {
            write!(self.out, "{STRONG}Your move:{STRONG:#} ")?;
        }
        self.out.flush()
    }

    /// Ends the prompt's line, unless the terminal has shown the word as it was `typed`.
    pub fn echo(&mut self, word: Option<&str>, typed: bool) -> io::Result<()> {
        let shown =
            typed && word.is_some() && io::stdin().is_terminal() && io::stdout().is_terminal();
        if self.format == Format::Text && !shown {
            writeln!(self.out, "{}", printable(word.unwrap_or("(end of input)")))?;
        }
        self.out.flush()
    }

    fn text(&mut self, position: &Position, game: &GameInfo, event: Event) -> io::Result<()> {
        let (out, you) = (&mut self.out, self.you);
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
                writeln!(
                    out,
                    "{who} {STRONG}{name}{STRONG:#} {LABEL}({}){LABEL:#}",
                    position.status()
                )
            }
            Event::Repeat => {
                writeln!(out, "This position has come up before. Endless play is a draw.")
            }
            Event::Pass(player) if player == you => writeln!(out, "You have no move, and pass."),
            Event::Pass(_) => writeln!(out, "The solver has no move, and passes."),
            Event::Refused(_) | Event::NoHint(_) => Ok(()),
            Event::Hint(analysis) => {
                let best = analysis.best_move.as_deref().unwrap_or_default();
                let result = ending(analysis.outcome, game);
                if analysis.outcome.winner == Some(you.opponent()) {
                    writeln!(out, "Hint: every move loses; try {best}. With best play {result}.")
                } else {
                    writeln!(out, "Hint: play {best}. With best play {result}.")
                }
            }
            Event::Help => {
                paragraph(out, game.rules())?;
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

    fn json(&mut self, position: &Position, event: Event) -> io::Result<()> {
        let object = match event {
            Event::Start => {
                json!({"event": "start", "game": position.game().name(), "you": json::player(self.you)})
            }
            Event::Turn => json!({"event": "turn", "moves": Vec::from_iter(position.moves())}),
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
        };
        json::line(&mut self.out, &object)
    }
}
