//! A window on the input: whole cleaned lines, loaded on demand and dropped once read.

use std::io::{self, Read};

use super::bytes::{REFUSED_LINE, Stretch, is_break};
use super::clean::clean;
use super::decode::Chunks;
use super::excerpt;
use super::line::LoadingLine;
use super::packer::{Packed, Packer, spell};
use crate::model::{Budget, Error, ErrorKind, fit};

const LARGEST_CASE: usize = 2 << 30;
/// What a number costs once it is a node: the tree, and the check for repeated labels.
const BYTES_PER_NUMBER: usize = 20;
/// Smaller cases are never refused for memory, which spares asking the system about it.
const ALWAYS_FITS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loaded {
    Line,
    /// The reader timed out between two lines.
    Pause,
    End,
}

/// A line that was too large to keep.
pub struct Refusal {
    /// The offset of its [`REFUSED_LINE`] byte.
    at: usize,
    pub error: Error,
    /// Otherwise it is a list, whose other values may be on the next lines.
    pub is_whole_case: bool,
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
    in_html_row: bool,
    refusals: Vec<Refusal>,
    /// Each packed list, by the offset that stands for it.
    packed: Vec<(usize, Packed)>,
    pub failure: Option<Error>,
    pub budget: Budget,
}

impl<'a> Source<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        Self {
            chunks: Some(Chunks::new(reader)),
            text: Vec::new(),
            base: 0,
            landmark: (0, 1),
            after_carriage_return: false,
            in_html_row: false,
            refusals: Vec::new(),
            packed: Vec::new(),
            failure: None,
            budget: Budget::default(),
        }
    }

    /// The offset just past the last loaded line.
    pub fn end(&self) -> usize {
        self.base + self.text.len()
    }

    /// The loaded part of `span`.
    pub fn get(&self, span: Stretch) -> &[u8] {
        let index = |offset: usize| offset.saturating_sub(self.base).min(self.text.len());
        &self.text[index(span.start)..index(span.end.max(span.start))]
    }

    /// Fails if a case of this much text, holding this many numbers, is past a limit.
    pub fn admit(&self, bytes: usize, numbers: impl FnOnce() -> usize) -> Result<(), Error> {
        if bytes > LARGEST_CASE {
            return Err(Error::too_large("the bytes of one case (2 GiB)", LARGEST_CASE as u64));
        }
        // A number takes at least two bytes of text, so most cases need no count.
        let worst = bytes.saturating_mul(1 + BYTES_PER_NUMBER / 2);
        if bytes <= ALWAYS_FITS || worst as u64 <= self.budget.memory_limit() {
            return Ok(());
        }
        self.admit_memory(bytes + numbers() * BYTES_PER_NUMBER)
    }

    pub fn admit_memory(&self, bytes: usize) -> Result<(), Error> {
        if bytes <= ALWAYS_FITS { Ok(()) } else { fit(bytes as u64, self.budget.memory_limit()) }
    }

    pub fn refusal(&self, offset: usize) -> Option<&Refusal> {
        self.refusals.iter().find(|refusal| refusal.at == offset)
    }

    /// The list that the byte at `offset` stands for, if it stands for one.
    pub fn packed(&self, offset: usize) -> Option<&Packed> {
        self.packed.iter().find(|(at, _)| *at == offset).map(|(_, packed)| packed)
    }

    /// Appends one more line. The cells of an HTML row count as one, even if each has its own.
    pub fn load_line(&mut self) -> Loaded {
        let loaded = self.load_physical_line();
        let mut joined = 0;
        while std::mem::take(&mut self.in_html_row) {
            self.text.pop();
            let mut next = Loaded::Pause;
            while next == Loaded::Pause {
                next = self.load_physical_line();
            }
            joined += 1;
        }
        // The line breaks that were taken out follow, so that later lines keep their numbers.
        self.text.extend(std::iter::repeat_n(b'\n', joined));
        loaded
    }

    fn load_physical_line(&mut self) -> Loaded {
        let mut line = LoadingLine::new(self.text.len());
        loop {
            let Some(chunks) = &mut self.chunks else { return Loaded::End };
            let chunk = match chunks.fill() {
                Ok(chunk) => chunk,
                Err(error) => match error.kind() {
                    io::ErrorKind::TimedOut if line.length == 0 => return Loaded::Pause,
                    io::ErrorKind::TimedOut | io::ErrorKind::Interrupted => continue,
                    _ => {
                        // Half a line could pass for another position, so it goes too.
                        self.text.truncate(line.start);
                        self.failure = Some(ErrorKind::Io { reason: error.to_string() }.error());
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
                if line.length == 0 {
                    return Loaded::End;
                }
                break;
            }
            let ending = memchr::memchr2(b'\n', b'\r', chunk);
            let part = &chunk[..ending.unwrap_or(chunk.len())];
            line.append(part, &mut self.text);
            self.after_carriage_return = ending.is_some_and(|ending| chunk[ending] == b'\r');
            let used = part.len() + usize::from(ending.is_some());
            chunks.consume(used);
            line.full |= self.admit(line.length, || line.packed_numbers()).is_err();
            if ending.is_some() {
                break;
            }
        }
        self.finish_line(line);
        Loaded::Line
    }

    fn finish_line(&mut self, mut line: LoadingLine) {
        let verdict = self.admit(line.length, || line.numbers(&self.text));
        if let Err(error) = verdict {
            let opening = clean(&line.opening);
            self.text.truncate(line.start);
            self.text.shrink_to_fit();
            let is_whole_case = line.has_more_than_a_list();
            self.refusals.push(Refusal { at: self.end(), error, is_whole_case });
            self.text.push(REFUSED_LINE);
            self.text.extend(opening.bytes().filter(|&byte| !is_break(byte)).chain(*b"..."));
        } else {
            line.pack(&mut self.text, true);
            if let Some((index, packed)) = line.packer.map(Packer::finish) {
                self.packed.push((self.base + index, packed));
            } else if !line.plain {
                let raw = self.text[line.start..].trim_ascii_end();
                self.in_html_row = raw.ends_with(b"</td>") || raw.ends_with(b"</th>");
                let cleaned = clean(&self.text[line.start..]);
                self.text.truncate(line.start);
                self.text.extend_from_slice(cleaned.as_bytes());
            }
        }
        self.text.push(b'\n');
    }

    /// Lets go of the lines that end before `offset`.
    pub fn release(&mut self, offset: usize) {
        self.packed.retain(|(at, _)| *at >= offset);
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
        self.refusals.retain(|refusal| refusal.at >= self.base);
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

    /// The error with its line number, and an excerpt that marks `span` or one item packed there.
    pub fn place(&mut self, error: Error, span: &Stretch, item: Option<usize>) -> Error {
        let start = span.start.min(self.end().saturating_sub(1)).max(self.base);
        let excerpt = match self.packed(start).zip(item) {
            Some((Packed { list, empty }, item)) => {
                // An item takes two bytes at least, so these fill the window.
                let before = spell(list, item.saturating_sub(excerpt::CONTEXT)..item, empty);
                let from_item = spell(list, item..item + excerpt::CONTEXT, empty);
                let lead = self.get(start.saturating_sub(excerpt::CONTEXT + 1)..start);
                let trail = self.get(start + 1..start + excerpt::CONTEXT + 2);
                let text =
                    [lead, before.as_bytes(), from_item.trim_end_matches(',').as_bytes(), trail]
                        .concat();
                excerpt::mark(&text, lead.len() + before.len(), from_item.find(',').unwrap_or(1))
            }
            None => excerpt::mark(&self.text, start - self.base, span.len()),
        };
        error.placed(self.line_at(start), excerpt)
    }
}
