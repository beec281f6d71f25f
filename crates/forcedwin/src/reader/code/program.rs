//! Reads a program's statements in order, and makes a case of each call that has plain values.

use std::mem::take;

use super::assertion::{answer_in, asserted, commented, is_assertion, only_observes};
use super::lines::{ANY_FUNCTION, first_call, is_definition, is_on_solution};
use super::pieces::{Piece, read_pieces, split};
use super::variables::{Variables, assigned_name};
use crate::model::Kind;
use crate::reader::draft::{Draft, Joint, Name, Stated, Value};
use crate::reader::lexicon::{Lexicon, Subject};
use crate::reader::syntax::{Label, Lexer, whole_label};
use crate::reader::text::{Fault, Stretch};

const TABLES_ARE_NOT_READ: &str = "has no plain value here; source code gives only calls with \
    plain values, so write out the calls of a table of tests, or save it as CSV or JSON";

pub enum Finding {
    Case(Draft),
    /// The right answer to the last case.
    Answer(Stated),
}

#[derive(Default)]
pub struct Program {
    variables: Variables,
    findings: Vec<Finding>,
    /// The variable that holds the result of the last call.
    result: Option<String>,
    /// The value of a variable such as `expected`, for the next call.
    expected: Option<Stated>,
    /// The last case has no answer yet, so a later `expected` may be meant for it.
    lacks_answer: bool,
    /// The last line was a call at Python's prompt, so this one may be its answer.
    after_prompt: bool,
    /// The indentation of the problem's own function, while its body is being read.
    solution_indent: Option<usize>,
}

/// A call among the pieces of a statement.
struct Call {
    /// `None` for a function that stands for any.
    subject: Option<Subject>,
    /// The indices from its name up to its closing bracket, or else to the end.
    pieces: Stretch,
}

impl Program {
    /// Reads the line at the cursor. Unless it is `in_program`, it is a call among other cases.
    pub fn read_line(&mut self, lexer: &mut Lexer, in_program: bool) -> Vec<Finding> {
        let (line, lexicon) = (String::from_utf8_lossy(lexer.line_start()), &lexer.lexicon);
        let indent = line.len() - line.trim_start().len();
        if !matches!(line.trim(), "" | "{") {
            self.variables.begin_line(indent);
            self.solution_indent.take_if(|own| indent <= *own);
        }
        if is_definition(&line) {
            let is_solution = first_call(&line, lexicon).is_some_and(|own| !own.is_empty());
            let solution_indent = self.solution_indent.or(is_solution.then_some(indent));
            *self = Self { solution_indent, ..Self::default() };
            self.variables.begin_line(indent);
        }
        let names = line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let mut games =
            names.filter_map(|name| lexicon.function(name)?.game()).chain(lexicon.focus);
        let takes_text = games.any(|game| lexicon.takes(game, Kind::is_text));
        let (pieces, comment) = read_pieces(lexer, takes_text);
        let printed = take(&mut self.after_prompt).then(|| self.variables.value(&pieces));
        if let Some(answer) = printed.flatten().and_then(|value| answer_in(&value, lexer)) {
            return vec![Finding::Answer(Stated(answer, pieces[0].span.start))];
        }
        let mut is_about_one_call = false;
        for statement in split(&pieces, "; { }") {
            is_about_one_call = self.statement(statement, in_program, lexer);
        }
        if is_about_one_call && self.lacks_answer {
            self.after_prompt = pieces[0].is(">>>");
            self.answer(comment.and_then(|comment| commented(comment, lexer)));
        }
        take(&mut self.findings)
    }

    fn answer(&mut self, stated: Option<Stated>) {
        self.lacks_answer &= stated.is_none();
        self.findings.extend(stated.map(Finding::Answer));
    }

    /// Whether the statement shows the plain result of one call, which a comment may then state.
    fn statement(&mut self, pieces: &[Piece], in_program: bool, lexer: &mut Lexer) -> bool {
        let calls =
            Vec::from_iter((0..pieces.len()).filter_map(|at| call_at(pieces, at, &lexer.lexicon)));
        let result = pieces.iter().position(|piece| Some(&piece.text) == self.result.as_ref());
        let observes = only_observes(pieces);
        // A method may change its variable, even in `print(piles.pop())`.
        let is_method = |piece: &&Piece| piece.text.contains('.') && !is_own_member(piece);
        let lead = &pieces[..calls.first().map_or(pieces.len(), |call| call.pieces.start)];
        self.variables.forget(lead.iter().filter(is_method).filter(|_| observes));
        let shown = match (&calls[..], result) {
            ([call], _) => Some(call.pieces.clone()),
            ([], Some(index)) if observes => Some(index..index),
            ([], _) => {
                self.result.take_if(|_| result.is_some());
                self.other_statement(pieces, lexer);
                return false;
            }
            _ => None,
        };
        let around =
            shown.map(|own| (&pieces[..own.start], pieces.get(own.end + 1..).unwrap_or_default()));
        let (before, after) = around.unwrap_or_default();
        let target = before.iter().rposition(|piece| piece.is("= :=")).map(|sign| &before[..sign]);
        let stated = target.is_none().then(|| asserted(before, after, &self.variables, lexer));
        // A loop or an assignment around a call may change what it is given.
        let is_outside = |at: &usize| !observes && !calls.iter().any(|own| own.pieces.contains(at));
        self.variables.forget((0..pieces.len()).filter(is_outside).map(|index| &pieces[index]));

        let is_alone = !in_program && around.is_some() && before.is_empty();
        let drafts =
            Vec::from_iter(calls.iter().filter_map(|own| self.draft(own, pieces, is_alone, lexer)));
        let is_case = calls.is_empty() || drafts.iter().any(|draft| draft.fault.is_none());
        self.findings.extend(drafts.into_iter().map(Finding::Case));
        let computes = |piece: &Piece| piece.is("! not and or == != + - * ? & | < >");
        let is_plain = is_case && around.is_some() && !before.iter().chain(after).any(computes);
        if !calls.is_empty() {
            let target = target.filter(|_| is_plain && after.is_empty());
            (self.result, self.lacks_answer) =
                (target.and_then(assigned_name).map(Into::into), is_case);
        }
        let expected = self.expected.take().filter(|_| is_plain && !observes);
        self.answer(stated.flatten().or(expected).filter(|_| is_case));
        is_plain
    }

