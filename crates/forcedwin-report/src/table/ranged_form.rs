//! Reads the request for any game's table: its values as `solve` takes them, with a range in place of
//! one or two numbers.

use forcedwin::table::Measure;
use forcedwin::{Budget, Error, GameInfo, Parameter, Params};

use super::request::{Axis, Cell, Request, Source};
use super::results::is_refusal;
use super::shard::Shard;
use super::span::Span;
use super::subject::Subject;
use crate::failure::Failure;

/// Stands for a range while the values are read, to show which parameter it fills.
const STAND_INS: [i64; 2] = [7_310_014_293_117_001, 7_310_014_293_117_002];
/// A row has these beside its ranged values.
const COLUMNS: [&str; 4] = ["winner", "answer", "margin", "grundy"];

/// The text with a stand-in for each range, and the ranges. Text in quotes has none.
fn take_ranges(text: &str) -> Result<(String, Vec<Span>), String> {
    let (mut rest, mut spans, mut is_quoted) = (String::new(), Vec::new(), false);
    for piece in text.split_inclusive([' ', '\t', ',', ';', '=', ':', '"', '[', ']']) {
        let word = piece.trim_end_matches([' ', '\t', ',', ';', '=', ':', '"', '[', ']']);
        match Span::of_two_ends(word).filter(|_| !is_quoted) {
            Some(span) => {
                let stand_in =
                    STAND_INS.get(spans.len()).ok_or("a table has at most two ranges")?;
                spans.push(span.rising(word)?);
                rest += &format!("{stand_in}{}", &piece[word.len()..]);
            }
            None if !is_quoted && word.contains("..") && word.contains(char::is_numeric) => {
                let word = crate::printable(word);
                return Err(format!("`{word}` is not a range of whole numbers, such as 0..20"));
            }
            None => rest += piece,
        }
        is_quoted ^= piece.ends_with('"');
    }
    Ok((rest, spans))
}

/// An error of the text with stand-ins, as it reads with the ranges back in their places.
fn in_users_words(error: &Error, spans: &[Span]) -> String {
    let restore = |text: String, (stand_in, span): (&i64, &Span)| {
        text.replace(&stand_in.to_string(), &format!("{span:#}"))
    };
    STAND_INS.iter().zip(spans).fold(error.to_string(), restore)
}

/// The ranges, and the other values as they were given.
fn read(game: &GameInfo, text: &str) -> Result<(Vec<Axis>, Params), String> {
    let Some(name) = game.parameters().iter().find(|own| own.is_integer()).map(Parameter::name)
    else {
        return Err(format!(
            "{} has no table, as none of its values is one whole number; in a game file of your \
             own, each pile or item can be a parameter",
            game.name()
        ));
    };
    let (text, spans) = take_ranges(&text.replace("..=", "..").replace(" .. ", ".."))?;
    if spans.is_empty() {
        return Err(format!("give one or two whole numbers as ranges, such as {name}=1..20"));
    }
    let given = game.read_params(&text).map_err(|error| in_users_words(&error, &spans))?;
    let axis = |(&stand_in, &span): (&i64, &Span)| {
        let holds = |text: String| text.contains(&stand_in.to_string());
        match given.iter().find(|(_, value)| holds(value.to_string())) {
            Some((name, _)) if COLUMNS.contains(&name) => {
                Err(format!("`{name}` is also a column of the table; rename the parameter"))
            }
            Some((name, value)) if value.as_integer() == Some(stand_in) => {
                Ok(Axis { name: name.to_owned(), span })
            }
            Some((name, _)) => Err(format!(
                "`{name}` is not one whole number, so it cannot have the range {span:#}"
            )),
            None => Err(format!("the range {span:#} belongs to no parameter of {}", game.name())),
        }
    };
    let axes = STAND_INS.iter().zip(&spans).map(axis).collect::<Result<_, _>>()?;
    Ok((axes, given))
}

impl Request {
    /// `budget` limits setting one position up, which shows the columns that the game has.
    pub fn read_ranged(game: &GameInfo, text: &str, budget: &Budget) -> Result<Self, Failure> {
        let (axes, given) = read(game, text).map_err(Failure::usage)?;
        Self::ranged(game, axes, &given, budget)
    }

    /// The table of one or two `axes`, with the other values from `given`.
    pub fn ranged(
        game: &GameInfo,
        mut axes: Vec<Axis>,
        given: &Params,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let columns = axes.pop().ok_or_else(|| Failure::usage("give a range".to_owned()))?;
        let subject = Subject::new(game, given, Measure::Winner);
        let request = Self {
            subject,
            source: Source::Absent,
            rows: axes.pop(),
            columns,
            shard: Shard::WHOLE,
        };
        let request = request.checked().map_err(Failure::usage)?;
        let fixed = request.fixed(game, given).map_err(|error| Failure::unplaced(&error))?;
        let subject = Subject::new(game, &fixed, request.measure(game, &fixed, budget)?);
        Ok(Self { subject, source: Source::Ranged(game.clone(), fixed), ..request })
    }

    /// The values that have no range, with the defaults. Fails if a range passes a parameter's limits.
    pub(super) fn fixed(&self, game: &GameInfo, given: &Params) -> Result<Params, Error> {
        let (rows, columns) = (self.row_span(), self.columns.span);
        game.accept(&self.params(given, Cell { row: rows.first, column: columns.first }))?;
        let all =
            game.accept(&self.params(given, Cell { row: rows.last, column: columns.last }))?;
        let fixed = all.iter().filter(|(name, _)| self.axes().all(|axis| axis.name != *name));
        Ok(fixed.fold(Params::new(), |all, (name, value)| all.with(name.to_owned(), value.clone())))
    }

    /// That of the first cell that the rules do not refuse.
    fn measure(
        &self,
        game: &GameInfo,
        fixed: &Params,
        budget: &Budget,
    ) -> Result<Measure, Failure> {
        let mut first_refusal = None;
        for cell in self.all_cells() {
            match game.series().measure(&self.params(fixed, cell), budget) {
                Ok(measure) => return Ok(measure),
                Err(error) if is_refusal(&error) => _ = first_refusal.get_or_insert((cell, error)),
                Err(error) => return Err(self.blame(cell, &error)),
            }
        }
        let (cell, refusal) = first_refusal.expect("a table has a cell");
        Err(self.blame(cell, &refusal))
    }

    /// The failure of one cell.
    pub fn blame(&self, cell: Cell, error: &Error) -> Failure {
        let failure = Failure::unplaced(error);
        Failure { message: format!("{}: {}", self.name(cell), failure.message), ..failure }
    }
}
