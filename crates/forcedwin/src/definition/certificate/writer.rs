//! The header of a certificate, and the stream of its evidence.

use std::io::{BufWriter, Write};

use bytesize::ByteSize;
use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::proof::{Proof, unwritable};
use super::strategy::{self, StrategyCursor};
use crate::model::words::counted;
use crate::model::{Error, Meter, Player};

/// A certificate being written: first its header, then any strategies.
pub(crate) struct CertificateWriter<'a> {
    game: &'a str,
    /// The position's values, each after a space.
    values: String,
    out: &'a mut dyn Write,
    proof: Proof,
}

impl<'a> CertificateWriter<'a> {
    pub fn new(game: &'a str, values: String, out: &'a mut dyn Write) -> Self {
        Self { game, values, out, proof: Proof::default() }
    }

    /// A certificate whose evidence is the name of a lemma.
    pub fn lemma(mut self, winner: Option<Player>, evidence: &str) -> Result<Proof, Error> {
        self.header(winner, evidence)?;
        self.out.flush().map_err(unwritable)?;
        Ok(self.proof)
    }

    /// A certificate whose evidence is these strategies, one after another.
    pub fn strategies<W: StrategyCursor>(
        mut self,
        winner: Option<Player>,
        cursors: impl IntoIterator<Item = W>,
        meter: &Meter,
    ) -> Result<Proof, Error> {
        self.header(winner, "strategy")?;
        let mut stream = BufWriter::new(ZlibEncoder::new(self.out, Compression::default()));
        let mut proof = self.proof;
        let walked = cursors
            .into_iter()
            .try_for_each(|cursor| strategy::write(cursor, &mut stream, &mut proof, meter));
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
        let (game, values) = (self.game, std::mem::take(&mut self.values));
        let mut text = format!("forcedwin certificate 1\ngame {game}\nposition{values}");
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
