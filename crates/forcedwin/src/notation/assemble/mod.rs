//! From the tokens of successive lines to drafts of cases. `docs/input.md` states the rules.
//!
//! This file follows the labels, and so knows whether a line should hold a case, an answer or prose.

mod answers;
mod calls;
mod gather;
mod segment;

use std::mem::take;

use self::answers::Answers;
use self::calls::{Variables, asserted};
use self::gather::Gatherer;
use self::segment::{Item, Reading, Setting};
use super::draft::{Draft, Fault, Field};
use super::placement::Context;
use super::syntax::{Label, Name, Token};
use super::text::{Source, Span};
use crate::Error;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Open,
    /// After an Input or Example label.
    Cases,
    /// Ignored up to a blank line, once it has begun.
    Remarks { begun: bool },
    /// Ignored up to the next label.
    Printed,
}

#[derive(Default)]
pub struct Assembler {
    /// The text marks its cases, by labels, calls or a header, so the rest of it is prose.
    pub marked: bool,
    pub any_case: bool,
    /// A fragment that was passed over. It may explain why a text has no case.
    pub passed_over: Option<Draft>,
    gatherer: Gatherer,
    answers: Answers,
    variables: Variables,
    section: Section,
    /// An Input label that no case has followed yet.
    empty_input: Option<Span>,
    /// A name whose value is on a later line.
    awaiting: Option<Name>,
    /// The last finished case was a row, an object or bare values.
    after_plain_case: bool,
}

impl Assembler {
    pub fn context(&mut self) -> &mut Context {
        &mut self.gatherer.context
    }

    /// The next case that is finished and has had its chance of an answer.
    pub fn next_case(&mut self) -> Option<Draft> {
        self.answers.ready.pop_front()
    }

    /// Takes in the tokens of `line`.
    pub fn line(&mut self, tokens: Vec<Token>, line: Span, source: &Source) {
        if tokens.iter().all(|token| matches!(token, Token::Comment)) {
            return self.blank_line();
        }
        let ending = source.get(line).trim_ascii_end().last().copied().unwrap_or(b' ');
        let (mut run, mut in_comment) = (Vec::new(), false);
        let (mut has_value, mut has_call, mut aside) = (false, false, false);
        for token in tokens {
            match token {
                Token::Label(label, span) => {
                    // "My code's output: true" gives no right answer.
                    let described =
                        matches!(run.last(), Some(Token::Word(word)) if word.end < span.start);
                    self.segment(take(&mut run), in_comment, b' ', source);
                    self.label(
                        if described && label == Label::Output { Label::Actual } else { label },
                        span,
                        source,
                    );
                    (has_value, has_call, aside) = (false, false, false);
                }
                // A comment after values can add an answer to them, and nothing else.
                Token::Comment if has_value || has_call => aside = true,
                Token::Comment => {
                    self.segment(take(&mut run), in_comment, b';', source);
                    in_comment = true;
                }
                Token::Truth(_) => run.push(token),
                Token::Word(_) if has_call => run.push(token),
                _ if aside => {}
                Token::Objects(drafts) if !self.is_skipping() => {
                    run.clear();
                    for draft in drafts {
                        self.whole_case(Draft { tentative: self.is_lenient(), ..draft }, source);
                    }
                }
                token => {
                    has_value |= matches!(token, Token::Value(_));
                    has_call |= matches!(token, Token::Call(_));
                    run.push(token);
                }
            }
        }
        self.segment(run, in_comment, if aside { b';' } else { ending }, source);
    }

    fn is_skipping(&self) -> bool {
        matches!(self.section, Section::Remarks { .. } | Section::Printed)
    }

    /// Whether this is the prose around marked cases, where only a whole case counts.
    fn is_lenient(&self) -> bool {
        self.marked && self.section != Section::Cases
    }

    fn blank_line(&mut self) {
        if self.section == (Section::Remarks { begun: true }) {
            self.section = Section::Open;
        }
        self.gatherer.blank_line(self.awaiting.is_none() && self.section != Section::Cases);
        self.collect();
    }

