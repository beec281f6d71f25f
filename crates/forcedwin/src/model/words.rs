//! Numbers and lists as they stand in sentences and in positions.

use std::fmt::{Display, Write};

/// The number with a comma between thousands.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "1 node", "2 nodes".
pub fn counted(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "a, b and c", from at least one item.
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// Like [`listed`], for names in code. `None` without any.
pub fn quoted_list(names: &[&str]) -> Option<String> {
    let names = Vec::from_iter(names.iter().map(|name| format!("`{name}`")));
    (!names.is_empty()).then(|| listed(&names))
}

/// The text with its first letter in upper case.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `[a,b,c]`, cut short with an ellipsis once it is wider than `width`.
pub fn bracketed(items: impl IntoIterator<Item = impl Display>, width: usize) -> String {
    let mut text = String::new();
    for item in items {
        if text.len() > width {
            text += "...";
            break;
        }
        let _ = write!(text, "{item},");
    }
    format!("[{}]", text.trim_end_matches(','))
}

/// The number that a move with this name stands for. Names are exact, so `+5` and `05` are none.
pub fn number_named(name: &str) -> Option<i64> {
    name.parse().ok().filter(|number: &i64| number.to_string() == name)
}

/// A game's own text as one line of at most `most` characters, on which no terminal acts.
pub fn plain(text: &str, most: usize) -> String {
    let shown = |letter: char| match letter {
        '\n' | '\r' | '\t' => ' ',
        // These turn the text after them round.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    let mut letters = text.chars().map(shown);
    let line: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() { line + "..." } else { line }
}
