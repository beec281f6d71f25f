//! Takes in one line of a statement or of typed values: its labels, answers, values and prose.

use std::mem::{replace, take};

use super::Assembler;
use super::segment::{Segment, could_be_case};
use crate::model::{Answer, Need};
use crate::reader::draft::{Draft, Stated, Value};
use crate::reader::placement::Placement;
use crate::reader::syntax::{Label, Lexer, Token, answer};
use crate::reader::text::bytes::{contains, is_one_of, quoted};
use crate::reader::text::{Fault, Stretch};

impl Assembler {
    /// Takes in the tokens of `line`.
    pub fn line(&mut self, mut tokens: Vec<Token>, line: Stretch, lexer: &mut Lexer) {
        let text = lexer.text(&line).trim_ascii();
        let ends_in_name = lexer.awaiting.iter().any(|name| name.span.start >= line.start);
        self.line = line;
        if is_drawing(text) && !self.outline.in_cases() {
            return;
        }
        if tokens.iter().all(|token| matches!(token, Token::Comment)) && !ends_in_name {
            // The branches of a drawn tree do not end their paragraph.
            let is_branch = text.contains(&b'\\') || text == b"/" || text == b"|";
            let has_ended = self.outline.has_text && !is_branch;
            self.outline.section.take_if(|label| *label == Label::Remarks && has_ended);
            return self.blank_line(lexer);
        }
        let ending = text.last().copied().unwrap_or(b' ');
        let awaiting = lexer.awaiting.take();
        put_expected_last(&mut tokens);
        let (mut run, mut has_value, mut is_aside) = (Vec::new(), false, false);
        self.in_comment = false;
        for token in tokens {
            match token {
                Token::Label(mut label, span) => {
                    // "My code's output: true" gives no right answer.
                    let word = run.last().and_then(Token::word);
                    if label == Label::Output && word.is_some_and(|word| word.end < span.start) {
                        label = Label::Actual;
                    }
                    self.segment(take(&mut run), b' ', lexer);
                    self.label(label, span, lexer);
                    (has_value, is_aside) = (false, false);
                }
                // A comment after values can add an answer to them, and nothing else.
                Token::Comment if has_value => is_aside = true,
                Token::Comment => {
                    self.segment(take(&mut run), b';', lexer);
                    self.in_comment = true;
                }
                token if !is_aside || matches!(token, Token::Truth(_)) => {
                    has_value |= token.value().is_some();
                    run.push(token);
                }
                _ => {}
            }
        }
        self.segment(run, if is_aside { b';' } else { ending }, lexer);
        lexer.awaiting = awaiting.filter(|_| !is_aside && !self.outline.is_ignored());
    }

    fn label(&mut self, label: Label, span: Stretch, lexer: &mut Lexer) {
        if label == Label::Button {
            return;
        }
        self.end_case(lexer);
        match (label, self.outline.section) {
            // Numbers between an example's heading and its Input are a drawing.
            (Label::Input, Some(Label::Example)) => self.answers.discard_numbers(),
            // A verdict may follow its case, unless that was an example of the statement.
            (Label::Submission, _) if !self.outline.in_example => self.answers.distrust_output(),
            _ => {}
        }
        self.answers.label(label, self.in_comment);
        self.outline.enter(label, span);
    }

    /// Takes in the tokens between two labels. `ending` is the last byte of their text.
    fn segment(&mut self, mut tokens: Vec<Token>, ending: u8, lexer: &mut Lexer) {
        if tokens.is_empty() {
            return;
        }
        if self.outline.is_ignored() {
            let is_case = tokens.len() > 1 && tokens.iter().all(has_known_name);
            if is_case && self.outline.section == Some(Label::Remarks) {
                lexer.source.doubt(self.line.start);
            }
            return self.outline.has_text = true;
        }
        if self.answers.is_open() {
            self.take_answers(&mut tokens, lexer);
        }
        let is_page = self.outline.is_lenient() && !self.in_comment && self.pending.is_none();
        match &tokens[..] {
            // An answer under a label that is not known may be the right one, and Output wrong.
            [Token::Word(own), Token::Truth(_)] if lexer.text(own.end..own.end + 1) == b":" => {
                self.answers.distrust_output()
            }
            // A 1 alone on a page starts the line numbers beside a block of code.
            [Token::Value(own)] if is_page && lexer.text(own.head()) == b"1" => {
                return self.prose(lexer);
            }
            _ => {}
        }
        let lenient = self.outline.is_lenient() || self.in_comment;
        let segment = Segment::new(tokens, lenient, ending, lexer);
        if segment.is_data(lexer) {
            self.data(segment, lexer);
        } else if !lenient && !segment.is_deliberate() && self.expects_values(&segment, lexer) {
            self.gather(vec![segment.as_bad_value(lexer)], false, lexer);
        } else if !self.in_comment || self.outline.in_cases() {
            // Far from its cases, a page has many lines such as `3 ms`.
            let is_far = self.outline.labelled && self.outline.is_far_from_cases();
            if segment.is_garbled() && segment.begins_like_case() && !self.in_comment && !is_far {
                lexer.source.doubt(self.line.start);
            }
            self.prose(lexer);
        }
    }

    /// Whether a line of words here is a bad case or a bad value, and no mere prose.
    fn expects_values(&self, segment: &Segment, lexer: &Lexer) -> bool {
        let is_plain = self.pending.as_ref().map(Draft::is_plain);
        let case_is_due = match self.outline.in_cases() {
            true => segment.is_garbled() && is_plain != Some(false),
            false => segment.is_garbled() || is_plain.unwrap_or(self.after_plain_case),
        };
        case_is_due || self.value_is_due(lexer)
    }

