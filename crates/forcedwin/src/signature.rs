//! How a game describes itself and its parameters, and the named values that fill them.

use std::sync::Arc;

use crate::list::List;
use crate::{Budget, Error, Position};

/// A game's entry in the catalog.
#[derive(Debug)]
pub(crate) struct Signature {
    pub name: &'static str,
    pub title: &'static str,
    pub aliases: &'static [&'static str],
    /// The function that the original problem asks for.
    pub function: &'static str,
    pub rules: &'static str,
    pub question: &'static str,
    pub players: [&'static str; 2],
    /// What one point is, in a scored game.
    pub point: Option<&'static str>,
    /// Each a caption and a position. The first is the typical one.
    pub examples: &'static [(&'static str, &'static str)],
    /// The places that values without names fill, in order.
    pub slots: &'static [Need],
    pub parameters: &'static [Parameter],
    /// The bytes that building takes for each number of these lists.
    pub building_costs: &'static [(&'static str, usize)],
    /// Errors should blame a parameter.
    pub build: fn(Arguments) -> Result<Position, Error>,
    pub script: Option<Script>,
}

/// The Lua file that defines a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Script {
    /// Its name in messages.
    pub file: &'static str,
    pub text: &'static str,
    /// Whether it defines `answer`.
    pub has_own_answer: bool,
    /// One for each parameter.
    pub accepted: &'static [Accepted],
}

/// What a game file's parameter may be.
#[derive(Debug)]
pub(crate) struct Accepted {
    pub min: i64,
    pub max: i64,
    /// As the bytes of a Lua value.
    pub default: Option<&'static [u8]>,
}

impl Signature {
    pub fn parameter(&self, name: &str) -> Option<&'static Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    pub fn in_slot(&self, slot: usize) -> impl Iterator<Item = &'static Parameter> {
        self.parameters.iter().filter(move |parameter| parameter.slot == Some(slot))
    }

    /// The name of the parameter that a value in this place means.
    pub fn slot_name(&self, slot: usize) -> &'static str {
        self.in_slot(slot).next().map_or("", |parameter| parameter.name)
    }

    pub fn slot_takes_list(&self, slot: usize) -> bool {
        self.in_slot(slot).next().is_some_and(|first| matches!(first.kind, Kind::List | Kind::Rows))
    }

    pub fn need(&self, parameter: &Parameter) -> Option<Need> {
        Some(self.slots[parameter.slot?])
    }
}

/// How much a position needs a slot filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Required,
    /// Most cases have it, so the reader waits for it.
    Usual,
    /// Skipped when there are too few values to reach the slots after it.
    Redundant,
    /// It has a default, so the reader does not wait for it.
    Optional,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Integer,
    List,
    Pairs,
    /// Lists of any lengths, in a list.
    Rows,
    /// Two numbers, as in `3x4` or `[3,4]`. They arrive as a list.
    Size,
    Choice(&'static [&'static str]),
}

/// One named value of a game's positions.
///
/// ```
/// use forcedwin::internal::DescribeGame;
/// let game = forcedwin::GameInfo::find("can-i-win")?;
/// let max = &game.parameters()[0];
/// assert_eq!(max.name(), "max");
/// assert!(max.aliases().eq(["maxChoosableInteger"]));
/// println!("{}", max.help());
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Parameter {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) kind: Kind,
    /// Parameters that share a slot are alternatives. The first is the one meant without a name.
    pub(crate) slot: Option<usize>,
    pub(crate) help: &'static str,
}

impl Parameter {
    /// Whether the two are the same, or alternatives.
    pub(crate) fn rivals(&self, other: &Self) -> bool {
        self.name == other.name || self.slot.is_some() && self.slot == other.slot
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.name
    }

    /// Its other names.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().copied()
    }

    /// What it means, in one line.
    pub fn help(&self) -> &str {
        self.help
    }

    /// The words that it may be, with the default first. Empty if it takes numbers.
    pub fn choices(&self) -> &[&str] {
        if let Kind::Choice(choices) = self.kind { choices } else { &[] }
    }
}

/// One thing to ask a person for, to make a position.
///
/// ```
/// use forcedwin::internal::DescribeGame;
/// let game = forcedwin::GameInfo::find("can-i-win")?;
/// let fields = game.fields();
/// assert!(fields[0].parameters.iter().map(|parameter| parameter.name()).eq(["max", "pool"]));
/// assert!(fields.iter().map(|field| field.required).eq([true, true, false, false]));
/// assert_eq!(fields[3].parameters[0].choices(), ["reach", "avoid"]);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field<'a> {
    /// The usual parameter, then those that may stand in its place.
    pub parameters: Vec<&'a Parameter>,
    /// Whether every position needs it.
    pub required: bool,
}

pub(crate) enum Argument {
    Integer(i64),
    /// A list, or the numbers of all pairs in a row.
    List(Arc<List>),
    /// The numbers of all rows, and where each row ends.
    Rows(Arc<List>, Vec<usize>),
    Choice(&'static str),
}

/// Values by parameter name, each of its parameter's kind. Every required slot is filled.
pub(crate) struct Arguments {
    pub game: &'static Signature,
    pub budget: Budget,
    values: Vec<(&'static str, Argument)>,
}

impl Arguments {
    pub fn new(game: &'static Signature, budget: &Budget) -> Self {
        Self { game, budget: budget.clone(), values: Vec::new() }
    }

    pub fn insert(&mut self, name: &'static str, argument: Argument) {
        self.values.push((name, argument));
    }

    pub fn take(&mut self, name: &str) -> Option<Argument> {
        let index = self.values.iter().position(|(given, _)| *given == name)?;
        Some(self.values.swap_remove(index).1)
    }

    pub fn integer(&mut self, name: &str) -> Option<i64> {
        if let Argument::Integer(number) = self.take(name)? { Some(number) } else { None }
    }

    pub fn list(&mut self, name: &str) -> Option<Arc<List>> {
        if let Argument::List(list) = self.take(name)? { Some(list) } else { None }
    }

    pub fn choice(&mut self, name: &str) -> Option<&'static str> {
        if let Argument::Choice(choice) = self.take(name)? { Some(choice) } else { None }
    }
}
