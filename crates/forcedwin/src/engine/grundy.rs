//! Grundy values of impartial games.
//!
//! A state's value is the least number that none of its moves reaches, and the value of a sum is the
//! exclusive or of its parts' values. The table holds parts only.

use super::context::Context;
use super::lists::{bytes_of, push};
use super::rules::Rules;
use super::state_map::{HashedState, ON_PATH, StateMap};
use crate::model::{Error, Player, Turn};

const NEGATIVE: &str = "the known value of an impartial game is below 0, and so no Grundy value";

/// A key gets a place in the array if it is below this many for each part in the table.
const PLACES_PER_PART: usize = 8;
const UNKNOWN: u32 = u32::MAX;

pub(super) struct GrundyTable<S> {
    pub parts: StateMap<S>,
    /// The values again, of parts whose keys are small integers. It is far quicker to read.
    by_key: Vec<u32>,
}

impl<S: Clone + Eq + std::hash::Hash> GrundyTable<S> {
    pub fn new() -> Self {
        Self { parts: StateMap::new(), by_key: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        self.parts.bytes() + bytes_of(&self.by_key)
    }

    fn set(
        &mut self,
        part: &HashedState<S>,
        value: u32,
        context: &mut Context<impl Rules<State = S>>,
    ) {
        self.parts.set(part, value, context);
        if let Some(place) =
            place(context, &part.state).filter(|&place| place < self.parts.len() * PLACES_PER_PART)
        {
            self.by_key.resize(self.by_key.len().max(place + 1), UNKNOWN);
            self.by_key[place] = value;
        }
    }
}

#[inline(always)]
fn place<R: Rules>(context: &Context<R>, state: &R::State) -> Option<usize> {
    context.trusts_hooks.then(|| context.rules.key(state))??.try_into().ok()
}

/// A part whose moves are being valued.
struct PartFrame<S> {
    key: HashedState<S>,
    /// The sum that it is a part of.
    sum: usize,
    /// Where the sums that its moves reach begin.
    first_sum: usize,
    /// Where the parts of those begin.
    first_part: usize,
    /// The heap bytes that the stacked states held before those parts joined them.
    heap_before: usize,
}

struct GrundySearch<'s, 'a, R: Rules> {
    table: &'s mut GrundyTable<R::State>,
    context: &'s mut Context<'a, R>,
    path: Vec<PartFrame<R::State>>,
    /// For the root, then for each move of each frame: the value of the parts known so far.
    sums: Vec<u64>,
    /// The other parts, each with the index of its sum.
    unknown: Vec<(HashedState<R::State>, usize)>,
    heap: usize,
    moves: Vec<R::Move>,
    parts: Vec<R::State>,
    is_reached: Vec<bool>,
}

/// The Grundy value of a state in which someone moves.
pub(super) fn value<R: Rules>(
    table: &mut GrundyTable<R::State>,
    context: &mut Context<R>,
    state: R::State,
) -> Result<u64, Error> {
    let (path, sums, unknown, moves, parts, is_reached) = Default::default();
    let mut search =
        GrundySearch { table, context, path, sums, unknown, heap: 0, moves, parts, is_reached };
    let value = search.run(state);
    // A failed search must not leave its marks behind, or the next would see a cycle.
    for frame in search.path {
        table.parts.remove(&frame.key, context.rules);
    }
    value
}

/// Why a move by `mover` that earns `points` and leads to `next` is not that of an impartial game.
pub(super) fn partiality(mover: Player, points: i64, next: Turn) -> Option<&'static str> {
    match next {
        _ if points != 0 => Some("the game is declared impartial, but a move earns points"),
        Turn::Move(player) if player != mover => None,
        Turn::Move(_) => Some("the game is declared impartial, but a player moves twice in a row"),
        Turn::Won(winner) if winner == mover => None,
        _ => Some("the game is declared impartial, but the player who moves last does not win"),
    }
}

