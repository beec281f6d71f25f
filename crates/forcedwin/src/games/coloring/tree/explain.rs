//! Puts the value of a position into words. `docs/coloring.md` has the arguments in full.

use std::cmp::{Ordering, Reverse};

use super::opening::blue_share_for_each_y;
use super::play::TreePlay;
use super::{regions, solve};
use crate::definition::trace::Trace;
use crate::definition::{Explain, Explanation, Play, TOO_MANY_MOVES};
use crate::games::coloring::wording::PLAYERS;
use crate::model::words::{capitalized, counted, grouped, listed};
use crate::model::{Detail, Error, Meter};

/// The most moves whose values are listed.
const MOST_MOVES: usize = 1000;
const MOST_NAMED_REPLIES: usize = 12;
/// The tree, and the arrays that value every reply.
const BYTES_PER_NODE: u64 = 16 + 20;

fn nodes(count: usize) -> String {
    counted(count as u64, "node")
}

impl Explain for TreePlay {
    fn explain(&self, meter: &Meter) -> Result<Explanation, Error> {
        explain(self, meter)
    }

    fn trace(&self, most_steps: usize, meter: &Meter) -> Option<Trace> {
        Some(super::trace::trace(self, most_steps, meter))
    }
}

fn explain(play: &TreePlay, meter: &Meter) -> Result<Explanation, Error> {
    let size = play.tree.len();
    meter.admit(BYTES_PER_NODE * size as u64, size_of_val(play.tree.labels()) as u64)?;
    let few = play.moves().nth(MOST_MOVES).is_none();
    let analysis =
        solve::analyze(play, if few { Detail::AllMoves } else { Detail::BestMove }, meter)?;
    let red = (size as i64 + analysis.outcome.margin.unwrap_or(0)) as usize / 2;
    let best = analysis.best_move.as_deref().unwrap_or_default();
    let mut reasons = match (analysis.to_move, &play.history[..]) {
        (None, [_]) => vec!["Red has the only node, so blue cannot move.".to_owned()],
        (None, _) => vec!["Neither player can move, so the game is over.".to_owned()],
        (_, []) => vec![format!(
            "Red's first node cuts the tree into regions, and blue will take the largest. So red \
             does best at a node whose largest region is least. That is x = {best}, where it has \
             {}, which is no more than half of the tree.",
            nodes(size - red)
        )],
        (_, &[x]) => by_regions(play, x, size - red),
        (Some(_), _) if play.contested() == 0 => vec![
            "The colours have met, so each side's nodes are walled off, and the order in which \
             they are coloured makes no difference."
                .to_owned(),
        ],
        (Some(mover), _) => vec![format!(
            "The colours can meet only on the path from x to y, which has {} still free. Whoever \
             colours a node of it also gets all that hangs from that node. {} moves first, and so \
             can secure {} of them.",
            nodes(play.contested()),
            capitalized(PLAYERS[mover as usize]),
            grouped(play.contested().div_ceil(2) as u64)
        )],
    };
    let with = if play.history.len() == 1 && size > 1 {
        format!(", with y = {best}")
    } else {
        String::new()
    };
    reasons.push(format!("Final count{with}: red {}, blue {}.", nodes(red), nodes(size - red)));
    reasons.extend((!few).then(|| TOO_MANY_MOVES.to_owned()));
    Ok(Explanation::new(analysis, reasons))
}

fn by_regions(play: &TreePlay, x: usize, largest: usize) -> Vec<String> {
    let (tree, size) = (&*play.tree, play.tree.len());
    let sizes: Vec<String> = regions::around(tree, x)
        .regions
        .iter()
        .map(|region| match (region.mark, grouped(region.nodes)) {
            ('L' | 'R' | 'P', count) => format!("{} {count}", region.name),
            (_, count) => format!("{count} ({})", region.name),
        })
        .collect();
    let cut = format!(
        "x = {} cuts the other {} into regions: {}. Blue cannot pass through x, and so stays in \
         the region of y. Next to x, y gets all of it.",
        tree.labels()[x],
        nodes(size - 1),
        sizes.join(", ")
    );
    let (relation, result) = match (2 * largest).cmp(&size) {
        Ordering::Greater => ("more than", "blue wins"),
        Ordering::Equal => ("exactly", "blue can tie but not win"),
        Ordering::Less => ("less than", "no reply wins for blue"),
    };
    let half = format!("{}{}", grouped(size as u64 / 2), if size % 2 == 1 { ".5" } else { "" });
    let comparison = format!(
        "Half of {} is {half}. The largest region has {}, which is {relation} half, so {result}.",
        nodes(size),
        grouped(largest as u64)
    );
    [cut, comparison].into_iter().chain(winning_replies(play, x)).collect()
}

fn winning_replies(play: &TreePlay, x: usize) -> Option<String> {
    let tree = &*play.tree;
    let shares = blue_share_for_each_y(tree, x);
    let mut winners: Vec<u32> =
        (0..tree.len() as u32).filter(|&y| 2 * shares[y as usize] as usize > tree.len()).collect();
    let rank = |&y: &u32| (Reverse(shares[y as usize]), tree.labels()[y as usize]);
    let count = winners.len();
    if count > MOST_NAMED_REPLIES {
        winners.select_nth_unstable_by_key(MOST_NAMED_REPLIES, rank);
        winners.truncate(MOST_NAMED_REPLIES);
    }
    winners.sort_unstable_by_key(rank);
    let groups = winners.chunk_by(|one, next| rank(one).0 == rank(next).0).map(|equal| {
        let labels: Vec<String> = equal.iter().map(|y| rank(y).1.to_string()).collect();
        format!("y = {} ({})", labels.join(", "), nodes(rank(&equal[0]).0.0 as usize))
    });
    let more = count - winners.len();
    let more = (more > 0).then(|| format!("{} more", grouped(more as u64)));
    let named = listed(&groups.chain(more).collect::<Vec<_>>());
    match count {
        0 => None,
        1 => Some(format!("The only winning reply is {named}.")),
        _ => Some(format!("The winning replies are {named}. A winning y need not touch x.")),
    }
}
