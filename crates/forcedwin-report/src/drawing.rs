//! Boards drawn in a terminal. Brackets and letters say all that the colours do.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use forcedwin::view::{Picture, Region, Spot, Tile};
use forcedwin::{Error, GameInfo, Player, Position};

use crate::board_text;
use crate::escape::printable;
use crate::graph::{self, owned, owners_legend};
use crate::layout::{LABEL, Output, columns, flow, paragraph};

/// A tree is folded further until it fits.
const SIZES: [usize; 9] = [127, 63, 47, 31, 23, 15, 11, 7, 3];
const MOST_ROWS: usize = 16;
const BAR: usize = 40;
const REGIONS: [AnsiColor; 3] = [AnsiColor::Green, AnsiColor::Magenta, AnsiColor::Cyan];

/// The picture between empty lines.
pub fn board(out: &mut Output, position: &Position) -> io::Result<()> {
    writeln!(out)?;
    match position.board() {
        Ok(Some(board)) => board_text::write(out, &board, &position.game())?,
        Ok(None) => picture(out, position)?,
        Err(error) => {
            paragraph(out, &no_board(&error))?;
            picture(out, position)?;
        }
    }
    writeln!(out)
}

pub(crate) fn no_board(error: &Error) -> String {
    printable(&format!("The board is not drawn: {error}"))
}

fn picture(out: &mut Output, position: &Position) -> io::Result<()> {
    for most in SIZES {
        match position.picture(most) {
            Picture::Tree { spots, regions, .. } => {
                let tree = TreeDrawing::new(&spots, &regions);
                if !tree.fits(out.width()) && most != SIZES[SIZES.len() - 1] {
                    continue;
                }
                tree.write(out)?;
                legend(out, &spots, &regions, 0, &position.game())?;
            }
            Picture::Graph { spots, edges, is_grid, left_out, .. } => {
                let cells: Vec<_> = spots.iter().map(|spot| cell(spot, &[])).collect();
                if !is_grid {
                    graph::neighbours(out, &cells, &edges, &[])?;
                } else if graph::grid_fits(&spots, &cells, out.width())
                    || most == SIZES[SIZES.len() - 1]
                {
                    graph::grid(out, &spots, &cells)?;
                } else {
                    continue;
                }
                legend(out, &spots, &[], left_out, &position.game())?;
            }
            Picture::Pool { tiles, left_out, taken, target, .. } => {
                pool(out, &tiles, left_out)?;
                let running: i128 = taken.iter().map(|&(_, number)| i128::from(number)).sum();
                let filled =
                    if target > 0 { running * BAR as i128 / i128::from(target) } else { i128::MAX };
                let filled = filled.min(BAR as i128) as usize;
                let (done, left) = ("█".repeat(filled), "░".repeat(BAR - filled));
                writeln!(out, "  {done}{LABEL}{left}{LABEL:#} {}", position.status())?;
                if !taken.is_empty() {
                    paragraph(out, &owners_legend(&position.game()))?;
                }
            }
            Picture::Text { lines, .. } => {
                lines.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
            }
            _ => writeln!(out, "  {}", position.status())?,
        }
        break;
    }
    Ok(())
}

fn pool(out: &mut Output, tiles: &[Tile], left_out: u64) -> io::Result<()> {
    let cell = |tile: &Tile| match (tile.free, tile.taken) {
        (1, [0, 0]) => (tile.name.clone(), Style::new()),
        (0, [1, 0]) => owned(&tile.name, Player::First),
        (0, [0, 1]) => owned(&tile.name, Player::Second),
        (0, _) => (format!("{}×0", tile.name), LABEL),
        (free, _) => (format!("{}×{free}", tile.name), Style::new()),
    };
    let more = (left_out > 0).then(|| (format!("+{left_out}"), LABEL));
    columns(out, &tiles.iter().map(cell).chain(more).collect::<Vec<_>>(), 2)
}

