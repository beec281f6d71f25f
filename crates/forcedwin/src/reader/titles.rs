//! Recognises the title of a problem, such as `877. Stone Game`, and a link to one.

use super::lexicon::{Lexicon, Subject};
use super::text::bytes::starts_with_ignoring_case;
use crate::model::spelling::same_name;

/// Words that a page puts before a problem's number.
const LEAD_INS: [&str; 8] =
    ["leetcode", "lc", "problem", "question", "title", "no.", "力扣", "题目"];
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
    let mut rest = whole.trim_start_matches([' ', '\t', '#', '*', '/', '>', '[', '"']);
    while let Some(word) =
        LEAD_INS.iter().find(|word| starts_with_ignoring_case(rest.as_bytes(), word))
    {
        rest = rest[word.len()..].trim_start_matches([' ', '#', ':', '-', '*', '[']);
    }
    let unnumbered = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number =
        rest[..rest.len() - unnumbered.len()].parse::<u32>().ok().filter(|&number| number < 10_000);
    let from_name = unnumbered.trim_start_matches(['.', ':', ',', '-', ']', ')', ' ', '[', '*']);
    let is_number_alone = from_name.is_empty() && whole.to_ascii_lowercase().contains("leetcode");
    if !from_name.starts_with(char::is_alphabetic) && !is_number_alone {
        return None;
    }
    let end = FOLLOWERS
        .iter()
        .filter_map(|follower| from_name.find(follower))
        .min()
        .unwrap_or(from_name.len());
    let name =
        from_name[..end].trim_end_matches([' ', '*', '#', ':', '.', ']', '"', '/', '[', '-']);
    let is_heading = is_title_case(name) || is_number_alone;
    // `100 Big Trees` may only count something.
    let is_counted = unnumbered.starts_with(['.', ']', ':'])
        || unnumbered.starts_with(" - ")
        || whole.starts_with(['#', '0', 'L', 'l'])
        || opens_statement;
    let numbered =
        number.and_then(|number| lexicon.problems.iter().find(|problem| problem.number == number));
    let (subject, rank) = match (known_title(name, lexicon), number) {
        (Some(subject), _) => (subject, Rank::Title),
        // Other judges have the same numbers, so an English title must be the problem's own.
        _ if let Some(problem) =
            numbered.filter(|_| is_heading && !name.is_ascii() || is_number_alone) =>
        {
            (lexicon.subject_of(problem), Rank::Title)
        }
        (_, Some(number))
            if is_heading && is_counted && (number >= LEAST_SURE_NUMBER || opens_statement) =>
        {
            (
                Subject::Other(format!("{number}. {name}").trim_end_matches(['.', ' ']).to_owned()),
                Rank::Title,
            )
        }
        _ if let Some(subject) = link(whole, lexicon) => {
            return Some(Title { subject, rank: Rank::Link, length: line.len() });
        }
        _ if is_heading && opens_statement => (Subject::Suspect(name.to_owned()), Rank::Hint),
        _ => return None,
    };
    let more = &from_name[end..];
    let has_values = more.contains(|letter: char| letter.is_ascii_digit() || "=:".contains(letter));
    let has_more =
        has_values && !more.contains("://") || more.starts_with('(') && from_name[..end] == *name;
    // Beside values or as a function, a game's name is only part of a case.
    (!has_more || number.is_some()).then(|| Title {
        subject,
        rank,
        length: if has_more { whole.len() - from_name.len() + end } else { line.len() },
    })
}

/// The problem that a cell or a member names, as a title, a slug, a link or a function.
pub fn titled_in_data(lexicon: &Lexicon, text: &[u8]) -> Option<Subject> {
    let text = &text[..text.len().min(256)];
    let name = String::from_utf8_lossy(text);
    let name = name.replace("()", "");
    let name = name.split('(').next()?.rsplit(['.', ':']).next()?;
    let is_slug =
        name.contains('-') && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    let known =
        title(text, lexicon, false).map(|title| title.subject).or_else(|| lexicon.function(name));
    let is_suspect =
        is_slug || is_title_case(name) && name.contains(' ') || text.starts_with(b"Solution");
    known
        .or_else(|| is_suspect.then(|| Subject::Suspect(name.to_owned())))
        .filter(|_| lexicon.given.is_none())
}

fn known_title(name: &str, lexicon: &Lexicon) -> Option<Subject> {
    if name.contains('=') {
        return None;
    }
    let game = lexicon
        .all()
        .find(|&game| lexicon.listing(game).spellings().any(|own| same_name(own, name)));
    let titled = |name| {
        lexicon
            .problems
            .iter()
            .find(|problem| problem.titles.iter().any(|own| same_name(own, name)))
    };
    let is_sequel = || {
        let (series, part) = name.rsplit_once(' ')?;
        titled(series).filter(|_| {
            part.chars().all(|letter| {
                "IVX".contains(letter) || letter.is_ascii_digit() && series.contains(' ')
            })
        })
    };
    let problem = || titled(name).map(|problem| lexicon.subject_of(problem));
    game.map(Subject::Game)
        .or_else(problem)
        .or_else(|| is_sequel().map(|_| Subject::Other(name.to_owned())))
}

/// A link with few words before it. One in a sentence or a list leads to some other problem.
fn link(line: &str, lexicon: &Lexicon) -> Option<Subject> {
    let (site, path) =
        line.split_once("/problems/").filter(|(site, _)| site.contains("leetcode"))?;
    let lead = site.rsplit_once("http").map_or("", |(lead, _)| lead);
    let slug =
        path.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()?;
    let stands_alone =
        lead.len() < 24 && !lead.trim_start().starts_with('-') && !line.contains('=')
            || line.contains("?env");
    stands_alone
        .then(|| known_title(slug, lexicon).unwrap_or_else(|| Subject::Other(slug.to_owned())))
}

/// Whether it is a few words in which every long one has a capital, or a short phrase in Chinese.
fn is_title_case(name: &str) -> bool {
    let fits = |word: &str| {
        (word.len() < 5
            || !word.starts_with(|first: char| first.is_ascii_lowercase())
            || !word.is_ascii())
            && !PAGE_WORDS.split(' ').any(|own| own.eq_ignore_ascii_case(word))
    };
    name.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
        && name.len() < 80
        && name.chars().all(|letter| letter.is_alphanumeric() || " -'".contains(letter))
        && name.split(' ').all(fits)
        && !["题目", "描述", "示例", "输入", "输出"].iter().any(|word| name.contains(word))
}
