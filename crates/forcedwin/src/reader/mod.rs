//! Reads positions as people paste, type and save them. `docs/input.md` lists the forms.
//!
//! Bytes become clean lines (`text`), lines become tokens (`syntax`), tokens become drafts of cases
//! (`assemble`), and a draft becomes a position (`placement`, `bind`).

mod assemble;
mod bind;
mod cues;
mod draft;
mod known;
mod placement;
mod retry;
mod scope;
mod syntax;
mod text;

use std::io::Read;
use std::mem::take;
use std::str::FromStr;

use self::assemble::Assembler;
use self::draft::Draft;
use self::scope::Scope;
use self::syntax::{Label, Lexer, Table, Token};
use self::text::{Loaded, Source, Span};
use crate::definition::{GameInfo, Position};
use crate::model::{Answer, Budget, Error, Need};
use crate::reader::known::{Kind, Signature};

/// How far past a line of prose the reader looks for a sign that the text marks its cases.
const LOOK_AHEAD: usize = 1 << 20;
const MOST_DOUBTS: usize = 100;

/// A position that was read from text.
///
/// ```
/// use forcedwin::{Answer, Cases};
/// let text = "Example 1:\nInput: maxChoosableInteger = 10, desiredTotal = 11\nOutput: false";
/// let case = Cases::new(text.as_bytes()).next().unwrap()?;
/// assert_eq!(case.position.to_string(), "can-i-win max=10 total=11");
/// assert_eq!((case.expected, case.line), (Some(Answer::Bool(false)), 2));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// The position.
    pub position: Position,
    /// The answer that the text gives as the right one, if any.
    pub expected: Option<Answer>,
    /// The line on which the case begins, counted from 1.
    pub line: u64,
}

/// The cases in a text, in order: a problem statement, a judge's panel, source code, JSON, CSV or
/// plain values. A bad case is one error, and the cases after it are still read. A text with no
/// case is one error too.
///
/// The text is streamed. A case is given out once the next line shows that it has ended, or when
/// the reader reports [`TimedOut`](std::io::ErrorKind::TimedOut) after a case that is plainly whole.
///
/// ```
/// use forcedwin::{Budget, Cases, GameInfo};
/// let cases = Cases::new("10 11\n10 eleven\n4 6\n".as_bytes())
///     .game(&GameInfo::find("can-i-win")?)
///     .budget(&Budget::default().memory(1 << 30));
/// let lines: Vec<_> = cases.map(|case| case.map(|case| case.line).map_err(|bad| bad.line())).collect();
/// assert_eq!(lines, [Ok(1), Err(Some(2)), Ok(3)]);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[must_use]
pub struct Cases<'a> {
    lexer: Lexer<'a>,
    assembler: Assembler,
    table: Option<Table>,
    looked_ahead: bool,
    /// The look ahead met a pause, which comes after the lines that are loaded.
    paused: bool,
    /// Why the text has no case, should it turn out to have none.
    first_objection: Option<Error>,
    any_result: bool,
    ended: bool,
    /// The game that the caller chose.
    given: Option<&'static Signature>,
    /// The game that cases are read as: the given one, or a bundled one that the text has shown.
    game: Option<&'static Signature>,
    /// No case that begins before this offset is read again as another game.
    settled: usize,
    doubtful_lines: Vec<u64>,
}

impl<'a> Cases<'a> {
    /// Reads UTF-8 or UTF-16 from `reader`, which needs no buffer of its own.
    pub fn new(reader: impl Read + 'a) -> Self {
        Self {
            lexer: Lexer::new(Source::new(reader)),
            assembler: Assembler::default(),
            table: None,
            looked_ahead: false,
            paused: false,
            first_objection: None,
            any_result: false,
            ended: false,
            given: None,
            game: None,
            settled: 0,
            doubtful_lines: Vec::new(),
        }
    }

    /// Reads every case as one of this game. Otherwise names and shapes show the game.
    pub fn game(mut self, game: &GameInfo) -> Self {
        self.given = Some(known::of(game));
        self.choose(self.given);
        self
    }

    fn choose(&mut self, game: Option<&'static Signature>) {
        (self.game, self.assembler.context().chosen) = (game, game);
        self.lexer.reads_rows = game.is_none_or(|game| {
            game.parameters.iter().any(|each| matches!(each.kind, Kind::Pairs | Kind::Rows))
        });
    }

    /// Refuses a case that would not fit this budget's memory. A game file also gets this budget
    /// to set a case up, and later for each [`Position::after`].
    pub fn budget(mut self, budget: &Budget) -> Self {
        self.lexer.source.budget = budget.clone();
        self
    }

    /// The first lines so far that were passed over, in whole or in part, though they may have been
    /// meant as a case or an answer. A page or a program has such lines, so they are not errors.
    ///
    /// ```
    /// let text = "Input: 10 11\nOutput: false\nIt fails on this too\n4 6";
    /// let mut cases = forcedwin::Cases::new(text.as_bytes());
    /// assert_eq!(cases.by_ref().count(), 1);
    /// assert_eq!(cases.doubtful_lines(), [4]);
    /// ```
    pub fn doubtful_lines(&self) -> &[u64] {
        &self.doubtful_lines
    }

