//! A game's own board in a terminal. Brackets and stars say all that the colours do.

use std::io::{self, Write};

use anstyle::Style;
use forcedwin::GameInfo;
use forcedwin::view::{Board, Heap, Layout, Part, PartStyle};

use crate::graph::{self, Label, owned, owners_legend};
use crate::layout::{LABEL, Output, flow, paragraph};

pub fn write(out: &mut Output, board: &Board, game: &GameInfo) -> io::Result<()> {
    match &board.layout {
        Layout::Grid { rows, row_names, columns, .. } => grid(out, rows, row_names, columns)?,
        Layout::Row { items, .. } => row(out, items)?,
        Layout::Heaps { heaps: all, left_out, .. } => heaps(out, all, *left_out)?,
        Layout::Graph { nodes, edges, arrows, .. } => {
            graph::neighbours(out, &Vec::from_iter(nodes.iter().map(with_note)), edges, arrows)?;
        }
        _ => {}
    }
    let parts = board.parts();
    let keys = [
        parts.iter().any(|part| part.owner.is_some()).then(|| owners_legend(game)),
        (parts.iter().any(|part| part.style == PartStyle::Winning))
            .then(|| "* * the winning line".to_owned()),
    ];
    if keys.iter().any(Option::is_some) || board.caption.is_some() {
        writeln!(out)?;
    }
    if let Some(caption) = &board.caption {
        paragraph(out, caption)?;
    }
    if keys.iter().any(Option::is_some) {
        flow(out, " ", keys.iter().flatten().map(String::as_str), "   ")?;
    }
    Ok(())
}

fn label(part: &Part, text: &str) -> Label {
    let text = if text.is_empty() { "·" } else { text };
    let (shown, style) = match (part.style, part.owner) {
        (PartStyle::Gone, _) => ("_".to_owned(), LABEL),
        (PartStyle::Wall, _) => ("#".to_owned(), LABEL),
        (PartStyle::Fold, _) => (text.to_owned(), LABEL),
        (PartStyle::Winning, owner) => {
            (format!("*{text}*"), owner.map_or(Style::new(), |owner| owned(text, owner).1).invert())
        }
        (_, Some(owner)) => owned(text, owner),
        (_, None) => (text.to_owned(), Style::new()),
    };
    (shown, if part.is_changed && part.owner.is_some() { style.underline() } else { style })
}

fn with_note(part: &Part) -> Label {
    label(part, format!("{} {}", part.text, part.note).trim())
}

fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// Each cell in the middle of `room` characters.
fn line(out: &mut Output, lead: &str, cells: &[Label], room: usize) -> io::Result<()> {
    write!(out, "  {LABEL}{lead}{LABEL:#}")?;
    let mut gap = usize::from(!lead.is_empty());
    for (text, style) in cells {
        let spare = room - width(text);
        gap += spare.div_ceil(2);
        if !text.is_empty() {
            write!(out, "{:1$}{style}{text}{style:#}", "", std::mem::take(&mut gap))?;
        }
        gap += spare / 2 + 1;
    }
    writeln!(out)
}

fn widest<'a>(cells: impl IntoIterator<Item = &'a Label>) -> usize {
    cells.into_iter().map(|(text, _)| width(text)).max().unwrap_or(0)
}

fn grid(
    out: &mut Output,
    rows: &[Vec<Part>],
    names: &[String],
    columns: &[Part],
) -> io::Result<()> {
    let cells = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(with_note))));
    let footer = Vec::from_iter(columns.iter().map(|column| (column.text.clone(), LABEL)));
    // Room for brackets from the start keeps the board still as it fills.
    let room = widest(cells.iter().flatten().chain(&footer)).max(3);
    let name_width = names.iter().map(|name| width(name)).max().unwrap_or(0);
    for (index, row) in cells.iter().enumerate() {
        let name = names.get(index).map_or("", String::as_str);
        line(out, &format!("{name:>name_width$}"), row, room)?;
    }
    if footer.is_empty() { Ok(()) } else { line(out, &" ".repeat(name_width), &footer, room) }
}

fn row(out: &mut Output, items: &[Part]) -> io::Result<()> {
    let items = Vec::from_iter(items.iter().filter(|item| item.style != PartStyle::Gap));
    let text = |item: &&Part| match item.style {
        PartStyle::Wall => ("|".to_owned(), LABEL),
        _ => label(item, &item.text),
    };
    let texts = Vec::from_iter(items.iter().map(text));
    let notes = Vec::from_iter(items.iter().map(|item| (item.note.clone(), LABEL)));
    let room = widest(texts.iter().chain(&notes)) + 1;
    let in_a_line = ((out.width() - 2) / (room + 1)).max(1);
    for (texts, notes) in texts.chunks(in_a_line).zip(notes.chunks(in_a_line)) {
        line(out, "", texts, room)?;
        if widest(notes) > 0 {
            line(out, "", notes, room)?;
        }
    }
    Ok(())
}

fn heaps(out: &mut Output, heaps: &[Heap], left_out: u64) -> io::Result<()> {
    let name_width = heaps.iter().map(|heap| width(&heap.name)).max().unwrap_or(0);
    let size_width = heaps.iter().map(|heap| heap.size.to_string().len()).max().unwrap_or(0);
    for Heap { name, size, tokens, .. } in heaps {
        let colon = if name_width > 0 { ": " } else { "" };
        let lead = format!("  {name:name_width$}{colon}{size:>size_width$} ");
        let tokens = tokens.iter().filter_map(|token| match token.style {
            PartStyle::Gone => None,
            PartStyle::Fold => Some("..."),
            _ => Some("o"),
        });
        flow(out, if *size == 0 { lead.trim_end() } else { &lead }, tokens, " ")?;
    }
    if left_out > 0 { writeln!(out, "  heaps not drawn: {left_out}") } else { Ok(()) }
}
