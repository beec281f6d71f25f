//! Names the cells of a table that have no result.

use std::collections::BTreeSet;

use forcedwin_report::table::{Cell, Request, Runs, Shard, Table};

use crate::message;

/// Past these, unknown cells and missing rows are only counted.
pub const MOST_NAMED: usize = 8;

/// `parts` are the tables that were merged.
pub fn name_missing_shards(parts: &[Table]) {
    let counts: BTreeSet<u32> = parts.iter().map(|part| part.request.shard.count).collect();
    for count in counts.into_iter().filter(|&count| count as usize <= 1 << 20) {
        let given =
            |&index: &u32| parts.iter().any(|part| part.request.shard == Shard { index, count });
        let absent = Runs::from_iter((1..=count).filter(|index| !given(index)).map(i64::from));
        if !absent.spans().is_empty() {
            message::note(format_args!("missing: shard {absent} of {count}"));
        }
    }
}

/// The `unknown` cells are given row by row.
pub fn name_unknown(request: &Request, unknown: &[Cell]) {
    let place = |cell: Cell| match &request.rows {
        Some(rows) => format!("{}={} ", rows.name, cell.row),
        None => String::new(),
    };
    let sign = if request.own_axes().is_some() { "s " } else { "=" };
    let mut rows = unknown.chunk_by(|one, next| one.row == next.row);
    let mut named = Vec::from_iter(rows.by_ref().take(MOST_NAMED).map(|row| {
        let columns = Runs::from_iter(row.iter().map(|cell| cell.column));
        format!("{}{}{sign}{columns}", place(row[0]), request.columns.name)
    }));
    named.extend(rows.next().map(|row| format!("and more from {}on", place(row[0]))));
    message::note(format_args!(
        "the table has no winner for {} of its cells:\n  {}",
        unknown.len(),
        named.join("\n  ")
    ));
}
