//! Where the cases of a batch leave their tables for the next.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Tables of one game. It holds several only while cases are solved side by side. Clones share them.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    tables: Vec<Box<dyn Any + Send>>,
    inherited: u64,
}

impl Shelf {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The table that was left last, if it `fits`. Otherwise it is freed. Work that `is_alone` has all
    /// the memory, so the rest are freed too.
    pub fn take<T: Any>(&self, is_alone: bool, fits: impl FnOnce(&T) -> bool) -> Option<Box<T>> {
        let last = self.contents().tables.pop();
        if is_alone {
            self.contents().tables.clear();
        }
        let table = last?.downcast().ok().filter(|table| fits(table))?;
        self.contents().inherited += 1;
        Some(table)
    }

    pub fn put(&self, table: impl Any + Send) {
        self.contents().tables.push(Box::new(table));
    }

    /// How many times a table has been taken.
    pub fn inherited(&self) -> u64 {
        self.contents().inherited
    }
}
