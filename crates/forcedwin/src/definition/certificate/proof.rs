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
    /// The first player's lead in points under best play, if the certificate proves that too.
    pub margin: Option<i64>,
    /// The game's speed hooks that the certificate trusts.
    pub assumes: Vec<String>,
    /// The kind of evidence, as the certificate names it.
    pub evidence: String,
    /// The positions that the checker must remember. A lemma has none.
    pub positions: u64,
    /// The numbers in the evidence, such as the moves that a strategy names.
    pub steps: u64,
    /// The size of the certificate.
    pub bytes: u64,
}

pub(super) fn unwritable(error: io::Error) -> Error {
    ErrorKind::Unwritable { reason: error.to_string() }.error()
}
