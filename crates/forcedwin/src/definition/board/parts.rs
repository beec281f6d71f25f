//! A board as a front end gets it: parts in a layout, with moves tied to them.

use crate::model::Player;

/// A board, cut down to what can be drawn.
///
/// ```
/// # #[cfg(feature = "lua")] {
/// use forcedwin::view::Layout;
/// let position = "mnk width=3 height=3 k=3".parse::<forcedwin::Position>()?.after(&["a3"])?;
/// let Layout::Grid { rows, .. } = position.board()?.unwrap().layout else { panic!() };
/// assert_eq!((rows[0][0].text.as_str(), rows[0][0].is_changed), ("x", true));
/// assert_eq!((rows[0][1].plays.as_deref(), rows[0][1].is_legal), (Some("b3"), true));
/// # }
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// Its parts, in their places.
    pub layout: Layout,
    /// How the game stands, in a few words.
    pub caption: Option<String>,
}

/// How the parts of a [`Board`] are arranged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Squares in a rectangle.
    #[non_exhaustive]
    Grid {
        /// From the top, and equally long.
        rows: Vec<Vec<Part>>,
        /// One for each row, or none.
        row_names: Vec<String>,
        /// A name for each column, or none. With a move, it stands for its whole column.
        columns: Vec<Part>,
    },
    /// Items in a line.
    #[non_exhaustive]
    Row {
        /// From the left.
        items: Vec<Part>,
    },
    /// Heaps of like tokens.
    #[non_exhaustive]
    Heaps {
        /// In the game's order.
        heaps: Vec<Heap>,
        /// The count of later heaps that are not drawn.
        left_out: u64,
    },
    /// Nodes and edges.
    #[non_exhaustive]
    Graph {
        /// In the game's order.
        nodes: Vec<Part>,
        /// Each node's row and column, in fine steps: nodes stand about 10 apart at the least.
        places: Vec<[usize; 2]>,
        /// The edges that go both ways, by the indices of their nodes.
        edges: Vec<[usize; 2]>,
        /// The edges that lead only from their first node to their second.
        arrows: Vec<[usize; 2]>,
    },
}

/// One heap of a [`Layout::Heaps`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heap {
    /// What to call it. It may be empty.
    pub name: String,
    /// The count of its tokens.
    pub size: u64,
    /// From the bottom, and then those that the last move took.
    pub tokens: Vec<Part>,
}

/// A square, an item, a token or a node. Its texts are single lines, and may hold any signs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// What stands on it.
    pub text: String,
    /// What stands beside it, in small letters.
    pub note: String,
    /// Whose it is.
    pub owner: Option<Player>,
    /// What kind of part it is.
    pub style: PartStyle,
    /// The name of the move that is tied to it. Several parts may have the same.
    pub plays: Option<String>,
    /// Whether that move is legal now.
    pub is_legal: bool,
    /// Whether the last move changed it.
    pub is_changed: bool,
}

/// What kind of [`Part`] it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PartStyle {
    /// None of the others.
    #[default]
    Plain,
    /// Taken, eaten or knocked down.
    Gone,
    /// An obstacle, or a break in a row.
    Wall,
    /// The narrow space between two items, for a move that concerns both.
    Gap,
    /// In the line that has won the game.
    Winning,
    /// It stands for parts that are not drawn, and its text counts them.
    Fold,
}

impl Board {
    /// Every part, and a grid's columns.
    pub fn parts(&self) -> Vec<&Part> {
        match &self.layout {
            Layout::Grid { rows, columns, .. } => rows.iter().flatten().chain(columns).collect(),
            Layout::Row { items: parts } | Layout::Graph { nodes: parts, .. } => {
                parts.iter().collect()
            }
            Layout::Heaps { heaps, .. } => heaps.iter().flat_map(|heap| &heap.tokens).collect(),
        }
    }
}

impl PartStyle {
    /// Its name in a game file.
    #[doc(hidden)]
    pub fn word(self) -> &'static str {
        ["plain", "gone", "wall", "gap", "winning", "fold"][self as usize]
    }
}
