//! `forcedwin-check FILE [GIB [SECONDS]]`: the checker as a program of its own.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::process::ExitCode;
use std::time::Duration;

use forcedwin_check::{Claim, Failure, Verifier};

const USAGE: &str = "usage: forcedwin-check CERTIFICATE [GIB OF MEMORY, by default 8 \
                     [SECONDS FOR A GAME FILE, by default 60]]";

fn check() -> Result<Claim, Failure> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let usage = || Failure::Unreadable(USAGE.to_owned());
    let (path, limits) = match &arguments[..] {
        [path, limits @ ..] if path != "--help" && path != "-h" && limits.len() <= 2 => {
            (path, limits)
        }
        _ => return Err(usage()),
    };
    let limit = |place: usize, default: u32| match limits.get(place) {
        Some(given) => given.to_str().and_then(|given| given.parse().ok()).ok_or_else(usage),
        None => Ok(default),
    };
    let (memory, time) = (u64::from(limit(0, 8)?) << 30, Duration::from_secs(limit(1, 60)?.into()));
    let file = File::open(path)
        .map_err(|error| Failure::Unreadable(format!("cannot open {path:?}: {error}")))?;
    Verifier::new(memory).time(Some(time)).verify(BufReader::new(file))
}

fn main() -> ExitCode {
    let (status, word, failure) = match check() {
        Ok(claim) => return writeln!(io::stdout(), "valid: {claim}").map_or(2, |()| 0).into(),
        Err(failure @ Failure::Invalid(_)) => (1, "invalid", failure),
        Err(failure @ (Failure::OutOfMemory | Failure::OutOfTime)) => (3, "unknown", failure),
        Err(failure) => (2, "error", failure),
    };
    let _ = writeln!(io::stderr(), "{word}: {failure}");
    status.into()
}
