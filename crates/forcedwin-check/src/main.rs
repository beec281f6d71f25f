//! `forcedwin-check FILE [GIB]`: the checker as a program of its own.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::process::ExitCode;

use forcedwin_check::{Claim, Failure, verify};

const USAGE: &str = "usage: forcedwin-check CERTIFICATE [GIB OF MEMORY, by default 8]";

fn check() -> Result<Claim, Failure> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (path, gib) = match &arguments[..] {
        [path] if path != "--help" && path != "-h" => (path, Some(8)),
        [path, gib] => (path, gib.to_str().and_then(|gib| gib.parse::<u32>().ok())),
        _ => return Err(Failure::Unreadable(USAGE.to_owned())),
    };
    let gib = gib.ok_or(Failure::Unreadable(USAGE.to_owned()))?;
    let file = File::open(path)
        .map_err(|error| Failure::Unreadable(format!("cannot open {path:?}: {error}")))?;
    verify(BufReader::new(file), u64::from(gib) << 30)
}

fn main() -> ExitCode {
    let (status, word, failure) = match check() {
        Ok(claim) => return writeln!(io::stdout(), "valid: {claim}").map_or(2, |()| 0).into(),
        Err(failure @ Failure::Invalid(_)) => (1, "invalid", failure),
        Err(failure @ Failure::OutOfMemory) => (3, "unknown", failure),
        Err(failure) => (2, "error", failure),
    };
    let _ = writeln!(io::stderr(), "{word}: {failure}");
    status.into()
}
