//! The words with a fixed meaning: labels, truth values and spellings of an empty child.

use std::sync::LazyLock;

use super::names::known_name_follows;
use crate::reader::lexicon::Lexicon;
use crate::reader::text::bytes::{
    at_line_end, at_value, first_character, is_identifier, is_space, prefix, short_prefix,
    skip_decoration, starts_with_ignoring_case,
};

/// A heading that says what the text after it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// A new case begins. It may carry a number, as in `Example 2`.
    Example,
    Input,
    /// The right answer in a statement, but a submission's own in a judge's panel.
    Output,
    Expected,
    /// What somebody's program answered.
    Actual,
    /// What follows is a judge's panel.
    Submission,
    /// Prose, to the end of its paragraph.
    Remarks,
    /// What a submission printed, up to the next label.
    Printed,
    /// The caption of a button, which means nothing.
    Button,
}

impl Label {
    pub fn begins_case(self) -> bool {
        matches!(self, Self::Example | Self::Input | Self::Submission)
    }
}

/// Each label's phrases, with a bar between them.
const LABELS: [(Label, &str); 9] = [
    (Label::Example, "example|case|test|test case|sample|示例|样例"),
    (
        Label::Input,
        "input|inputs|sample input|example input|your input|last executed input|\
         testcase|testcase example|lcpr case=start|输入|我的输入|最后执行的输入|样例输入",
    ),
    (Label::Output, "output|sample output|example output|answer|result|return|输出|样例输出|答案"),
    (
        Label::Expected,
        "expected|expected output|expected answer|expected result|expected value|want|\
         should be|should return|correct answer|预期结果|预期答案|预期输出",
    ),
    (Label::Actual, "your output|your answer|my output|my answer|actual|got|我的答案"),
    (
        Label::Submission,
        "wrong answer|runtime error|time limit exceeded|memory limit exceeded|\
         testcases passed|解答错误|执行出错|超出时间限制|个通过的测试用例",
    ),
    (Label::Remarks, "explanation|constraints|解释|提示"),
    (Label::Printed, "stdout|标准输出"),
    (Label::Button, "use testcase|copy|copy code|添加到测试用例|复制"),
];

/// The phrases one by one, since splitting them for every word would be slow.
static PHRASES: LazyLock<Vec<(Label, &str)>> = LazyLock::new(|| {
    LABELS.iter().flat_map(|&(label, all)| all.split('|').map(move |one| (label, one))).collect()
});

/// The length of `phrase` at the start of `bytes`, with its spaces spelt in any way or left out.
fn phrase_length(bytes: &[u8], phrase: &str) -> Option<usize> {
    let mut length = 0;
    for word in phrase.split_ascii_whitespace() {
        length += usize::from(length > 0 && matches!(bytes.get(length), Some(b' ' | b'_' | b'-')));
        starts_with_ignoring_case(&bytes[length..], word).then(|| length += word.len())?;
    }
    Some(length)
}

/// The longest label that `bytes` begin with, whatever follows it. Of equals, the later wins.
pub fn label_phrase(bytes: &[u8]) -> Option<(Label, usize)> {
    let first = bytes.first()?.to_ascii_lowercase();
    let candidates = PHRASES.iter().filter(|(_, phrase)| phrase.as_bytes()[0] == first);
    let matches = candidates.filter_map(|&(label, one)| Some((label, phrase_length(bytes, one)?)));
    matches.max_by_key(|&(_, length)| length)
}

/// The label that is all of `bytes`.
pub fn whole_label(bytes: &[u8]) -> Option<Label> {
    label_phrase(bytes).filter(|&(_, length)| length == bytes.len()).map(|(label, _)| label)
}

/// A label in use, with its number and colon. Without a colon it must be `anchored`: at the start
/// of a line, or where a line break was probably lost.
pub fn label(bytes: &[u8], anchored: bool, lexicon: &Lexicon) -> Option<(Label, usize)> {
    let (label, mut length) = label_phrase(bytes)?;
    let always_numbered = label == Label::Example || starts_with_ignoring_case(bytes, "sample");
    length += ordinal(&bytes[length..], always_numbered);
    length += short_prefix(&bytes[length..], |byte| byte == b'_' || byte == b']');
    if let [b' ', b'i', b's', b' ' | b':', ..] = bytes[length..] {
        length += " is".len();
    }
    let rest = skip_decoration(&bytes[length..]);
    let next = bytes.len() - rest.len();
    // A program's `result = 0` is no label, but a test's `expected = true` is.
    let assignable = label != Label::Output || starts_with_ignoring_case(bytes, "output");
    let is_glued = next == length && rest.first().is_some_and(u8::is_ascii_alphabetic);
    let in_use = match (rest, label) {
        ([b':', b':', ..] | [b'=', b'=', ..], _) => false,
        ([b':', b'=', ..], _) => return assignable.then_some((label, next + 2)),
        ([b':', ..], _) => return Some((label, next + 1)),
        ([b'=', ..], _) => return assignable.then_some((label, next + 1)),
        _ if starts_with_ignoring_case(bytes, "return") => false,
        (_, Label::Output | Label::Expected | Label::Actual) if truth(rest, lexicon).is_some() => {
            true
        }
        (_, Label::Submission) if !is_glued || rest[0].is_ascii_uppercase() => true,
        _ if !anchored => false,
        ([b'A'..=b'Z', ..], Label::Remarks | Label::Printed | Label::Button) if is_glued => true,
        _ => at_line_end(rest) || at_value(rest) || resumes(rest, lexicon),
    };
    in_use.then_some((label, length))
}