    fn label(&mut self, label: Label, span: Span, source: &Source) {
        if label == Label::Button {
            return;
        }
        self.end_case(source);
        self.answers.close();
        self.section = match label {
            Label::Example | Label::Input | Label::Submission => {
                self.answers.release();
                self.answers.in_panel =
                    label == Label::Submission || label == Label::Input && self.answers.in_panel;
                self.marked |= label != Label::Example;
                self.empty_input = (label == Label::Input).then_some(span);
                if label == Label::Submission { Section::Open } else { Section::Cases }
            }
            Label::Remarks => Section::Remarks { begun: false },
            Label::Printed => {
                self.answers.in_panel = true;
                Section::Printed
            }
            _ => {
                self.answers.open(label);
                Section::Open
            }
        };
    }

    /// Takes in the tokens between two labels. `ending` is the last byte of their text.
    fn segment(&mut self, mut tokens: Vec<Token>, in_comment: bool, ending: u8, source: &Source) {
        if tokens.is_empty() || self.section == Section::Printed {
            return;
        }
        if self.is_skipping() {
            return self.section = Section::Remarks { begun: true };
        }
        if self.answers.is_open() {
            self.take_answers(&mut tokens);
        }
        self.variables.note(&tokens, source);
        let lenient = self.is_lenient() || in_comment;
        if self.take_calls(&mut tokens, lenient, source) {
            return;
        }
        match segment::read(
            tokens,
            Setting { source, awaiting: &mut self.awaiting, lenient, ending },
        ) {
            Reading::Blank => {}
            Reading::Data { items, .. } if !in_comment && self.is_page_figure(&items, source) => {}
            Reading::Data { items, in_prose, then_prose } => {
                self.data(items, lenient || in_prose, in_comment);
                if then_prose {
                    self.prose();
                }
            }
            Reading::Prose { .. } if in_comment && self.section != Section::Cases => {}
            Reading::Prose { as_value, garbled, deliberate }
                if !deliberate && !lenient && self.expects_values(garbled) =>
            {
                self.data(vec![Item::Field(Field { name: None, value: as_value })], false, false);
            }
            Reading::Prose { .. } => self.prose(),
        }
    }

    /// Whether a line of words here is a bad case or a bad value, and no mere prose.
    fn expects_values(&self, garbled: bool) -> bool {
        let in_batch = self.gatherer.pending().map_or(self.after_plain_case, Draft::is_plain);
        self.gatherer.value_is_due()
            || match self.section {
                Section::Cases => garbled && self.gatherer.pending().is_none(),
                _ => garbled || in_batch,
            }
    }

    /// A page has numbers of its own, such as `2741` votes and `118,203` submissions.
    fn is_page_figure(&self, items: &[Item], source: &Source) -> bool {
        let [Item::Field(Field { name: None, value })] = items else { return false };
        let mut groups = source.get(value.span.clone()).split(|&byte| byte == b',').enumerate();
        self.is_lenient()
            && self.gatherer.pending().is_none_or(|draft| self.gatherer.place(draft).is_sealed())
            && groups.all(|(index, group)| {
                group.iter().all(u8::is_ascii_digit) && (index == 0 || group.len() == 3)
            })
    }

    /// Takes the answers from the start of what follows an Output or Expected label.
    fn take_answers(&mut self, tokens: &mut Vec<Token>) {
        let as_truth = |token: &Token| match token {
            Token::Truth(truth) => Some(*truth),
            Token::Value(value) if tokens.len() == 1 && !self.answers.has_answer() => {
                match value.numbers()?.list.numbers() {
                    [digit @ (0 | 1)] => Some(*digit == 1),
                    _ => None,
                }
            }
            _ => None,
        };
        let answers: Vec<bool> = tokens.iter().map_while(as_truth).collect();
        tokens.drain(..answers.len());
        if let Some(label) = self.empty_input.take().filter(|_| !answers.is_empty()) {
            let mut draft = Draft::starting_at(label.start);
            draft.fail(Fault::new(Error::unreadable("no position follows this label"), label));
            self.accept(draft);
        }
        answers.into_iter().for_each(|answer| self.answers.add(answer));
        if !tokens.is_empty() {
            self.answers.close();
        }
    }

