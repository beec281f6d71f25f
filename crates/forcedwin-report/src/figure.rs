//! A figure of boxes and words, written as SVG or PNG with no font to install.

use std::fmt::Write;
use std::io;

use html_escape::encode_text;
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

pub type Colour = [u8; 3];

pub const INK: Colour = [0x1f, 0x24, 0x30];
pub const LETTER_WIDTH: usize = get_raster_width(FontWeight::Regular, RasterHeight::Size16);
pub const LETTER_HEIGHT: usize = 16;

/// Places are of top left corners, in pixels. Every shape must lie inside the figure.
pub struct Figure {
    pub size: [usize; 2],
    pub title: String,
    /// Each with its place and its size.
    pub boxes: Vec<([usize; 2], [usize; 2], Colour)>,
    /// Each with its place. A PNG shows only ASCII.
    pub words: Vec<([usize; 2], String, Colour)>,
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Figure {
    pub fn svg(&self) -> String {
        let [width, height] = self.size;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"monospace\" font-size=\"11.6\" \
             fill=\"{}\" shape-rendering=\"crispEdges\">\n<title>{}</title>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
            hex(INK),
            encode_text(&self.title)
        );
        for &([x, y], [width, height], colour) in &self.boxes {
            let fill = hex(colour);
            let _ = writeln!(
                svg,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#
            );
        }
        for ([x, y], text, colour) in &self.words {
            let fill =
                if *colour == INK { String::new() } else { format!(r#" fill="{}""#, hex(*colour)) };
            let (y, text) = (y + 12, encode_text(text));
            let _ = writeln!(svg, r#"<text x="{x}" y="{y}"{fill}>{text}</text>"#);
        }
        svg + "</svg>\n"
    }

    pub fn png(&self) -> io::Result<Vec<u8>> {
        let [width, height] = self.size;
        let mut pixels = vec![[u8::MAX; 3]; width * height];
        for &([x, y], size, colour) in &self.boxes {
            (y..y + size[1]).for_each(|row| pixels[row * width + x..][..size[0]].fill(colour));
        }
        for ([x, y], text, colour) in &self.words {
            let glyphs = text
                .chars()
                .filter_map(|letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size16));
            for (left, glyph) in (*x..).step_by(LETTER_WIDTH).zip(glyphs) {
                for (row, coverage) in (*y..).zip(glyph.rows()) {
                    for (pixel, &cover) in pixels[row * width + left..].iter_mut().zip(coverage) {
                        let blend = |under: u8, ink: u8| {
                            (u16::from(under) * u16::from(!cover)
                                + u16::from(ink) * u16::from(cover))
                                / 255
                        };
                        *pixel =
                            [0, 1, 2].map(|channel| blend(pixel[channel], colour[channel]) as u8);
                    }
                }
            }
        }
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}
