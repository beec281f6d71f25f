//! What a game can be recognised by. It is known before the game is loaded.

use std::sync::{Arc, LazyLock};

use super::error::Error;
use super::signature::Signature;
use super::spelling::{closest, same_name, with_roman_numeral};
use super::words::plain;

/// How little a text may say, and still be read as a case of the game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    /// Its parameters' names, as long as they fit no other game.
    OwnNames,
    /// Its parameters' names, even if other games or problems have them too.
    SharedNames,
    /// Values of the right shape, with no names at all.
    Shapes,
}

/// The type of a game's answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnswerKind {
    Truth,
    Word,
}

/// A problem of an online judge, whether or not a game solves it.
pub(crate) struct JudgeProblem {
    pub number: u32,
    /// In English and in Chinese.
    pub titles: [&'static str; 2],
    pub function: &'static str,
    pub parameters: &'static [&'static str],
}

pub(crate) struct Listing {
    pub name: String,
    pub aliases: Vec<String>,
    /// The function that the original problem asks for.
    pub function: String,
    /// The names of parameters that point to this game.
    pub parameters: Vec<String>,
    pub claim: Claim,
    /// The number of the [`JudgeProblem`] that it solves.
    pub problem: Option<u32>,
    /// Where this is stated, an answer of another type shows that a text is about something else.
    pub answers: Option<AnswerKind>,
    pub signature: LazyLock<Arc<Signature>, Box<dyn FnOnce() -> Arc<Signature> + Send>>,
}

impl Listing {
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.aliases).map(String::as_str)
    }

    /// The place among `games` of the one with this name or alias, in any case style.
    pub fn find<'a>(
        games: impl Iterator<Item = &'a Self> + Clone,
        name: &str,
    ) -> Result<usize, Error> {
        let place = |name: &str| {
            games.clone().position(|game| game.spellings().any(|known| same_name(known, name)))
        };
        place(name).or_else(|| place(&with_roman_numeral(name)?)).ok_or_else(|| {
            let spellings =
                games.clone().flat_map(|game| game.spellings().map(move |known| (known, game)));
            let numbered = format!("lc{name}");
            let advice = match closest(name, spellings) {
                _ if place(&numbered).is_some() => format!("did you mean `{numbered}`?"),
                Some(meant) => format!("did you mean `{}`?", meant.name),
                None => {
                    let names = Vec::from_iter(games.clone().map(|game| game.name.as_str()));
                    format!("the games are {}", names.join(", "))
                }
            };
            Error::unreadable(format!("there is no game `{}`; {advice}", plain(name, 100)))
        })
    }
}
