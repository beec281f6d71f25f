//! Reads a program's statements in order, and makes a case of each call that has plain values.

use std::mem::take;

use super::assertion::{answer_in, asserted, commented, only_observes};
use super::lines::{ANY_FUNCTION, is_definition, is_on_solution, is_one_of};
use super::pieces::{Piece, read_pieces, split};
use super::variables::{Variables, assigned_name};
use crate::model::Kind;
use crate::reader::draft::{Assignment, Draft, Fault, Joint, Literal, Name, Stated};
use crate::reader::lexicon::{Lexicon, Subject};
use crate::reader::syntax::{Label, Lexer, label_phrase};
use crate::reader::text::quote;

const TABLES_ARE_NOT_READ: &str = "has no plain value here; source code gives only calls with \
    plain values, so write out the calls of a table of tests, or save it as CSV or JSON";

pub enum Finding {
    Case(Draft),
    /// The right answer to the last case.
    Answer(Stated),
    /// Values at this offset that belong to no call.
    Doubt(usize),
}

#[derive(Default)]
pub struct Program {
    variables: Variables,
    /// The variable that holds the result of the last call.
    result: Option<String>,
    /// The value of a variable such as `expected`, for the next call.
    expected: Option<Stated>,
    /// The last case has no answer yet, so a later `expected` may be meant for it.
    lacks_answer: bool,
    /// The last line was a call at Python's prompt, so this one may be its answer.
    after_prompt: bool,
    /// The line begins a definition.
    is_defining: bool,
}

/// A call among the pieces of a statement.
struct Call {
    /// `None` for a function that stands for any.
    subject: Option<Subject>,
    function: usize,
    /// The index of its closing bracket, or else the count of pieces.
    close: usize,
}

impl Program {
    /// Reads the line at the cursor. Unless it is `in_program`, it is a call among other cases.
    pub fn read_line(&mut self, lexer: &mut Lexer, in_program: bool) -> Vec<Finding> {
        let line = String::from_utf8_lossy(lexer.line_start()).into_owned();
        self.is_defining = is_definition(&line);
        if self.is_defining {
            *self = Self { is_defining: true, ..Self::default() };
        }
        let names = line
            .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
            .filter(|name| name.len() > 2);
        let called = names.filter_map(|name| {
            if let Some(Subject::Game(game)) = lexer.lexicon.function(name) {
                Some(game)
            } else {
                None
            }
        });
        let takes_text =
            called.chain(lexer.lexicon.focus).any(|game| lexer.lexicon.takes(game, Kind::is_text));
        let (pieces, comment) = read_pieces(lexer, takes_text);
        if !pieces.is_empty() {
            self.variables.begin_line(line.len() - line.trim_start().len());
        }
        let mut findings = Vec::new();
        if take(&mut self.after_prompt)
            && let Some(answer) =
                self.variables.value(&pieces).and_then(|value| answer_in(&value, lexer))
        {
            return vec![Finding::Answer(Stated(answer, pieces[0].span.start))];
        }
        let mut is_about_one_call = false;
        for statement in split(&pieces, &[";", "{", "}"]) {
            is_about_one_call = self.statement(statement, in_program, lexer, &mut findings);
        }
        if is_about_one_call && self.lacks_answer {
            self.after_prompt = pieces[0].text == ">>>";
            findings
                .extend(comment.and_then(|comment| commented(comment, lexer)).map(Finding::Answer));
        }
        self.lacks_answer &= !matches!(findings.last(), Some(Finding::Answer(_)));
        findings
    }

    /// Whether the statement shows the plain result of one call, which a comment may then state.
    fn statement(
        &mut self,
        pieces: &[Piece],
        in_program: bool,
        lexer: &Lexer,
        findings: &mut Vec<Finding>,
    ) -> bool {
        let calls = Vec::from_iter(
            (0..pieces.len()).filter_map(|index| call_at(pieces, index, &lexer.lexicon)),
        );
        // A method may change its variable, even in `print(piles.pop())`.
        let is_method = |piece: &&Piece| {
            piece.text.contains('.')
                && !piece.text.starts_with("self.")
                && !piece.text.starts_with("this.")
        };
        let first_call = calls.first().map_or(pieces.len(), |call| call.function);
        self.variables.forget(
            pieces[..first_call].iter().filter(is_method).filter(|_| only_observes(pieces)),
        );
        let result = pieces.iter().position(|piece| Some(&piece.text) == self.result.as_ref());
        let around = match (&calls[..], result) {
            ([call], _) => {
                Some((&pieces[..call.function], pieces.get(call.close + 1..).unwrap_or_default()))
            }
            ([], Some(index)) if only_observes(pieces) => {
                Some((&pieces[..index], &pieces[index + 1..]))
            }
            _ => None,
        };
        let target = around.and_then(|(before, _)| {
            before
                .iter()
                .rposition(|piece| is_one_of("= :=", &piece.text))
                .map(|sign| &before[..sign])
        });
        let stated = around
            .filter(|_| target.is_none())
            .and_then(|(before, after)| asserted(before, after, &self.variables, lexer));
        if calls.is_empty() && around.is_none() {
            self.result.take_if(|_| result.is_some());
            self.other_statement(pieces, lexer, findings);
            return false;
        }
        if !only_observes(pieces) {
            // A loop or an assignment around a call may change what it is given.
            let is_outside = |index: &usize| {
                !calls.iter().any(|call| (call.function..=call.close).contains(index))
            };
            self.variables.forget((0..pieces.len()).filter(is_outside).map(|index| &pieces[index]));
        }
        let is_alone = !in_program
            && calls.len() == 1
            && pieces[0].span.start == pieces[calls[0].function].span.start;
        let drafts = Vec::from_iter(
            calls.iter().filter_map(|call| self.draft(call, pieces, is_alone, lexer)),
        );
        let is_case = calls.is_empty() || drafts.iter().any(|draft| draft.fault.is_none());
        findings.extend(drafts.into_iter().map(Finding::Case));
        let is_plain = around.is_some_and(|(before, after)| {
            !before
                .iter()
                .chain(after)
                .any(|piece| is_one_of("! not and or == != + - * ? & | < >", &piece.text))
        });
        if !calls.is_empty() {
            let stands_alone =
                is_case && is_plain && around.is_some_and(|(_, after)| after.is_empty());
            self.result =
                target.filter(|_| stands_alone).and_then(assigned_name).map(str::to_owned);
        }
        let expected =
            self.expected.take().filter(|_| calls.len() == 1 && is_plain && !only_observes(pieces));
        let stated = stated.or(expected).filter(|_| is_case);
        self.lacks_answer = is_case && stated.is_none() && (self.lacks_answer || !calls.is_empty());
        findings.extend(stated.map(Finding::Answer));
        is_case && is_plain
    }

