//! Strips markup from a line and folds look-alike characters, so that the grammar sees ASCII.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;

use super::bytes::SOFT_BREAK;

const BREAKING_TAGS: &str =
    "br p div pre li ul ol tr h1 h2 h3 h4 h5 h6 hr table blockquote section";
const INLINE_TAGS: &str = "a b i u s em strong span code tt kbd samp var font img sub small mark \
    meta link html head body title thead tbody label button textarea svg path !doctype";
const LONGEST_TAG: usize = 2000;

/// Whether [`clean`] would leave these bytes as they are.
pub fn is_plain(bytes: &[u8]) -> bool {
    // No early exit, so that this compiles to vector code.
    let special = |byte: u8| {
        (!(b' '..=b'~').contains(&byte) & (byte != b'\t'))
            | (byte == b'<')
            | (byte == b'&')
            | (byte == b'!')
            | (byte == b'\\')
    };
    !bytes.iter().fold(false, |any, &byte| any | special(byte))
}

/// The line as the grammar reads it. A line break that it spells becomes [`SOFT_BREAK`].
pub fn clean(line: &[u8]) -> String {
    let text = to_text(line);
    let mut cleaned = String::with_capacity(text.len());
    let mut rest = &*text;
    let mut strings = Strings::default();
    while let Some(first) = rest.chars().next() {
        let markup = match first {
            '"' | '\'' => {
                strings.pass_quote(first, &cleaned);
                None
            }
            '<' | '&' | '!' if strings.open.is_some() => None,
            '<' => tag(rest),
            '&' => entity(rest),
            '\\' => escape(rest),
            '!' => image(rest),
            '\x1b' => terminal_style(rest),
            _ => None,
        };
        strings.in_html |= first == '<' && markup.is_some();
        let (meaning, length) = markup.unwrap_or((Some(first), first.len_utf8()));
        cleaned.extend(meaning.and_then(fold));
        rest = &rest[length..];
    }
    cleaned
}

/// Follows the strings of a line. Unless the line is HTML, `s = "a<b>c"` holds no tag.
#[derive(Default)]
struct Strings {
    /// The quote that began the string at the cursor.
    open: Option<char>,
    any_closed: bool,
    in_html: bool,
}

impl Strings {
    fn pass_quote(&mut self, quote: char, before: &str) {
        let lead = before.trim_end();
        let is_value = lead.ends_with(['=', '(', '[']) || self.any_closed && lead.ends_with(',');
        match self.open {
            Some(open) if open == quote => (self.open, self.any_closed) = (None, true),
            None if is_value && !self.in_html => self.open = Some(quote),
            _ => {}
        }
    }
}

/// The line as it was written, for a format that has escapes of its own.
pub fn verbatim(line: &[u8]) -> String {
    let is_harmful = |letter: char| letter.is_control() && letter != '\t';
    to_text(line).replace('\u{feff}', "").replace(is_harmful, "\u{fffd}")
}

/// A line that is not UTF-8 most often comes from a Western spreadsheet.
fn to_text(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from)
}

/// The character that some markup stands for, if any, and the markup's length.
type Markup = Option<(Option<char>, usize)>;

/// Only known tags count, so that `vector<int>` and `a<b` survive.
fn tag(text: &str) -> Markup {
    let inner = text[1..].strip_prefix('/').unwrap_or(&text[1..]);
    let length = inner.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'!');
    let (name, after) = inner.split_at(length.count());
    let among = |tags: &str| tags.split(' ').any(|tag| tag.eq_ignore_ascii_case(name));
    let closing = text[1..].starts_with('/');
    let meaning = match after.bytes().next()? {
        b'>' | b' ' | b'/' if among(BREAKING_TAGS) => Some('\n'),
        b'>' | b' ' | b'/' if among(INLINE_TAGS) => None,
        b'>' | b' ' if among("td th") => closing.then_some('\t'),
        b'>' | b' ' if among("sup") => (!closing).then_some('^'),
        _ => return None,
    };
    let end = text.bytes().take(LONGEST_TAG).skip(1).position(|byte| b"<>".contains(&byte))? + 1;
    (text.as_bytes()[end] == b'>').then_some((meaning, end + 1))
}

/// A Markdown image, whose address is full of numbers.
fn image(text: &str) -> Markup {
    let inner = text.strip_prefix("![")?.as_bytes();
    let end = inner.iter().take(LONGEST_TAG).position(|byte| b"!)".contains(byte))?;
    (inner[end] == b')' && inner[..end].windows(2).any(|pair| pair == b"]("))
        .then_some((None, end + 3))
}

fn entity(text: &str) -> Markup {
    let length = text.bytes().take(12).position(|byte| byte == b';')? + 1;
    let decoded = html_escape::decode_html_entities(&text[..length]);
    let mut characters = decoded.chars();
    characters.next().filter(|_| characters.next().is_none()).map(|one| (Some(one), length))
}

/// A typed `\n`, or Markdown's or JSON's way to write a character.
fn escape(text: &str) -> Markup {
    Some(match text.as_bytes().get(1..)? {
        [b'r', b'\\', b'n', ..] => (Some('\n'), 4),
        [b'\\', b'n', ..] => (Some('\n'), 3),
        [b'n', ..] => (Some('\n'), 2),
        [b't', ..] => (Some('\t'), 2),
        [b'u', ..] => {
            let code = u32::from_str_radix(text.get(2..6)?, 16).ok()?;
            (Some(char::from_u32(code).filter(|&decoded| decoded != '"')?), 6)
        }
        [byte @ (b'[' | b']' | b'_' | b'*' | b'#' | b'-' | b'=' | b'.' | b'\\'), ..] => {
            (Some(char::from(*byte)), 2)
        }
        _ => return None,
    })
}

/// The colour codes in a copied log.
fn terminal_style(text: &str) -> Markup {
    let codes = text.strip_prefix("\x1b[")?;
    let length = codes.bytes().take_while(|byte| b"0123456789;".contains(byte)).count();
    codes[length..].starts_with('m').then_some((None, length + 3))
}

/// Compatibility normalisation is too eager for this: it would read 10² as 102.
fn fold(character: char) -> Option<char> {
    let digit = |zero: u32| char::from_digit((character as u32 - zero) % 10, 10);
    Some(match character {
        ' '..='~' | '\t' => character,
        '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
            char::from(SOFT_BREAK)
        }
        '\x1a' | '\u{ad}' | '\u{feff}' | '\u{fe00}'..='\u{fe0f}' | '\u{200b}'..='\u{200f}' => {
            return None;
        }
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{61c}' => return None,
        '！'..='～' => char::from_u32(character as u32 - 0xfee0)?,
        '٠'..='٩' => digit(0x660)?,
        '۰'..='۹' => digit(0x6f0)?,
        '०'..='९' => digit(0x966)?,
        '𝟎'..='𝟿' => digit(0x1d7ce)?,
        '‐'..='―' | '−' | '﹣' => '-',
        '‘' | '’' | '′' | '´' => '\'',
        '“' | '”' | '„' | '″' | '«' | '»' | '「' | '」' => '"',
        '、' | '､' | '﹐' | '﹑' | '،' | '‚' => ',',
        '﹔' | '؛' | '\u{37e}' => ';',
        '﹕' | '∶' | '꞉' => ':',
        '﹦' | '═' => '=',
        '。' | '｡' => '.',
        '【' | '〔' | '〖' | '⟦' => '[',
        '】' | '〕' | '〗' | '⟧' => ']',
        '≤' | '⩽' => '<',
        '≥' | '⩾' => '>',
        '×' => '*',
        '│' => '|',
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    })
}
