//! A first game, and what a `Solver` says about it.

use forcedwin::{Budget, Game, Player, Solver, Turn};

/// Take one, two or three sticks. Whoever takes the last wins.
struct Sticks(u32);

impl Game for Sticks {
    type State = (u32, Player);
    type Move = u32;

    fn start(&self) -> Self::State {
        (self.0, Player::First)
    }
    fn turn(&self, &(left, mover): &Self::State) -> Turn {
        if left == 0 { Turn::Won(mover.opponent()) } else { Turn::Move(mover) }
    }
    fn moves(&self, &(left, _): &Self::State, moves: &mut Vec<u32>) {
        moves.extend(1..=left.min(3));
    }
    fn play(&self, &(left, mover): &Self::State, take: &u32) -> Self::State {
        (left - take, mover.opponent())
    }
}

fn main() -> Result<(), forcedwin::Error> {
    let (mut solver, budget) = (Solver::new(Sticks(10)), Budget::default());
    assert_eq!(solver.check(&budget)?.faults, [""; 0]);

    let opening = solver.analyze(&[], &budget)?;
    println!("{:?} wins with {:?}", opening.outcome.winner, opening.best_move);
    assert_eq!(opening.best_move.as_deref(), Some("2"));

    // Had the first player taken 3, the second would win by taking 3.
    assert!(solver.analyze_moves(&["3"], &budget)?.winning_moves().eq(["3"]));
    assert_eq!(solver.best_line(&[], &budget)?, ["2", "1", "3", "1", "3"]);
    Ok(())
}
