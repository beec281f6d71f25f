//! A game as a front end presents it.

use super::{Field, Parameter};
use crate::signature::Need;
use crate::{GameInfo, Player};

/// The words, examples and parameters of a [`GameInfo`].
///
/// ```
/// use forcedwin::internal::DescribeGame;
/// use forcedwin::{Cases, GameInfo, Player};
/// let game = GameInfo::find("coloring")?;
/// assert_eq!((game.player(Player::Second), game.point()), ("blue", Some("node")));
/// assert!(game.aliases().any(|alias| alias == "1145"));
/// for game in GameInfo::all() {
///     for (_caption, text) in game.examples() {
///         let case = Cases::new(text.as_bytes()).game(&game).next().unwrap()?;
///         assert_eq!(case.position.game().title(), game.title());
///     }
/// }
/// # Ok::<(), forcedwin::Error>(())
/// ```
pub trait DescribeGame {
    /// Its name for a heading.
    fn title(&self) -> &str;

    /// Its other names.
    fn aliases(&self) -> impl Iterator<Item = &str>;

    /// What the game calls a player, as it would stand inside a sentence.
    fn player(&self, player: Player) -> &str;

    /// What one point of the margin is, in a scored game.
    fn point(&self) -> Option<&str>;

    /// A position, as text.
    fn example(&self) -> &str;

    /// Positions worth a look, each as a caption and its text.
    fn examples(&self) -> impl Iterator<Item = (&str, &str)>;

    /// The values that make up a position.
    fn parameters(&self) -> &[Parameter];

    /// The parameters as a form. Those that only repeat what the others say are left out.
    fn fields(&self) -> Vec<Field<'_>>;

    /// The text of the Lua file that defines it. `None` for a game with a solver of its own.
    fn source(&self) -> Option<&str>;
}

impl DescribeGame for GameInfo {
    fn title(&self) -> &str {
        self.0.title
    }

    fn aliases(&self) -> impl Iterator<Item = &str> {
        self.0.aliases.iter().copied()
    }

    fn player(&self, player: Player) -> &str {
        self.0.players[player as usize]
    }

    fn point(&self) -> Option<&str> {
        self.0.point
    }

    fn example(&self) -> &str {
        self.0.examples[0].1
    }

    fn examples(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.examples.iter().copied()
    }

    fn parameters(&self) -> &[Parameter] {
        self.0.parameters
    }

    fn fields(&self) -> Vec<Field<'_>> {
        let slots = self.0.slots.iter().enumerate().filter(|&(_, &need)| need != Need::Redundant);
        let placed = slots.map(|(slot, &need)| Field {
            parameters: self.0.in_slot(slot).collect(),
            required: need == Need::Required,
        });
        let others = self.parameters().iter().filter(|parameter| parameter.slot.is_none());
        placed.chain(others.map(|only| Field { parameters: vec![only], required: false })).collect()
    }

    fn source(&self) -> Option<&str> {
        self.0.script.map(|script| script.text)
    }
}
