//! A position's picture as the page takes it, and the moves that go with it.

use std::collections::HashSet;

use forcedwin::view::{Board, Heap, Layout, Part, Picture, Spot};
use forcedwin::{Error, Position};
use serde_json::{Value, json};

use crate::json::player;

const MOST_DRAWN: usize = 127;
/// A tree that must fold anyway folds further, so that all of it fits a screen.
const MOST_DRAWN_WHEN_FOLDED: usize = 23;
/// The moves that a board has no part for are buttons below it, unless they are more than this.
const MOST_SPARE: usize = 40;

pub struct Shown {
    pub picture: Value,
    pub caption: Option<String>,
    /// The legal moves that the picture shows, or that stand beside it.
    pub moves: Vec<String>,
    /// Why the game's own board is not the picture.
    pub failure: Option<Error>,
}

impl Shown {
    pub fn of(position: &Position) -> Self {
        let failure = match position.board() {
            Ok(Some(board)) => return Self::of_board(position, board),
            absent => absent.err(),
        };
        let drawing = match position.picture(MOST_DRAWN) {
            Picture::Tree { spots, .. } if spots.iter().any(|spot| spot.name.is_none()) => {
                position.picture(MOST_DRAWN_WHEN_FOLDED)
            }
            whole => whole,
        };
        Self {
            picture: picture(&drawing),
            caption: None,
            moves: offered(position, &drawing),
            failure,
        }
    }

    fn of_board(position: &Position, board: Board) -> Self {
        let mut seen = HashSet::new();
        let legal = board.parts().into_iter().filter(|part| part.is_legal);
        let tied = legal.filter_map(|part| part.plays.clone());
        let mut moves = Vec::from_iter(tied.filter(|name| seen.insert(name.clone())));
        let spare = position.moves().filter(|name| !seen.contains(name));
        let spare = Vec::from_iter(spare.take(MOST_SPARE + 1));
        if spare.len() <= MOST_SPARE || moves.is_empty() {
            moves.extend(spare);
        }
        Self { picture: layout(&board.layout), caption: board.caption, moves, failure: None }
    }
}

/// The legal moves that the picture shows, or the first few if it can show none.
fn offered(position: &Position, drawing: &Picture) -> Vec<String> {
    let drawn: HashSet<&String> = match drawing {
        Picture::Tree { spots, .. } | Picture::Graph { spots, .. } => {
            spots.iter().filter_map(|spot| spot.name.as_ref()).collect()
        }
        Picture::Pool { tiles, .. } => {
            tiles.iter().filter(|tile| tile.free > 0).map(|tile| &tile.name).collect()
        }
        _ => return position.moves().take(MOST_DRAWN).collect(),
    };
    position.moves().filter(|name| drawn.contains(name)).take(drawn.len()).collect()
}

fn parts(parts: &[Part]) -> Value {
    let part = |part: &Part| {
        json!({
            "text": part.text, "note": part.note, "owner": part.owner.map(player),
            "style": part.style.word(), "move": part.plays, "changed": part.is_changed,
        })
    };
    parts.iter().map(part).collect()
}

fn layout(layout: &Layout) -> Value {
    match layout {
        Layout::Grid { rows, row_names, columns, .. } => {
            let rows = Vec::from_iter(rows.iter().map(|row| parts(row)));
            json!({"kind": "grid", "rows": rows, "row_names": row_names, "columns": parts(columns)})
        }
        Layout::Row { items, .. } => json!({"kind": "row", "items": parts(items)}),
        Layout::Heaps { heaps, left_out, .. } => {
            let heap = |Heap { name, size, tokens, .. }: &Heap| json!({"name": name, "size": size.to_string(), "tokens": parts(tokens)});
            json!({"kind": "heaps", "heaps": Vec::from_iter(heaps.iter().map(heap)), "left_out": left_out})
        }
        Layout::Graph { nodes, places, edges, arrows, .. } => json!({
            "kind": "network", "nodes": parts(nodes), "places": places, "edges": edges, "arrows": arrows,
        }),
        _ => json!({"kind": "none"}),
    }
}

fn spot(spot: &Spot) -> Value {
    json!({
        "name": spot.name, "nodes": spot.nodes, "parent": spot.parent,
        "row": spot.row, "column": spot.column, "owner": spot.owner.map(player),
        "tag": spot.tag, "region": spot.region,
    })
}

/// Numbers that may pass 2^53 go as text, which JavaScript does not round.
fn picture(picture: &Picture) -> Value {
    match picture {
        Picture::Tree { spots, regions, .. } => {
            let spots = spots.iter().map(spot);
            let regions = regions.iter().map(
                |region| json!({"mark": region.mark, "name": region.name, "nodes": region.nodes}),
            );
            json!({"kind": "tree", "spots": Vec::from_iter(spots), "regions": Vec::from_iter(regions)})
        }
        Picture::Graph { spots, edges, left_out, .. } => {
            let spots = Vec::from_iter(spots.iter().map(spot));
            json!({"kind": "graph", "spots": spots, "edges": edges, "left_out": left_out})
        }
        Picture::Pool { tiles, left_out, taken, target, .. } => {
            let tiles = tiles
                .iter()
                .map(|tile| json!({"name": tile.name, "free": tile.free, "taken": tile.taken}));
            let taken = taken
                .iter()
                .map(|&(who, number)| json!({"player": player(who), "number": number.to_string()}));
            json!({
                "kind": "pool", "tiles": Vec::from_iter(tiles), "left_out": left_out,
                "taken": Vec::from_iter(taken), "target": target.to_string(),
            })
        }
        Picture::Text { lines, .. } => json!({"kind": "text", "lines": lines}),
        _ => json!({"kind": "none"}),
    }
}
