//! Tells lines of source code from the prose and the values around them.

use crate::reader::lexicon::{Lexicon, Subject};
use crate::reader::syntax::{Label, is_constructor, label};

/// Words that begin a definition, if the line goes on as code does.
const DEFINING: &str = "class struct impl def fn pub func fun function public private \
    static void namespace object async";
const CONTROL: &str = "if for while switch match else elif } foreach";
/// Fences with these tags hold no program.
const DATA_FENCES: [&str; 9] =
    ["", "text", "txt", "plain", "plaintext", "json", "csv", "console", "markdown"];
/// These begin as a comment does, but are code.
const HASHED_CODE: [&str; 4] = ["#[", "#include", "#expect(", "#require("];
/// The name that many collections of tests give to the function under test.
pub const ANY_FUNCTION: &str = "candidate";

pub fn is_one_of(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The line without its indentation and any sign of a comment, and whether it had such a sign.
fn uncommented(line: &str) -> (&str, bool) {
    let body = line.trim();
    let is_comment = ["//", "/*", "* ", "*/", "-- "].iter().any(|sign| body.starts_with(sign))
        || body.starts_with('#') && !HASHED_CODE.iter().any(|code| body.starts_with(code));
    (
        if is_comment {
            body.trim_start_matches(['/', '*', '#', '-', '!', ' ', '\t'])
        } else {
            body
        },
        is_comment,
    )
}

pub fn is_definition(line: &str) -> bool {
    let (code, is_comment) = uncommented(line.split(" //").next().unwrap_or_default());
    let (first, rest) = code.split_once([' ', '(']).unwrap_or((code, ""));
    let is_annotation = first.starts_with(['@', '['])
        && first[1..].starts_with(|letter: char| letter.is_ascii_uppercase())
        && first.contains("Test");
    !is_comment
        && (is_one_of(DEFINING, first)
            && (rest.contains('(') && !rest.ends_with(['.', '?'])
                || rest.ends_with(['{', ':'])
                || rest == "Solution")
            || (code.ends_with(") {") || code.ends_with("){") || code.ends_with("=> {"))
                && !is_one_of(CONTROL, first)
            || code.starts_with("#include")
            || is_annotation)
}

/// Each name that a `(` follows, with what stands before and after the two.
fn calls_in(line: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    line.match_indices('(').map(|(at, _)| {
        let lead = line[..at]
            .strip_suffix(" = function")
            .or(line[..at].strip_suffix(" = function "))
            .unwrap_or(&line[..at]);
        let unspaced = lead.trim_end_matches(' ');
        let before = unspaced
            .trim_end_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
        let name = &unspaced[before.len()..];
        // `Nim (a game)` is prose, but `canIWin (10, 40)` is not.
        let is_prose = unspaced.len() < lead.len() && !has_two_words(name);
        (before, if is_prose { "" } else { name }, line[at + 1..].trim_start())
    })
}

fn has_two_words(name: &str) -> bool {
    name.contains('_') || name.chars().skip(1).any(|letter| letter.is_ascii_uppercase())
}

/// Whether a function is a method of `Solution`, as a judge's are, by what stands before its name.
pub fn is_on_solution(before: &str) -> bool {
    ["Solution().", "Solution()).", "Solution::", "Solution{}."]
        .iter()
        .any(|owner| before.ends_with(owner))
}

/// The arguments of the line's first call of a problem's function.
pub fn first_call<'a>(line: &'a str, lexicon: &Lexicon) -> Option<&'a str> {
    let is_problem = |before, name| {
        name == ANY_FUNCTION
            || lexicon.function(name).is_some()
            || is_on_solution(before) && name != "new"
    };
    calls_in(line)
        .find(|&(before, name, _)| !name.is_empty() && is_problem(before, name))
        .map(|(.., arguments)| arguments)
}

