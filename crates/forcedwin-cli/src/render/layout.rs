//! Rows, paragraphs and columns that fit the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;

use super::width;

pub const STRONG: Style = Style::new().bold();
pub const LABEL: Style = Style::new().dimmed();

pub fn row(out: &mut impl Write, label: &str, text: impl Display) -> io::Result<()> {
    writeln!(out, "  {LABEL}{label:<10}{LABEL:#} {text}")
}

/// Indented, and wrapped to the width.
pub fn paragraph(out: &mut impl Write, text: &str) -> io::Result<()> {
    let options = textwrap::Options::new(width()).initial_indent("  ").subsequent_indent("  ");
    writeln!(out, "{}", textwrap::fill(text, options))
}

/// `lead`, then the items with `gap` between them. A line breaks only between items.
pub fn flow<'a>(
    out: &mut impl Write,
    lead: &str,
    items: impl IntoIterator<Item = &'a str>,
    gap: &str,
) -> io::Result<()> {
    write!(out, "{lead}")?;
    let (mut column, mut before) = (lead.len(), " ");
    for item in items {
        if column + before.len() + item.len() > width() {
            (column, before) = (lead.len() - lead.trim_start().len() + 1, " ");
            write!(out, "\n{:column$}", "")?;
        }
        write!(out, "{before}{item}")?;
        (column, before) = (column + before.len() + item.len(), gap);
    }
    writeln!(out)
}

/// Cells of equal width, `gap` apart, in as many rows as they need.
pub fn columns(out: &mut impl Write, cells: &[(String, Style)], gap: usize) -> io::Result<()> {
    let widest = cells.iter().map(|(text, _)| text.chars().count()).max().unwrap_or(0);
    for row in cells.chunks(((width() - 2 + gap) / (widest + gap)).max(1)) {
        let mut padding = 2;
        for (text, style) in row {
            write!(out, "{:padding$}{style}{text}{style:#}", "")?;
            padding = widest + gap - text.chars().count();
        }
        writeln!(out)?;
    }
    Ok(())
}
