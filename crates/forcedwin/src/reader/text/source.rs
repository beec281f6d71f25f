//! A window on the input: whole cleaned lines, loaded on demand and dropped once read.

use std::borrow::Borrow;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::mem::take;
use std::time::Instant;

use super::bytes::{REFUSED_LINE, Stretch};
use super::clean::{clean, verbatim};
use super::decode::{Chunks, Loaded};
use super::excerpt::{CONTEXT, Fault, mark};
use super::format::{Format, begins_json, recognise};
use super::line::LoadingLine;
use super::packer::{Packed, Packer};
use crate::model::{Budget, Error, fit};

const LARGEST_CASE: usize = 2 << 30;
/// What a number costs once it is a node: the tree, and the check for repeated labels.
const BYTES_PER_NUMBER: usize = 20;
/// Smaller cases are never refused for memory, which spares asking the system about it.
const ALWAYS_FITS: usize = 1 << 16;
/// Loaded text is counted as a whole from this size on. Below it, each case is judged alone.
const LARGE_WINDOW: usize = 1 << 22;
const MOST_DOUBTS: usize = 100;

/// A line that was too large to keep.
pub struct Refusal {
    pub error: Error,
    /// Otherwise it is a list, whose other values may be on the next lines.
    pub is_whole_case: bool,
}

#[derive(Default)]
pub struct Source<'a> {
    chunks: Chunks<'a>,
    /// A pause was met while looking ahead. It comes after what has been read.
    pub paused: bool,
    pub format: Format,
    /// The bytes of all the lines so far, which a packed list makes more than their text.
    pub bytes_read: usize,
    /// When the reading of the current case began, moved on by any time spent waiting for input.
    pub started: Option<Instant>,
    /// Lines, each ending in `\n`.
    text: Vec<u8>,
    /// The offset of `text[0]` in the input.
    base: usize,
    /// An offset, and the count of line breaks before it.
    landmark: Cell<(usize, u64)>,
    after_carriage_return: bool,
    /// Each refused line and each packed list, by the offset of the byte that stands for it.
    pub refusals: BTreeMap<usize, Refusal>,
    pub packed: BTreeMap<usize, Packed>,
    pub failure: Option<Error>,
    pub budget: Budget,
    pub doubtful_lines: Vec<u64>,
}

