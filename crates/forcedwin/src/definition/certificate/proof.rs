//! What is reported of a certificate.

use std::io;

use crate::model::{Error, ErrorKind, Player};

/// What a certificate that has been written claims, and how large it is.
///
/// ```
/// use forcedwin::{Budget, Player, Position};
/// let mut file = Vec::new();
/// let proof = "max=10 total=40".parse::<Position>()?.prove(&mut file, &Budget::default())?;
/// assert_eq!((proof.winner, proof.evidence.as_str()), (Some(Player::Second), "strategy"));
/// assert!(proof.steps > proof.positions && proof.bytes == file.len() as u64);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Who wins under best play. `None` when nobody does.
    pub winner: Option<Player>,
    /// The kind of evidence, as the certificate names it.
    pub evidence: String,
    /// In a strategy, the positions in which every reply is answered.
    pub positions: u64,
    /// In a strategy, the moves that it names.
    pub steps: u64,
    /// The size of the certificate.
    pub bytes: u64,
}

pub(super) fn unwritable(error: io::Error) -> Error {
    ErrorKind::Unwritable { reason: error.to_string() }.error()
}
