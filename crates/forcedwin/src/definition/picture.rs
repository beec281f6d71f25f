//! What a position looks like, with no rules left in it, for a front end to draw.

use crate::model::Player;

/// The rows or columns from one spot of a [`Picture::Graph`] to the next, at the least.
pub(crate) const SPACING: usize = 10;

/// The board of a position.
///
/// ```
/// use forcedwin::view::Picture;
/// use forcedwin::Position;
/// let position: Position = "root=[1,2,3,4,5,6,7,8,9,10,11] x=3".parse()?;
/// let Picture::Tree { spots, regions, .. } = position.picture(100) else { panic!() };
/// assert_eq!(spots.len(), 11);
/// assert!(regions.iter().map(|region| region.nodes).eq([1, 1, 8]));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// A tree, laid out from the top down.
    #[non_exhaustive]
    Tree {
        /// Each comes after its parent.
        spots: Vec<Spot>,
        /// The parts into which the position cuts the tree, where that explains it.
        regions: Vec<Region>,
    },
    /// Nodes and the edges between them.
    #[non_exhaustive]
    Graph {
        /// In the order of their labels, with no folds and no parents. Rows and columns are fine
        /// steps of one size: spots stand about 10 apart at the least.
        spots: Vec<Spot>,
        /// Each by the indices of its spots.
        edges: Vec<[usize; 2]>,
        /// Whether the spots fill a rectangle row by row, each joined to those beside it.
        is_grid: bool,
        /// The count of nodes that are not drawn.
        left_out: u64,
    },
    /// Numbers to take, and a total that they add up to.
    #[non_exhaustive]
    Pool {
        /// Smallest first.
        tiles: Vec<Tile>,
        /// The count of distinct numbers that `tiles` leaves out.
        left_out: u64,
        /// What the running total is made of, in order.
        taken: Vec<(Player, i64)>,
        /// The total that ends the game.
        target: i64,
    },
    /// A board that its game draws itself.
    #[non_exhaustive]
    Text {
        /// Plain text from a game file, meant for letters of one width. It may hold anything.
        lines: Vec<String>,
    },
}

/// A node of a drawn tree or graph, or a fold that stands for nodes that are not drawn.
///
/// ```
/// use forcedwin::view::Picture;
/// use forcedwin::Position;
/// let position: Position = "root=[1,2,3,4,5,6,7,8,9,10,11] x=3".parse()?;
/// let Picture::Tree { spots, .. } = position.picture(5) else { panic!() };
/// assert!(spots.iter().any(|spot| spot.name.is_none()));
/// assert_eq!(spots.iter().map(|spot| spot.nodes).sum::<u64>(), 11);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// The name of the move that takes this node. `None` for a fold.
    pub name: Option<String>,
    /// How many nodes it stands for.
    pub nodes: u64,
    /// The index of the spot above it.
    pub parent: Option<usize>,
    /// Counted from 0 at the top.
    pub row: usize,
    /// Counted from 0 at the left. In a tree these are half widths: the spots of a row are at
    /// least 2 apart.
    pub column: usize,
    /// Whose it is.
    pub owner: Option<Player>,
    /// What the rules call it, such as `x`.
    pub tag: Option<&'static str>,
    /// The index of the region that holds all of it.
    pub region: Option<usize>,
}

/// A part of a tree that is counted as one.
///
/// ```
/// use forcedwin::view::Picture;
/// use forcedwin::Position;
/// let position: Position = "root=[1,2,3] x=2".parse()?;
/// let Picture::Tree { regions, .. } = position.picture(100) else { panic!() };
/// assert_eq!((regions[2].mark, regions[2].name.as_str(), regions[2].nodes), ('P', "parent", 2));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// A letter to mark its nodes with.
    pub mark: char,
    /// What to call it.
    pub name: String,
    /// Its size, which may be 0.
    pub nodes: u64,
}

/// One number of a pool.
///
/// ```
/// use forcedwin::view::Picture;
/// use forcedwin::Position;
/// let position = "max=3 copies=2 total=9".parse::<Position>()?.after(&["1"])?;
/// let Picture::Pool { tiles, .. } = position.picture(100) else { panic!() };
/// assert_eq!((tiles[0].name.as_str(), tiles[0].free, tiles[0].taken), ("1", 1, [1, 0]));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// The name of the move that takes it.
    pub name: String,
    /// The copies still on offer.
    pub free: u64,
    /// The copies that the first and the second player have taken.
    pub taken: [u64; 2],
}

/// The least and greatest column that a subtree has on each of its rows, from its top down.
type Outline = Vec<(isize, isize)>;

/// Sets every row and column. Siblings go by their lean, then by name. An only child stands to the
/// left or the right of its parent as its lean is below or above 0.
pub(crate) fn lay_out(spots: &mut [Spot], leans: &[isize]) {
    let mut outlines = vec![Outline::new(); spots.len()];
    let mut offsets = vec![0; spots.len()];
    for spot in (0..spots.len()).rev() {
        let mut children: Vec<usize> =
            (spot + 1..spots.len()).filter(|&child| spots[child].parent == Some(spot)).collect();
        children.sort_by_key(|&child| {
            let name = spots[child].name.as_ref();
            (leans[child], name.map_or(usize::MAX, String::len), name)
        });
        let (mut below, mut last) = (Outline::new(), 0);
        for &child in &children {
            let outline = std::mem::take(&mut outlines[child]);
            let clearances = below.iter().zip(&outline).map(|(left, right)| left.1 + 2 - right.0);
            // An even offset keeps the parent, which stands midway, on a whole column.
            last = clearances.max().map_or(0, |least| least + least % 2);
            offsets[child] = last;
            for (row, (left, right)) in outline.into_iter().enumerate() {
                match below.get_mut(row) {
                    Some(extent) => extent.1 = right + last,
                    None => below.push((left + last, right + last)),
                }
            }
        }
        let centre = if let [only] = children[..] { -leans[only].signum() } else { last / 2 };
        children.iter().for_each(|&child| offsets[child] -= centre);
        let centred = below.into_iter().map(|(left, right)| (left - centre, right - centre));
        outlines[spot] = [(0, 0)].into_iter().chain(centred).collect();
    }
    for spot in 0..spots.len() {
        (spots[spot].row, spots[spot].column) = match spots[spot].parent {
            Some(up) => (spots[up].row + 1, spots[up].column.strict_add_signed(offsets[spot])),
            None => (0, outlines[spot].iter().map(|row| row.0).min().unwrap_or(0).unsigned_abs()),
        };
    }
}
