//! What one parameter of a game is called, and what it may be.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::error::Error;
use super::param_value::{Form, ParamValue};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Integer,
    List,
    /// A list that may have empty items.
    ListWithGaps,
    Pairs,
    /// Lists of any lengths, in a list.
    Rows,
    /// Two numbers, as in `3x4` or `[3,4]`.
    Size,
    String,
    Strings,
    /// One of these words. The first is the default.
    Choice(Vec<String>),
}

impl Kind {
    pub fn description(&self) -> &'static str {
        match self {
            Self::Integer => "a whole number",
            Self::List | Self::ListWithGaps => "a list of whole numbers",
            Self::Pairs => "a list of pairs of whole numbers",
            Self::Rows => "a list of lists of whole numbers",
            Self::Size => "two whole numbers",
            Self::String => "a string",
            Self::Strings => "a list of strings",
            Self::Choice(_) => "one of the choices",
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::String | Self::Strings)
    }

    /// The value in this kind's own form, if it can be one of this kind.
    pub fn convert(&self, value: &ParamValue) -> Option<ParamValue> {
        let all_are_pairs = || value.as_lists().into_iter().flatten().all(|row| row.len() == 2);
        Some(ParamValue(match (self, &value.0) {
            (Self::Integer, Form::Integer(_))
            | (Self::List | Self::ListWithGaps, Form::List(_))
            | (Self::Pairs, Form::Pairs(_))
            | (Self::Rows, Form::Rows(..) | Form::Pairs(_))
            | (Self::String, Form::Word(_))
            | (Self::Strings, Form::Words(_))
            | (Self::Size, Form::Size(_)) => value.0.clone(),
            (Self::Pairs, Form::Rows(list, _)) if all_are_pairs() => Form::Pairs(list.clone()),
            (Self::Pairs, Form::List(list)) if list.len() == 0 => Form::Pairs(list.clone()),
            (Self::Rows, Form::List(list)) if list.len() == 0 => {
                Form::Rows(list.clone(), Arc::default())
            }
            (Self::Strings, Form::List(list)) if list.len() == 0 => Form::Words(Arc::default()),
            (Self::Size, Form::List(list)) if !list.has_gaps() => {
                Form::Size(list.numbers().try_into().ok()?)
            }
            (Self::Choice(choices), Form::Word(word)) => {
                Form::Word(choices.iter().find(|choice| choice.eq_ignore_ascii_case(word))?.clone())
            }
            _ => return None,
        }))
    }
}

/// One named value of a game's positions.
///
/// ```
/// use forcedwin::{GameInfo, Parameter};
/// let own = Parameter::integer("n").with_range(0..=100).with_default(21).with_help("the heap");
/// assert_eq!(own.help(), "the heap (default 21)");
///
/// let game = GameInfo::find("can-i-win")?;
/// assert!(game.parameters()[0].aliases().eq(["maxChoosableInteger"]));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Parameter {
    pub(crate) name: String,
    pub(crate) aliases: Vec<String>,
    pub(crate) kind: Kind,
    /// Its place among values without names. Parameters that share one are alternatives, and the
    /// first of them is the one meant.
    pub(crate) slot: Option<usize>,
    pub(crate) default: Option<ParamValue>,
    /// The memory that making a position takes for each number of the list.
    pub(crate) bytes_per_item: usize,
    /// Whether a list of integers may stand in place of one.
    pub(crate) takes_several: bool,
    pub(crate) range: RangeInclusive<i64>,
    help: String,
}

impl Parameter {
    pub(crate) fn new(name: &str, kind: Kind) -> Self {
        Self {
            name: name.to_owned(),
            aliases: Vec::new(),
            help: kind.description().to_owned(),
            kind,
            slot: None,
            default: None,
            bytes_per_item: 0,
            takes_several: false,
            range: i64::MIN..=i64::MAX,
        }
    }

    /// A whole number.
    pub fn integer(name: &str) -> Self {
        Self::new(name, Kind::Integer)
    }

    /// A list of whole numbers.
    pub fn list(name: &str) -> Self {
        Self::new(name, Kind::List)
    }

    /// A list of lists of whole numbers.
    pub fn lists(name: &str) -> Self {
        Self::new(name, Kind::Rows)
    }

    /// A string of printable ASCII characters, apart from `"` and `\`. Leading zeros are kept.
    pub fn string(name: &str) -> Self {
        Self::new(name, Kind::String)
    }

    /// A list of [strings](Self::string), such as the rows of a board.
    pub fn strings(name: &str) -> Self {
        Self::new(name, Kind::Strings)
    }

    /// One of these words. The first is the default.
    pub fn choice(name: &str, words: &[&str]) -> Self {
        let kind = Kind::Choice(words.iter().map(|&word| word.to_owned()).collect());
        Self { default: words.first().map(|&word| word.into()), ..Self::new(name, kind) }
    }

    /// Says what it means, in one line.
    pub fn with_help(self, help: &str) -> Self {
        Self { help: help.to_owned(), ..self }
    }

