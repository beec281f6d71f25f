//! Decides which game some fields belong to, and which parameter each one fills.

use super::draft::{Assignment, Content, Draft, Extent, Literal};
use super::lexicon::{GameId, Lexicon, Meaning, Subject};
use crate::model::{Claim, Kind, Need, Parameter, Signature};

/// What is known of the game before a case is read.
#[derive(Clone, Copy)]
pub struct GameHints<'a> {
    pub lexicon: &'a Lexicon,
    /// The game of the case before.
    pub previous: Option<GameId>,
}

pub struct Filling<'a> {
    pub parameter: &'a Parameter,
    pub field: usize,
    /// Which of the field's numbers, where they are separate values.
    pub number: Option<usize>,
}

pub enum Misfit<'a> {
    /// The field fills what this earlier one did.
    Repeats(&'a Parameter),
    /// The field's name is not one of this game's.
    Foreign,
    /// No slot is left for the field, or for this one of its numbers.
    Surplus(usize),
}

/// The strongest evidence for the game.
#[derive(PartialEq, Eq)]
pub enum Basis {
    /// The user, a title or a function named it.
    Named,
    Names,
    /// The names fit all of these games.
    Tied(Vec<GameId>),
    Shape,
}

pub struct Placement<'a> {
    pub id: GameId,
    pub game: &'a Signature,
    pub basis: Basis,
    pub entries: Vec<Filling<'a>>,
    /// The first field that has no place.
    pub misfit: Option<(usize, Misfit<'a>)>,
    /// A bad value stands for the whole case.
    spent: bool,
}

fn choose_game(draft: &Draft, fields: &[&Assignment], hints: GameHints) -> (GameId, Basis) {
    let called = if let Some(Subject::Game(game)) = draft.subject { Some(game) } else { None };
    if let Some(game) =
        fields.iter().find_map(|field| field.game()).or(called).or(hints.lexicon.focus)
    {
        return (game, Basis::Named);
    }
    let names = Vec::from_iter(fields.iter().filter_map(|field| field.meant()));
    let with_unnamed = fields.iter().any(|field| field.name.is_none());
    let games = if names.is_empty() {
        Vec::new()
    } else {
        hints.lexicon.games_by_names(&names, with_unnamed)
    };
    match games[..] {
        [] => (game_by_shape(fields, hints), Basis::Shape),
        [game] => (game, Basis::Names),
        [game, ..] => (game, Basis::Tied(games)),
    }
}

fn game_by_shape(fields: &[&Assignment], GameHints { lexicon, previous }: GameHints) -> GameId {
    let first = fields.iter().find(|field| field.name.is_none()).map(|field| &field.value);
    let starts_with_list = first.is_some_and(|value| {
        let Some(numbers) = value.numbers().filter(|numbers| !numbers.bracketed) else {
            return value.extent() == Extent::List;
        };
        // Among pairs of numbers, a third number or a stray `x` is a slip and not a tree.
        let among_pairs = previous.is_some_and(|game| !lexicon.signature(game).slot_takes_list(0));
        match numbers.list.numbers().len() {
            ..2 => false,
            2 => {
                value.extent() == Extent::List
                    && !(among_pairs && numbers.list.first_gap() == Some(2))
            }
            _ => value.extent() == Extent::List || !among_pairs,
        }
    });
    let fits = |&game: &GameId| lexicon.signature(game).slot_takes_list(0) == starts_with_list;
    // A list alone, after a case that had one with a name, is most likely another such.
    previous
        .filter(|_| starts_with_list && fields.len() == 1)
        .into_iter()
        .chain(lexicon.default_games())
        .find(fits)
        .unwrap_or(GameId(0))
}

impl<'a> Placement<'a> {
    /// Places the draft's fields, and then `more`.
    pub fn new(draft: &Draft, more: &[Assignment], context: GameHints<'a>) -> Self {
        let fields: Vec<&Assignment> = draft.fields.iter().chain(more).collect();
        let (id, basis) = choose_game(draft, &fields, context);
        let game = context.lexicon.signature(id);
        let mut placement =
            Self { id, game, basis, entries: Vec::new(), misfit: None, spent: false };
        let spelt_right = || {
            fields.iter().filter_map(|field| match field.meaning()? {
                Meaning::Parameter(name) => game.parameter_spelt(&name),
                _ => None,
            })
        };
        for (index, field) in fields.iter().enumerate() {
            let earlier = &fields[..index];
            match (field.meaning(), field.meant().and_then(|name| game.parameter_spelt(&name))) {
                (None, _) => {}
                (Some(key @ (Meaning::After | Meaning::Game)), _)
                    if earlier.iter().all(|other| other.meaning() != Some(key)) => {}
                (Some(Meaning::After | Meaning::Game), _) => {
                    placement.reject(index, Misfit::Surplus(0))
                }
                // A column beside the real one is an extra, however much its name resembles that.
                (Some(Meaning::Misspelt(_)), Some(meant))
                    if draft.extras_allowed && spelt_right().any(|other| other.rivals(meant)) => {}
                (_, Some(parameter)) => {
                    placement.fill(Filling { parameter, field: index, number: None })
                }
                (_, None) if draft.extras_allowed => {}
                (_, None) => placement.reject(index, Misfit::Foreign),
            }
        }
        placement.fill_in_order(&fields);
        placement
    }

    fn reject(&mut self, field: usize, misfit: Misfit<'a>) {
        self.misfit.get_or_insert((field, misfit));
    }

