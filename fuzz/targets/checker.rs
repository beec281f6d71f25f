//! Any bytes, as a certificate. A claim that the checker accepts must be the solver's too.
//!
//! Few changes to packed steps get past their checksum. So what follows the header is also tried as
//! plain steps, and as changes to the steps of the true certificate.
#![no_main]

use std::io::{Read, Write};
use std::time::Duration;

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use forcedwin::{Budget, Cases, GameInfo, Position};
use forcedwin_check::{Failure, verify};

const MEMORY: u64 = 16 << 20;

fn budget() -> Budget {
    Budget::default().time(Some(Duration::from_millis(20))).memory(MEMORY).threads(1)
}

/// The five lines, and what follows them.
fn split(file: &[u8]) -> (&[u8], &[u8]) {
    file.split_at(file.split_inclusive(|&byte| byte == b'\n').take(5).map(<[u8]>::len).sum())
}

fn packed(header: &[u8], steps: &[u8]) -> Vec<u8> {
    let mut file = ZlibEncoder::new(header.to_vec(), Compression::none());
    file.write_all(steps).unwrap();
    file.finish().unwrap()
}

/// The position that the solver's own reader finds in the header.
fn position(header: &[u8]) -> Option<Position> {
    let mut lines = str::from_utf8(header).ok()?.lines().skip(1);
    let game = lines.next()?.strip_prefix("game ");
    let game =
        GameInfo::find(game.filter(|game| ["can-i-win", "coloring"].contains(game))?).ok()?;
    let values = lines.next()?.strip_prefix("position ")?;
    Some(Cases::new(values.as_bytes()).game(&game).next()?.ok()?.position)
}

fn check(file: &[u8]) {
    let Ok(claim) = verify(file, MEMORY) else { return };
    let position = position(split(file).0).unwrap_or_else(|| panic!("no position: {claim}"));
    match position.analyze(&budget()) {
        Ok(analysis) => assert_eq!(
            analysis.outcome.winner.map(|winner| winner as u8),
            claim.winner.map(|winner| winner as u8),
            "{claim}"
        ),
        Err(error) => assert!(error.is_budget(), "{claim}: {error}"),
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let (header, rest) = split(file);
    check(file);
    let is_strategy = header.ends_with(b"strategy\n");
    if is_strategy {
        check(&packed(header, rest));
    }

    let mut honest = Vec::new();
    if position(header).is_none_or(|position| position.prove(&mut honest, &budget()).is_err()) {
        return;
    }
    let verdict = verify(&honest[..], MEMORY);
    assert!(matches!(verdict, Ok(_) | Err(Failure::OutOfMemory)), "a true proof: {verdict:?}");
    let mut steps = Vec::new();
    if is_strategy && ZlibDecoder::new(split(&honest).1).read_to_end(&mut steps).is_ok() {
        steps.iter_mut().rev().zip(rest).for_each(|(step, change)| *step ^= change);
        check(&packed(header, &steps));
    }
});
