//! The standard streams, and users' text made safe for them.

use std::io::{self, BufWriter, Write};
use std::sync::LazyLock;

use anstream::adapter::{StripBytes, strip_str};
use anstream::{AutoStream, ColorChoice};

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
    static WIDTH: LazyLock<u16> = LazyLock::new(|| {
        let terminal = terminal_size::terminal_size_of(io::stdout());
        terminal.map_or(96, |(columns, _)| columns.0.clamp(41, 101) - 1)
    });
    usize::from(*WIDTH)
}

/// One line of users' text with nothing that a terminal would act on, cut where it is very long.
pub fn printable(text: &str) -> String {
    let shown =
        |letter: char| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
    text.chars().take(400).map(shown).collect()
}

/// Users' lines in full, with each control character as the escape that means it in Lua and Rust.
pub fn escaped(text: &str) -> String {
    let shown = |letter: char| match letter.is_control() && !matches!(letter, '\n' | '\t') {
        true => letter.escape_unicode().to_string(),
        false => letter.to_string(),
    };
    text.replace("\r\n", "\n").trim_end().chars().map(shown).collect()
}
