//! Reads the table that a game file's `board` returns. `docs/boards.md` describes it.

use super::fields::check_fields;
use super::interpreter::Returned;
use super::value::LuaValue;
use crate::definition::board::{HeapSketch, LayoutSketch, Part, PartStyle, Sketch};
use crate::model::words::plain;
use crate::model::{Error, Player};

const LONGEST_TEXT: usize = 24;
const LONGEST_CAPTION: usize = 120;
const STYLES: [PartStyle; 5] =
    [PartStyle::Plain, PartStyle::Gone, PartStyle::Wall, PartStyle::Gap, PartStyle::Winning];

/// `None` if the function has returned nothing.
pub fn read(returned: &Returned) -> Result<Option<Sketch>, Error> {
    match returned.reader().value() {
        LuaValue::Nil | LuaValue::Bool(false) => Ok(None),
        table @ LuaValue::Table(..) => sketch(&table)
            .map(Some)
            .map_err(|reason| returned.blame(&format!("a table that cannot be drawn: {reason}"))),
        _ => Err(returned.refuse("a table, or nil to have `draw` used")),
    }
}

/// A field that is `false` is absent, so that `owner = is_taken and 1` needs no `or nil`.
fn field<'a>(table: &'a LuaValue, name: &str) -> Option<&'a LuaValue> {
    table.get(name).filter(|value| **value != LuaValue::Bool(false))
}

/// The board that a table describes, or what is wrong with the table.
pub fn sketch(table: &LuaValue) -> Result<Sketch, String> {
    let has = |name| field(table, name).is_some();
    let (layout, fields): (_, &[_]) = if has("grid") {
        (grid(table), &["grid", "rows", "columns"])
    } else if has("row") {
        (list(table, "row", part).map(LayoutSketch::Row), &["row"])
    } else if has("heaps") {
        (list(table, "heaps", heap).map(LayoutSketch::Heaps), &["heaps"])
    } else if has("nodes") {
        (graph(table), &["nodes", "edges", "directed"])
    } else {
        return Err("it needs `grid`, `row`, `heaps` or `nodes`".to_owned());
    };
    check_fields(table, &[fields, &["caption"]].concat())?;
    let caption = field(table, "caption").map(|caption| text(caption, LONGEST_CAPTION));
    let caption = caption.transpose().map_err(|reason| format!("in `caption`, {reason}"))?;
    Ok(Sketch { layout: layout?, caption })
}

/// A fault names its place, such as `[2]`, so that places add up to a path.
fn items<T>(
    value: &LuaValue,
    read: impl Fn(&LuaValue) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let all =
        value.items().ok_or_else(|| format!(": expected a list, not {}", value.described()))?;
    let placed = |(place, item)| {
        read(item).map_err(|reason| {
            format!("[{place}]{}{reason}", if reason.starts_with(['[', ':']) { "" } else { ": " })
        })
    };
    (1_usize..).zip(all).map(placed).collect()
}

/// An absent list is empty.
fn list<T>(
    table: &LuaValue,
    name: &str,
    read: impl Fn(&LuaValue) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let all = field(table, name).map_or(Ok(Vec::new()), |value| items(value, read));
    all.map_err(|reason| format!("{name}{reason}"))
}

fn text(value: &LuaValue, longest: usize) -> Result<String, String> {
    match value {
        LuaValue::Text(text) => Ok(plain(text, longest)),
        LuaValue::Integer(_) | LuaValue::Float(_) => Ok(value.described()),
        other => Err(format!("expected a string or a number, not {}", other.described())),
    }
}

fn text_field(table: &LuaValue, name: &str) -> Result<String, String> {
    let own = field(table, name).map_or(Ok(String::new()), |value| text(value, LONGEST_TEXT));
    own.map_err(|reason| format!("in `{name}`, {reason}"))
}

fn move_name(value: &LuaValue) -> Result<String, String> {
    value.move_name().map_err(|reason| format!("its move is {reason}"))
}

fn part(value: &LuaValue) -> Result<Part, String> {
    if !matches!(value, LuaValue::Table(..)) {
        return Ok(Part { text: text(value, LONGEST_TEXT)?, ..Part::default() });
    }
    check_fields(value, &["text", "note", "owner", "move", "style"])?;
    let owner = match field(value, "owner") {
        None | Some(LuaValue::Integer(0)) => None,
        Some(LuaValue::Integer(1)) => Some(Player::First),
        Some(LuaValue::Integer(2)) => Some(Player::Second),
        Some(other) => return Err(format!("`owner` is {}, and not 1, 2 or 0", other.described())),
    };
    let style = field(value, "style").map_or(Ok(PartStyle::Plain), |word| {
        STYLES.into_iter().find(|style| Some(style.word()) == word.text()).ok_or_else(|| {
            let words = STYLES.map(PartStyle::word).join(", ");
            format!("`style` is {}; the styles are {words}", word.described())
        })
    })?;
    let (text, note) = (text_field(value, "text")?, text_field(value, "note")?);
    let plays = field(value, "move").map(move_name).transpose()?;
    Ok(Part { text, note, owner, style, plays, ..Part::default() })
}

fn grid(table: &LuaValue) -> Result<LayoutSketch, String> {
    let rows = list(table, "grid", |row| items(row, part))?;
    let row_names = list(table, "rows", |name| text(name, LONGEST_TEXT))?;
    let (columns, width) = (list(table, "columns", part)?, rows.first().map_or(0, Vec::len));
    if let Some(odd) = rows.iter().position(|row| row.len() != width) {
        return Err(format!("grid[{}] is not as long as grid[1]", odd + 1));
    }
    for (name, given, wanted) in
        [("rows", row_names.len(), rows.len()), ("columns", columns.len(), width)]
    {
        if given != 0 && given != wanted {
            return Err(format!("`{name}` has {given} names, but the grid has {wanted} {name}"));
        }
    }
    Ok(LayoutSketch::Grid { rows, row_names, columns })
}

fn heap(value: &LuaValue) -> Result<HeapSketch, String> {
    let size = |size: Option<&LuaValue>| match size {
        Some(&LuaValue::Integer(size @ 0..)) => Ok(size as u64),
        _ => Err("a heap's size must be a whole number from 0 up".to_owned()),
    };
    if !matches!(value, LuaValue::Table(..)) {
        let prefix = Some(String::new());
        return Ok(HeapSketch { name: String::new(), size: size(Some(value))?, prefix });
    }
    check_fields(value, &["size", "text", "prefix"])?;
    let prefix = match value.get("prefix") {
        None => Some(String::new()),
        Some(LuaValue::Bool(false)) => None,
        Some(prefix) => Some(move_name(prefix)? + ":"),
    };
    Ok(HeapSketch { name: text_field(value, "text")?, size: size(value.get("size"))?, prefix })
}

fn graph(table: &LuaValue) -> Result<LayoutSketch, String> {
    let nodes = list(table, "nodes", part)?;
    let node = |end: &LuaValue| match *end {
        LuaValue::Integer(place) if (1..=nodes.len() as i64).contains(&place) => {
            Some(place as usize - 1)
        }
        _ => None,
    };
    let edges = list(table, "edges", |edge| {
        let ends = match edge.items() {
            Some([from, to]) => node(from).zip(node(to)).map(<[usize; 2]>::from),
            _ => None,
        };
        ends.ok_or_else(|| format!("an edge is two places in `nodes`, from 1 to {}", nodes.len()))
    })?;
    Ok(LayoutSketch::Graph { nodes, edges, is_directed: field(table, "directed").is_some() })
}
