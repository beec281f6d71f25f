//! How long a solution has been ready to run while no processor was free. That time is not its own.

use std::collections::HashMap;
use std::time::Duration;

#[derive(Default)]
pub struct Delay {
    /// Each thread's whole wait, at the last look.
    seen: HashMap<u32, Duration>,
    pub total: Duration,
}

impl Delay {
    /// Takes each thread's whole wait so far. Threads wait side by side, so the longest counts.
    pub fn update(&mut self, waits: HashMap<u32, Duration>) {
        let new = waits.iter().map(|(thread, wait)| {
            wait.saturating_sub(self.seen.get(thread).copied().unwrap_or_default())
        });
        self.total += new.max().unwrap_or_default();
        self.seen = waits;
    }
}
