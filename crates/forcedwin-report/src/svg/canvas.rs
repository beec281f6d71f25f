//! The shapes that every picture is made of.

use std::fmt::Write;

use forcedwin::Player;
use html_escape::encode_text;

use crate::escape::printable;

pub const MARGIN: usize = 24;
/// Where the board begins, below the heading.
pub const TOP: usize = 84;
pub const LINE: usize = 22;
pub const LETTER: usize = 9;
pub const INK: &str = "#1f2430";
const OWNERS: [&str; 2] = ["#b3261e", "#1a56b8"];

/// Shapes, and how far they reach.
#[derive(Default)]
pub struct Canvas {
    pub shapes: String,
    pub right: usize,
    pub bottom: usize,
}

impl Canvas {
    pub fn add(&mut self, shape: std::fmt::Arguments, [right, bottom]: [usize; 2]) {
        let _ = writeln!(self.shapes, "{shape}");
        (self.right, self.bottom) = (self.right.max(right), self.bottom.max(bottom));
    }

    pub fn text(&mut self, [x, y]: [usize; 2], style: &str, text: &str) {
        // XML forbids some characters, even escaped.
        let text = &printable(text);
        let width =
            if style.contains("middle") { LETTER / 2 } else { LETTER } * text.chars().count();
        self.add(
            format_args!(r#"<text x="{x}" y="{y}" {style}>{}</text>"#, encode_text(text)),
            [x + width, y],
        );
    }

    pub fn caption(&mut self, text: &str) {
        self.text([MARGIN, self.bottom + LINE], "", text);
    }

    /// The first player's is square, and the second's is round. Any other is in between.
    pub fn node(
        &mut self,
        [x, y]: [usize; 2],
        width: usize,
        text: &str,
        owner: Option<Player>,
        style: &str,
    ) {
        let (radius, style, ink) = match owner {
            Some(owner) => {
                (17 * owner as usize, &format!(r#"fill="{}""#, OWNERS[owner as usize])[..], "#fff")
            }
            None => (9, &format!(r#"stroke="{INK}" {style}"#)[..], INK),
        };
        let (left, top) = (x - width / 2, y - 17);
        self.add(
            format_args!(
                r#"<rect x="{left}" y="{top}" width="{width}" height="34" rx="{radius}" {style}/>"#
            ),
            [left + width, top + 34],
        );
        self.text([x, y + 5], &format!(r#"text-anchor="middle" fill="{ink}""#), text);
    }

    pub fn edge(&mut self, [x1, y1]: [usize; 2], [x2, y2]: [usize; 2]) {
        self.add(
            format_args!(
                r##"<path d="M{x1} {y1}L{x2} {y2}" stroke="#8a91a0" stroke-width="1.5"/>"##
            ),
            [0, 0],
        );
    }

    pub fn remark(&mut self, at: [usize; 2], text: &str) {
        self.text(at, r#"text-anchor="middle" font-size="11""#, text);
    }

    /// A remark on a ground of its own, so that edges pass behind it.
    pub fn boxed_remark(&mut self, [x, y]: [usize; 2], text: &str) {
        let width = (text.chars().count() * 6).max(32);
        let (left, top) = (x.saturating_sub(width / 2), y - 11);
        self.add(
            format_args!(
                r##"<rect x="{left}" y="{top}" width="{width}" height="14" fill="#fff"/>"##
            ),
            [0, 0],
        );
        self.remark([x, y], text);
    }
}

pub fn node_width(text: &str) -> usize {
    (text.chars().count() * LETTER + 10).max(34)
}