    fn other_statement(&mut self, pieces: &[Piece], lexer: &Lexer, findings: &mut Vec<Finding>) {
        if pieces.iter().all(|piece| !piece.is_word())
            && pieces
                .iter()
                .any(|piece| piece.value.as_ref().is_some_and(|value| value.items() > 1))
        {
            findings.push(Finding::Doubt(pieces[0].span.start));
        } else if !only_observes(pieces) {
            for (name, value) in self.variables.note(pieces) {
                if label_phrase(name.as_bytes()) == Some((Label::Expected, name.len()))
                    && !self.lacks_answer
                {
                    self.expected =
                        answer_in(&value, lexer).map(|answer| Stated(answer, value.span.start));
                }
            }
        }
    }

    /// The call as a case. A definition is none.
    fn draft(&self, call: &Call, pieces: &[Piece], is_alone: bool, lexer: &Lexer) -> Option<Draft> {
        let (function, inside) = (&pieces[call.function], &pieces[call.function + 2..call.close]);
        let is_defined = call.function > 0
            && is_one_of("def fn func fun function", &pieces[call.function - 1].text);
        if inside.is_empty() || is_defined || split(inside, &[","]).any(is_declaration) {
            return None;
        }
        let mut draft =
            Draft { subject: call.subject.clone(), ..Draft::starting_at(function.span.start) };
        let mut lexicon = lexer.lexicon.clone();
        lexicon.focus =
            if let Some(Subject::Game(game)) = call.subject { Some(game) } else { lexicon.focus };
        for argument in split(inside, &[","]) {
            let (name, argument) = named_argument(argument, &lexicon);
            let span = argument[0].span.start..argument[argument.len() - 1].span.end;
            match self.variables.value(argument) {
                Some(value) => draft.add(Assignment { name, value }),
                None => draft.fail(Fault::unreadable(
                    format!("{} {TABLES_ARE_NOT_READ}", quote(lexer.source.get(span.clone()))),
                    span,
                )),
            }
        }
        if call.close == pieces.len() {
            draft.fail(Fault::unreadable(
                "this call is not closed; end it with `)`",
                function.span.clone(),
            ));
        }
        let is_recursive = function.text.starts_with("self.")
            || function.text.starts_with("this.")
            || is_one_of("return if", &pieces[0].text)
                && !pieces.iter().any(|piece| piece.text == ":=");
        let has_list =
            inside.iter().any(|piece| piece.value.as_ref().is_some_and(Literal::is_bracketed));
        let has_literal = split(inside, &[","]).any(|argument| argument[0].value.is_some());
        // A call with no value in sight may be the solution's own, or that of a loop over a table.
        if draft.fault.is_some() && !is_alone && !has_list && (is_recursive || !has_literal) {
            (draft.tentative, draft.doubtful) = (true, !is_recursive && !self.is_defining);
        }
        Some(draft)
    }
}

/// Whether it is a parameter with its type, such as `vector<int>& piles`.
fn is_declaration(argument: &[Piece]) -> bool {
    let computes = |piece: &Piece| piece.value.is_some() || is_one_of("( = + - / :", &piece.text);
    matches!(argument, [first, .., last] if first.is_word() && last.is_word())
        && !argument.iter().any(computes)
}

/// An argument's name, as in `total=40`, and the rest of it.
fn named_argument<'a>(argument: &'a [Piece], lexicon: &Lexicon) -> (Option<Name>, &'a [Piece]) {
    match argument {
        [name, sign, _, ..] if name.is_word() && is_one_of("= :", &sign.text) => {
            let meaning = lexicon.meaning(name.text.as_bytes());
            (Some(Name { meaning, joint: Joint::Equals, span: name.span.clone() }), &argument[2..])
        }
        _ => (None, argument),
    }
}

fn call_at(pieces: &[Piece], function: usize, lexicon: &Lexicon) -> Option<Call> {
    let (piece, open) =
        (&pieces[function], pieces.get(function + 1).filter(|open| open.text == "(")?);
    let name = Some(piece.last_name()).filter(|_| piece.is_word())?;
    let subject = lexicon.function(name).or_else(|| {
        let path = String::from_iter(
            pieces[function.saturating_sub(4)..=function].iter().map(|piece| &*piece.text),
        );
        (is_on_solution(path.strip_suffix(name)?) && name != "new")
            .then(|| Subject::Other(format!("`{name}`")))
    });
    let close = || {
        (function + 2..pieces.len())
            .find(|&index| pieces[index].depth <= open.depth)
            .unwrap_or(pieces.len())
    };
    (subject.is_some() || name == ANY_FUNCTION).then(|| Call { subject, function, close: close() })
}
