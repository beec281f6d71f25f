//! Games by name.

mod built_in;
mod entry;

use std::sync::{Arc, LazyLock};

use self::entry::Entry;
use crate::definition::GameInfo;
use crate::model::Error;
use crate::model::spelling::{closest, same_name};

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
    pub(crate) entries: Vec<Arc<Entry>>,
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
        self.entries.retain(|entry| !same_name(&entry.name, game.name()));
        self.entries.insert(0, Arc::new(game.into()));
        self
    }

    /// Every game. Each is loaded as it is reached.
    pub fn games(&self) -> impl Iterator<Item = GameInfo> + use<> {
        self.entries.clone().into_iter().map(|entry| entry.game())
    }

    /// The game with this name or alias, in any case style.
    pub fn find(&self, name: &str) -> Result<GameInfo, Error> {
        let spellings = || {
            self.entries.iter().flat_map(|entry| entry.spellings().map(move |known| (known, entry)))
        };
        if let Some((_, entry)) = spellings().find(|(known, _)| same_name(known, name)) {
            return Ok(entry.game());
        }
        let advice = match closest(name, spellings()) {
            Some(meant) => format!("did you mean `{}`?", meant.name),
            None => {
                let names = Vec::from_iter(self.entries.iter().map(|entry| entry.name.as_str()));
                format!("the games are {}", names.join(", "))
            }
        };
        Err(Error::unreadable(format!("there is no game `{name}`; {advice}")))
    }
}

impl GameInfo {
    /// Every built-in game.
    pub fn all() -> impl Iterator<Item = Self> {
        Catalog::default().games()
    }

    /// The built-in game with this name or alias, in any case style.
    pub fn find(name: &str) -> Result<Self, Error> {
        Catalog::default().find(name)
    }
}
