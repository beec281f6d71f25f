//! `forcedwin play`.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};

use clap::{Args, ValueEnum};
use forcedwin::{Analysis, Error, ErrorKind, Player, Position};

use crate::arguments::{Format, Input, Limits, move_names};
use crate::render::play::{Event, Transcript};
use crate::render::{self, Failure, message};
use crate::status::Status;
use crate::{input, progress};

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
    /// Who begins the game; red in colouring
    #[value(aliases = ["1", "red"])]
    First,
    /// The other player; blue in colouring
    #[value(aliases = ["2", "blue"])]
    Second,
}

pub fn run(options: &Options, status: &mut Status) -> io::Result<()> {
    let budget = options.limits.budget();
    let first_line = |has_defaults| {
        if has_defaults {
            return io::Cursor::default();
        }
        message::ask("Type a position, such as `can-i-win 10 40`.");
        io::Cursor::new(
            std::iter::from_fn(read_line).find(|line| !line.trim().is_empty()).unwrap_or_default(),
        )
    };
    let mut out = render::stdout();
    let failure = match input::one_position(&options.input, &budget, first_line) {
        Ok(position) => {
            let you = match options.side {
                Some(Side::First) => Player::First,
                Some(Side::Second) => Player::Second,
                None => position.to_move().unwrap_or(Player::First),
            };
            let transcript = Transcript::new(&mut out, options.format, you);
            let (turns, words) = (Vec::new(), VecDeque::new());
            Match { position, you, turns, words, limits: &options.limits, transcript }.play()?
        }
        Err(failure) => Some(failure),
    };
    failure
        .map_or(Ok(()), |failure| render::sole_failure(&mut out, options.format, &failure, status))
}

/// `None` at the end of the input, or if it cannot be read.
fn read_line() -> Option<String> {
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&line).replace('\u{feff}', ""))
}

struct Match<'a, W> {
    position: Position,
    you: Player,
    /// The count of moves played before each of yours.
    turns: Vec<usize>,
    /// What is left of the last line typed.
    words: VecDeque<String>,
    limits: &'a Limits,
    transcript: Transcript<W>,
}

impl<W: Write> Match<'_, W> {
    /// Plays until the game ends, you leave, or the opponent finds no move within the budget.
    fn play(mut self) -> io::Result<Option<Failure>> {
        self.tell(Event::Start)?;
        // The solver's moves since your last.
        let mut run = 0;
        loop {
            if self.position.to_move() == Some(self.you) {
                run = 0;
                match self.your_turn()? {
                    Ok(true) => continue,
                    Ok(false) => return self.tell(Event::Quit).map(|()| None),
                    Err(error) => return Ok(Some(self.stuck(&error))),
                }
            }
            // A solver that comes full circle by itself would never stop.
            let circles = self.position.recurrence().is_some_and(|moves| moves <= run);
            run += 1;
            let reply = match self.analyze() {
                Ok(analysis) => match analysis.best_move.filter(|_| !circles) {
                    Some(best) => best,
                    None => return self.tell(Event::End(analysis.outcome)).map(|()| None),
                },
                Err(spent) => return Ok(Some(self.stuck(&spent))),
            };
            if let Err(error) = self.make_move(&reply)? {
                return Ok(Some(self.stuck(&error)));
            }
        }
    }

    fn analyze(&self) -> Result<Analysis, Error> {
        progress::watch(self.limits, |budget| self.position.analyze(budget))
    }

    fn stuck(&self, error: &Error) -> Failure {
        let mut failure = Failure::unplaced(error);
        failure.message += &format!("; the game stands at {}", self.position);
        failure
    }

    fn tell(&mut self, event: Event) -> io::Result<()> {
        self.transcript.tell(&self.position, event)
    }

    fn make_move(&mut self, name: &str) -> io::Result<Result<(), Error>> {
        let mover = self.position.to_move();
        match self.position.after(&[name]) {
            Ok(next) => self.position = next,
            Err(illegal) => return Ok(Err(illegal)),
        }
        if let Some(mover) = mover {
            self.tell(Event::Move(mover, name))?;
            // In a game file, two moves in a row need not mean a pass.
            if self.position.to_move() == Some(mover) && self.position.game().source().is_none() {
                self.tell(Event::Pass(mover.opponent()))?;
            }
            if self.position.recurrence().is_some() {
                self.tell(Event::Repeat)?;
            }
        }
        Ok(Ok(()))
    }

    /// Takes words until one changes the position. False if you leave, and an error if a legal
    /// move cannot be played.
    fn your_turn(&mut self) -> io::Result<Result<bool, Error>> {
        self.tell(Event::Turn)?;
        let played = self.position.played();
        while let Some(word) = self.next_word()? {
            // A game may have a move with the name of a command, and the move comes first.
            let Err(illegal) = self.make_move(&word)? else {
                self.turns.push(played.len());
                return Ok(Ok(true));
            };
            if !matches!(illegal.kind(), ErrorKind::IllegalMove { .. })
                && self.position.moves().any(|name| name == word)
            {
                return Ok(Err(illegal));
            }
            match word.to_lowercase().as_str() {
                "quit" | "q" | "exit" => break,
                "help" | "?" => self.tell(Event::Help)?,
                "hint" | "h" => match self.analyze() {
                    Ok(analysis) => self.tell(Event::Hint(&analysis))?,
                    Err(spent) => message::failure(&Failure::unplaced(&spent)),
                },
                "undo" | "u" => {
                    match self.turns.pop().map(|kept| replay(&self.position, &played[..kept])) {
                        Some(Ok(earlier)) => {
                            self.position = earlier;
                            return self.tell(Event::Undo).map(|()| Ok(true));
                        }
                        Some(Err(error)) => message::failure(&Failure::unplaced(&error)),
                        None => message::note(format_args!("you have no move to undo")),
                    }
                }
                _ => {
                    // The rest of the line was meant for a position that did not arise.
                    self.words.clear();
                    self.tell(Event::Refused(&illegal))?;
                }
            }
        }
        Ok(Ok(false))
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

fn replay(position: &Position, moves: &[String]) -> Result<Position, Error> {
    position.opening().after(&Vec::from_iter(moves.iter().map(String::as_str)))
}
