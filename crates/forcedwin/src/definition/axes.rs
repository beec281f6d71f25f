//! A game's own layout for its table, in which rows may differ in length.

use std::sync::Arc;

use crate::model::words::listed;
use crate::model::{Analysis, Budget, Error, ParamValue, Params, Signature};

/// Solves the cell with this row and column.
pub(crate) type CellSolver = Box<dyn FnMut([i64; 2], &Budget) -> Result<Analysis, Error>>;

/// The table of a game with two ranged parameters. The methods of [`Axes`] say what these mean.
pub(crate) trait TableAxes: Sync {
    fn names(&self) -> [&'static str; 2];
    fn row_noun(&self) -> &'static str;
    fn default_variant(&self) -> Params;
    fn last_column(&self, variant: &Params, row: i64) -> Result<i64, Error>;
    fn cell_cost(&self, variant: &Params, row: i64) -> u64;
    fn solver(&self, variant: &Params) -> CellSolver;
}

/// The rows and columns of a game's table. Both count from 1, and somebody wins every cell.
///
/// ```
/// use forcedwin::{Budget, GameInfo, Player};
/// let axes = GameInfo::find("can-i-win")?.axes().unwrap();
/// assert_eq!((axes.names(), axes.last_column(6)?), (["max", "total"], 21));
/// let (mut solve, mut lost) = (axes.solver(), Vec::new());
/// for total in 1..=21 {
///     if solve([6, total], &Budget::default())?.outcome.winner == Some(Player::Second) {
///         lost.push(total);
///     }
/// }
/// assert_eq!(lost, [7, 14, 18, 19, 20, 21]);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone)]
pub struct Axes {
    layout: &'static dyn TableAxes,
    signature: Arc<Signature>,
    variant: Params,
}

impl Axes {
    pub(super) fn new(layout: &'static dyn TableAxes, signature: Arc<Signature>) -> Self {
        Self { layout, signature, variant: layout.default_variant() }
    }

    /// The parameter that changes from row to row, and the one that changes along a row.
    pub fn names(&self) -> [&'static str; 2] {
        self.layout.names()
    }

    /// What a row is called in a sentence, such as `pool size`.
    pub fn row_noun(&self) -> &'static str {
        self.layout.row_noun()
    }

    /// The parameters that are the same in every cell.
    pub fn variant(&self) -> &Params {
        &self.variant
    }

    /// Changes one value of the [`variant`](Self::variant).
    pub fn set(&mut self, name: &str, value: &ParamValue) -> Result<(), Error> {
        let parameter = self.signature.parameter_spelt(name);
        let Some(parameter) = parameter.filter(|each| self.variant.get(&each.name).is_some())
        else {
            let variant = self.variant.iter().map(|(name, _)| name);
            let names =
                Vec::from_iter([self.names()[0]].into_iter().chain(variant).map(str::to_owned));
            return Err(Error::invalid(format!("a table takes only {}", listed(&names))));
        };
        self.variant = self.variant.clone().with(parameter.name.clone(), parameter.accept(value)?);
        Ok(())
    }

    /// Where a row ends. Fails if the game has no such row in this variant.
    pub fn last_column(&self, row: i64) -> Result<i64, Error> {
        self.layout.last_column(&self.variant, row)
    }

    /// About how many states it takes to solve one cell of a row. It never falls as rows rise.
    pub fn cell_cost(&self, row: i64) -> u64 {
        self.layout.cell_cost(&self.variant, row)
    }

    /// A function that solves cells, by row and column. It may keep memory from cell to cell.
    pub fn solver(&self) -> impl FnMut([i64; 2], &Budget) -> Result<Analysis, Error> + use<> {
        self.layout.solver(&self.variant)
    }
}
