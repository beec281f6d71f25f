//! `forcedwin prove`.

use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use bytesize::ByteSize;
use clap::Args;
use forcedwin::{Catalog, Error, ErrorKind, Position, Proof};
use forcedwin_report::layout::{STRONG, row};
use forcedwin_report::{Failure, Output, json};

use crate::files::Target;
use crate::options::{Format, Input, Limits};
use crate::status::Status;
use crate::{input, message, progress, terminal};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Write the certificate to this file
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// How to print the result; `answer` is the winner alone
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    let mut out = terminal::output();
    let proved = input::one_position(
        &options.input,
        catalog,
        &options.limits.budget(),
        input::standard_input,
    )
    .and_then(|position| Ok((prove(&position, options)?, position)));
    match (&proved, options.format) {
        // A report after the certificate would spoil it.
        (Ok(_), _) if options.output == Path::new("/dev/stdout") => {}
        (Ok((proof, position)), Format::Text) => {
            report(&mut out, position, proof, &options.output)?
        }
        (Ok((proof, _)), Format::Answer) => {
            writeln!(out, "{}", proof.winner.map_or("none", json::player))?
        }
        (Ok((proof, position)), Format::Json) => {
            json::line(&mut out, &json::proved(position, proof))?;
        }
        (Err(failure), format) => message::sole_failure(&mut out, format, failure, status)?,
    }
    out.flush()
}

fn prove(position: &Position, options: &Options) -> Result<Proof, Failure> {
    write_certificate(&options.output, input::files(&options.input), |out| {
        progress::watch(&options.limits, |budget| position.prove(out, budget))
    })
}

/// Writes what `prove` does to `path`, which is none of the files `in_use`. The certificate grows in
/// a file with no name, so a kill or a spent budget leaves nothing behind.
pub fn write_certificate<'a>(
    path: &Path,
    in_use: impl IntoIterator<Item = &'a Path>,
    prove: impl FnOnce(&mut dyn Write) -> Result<Proof, Error>,
) -> Result<Proof, Failure> {
    let target = Target::new(path, in_use).map_err(Failure::usage)?;
    let mut scratch = target.scratch().map_err(Failure::usage)?;
    let mut out = BufWriter::new(&scratch);
    let proof = prove(&mut out).map_err(|error| match error.kind() {
        ErrorKind::Unwritable { reason, .. } => Failure::usage(target.blame(reason)),
        _ => Failure::unplaced(&error),
    })?;
    let flushed = out.flush();
    drop(out);
    flushed.and_then(|()| scratch.rewind()).map_err(|error| Failure::usage(target.blame(error)))?;
    target.write(&scratch).map_err(Failure::usage)?;
    Ok(proof)
}

fn report(out: &mut Output, position: &Position, proof: &Proof, path: &Path) -> io::Result<()> {
    let game = position.game();
    let winner = proof.winner.map_or("nobody", |winner| game.player(winner));
    writeln!(out, "{STRONG}proved: {winner} wins{STRONG:#}")?;
    row(out, "position", position)?;
    if let Some(margin) = proof.margin {
        row(out, "margin", format_args!("{margin}, the first player's lead under best play"))?;
    }
    let size = format!(" of {} steps, through {} positions", proof.steps, proof.positions);
    row(
        out,
        "evidence",
        format_args!("{}{}", proof.evidence, if proof.steps > 0 { &size } else { "" }),
    )?;
    for hook in &proof.assumes {
        row(out, "assumes", format_args!("that the game's `{hook}` is right"))?;
    }
    row(out, "written", format_args!("{}, {}", path.display(), ByteSize(proof.bytes)))
}