    fn advance(&mut self) {
        let (start, source) = (self.lexer.at, &mut self.lexer.source);
        // The first case may show that the text must be read again from its start.
        if self.any_result || start > LOOK_AHEAD {
            source.release(self.assembler.start().unwrap_or(start).min(start));
        }
        let loaded = if start < source.end() {
            Loaded::Line
        } else if take(&mut self.paused) {
            Loaded::Pause
        } else {
            source.load_line()
        };
        match loaded {
            Loaded::Line => self.read_line(),
            Loaded::Pause => self.assembler.pause(),
            Loaded::End => {
                self.assembler.end(source);
                self.ended = true;
            }
        }
        for offset in self.assembler.take_doubts() {
            if self.doubtful_lines.len() < MOST_DOUBTS
                && let line = self.lexer.source.line_at(offset)
                && let Err(place) = self.doubtful_lines.binary_search(&line)
            {
                self.doubtful_lines.insert(place, line);
            }
        }
    }

    fn read_line(&mut self) {
        let at_top = self.assembler.is_undecided() && self.table.is_none();
        let header = self.lexer.header(at_top).or_else(|| {
            let may_begin = self.lexer.lone_word().is_some()
                && !self.table.as_ref().is_some_and(|table| self.lexer.at_row(table))
                && self.assembler.is_between_cases();
            may_begin.then(|| self.lexer.stacked_header())?
        });
        if let Some((table, fault)) = header {
            self.table = Some(table);
            return self.assembler.header(fault, &self.lexer.source);
        }
        if let Some(table) = self.table.as_ref().filter(|table| self.lexer.at_row(table)) {
            if let Some(draft) = self.lexer.row(table) {
                self.assembler.whole_case(draft, &self.lexer.source);
            }
            return;
        }
        let start = self.lexer.at;
        let tokens = self.lexer.line();
        let mut uncommented = tokens.iter().take_while(|token| !matches!(token, Token::Comment));
        let has_words = uncommented.any(|token| match token {
            Token::Name(name) => !name.key.is_known(),
            token => matches!(token, Token::Word(_) | Token::Comparison),
        });
        let begins_case =
            |token: &Token| matches!(token, Token::Label(Label::Input, _) | Token::Name(_));
        if !has_words && tokens.iter().any(begins_case) {
            self.table = None;
        }
        if has_words && self.assembler.is_undecided() && !self.looked_ahead {
            self.looked_ahead = true;
            if self.marks_its_cases(start) {
                self.assembler.expect_marks();
            }
        }
        self.assembler.line(tokens, start..self.lexer.at, &self.lexer.source);
    }

    /// Whether an Input label, a call or a header comes soon after `start`.
    fn marks_its_cases(&mut self, start: usize) -> bool {
        let mut line = start;
        while line - start < LOOK_AHEAD {
            if line >= self.lexer.source.end() {
                let loaded = self.lexer.source.load_line();
                self.paused = loaded == Loaded::Pause;
                if loaded != Loaded::Line {
                    return false;
                }
            }
            let rest = self.lexer.source.get(line..usize::MAX);
            let end = line + memchr::memchr(b'\n', rest).map_or(rest.len(), |at| at + 1);
            let marks = self.lexer.within(line..end.min(line + LOOK_AHEAD), Lexer::marks_cases);
            if marks {
                return true;
            }
            line = end;
        }
        false
    }

    /// The next case, and the text that it came from.
    fn read_case(&mut self) -> Option<(Result<Case, Error>, Span)> {
        loop {
            if let Some(fragment) = self.assembler.passed_over.take()
                && !self.any_result
                && self.first_objection.is_none()
            {
                self.first_objection = self.finish(fragment).err();
            }
            if let Some(draft) = self.assembler.next_case() {
                self.any_result = true;
                let span = draft.span();
                return Some((self.finish(draft), span));
            }
            if self.ended {
                let empty = !std::mem::replace(&mut self.any_result, true);
                if let Some(failure) = self.lexer.source.failure.take() {
                    return Some((Err(failure), 0..0));
                }
                return empty.then(|| (self.without_cases(), 0..self.lexer.source.end()));
            }
            self.advance();
        }
    }

    /// An empty text is a case of a game that needs no values.
    fn without_cases(&mut self) -> Result<Case, Error> {
        let needs_none = self.given.is_some_and(|game| !game.slots.contains(&Need::Required));
        let is_blank = || self.lexer.source.get(0..usize::MAX).trim_ascii().is_empty();
        match self.first_objection.take() {
            None if needs_none && is_blank() => self.finish(Draft::default()),
            objection => Err(objection.unwrap_or_else(no_position)),
        }
    }

    fn finish(&mut self, draft: Draft) -> Result<Case, Error> {
        let (start, expected) = (draft.start, draft.right_answer());
        match bind::bind(draft, *self.assembler.context(), &mut self.lexer) {
            Ok(position) => Ok(Case { position, expected, line: self.lexer.source.line_at(start) }),
            Err(fault) => Err(self.lexer.source.place(fault.error, &fault.span, fault.item)),
        }
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let _scope = Scope::enter(self.game);
            let is_first = !self.any_result;
            let (result, span) = self.read_case()?;
            match result {
                Err(error) if self.given.is_none() && !error.is_budget() => {
                    if let Err(error) = self.try_another_game(error, span, is_first) {
                        return Some(Err(error));
                    }
                }
                result => return Some(result),
            }
        }
    }
}

fn no_position() -> Error {
    let examples = Vec::from_iter(scope::games().map(|game| format!("`{}`", game.example)));
    Error::unreadable(format!("no position found; one looks like {}", examples.join(" or ")))
}

impl FromStr for Position {
    type Err = Error;

    /// Reads a text that holds exactly one case, in any form that [`Cases`] reads.
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut cases = Cases::new(text.as_bytes());
        let first = cases.next().unwrap_or_else(|| Err(no_position()))?;
        match cases.next().transpose()? {
            None => Ok(first.position),
            Some(second) => Err(Error::unreadable(format!(
                "the text holds more than one position; the second is on line {}",
                second.line
            ))),
        }
    }
}
