//! Decides which game some fields belong to, and which parameter each one fills.

use super::draft::{Content, Draft, Extent, Value};
use super::lexicon::{GameId, Lexicon, Meaning, Subject};
use crate::model::{Kind, Need, Parameter, Signature};

pub struct Filling<'a> {
    pub parameter: &'a Parameter,
    pub field: usize,
    /// Which of the field's numbers, where they are separate values.
    pub number: Option<usize>,
}

/// The strongest evidence for the game.
#[derive(PartialEq, Eq)]
pub enum Basis {
    /// The case names it.
    Own,
    /// The user, a title or a function does.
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
    /// The first field that has no place, and which of its numbers.
    pub misfit: Option<(usize, usize)>,
    /// A bad value stands for the whole case.
    pub spent: bool,
}

fn choose_game(draft: &Draft, fields: &[&Value], lexicon: &Lexicon) -> (GameId, Basis) {
    let own =
        |field: &&Value| if let Content::Game(game) = field.content { Some(game) } else { None };
    if let Some(game) = fields.iter().find_map(own) {
        return (game, Basis::Own);
    } else if let Some(game) = draft.subject.as_ref().and_then(Subject::game).or(lexicon.focus) {
        return (game, Basis::Named);
    }
    let names = Vec::from_iter(fields.iter().filter_map(|field| field.meant()));
    let games = lexicon.games_by_names(&names, fields.iter().any(|field| field.name.is_none()));
    match games[..] {
        [] => (game_by_shape(fields, lexicon), Basis::Shape),
        [game] => (game, Basis::Names),
        [game, ..] => (game, Basis::Tied(games)),
    }
}

fn game_by_shape(fields: &[&Value], lexicon: &Lexicon) -> GameId {
    let takes_list = |game| lexicon.signature(game).slot_takes_list(0);
    // Among pairs of numbers, a third number or a stray `x` is a slip and not a tree.
    let among_pairs = lexicon.previous.is_some_and(|game| !takes_list(game));
    let first = fields.iter().find(|field| field.name.is_none());
    let is_list = first.is_some_and(|value| match value.numbers().filter(|own| !own.bracketed) {
        Some(own) => match (own.list.numbers().len(), own.list.first_gap()) {
            (..2, _) => false,
            (2, _) if value.extent() == Extent::Number => false,
            (2, Some(2)) | (_, None) => !among_pairs,
            _ => true,
        },
        None => value.extent() == Extent::List,
    });
    // A list alone, after a case that had one with a name, is most likely another such.
    let likeliest = lexicon.previous.filter(|_| is_list && fields.len() == 1);
    let mut games = likeliest.into_iter().chain(lexicon.default_games());
    games.find(|&game| takes_list(game) == is_list).unwrap_or(GameId(0))
}

impl<'a> Placement<'a> {
    /// Places the draft's fields, and then `more`.
    pub fn new(draft: &Draft, more: &[Value], lexicon: &'a Lexicon) -> Self {
        let fields = Vec::from_iter(draft.fields.iter().chain(more));
        let (id, basis) = choose_game(draft, &fields, lexicon);
        let (game, entries) = (lexicon.signature(id), Vec::new());
        let mut placement = Self { id, game, basis, entries, misfit: None, spent: false };
        let is_extra = |meant: &Parameter| {
            let mut given = fields.iter().filter_map(|field| field.meaning()?.parameter_of(game));
            draft.extras_allowed && given.any(|other| other.rivals(meant))
        };
        for (index, field) in fields.iter().enumerate() {
            let is_repeated = || fields[..index].iter().any(|own| own.meaning() == field.meaning());
            match (field.meaning(), field.meant().and_then(|name| game.parameter_spelt(&name))) {
                (Some(Meaning::After | Meaning::Game), _) if is_repeated() => {
                    placement.reject(index, 0)
                }
                (None | Some(Meaning::After | Meaning::Game), _) => {}
                // A column beside the real one is an extra, however much its name resembles that.
                (Some(Meaning::Misspelt(_)), Some(meant)) if is_extra(meant) => {}
                (_, Some(parameter)) => placement.fill(parameter, index, None),
                (_, None) if draft.extras_allowed => {}
                (_, None) => placement.reject(index, 0),
            }
        }
        placement.fill_in_order(&fields);
        placement
    }

