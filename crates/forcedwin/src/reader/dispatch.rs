//! Gives each line to the reader of its kind: objects, a table, a title, code or plain text.

use std::mem::{replace, take};

use super::assemble::Assembler;
use super::code::{Program, Route, Router};
use super::draft::Draft;
use super::evidence::Topic;
use super::lexicon::Subject;
use super::structured::Objects;
use super::survey::{LOOK_AHEAD, Survey};
use super::syntax::{Columns, Label, Lexer, Token, case_start};
use super::text::Loaded;
use super::titles::{Rank, title, title_before_case};

#[derive(Default)]
pub struct Dispatcher {
    pub assembler: Assembler,
    pub topic: Topic,
    objects: Objects,
    router: Router,
    program: Program,
    table: Option<Columns>,
    survey: Survey,
    /// A line with words has been read, and has had the text surveyed.
    any_word: bool,
    has_ended: bool,
}

impl Dispatcher {
    pub fn next_draft(&mut self, lexer: &mut Lexer) -> Option<Draft> {
        while self.assembler.answers.ready.is_empty() && !self.has_ended {
            match self.objects.next_case(lexer) {
                Some(draft) => self.assembler.object(draft, lexer),
                None => self.advance(lexer),
            }
        }
        self.topic.has_cases = true;
        self.assembler.answers.ready.pop_front()
    }

    fn advance(&mut self, lexer: &mut Lexer) {
        // The start of a text with no case is kept, since it may show why there is none.
        if self.assembler.any_case || lexer.at > LOOK_AHEAD {
            self.assembler.passed_over = None;
            lexer.source.release(self.assembler.start(lexer).unwrap_or(lexer.at).min(lexer.at));
        }
        match lexer.source.reach(lexer.at) {
            Loaded::More => self.read_line(lexer),
            Loaded::Pause => self.assembler.pause(lexer),
            Loaded::End => {
                self.end_topic(lexer);
                self.has_ended = true;
            }
        }
    }

    fn read_line(&mut self, lexer: &mut Lexer) {
        let (is_text, label) = (!lexer.source.format.is_structured(), self.assembler.open_label());
        let is_row = self.table.as_ref().is_some_and(|table| lexer.at_row(table));
        let is_data = !self.router.in_program && label != Some(Label::Remarks);
        if is_data && !is_row && self.objects.is_next(lexer) {
            if let Err(fault) = self.objects.begin(lexer) {
                let doubtful = self.assembler.outline.is_lenient();
                self.assembler.object(Draft { doubtful, ..Draft::failed(fault) }, lexer);
            }
            return;
        }
        if is_text && !self.router.in_program && self.read_table(is_row, lexer)
            || (is_text || lexer.peek() == b'#') && self.read_title(lexer)
        {
            return;
        }
        self.assembler.answers.calls_are_apart |= lexer.line_start().trim_ascii().is_empty();
        // A spelt line break does not end a comment.
        let route = match self.any_word && is_text && !lexer.in_comment {
            true => self.router.route(lexer, label, &self.survey.code),
            false => Route::Text,
        };
        match route {
            Route::Text => self.read_text(lexer),
            Route::Code => {
                self.program.read_line(self.router.in_program, &mut self.assembler, lexer)
            }
            Route::Skip => lexer.leave_line(),
        }
    }

    /// Reads the line if it is a header or a row.
    fn read_table(&mut self, is_row: bool, lexer: &mut Lexer) -> bool {
        let is_at_top = self.assembler.is_undecided() && self.table.is_none();
        if let Some((table, fault)) = lexer.header(is_at_top) {
            self.table = Some(table);
            self.assembler.header(fault, lexer);
            return true;
        }
        // A heading of the second level begins another sheet or part, which may be only notes.
        if self.table.take_if(|_| lexer.rest().starts_with(b"## ")).is_some() {
            self.assembler.outline.marked = true;
        }
        if let Some(draft) = self.table.as_ref().filter(|_| is_row).and_then(|own| lexer.row(own)) {
            self.assembler.whole_case(draft, lexer);
        }
        is_row
    }