impl<'a> Source<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        Self { chunks: Chunks::new(reader), ..Self::default() }
    }

    /// A window on text that needs no loading, in which to place errors.
    pub fn showing(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Reads as much of the input's start as it takes to tell its format.
    pub fn open(&mut self) {
        let is_too_short = |start: &[u8]| start.len() < 4 && !start.contains(&b'\n');
        while is_too_short(self.chunks.unread()) && self.read_more() != Loaded::End {}
        if self.chunks.unread().starts_with(b"PK\x03\x04") {
            return self.format = Format::Workbook;
        }
        self.chunks.decode();
        let mut is_all = false;
        self.format = loop {
            if let Some(format) = recognise(self.chunks.unread(), is_all) {
                break format;
            }
            let loaded = self.read_more();
            // Nobody waits for an answer in the middle of a YAML list.
            let is_open = matches!(self.chunks.unread().trim_ascii(), [b'-', ..] | [.., b':']);
            self.paused = loaded == Loaded::Pause && !is_open;
            is_all = self.paused || loaded == Loaded::End;
        };
    }

    /// Reads more bytes. A failure is kept, and ends the input.
    fn read_more(&mut self) -> Loaded {
        let asked = Instant::now();
        let read = self.failure.take().map_or_else(|| self.chunks.read_more(), Err);
        self.started = self.started.map(|started| started + asked.elapsed());
        read.map_err(|error| self.failure = Some(error)).unwrap_or(Loaded::End)
    }

    /// Has `convert` turn all of the input's bytes into the text that is then read.
    pub fn convert(&mut self, convert: impl FnOnce(&[u8], &Self) -> Result<String, Error>) {
        while self.read_more() != Loaded::End {
            self.failure = self.admit_work(4 * self.chunks.unread().len()).err();
        }
        let text = self.failure.take().map_or_else(|| convert(self.chunks.unread(), self), Err);
        let text = text.map_err(|error| self.failure = Some(error)).unwrap_or_default();
        (self.chunks, self.paused) = (Chunks::new(Cursor::new(text)), false);
    }

    /// Reads no more of the input.
    pub fn abandon(&mut self) {
        self.chunks = Chunks::default();
    }

    /// Puts text in the place of `span`, padded with spaces. It must be no longer.
    pub fn overwrite(&mut self, span: Stretch, text: &str) {
        let part = &mut self.text[span.start - self.base..span.end - self.base];
        let padded = text.bytes().chain(std::iter::repeat(b' '));
        part.iter_mut().zip(padded).for_each(|(place, byte)| *place = byte);
    }

    /// Fails if the current case needs too much memory, or has taken too long.
    pub fn admit_work(&self, bytes: usize) -> Result<(), Error> {
        self.admit_memory(bytes)?;
        self.started.map_or(Ok(()), |started| self.budget.check(started.elapsed()))
    }

    /// The offset just past the last loaded line.
    pub fn end(&self) -> usize {
        self.base + self.text.len()
    }

    /// The loaded part of `span`.
    pub fn get(&self, span: impl Borrow<Stretch>) -> &[u8] {
        let span = span.borrow();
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

    /// Loads a line, unless `offset` is loaded.
    pub fn reach(&mut self, offset: usize) -> Loaded {
        if offset < self.end() { Loaded::More } else { self.load_line() }
    }

    /// Appends one more line. A pause is reported only between two lines.
    pub fn load_line(&mut self) -> Loaded {
        let (start, verbatim) = (self.text.len(), self.format.is_structured());
        let mut line = LoadingLine { start, verbatim, ..LoadingLine::default() };
        loop {
            if self.chunks.unread().is_empty() {
                if self.bytes_read + line.length > ALWAYS_FITS && self.failure.is_none() {
                    let held = if start > LARGE_WINDOW { 3 * start } else { 0 };
                    self.failure = self.admit_work(held).err();
                }
                match if take(&mut self.paused) { Loaded::Pause } else { self.read_more() } {
                    Loaded::Pause if line.length == 0 => return Loaded::Pause,
                    Loaded::More | Loaded::Pause => continue,
                    Loaded::End if line.length > 0 && self.failure.is_none() => break,
                    Loaded::End => {
                        // Half a line could pass for another position, so it goes too.
                        self.text.truncate(start);
                        self.abandon();
                        return Loaded::End;
                    }
                }
            }
            let chunk = self.chunks.unread();
            if take(&mut self.after_carriage_return) && chunk[0] == b'\n' {
                self.chunks.consumed += 1;
                continue;
            }
            let ending = memchr::memchr2(b'\n', b'\r', chunk);
            line.append(&chunk[..ending.unwrap_or(chunk.len())], &mut self.text);
            self.after_carriage_return = ending.is_some_and(|ending| chunk[ending] == b'\r');
            self.chunks.consumed += ending.map_or(chunk.len(), |ending| ending + 1);
            line.full |= self.admit(line.length, || line.numbers(&[])).is_err();
            if ending.is_some() {
                break;
            }
        }
        self.finish_line(line);
        Loaded::More
    }

    fn finish_line(&mut self, mut line: LoadingLine) {
        self.bytes_read += line.length + 1;
        if let Err(error) = self.admit(line.length, || line.numbers(&self.text[line.start..])) {
            self.text.truncate(line.start);
            self.text.shrink_to_fit();
            let is_whole_case = line.has_more_than_a_list();
            self.refusals.insert(self.end(), Refusal { error, is_whole_case });
            self.text.push(REFUSED_LINE);
            self.text.extend(clean(&line.opening).replace('\r', "").bytes().chain(*b"..."));
        } else {
            line.pack(&mut self.text, true);
            if let Some((index, packed)) = line.packer.map(Packer::finish) {
                self.packed.insert(self.base + index, packed);
            } else if line.needs_cleaning {
                let raw = &self.text[line.start..];
                let cleaned = if line.verbatim || begins_json(raw) { verbatim } else { clean }(raw);
                self.text.splice(line.start.., cleaned.into_bytes());
            }
        }
        self.text.push(b'\n');
    }

    /// Lets go of the lines that end before `offset`.
    pub fn release(&mut self, offset: usize) {
        self.packed.retain(|at, _| *at >= offset);
        // Moving what is kept must cost less than reading what is dropped did.
        let read = offset - self.base;
        if read < ALWAYS_FITS || read < self.text.len() / 2 {
            return;
        }
        // Excerpts look back this far at most.
        let cut = read - CONTEXT * 2;
        self.line_at(self.base + cut);
        self.text.drain(..cut);
        self.text.shrink_to(ALWAYS_FITS * 4);
        self.base += cut;
        self.refusals.retain(|at, _| *at >= self.base);
    }

    /// The number of the line that holds `offset`, counted from 1.
    pub fn line_at(&self, offset: usize) -> u64 {
        let (offset, (known, line)) = (offset.clamp(self.base, self.end()), self.landmark.get());
        let between = self.get(known.min(offset)..known.max(offset));
        let breaks = memchr::memchr_iter(b'\n', between).count() as u64;
        let line = if offset >= known { line + breaks } else { line - breaks };
        self.landmark.set((offset, line));
        line + 1
    }

    /// Notes a line that was passed over, though it may have been meant as a case or an answer.
    pub fn doubt(&mut self, offset: usize) {
        if self.doubtful_lines.len() < MOST_DOUBTS
            && let line = self.line_at(offset)
            && let Err(place) = self.doubtful_lines.binary_search(&line)
        {
            self.doubtful_lines.insert(place, line);
        }
    }

    /// The error with its line number and an excerpt, unless it has them.
    pub fn place(&self, Fault { error, span }: Fault) -> Error {
        if error.line().is_some() {
            return error;
        }
        // A blank line would show nothing, so the last text before it stands for it.
        let blanks = self.get(&span).iter().position(|byte| !byte.is_ascii_whitespace());
        let lead = self.get(self.base..span.start + blanks.unwrap_or(0) + 1).trim_ascii_end();
        let index = lead.len().saturating_sub(1);
        let excerpt = mark(&self.text, index, span.end.saturating_sub(self.base + index));
        error.placed(self.line_at(self.base + index), excerpt)
    }

    /// Places the error at one item of the list that is packed at `at`.
    pub fn place_in_packed(&self, error: Error, at: usize, item: usize) -> Error {
        let Some(packed) = self.packed.get(&at) else { return error };
        // An item takes two bytes at least, so these fill the window.
        let before = packed.spell(item.saturating_sub(CONTEXT)..item);
        let from_item = packed.spell(item..item + CONTEXT);
        let lead = [self.get(at.saturating_sub(CONTEXT + 1)..at), before.as_bytes()].concat();
        let trail = self.get(at + 1..at + CONTEXT + 2);
        let text = [&lead, from_item.trim_end_matches(',').as_bytes(), trail].concat();
        error.placed(self.line_at(at), mark(&text, lead.len(), from_item.find(',').unwrap_or(1)))
    }
}
