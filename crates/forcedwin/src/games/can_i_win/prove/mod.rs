//! Certificates: the shortcut that applies, or else a strategy in the reduced game.

mod mask_cursor;
mod oracle;
mod pool_cursor;
#[cfg(test)]
mod tests;

use self::mask_cursor::{MaskCursor, Numbering};
use self::oracle::Oracle;
use self::pool_cursor::PoolCursor;
use super::play::PoolPlay;
use super::problem::Reduction;
use super::solve;
use super::sweep::Arena;
use super::theory::{self, Shortcut};
use crate::definition::certificate::{CertificateWriter, Proof, before_evidence};
use crate::definition::{Play, Prove};
use crate::model::{Detail, Error, Meter};

impl Prove for PoolPlay {
    fn prove(&self, writer: CertificateWriter, meter: &Meter) -> Result<Proof, Error> {
        let lemma = match (self.remaining > 0).then(|| theory::settle(self)) {
            None => "finished".to_owned(),
            Some(Some(Shortcut::Unreachable)) => "unreachable".to_owned(),
            Some(Some(Shortcut::Immediate(number))) => format!("finished after {number}"),
            Some(Some(Shortcut::PairedAgainst(_))) => "pairing".to_owned(),
            Some(Some(Shortcut::PairedAfter(number, _))) => format!("pairing after {number}"),
            Some(Some(Shortcut::FixedLength { .. })) => "fixed-length".to_owned(),
            Some(None) => return prove_by_strategy(self, writer, meter),
        };
        let analysis = solve::analyze(self, Detail::BestMove, meter).map_err(before_evidence)?;
        writer.lemma(analysis.outcome.winner, &lemma)
    }
}

fn prove_by_strategy(
    play: &PoolPlay,
    writer: CertificateWriter,
    meter: &Meter,
) -> Result<Proof, Error> {
    let (problem, mut arena) = (Reduction::new(play).problem, Arena::default());
    let mut oracle = Oracle::new(&problem, &mut arena, meter).map_err(before_evidence)?;
    let mover_wins = !oracle.lost_after(&[]).map_err(before_evidence)?;
    let winner = play.to_move().map(|mover| if mover_wins { mover } else { mover.opponent() });
    if let Some(numbering) = Numbering::new(&problem, meter.memory_limit()) {
        writer.strategies(winner, [MaskCursor::new(&problem, numbering, mover_wins, oracle)], meter)
    } else {
        writer.strategies(winner, [PoolCursor::new(&problem, mover_wins, oracle)], meter)
    }
}
