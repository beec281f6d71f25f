//! A list that threads read without a lock, and that one of them may replace.

use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use crate::model::huge_pages;

/// Until a thread calls [`follow`](Self::follow) it works on the old list, and what it writes there
/// is lost. A table can afford that.
pub(super) struct SharedList<T> {
    own: Arc<Vec<T>>,
    latest: Arc<Mutex<Arc<Vec<T>>>>,
}

impl<T> Clone for SharedList<T> {
    fn clone(&self) -> Self {
        Self { own: self.own.clone(), latest: self.latest.clone() }
    }
}

impl<T> Deref for SharedList<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.own
    }
}

impl<T: Default> SharedList<T> {
    pub fn new(length: usize) -> Self {
        let own = Arc::new(Vec::from_iter(std::iter::repeat_with(T::default).take(length)));
        Self { latest: Arc::new(Mutex::new(own.clone())), own }
    }

    /// Replaces the list with a new one of `length` items, which `fill` gets after the old one.
    /// Says whether the system had the memory.
    pub fn replace(&mut self, length: usize, fill: impl FnOnce(&[T], &[T])) -> bool {
        let mut list = Vec::new();
        if list.try_reserve_exact(length).is_err() {
            return false;
        }
        huge_pages::advise(&list);
        list.resize_with(length, T::default);
        fill(&self.own, &list);
        self.own = Arc::new(list);
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = self.own.clone();
        true
    }

    pub fn follow(&mut self) {
        if let Ok(latest) = self.latest.try_lock()
            && !Arc::ptr_eq(&latest, &self.own)
        {
            self.own = latest.clone();
        }
    }
}