/// What a survey of a text has seen of code.
#[derive(Default)]
pub struct CodeSigns {
    pub has_definitions: bool,
    pub has_calls: bool,
    pub has_labels: bool,
    in_solution: bool,
    /// The known problems whose functions it has, up to two.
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
        for (before, name, arguments) in calls_in(&line).filter(|(_, name, _)| !name.is_empty()) {
            let takes_position = || {
                let mut words = arguments
                    .split(')')
                    .next()
                    .unwrap_or_default()
                    .split(|letter: char| !letter.is_ascii_alphanumeric());
                arguments.starts_with('[')
                    || words.any(|word| word.len() > 1 && lexicon.known(word.as_bytes()).is_some())
            };
            let is_like_problem = || {
                is_on_solution(before)
                    || (has_two_words(name) || defines && self.in_solution)
                        && takes_position()
                        && !is_constructor(name.as_bytes())
            };
            match lexicon.function(name) {
                Some(subject) if self.problems.len() < 2 && !self.problems.contains(&subject) => {
                    self.problems.push(subject)
                }
                None if self.stranger.is_none() && is_like_problem() => {
                    self.stranger = Some(name.to_owned())
                }
                _ => {}
            }
        }
    }

    /// The problem that the functions point to. Calls alone may be of many, each for itself.
    pub fn subject(&self) -> Option<Subject> {
        match &self.problems[..] {
            [] => self
                .stranger
                .clone()
                .filter(|_| !self.has_calls || self.has_labels)
                .map(Subject::Suspect),
            _ if !self.has_definitions && !self.has_labels => None,
            [only] => Some(only.clone()),
            _ => Some(Subject::Suspect("more than one problem".to_owned())),
        }
    }
}

#[derive(PartialEq, Eq)]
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
    /// Where this line goes. `under_label` is the label that still waits for more text, if any.
    pub fn route(
        &mut self,
        line: &[u8],
        under_label: Option<Label>,
        signs: &CodeSigns,
        lexicon: &Lexicon,
    ) -> Route {
        let line = String::from_utf8_lossy(line);
        let (body, is_comment) = uncommented(&line);
        let has_code = self.in_program || signs.has_definitions || signs.has_calls;
        if let Some(tag) = body.strip_prefix("```").filter(|tag| !tag.contains('`')) {
            let tag = tag.trim().to_ascii_lowercase();
            self.in_program = signs.has_labels
                && under_label != Some(Label::Input)
                && !DATA_FENCES.contains(&&*tag);
            return if tag.is_empty() { Route::Text } else { Route::Skip };
        }
        let call = first_call(&line, lexicon);
        let is_value = |letter: char| letter.is_ascii_digit() || "\"'".contains(letter);
        let has_values = call.is_some_and(|arguments| {
            arguments.split(')').take(1).any(|inside| inside.contains(is_value))
        });
        // In a program, `input: [1, 2],` is a member and `expected = true` a variable.
        let is_code = has_code
            && !is_comment
            && (body.ends_with([',', ';', '{'])
                || body.starts_with(char::is_lowercase)
                    && (self.in_program || !body.contains(':')));
        let start = body.trim_start_matches(['*', '-', '>', '@', '"', ' ']).as_bytes();
        if let Some((found, _)) = label(start, true, lexicon).filter(|_| !is_code)
            && (found == Label::Remarks || !has_values)
        {
            self.label_in_comment = is_comment && self.in_program;
            return Route::Text;
        }
        if is_definition(&line) {
            self.in_program = true;
            return Route::Code;
        }
        let goes_on = (is_comment || !self.label_in_comment) && !(has_code && body.ends_with(';'));
        if goes_on && under_label.is_some_and(|label| call.is_none() || label == Label::Remarks) {
            return Route::Text;
        }
        let is_sentence = line
            .starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
            && (body.split(' ').filter(|word| word.chars().all(char::is_alphabetic)).count() > 2
                || !body.is_ascii())
            && !body.ends_with([';', '{', ')']);
        let is_statement = body.ends_with([';', '{', '['])
            || body.contains(":=")
            || body.matches('=').count() == 1;
        self.in_program = !is_sentence
            && (self.in_program
                || signs.has_calls && is_statement && !is_comment && call.is_none());
        match (call.is_some() && (has_values || !is_sentence && !is_comment), is_comment) {
            (true, _) if !(is_comment && self.in_program) => Route::Code,
            (_, true) if has_code && !body.is_empty() => Route::Skip,
            _ if self.in_program && !is_comment => Route::Code,
            _ => Route::Text,
        }
    }
}
