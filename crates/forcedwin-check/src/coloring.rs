//! The colouring game: its rules, and the lemmas on trees and on what each colour can reach.

use std::cmp::Ordering;

use crate::board::Board;
use crate::header::number;
use crate::steps::Steps;
use crate::strategy::{self, Rules, Standing};
use crate::{Checked, Claim, Player, invalid, require};

const PLAYERS: [Player; 2] = [Player::First, Player::Second];

#[derive(Clone)]
struct Position {
    colours: Vec<Option<Player>>,
    /// For each player, the count of their nodes.
    counts: [usize; 2],
    /// For each player, the count of edges from their nodes to uncoloured ones.
    exits: [usize; 2],
    last_mover: Player,
}

/// The winner that the evidence shows.
pub fn check(
    claim: &Claim,
    evidence: &str,
    steps: &mut Steps,
    memory: u64,
) -> Checked<Option<Player>> {
    let board = Board::read(claim)?;
    let colours = vec![None; board.labels.len()];
    let mut position =
        Position { colours, counts: [0; 2], exits: [0; 2], last_mover: Player::Second };
    let x = claim.value("x").map(number).transpose()?;
    for label in x.into_iter().chain(claim.after()?) {
        let node = board.node(label)?;
        let Some(mover) = position.mover().filter(|&mover| position.allows(&board, node, mover))
        else {
            return invalid(format!("colouring {label} is an illegal move"));
        };
        position.colour(&board, node, mover);
    }
    match evidence {
        "regions" => winner_on_a_tree(&board, &position),
        "strategy" if claim.value("parents").is_none() => {
            // For a draw, each player in turn shows a way not to lose.
            for prover in
                PLAYERS.into_iter().filter(|&player| claim.winner != Some(player.opponent()))
            {
                let rules = Contest { board: &board, prover, lead: claim.winner.is_some().into() };
                strategy::follow(&rules, position.clone(), steps, memory)?;
            }
            Ok(claim.winner)
        }
        _ => invalid(format!("`{evidence:.40}` is no evidence for this board")),
    }
}

impl Position {
    /// The players take turns, and one passes only with no legal move. `None` when both must.
    fn mover(&self) -> Option<Player> {
        let can_move = |&player: &Player| match self.counts[player as usize] {
            0 => self.counts[0] + self.counts[1] < self.colours.len(),
            _ => self.exits[player as usize] > 0,
        };
        [self.last_mover.opponent(), self.last_mover].into_iter().find(can_move)
    }

    /// A player's first node may be any that is uncoloured. A later one must touch their own.
    fn allows(&self, board: &Board, node: usize, player: Player) -> bool {
        let touches =
            || board.neighbours[node].iter().any(|&other| self.colours[other] == Some(player));
        self.colours.get(node) == Some(&None) && (self.counts[player as usize] == 0 || touches())
    }

    fn colour(&mut self, board: &Board, node: usize, player: Player) {
        for &other in &board.neighbours[node] {
            match self.colours[other] {
                Some(owner) => self.exits[owner as usize] -= 1,
                None => self.exits[player as usize] += 1,
            }
        }
        self.colours[node] = Some(player);
        self.counts[player as usize] += 1;
        self.last_mover = player;
    }

    fn nodes_of(&self, player: Player) -> Vec<usize> {
        (0..self.colours.len()).filter(|&node| self.colours[node] == Some(player)).collect()
    }

    /// Spreads from `seeds` through uncoloured nodes, nearest first. Lists each node reached, with
    /// the place in this list of the node that it came from; a seed comes from itself.
    fn spread(&self, board: &Board, seeds: &[usize]) -> Vec<(usize, usize)> {
        let mut blocked: Vec<bool> = self.colours.iter().map(Option::is_some).collect();
        seeds.iter().for_each(|&seed| blocked[seed] = true);
        let mut reached: Vec<(usize, usize)> = seeds.iter().copied().zip(0..).collect();
        let mut place = 0;
        while let Some(&(node, _)) = reached.get(place) {
            for &other in &board.neighbours[node] {
                if !std::mem::replace(&mut blocked[other], true) {
                    reached.push((other, place));
                }
            }
            place += 1;
        }
        reached
    }
}

/// Lemma 4: on a tree, counting regions gives the result.
fn winner_on_a_tree(board: &Board, position: &Position) -> Checked<Option<Player>> {
    let nodes = board.labels.len();
    let edges = board.neighbours.iter().map(Vec::len).sum::<usize>() / 2;
    let blank = Position { colours: vec![None; nodes], ..position.clone() };
    require(
        edges + 1 == nodes && blank.spread(board, &[0]).len() == nodes,
        "the board is no tree",
    )?;

    // The mover's nodes spread first, so the mover gets any node that is equally far from both.
    let mover = position.mover().unwrap_or(Player::First);
    let mut seeds = [position.nodes_of(mover), position.nodes_of(mover.opponent())].concat();
    seeds.extend(seeds.is_empty().then_some(0));
    let order = position.spread(board, &seeds);
    // For each place: the nodes that come from it, and the most that come through one neighbour.
    let (mut size, mut largest) = (vec![1; nodes], vec![0; nodes]);
    for place in (seeds.len()..nodes).rev() {
        let from = order[place].1;
        size[from] += size[place];
        largest[from] = size[place].max(largest[from]);
    }
    let is_blue = |&place: &usize| position.colours[seeds[place]] == Some(Player::Second);
    let blue = match position.counts {
        [0, _] => (0..nodes).map(|x| largest[x].max(nodes - size[x])).min().unwrap_or(0),
        [_, 0] => largest[0],
        _ => (0..seeds.len()).filter(is_blue).map(|place| size[place]).sum(),
    };
    Ok(match (2 * blue).cmp(&nodes) {
        Ordering::Less => Some(Player::First),
        Ordering::Equal => None,
        Ordering::Greater => Some(Player::Second),
    })
}

/// The prover must end at least `lead` nodes ahead. Move i colours node i.
struct Contest<'a> {
    board: &'a Board,
    prover: Player,
    lead: usize,
}

impl Rules for Contest<'_> {
    type Position = Position;

    /// Lemma 5: the opponent gets at most what they can reach, and the prover at least the rest of
    /// what either can.
    fn standing(&self, position: &Position) -> Standing {
        let mover = position.mover();
        if position.counts[1] > 0 || mover.is_none() {
            let theirs = position.nodes_of(self.prover.opponent());
            let both = [position.nodes_of(self.prover), theirs.clone()].concat();
            let most = position.spread(self.board, &theirs).len();
            if position.spread(self.board, &both).len() - most >= most + self.lead {
                return Standing::Proved;
            }
        }
        match mover {
            None => Standing::Failed,
            Some(mover) if mover == self.prover => Standing::ProverMoves,
            Some(_) => Standing::OpponentMoves,
        }
    }

    fn move_bound(&self, position: &Position) -> usize {
        position.colours.len()
    }

    fn play(&self, position: &Position, node: usize) -> Option<Position> {
        let mover = position.mover().filter(|&mover| position.allows(self.board, node, mover))?;
        let mut next = position.clone();
        next.colour(self.board, node, mover);
        Some(next)
    }

    /// Two bits a node.
    fn key(&self, position: &Position) -> Vec<u8> {
        let add = |byte: u8, colour: &Option<Player>| {
            byte << 2 | colour.map_or(0, |owner| owner as u8 + 1)
        };
        position.colours.chunks(4).map(|four| four.iter().fold(0, add)).collect()
    }
}
