//! The textbook method: a depth-first search, memoised on a bit mask of the numbers used.

use std::iter::repeat_n;

use hashbrown::HashMap;

use super::play::PoolPlay;
use super::rules::Goal;
use crate::definition::trace::{Code, Recorder, Trace};
use crate::definition::{Description, Play};
use crate::model::words::{capitalized, counted, grouped};
use crate::model::{Error, Meter, Player, fit};

type Mask = u128;

/// Twice what any case of the original problem can need. The run is only an illustration.
const MOST_STATES: usize = 1 << 21;

const METHOD: &str = "wins(used, remaining) says whether the player to move wins. It tries each \
    free number from the smallest up, and stops at one that wins. `used` has a bit for each number, \
    the smallest on the right. It fixes `remaining`, so it alone is the key of the cache.";

const IS_REACHED: Code = &["<= 0"];
const IS_REACHABLE: Code = &["< desired"];
const FIRST_CALL: Code = &["wins(0, "];
const TAKE: Code = &["number >= remaining"];
const CACHE_HIT: Code = &["return known", "return memo["];
const WIN: Code = &["(used, true)", "[used] = true", "[used] = True"];
const LOSS: Code = &["(used, false)", "[used] = false", "[used] = False"];

enum TraceCut {
    TooManyStates,
    Spent(Error),
}

struct TextbookSearch<'a> {
    /// One for each bit, smallest first.
    numbers: Vec<i64>,
    reaching_wins: bool,
    cache: HashMap<Mask, bool>,
    hits: u64,
    recorder: Recorder,
    meter: &'a Meter<'a>,
}

pub fn trace(play: &PoolPlay, most_steps: usize, meter: &Meter) -> Trace {
    let copies =
        play.game.pool.stocks().flat_map(|stock| repeat_n(stock.number, stock.count as usize));
    let mut search = TextbookSearch {
        numbers: copies.take(Mask::BITS as usize + 1).collect(),
        reaching_wins: play.game.goal == Goal::Reach,
        cache: HashMap::new(),
        hits: 0,
        recorder: Recorder::new(most_steps),
        meter,
    };
    let (result, unfinished) = match search.run(play) {
        Ok(result) => (result, None),
        Err(TraceCut::TooManyStates) => {
            ("The run was stopped here: the method is too slow for this input.".to_owned(), None)
        }
        Err(TraceCut::Spent(spent)) => ("The budget stopped the run here.".to_owned(), Some(spent)),
    };
    let free = play.free_count();
    let bound = |factor: i128| match free {
        ..=48 => format!("= {}", grouped((factor as u64) << free)),
        _ => "is beyond any computer".to_owned(),
    };
    let (steps, hits) = (counted(search.recorder.count, "step"), counted(search.hits, "cache hit"));
    let states = counted(search.cache.len() as u64, "state");
    let summary = vec![
        result,
        format!(
            "Time: {steps}, with {hits}. The bound is O(n · 2^n), and {free} · 2^{free} {}.",
            bound(free)
        ),
        format!("Space: {states} cached. The bound is O(2^n), and 2^{free} {}.", bound(1)),
    ];
    let trace = search.recorder.finish(METHOD.to_owned(), ["O(n · 2^n)", "O(2^n)"]);
    Trace { summary, caveats: caveats(play), unfinished, ..trace }
}

fn caveats(play: &PoolPlay) -> Vec<String> {
    let pool = &play.game.pool;
    let all = [
        (
            play.game.goal == Goal::Avoid,
            "The code does not cover this variant: there, reaching the total wins. Here it loses, \
             and the steps follow that rule.",
        ),
        (
            pool.copies > 1 || !pool.is_up_to_max(),
            "The code does not cover this variant: it has each number from 1 to max once. The steps \
             use a bit for each piece of this pool.",
        ),
        (
            !play.history.is_empty(),
            "The code starts before the first move, and these steps start from the moves played. \
             Their true and false speak of the player to move, while the game's question is \
             always about the first player.",
        ),
    ];
    all.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.to_owned()).collect()
}

