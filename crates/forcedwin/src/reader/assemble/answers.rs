//! Holds finished cases until the answers that the text gives for them have been read.

use std::collections::VecDeque;

use crate::model::Answer;
use crate::reader::draft::{Assignment, Draft, Literal, Stated};
use crate::reader::lexicon::{Lexicon, Meaning};
use crate::reader::syntax::{Label, Token, answer};
use crate::reader::text::Source;
use crate::reader::text::bytes::quoted;

#[derive(Default)]
pub struct Answers {
    /// The cases under one Input label, or else the last case.
    waiting: Vec<Draft>,
    outputs: Option<Vec<Stated>>,
    expected: Option<Vec<Stated>>,
    /// The label whose answers are being read.
    open: Option<Label>,
    /// The answers that have been read after it.
    answered: usize,
    /// In a judge's panel, Output is the submission's own.
    pub in_panel: bool,
    /// An answer came before any case, so this text gives each answer before its case.
    answers_lead: bool,
    leading: Option<Stated>,
    /// The calls in code since the last answer or label.
    open_calls: usize,
    /// A blank line has come since the last of them.
    pub calls_are_apart: bool,
    pub ready: VecDeque<Draft>,
}

impl Answers {
    /// More cases than this under one label are a batch, and are not held.
    const MOST_WAITING: usize = 1000;

    pub fn hold(&mut self, mut draft: Draft) {
        draft.expected = draft.expected.or(self.leading.take().map(Some));
        if self.outputs.is_some()
            || self.expected.is_some()
            || self.waiting.len() == Self::MOST_WAITING
        {
            self.release();
        }
        self.waiting.push(draft);
    }

    /// Where the earliest case that is still held begins.
    pub fn start(&self) -> Option<usize> {
        self.ready.iter().chain(&self.waiting).map(|draft| draft.start).next()
    }

    /// Takes the answers from the start of what follows an open label, on the line at `line`.
    pub fn take_from(
        &self,
        tokens: &mut Vec<Token>,
        line: usize,
        source: &Source,
        lexicon: &Lexicon,
    ) -> Vec<Stated> {
        // A word or a number is an answer only alone, or as all that stands in quotes.
        let whole = match &tokens[..] {
            [Token::Value(Literal { span, .. }) | Token::Word(span)] => Some(span.clone()),
            [Token::Word(first), .., Token::Word(last)] => {
                Some(first.start.saturating_sub(1)..last.end + 1)
                    .filter(|span| quoted(source.get(span.clone())).is_some())
            }
            _ => None,
        };
        if let Some(answer) =
            whole.filter(|_| self.is_due()).and_then(|span| answer(source.get(span), lexicon))
        {
            tokens.clear();
            return vec![Stated(answer, line)];
        }
        let as_truth = |token: &Token| {
            if let Token::Truth(truth) = *token {
                Some(Stated(Answer::Bool(truth), line))
            } else {
                None
            }
        };
        let answers = Vec::from_iter(tokens.iter().map_while(as_truth));
        tokens.drain(..answers.len());
        // "The expected answer is true if ..." speaks of another case.
        let conditional = matches!(tokens.first(), Some(Token::Word(next)) if matches!(source.get(next.clone()), b"if" | b"when" | b"unless"));
        if conditional { Vec::new() } else { answers }
    }

    /// Whether answers are being read.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether the open label has had fewer answers than there are cases.
    pub fn is_due(&self) -> bool {
        self.is_open() && self.answered < self.waiting.len().max(1)
    }

    pub fn count_call(&mut self) {
        (self.open_calls, self.calls_are_apart) = (self.open_calls + 1, false);
    }

    /// Lets the last call go if this label may be meant for an earlier call, or for the next.
    pub fn end_calls(&mut self, label: Label, in_comment: bool) {
        let may_lead = in_comment && self.calls_are_apart && label == Label::Expected;
        if std::mem::take(&mut self.open_calls) > usize::from(!may_lead) {
            self.release();
        }
    }

    /// Gives the last case its answer.
    pub fn settle_last(&mut self, answer: Stated) {
        self.open_calls = 0;
        if let Some(draft) = self.waiting.last_mut() {
            draft.expected = Some(Some(answer));
        }
    }

    /// Starts on the answers after an Output, Expected or Actual label. The first of each counts.
    pub fn open(&mut self, label: Label) {
        let answers = if label == Label::Output { &mut self.outputs } else { &mut self.expected };
        let counts = label != Label::Actual && answers.is_none();
        if counts {
            *answers = Some(Vec::new());
        }
        self.answered = 0;
        self.open = Some(if counts { label } else { Label::Actual });
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// An answer with no label is the expected one.
    pub fn add(&mut self, answer: Stated, before_any_case: bool) {
        self.answered += 1;
        self.answers_lead |= before_any_case && self.open == Some(Label::Expected);
        match (self.open, self.answers_lead) {
            (Some(Label::Expected), true) => self.leading = Some(answer),
            (Some(Label::Actual), _) | (_, true) => {}
            (Some(Label::Output), false) => self.outputs.get_or_insert_default().push(answer),
            (_, false) => self.expected.get_or_insert_default().push(answer),
        }
    }

    /// Takes it that the waiting cases' Output is somebody's own.
    pub fn distrust_output(&mut self) {
        self.outputs.iter_mut().for_each(Vec::clear);
    }

    /// Takes back the cases that are bare numbers.
    pub fn discard_numbers(&mut self) {
        self.waiting.retain(|draft| {
            draft.fields.is_empty() || !draft.fields.iter().all(Assignment::is_bare_number)
        });
    }

    /// Gives the waiting cases their answers, if there is exactly one for each, and lets them go.
    pub fn release(&mut self) {
        let outputs = self.outputs.take().filter(|_| !self.in_panel);
        let answers = self.expected.take().or(outputs).unwrap_or_default();
        let matched = answers.len() == self.waiting.len();
        for (index, mut draft) in self.waiting.drain(..).enumerate() {
            if matched && draft.right_answer().is_none() {
                draft.expected = Some(Some(answers[index].clone()));
            }
            self.ready.push_back(draft);
        }
        self.open = None;
    }
}

/// Removes an `expected=true` that more names follow. It is one of them, and ends no case.
pub fn take_expected_among_names(tokens: &mut Vec<Token>) -> Option<bool> {
    let (index, answer) = tokens.windows(3).enumerate().find_map(|(index, three)| match three {
        [Token::Label(Label::Expected, _), Token::Truth(answer), Token::Name(next)]
            if next.meaning.is_known() =>
        {
            Some((index, *answer))
        }
        _ => None,
    })?;
    // With several cases or labels on the line, it may as well close the case before it.
    let is_label = |token: &&Token| matches!(token, Token::Label(..));
    let keys: Vec<Meaning> = tokens
        .iter()
        .filter_map(|token| if let Token::Name(name) = token { Some(name.meaning) } else { None })
        .take(16)
        .collect();
    let repeats = (1..keys.len()).any(|later| keys[..later].contains(&keys[later]));
    (tokens.iter().filter(is_label).count() == 1 && !repeats).then(|| {
        tokens.drain(index..index + 2);
        answer
    })
}
