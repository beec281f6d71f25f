//! Follows the labels, and so knows whether a line should hold a case or prose.

use crate::reader::syntax::Label;
use crate::reader::text::Stretch;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Open,
    /// After an Example label.
    Heading,
    Input,
    /// Ignored up to a blank line, once it has begun.
    Remarks {
        begun: bool,
    },
    /// Ignored up to the next label.
    Printed,
}

#[derive(Default)]
pub struct Outline {
    section: Section,
    /// The text marks its cases, by labels, calls or a header, so the rest of it is prose.
    pub marked: bool,
    /// An Input label has been seen.
    pub labelled: bool,
    /// Within an example of a statement.
    pub in_example: bool,
    /// No prose has come since the last case.
    just_after_case: bool,
    /// An Input label that no case has followed yet.
    pub empty_input: Option<Stretch>,
}

impl Outline {
    pub fn enter(&mut self, label: Label, span: Stretch) {
        self.section = match label {
            Label::Example => Section::Heading,
            Label::Input => Section::Input,
            Label::Remarks => Section::Remarks { begun: false },
            Label::Printed => Section::Printed,
            _ => Section::Open,
        };
        if label.begins_case() {
            self.in_example = label == Label::Example || label == Label::Input && self.in_example;
            self.labelled |= label == Label::Input;
            self.marked |= label != Label::Example;
            self.empty_input = (label == Label::Input).then_some(span);
        }
        self.just_after_case &= !label.begins_case() && label != Label::Remarks;
    }

    pub fn enter_table(&mut self) {
        (self.marked, self.section) = (false, Section::Open);
    }

    pub fn leave_section(&mut self) {
        (self.section, self.just_after_case) = (Section::Open, false);
    }

    pub fn under_heading(&self) -> bool {
        self.section == Section::Heading
    }

    /// Whether a label has announced cases here.
    pub fn in_cases(&self) -> bool {
        matches!(self.section, Section::Heading | Section::Input)
    }

    /// Whether this is the prose around marked cases, where only a whole case counts.
    pub fn is_lenient(&self) -> bool {
        self.marked && !self.in_cases()
    }

    /// Whether prose has come between the marked cases and here.
    pub fn is_far_from_cases(&self) -> bool {
        self.is_lenient() && !self.just_after_case
    }

    pub fn in_remarks(&self) -> bool {
        matches!(self.section, Section::Remarks { .. })
    }

    pub fn is_ignored(&self) -> bool {
        self.in_remarks() || self.section == Section::Printed
    }

    pub fn saw_text(&mut self) {
        if let Section::Remarks { begun } = &mut self.section {
            *begun = true;
        }
    }

    pub fn saw_blank_line(&mut self) {
        if self.section == (Section::Remarks { begun: true }) {
            self.section = Section::Open;
        }
    }

    /// Prose ends a label's cases, unless it comes before them or in the middle of one.
    pub fn saw_prose(&mut self, mid_case: bool) {
        self.just_after_case = false;
        if self.empty_input.is_none() && !mid_case {
            self.section = Section::Open;
        }
    }

    pub fn saw_case(&mut self) {
        (self.just_after_case, self.empty_input) = (true, None);
    }
}
