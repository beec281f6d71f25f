//! A board as its game gives it. What is the same for every game is worked out here: which moves are
//! legal, what the last move changed, what is left out, and where the nodes of a graph go.

use std::collections::BTreeSet;

use super::parts::{Board, Heap, Layout, Part, PartStyle};
use crate::definition::graph_layout::{self, MOST_LAID_OUT};
use crate::model::words::grouped;

const MOST_SQUARES: usize = 2500;
const MOST_ITEMS: usize = 120;
const MOST_HEAPS: usize = 30;
const MOST_TOKENS: u64 = 30;

#[doc(hidden)]
pub struct Sketch {
    pub(crate) layout: LayoutSketch,
    pub caption: Option<String>,
}

pub(crate) enum LayoutSketch {
    Grid { rows: Vec<Vec<Part>>, row_names: Vec<String>, columns: Vec<Part> },
    Row(Vec<Part>),
    Heaps(Vec<HeapSketch>),
    Graph { nodes: Vec<Part>, edges: Vec<[usize; 2]>, is_directed: bool },
}

pub(crate) struct HeapSketch {
    pub name: String,
    pub size: u64,
    /// Its k-th token from the top plays the move whose name is this and then k.
    pub prefix: Option<String>,
}

impl Sketch {
    /// `earlier` is the sketch before the last move. `None` if the board is too large to draw.
    pub fn finish(
        mut self,
        earlier: Option<Self>,
        is_legal: &dyn Fn(&str) -> bool,
    ) -> Option<Board> {
        let mut earlier = earlier.map(|sketch| sketch.layout);
        let before = earlier.as_mut().map_or_else(Vec::new, LayoutSketch::parts);
        let parts = self.layout.parts();
        let before = (before.len() == parts.len()).then_some(before);
        for (index, part) in parts.into_iter().enumerate() {
            part.is_legal = part.plays.as_deref().is_some_and(is_legal);
            part.is_changed = before.as_ref().is_some_and(|before| differs(part, before[index]));
        }
        let layout = match self.layout {
            LayoutSketch::Grid { rows, row_names, columns } => {
                let squares: usize = rows.iter().map(Vec::len).sum();
                (squares <= MOST_SQUARES).then_some(Layout::Grid { rows, row_names, columns })?
            }
            LayoutSketch::Row(items) => Layout::Row { items: folded(items) },
            LayoutSketch::Heaps(heaps) => {
                let before = match &earlier {
                    Some(LayoutSketch::Heaps(before)) if before.len() == heaps.len() => before,
                    _ => &heaps,
                };
                let drawn = heaps.iter().zip(before).take(MOST_HEAPS);
                Layout::Heaps {
                    heaps: drawn.map(|(heap, before)| heap.drawn(before.size, is_legal)).collect(),
                    left_out: heaps.len().saturating_sub(MOST_HEAPS) as u64,
                }
            }
            LayoutSketch::Graph { nodes, edges, is_directed } => {
                (nodes.len() <= MOST_LAID_OUT).then(|| graph(nodes, edges, is_directed))?
            }
        };
        Some(Board { layout, caption: self.caption })
    }
}

impl LayoutSketch {
    fn parts(&mut self) -> Vec<&mut Part> {
        match self {
            Self::Grid { rows, columns, .. } => rows.iter_mut().flatten().chain(columns).collect(),
            Self::Row(parts) | Self::Graph { nodes: parts, .. } => parts.iter_mut().collect(),
            Self::Heaps(_) => Vec::new(),
        }
    }
}

/// Joining the winning line is no change: only the piece that completed it is new.
fn differs(part: &Part, before: &Part) -> bool {
    let is_gone = |part: &Part| part.style == PartStyle::Gone;
    part.text != before.text || part.owner != before.owner || is_gone(part) != is_gone(before)
}

fn fold(count: u64) -> Part {
    Part { text: format!("+{}", grouped(count)), style: PartStyle::Fold, ..Part::default() }
}

/// Keeps the items that the last move changed, and those nearest to a legal move.
fn folded(items: Vec<Part>) -> Vec<Part> {
    if items.len() <= MOST_ITEMS {
        return items;
    }
    let mut distances = vec![items.len(); items.len()];
    for order in [Vec::from_iter(0..items.len()), Vec::from_iter((0..items.len()).rev())] {
        let mut distance = items.len();
        for index in order {
            distance = if items[index].is_legal { 0 } else { distance + 1 };
            distances[index] = distances[index].min(distance);
        }
    }
    let changed = (0..items.len()).filter(|&index| items[index].is_changed);
    let mut kept = BTreeSet::from_iter(changed.take(MOST_ITEMS / 4));
    let mut nearest = Vec::from_iter(0..items.len());
    nearest.sort_by_key(|&index| distances[index]);
    kept.extend(&nearest[..MOST_ITEMS - kept.len()]);

    let (mut drawn, mut hidden) = (Vec::new(), 0);
    for (index, item) in items.into_iter().enumerate() {
        if kept.contains(&index) {
            drawn.extend((hidden > 0).then(|| fold(std::mem::take(&mut hidden))));
            drawn.push(item);
        } else if !matches!(item.style, PartStyle::Gap | PartStyle::Wall) {
            hidden += 1;
        }
    }
    drawn.extend((hidden > 0).then(|| fold(hidden)));
    drawn
}

impl HeapSketch {
    fn drawn(&self, size_before: u64, is_legal: &dyn Fn(&str) -> bool) -> Heap {
        let token = |count: u64| {
            let plays = self.prefix.as_ref().map(|prefix| format!("{prefix}{count}"));
            let is_legal = plays.as_deref().is_some_and(is_legal);
            let text = if is_legal { count.to_string() } else { String::new() };
            Part { text, plays, is_legal, ..Part::default() }
        };
        let shown = self.size.min(MOST_TOKENS);
        let mut tokens = Vec::from_iter((self.size > shown).then(|| fold(self.size - shown)));
        tokens.extend((1..=shown).rev().map(token));
        let gone = Part { style: PartStyle::Gone, is_changed: true, ..Part::default() };
        match size_before.saturating_sub(self.size) {
            taken @ ..=MOST_TOKENS => tokens.extend(vec![gone; taken as usize]),
            taken => tokens.push(Part { text: grouped(taken), ..gone }),
        }
        Heap { name: self.name.clone(), size: self.size, tokens }
    }
}

fn graph(nodes: Vec<Part>, given: Vec<[usize; 2]>, is_directed: bool) -> Layout {
    let given = BTreeSet::from_iter(given.into_iter().filter(|[from, to]| from != to));
    let lower_first = |&[from, to]: &[usize; 2]| [from.min(to), from.max(to)];
    let all = Vec::from_iter(BTreeSet::from_iter(given.iter().map(lower_first)));
    let is_one_way = |&[from, to]: &[usize; 2]| is_directed && !given.contains(&[to, from]);
    let arrows = Vec::from_iter(given.iter().copied().filter(is_one_way));
    let one_way = BTreeSet::from_iter(arrows.iter().map(lower_first));
    let places = graph_layout::places(nodes.len(), &all);
    let edges = all.into_iter().filter(|edge| !one_way.contains(edge)).collect();
    Layout::Graph { nodes, places, edges, arrows }
}