    fn data(&mut self, mut segment: Segment, lexer: &mut Lexer) {
        let then_prose = segment.drop_prose(lexer);
        if !self.in_comment && self.outline.is_far_from_cases() && self.is_page(&segment, lexer) {
            // Two lines of one number each could be a case too.
            let is_lone = segment.fields().map(Value::is_bare_number).eq([true]);
            let above = replace(&mut self.lone_number, is_lone.then(|| self.line.clone()));
            if could_be_case(segment.fields()) {
                lexer.source.doubt(self.line.start);
            } else if let Some(above) = above.filter(|own| is_lone && own.end == self.line.start) {
                [above.start, above.end].into_iter().for_each(|line| lexer.source.doubt(line));
            }
            return;
        }
        let tentative = self.outline.is_lenient() || self.in_comment || segment.is_sentence();
        let mut fields = Vec::new();
        for token in segment.tokens {
            if let Token::Value(value) = token {
                fields.push(value);
            } else if let Token::Truth(truth) = token {
                self.gather(take(&mut fields), tentative, lexer);
                self.close(lexer);
                self.answers.add(Stated(Answer::Bool(truth), self.line.start), !self.any_case);
            }
        }
        self.gather(fields, tentative, lexer);
        if then_prose {
            self.prose(lexer);
        }
    }

    /// Outside its cases, a page has counts of votes, drawings of trees, and code with variables.
    fn is_page(&self, segment: &Segment, lexer: &Lexer) -> bool {
        let is_number = |token: &Token| token.value().is_some_and(Value::is_bare_number);
        let is_awaited = self.so_far(lexer).is_some_and(|so_far| !so_far.is_sealed());
        segment.words > 0 && self.outline.labelled
            || !is_awaited && segment.tokens.iter().all(is_number)
    }

    /// Takes the answers from the start of what follows an Output or Expected label.
    fn take_answers(&mut self, tokens: &mut Vec<Token>, lexer: &mut Lexer) {
        let answers = leading_answers(tokens, self.answers.is_due(), lexer);
        if let Some(label) = self.outline.empty_input.take().filter(|_| !answers.is_empty()) {
            let fault = Fault::unreadable("no position follows this label", label);
            self.accept(Draft::failed(fault), lexer);
        }
        // What stands in the place of an answer is never another case.
        let is_value = matches!(tokens[..], [Token::Value(Value { name: None, .. }), ..]);
        let is_value = is_value && !tokens.iter().any(has_known_name);
        let is_unreadable = answers.is_empty() && self.answers.is_due() && is_value;
        for answer in answers {
            self.answers.add(Stated(answer, self.line.start), !self.any_case);
        }
        self.answers.open.take_if(|_| !tokens.is_empty());
        if is_unreadable {
            tokens.clear();
            lexer.source.doubt(self.line.start);
        }
    }

    /// Prose ends a case, unless that is a tree still waiting for its x. It ends a label's cases
    /// too, unless it comes before them or in the middle of one.
    fn prose(&mut self, lexer: &mut Lexer) {
        let is_over = |own: Placement| own.is_full() || own.missing(Need::Required).is_some();
        if self.so_far(lexer).is_some_and(is_over) {
            self.close(lexer);
        }
        self.outline.just_after_case = false;
        if self.outline.empty_input.is_none() && self.pending.is_none() {
            self.outline.section = None;
        }
    }
}

/// Takes truth values off the tokens. Where one `is_due`, a word or a number is an answer too, if it
/// is alone or all that stands in quotes.
fn leading_answers(tokens: &mut Vec<Token>, is_due: bool, lexer: &Lexer) -> Vec<Answer> {
    let whole = match &tokens[..] {
        [Token::Value(Value { name: None, span, .. }) | Token::Word(span)] => {
            Some(lexer.text(span))
        }
        [Token::Word(first), .., Token::Word(_)] => {
            quoted(lexer.text(first.start.saturating_sub(1)..usize::MAX))
        }
        _ => None,
    };
    if let Some(answer) = whole.filter(|_| is_due).and_then(|text| answer(text, &lexer.lexicon)) {
        tokens.clear();
        return vec![answer];
    }
    let answers = Vec::from_iter(tokens.iter().map_while(|token| match token {
        Token::Truth(truth) => Some(Answer::Bool(*truth)),
        _ => None,
    }));
    tokens.drain(..answers.len());
    match tokens.first() {
        // "The expected answer is true if ..." speaks of another case.
        Some(Token::Word(next)) if is_one_of("if when unless", &lexer.str(next)) => Vec::new(),
        _ => answers,
    }
}

fn has_known_name(token: &Token) -> bool {
    token.value().is_some_and(Value::has_known_name)
}

/// An `expected=true` among the names of a line's only case is one of them, and does not end it.
fn put_expected_last(tokens: &mut [Token]) {
    let mut names = tokens.iter().filter_map(|token| token.value()?.meaning());
    let is_one_case = names.next().is_some_and(|first| names.all(|other| other != first));
    let mut labels = (0..tokens.len()).filter(|&index| matches!(tokens[index], Token::Label(..)));
    if let (true, Some(index), None) = (is_one_case, labels.next(), labels.next())
        && let [Token::Label(Label::Expected, _), Token::Truth(_), next, ..] = &tokens[index..]
        && has_known_name(next)
    {
        tokens[index..].rotate_left(2);
    }
}

/// Whether it is a comment of numbers that are spaced out, as the levels of a drawn tree are.
fn is_drawing(line: &[u8]) -> bool {
    line.first().is_some_and(|sign| b"/#*".contains(sign))
        && line.iter().all(|byte| byte.is_ascii_digit() || b"/#*\\ ".contains(byte))
        && contains(line, "  ")
}
