//! The value of one parameter.

use std::fmt;
use std::sync::Arc;

use super::list::List;
use super::spelling::is_word;
use super::words::{bracketed, plain};

/// A number, a list, a list of lists, a string or a list of strings. Cloning is cheap, even for
/// a huge list.
///
/// It displays in the form that [`Cases`](crate::Cases) reads. A precision, as in `{:.60}`, cuts
/// lists short once they are wider than that.
///
/// ```
/// use forcedwin::ParamValue;
/// assert_eq!(ParamValue::from_iter([Some(1), None, Some(2)]).to_string(), "[1,null,2]");
/// assert_eq!(format!("{:.2}", ParamValue::from(vec![7, 8, 9])), "[7,8,...]");
/// assert_eq!(ParamValue::from(5).as_integer(), Some(5));
/// assert_eq!(ParamValue::from("0.07").to_string(), "\"0.07\"");
/// ```
#[derive(Clone, Debug)]
pub struct ParamValue(pub(crate) Form);

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Integer(i64),
    List(Arc<List>),
    /// The numbers of all pairs, one after another.
    Pairs(Arc<List>),
    /// The numbers of all rows, and where each row ends.
    Rows(Arc<List>, Arc<[usize]>),
    /// Rows and columns.
    Size([i64; 2]),
    Word(String),
    Words(Arc<[String]>),
}

impl ParamValue {
    /// The number, if it is one.
    pub fn as_integer(&self) -> Option<i64> {
        if let Form::Integer(number) = self.0 { Some(number) } else { None }
    }

    /// The items, if it is a flat list. An empty item, such as a missing child, is `None`.
    pub fn as_list(&self) -> Option<impl Iterator<Item = Option<i64>>> {
        if let Form::List(list) = &self.0 { Some(list.iter()) } else { None }
    }

    /// The inner lists, if it is a list of lists.
    pub fn as_lists(&self) -> Option<impl Iterator<Item = &[i64]>> {
        let (list, ends) = match &self.0 {
            Form::Pairs(list) => (list, None),
            Form::Rows(list, ends) => (list, Some(ends)),
            _ => return None,
        };
        let count = ends.map_or(list.len() / 2, |ends| ends.len());
        let end = move |row: usize| ends.map_or(2 * row + 2, |ends| ends[row]);
        Some(
            (0..count).map(move |row| &list.numbers()[row.checked_sub(1).map_or(0, end)..end(row)]),
        )
    }

    /// The text, if it is a string or a choice.
    pub fn as_text(&self) -> Option<&str> {
        if let Form::Word(word) = &self.0 { Some(word) } else { None }
    }

    /// The strings, if it is a list of strings.
    pub fn as_texts(&self) -> Option<&[String]> {
        if let Form::Words(words) = &self.0 { Some(words) } else { None }
    }

    /// The count of its numbers or letters.
    pub(crate) fn item_count(&self) -> usize {
        match &self.0 {
            Form::Word(word) => word.len(),
            Form::Words(words) => words.iter().map(String::len).sum(),
            _ => self.items().map_or(1, |list| list.len()),
        }
    }

    /// All that a list holds, through all its rows.
    pub(crate) fn items(&self) -> Option<&Arc<List>> {
        match &self.0 {
            Form::List(list) | Form::Pairs(list) | Form::Rows(list, _) => Some(list),
            _ => None,
        }
    }
}

impl fmt::Display for ParamValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = f.precision().unwrap_or(usize::MAX);
        match &self.0 {
            Form::Integer(number) => write!(f, "{number}"),
            Form::Size([rows, columns]) => write!(f, "{rows}x{columns}"),
            Form::Word(word) if is_word(word) => f.write_str(word),
            Form::Word(word) => f.write_str(&quoted(word, width)),
            Form::Words(words) => {
                f.write_str(&bracketed(words.iter().map(|word| quoted(word, width)), width))
            }
            Form::List(list) => {
                let items = list.iter().take(list.len_to_last_number());
                let spelt = |item: Option<i64>| {
                    fmt::from_fn(move |f| match item {
                        Some(number) => number.fmt(f),
                        None => f.write_str("null"),
                    })
                };
                f.write_str(&bracketed(items.map(spelt), width))
            }
            Form::Pairs(_) | Form::Rows(..) => {
                let rows = self.as_lists().into_iter().flatten();
                f.write_str(&bracketed(rows.map(|row| bracketed(row, width)), width))
            }
        }
    }
}

/// The reader strips HTML from cells and pages, so the signs that begin it are written by their codes.
fn quoted(text: &str, width: usize) -> String {
    format!(
        "\"{}\"",
        plain(text, width).replace('<', r"\u003c").replace('&', r"\u0026").replace("![", r"!\[")
    )
}

impl From<i64> for ParamValue {
    fn from(number: i64) -> Self {
        Self(Form::Integer(number))
    }
}

impl From<Vec<i64>> for ParamValue {
    fn from(numbers: Vec<i64>) -> Self {
        Self(Form::List(Arc::new(numbers.into())))
    }
}

/// A list that may have empty items.
impl FromIterator<Option<i64>> for ParamValue {
    fn from_iter<I: IntoIterator<Item = Option<i64>>>(items: I) -> Self {
        Self(Form::List(Arc::new(items.into_iter().collect())))
    }
}

impl From<Vec<Vec<i64>>> for ParamValue {
    fn from(rows: Vec<Vec<i64>>) -> Self {
        let ends = rows.iter().scan(0, |end, row| {
            *end += row.len();
            Some(*end)
        });
        Self(Form::Rows(Arc::new(rows.concat().into()), ends.collect()))
    }
}

impl From<&str> for ParamValue {
    fn from(word: &str) -> Self {
        Self(Form::Word(word.to_owned()))
    }
}

impl From<Vec<String>> for ParamValue {
    fn from(words: Vec<String>) -> Self {
        Self(Form::Words(words.into()))
    }
}
