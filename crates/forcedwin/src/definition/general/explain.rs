//! Why a position has its value, in a game with no theory of its own. The argument is what the
//! search found: the value of each move, and the answer to each reply.

use crate::definition::description::Description;
use crate::definition::explanation::{Explanation, Reply, TOO_MANY_MOVES};
use crate::definition::play::SharedPlay;
use crate::model::words::{capitalized, counted, quoted_list};
use crate::model::{Analysis, Detail, Error, Meter, Player};

/// More moves than this are not listed.
const MOST_MOVES: usize = 200;
const MOST_PARTS: usize = 20;

pub fn explain_by_search(
    play: &SharedPlay,
    game: &Description,
    meter: &Meter,
) -> Result<Explanation, Error> {
    let analysis = play.analyze(Detail::BestMove, meter)?;
    let reasons = vec![verdict(&analysis, game, play)];
    let mut why = Explanation::new(analysis, reasons);
    why.reasons
        .extend(why.analysis.outcome.winner.and_then(|winner| haste(play, game, winner, meter)));
    match elaborate(&mut why, play, meter) {
        Err(spent) if spent.is_budget() => why.analysis.unfinished = Some(spent),
        other => other?,
    }
    Ok(why)
}

fn verdict(analysis: &Analysis, game: &Description, play: &SharedPlay) -> String {
    let (Some(mover), Some(best)) = (analysis.to_move, &analysis.best_move) else {
        let winner = analysis.outcome.winner.map_or("nobody", |winner| game.player(winner));
        return format!("The game is over: {winner} wins.");
    };
    let (who, other) = (capitalized(game.player(mover)), game.player(mover.opponent()));
    let by = analysis.outcome.margin.map(|margin| counted(margin.unsigned_abs(), "point"));
    let claim = match (analysis.outcome.winner.map(|winner| winner == mover), by) {
        (Some(true), None) => format!("{who} wins with {best}, whatever {other} does."),
        (Some(true), Some(by)) => {
            format!("{who} wins by {by} with {best}, and no move does better.")
        }
        (Some(false), None) => format!("{who} loses: {other} has a winning answer to every move."),
        (Some(false), Some(by)) => {
            format!("{who} loses by {by} with {best}, and no move does better.")
        }
        (None, _) => format!("{who} cannot force a win, but {best} stops {other} from winning."),
    };
    let endless = play.has_cycles() && analysis.outcome.winner.is_none();
    let remark = if endless { " A game that goes on for ever is a draw." } else { "" };
    match quoted_list(play.trusted_hooks()) {
        Some(hooks) => format!("{claim} This takes the game's {hooks} on trust.{remark}"),
        None => format!("{claim} This is exact: it follows from the game's rules.{remark}"),
    }
}

/// How soon the game is won, where that is cheap to find.
fn haste(play: &SharedPlay, game: &Description, winner: Player, meter: &Meter) -> Option<String> {
    let quickest = play.distance_if_cheap(meter)?;
    let (plies, first) = (quickest.plies?, quickest.best_move?);
    let way =
        if quickest.to_move == Some(winner) { "the quickest win" } else { "the longest defence" };
    Some(format!(
        "{} wins in {plies}, counting the moves of both players, and {way} begins with {first}.",
        capitalized(game.player(winner))
    ))
}

fn elaborate(why: &mut Explanation, play: &SharedPlay, meter: &Meter) -> Result<(), Error> {
    let Some(best) = why.analysis.best_move.clone() else { return Ok(()) };
    if let Some(grundy) = why.analysis.grundy {
        why.reasons.push(format!(
            "The Grundy value is {grundy}: the least number that no move leads to. The player to \
             move loses exactly when it is 0, so a winning move is one that leaves 0."
        ));
        let parts = play.grundy_of_parts(MOST_PARTS, meter)?;
        if !parts.is_empty() {
            why.reasons.push(format!(
                "The position splits into {} independent parts, and its value is the exclusive or \
                 of theirs: {} = {grundy}.",
                parts.len(),
                Vec::from_iter(parts.iter().map(u64::to_string)).join(" xor ")
            ));
        }
    }
    if has_few_moves(play) {
        let all = play.analyze(Detail::AllMoves, meter)?;
        (why.analysis.moves, why.analysis.unfinished) = (all.moves, all.unfinished);
    } else {
        why.reasons.push(TOO_MANY_MOVES.to_owned());
    }
    let Some(mover) = play.to_move() else { return Ok(()) };
    let after_best = || replies(&play.after(&[&best])?, mover.opponent(), meter);
    match why.analysis.outcome.winner {
        Some(winner) if winner == mover => why.replies = after_best()?,
        Some(_) => why.replies = replies(play, mover, meter)?,
        None => why.draw_replies = after_best()?,
    }
    Ok(())
}

fn has_few_moves(play: &SharedPlay) -> bool {
    play.moves().nth(MOST_MOVES).is_none()
}

/// The best answer to each move of `replier`. Where a player moves twice in a row, pairs of moves do
/// not tell the story, so there are none.
fn replies(play: &SharedPlay, replier: Player, meter: &Meter) -> Result<Vec<Reply>, Error> {
    let mut replies = Vec::new();
    if play.to_move() == Some(replier) && has_few_moves(play) {
        for name in play.moves() {
            meter.check()?;
            let next = play.after(&[&name])?;
            if next.to_move() == Some(replier) {
                return Ok(Vec::new());
            }
            replies.push(Reply { name, answer: next.analyze(Detail::BestMove, meter)?.best_move });
        }
    }
    Ok(replies)
}