    fn other_statement(&mut self, pieces: &[Piece], lexer: &mut Lexer) {
        let values = pieces.iter().filter_map(|piece| piece.value.as_ref()?.numbers());
        let is_test = is_assertion(pieces) || !pieces.iter().any(Piece::is_word);
        // Values that a test gives to some other function may have been meant as a case.
        if is_test
            && self.solution_indent.is_none()
            && values.map(|own| own.list.len()).sum::<usize>() > 1
        {
            lexer.source.doubt(pieces[0].span.start);
        }
        let assigned = if only_observes(pieces) { Vec::new() } else { self.variables.note(pieces) };
        for (name, value) in assigned {
            if whole_label(name.as_bytes()) == Some(Label::Expected) && !self.lacks_answer {
                self.expected = answer_in(&value, lexer).map(|own| Stated(own, value.span.start));
            }
        }
    }

    /// The call as a case. A definition is none.
    fn draft(&self, call: &Call, pieces: &[Piece], is_alone: bool, lexer: &Lexer) -> Option<Draft> {
        let Stretch { start, end } = call.pieces;
        let (function, arguments) =
            (pieces[start].span.clone(), split(&pieces[start + 2..end], ","));
        let is_defined =
            pieces[..start].last().is_some_and(|own| own.is("def fn func fun function"));
        if is_defined || arguments.iter().all(|argument| is_declaration(argument)) {
            return None;
        }
        let mut draft =
            Draft { start: function.start, subject: call.subject.clone(), ..Draft::default() };
        let focus = call.subject.as_ref().and_then(Subject::game).or(lexer.lexicon.focus);
        let lexicon = Lexicon { focus, ..lexer.lexicon.clone() };
        for (name, argument) in arguments.iter().map(|argument| named_argument(argument, &lexicon))
        {
            let span = argument[0].span.start..argument[argument.len() - 1].span.end;
            match self.variables.value(argument) {
                Some(value) => draft.add(Value { name, ..value }),
                None => draft.fail(lexer.objection(span, TABLES_ARE_NOT_READ)),
            }
        }
        if end == pieces.len() {
            draft.fail(Fault::unreadable("this call is not closed; end it with `)`", function));
        }
        // A call with no value in sight is the solution's own, or that of a loop over a table.
        let is_list = |piece: &Piece| piece.value.as_ref().is_some_and(Value::is_bracketed);
        let is_test = self.solution_indent.is_none();
        let has_literal = is_test && arguments.iter().any(|argument| argument[0].value.is_some());
        draft.tentative = draft.fault.is_some()
            && !(is_alone || has_literal || pieces[start..end].iter().any(is_list));
        draft.doubtful = draft.tentative && is_test;
        Some(draft)
    }
}

fn is_own_member(piece: &Piece) -> bool {
    piece.text.starts_with("self.") || piece.text.starts_with("this.")
}

/// Whether it is a parameter with its type, such as `vector<int>& piles`.
fn is_declaration(argument: &[Piece]) -> bool {
    matches!(argument, [first, .., last] if first.is_word() && last.is_word())
        && !argument.iter().any(|piece| piece.value.is_some() || piece.is("( = + - / : as"))
}

/// An argument's name, as in `total=40`, and the rest of it.
fn named_argument<'a>(argument: &'a [Piece], lexicon: &Lexicon) -> (Option<Name>, &'a [Piece]) {
    match argument {
        [name, sign, _, ..] if name.is_word() && sign.is("= :") => {
            let meaning = lexicon.meaning(name.text.as_bytes());
            (Some(Name { meaning, joint: Joint::Equals, span: name.span.clone() }), &argument[2..])
        }
        _ => (None, argument),
    }
}

fn call_at(pieces: &[Piece], start: usize, lexicon: &Lexicon) -> Option<Call> {
    let (name, open) =
        (pieces[start].last_name(), pieces.get(start + 1).filter(|own| own.is("("))?);
    let path =
        String::from_iter(pieces[start.saturating_sub(4)..=start].iter().map(|own| &*own.text));
    let is_method = path.strip_suffix(name).is_some_and(|before| is_on_solution(before, name));
    let other = (is_method && pieces[start].is_word()).then(|| Subject::Other(format!("`{name}`")));
    let subject = lexicon.function(name).or(other);
    let mut later =
        (subject.is_some() || name == ANY_FUNCTION).then_some(start + 2..pieces.len())?;
    let end = later.find(|&index| pieces[index].depth <= open.depth).unwrap_or(pieces.len());
    Some(Call { subject, pieces: start..end })
}
