//! Reads positions as people paste, type and save them. `docs/input.md` lists the forms.
//!
//! Bytes become clean lines (`text`). A line goes to the reader of its kind: JSON and YAML
//! (`structured`), source code (`code`), or tables, statements and typed values (`syntax`,
//! `assemble`). Each gives drafts of cases. A draft gets its game (`titles`, `placement`,
//! `evidence`) and then its typed values (`bind`).

mod assemble;
mod bind;
mod code;
mod draft;
mod evidence;
mod lexicon;
mod placement;
mod structured;
mod survey;
mod syntax;
mod text;
mod titles;

use std::io::Read;
use std::mem::{replace, take};
use std::sync::Arc;

use self::assemble::Assembler;
pub use self::bind::ReadCase;
use self::bind::{Origin, bind_values};
use self::code::{Program, Route, Router};
use self::draft::{Draft, Fault, Stated};
use self::evidence::{Topic, check_rivals, check_subject, why_refused};
use self::lexicon::{Lexicon, Subject};
use self::placement::Placement;
use self::structured::{Objects, open_input};
use self::survey::{LOOK_AHEAD, Survey};
use self::syntax::{Columns, Label, Lexer, Token};
use self::text::bytes::contains;
use self::text::{Loaded, Source};
use self::titles::{Rank, title};
use crate::model::{Budget, Error, JudgeProblem, Listing, Need};

const MOST_DOUBTS: usize = 100;

/// The cases in a text, in order.
pub struct Reader<'a> {
    lexer: Lexer<'a>,
    assembler: Assembler,
    objects: Objects,
    router: Router,
    program: Program,
    table: Option<Columns>,
    /// `None` until a line has needed it.
    survey: Option<Survey>,
    topic: Topic,
    /// Why the text has no case, should it turn out to have none.
    first_objection: Option<Error>,
    is_open: bool,
    /// A line with a word has been read, so no later one opens the text.
    any_word: bool,
    any_result: bool,
    ended: bool,
    doubtful_lines: Vec<u64>,
    notes: Vec<String>,
}

