//! Reads the input in chunks of UTF-8.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::model::{Error, ErrorKind};

const SMALLEST_CHUNK: usize = 1 << 12;
const LARGEST_CHUNK: usize = 1 << 17;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loaded {
    More,
    /// The reader timed out.
    Pause,
    End,
}

#[derive(Default)]
pub struct Chunks<'a> {
    /// `None` once the input has ended.
    reader: Option<Box<dyn Read + 'a>>,
    buffer: Vec<u8>,
    filled: usize,
    pub consumed: usize,
}

impl<'a> Chunks<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        Self { reader: Some(Box::new(reader)), buffer: vec![0; SMALLEST_CHUNK], ..Self::default() }
    }

    /// Takes the input for text, from its first byte on. A byte-order mark shows its encoding.
    pub fn decode(&mut self) {
        // The decoder would wait for three bytes, and someone who has typed `5` waits for us.
        if let Some(rest) = self.reader.take_if(|_| self.filled >= 3) {
            let bytes = Cursor::new(self.unread().to_vec()).chain(rest);
            let mut decoder = DecodeReaderBytesBuilder::new();
            *self = Self::new(decoder.utf8_passthru(true).strip_bom(true).build(bytes));
        }
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.consumed..self.filled]
    }

    /// Adds to what is unread.
    pub fn read_more(&mut self) -> Result<Loaded, Error> {
        let Some(reader) = &mut self.reader else { return Ok(Loaded::End) };
        if self.filled == self.buffer.len() && (self.filled < LARGEST_CHUNK || self.consumed == 0) {
            self.buffer.resize(self.filled * 2, 0);
        }
        if self.consumed == self.filled {
            (self.consumed, self.filled) = (0, 0);
        }
        match reader.read(&mut self.buffer[self.filled..]) {
            Ok(0) => self.reader = None,
            Ok(length) => self.filled += length,
            Err(error) if error.kind() == io::ErrorKind::TimedOut => return Ok(Loaded::Pause),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(ErrorKind::Io { reason: error.to_string() }.error()),
        }
        Ok(if self.reader.is_some() { Loaded::More } else { Loaded::End })
    }
}
