//! The sweep over only the sets within the limit, for pools of distinct small numbers.
//!
//! ```text
//! lane    the 9 smallest numbers   which of a vector's 512 bits
//! inner   the next few             which vector of a tile; see `inner`
//! outer   the rest                 which tile; see `plan`
//! ```
//!
//! A tile's vectors are in order of the sum taken, so it stops where its limit is reached.

mod inner;
mod kernel;
mod plan;
mod subsets;

use fearless_simd::Level;

use self::inner::InnerSets;
use self::kernel::{Source, Task};
use self::plan::Plan;
use self::subsets::{Subset, members};
use super::arena::Arena;
use super::crew::Crew;
use super::lanes::{LANE_NUMBERS, LANES, Vector, has_lane, taken_sums};
use super::tuning::Tuning;
use crate::games::can_i_win::problem::ReducedGame;
use crate::model::{Error, Meter};

/// The plan takes time and memory in the square of the limit.
const MOST_LIMIT: i64 = 1 << 10;
/// About how many vectors make one job for a thread.
const JOB_VECTORS: usize = 1 << 13;
/// Setting the sweep up takes about as long as solving this many vectors.
const SETUP_VECTORS: u64 = 1 << 15;
/// Enough for the plan, the lists of inner sets, and what one level's tiles share.
const SETUP_BYTES: u64 = 8 << 20;

pub struct PackedSweep {
    instructions: Level,
    lane_numbers: Vec<i64>,
    inner_numbers: Vec<usize>,
    limit: usize,
    plan: Plan,
}

/// The tiles that leave one limit.
#[derive(Default)]
struct SolvedLevel {
    tiles: Arena,
    tail: Arena,
}

/// Where the bit of one position is.
struct Place {
    left: usize,
    tile: usize,
    vector: usize,
    lane: usize,
}

impl PackedSweep {
    /// `None` if the pool has copies, too few or too many numbers, or too large a limit.
    pub fn new(problem: &ReducedGame, tuning: Tuning) -> Option<Self> {
        let (lanes, rest) = problem.stocks.split_at_checked(LANE_NUMBERS)?;
        let outer_count = rest.len().checked_sub(tuning.inner_numbers)?;
        let suits = (1..Subset::BITS as usize).contains(&outer_count)
            && problem.limit <= MOST_LIMIT
            && problem.stocks.iter().all(|stock| stock.count == 1);
        suits.then(|| {
            let mut inner_numbers = Vec::from_iter(rest.iter().map(|stock| stock.number as usize));
            let (outer, limit) =
                (inner_numbers.split_off(tuning.inner_numbers), problem.limit as usize);
            Self {
                instructions: tuning.instructions,
                lane_numbers: lanes.iter().map(|stock| stock.number).collect(),
                plan: Plan::new(&inner_numbers, &outer, limit),
                inner_numbers,
                limit,
            }
        })
    }

    /// About how long it takes, counted in its vectors. Saturating.
    pub fn work(&self) -> u64 {
        vectors_in(&self.plan.levels).saturating_add(SETUP_VECTORS)
    }

    /// The most memory that it holds at once. Saturating.
    pub fn bytes(&self) -> u64 {
        let alive = self.plan.levels.windows(self.limit.min(self.plan.reach()) + 1);
        let vectors = alive.map(vectors_in).max().unwrap_or(0);
        vectors.saturating_mul(size_of::<Vector>() as u64).saturating_add(SETUP_BYTES)
    }

    /// As [`Sweep::lost_after`](super::Sweep::lost_after).
    pub fn lost_after(
        &self,
        lines: &[Option<Vec<i64>>],
        meter: &Meter,
    ) -> Result<Vec<bool>, Error> {
        let mut run = Run {
            sweep: self,
            inner: InnerSets::new(&self.inner_numbers, self.limit),
            finished: self.finished_lanes(),
            crew: Crew::new(vectors_in(&self.plan.levels), 1, meter),
            levels: Vec::new(),
        };
        let place =
            |line: &Option<Vec<i64>>| line.as_ref().map(|line| self.place(line, &run.inner));
        let places: Vec<_> = lines.iter().map(place).collect();
        let mut lost = vec![false; lines.len()];
        for left in 0..=self.limit {
            run.solve_level(left, meter)?;
            for (lost, place) in lost.iter_mut().zip(&places) {
                if let Some(place) = place.as_ref().filter(|place| place.left == left) {
                    let [own, tail] = run.tile(left, place.tile).map(|source| source.lost);
                    let vector =
                        own.get(place.vector).unwrap_or_else(|| &tail[place.vector - own.len()]);
                    *lost = has_lane(vector, place.lane);
                }
            }
            if let Some(last_read) = left.checked_sub(self.plan.reach()) {
                run.levels[last_read] = SolvedLevel::default();
            }
        }
        Ok(lost)
    }

