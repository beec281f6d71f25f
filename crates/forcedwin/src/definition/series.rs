//! The openings of one game, solved one after another for a table.

use super::game_info::GameInfo;
use super::play::{Measure, Period, SharedPlay};
use super::shelf::Shelf;
use crate::model::{Analysis, Budget, Error, Params};

/// Solves openings that differ in a few values. Each goes on with the work of the one before,
/// unless the rules can tell the two apart.
///
/// ```
/// use forcedwin::{Budget, GameInfo, Params};
/// # #[cfg(feature = "lua")] {
/// let (mut kayles, budget) = (GameInfo::find("kayles")?.series(), Budget::default());
/// let pins = |n| Params::new().with("n", n);
/// for (n, grundy) in (0..).zip([0, 1, 2, 3, 1, 4]) {
///     assert_eq!(kayles.solve(&pins(n), &budget)?.grundy, Some(grundy));
/// }
/// let period = kayles.period(&pins(200), &budget)?.unwrap();
/// assert_eq!((period.length, period.start), (12, 71));
/// # }
/// # Ok::<(), forcedwin::Error>(())
/// ```
pub struct Series {
    game: GameInfo,
    shelf: Shelf,
    /// The last opening that was set up in full.
    latest: Option<SharedPlay>,
    went_on: bool,
    /// How many openings in a row have had to be set up in full.
    misses: u64,
}

impl GameInfo {
    /// A solver for many of its openings.
    #[doc(hidden)]
    pub fn series(&self) -> Series {
        Series {
            game: self.clone(),
            shelf: Shelf::default(),
            latest: None,
            went_on: false,
            misses: 0,
        }
    }

    /// Checks each value against its parameter. Gives them back under the parameters' own names,
    /// in their order and with the defaults filled in. The rules may still refuse them.
    #[doc(hidden)]
    pub fn accept(&self, params: &Params) -> Result<Params, Error> {
        self.description().signature.accept(params)
    }
}

impl Series {
    /// The outcome, the answer and any Grundy value of this opening. It may name no best move.
    pub fn solve(&mut self, params: &Params, budget: &Budget) -> Result<Analysis, Error> {
        let params = self.game.accept(params)?;
        // Asking the latest costs more than a small case, so it is tried less as it keeps failing.
        let latest =
            self.latest.as_ref().filter(|_| self.misses < 8 || self.misses.is_multiple_of(32));
        if let Some(result) = latest.and_then(|play| play.value_sibling(&params, &budget.start())) {
            (self.went_on, self.misses) = (true, 0);
            return result;
        }
        let inherited = self.shelf.inherited();
        let result = self.set_up(params, budget)?.value(&budget.start());
        self.went_on = self.shelf.inherited() > inherited;
        self.misses = if self.went_on { 0 } else { self.misses + 1 };
        result
    }

    /// Whether the last opening that was solved went on with earlier work.
    pub fn went_on(&self) -> bool {
        self.went_on
    }

    /// What the analysis of this opening has beside its winner.
    pub fn measure(&mut self, params: &Params, budget: &Budget) -> Result<Measure, Error> {
        Ok(self.game.position(params.clone(), budget)?.play.measure())
    }

    /// The period that a theorem proves from the Grundy values up to this opening's, if there is one.
    pub fn period(&mut self, params: &Params, budget: &Budget) -> Result<Option<Period>, Error> {
        self.set_up(self.game.accept(params)?, budget)?.period(&budget.start())
    }

    fn set_up(&mut self, accepted: Params, budget: &Budget) -> Result<&SharedPlay, Error> {
        let play = (self.game.0.start)(accepted, budget)?;
        play.share_tables(&self.shelf);
        Ok(self.latest.insert(play))
    }
}
