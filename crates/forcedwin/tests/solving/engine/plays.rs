//! How often the engine plays a move, which is what slow rules pay for.

use std::cell::Cell;
use std::rc::Rc;

use forcedwin::{Game, Player, Solver, Turn};

use super::ample;
use super::graph::{FIRST, SECOND};

/// Can I Win with the pool 1 to 14 and the total 75. A state on the heap marks rules as slow.
#[derive(Default)]
struct Counted {
    listed: Rc<Cell<usize>>,
    played: Rc<Cell<usize>>,
}

impl Game for Counted {
    /// The numbers taken, in order of size.
    type State = Vec<u8>;
    type Move = u8;

    fn start(&self) -> Vec<u8> {
        Vec::new()
    }
    fn turn(&self, taken: &Vec<u8>) -> Turn {
        let turns = match taken.iter().sum::<u8>() {
            75.. => [Turn::Won(Player::Second), Turn::Won(Player::First)],
            _ => [FIRST, SECOND],
        };
        turns[taken.len() % 2]
    }
    fn moves(&self, taken: &Vec<u8>, moves: &mut Vec<u8>) {
        moves.extend((1..=14).filter(|number| !taken.contains(number)));
        self.listed.set(self.listed.get() + moves.len());
    }
    fn play(&self, taken: &Vec<u8>, &number: &u8) -> Vec<u8> {
        self.played.set(self.played.get() + 1);
        let mut next = taken.clone();
        next.insert(taken.partition_point(|&other| other < number), number);
        next
    }
}

#[test]
fn slow_rules_do_not_play_the_moves_after_a_cut_off() {
    let game = Counted::default();
    let (listed, played) = (game.listed.clone(), game.played.clone());
    let found = Solver::new(game).analyze(&[], &ample()).unwrap();
    let truth = Solver::new(forcedwin::CanIWin::new(14, 75).unwrap()).analyze(&[], &ample());
    assert_eq!(found.outcome.winner, truth.unwrap().outcome.winner);
    assert!(played.get() * 4 < listed.get() * 3, "{played:?} of {listed:?}");
}