impl<R: Rules> GrundySearch<'_, '_, R> {
    fn run(&mut self, root: R::State) -> Result<u64, Error> {
        self.add_sum(Some(root))?;
        loop {
            let is_open = self.unknown.len() > self.path.last().map_or(0, |frame| frame.first_part);
            if let Some((key, sum)) = self.unknown.pop_if(|_| is_open) {
                match self.table.parts.get(&key) {
                    Some(ON_PATH) => {
                        let path: Vec<_> = self.path.iter().map(|frame| &frame.key.state).collect();
                        return Err(self.context.cycle(&path, &key.state));
                    }
                    Some(value) => self.sums[sum] ^= u64::from(value),
                    None => self.expand(key, sum)?,
                }
            } else if let Some(frame) = self.path.pop() {
                let value = self.mex(frame.first_sum);
                self.table.set(&frame.key, value, self.context);
                self.sums[frame.sum] ^= u64::from(value);
                self.heap = frame.heap_before;
            } else {
                return Ok(self.sums[0]);
            }
        }
    }

    fn expand(&mut self, key: HashedState<R::State>, sum: usize) -> Result<(), Error> {
        let (first_sum, first_part, heap_before) = (self.sums.len(), self.unknown.len(), self.heap);
        let meter = self.context.meter;
        // A part with no move left is worth 0, as a frame with no sums is.
        if let Turn::Move(mover) = self.context.rules.turn(&key.state, meter)? {
            if let Some(known) = self.context.known_value(&key.state)? {
                self.sums[sum] ^= u64::try_from(known).map_err(|_| Error::broken(NEGATIVE))?;
                return Ok(());
            }
            self.context.list(&key.state, &mut self.moves)?;
            for index in 0..self.moves.len() {
                self.context.tick(|| {
                    let lists =
                        bytes_of(&self.moves) + bytes_of(&self.sums) + bytes_of(&self.unknown);
                    self.table.bytes() + bytes_of(&self.path) + lists + self.heap
                })?;
                let (next, points) =
                    self.context.rules.play(&key.state, &self.moves[index], meter)?;
                // A value above 0 shows that the game goes on, which spares asking slow rules.
                let goes_on = || self.stored(&next).is_some_and(|value| value > 0);
                let turn = match self.context.rules.mover_unless_over(&next) {
                    Some(mover) if goes_on() => Turn::Move(mover),
                    _ => self.context.rules.turn(&next, meter)?,
                };
                if let Some(reason) = partiality(mover, points, turn) {
                    return Err(Error::broken(reason));
                }
                match matches!(turn, Turn::Move(_)).then(|| self.stored(&next)) {
                    Some(Some(value)) => push(&mut self.sums, value.into()),
                    goes_on => self.add_sum(goes_on.map(|_| next))?,
                }
            }
        }
        self.table.parts.set(&key, ON_PATH, self.context);
        push(&mut self.path, PartFrame { key, sum, first_sum, first_part, heap_before });
        Ok(())
    }

    /// The value of a state that has its place in the array.
    #[inline(always)]
    fn stored(&self, state: &R::State) -> Option<u32> {
        self.table
            .by_key
            .get(place(self.context, state)?)
            .copied()
            .filter(|&value| value != UNKNOWN)
    }

    /// Begins the sum for a state, or for a finished game.
    fn add_sum(&mut self, state: Option<R::State>) -> Result<(), Error> {
        let mut sum = 0;
        if let Some(state) = state {
            self.context.split(&state, &mut self.parts)?;
            if self.parts.is_empty() {
                self.parts.push(state);
            }
            for part in self.parts.drain(..) {
                let key = self.table.parts.key(self.context.canonical(part)?);
                match self.table.parts.get(&key) {
                    Some(value) if value != ON_PATH => sum ^= u64::from(value),
                    _ => {
                        self.heap += self.context.weigh(&key.state);
                        push(&mut self.unknown, (key, self.sums.len()));
                    }
                }
            }
        }
        push(&mut self.sums, sum);
        Ok(())
    }

    /// Takes off the sums from `first` on, and gives their mex: the least number that is not among
    /// them.
    fn mex(&mut self, first: usize) -> u32 {
        self.is_reached.clear();
        self.is_reached.resize(self.sums.len() - first, false);
        for sum in self.sums.drain(first..) {
            if let Some(is_reached) =
                self.is_reached.get_mut(usize::try_from(sum).unwrap_or(usize::MAX))
            {
                *is_reached = true;
            }
        }
        self.is_reached.iter().take_while(|&&is_reached| is_reached).count() as u32
    }
}
