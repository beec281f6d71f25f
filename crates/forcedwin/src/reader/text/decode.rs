//! Reads the input in chunks of UTF-8, and keeps the time that was spent waiting for them.

use std::io::{self, Cursor, Read};
use std::mem::replace;
use std::time::{Duration, Instant};

use encoding_rs_io::DecodeReaderBytesBuilder;

const SMALLEST_CHUNK: usize = 1 << 12;
const LARGEST_CHUNK: usize = 1 << 17;

pub struct Chunks<'a> {
    reader: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    filled: usize,
    consumed: usize,
    has_ended: bool,
    pub waited: Duration,
}

impl<'a> Chunks<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        let (reader, buffer, waited) = (Box::new(reader), vec![0; SMALLEST_CHUNK], Duration::ZERO);
        Self { reader, buffer, filled: 0, consumed: 0, has_ended: false, waited }
    }

    /// Takes the input for text, from its first byte on. A byte-order mark shows its encoding.
    pub fn decode(&mut self) {
        // The decoder would wait for three bytes, and someone who has typed `5` waits for us.
        if self.filled >= 3 && !self.has_ended {
            let start = Cursor::new(self.buffer[..self.filled].to_vec());
            let bytes = start.chain(replace(&mut self.reader, Box::new(io::empty())));
            let text =
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
            (self.reader, self.filled) = (Box::new(text), 0);
        }
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.consumed..self.filled]
    }

    /// Adds to what is unread. False at the end of the input. It may be called again after an error.
    pub fn read_more(&mut self) -> io::Result<bool> {
        if self.filled == self.buffer.len() && (self.filled < LARGEST_CHUNK || self.consumed == 0) {
            self.buffer.resize(self.filled * 2, 0);
        }
        if self.consumed == self.filled {
            (self.consumed, self.filled) = (0, 0);
        }
        if !self.has_ended {
            let started = Instant::now();
            let read = self.reader.read(&mut self.buffer[self.filled..]);
            self.waited += started.elapsed();
            let length = read?;
            (self.filled, self.has_ended) = (self.filled + length, length == 0);
        }
        Ok(!self.has_ended)
    }

    pub fn consume(&mut self, bytes: usize) {
        self.consumed += bytes;
    }
}
