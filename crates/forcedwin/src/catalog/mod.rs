//! Games by name.

mod built_in;
mod entry;
mod problems;

use std::sync::{Arc, LazyLock};

use self::entry::CatalogEntry;
pub(crate) use self::problems::PROBLEMS;
use crate::definition::GameInfo;
use crate::model::spelling::same_name;
use crate::model::{Error, Listing};

/// A list of games that can be found by name. The default holds the built-in games.
///
/// ```
/// use forcedwin::{CanIWin, Catalog, GameBuilder};
/// let own = GameBuilder::new("race-to-9", |_| CanIWin::new(4, 9)).build()?;
/// let catalog = Catalog::default().with(own);
/// assert_eq!(catalog.find("RaceTo9")?.name(), "race-to-9");
/// assert!(catalog.games().any(|game| game.name() == "coloring"));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone)]
pub struct Catalog {
    entries: Vec<Arc<CatalogEntry>>,
}

impl Default for Catalog {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Catalog> = LazyLock::new(|| Catalog {
            entries: built_in::entries().into_iter().map(Arc::new).collect(),
        });
        BUILT_IN.clone()
    }
}

impl Catalog {
    /// Adds a game at the front. It replaces any game of the same name.
    #[must_use]
    pub fn with(mut self, game: GameInfo) -> Self {
        self.entries.retain(|entry| !same_name(&entry.listing.name, game.name()));
        self.entries.insert(0, Arc::new(CatalogEntry::loaded(game)));
        self
    }

    /// Every game. Each is loaded as it is reached.
    pub fn games(&self) -> impl Iterator<Item = GameInfo> + use<> {
        self.entries.clone().into_iter().map(|entry| entry.game())
    }

    /// The game with this name or alias, in any case style. A LeetCode problem also goes by `lc` and
    /// its number.
    pub fn find(&self, name: &str) -> Result<GameInfo, Error> {
        let place = Listing::find(self.entries.iter().map(|entry| &entry.listing), name)?;
        Ok(self.game_at(place))
    }

    /// What each game is recognised by, in order. No game is loaded for this.
    pub(crate) fn listings(&self) -> Arc<[Arc<dyn AsRef<Listing>>]> {
        self.entries.iter().map(|entry| entry.clone() as Arc<dyn AsRef<Listing>>).collect()
    }

    pub(crate) fn game_at(&self, place: usize) -> GameInfo {
        self.entries[place].game()
    }
}

impl GameInfo {
    /// Every built-in game.
    pub fn all() -> impl Iterator<Item = Self> {
        Catalog::default().games()
    }

    /// The number and the title of the LeetCode problem that this built-in game solves.
    #[doc(hidden)]
    pub fn leetcode(&self) -> Option<(u32, &'static str)> {
        let catalog = Catalog::default();
        let entry = catalog.entries.iter().find(|entry| entry.listing.name == self.name())?;
        let number = entry.listing.problem.filter(|_| Arc::ptr_eq(&entry.game().0, &self.0))?;
        PROBLEMS.iter().find(|own| own.number == number).map(|own| (number, own.titles[0]))
    }

    /// The built-in game with this name or alias, in any case style.
    pub fn find(name: &str) -> Result<Self, Error> {
        Catalog::default().find(name)
    }
}
