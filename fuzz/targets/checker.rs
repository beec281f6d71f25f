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
use forcedwin::{Budget, Cases, Error, GameInfo, Position};
use forcedwin_check::{Claim, Failure, Verifier};

const MEMORY: u64 = 16 << 20;

fn budget() -> Budget {
    Budget::default().time(Some(Duration::from_millis(20))).memory(MEMORY).threads(1)
}

fn verify(file: &[u8]) -> Result<Claim, Failure> {
    Verifier::new(MEMORY).time(Some(Duration::from_millis(100))).verify(file)
}

/// The header with any game file, and what follows.
fn split(file: &[u8]) -> (&[u8], &[u8]) {
    let lines = || file.split_inclusive(|&byte| byte == b'\n');
    let rules = lines().nth(6).and_then(|line| {
        str::from_utf8(line.strip_prefix(b"rules ")?).ok()?.split(' ').next()?.parse().ok()
    });
    let header: usize = lines().take(if rules.is_some() { 7 } else { 5 }).map(<[u8]>::len).sum();
    file.split_at(header.saturating_add(rules.unwrap_or(0)).min(file.len()))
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

/// The position of a claim about a game file. The digest keeps those to the files of the corpus.
fn position_by_rules(claim: &Claim, rules: &str) -> Result<Position, Error> {
    let game = GameInfo::from_lua("game.lua", rules, &budget())?;
    let text =
        String::from_iter(claim.position.iter().map(|(name, value)| format!("{name}={value} ")));
    Ok(Cases::new(text.as_bytes()).game(&game).next().expect("the text has a case")?.position)
}

fn check(file: &[u8]) {
    let Ok(claim) = verify(file) else { return };
    let position = match &claim.rules {
        Some(rules) => position_by_rules(&claim, rules),
        None => Ok(position(split(file).0).unwrap_or_else(|| panic!("no position: {claim}"))),
    };
    match position.and_then(|position| position.analyze(&budget())) {
        Ok(analysis) => {
            assert_eq!(
                analysis.outcome.winner.map(|winner| winner as u8),
                claim.winner.map(|winner| winner as u8),
                "{claim}"
            );
            assert!(claim.margin.is_none() || claim.margin == analysis.outcome.margin, "{claim}");
        }
        Err(error) => assert!(error.is_budget(), "{claim}: {error}"),
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let (header, rest) = split(file);
    check(file);
    let is_strategy = header.ends_with(b"strategy\n");
    if is_strategy || header.starts_with(b"forcedwin certificate 2") {
        check(&packed(header, rest));
    }

    let mut honest = Vec::new();
    if position(header).is_none_or(|position| position.prove(&mut honest, &budget()).is_err()) {
        return;
    }
    let verdict = verify(&honest);
    assert!(matches!(verdict, Ok(_) | Err(Failure::OutOfMemory)), "a true proof: {verdict:?}");
    let mut steps = Vec::new();
    if is_strategy && ZlibDecoder::new(split(&honest).1).read_to_end(&mut steps).is_ok() {
        steps.iter_mut().rev().zip(rest).for_each(|(step, change)| *step ^= change);
        check(&packed(header, &steps));
    }
});
