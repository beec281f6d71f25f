//! Checks a certificate. All the checking is `forcedwin-check`'s.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use forcedwin_check::{Failure, Verifier};
use pyo3::prelude::*;
use serde_json::json;

use crate::errors::{Unknown, invalid};
use crate::game::Game;
use crate::limits::Limits;

const POLL_EVERY: Duration = Duration::from_millis(50);

/// The checker has no switch to stop it, so its file fails once its result is not wanted.
struct Revocable(File, Arc<AtomicBool>);

impl Read for Revocable {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.1.load(Ordering::Relaxed) {
            Err(io::Error::other("stopped"))
        } else {
            self.0.read(bytes)
        }
    }
}

/// The command's JSON. With `rules`, the certificate must carry exactly that game's file.
#[pyfunction]
pub fn verify(
    py: Python<'_>,
    path: PathBuf,
    rules: Option<&Game>,
    limits: Limits,
) -> PyResult<String> {
    let mut verifier = Verifier::new(limits.budget().memory_limit()).time(limits.time());
    if let Some(Game { info, .. }) = rules {
        let no_file = || invalid(format!("{} has no Lua file; leave `rules` out", info.name()));
        verifier = verifier.rules(info.source().ok_or_else(no_file)?.to_owned());
    }
    let placed = |fault: &dyn std::fmt::Display| format!("{}: {fault}", path.display());
    let file = File::open(&path).map_err(|error| invalid(placed(&error)))?;
    let (is_stopped, (sender, result)) = (Arc::<AtomicBool>::default(), channel());
    let source = BufReader::new(Revocable(file, is_stopped.clone()));
    std::thread::Builder::new().spawn(move || _ = sender.send(verifier.verify(source)))?;
    let (started, time) = (Instant::now(), limits.time());
    let checked = py.detach(move || {
        loop {
            match result.recv_timeout(POLL_EVERY) {
                Ok(checked) => return Ok(checked),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Unknown::new_err("the checker stopped"));
                }
                Err(_) if time.is_some_and(|time| started.elapsed() > time) => {
                    return Ok(Err(Failure::OutOfTime));
                }
                Err(_) => Python::attach(|py| py.check_signals())?,
            }
        }
    });
    is_stopped.store(true, Ordering::Relaxed);
    match checked? {
        Ok(claim) => Ok(forcedwin_cli::internal::claim_json(&claim).to_string()),
        Err(step @ Failure::Invalid(_)) => {
            Ok(json!({"valid": false, "error": step.to_string()}).to_string())
        }
        Err(spent @ (Failure::OutOfMemory | Failure::OutOfTime)) => {
            Err(Unknown::new_err(placed(&spent)))
        }
        Err(other) => Err(invalid(placed(&other))),
    }
}
