//! `forcedwin verify`. All the checking is `forcedwin-check`'s.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, channel};

use clap::Args;
use forcedwin_check::{Claim, Failure, Player, verify};
use forcedwin_report::json;
use forcedwin_report::layout::STRONG;
use serde_json::{Map, Value, json};

use crate::options::{Format, Limits};
use crate::status::Status;
use crate::{message, terminal};

#[derive(Args)]
#[command(mut_arg("time", |time| time.default_value("none")))]
#[command(mut_arg("threads", |threads| threads.hide(true)))]
pub struct Options {
    /// A certificate from `forcedwin prove`; - is standard input
    file: PathBuf,
    /// How to print the result; `answer` is `valid` or `invalid`
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(options: &Options, status: &mut Status) -> io::Result<()> {
    let mut out = terminal::output();
    let (worse, error) = match check_in_time(options) {
        Some(Ok(claim)) => {
            match options.format {
                Format::Text => writeln!(out, "{STRONG}valid:{STRONG:#} {claim}")?,
                Format::Json => json::line(&mut out, &valid(&claim))?,
                Format::Answer => writeln!(out, "valid")?,
            }
            return out.flush();
        }
        Some(Err(step @ Failure::Invalid(_))) => (Status::Failed, step.to_string()),
        Some(Err(spent @ Failure::OutOfMemory)) => {
            (Status::Unknown, format!("{spent}; --memory sets the limit"))
        }
        Some(Err(other)) => (Status::Invalid, other.to_string()),
        None => (Status::Unknown, "no result within the limit that --time sets".to_owned()),
    };
    status.worsen(worse);
    let message = format!("{}: {error}", options.file.display());
    let failure = forcedwin_report::Failure {
        is_unknown: worse == Status::Unknown,
        ..forcedwin_report::Failure::usage(message)
    };
    match (options.format, worse) {
        (Format::Text, Status::Failed) => {
            return writeln!(out, "{STRONG}invalid:{STRONG:#} {error}").and(out.flush());
        }
        (Format::Text, _) => {}
        (Format::Json, _) => {
            let valid = (worse != Status::Unknown).then_some(false);
            json::line(&mut out, &json!({"valid": valid, "error": error}))?;
        }
        (Format::Answer, Status::Failed) => writeln!(out, "invalid")?,
        (Format::Answer, _) => writeln!(out, "{}", failure.word())?,
    }
    out.flush()?;
    message::failure(&failure);
    Ok(())
}

/// `None` if the time ran out. The checker has no clock, so it is left to end with the process.
fn check_in_time(options: &Options) -> Option<Result<Claim, Failure>> {
    let (path, memory) = (options.file.clone(), options.limits.budget().memory_limit());
    let Some(time) = options.limits.time() else { return Some(check(&path, memory)) };
    let (sender, result) = channel();
    std::thread::spawn(move || sender.send(check(&path, memory)));
    let result = result.recv_timeout(time);
    assert!(result != Err(RecvTimeoutError::Disconnected), "the checker stopped");
    result.ok()
}

fn check(path: &Path, memory: u64) -> Result<Claim, Failure> {
    if path == "-" {
        return verify(io::stdin().lock(), memory);
    }
    let file = File::open(path).map_err(|error| Failure::Unreadable(error.to_string()))?;
    verify(BufReader::new(file), memory)
}

fn valid(claim: &Claim) -> Value {
    // Numbers and lists are JSON already, and the other values are words.
    let value =
        |text: &String| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text.as_str()));
    let position: Map<String, Value> =
        claim.position.iter().map(|(name, text)| (name.clone(), value(text))).collect();
    let winner = match claim.winner {
        Some(Player::First) => "first",
        Some(Player::Second) => "second",
        None => "none",
    };
    json!({"valid": true, "game": claim.game, "position": position, "winner": winner})
}
