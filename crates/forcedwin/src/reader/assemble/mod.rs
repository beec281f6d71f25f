//! From the tokens of successive lines to drafts of cases. `docs/input.md` states the rules.

mod answers;
mod doubts;
mod gather;
mod line;
mod outline;
mod segment;

use std::mem::take;

use self::answers::Answers;
use self::doubts::{Doubts, could_be_case};
use self::gather::Gatherer;
use self::outline::Outline;
use self::segment::without_value;
use crate::reader::code::Finding;
use crate::reader::draft::{Draft, Fault, Name};
use crate::reader::lexicon::{GameId, Lexicon};
use crate::reader::placement::GameHints;
use crate::reader::syntax::Label;
use crate::reader::text::Source;

pub struct Assembler {
    /// A fragment that was passed over. It may explain why a text has no case.
    pub passed_over: Option<Draft>,
    doubts: Doubts,
    outline: Outline,
    any_case: bool,
    gatherer: Gatherer,
    answers: Answers,
    /// A name whose value is on a later line.
    awaiting: Option<Name>,
    /// The last finished case was a row, an object or bare values.
    after_plain_case: bool,
}

impl Assembler {
    pub fn new(lexicon: Lexicon) -> Self {
        let (passed_over, doubts, outline, answers, awaiting) = Default::default();
        let (gatherer, any_case, after_plain_case) = (Gatherer::new(lexicon), false, false);
        Self {
            passed_over,
            doubts,
            outline,
            any_case,
            gatherer,
            answers,
            awaiting,
            after_plain_case,
        }
    }

    pub fn hints(&self) -> GameHints<'_> {
        self.gatherer.hints()
    }

    /// Whether nothing has yet shown what kind of text this is.
    pub fn is_undecided(&self) -> bool {
        !self.any_case && !self.outline.marked
    }

    pub fn has_had_cases(&self) -> bool {
        self.any_case || self.gatherer.pending().is_some()
    }

    /// Takes it that the text marks its cases further down.
    pub fn expect_marks(&mut self) {
        self.outline.marked = true;
    }

    /// From here on the text is about this game, or about any.
    pub fn set_focus(&mut self, focus: Option<GameId>) {
        (self.gatherer.lexicon.focus, self.gatherer.previous) = (focus, None);
    }

    /// The label whose text may go on in the next line.
    pub fn open_label(&self) -> Option<Label> {
        let is_due = self.answers.is_due().then_some(Label::Output);
        is_due
            .or(self.outline.in_cases().then_some(Label::Input))
            .or(self.outline.is_ignored().then_some(Label::Remarks))
    }

    /// Whether a name alone on a line would begin something new, and in data.
    pub fn is_between_cases(&self) -> bool {
        let is_full = |draft| self.gatherer.place(draft).is_full();
        !self.outline.is_lenient()
            && !self.outline.is_ignored()
            && self.awaiting.is_none()
            && self.gatherer.pending().is_none_or(is_full)
    }

    /// An offset in each line that was passed over since the last call, though it may have counted.
    pub fn take_doubts(&mut self) -> Vec<usize> {
        take(&mut self.doubts.found)
    }

    pub fn has_ready_case(&self) -> bool {
        !self.answers.ready.is_empty()
    }

    /// The next case that is finished and has had its chance of an answer.
    pub fn next_case(&mut self) -> Option<Draft> {
        self.answers.ready.pop_front()
    }

    /// Takes in what a line of code gave.
    pub fn code(&mut self, findings: Vec<Finding>, source: &Source) {
        self.end_section(source);
        for finding in findings {
            match finding {
                Finding::Case(draft) => {
                    self.accept(draft);
                    self.answers.count_call();
                }
                Finding::Answer(answer) => self.answers.settle_last(answer),
                Finding::Doubt(offset) => self.doubt(offset),
            }
        }
        self.after_plain_case = false;
    }

    /// Takes in a blank line, whether in code or in text.
    pub fn gap(&mut self) {
        self.answers.calls_are_apart = true;
    }

    /// Takes in a title, which lets every case before it go.
    pub fn title(&mut self, source: &Source) {
        self.end_section(source);
        self.answers.release();
    }

    fn end_section(&mut self, source: &Source) {
        self.end_case(source);
        self.answers.close();
        self.outline.leave_section();
    }

    pub fn doubt(&mut self, offset: usize) {
        self.doubts.found.push(offset);
    }

    /// Takes in an object. Among prose it counts only if it is whole.
    pub fn object(&mut self, draft: Draft, source: &Source) {
        let is_spent = draft.fault.as_ref().is_some_and(|fault| fault.error.is_budget());
        self.whole_case(
            Draft { tentative: self.outline.is_lenient() && !is_spent, ..draft },
            source,
        );
    }

    /// Takes in a row, or a fault that stands for a case.
    pub fn whole_case(&mut self, draft: Draft, source: &Source) {
        self.end_case(source);
        self.answers.close();
        self.accept(draft);
    }

    /// Takes in a header, which shows that what came before it, if no whole case, was a title.
    pub fn header(&mut self, fault: Option<Fault>, source: &Source) {
        if !self.any_case {
            self.gatherer.doubt();
        }
        self.end_case(source);
        self.outline.enter_table();
        self.after_plain_case = true;
        fault.into_iter().for_each(|fault| self.accept(Draft::failed(fault)));
    }

    /// The input has paused. A case goes now if only an answer could still belong to it.
    pub fn pause(&mut self) {
        if !self.outline.labelled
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
        if let Some(Ok(field)) = self.awaiting.take().map(|name| without_value(name, source)) {
            self.gatherer.line(vec![field], self.outline.is_lenient(), self.gatherer.in_comment());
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
        // Away from a label, one number is a count, and beside examples one name is a variable.
        let is_slight = match &draft.fields[..] {
            [_] if self.outline.in_cases() || draft.extras_allowed => false,
            [only] if only.name.is_some() => self.outline.labelled,
            [only] => {
                only.value.numbers().is_some() && only.is_bare_number() && only.value.items() == 1
            }
            _ => false,
        };
        if draft.tentative
            && (is_slight || !self.gatherer.place(&draft).stands_alone(&draft, self.hints()))
        {
            // Right after an example, even one name may be meant to belong to it.
            let is_near = self.outline.labelled && !self.outline.is_far_from_cases();
            if draft.doubtful
                || draft.has_names() && (is_near || could_be_case(draft.fields.iter()))
            {
                self.doubts.found.push(draft.start);
            }
            self.passed_over.get_or_insert(draft);
            return;
        }
        self.doubts.found.extend(draft.doubtful.then_some(draft.start));
        if !self.outline.in_cases() {
            self.answers.release();
        }
        (self.any_case, self.after_plain_case) = (true, draft.is_plain());
        self.outline.saw_case();
        self.answers.hold(draft);
    }

    /// Where the earliest text that is still needed begins.
    pub fn start(&self) -> Option<usize> {
        let pending = self.gatherer.pending().map(|draft| draft.start);
        let awaiting = self.awaiting.as_ref().map(|name| name.span.start);
        let label = self.outline.empty_input.as_ref().map(|label| label.start);
        [self.answers.start(), pending, awaiting, label].into_iter().flatten().min()
    }
}
