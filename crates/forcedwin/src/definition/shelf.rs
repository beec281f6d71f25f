//! Where the cases of a batch leave their tables for the next.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Tables of one game. It holds several only while cases are solved side by side. Clones share them.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Arc<Mutex<Vec<Box<dyn Any + Send>>>>);

impl Shelf {
    fn tables(&self) -> MutexGuard<'_, Vec<Box<dyn Any + Send>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The table that was left last. Work that `is_alone` has all the memory, so the rest are freed.
    pub fn take<T: Any>(&self, is_alone: bool) -> Option<Box<T>> {
        let mut tables = self.tables();
        let last = tables.pop();
        if is_alone {
            tables.clear();
        }
        last?.downcast().ok()
    }

    pub fn put(&self, table: impl Any + Send) {
        self.tables().push(Box::new(table));
    }
}
