//! Reads the game file that a certificate of version 2 carries, and checks the claim by its rules.

mod game;
mod sandbox;
mod value;

use std::io::{BufRead, Read};

use serde_json::Value as Json;
use sha2::{Digest, Sha256};

use self::game::LuaGame;
use self::sandbox::Sandbox;
use crate::header::{field, number};
use crate::steps::Steps;
use crate::{Checked, Claim, Failure, Verifier, general, invalid, require, unreadable};

const LONGEST_FILE: i64 = 1 << 20;
const LONGEST_NAME: usize = 100;
/// The most memory that a byte of the position takes once it is parsed.
const BYTES_PER_SIGN: u64 = 64;

/// Goes on from the fifth line of `file`.
pub fn check(
    mut claim: Claim,
    evidence: &str,
    file: &mut impl BufRead,
    settings: &Verifier,
) -> Checked<Claim> {
    // With more freedom, a name could pass for a part of the claim.
    let is_word = claim.game.chars().all(|sign| sign.is_alphanumeric() || "-_.".contains(sign));
    let is_short = (1..=LONGEST_NAME).contains(&claim.game.chars().count());
    require(is_word && is_short, "the game's name must be one short word")?;
    let margin = field(&mut file.take(64), 6, "margin")?;
    claim.margin = (margin != "none").then(|| number(&margin)).transpose()?;
    let (text, digest) = read_rules(file)?;
    let is_expected = settings.rules.as_ref().is_none_or(|rules| rules == text.as_bytes());
    require(is_expected, &format!("it is about other rules, which have the SHA-256 {digest}"))?;

    // Lua gets one half of the memory, and the positions that are reached get the other.
    let written: usize = claim.position.iter().map(|(_, value)| value.len()).sum();
    let left = settings.memory.checked_sub(BYTES_PER_SIGN * written as u64 + text.len() as u64);
    let half = left.ok_or(Failure::OutOfMemory)? / 2;
    let (parameters, after) = parse_position(&claim)?;
    let (game, first) = LuaGame::start(Sandbox::new(half, settings.time)?, &text, &parameters)?;
    let start = general::play_out(&game, first, &after)?;
    (claim.rules, claim.rules_sha256) = (Some(text), Some(digest));
    let mut steps = Steps::new(file);
    claim.assumes = general::check(&game, start, (&claim, evidence), &mut steps, half)?;
    steps.finish()?;
    Ok(claim)
}

/// The game file, and its SHA-256.
fn read_rules(file: &mut impl BufRead) -> Checked<(String, String)> {
    let line = field(&mut file.take(128), 7, "rules")?;
    let (length, stated) = line.split_once(' ').unwrap_or((&line, ""));
    let length = number(length)?;
    require((0..=LONGEST_FILE).contains(&length), "a game file has up to 1 MiB")?;
    let mut bytes = Vec::new();
    file.take(length as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    let digest = format!("{:x}", Sha256::digest(&bytes));
    require(digest == stated, "the rules are cut off or changed: they do not have their SHA-256")?;
    Ok((String::from_utf8(bytes).or_else(|_| invalid("the rules are not UTF-8"))?, digest))
}

type Parameters<'a> = Vec<(&'a str, Json)>;

/// The parameters, and the names of the moves played.
fn parse_position(claim: &Claim) -> Checked<(Parameters<'_>, Vec<String>)> {
    let (mut parameters, mut after) = (Vec::new(), Vec::new());
    for (name, text) in &claim.position {
        let parsed = match name.as_str() {
            "after" => serde_json::from_str(text).map(|names| after = names),
            _ => serde_json::from_str(text).map(|value| parameters.push((name.as_str(), value))),
        };
        parsed.or_else(|_| invalid(format!("`{name:.40}` cannot be `{text:.40}`")))?;
    }
    Ok((parameters, after))
}
