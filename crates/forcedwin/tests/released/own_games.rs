//! Games in Rust, which have no more traits than `Game` asked for.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::rc::Rc;

use forcedwin::Player::{First, Second};
use forcedwin::{Answer, Budget, Error, ErrorKind, Game, Outcome, Player, Solver, Turn};

/// Take a coin from either end of a row. The game, its states and its moves all borrow, and none is
/// `Send`, `Sync` or `Debug`.
struct Coins<'a> {
    row: &'a [i64],
    plays: &'a Cell<u32>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row<'a>(&'a [i64], Player, Rc<()>);

#[derive(Clone)]
struct End<'a>(&'a str, PhantomData<Rc<()>>);

impl fmt::Display for End<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'a> Game for Coins<'a> {
    type State = Row<'a>;
    type Move = End<'a>;

    fn start(&self) -> Row<'a> {
        Row(self.row, First, Rc::default())
    }
    fn turn(&self, Row(row, mover, _): &Row<'a>) -> Turn {
        if row.is_empty() { Turn::Over } else { Turn::Move(*mover) }
    }
    fn moves(&self, _: &Row<'a>, moves: &mut Vec<End<'a>>) {
        assert!(moves.is_empty());
        moves.extend(["left", "right"].map(|name| End(name, PhantomData)));
    }
    fn play(&self, Row(row, mover, _): &Row<'a>, End(end, _): &End<'a>) -> Row<'a> {
        self.plays.set(self.plays.get() + 1);
        let rest = if *end == "left" { &row[1..] } else { &row[..row.len() - 1] };
        Row(rest, mover.opponent(), Rc::default())
    }
    fn points(&self, Row(row, ..): &Row<'a>, End(end, _): &End<'a>) -> i64 {
        row[if *end == "left" { 0 } else { row.len() - 1 }]
    }
    fn is_scored(&self) -> bool {
        true
    }
    fn answer(&self, outcome: Outcome) -> Answer {
        Answer::Integer(outcome.margin.unwrap())
    }
    fn priority(&self, _: &Row<'a>, End(end, _): &End<'a>) -> i64 {
        i64::from(*end == "right")
    }
    fn bounds(&self, Row(row, ..): &Row<'a>) -> RangeInclusive<i64> {
        -row.iter().sum::<i64>()..=row.iter().sum()
    }
    fn heap_bytes(&self, _: &Row<'a>) -> usize {
        32
    }
}

#[test]
fn a_scored_game_that_borrows_and_is_not_send() -> Result<(), Error> {
    let (row, plays) = (Vec::from([1, 5, 233, 7]), Cell::new(0));
    let (mut solver, budget) = (Solver::new(Coins { row: &row, plays: &plays }), Budget::default());
    let report = solver.check(&budget)?;
    assert!(report.faults.is_empty() && report.is_complete && report.states == 11);

    let found = solver.analyze_moves(&[], &budget)?;
    assert_eq!((found.answer, found.outcome.winner), (Answer::Integer(222), Some(First)));
    let margins = found.moves.iter().map(|each| (&*each.name, each.outcome.unwrap().margin));
    assert!(margins.eq([("left", Some(222)), ("right", Some(-222))]));
    // A margin counts the moves already played, and `priority` chooses among equal moves.
    assert_eq!(solver.analyze(&["left", "left"], &budget)?.outcome.margin, Some(222));
    assert_eq!(solver.best_line(&[], &budget)?, ["left", "right", "right", "right"]);
    assert!(plays.get() > 0);

    let error = solver.analyze(&["middle"], &budget).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::IllegalMove { name, .. } if name == "middle"));
    Ok(())
}

/// Count down by 1 or 2, and win by reaching 0. It has only the required methods.
struct Countdown(u8);

impl Game for Countdown {
    type State = (u8, Player);
    type Move = u8;

    fn start(&self) -> Self::State {
        (self.0, First)
    }
    fn turn(&self, &(left, mover): &Self::State) -> Turn {
        if left == 0 { Turn::Won(mover.opponent()) } else { Turn::Move(mover) }
    }
    fn moves(&self, &(left, _): &Self::State, moves: &mut Vec<u8>) {
        moves.extend(1..=left.min(2));
    }
    fn play(&self, &(left, mover): &Self::State, step: &u8) -> Self::State {
        (left - step, mover.opponent())
    }
}

