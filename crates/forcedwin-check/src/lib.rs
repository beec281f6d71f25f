//! Checks a certificate that `forcedwin prove` wrote. It shares no code with the solver.
//!
//! A certificate is a position, a winner and evidence, which this crate follows step by step. It
//! never searches. `docs/certificates.md` specifies the format and proves each lemma.
//!
//! Version 1 covers two games whose rules are stated here: read `header`, `strategy`, and then either
//! game. Version 2 carries a game file, and needs the default feature `lua`: read `general`, which
//! checks evidence for any rules, and then `lua`, which plays the file.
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
#[cfg(feature = "lua")]
mod general;
mod header;
#[cfg(feature = "lua")]
mod lua;
mod pool;
mod reduced;
mod steps;
mod strategy;

use std::fmt;
use std::io::{BufRead, Read};
use std::time::Duration;

use self::steps::Steps;

/// What a valid certificate proves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// `can-i-win` or `coloring`. With `rules` it is only a label, which may be anything.
    pub game: String,
    /// The position's values by name, as they are written.
    pub position: Vec<(String, String)>,
    /// Who can force a win. `None` if neither can.
    pub winner: Option<Player>,
    /// The first player's lead in points under best play, if that is proved too.
    pub margin: Option<i64>,
    /// The text of the game file that the claim is about, if it is about one.
    pub rules: Option<String>,
    /// The SHA-256 of that text, in lower-case hexadecimal.
    pub rules_sha256: Option<String>,
    /// The file's speed hooks that the proof trusts.
    pub assumes: Vec<String>,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// All was right so far, but playing its game file takes more time than was allowed.
    OutOfTime,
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

/// Checks the certificate in `file`, within about `memory` bytes. A game file in it gets a minute.
pub fn verify(file: impl BufRead, memory: u64) -> Result<Claim, Failure> {
    Verifier::new(memory).verify(file)
}

/// [`verify`], with more settings.
#[derive(Clone, Debug)]
#[must_use]
pub struct Verifier {
    memory: u64,
    #[cfg_attr(not(feature = "lua"), expect(dead_code, reason = "only a game file is timed"))]
    time: Option<Duration>,
    rules: Option<Vec<u8>>,
}

impl Verifier {
    /// One that stays within about `memory` bytes.
    pub fn new(memory: u64) -> Self {
        Self { memory, time: Some(Duration::from_secs(60)), rules: None }
    }

    /// Sets the time for a certificate with a game file, which might never stop. `None` lifts it.
    pub fn time(self, time: Option<Duration>) -> Self {
        Self { time, ..self }
    }

    /// Makes a certificate invalid unless it carries exactly this game file. No other is run.
    pub fn rules(self, text: impl Into<Vec<u8>>) -> Self {
        Self { rules: Some(text.into()), ..self }
    }

    /// Checks the certificate in `file`.
    pub fn verify(&self, mut file: impl BufRead) -> Result<Claim, Failure> {
        let mut text = file.by_ref().take(1024 + self.memory / 8);
        let header = header::read(&mut text);
        let (version, claim, evidence) =
            if text.limit() == 0 { Err(Failure::OutOfMemory) } else { header }?;
        let claim = match version {
            #[cfg(feature = "lua")]
            2 => lua::check(claim, &evidence, &mut file, self)?,
            _ => self.check_built_in(claim, &evidence, &mut file)?,
        };
        require(file.fill_buf().map_err(unreadable)?.is_empty(), "something follows the evidence")?;
        Ok(claim)
    }

    fn check_built_in(
        &self,
        claim: Claim,
        evidence: &str,
        file: &mut dyn BufRead,
    ) -> Checked<Claim> {
        require(self.rules.is_none(), "it carries no game file, so those are not its rules")?;
        let memory = self.memory.checked_sub(claim.room()).ok_or(Failure::OutOfMemory)?;
        let mut steps = Steps::new(file);
        let shown = match claim.game.as_str() {
            "can-i-win" => pool::check(&claim, evidence, &mut steps, memory)?,
            "coloring" => coloring::check(&claim, evidence, &mut steps, memory)?,
            _ => return invalid("line 2 names no game that certificates cover"),
        };
        claim.require_winner(shown)?;
        if evidence == "strategy" {
            steps.finish()?;
        }
        Ok(claim)
    }
}

impl Claim {
    fn require_winner(&self, shown: Option<Player>) -> Checked<()> {
        let (words, claimed) = (self.outcome(shown), self.outcome(self.winner));
        let fault = format!("the evidence shows that {words}, and not that {claimed}");
        require(shown == self.winner, &fault)
    }

    fn outcome(&self, winner: Option<Player>) -> &'static str {
        match (winner, self.game == "coloring" && self.rules.is_none()) {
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
        write!(f, ", {}", self.outcome(self.winner))?;
        if let Some(margin) = self.margin {
            write!(f, ", and the first player's lead under best play is {margin}")?;
        }
        for hook in &self.assumes {
            write!(f, ", if the game's `{hook}` is right")?;
        }
        let Some(digest) = &self.rules_sha256 else { return Ok(()) };
        write!(f, "; the rules have the SHA-256 {digest}")
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(reason) | Self::Unreadable(reason) => f.write_str(reason),
            Self::OutOfMemory => f.write_str("checking it takes more memory than is allowed"),
            Self::OutOfTime => f.write_str("playing its rules takes more time than is allowed"),
        }
    }
}

impl std::error::Error for Failure {}
