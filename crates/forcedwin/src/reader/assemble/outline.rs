//! Follows the labels, and so knows whether a line should hold a case or prose.

use crate::reader::syntax::Label;
use crate::reader::text::Stretch;

#[derive(Default)]
pub struct Outline {
    /// The label whose text is being read.
    pub section: Option<Label>,
    /// That text has begun, so a blank line would end it if it is Remarks.
    pub has_text: bool,
    /// The text marks its cases, by labels, calls or a header, so the rest of it is prose.
    pub marked: bool,
    /// An Input label has been seen.
    pub labelled: bool,
    /// Within an example of a statement.
    pub in_example: bool,
    /// No prose has come since the last case.
    pub just_after_case: bool,
    /// An Input label that no case has followed yet.
    pub empty_input: Option<Stretch>,
}

impl Outline {
    pub fn enter(&mut self, label: Label, span: Stretch) {
        (self.section, self.has_text) = (Some(label), false);
        if label.begins_case() {
            self.in_example = label == Label::Example || label == Label::Input && self.in_example;
            self.labelled |= label == Label::Input;
            self.marked |= label != Label::Example;
            self.empty_input = (label == Label::Input).then_some(span);
        }
        self.just_after_case &= !label.begins_case() && label != Label::Remarks;
    }

    /// Whether a label has announced cases here.
    pub fn in_cases(&self) -> bool {
        matches!(self.section, Some(Label::Example | Label::Input))
    }

    /// Whether this is the prose around marked cases, where only a whole case counts.
    pub fn is_lenient(&self) -> bool {
        self.marked && !self.in_cases()
    }

    /// Whether prose has come between the marked cases and here.
    pub fn is_far_from_cases(&self) -> bool {
        self.is_lenient() && !self.just_after_case
    }

    pub fn is_ignored(&self) -> bool {
        matches!(self.section, Some(Label::Remarks | Label::Printed))
    }
}
