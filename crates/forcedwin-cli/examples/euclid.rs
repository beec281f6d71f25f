//! The whole `forcedwin` command, for a game written in Rust:
//!
//! ```sh
//! cargo run --example euclid -- explain euclid 25 7
//! ```

use std::process::ExitCode;

use forcedwin::{Catalog, Error, Game, GameBuilder, Parameter, Player, Turn};

/// The two numbers at the start.
#[derive(Clone)]
struct Euclid(i64, i64);

impl Game for Euclid {
    /// The smaller number, the larger one, and who moves.
    type State = (i64, i64, Player);
    /// How many times the smaller number is subtracted.
    type Move = i64;

    fn start(&self) -> Self::State {
        (self.0.min(self.1), self.0.max(self.1), Player::First)
    }

    fn turn(&self, &(small, _, mover): &Self::State) -> Turn {
        if small == 0 { Turn::Won(mover.opponent()) } else { Turn::Move(mover) }
    }

    fn moves(&self, &(small, large, _): &Self::State, moves: &mut Vec<i64>) {
        moves.extend(1..=large / small);
    }

    fn play(&self, &(small, large, mover): &Self::State, times: &i64) -> Self::State {
        let left = large - times * small;
        (left.min(small), left.max(small), mover.opponent())
    }
}

fn main() -> Result<ExitCode, Error> {
    let number = |name| Parameter::integer(name).with_range(1..=10_000);
    let euclid = GameBuilder::new("euclid", |p| Ok(Euclid(p.integer("a")?, p.integer("b")?)))
        .parameter(number("a"))
        .parameter(number("b"))
        .rules("Subtract a multiple of the smaller number from the larger. Whoever makes 0 wins.")
        .example("A short game", "a=25 b=7")
        .draw(|_, (small, large, _)| format!("{large} and {small}"))
        .build()?;
    Ok(forcedwin_cli::run(&Catalog::default().with(euclid)))
}
