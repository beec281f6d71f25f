//! How a contest lays a case out as plain text, such as `t: #piles / piles`.

mod field;
mod read;

use self::field::{Field, Part};
pub use self::read::{bytes, text};
use super::domain::{Domain, Shape};
use super::limits::named;
use crate::definition::GameInfo;
use crate::model::{Error, ParamValue, Params};

pub struct Layout {
    /// Whether a count of cases comes first.
    pub has_count: bool,
    lines: Vec<Vec<Field>>,
}

impl Layout {
    /// Narrows `domain` to what the layout can say.
    pub fn new(text: &str, game: &GameInfo, domain: &mut Domain) -> Result<Self, String> {
        let (count, rest) = text.split_once(':').unwrap_or(("", text));
        let has_count = rest.len() < text.len();
        if has_count && !count.trim().eq_ignore_ascii_case("t") {
            return Err("only a leading `t:` may have a colon".to_owned());
        }
        let line =
            |line: &str| line.split_whitespace().map(|word| field(word, game, domain)).collect();
        let mut lines: Vec<Vec<Field>> =
            rest.split(['/', '\n']).map(line).collect::<Result<_, _>>()?;
        lines.retain(|line| !line.is_empty());
        let layout = Self { has_count, lines };
        layout.check_fields()?;
        for extent in &mut domain.extents {
            let is_width = |own: &Field| own.name == extent.name && own.part == Part::Width;
            extent.is_rectangular |= layout.fields().any(is_width);
            if layout.shows(&extent.name) {
                continue;
            }
            let is_single = extent.shape == Shape::Integer && extent.items.last_rank() == 0;
            let default = || game.parameter(&extent.name)?.default.clone();
            let only = extent.fixed.take().or(is_single.then(|| extent.items.nth(0).into()));
            let missing = || format!("it leaves out `{}`, which has no fixed value", extent.name);
            extent.fixed = Some(only.or_else(default).ok_or_else(missing)?);
        }
        Ok(layout)
    }

    fn fields(&self) -> impl Iterator<Item = &Field> {
        self.lines.iter().flatten()
    }

    fn check_fields(&self) -> Result<(), String> {
        let fields = Vec::from_iter(self.fields());
        for (place, field) in fields.iter().enumerate() {
            let is_same = |other: &&Field| other.name == field.name && other.is_value();
            if field.is_value() && fields[..place].iter().any(is_same) {
                return Err(format!("`{}` stands twice", field.name));
            } else if !fields.iter().any(is_same) {
                return Err(format!("it has the length of `{0}`, but not `{0}`", field.name));
            }
        }
        if fields.is_empty() { Err("it names no value".to_owned()) } else { Ok(()) }
    }

    /// Whether the value of this name is in the text.
    pub fn shows(&self, name: &str) -> bool {
        self.fields().any(|field| field.name == name && field.is_value())
    }

    pub fn write(&self, cases: &[Params]) -> String {
        let mut text = if self.has_count { format!("{}\n", cases.len()) } else { String::new() };
        for (case, line) in
            cases.iter().flat_map(|case| self.lines.iter().map(move |own| (case, own)))
        {
            let written = |field: &Field| field.write(case.get(&field.name)?);
            let words = Vec::from_iter(line.iter().filter_map(written));
            if !words.is_empty() {
                text += words.join(" ").trim_end_matches(' ');
                text.push('\n');
            }
        }
        text
    }

    /// The values of each case, with its line. All of the text must fit, or there is no case.
    pub fn read(&self, bytes: &[u8], domain: &Domain) -> Result<Vec<(Params, u64)>, Error> {
        let text = read::text(bytes);
        let completed = |(given, line): (Params, u64)| {
            let value = |own: &super::domain::Extent| -> Option<(String, ParamValue)> {
                Some((own.name.clone(), given.get(&own.name).or(own.fixed.as_ref())?.clone()))
            };
            let all = domain.extents.iter().filter_map(value);
            (
                domain.completed(all.fold(Params::new(), |all, (name, own)| all.with(name, own))),
                line,
            )
        };
        Ok(read::cases(&text, self.has_count, &self.lines)?.into_iter().map(completed).collect())
    }
}

fn field(word: &str, game: &GameInfo, domain: &Domain) -> Result<Field, String> {
    let written = word.trim_start_matches(['#', '*']);
    let name = named(game, written).map_err(|reason| {
        if word.eq_ignore_ascii_case("t") {
            return format!("{reason} (for a count of cases, begin the layout with `t:`)");
        }
        let list = domain.extents.iter().find(|extent| extent.shape != Shape::Integer);
        list.map_or(reason.clone(), |list| {
            format!("{reason} (a length is written `#{}`)", list.name)
        })
    })?;
    let name = name.name().to_owned();
    let extent = domain.extents.iter().find(|extent| extent.name == name);
    let shape = extent.ok_or_else(|| format!("a solution is not given `{name}`"))?.shape;
    let part = match (&word[..word.len() - written.len()], shape) {
        ("", _) => Part::Value,
        ("#", Shape::Integer) => return Err(format!("`{name}` is a number, and has no length")),
        ("#", _) => Part::Length,
        ("##", _) if shape.has_rows() => Part::Width,
        ("*", Shape::List | Shape::Tree) => Part::Column,
        _ => return Err(format!("`{word}` does not fit what `{name}` is")),
    };
    Ok(Field { name, shape, part })
}
