//! The options that several verbs share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::{Args, ValueEnum};
use forcedwin::Budget;

/// Where positions come from. Every verb takes them this way.
#[derive(Args)]
pub struct Input {
    /// A game from `forcedwin games` or a .lua file, if the position does not show it; then the
    /// position, as values in order or name=value pairs. Without a position, cases are read from
    /// standard input
    #[arg(value_name = "GAME | POSITION")]
    pub words: Vec<String>,
    /// Read the cases from this file; - is standard input
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,
    /// Moves already played from the position, such as 5,3; forced passes are implied
    #[arg(long, value_name = "MOVES")]
    pub after: Vec<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Budgets")]
pub struct Limits {
    /// The time for each position, such as 30s or 5m; `none` lifts the limit
    #[arg(long, default_value = "60s", value_parser = time)]
    time: TimeLimit,
    /// The memory to stay within, such as 4GiB [default: most of what is available]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<ByteSize>,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// One JSON object a line
    Json,
    /// The bare answer, one a line
    Answer,
}

#[derive(Clone)]
pub struct TimeLimit(pub Option<Duration>);

pub fn time(text: &str) -> Result<TimeLimit, String> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(TimeLimit(None));
    }
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    match seconds.or_else(|| humantime::parse_duration(text).ok()) {
        Some(duration) => Ok(TimeLimit(Some(duration))),
        None => Err("write a time such as 30s, 500ms or 5m, or `none`".to_owned()),
    }
}

pub fn size(text: &str) -> Result<ByteSize, String> {
    text.trim().parse().map_err(|_| "write a size such as 512MiB or 4GiB".to_owned())
}

pub fn threads(text: &str) -> Result<NonZeroUsize, String> {
    text.trim().parse().map_err(|_| "write a number from 1 up".to_owned())
}

/// The names in a list of moves. No move's name holds a comma or a space.
pub fn move_names(list: &str) -> impl Iterator<Item = &str> {
    let list = list.trim().trim_matches(['[', ']']);
    let names = list.split(|sign: char| ",，".contains(sign) || sign.is_whitespace());
    names.filter(|name| !name.is_empty())
}

impl Limits {
    pub fn time(&self) -> Option<Duration> {
        self.time.0
    }

    pub fn budget(&self) -> Budget {
        let budget =
            Budget::default().time(self.time.0).threads(self.threads.map_or(0, NonZeroUsize::get));
        match self.memory {
            Some(memory) => budget.memory(memory.as_u64()),
            None => budget,
        }
    }
}
