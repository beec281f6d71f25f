//! The plain solver: memoised minimax with no pruning. The tuned solvers are tested against it.

use hashbrown::HashMap;

use crate::budget::{Meter, fit};
use crate::{Analysis, Budget, Error, ErrorKind, Game, MoveValue, Outcome, Player, Turn};

const WORK_BETWEEN_CHECKS: usize = 1 << 10;

/// An exact solver for any [`Game`] in which no state can recur. It keeps its table between calls.
///
/// Depth is limited by memory, not by the stack. The memory budget counts states by their own
/// size, without any heap data that they point to.
///
/// ```
/// use forcedwin::{Budget, CanIWin, Player, Solver};
/// let mut solver = Solver::new(CanIWin::new(4, 6)?);
/// let opening = solver.analyze_moves(&[], &Budget::default())?;
/// assert!(opening.winning_moves().eq(["1"]));
/// let blunder = solver.analyze(&["2"], &Budget::default())?;
/// assert_eq!(blunder.outcome.winner, Some(Player::Second));
/// # Ok::<(), forcedwin::Error>(())
/// ```
pub struct Solver<G: Game> {
    game: G,
    /// `None` marks a state on the line being searched.
    table: HashMap<G::State, Option<Value>>,
}

/// What the rest of a game is worth, ordered from the first player's point of view.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Value {
    SecondWins,
    Points(i64),
    FirstWins,
}

impl Value {
    /// This value with points that `player` earned before it.
    fn after(self, player: Player, earned: i64) -> Result<Self, Error> {
        let Self::Points(points) = self else { return Ok(self) };
        let sum = earned.checked_mul(player.sign()).and_then(|earned| points.checked_add(earned));
        sum.map(Self::Points).ok_or_else(|| broken("the points do not fit 64 bits"))
    }

    fn best_for(self, other: Self, player: Player) -> Self {
        if player == Player::First { self.max(other) } else { self.min(other) }
    }

    fn outcome(self) -> Outcome {
        match self {
            Self::FirstWins => Outcome::unscored(Some(Player::First)),
            Self::SecondWins => Outcome::unscored(Some(Player::Second)),
            Self::Points(margin) => Outcome::scored(margin),
        }
    }
}

/// A state whose moves are being tried.
struct Frame<G: Game> {
    state: G::State,
    mover: Player,
    untried: Vec<G::Move>,
    /// The points of the move being tried.
    earned: i64,
    best: Option<Value>,
}

/// The states from the root of a search to the one being tried.
struct Line<G: Game> {
    frames: Vec<Frame<G>>,
    /// The moves that the frames have room for.
    moves: usize,
    /// The moves listed and played since the budget was last checked.
    work: usize,
}

fn broken(reason: &str) -> Error {
    ErrorKind::BrokenRules { reason: reason.to_owned() }.error()
}

impl<G: Game> Solver<G> {
    /// A solver with an empty table.
    pub fn new(game: G) -> Self {
        Self { game, table: HashMap::new() }
    }

    /// Solves the position that the moves named in `after` reach from the start.
    pub fn analyze(&mut self, after: &[&str], budget: &Budget) -> Result<Analysis, Error> {
        Ok(Analysis { moves: Vec::new(), ..self.analyze_moves(after, budget)? })
    }

    /// Like [`analyze`](Self::analyze), with the value of every legal move.
    pub fn analyze_moves(&mut self, after: &[&str], budget: &Budget) -> Result<Analysis, Error> {
        let meter = budget.start();
        let (state, lead) = self.replay(after)?;
        let value = self.value(state.clone(), &meter)?.after(Player::First, lead)?;
        let mut analysis = Analysis::new(&self.game, self.outcome(value), "search");
        if let Turn::Move(mover) = self.game.turn(&state) {
            analysis.to_move = Some(mover);
            for chosen in self.moves(&state) {
                let rest = self.value(self.game.play(&state, &chosen), &meter)?;
                let earned = self.game.points(&state, &chosen);
                let whole = rest.after(mover, earned)?.after(Player::First, lead)?;
                let name = chosen.to_string();
                if whole == value {
                    analysis.best_move.get_or_insert_with(|| name.clone());
                }
                analysis.moves.push(MoveValue { name, outcome: Some(self.outcome(whole)) });
            }
        }
        Ok(analysis)
    }

