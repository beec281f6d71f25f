//! The axes, the title and the legend of a plot.

use crate::figure::{Colour, Figure, INK, LETTER_HEIGHT, LETTER_WIDTH};
use crate::table::Span;
use crate::table::grid::widest;

const MARGIN: usize = 20;
const TICK: usize = 5;

/// Numbers spread evenly over pixels.
#[derive(Clone, Copy)]
pub struct Scale<'a> {
    /// An axis with no name has no numbers either.
    pub name: &'a str,
    pub span: Span,
    pub pixels: usize,
}

impl Scale<'_> {
    /// The pixels that so many numbers take.
    pub fn length(self, count: u64) -> usize {
        (u128::from(count) * self.pixels as u128 / (self.span.count() as u128)) as usize
    }

    /// Round numbers of the span that are at least `gap` pixels apart, or else its first.
    fn ticks(self, gap: usize) -> Vec<i64> {
        let Span { first, last } = self.span;
        let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        let step = steps.find(|&step| self.length(step as u64) >= gap).unwrap_or(i64::MAX);
        let least = first.checked_add((step - first.rem_euclid(step)) % step);
        let round = least.into_iter().flat_map(|least| (least..=last).step_by(step as usize));
        let round = Vec::from_iter(round);
        if round.is_empty() { vec![first] } else { round }
    }
}

pub struct Frame<'a> {
    pub figure: Figure,
    across: Scale<'a>,
    up: Scale<'a>,
    left: usize,
    top: usize,
    /// Where the next key of the legend goes.
    legend: [usize; 2],
}

pub fn text_width(text: &str) -> usize {
    text.len() * LETTER_WIDTH
}

impl<'a> Frame<'a> {
    pub fn new(title: String, across: Scale<'a>, up: Scale<'a>) -> Self {
        let label_width = widest([up.span.first, up.span.last]) * LETTER_WIDTH;
        let left = MARGIN + label_width.max(text_width(up.name)) + 2 * TICK;
        let top = MARGIN + 3 * LETTER_HEIGHT + LETTER_HEIGHT / 2;
        let (right, bottom) = (left + across.pixels, top + up.pixels);
        let legend = [left, bottom + TICK + 3 * LETTER_HEIGHT];
        let middle = (left + right).saturating_sub(text_width(across.name)) / 2;
        let figure = Figure {
            size: [right, legend[1] + LETTER_HEIGHT + MARGIN],
            boxes: vec![
                ([left - 1, top], [1, bottom - top], INK),
                ([left - 1, bottom], [right - left + 1, 1], INK),
            ],
            words: vec![
                ([MARGIN, MARGIN], title.clone(), INK),
                ([MARGIN, top - LETTER_HEIGHT * 3 / 2], up.name.to_owned(), INK),
                ([middle, bottom + TICK + LETTER_HEIGHT + 4], across.name.to_owned(), INK),
            ],
            title,
        };
        Self { figure, across, up, left, top, legend }
    }

    /// The top left corner of what stands for these two numbers.
    pub fn corner(&self, across: i64, up: i64) -> [usize; 2] {
        [
            self.left + self.across.length(across.abs_diff(self.across.span.first)),
            self.top + self.up.length(up.abs_diff(self.up.span.last)),
        ]
    }

    pub fn add_ticks(&mut self) {
        let Self { across, up, left, top, .. } = *self;
        let label_width = widest([across.span.first, across.span.last]) * LETTER_WIDTH;
        for number in across.ticks(label_width + 3 * LETTER_WIDTH) {
            let x = self.corner(number, up.span.last)[0] + across.length(1) / 2;
            let (bottom, text) = (top + up.pixels, number.to_string());
            self.figure.boxes.push(([x, bottom], [1, TICK], INK));
            let place = [x.saturating_sub(text_width(&text) / 2), bottom + TICK + 2];
            self.figure.words.push((place, text, INK));
        }
        for number in up.ticks(LETTER_HEIGHT + 4).into_iter().filter(|_| !up.name.is_empty()) {
            let y = self.corner(across.span.first, number)[1] + up.length(1) / 2;
            let text = number.to_string();
            self.figure.boxes.push(([left - TICK, y], [TICK, 1], INK));
            let place = [left - 2 * TICK - text_width(&text), y - LETTER_HEIGHT / 2];
            self.figure.words.push((place, text, INK));
        }
    }

    /// Adds a key to the legend, and gives the corner of the square for its mark.
    pub fn add_key(&mut self, meaning: &str) -> [usize; 2] {
        let [x, y] = self.legend;
        self.figure.words.push(([x + LETTER_HEIGHT + 6, y], meaning.to_owned(), INK));
        self.legend[0] += text_width(meaning) + 3 * LETTER_HEIGHT;
        [x, y]
    }

    pub fn add_box(&mut self, corner: [usize; 2], size: [usize; 2], colour: Colour) {
        self.figure.boxes.push((corner, size, colour));
    }

    pub fn finish(mut self) -> Figure {
        let ends = self.figure.words.iter().map(|([x, _], text, _)| x + text_width(text));
        self.figure.size[0] = ends.fold(self.figure.size[0], usize::max) + MARGIN;
        self.figure
    }
}
