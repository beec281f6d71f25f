//! Reads the tokens between two labels of one line: which are values, and which are prose?

use crate::model::Error;
use crate::model::spelling::same_name;
use crate::reader::draft::{Assignment, Content, Extent, Fault, Joint, Literal, Name};
use crate::reader::lexicon::{GameId, Lexicon, Meaning};
use crate::reader::syntax::Token;
use crate::reader::text::{Source, Stretch, quote};

/// This many words make a sentence, where fewer among values are a slip.
const SENTENCE: usize = 3;

pub enum Item {
    Field(Assignment),
    Truth(bool),
}

impl Item {
    pub fn field(&self) -> Option<&Assignment> {
        if let Self::Field(field) = self { Some(field) } else { None }
    }
}

pub enum Reading {
    Blank,
    Data {
        items: Vec<Item>,
        /// The words before, among and after the values.
        words: usize,
        /// They make a sentence.
        in_prose: bool,
        /// A sentence goes on, or ends, after the last value.
        then_prose: bool,
    },
    /// Words with no position in them.
    Prose {
        /// What it is if a value was due here.
        as_value: Literal,
        /// A few words among numbers: more likely a mistyped case than a title.
        garbled: bool,
        /// It ends as a sentence or a heading does, or it is code.
        deliberate: bool,
    },
}

enum Part {
    Field(Assignment),
    Truth(bool),
    Word(Stretch),
}

/// What surrounds a segment.
pub struct Setting<'a, 'b> {
    pub source: &'a Source<'b>,
    pub lexicon: &'a Lexicon,
    /// A name whose value is on a later line. The segment may take it, and may leave another.
    pub awaiting: &'a mut Option<Name>,
    /// Among prose or code, where an unknown name is just a variable.
    pub lenient: bool,
    /// The last byte of the segment's text.
    pub ending: u8,
}

pub fn read_segment(tokens: Vec<Token>, mut setting: Setting) -> Reading {
    let compares = tokens.iter().any(|token| matches!(token, Token::Comparison));
    let mut parts = pair(tokens, &mut setting);
    if parts.is_empty() {
        return Reading::Blank;
    }
    name_leading_game(&mut parts, setting.source, setting.lexicon);
    let is_known = |part: &Part| match part {
        Part::Field(field) => field.meaning().is_some_and(Meaning::is_known),
        _ => false,
    };
    let named = parts.iter().any(is_known);
    let wordless = !parts.iter().any(|part| matches!(part, Part::Word(_)));
    let parts: Vec<Part> = parts
        .into_iter()
        .flat_map(|part| demote(part, named, wordless, &setting))
        .flatten()
        .collect();
    let weight =
        |part: &Part| if let Part::Word(span) = part { words_in(span, setting.source) } else { 0 };
    let words: usize = parts.iter().map(weight).sum();
    let punctuated = b".:?!".contains(&setting.ending);

    if words == 0 && !compares {
        return Reading::Data {
            items: parts.into_iter().filter_map(item).collect(),
            words: 0,
            in_prose: false,
            then_prose: false,
        };
    }
    let named = parts.iter().any(|part| matches!(part, Part::Field(field) if field.name.is_some()));
    if named || embedded_case(&parts, setting.source) {
        return among_words(parts, punctuated, setting.source, setting.lexicon);
    }
    let values = || {
        parts.iter().filter_map(|part| {
            if let Part::Field(field) = part { Some(&field.value) } else { None }
        })
    };
    let first_word = parts
        .iter()
        .find_map(|part| if let Part::Word(span) = part { Some(span.clone()) } else { None });
    let span =
        first_word.or_else(|| values().next().map(|value| value.span.clone())).unwrap_or_default();
    let reason = format!(
        "{} is not a number, a list or a known name",
        quote(setting.source.get(span.clone()))
    );
    let extent = match values().next() {
        Some(value) if value.extent() == Extent::List => Extent::List,
        Some(_) => Extent::Case,
        None => Extent::Number,
    };
    let earlier_fault = values().find_map(|value| match &value.content {
        Content::Bad(fault, _) if fault.span.start < span.start => Some(fault.clone()),
        _ => None,
    });
    let deliberate = compares
        || punctuated && (words >= SENTENCE || setting.ending == b':')
        || b"{;".contains(&setting.ending) && values().next().is_none();
    Reading::Prose {
        as_value: Literal::bad(
            earlier_fault.unwrap_or(Fault::new(Error::unreadable(reason), span)),
            extent,
        ),
        garbled: !deliberate && words < SENTENCE && values().next().is_some(),
        deliberate,
    }
}

