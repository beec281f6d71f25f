//! A position as an SVG picture. Shapes and letters say all that the colours do.

mod board;
mod canvas;

use std::collections::HashMap;

use forcedwin::view::{Picture, Region, Spot, Tile};
use forcedwin::{Analysis, Player, Position};
use html_escape::encode_text;

use self::canvas::{Canvas, INK, LINE, MARGIN, TOP, node_width};
use crate::drawing::no_board;
use crate::escape::printable;
use crate::text::ending;

const MOST: usize = 127;
const REGIONS: [&str; 3] = ["#cdeedd", "#f6dcf0", "#fdeab5"];

/// Without an analysis, it is the board alone.
pub fn picture(position: &Position, analysis: Option<&Analysis>) -> String {
    let game = position.game();
    let verdict = match (analysis, position.to_move()) {
        (Some(known), _) => format!("{}: {}", known.answer, ending(known.outcome, &game)),
        (None, Some(mover)) => format!("{} to move", game.player(mover)),
        (None, None) => "the game is over".to_owned(),
    };
    let mut canvas = Canvas::default();
    canvas.text([MARGIN, MARGIN + 10], r#"font-size="17" font-weight="bold""#, &verdict);
    canvas.caption(&position.to_string());
    let known = analysis
        .iter()
        .flat_map(|known| &known.moves)
        .filter_map(|value| Some((value.name.as_str(), value.outcome?.winner)));
    let results: HashMap<&str, &str> = known
        .map(|(name, winner)| match winner {
            None => (name, "draw"),
            _ => (name, if winner == position.to_move() { "✓ win" } else { "lose" }),
        })
        .collect();
    let (has_shapes, has_owners) = match position.board() {
        Ok(Some(own)) => {
            board::draw(
                &mut canvas,
                &own,
                &results,
                analysis.and_then(|known| known.best_move.as_ref()),
                &position.status(),
            );
            (true, own.parts().iter().any(|part| part.owner.is_some()))
        }
        absent => {
            let has_shapes = draw(&mut canvas, position.picture(MOST), &results);
            absent.err().iter().for_each(|error| canvas.caption(&no_board(error)));
            (has_shapes, has_shapes)
        }
    };
    let [first, second] = [Player::First, Player::Second].map(|player| game.player(player));
    let shapes = format!("; filled squares are {first}'s, and discs {second}'s");
    canvas.caption(&(position.status() + if has_owners { &shapes } else { "" }));
    if let Some(mover) = position.to_move().filter(|_| has_shapes && !results.is_empty()) {
        canvas.caption(&format!("under each move is its result for {}", game.player(mover)));
    }
    let (width, height) = (canvas.right + MARGIN, canvas.bottom + MARGIN);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"sans-serif\" font-size=\"14\" \
         fill=\"{INK}\">\n<title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{}</svg>\n",
        encode_text(&printable(&verdict)),
        canvas.shapes
    )
}

/// Says whether it is made of shapes, and not of letters.
fn draw(canvas: &mut Canvas, picture: Picture, results: &HashMap<&str, &str>) -> bool {
    match &picture {
        Picture::Text { lines, .. } => text(canvas, lines),
        Picture::Tree { spots, regions, .. } => tree(canvas, spots, regions, results),
        Picture::Graph { spots, edges, left_out, .. } => {
            graph(canvas, spots, edges, *left_out, results);
        }
        Picture::Pool { tiles, left_out, .. } => pool(canvas, tiles, *left_out, results),
        _ => {}
    }
    !matches!(picture, Picture::Text { .. })
}

fn text(canvas: &mut Canvas, lines: &[String]) {
    for (row, line) in lines.iter().enumerate() {
        let style = r#"font-family="monospace" xml:space="preserve""#;
        canvas.text([MARGIN, TOP + 14 + row * 18], style, line);
    }
    canvas.bottom += LINE / 2;
}

