//! Finds quick wins in games that are too large to solve.
//!
//! A depth-first search can lose itself in the first move that it tries. So beside it, on a small
//! share of the work, passes of growing depth look for an outright win by either player.

use super::context::Context;
use super::distance::score_for;
use super::method::{Evaluation, Method};
use super::root::{Question, RootSearch};
use super::rules::Rules;
use super::search::{Mate, Score, Search};
use super::value::{Standing, Value};
use crate::model::{Analysis, Error, ErrorKind, Meter, Player};

/// The effort before the first look. Each later one comes when the work has doubled.
const FIRST_LOOK: u64 = 1 << 18;
/// The least effort that goes into the moves that come before a quick win in the order of moves.
const EFFORT_ON_EARLIER_MOVES: u64 = 1 << 25;
/// Passes up to this depth are worth [`SHORT_WORK`] moves at once, whatever their share.
const SHORT: u32 = 3;
const SHORT_WORK: u64 = 1 << 20;
/// Deeper passes get one part in so many of the work.
const SHARES: [(u32, u64); 2] = [(7, 8), (31, 32)];
/// The passes get one part in this many of the memory.
const MEMORY_SHARE: usize = 16;

pub(super) struct Lookout<'a, R: Rules> {
    at: &'a Standing<R::State>,
    question: Question,
    /// The effort of one move.
    weight: u64,
    /// The work at which to look next.
    next_look: u64,
    search: Option<Search<R, Mate>>,
    /// For each player, the fewest moves in which they might still win.
    soonest: [u32; 2],
    find: Option<Analysis>,
}

/// About how long a move takes, in those of the quickest rules. Unlike a clock, it is the same on
/// every run, so it can decide what is reported.
pub(super) fn effort_per_move<R: Rules>(rules: &R, state: &R::State) -> u64 {
    let is_plain = R::IS_CHEAP && rules.key(state).is_none();
    if is_plain { 1 } else { 4 + rules.heap_bytes(state) as u64 }
}

impl<'a, R: Rules> Lookout<'a, R> {
    /// Someone must be to move `at` the root.
    pub fn new(rules: &R, at: &'a Standing<R::State>, question: Question) -> Self {
        let (declared, weight) = (rules.declared(), effort_per_move(rules, &at.state));
        // A Grundy value needs every line played out.
        let has_grundy = declared.is_impartial && !declared.has_cycles;
        let next_look = if has_grundy { u64::MAX } else { (FIRST_LOOK / weight).max(1) };
        Self { at, question, weight, next_look, search: None, soonest: [1; 2], find: None }
    }

    /// Looks, if the main search has done enough `work`. It fails once it has found a win, which
    /// ends that search.
    pub fn watch(
        &mut self,
        rules: &mut R,
        meter: &Meter,
        work: u64,
        held: usize,
    ) -> Result<(), Error> {
        if work < self.next_look {
            return Ok(());
        }
        let mut context = Context::new(rules, meter, self.at.state.clone());
        context.reserved = held.max(context.room() - context.room() / MEMORY_SHARE);
        match self.look(context) {
            Ok(Some(find)) => {
                self.find = Some(find);
                return Err(ErrorKind::Cancelled.error());
            }
            Ok(None) => self.next_look = self.next_look.saturating_mul(2),
            // The main search may never meet this fault, and it checks the budget for itself.
            Err(_) => self.next_look = u64::MAX,
        }
        Ok(())
    }

    fn look(&mut self, mut context: Context<R>) -> Result<Option<Analysis>, Error> {
        let mut search = self.search.take().unwrap_or_else(Search::shallow);
        loop {
            let winner =
                if self.soonest[0] <= self.soonest[1] { Player::First } else { Player::Second };
            let depth = self.soonest[winner as usize];
            let Some(&(_, share)) = SHARES.iter().find(|(deepest, _)| depth <= *deepest) else {
                self.next_look = u64::MAX;
                return Ok(None);
            };
            let is_short = depth <= SHORT && self.next_look <= (FIRST_LOOK / self.weight).max(1);
            let work = if is_short { SHORT_WORK } else { self.next_look / 2 / share };
            let quota = context.set_quota(work.saturating_sub(context.work_done()));
            let win = Mate::win_in(depth);
            let score =
                score_for(&mut search, &mut context, &self.at.state, winner, win.threshold());
            self.soonest[winner as usize] = match context.lift_quota(quota, score)? {
                Some(score) if score >= win => {
                    return self.conclude(search, context, winner, depth).map(Some);
                }
                Some(score) if score > Mate::DRAW => score.plies(),
                Some(_) => u32::MAX,
                None => break,
            };
        }
        self.search = Some(search);
        Ok(None)
    }

    fn conclude(
        &self,
        search: Search<R, Mate>,
        context: Context<R>,
        winner: Player,
        plies: u32,
    ) -> Result<Analysis, Error> {
        let evaluation = Evaluation::of(Value::WIN.seen_by(winner));
        let mut method = Method::Mate(search);
        let analysis =
            RootSearch::new(&mut method, context, self.at).conclude(evaluation, Some(plies))?;
        Ok(Analysis { plies: self.question.has_distance.then_some(plies.into()), ..analysis })
    }

    /// What it has found, if anything, with the best move that the main search would have chosen:
    /// the first in order that keeps the value. Where the moves before the quick win are too hard to
    /// settle, the quick win stands.
    pub fn into_find(self, rules: &mut R, meter: &Meter) -> Option<Analysis> {
        let (mut find, declared) = (self.find?, rules.declared());
        if self.question.has_distance || self.question.detail.is_none() || declared.has_cycles {
            return Some(find);
        }
        // A fresh table and one thread make the limit of "too hard" the same on every run.
        let mut context = Context::new(rules, meter, self.at.state.clone());
        context.set_quota((EFFORT_ON_EARLIER_MOVES / self.weight).max(2 * self.next_look));
        let (mover, winner) = (find.to_move?, find.outcome.winner?);
        let (mut method, value) = (Method::new(declared), Value::WIN.seen_by(winner));
        let mut root = RootSearch::new(&mut method, context, self.at);
        if let Ok(first) = root.first_best(mover, value, None, find.best_move.as_deref()) {
            find.best_move = Some(first);
        }
        Some(find)
    }
}
