//! A game in progress on a graph: the coloured nodes, and those next to each colour.

use std::collections::BTreeSet;
use std::sync::Arc;

use hashbrown::HashMap;

use crate::definition::{Draw, Explain, Play, Prove, SharedPlay};
use crate::games::coloring::board::{Board, Graph};
use crate::games::coloring::rules::Coloring;
use crate::games::coloring::wording;
use crate::model::words::number_named;
use crate::model::{Error, Params, Player};

#[derive(Clone)]
pub struct GraphPlay {
    pub graph: Arc<Graph>,
    pub history: Vec<(usize, Player)>,
    colours: HashMap<usize, Player>,
    /// The free nodes next to red, and those next to blue.
    frontiers: [BTreeSet<u32>; 2],
}

impl GraphPlay {
    pub fn new(graph: Arc<Graph>) -> Self {
        Self { graph, history: Vec::new(), colours: HashMap::new(), frontiers: Default::default() }
    }

    pub fn rules(&self) -> Coloring {
        Coloring { board: Board::Graph(self.graph.clone()) }
    }

    pub fn name(&self, node: usize) -> String {
        self.graph.label(node).to_string()
    }

    pub fn owner(&self, node: usize) -> Option<Player> {
        self.colours.get(&node).copied()
    }

    /// The nodes that the player to move may colour, in order.
    pub fn choices(&self) -> Box<dyn Iterator<Item = usize> + '_> {
        if self.history.len() < 2 {
            return Box::new((0..self.graph.len()).filter(|&node| self.owner(node).is_none()));
        }
        let frontier = self.to_move().into_iter().flat_map(|mover| &self.frontiers[mover as usize]);
        Box::new(frontier.map(|&node| node as usize))
    }

    pub fn colour(&mut self, node: usize, player: Player) {
        self.colours.insert(node, player);
        self.history.push((node, player));
        for frontier in &mut self.frontiers {
            frontier.remove(&(node as u32));
        }
        let free = self.graph.neighbours(node).filter(|other| !self.colours.contains_key(other));
        self.frontiers[player as usize].extend(free.map(|other| other as u32));
    }

    fn play(&mut self, name: &str) -> Result<(), &'static str> {
        let player = self.to_move().ok_or(wording::GAME_OVER)?;
        let node = number_named(name).and_then(|label| self.graph.node(label));
        let node = node.ok_or(wording::NO_SUCH_NODE)?;
        if self.owner(node).is_some() {
            return Err(wording::COLOURED);
        }
        if self.history.len() >= 2 && !self.frontiers[player as usize].contains(&(node as u32)) {
            return Err(wording::OUT_OF_TOUCH[player as usize]);
        }
        self.colour(node, player);
        Ok(())
    }
}

impl Play for GraphPlay {
    /// A graph has at least three nodes, so x and y can always be played.
    fn to_move(&self) -> Option<Player> {
        let last = self.history.last().map_or(Player::Second, |&(_, player)| player);
        let can_move = |player: &Player| {
            self.history.len() < 2 || !self.frontiers[*player as usize].is_empty()
        };
        [last.opponent(), last].into_iter().find(can_move)
    }

    fn after(&self, moves: &[&str]) -> Result<SharedPlay, Error> {
        let mut next = self.clone();
        for (item, name) in moves.iter().enumerate() {
            next.play(name).map_err(|reason| Error::illegal_move(name, reason).at_item(item))?;
        }
        Ok(Arc::new(next))
    }

    fn moves(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(self.choices().map(|node| self.name(node)))
    }

    fn opening(&self) -> SharedPlay {
        Arc::new(Self::new(self.graph.clone()))
    }

    fn played(&self) -> Vec<String> {
        self.history.iter().map(|&(node, _)| self.name(node)).collect()
    }

    fn params(&self) -> Params {
        let x = self.history.first().map(|&(x, _)| self.graph.label(x));
        wording::params(&self.graph.given, self.graph.len(), x)
    }

    fn size(&self) -> usize {
        self.graph.len() + self.graph.edge_count()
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
