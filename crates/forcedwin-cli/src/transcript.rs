//! Tells a game against the solver, and prompts for moves.

use std::io::{self, IsTerminal, Write};

use forcedwin::{Player, Position};
use forcedwin_report::layout::STRONG;
use forcedwin_report::play::{self, Event, HELP};
use forcedwin_report::{Output, json, printable};

use crate::message;
use crate::options::Format;

pub struct Transcript<'a> {
    out: &'a mut Output<'static>,
    format: Format,
    you: Player,
}

impl<'a> Transcript<'a> {
    pub fn new(out: &'a mut Output<'static>, format: Format, you: Player) -> Self {
        Self { out, format, you }
    }

    /// `position` is the one after the event.
    pub fn tell(&mut self, position: &Position, event: Event) -> io::Result<()> {
        match (self.format, event) {
            (Format::Text, _) => play::text(self.out, position, self.you, event)?,
            (Format::Json, _) => json::line(self.out, &play::json(position, self.you, event))?,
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
}
