//! A game as a whole: what it says about itself, and how its positions are made.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use super::axes::{Axes, TableAxes};
use super::description::Description;
use super::play::{ProveByRules, SharedPlay};
use super::test_cases::{Constraint, TestCases};
use crate::model::{Budget, Error, Field, Parameter, Params, Player};

/// Makes a position from values that the game's signature has accepted. Errors should blame a
/// parameter.
type Start = dyn Fn(Params, &Budget) -> Result<SharedPlay, Error> + Send + Sync;

/// All that a game supplies.
pub(crate) struct Definition {
    pub description: Description,
    pub start: Box<Start>,
    /// Without them, a table has only the ranges that its user gives.
    pub axes: Option<&'static dyn TableAxes>,
    /// Without them, test cases are made from the parameters.
    pub test_cases: Option<&'static dyn TestCases>,
    /// Without it, any values within the limits that `start` accepts are a test case.
    pub constraint: Option<Box<dyn Fn() -> Box<Constraint> + Send + Sync>>,
    /// Without it, only a position with a prover of its own has a certificate.
    pub prover: Option<Box<dyn ProveByRules>>,
}

impl Definition {
    pub fn new(
        description: Description,
        start: impl Fn(Params, &Budget) -> Result<SharedPlay, Error> + Send + Sync + 'static,
    ) -> Self {
        let (axes, test_cases, constraint, prover) = Default::default();
        Self { description, start: Box::new(start), axes, test_cases, constraint, prover }
    }

    pub fn shared(self) -> GameInfo {
        GameInfo(Arc::new(self))
    }
}

/// A built-in game, one from a Lua file, or one from a [`GameBuilder`](crate::GameBuilder).
/// Cloning is cheap, and the game is freed with its last clone and position.
///
/// ```
/// use forcedwin::{GameInfo, Player};
/// let game = GameInfo::find("colouring")?;
/// assert_eq!((game.name(), game.player(Player::Second)), ("coloring", "blue"));
/// for game in GameInfo::all() {
///     println!("{}\n{}", game.rules(), game.question());
/// }
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone)]
pub struct GameInfo(pub(crate) Arc<Definition>);

// A definition never changes once it is made, so no panic can leave it half changed.
impl UnwindSafe for GameInfo {}
impl RefUnwindSafe for GameInfo {}

impl GameInfo {
    pub(crate) fn description(&self) -> &Description {
        &self.0.description
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.description().signature.name
    }

    /// Its other names.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.description().signature.aliases.iter().map(String::as_str)
    }

    /// Its name for a heading.
    pub fn title(&self) -> &str {
        &self.description().title
    }

    /// Its rules, in a paragraph.
    pub fn rules(&self) -> &str {
        &self.description().rules
    }

    /// The question that [`Analysis::answer`](crate::Analysis::answer) answers.
    pub fn question(&self) -> &str {
        &self.description().question
    }

    /// What the game calls a player, as it would stand inside a sentence.
    pub fn player(&self, player: Player) -> &str {
        self.description().player(player)
    }

    /// What one point of a margin is called.
    #[doc(hidden)]
    pub fn point(&self) -> &str {
        self.description().point
    }

    /// Whether two moves in a row by one player mean that the other had to pass.
    #[doc(hidden)]
    pub fn has_passes(&self) -> bool {
        self.description().has_passes
    }

    /// A typical position, as text.
    pub fn example(&self) -> &str {
        &self.description().signature.example
    }

    /// Positions worth a look, each as a caption and its text.
    pub fn examples(&self) -> impl Iterator<Item = (&str, &str)> {
        self.description().examples.iter().map(|(caption, text)| (&caption[..], &text[..]))
    }

    /// The values that make up a position.
    pub fn parameters(&self) -> &[Parameter] {
        &self.description().signature.parameters
    }

    /// The parameter with this name or alias, in any case style.
    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.description().signature.parameter_spelt(name)
    }

    /// The parameters as a form. Those that only repeat what the others say are left out.
    #[doc(hidden)]
    pub fn fields(&self) -> Vec<Field<'_>> {
        self.description().signature.fields()
    }

    /// The rows and columns of its own table, if it has one. A [`series`](Self::series) serves any
    /// other table.
    #[doc(hidden)]
    pub fn axes(&self) -> Option<Axes> {
        Some(Axes::new(self.0.axes?, self.description().signature.clone()))
    }

    /// The text of the Lua file that defines it, if one does.
    pub fn source(&self) -> Option<&str> {
        self.description().source.as_deref()
    }
}

impl fmt::Debug for GameInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GameInfo({})", self.name())
    }
}