    /// Reads the line if it names a problem. The first line with words has the text surveyed.
    fn read_title(&mut self, lexer: &mut Lexer) -> bool {
        if !may_be_prose(lexer.line_start()) {
            return false;
        }
        let is_first = !replace(&mut self.any_word, true);
        if is_first && !lexer.source.format.is_structured() {
            self.survey = Survey::new(lexer);
            if let Some(subject) = self.survey.code.subject() {
                self.hear(subject, Rank::Hint, false, lexer);
            }
        }
        let (line, code) = (lexer.line_start(), &self.survey.code);
        let is_top = is_first || line.starts_with(b"# ") && !self.router.in_program;
        let has_cases = self.assembler.any_case || self.assembler.pending.is_some();
        let follows_problem = self.topic.subject.is_some() && has_cases;
        let opens = self.survey.has_examples && code.has_labels || follows_problem && !code.any();
        let may_have_case = !code.any() && self.assembler.open_label() != Some(Label::Remarks);
        let start = may_have_case.then(|| case_start(line, &lexer.lexicon)).flatten();
        let found = start.and_then(|start| title_before_case(line, start, &lexer.lexicon));
        let Some(found) = found.or_else(|| title(line, &lexer.lexicon, is_top && opens)) else {
            return false;
        };
        let is_heading = line.starts_with(b"#");
        // The cases above are of the topic above, so they go out before this line is read again.
        self.end_topic(lexer);
        if self.assembler.answers.ready.is_empty() {
            self.hear(found.subject, found.rank, is_heading, lexer);
            (lexer.at, self.table) = (lexer.at + found.length, None);
        }
        true
    }

    fn end_topic(&mut self, lexer: &mut Lexer) {
        self.assembler.end_section(lexer);
        self.assembler.answers.release_all();
    }

    fn hear(&mut self, subject: Subject, rank: Rank, is_heading: bool, lexer: &mut Lexer) {
        // The user may play one problem's values as another game. Only a call of a function binds.
        let subject = lexer.lexicon.given.map_or(subject, Subject::Game);
        self.topic.hear(subject, rank, is_heading);
        lexer.lexicon.set_focus(self.topic.subject.as_ref().and_then(Subject::game));
    }

    fn read_text(&mut self, lexer: &mut Lexer) {
        let (start, any_names) =
            (lexer.at, self.assembler.is_undecided() && !self.survey.is_marked);
        let may_be_heading = lexer.lone_word().is_some() && self.assembler.is_between_cases(lexer);
        let stacked = may_be_heading.then(|| lexer.attempt(|own| own.stacked_table(any_names)));
        let tokens = match stacked.flatten().map_or_else(|| lexer.line(), Err) {
            Ok(tokens) => tokens,
            Err(fault) => return self.assembler.whole_case(Draft::failed(fault), lexer),
        };
        let mut uncommented = tokens.iter().take_while(|token| !matches!(token, Token::Comment));
        let has_words = uncommented.any(|token| match token {
            Token::Value(value) => value.name.is_some() && !value.has_known_name(),
            token => token.word().is_some(),
        });
        let has_name = tokens.iter().filter_map(Token::value).any(|value| value.name.is_some());
        let has_input = tokens.iter().any(|token| matches!(token, Token::Label(Label::Input, _)));
        self.table.take_if(|_| !has_words && (has_name || has_input || lexer.awaiting.is_some()));
        if has_words && self.assembler.is_undecided() {
            self.assembler.outline.marked = take(&mut self.survey.is_marked);
        }
        self.assembler.line(tokens, start..lexer.at, lexer);
    }
}

/// Whoever types `10 40` or `max=10 total=40` may wait for the answer, so it starts no survey.
fn may_be_prose(line: &[u8]) -> bool {
    let mut parts = line.split(|&byte| byte == b'=');
    // Before the first `=` stand only a name and perhaps a game's, but no title or link.
    let is_name =
        |start: &[u8]| !start.contains(&b'/') && start.split(|&byte| byte == b' ').count() < 3;
    let is_typed = parts.next().is_some_and(is_name)
        && parts.count() > 1
        && line[0].is_ascii_lowercase()
        && !line.windows(2).any(|pair| matches!(pair, b" =" | [_, b'(' | b';']));
    !is_typed && line.iter().any(|&byte| byte.is_ascii_alphabetic() || byte > 127)
}