impl TextbookSearch<'_> {
    /// The result, in a sentence.
    fn run(&mut self, play: &PoolPlay) -> Result<String, TraceCut> {
        let (sum, remaining) = (play.free_sum, play.remaining);
        if remaining <= 0 {
            self.recorder.note(
                IS_REACHED,
                format!("remaining = {remaining}, so the total is reached already"),
            );
            return Ok("Result: the first check settles it, with no search.".to_owned());
        }
        let reachable = sum >= remaining.into();
        let finding = if reachable { "enough for" } else { "less than" };
        self.recorder.note(
            IS_REACHABLE,
            format!("the free numbers sum to {sum}, which is {finding} {remaining}"),
        );
        let Some(mover) = play.to_move().filter(|_| reachable) else {
            return Ok("Result: false, with no search, as nobody can reach the total.".to_owned());
        };
        if self.numbers.len() > Mask::BITS as usize {
            return Ok(format!(
                "The search is traced only for pools of up to {} numbers.",
                Mask::BITS
            ));
        }
        let mut used: Mask = 0;
        for taken in &play.history {
            let bit =
                (0..).zip(&self.numbers).find(|&(bit, at)| at == taken && used >> bit & 1 == 0);
            used |= bit.map_or(0, |(bit, _)| 1 << bit);
        }
        let width = self.numbers.len();
        self.recorder
            .note(FIRST_CALL, format!("wins(used={used:0width$b}, remaining={remaining})"));
        let wins = self.wins(used, remaining, 0, None)?;
        let who = capitalized(Description::PLAYERS[mover as usize]);
        let claim = format!("{who} {} force a win", if wins { "can" } else { "cannot" });
        Ok(match mover {
            Player::First => format!("Result: {wins}. {claim}."),
            Player::Second => format!(
                "Result: {wins} for the player to move. {claim}, so for the first player it is {}.",
                !wins
            ),
        })
    }

    /// Each call uses one more bit, so the depth is at most the mask's width.
    fn wins(
        &mut self,
        used: Mask,
        remaining: i64,
        depth: usize,
        by: Option<i64>,
    ) -> Result<bool, TraceCut> {
        let width = self.numbers.len();
        let mut winner = None;
        for bit in (0..width).filter(|bit| used >> bit & 1 == 0) {
            let number = self.numbers[bit];
            let (next, left) = (used | 1 << bit, remaining - number);
            let call = || format!("take {number}: wins(used={next:0width$b}, remaining={left})");
            let mut step = |code, text: &dyn Fn() -> String| {
                self.recorder.step(code, depth + 1, Some(number), None, text)
            };
            let opponent_wins = if left <= 0 {
                let fate = if self.reaching_wins { "wins" } else { "loses" };
                step(TAKE, &|| {
                    format!("take {number}: it reaches the remaining {remaining}, and {fate}")
                });
                !self.reaching_wins
            } else if let Some(&cached) = self.cache.get(&next) {
                self.hits += 1;
                step(CACHE_HIT, &|| format!("{} is {cached}, a cache hit", call()));
                cached
            } else {
                step(TAKE, &call);
                self.wins(next, left, depth + 1, Some(number))?
            };
            if !opponent_wins {
                winner = Some(number);
                break;
            }
        }
        self.make_room()?;
        self.cache.insert(used, winner.is_some());
        let code = if winner.is_some() { WIN } else { LOSS };
        self.recorder.step(code, depth, by, None, || match winner {
            Some(number) => format!("return true, as {number} wins; cache {used:0width$b}"),
            None => format!("return false, as no number wins; cache {used:0width$b}"),
        });
        Ok(winner.is_some())
    }

    fn make_room(&self) -> Result<(), TraceCut> {
        if self.cache.len() == MOST_STATES {
            return Err(TraceCut::TooManyStates);
        }
        if self.cache.len() == self.cache.capacity() {
            // A table that doubles holds its old and new storage at once.
            let needed = 3 * self.cache.allocation_size() as u64;
            fit(needed, self.meter.memory_limit()).map_err(TraceCut::Spent)?;
        }
        if self.cache.len().is_multiple_of(1 << 10) {
            self.meter.check().map_err(TraceCut::Spent)?;
        }
        Ok(())
    }
}
