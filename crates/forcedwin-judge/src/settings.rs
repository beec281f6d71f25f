//! What a test is asked to do.

use std::time::Duration;

use forcedwin::testing::TestCase;

use crate::halt::Halt;

pub struct Settings {
    /// For each case.
    pub time: Option<Duration>,
    pub memory: u64,
    pub exhaustive: bool,
    pub seed: u64,
    pub own_cases: Vec<TestCase>,
    /// Asked often. Once it says true, the test tidies up and ends.
    pub is_interrupted: fn() -> bool,
}

impl Settings {
    pub(crate) fn check_interrupt(&self) -> Result<(), Halt> {
        if (self.is_interrupted)() { Err(Halt::Interrupted) } else { Ok(()) }
    }

    /// Waits a moment for a child process.
    pub(crate) fn pause(&self) -> Result<(), Halt> {
        std::thread::sleep(Duration::from_millis(2));
        self.check_interrupt()
    }
}