impl<'a> Reader<'a> {
    pub fn new(
        reader: impl Read + 'a,
        listings: Arc<[Arc<dyn AsRef<Listing>>]>,
        problems: &'static [JudgeProblem],
    ) -> Self {
        let lexicon = Lexicon { listings, problems, given: None, focus: None };
        Self {
            lexer: Lexer::new(Source::new(reader), lexicon.clone()),
            assembler: Assembler::new(lexicon),
            objects: Objects::default(),
            router: Router::default(),
            program: Program::default(),
            table: None,
            survey: None,
            topic: Topic::default(),
            first_objection: None,
            is_open: false,
            any_word: false,
            any_result: false,
            ended: false,
            doubtful_lines: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Sets the games that the text may be about, and the one among them that the user chose.
    pub fn set_games(&mut self, listings: Arc<[Arc<dyn AsRef<Listing>>]>, given: Option<&str>) {
        let lexicon = &mut self.lexer.lexicon;
        lexicon.listings = listings;
        lexicon.given = given.and_then(|name| lexicon.find(name).ok());
        lexicon.focus = lexicon.given;
        (self.assembler, self.topic) = (Assembler::new(lexicon.clone()), Topic::default());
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

    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    fn doubt(&mut self, offset: usize) {
        if self.doubtful_lines.len() < MOST_DOUBTS
            && let line = self.lexer.source.line_at(offset)
            && let Err(place) = self.doubtful_lines.binary_search(&line)
        {
            self.doubtful_lines.insert(place, line);
        }
    }

    fn advance(&mut self) {
        if let Some(draft) = self.objects.next_case(&mut self.lexer) {
            return self.assembler.object(draft, &self.lexer.source);
        }
        let (start, source) = (self.lexer.at, &mut self.lexer.source);
        // An empty text may be a case, so its start is kept.
        if self.any_result || start > LOOK_AHEAD {
            source.release(self.assembler.start().unwrap_or(start).min(start));
        }
        match if start < source.end() { Loaded::Line } else { source.load_line() } {
            Loaded::Line => self.read_line(),
            Loaded::Pause => self.assembler.pause(),
            Loaded::End => {
                self.assembler.end(source);
                self.ended = true;
            }
        }
    }

    fn read_line(&mut self) {
        let is_text = !self.lexer.source.format.is_structured();
        let is_data =
            !self.router.in_program && self.assembler.open_label() != Some(Label::Remarks);
        let is_row = self.table.as_ref().is_some_and(|table| self.lexer.at_row(table));
        if is_data && !is_row && self.objects.is_next(&mut self.lexer) {
            if let Err(fault) = self.objects.begin(&mut self.lexer) {
                self.assembler.object(Draft::failed(fault), &self.lexer.source);
            }
            return;
        }
        if is_text && !self.router.in_program && self.read_table(is_row)
            || (is_text || self.lexer.peek() == b'#') && self.read_title()
        {
            return;
        }
        let (line, label) = (self.lexer.line_start(), self.assembler.open_label());
        let route =
            |survey: &Survey| self.router.route(line, label, &survey.code, &self.lexer.lexicon);
        if line.trim_ascii().is_empty() {
            self.assembler.gap();
        }
        // A spelt line break does not end a comment.
        match self.survey.as_ref().filter(|_| !self.lexer.in_comment).map_or(Route::Text, route) {
            Route::Text => self.read_text(),
            Route::Code => {
                let findings = self.program.read_line(&mut self.lexer, self.router.in_program);
                self.assembler.code(findings, &self.lexer.source);
            }
            Route::Skip => {
                self.lexer.skip_to_line_end();
                self.lexer.at += 1;
            }
        }
    }

    /// Reads the line if it is a header or a row.
    fn read_table(&mut self, is_row: bool) -> bool {
        let at_top = self.assembler.is_undecided() && self.table.is_none();
        let header = self.lexer.header(at_top).or_else(|| {
            let may_begin =
                !is_row && self.lexer.lone_word().is_some() && self.assembler.is_between_cases();
            may_begin.then(|| self.lexer.stacked_header())?
        });
        if let Some((table, fault)) = header {
            self.table = Some(table);
            self.assembler.header(fault, &self.lexer.source);
            return true;
        }
        // A heading of the second level begins another sheet or part, which may be only notes.
        if self.table.take_if(|_| self.lexer.rest().starts_with(b"## ")).is_some() {
            self.assembler.expect_marks();
        }
        match self.table.as_ref().filter(|_| is_row).map(|table| self.lexer.row(table)) {
            Some(Ok(Some(draft))) => self.assembler.whole_case(draft, &self.lexer.source),
            Some(Err(totals)) => self.doubt(totals),
            _ => {}
        }
        is_row
    }

    /// Reads the line if it names a problem. The first line with words has the text surveyed.
    fn read_title(&mut self) -> bool {
        let line = self.lexer.line_start();
        // Whoever types `max=10 total=40` may wait for the answer before typing more.
        let is_typed = line.iter().filter(|&&byte| byte == b'=').count() > 1
            && !contains(line, " =")
            && !line.contains(&b'(')
            && !line.contains(&b';');
        if !has_letter(line) || is_typed && line[0].is_ascii_lowercase() {
            return false;
        }
        if self.survey.is_none() && !self.lexer.source.format.is_structured() {
            let survey = Survey::new(&mut self.lexer);
            survey
                .code
                .subject()
                .into_iter()
                .for_each(|subject| self.hear(subject, Rank::Hint, false));
            self.survey = Some(survey);
        }
        let is_statement = self
            .survey
            .as_ref()
            .is_some_and(|survey| survey.has_examples && survey.code.has_labels);
        let (line, is_first) = (self.lexer.line_start(), !replace(&mut self.any_word, true));
        let is_top = is_first || line.starts_with(b"# ") && !self.router.in_program;
        let follows_problem = self.topic.subject.is_some() && self.assembler.has_had_cases();
        let opens_statement = is_top && (is_statement || follows_problem && !self.has_code());
        let Some(found) = title(line, &self.lexer.lexicon, opens_statement) else {
            return false;
        };
        let is_heading = line.starts_with(b"#");
        // The cases above are of the topic above, so they go out before this line is read again.
        self.assembler.title(&self.lexer.source);
        if !self.assembler.has_ready_case() {
            self.hear(found.subject, found.rank, is_heading);
            (self.lexer.at, self.table) = (self.lexer.at + found.length, None);
        }
        true
    }

    fn has_code(&self) -> bool {
        self.survey
            .as_ref()
            .is_some_and(|survey| survey.code.has_calls || survey.code.has_definitions)
    }

    fn hear(&mut self, subject: Subject, rank: Rank, is_heading: bool) {
        self.topic.hear(subject, rank, is_heading);
        let named =
            if let Some(Subject::Game(game)) = self.topic.subject { Some(game) } else { None };
        self.lexer.lexicon.focus = self.lexer.lexicon.given.or(named);
        self.assembler.set_focus(self.lexer.lexicon.focus);
    }

    fn read_text(&mut self) {
        let start = self.lexer.at;
        let tokens = match self.lexer.line() {
            Ok(tokens) => tokens,
            Err(fault) => {
                return self.assembler.whole_case(
                    Draft { extras_allowed: true, ..Draft::failed(fault) },
                    &self.lexer.source,
                );
            }
        };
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
        if has_words
            && self.assembler.is_undecided()
            && self.survey.as_mut().is_some_and(|survey| take(&mut survey.is_marked))
        {
            self.assembler.expect_marks();
        }
        self.assembler.line(tokens, start..self.lexer.at, &self.lexer.source);
    }

    /// An empty text is a case of a game that needs no values.
    fn without_cases(&mut self) -> Result<ReadCase, Error> {
        let lexicon = &self.lexer.lexicon;
        let needs_none = lexicon
            .given
            .is_some_and(|game| !lexicon.signature(game).slots.contains(&Need::Required));
        let (examples, text) = (lexicon.examples(), self.lexer.source.get(0..usize::MAX));
        let reason = match contains(text, "\u{fffd}") {
            true => "no position found; the input is not text in UTF-8, or in UTF-16 with its mark"
                .to_owned(),
            false => format!("no position found; one looks like {examples}"),
        };
        let other_problem =
            self.topic.subject.as_ref().filter(|_| lexicon.given.is_none()).and_then(why_refused);
        match self.first_objection.take().or(other_problem) {
            None if needs_none && text.trim_ascii().is_empty() => self.finish(Draft::default()),
            objection => Err(objection.unwrap_or_else(|| Error::unreadable(reason))),
        }
    }

    fn finish(&mut self, mut draft: Draft) -> Result<ReadCase, Error> {
        draft.hear(self.topic.subject.clone());
        let whole = |error| Fault::new(error, draft.span());
        let placement = Placement::new(&draft, &[], self.assembler.hints());
        let bound =
            check_subject(&draft, &placement, &self.lexer.lexicon).map_err(whole).and_then(|()| {
                draft.fault.clone().map_or(Ok(()), Err)?;
                let case = bind_values(&draft, &placement, &mut self.lexer)?;
                Ok((case, check_rivals(&draft, &placement, &self.lexer.lexicon).map_err(whole)?))
            });
        let (case, note) = bound.map_err(|fault| self.place(fault))?;
        self.notes.extend(note.filter(|note| !self.notes.contains(note)));
        if let Some(Stated(_, offset)) = draft.right_answer().filter(|_| case.expected.is_none()) {
            self.doubt(offset);
        }
        Ok(case)
    }
}

fn has_letter(line: &[u8]) -> bool {
    line.iter().any(|&byte| byte.is_ascii_alphabetic() || byte > 127)
}

impl Iterator for Reader<'_> {
    type Item = Result<ReadCase, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.lexer.source.restart_clock();
        if !replace(&mut self.is_open, true) {
            open_input(&mut self.lexer.source);
        }
        loop {
            self.assembler.take_doubts().into_iter().for_each(|offset| self.doubt(offset));
            if let Some(fragment) = self.assembler.passed_over.take()
                && !self.any_result
                && self.first_objection.is_none()
            {
                let notes = self.notes.len();
                self.first_objection = self.finish(fragment).err();
                self.notes.truncate(notes);
            }
            if let Some(draft) = self.assembler.next_case() {
                (self.any_result, self.topic.has_cases) = (true, true);
                return Some(self.finish(draft));
            }
            if self.ended {
                let is_empty = !replace(&mut self.any_result, true);
                return self
                    .lexer
                    .source
                    .failure
                    .take()
                    .map(Err)
                    .or_else(|| is_empty.then(|| self.without_cases()));
            }
            self.advance();
        }
    }
}
