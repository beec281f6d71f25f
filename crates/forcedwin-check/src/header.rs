//! The five lines of text with which a certificate begins, and the values of its position.

use std::io::{BufRead, Read};

use crate::{Checked, Claim, Failure, Player, invalid, require};

const MAGIC: &str = "forcedwin certificate ";
/// A game file has up to 16 parameters, and then there is `after`.
const MOST_NAMES: usize = 17;

/// The version, the claim, and the kind of evidence.
pub fn read(file: &mut impl BufRead) -> Checked<(u8, Claim, String)> {
    let first = line(&mut file.by_ref().take(64))?.unwrap_or_default();
    let unknown = |reason: String| Err(Failure::Unreadable(reason));
    let version = match first.strip_prefix(MAGIC) {
        Some("1") => 1,
        Some("2") if cfg!(feature = "lua") => 2,
        Some("2") => return unknown("version 2 needs a checker with the feature `lua`".into()),
        Some(later) if later > "1" && !later.contains(' ') => {
            return unknown(format!("version {later} needs a later release than this"));
        }
        _ => return unknown("it is not a forcedwin certificate, or was changed as text".into()),
    };
    let game = field(file, 2, "game")?;
    let mut position: Vec<(String, String)> = Vec::new();
    let pairs = field(file, 3, "position")?;
    for pair in pairs.split(' ').filter(|_| !pairs.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or_default();
        let is_new = !name.is_empty() && position.iter().all(|(given, _)| given != name);
        require(
            is_new && position.len() < MOST_NAMES,
            "the position must be a few name=value pairs, each name once",
        )?;
        position.push((name.to_owned(), value.to_owned()));
    }
    let winner = match field(file, 4, "winner")?.as_str() {
        "first" => Some(Player::First),
        "second" => Some(Player::Second),
        "none" => None,
        _ => return invalid("the winner must be first, second or none"),
    };
    let (margin, rules, rules_sha256, assumes) = Default::default();
    let claim = Claim { game, position, winner, margin, rules, rules_sha256, assumes };
    Ok((version, claim, field(file, 5, "evidence")?))
}

/// What the line with this number gives after `name`.
pub fn field(file: &mut impl BufRead, number: u8, name: &str) -> Checked<String> {
    let text = line(file)?.unwrap_or_default();
    match text.split_once(' ') {
        Some((given, value)) if given == name && !value.is_empty() => Ok(value.to_owned()),
        None if text == name => Ok(String::new()),
        _ => invalid(format!("line {number} must be whole, in plain text, and give the {name}")),
    }
}

/// `None` unless a whole line of printable ASCII and letters comes next.
fn line(file: &mut impl BufRead) -> Checked<Option<String>> {
    let mut bytes = Vec::new();
    file.read_until(b'\n', &mut bytes).map_err(crate::unreadable)?;
    let whole = bytes.pop() == Some(b'\n');
    Ok(String::from_utf8(bytes).ok().filter(|text| whole && text.chars().all(is_plain)))
}

/// No terminal acts on these.
pub fn is_plain(sign: char) -> bool {
    matches!(sign, ' '..='~') || sign.is_alphanumeric()
}

impl Claim {
    pub(crate) fn value(&self, name: &str) -> Option<&str> {
        self.position.iter().find(|(given, _)| given == name).map(|(_, value)| value.as_str())
    }

    /// The position must have exactly one of `forms`, which is returned with its value, and no
    /// name beyond `others`. A name that nothing reads could mislead whoever reads the claim.
    pub(crate) fn form(&self, forms: &[&str], others: &[&str]) -> Checked<(&str, &str)> {
        let mut rest = self.position.iter().filter(|(name, _)| !others.contains(&name.as_str()));
        match (rest.next(), rest.next()) {
            (Some((name, value)), None) if forms.contains(&name.as_str()) => Ok((name, value)),
            _ => invalid(format!(
                "the position takes one of {}, and then only {}",
                forms.join(", "),
                others.join(", ")
            )),
        }
    }

    /// About the most bytes that the position takes: its text, and each node or number.
    pub(crate) fn room(&self) -> u64 {
        let size = |(name, value): &(String, String)| match &name[..] {
            "n" | "max" => value.parse().unwrap_or(0).min(crate::board::LARGEST_GRID as usize),
            _ => value.matches(',').count(),
        };
        let text: usize = self.position.iter().map(|(_, value)| value.len()).sum();
        2 * text as u64 + 160 * self.position.iter().map(size).max().unwrap_or(0) as u64
    }

    /// The moves under the name `after`.
    pub(crate) fn after(&self) -> Checked<Vec<i64>> {
        self.value("after").map_or(Ok(Vec::new()), numbers)
    }
}

/// Each number has one spelling.
pub fn number(text: &str) -> Checked<i64> {
    match text.parse::<i64>() {
        Ok(number) if number.to_string() == text => Ok(number),
        _ => invalid(format!("`{text:.40}` is not a plain 64-bit number")),
    }
}

/// The items of `[a,b,c]`, with `None` for `null`.
pub fn items(text: &str) -> Checked<Vec<Option<i64>>> {
    let Some(inside) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
        return invalid(format!("`{text:.40}` is not a list"));
    };
    inside.split(',').map(|item| (item != "null").then(|| number(item)).transpose()).collect()
}

pub fn numbers(text: &str) -> Checked<Vec<i64>> {
    items(text)?.into_iter().map(|item| item.map_or(invalid("null is no number"), Ok)).collect()
}
