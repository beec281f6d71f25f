//! `forcedwin completions`.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;

#[derive(Args)]
pub struct Options {
    /// The shell that the script is for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(options: &Options, mut command: Command) -> io::Result<()> {
    // The generator panics if a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut command, "forcedwin", &mut script);
    let mut out = io::stdout().lock();
    out.write_all(&script)?;
    out.flush()
}
