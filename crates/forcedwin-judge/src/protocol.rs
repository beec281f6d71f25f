//! The lines that a harness or a command reads from its file of cases, and appends to its file of
//! answers.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::time::Duration;

use forcedwin::Params;

/// A longer line is cut here, and cannot be an answer.
const LONGEST_LINE: usize = 1 << 15;

/// The arguments, each as JSON, with a space between them.
pub fn write_case(out: &mut impl Write, arguments: &Params) -> io::Result<()> {
    for (index, (_, value)) in arguments.iter().enumerate() {
        write!(out, "{}{value}", if index == 0 { "" } else { " " })?;
    }
    writeln!(out)
}

#[derive(Debug, PartialEq)]
pub enum AnswerLine {
    /// The solution has loaded, and the first case begins.
    Ready,
    /// With the time taken, if the line gives it.
    Answer(bool, Option<Duration>),
    /// A result that is no boolean, as its language shows it.
    Value(String),
    Error(String),
    OutOfMemory,
    CompileError(String),
    /// The file defines no such function.
    Missing,
}

impl AnswerLine {
    fn parse(line: &str) -> Self {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let text = || rest.replace("\\n", "\n");
        let time = rest.parse().ok().map(Duration::from_micros);
        match word {
            "true" | "false" if rest.is_empty() || time.is_some() => {
                Self::Answer(word == "true", time)
            }
            "ready" => Self::Ready,
            "value" => Self::Value(text()),
            "error" => Self::Error(text()),
            "out-of-memory" => Self::OutOfMemory,
            "compile-error" => Self::CompileError(text()),
            "missing" => Self::Missing,
            _ => Self::Value(line.to_owned()),
        }
    }
}

/// Follows the file as it grows.
pub struct AnswerFile {
    file: BufReader<File>,
    line: Vec<u8>,
}

impl AnswerFile {
    pub fn new(file: File) -> Self {
        Self { file: BufReader::new(file), line: Vec::new() }
    }

    /// The next whole line, if there is one yet. Once the writer has ended, any line is whole.
    pub fn next(&mut self, has_ended: bool) -> io::Result<Option<AnswerLine>> {
        let room = LONGEST_LINE - self.line.len();
        self.file.by_ref().take(room as u64).read_until(b'\n', &mut self.line)?;
        let is_whole = self.line.ends_with(b"\n") || self.line.len() == LONGEST_LINE || has_ended;
        if self.line.is_empty() || !is_whole {
            return Ok(None);
        }
        let reply = AnswerLine::parse(String::from_utf8_lossy(&self.line).trim());
        self.line.clear();
        Ok(Some(reply))
    }
}
