//! The rules, written plainly.

use super::pool::Pool;
use crate::model::{Error, Game, Params, Player, Turn};

/// What happens to the player who reaches the total.
///
/// ```
/// use forcedwin::{Budget, CanIWin, Goal, Position};
/// let position = Position::from(CanIWin::new(10, 27)?.goal(Goal::Avoid));
/// assert_eq!(position.analyze(&Budget::default())?.best_move.as_deref(), Some("10"));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// They win.
    Reach,
    /// They lose.
    Avoid,
}

impl Goal {
    pub(super) fn winner_when_reached_by(self, player: Player) -> Player {
        match self {
            Self::Reach => player,
            Self::Avoid => player.opponent(),
        }
    }
}

/// Can I Win. Players take turns to move a number from a pool to one running total, and whoever
/// brings that to `total` or beyond wins. If the pool runs out first, nobody wins. A `total` of 0
/// or less counts as reached by the first player before any move.
///
/// Convert it to a [`Position`](crate::Position) for the tuned solver.
///
/// ```
/// use forcedwin::{Budget, CanIWin, Player, Position};
/// let pairs = CanIWin::new(3, 5)?.copies(2)?;
/// let analysis = Position::from(pairs).analyze_moves(&Budget::default())?;
/// assert!(analysis.winning_moves().eq(["1"]));
///
/// let odd = Position::from(CanIWin::from_pool(&[2, 3, 3, 9], 12)?);
/// assert_eq!(odd.analyze(&Budget::default())?.outcome.winner, Some(Player::First));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct CanIWin {
    pub(super) pool: Pool,
    pub(super) total: i64,
    pub(super) goal: Goal,
}

pub(super) fn rules_in_words(copies: i64, goal: Goal) -> String {
    let times = match copies {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{copies} times"),
    };
    let fate = if goal == Goal::Reach { "wins" } else { "loses" };
    format!(
        "Two players take turns to pick a number from a pool and add it to one running total. A \
         number can be picked {times}. Whoever brings the total to the target or beyond {fate}. If \
         the pool runs out first, nobody wins."
    )
}

impl CanIWin {
    /// The game with the pool 1 to `max`, where `max` is from 1 to 1,000,000.
    pub fn new(max: i64, total: i64) -> Result<Self, Error> {
        Ok(Self { pool: Pool::up_to(max)?, total, goal: Goal::Reach })
    }

    /// The game with any pool of numbers from 1 up. Equal numbers are one move.
    pub fn from_pool(pool: &[i64], total: i64) -> Result<Self, Error> {
        Ok(Self { pool: Pool::listed(pool)?, total, goal: Goal::Reach })
    }

    /// The same game with this many copies of the pool.
    pub fn copies(mut self, copies: i64) -> Result<Self, Error> {
        if copies < 1 {
            return Err(Error::invalid(format!("copies must be at least 1, not {copies}")));
        }
        self.pool.copies = copies;
        Ok(self)
    }

    /// The same game with this goal.
    #[must_use]
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// The same game with the `copies` and the `goal` of these values.
    pub(super) fn in_variant(self, params: &Params) -> Result<Self, Error> {
        let game =
            self.copies(params.integer("copies")?).map_err(|error| error.in_parameter("copies"))?;
        Ok(game.goal(if params.text("goal") == Ok("avoid") { Goal::Avoid } else { Goal::Reach }))
    }
}

/// The numbers taken so far, smallest first. Opaque to users.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Taken(Vec<i64>);

impl Game for CanIWin {
    type State = Taken;
    type Move = i64;

    fn start(&self) -> Taken {
        Taken(Vec::new())
    }

    fn turn(&self, Taken(taken): &Taken) -> Turn {
        let running: i128 = taken.iter().copied().map(i128::from).sum();
        let mover = if taken.len() % 2 == 0 { Player::First } else { Player::Second };
        if running >= self.total.into() {
            let reached_by = if taken.is_empty() { Player::First } else { mover.opponent() };
            Turn::Won(self.goal.winner_when_reached_by(reached_by))
        } else if running == self.pool.sum() {
            Turn::Over
        } else {
            Turn::Move(mover)
        }
    }

    fn moves(&self, Taken(taken): &Taken, moves: &mut Vec<i64>) {
        for stock in self.pool.stocks() {
            let used = taken.iter().filter(|&&number| number == stock.number).count();
            if (used as i64) < stock.count {
                moves.push(stock.number);
            }
        }
    }

    fn play(&self, Taken(taken): &Taken, &number: &i64) -> Taken {
        let (smaller, larger) = taken.split_at(taken.partition_point(|&other| other < number));
        Taken([smaller, &[number], larger].concat())
    }
}
