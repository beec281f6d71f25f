//! The standard streams.

use std::io::{self, BufWriter, Write};

use anstream::adapter::{StripBytes, strip_str};
use anstream::{AutoStream, ColorChoice};
use forcedwin_report::Output;

/// Standard output, with the terminal's width.
pub fn output() -> Output<'static> {
    Output::new(stdout(), width())
}

/// Buffered standard output that drops colour unless it is a terminal that wants it.
pub fn stdout() -> Box<dyn Write> {
    const BUFFER: usize = 1 << 16;
    if AutoStream::choice(&io::stdout()) != ColorChoice::Never {
        return Box::new(BufWriter::with_capacity(BUFFER, anstream::stdout().lock()));
    }
    Box::new(BufWriter::with_capacity(BUFFER, Plain::default()))
}

/// Drops the colour from a chunk, and writes the rest at once. anstream's own stream would write each
/// piece between two colours by itself.
#[derive(Default)]
struct Plain(StripBytes);

impl Write for Plain {
    fn write(&mut self, chunk: &[u8]) -> io::Result<usize> {
        let pieces: Vec<&[u8]> = self.0.strip_next(chunk).collect();
        io::stdout().write_all(&pieces.concat())?;
        Ok(chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// In one write, so that it stays whole among other programs' output.
pub fn write_to_stderr(text: &str) -> io::Result<()> {
    match AutoStream::choice(&io::stderr()) {
        ColorChoice::Never => io::stderr().write_all(strip_str(text).to_string().as_bytes()),
        _ => anstream::stderr().write_all(text.as_bytes()),
    }
}

/// The characters in a line of output.
pub fn width() -> usize {
    let terminal = terminal_size::terminal_size_of(io::stdout());
    terminal.map_or(96, |(columns, _)| usize::from(columns.0.clamp(41, 101)) - 1)
}