    fn fill(&mut self, entry: Filling<'a>) {
        match self
            .entries
            .iter()
            .map(|other| other.parameter)
            .find(|other| other.rivals(entry.parameter))
        {
            Some(earlier) => self.reject(entry.field, Misfit::Repeats(earlier)),
            None => self.entries.push(entry),
        }
    }

    fn free_slots(&self) -> impl Iterator<Item = usize> {
        (0..self.game.slots.len())
            .filter(|&slot| self.entries.iter().all(|entry| entry.parameter.slot != Some(slot)))
    }

    /// Gives the values without names to the slots that are left.
    fn fill_in_order(&mut self, fields: &[&Assignment]) {
        let game = self.game;
        let mut numbers = Vec::new();
        for (index, field) in fields.iter().enumerate().filter(|(_, field)| field.name.is_none()) {
            let value = &field.value;
            let rows = value.numbers().and_then(|numbers| numbers.row_ends.as_deref());
            let list_slot =
                self.free_slots().nth(numbers.len()).filter(|&slot| game.slot_takes_list(slot));
            // Where no slot takes a list, brackets can only hold the values of a case.
            let is_tuple = !(0..game.slots.len()).any(|slot| game.slot_takes_list(slot))
                && rows.is_none()
                && value
                    .numbers()
                    .is_some_and(|numbers| !numbers.list.has_gaps() && numbers.list.len() > 0);
            if self.spent || value.extent() == Extent::Case && index > 0 && list_slot.is_none() {
                self.reject(index, Misfit::Surplus(0));
            } else if let Some(slot) = list_slot {
                let kind = if rows.is_some_and(|rows| rows.len() > 1 || rows == [2]) {
                    Kind::Pairs
                } else {
                    Kind::List
                };
                let parameter = game.in_slot(slot).find(|parameter| {
                    parameter.kind == kind
                        || kind == Kind::List && parameter.kind == Kind::ListWithGaps
                });
                let parameter = parameter.or_else(|| game.in_slot(slot).next());
                self.entries.extend(parameter.map(|parameter| Filling {
                    parameter,
                    field: index,
                    number: None,
                }));
            } else if value.extent() == Extent::Number || is_tuple {
                let count = value.numbers().map_or(1, |numbers| numbers.list.numbers().len());
                numbers.extend((0..count.min(game.slots.len() + 1)).map(|number| (index, number)));
            } else if index == 0 && matches!(value.content, Content::Bad(..)) {
                self.spent = true;
            } else {
                self.reject(index, Misfit::Surplus(0));
            }
        }
        let mut slots: Vec<usize> = self.free_slots().collect();
        if numbers.len() < slots.len() {
            slots.retain(|&slot| game.slots[slot] != Need::Redundant);
        }
        if let Some(&(field, number)) = numbers.get(slots.len()) {
            self.reject(field, Misfit::Surplus(number));
        }
        for (slot, (field, number)) in slots.into_iter().zip(numbers) {
            self.entries.extend(game.in_slot(slot).next().map(|parameter| Filling {
                parameter,
                field,
                number: Some(number),
            }));
        }
    }

    /// The first slot that is needed this much and has no value.
    pub fn missing(&self, need: Need) -> Option<usize> {
        self.free_slots().find(|&slot| !self.spent && self.game.slots[slot] == need)
    }

    /// Whether a bad value stands for a whole case, and the other values begin a second.
    pub fn follows_spent_case(&self) -> bool {
        let is_required = |entry: &Filling| self.game.need(entry.parameter) == Some(Need::Required);
        self.spent && self.entries.iter().any(is_required)
    }

    /// Whether it has every value that a case usually has.
    pub fn is_full(&self) -> bool {
        !matches!(self.basis, Basis::Tied(_))
            && self.missing(Need::Required).or(self.missing(Need::Usual)).is_none()
    }

    /// Whether values found among prose are enough of a position to be meant as one.
    pub fn stands_alone(&self, draft: &Draft, hints: GameHints) -> bool {
        // Code has short brackets of its own, such as `[i]`.
        const BROKEN_LIST: usize = 8;
        // A word with neither a name nor quotes is prose.
        let is_string = |value: &Literal| match &value.content {
            Content::String(text) => draft.has_names() || text.len() < value.span.len(),
            _ => false,
        };
        let is_literal = |entry: &Filling| {
            let value = &draft.fields[entry.field].value;
            value.numbers().is_some()
                || is_string(value)
                || value.extent() == Extent::List && value.span.len() > BROKEN_LIST
        };
        let mut required = self
            .entries
            .iter()
            .filter(|entry| self.game.need(entry.parameter) == Some(Need::Required));
        // Among the cases of one game, the names of another are only a program's variables.
        let is_apt = match self.basis {
            Basis::Names => {
                hints.previous.is_none_or(|game| game == self.id)
                    || hints.lexicon.listing(self.id).claim == Claim::Shapes
            }
            ref basis => !matches!(basis, Basis::Tied(_)),
        };
        let enough = is_apt && (draft.has_names() || self.is_full() && self.misfit.is_none());
        !self.spent
            && enough
            && self.missing(Need::Required).is_none()
            && required.all(is_literal)
            && (draft.fault.is_none() || draft.extras_allowed)
    }

    /// Whether no further value without a name could join it.
    pub fn is_sealed(&self) -> bool {
        let by_name = |entry: &Filling| {
            self.game.need(entry.parameter) == Some(Need::Usual) && entry.number.is_none()
        };
        self.spent
            || self.free_slots().all(|slot| self.game.slots[slot] == Need::Optional)
            || self.is_full() && self.entries.iter().any(by_name)
    }
}
