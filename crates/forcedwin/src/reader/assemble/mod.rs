//! From the tokens of successive lines to drafts of cases. `docs/input.md` states the rules.

mod answers;
mod gather;
mod line;
mod outline;
mod segment;

use self::answers::Answers;
use self::outline::Outline;
use crate::reader::draft::Draft;
use crate::reader::syntax::{Label, Lexer};
use crate::reader::text::{Fault, Stretch};

#[derive(Default)]
pub struct Assembler {
    pub outline: Outline,
    pub answers: Answers,
    pub any_case: bool,
    /// The first fragment that was passed over. It may explain why a text has no case.
    pub passed_over: Option<Draft>,
    /// The case that may still gain values.
    pub pending: Option<Draft>,
    layout: Layout,
    /// The last finished case was a row, an object or bare values.
    pub after_plain_case: bool,
    /// Cases have come without blank lines inside them, so a blank line ends one.
    compact: bool,
    /// The line being read.
    line: Stretch,
    in_comment: bool,
    /// The last line that was passed over as one number alone.
    lone_number: Option<Stretch>,
}

/// How the pending case is spread over lines.
#[derive(Default)]
struct Layout {
    in_comment: bool,
    lines: usize,
    /// A blank line has stood between its values.
    spaced: bool,
    after_blank: bool,
}

impl Assembler {
    /// Whether nothing has yet shown what kind of text this is.
    pub fn is_undecided(&self) -> bool {
        !self.any_case && !self.outline.marked
    }

    /// The label whose text may go on in the next line.
    pub fn open_label(&self) -> Option<Label> {
        let is_due = self.answers.is_due().then_some(Label::Output);
        is_due
            .or(self.outline.in_cases().then_some(Label::Input))
            .or(self.outline.is_ignored().then_some(Label::Remarks))
    }

    /// Whether a name alone on a line would begin something new.
    pub fn is_between_cases(&self, lexer: &Lexer) -> bool {
        let is_open = self.outline.is_ignored() || lexer.awaiting.is_some();
        !is_open && self.so_far(lexer).is_none_or(|so_far| so_far.is_full())
    }

    /// Where the earliest text that is still needed begins.
    pub fn start(&self, lexer: &Lexer) -> Option<usize> {
        let drafts = self.answers.held().chain(&self.pending).map(|draft| draft.start);
        let marks = lexer.awaiting.iter().map(|name| &name.span).chain(&self.outline.empty_input);
        drafts.chain(marks.map(|mark| mark.start)).min()
    }

    /// A line of code, or a title, ends whatever the last label began.
    pub fn end_section(&mut self, lexer: &mut Lexer) {
        // A case that a failed source cut short may lack values, and is dropped.
        if lexer.source.failure.is_none() {
            self.end_case(lexer);
        }
        (self.outline.section, self.outline.just_after_case) = (None, false);
    }

    /// Takes in an object. Among prose it counts only if it is whole.
    pub fn object(&mut self, draft: Draft, lexer: &mut Lexer) {
        let is_spent = draft.fault.as_ref().is_some_and(|fault| fault.error.is_budget());
        let tentative = self.outline.is_lenient() && !is_spent;
        self.whole_case(Draft { tentative, ..draft }, lexer);
    }

    /// Takes in a row, or a fault that stands for a case.
    pub fn whole_case(&mut self, draft: Draft, lexer: &mut Lexer) {
        self.end_case(lexer);
        self.accept(draft, lexer);
    }

    /// Takes in a header, which shows that what came before it, if no whole case, was a title.
    pub fn header(&mut self, fault: Option<Fault>, lexer: &mut Lexer) {
        self.pending.iter_mut().for_each(|draft| draft.tentative |= !self.any_case);
        self.end_case(lexer);
        (self.outline.marked, self.outline.section, self.after_plain_case) = (false, None, true);
        fault.into_iter().for_each(|fault| self.accept(Draft::failed(fault), lexer));
    }

    /// The input has paused. A case goes now if only an answer could still belong to it.
    pub fn pause(&mut self, lexer: &mut Lexer) {
        let is_due = self.outline.labelled || lexer.awaiting.is_some() || self.answers.is_open();
        if !is_due && self.looks_whole(lexer) {
            self.close(lexer);
            self.answers.release();
        }
    }
}
