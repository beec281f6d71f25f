//! A game's own board, as shapes.

use std::collections::HashMap;

use forcedwin::view::{Board, Layout, Part, PartStyle};

use super::canvas::{Canvas, INK, LETTER, LINE, MARGIN, TOP, node_width};

/// A line of parts wraps after this many pixels.
const WIDEST: usize = 900;
const ROW_HEIGHT: usize = 56;
/// For a note above each part.
const NOTE_HEIGHT: usize = 14;
const GAP_WIDTH: usize = 26;

struct Painter<'a> {
    canvas: &'a mut Canvas,
    results: &'a HashMap<&'a str, &'a str>,
    /// From one line of parts to the next.
    pitch: usize,
    /// The middle of the first line.
    top: usize,
}

/// `status` is written under every picture, so a caption that repeats it is left out.
pub fn draw(
    canvas: &mut Canvas,
    board: &Board,
    results: &HashMap<&str, &str>,
    best_move: Option<&String>,
    status: &str,
) {
    let parts = board.parts();
    let room = if parts.iter().any(|part| !part.note.is_empty()) { NOTE_HEIGHT } else { 0 };
    let mut painter = Painter { canvas, results, pitch: ROW_HEIGHT + room, top: TOP + 17 + room };
    let widest = parts.iter().map(|part| width(part)).max().unwrap_or(0);
    match &board.layout {
        Layout::Grid { rows, row_names, columns, .. } => {
            painter.grid(rows, row_names, columns, widest);
        }
        Layout::Row { items, .. } => painter.line(items, MARGIN),
        Layout::Heaps { heaps, left_out, .. } => {
            let names = heaps.iter().map(|heap| match heap.name.as_str() {
                "" => heap.size.to_string(),
                name => format!("{name}: {}", heap.size),
            });
            let names = Vec::from_iter(names);
            for (heap, name) in heaps.iter().zip(&names) {
                painter.canvas.text([MARGIN, painter.top + 5], "", name);
                painter.line(&heap.tokens, MARGIN + names_width(&names));
            }
            if *left_out > 0 {
                painter.canvas.caption(&format!("heaps not drawn: {left_out}"));
            }
        }
        Layout::Graph { nodes, places, edges, arrows, .. } => {
            painter.graph(nodes, places, [edges, arrows], widest);
        }
        _ => {}
    }
    canvas.bottom += LINE / 2;
    if let Some(caption) = board.caption.as_ref().filter(|caption| *caption != status) {
        canvas.caption(caption);
    }
    let is_drawn = |name: &&String| parts.iter().any(|part| part.plays.as_ref() == Some(name));
    if let Some(best) = best_move.filter(|best| !is_drawn(best)) {
        canvas.caption(&format!("a best move is {best}, which is not on the board"));
    }
}

fn width(part: &Part) -> usize {
    node_width(&part.text).max(part.note.chars().count() * 6)
}

fn names_width(names: &[String]) -> usize {
    names.iter().map(|name| name.chars().count() * LETTER + 8).max().unwrap_or(0)
}

impl Painter<'_> {
    fn result(&mut self, part: &Part, at: [usize; 2]) {
        if let Some(result) = part.plays.as_deref().and_then(|name| self.results.get(name)) {
            self.canvas.boxed_remark(at, result);
        }
    }

    fn part(&mut self, part: &Part, [x, y]: [usize; 2], width: usize) {
        let (left, top) = (x - width / 2 - 3, y - 20);
        let ring = match part.style {
            PartStyle::Winning => Some(r##"stroke="#c98a00" stroke-width="4""##),
            _ => part.is_changed.then_some(r##"stroke="#5b3fd1" stroke-width="1.5""##),
        };
        if let Some(ring) = ring {
            let outer = width + 6;
            let shape = format_args!(
                r#"<rect x="{left}" y="{top}" width="{outer}" height="40" rx="8" fill="none" {ring}/>"#
            );
            self.canvas.add(shape, [0, 0]);
        }
        let (owner, look) = match part.style {
            PartStyle::Gone | PartStyle::Fold => (None, r##"fill="#fff" stroke-dasharray="4 3""##),
            PartStyle::Wall => (None, r##"fill="#596276""##),
            _ => (part.owner, r##"fill="#fff""##),
        };
        let opacity = if part.style == PartStyle::Gone { 0.3 } else { 1.0 };
        self.canvas.add(format_args!(r#"<g opacity="{opacity}">"#), [0, 0]);
        self.canvas.node([x, y], width, &part.text, owner, look);
        self.canvas.add(format_args!("</g>"), [0, 0]);
        if !part.note.is_empty() {
            self.canvas.boxed_remark([x, y - 24], &part.note);
        }
        self.result(part, [x, y + 32]);
    }

    fn grid(&mut self, rows: &[Vec<Part>], names: &[String], columns: &[Part], width: usize) {
        let x = |column: usize| MARGIN + names_width(names) + width / 2 + column * (width + 12);
        for (index, row) in rows.iter().enumerate() {
            if let Some(name) = names.get(index) {
                self.canvas.text([MARGIN, self.top + 5], "", name);
            }
            for (column, part) in row.iter().enumerate() {
                self.part(part, [x(column), self.top], width);
            }
            self.top += self.pitch;
        }
        for (column, part) in columns.iter().enumerate() {
            self.canvas.text([x(column), self.top - 6], r#"text-anchor="middle""#, &part.text);
            self.result(part, [x(column), self.top + 10]);
        }
    }

    /// Parts side by side, in as many lines as they need.
    fn line(&mut self, parts: &[Part], margin: usize) {
        let mut left = margin;
        for part in parts {
            let is_narrow = matches!(part.style, PartStyle::Gap | PartStyle::Wall);
            let room = if is_narrow { GAP_WIDTH } else { width(part) };
            if left + room > WIDEST && left > margin {
                (left, self.top) = (margin, self.top + self.pitch);
            }
            let [x, y] = [left + room / 2, self.top];
            match part.style {
                PartStyle::Wall => self.canvas.edge([x, y - 17], [x, y + 17]),
                PartStyle::Gap if part.is_legal => {
                    self.canvas.edge([left, y], [left + room, y]);
                    self.result(part, [x, y + 32]);
                }
                PartStyle::Gap => {}
                _ => self.part(part, [x, y], room),
            }
            left += room + 8;
        }
        self.top += self.pitch;
    }

    fn graph(
        &mut self,
        nodes: &[Part],
        places: &[[usize; 2]],
        [edges, arrows]: [&[[usize; 2]]; 2],
        widest: usize,
    ) {
        let (step, top) = ((widest / 10 + 3).max(8), self.top);
        let centre = |node: usize| {
            [MARGIN + widest / 2 + places[node][1] * step, top + places[node][0] * step]
        };
        for &[from, to] in edges.iter().chain(arrows) {
            self.canvas.edge(centre(from), centre(to));
        }
        for &[from, to] in arrows {
            let [[x1, y1], [x2, y2]] = [from, to].map(|end| centre(end).map(|at| at as f64));
            let (x, y) = (x1 * 0.4 + x2 * 0.6, y1 * 0.4 + y2 * 0.6);
            let angle = (y2 - y1).atan2(x2 - x1).to_degrees();
            let head = format_args!(
                r#"<path d="M6 0L-5 5V-5Z" fill="{INK}" transform="translate({x:.0} {y:.0}) rotate({angle:.0})"/>"#
            );
            self.canvas.add(head, [0, 0]);
        }
        for (index, node) in nodes.iter().enumerate() {
            self.part(node, centre(index), node_width(&node.text));
        }
    }
}
