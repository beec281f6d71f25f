//! Puts the method that settled a position into words.

use super::pairing::Pairing;
use super::play::PoolPlay;
use super::rules::Goal;
use super::solve;
use super::sweep::Arena;
use super::theory::{self, Shortcut};
use crate::definition::trace::Trace;
use crate::definition::{Description, Explain, Explanation, Play, Reply};
use crate::model::words::{capitalized, counted, grouped, number_named};
use crate::model::{Detail, Error, Meter, Player};

const MOST_MOVES: usize = 1000;
const MOST_REPLIES: usize = 200;
/// Every free number is a candidate answer to every reply, so a large pool gets fewer replies.
const MOST_CANDIDATES: usize = 2_000_000;

fn name(player: Player) -> &'static str {
    Description::PLAYERS[player as usize]
}

impl Explain for PoolPlay {
    fn explain(&self, meter: &Meter) -> Result<Explanation, Error> {
        explain(self, meter)
    }

    fn trace(&self, most_steps: usize, meter: &Meter) -> Option<Trace> {
        Some(super::trace::trace(self, most_steps, meter))
    }
}

fn explain(play: &PoolPlay, meter: &Meter) -> Result<Explanation, Error> {
    let short_argument = match play.to_move() {
        None => vec![ending(play)],
        Some(mover) => match theory::settle(play) {
            Some(shortcut) => argument(play, mover, shortcut),
            None => return by_cases(play, mover, meter),
        },
    };
    Ok(Explanation::new(solve::analyze(play, Detail::BestMove, meter)?, short_argument))
}

fn ending(play: &PoolPlay) -> String {
    match play.winner() {
        None => "The pool has run out before the total was reached, so nobody wins.".to_owned(),
        Some(winner) if play.history.is_empty() => format!(
            "A total of 0 or less counts as reached by the first player before any move, so {} wins.",
            name(winner)
        ),
        Some(winner) => format!("The total is reached, so {} has won.", name(winner)),
    }
}

fn argument(play: &PoolPlay, mover: Player, shortcut: Shortcut) -> Vec<String> {
    let (remaining, who) = (play.remaining, name(mover));
    match shortcut {
        Shortcut::Unreachable => vec![format!(
            "The free numbers add up to only {}, and the running total lacks {remaining}. The \
             pool runs out first whatever is played, so nobody wins.",
            play.free_sum
        )],
        Shortcut::Immediate(number) => vec![format!(
            "The running total lacks {remaining}, and {number} is free. {} takes it and wins at \
             once.",
            capitalized(who)
        )],
        Shortcut::FixedLength { moves, .. } => {
            let reacher = name(if moves % 2 == 1 { mover } else { mover.opponent() });
            let fate = if play.game.goal == Goal::Reach { "wins" } else { "loses" };
            vec![format!(
                "Reaching the total takes {} with the largest numbers first, and just as many \
                 with the smallest first. So every game has that length, and {reacher} makes the \
                 last move and {fate}, whatever is played.",
                counted(moves as u64, "move")
            )]
        }
        Shortcut::PairedAgainst(pairing) => pairs(play, mover, pairing),
        Shortcut::PairedAfter(number, pairing) => {
            let left = remaining - number;
            let opening =
                format!("{} takes {number}, which leaves {left} to go.", capitalized(who));
            [vec![opening], pairs(&play.after_taking(number), mover.opponent(), pairing)].concat()
        }
    }
}

/// Why `loser`, who is to move, is beaten by the pairing.
fn pairs(play: &PoolPlay, loser: Player, Pairing { sum, single }: Pairing) -> Vec<String> {
    let (winner, loser) = (name(loser.opponent()), name(loser));
    let smallest = play.free().next().map_or(0, |stock| stock.number);
    let partner = sum - i128::from(smallest);
    let apart = single.map_or("The".to_owned(), |single| format!("Apart from {single}, the"));
    let strategy = format!(
        "{apart} free numbers form pairs that add up to {sum}, such as {smallest} and {partner}. \
         {} answers every number with its partner, so each round adds exactly {sum}.",
        capitalized(winner)
    );
    let remaining = i128::from(play.remaining);
    let rounds = (remaining - i128::from(single.unwrap_or(0)) - 1) / sum;
    let last = remaining - rounds * sum;
    let end = match play.game.goal {
        Goal::Avoid => "Every free number reaches that, and so loses.".to_owned(),
        _ => format!("No free number reaches that, and after any of them {winner} can finish."),
    };
    if rounds == 0 {
        return vec![format!("{} is to move with {last} to go. {end}", capitalized(loser))];
    }
    let count = format!(
        "The running total lacks {remaining} = {rounds} × {sum} + {last}, so after {} {loser} is to \
         move with {last} to go.",
        counted(rounds as u64, "round")
    );
    let exception = single.map(|single| {
        format!(
            "Should {loser} take {single} before that, {winner} takes the smallest free number. \
             Its partner is then the largest number and has no pair, so the same argument starts \
             again."
        )
    });
    [strategy, format!("{count} {end}")].into_iter().chain(exception).collect()
}

/// With no short argument: the winning move, and the answer to each reply.
fn by_cases(play: &PoolPlay, mover: Player, meter: &Meter) -> Result<Explanation, Error> {
    // A sweep values every move at no further cost. Proof search may take far longer for that.
    let detail = if play.size() <= MOST_MOVES { Detail::AllMoves } else { Detail::BestMove };
    let mut analysis =
        solve::analyze_in(play, Detail::BestMove, detail, &mut Arena::default(), meter)?;
    if analysis.moves.iter().any(|value| value.outcome.is_none()) {
        analysis.moves.clear();
    }
    let wins = analysis.outcome.winner == Some(mover);
    let best = analysis.best_move.as_deref().and_then(number_named).filter(|_| wins);
    let (who, other) = (capitalized(name(mover)), name(mover.opponent()));
    let (lost, verdict) = match best {
        Some(best) => (
            play.after_taking(best),
            format!(
                "{who} wins by taking {best}, which leaves {} to go. Every reply by {other} then \
                 has an answer that keeps the win.",
                play.remaining - best
            ),
        ),
        None => (play.clone(), format!("{who} loses: {other} has a winning answer to every move.")),
    };
    let method = "No short argument applies here, so this comes from valuing every position that \
                  it depends on.";
    let mut explanation = Explanation::new(analysis, vec![format!("{verdict} {method}")]);

    let most = (MOST_CANDIDATES / play.size()).clamp(2, MOST_REPLIES);
    let replies: Vec<i64> = lost.free().map(|stock| stock.number).take(most).collect();
    let all = lost.free().count();
    if all > most {
        let all = grouped(all as u64);
        explanation.reasons.push(format!("The smallest {most} of {all} replies are shown."));
    }
    match solve::answers(&lost, &replies, meter) {
        Ok(answers) => {
            let reply = |(reply, answer): (&i64, Option<i64>)| Reply {
                name: reply.to_string(),
                answer: answer.map(|number| number.to_string()),
            };
            explanation.replies = replies.iter().zip(answers).map(reply).collect();
        }
        Err(spent) => explanation.analysis.unfinished = Some(spent),
    }
    Ok(explanation)
}
