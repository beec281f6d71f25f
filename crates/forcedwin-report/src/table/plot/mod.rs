//! A table as a picture: a map of its cells, or for the numbers of one range a chart. Marks differ in
//! lightness and height, not only in hue.

mod frame;

use std::collections::BTreeSet;
use std::io;

use forcedwin::table::Measure;

use self::frame::{Frame, Scale, text_width};
use crate::figure::{Colour, Figure, INK, LETTER_HEIGHT, LETTER_WIDTH};
use crate::table::grid::{Shown, widest};
use crate::table::{Cell, Entry, Request, Source, Span, Table, Winner};

/// The most columns and rows of a map, as each needs a pixel of its own.
const MOST: [u64; 2] = [8000, 2000];
/// The size that the plot aims for, and the largest cell.
const AIM: [usize; 2] = [1600, 640];
const LARGEST_CELL: usize = 20;
const SMALLEST_DOT: usize = 2;
const LONGEST_TITLE: usize = 160;

const WHITE: Colour = [0xff; 3];
/// For each player's wins, the colours of the least and of the greatest number.
const FIRST: [Colour; 2] = [[0xd5, 0xe3, 0xf2], [0x6f, 0xa8, 0xdc]];
const SECOND: [Colour; 2] = [[0x10, 0x2a, 0x56], [0x3d, 0x5a, 0x8c]];
const KEYS: [(Winner, &str); 4] = [
    (Winner::First, "the first player wins"),
    (Winner::Second, "the second player wins"),
    (Winner::Nobody, "a draw"),
    (Winner::Unknown, "unknown"),
];

/// Fails if the table is too large to draw.
pub fn check(request: &Request) -> Result<(), String> {
    let is_chart = request.rows.is_none() && request.subject.measure != Measure::Winner;
    if is_chart || request.columns.span.count() <= MOST[0] && request.row_span().count() <= MOST[1]
    {
        return Ok(());
    }
    let ([columns, rows], column) = (MOST, &request.columns.name);
    Err(match (request.own_axes(), &request.rows) {
        (Some(axes), _) => {
            format!("a plot shows at most {columns} {column}s and {rows} {}s", axes.row_noun())
        }
        (None, Some(axis)) => {
            format!("a plot shows at most {rows} values of {} and {columns} of {column}", axis.name)
        }
        (None, None) => format!("a plot of winners shows at most {columns} values of {column}"),
    })
}

/// The table must have passed [`check`].
pub fn svg(table: &Table) -> String {
    Plot::new(table).figure().svg()
}

/// The table must have passed [`check`].
pub fn png(table: &Table) -> io::Result<Vec<u8>> {
    Plot::new(table).figure().png()
}

fn blend([from, to]: [Colour; 2], share: f64) -> Colour {
    [0, 1, 2].map(|at| (f64::from(from[at]) * (1.0 - share) + f64::from(to[at]) * share) as u8)
}

/// A draw is grey and low, and an unknown cell a thin orange bar.
fn mark(frame: &mut Frame, [x, y]: [usize; 2], size: [usize; 2], winner: Winner, share: f64) {
    let [width, height] = size;
    match winner {
        Winner::First => frame.add_box([x, y], size, blend(FIRST, share)),
        Winner::Second => frame.add_box([x, y], size, blend(SECOND, share)),
        Winner::Nobody => {
            frame.add_box([x, y + height / 2], [width, height.div_ceil(2)], [0xb0, 0xb4, 0xba]);
        }
        Winner::Unknown => {
            frame.add_box([x, y + height / 3], [width, height.div_ceil(3)], [0xd9, 0x7a, 0x12]);
        }
        Winner::Refused => {}
    }
}

struct Plot<'a> {
    request: &'a Request,
    cells: Vec<(Cell, &'a Entry)>,
    shown: Shown,
    /// From the least number to the greatest, if any cell has one.
    numbers: Option<Span>,
}

impl<'a> Plot<'a> {
    fn new(table: &'a Table) -> Self {
        let (request, shown) = (&table.request, Shown::of(table));
        let cells = Vec::from_iter(request.cells().into_iter().map(|at| (at, table.entry(at))));
        let numbers = cells.iter().filter_map(|(_, entry)| shown.number(entry));
        let numbers = numbers.map(Span::only).reduce(Span::hull);
        Self { request, cells, shown, numbers }
    }

    fn figure(&self) -> Figure {
        let is_chart = self.request.rows.is_none() && self.shown != Shown::Winner;
        let mut frame = if is_chart { self.chart() } else { self.map() };
        frame.add_ticks();
        // A table in a game's own layout always has the same legend.
        let is_met = |winner| match self.request.own_axes() {
            Some(_) => winner != Winner::Nobody,
            None => self.cells.iter().any(|(_, entry)| entry.winner == winner),
        };
        for (winner, meaning) in KEYS.into_iter().filter(|&(winner, _)| is_met(winner)) {
            let corner = frame.add_key(meaning);
            let share = if is_chart && winner == Winner::First { 1.0 } else { 0.0 };
            mark(&mut frame, corner, [LETTER_HEIGHT; 2], winner, share);
        }
        if let Some(numbers) = self.numbers.filter(|_| !is_chart) {
            frame.add_key(&format!(
                "{} {numbers:#}, by the shade of each colour",
                self.shown.name()
            ));
        }
        frame.finish()
    }

