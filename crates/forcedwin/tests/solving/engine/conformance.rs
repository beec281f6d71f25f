//! The conformance check finds each kind of fault, and none in sound games.

use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::time::Duration;

use forcedwin::{Budget, CanIWin, Coloring, Game, Player, Solver, Turn};

use super::ample;
use super::graph::{FIRST, Graph, SECOND};
use super::impartial::Heaps;

fn faults(game: impl Game) -> Vec<String> {
    Solver::new(game).check(&ample()).unwrap().faults
}

#[track_caller]
fn assert_fault(game: impl Game, start: &str) {
    let faults = faults(game);
    assert!(faults.len() == 1 && faults[0].starts_with(start), "{faults:?}");
}

#[test]
fn sound_games_pass() {
    assert_eq!(faults(CanIWin::new(6, 15).unwrap().copies(2).unwrap()), [""; 0]);
    assert_eq!(faults(Coloring::from_parents(&[-1, 0, 0, 1, 1, 2]).unwrap()), [""; 0]);
    assert_eq!(faults(Heaps::kayles(12)), [""; 0]);
}

#[test]
fn a_large_game_or_a_spent_budget_gives_a_sample() {
    let mut solver = Solver::new(CanIWin::new(40, 400).unwrap());
    let report = solver.check(&ample()).unwrap();
    assert!(report.faults.is_empty() && !report.is_complete && report.states > 10_000);
    for budget in [Budget::default().time(Some(Duration::ZERO)), Budget::default().memory(1 << 16)]
    {
        let report = solver.check(&budget).unwrap();
        assert!(!report.is_complete && report.states < 1000);
    }
}

#[test]
fn faults_of_shape_and_hooks_that_lie() {
    let sound = Graph::scored(vec![
        (FIRST, vec![(1, 0), (2, 0)]),
        (SECOND, vec![(3, 1)]),
        (SECOND, vec![(3, 2)]),
        (Turn::Over, vec![]),
    ]);
    let with_moves = |moves| {
        let mut game = sound.clone();
        game.states[2].1 = moves;
        game
    };
    assert_fault(with_moves(vec![]), "after 1: a player is to move and has no move");
    assert_fault(with_moves(vec![(3, 0), (0, 0)]), "playing 1,1 repeats a state");
    assert_fault(Graph { has_cycles: true, ..with_moves(vec![(0, 1)]) }, "the move 0 earns points");
    assert_fault(
        Graph { is_scored: false, ..sound.clone() },
        "after 0: the game is not declared scored",
    );
    assert_fault(
        Graph { is_impartial: true, ..sound.clone() },
        "after 0: the game is declared impartial",
    );
    assert_fault(
        Graph { canonical: vec![0, 1, 1], ..sound.clone() },
        "after 1: `canonical` gives a state with another",
    );
    assert_fault(
        Graph { canonical: vec![0, 0], ..sound.clone() },
        "after 0: `canonical` changes whose turn",
    );
    assert_fault(
        Graph { bounds: vec![0..=5], ..sound },
        "at the start: the value of a state is outside its `bounds`: -1 is not from 0 to 5",
    );
    let forgetful = faults(Heaps { forgets: Some(1), ..Heaps::kayles(4) });
    assert!(forgetful[0].contains("the parts from `split` do not add up"), "{forgetful:?}");
}

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    Dice,
    HashSeesMore,
    EqualitySeesLess,
}

/// Two moves are played. Equality looks at their count alone.
struct Flawed {
    names: [&'static str; 2],
    flaw: Flaw,
    calls: Cell<u8>,
}

#[derive(Clone)]
struct State {
    played: u8,
    hashed: usize,
    unseen: usize,
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.played == other.played
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.played, self.hashed).hash(hasher);
    }
}

impl Game for Flawed {
    type State = State;
    type Move = &'static str;

    fn start(&self) -> State {
        State { played: 0, hashed: 0, unseen: 0 }
    }
    fn turn(&self, state: &State) -> Turn {
        match (state.played, state.unseen) {
            (..2, _) => FIRST,
            (_, 1) => Turn::Won(Player::First),
            _ => Turn::Over,
        }
    }
    fn moves(&self, _: &State, moves: &mut Vec<&'static str>) {
        self.calls.set(self.calls.get() + 1);
        let dropped = self.flaw == Flaw::Dice && self.calls.get().is_multiple_of(2);
        moves.extend(&self.names[usize::from(dropped)..]);
    }
    fn play(&self, state: &State, name: &&'static str) -> State {
        let mark = |flaw| if self.flaw == flaw { name.len() } else { 0 };
        State {
            played: state.played + 1,
            hashed: mark(Flaw::HashSeesMore),
            unseen: mark(Flaw::EqualitySeesLess),
        }
    }
}

#[test]
fn faults_of_names_and_states() {
    let game = |names, flaw| Flawed { names, flaw, calls: Cell::new(0) };
    assert_eq!(faults(game(["a", "bb"], Flaw::None)), [""; 0]);
    assert_fault(game(["a", "a"], Flaw::None), "at the start: two moves have the same name: \"a\"");
    assert_fault(game(["a", ""], Flaw::None), "at the start: a move has an empty name");
    for name in ["1,2", "b 2", "b\t", "\u{1b}[0m"] {
        assert_fault(game(["a", name], Flaw::None), "at the start: a move's name holds a comma");
    }
    assert_fault(game(["a", "bb"], Flaw::Dice), "at the start: the rules give different results");
    assert_fault(
        game(["a", "bb"], Flaw::HashSeesMore),
        "after bb: two states are equal but have different hashes",
    );
    assert_fault(
        game(["a", "bb"], Flaw::EqualitySeesLess),
        "after a: two states are equal but differ",
    );
}
