//! `forcedwin verify`. All the checking is `forcedwin-check`'s.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, channel};

use bytesize::ByteSize;
use clap::Args;
use forcedwin::{Budget, Catalog};
use forcedwin_check::{Claim, Failure, Player, Verifier};
use forcedwin_report::layout::{STRONG, row};
use forcedwin_report::{Output, json};
use serde_json::{Map, Value, json};

use crate::options::{self, Format, TimeLimit};
use crate::status::Status;
use crate::{input, message, terminal};

#[derive(Args)]
pub struct Options {
    /// A certificate from `forcedwin prove`; - is standard input
    file: PathBuf,
    /// Accept it only if it carries exactly this .lua file, or that of this game
    #[arg(long, value_name = "GAME")]
    rules: Option<String>,
    /// How to print the result; `answer` is `valid` or `invalid`
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// The time, such as 30s or 5m; `none` lifts the limit [default: 60s if the certificate carries
    /// a game file, and otherwise none]
    #[arg(long, value_parser = options::time, help_heading = "Budgets")]
    time: Option<TimeLimit>,
    /// The memory to stay within, such as 4GiB [default: most of what is available]
    #[arg(long, value_name = "SIZE", value_parser = options::size, help_heading = "Budgets")]
    memory: Option<ByteSize>,
    /// The checker uses one, but every verb takes this.
    #[arg(long, value_parser = options::threads, hide = true)]
    threads: Option<NonZeroUsize>,
}

pub fn run(options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    let mut out = terminal::output();
    let checked = verifier(options, catalog).and_then(|verifier| check_in_time(verifier, options));
    let (worse, error) = match checked {
        Ok(claim) => {
            match options.format {
                Format::Text => report(&mut out, &claim, catalog)?,
                Format::Json => json::line(&mut out, &claim_json(&claim))?,
                Format::Answer => writeln!(out, "valid")?,
            }
            return out.flush();
        }
        Err(step @ Failure::Invalid(_)) => (Status::Failed, step.to_string()),
        Err(spent @ Failure::OutOfMemory) => {
            (Status::Unknown, format!("{spent}; --memory sets the limit"))
        }
        Err(Failure::OutOfTime) => {
            (Status::Unknown, "no result within the limit that --time sets".to_owned())
        }
        Err(other) => (Status::Invalid, other.to_string()),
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

fn verifier(options: &Options, catalog: &Catalog) -> Result<Verifier, Failure> {
    let budget =
        options.memory.iter().fold(Budget::default(), |budget, size| budget.memory(size.0));
    let verifier = Verifier::new(budget.memory_limit());
    let verifier = options.time.iter().fold(verifier, |verifier, limit| verifier.time(limit.0));
    let Some(word) = &options.rules else { return Ok(verifier) };
    let text = match catalog.find(word) {
        Ok(game) => game
            .source()
            .map(str::to_owned)
            .ok_or(format!("{word} has no Lua file; leave --rules out")),
        Err(_) => input::game_text(word).map_err(|failure| failure.message),
    };
    Ok(verifier.rules(text.map_err(|fault| Failure::Unreadable(format!("for --rules, {fault}")))?))
}

/// The checker keeps the time only while it plays a game file, so it is left to end with the process.
fn check_in_time(verifier: Verifier, options: &Options) -> Result<Claim, Failure> {
    let path = options.file.clone();
    let Some(TimeLimit(Some(time))) = options.time else { return check(&verifier, &path) };
    let (sender, result) = channel();
    std::thread::spawn(move || _ = sender.send(check(&verifier, &path)));
    let result = result.recv_timeout(time);
    assert!(result != Err(RecvTimeoutError::Disconnected), "the checker stopped");
    result.unwrap_or(Err(Failure::OutOfTime))
}

fn check(verifier: &Verifier, path: &Path) -> Result<Claim, Failure> {
    if path == "-" {
        return verifier.verify(io::stdin().lock());
    }
    let file = File::open(path).map_err(|error| Failure::Unreadable(error.to_string()))?;
    verifier.verify(BufReader::new(file))
}

/// Any rules can go by any name, so it says whether they are those that the name suggests.
fn report(out: &mut Output, claim: &Claim, catalog: &Catalog) -> io::Result<()> {
    writeln!(out, "{STRONG}valid:{STRONG:#} {claim}")?;
    let (Some(rules), Ok(game)) = (&claim.rules, catalog.find(&claim.game)) else { return Ok(()) };
    let which = if game.source() == Some(rules) { "those" } else { "not those" };
    row(out, "rules", format_args!("{which} of the bundled {}", game.name()))
}

/// A valid certificate's claim.
pub fn claim_json(claim: &Claim) -> Value {
    // Values are JSON already, apart from some words of version 1.
    let value =
        |text: &String| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text.as_str()));
    let position: Map<String, Value> =
        claim.position.iter().map(|(name, text)| (name.clone(), value(text))).collect();
    let winner = match claim.winner {
        Some(Player::First) => "first",
        Some(Player::Second) => "second",
        None => "none",
    };
    let mut object =
        json!({"valid": true, "game": claim.game, "position": position, "winner": winner});
    if let Some(digest) = &claim.rules_sha256 {
        (object["rules_sha256"], object["assumes"]) = (json!(digest), json!(claim.assumes));
    }
    if let Some(margin) = claim.margin {
        object["margin"] = margin.into();
    }
    object
}
