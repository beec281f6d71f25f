//! Tells lines of source code from the prose and the values around them.

use crate::reader::lexicon::{Lexicon, Subject};
use crate::reader::syntax::{Label, Lexer, is_constructor, label};
use crate::reader::text::bytes::is_one_of;

/// Words that begin a definition, if the line goes on as code does.
const DEFINING: &str = "class struct impl def fn pub func fun function public private \
    static void namespace object async";
const CONTROL: &str = "if for while switch match else elif } foreach";
/// Fences with these tags hold no program.
const DATA_FENCES: &str = "text txt plain plaintext json csv console markdown";
/// These begin as a comment does, but are code.
const HASHED_CODE: [&str; 4] = ["#[", "#include", "#expect(", "#require("];
/// The name that many collections of tests give to the function under test.
pub const ANY_FUNCTION: &str = "candidate";

/// The line without its indentation and any sign of a comment, and whether it had such a sign.
fn uncommented(line: &str) -> (&str, bool) {
    let body = line.trim();
    let is_comment = ["//", "/*", "* ", "*/", "-- "].iter().any(|sign| body.starts_with(sign))
        || body.starts_with('#') && !HASHED_CODE.iter().any(|code| body.starts_with(code));
    let is_sign = |sign| is_comment && "/*#-! \t".contains(sign);
    (body.trim_start_matches(is_sign), is_comment)
}

pub fn is_definition(line: &str) -> bool {
    let (code, is_comment) = uncommented(line.split(" //").next().unwrap_or_default());
    let (first, rest) = code.split_once([' ', '(']).unwrap_or((code, ""));
    let has_signature = rest.contains('(') && !rest.ends_with(['.', '?']);
    let is_code = has_signature || rest.ends_with(['{', ':']) || rest == "Solution";
    let opens_body = [") {", "){", "=> {"].iter().any(|ending| code.ends_with(ending));
    let is_annotation = first.starts_with(['@', '[']) && first.contains("Test");
    let defines = is_one_of(DEFINING, first) && is_code || opens_body && !is_one_of(CONTROL, first);
    !is_comment && (defines || is_annotation || code.starts_with("#include"))
}

/// Each name that a `(` follows, with what stands before and after the two.
fn calls_in(line: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    line.match_indices('(').filter_map(|(at, _)| {
        let lead = line[..at].trim_end_matches(' ').trim_end_matches(" = function");
        let before = lead.trim_end_matches(|own: char| own.is_ascii_alphanumeric() || own == '_');
        let name = &lead[before.len()..];
        // `Nim (a game)` is prose, but `canIWin (10, 40)` is not.
        let is_prose = line[..at].ends_with(' ') && !has_two_words(name);
        (!is_prose && !name.is_empty()).then_some((before, name, line[at + 1..].trim_start()))
    })
}

fn has_two_words(name: &str) -> bool {
    name.contains('_') || name.chars().skip(1).any(|letter| letter.is_ascii_uppercase())
}

/// Whether it is a method of `Solution`, as a judge's functions are, by what stands before its name.
pub fn is_on_solution(before: &str, name: &str) -> bool {
    let owners = ["Solution().", "Solution()).", "Solution::", "Solution{}."];
    name != "new" && owners.iter().any(|owner| before.ends_with(owner))
}

/// The arguments of the line's first call of a problem's function.
pub fn first_call<'a>(line: &'a str, lexicon: &Lexicon) -> Option<&'a str> {
    let is_known = |name| name == ANY_FUNCTION || lexicon.function(name).is_some();
    let call =
        calls_in(line).find(|&(before, name, _)| is_known(name) || is_on_solution(before, name));
    call?.2.split(')').next()
}

/// What a survey of a text has seen of code.
#[derive(Default)]
pub struct CodeSigns {
    has_definitions: bool,
    has_calls: bool,
    pub has_labels: bool,
    in_solution: bool,
    /// The known problems whose functions it has.
    problems: Vec<Subject>,
    /// The first other function that may be a problem's.
    stranger: Option<String>,
}

