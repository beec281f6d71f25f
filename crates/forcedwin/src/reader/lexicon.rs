//! The games that a text may be about, and the names that they give their values.

use std::ops::Deref;
use std::sync::Arc;

use crate::model::spelling::{LONGEST_NAME, closest, same_name};
use crate::model::{Claim, Error, Kind, Listing, Parameter, Signature};

/// A game's place in the list that the reader was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub usize);

/// A parameter's name as some game spells it. It is held in place, so that tokens borrow nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling([u8; LONGEST_NAME], u8);

impl Spelling {
    fn new(name: &str) -> Self {
        let mut bytes = [0; LONGEST_NAME];
        bytes.iter_mut().zip(name.bytes()).for_each(|(place, byte)| *place = byte);
        Self(bytes, name.len().min(LONGEST_NAME) as u8)
    }
}

impl Deref for Spelling {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.0[..self.1.into()]).unwrap_or_default()
    }
}

/// What a name in the text stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Parameter(Spelling),
    /// The moves already played.
    After,
    Game,
    /// Not known, but close to this parameter's name.
    Misspelt(Spelling),
    Unknown,
}

impl Meaning {
    pub fn is_known(self) -> bool {
        !matches!(self, Self::Misspelt(_) | Self::Unknown)
    }
}

#[derive(Clone)]
pub struct Lexicon {
    pub listings: Arc<[Arc<dyn AsRef<Listing>>]>,
    /// The one game that is being read, if that is settled.
    pub focus: Option<GameId>,
}

impl Lexicon {
    pub fn all(&self) -> impl DoubleEndedIterator<Item = GameId> + Clone + use<> {
        (0..self.listings.len()).map(GameId)
    }

    pub fn listing(&self, game: GameId) -> &Listing {
        (*self.listings[game.0]).as_ref()
    }

    /// This loads the game.
    pub fn signature(&self, game: GameId) -> &Signature {
        &self.listing(game).signature
    }

    pub fn find(&self, name: &str) -> Result<GameId, Error> {
        Listing::find(self.all().map(|game| self.listing(game)), name).map(GameId)
    }

    /// The game in focus, unless it is one of those that need no naming.
    pub fn guest(&self) -> Option<&Signature> {
        let game = self.focus.filter(|&game| self.listing(game).claim != Claim::Shapes)?;
        Some(self.signature(game))
    }

    /// The games whose names are known. Others use names such as `height` for other things.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = GameId> + Clone {
        let only = self.guest().and(self.focus);
        let is_known = move |&game: &GameId| {
            only.map_or(self.listing(game).claim == Claim::Shapes, |only| only == game)
        };
        self.all().filter(is_known)
    }

    pub fn signatures(&self) -> impl DoubleEndedIterator<Item = &Signature> + Clone {
        self.games().map(|game| self.signature(game))
    }

    fn parameters(&self) -> impl Iterator<Item = &Parameter> {
        self.signatures().flat_map(|game| &game.parameters)
    }

    /// Every spelling of every parameter, each with its main name.
    fn spellings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.parameters().flat_map(|each| each.spellings().map(|known| (known, each.name())))
    }

    pub fn known(&self, name: &[u8]) -> Option<Meaning> {
        let name = str::from_utf8(name).ok().filter(|name| name.len() <= LONGEST_NAME)?;
        let general = [("after", Meaning::After), ("game", Meaning::Game)];
        match self.spellings().find(|(known, _)| same_name(known, name)) {
            Some((_, main)) => Some(Meaning::Parameter(Spelling::new(main))),
            None => Some(general.into_iter().find(|(known, _)| same_name(known, name))?.1),
        }
    }

    pub fn meaning(&self, name: &[u8]) -> Meaning {
        let meant = || closest(str::from_utf8(name).ok()?, self.spellings()).map(Spelling::new);
        self.known(name).or_else(|| meant().map(Meaning::Misspelt)).unwrap_or(Meaning::Unknown)
    }

    /// The parameter that `name` most likely means, even if it is only a part of that one's name.
    pub fn suggestion(&self, name: &str) -> Option<&str> {
        let name = name.to_ascii_lowercase();
        let overlaps = |known: &str| {
            let known = known.to_ascii_lowercase();
            known.len().min(name.len()) >= 3 && (known.contains(&name) || name.contains(&known))
        };
        closest(&name, self.spellings())
            .or_else(|| Some(self.spellings().find(|(known, _)| overlaps(known))?.1))
    }

    /// What kind of value a parameter with this name takes.
    pub fn kind(&self, meaning: Meaning) -> Option<&Kind> {
        let Meaning::Parameter(name) = meaning else { return None };
        Some(&self.parameters().find(|parameter| parameter.name == *name)?.kind)
    }

    /// Whether this is a word that some parameter takes, such as `avoid`.
    pub fn is_choice(&self, word: &[u8]) -> bool {
        let mut choices = self.parameters().flat_map(Parameter::choices);
        choices.any(|choice| word.eq_ignore_ascii_case(choice.as_bytes()))
    }

    /// Whether a list of lists is one value. If not, it is many cases.
    pub fn reads_rows(&self) -> bool {
        let takes_rows = |each: &Parameter| matches!(each.kind, Kind::Pairs | Kind::Rows);
        self.focus.is_none_or(|game| self.signature(game).parameters.iter().any(takes_rows))
    }

    /// Whether the game's answer may be a number or a word, so that `1` stands for itself.
    pub fn has_own_answer(&self) -> bool {
        self.guest().is_some_and(|game| game.has_own_answer)
    }
}
