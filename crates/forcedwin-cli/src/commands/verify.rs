//! `forcedwin verify`. All the checking is `forcedwin-check`'s.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::PathBuf;

use bytesize::ByteSize;
use clap::Args;
use forcedwin::Budget;
use forcedwin_check::{Claim, Failure, Player, verify};
use serde_json::{Map, Value, json};

use crate::arguments::{self, Format};
use crate::render::text::STRONG;
use crate::render::{self, json, message};
use crate::status::Status;

#[derive(Args)]
pub struct Options {
    /// A certificate from `forcedwin prove`; - is standard input
    file: PathBuf,
    /// How to print the result; `answer` is `valid` or `invalid`
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// The memory to stay within, such as 4GiB [default: most of what is available]
    #[arg(long, value_name = "SIZE", value_parser = arguments::size)]
    memory: Option<ByteSize>,
}

pub fn run(options: &Options, status: &mut Status) -> io::Result<()> {
    let mut out = render::stdout();
    let checked = check(options);
    let (word, worse) = match &checked {
        Ok(_) => ("valid", Status::Done),
        Err(Failure::Invalid(_)) => ("invalid", Status::Failed),
        Err(Failure::OutOfMemory) => ("unknown", Status::Unknown),
        Err(_) => ("error", Status::Invalid),
    };
    status.worsen(worse);
    match (options.format, &checked) {
        (Format::Answer, _) => writeln!(out, "{word}")?,
        (Format::Json, Ok(claim)) => json::line(&mut out, &valid(claim))?,
        (Format::Json, Err(failure)) => {
            let valid = (worse != Status::Unknown).then_some(false);
            json::line(&mut out, &json!({"valid": valid, "error": failure.to_string()}))?;
        }
        (Format::Text, Ok(claim)) => writeln!(out, "{STRONG}{word}:{STRONG:#} {claim}")?,
        (Format::Text, Err(Failure::Invalid(step))) => {
            return writeln!(out, "{STRONG}{word}:{STRONG:#} {step}").and(out.flush());
        }
        (Format::Text, Err(_)) => {}
    }
    out.flush()?;
    if let Err(failure) = checked {
        let remedy = if worse == Status::Unknown { "; --memory sets the limit" } else { "" };
        message::error(format_args!("{}: {failure}{remedy}", options.file.display()));
    }
    Ok(())
}

fn check(options: &Options) -> Result<Claim, Failure> {
    let memory =
        options.memory.map_or_else(|| Budget::default().memory_limit(), |size| size.as_u64());
    if options.file.as_os_str() == "-" {
        return verify(io::stdin().lock(), memory);
    }
    let file = File::open(&options.file).map_err(|error| Failure::Unreadable(error.to_string()))?;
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
