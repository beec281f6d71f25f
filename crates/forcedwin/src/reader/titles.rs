//! Recognises the title of a problem, such as `877. Stone Game`, and a link to one.

use super::lexicon::{Lexicon, Subject};
use super::text::bytes::{is_identifier, is_named, starts_with_ignoring_case};
use crate::model::spelling::{same_name, with_roman_numeral};

/// Words that a page puts before a problem's number.
const LEAD_INS: &str = "leetcode lc problem question title no. 力扣 题目";
/// What follows a title on a page, perhaps with the line break lost.
const FOLLOWERS: [&str; 13] = [
    "](", "(", "|", " - ", "Easy", "Medium", "Hard", "Solved", "Example", "Input", "简单", "中等",
    "困难",
];
/// A heading with one of these words is a part of a page, and no problem's title.
const PAGE_WORDS: &str = "problem problems description statement question task solution \
    solutions approach test tests case cases example examples input output answer leetcode my";
/// A smaller number most often counts the parts of a page.
const LEAST_SURE_NUMBER: u32 = 20;

/// How much a line says about the problem, from the least to the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    #[default]
    Hint,
    Link,
    Title,
}

pub struct Title {
    pub subject: Subject,
    pub rank: Rank,
    /// The bytes at the start of the line that hold nothing else.
    pub length: usize,
}

/// The problem that this line names. A heading that `opens_statement` may name an unknown one.
pub fn title(line: &[u8], lexicon: &Lexicon, opens_statement: bool) -> Option<Title> {
    let whole = line.utf8_chunks().next()?.valid();
    // An item of a list, as of similar problems, is not the text's own title.
    if whole.trim_start().starts_with("- ") && !whole.contains("://") && !opens_statement {
        return None;
    }
    let (number, unnumbered) = leading_number(whole);
    let from_name = unnumbered.trim_start_matches(['.', ':', ',', '-', ']', ')', ' ', '[', '*']);
    let is_number_alone = from_name.is_empty() && whole.to_ascii_lowercase().contains("leetcode");
    if !from_name.starts_with(char::is_alphabetic) && !is_number_alone {
        return None;
    }
    let end = FOLLOWERS.iter().filter_map(|follower| from_name.find(follower)).min();
    let (written, more) = from_name.split_at(end.unwrap_or(from_name.len()));
    let name = written.trim_end_matches([' ', '*', '#', ':', '.', ']', '"', '/', '[', '-']);
    let is_heading = is_title_case(name) || is_number_alone;
    // `100 Big Trees` may only count something.
    let is_counted = [".", "]", ":", " - "].iter().any(|sign| unnumbered.starts_with(sign))
        || whole.starts_with(['#', '0', 'L', 'l']);
    let is_sure = |number| opens_statement || is_counted && number >= LEAST_SURE_NUMBER;
    // Other judges have the same numbers, so an English title must be the problem's own.
    let numbered = number.filter(|_| is_heading && !name.is_ascii() || is_number_alone);
    let numbered = lexicon.problems.iter().find(|problem| Some(problem.number) == numbered);
    let known = known_title(name, lexicon).or_else(|| Some(lexicon.subject_of(numbered?)));
    let (subject, rank) = match (known, number) {
        (Some(subject), _) => (subject, Rank::Title),
        (_, Some(number)) if is_heading && is_sure(number) => {
            let title = format!("{number}. {name}");
            (Subject::Other(title.trim_end_matches(['.', ' ']).to_owned()), Rank::Title)
        }
        _ if let Some(subject) = link(whole, lexicon) => {
            return Some(Title { subject, rank: Rank::Link, length: line.len() });
        }
        _ if is_heading && opens_statement => (Subject::Suspect(name.to_owned()), Rank::Hint),
        _ => return None,
    };
    let has_values = more.contains(|letter: char| letter.is_ascii_digit() || "=:".contains(letter));
    let has_more = has_values && !more.contains("://") || more.starts_with('(') && written == name;
    let length = if has_more { whole.len() - more.len() } else { line.len() };
    // Beside values or as a function, a game's name is only part of a case.
    (!has_more || number.is_some()).then_some(Title { subject, rank, length })
}

/// The title or the link that stands in the `length` bytes before a case on the same line.
pub fn title_before_case(line: &[u8], length: usize, lexicon: &Lexicon) -> Option<Title> {
    // What is left of a comment would no longer be one.
    if matches!(line.trim_ascii_start(), [b'#' | b'/', ..] | [b'*' | b'-', b' ' | b'-', ..]) {
        return None;
    }
    let lead = str::from_utf8(&line[..length]).ok()?.trim_end_matches([' ', '\t', ',', ';', ':']);
    // A game's own name is a part of the case, and does not hold for the next.
    let is_word = lead.trim_start().bytes().all(|byte| is_identifier(byte) || byte == b'-');
    let found = (!is_word).then(|| title(lead.as_bytes(), lexicon, false))??;
    (found.length == lead.len()).then_some(Title { length, ..found })
}

