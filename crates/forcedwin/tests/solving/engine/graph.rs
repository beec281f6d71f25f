//! A game written out in full, and a naive solver for it.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use forcedwin::{CancelHandle, Game, Player, Turn};

pub const FIRST: Turn = Turn::Move(Player::First);
pub const SECOND: Turn = Turn::Move(Player::Second);
/// The naive value of an outright win by the first player.
pub const WIN: i64 = i64::MAX;

#[derive(Clone, Default)]
pub struct Graph {
    /// Each state's turn, and its moves as (next state, points). A move's name is its index.
    pub states: Vec<(Turn, Vec<(usize, i64)>)>,
    pub is_scored: bool,
    pub has_cycles: bool,
    pub is_impartial: bool,
    /// The hooks, by state. Where a list is too short, the default holds.
    pub priorities: Vec<i64>,
    pub canonical: Vec<usize>,
    pub bounds: Vec<RangeInclusive<i64>>,
    /// How many times moves have been listed.
    pub expansions: Rc<Cell<usize>>,
    /// Cancels at this count of expansions.
    pub fuse: Option<(usize, CancelHandle)>,
}

impl Game for Graph {
    type State = usize;
    type Move = usize;

    fn start(&self) -> usize {
        0
    }
    fn turn(&self, &state: &usize) -> Turn {
        self.states[state].0
    }
    fn moves(&self, &state: &usize, moves: &mut Vec<usize>) {
        self.expansions.set(self.expansions.get() + 1);
        if let Some((_, handle)) = self.fuse.as_ref().filter(|(at, _)| *at == self.expansions.get())
        {
            handle.cancel();
        }
        moves.extend(0..self.states[state].1.len());
    }
    fn play(&self, &state: &usize, &chosen: &usize) -> usize {
        self.states[state].1[chosen].0
    }
    fn points(&self, &state: &usize, &chosen: &usize) -> i64 {
        self.states[state].1[chosen].1
    }
    fn is_scored(&self) -> bool {
        self.is_scored
    }
    fn has_cycles(&self) -> bool {
        self.has_cycles
    }
    fn is_impartial(&self) -> bool {
        self.is_impartial
    }
    fn priority(&self, state: &usize, chosen: &usize) -> i64 {
        self.priorities.get(self.play(state, chosen)).copied().unwrap_or(0)
    }
    fn canonical(&self, state: usize) -> usize {
        self.canonical.get(state).copied().unwrap_or(state)
    }
    fn bounds(&self, &state: &usize) -> RangeInclusive<i64> {
        self.bounds.get(state).cloned().unwrap_or(i64::MIN..=i64::MAX)
    }
}

/// A state, and the first player's lead there.
pub type Spot = (usize, i64);

impl Graph {
    pub fn scored(states: Vec<(Turn, Vec<(usize, i64)>)>) -> Self {
        Self { states, is_scored: true, ..Self::default() }
    }

    /// Turns fall at random, so there are passes and runs of moves. Points are up to `most_points`.
    /// Cycles stay within blocks of states, and only moves that leave a block earn points.
    pub fn random(
        random: &mut fastrand::Rng,
        size: usize,
        has_cycles: bool,
        most_points: i64,
    ) -> Self {
        let block = if has_cycles { random.usize(1..=size) } else { 1 };
        let (reach, outright) = (random.usize(2..=12), random.u8(0..=3));
        let states = (0..size).map(|state| {
            if state + 1 == size || state > 0 && random.u8(..size.clamp(6, 24) as u8) < 2 {
                let winner = if random.bool() { Player::First } else { Player::Second };
                return (
                    if random.u8(..3) < outright { Turn::Won(winner) } else { Turn::Over },
                    vec![],
                );
            }
            let first = if has_cycles { state - state % block } else { state + 1 };
            let moves = (0..random.usize(1..=4)).map(|_| {
                let next = random.usize(first..size.min(state + reach));
                let leaves = next / block != state / block;
                (next, if leaves { random.i64(-most_points..=most_points) } else { 0 })
            });
            let moves = moves.collect();
            (if random.bool() { FIRST } else { SECOND }, moves)
        });
        Self { states: states.collect(), is_scored: most_points > 0, has_cycles, ..Self::default() }
    }

    pub fn next(&self, (state, lead): Spot) -> Vec<Spot> {
        let (turn, moves) = &self.states[state];
        let sign = if *turn == FIRST { 1 } else { -1 };
        moves.iter().map(|&(next, points)| (next, lead + sign * points)).collect()
    }

    /// The first player's value of every spot that `start` leads to. Each begins as a draw, which is
    /// the value of a game stopped early, and the limit on its length rises until nothing changes.
    pub fn naive(&self, start: Spot) -> HashMap<Spot, i64> {
        let (mut values, mut fresh) = (HashMap::new(), vec![start]);
        while let Some(spot) = fresh.pop() {
            if values.insert(spot, 0).is_none() {
                fresh.extend(self.next(spot));
            }
        }
        loop {
            let value = |spot: Spot| {
                let options = self.next(spot).into_iter().map(|next| values[&next]);
                match self.states[spot.0].0 {
                    FIRST => options.max().unwrap(),
                    SECOND => options.min().unwrap(),
                    Turn::Won(Player::First) => WIN,
                    Turn::Won(Player::Second) => -WIN,
                    _ => spot.1,
                }
            };
            let deeper: HashMap<_, _> = values.keys().map(|&spot| (spot, value(spot))).collect();
            if deeper == values {
                return values;
            }
            values = deeper;
        }
    }
}