fn tree(canvas: &mut Canvas, spots: &[Spot], regions: &[Region], results: &HashMap<&str, &str>) {
    let label = |spot: &Spot| {
        let name = spot.name.clone().unwrap_or_else(|| format!("+{}", spot.nodes));
        match (spot.tag, spot.region) {
            (Some(tag), _) => format!("{tag}={name}"),
            (None, Some(region)) => format!("{name} {}", regions[region].mark),
            (None, None) => name,
        }
    };
    let half = spots.iter().map(|spot| node_width(&label(spot))).max().unwrap_or(0) / 2 + 6;
    let centre = |spot: &Spot| [MARGIN + (spot.column + 1) * half, TOP + 17 + spot.row * 72];
    let result = |spot: &Spot| results.get(spot.name.as_deref()?);
    for (spot, parent) in spots.iter().filter_map(|spot| Some((spot, &spots[spot.parent?]))) {
        let ([x1, y1], [x2, y2]) = (centre(parent), centre(spot));
        let (y1, y2) = (y1 + if result(parent).is_some() { 33 } else { 17 }, y2 - 17);
        canvas.edge([x1, y1], [x2, y2]);
    }
    for spot in spots {
        let fill = spot.region.map_or("#fff", |region| REGIONS[region % REGIONS.len()]);
        let dashes = if spot.name.is_none() { r#" stroke-dasharray="4 3""# } else { "" };
        let ([x, y], text) = (centre(spot), label(spot));
        canvas.node(
            [x, y],
            node_width(&text),
            &text,
            spot.owner,
            &format!(r#"fill="{fill}"{dashes}"#),
        );
        if let Some(result) = result(spot) {
            canvas.remark([x, y + 30], result);
        }
    }
    canvas.bottom += LINE / 2;
    for region in regions {
        canvas.caption(&format!("{}, {} region: {}", region.mark, region.name, region.nodes));
    }
    if spots.iter().any(|spot| spot.name.is_none()) {
        canvas.caption("+N stands for N nodes that are not drawn");
    }
}

fn graph(
    canvas: &mut Canvas,
    spots: &[Spot],
    edges: &[[usize; 2]],
    left_out: u64,
    results: &HashMap<&str, &str>,
) {
    let name = |spot: &Spot| spot.name.clone().unwrap_or_default();
    let label = |spot: &Spot| spot.tag.map_or(name(spot), |tag| format!("{tag}={}", name(spot)));
    let widest = spots.iter().map(|spot| node_width(&label(spot))).max().unwrap_or(0);
    let step = (widest / 10 + 3).max(7);
    let centre =
        |spot: &Spot| [MARGIN + widest / 2 + spot.column * step, TOP + 17 + spot.row * step];
    for &[one, other] in edges {
        canvas.edge(centre(&spots[one]), centre(&spots[other]));
    }
    for spot in spots {
        let ([x, y], text) = (centre(spot), label(spot));
        canvas.node([x, y], node_width(&text), &text, spot.owner, r##"fill="#fff""##);
        if let Some(result) = results.get(name(spot).as_str()) {
            canvas.boxed_remark([x, y + 30], result);
        }
    }
    canvas.bottom += LINE / 2;
    if left_out > 0 {
        canvas.caption(&format!("nodes not drawn: {left_out}"));
    }
}

fn pool(canvas: &mut Canvas, tiles: &[Tile], left_out: u64, results: &HashMap<&str, &str>) {
    const IN_A_ROW: usize = 10;
    let label = |tile: &Tile| match (tile.free, tile.taken) {
        (1, [0, 0]) => (tile.name.clone(), None),
        (0, [1, 0]) => (tile.name.clone(), Some(Player::First)),
        (0, [0, 1]) => (tile.name.clone(), Some(Player::Second)),
        (free, _) => (format!("{}×{free}", tile.name), None),
    };
    let width = tiles.iter().map(|tile| node_width(&label(tile).0)).max().unwrap_or(0).max(44);
    for (index, tile) in tiles.iter().enumerate() {
        let (x, y) =
            (MARGIN + width / 2 + index % IN_A_ROW * (width + 8), TOP + 17 + index / IN_A_ROW * 60);
        let (text, owner) = label(tile);
        canvas.node([x, y], width, &text, owner, r##"fill="#fff""##);
        if let Some(result) = results.get(tile.name.as_str()) {
            canvas.remark([x, y + 30], result);
        }
    }
    canvas.bottom += LINE / 2;
    if left_out > 0 {
        canvas.caption(&format!("{left_out} larger numbers are not drawn"));
    }
}
