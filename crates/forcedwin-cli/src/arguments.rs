//! The command line's verbs.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use forcedwin::Catalog;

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
    /// Solve a range of a game's openings, chart them, and find their pattern
    #[command(after_help = help::TABLE)]
    Table(commands::table::Options),
    /// Find the smallest input on which your own solution is wrong
    #[command(after_help = help::TEST)]
    Test(commands::test::Options),
    /// Write a test set with its answers
    #[command(after_help = help::CASES)]
    Cases(commands::cases::Options),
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

impl Arguments {
    pub fn read(words: impl Iterator<Item = OsString>, catalog: &Catalog) -> Self {
        let mut command = Self::command();
        let matches = command
            .try_get_matches_from_mut(words.map(shield_negative_number))
            .unwrap_or_else(|error| error.exit());
        if let Some(word) = matches.subcommand().and_then(|(_, verb)| stray_move(verb, catalog)) {
            let advice =
                "join moves with commas, as in --after 5,3, and keep the position together";
            let message = format!("`{word}` could be a move or a part of the position; {advice}\n");
            clap::Error::raw(ErrorKind::InvalidValue, message).with_cmd(&command).exit();
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

/// In `3 4 --after 1 2`, the last word would join the position, which may then be a valid other one.
fn stray_move<'a>(verb: &'a ArgMatches, catalog: &Catalog) -> Option<&'a String> {
    verb.try_get_raw("after").ok()??;
    let words = Vec::from_iter(verb.indices_of("words")?.zip(verb.get_many::<String>("words")?));
    let named_game = usize::from(input::is_game(words.first()?.1, catalog));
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