#[test]
fn the_defaults_of_the_optional_methods() -> Result<(), Error> {
    let (game, state, mut parts) = (Countdown(5), (5, First), Vec::new());
    game.split(&state, &mut parts);
    assert!(parts.is_empty() && !game.is_scored() && !game.has_cycles() && !game.is_impartial());
    assert_eq!((game.points(&state, &1), game.priority(&state, &1)), (0, 0));
    assert_eq!((game.canonical(state), game.bounds(&state)), (state, i64::MIN..=i64::MAX));
    assert_eq!(game.heap_bytes(&state), 0);

    let mut solver = Solver::new(game);
    let found = solver.analyze(&[], &Budget::default())?;
    assert_eq!((found.answer, found.best_move), (Answer::Bool(true), Some("2".into())));
    assert_eq!((found.outcome.margin, found.grundy), (None, None));
    assert_eq!(solver.analyze(&["1"], &Budget::default())?.answer, Answer::Bool(false));
    Ok(())
}

/// Nim, in which a move is 100 times the pile, counted from 1, plus the count taken.
struct Piles([usize; 3]);

impl Game for Piles {
    type State = ([usize; 3], Player);
    type Move = usize;

    fn start(&self) -> Self::State {
        (self.0, First)
    }
    fn turn(&self, &(piles, mover): &Self::State) -> Turn {
        if piles == [0; 3] { Turn::Won(mover.opponent()) } else { Turn::Move(mover) }
    }
    fn moves(&self, (piles, _): &Self::State, moves: &mut Vec<usize>) {
        for (pile, &size) in (1..).zip(piles) {
            moves.extend((1..=size).map(|count| 100 * pile + count));
        }
    }
    fn play(&self, &(mut piles, mover): &Self::State, take: &usize) -> Self::State {
        piles[take / 100 - 1] -= take % 100;
        (piles, mover.opponent())
    }
    fn is_impartial(&self) -> bool {
        true
    }
    fn split(&self, (piles, _): &Self::State, parts: &mut Vec<Self::State>) {
        parts.extend(piles.map(|pile| ([0, 0, pile], First)));
    }
    fn canonical(&self, (mut piles, mover): Self::State) -> Self::State {
        piles.sort();
        (piles, mover)
    }
}

#[test]
fn an_impartial_game() -> Result<(), Error> {
    let mut solver = Solver::new(Piles([5, 4, 3]));
    assert!(solver.check(&Budget::default())?.faults.is_empty());
    let found = solver.analyze(&[], &Budget::default())?;
    assert_eq!((found.grundy, found.best_move), (Some(5 ^ 4 ^ 3), Some("302".into())));
    Ok(())
}

/// The players hand the turn back and forth for ever, unless one resigns.
struct Standoff {
    has_cycles: bool,
}

impl Game for Standoff {
    type State = Turn;
    type Move = &'static str;

    fn start(&self) -> Turn {
        Turn::Move(First)
    }
    fn turn(&self, state: &Turn) -> Turn {
        *state
    }
    fn moves(&self, _: &Turn, moves: &mut Vec<&'static str>) {
        moves.extend(["resign", "wait"]);
    }
    fn play(&self, state: &Turn, chosen: &&'static str) -> Turn {
        let other = if *state == Turn::Move(First) { Second } else { First };
        if *chosen == "wait" { Turn::Move(other) } else { Turn::Won(other) }
    }
    fn has_cycles(&self) -> bool {
        self.has_cycles
    }
}

#[test]
fn endless_play_is_a_draw_if_declared_and_otherwise_an_error() -> Result<(), Error> {
    let (mut solver, budget) = (Solver::new(Standoff { has_cycles: true }), Budget::default());
    assert_eq!(solver.analyze(&[], &budget)?.outcome.winner, None);
    assert_eq!(solver.best_line(&[], &budget)?, ["wait", "wait"]);

    let mut solver = Solver::new(Standoff { has_cycles: false });
    let error = solver.analyze(&[], &budget).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::BrokenRules { .. }));
    assert!(!solver.check(&budget)?.faults.is_empty());
    Ok(())
}
