//! Holds finished cases until the answers that the text gives for them have been read.

use std::collections::VecDeque;
use std::mem::take;

use crate::reader::draft::{Draft, Stated, Value};
use crate::reader::syntax::Label;

/// More cases than this under one label are a batch, and are not held.
const MOST_WAITING: usize = 1000;

#[derive(Default)]
pub struct Answers {
    pub ready: VecDeque<Draft>,
    /// The cases under one Input label, or else the last case.
    waiting: Vec<Draft>,
    /// The case in an editor's header. It is held until the next shows whether it repeats it.
    pub preview: Option<Draft>,
    outputs: Option<Vec<Stated>>,
    expected: Option<Vec<Stated>>,
    /// The label whose answers are being read.
    pub open: Option<Label>,
    /// The answers that have been read after it.
    answered: usize,
    /// In a judge's panel, Output is the submission's own.
    in_panel: bool,
    /// An answer came before any case, so this text gives each answer before its case.
    answers_lead: bool,
    leading: Option<Stated>,
    /// The calls in code since the last answer or label.
    open_calls: usize,
    /// A blank line has come since the last of them.
    pub calls_are_apart: bool,
}

impl Answers {
    pub fn hold(&mut self, mut draft: Draft) {
        draft.expected = draft.expected.or(self.leading.take().map(Some));
        if self.outputs.is_some() || self.expected.is_some() || self.waiting.len() == MOST_WAITING {
            self.release();
        }
        self.waiting.push(draft);
    }

    /// The earliest case of each queue.
    pub fn held(&self) -> impl Iterator<Item = &Draft> {
        [self.ready.front(), self.waiting.first(), self.preview.as_ref()].into_iter().flatten()
    }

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

    /// Gives the last case its answer.
    pub fn settle_last(&mut self, answer: Stated) {
        self.open_calls = 0;
        if let Some(draft) = self.waiting.last_mut() {
            draft.expected = Some(Some(answer));
        }
    }

    /// Takes in a label. Of each kind that gives answers, the first counts.
    pub fn label(&mut self, label: Label, in_comment: bool) {
        // After several calls, or in a comment above the next, it may be meant for another call.
        let may_lead = in_comment && self.calls_are_apart && label == Label::Expected;
        if take(&mut self.open_calls) > usize::from(!may_lead) || label.begins_case() {
            self.release();
        }
        let answers = if label == Label::Output { &mut self.outputs } else { &mut self.expected };
        match label {
            Label::Output | Label::Expected if answers.is_none() => {
                (*answers, self.open) = (Some(Vec::new()), Some(label))
            }
            Label::Output | Label::Expected | Label::Actual => self.open = Some(Label::Actual),
            Label::Submission | Label::Printed => self.in_panel = true,
            Label::Example => self.in_panel = false,
            _ => {}
        }
        self.answered = 0;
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
        let has_more = |field: &Value| !field.is_bare_number();
        self.waiting.retain(|draft| draft.fields.is_empty() || draft.fields.iter().any(has_more));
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

    pub fn release_all(&mut self) {
        self.release();
        self.ready.extend(self.preview.take());
    }
}
