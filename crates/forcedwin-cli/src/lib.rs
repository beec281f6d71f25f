//! The `forcedwin` command, for any catalog of games. `examples/euclid.rs` adds a game of its own.

mod arguments;
mod batch;
mod commands;
mod exercise;
mod files;
mod help;
mod input;
mod interrupt;
mod journal;
mod message;
mod options;
mod progress;
mod serve;
mod side_by_side;
mod status;
mod terminal;
mod transcript;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::CommandFactory;
use forcedwin::Catalog;

use self::arguments::{Arguments, Verb};
use self::status::Status;

/// Does what the process's arguments ask, and returns the exit status.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     forcedwin_cli::run(&forcedwin::Catalog::default())
/// }
/// ```
pub fn run(catalog: &Catalog) -> ExitCode {
    run_with(catalog, std::env::args_os()).into()
}

/// What the Python package shares with the command. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::commands::prove::write_certificate;
    pub use crate::commands::verify::claim_json;
    pub use crate::input::{game_text, is_game_file};
    pub use crate::journal::Journal;

    /// Like [`run`](crate::run), for a program whose own arguments are not the command's.
    pub fn run(catalog: &forcedwin::Catalog, arguments: Vec<std::ffi::OsString>) -> u8 {
        crate::run_with(catalog, arguments.into_iter())
    }
}

fn run_with(catalog: &Catalog, arguments: impl Iterator<Item = OsString>) -> u8 {
    interrupt::outlive_size_limit();
    let mut status = Status::Done;
    let written = match Arguments::read(arguments, catalog).verb {
        Verb::Solve(options) => commands::solve::run(&options, catalog, &mut status),
        Verb::Explain(options) => commands::explain::run(&options, catalog, &mut status),
        Verb::Play(options) => commands::play::run(&options, catalog, &mut status),
        Verb::Table(options) => commands::table::run(&options, catalog, &mut status),
        Verb::Test(options) => commands::test::run(&options, catalog, &mut status),
        Verb::Cases(options) => commands::cases::run(&options, catalog, &mut status),
        Verb::Prove(options) => commands::prove::run(&options, catalog, &mut status),
        Verb::Verify(options) => commands::verify::run(&options, catalog, &mut status),
        Verb::Games(options) => commands::games::run(&options, catalog, &mut status),
        Verb::Serve(options) => commands::serve::run(&options, catalog, &mut status),
        Verb::Completions(options) => commands::completions::run(&options, Arguments::command()),
        Verb::Man => commands::man::run(Arguments::command()),
    };
    // A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
    if let Some(error) = written.err().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
        message::error(format_args!("cannot write the output: {error}"));
        status = Status::Invalid;
    }
    status.into()
}
