//! Play Wythoff's game against the solver: `cargo run -p forcedwin --example play`.
//!
//! There are two piles. Take any number from one, or the same number from both. Whoever takes the
//! last counter wins.

use std::error::Error;
use std::{fmt, io};

use forcedwin::{Budget, Game, Player, Solver, Turn};

#[derive(Clone, Copy)]
struct Wythoff([u32; 2]);

/// How many to take from each pile.
#[derive(Clone, Copy)]
struct Take(u32, u32);

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.0, self.1)
    }
}

impl Game for Wythoff {
    type State = ([u32; 2], Player);
    type Move = Take;

    fn start(&self) -> Self::State {
        (self.0, Player::First)
    }

    fn turn(&self, &(piles, mover): &Self::State) -> Turn {
        if piles == [0, 0] { Turn::Won(mover.opponent()) } else { Turn::Move(mover) }
    }

    fn moves(&self, &([left, right], _): &Self::State, moves: &mut Vec<Take>) {
        moves.extend((1..=left).map(|count| Take(count, 0)));
        moves.extend((1..=right).map(|count| Take(0, count)));
        moves.extend((1..=left.min(right)).map(|count| Take(count, count)));
    }

    fn play(&self, &([left, right], mover): &Self::State, take: &Take) -> Self::State {
        ([left - take.0, right - take.1], mover.opponent())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (game, budget) = (Wythoff([9, 12]), Budget::default());
    // One solver serves the whole game, so only its first answer takes a search.
    let mut solver = Solver::new(game);
    let (mut state, mut played) = (game.start(), Vec::<String>::new());
    let mut input = io::stdin().lines();
    println!("Type 2:0 to take two from the left pile, 3:3 to take three from both, or `hint`.");
    while let Turn::Move(mover) = game.turn(&state) {
        let after: Vec<&str> = played.iter().map(String::as_str).collect();
        let analysis = solver.analyze_moves(&after, &budget)?;
        let name = if mover == Player::First {
            println!("The piles hold {:?}. Your move?", state.0);
            let Some(line) = input.next() else { return Ok(()) };
            line?.trim().to_owned()
        } else {
            let best = analysis.best_move.clone().expect("a player to move has a best move");
            println!("The solver takes {best}.");
            best
        };
        let mut moves = Vec::new();
        game.moves(&state, &mut moves);
        if let Some(take) = moves.iter().find(|take| take.to_string() == name) {
            state = game.play(&state, take);
            played.push(name);
        } else if name == "hint" {
            println!("Winning moves: {:?}", analysis.winning_moves().collect::<Vec<_>>());
            println!("Best play: {}", solver.best_line(&after, &budget)?.join(" "));
        } else {
            println!("{name:?} is not a legal move.");
        }
    }
    let has_won = game.turn(&state) == Turn::Won(Player::First);
    println!("{}", if has_won { "You win." } else { "The solver wins." });
    Ok(())
}
