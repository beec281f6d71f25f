//! The binary, run as a user or a script runs it.

mod certificates;
mod documents;
mod explain;
mod judge;
mod lua;
#[cfg(unix)]
mod manual;
mod memory;
mod output;
mod pattern;
mod play;
mod ranges;
mod serve;
mod shell;
mod solve;
mod streams;
mod table;
mod usage;
mod verbs;
mod writing;

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// A failed submission, as a judge shows it.
const PANEL: &str = "Wrong Answer\nInput\nmaxChoosableInteger =\n10\ndesiredTotal =\n40\n";

struct Ran {
    status: i32,
    out: String,
    errors: String,
}

impl Ran {
    fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The command with these arguments, split as a shell would, and all its streams piped.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_forcedwin"));
    command.args(shlex::split(arguments).unwrap());
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

fn feed(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    // A command may end before it reads anything.
    let written = child.stdin.take().unwrap().write_all(input.as_bytes());
    assert!(written.err().is_none_or(|error| error.kind() == std::io::ErrorKind::BrokenPipe));
    finish(child)
}

fn run_with(arguments: &str, input: &str) -> Ran {
    feed(&mut command(arguments), input)
}

fn run(arguments: &str) -> Ran {
    run_with(arguments, "")
}
