//! Puts the value of a position on a graph into words.

use super::contest::Contest;
use super::effort::Effort;
use super::play::GraphPlay;
use super::solve;
use crate::definition::{Explain, Explanation};
use crate::games::coloring::wording::PLAYERS;
use crate::model::words::{capitalized, counted, grouped, listed};
use crate::model::{Analysis, Detail, Error, Meter, Player};

/// On a larger board, valuing every move could spend the budget that the line of play needs.
const MOST_NODES_FOR_ALL_MOVES: usize = 49;

fn nodes(count: i64) -> String {
    counted(count.unsigned_abs(), "node")
}

impl Explain for GraphPlay {
    fn explain(&self, meter: &Meter) -> Result<Explanation, Error> {
        explain(self, meter)
    }
}

fn explain(play: &GraphPlay, meter: &Meter) -> Result<Explanation, Error> {
    let small = play.graph.len() <= MOST_NODES_FOR_ALL_MOVES;
    let detail = if small { Detail::AllMoves } else { Detail::BestMove };
    // The solver comes last, as it may spend all the time and still have an answer.
    let (contest, components) = {
        let (effort, links) = (Effort::new(&play.graph, 0, meter)?, play.graph.links());
        let mover = play.history.last().map_or(Player::First, |(_, last)| last.opponent());
        let Contest { secured, total, .. } =
            Contest::on(&links, play.history.iter().copied(), mover, &effort)?;
        ((secured, total), links.components().iter().map(Vec::len).collect::<Vec<_>>())
    };
    let analysis = solve::analyze(play, detail, meter)?;
    let reasons = match play.history.len() {
        ..2 => opening(play, &analysis, &components),
        _ => later(play, &analysis, contest),
    };
    Ok(Explanation::new(analysis, reasons))
}

fn opening(play: &GraphPlay, analysis: &Analysis, components: &[usize]) -> Vec<String> {
    let mut reasons = vec![match components {
        [largest, next, ..] => format!(
            "The board is in {} separate parts, and the two largest have {} and {}. Each colour \
             stays in the part where it begins, and a part that neither enters stays uncoloured.",
            grouped(components.len() as u64),
            grouped(*largest as u64),
            nodes(*next as i64)
        ),
        _ => "The board has cycles, so one colour may go round the other, and counting regions is \
              not enough. The value comes from an exact search."
            .to_owned(),
    }];
    let (name, mover, rival) =
        if play.history.is_empty() { ("x", "Red", "blue") } else { ("y", "Blue", "red") };
    let margin = analysis.outcome.margin.unwrap_or(0);
    let result = match analysis.outcome.winner {
        None => "the game ends in a tie".to_owned(),
        Some(winner) => {
            format!("{} ends {} ahead", PLAYERS[winner as usize], nodes(margin))
        }
    };
    let best = analysis.best_move.as_deref().unwrap_or_default();
    reasons.push(format!(
        "{mover} can do no better than {name} = {best}. Against {rival}'s best play, {result}."
    ));
    let winning: Vec<String> = analysis.winning_moves().map(str::to_owned).collect();
    reasons.extend(match &winning[..] {
        _ if analysis.unfinished.is_some() => None,
        [] => None,
        [only] => Some(format!("The only winning {name} is {only}.")),
        _ => Some(format!("The winning choices of {name} are {}.", listed(&winning))),
    });
    reasons
}

/// `secured` and `contested` are those of the position's [`Contest`].
fn later(
    play: &GraphPlay,
    analysis: &Analysis,
    (secured, contested): ([i64; 2], i64),
) -> Vec<String> {
    let reached = secured[0] + secured[1] + contested;
    let red = (reached + analysis.outcome.margin.unwrap_or(0)) / 2;
    let counts = [red, reached - red];
    let standing = match analysis.to_move {
        None => "Neither player can move, so the game is over.".to_owned(),
        Some(_) if contested == 0 => {
            "No free node can be reached by both colours, so the order in \
                                      which the rest are coloured makes no difference."
                .to_owned()
        }
        Some(mover) => format!(
            "Red holds or has walled off {}, and blue {}. That leaves {} that both can reach. {} \
             moves first, and can secure {} of those but no more.",
            nodes(secured[0]),
            grouped(secured[1] as u64),
            nodes(contested),
            capitalized(PLAYERS[mover as usize]),
            grouped((counts[mover as usize] - secured[mover as usize]) as u64)
        ),
    };
    let unreached = match play.graph.len() as i64 - reached {
        0 => String::new(),
        count => format!(" Nobody can reach the other {}.", nodes(count)),
    };
    let [red, blue] = counts.map(nodes);
    vec![standing, format!("Final count: red {red}, blue {blue}.{unreached}")]
}
