//! Finds the bundled game that a text is about. Only a case that has failed is asked, so these
//! games change nothing in a text that reads without them.

use crate::model::Need;
use crate::model::spelling::same_name;
use crate::reader::known::{BUNDLED, Bundled, GAMES, Signature};

/// A game's name has up to this many words.
const LONGEST_NAME: usize = 3;

pub enum Cue {
    Game(&'static Signature),
    /// The names of a tuned game.
    Tuned,
    /// Names that these games share.
    Several(Vec<&'static str>),
    None,
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| word.starts_with(|first: char| first.is_ascii_alphabetic())).collect()
}

/// The first of `games` that the words name, by its name or its function's.
fn named<'a>(words: &[&str], games: &[&'a Bundled]) -> Option<&'a Bundled> {
    let phrases = (0..words.len()).flat_map(|start| {
        (start..words.len()).take(LONGEST_NAME).map(move |end| words[start..=end].concat())
    });
    let is_game = |phrase: String| {
        let is_it =
            |game: &&Bundled| same_name(game.name, &phrase) || same_name(game.function, &phrase);
        games.iter().copied().find(is_it)
    };
    phrases.filter_map(is_game).next()
}

/// `case` is the text of the failed case, and `before` what led up to it.
pub fn find(case: &[u8], before: &[u8]) -> Cue {
    let (case, before) = (String::from_utf8_lossy(case), String::from_utf8_lossy(before));
    let case = words(&case);
    let has = |name: &&str| case.iter().any(|word| same_name(word, name));
    let found = |game: &Bundled| Cue::Game(game.signature());
    let all = Vec::from_iter(&*BUNDLED);
    if let Some(game) = named(&case, &all) {
        return found(game);
    }
    let is_tuned = |game: &&Signature| {
        let required =
            game.parameters.iter().filter(|each| game.need(each) == Some(Need::Required));
        let mut names = required.flat_map(|each| each.aliases.iter().chain([&each.name]));
        names.any(has) || has(&game.function)
    };
    if GAMES.iter().any(is_tuned) {
        return Cue::Tuned;
    }
    let mut fitting = all.clone();
    fitting.retain(|game| game.parameters.iter().all(has));
    let most = fitting.iter().map(|game| game.parameters.len()).max();
    fitting.retain(|game| Some(game.parameters.len()) == most);
    match (&fitting[..], named(&words(&before), &fitting)) {
        ([], _) => Cue::None,
        (&[game], _) | (_, Some(game)) => found(game),
        _ => Cue::Several(fitting.iter().map(|game| game.name).collect()),
    }
}
