//! A window on the input: whole cleaned lines, loaded on demand and dropped once read.

use std::io::{self, Read};
use std::mem::take;
use std::time::{Duration, Instant};

use super::bytes::{REFUSED_LINE, Stretch, is_break};
use super::clean::{clean, verbatim};
use super::decode::Chunks;
use super::excerpt;
use super::format::{Format, begins_json, recognise};
use super::line::LoadingLine;
use super::packer::{Packed, Packer, spell};
use crate::model::{Budget, Error, ErrorKind, fit};

const LARGEST_CASE: usize = 2 << 30;
/// What a number costs once it is a node: the tree, and the check for repeated labels.
const BYTES_PER_NUMBER: usize = 20;
/// Smaller cases are never refused for memory, which spares asking the system about it.
const ALWAYS_FITS: usize = 1 << 16;
/// Loaded text is counted as a whole from this size on. Below it, each case is judged alone.
const LARGE_WINDOW: usize = 1 << 22;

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
    chunks: Chunks<'a>,
    has_ended: bool,
    /// A pause was met while looking ahead. It comes after what has been read.
    pub paused: bool,
    pub format: Format,
    /// The bytes of all the lines so far, which a packed list makes more than their text.
    pub bytes_read: usize,
    /// When the reading of the current case began.
    started: Instant,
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
            chunks: Chunks::new(reader),
            has_ended: false,
            paused: false,
            format: Format::Text,
            bytes_read: 0,
            started: Instant::now(),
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
            let start = self.chunks.unread().trim_ascii();
            self.paused =
                loaded == Loaded::Pause && !start.starts_with(b"-") && !start.ends_with(b":");
            is_all = self.paused || loaded == Loaded::End;
        };
    }

    /// Reads more bytes. A failure is kept, and ends the input.
    fn read_more(&mut self) -> Loaded {
        while self.failure.is_none() {
            match self.chunks.read_more() {
                Ok(true) => return Loaded::Line,
                Ok(false) => break,
                Err(error) if error.kind() == io::ErrorKind::TimedOut => return Loaded::Pause,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    self.failure = Some(ErrorKind::Io { reason: error.to_string() }.error())
                }
            }
        }
        Loaded::End
    }

    /// Has `convert` turn all of the input's bytes into the text that is then read.
    pub fn convert(&mut self, convert: impl FnOnce(&[u8], &Self) -> Result<String, Error>) {
        while self.read_more() != Loaded::End {
            self.failure = self.admit_work(4 * self.chunks.unread().len()).err();
        }
        let text = self.failure.take().map_or_else(|| convert(self.chunks.unread(), self), Err);
        let text = text.map_err(|error| self.failure = Some(error)).unwrap_or_default();
        (self.chunks, self.paused) = (Chunks::new(io::Cursor::new(text)), false);
    }

    /// Reads no more of the input.
    pub fn abandon(&mut self) {
        self.has_ended = true;
    }

    /// Puts other text in the place of `span`. Nothing after it may have been read yet.
    pub fn replace(&mut self, span: Stretch, text: &str) {
        self.line_at(span.start);
        let later = self
            .packed
            .iter_mut()
            .map(|(at, _)| at)
            .chain(self.refusals.iter_mut().map(|each| &mut each.at));
        later.filter(|at| **at >= span.end).for_each(|at| *at = *at + text.len() - span.len());
        self.text.splice(span.start - self.base..span.end - self.base, text.bytes());
    }

    /// Puts a string that has been unescaped, and is now cleaned, in the place where it was spelt.
    pub fn overwrite(&mut self, span: Stretch, text: &str) {
        let cleaned =
            clean(text.as_bytes()).into_bytes().into_iter().chain(std::iter::repeat(b' '));
        let part = &mut self.text[span.start - self.base..span.end - self.base];
        part.iter_mut().zip(cleaned).for_each(|(place, byte)| *place = byte);
    }

    pub fn restart_clock(&mut self) {
        (self.started, self.chunks.waited) = (Instant::now(), Duration::ZERO);
    }

    /// Fails if the current case needs too much memory, or has taken too long. Waiting for input
    /// takes no time, so that a person may type slowly.
    pub fn admit_work(&self, bytes: usize) -> Result<(), Error> {
        self.admit_memory(bytes)?;
        self.budget.check(self.started.elapsed().saturating_sub(self.chunks.waited))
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
        while take(&mut self.in_html_row) {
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
        let mut line = LoadingLine::new(self.text.len(), self.format.is_structured());
        loop {
            if self.has_ended {
                return Loaded::End;
            }
            if self.chunks.unread().is_empty() {
                if self.bytes_read + line.length > ALWAYS_FITS && self.failure.is_none() {
                    self.failure = self
                        .admit_work(if line.start > LARGE_WINDOW { 3 * line.start } else { 0 })
                        .err();
                }
                match if take(&mut self.paused) { Loaded::Pause } else { self.read_more() } {
                    Loaded::Pause if line.length == 0 => return Loaded::Pause,
                    Loaded::Line | Loaded::Pause => continue,
                    Loaded::End => self.has_ended = true,
                }
                if line.length > 0 && self.failure.is_none() {
                    break;
                }
                // Half a line could pass for another position, so it goes too.
                self.text.truncate(line.start);
                continue;
            }
            let chunk = self.chunks.unread();
            if take(&mut self.after_carriage_return) && chunk[0] == b'\n' {
                self.chunks.consume(1);
                continue;
            }
            let ending = memchr::memchr2(b'\n', b'\r', chunk);
            let part = &chunk[..ending.unwrap_or(chunk.len())];
            line.append(part, &mut self.text);
            self.after_carriage_return = ending.is_some_and(|ending| chunk[ending] == b'\r');
            let used = part.len() + usize::from(ending.is_some());
            self.chunks.consume(used);
            line.full |= self.admit(line.length, || line.packed_numbers()).is_err();
            if ending.is_some() {
                break;
            }
        }
        self.finish_line(line);
        Loaded::Line
    }

    fn finish_line(&mut self, mut line: LoadingLine) {
        self.bytes_read += line.length + 1;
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
                let is_json = line.verbatim || begins_json(raw);
                let cleaned = if is_json { verbatim } else { clean }(&self.text[line.start..]);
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
