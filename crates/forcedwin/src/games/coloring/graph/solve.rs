//! Values any position on a graph.

use super::contest::Contest;
use super::effort::Effort;
use super::opening::Opening;
use super::play::GraphPlay;
use super::search::{ANY, MarginSearch, Step};
use crate::definition::general::distance_by_rules;
use crate::definition::{Measure, Play, Solve};
use crate::games::coloring::board::Adjacency;
use crate::model::{Analysis, Detail, Error, Meter, MoveValue, Outcome, Player};

/// Margins are the mover's.
struct Found {
    margin: i64,
    best: Option<usize>,
    /// By node, for `Detail::AllMoves`.
    margins: Vec<Option<i64>>,
    /// The budget that left some of them out.
    spent: Option<Error>,
}

impl Found {
    fn new(margin: i64, best: Option<usize>, nodes: usize, detail: Detail) -> Self {
        let margins = vec![None; if detail == Detail::AllMoves { nodes } else { 0 }];
        Self { margin, best, margins, spent: None }
    }
}

impl Solve for GraphPlay {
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

pub fn analyze(play: &GraphPlay, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
    let listing = match detail {
        Detail::BestMove => 0,
        Detail::AllMoves => {
            let margins = 2 * size_of::<Option<i64>>() * play.graph.len();
            margins as u64 + MoveValue::BYTES * play.choices().count() as u64
        }
    };
    let effort = Effort::new(&play.graph, listing, meter)?;
    let (links, to_move) = (play.graph.links(), play.to_move());
    let mover = to_move.unwrap_or(Player::First);
    let found = match play.history[..] {
        [] => first_move(&links, detail, &effort)?,
        [(x, _)] => reply(&links, x, detail, &effort)?,
        _ => {
            let contest = Contest::on(&links, play.history.iter().copied(), mover, &effort)?;
            later_move(play, &contest, detail, &effort)?
        }
    };

    let outcome = |margin: i64| Outcome::scored(margin * mover.sign());
    let method = if to_move.is_some() { "search" } else { "game-over" };
    let mut analysis = Analysis::new(&play.rules(), outcome(found.margin), method);
    analysis.to_move = to_move;
    analysis.best_move = found.best.map(|node| play.name(node));
    if detail == Detail::AllMoves {
        let value = |node| {
            let margin =
                if Some(node) == found.best { Some(found.margin) } else { found.margins[node] };
            MoveValue::new(play.name(node), margin.map(outcome))
        };
        analysis.moves.reserve_exact(play.choices().count());
        analysis.moves.extend(play.choices().map(value));
        let any_unknown = analysis.moves.iter().any(|value| value.outcome.is_none());
        analysis.unfinished = found.spent.filter(|_| any_unknown);
    }
    Ok(analysis)
}

/// Blue may always take the largest other component, which caps what an x is worth.
fn first_move(links: &Adjacency, detail: Detail, effort: &Effort) -> Result<Found, Error> {
    let components = links.components();
    let cap = |index: usize| {
        let rival = components.get(usize::from(index == 0)).map_or(0, Vec::len);
        components[index].len() as i64 - rival as i64
    };
    let mut found = Found::new(ANY[0], None, links.len(), detail);
    for (index, nodes) in components.iter().enumerate() {
        if cap(index) > found.margin {
            let part = links.among(nodes);
            let window = [found.margin, cap(index)];
            if let (margin, Some(x)) = Opening::new(&part, None, effort)?.best(window)? {
                (found.margin, found.best) = (margin, Some(nodes[x] as usize));
            }
        }
    }
    if detail == Detail::AllMoves {
        for (index, nodes) in components.iter().enumerate() {
            let (part, cap) = (links.among(nodes), cap(index).min(found.margin));
            match Opening::new(&part, None, effort) {
                Ok(opening) => {
                    let margins = nodes.iter().zip(opening.margins(cap, &mut found.spent));
                    margins.for_each(|(&node, margin)| found.margins[node as usize] = margin);
                }
                Err(spent) => found.spent = Some(spent),
            }
        }
    }
    Ok(found)
}

/// A y in another component leaves each colour all of its own.
fn reply(links: &Adjacency, x: usize, detail: Detail, effort: &Effort) -> Result<Found, Error> {
    let mut others = links.components();
    let mut places = others.iter().map(|nodes| nodes.binary_search(&(x as u32)).ok()).enumerate();
    let (index, x) =
        places.find_map(|(index, place)| Some((index, place?))).expect("x is on the board");
    let nodes = others.remove(index);
    let apart = |other: &Vec<u32>| other.len() as i64 - nodes.len() as i64;
    let part = links.among(&nodes);
    let opening = Opening::new(&part, Some(x), effort)?;
    let (margin, y) = opening.best([others.first().map_or(ANY[0], apart), ANY[1]])?;
    let best = y.map_or_else(|| others[0][0], |y| nodes[y]);

    let mut found = Found::new(margin, Some(best as usize), links.len(), detail);
    if detail == Detail::AllMoves {
        let near = nodes.iter().zip(opening.margins(margin, &mut found.spent));
        let far = others.iter().flat_map(|other| other.iter().map(|y| (y, Some(apart(other)))));
        near.chain(far).for_each(|(&y, margin)| found.margins[y as usize] = margin);
    }
    Ok(found)
}

/// A move outside the contest is as good as a pass, which is never better than a move inside it.
fn later_move(
    play: &GraphPlay,
    contest: &Contest,
    detail: Detail,
    effort: &Effort,
) -> Result<Found, Error> {
    let mut search = MarginSearch::new(contest, effort)?;
    let margin = search.margin(Step::Best, ANY)?;
    let inside = search.move_that_keeps(margin)?.map(|node| contest.origins[node] as usize);
    let best = inside.or_else(|| play.choices().next());

    let mut found = Found::new(margin, best, play.graph.len(), detail);
    let mut after_pass = inside.is_none().then_some(margin);
    for node in play.choices().filter(|_| detail == Detail::AllMoves) {
        let step = contest.origins.binary_search(&(node as u32)).map_or(Step::Pass, Step::Take);
        let mut value = after_pass.filter(|_| step == Step::Pass);
        if value.is_none() && found.spent.is_none() {
            let searched = search.margin(step, [ANY[0], margin]);
            value = searched.map_err(|error| found.spent = Some(error)).ok();
        }
        if step == Step::Pass {
            after_pass = value;
        }
        found.margins[node] = value;
    }
    Ok(found)
}
