//! Graphs in a terminal: a grid as it is, and any other as a list of neighbours.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use forcedwin::view::Spot;
use forcedwin::{GameInfo, Player};

use crate::layout::{LABEL, Output, flow};

pub type Label = (String, Style);

const OWNERS: [Style; 2] =
    [AnsiColor::Red.on_default().bold(), AnsiColor::Blue.on_default().bold()];

pub fn owned(text: &str, owner: Player) -> Label {
    let text = if owner == Player::First { format!("[{text}]") } else { format!("({text})") };
    (text, OWNERS[owner as usize])
}

pub fn owners_legend(game: &GameInfo) -> String {
    format!("[ ] {}   ( ) {}", game.player(Player::First), game.player(Player::Second))
}

fn widest(cells: &[Label]) -> usize {
    cells.iter().map(|(text, _)| text.len()).max().unwrap_or(0)
}

fn columns(spots: &[Spot]) -> usize {
    spots.iter().filter(|spot| spot.row == 0).count()
}

pub fn grid_fits(spots: &[Spot], cells: &[Label], width: usize) -> bool {
    const MOST_ROWS: usize = 32;
    columns(spots) * (widest(cells) + 2) <= width && spots.len() <= MOST_ROWS * columns(spots)
}

pub fn grid(out: &mut Output, spots: &[Spot], cells: &[Label]) -> io::Result<()> {
    let widest = widest(cells);
    for row in cells.chunks(columns(spots)) {
        let mut gap = 0;
        for (text, style) in row {
            let room = widest - text.len();
            write!(out, "{:1$}{style}{text}{style:#}", "", gap + 2 + room.div_ceil(2))?;
            gap = room / 2;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// An arrow makes its second node a neighbour of its first, and not the other way round.
pub fn neighbours(
    out: &mut Output,
    cells: &[Label],
    edges: &[[usize; 2]],
    arrows: &[[usize; 2]],
) -> io::Result<()> {
    let widest = widest(cells);
    writeln!(out, "  {LABEL}Each node, and its neighbours{LABEL:#}")?;
    for (node, (text, _)) in cells.iter().enumerate() {
        let own = edges.iter().filter(|ends| ends.contains(&node));
        let own = own.chain(arrows.iter().filter(|[from, _]| *from == node));
        let others =
            own.map(|&[one, other]| cells[if one == node { other } else { one }].0.as_str());
        flow(out, &format!("  {text:>widest$} ─"), others, " ")?;
    }
    Ok(())
}