    fn outcome(&self, value: Value) -> Outcome {
        let outcome = value.outcome();
        Outcome { margin: outcome.margin.filter(|_| self.game.is_scored()), ..outcome }
    }

    fn moves(&self, state: &G::State) -> Vec<G::Move> {
        let mut moves = Vec::new();
        self.game.moves(state, &mut moves);
        moves
    }

    /// The state after the named moves, and the first player's lead in points there.
    fn replay(&self, names: &[&str]) -> Result<(G::State, i64), Error> {
        let (mut state, mut lead) = (self.game.start(), Value::Points(0));
        for name in names {
            let Turn::Move(mover) = self.game.turn(&state) else {
                return Err(Error::illegal_move(name, "the game is over"));
            };
            let chosen = self.moves(&state).into_iter().find(|legal| legal.to_string() == *name);
            let chosen =
                chosen.ok_or_else(|| Error::illegal_move(name, "no legal move has that name"))?;
            lead = lead.after(mover, self.game.points(&state, &chosen))?;
            state = self.game.play(&state, &chosen);
        }
        Ok((state, lead.outcome().margin.unwrap_or(0)))
    }

    fn value(&mut self, root: G::State, meter: &Meter) -> Result<Value, Error> {
        let mut line = Line { frames: Vec::new(), moves: 0, work: WORK_BETWEEN_CHECKS };
        let value = self.search(root, &mut line, meter);
        // A failed search must not leave its marks behind, or the next would see a cycle.
        for frame in line.frames {
            self.table.remove(&frame.state);
        }
        value
    }

    fn search(
        &mut self,
        root: G::State,
        line: &mut Line<G>,
        meter: &Meter,
    ) -> Result<Value, Error> {
        let mut found = self.enter(root, line, meter)?;
        while let Some(frame) = line.frames.last_mut() {
            if let Some(value) = found {
                let value = value.after(frame.mover, frame.earned)?;
                frame.best = Some(frame.best.unwrap_or(value).best_for(value, frame.mover));
            }
            found = if let Some(chosen) = frame.untried.pop() {
                frame.earned = self.game.points(&frame.state, &chosen);
                let next = self.game.play(&frame.state, &chosen);
                self.enter(next, line, meter)?
            } else {
                let best = frame.best.ok_or_else(|| broken("a player to move has no move"))?;
                line.moves -= frame.untried.capacity();
                self.table.extend(line.frames.pop().map(|frame| (frame.state, Some(best))));
                Some(best)
            };
        }
        Ok(found.expect("the last frame leaves its value"))
    }

    /// The state's value if that is known. Otherwise its frame is pushed onto `line`.
    fn enter(
        &mut self,
        state: G::State,
        line: &mut Line<G>,
        meter: &Meter,
    ) -> Result<Option<Value>, Error> {
        line.work += 1;
        if line.work >= WORK_BETWEEN_CHECKS || self.table.len() == self.table.capacity() {
            self.check_budget(line, meter)?;
        }
        let mover = match self.game.turn(&state) {
            Turn::Won(Player::First) => return Ok(Some(Value::FirstWins)),
            Turn::Won(Player::Second) => return Ok(Some(Value::SecondWins)),
            Turn::Over => return Ok(Some(Value::Points(0))),
            Turn::Move(mover) => mover,
        };
        match self.table.get(&state) {
            Some(Some(value)) => return Ok(Some(*value)),
            Some(None) => return Err(broken("a state recurs, so the game need never end")),
            None => {}
        }
        let untried = self.moves(&state);
        (line.moves, line.work) = (line.moves + untried.capacity(), line.work + untried.len());
        self.table.insert(state.clone(), None);
        line.frames.push(Frame { untried, state, mover, earned: 0, best: None });
        Ok(None)
    }

    fn check_budget(&self, line: &mut Line<G>, meter: &Meter) -> Result<(), Error> {
        line.work = 0;
        meter.check()?;
        meter.report(self.table.len() as u64, None);
        // A table that doubles holds its old and new storage at once.
        let tables = if self.table.len() == self.table.capacity() { 3 } else { 1 };
        let line_bytes =
            line.frames.capacity() * size_of::<Frame<G>>() + line.moves * size_of::<G::Move>();
        fit((tables * self.table.allocation_size() + line_bytes) as u64, meter.memory_limit())
    }
}
