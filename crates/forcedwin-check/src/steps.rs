//! The numbers that make up a strategy: one zlib stream, read a buffer at a time.

use std::io::ErrorKind::{InvalidInput, UnexpectedEof};
use std::io::{BufRead, BufReader, Read};

use flate2::bufread::ZlibDecoder;

use crate::{Checked, invalid, unreadable};

pub struct Steps<'a> {
    stream: BufReader<ZlibDecoder<&'a mut dyn BufRead>>,
    /// The number of the step last read, counted from 1.
    count: u64,
}

impl<'a> Steps<'a> {
    pub fn new(file: &'a mut dyn BufRead) -> Self {
        Self { stream: BufReader::new(ZlibDecoder::new(file)), count: 0 }
    }

    pub fn fail<T>(&self, fault: &str) -> Checked<T> {
        invalid(format!("step {} {fault}", self.count))
    }

    fn byte(&mut self) -> Checked<Option<u8>> {
        let byte = Read::bytes(&mut self.stream).next().transpose();
        byte.or_else(|error| match error.kind() {
            InvalidInput | UnexpectedEof => self.fail(&format!("is cut off or damaged: {error}")),
            _ => Err(unreadable(error)),
        })
    }

    /// A step that names a move.
    pub fn next(&mut self) -> Checked<usize> {
        Ok(self.number(4, "four")? as usize)
    }

    /// Seven bits a byte, lowest first, with the high bit set on all but the last byte.
    pub fn number(&mut self, most_bytes: u32, in_words: &str) -> Checked<i128> {
        self.count += 1;
        let mut step = 0;
        for shift in (0..7 * most_bytes).step_by(7) {
            let byte =
                self.byte()?.map_or_else(|| self.fail("is missing: a reply unanswered"), Ok)?;
            step |= i128::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(step);
            }
        }
        self.fail(&format!("has more than {in_words} bytes"))
    }

    /// The stream must end here, with the right checksum.
    pub fn finish(mut self) -> Checked<()> {
        self.byte()?.map_or(Ok(()), |_| self.fail("ends the strategy, but the stream goes on"))
    }
}
