//! Certificates of version 2, which carry the game file. `docs/certificates.md` specifies them.
//!
//! The position's own solver chooses the moves, even if it has native rules. The evidence is found by
//! playing those moves in the file, with none of its hooks but `parts`.

mod faults;
mod graph;
mod grundy;
mod strategy;

use self::faults::WRONG_HOOK;
use self::strategy::{Goal, Strategy};
use super::keys::State;
use super::parameters;
use super::rules::LuaRules;
use super::script::Script;
use crate::definition::certificate::{Evidence, before_evidence};
use crate::definition::general::DrawnRules;
use crate::definition::{Oracle, Play, ProveByRules};
use crate::engine::Rules;
use crate::model::{Error, ErrorKind, Meter, Outcome, Player};

/// The moves spent on a strategy, which assumes nothing, before a game's `parts` is trusted instead.
const WORK_WITHOUT_PARTS: u64 = 1_000_000;

impl ProveByRules for Script {
    fn evidence(&self, play: &dyn Play, meter: &Meter) -> Result<Evidence, Error> {
        // The solver's table gets one half of the memory, and the evidence the other.
        let half = meter.budget().clone().memory(meter.memory_limit() / 2);
        let meter = &meter.within(&half);
        let mut oracle = play.oracle().ok_or_else(|| Error::broken("its solver has no rules"))?;
        let solved =
            oracle.analyze(None, meter).map_err(in_whole_memory).map_err(before_evidence)?;
        let mut evidence = Evidence::new(solved.outcome);
        match write(self, play, &mut *oracle, &mut evidence, meter) {
            Ok(()) => Ok(evidence),
            Err(spent) if spent.is_budget() => Err(evidence.grown(in_whole_memory(spent))),
            Err(error) => Err(error),
        }
    }
}

/// An error from one half of the memory, as it concerns the whole budget.
fn in_whole_memory(error: Error) -> Error {
    let ErrorKind::OutOfMemory { needed, limit } = *error.kind() else { return error };
    ErrorKind::OutOfMemory { needed: needed.saturating_mul(2), limit: 2 * limit }.error()
}

fn write(
    script: &Script,
    play: &dyn Play,
    oracle: &mut dyn Oracle,
    evidence: &mut Evidence,
    meter: &Meter,
) -> Result<(), Error> {
    let (mut rules, start) = play_out(script, play, meter)?;
    let has_parts = rules.has_parts() && !rules.declared().has_cycles;
    let most_work = if has_parts { WORK_WITHOUT_PARTS } else { u64::MAX };
    for goal in goals(evidence.outcome) {
        let strategy = Strategy::new(&mut rules, oracle, goal, meter);
        if !strategy.write(start.clone(), most_work, evidence)? {
            *evidence = Evidence::new(evidence.outcome).trusting_parts();
            let mover_wins = goal.prover == start.player();
            return grundy::write(&mut rules, (start, mover_wins), evidence, meter);
        }
    }
    Ok(())
}

/// The file's rules, and its state after the moves that have been played.
fn play_out(script: &Script, play: &dyn Play, meter: &Meter) -> Result<(LuaRules, State), Error> {
    let (mut rules, mut state) =
        LuaRules::start(script.clone(), &parameters::table(&play.params()), meter)?;
    for name in play.played() {
        let chosen = rules.move_named(&state, &name, meter)?;
        (state, _) = rules.play(&state, &chosen.ok_or_else(|| rules.broken(WRONG_HOOK))?, meter)?;
    }
    Ok((rules, state))
}

/// A margin or a draw takes a strategy for each player.
fn goals(outcome: Outcome) -> Vec<Goal> {
    let both = |margin: i128| {
        let goal = |prover, target| Goal { prover, target };
        vec![goal(Player::First, margin), goal(Player::Second, -margin)]
    };
    match (outcome.margin, outcome.winner) {
        (None, Some(prover)) => vec![Goal { prover, target: 1 }],
        (margin, _) => both(margin.unwrap_or(0).into()),
    }
}
