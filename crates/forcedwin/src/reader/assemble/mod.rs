//! From the tokens of successive lines to drafts of cases. `docs/input.md` states the rules.

mod answers;
mod doubts;
mod gather;
mod outline;
mod segment;

use std::mem::take;

use self::answers::{Answers, take_expected_among_names};
use self::doubts::{Doubts, begins_like_case, could_be_case};
use self::gather::Gatherer;
use self::outline::Outline;
use self::segment::{Item, Reading, Setting, read_segment, without_value};
use crate::model::{Answer, Error};
use crate::reader::code::Finding;
use crate::reader::draft::{Assignment, Draft, Fault, Name, Stated};
use crate::reader::lexicon::{GameId, Lexicon};
use crate::reader::placement::GameHints;
use crate::reader::syntax::{Label, Token};
use crate::reader::text::bytes::contains;
use crate::reader::text::{Source, Stretch};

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

    /// Takes in what a line of code gave.
    pub fn code(&mut self, findings: Vec<Finding>, source: &Source) {
        self.end_section(source);
        for finding in findings {
            match finding {
                Finding::Case(draft) => self.accept(draft),
                Finding::Answer(answer) => self.answers.settle_last(answer),
                Finding::Doubt(offset) => self.doubt(offset),
            }
        }
        self.after_plain_case = false;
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
        if draft.tentative && !self.gatherer.place(&draft).stands_alone(&draft, self.hints()) {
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

/// Whether it is a comment of numbers that are spaced out, as the levels of a drawn tree are.
fn is_drawing(line: &[u8]) -> bool {
    line.first().is_some_and(|sign| b"/#*".contains(sign))
        && line.iter().all(|byte| byte.is_ascii_digit() || b"/#*\\ ".contains(byte))
        && contains(line, "  ")
}
