//! Reads a program's statements in order, and makes a case of each call that has plain values.

use std::mem::take;

use super::assertion::{asserted, commented, is_assertion, only_observes, stated_by};
use super::lines::{ANY_FUNCTION, first_call, is_definition, is_on_solution};
use super::pieces::{Piece, read_pieces, split};
use super::variables::{Variables, assigned_name};
use crate::reader::assemble::Assembler;
use crate::reader::draft::{Draft, Joint, Name, Stated, Value};
use crate::reader::lexicon::{Lexicon, Subject};
use crate::reader::syntax::{Label, Lexer, whole_label};
use crate::reader::text::bytes::is_one_of;
use crate::reader::text::{Fault, Stretch};

const TABLES_ARE_NOT_READ: &str = "has no plain value here; source code gives only calls with \
    plain values, so write out the calls of a table of tests, or save it as CSV or JSON";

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
    pub fn read_line(&mut self, in_program: bool, cases: &mut Assembler, lexer: &mut Lexer) {
        let (line, lexicon) = (String::from_utf8_lossy(lexer.line_start()), &lexer.lexicon);
        let (indent, is_blank) =
            (line.len() - line.trim_start().len(), matches!(line.trim(), "" | "{"));
        self.solution_indent.take_if(|own| indent <= *own && !is_blank);
        if is_definition(&line) {
            let is_solution = first_call(&line, lexicon).is_some_and(|own| !own.is_empty());
            let solution_indent = self.solution_indent.or(is_solution.then_some(indent));
            *self = Self { solution_indent, ..Self::default() };
        }
        if !is_blank {
            self.variables.begin_line(indent);
        }
        let names = line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let games = names.filter_map(|name| lexicon.function(name)?.game());
        let takes_text = games.chain(lexicon.focus).any(|own| lexicon.takes_text(own));
        cases.end_section(lexer);
        let (pieces, comment) = read_pieces(lexer, takes_text);
        let printed = take(&mut self.after_prompt).then(|| self.variables.value(&pieces));
        if let answer @ Some(_) = printed.flatten().and_then(|value| stated_by(&value, lexer)) {
            return self.answer(answer, cases);
        }
        let mut is_about_one_call = false;
        for statement in split(&pieces, "; { }") {
            is_about_one_call = self.statement(statement, in_program, cases, lexer);
        }
        if is_about_one_call && self.lacks_answer {
            self.after_prompt = pieces[0].is(">>>");
            self.answer(comment.and_then(|comment| commented(comment, lexer)), cases);
        }
        cases.after_plain_case = false;
    }

    fn answer(&mut self, stated: Option<Stated>, cases: &mut Assembler) {
        self.lacks_answer &= stated.is_none();
        stated.into_iter().for_each(|answer| cases.answers.settle_last(answer));
    }

    /// Whether the statement shows the plain result of one call, which a comment may then state.
    fn statement(
        &mut self,
        pieces: &[Piece],
        in_program: bool,
        cases: &mut Assembler,
        lexer: &mut Lexer,
    ) -> bool {
        let (calls, observes) = (calls_among(pieces, &lexer.lexicon), only_observes(pieces));
        let result = pieces.iter().position(|piece| Some(&piece.text) == self.result.as_ref());
        // A method may change its variable, even in `print(piles.pop())`.
        let is_method = |piece: &&Piece| match piece.text.split_once('.') {
            Some((owner, _)) => observes && !is_one_of("self this", owner),
            None => false,
        };
        let lead = &pieces[..calls.first().map_or(pieces.len(), |call| call.pieces.start)];
        self.variables.forget(lead.iter().filter(is_method));
        let (before, after) = match (&calls[..], result) {
            ([Call { pieces: own, .. }], _) => {
                (&pieces[..own.start], pieces.get(own.end + 1..).unwrap_or_default())
            }
            ([], Some(index)) if observes => (&pieces[..index], &pieces[index + 1..]),
            ([], _) => {
                self.result.take_if(|_| result.is_some());
                self.other_statement(pieces, lexer);
                return false;
            }
            _ => Default::default(),
        };
        let target = before.iter().rposition(|piece| piece.is("= :=")).map(|sign| &before[..sign]);
        let stated = asserted(before, after, &self.variables, lexer).filter(|_| target.is_none());
        // A loop or an assignment around a call may change what it is given.
        let is_outside = |at: &usize| !observes && !calls.iter().any(|own| own.pieces.contains(at));
        self.variables.forget((0..pieces.len()).filter(is_outside).map(|index| &pieces[index]));

        let is_alone = !in_program && calls.len() == 1 && before.is_empty();
        let mut is_case = calls.is_empty();
        for call in &calls {
            let Some(draft) = self.draft(call, pieces, is_alone, lexer) else { continue };
            is_case |= draft.fault.is_none();
            cases.accept(draft, lexer);
            cases.answers.count_call();
        }
        let computes = |piece: &Piece| piece.is("! not and or == != + - * ? & | < >");
        let is_plain = is_case && calls.len() < 2 && !before.iter().chain(after).any(computes);
        if !calls.is_empty() {
            let name = target.filter(|_| is_plain && after.is_empty()).and_then(assigned_name);
            (self.result, self.lacks_answer) = (name.map(str::to_owned), is_case);
        }
        let expected = self.expected.take().filter(|_| is_plain && !observes);
        self.answer(stated.or(expected).filter(|_| is_case), cases);
        is_plain
    }

    fn other_statement(&mut self, pieces: &[Piece], lexer: &mut Lexer) {
        // Values that a test gives to some other function may have been meant as a case.
        let lists = pieces.iter().filter_map(|piece| piece.value.as_ref()?.numbers());
        let has_values = lists.map(|own| own.list.len()).sum::<usize>() > 1;
        let is_test = is_assertion(pieces) || !pieces.iter().any(Piece::is_word);
        if has_values && is_test && self.solution_indent.is_none() {
            lexer.source.doubt(pieces[0].span.start);
        }
        let assigned = if only_observes(pieces) { Vec::new() } else { self.variables.note(pieces) };
        for (name, value) in assigned {
            if whole_label(name.as_bytes()) == Some(Label::Expected) && !self.lacks_answer {
                self.expected = stated_by(&value, lexer);
            }
        }
    }

    /// The call as a case. A definition is none.
    fn draft(&self, call: &Call, pieces: &[Piece], is_alone: bool, lexer: &Lexer) -> Option<Draft> {
        let (Stretch { start, end }, subject) = (call.pieces.clone(), call.subject.clone());
        let (function, arguments) = (&pieces[start].span, split(&pieces[start + 2..end], ","));
        let is_defined = start > 0 && pieces[start - 1].is("def fn func fun function");
        if is_defined || arguments.iter().all(|argument| is_declaration(argument)) {
            return None;
        }
        let focus = subject.as_ref().and_then(Subject::game).or(lexer.lexicon.focus);
        let lexicon = Lexicon { focus, ..lexer.lexicon.clone() };
        let mut draft = Draft { start: function.start, subject, ..Draft::default() };
        for (name, argument) in arguments.iter().map(|own| named_argument(own, &lexicon)) {
            let span = argument[0].span.start..argument[argument.len() - 1].span.end;
            match self.variables.value(argument) {
                Some(value) => draft.add(Value { name, ..value }),
                None => draft.fail(lexer.objection(span, TABLES_ARE_NOT_READ)),
            }
        }
        if end == pieces.len() {
            draft.fail(Fault::unreadable(
                "this call is not closed; end it with `)`",
                function.clone(),
            ));
        }
        // A call with no value in sight is the solution's own, or that of a loop over a table.
        let is_test = self.solution_indent.is_none() || is_assertion(pieces);
        let has_literal = is_test && arguments.iter().any(|argument| argument[0].value.is_some());
        let has_list =
            pieces[start..end].iter().flat_map(|own| &own.value).any(Value::is_bracketed);
        draft.tentative = draft.fault.is_some() && !(is_alone || has_literal || has_list);
        draft.doubtful = draft.tentative && is_test;
        Some(draft)
    }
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

fn calls_among(pieces: &[Piece], lexicon: &Lexicon) -> Vec<Call> {
    let mut calls = Vec::new();
    for start in (1..pieces.len()).filter(|&open| pieces[open].is("(")).map(|open| open - 1) {
        let (name, lead) = (pieces[start].last_name(), &pieces[start.saturating_sub(4)..=start]);
        let path = String::from_iter(lead.iter().map(|piece| &*piece.text));
        let is_method = path.strip_suffix(name).is_some_and(|owner| is_on_solution(owner, name));
        let other =
            (is_method && pieces[start].is_word()).then(|| Subject::Other(format!("`{name}`")));
        let subject = lexicon.function(name).or(other);
        if subject.is_some() || name == ANY_FUNCTION {
            let inside =
                pieces[start + 2..].iter().take_while(|own| own.depth > pieces[start + 1].depth);
            calls.push(Call { subject, pieces: start..start + 2 + inside.count() });
        }
    }
    calls
}
