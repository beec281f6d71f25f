//! Gathers the values of successive lines into cases. `docs/input.md` states the rules.

use super::answers::Answers;
use super::bind::named_game;
use super::calls::{Variables, asserted};
use super::draft::{Content, Draft, Extent, Fault, Field, Value};
use super::placement::{Context, Placement};
use super::segment::{self, Item, Reading, Setting};
use super::syntax::{Key, Label, Lexer, Name, Token};
use super::text::Span;
use crate::Error;
use crate::signature::Need;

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

/// The case that is still gathering values.
struct Pending {
    draft: Draft,
    in_comment: bool,
    lines: usize,
    /// A blank line has stood between its values, or after them.
    spaced: bool,
    after_blank: bool,
}

#[derive(Default)]
pub struct Assembler {
    pub context: Context,
    pub answers: Answers,
    /// The text marks its cases, by labels, calls or a header, so the rest of it is prose.
    pub marked: bool,
    /// The last case was a row, an object or bare values, so every line should be a case.
    pub in_batch: bool,
    pub any_case: bool,
    /// The first fragment that was passed over, to explain a text with no case in it.
    pub passed_over: Option<Draft>,
    section: Section,
    /// An Input label that no case has followed yet.
    empty_input: Option<Span>,
    pending: Option<Pending>,
    awaiting: Option<Name>,
    variables: Variables,
    /// Cases have come without blank lines inside them, so a blank line ends one.
    compact: bool,
}

impl Assembler {
    /// Takes in one line, which is `line` of the text.
    pub fn line(&mut self, tokens: Vec<Token>, line: Span, lexer: &Lexer) {
        if tokens.iter().all(|token| matches!(token, Token::Comment)) {
            return self.blank_line();
        }
        let ending = lexer.source.get(line).trim_ascii_end().last().copied().unwrap_or(b' ');
        let (mut run, mut in_comment, mut aside) = (Vec::new(), false, false);
        for token in tokens {
            match token {
                Token::Label(label, span) => {
                    // "My code's output: true" gives no right answer.
                    let described =
                        matches!(run.last(), Some(Token::Word(word)) if word.end < span.start);
                    self.segment(std::mem::take(&mut run), in_comment, b' ', lexer);
                    self.label(
                        if described && label == Label::Output { Label::Actual } else { label },
                        span,
                        lexer,
                    );
                    aside = false;
                }
                // A remark after values can add an answer to them, and nothing else.
                Token::Comment
                    if run
                        .iter()
                        .any(|token| matches!(token, Token::Value(_) | Token::Call(_))) =>
                {
                    aside = true
                }
                Token::Comment => {
                    self.segment(std::mem::take(&mut run), in_comment, b';', lexer);
                    in_comment = true;
                }
                Token::Truth(_) if aside => run.push(token),
                Token::Word(_)
                    if aside && run.iter().any(|token| matches!(token, Token::Call(_))) =>
                {
                    run.push(token)
                }
                _ if aside => {}
                Token::Objects(drafts) if !self.is_skipping() => {
                    run.clear();
                    for draft in drafts {
                        self.whole_case(Draft { tentative: self.is_lenient(), ..draft }, lexer);
                    }
                }
                token => run.push(token),
            }
        }
        self.segment(run, in_comment, if aside { b';' } else { ending }, lexer);
    }

    fn is_skipping(&self) -> bool {
        matches!(self.section, Section::Remarks { .. } | Section::Printed)
    }

    fn is_lenient(&self) -> bool {
        self.marked && self.section != Section::Cases
    }

    fn placement(&self, draft: &Draft, more: &[Field]) -> Placement {
        Placement::new(draft, more, self.context)
    }

    fn blank_line(&mut self) {
        if self.section == (Section::Remarks { begun: true }) {
            self.section = Section::Open;
        }
        let Some(pending) = &mut self.pending else { return };
        pending.after_blank = true;
        let (named, dense) = (pending.draft.has_names(), !pending.spaced && pending.lines > 1);
        let full = Placement::new(&pending.draft, &[], self.context).is_full();
        let ends = if named {
            dense && full && self.awaiting.is_none() && self.section != Section::Cases
        } else {
            self.compact
        };
        if ends {
            self.close();
        }
    }

