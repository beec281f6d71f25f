//! Values any position on a tree without search. `docs/coloring.md` has the argument.

use super::opening::{blue_share_for_each_x, blue_share_for_each_y};
use super::play::TreePlay;
use crate::definition::certificate::{CertificateWriter, Proof, before_evidence};
use crate::definition::general::distance_by_rules;
use crate::definition::{Measure, Play, Prove, Solve};
use crate::model::{Analysis, Detail, Error, Meter, MoveValue, Outcome, Player, Regions};

const TREE_BYTES: u64 = 16;

/// A node to colour, and the count of nodes that blue then ends with.
type Valued = (usize, usize);

impl Solve for TreePlay {
    fn measure(&self) -> Measure {
        Measure::Margin
    }

    fn analyze(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
        analyze(self, detail, meter)
    }

    fn distance(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
        distance_by_rules(self, self.rules(), detail, meter)
    }
}

/// The checker knows the argument, so the certificate only names it.
impl Prove for TreePlay {
    fn prove(&self, writer: CertificateWriter, meter: &Meter) -> Result<Proof, Error> {
        let analysis = analyze(self, Detail::BestMove, meter).map_err(before_evidence)?;
        writer.lemma(analysis.outcome.winner, "regions")
    }
}

pub fn analyze(play: &TreePlay, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
    let tree = &*play.tree;
    let outcome = |blue: usize| Outcome::scored(tree.len() as i64 - 2 * blue as i64);
    let (tree_bytes, held) = (TREE_BYTES * tree.len() as u64, size_of_val(tree.labels()) as u64);
    let shares = if play.history.is_empty() { size_of::<u32>() * tree.len() } else { 0 };
    meter.admit(tree_bytes + shares as u64, held)?;

    let to_move = play.to_move();
    let sides = if let [x] = play.history[..] { tree.sides(x) } else { None };
    let best = to_move.and_then(|mover| {
        let rank = |&(node, blue): &Valued| (blue as i64 * mover.sign(), tree.labels()[node]);
        match sides {
            Some(sides) => sides.into_iter().flatten().min_by_key(rank),
            None => candidates(play, mover, Detail::BestMove).min_by_key(rank),
        }
    });
    let (blue, method) = match (best, play.history.len()) {
        (Some((_, blue)), 0) => (blue, "centroid"),
        (Some((_, blue)), 1) => (blue, "regions"),
        (Some((_, blue)), _) => (blue, "path"),
        (None, ..2) => (0, "game-over"),
        (None, _) => (tree.len() - play.red_share(0), "game-over"),
    };
    let mut analysis = Analysis::new(&play.rules(), outcome(blue), method);
    analysis.to_move = to_move;
    analysis.best_move = best.map(|(node, _)| tree.labels()[node].to_string());
    analysis.regions = sides.map(|sides| {
        let [left, right, parent] = sides.map(|side| side.map_or(0, |(_, nodes)| nodes as u64));
        Regions { left, right, parent }
    });

    if let (Some(mover), Detail::AllMoves) = (to_move, detail) {
        let count = match play.history.len() {
            played @ ..2 => tree.len() - played,
            _ => later_moves(play, mover).count(),
        };
        meter.admit(
            tree_bytes + count as u64 * (MoveValue::BYTES + size_of::<Valued>() as u64),
            held,
        )?;
        let mut moves = Vec::with_capacity(count);
        moves.extend(
            candidates(play, mover, detail).map(|(node, blue)| (tree.labels()[node], blue)),
        );
        radsort::sort_by_key(&mut moves, |&(label, _)| label);
        analysis.moves.reserve_exact(moves.len());
        for batch in moves.chunks(1 << 16) {
            meter.check()?;
            analysis.moves.extend(batch.iter().map(|&(label, blue)| MoveValue {
                plies: None,
                name: label.to_string(),
                outcome: Some(outcome(blue)),
            }));
        }
    }
    Ok(analysis)
}

/// Every legal move, or for `Detail::BestMove` enough of them to hold a best one.
fn candidates(
    play: &TreePlay,
    mover: Player,
    detail: Detail,
) -> Box<dyn Iterator<Item = Valued> + '_> {
    let tree = &*play.tree;
    let by_node = |shares: Vec<u32>| shares.into_iter().map(|blue| blue as usize).enumerate();
    match (&play.history[..], detail) {
        ([], _) => Box::new(by_node(blue_share_for_each_x(tree))),
        (&[x], Detail::BestMove) => {
            Box::new(tree.neighbours(x).map(move |y| (y, tree.beyond(x, y))))
        }
        (&[x], Detail::AllMoves) => {
            Box::new(by_node(blue_share_for_each_y(tree, x)).filter(move |&(y, _)| y != x))
        }
        _ => Box::new(later_moves(play, mover)),
    }
}

/// Whoever steps first along the contested path gets its odd node. Any other move yields that.
fn later_moves(play: &TreePlay, mover: Player) -> impl Iterator<Item = Valued> {
    play.choices(mover).map(move |node| {
        let first_to_step =
            if play.advance(mover) == Some(node) { mover } else { mover.opponent() };
        let red_gains = (play.contested() + usize::from(first_to_step == Player::First)) / 2;
        (node, play.tree.len() - play.red_share(red_gains))
    })
}
