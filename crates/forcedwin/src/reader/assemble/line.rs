//! Takes in one line of a statement or of typed values: its labels, answers, values and prose.

use std::mem::take;

use super::Assembler;
use super::answers::take_expected_among_names;
use super::doubts::begins_like_case;
use super::segment::{Item, Reading, Setting, read_segment};
use crate::model::{Answer, Error};
use crate::reader::draft::{Assignment, Draft, Fault, Stated};
use crate::reader::syntax::{Label, Token};
use crate::reader::text::bytes::contains;
use crate::reader::text::{Source, Stretch};

impl Assembler {
    /// Takes in the tokens of `line`.
    pub fn line(&mut self, mut tokens: Vec<Token>, line: Stretch, source: &Source) {
        self.doubts.line = line.clone();
        let text = source.get(line).trim_ascii();
        if is_drawing(text) && !self.outline.in_cases() {
            return;
        }
        if tokens.iter().all(|token| matches!(token, Token::Comment)) {
            // The branches of a drawn tree do not end their paragraph.
            if !(self.outline.is_ignored()
                && (text.contains(&b'\\') || text == b"/" || text == b"|"))
            {
                self.blank_line();
            }
            return;
        }
        let ending = text.last().copied().unwrap_or(b' ');
        let expected = take_expected_among_names(&mut tokens);
        let (mut run, mut in_comment) = (Vec::new(), false);
        let (mut has_value, mut aside) = (false, false);
        for token in tokens {
            match token {
                Token::Label(label, span) => {
                    // "My code's output: true" gives no right answer.
                    let described =
                        matches!(run.last(), Some(Token::Word(word)) if word.end < span.start);
                    self.segment(take(&mut run), in_comment, b' ', source);
                    self.answers.end_calls(label, in_comment);
                    self.label(
                        if described && label == Label::Output { Label::Actual } else { label },
                        span,
                        source,
                    );
                    (has_value, aside) = (false, false);
                }
                // A comment after values can add an answer to them, and nothing else.
                Token::Comment if has_value => aside = true,
                Token::Comment => {
                    self.segment(take(&mut run), in_comment, b';', source);
                    in_comment = true;
                }
                Token::Truth(_) => run.push(token),
                _ if aside => {}
                token => {
                    has_value |= matches!(token, Token::Value(_));
                    run.push(token);
                }
            }
        }
        self.segment(run, in_comment, if aside { b';' } else { ending }, source);
        expected.into_iter().for_each(|answer| self.gatherer.expect(answer));
    }

    fn blank_line(&mut self) {
        self.outline.saw_blank_line();
        self.gatherer.blank_line(self.awaiting.is_none() && !self.outline.in_cases());
        self.collect();
    }

    fn label(&mut self, label: Label, span: Stretch, source: &Source) {
        if label == Label::Button {
            return;
        }
        self.end_case(source);
        self.answers.close();
        match label {
            // Numbers between an example's heading and its Input are a drawing.
            Label::Input if self.outline.under_heading() => self.answers.discard_numbers(),
            // A verdict may follow its case, unless that was an example of the statement.
            Label::Submission if !self.outline.in_example => self.answers.distrust_output(),
            Label::Output | Label::Expected | Label::Actual => self.answers.open(label),
            Label::Printed => self.answers.in_panel = true,
            _ => {}
        }
        if label.begins_case() {
            self.answers.release();
            self.answers.in_panel =
                label == Label::Submission || label == Label::Input && self.answers.in_panel;
        }
        self.outline.enter(label, span);
    }

