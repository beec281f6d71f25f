//! One line on a terminal that says which case is running.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::judge::Case;

const INTERVAL: Duration = Duration::from_millis(200);
const WIDTH: usize = 40;

pub struct Progress {
    /// `None` off a terminal.
    shown: Cell<Option<Instant>>,
}

impl Progress {
    pub fn new() -> Self {
        Self { shown: Cell::new(io::stderr().is_terminal().then(Instant::now)) }
    }

    pub fn show(&self, case: &Case) {
        if self.shown.get().is_some_and(|shown| shown.elapsed() > INTERVAL) {
            let line = match case {
                Case::CanIWin { max, total } => format!("testing max={max} total={total}"),
                Case::Coloring { .. } => format!("testing trees of {} nodes", case.size().0),
            };
            let _ = write!(io::stderr(), "\r{line:WIDTH$}");
            self.shown.set(Some(Instant::now()));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown.get().is_some() {
            let _ = write!(io::stderr(), "\r{:WIDTH$}\r", "");
        }
    }
}