/// The problems that a sentence links to, and those with one parameter that it names.
pub fn mentions(sentence: &str, lexicon: &Lexicon) -> Vec<Subject> {
    let words = sentence.split(|sign: char| !sign.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let mut found = Vec::from_iter(linked(sentence, lexicon).map(|(_, subject)| subject));
    for start in 0..words.len() {
        let problems = lexicon.problems.iter().filter(|problem| problem.parameters.len() == 1);
        let titled = problems.flat_map(|problem| problem.titles).filter_map(|title| {
            let end = start + title.split(' ').count();
            words
                .get(start..end)?
                .iter()
                .zip(title.split(' '))
                .all(|(one, other)| same_name(one, other))
                .then_some(end)
        });
        // A numeral after a title makes it that of a sequel.
        let name = |end| known_title(&words.get(start..end)?.join(" "), lexicon);
        found.extend(titled.max().and_then(|end| name(end + 1).or_else(|| name(end))));
    }
    found
}

/// The number, if any, that follows a heading's signs and lead-ins, and the rest of the line.
fn leading_number(line: &str) -> (Option<u32>, &str) {
    let mut rest = line.trim_start_matches([' ', '\t', '#', '*', '/', '>', '[', '"']);
    let leads = |rest: &str, word: &str| starts_with_ignoring_case(rest.as_bytes(), word);
    while let Some(word) = LEAD_INS.split_ascii_whitespace().find(|word| leads(rest, word)) {
        rest = rest[word.len()..].trim_start_matches([' ', '#', ':', '-', '*', '[']);
    }
    let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    (rest[..rest.len() - after.len()].parse().ok().filter(|&number| number < 10_000), after)
}

/// The problem that a cell or a member names, as a title, a slug, a link or a function.
pub fn titled_in_data(lexicon: &Lexicon, text: &[u8]) -> Option<Subject> {
    let text = lexicon.given.is_none().then_some(&text[..text.len().min(256)])?;
    let path = String::from_utf8_lossy(text).replace("()", "");
    let name = path.split('(').next()?.rsplit(['.', ':']).next()?;
    let is_slug = name.contains('-') && name.bytes().all(|own| matches!(own, b'a'..=b'z' | b'-'));
    let is_suspect = is_slug || is_title_case(name) && name.contains(' ');
    let suspect =
        (is_suspect || path.starts_with("Solution")).then(|| Subject::Suspect(name.into()));
    title(text, lexicon, false).map(|title| title.subject).or(lexicon.function(name)).or(suspect)
}

fn known_title(name: &str, lexicon: &Lexicon) -> Option<Subject> {
    let titled = |name: &str| {
        let mut problems = lexicon.problems.iter();
        problems.find(|problem| problem.titles.iter().any(|own| same_name(own, name)))
    };
    let problem =
        || Some(lexicon.subject_of(titled(name).or_else(|| titled(&with_roman_numeral(name)?))?));
    let sequel = || {
        let (series, part) = name.rsplit_once(' ')?;
        let counts =
            |sign: char| "IVX".contains(sign) || sign.is_ascii_digit() && series.contains(' ');
        titled(series).filter(|_| part.chars().all(counts)).map(|_| Subject::Other(name.into()))
    };
    lexicon.game_named(name).map(Subject::Game).or_else(problem).or_else(sequel)
}

/// A link with few words before it. One in a sentence or a list leads to some other problem.
fn link(line: &str, lexicon: &Lexicon) -> Option<Subject> {
    let (lead, subject) = linked(line, lexicon)?;
    let is_alone = lead.len() < 24 && !lead.trim_start().starts_with('-') && !line.contains('=');
    (is_alone || line.contains("?env")).then_some(subject)
}

/// What stands before the line's first link to a problem, and that problem.
fn linked<'a>(line: &'a str, lexicon: &Lexicon) -> Option<(&'a str, Subject)> {
    let (site, path) =
        line.split_once("/problems/").filter(|(site, _)| site.contains("leetcode"))?;
    let lead = site.rsplit_once("http").map_or("", |(lead, _)| lead);
    let slug = path.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-').next()?;
    Some((lead, known_title(slug, lexicon).unwrap_or_else(|| Subject::Other(slug.to_owned()))))
}

/// Whether it is a few words in which every long one has a capital, or a short phrase in Chinese.
fn is_title_case(name: &str) -> bool {
    let is_small = |word: &str| word.is_ascii() && word.starts_with(char::is_lowercase);
    name.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
        && name.len() < 80
        && name.chars().all(|letter| letter.is_alphanumeric() || " -'".contains(letter))
        && !name
            .split(' ')
            .any(|word| word.len() > 4 && is_small(word) || is_named(PAGE_WORDS, word))
        && !["题目", "描述", "示例", "输入", "输出"].iter().any(|word| name.contains(word))
}