fn item(part: Part) -> Option<Item> {
    match part {
        Part::Field(field) => Some(Item::Field(field)),
        Part::Truth(truth) => Some(Item::Truth(truth)),
        Part::Word(_) => None,
    }
}

/// Chinese has no spaces, so two characters count as a word.
fn words_in(span: &Stretch, source: &Source) -> usize {
    if source.get(span.clone()).first().is_some_and(|&byte| byte >= 0xe0) {
        span.len().div_ceil(6)
    } else {
        1
    }
}

/// A name that no value followed: an error after `=`, and otherwise only a word.
pub fn without_value(name: Name, source: &Source) -> Result<Assignment, Stretch> {
    if name.joint != Joint::Equals || !name.meaning.is_known() {
        return Err(name.span);
    }
    let reason = format!("{} has no value", quote(source.get(name.span.clone())));
    let value =
        Literal::bad(Fault::new(Error::unreadable(reason), name.span.clone()), Extent::Number);
    Ok(Assignment { name: Some(name), value })
}

/// Gives each name the value after it.
fn pair(tokens: Vec<Token>, setting: &mut Setting) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut carried = setting.awaiting.is_some();
    let mut name = setting.awaiting.take();
    for token in tokens {
        let takes_word = name.as_ref().is_some_and(|name| {
            name.joint == Joint::Equals || name.joint == Joint::Colon && !carried
        });
        let value = match token {
            Token::Value(value) => Ok(value),
            Token::Word(span)
                if takes_word
                    || name.is_some()
                        && setting.lexicon.chooser(setting.source.get(span.clone())).is_some() =>
            {
                Ok(Literal::word(span))
            }
            Token::Open(fault) if name.as_ref().is_some_and(|name| name.meaning.is_known()) => {
                Ok(Literal::bad(fault, Extent::List))
            }
            // In `tests = [(10, 11, False)]` the name is that of all the cases.
            Token::Open(_) => {
                name = None;
                continue;
            }
            Token::Word(_) | Token::Name(_) | Token::Truth(_) => Err(token),
            _ => continue,
        };
        let was_carried = std::mem::take(&mut carried);
        let other = match value {
            Ok(value) => {
                parts.push(Part::Field(Assignment::new(
                    name.take(),
                    value,
                    setting.source,
                    setting.lexicon,
                )));
                continue;
            }
            Err(other) => other,
        };
        match name.take().map(|name| without_value(name, setting.source)) {
            Some(Ok(field)) => parts.push(Part::Field(field)),
            Some(Err(span)) if !was_carried => parts.push(Part::Word(span)),
            _ => {}
        }
        match other {
            Token::Name(next) => name = Some(next),
            Token::Word(span) => parts.push(Part::Word(span)),
            Token::Truth(truth) => parts.push(Part::Truth(truth)),
            _ => {}
        }
    }
    // A sentence may end in "the tree:" too, but no name is needed to know a tree.
    let in_sentence = matches!(parts.last(), Some(Part::Word(_)));
    match name {
        Some(name)
            if name.meaning != Meaning::Unknown
                && (name.joint == Joint::Equals || !in_sentence) =>
        {
            *setting.awaiting = Some(name)
        }
        other => parts.extend(other.map(|name| Part::Word(name.span))),
    }
    parts
}

fn is_game(span: &Stretch, source: &Source, lexicon: &Lexicon) -> bool {
    let is_named = |game: GameId| {
        let word = String::from_utf8_lossy(source.get(span.clone()));
        lexicon.listing(game).spellings().any(|name| same_name(name, &word))
    };
    span.len() < 40 && lexicon.games().any(is_named)
}

