//! What all cells of a table share. Results may be put together only if they have the same subject.

use forcedwin::table::Measure;
use forcedwin::{GameInfo, Params};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub game: String,
    /// The SHA-256 of the game's file, in hexadecimal.
    pub digest: String,
    /// Each value that has no range, as `name=value`.
    pub fixed: Vec<String>,
    pub measure: Measure,
}

/// Rules in Rust have no text, so their name and their wording stand for them.
pub(super) fn digest(game: &GameInfo) -> String {
    let wording = || format!("{}\n{}\n{}", game.name(), game.rules(), game.question());
    format!("{:x}", Sha256::digest(game.source().map_or_else(wording, str::to_owned)))
}

impl Subject {
    pub fn new(game: &GameInfo, fixed: &Params, measure: Measure) -> Self {
        let fixed = fixed.iter().map(|(name, value)| format!("{name}={value}")).collect();
        Self { game: crate::printable(game.name()), digest: digest(game), fixed, measure }
    }

    /// Fails unless `stored` is the same. A game's file may have been renamed.
    pub fn admit(&self, stored: &Self) -> Result<(), String> {
        let values = |subject: &Self| crate::printable(&subject.fixed.join(" "));
        if stored.digest != self.digest && stored.game != self.game {
            Err(format!("it is a table of {}, not of {}", stored.game, self.game))
        } else if stored.digest != self.digest {
            Err(format!("the rules of {} have changed since it was written", self.game))
        } else if stored.fixed != self.fixed {
            let [theirs, ours] = [stored, self].map(values).map(|values| match values.is_empty() {
                true => "no fixed values".to_owned(),
                false => values,
            });
            Err(format!("it is a table of {theirs}, not of {ours}"))
        } else if stored.measure != self.measure {
            Err("it has other columns".to_owned())
        } else {
            Ok(())
        }
    }

    /// The name of the column that follows the answer, if there is one.
    pub fn value_name(&self) -> Option<&'static str> {
        match self.measure {
            Measure::Winner => None,
            Measure::Margin => Some("margin"),
            Measure::Grundy => Some("grundy"),
        }
    }

    /// The fixed values that are whole numbers, by name.
    pub(crate) fn fixed_numbers(&self) -> impl Iterator<Item = (&str, i64)> {
        let named = self.fixed.iter().filter_map(|fixed| fixed.split_once('='));
        named.filter_map(|(name, value)| Some((name, value.parse().ok()?)))
    }
}