    /// For each limit, the lanes whose taken numbers reach it.
    fn finished_lanes(&self) -> Vec<Vector> {
        let mut finished = vec![Vector::default(); self.limit + 1];
        for (lane, taken) in taken_sums(&self.lane_numbers).into_iter().enumerate() {
            for lanes in finished.iter_mut().take(taken as usize + 1) {
                lanes[lane / 64] |= 1 << (lane % 64);
            }
        }
        finished
    }

    fn place(&self, line: &[i64], inner: &InnerSets) -> Place {
        let taken = |numbers: &mut dyn Iterator<Item = i64>| -> Subset {
            numbers.enumerate().map(|(i, number)| Subset::from(line.contains(&number)) << i).sum()
        };
        let taken_of = |numbers: &[usize]| taken(&mut numbers.iter().map(|&number| number as i64));
        let outer = taken_of(&self.plan.outer.numbers);
        let left = self.limit - self.plan.outer.sum(outer);
        Place {
            left,
            tile: self.plan.tile(left, outer),
            vector: inner.index(taken_of(&self.inner_numbers)),
            lane: LANES - 1 - taken(&mut self.lane_numbers.iter().copied()) as usize,
        }
    }
}

fn vectors_in(levels: &[plan::PlannedLevel]) -> u64 {
    levels.iter().fold(0, |sum, level| sum.saturating_add(level.vectors()))
}

/// A sweep under way.
struct Run<'a> {
    sweep: &'a PackedSweep,
    inner: InnerSets,
    finished: Vec<Vector>,
    crew: Crew<'a>,
    /// Those solved so far, by the limit that they leave. One that no later level reads is empty.
    levels: Vec<SolvedLevel>,
}

impl Run<'_> {
    /// A solved tile's own vectors, and its tail.
    fn tile(&self, left: usize, tile: usize) -> [Source<'_>; 2] {
        let (tail, level) = (&self.sweep.plan.levels[left].tail, &self.levels[left]);
        [
            Source { first: 0, lost: &level.tiles.vectors()[tile * tail.start..][..tail.start] },
            Source { first: tail.start, lost: &level.tail.vectors()[..tail.len()] },
        ]
    }

    fn solve_level(&mut self, left: usize, meter: &Meter) -> Result<(), Error> {
        let (plan, inner, instructions) = (&self.sweep.plan, &self.inner, self.sweep.instructions);
        let (planned, mut level) = (&plan.levels[left], SolvedLevel::default());
        if planned.tiles() == 0 {
            self.levels.push(level);
            return Ok(());
        }
        let length = planned.tail.start;
        let mut known = Arena::default();
        let known = known.reserve(planned.tail.end, meter)?;
        for (lanes, sum) in known.iter_mut().zip(&inner.sums) {
            *lanes = self.finished[left - sum];
        }
        let tail = level.tail.reserve(planned.tail.len(), meter)?;
        self.crew.share([&mut *tail].into_iter(), 1, |tail| {
            let task = Task { inner, first: length, known: &known[length..], sources: &[] };
            kernel::solve(instructions, &task, tail);
            tail.len()
        })?;
        // What an inner move into the tail wins is the same in every tile too.
        for (index, won) in known[..length].iter_mut().enumerate() {
            for lost in inner.moves(index).filter_map(|next| tail.get(next.checked_sub(length)?)) {
                won.iter_mut().zip(lost).for_each(|(won, lost)| *won |= lost);
            }
        }

        if length > 0 {
            let tiles = level.tiles.reserve(planned.tiles() as usize * length, meter)?;
            let per_job = JOB_VECTORS.div_ceil(length);
            let jobs = tiles.chunks_mut(per_job * length).enumerate();
            let threads = jobs.len();
            self.crew.share(jobs, threads, |(job, vectors)| {
                let mut sources = Vec::new();
                for (tile, lost) in (job * per_job..).zip(vectors.chunks_exact_mut(length)) {
                    let name = plan.name(left, tile);
                    sources.clear();
                    for free in members(planned.usable & !name) {
                        let then = left - plan.outer.numbers[free];
                        sources.extend(self.tile(then, plan.tile(then, name | 1 << free)));
                    }
                    kernel::solve(
                        instructions,
                        &Task { inner, first: 0, known, sources: &sources },
                        lost,
                    );
                }
                vectors.len()
            })?;
        }
        self.levels.push(level);
        Ok(())
    }
}
