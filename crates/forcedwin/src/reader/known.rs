//! The catalog's games, in the form that the reader holds them.

use std::sync::{Arc, LazyLock, Mutex};

use crate::catalog::Catalog;
use crate::definition::GameInfo;
use crate::model::{self, Need};

#[derive(Debug)]
pub struct Signature {
    pub info: GameInfo,
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub function: &'static str,
    pub example: &'static str,
    pub slots: &'static [Need],
    pub parameters: &'static [Parameter],
    pub is_guest: bool,
    pub has_own_answer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Integer,
    List,
    Pairs,
    Rows,
    Size,
    Choice(&'static [&'static str]),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub kind: Kind,
    pub slot: Option<usize>,
    pub bytes_per_item: usize,
}

pub struct Bundled {
    pub name: &'static str,
    pub function: &'static str,
    pub parameters: &'static [&'static str],
}

const TUNED: usize = 2;
pub static GAMES: LazyLock<Vec<&Signature>> =
    LazyLock::new(|| GameInfo::all().take(TUNED).map(|game| of(&game)).collect());
pub static BUNDLED: LazyLock<Vec<Bundled>> = LazyLock::new(|| {
    let entries = &Catalog::default().entries.leak()[TUNED..];
    entries
        .iter()
        .map(|entry| Bundled {
            name: &entry.name,
            function: &entry.function,
            parameters: words(&entry.parameters),
        })
        .collect()
});

fn words(words: &'static [String]) -> &'static [&'static str] {
    Vec::from_iter(words.iter().map(String::as_str)).leak()
}

pub fn of(game: &GameInfo) -> &'static Signature {
    static SEEN: Mutex<Vec<&Signature>> = Mutex::new(Vec::new());
    let mut seen = SEEN.lock().expect("nothing here panics");
    if let Some(known) = seen.iter().find(|known| Arc::ptr_eq(&known.info.0, &game.0)) {
        return known;
    }
    let own: &'static model::Signature = &Box::leak(Box::new(game.clone())).description().signature;
    let parameter = |each: &'static model::Parameter| Parameter {
        name: &each.name,
        aliases: words(&each.aliases),
        slot: each.slot,
        bytes_per_item: each.bytes_per_item,
        kind: match &each.kind {
            model::Kind::Integer => Kind::Integer,
            model::Kind::List | model::Kind::ListWithGaps => Kind::List,
            model::Kind::Pairs => Kind::Pairs,
            model::Kind::Rows => Kind::Rows,
            model::Kind::Size => Kind::Size,
            model::Kind::Choice(choices) => Kind::Choice(words(choices)),
        },
    };
    let known = Box::leak(Box::new(Signature {
        info: game.clone(),
        name: &own.name,
        aliases: words(&own.aliases),
        function: &own.function,
        example: &own.example,
        slots: &own.slots,
        parameters: Vec::from_iter(own.parameters.iter().map(parameter)).leak(),
        is_guest: game.0.test_cases.is_none(),
        has_own_answer: own.has_own_answer,
    }));
    seen.push(known);
    known
}

impl Bundled {
    pub fn signature(&self) -> &'static Signature {
        of(&GameInfo::find(self.name).expect("it is in the catalog"))
    }
}

impl Parameter {
    pub fn rivals(&self, other: &Self) -> bool {
        self.name == other.name || self.slot.is_some() && self.slot == other.slot
    }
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
