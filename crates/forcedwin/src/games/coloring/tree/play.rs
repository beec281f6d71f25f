//! A game in progress on a tree: the coloured nodes, and the path that the two colours contest.

use std::sync::Arc;

use hashbrown::HashMap;

use crate::definition::{Draw, Explain, Play, Prove, SharedPlay};
use crate::games::coloring::board::{Board, Tree};
use crate::games::coloring::rules::Coloring;
use crate::games::coloring::wording;
use crate::model::words::number_named;
use crate::model::{Error, Params, Player};

#[derive(Clone)]
pub struct TreePlay {
    pub tree: Arc<Tree>,
    pub history: Vec<usize>,
    colours: HashMap<usize, Player>,
    /// Red's, then blue's.
    territories: [Territory; 2],
    /// The nodes from x to y. Red holds its start and blue its end. Empty until y is played.
    path: Arc<[u32]>,
}

/// One colour's nodes, which are always connected.
#[derive(Clone, Copy, Default)]
struct Territory {
    nodes: usize,
    /// The one nearest the root.
    top: usize,
    /// How many of them lie on the path.
    on_path: usize,
}

impl TreePlay {
    pub fn new(tree: Arc<Tree>) -> Self {
        Self {
            tree,
            history: Vec::new(),
            colours: HashMap::new(),
            territories: Default::default(),
            path: Arc::default(),
        }
    }

    pub fn rules(&self) -> Coloring {
        Coloring { board: Board::Tree(self.tree.clone()) }
    }

    /// How many nodes red and blue hold.
    pub fn counts(&self) -> [usize; 2] {
        self.territories.map(|territory| territory.nodes)
    }

    /// The count of uncoloured nodes between the colours, once both have played.
    pub fn contested(&self) -> usize {
        self.path.len() - self.territories[0].on_path - self.territories[1].on_path
    }

    /// The contested node next to this player's territory.
    pub fn advance(&self, player: Player) -> Option<usize> {
        let held = self.territories[player as usize].on_path;
        let step = || if player == Player::First { held } else { self.path.len() - 1 - held };
        (self.contested() > 0).then(|| self.path[step()] as usize)
    }

    /// The nodes that red ends with if it wins this many of the contested ones.
    pub fn red_share(&self, gained: usize) -> usize {
        let border = self.territories[0].on_path + gained;
        self.tree.beyond(self.path[border] as usize, self.path[border - 1] as usize)
    }

    fn can_move(&self, player: Player) -> bool {
        if self.history.len() < 2 {
            return self.territories[player as usize].nodes == 0
                && self.history.len() < self.tree.len();
        }
        let red = self.red_share(0);
        let share = if player == Player::First { red } else { self.tree.len() - red };
        self.contested() > 0 || self.territories[player as usize].nodes < share
    }

    pub fn owner(&self, node: usize) -> Option<Player> {
        self.colours.get(&node).copied()
    }

    /// The nodes that `player` may colour.
    pub fn choices(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.tree.len()).filter(move |&node| self.objection(node, player).is_none())
    }

    /// Why `player` may not colour `node`, if they may not.
    fn objection(&self, node: usize, player: Player) -> Option<&'static str> {
        let own = self.territories[player as usize];
        let below_own =
            || self.tree.parent(node).and_then(|up| self.colours.get(&up)) == Some(&player);
        if self.colours.contains_key(&node) {
            Some(wording::COLOURED)
        } else if own.nodes == 0 || self.tree.parent(own.top) == Some(node) || below_own() {
            None
        } else {
            Some(wording::OUT_OF_TOUCH[player as usize])
        }
    }

    pub fn colour(&mut self, node: usize, player: Player) {
        let on_path = self.history.len() < 2 || self.advance(player) == Some(node);
        let own = &mut self.territories[player as usize];
        own.top = if own.nodes == 0 { node } else { own.top.min(node) };
        own.nodes += 1;
        own.on_path += usize::from(on_path);
        self.colours.insert(node, player);
        self.history.push(node);
        if let [x, y] = self.history[..] {
            self.path = self.tree.path(x, y).into();
        }
    }

    fn play(&mut self, name: &str, node: Option<usize>) -> Result<(), Error> {
        let illegal = |reason| Error::illegal_move(name, reason);
        let player = self.to_move().ok_or_else(|| illegal(wording::GAME_OVER))?;
        let node = node.ok_or_else(|| illegal(wording::NO_SUCH_NODE))?;
        if let Some(reason) = self.objection(node, player) {
            return Err(illegal(reason));
        }
        self.colour(node, player);
        Ok(())
    }
}

impl Play for TreePlay {
    fn to_move(&self) -> Option<Player> {
        let last = self.history.last().map_or(Player::Second, |node| self.colours[node]);
        [last.opponent(), last].into_iter().find(|&player| self.can_move(player))
    }

    fn after(&self, moves: &[&str]) -> Result<SharedPlay, Error> {
        // One scan of the labels serves every move.
        let mut nodes: HashMap<i64, Option<usize>> =
            moves.iter().filter_map(|name| Some((number_named(name)?, None))).collect();
        for (node, label) in self.tree.labels().iter().enumerate() {
            if let Some(wanted) = nodes.get_mut(label) {
                *wanted = Some(node);
            }
        }
        let mut next = self.clone();
        for (item, name) in moves.iter().enumerate() {
            let node = number_named(name).and_then(|label| nodes[&label]);
            next.play(name, node).map_err(|error| error.at_item(item))?;
        }
        Ok(Arc::new(next))
    }

    fn moves(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let nodes = self.to_move().into_iter().flat_map(|mover| self.choices(mover));
        Box::new(nodes.map(|node| self.tree.labels()[node].to_string()))
    }

    fn opening(&self) -> SharedPlay {
        Arc::new(Self::new(self.tree.clone()))
    }

    fn played(&self) -> Vec<String> {
        self.history.iter().map(|&node| self.tree.labels()[node].to_string()).collect()
    }

    fn params(&self) -> Params {
        let x = self.history.first().map(|&x| self.tree.labels()[x]);
        wording::params(&self.tree.given, self.tree.len(), x)
    }

    fn size(&self) -> usize {
        self.tree.len()
    }

    fn moves_in_params(&self) -> usize {
        self.history.len().min(1)
    }

    fn as_explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }

    fn as_draw(&self) -> Option<&dyn Draw> {
        Some(self)
    }

    fn as_prove(&self) -> Option<&dyn Prove> {
        Some(self)
    }
}
