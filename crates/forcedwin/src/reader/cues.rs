//! Finds the bundled game that a text is about. Only a case that has failed is asked, so these
//! games change nothing in a text that reads without them.

use super::lexicon::{GameId, Lexicon};
use crate::model::spelling::same_name;
use crate::model::{Claim, Need};

/// A game's name has up to this many words.
const LONGEST_NAME: usize = 3;

pub enum Cue {
    Game(GameId),
    /// The names of a tuned game.
    Tuned,
    /// Names that these games share.
    Several(Vec<String>),
    None,
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| word.starts_with(|first: char| first.is_ascii_alphabetic())).collect()
}

/// The first of `games` that the words name, by its name or its function's.
fn named(words: &[&str], games: &[GameId], lexicon: &Lexicon) -> Option<GameId> {
    let phrases = (0..words.len()).flat_map(|start| {
        (start..words.len()).take(LONGEST_NAME).map(move |end| words[start..=end].concat())
    });
    let is_game = |phrase: String| {
        let is_it = |&game: &GameId| {
            let game = lexicon.listing(game);
            same_name(&game.name, &phrase) || same_name(&game.function, &phrase)
        };
        games.iter().copied().find(is_it)
    };
    phrases.filter_map(is_game).next()
}

/// `case` is the text of the failed case, and `before` what led up to it.
pub fn find_cue(case: &[u8], before: &[u8], lexicon: &Lexicon) -> Cue {
    let (case, before) = (String::from_utf8_lossy(case), String::from_utf8_lossy(before));
    let case = words(&case);
    let has = |name: &str| case.iter().any(|word| same_name(word, name));
    let (tuned, mut fitting): (Vec<_>, Vec<_>) =
        lexicon.all().partition(|&game| lexicon.listing(game).claim == Claim::Shapes);
    if let Some(game) = named(&case, &fitting, lexicon) {
        return Cue::Game(game);
    }
    let is_tuned = |game: GameId| {
        let game = lexicon.signature(game);
        let required =
            game.parameters.iter().filter(|each| game.need(each) == Some(Need::Required));
        required.flat_map(|each| each.spellings()).any(has) || has(&game.function)
    };
    if tuned.into_iter().any(is_tuned) {
        return Cue::Tuned;
    }
    let names = |&game: &GameId| &lexicon.listing(game).parameters;
    fitting.retain(|game| names(game).iter().all(|name| has(name)));
    let most = fitting.iter().map(|game| names(game).len()).max();
    fitting.retain(|game| Some(names(game).len()) == most);
    match (&fitting[..], named(&words(&before), &fitting, lexicon)) {
        ([], _) => Cue::None,
        (&[game], _) | (_, Some(game)) => Cue::Game(game),
        _ => Cue::Several(fitting.iter().map(|&game| lexicon.listing(game).name.clone()).collect()),
    }
}
