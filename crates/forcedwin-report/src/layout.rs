//! Rows, paragraphs and columns that fit the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;

pub const STRONG: Style = Style::new().bold();
pub(crate) const LABEL: Style = Style::new().dimmed();

/// Where text goes, and how many characters a line has there. The text holds ANSI styles, which the
/// writer may drop.
pub struct Output<'a> {
    writer: Box<dyn Write + 'a>,
    width: usize,
}

impl<'a> Output<'a> {
    /// Less than this would leave no room beside a label.
    const NARROWEST: usize = 40;

    pub fn new(writer: impl Write + 'a, width: usize) -> Self {
        Self { writer: Box::new(writer), width: width.max(Self::NARROWEST) }
    }

    pub fn width(&self) -> usize {
        self.width
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

pub fn row(out: &mut Output, label: &str, text: impl Display) -> io::Result<()> {
    writeln!(out, "  {LABEL}{label:<10}{LABEL:#} {text}")
}

/// Indented, and wrapped to the width.
pub fn paragraph(out: &mut Output, text: &str) -> io::Result<()> {
    let options = textwrap::Options::new(out.width()).initial_indent("  ").subsequent_indent("  ");
    writeln!(out, "{}", textwrap::fill(text, options))
}

/// `lead`, then the items with `gap` between them. A line breaks only between items.
pub(crate) fn flow<'a>(
    out: &mut Output,
    lead: &str,
    items: impl IntoIterator<Item = &'a str>,
    gap: &str,
) -> io::Result<()> {
    write!(out, "{lead}")?;
    let (mut column, mut before) = (lead.len(), " ");
    for item in items {
        if column + before.len() + item.len() > out.width() {
            (column, before) = (lead.len() - lead.trim_start().len() + 1, " ");
            write!(out, "\n{:column$}", "")?;
        }
        write!(out, "{before}{item}")?;
        (column, before) = (column + before.len() + item.len(), gap);
    }
    writeln!(out)
}

/// Cells of equal width, `gap` apart, in as many rows as they need.
pub fn columns(out: &mut Output, cells: &[(String, Style)], gap: usize) -> io::Result<()> {
    let widest = cells.iter().map(|(text, _)| text.chars().count()).max().unwrap_or(0);
    for row in cells.chunks(((out.width() - 2 + gap) / (widest + gap)).max(1)) {
        let mut padding = 2;
        for (text, style) in row {
            write!(out, "{:padding$}{style}{text}{style:#}", "")?;
            padding = widest + gap - text.chars().count();
        }
        writeln!(out)?;
    }
    Ok(())
}
