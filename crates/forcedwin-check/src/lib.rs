//! Checks a certificate that `forcedwin prove` wrote. It shares no code with the solver.
//!
//! A certificate is a position, a winner and evidence. This crate states the rules of the two
//! games, and follows the evidence step by step. It never searches. `docs/certificates.md` specifies
//! the format and proves each lemma. Read `header`, `strategy`, and then either game.
//!
//! ```
//! let certificate = "forcedwin certificate 1\n\
//!                    game can-i-win\n\
//!                    position max=10 total=11\n\
//!                    winner second\n\
//!                    evidence pairing\n";
//! let claim = forcedwin_check::verify(certificate.as_bytes(), 1 << 30)?;
//! assert_eq!(claim.to_string(), "in can-i-win max=10 total=11, the second player can force a win");
//!
//! let forged = certificate.replace("total=11", "total=12");
//! assert!(forcedwin_check::verify(forged.as_bytes(), 1 << 30).is_err());
//! # Ok::<(), forcedwin_check::Failure>(())
//! ```
#![forbid(unsafe_code)]

mod board;
mod coloring;
mod header;
mod pool;
mod reduced;
mod steps;
mod strategy;

use std::fmt;
use std::io::{BufRead, Read};

use self::steps::Steps;

/// What a valid certificate proves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// `can-i-win` or `coloring`.
    pub game: String,
    /// The position's values by name, as they are written.
    pub position: Vec<(String, String)>,
    /// Who can force a win. `None` if neither can.
    pub winner: Option<Player>,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Who began the game; red in colouring.
    First,
    /// The other player; blue in colouring.
    Second,
}

impl Player {
    fn opponent(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// Why a file proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// It is a certificate, and this is the first thing in it that fails.
    Invalid(String),
    /// It is no certificate, is of a later version, or cannot be read.
    Unreadable(String),
    /// All was right so far, but following it further takes more memory than was allowed.
    OutOfMemory,
}

type Checked<T> = Result<T, Failure>;

fn invalid<T>(reason: impl Into<String>) -> Checked<T> {
    Err(Failure::Invalid(reason.into()))
}

fn unreadable(error: std::io::Error) -> Failure {
    Failure::Unreadable(format!("cannot read the file: {error}"))
}

fn require(holds: bool, otherwise: &str) -> Checked<()> {
    if holds { Ok(()) } else { invalid(otherwise) }
}

/// Checks the certificate in `file`, within about `memory` bytes.
pub fn verify(mut file: impl BufRead, memory: u64) -> Result<Claim, Failure> {
    let mut text = file.by_ref().take(1024 + memory / 8);
    let header = header::read(&mut text);
    let (claim, evidence) = if text.limit() == 0 { Err(Failure::OutOfMemory) } else { header }?;
    let memory = memory.checked_sub(claim.room()).ok_or(Failure::OutOfMemory)?;
    let mut steps = Steps::new(&mut file);
    let shown = match claim.game.as_str() {
        "can-i-win" => pool::check(&claim, &evidence, &mut steps, memory)?,
        "coloring" => coloring::check(&claim, &evidence, &mut steps, memory)?,
        _ => return invalid("line 2 names no game that certificates cover"),
    };
    if shown != claim.winner {
        let (shown, claimed) = (claim.outcome(shown), claim.outcome(claim.winner));
        return invalid(format!("the evidence shows that {shown}, and not that {claimed}"));
    }
    if evidence == "strategy" {
        steps.finish()?;
    }
    require(file.fill_buf().map_err(unreadable)?.is_empty(), "something follows the evidence")?;
    Ok(claim)
}

impl Claim {
    fn outcome(&self, winner: Option<Player>) -> &'static str {
        match (winner, self.game == "coloring") {
            (Some(Player::First), false) => "the first player can force a win",
            (Some(Player::Second), false) => "the second player can force a win",
            (Some(Player::First), true) => "red, the first player, can force a win",
            (Some(Player::Second), true) => "blue, the second player, can force a win",
            (None, _) => "neither player can force a win",
        }
    }
}

/// The claim in words, with long lists cut short.
impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WIDTH: usize = 400;
        write!(f, "in {}", self.game)?;
        for (name, value) in &self.position {
            write!(f, " {name}={value:.WIDTH$}{}", if value.len() > WIDTH { "...]" } else { "" })?;
        }
        write!(f, ", {}", self.outcome(self.winner))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(reason) | Self::Unreadable(reason) => f.write_str(reason),
            Self::OutOfMemory => f.write_str("checking it takes more memory than is allowed"),
        }
    }
}

impl std::error::Error for Failure {}
