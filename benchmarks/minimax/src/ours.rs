//! A board as a `forcedwin::Game`, with the four required methods and no hook.

use std::marker::PhantomData;

use forcedwin::{Budget, Game, Player, Solver, Turn};

use crate::games::Board;

struct Rules<B>(PhantomData<B>);

impl<B: Board> Game for Rules<B> {
    type State = B;
    type Move = u8;

    fn start(&self) -> B {
        B::default()
    }

    fn turn(&self, board: &B) -> Turn {
        let played = board.moves_played();
        let mover = if played.is_multiple_of(2) { Player::First } else { Player::Second };
        if board.last_mover_won() {
            Turn::Won(mover.opponent())
        } else if played == u32::from(B::LONGEST_GAME) {
            Turn::Over
        } else {
            Turn::Move(mover)
        }
    }

    fn moves(&self, board: &B, moves: &mut Vec<u8>) {
        board.moves(moves);
    }

    fn play(&self, board: &B, &chosen: &u8) -> B {
        board.play(chosen)
    }
}

/// The winner, found along with a best move.
pub fn solve<B: Board>() -> Option<Player> {
    let analysis = Solver::new(Rules::<B>(PhantomData)).analyze(&[], &Budget::default());
    analysis.expect("the default budget is ample").outcome.winner
}