    /// Takes in the tokens between two labels. `ending` is the last byte of their text.
    fn segment(&mut self, mut tokens: Vec<Token>, in_comment: bool, ending: u8, source: &Source) {
        if tokens.is_empty() {
            return;
        }
        if self.outline.is_ignored() {
            if self.outline.in_remarks() {
                self.doubts.remark(&tokens);
            }
            return self.outline.saw_text();
        }
        if self.answers.is_open() {
            self.take_answers(&mut tokens, source);
        }
        // An answer under a label that is not known may be the right one, and Output the wrong one.
        if let [Token::Name(_), Token::Truth(_)] = tokens[..] {
            self.answers.distrust_output();
        }
        // A 1 alone on a page starts the line numbers beside a block of code.
        if let [Token::Value(only)] = &tokens[..]
            && self.outline.is_lenient()
            && !in_comment
            && self.awaiting.is_none()
            && self.gatherer.pending().is_none()
            && source.get(only.span.clone()) == b"1"
        {
            return self.prose();
        }
        let lenient = self.outline.is_lenient() || in_comment;
        if self.is_undecided() && !in_comment {
            self.doubts.title(&tokens);
        }
        // Far from its cases, a page has many lines such as `3 ms`.
        let is_far = self.outline.labelled && self.outline.is_far_from_cases();
        let may_be_case = begins_like_case(&tokens) && !in_comment && !is_far;
        match read_segment(
            tokens,
            Setting {
                source,
                lexicon: &self.gatherer.lexicon,
                awaiting: &mut self.awaiting,
                lenient,
                ending,
            },
        ) {
            Reading::Blank => {}
            Reading::Data { items, words, .. }
                if !in_comment && self.is_page_matter(&items, words) =>
            {
                self.doubts.page_matter(items.iter().filter_map(Item::field));
            }
            Reading::Data { items, in_prose, then_prose, .. } => {
                self.data(items, lenient || in_prose, in_comment);
                if then_prose {
                    self.prose();
                }
            }
            Reading::Prose { .. } if in_comment && !self.outline.in_cases() => {}
            Reading::Prose { as_value, garbled, deliberate }
                if !deliberate && !lenient && self.expects_values(garbled) =>
            {
                self.data(
                    vec![Item::Field(Assignment { name: None, value: as_value })],
                    false,
                    false,
                );
            }
            Reading::Prose { garbled, .. } => {
                if garbled && may_be_case {
                    self.doubts.raise();
                }
                self.prose();
            }
        }
    }

    /// Whether a line of words here is a bad case or a bad value, and no mere prose.
    fn expects_values(&self, garbled: bool) -> bool {
        let in_batch = self.gatherer.pending().map_or(self.after_plain_case, Draft::is_plain);
        let case_due = match self.outline.in_cases() {
            true => garbled && self.gatherer.pending().is_none_or(Draft::is_plain),
            false => garbled || in_batch,
        };
        case_due || self.gatherer.value_is_due()
    }

    /// Outside its cases, a page has counts of votes, drawings of trees, and code with variables.
    fn is_page_matter(&self, items: &[Item], words: usize) -> bool {
        let is_bare_number = |item: &Item| item.field().is_some_and(Assignment::is_bare_number);
        let awaited =
            self.gatherer.pending().is_some_and(|draft| !self.gatherer.place(draft).is_sealed());
        self.outline.is_far_from_cases()
            && (words > 0 && self.outline.labelled || !awaited && items.iter().all(is_bare_number))
    }

    /// Takes the answers from the start of what follows an Output or Expected label.
    fn take_answers(&mut self, tokens: &mut Vec<Token>, source: &Source) {
        let answers =
            self.answers.take_from(tokens, self.doubts.line.start, source, &self.gatherer.lexicon);
        if let Some(label) = self.outline.empty_input.take().filter(|_| !answers.is_empty()) {
            self.accept(Draft::failed(Fault::new(
                Error::unreadable("no position follows this label"),
                label,
            )));
        }
        // What stands in the place of an answer is never another case.
        let is_named =
            |token: &Token| matches!(token, Token::Name(name) if name.meaning.is_known());
        if answers.is_empty()
            && self.answers.is_due()
            && matches!(tokens[0], Token::Value(_) | Token::Open(_))
            && !tokens.iter().any(is_named)
        {
            tokens.clear();
            self.doubts.raise();
            self.answers.close();
        }
        answers.into_iter().for_each(|answer| self.answers.add(answer, !self.any_case));
        if !tokens.is_empty() {
            self.answers.close();
        }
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
                    self.answers
                        .add(Stated(Answer::Bool(truth), self.doubts.line.start), !self.any_case);
                }
            }
        }
        self.gatherer.line(fields, tentative, in_comment);
        self.collect();
    }

    fn prose(&mut self) {
        self.gatherer.prose();
        self.collect();
        self.outline.saw_prose(self.gatherer.pending().is_some());
    }
}

/// Whether it is a comment of numbers that are spaced out, as the levels of a drawn tree are.
fn is_drawing(line: &[u8]) -> bool {
    line.first().is_some_and(|sign| b"/#*".contains(sign))
        && line.iter().all(|byte| byte.is_ascii_digit() || b"/#*\\ ".contains(byte))
        && contains(line, "  ")
}
