//! The games that a text may be about, and the names that they give their values.

use std::sync::Arc;

use arrayvec::ArrayString;

use crate::model::spelling::{LONGEST_NAME, closest, same_name};
use crate::model::{
    AnswerKind, Claim, Error, JudgeProblem, Kind, Listing, Need, Parameter, Signature,
};

/// A game's place in the list that the reader was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub usize);

/// A parameter's name as some game spells it. It is held in place, so that tokens borrow nothing.
pub type Spelling = ArrayString<LONGEST_NAME>;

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

    pub fn parameter_of(self, game: &Signature) -> Option<&Parameter> {
        if let Self::Parameter(name) = self { game.parameter_spelt(&name) } else { None }
    }
}

/// The problem that a title or a function names.
#[derive(Clone, PartialEq, Eq)]
pub enum Subject {
    Game(GameId),
    /// One that no game solves, with the words for it in a message.
    Other(String),
    /// A heading or a function that only looks like that of another problem.
    Suspect(String),
}

impl Subject {
    pub fn game(&self) -> Option<GameId> {
        if let Self::Game(game) = self { Some(*game) } else { None }
    }
}

#[derive(Clone, Default)]
pub struct Lexicon {
    pub listings: Arc<[Arc<dyn AsRef<Listing>>]>,
    pub problems: &'static [JudgeProblem],
    /// The game that the user chose.
    pub given: Option<GameId>,
    /// That game, or else the one that a title or a function has named. Only its names are known.
    pub focus: Option<GameId>,
    /// The game of the last whole case of typed values.
    pub previous: Option<GameId>,
}

impl Lexicon {
    /// From here on the text is about this game, or about any.
    pub fn set_focus(&mut self, named: Option<GameId>) {
        (self.focus, self.previous) = (self.given.or(named), None);
    }