    fn label(&mut self, label: Label, span: Span, lexer: &Lexer) {
        if label == Label::Button {
            return;
        }
        self.end_case(lexer);
        self.answers.close();
        self.section = match label {
            Label::Example | Label::Input | Label::Submission => {
                self.answers.release();
                self.marked |= label != Label::Example;
                self.answers.in_panel =
                    label == Label::Submission || label == Label::Input && self.answers.in_panel;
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

    fn segment(&mut self, mut tokens: Vec<Token>, in_comment: bool, ending: u8, lexer: &Lexer) {
        if self.is_skipping() {
            if self.section != Section::Printed && !tokens.is_empty() {
                self.section = Section::Remarks { begun: true };
            }
            return;
        }
        if self.answers.is_open() && !tokens.is_empty() && self.take_answers(&mut tokens) {
            return;
        }
        self.variables.note(&tokens, &lexer.source);
        let tokens = self.take_calls(tokens, in_comment, lexer);
        let lenient = self.is_lenient() || in_comment;
        let setting =
            Setting { source: &lexer.source, awaiting: &mut self.awaiting, lenient, ending };
        match segment::read(tokens, setting) {
            Reading::Blank => {}
            Reading::Data { items, in_prose, then_prose } => {
                self.data(items, lenient || in_prose, in_comment, lexer);
                if then_prose {
                    self.prose();
                }
            }
            Reading::Prose { .. } if in_comment && self.section != Section::Cases => {}
            Reading::Prose { as_value, garbled, deliberate } => {
                let value_due = self.pending.as_ref().is_some_and(|pending| {
                    !pending.draft.has_names()
                        && !pending.draft.tentative
                        && !self.placement(&pending.draft, &[]).is_full()
                });
                let case_due = if self.section == Section::Cases {
                    garbled && self.pending.is_none()
                } else {
                    garbled || self.in_batch
                };
                if !deliberate && !lenient && (value_due || case_due) {
                    self.data(
                        vec![Item::Field(Field { name: None, value: as_value })],
                        false,
                        false,
                        lexer,
                    );
                } else {
                    self.prose();
                }
            }
        }
    }

    /// Reads the answers after an Output or Expected label. True if nothing else is left.
    fn take_answers(&mut self, tokens: &mut Vec<Token>) -> bool {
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
        tokens.is_empty()
    }

    /// Makes a case of each call, and returns the tokens that are left to read.
    fn take_calls(
        &mut self,
        mut tokens: Vec<Token>,
        in_comment: bool,
        lexer: &Lexer,
    ) -> Vec<Token> {
        let calls: Vec<usize> =
            (0..tokens.len()).filter(|&index| matches!(tokens[index], Token::Call(_))).collect();
        let expected = match calls[..] {
            [only] => asserted(&tokens[..only], &tokens[only + 1..], &lexer.source),
            _ => None,
        };
        let mut found = false;
        for index in calls {
            let Token::Call(call) = &mut tokens[index] else { continue };
            let name = Token::Word(call.span.clone());
            let Token::Call(call) = std::mem::replace(&mut tokens[index], name) else { continue };
            let Some((mut draft, uses_variable)) = self.variables.draft(call, &lexer.source) else {
                continue;
            };
            if uses_variable {
                self.pending.take_if(|pending| pending.draft.has_names());
            }
            draft.tentative = draft.fault.is_some() && (self.is_lenient() || in_comment);
            draft.expected = expected.map(Some);
            self.whole_case(draft, lexer);
            self.in_batch = false;
            found = true;
        }
        if found { Vec::new() } else { tokens }
    }

    /// Prose ends a case, unless that is a tree still waiting for its x.
    fn prose(&mut self) {
        if let Some(pending) = &self.pending {
            let placement = self.placement(&pending.draft, &[]);
            if placement.is_full() || placement.missing(Need::Required).is_some() {
                self.close();
            }
        }
        if self.section == Section::Cases && self.empty_input.is_none() && self.pending.is_none() {
            self.section = Section::Open;
        }
    }

    /// Splits a line's values into cases. The first may continue the pending one.
    fn data(&mut self, items: Vec<Item>, tentative: bool, in_comment: bool, lexer: &Lexer) {
        let mut current: Option<Draft> = None;
        let mut previous: Option<Draft> = None;
        for item in items {
            let field = match item {
                Item::Field(field) => field,
                Item::Truth(truth) => {
                    self.offer_last(previous.take(), current.take(), in_comment);
                    self.close();
                    self.answers.add(truth);
                    continue;
                }
            };
            let starts_case = current.as_ref().is_some_and(|draft| {
                (field.key().is_some_and(Key::is_known)
                    || field.name.is_none() && field.value.is_bracketed())
                    && self.placement(draft, &[]).is_full()
                    && self.placement(draft, std::slice::from_ref(&field)).misfit.is_some()
            });
            if starts_case && let Some(finished) = std::mem::replace(&mut previous, current.take())
            {
                self.offer(finished, in_comment);
            }
            let draft = current.get_or_insert_with(|| Draft {
                tentative,
                ..Draft::starting_at(field.span().start)
            });
            if field.key() == Some(Key::Game) {
                draft.game = named_game(&field, lexer).ok();
            }
            draft.add(field);
        }
        self.offer_last(previous, current, in_comment);
    }

    /// A line's last values are a case of their own only if they are a whole one.
    fn offer_last(&mut self, previous: Option<Draft>, last: Option<Draft>, in_comment: bool) {
        match (previous, last) {
            (Some(mut previous), Some(last)) if !self.placement(&last, &[]).is_full() => {
                previous.absorb(last);
                self.offer(previous, in_comment);
            }
            (previous, last) => {
                previous.into_iter().chain(last).for_each(|draft| self.offer(draft, in_comment))
            }
        }
    }

    fn offer(&mut self, draft: Draft, in_comment: bool) {
        if let Some(mut pending) = self.pending.take() {
            if self.continues(&pending, &draft, in_comment) {
                pending.draft.absorb(draft);
                pending.lines += 1;
                pending.spaced |= std::mem::take(&mut pending.after_blank);
                return self.pending = Some(pending);
            }
            // A number in a comment between the lines of a case is only a remark.
            let is_remark =
                in_comment && !pending.in_comment && !self.placement(&draft, &[]).is_full();
            self.pending = Some(pending);
            if is_remark {
                return;
            }
            self.close();
        }
        // A page has numbers of its own, such as counts of votes.
        let lone_number = matches!(&draft.fields[..], [Field { name: None, value }] if value.items() == 1 && !value.is_bracketed());
        if lone_number && self.is_lenient() && !in_comment {
            return;
        }
        self.pending =
            Some(Pending { draft, in_comment, lines: 1, spaced: false, after_blank: false });
    }

    fn continues(&self, pending: &Pending, next: &Draft, in_comment: bool) -> bool {
        let so_far = self.placement(&pending.draft, &[]);
        let joined = self.placement(&pending.draft, &next.fields);
        let is_junk = |field: &Field| {
            field.key() == Some(Key::Unknown)
                || field.name.is_none() && matches!(field.value.content, Content::Bad(..))
        };
        let one_a_line =
            pending.lines == pending.draft.fields.len() && pending.draft.fields.len() > 1;
        let closed = so_far.is_sealed() && !next.has_names()
            || so_far.is_full() && !one_a_line && next.fields.iter().any(is_junk);
        let tolerated =
            next.fields.iter().all(|field| field.key() == Some(Key::Unknown)) && !so_far.is_full();
        // A name must not turn bare numbers that made a case into parts of another game's.
        let same_game = joined.game.name == so_far.game.name || !so_far.is_full();
        in_comment == pending.in_comment
            && !closed
            && same_game
            && (joined.misfit.is_none() || tolerated)
    }

    /// Takes a row, an object or a call.
    pub fn whole_case(&mut self, draft: Draft, lexer: &Lexer) {
        self.end_case(lexer);
        self.answers.close();
        self.accept(draft);
    }

    /// Ends the pending case, and any name that still lacks its value.
    pub fn end_case(&mut self, lexer: &Lexer) {
        if let Some(Ok(field)) =
            self.awaiting.take().map(|name| segment::without_value(name, &lexer.source))
        {
            let in_comment = self.pending.as_ref().is_some_and(|pending| pending.in_comment);
            self.data(vec![Item::Field(field)], self.is_lenient(), in_comment, lexer);
        }
        self.close();
    }

    /// A header shows that what came before it, if no whole case, was a title.
    pub fn header(&mut self, lexer: &Lexer) {
        if let Some(pending) = self.pending.as_mut().filter(|_| !self.any_case) {
            pending.draft.tentative = true;
        }
        self.end_case(lexer);
        (self.marked, self.in_batch, self.section) = (false, true, Section::Open);
    }

    fn close(&mut self) {
        let Some(pending) = self.pending.take() else { return };
        self.compact |= pending.lines > 1
            && !pending.spaced
            && !pending.draft.has_names()
            && self.placement(&pending.draft, &[]).is_full();
        self.accept(pending.draft);
    }

    fn accept(&mut self, draft: Draft) {
        let placement = self.placement(&draft, &[]);
        if draft.tentative && !is_whole(&draft, &placement) {
            self.passed_over.get_or_insert(draft);
            return;
        }
        if self.section != Section::Cases {
            self.answers.release();
        }
        self.in_batch = draft.extras_allowed || !draft.has_names() && !draft.tentative;
        self.context.previous =
            Some(placement.game).filter(|_| placement.is_full()).or(self.context.previous);
        (self.any_case, self.empty_input) = (true, None);
        self.answers.hold(draft);
    }

    /// The input has paused. A case goes now if only an answer could still belong to it.
    pub fn pause(&mut self) {
        if self.marked || self.awaiting.is_some() || self.answers.is_open() {
            return;
        }
        if let Some(pending) = &self.pending {
            let placement = self.placement(&pending.draft, &[]);
            let on_one_line = pending.lines == 1 && placement.is_full();
            if !(on_one_line || placement.is_sealed() && !pending.draft.has_names()) {
                return;
            }
            self.close();
        }
        self.answers.release();
    }

    /// Where the earliest text that is still needed begins.
    pub fn start(&self) -> Option<usize> {
        let pending = self.pending.as_ref().map(|pending| pending.draft.start);
        let awaiting = self.awaiting.as_ref().map(|name| name.span.start);
        let label = self.empty_input.as_ref().map(|label| label.start);
        [self.answers.start(), pending, awaiting, label].into_iter().flatten().min()
    }
}

/// Whether values found among prose are enough of a position to be meant as one.
fn is_whole(draft: &Draft, placement: &Placement) -> bool {
    let value = |entry: &super::placement::Entry| -> &Value { &draft.fields[entry.field].value };
    let required = |entry: &&super::placement::Entry| {
        entry.parameter.slot.is_some_and(|slot| placement.game.slots[slot] == Need::Required)
    };
    let literal = |value: &Value| {
        value.numbers().is_some() || value.extent() == Extent::List && value.span.len() > 8
    };
    let mut needed = placement.entries.iter().filter(required).peekable();
    let sound = needed.peek().is_some() && needed.all(|entry| literal(value(entry)));
    let enough = if draft.has_names() {
        placement.missing(Need::Required).is_none()
    } else {
        placement.is_full() && placement.misfit.is_none()
    };
    sound && enough && (draft.fault.is_none() || draft.extras_allowed)
}