    fn frame(&self, pixels: usize, up: Scale<'a>) -> Frame<'a> {
        let game = match &self.request.source {
            Source::Own(game, _) => game.title(),
            _ => &self.request.subject.game,
        };
        let title = format!("{:.LONGEST_TITLE$}", format!("{game}: {}", self.request));
        let columns = &self.request.columns;
        Frame::new(title, Scale { name: &columns.name, span: columns.span, pixels }, up)
    }

    /// A box for each run of like cells, with their numbers where there is room.
    fn map(&self) -> Frame<'a> {
        let rows = self.request.row_span();
        let counts = [self.request.columns.span, rows].map(|span| span.count() as usize);
        let mut cell = [0, 1].map(|axis| (AIM[axis] / counts[axis]).clamp(1, LARGEST_CELL));
        let roomy = self.numbers.map(|span| (widest([span.first, span.last]) + 1) * LETTER_WIDTH);
        let roomy = roomy.filter(|width| width * counts[0] <= AIM[0] && cell[1] >= LETTER_HEIGHT);
        cell[0] = cell[0].max(roomy.unwrap_or(0));
        let name = self.request.rows.as_ref().map_or("", |rows| &rows.name);
        let up = Scale { name, span: rows, pixels: counts[1] * cell[1] };
        let mut frame = self.frame(counts[0] * cell[0], up);
        let are_alike = |(one, entry): &(Cell, &Entry), (next, other): &(Cell, &Entry)| {
            (one.row, one.column + 1, entry.winner) == (next.row, next.column, other.winner)
                && self.shown.number(entry) == self.shown.number(other)
        };
        for row in self.cells.chunk_by(|(one, _), (next, _)| one.row == next.row) {
            let mut runs = Vec::from_iter(row.chunk_by(are_alike));
            runs.sort_by_key(|run| run[0].1.winner as u8);
            for run in runs {
                let (Cell { row, column }, entry) = run[0];
                let size = [run.len() * cell[0], cell[1] - usize::from(cell[1] > 4)];
                let corner = frame.corner(column, row);
                mark(&mut frame, corner, size, entry.winner, self.share(entry));
            }
        }
        for &(Cell { row, column }, entry) in self.cells.iter().filter(|_| roomy.is_some()) {
            let Some(text) = self.shown.number(entry).map(|n| n.to_string()) else { continue };
            let [x, y] = frame.corner(column, row);
            let place = [x + (cell[0] - text_width(&text)) / 2, y + (cell[1] - LETTER_HEIGHT) / 2];
            let colour = if entry.winner == Winner::Second { WHITE } else { INK };
            frame.figure.words.push((place, text, colour));
        }
        frame
    }

    /// How far the entry's number lies from the least to the greatest.
    fn share(&self, entry: &Entry) -> f64 {
        let (Some(number), Some(all)) = (self.shown.number(entry), self.numbers) else {
            return 0.0;
        };
        number.abs_diff(all.first) as f64 / all.last.abs_diff(all.first).max(1) as f64
    }

    /// A dot for each number. A cell that has none is marked from top to bottom.
    fn chart(&self) -> Frame<'a> {
        let (columns, numbers) = (self.request.columns.span, self.numbers.unwrap_or(Span::only(0)));
        let pixels = |span: Span, aim: usize| {
            let count = span.count().min(aim as u64) as usize;
            count * (aim / count).min(LARGEST_CELL)
        };
        let up = Scale { name: self.shown.name(), span: numbers, pixels: pixels(numbers, AIM[1]) };
        let across = Scale { name: "", span: columns, pixels: pixels(columns, AIM[0]) };
        let mut frame = self.frame(across.pixels, up);
        let width = across.length(1).saturating_sub(1).max(SMALLEST_DOT);
        let height = up.length(1).saturating_sub(1).max(SMALLEST_DOT);
        // Many cells may fall on one pixel. The second player's wins go on top.
        let dots = BTreeSet::from_iter(self.cells.iter().map(|&(cell, entry)| {
            let number = self.shown.number(entry);
            let corner = frame.corner(cell.column, number.unwrap_or(numbers.last));
            (entry.winner as usize, corner, number.map_or(up.pixels, |_| height))
        }));
        for (winner, corner, height) in dots {
            let winner = Winner::ALL[winner];
            mark(&mut frame, corner, [width, height], winner, f64::from(winner == Winner::First));
        }
        frame
    }
}
