//! Users' text, made safe to show.

/// One line of users' text with nothing that a terminal would act on or that XML forbids, cut
/// where it is very long.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| {
        if letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') {
            char::REPLACEMENT_CHARACTER
        } else {
            letter
        }
    };
    text.chars().take(400).map(shown).collect()
}

/// Users' lines in full, with each control character as the escape that means it in Lua and Rust.
pub fn escaped(text: &str) -> String {
    let shown = |letter: char| match letter.is_control() && !matches!(letter, '\n' | '\t') {
        true => letter.escape_unicode().to_string(),
        false => letter.to_string(),
    };
    text.replace("\r\n", "\n").trim_end().chars().map(shown).collect()
}
