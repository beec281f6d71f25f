//! Whose names the reader knows: the tuned games', or else those of one game file.
//!
//! Names such as `n` and `height` mean other things in other texts, so a game file's are known only
//! while its own cases are read. Nearly every step of reading asks about names, so the choice is
//! held for the thread, and [`Cases`](super::Cases) makes it anew for each case.

use std::cell::Cell;

use crate::definition::GameInfo;
use crate::model::Error;
use crate::model::spelling::same_name;
use crate::reader::known::{GAMES, Signature};

thread_local! {
    static GUEST: Cell<Option<&'static Signature>> = const { Cell::new(None) };
}

/// The game file whose cases are being read.
pub fn guest() -> Option<&'static Signature> {
    GUEST.get()
}

/// The games whose names are known.
pub fn games() -> impl DoubleEndedIterator<Item = &'static Signature> + Clone {
    let tuned = if guest().is_some() { &[] } else { &GAMES[..] };
    tuned.iter().copied().chain(guest())
}

/// The game with this name. A game file hides a built-in game that shares its name.
pub fn find(name: &str) -> Result<&'static Signature, Error> {
    match guest().filter(|game| same_name(game.name, name)) {
        Some(game) => Ok(game),
        None => Ok(super::known::of(&GameInfo::find(name)?)),
    }
}

/// Puts the earlier choice back when it is dropped.
pub struct Scope(Option<&'static Signature>);

impl Scope {
    pub fn enter(game: Option<&'static Signature>) -> Self {
        Self(GUEST.replace(game.filter(|game| game.is_guest)))
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        GUEST.set(self.0);
    }
}
