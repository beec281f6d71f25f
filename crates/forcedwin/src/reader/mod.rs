//! Reads positions as people paste, type and save them. `docs/input.md` lists the forms.
//!
//! Bytes become clean lines (`text`), lines become tokens (`syntax`), tokens become drafts of cases
//! (`assemble`), and a draft becomes a position (`placement`, `bind`).

mod assemble;
mod bind;
mod cues;
mod draft;
mod lexicon;
mod placement;
mod syntax;
mod text;

use std::io::Read;
use std::mem::take;
use std::sync::Arc;

use self::assemble::Assembler;
pub use self::bind::ReadCase;
use self::bind::{Origin, bind_values};
use self::cues::{Cue, find_cue};
use self::draft::{Draft, Fault};
use self::lexicon::{GameId, Lexicon};
use self::syntax::{Columns, Label, Lexer, Token};
use self::text::{Loaded, Source, Stretch};
use crate::model::{Budget, Error, ErrorKind, Listing, Need};

/// How much of a case is searched for cues, at its start and at its end.
const SEARCHED: usize = 1 << 14;
/// How far past a line of prose the reader looks for a sign that the text marks its cases.
const LOOK_AHEAD: usize = 1 << 20;
const MOST_DOUBTS: usize = 100;

/// The cases in a text, in order.
pub struct Reader<'a> {
    lexer: Lexer<'a>,
    assembler: Assembler,
    table: Option<Columns>,
    looked_ahead: bool,
    /// The look ahead met a pause, which comes after the lines that are loaded.
    paused: bool,
    /// Why the text has no case, should it turn out to have none.
    first_objection: Option<Error>,
    any_result: bool,
    ended: bool,
    /// The game that the caller chose.
    given: Option<GameId>,
    /// No case that begins before this offset is read again as another game.
    settled: usize,
    doubtful_lines: Vec<u64>,
}

impl<'a> Reader<'a> {
    pub fn new(reader: impl Read + 'a, listings: Arc<[Arc<dyn AsRef<Listing>>]>) -> Self {
        let lexicon = Lexicon { listings, focus: None };
        Self {
            lexer: Lexer::new(Source::new(reader), lexicon.clone()),
            assembler: Assembler::new(lexicon),
            table: None,
            looked_ahead: false,
            paused: false,
            first_objection: None,
            any_result: false,
            ended: false,
            given: None,
            settled: 0,
            doubtful_lines: Vec::new(),
        }
    }

    /// Sets the games that the text may be about, and the one among them that the user chose.
    pub fn set_games(&mut self, listings: Arc<[Arc<dyn AsRef<Listing>>]>, given: Option<&str>) {
        self.lexer.lexicon.listings = listings;
        self.given = given.and_then(|name| self.lexer.lexicon.find(name).ok());
        self.choose(self.given);
    }

    fn choose(&mut self, game: Option<GameId>) {
        self.lexer.lexicon.focus = game;
        self.assembler = Assembler::new(self.lexer.lexicon.clone());
    }

    pub fn set_budget(&mut self, budget: &Budget) {
        self.lexer.source.budget = budget.clone();
    }

    pub fn budget(&self) -> &Budget {
        &self.lexer.source.budget
    }

    /// Places an error that blames a parameter of the latest case.
    pub fn blame_value(&mut self, origin: &Origin, error: Error) -> Error {
        let fault = origin.blame_value(error, &mut self.lexer);
        self.place(fault)
    }

    /// Places an error that blames a move of the latest case.
    pub fn blame_move(&mut self, origin: &Origin, error: Error) -> Error {
        let fault = origin.blame_move(error, &mut self.lexer);
        self.place(fault)
    }

    fn place(&mut self, fault: Fault) -> Error {
        self.lexer.source.place(fault.error, &fault.span, fault.item)
    }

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
            Token::Name(name) => !name.meaning.is_known(),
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
    fn read_case(&mut self) -> Option<(Result<ReadCase, Error>, Stretch)> {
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
    fn without_cases(&mut self) -> Result<ReadCase, Error> {
        let needs_none = self.given.is_some_and(|game| {
            !self.lexer.lexicon.signature(game).slots.contains(&Need::Required)
        });
        let is_blank = || self.lexer.source.get(0..usize::MAX).trim_ascii().is_empty();
        match self.first_objection.take() {
            None if needs_none && is_blank() => self.finish(Draft::default()),
            objection => Err(objection.unwrap_or_else(|| no_position(&self.lexer.lexicon))),
        }
    }

    fn finish(&mut self, draft: Draft) -> Result<ReadCase, Error> {
        bind_values(draft, self.assembler.hints(), &mut self.lexer)
            .map_err(|fault| self.place(fault))
    }

    /// Goes back to the case at `span`, unless its `error` stands.
    fn try_another_game(
        &mut self,
        error: Error,
        span: Stretch,
        is_first: bool,
    ) -> Result<(), Error> {
        if span.start < self.settled || !matches!(error.kind(), ErrorKind::Unreadable { .. }) {
            return Err(error);
        }
        let source = &self.lexer.source;
        let from_top = is_first && self.lexer.at <= LOOK_AHEAD;
        // A call may have left only its arguments, so the first case is searched by whole lines.
        let ahead = source.get(span.start.saturating_sub(SEARCHED)..span.start);
        let ahead = if is_first { ahead } else { &[] };
        let line_start = ahead.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let (before, lead) = ahead.split_at(line_start);
        // A header's game may be named in the row below it.
        let is_header = self.table.is_some() && self.assembler.start().is_none();
        let end = if is_header { source.end() } else { span.end };
        let middle = end.min(span.start + SEARCHED);
        let tail = source.get(middle.max(end.saturating_sub(SEARCHED))..end);
        let game =
            match find_cue(
                &[lead, source.get(span.start..middle), tail].concat(),
                before,
                &self.lexer.lexicon,
            ) {
                Cue::Game(game) => Some(game),
                Cue::Tuned => None,
                Cue::Several(names)
                    if self.lexer.lexicon.focus.is_none_or(|game| {
                        !names.contains(&self.lexer.lexicon.listing(game).name)
                    }) =>
                {
                    return Err(error.noting(format!("for {}, name the game", names.join(" or "))));
                }
                Cue::Several(_) | Cue::None => return Err(error),
            };
        if game == self.lexer.lexicon.focus {
            return Err(error);
        }
        let was_marked = self.assembler.is_marked();
        self.choose(game);
        (self.settled, self.ended, self.lexer.at) = (span.start + 1, false, span.start);
        if from_top {
            (self.lexer.at, self.table, self.first_objection) = (0, None, None);
            (self.looked_ahead, self.any_result) = (false, false);
        } else {
            self.assembler.resume(was_marked);
        }
        let first_again = self.lexer.source.line_at(self.lexer.at);
        self.doubtful_lines.retain(|&line| line < first_again);
        Ok(())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<ReadCase, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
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

fn no_position(lexicon: &Lexicon) -> Error {
    let examples = Vec::from_iter(lexicon.signatures().map(|game| format!("`{}`", game.example)));
    Error::unreadable(format!("no position found; one looks like {}", examples.join(" or ")))
}
