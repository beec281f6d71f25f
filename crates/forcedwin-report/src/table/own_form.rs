//! Reads the request for a table in a game's own layout: a range of rows, and `name=value` pairs.
//! The command line and the first line of a version 1 file give it.

use forcedwin::table::{Axes, Measure};
use forcedwin::{Catalog, GameInfo, ParamValue};

use super::request::{Axis, Request, Source};
use super::shard::Shard;
use super::span::Span;
use super::subject::Subject;

fn words(text: &str) -> Vec<String> {
    let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    text.split([' ', '\t', ',']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The usual spelling of a word's name, and its value. A word with no name gives the rows.
fn setting<'a>(game: &GameInfo, axes: &Axes, word: &'a str) -> (String, &'a str) {
    let [row, column] = axes.names();
    let (name, value) = word.split_once('=').unwrap_or((row, word));
    let name = game.parameter(name).map_or(name, |parameter| parameter.name());
    (if name == column { format!("{column}s") } else { name.to_lowercase() }, value)
}

impl Request {
    /// The game of a table that names none: the first that has a layout of its own.
    pub fn usual_game(catalog: &Catalog) -> Result<GameInfo, String> {
        catalog.games().find(|game| game.axes().is_some()).ok_or("name the game".to_owned())
    }

    /// Whether `text` gives the rows of the game's own layout.
    pub fn gives_own_rows(game: &GameInfo, text: &str) -> bool {
        let is_row = |axes: &Axes, word: &str| setting(game, axes, word).0 == axes.names()[0];
        game.axes().is_some_and(|axes| words(text).iter().any(|word| is_row(&axes, word)))
    }

    /// Whether `text` asks for nothing that the game's own layout lacks: another parameter, another
    /// range, or a range that begins below 1.
    pub fn is_own_form(game: &GameInfo, text: &str) -> bool {
        let Some(axes) = game.axes() else { return false };
        let [row, column] = axes.names();
        words(text).iter().all(|word| {
            let (name, value) = setting(game, &axes, word);
            let is_axis = name == row || name.strip_suffix('s') == Some(column);
            match Span::of_two_ends(value) {
                Some(span) => is_axis && span.first >= 1,
                None => {
                    is_axis
                        || axes.variant().get(&name).is_some()
                        || game.parameter(&name).is_none()
                }
            }
        })
    }

    pub fn read_own(game: &GameInfo, text: &str) -> Result<Self, String> {
        let mut axes = game.axes().ok_or("give a range, such as n=0..20")?;
        let ([row, column], mut given) = (axes.names(), Vec::new());
        let (mut rows, mut columns, mut shard) = (None, Span::FROM_ONE, Shard::WHOLE);
        for word in words(text) {
            let (name, value) = setting(game, &axes, &word);
            let named = |fault: String| format!("{name}: {fault}");
            if name == row {
                rows = Some(value.parse().map_err(named)?);
            } else if name.strip_suffix('s') == Some(column) {
                columns = value.parse().map_err(named)?;
            } else if name == "shard" {
                shard = value.parse().map_err(named)?;
            } else {
                let value = value.parse::<i64>().map_or_else(|_| value.into(), ParamValue::from);
                let advice = match axes.variant().get(&name) {
                    Some(_) => "",
                    None => "; for any other table, begin with the name of a game",
                };
                axes.set(&name, &value).map_err(|error| format!("{error}{advice}"))?;
            }
            if given.contains(&name) {
                return Err(format!(
                    "`{word}` gives {name} a second time; write a range as 1-20, and {column}s with --{column}s"
                ));
            }
            given.push(name);
        }
        let rows = rows.ok_or(format!("give the {}, or a range such as 1-20", axes.row_noun()))?;
        Ok(Self { shard, ..Self::own(game, axes, rows, columns)? })
    }

    /// The cells of these rows that lie in these columns.
    pub fn own(game: &GameInfo, axes: Axes, rows: Span, columns: Span) -> Result<Self, String> {
        let [row, column] = axes.names().map(str::to_owned);
        Self {
            subject: Subject::new(game, axes.variant(), Measure::Winner),
            source: Source::Own(game.clone(), axes),
            rows: Some(Axis { name: row, span: rows }),
            columns: Axis { name: column, span: columns },
            shard: Shard::WHOLE,
        }
        .checked()
    }
}
