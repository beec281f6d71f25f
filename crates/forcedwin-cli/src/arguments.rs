//! The command line's verbs and options.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use forcedwin::Budget;

use crate::{commands, help, input};

/// Who can force a win in a two-player game, and with which move
#[derive(Parser)]
#[command(name = "forcedwin", version, after_help = help::OVERVIEW, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    pub verb: Verb,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Say who wins a position, and with which move
    #[command(after_help = help::SOLVE)]
    Solve(commands::solve::Options),
    /// Show why: the picture, the argument and a line of best play
    #[command(after_help = help::EXPLAIN)]
    Explain(commands::explain::Options),
    /// Play against a perfect opponent; moves are read from standard input
    #[command(after_help = help::PLAY)]
    Play(commands::play::Options),
    /// Solve every total of Can I Win for a range of pool sizes, and chart the result
    #[command(after_help = help::TABLE)]
    Table(commands::table::Options),
    /// Find the smallest input on which your own solution is wrong
    #[command(after_help = help::TEST)]
    Test(commands::test::Options),
    /// Write a certificate of who wins, which an independent program can check
    #[command(after_help = help::PROVE)]
    Prove(commands::prove::Options),
    /// Check a certificate
    #[command(after_help = help::VERIFY)]
    Verify(commands::verify::Options),
    /// List the games, or show or check one
    #[command(after_help = help::GAMES)]
    Games(commands::games::Options),
    /// Open a page on this computer to solve, explain and play in a browser
    #[command(after_help = help::SERVE)]
    Serve(commands::serve::Options),
    /// Print a script that completes verbs and options in your shell
    Completions(commands::completions::Options),
    /// Print the manual page, in the format that `man` reads
    Man,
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

impl Arguments {
    pub fn from_environment() -> Self {
        let mut command = Self::command();
        let matches = command
            .try_get_matches_from_mut(std::env::args_os().map(shield_negative_number))
            .unwrap_or_else(|error| error.exit());
        if let Some(word) = matches.subcommand().and_then(|(_, verb)| stray_move(verb)) {
            let advice =
                "join moves with commas, as in --after 5,3, and keep the position together";
            let message = format!("`{word}` could be a move or a part of the position; {advice}\n");
            clap::Error::raw(ErrorKind::InvalidValue, message).with_cmd(&command).exit();
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

/// In `3 4 --after 1 2`, the last word would join the position, which may then be a valid other one.
fn stray_move(verb: &ArgMatches) -> Option<&String> {
    verb.try_get_raw("after").ok()??;
    let words = Vec::from_iter(verb.indices_of("words")?.zip(verb.get_many::<String>("words")?));
    let named_game = usize::from(input::is_game(words.first()?.1));
    let mut later = words.into_iter().skip(named_game + 1);
    let moves = Vec::from_iter(verb.indices_of("after")?);
    let stray = later.find(|(index, word)| moves.contains(&(index - 1)) && !word.contains('='));
    stray.map(|(_, word)| word)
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
