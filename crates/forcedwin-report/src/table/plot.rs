//! The win/lose map of a table. Its marks differ in lightness and height, not only in hue.

use std::io;

use crate::figure::{Colour, Figure, INK, LETTER_HEIGHT, LETTER_WIDTH};
use crate::table::{Request, Runs, Span, Table, Winner};

/// The most columns and rows, as each needs a pixel of its own.
const MOST: [u64; 2] = [8000, 2000];
/// The size that the plot aims for, and the largest cell.
const AIM: [usize; 2] = [1600, 640];
const LARGEST_CELL: usize = 20;
const MARGIN: usize = 20;
const TICK: usize = 5;
const LIGHT: Colour = [0xd5, 0xe3, 0xf2];
const KEYS: [(Winner, &str); 3] = [
    (Winner::First, "the first player wins"),
    (Winner::Second, "the second player wins"),
    (Winner::Unknown, "unknown"),
];

/// Fails if the table is too large to draw.
pub fn check(request: &Request) -> Result<(), String> {
    if request.columns.count() > MOST[0] || request.rows.count() > MOST[1] {
        let (column, row) = (request.axes.names()[1], request.axes.row_noun());
        return Err(format!("a plot shows at most {} {column}s and {} {row}s", MOST[0], MOST[1]));
    }
    Ok(())
}

fn mark(figure: &mut Figure, [x, y]: [usize; 2], [width, height]: [usize; 2], winner: Winner) {
    figure.boxes.push(match winner {
        Winner::First => ([x, y], [width, height], LIGHT),
        Winner::Second => ([x, y], [width, height], [0x10, 0x2a, 0x56]),
        Winner::Unknown => ([x, y + height / 3], [width, height.div_ceil(3)], [0xd9, 0x7a, 0x12]),
    });
}

/// Round numbers of the span that are at least `gap` pixels apart, or else its first.
fn ticks(span: Span, cell: usize, gap: usize) -> Vec<i64> {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|&step| step as usize * cell >= gap).unwrap_or(1);
    let round = Vec::from_iter((span.first..=span.last).filter(|number| number % step == 0));
    if round.is_empty() { vec![span.first] } else { round }
}

/// The table must have passed [`check`].
pub fn svg(table: &Table) -> String {
    figure(table).svg()
}

/// The table must have passed [`check`].
pub fn png(table: &Table) -> io::Result<Vec<u8>> {
    figure(table).png()
}

fn figure(table: &Table) -> Figure {
    let (columns, rows) = (table.request.columns, table.request.rows);
    let [row_name, column_name] = table.request.axes.names();
    let counts = [columns.count() as usize, rows.count() as usize];
    let cell = [0, 1].map(|axis| (AIM[axis] / counts[axis]).clamp(1, LARGEST_CELL));
    let text_width = |text: &str| text.len() * LETTER_WIDTH;
    let column_width = text_width(&columns.last.to_string());
    let left = MARGIN + text_width(&rows.last.to_string()).max(text_width(row_name)) + 2 * TICK;
    let top = MARGIN + 3 * LETTER_HEIGHT + LETTER_HEIGHT / 2;
    let (right, bottom) = (left + counts[0] * cell[0], top + counts[1] * cell[1]);
    let x_of = |column: i64| left + (column - columns.first) as usize * cell[0];
    let y_of = |row: i64| top + (rows.last - row) as usize * cell[1];

    let title = format!("{}: {}", table.request.game.title(), table.request);
    let legend_top = bottom + TICK + 3 * LETTER_HEIGHT;
    let mut figure = Figure {
        size: [0, legend_top + LETTER_HEIGHT + MARGIN],
        boxes: vec![
            ([left - 1, top], [1, bottom - top], INK),
            ([left - 1, bottom], [right - left + 1, 1], INK),
        ],
        words: vec![
            ([MARGIN, MARGIN], title.clone()),
            ([MARGIN, top - LETTER_HEIGHT * 3 / 2], row_name.to_owned()),
            (
                [(left + right - text_width(column_name)) / 2, bottom + TICK + LETTER_HEIGHT + 4],
                column_name.to_owned(),
            ),
        ],
        title,
    };
    for row in table.request.cells().chunk_by(|one, next| one.row == next.row) {
        for (winner, _) in KEYS {
            let marked = row.iter().filter(|&&cell| table.winner(cell) == winner);
            for run in Runs::from_iter(marked.map(|cell| cell.column)).spans() {
                let size = [run.count() as usize * cell[0], cell[1] - usize::from(cell[1] > 4)];
                mark(&mut figure, [x_of(run.first), y_of(row[0].row)], size, winner);
            }
        }
    }
    for column in ticks(columns, cell[0], column_width + 3 * LETTER_WIDTH) {
        let (x, text) = (x_of(column) + cell[0] / 2, column.to_string());
        figure.boxes.push(([x, bottom], [1, TICK], INK));
        figure.words.push(([x.saturating_sub(text_width(&text) / 2), bottom + TICK + 2], text));
    }
    for row in ticks(rows, cell[1], LETTER_HEIGHT + 4) {
        let (y, text) = (y_of(row) + cell[1] / 2, row.to_string());
        figure.boxes.push(([left - TICK, y], [TICK, 1], INK));
        figure.words.push(([left - 2 * TICK - text_width(&text), y - LETTER_HEIGHT / 2], text));
    }
    let mut x = left;
    for (winner, name) in KEYS {
        mark(&mut figure, [x, legend_top], [LETTER_HEIGHT; 2], winner);
        figure.words.push(([x + LETTER_HEIGHT + 6, legend_top], name.to_owned()));
        x += text_width(name) + 3 * LETTER_HEIGHT;
    }
    let ends = figure.words.iter().map(|([x, _], text)| x + text_width(text));
    figure.size[0] = ends.fold(right, usize::max) + MARGIN;
    figure
}
