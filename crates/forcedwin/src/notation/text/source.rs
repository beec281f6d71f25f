//! A window on the input: whole cleaned lines, loaded on demand and dropped once read.

use std::io::{self, Read};

use super::clean::{clean, is_plain};
use super::decode::Chunks;
use super::{Span, excerpt};
use crate::{Budget, Error, ErrorKind, huge_pages};

/// A line break that the text spelt, such as `\n` or `<br>`. It adds nothing to line numbers.
pub const SOFT_BREAK: u8 = b'\r';
/// Stands before the first bytes of a line that was too large to keep.
pub const REFUSED_LINE: u8 = 0;

const LARGEST_CASE: usize = 2 << 30;
/// What a number costs once it is a node: the tree, and the check for repeated labels.
const BYTES_PER_NUMBER: usize = 20;
/// Smaller cases are never refused for memory, which spares asking the system about it.
const ALWAYS_FITS: usize = 1 << 16;

pub fn is_break(byte: u8) -> bool {
    byte == b'\n' || byte == SOFT_BREAK
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loaded {
    Line,
    /// The reader timed out between two lines.
    Pause,
    End,
}

pub struct Source<'a> {
    chunks: Option<Chunks<'a>>,
    /// Lines, each ending in `\n`.
    text: Vec<u8>,
    /// The offset of `text[0]` in the input.
    base: usize,
    /// An offset whose line number is known.
    landmark: (usize, u64),
    after_carriage_return: bool,
    refusals: Vec<(usize, Error)>,
    pub failure: Option<Error>,
    pub budget: Budget,
    pub largest_case: usize,
}

impl<'a> Source<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        Self {
            chunks: Some(Chunks::new(reader)),
            text: Vec::new(),
            base: 0,
            landmark: (0, 1),
            after_carriage_return: false,
            refusals: Vec::new(),
            failure: None,
            budget: Budget::default(),
            largest_case: LARGEST_CASE,
        }
    }

    /// The offset just past the last loaded line.
    pub fn end(&self) -> usize {
        self.base + self.text.len()
    }

    /// The loaded part of `span`.
    pub fn get(&self, span: Span) -> &[u8] {
        let index = |offset: usize| offset.saturating_sub(self.base).min(self.text.len());
        &self.text[index(span.start)..index(span.end.max(span.start))]
    }

    /// Fails if a case of this much text, holding this many numbers, is past a limit.
    pub fn admit(&self, bytes: usize, numbers: impl FnOnce() -> usize) -> Result<(), Error> {
        if bytes > self.largest_case {
            return Err(Error::too_large(
                "the bytes of one case (2 GiB)",
                self.largest_case as u64,
            ));
        }
        // A number takes at least two bytes of text, so most cases need no count.
        let worst = bytes.saturating_mul(1 + BYTES_PER_NUMBER / 2);
        if bytes <= ALWAYS_FITS || worst as u64 <= self.budget.memory_limit() {
            return Ok(());
        }
        let needed = bytes as u64 + numbers() as u64 * BYTES_PER_NUMBER as u64;
        let limit = self.budget.memory_limit();
        if needed > limit { Err(ErrorKind::OutOfMemory { needed, limit }.into()) } else { Ok(()) }
    }

    /// Why the line whose [`REFUSED_LINE`] byte is at `offset` was refused.
    pub fn refusal(&self, offset: usize) -> Option<Error> {
        self.refusals.iter().find(|(at, _)| *at == offset).map(|(_, error)| error.clone())
    }

    /// Appends one more line.
    pub fn load_line(&mut self) -> Loaded {
        let start = self.text.len();
        let (mut length, mut plain, mut keeping) = (0, true, true);
        loop {
            let Some(chunks) = &mut self.chunks else { return Loaded::End };
            let chunk = match chunks.fill() {
                Ok(chunk) => chunk,
                Err(error) => match error.kind() {
                    io::ErrorKind::TimedOut if length == 0 => return Loaded::Pause,
                    io::ErrorKind::TimedOut | io::ErrorKind::Interrupted => continue,
                    _ => {
                        // Half a line could pass for another position, so it goes too.
                        self.text.truncate(start);
                        self.failure = Some(ErrorKind::Io { reason: error.to_string() }.into());
                        self.chunks = None;
                        continue;
                    }
                },
            };
            if std::mem::take(&mut self.after_carriage_return) && chunk.first() == Some(&b'\n') {
                chunks.consume(1);
                continue;
            }
            if chunk.is_empty() {
                self.chunks = None;
                if length == 0 {
                    return Loaded::End;
                }
                break;
            }
            let ending = memchr::memchr2(b'\n', b'\r', chunk);
            let part = &chunk[..ending.unwrap_or(chunk.len())];
            length += part.len();
            if keeping {
                plain &= is_plain(part);
                huge_pages::reserve(&mut self.text, part.len() + 1);
                self.text.extend_from_slice(part);
            }
            self.after_carriage_return = ending.is_some_and(|ending| chunk[ending] == b'\r');
            let used = part.len() + usize::from(ending.is_some());
            chunks.consume(used);
            keeping &= self.admit(length, || 0).is_ok();
            if ending.is_some() {
                break;
            }
        }
        self.finish_line(start, length, plain);
        Loaded::Line
    }

    fn finish_line(&mut self, start: usize, length: usize, plain: bool) {
        let line = &self.text[start..];
        let ends_number = |pair: &&[u8]| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit();
        // Of a line that was not kept whole, the part that was stands for the rest.
        let numbers = || line.windows(2).filter(ends_number).count() * length.div_ceil(line.len());
        if let Err(refusal) = self.admit(length, numbers) {
            let opening = clean(&line[..line.len().min(40)]);
            self.text.truncate(start);
            self.text.shrink_to_fit();
            self.refusals.push((self.end(), refusal));
            self.text.push(REFUSED_LINE);
            self.text.extend(opening.bytes().filter(|&byte| !is_break(byte)).chain(*b"..."));
        } else if !plain {
            let cleaned = clean(line);
            self.text.truncate(start);
            self.text.extend_from_slice(cleaned.as_bytes());
        }
        self.text.push(b'\n');
    }

    /// Lets go of the lines that end before `offset`.
    pub fn release(&mut self, offset: usize) {
        // Moving what is kept must cost less than reading what is dropped did.
        let read = offset - self.base;
        if read < ALWAYS_FITS || read < self.text.len() / 2 {
            return;
        }
        // Excerpts look back this far at most.
        let cut = read - excerpt::CONTEXT * 2;
        self.line_at(self.base + cut);
        self.text.drain(..cut);
        self.text.shrink_to(ALWAYS_FITS * 4);
        self.base += cut;
        self.refusals.retain(|(at, _)| *at >= self.base);
    }

    /// The number of the line that holds `offset`, counted from 1.
    pub fn line_at(&mut self, offset: usize) -> u64 {
        let offset = offset.clamp(self.base, self.end());
        let (known, line) = self.landmark;
        let between = self.get(known.min(offset)..known.max(offset));
        let breaks = memchr::memchr_iter(b'\n', between).count() as u64;
        self.landmark = (offset, if offset >= known { line + breaks } else { line - breaks });
        self.landmark.1
    }

    /// The error with its line number and an excerpt that marks `span`.
    pub fn place(&mut self, error: Error, span: &Span) -> Error {
        let start = span.start.min(self.end().saturating_sub(1)).max(self.base);
        let excerpt = excerpt::mark(&self.text, start - self.base, span.len());
        error.placed(self.line_at(start), excerpt)
    }
}
