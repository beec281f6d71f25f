//! Why a position of a game file has its value. The rules are a closed book, so the argument is
//! what the search found: the value of each move, and the answer to each reply.

use super::keys::State;
use super::rules::Scripted;
use crate::analysis::Detail;
use crate::budget::Meter;
use crate::engine::{Engine, Rules, Standing};
use crate::explanation::TOO_MANY_MOVES;
use crate::internal::DescribeGame;
use crate::words::{capitalized, counted};
use crate::{Analysis, Error, Explanation, GameInfo, Reply};

/// More moves than this are not listed.
const MOST_MOVES: usize = 200;
const MOST_PARTS: usize = 20;

pub fn explain(
    engine: &mut Engine<Scripted>,
    at: &Standing<State>,
    game: &GameInfo,
    meter: &Meter,
) -> Result<Explanation, Error> {
    let analysis = engine.analyze(at, Detail::BestMove, meter)?;
    let reasons = vec![verdict(&analysis, game, engine.rules.declared().has_cycles)];
    let mut why = Explanation::new(analysis, reasons);
    match elaborate(&mut why, engine, at, meter) {
        Err(spent) if spent.is_budget() => why.analysis.unfinished = Some(spent),
        other => other?,
    }
    Ok(why)
}

fn verdict(analysis: &Analysis, game: &GameInfo, has_cycles: bool) -> String {
    let (Some(mover), Some(best)) = (analysis.to_move, &analysis.best_move) else {
        return "The game is over.".to_owned();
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
    let endless = has_cycles && analysis.outcome.winner.is_none();
    let remark = if endless { " A game that goes on for ever is a draw." } else { "" };
    format!("{claim} An exact search of the game's rules shows this.{remark}")
}

fn elaborate(
    why: &mut Explanation,
    engine: &mut Engine<Scripted>,
    at: &Standing<State>,
    meter: &Meter,
) -> Result<(), Error> {
    let Some(best) = why.analysis.best_move.clone() else { return Ok(()) };
    if let Some(grundy) = why.analysis.grundy {
        why.reasons.push(format!(
            "The Grundy value is {grundy}: the least number that no move leads to. The player to \
             move loses exactly when it is 0, so a winning move is one that leaves 0."
        ));
        why.reasons.extend(parts(engine, at, grundy, meter)?);
    }
    if names(engine, at, meter)?.is_empty() {
        why.reasons.push(TOO_MANY_MOVES.to_owned());
    } else {
        let all = engine.analyze(at, Detail::AllMoves, meter)?;
        (why.analysis.moves, why.analysis.unfinished) = (all.moves, all.unfinished);
    }
    let Some(winner) = why.analysis.outcome.winner else { return Ok(()) };
    let lost = match why.analysis.to_move == Some(winner) {
        true => engine.after(at.clone(), &[&best], meter)?,
        false => at.clone(),
    };
    if engine.analyze(&lost, Detail::BestMove, meter)?.to_move != Some(winner.opponent()) {
        return Ok(());
    }
    let mut replies = Vec::new();
    for name in names(engine, &lost, meter)? {
        let next = engine.after(lost.clone(), &[&name], meter)?;
        let Analysis { to_move, best_move, .. } = engine.analyze(&next, Detail::BestMove, meter)?;
        // Where the loser moves twice, pairs of moves do not tell the story.
        if to_move == Some(winner.opponent()) {
            return Ok(());
        }
        replies.push(Reply { name, answer: best_move });
    }
    why.replies = replies;
    Ok(())
}

/// The legal moves, or none if they are too many to list.
fn names(
    engine: &mut Engine<Scripted>,
    at: &Standing<State>,
    meter: &Meter,
) -> Result<Vec<String>, Error> {
    let mut moves = Vec::new();
    engine.rules.moves(&at.state, &mut moves, meter)?;
    let listed = if moves.len() > MOST_MOVES { &[] } else { &moves[..] };
    listed.iter().map(|chosen| engine.rules.name(&at.state, chosen, meter)).collect()
}

fn parts(
    engine: &mut Engine<Scripted>,
    at: &Standing<State>,
    grundy: u64,
    meter: &Meter,
) -> Result<Option<String>, Error> {
    let mut parts = Vec::new();
    engine.rules.split(&at.state, &mut parts, meter)?;
    if !(2..=MOST_PARTS).contains(&parts.len()) {
        return Ok(None);
    }
    let mut values = Vec::new();
    for state in parts {
        let part = engine.analyze(&Standing { state, lead: 0 }, Detail::BestMove, meter)?;
        values.extend(part.grundy.map(|grundy| grundy.to_string()));
    }
    Ok(Some(format!(
        "The position splits into {} independent parts, and its value is the exclusive or of \
         theirs: {} = {grundy}.",
        values.len(),
        values.join(" xor ")
    )))
}
