//! The `forcedwin` command.

mod arguments;
mod batch;
mod commands;
mod files;
mod help;
mod input;
mod interrupt;
mod judge;
mod progress;
mod render;
mod serve;
mod status;
mod table;

use std::io::ErrorKind;
use std::process::ExitCode;

use self::arguments::{Arguments, Verb};
use self::status::Status;

fn main() -> ExitCode {
    interrupt::outlive_size_limit();
    let mut status = Status::Done;
    let written = match Arguments::from_environment().verb {
        Verb::Solve(options) => commands::solve::run(&options, &mut status),
        Verb::Explain(options) => commands::explain::run(&options, &mut status),
        Verb::Play(options) => commands::play::run(&options, &mut status),
        Verb::Table(options) => commands::table::run(&options, &mut status),
        Verb::Test(options) => commands::test::run(&options, &mut status),
        Verb::Prove(options) => commands::prove::run(&options, &mut status),
        Verb::Verify(options) => commands::verify::run(&options, &mut status),
        Verb::Games(options) => commands::games::run(&options, &mut status),
        Verb::Serve(options) => commands::serve::run(&options, &mut status),
        Verb::Completions(options) => commands::completions::run(&options),
        Verb::Man => commands::man::run(),
    };
    // A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
    if let Some(error) = written.err().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
        render::message::error(format_args!("cannot write the output: {error}"));
        status = Status::Invalid;
    }
    status.into()
}