    /// Makes a case of each call that is one, and a word of any other. True if there was a case.
    fn take_calls(&mut self, tokens: &mut [Token], lenient: bool, source: &Source) -> bool {
        let expected = asserted(tokens, source);
        let mut found = false;
        for token in tokens {
            let Token::Call(call) = token else { continue };
            let case = self.variables.draft(call, source);
            *token = Token::Word(call.span.clone());
            let Some((mut draft, uses_variable)) = case else { continue };
            if uses_variable {
                self.gatherer.discard_assignments();
            }
            (draft.tentative, draft.expected) =
                (lenient && draft.fault.is_some(), expected.map(Some));
            self.whole_case(draft, source);
            (self.after_plain_case, found) = (false, true);
        }
        found
    }

    fn data(&mut self, items: Vec<Item>, tentative: bool, in_comment: bool) {
        let mut fields = Vec::new();
        for item in items {
            match item {
                Item::Field(field) => fields.push(field),
                Item::Truth(truth) => {
                    self.gatherer.line(take(&mut fields), tentative, in_comment);
                    self.gatherer.close();
                    self.collect();
                    self.answers.add(truth);
                }
            }
        }
        self.gatherer.line(fields, tentative, in_comment);
        self.collect();
    }

    fn prose(&mut self) {
        self.gatherer.prose();
        self.collect();
        if self.empty_input.is_none() && self.gatherer.pending().is_none() {
            self.section = Section::Open;
        }
    }

    /// Takes in a row, an object or a call.
    pub fn whole_case(&mut self, draft: Draft, source: &Source) {
        self.end_case(source);
        self.answers.close();
        self.accept(draft);
    }

    /// Takes in a header, which shows that what came before it, if no whole case, was a title.
    pub fn header(&mut self, source: &Source) {
        if !self.any_case {
            self.gatherer.doubt();
        }
        self.end_case(source);
        (self.marked, self.after_plain_case, self.section) = (false, true, Section::Open);
    }

    /// The input has paused. A case goes now if only an answer could still belong to it.
    pub fn pause(&mut self) {
        if !self.marked
            && self.awaiting.is_none()
            && !self.answers.is_open()
            && self.gatherer.close_if_whole()
        {
            self.collect();
            self.answers.release();
        }
    }

    /// The input has ended. What a failed source left unfinished may lack values, and is dropped.
    pub fn end(&mut self, source: &Source) {
        if source.failure.is_none() {
            self.end_case(source);
        }
        self.answers.release();
    }

    /// Ends the pending case, and any name that still lacks its value.
    fn end_case(&mut self, source: &Source) {
        if let Some(Ok(field)) =
            self.awaiting.take().map(|name| segment::without_value(name, source))
        {
            self.gatherer.line(vec![field], self.is_lenient(), self.gatherer.in_comment());
        }
        self.gatherer.close();
        self.collect();
    }

    fn collect(&mut self) {
        for draft in take(&mut self.gatherer.finished) {
            self.accept(draft);
        }
    }

    fn accept(&mut self, draft: Draft) {
        if draft.tentative && !self.gatherer.place(&draft).stands_alone(&draft) {
            self.passed_over.get_or_insert(draft);
            return;
        }
        if self.section != Section::Cases {
            self.answers.release();
        }
        (self.any_case, self.after_plain_case, self.empty_input) = (true, draft.is_plain(), None);
        self.answers.hold(draft);
    }

    /// Where the earliest text that is still needed begins.
    pub fn start(&self) -> Option<usize> {
        let pending = self.gatherer.pending().map(|draft| draft.start);
        let awaiting = self.awaiting.as_ref().map(|name| name.span.start);
        let label = self.empty_input.as_ref().map(|label| label.start);
        [self.answers.start(), pending, awaiting, label].into_iter().flatten().min()
    }
}
