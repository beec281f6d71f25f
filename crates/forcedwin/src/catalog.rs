//! The built-in games, by name.

use crate::signature::{Need, Signature};
use crate::spelling::{closest, same_name};
use crate::{Error, Field, Parameter, Player, can_i_win, coloring};

pub(crate) static GAMES: [&Signature; 2] = [&can_i_win::SIGNATURE, &coloring::SIGNATURE];

/// A built-in game's name, rules and parameters.
///
/// ```
/// use forcedwin::{GameInfo, Player};
/// let game = GameInfo::find("colouring")?;
/// assert_eq!(game.name(), "coloring");
/// assert_eq!((game.player(Player::Second), game.point()), ("blue", Some("node")));
/// for game in GameInfo::all() {
///     println!("{}\n{}\n{}", game.rules(), game.question(), game.example());
///     assert!(game.aliases().count() > 0);
/// }
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameInfo(pub(crate) &'static Signature);

impl GameInfo {
    /// Every built-in game.
    pub fn all() -> impl Iterator<Item = Self> {
        GAMES.iter().map(|&signature| Self(signature))
    }

    /// The game with this name or alias, in any case style.
    pub fn find(name: &str) -> Result<Self, Error> {
        let spellings = || {
            GAMES.iter().flat_map(|&game| {
                [&game.name].into_iter().chain(game.aliases).map(move |&name| (name, game))
            })
        };
        if let Some((_, game)) = spellings().find(|(known, _)| same_name(known, name)) {
            return Ok(Self(game));
        }
        let advice = match closest(name, spellings()) {
            Some(game) => format!("did you mean `{}`?", game.name),
            None => format!("the games are {}", GAMES.map(|game| game.name).join(", ")),
        };
        Err(Error::unreadable(format!("there is no game `{name}`; {advice}")))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.0.name
    }

    /// Its name for a heading.
    pub fn title(&self) -> &str {
        self.0.title
    }

    /// Its other names.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.0.aliases.iter().copied()
    }

    /// Its rules, in a paragraph.
    pub fn rules(&self) -> &str {
        self.0.rules
    }

    /// The question that [`Analysis::answer`](crate::Analysis::answer) answers.
    pub fn question(&self) -> &str {
        self.0.question
    }

    /// What the game calls a player, as it would stand inside a sentence.
    pub fn player(&self, player: Player) -> &str {
        self.0.players[player as usize]
    }

    /// What one point of the margin is, in a scored game.
    pub fn point(&self) -> Option<&str> {
        self.0.point
    }

    /// A position, as text.
    pub fn example(&self) -> &str {
        self.0.examples[0].1
    }

    /// Positions worth a look, each as a caption and its text.
    ///
    /// ```
    /// for game in forcedwin::GameInfo::all() {
    ///     for (_caption, text) in game.examples() {
    ///         assert_eq!(text.parse::<forcedwin::Position>()?.game().title(), game.title());
    ///     }
    /// }
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    pub fn examples(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.examples.iter().copied()
    }

    /// The parameters as a form. Those that only repeat what the others say are left out.
    pub fn fields(&self) -> Vec<Field<'_>> {
        let slots = self.0.slots.iter().enumerate().filter(|&(_, &need)| need != Need::Redundant);
        let placed = slots.map(|(slot, &need)| Field {
            parameters: self.0.in_slot(slot).collect(),
            required: need == Need::Required,
        });
        let others = self.parameters().iter().filter(|parameter| parameter.slot.is_none());
        placed.chain(others.map(|only| Field { parameters: vec![only], required: false })).collect()
    }

    /// The values that make up a position.
    pub fn parameters(&self) -> &[Parameter] {
        self.0.parameters
    }
}
