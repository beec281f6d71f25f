//! The distance to the end: how many moves are left if the winner hurries and the loser delays,
//! while neither gives up anything of the value.

use super::context::{Context, NO_BEST_MOVE};
use super::lists::{bytes_of, push};
use super::method::Method;
use super::rules::Rules;
use super::search::{Mate, Score, Search};
use super::state_map::{HashedState, ON_PATH, StateMap};
use super::value::{Interval, Value, gain};
use crate::model::{Error, Player, Turn};

/// A state, and the first player's lead there.
type Spot<'s, R> = (&'s <R as Rules>::State, i128);

/// The distances found so far by playing out the best moves, for each winner.
pub(super) struct Distances<S>([Option<StateMap<S>>; 2]);

/// A state whose best moves are being played out.
struct RaceFrame<S> {
    key: HashedState<S>,
    is_winners_turn: bool,
    /// Where the states that those moves reach begin on their stack.
    first_child: usize,
    /// The mover's choice among their distances so far.
    plies: Option<u32>,
}

/// The score of `state` to `player`, who need not be its mover.
pub(super) fn score_for<R: Rules>(
    search: &mut Search<R, Mate>,
    context: &mut Context<R>,
    state: &R::State,
    player: Player,
    window: Interval<Mate>,
) -> Result<Mate, Error> {
    Ok(match context.rules.turn(state, context.meter)? {
        Turn::Move(mover) if mover == player => search.score(context, state, mover, window)?,
        Turn::Move(mover) => -search.score(context, state, mover, window.negated())?,
        ending => Mate::of_ending(ending, player),
    })
}

/// Closes in on the distance with null windows. Each gives a bound that may lie well past it.
fn by_null_windows<R: Rules>(
    search: &mut Search<R, Mate>,
    context: &mut Context<R>,
    state: &R::State,
    winner: Player,
) -> Result<u32, Error> {
    let (mut soonest, mut latest, mut guess) = (0, u32::MAX, Mate::SOME_WIN);
    while soonest < latest {
        match score_for(search, context, state, winner, guess.threshold())? {
            score if score >= guess => latest = score.plies(),
            score if score > Mate::DRAW => soonest = score.plies(),
            _ => return Err(Error::broken(NO_BEST_MOVE)),
        }
        guess = Mate::win_in(soonest.midpoint(latest).min(2 * soonest + 64));
    }
    Ok(latest)
}

impl<S: Clone + Eq + std::hash::Hash> Distances<S> {
    pub fn new() -> Self {
        Self([None, None])
    }

    /// The distance of a spot that has this `value`. `None` in a draw.
    pub fn plies<R: Rules<State = S>>(
        &mut self,
        method: &mut Method<R>,
        context: &mut Context<R>,
        (state, lead): Spot<R>,
        value: Value,
    ) -> Result<Option<u32>, Error> {
        let Some(winner) = value.winner() else { return Ok(None) };
        Ok(Some(match method {
            Method::Mate(search) => by_null_windows(search, context, state, winner)?,
            Method::Retrograde(_) => method.evaluate(context, state, lead, Interval::ALL)?.distance,
            Method::Points(_) | Method::Grundy(_) => {
                // A failed call leaves marks in the map, so it is kept only after a good one.
                let mut known = self.0[winner as usize].take().unwrap_or_else(StateMap::new);
                let reserved = context.reserved;
                let plies = race(&mut known, method, context, (state, lead), value);
                context.reserved = reserved;
                self.0[winner as usize] = plies.is_ok().then_some(known);
                plies?
            }
        }))
    }

    /// Whether a move to `spot` is a best one for `mover`, who has this `value` and distance.
    pub fn keeps_pace<R: Rules<State = S>>(
        &mut self,
        method: &mut Method<R>,
        context: &mut Context<R>,
        spot: Spot<R>,
        mover: Player,
        (value, plies): (Value, u32),
    ) -> Result<bool, Error> {
        let Method::Mate(search) = method else {
            return Ok(keeps_value(method, context, spot, mover, value)?
                && self.plies(method, context, spot, value)? == Some(plies - 1));
        };
        // This never asks who wins after a slower move, which can be far harder to tell.
        let own =
            if value.winner() == Some(mover) { Mate::win_in(plies) } else { -Mate::win_in(plies) };
        let needed = own.later(0);
        Ok(score_for(search, context, spot.0, mover, needed.threshold())? >= needed)
    }
}

/// Whether a move to `spot` gets `mover` the `value` that was theirs to get.
pub(super) fn keeps_value<R: Rules>(
    method: &mut Method<R>,
    context: &mut Context<R>,
    (state, lead): Spot<R>,
    mover: Player,
    value: Value,
) -> Result<bool, Error> {
    let own = value.seen_by(mover);
    let window = Interval::reaching(value, mover);
    Ok(own == Value::LOSS
        || method.evaluate(context, state, lead, window)?.value.seen_by(mover) >= own)
}

/// Plays out every line of moves that keep the `value`, and remembers each state's distance.
fn race<R: Rules>(
    known: &mut StateMap<R::State>,
    method: &mut Method<R>,
    context: &mut Context<R>,
    (root, lead): Spot<R>,
    value: Value,
) -> Result<u32, Error> {
    let (mut path, mut moves) = (Vec::<RaceFrame<R::State>>::new(), Vec::new());
    let (mut children, reserved) = (vec![(root.clone(), lead)], context.reserved);
    let state_bytes = context.weigh(root);
    loop {
        let is_open = children.len() > path.last().map_or(0, |frame| frame.first_child);
        let plies = if let Some((state, lead)) = children.pop_if(|_| is_open) {
            let turn = context.rules.turn(&state, context.meter)?;
            let key = known.key(context.canonical(state.clone())?);
            match (turn, known.get(&key)) {
                (Turn::Move(_), Some(ON_PATH)) => {
                    let states = Vec::from_iter(path.iter().map(|frame| &frame.key.state));
                    return Err(context.cycle(&states, &key.state));
                }
                (Turn::Move(_), Some(plies)) => plies,
                (Turn::Move(mover), None) => {
                    known.set(&key, ON_PATH, context);
                    let (is_winners_turn, first_child) =
                        (value.winner() == Some(mover), children.len());
                    push(&mut path, RaceFrame { key, is_winners_turn, first_child, plies: None });
                    context.list(&state, &mut moves)?;
                    for chosen in &moves {
                        let stacks = bytes_of(&path) + bytes_of(&children) + bytes_of(&moves);
                        context.reserved =
                            reserved + known.bytes() + stacks + children.len() * state_bytes;
                        context.tick(|| method.bytes())?;
                        let (next, points) = context.rules.play(&state, chosen, context.meter)?;
                        let lead = lead + gain(mover, points);
                        if keeps_value(method, context, (&next, lead), mover, value)? {
                            push(&mut children, (next, lead));
                        }
                    }
                    continue;
                }
                _ => 0,
            }
        } else {
            let frame = path.pop().expect("the root's frame ends last");
            let plies = frame.plies.ok_or_else(|| Error::broken(NO_BEST_MOVE))? + 1;
            known.set(&frame.key, plies, context);
            plies
        };
        let Some(parent) = path.last_mut() else { return Ok(plies) };
        let choose = if parent.is_winners_turn { u32::min } else { u32::max };
        parent.plies = Some(parent.plies.map_or(plies, |other| choose(other, plies)));
    }
}
