//! What release 0.1.0 promised to programs that use the library, and to game files.
//!
//! These tests stay for good, and are never edited to fit a change: if one fails or no longer
//! compiles, the change breaks somebody's program. A later release adds tests of its own. They leave
//! out what may change: wording, the names of methods, the list of games and the module `internal`.

mod errors;
#[cfg(feature = "lua")]
mod lua;
mod own_games;
mod positions;
mod types;

use forcedwin::{Analysis, Budget, Position};

/// Far beyond any method, so that a budget always runs out first.
const HARD: &str = "max=200 total=12345";

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn analysis(position: impl Into<Position>) -> Analysis {
    position.into().analyze_moves(&Budget::default()).unwrap()
}
