//! Reads bytes in chunks, and turns UTF-16 into UTF-8 on the way.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE};

const SMALLEST_CHUNK: usize = 1 << 12;
const LARGEST_CHUNK: usize = 1 << 17;
/// The bytes that show the encoding.
const SAMPLE: usize = 128;

pub struct Chunks<'a> {
    reader: Box<dyn Read + 'a>,
    raw: Vec<u8>,
    filled: usize,
    /// `None` until the first bytes have shown the encoding.
    utf16: Option<Option<Decoder>>,
    decoded: String,
    consumed: usize,
}

impl<'a> Chunks<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        let (reader, raw) = (Box::new(reader), vec![0; SMALLEST_CHUNK]);
        Self { reader, raw, filled: 0, utf16: None, decoded: String::new(), consumed: 0 }
    }

    fn unread(&self) -> &[u8] {
        match self.utf16 {
            None => &[],
            Some(None) => &self.raw[self.consumed..self.filled],
            Some(Some(_)) => &self.decoded.as_bytes()[self.consumed..],
        }
    }

    /// The next bytes, empty only at the end of the input. It may be called again after an error.
    pub fn fill(&mut self) -> io::Result<&[u8]> {
        while self.unread().is_empty() {
            if self.filled == self.raw.len() && self.filled < LARGEST_CHUNK {
                self.raw.resize(self.filled * 2, 0);
            }
            let kept = if self.utf16.is_none() { self.filled } else { 0 };
            let read = self.reader.read(&mut self.raw[kept..])?;
            (self.filled, self.consumed) = (kept + read, 0);
            let (raw, last) = (&self.raw[..self.filled], read == 0);
            if self.utf16.is_none() {
                self.utf16 = sniff(raw, last)
                    .map(|found| found.map(Encoding::new_decoder_without_bom_handling));
            }
            if let Some(Some(decoder)) = &mut self.utf16 {
                self.decoded.clear();
                self.decoded.reserve(decoder.max_utf8_buffer_length(raw.len()).unwrap_or(0));
                // A decoder may not be used after its last call, so a finished one is replaced.
                let _ = decoder.decode_to_string(raw, &mut self.decoded, last);
                if last {
                    *decoder = decoder.encoding().new_decoder_without_bom_handling();
                }
            }
            if last {
                break;
            }
        }
        Ok(self.unread())
    }

    pub fn consume(&mut self, bytes: usize) {
        self.consumed += bytes;
    }
}

/// UTF-16 shows itself by its mark, or by the zero half of each ASCII character. `None` while later
/// bytes could change the verdict, which must not depend on how many arrive at a time.
fn sniff(start: &[u8], is_all: bool) -> Option<Option<&'static Encoding>> {
    let sample = &start[..start.len().min(SAMPLE)];
    // Someone who has typed a line waits for its answer.
    let first_line = sample.iter().skip(1).position(|byte| b"\r\n".contains(byte));
    let is_utf8 = |line: &[u8]| !line.contains(&0) && str::from_utf8(line).is_ok();
    let units = sample.as_chunks::<2>().0;
    let mostly_zero = |half: usize| {
        units.iter().filter(|unit| unit[half] == 0 && unit[1 - half] != 0).count() * 3 > units.len()
    };
    Some(match sample {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if first_line.is_some_and(|end| is_utf8(&sample[..=end])) => None,
        _ if sample.len() < SAMPLE && !is_all => return None,
        _ if mostly_zero(1) => Some(UTF_16LE),
        _ if mostly_zero(0) => Some(UTF_16BE),
        _ => None,
    })
}