struct TreeDrawing<'a> {
    spots: &'a [Spot],
    cells: Vec<(String, Style)>,
    /// The characters from one column to the next.
    half: usize,
}

impl<'a> TreeDrawing<'a> {
    fn new(spots: &'a [Spot], regions: &[Region]) -> Self {
        let cells: Vec<_> = spots.iter().map(|spot| cell(spot, regions)).collect();
        let widest = cells.iter().map(|(text, _)| text.len()).max().unwrap_or(0);
        Self { spots, cells, half: (widest / 2 + 1).max(2) }
    }

    fn centre(&self, spot: &Spot) -> usize {
        1 + (spot.column + 1) * self.half
    }

    fn rows(&self) -> usize {
        self.spots.iter().map(|spot| spot.row + 1).max().unwrap_or(0)
    }

    fn fits(&self, width: usize) -> bool {
        self.rows() <= MOST_ROWS
            && self.spots.iter().all(|spot| self.centre(spot) + self.half <= width)
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        for row in 0..self.rows() {
            let mut cells: Vec<_> =
                self.spots.iter().zip(&self.cells).filter(|(spot, _)| spot.row == row).collect();
            cells.sort_by_key(|(spot, _)| spot.column);
            if row > 0 {
                writeln!(
                    out,
                    "{LABEL}{}{LABEL:#}",
                    self.branches(cells.iter().map(|cell| cell.0))
                )?;
            }
            let mut written = 0;
            for (spot, (text, style)) in cells {
                let start = self.centre(spot) - (text.len() - 1) / 2;
                write!(out, "{:1$}{style}{text}{style:#}", "", start - written)?;
                written = start + text.len();
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// The lines that join `children` to their parents.
    fn branches<'b>(&self, children: impl Iterator<Item = &'b Spot>) -> String {
        const UP: usize = 1;
        const DOWN: usize = 2;
        const LEFT: usize = 4;
        const RIGHT: usize = 8;
        const SIGNS: [char; 16] =
            [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];
        let mut arms = Vec::new();
        for child in children {
            let to = self.centre(child);
            let from = child.parent.map_or(to, |parent| self.centre(&self.spots[parent]));
            arms.resize(arms.len().max(from.max(to) + 1), 0);
            arms[from] |= UP;
            arms[to] |= DOWN;
            for at in from.min(to)..from.max(to) {
                arms[at] |= RIGHT;
                arms[at + 1] |= LEFT;
            }
        }
        arms.into_iter().map(|arms| SIGNS[arms]).collect()
    }
}

fn cell(spot: &Spot, regions: &[Region]) -> (String, Style) {
    let name = spot.name.clone().unwrap_or_else(|| format!("+{}", spot.nodes));
    let name = spot.tag.map_or(name.clone(), |tag| format!("{tag}={name}"));
    match (spot.owner, spot.region) {
        (Some(owner), _) => owned(&name, owner),
        (None, Some(region)) => (
            format!("{name}{}", regions[region].mark),
            REGIONS[region % REGIONS.len()].on_default(),
        ),
        (None, None) => (name, Style::new()),
    }
}

fn legend(
    out: &mut Output,
    spots: &[Spot],
    regions: &[Region],
    left_out: u64,
    game: &GameInfo,
) -> io::Result<()> {
    let region = |region: &Region| format!("{} {}: {}", region.mark, region.name, region.nodes);
    let mut keys: Vec<String> = regions.iter().map(region).collect();
    if spots.iter().any(|spot| spot.owner.is_some()) {
        keys.push(owners_legend(game));
    }
    if spots.iter().any(|spot| spot.name.is_none()) {
        keys.push("+N nodes not drawn".to_owned());
    }
    if left_out > 0 {
        keys.push(format!("nodes not drawn: {left_out}"));
    }
    if keys.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    flow(out, " ", keys.iter().map(String::as_str), "   ")
}