impl CodeSigns {
    pub fn note(&mut self, line: &[u8], lexicon: &Lexicon) {
        let line = String::from_utf8_lossy(line);
        let defines = is_definition(&line);
        self.has_definitions |= defines;
        self.has_calls |= !defines && first_call(&line, lexicon).is_some();
        self.in_solution |= defines && line.contains(" Solution");
        for (before, name, arguments) in calls_in(&line) {
            let inside = arguments.split(')').next().unwrap_or_default();
            let mut words = inside.split(|letter: char| !letter.is_ascii_alphanumeric());
            let is_name = |word: &str| word.len() > 1 && lexicon.known(word.as_bytes()).is_some();
            let is_method = has_two_words(name) || defines && self.in_solution;
            if let Some(subject) = lexicon.function(name) {
                self.problems.extend(Some(subject).filter(|own| !self.problems.contains(own)));
            } else if is_on_solution(before, name)
                || is_method
                    && !is_constructor(name.as_bytes())
                    && (inside.starts_with('[') || words.any(is_name))
            {
                self.stranger.get_or_insert_with(|| name.to_owned());
            }
        }
    }

    pub fn any(&self) -> bool {
        self.has_calls || self.has_definitions
    }

    /// The problem that the functions point to. Calls alone may be of many, each for itself.
    pub fn subject(&self) -> Option<Subject> {
        match &self.problems[..] {
            [] if self.has_calls && !self.has_labels => None,
            [] => self.stranger.clone().map(Subject::Suspect),
            _ if !self.has_definitions && !self.has_labels => None,
            [only] => Some(only.clone()),
            _ => Some(Subject::Suspect("more than one problem".to_owned())),
        }
    }
}

pub enum Route {
    /// To the grammar of statements and typed values.
    Text,
    Code,
    /// A comment of a program.
    Skip,
}

#[derive(Default)]
pub struct Router {
    /// A program has begun, and nothing has ended it.
    pub in_program: bool,
    /// The last label stood in a program's comment, so only comments can go on with it.
    label_in_comment: bool,
}

impl Router {
    /// Where the line at the cursor goes. `open` is the label that waits for more text, if any.
    pub fn route(&mut self, lexer: &Lexer, open: Option<Label>, signs: &CodeSigns) -> Route {
        let line = String::from_utf8_lossy(lexer.line_start());
        let ((body, is_comment), has_code) = (uncommented(&line), self.in_program || signs.any());
        if let Some(tag) = body.strip_prefix("```").filter(|tag| !tag.contains('`')) {
            let is_data = tag.is_empty() || is_one_of(DATA_FENCES, &tag.trim().to_lowercase());
            self.in_program = signs.has_labels && open != Some(Label::Input) && !is_data;
            return if tag.is_empty() { Route::Text } else { Route::Skip };
        }
        let call = first_call(&line, &lexer.lexicon);
        let is_value = |letter: char| letter.is_ascii_digit() || "\"'".contains(letter);
        let has_values = call.is_some_and(|arguments| arguments.contains(is_value));
        // In a program, `input: [1, 2],` is a member and `expected = true` a variable.
        let is_variable =
            body.starts_with(char::is_lowercase) && (self.in_program || !body.contains(':'));
        let is_code = has_code && !is_comment && (is_variable || body.ends_with([',', ';', '{']));
        let start = body.trim_start_matches(['*', '-', '>', '@', '"', ' ']).as_bytes();
        let found = label(start, true, &lexer.lexicon).filter(|_| !is_code);
        if found.is_some_and(|(label, _)| label == Label::Remarks || !has_values) {
            self.label_in_comment = is_comment && self.in_program;
            return Route::Text;
        } else if is_definition(&line) {
            self.in_program = true;
            return Route::Code;
        }
        let goes_on = (is_comment || !self.label_in_comment) && !(has_code && body.ends_with(';'));
        if goes_on && open.is_some_and(|label| call.is_none() || label == Label::Remarks) {
            return Route::Text;
        }
        let words = body.split(' ').filter(|word| word.chars().all(char::is_alphabetic));
        let is_sentence = line.starts_with(|own: char| own.is_alphabetic() && !own.is_lowercase())
            && (words.count() > 2 || !body.is_ascii())
            && !body.ends_with([';', '{', ')']);
        let is_statement = body.ends_with([';', '{', '[']) || body.matches('=').count() == 1;
        self.in_program |= signs.has_calls && is_statement && !is_comment && call.is_none();
        self.in_program &= !is_sentence;
        match is_comment {
            true if has_values && !self.in_program => Route::Code,
            true if has_code && !body.is_empty() => Route::Skip,
            false if self.in_program || has_values || call.is_some() && !is_sentence => Route::Code,
            _ => Route::Text,
        }
    }
}