/// The length of the number in `Example 2:`. It is a value instead if more values follow it.
fn ordinal(bytes: &[u8], always_numbered: bool) -> usize {
    let start = short_prefix(bytes, |byte| is_space(byte) || byte == b'#');
    let length = start + short_prefix(&bytes[start..], |byte| byte.is_ascii_digit());
    let rest = skip_decoration(&bytes[length..]);
    match rest {
        _ if length == start => 0,
        [b':', ..] => length,
        _ if !always_numbered && !bytes[..start].contains(&b'#') => 0,
        [b'.' | b')', ..] => bytes.len() - rest.len() + 1,
        _ if at_line_end(rest) || !(at_value(rest) || rest[0] == b',') => length,
        _ => 0,
    }
}

/// `true` or `false` in any letter case, and its length.
pub fn truth(bytes: &[u8], lexicon: &Lexicon) -> Option<(bool, usize)> {
    let word = ["true", "false"].into_iter().find(|word| starts_with_ignoring_case(bytes, word))?;
    let rest = &bytes[word.len()..];
    let ends = !matches!(rest, [b'a'..=b'z' | b'(', ..]) || resumes(rest, lexicon);
    ends.then_some((word == "true", word.len()))
}

/// Whether a label or a name begins here, as after a lost line break.
pub fn resumes(bytes: &[u8], lexicon: &Lexicon) -> bool {
    // An `s` ends a plural, as in `Inputs:`, unless the text is about a game with that name.
    let is_plural = lexicon.focus.is_none() && &bytes[..short_prefix(bytes, is_identifier)] == b"s";
    label_phrase(bytes).is_some() || !is_plural && known_name_follows(bytes, lexicon)
}

/// Where the line's first label, name or list begins, or numbers that end it after a colon or a link.
pub fn case_start(line: &[u8], lexicon: &Lexicon) -> Option<usize> {
    /// No title or link is longer.
    const FARTHEST: usize = 256;
    let (mut at, mut is_due) = (0, false);
    while at < line.len().min(FARTHEST) {
        let rest = &line[at..];
        let word = prefix(rest, is_identifier);
        let is_name = word > 0
            && (rest[word..].trim_ascii_start().starts_with(b"=")
                || !rest[..word].eq_ignore_ascii_case(b"game")
                    && known_name_follows(rest, lexicon));
        let is_list = matches!(rest, [b'[' | b'{', next, ..] if next.is_ascii() && !next.is_ascii_alphabetic());
        let is_last = is_due && at_value(rest) && !rest.iter().any(u8::is_ascii_alphabetic);
        let is_label = label(rest, false, lexicon).is_some_and(|(own, _)| own.begins_case());
        if is_name || is_list && at > 0 || is_last || is_label {
            return Some(at);
        }
        let is_link = rest.starts_with(b"http") || rest.starts_with(b"leetcode.");
        is_due = is_link || rest[0] == b':' || is_due && rest[0] == b' ';
        at += if is_link { prefix(rest, |byte| !byte.is_ascii_whitespace()) } else { word.max(1) };
    }
    None
}

const EMPTY_WORDS: &str =
    "null none nil n x _ nullptr nullopt undefined nothing nan na n/a #n/a int_min";

/// The length of a word for an empty child. A constant may be qualified, as in `std::nullopt`.
fn empty_word(bytes: &[u8], lexicon: &Lexicon) -> Option<usize> {
    let is_qualifier = |byte: &u8| b".:".contains(byte);
    let word = &bytes[..short_prefix(bytes, |byte| is_identifier(byte) || b"./:#".contains(&byte))];
    let word = &word[..word.iter().rposition(|byte| !is_qualifier(byte))? + 1];
    let last = word.rsplit(is_qualifier).next()?;
    EMPTY_WORDS.split_ascii_whitespace().find(|own| last.eq_ignore_ascii_case(own.as_bytes()))?;
    let is_joined = matches!(skip_decoration(&bytes[word.len()..]), [b'=' | b':', ..]);
    (!is_joined && !known_name_follows(bytes, lexicon)).then_some(word.len())
}

/// The length of a spelling of an empty child. Signs that prose also uses count only where
/// the text is plainly `in_list`.
pub fn empty_child(bytes: &[u8], in_list: bool, lexicon: &Lexicon) -> Option<usize> {
    if let Some(length) = empty_word(bytes, lexicon) {
        return Some(length);
    }
    let sign = first_character(bytes)?;
    let rest = &bytes[sign.len_utf8()..];
    let stands_alone = !rest.first().is_some_and(|&next| is_identifier(next) || next == bytes[0]);
    let is_empty = match sign {
        '#' => {
            let next = &rest[short_prefix(rest, is_space)..];
            let is_word = first_character(next).is_some_and(char::is_alphabetic);
            let is_name = in_list && known_name_follows(next, lexicon);
            stands_alone && (!is_word || is_name || empty_word(next, lexicon).is_some())
        }
        '-' | '.' | '*' | '?' | '$' | '~' => in_list && stands_alone,
        _ => sign == '∅' || sign == '空',
    };
    is_empty.then_some(sign.len_utf8())
}
