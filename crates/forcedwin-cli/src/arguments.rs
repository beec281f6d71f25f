//! The command line's verbs and options.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::{Args, Parser, Subcommand, ValueEnum};
use forcedwin::Budget;

use crate::commands;

const EXAMPLES: &str = "\
Examples:
  forcedwin solve can-i-win 10 40
  forcedwin solve coloring '[1,2,3,4,5,6,7,8,9,10,11]' 11 3 --all-moves
  forcedwin solve max=6 copies=4 total=31 --after 1,6
  forcedwin explain can-i-win 4 6 --trace
  forcedwin play can-i-win 10 40 --as second
  forcedwin games nim --source
  forcedwin table 1-20
  forcedwin solve --file cases.csv --format json
  forcedwin solve        then paste a problem statement or a judge's result

Exit status: 0 solved, whoever wins; 2 bad input; 3 a budget ran out.";

/// Who can force a win in a two-player game, and with which move
#[derive(Parser)]
#[command(name = "forcedwin", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    pub verb: Verb,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Say who wins a position, and with which move
    #[command(after_help = EXAMPLES)]
    Solve(Solve),
    /// Show why: the picture, the argument and a line of best play
    Explain(commands::explain::Options),
    /// Play against a perfect opponent; moves are read from standard input
    Play(commands::play::Options),
    /// Solve every total of Can I Win for a range of pool sizes, and chart the result
    Table(commands::table::Options),
    /// Find the smallest input on which your own solution is wrong
    Test(commands::test::Options),
    /// Write a certificate of who wins, which an independent program can check
    Prove(commands::prove::Options),
    /// Check a certificate
    Verify(commands::verify::Options),
    /// List the games, or show or check one
    Games(commands::games::Options),
    /// Open a page on this computer to solve, explain and play in a browser
    Serve(commands::serve::Options),
    /// Print a script that completes verbs and options in your shell
    Completions(commands::completions::Options),
    /// Print the manual page, in the format that `man` reads
    Man,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: Input,
    /// Value every legal move
    #[arg(long)]
    pub all_moves: bool,
    /// How to print results
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub limits: Limits,
}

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
    #[arg(long, value_name = "N")]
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

impl Arguments {
    pub fn from_environment() -> Self {
        Self::parse_from(std::env::args_os().map(shield_negative_number))
    }
}

/// A list that the shell split has words such as `-1,`, which must not be taken for options.
fn shield_negative_number(word: OsString) -> OsString {
    match word.as_encoded_bytes() {
        [b'-', b'0'..=b'9' | b',' | b']' | b' ', ..] => OsString::from_iter([" ".into(), word]),
        _ => word,
    }
}

/// The names in a list of moves. No move's name holds a comma or a space.
pub fn move_names(list: &str) -> impl Iterator<Item = &str> {
    let list = list.trim().trim_matches(['[', ']']);
    let names = list.split(|sign: char| ",，".contains(sign) || sign.is_whitespace());
    names.filter(|name| !name.is_empty())
}

impl Input {
    /// The names given to `--after`.
    pub fn moves(&self) -> Vec<&str> {
        self.after.iter().flat_map(|list| move_names(list)).collect()
    }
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