    fn reject(&mut self, field: usize, number: usize) {
        self.misfit.get_or_insert((field, number));
    }

    fn fill(&mut self, parameter: &'a Parameter, field: usize, number: Option<usize>) {
        match self.rival_of(parameter) {
            Some(_) => self.reject(field, 0),
            None => self.entries.push(Filling { parameter, field, number }),
        }
    }

    /// The parameter that has taken this one's place.
    pub fn rival_of(&self, parameter: &Parameter) -> Option<&'a Parameter> {
        self.entries.iter().map(|entry| entry.parameter).find(|own| own.rivals(parameter))
    }

    fn free_slots(&self) -> impl Iterator<Item = usize> {
        let is_taken = |slot| self.entries.iter().any(|entry| entry.parameter.slot == Some(slot));
        (0..self.game.slots.len()).filter(move |&slot| !is_taken(slot))
    }

    /// Gives the values without names to the slots that are left.
    fn fill_in_order(&mut self, fields: &[&Value]) {
        let (game, mut numbers) = (self.game, Vec::new());
        for (index, value) in fields.iter().enumerate().filter(|(_, value)| value.name.is_none()) {
            let rows = value.numbers().and_then(|own| own.row_ends.as_deref());
            let count = value.numbers().map_or(1, |own| own.list.numbers().len());
            let slot = self.free_slots().nth(numbers.len());
            // Where no slot takes a list, brackets can only hold the values of a case.
            let is_tuple = value.is_bracketed() && rows.is_none() && count == value.items().max(1);
            let is_tuple = is_tuple && !(0..game.slots.len()).any(|own| game.slot_takes_list(own));
            if self.spent {
                self.reject(index, 0);
            } else if let Some(slot) = slot.filter(|&slot| game.slot_takes_list(slot)) {
                let has_pairs = rows.is_some_and(|rows| rows.len() > 1 || rows == [2]);
                let pairs = game.in_slot(slot).filter(|own| has_pairs && own.kind == Kind::Pairs);
                pairs.chain(game.in_slot(slot)).take(1).for_each(|own| self.fill(own, index, None));
            } else if value.extent() == Extent::Number || is_tuple {
                numbers.extend((0..count.min(game.slots.len() + 1)).map(|number| (index, number)));
            } else if index == 0 && value.fault().is_some() {
                self.spent = true;
            } else {
                self.reject(index, 0);
            }
        }
        let mut slots = Vec::from_iter(self.free_slots());
        if numbers.len() < slots.len() {
            slots.retain(|&slot| game.slots[slot] != Need::Redundant);
        }
        for (place, (field, number)) in numbers.into_iter().enumerate() {
            match slots.get(place).and_then(|&slot| game.in_slot(slot).next()) {
                Some(parameter) => self.fill(parameter, field, Some(number)),
                None if self
                    .entries
                    .last()
                    .is_some_and(|last| last.field == field && last.parameter.takes_several) => {}
                None => self.reject(field, number),
            }
        }
    }

    /// The first slot that is needed this much and has no value.
    pub fn missing(&self, need: Need) -> Option<usize> {
        self.free_slots().find(|&slot| !self.spent && self.game.slots[slot] == need)
    }

    /// The values that it has for slots that are needed this much.
    pub fn filled(&self, need: Need) -> impl Iterator<Item = &Filling<'a>> {
        self.entries.iter().filter(move |entry| self.game.need(entry.parameter) == Some(need))
    }

    pub fn is_tied(&self) -> bool {
        matches!(self.basis, Basis::Tied(_))
    }

    /// Whether it has every value that a case usually has.
    pub fn is_full(&self) -> bool {
        !self.is_tied() && self.missing(Need::Required).or(self.missing(Need::Usual)).is_none()
    }

    /// Whether no further value without a name could join it.
    pub fn is_sealed(&self) -> bool {
        self.spent
            || self.free_slots().all(|slot| self.game.slots[slot] == Need::Optional)
            || self.is_full() && self.filled(Need::Usual).any(|entry| entry.number.is_none())
    }
}