/// `coloring [1,2,3] 1` names its game as the command line does.
fn name_leading_game(parts: &mut [Part], source: &Source, lexicon: &Lexicon) {
    if let [first @ Part::Word(_), Part::Field(_), ..] = parts
        && let Part::Word(span) = first
        && is_game(span, source, lexicon)
    {
        let name = Some(Name { meaning: Meaning::Game, joint: Joint::Equals, span: span.clone() });
        *first = Part::Field(Assignment::new(name, Literal::word(span.clone()), source, lexicon));
    }
}

/// Turns back into words the names that prose and code use for other things.
fn demote(part: Part, named: bool, wordless: bool, setting: &Setting) -> [Option<Part>; 2] {
    let Setting { lenient, source, .. } = *setting;
    let Part::Field(Assignment { name: Some(name), value }) = part else {
        return [Some(part), None];
    };
    let literal = (!matches!(value.content, Content::Word)
        || name.meaning == Meaning::After && name.joint != Joint::Colon)
        && (name.meaning != Meaning::Game || matches!(value.content, Content::Game(_)));
    let stays = match name.meaning {
        Meaning::Unknown => {
            name.joint == Joint::Equals && wordless && (named || literal && !lenient)
        }
        Meaning::Misspelt(_) => named || (literal || wordless) && !lenient,
        // After a colon, a word may be only how a sentence goes on.
        _ => {
            literal
                || name.joint == Joint::Equals
                || wordless
                || setting.lexicon.chooser(source.get(value.span.clone())).is_some()
        }
    };
    if stays {
        return [Some(Part::Field(Assignment { name: Some(name), value })), None];
    }
    // Of `likes: 2000` nothing is a value, but of `my case: 10 11` something is.
    let is_case = name.joint == Joint::Colon && (value.items() > 1 || value.is_bracketed());
    [Some(Part::Word(name.span)), is_case.then_some(Part::Field(Assignment { name: None, value }))]
}

/// Whether values without names stand out from the words: after a colon, or a list and a number.
fn embedded_case(parts: &[Part], source: &Source) -> bool {
    parts.windows(2).any(|pair| match pair {
        [Part::Field(list), Part::Field(next)] => {
            list.value.is_bracketed()
                && next.value.extent() == Extent::Number
                && parts.len() > 2
                && matches!(parts[0], Part::Word(_))
        }
        [Part::Word(word), Part::Field(field)] => {
            let between = source.get(word.end..field.value.span.start);
            between.contains(&b':') && (field.value.items() > 1 || field.value.is_bracketed())
        }
        _ => false,
    })
}

/// Picks the case out of a line that also has words.
fn among_words(parts: Vec<Part>, punctuated: bool, source: &Source, lexicon: &Lexicon) -> Reading {
    let mut items = Vec::new();
    let (mut words, mut trailing): (usize, Vec<Stretch>) = (0, Vec::new());
    for part in parts {
        let follows_word = trailing.last().is_some_and(|word| match &part {
            Part::Field(field) => {
                !source.get(word.end..field.value.span.start).contains(&b':')
                    || field.value.items() < 2
            }
            _ => true,
        });
        match part {
            Part::Word(span) => {
                words += words_in(&span, source);
                trailing.push(span);
            }
            Part::Field(field)
                if field.name.is_none() && follows_word && !field.value.is_bracketed() =>
            {
                trailing.push(field.value.span);
            }
            Part::Truth(_) if follows_word => {}
            part => {
                items.extend(item(part));
                trailing.clear();
            }
        }
    }
    // One stray word after the values may be meant to change them, as in `10 million` or `avoid`.
    if let ([word], 1, false) = (&trailing[..], words, punctuated) {
        let text = source.get(word.clone());
        let example = lexicon.chooser(text).map_or(String::new(), |own| {
            format!(" as in `{}={}`,", own.name, String::from_utf8_lossy(text))
        });
        let reason = format!(
            "{} is not part of a position; give it a name,{example} or leave it out",
            quote(text)
        );
        let value =
            Literal::bad(Fault::new(Error::unreadable(reason), word.clone()), Extent::Number);
        items.push(Item::Field(Assignment { name: None, value }));
        return Reading::Data { items, words: 0, in_prose: false, then_prose: false };
    }
    let in_prose = words >= SENTENCE || punctuated;
    Reading::Data {
        items,
        words,
        in_prose,
        then_prose: !trailing.is_empty() || in_prose && punctuated,
    }
}
