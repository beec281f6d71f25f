//! The rules, written plainly.

use std::fmt;
use std::sync::Arc;

use super::board::{Board, BoardForm, Given};
use crate::model::{Answer, Error, Game, List, Outcome, Player, Turn};

/// The Binary Tree Coloring Game, on any graph. Red, the first player, colours any node, and blue
/// any other. Then each in turn colours an uncoloured neighbour of one of their own nodes, and
/// passes only if there is none. The player with more nodes at the end wins, and nodes that
/// nobody can reach stay uncoloured.
///
/// Labels are distinct numbers from 0 up, and a move's name is its node's label. Convert the game
/// to a [`Position`](crate::Position) for the tuned solver. Red's x is the first move.
///
/// ```
/// use forcedwin::{Budget, Coloring, Position};
/// let chains = [
///     Coloring::from_level_order(&[Some(0), None, Some(1), None, Some(2)])?,
///     Coloring::from_heap(&[Some(0), Some(1), None, Some(2)])?,
///     Coloring::from_edges(&[[0, 1], [1, 2]])?,
///     Coloring::from_parents(&[-1, 0, 1])?,
/// ];
/// for chain in chains {
///     let analysis = Position::from(chain).after(&["0"])?.analyze(&Budget::default())?;
///     assert_eq!(analysis.best_move.as_deref(), Some("1"));
///     assert_eq!(analysis.outcome.margin, Some(-1));
/// }
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Coloring {
    pub(super) board: Board,
}

impl Coloring {
    /// The root, then the left and right child of each node that is present. `None` or -1 is a
    /// missing child, and trailing ones may be left out.
    pub fn from_level_order(list: &[Option<i64>]) -> Result<Self, Error> {
        Self::read(BoardForm::Root, list.iter().copied().collect())
    }

    /// The children of index i stand at 2i+1 and 2i+2. `None` or -1 is a missing node.
    pub fn from_heap(list: &[Option<i64>]) -> Result<Self, Error> {
        Self::read(BoardForm::Heap, list.iter().copied().collect())
    }

    /// Any graph, by the labels at the ends of each edge. It may have cycles and several parts.
    pub fn from_edges(edges: &[[i64; 2]]) -> Result<Self, Error> {
        Self::read(BoardForm::Edges, edges.as_flattened().to_vec().into())
    }

    /// A tree of any shape, in which node i has the label i and the root's parent is -1.
    pub fn from_parents(parents: &[i64]) -> Result<Self, Error> {
        Self::read(BoardForm::Parents, parents.to_vec().into())
    }

    /// A grid, labelled row by row from 1, in which each node touches those beside, above and below it.
    ///
    /// ```
    /// use forcedwin::{Budget, Coloring, Position};
    /// let analysis = Position::from(Coloring::from_grid(3, 3)?).analyze(&Budget::default())?;
    /// assert_eq!((analysis.best_move.as_deref(), analysis.outcome.margin), (Some("5"), Some(3)));
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    pub fn from_grid(rows: i64, columns: i64) -> Result<Self, Error> {
        Self::read(BoardForm::Grid, vec![rows, columns].into())
    }

    fn read(form: BoardForm, list: List) -> Result<Self, Error> {
        Board::read(Given { form, list: Arc::new(list) }).map(|board| Self { board })
    }

    fn choices(&self, colours: &[Option<Player>], player: Player) -> Vec<usize> {
        let first_move = !colours.contains(&Some(player));
        let touches = |node| self.board.any_neighbour(node, |other| colours[other] == Some(player));
        let uncoloured = (0..colours.len()).filter(|&node| colours[node].is_none());
        uncoloured.filter(|&node| first_move || touches(node)).collect()
    }
}

/// Each node's colour, and who moves: nobody when both must pass. Opaque to users.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Colours {
    colours: Vec<Option<Player>>,
    mover: Option<Player>,
}

/// A node to colour. It displays as its label, and is otherwise opaque to users.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    index: usize,
    label: i64,
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.label.fmt(f)
    }
}

impl Game for Coloring {
    type State = Colours;
    type Move = Node;

    fn start(&self) -> Colours {
        Colours { colours: vec![None; self.board.len()], mover: Some(Player::First) }
    }

    fn turn(&self, state: &Colours) -> Turn {
        state.mover.map_or(Turn::Over, Turn::Move)
    }

    fn moves(&self, state: &Colours, moves: &mut Vec<Node>) {
        let choices = state.mover.into_iter().flat_map(|mover| self.choices(&state.colours, mover));
        moves.extend(choices.map(|index| Node { index, label: self.board.label(index) }));
    }

    fn play(&self, state: &Colours, node: &Node) -> Colours {
        let mut colours = state.colours.clone();
        colours[node.index] = state.mover;
        let mut in_turn = state.mover.into_iter().flat_map(|mover| [mover.opponent(), mover]);
        let mover = in_turn.find(|&player| !self.choices(&colours, player).is_empty());
        Colours { colours, mover }
    }

    fn points(&self, _: &Colours, _: &Node) -> i64 {
        1
    }

    fn is_scored(&self) -> bool {
        true
    }

    fn answer(&self, outcome: Outcome) -> Answer {
        Answer::Bool(outcome.winner == Some(Player::Second))
    }
}
