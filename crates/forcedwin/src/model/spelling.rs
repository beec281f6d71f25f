//! Comparing names across case styles, and guessing what a misspelt one meant.

/// Longer text is no name, and comparing it would cost more than reading it.
pub const LONGEST_NAME: usize = 40;

fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes()
        .filter(|byte| !matches!(byte, b' ' | b'_' | b'-'))
        .map(|byte| byte.to_ascii_lowercase())
}

/// Whether two names differ only in letter case, spaces, hyphens and underscores.
pub fn same_name(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

/// Whether it can stand in a position without quotes.
pub fn is_word(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic())
        && word.len() <= LONGEST_NAME
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

/// The candidate that `name` is most likely a misspelling of, if any is near enough.
pub fn closest<'a, T>(name: &str, candidates: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    if name.len() > LONGEST_NAME {
        return None;
    }
    let plain = |name: &str| letters(name).map(char::from).collect::<String>();
    let name = plain(name);
    let scored = candidates.filter_map(|(known, candidate)| {
        let known = plain(known);
        let same_start = known.get(..3).is_some_and(|start| name.starts_with(start));
        let allowed = match known.len() {
            ..3 => 0,
            6..12 if same_start => 3,
            7..12 => 2,
            3..12 => 1,
            _ => 4,
        };
        let distance = strsim::osa_distance(&name, &known);
        (distance <= allowed).then_some((distance, candidate))
    });
    scored.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate)
}