    pub fn all(&self) -> impl Iterator<Item = GameId> + Clone + use<> {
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

    pub fn game_named(&self, name: &str) -> Option<GameId> {
        self.all().find(|&game| self.listing(game).spellings().any(|own| same_name(own, name)))
    }

    /// The games whose names are known.
    fn games(&self) -> impl Iterator<Item = GameId> + Clone {
        self.all().filter(|&game| self.focus.is_none_or(|only| only == game))
    }

    /// The games that values without names may be a case of.
    pub fn default_games(&self) -> impl Iterator<Item = GameId> + Clone {
        self.games().filter(|&own| self.focus.is_some() || self.listing(own).claim == Claim::Shapes)
    }

    /// A typical position of each default game, for a message.
    pub fn examples(&self) -> String {
        let example = |game| format!("`{}`", self.signature(game).example);
        Vec::from_iter(self.default_games().map(example)).join(" or ")
    }

    pub fn subject_of(&self, JudgeProblem { number, titles, .. }: &JudgeProblem) -> Subject {
        let game = self.all().find(|&game| self.listing(game).problem == Some(*number));
        game.map_or_else(|| Subject::Other(format!("{number}. {}", titles[0])), Subject::Game)
    }

    /// The problem that asks for a function of this name.
    pub fn function(&self, name: &str) -> Option<Subject> {
        let is_it = |function: &str| !function.is_empty() && same_name(function, name);
        // Second names, and those too common to be listed, count once their game is in focus.
        let is_own = |&game: &GameId| self.signature(game).functions.iter().any(|own| is_it(own));
        let focused = self.focus.filter(is_own);
        let game = focused.or_else(|| self.all().find(|&game| is_it(&self.listing(game).function)));
        let problem = || self.problems.iter().find(|problem| is_it(problem.function));
        game.map(Subject::Game).or_else(|| Some(self.subject_of(problem()?)))
    }

    /// The names of the game's parameters. Only a game in focus is loaded for them.
    fn names_of(&self, game: GameId) -> impl Iterator<Item = &str> {
        let declared = self.focus.into_iter().flat_map(move |_| &self.signature(game).parameters);
        let listed = self.listing(game).parameters.iter().filter(|_| self.focus.is_none());
        declared.flat_map(Parameter::spellings).chain(listed.map(String::as_str))
    }

    pub fn known(&self, name: &[u8]) -> Option<Meaning> {
        let name = str::from_utf8(name).ok().filter(|name| name.len() <= LONGEST_NAME)?;
        match self.games().flat_map(|game| self.names_of(game)).find(|own| same_name(own, name)) {
            Some(known) => Spelling::from(known).ok().map(Meaning::Parameter),
            None if same_name("after", name) => Some(Meaning::After),
            None => same_name("game", name).then_some(Meaning::Game),
        }
    }

    pub fn meaning(&self, name: &[u8]) -> Meaning {
        let names = self.games().flat_map(|game| self.names_of(game)).map(|known| (known, known));
        let meant = || Spelling::from(closest(str::from_utf8(name).ok()?, names)?).ok();
        self.known(name).or_else(|| meant().map(Meaning::Misspelt)).unwrap_or(Meaning::Unknown)
    }

    /// The games that these names fit best: one, unless the names cannot tell them apart. Beside
    /// values `with_unnamed`, a default game comes first.
    pub fn games_by_names(&self, names: &[Spelling], with_unnamed: bool) -> Vec<GameId> {
        let has = |game, name| self.names_of(game).any(|own| same_name(own, name));
        let count = |game| names.iter().filter(|name| has(game, name)).count();
        let is_whole = |game| {
            let game = self.signature(game);
            let filled = || names.iter().filter_map(|name| game.parameter_spelt(name)?.slot);
            required_slots(game).all(|slot| filled().any(|own| own == slot))
        };
        let has_all = |game| with_unnamed && count(game) == names.len().max(1);
        let mut defaults = self.default_games();
        if let Some(game) = defaults.find(|&own| count(own) > 1 && is_whole(own) || has_all(own)) {
            return vec![game];
        }
        let most = self.games().map(count).max().filter(|&most| most > 0);
        let mut games = Vec::from_iter(self.games().filter(|&game| Some(count(game)) == most));
        let rank = |game| (is_whole(game), self.listing(game).claim);
        let best = games.iter().map(|&game| rank(game)).max();
        games.retain(|&game| Some(rank(game)) == best);
        // Among games that all lack a value, any will do to say so.
        games.truncate(if best == Some((true, Claim::OwnNames)) { usize::MAX } else { 1 });
        games
    }

    /// The other games whose only parameter has this name.
    pub fn rivals(&self, name: &str, game: GameId) -> impl Iterator<Item = &Listing> {
        let others = self.all().filter(move |&other| other != game).map(|own| self.listing(own));
        others.filter(move |other| other.parameters == [name])
    }

    /// Whether this is the only parameter of another game or problem too.
    pub fn is_shared(&self, name: &str, game: GameId) -> bool {
        let mut problems = self.problems.iter().filter(|problem| problem.parameters == [name]);
        self.listing(game).claim == Claim::SharedNames
            || self.rivals(name, game).next().is_some()
            || problems.any(|problem| self.subject_of(problem) != Subject::Game(game))
    }

    /// The parameters with this name. Each game is loaded as it is reached.
    pub fn parameters(&self, meaning: Meaning) -> impl Iterator<Item = &Parameter> {
        self.games().filter_map(move |game| {
            let Meaning::Parameter(name) = meaning else { return None };
            self.names_of(game).find(|known| same_name(known, &name))?;
            self.signature(game).parameter_spelt(&name)
        })
    }

    pub fn kind(&self, meaning: Meaning) -> Option<&Kind> {
        Some(&self.parameters(meaning).next()?.kind)
    }

    /// The parameter of a default game that takes this word, as `goal` takes `avoid`.
    pub fn chooser(&self, word: &[u8]) -> Option<&Parameter> {
        let mut parameters = self.default_games().flat_map(|game| &self.signature(game).parameters);
        parameters.find(|own| choice(&own.kind, word).is_some())
    }

    pub fn takes_text(&self, game: GameId) -> bool {
        self.signature(game).parameters.iter().any(|each| each.kind.is_text())
    }

    /// The type of the game's answers, where that is known.
    pub fn answers(&self, game: GameId) -> Option<AnswerKind> {
        let usual = (!self.signature(game).has_own_answer).then_some(AnswerKind::Truth);
        self.listing(game).answers.or(usual)
    }
}

/// The choice that `word` spells in any letter case, if this kind has choices.
pub fn choice(kind: &Kind, word: &[u8]) -> Option<String> {
    let Kind::Choice(choices) = kind else { return None };
    choices.iter().find(|choice| word.eq_ignore_ascii_case(choice.as_bytes())).cloned()
}

pub fn required_slots(game: &Signature) -> impl Iterator<Item = usize> {
    (0..game.slots.len()).filter(|&slot| game.slots[slot] == Need::Required)
}
