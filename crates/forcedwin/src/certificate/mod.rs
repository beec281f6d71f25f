//! Writes certificates. `docs/certificates.md` specifies them, and `forcedwin-check` reads them.

mod strategy;

use std::io::{self, BufWriter, Write};

use bytesize::ByteSize;
use flate2::Compression;
use flate2::write::ZlibEncoder;

pub(crate) use self::strategy::{Standing, Walk};
use crate::budget::Meter;
use crate::words::counted;
use crate::{Error, ErrorKind, Player, Position};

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

/// A certificate being written: first its header, then any strategies.
pub(crate) struct Writer<'a> {
    position: &'a Position,
    out: &'a mut dyn Write,
    proof: Proof,
}

fn unwritable(error: io::Error) -> Error {
    ErrorKind::Unwritable { reason: error.to_string() }.error()
}

impl<'a> Writer<'a> {
    pub fn new(position: &'a Position, out: &'a mut dyn Write) -> Self {
        Self { position, out, proof: Proof::default() }
    }

    /// A certificate whose evidence is the name of a lemma.
    pub fn lemma(mut self, winner: Option<Player>, evidence: &str) -> Result<Proof, Error> {
        self.header(winner, evidence)?;
        self.out.flush().map_err(unwritable)?;
        Ok(self.proof)
    }

    /// A certificate whose evidence is these strategies, one after another.
    pub fn strategies<W: Walk>(
        mut self,
        winner: Option<Player>,
        walks: impl IntoIterator<Item = W>,
        meter: &Meter,
    ) -> Result<Proof, Error> {
        self.header(winner, "strategy")?;
        let mut stream = BufWriter::new(ZlibEncoder::new(self.out, Compression::default()));
        let mut proof = self.proof;
        let walked = walks
            .into_iter()
            .try_for_each(|walk| strategy::write(walk, &mut stream, &mut proof, meter));
        let mut stream = stream.into_inner().map_err(|error| unwritable(error.into_error()))?;
        stream.try_finish().and_then(|()| stream.get_mut().flush()).map_err(unwritable)?;
        proof.bytes += stream.total_out();
        let grown = |spent: Error| {
            let (positions, steps) =
                (counted(proof.positions, "position"), counted(proof.steps, "step"));
            spent.noting(format!(
                "the evidence had grown to {positions} and {steps}, in {}",
                ByteSize(proof.bytes)
            ))
        };
        walked.map_err(grown)?;
        Ok(proof)
    }

    fn header(&mut self, winner: Option<Player>, evidence: &str) -> Result<(), Error> {
        let mut text =
            format!("forcedwin certificate 1\ngame {}\nposition", self.position.game().name());
        for (name, value) in self.position.0.values(usize::MAX) {
            text.extend([" ", name, "=", &value]);
        }
        let word = winner.map_or("none".to_owned(), |winner| winner.to_string());
        text += &format!("\nwinner {word}\nevidence {evidence}\n");
        self.proof = Proof {
            winner,
            evidence: evidence.to_owned(),
            bytes: text.len() as u64,
            ..Proof::default()
        };
        self.out.write_all(text.as_bytes()).map_err(unwritable)
    }
}

/// Says that a budget ran out before any evidence was written.
pub(crate) fn before_evidence(error: Error) -> Error {
    if error.is_budget() {
        error.noting("the winner is not known yet, so the evidence is empty".to_owned())
    } else {
        error
    }
}

/// Seven bits a byte, lowest first.
pub(crate) fn push_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}
