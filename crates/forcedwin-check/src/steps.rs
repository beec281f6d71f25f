//! The numbers that make up a strategy: one zlib stream, read a buffer at a time.

use std::io::{BufRead, BufReader, Read};

use flate2::bufread::ZlibDecoder;

use crate::{Checked, invalid, require};

pub struct Steps<R> {
    stream: BufReader<ZlibDecoder<R>>,
    /// Whether the header says that a stream follows it.
    present: bool,
    /// How many have been read.
    pub count: u64,
}

impl<R: BufRead> Steps<R> {
    pub fn new(file: R, present: bool) -> Self {
        Self { stream: BufReader::new(ZlibDecoder::new(file)), present, count: 0 }
    }

    fn byte(&mut self) -> Checked<Option<u8>> {
        let byte = Read::bytes(&mut self.stream).next().transpose();
        byte.or_else(|error| {
            invalid(format!(
                "after step {} the strategy is cut off or damaged: {error}",
                self.count
            ))
        })
    }

    /// Seven bits a byte, lowest first, with the high bit set on all but the last byte.
    pub fn next(&mut self) -> Checked<usize> {
        let mut step = 0;
        for shift in [0, 7, 14, 21] {
            let Some(byte) = self.byte()? else {
                return invalid(format!(
                    "the strategy ends after step {}, with a reply unanswered",
                    self.count
                ));
            };
            step |= usize::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                self.count += 1;
                return Ok(step);
            }
        }
        invalid(format!("step {} has more than four bytes", self.count + 1))
    }

    /// Nothing may follow the evidence.
    pub fn finish(mut self) -> Checked<()> {
        if self.present && self.byte()?.is_some() {
            return invalid(format!(
                "the strategy is whole after step {}, but goes on",
                self.count
            ));
        }
        let mut file = self.stream.into_inner().into_inner();
        require(file.fill_buf().is_ok_and(<[u8]>::is_empty), "something follows the evidence")
    }
}
