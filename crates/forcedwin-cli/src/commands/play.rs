//! `forcedwin play`.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::ops::ControlFlow;

use clap::{Args, ValueEnum};
use forcedwin::{Analysis, Catalog, Error, ErrorKind, Player, Position};
use forcedwin_report::Failure;
use forcedwin_report::play::Event;

use super::Stop;
use crate::options::{Format, Input, Limits, move_names};
use crate::status::Status;
use crate::transcript::Transcript;
use crate::{input, message, progress};

/// A longer line is read in parts.
const LONGEST_LINE: u64 = 64 << 20;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Your side [default: the side to move]
    #[arg(long = "as", value_name = "SIDE", ignore_case = true)]
    side: Option<Side>,
    /// How to print the game; `answer` is the opponent's moves alone
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    /// Who begins the game; also `1` or `red`
    #[value(aliases = ["1", "red"])]
    First,
    /// The other player; also `2` or `blue`
    #[value(aliases = ["2", "blue"])]
    Second,
}

pub fn run(options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    super::once(options.format, status, |out, _| {
        let position = start(options, catalog)?;
        let you = match options.side {
            Some(Side::First) => Player::First,
            Some(Side::Second) => Player::Second,
            None => position.to_move().unwrap_or(Player::First),
        };
        let transcript = Transcript::new(out, options.format, you);
        let (turns, words) = (Vec::new(), VecDeque::new());
        let played = position.played().len();
        Match { position, played, you, turns, words, limits: &options.limits, transcript }.play()
    })
}

/// Standard input holds the moves too, so only its first line can be the position.
fn start(options: &Options, catalog: &Catalog) -> Result<Position, Failure> {
    let mut was_typed = false;
    let first_line = |has_defaults| {
        if has_defaults && options.input.file.is_none() {
            return io::Cursor::default();
        }
        let usual =
            catalog.games().next().map(|game| format!("{} {}", game.name(), game.example()));
        message::ask(&format!(
            "Type a position on one line, such as `{}`.",
            usual.unwrap_or_default()
        ));
        let line = std::iter::from_fn(read_line).find(|line| !line.trim().is_empty());
        was_typed = line.is_some();
        io::Cursor::new(line.unwrap_or_default())
    };
    input::one_position(&options.input, catalog, &options.limits.budget(), first_line).map_err(
        |mut failure| {
            if was_typed && !failure.is_unknown {
                failure.message +=
                    "; `play` reads one line as the position, and a longer text from --file";
            }
            failure
        },
    )
}

/// `None` at the end of the input, or if it cannot be read.
fn read_line() -> Option<String> {
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&line).replace('\u{feff}', ""))
}

struct Match<'a> {
    position: Position,
    /// The count of moves that lead to it.
    played: usize,
    you: Player,
    /// The count of moves played before each of yours.
    turns: Vec<usize>,
    /// What is left of the last line typed.
    words: VecDeque<String>,
    limits: &'a Limits,
    transcript: Transcript<'a>,
}

impl Match<'_> {
    /// Plays until the game ends, you leave, or the opponent finds no move within the budget.
    fn play(mut self) -> Result<(), Stop> {
        self.tell(Event::Start)?;
        // The solver's moves since your last.
        let mut run = 0;
        loop {
            if self.position.to_move() == Some(self.you) {
                if self.your_turn()?.is_break() {
                    return Ok(self.tell(Event::Quit)?);
                }
                run = 0;
                continue;
            }
            // A solver that comes full circle by itself would never stop.
            let circles = self.position.recurrence().is_some_and(|moves| moves <= run);
            run += 1;
            let analysis = self.analyze().map_err(|spent| self.stuck(&spent))?;
            let Some(reply) = analysis.best_move.filter(|_| !circles) else {
                return Ok(self.tell(Event::End(analysis.outcome))?);
            };
            let next = self.position.after(&[&reply]).map_err(|error| self.stuck(&error))?;
            self.advance(&reply, next)?;
        }
    }

    fn analyze(&self) -> Result<Analysis, Error> {
        progress::watch(self.limits, |budget| self.position.distance_if_cheap(budget))
    }

    fn stuck(&self, error: &Error) -> Failure {
        let mut failure = Failure::unplaced(error);
        failure.message += &format!("; the game stands at {}", self.position);
        failure
    }

    fn tell(&mut self, event: Event) -> io::Result<()> {
        self.transcript.tell(&self.position, event)
    }

    /// Goes on to `next`, to which the move `name` leads.
    fn advance(&mut self, name: &str, next: Position) -> io::Result<()> {
        let Some(mover) = std::mem::replace(&mut self.position, next).to_move() else {
            return Ok(());
        };
        self.played += 1;
        self.tell(Event::Move(mover, name))?;

        if self.position.to_move() == Some(mover) && self.position.game().has_passes() {
            self.tell(Event::Pass(mover.opponent()))?;
        }
        if self.position.recurrence().is_some() {
            self.tell(Event::Repeat)?;
        }
        Ok(())
    }

    /// Takes words until one changes the position, or you leave. Each word gets an event, since a
    /// program may be waiting for it.
    fn your_turn(&mut self) -> Result<ControlFlow<()>, Stop> {
        self.tell(Event::Turn)?;
        while let Some(word) = self.next_word()? {
            // A game may have a move with the name of a command, and the move comes first.
            let illegal = match self.position.after(&[&word]) {
                Ok(next) => {
                    self.turns.push(self.played);
                    self.advance(&word, next)?;
                    return Ok(ControlFlow::Continue(()));
                }
                Err(error) => error,
            };
            if !matches!(illegal.kind(), ErrorKind::IllegalMove { .. })
                && self.position.moves().any(|name| name == word)
            {
                return Err(self.stuck(&illegal).into());
            }
            match word.to_lowercase().as_str() {
                "quit" | "q" | "exit" => break,
                "help" | "?" => self.tell(Event::Help)?,
                "hint" | "h" => match self.analyze() {
                    Ok(analysis) => self.tell(Event::Hint(&analysis))?,
                    Err(error) => self.tell(Event::NoHint(&Failure::unplaced(&error)))?,
                },
                "undo" | "u" => match self.turns.pop() {
                    Some(kept) => {
                        self.position = self.earlier(kept).map_err(|error| self.stuck(&error))?;
                        self.played = kept;
                        self.tell(Event::Undo)?;
                        return Ok(ControlFlow::Continue(()));
                    }
                    None => self.tell(Event::Refused("you have no move to undo"))?,
                },
                _ => {
                    // The rest of the line was meant for a position that did not arise.
                    self.words.clear();
                    self.tell(Event::Refused(&illegal.to_string()))?;
                }
            }
        }
        Ok(ControlFlow::Break(()))
    }

    /// The position after only the first `kept` moves.
    fn earlier(&self, kept: usize) -> Result<Position, Error> {
        let played = self.position.played();
        self.position.opening().after(&Vec::from_iter(played[..kept].iter().map(String::as_str)))
    }

    fn next_word(&mut self) -> io::Result<Option<String>> {
        self.transcript.prompt()?;
        let mut typed = false;
        while self.words.is_empty() {
            if std::mem::replace(&mut typed, true) {
                self.transcript.echo(Some(""), true)?;
                self.transcript.prompt()?;
            }
            let Some(line) = read_line() else { break };
            self.words.extend(move_names(&line).map(str::to_owned));
        }
        let word = self.words.pop_front();
        self.transcript.echo(word.as_deref(), typed)?;
        Ok(word)
    }
}