    /// Lets a position leave it out.
    pub fn with_default(mut self, default: impl Into<ParamValue>) -> Self {
        let default = default.into();
        if let Kind::Choice(choices) = &mut self.kind {
            choices.sort_by_key(|choice| Some(choice.as_str()) != default.as_text());
        }
        Self { default: Some(default), ..self }
    }

    /// Refuses a number outside `range`. In a list, that holds for each number.
    pub fn with_range(self, range: RangeInclusive<i64>) -> Self {
        Self { range, ..self }
    }

    pub(crate) fn with_alias(mut self, alias: &str) -> Self {
        self.aliases.push(alias.to_owned());
        self
    }

    pub(crate) fn with_bytes_per_item(self, bytes_per_item: usize) -> Self {
        Self { bytes_per_item, ..self }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its other names.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().map(String::as_str)
    }

    /// Its name, and then its other names.
    pub(crate) fn spellings(&self) -> impl Iterator<Item = &str> {
        [self.name()].into_iter().chain(self.aliases())
    }

    /// What it means, and its default, in one line.
    pub fn help(&self) -> String {
        match &self.default {
            Some(default) => format!("{} (default {default:.40})", self.help),
            None => self.help.clone(),
        }
    }

    /// Whether it may be one whole number.
    #[doc(hidden)]
    pub fn is_integer(&self) -> bool {
        self.kind == Kind::Integer
    }

    /// Whether a list may stand in place of its one number.
    #[doc(hidden)]
    pub fn takes_several(&self) -> bool {
        self.takes_several
    }

    /// The limits on each of its numbers.
    pub fn range(&self) -> RangeInclusive<i64> {
        self.range.clone()
    }

    /// The words that it may be, with the default first. Empty unless it is a choice.
    pub fn choices(&self) -> &[String] {
        if let Kind::Choice(choices) = &self.kind { choices } else { &[] }
    }

    /// Whether the two are the same, or alternatives.
    pub(crate) fn rivals(&self, other: &Self) -> bool {
        self.name == other.name || self.slot.is_some() && self.slot == other.slot
    }

    /// A value that it accepts, for a game that gives no example.
    pub(crate) fn sample(&self) -> ParamValue {
        let number = 5.min(*self.range.end()).max(*self.range.start());
        self.default.clone().unwrap_or_else(|| match self.kind {
            Kind::List => vec![number; 2].into(),
            Kind::Rows => vec![vec![number]; 2].into(),
            Kind::String => "ab".into(),
            Kind::Strings => vec!["ab".to_owned(); 2].into(),
            _ => number.into(),
        })
    }

    /// The value in its kind's own form. An error blames this parameter, and the item at fault.
    pub(crate) fn accept(&self, value: &ParamValue) -> Result<ParamValue, Error> {
        let several = || Kind::List.convert(value).filter(|_| self.takes_several);
        let accepted = self.kind.convert(value).or_else(several).ok_or_else(|| {
            let wanted = match &self.kind {
                Kind::Choice(choices) => &choices.join(" or "),
                kind => kind.description(),
            };
            Error::invalid(format!("`{}` takes {wanted}, not {value:.40}", self.name))
        });
        let checked = accepted.and_then(|value| {
            self.check_numbers(&value).and(self.check_letters(&value)).map(|()| value)
        });
        checked.map_err(|error| error.in_parameter(&self.name))
    }

    /// The reader folds look-alike characters, so no others could be read back as they were meant.
    fn check_letters(&self, value: &ParamValue) -> Result<(), Error> {
        let listed = value.as_texts().into_iter().flatten().map(String::as_str);
        let mut letters = value.as_text().into_iter().chain(listed).flat_map(str::chars);
        match letters.find(|letter| !(' '..='~').contains(letter) || "\"\\".contains(*letter)) {
            None => Ok(()),
            Some(letter) => Err(Error::invalid(format!(
                "`{}` cannot hold {letter:?}; a string is printable ASCII without \" or \\",
                self.name
            ))),
        }
    }

    pub(crate) fn check_numbers(&self, value: &ParamValue) -> Result<(), Error> {
        let Self { name, range, .. } = self;
        let outside = |each: &str, number: i64| {
            let (side, end) = if number < *range.start() {
                ("least", range.start())
            } else {
                ("most", range.end())
            };
            Error::invalid(format!("{each}`{name}` must be at {side} {end}, not {number}"))
        };
        if let Some(number) = value.as_integer().filter(|number| !range.contains(number)) {
            return Err(outside("", number));
        }
        // A tree's list may be huge, and has no range to check.
        let Some(list) = value.items().filter(|_| self.kind != Kind::ListWithGaps) else {
            return Ok(());
        };
        if let Some(gap) = list.first_gap() {
            return Err(Error::invalid(format!("`{name}` cannot have an empty item")).at_item(gap));
        }
        match list.numbers().iter().position(|number| !range.contains(number)) {
            Some(item) => Err(outside("each number of ", list.numbers()[item]).at_item(item)),
            None => Ok(()),
        }
    }
}
