//! A certificate of version 2, which carries its game file.
#![cfg_attr(not(feature = "lua"), allow(dead_code, reason = "only game files have such evidence"))]

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::Value as Json;
use sha2::{Digest, Sha256};

use super::proof::{Proof, unwritable};
use super::strategy::push_number;
use crate::model::words::counted;
use crate::model::{Error, Outcome, ParamValue, Params};

const LONGEST_NAME: usize = 100;

/// What a certificate is about.
pub(crate) struct Subject<'a> {
    pub name: &'a str,
    /// The text of the game file.
    pub rules: &'a str,
    pub params: Params,
    pub played: Vec<String>,
}

/// An outcome, and the steps that show it.
pub(crate) struct Evidence {
    pub outcome: Outcome,
    /// Whether it gives Grundy values of parts, and not strategies.
    trusts_parts: bool,
    pub positions: u64,
    steps: u64,
    stream: Vec<u8>,
}

impl Evidence {
    pub fn new(outcome: Outcome) -> Self {
        Self { outcome, trusts_parts: false, positions: 0, steps: 0, stream: Vec::new() }
    }

    pub fn trusting_parts(self) -> Self {
        Self { trusts_parts: true, ..self }
    }

    pub fn push(&mut self, step: u128) {
        self.steps += 1;
        push_number(&mut self.stream, step);
    }

    /// Says how far the evidence had come when a budget was `spent`.
    pub fn grown(&self, spent: Error) -> Error {
        spent.noting(format!("the evidence had grown to {}", counted(self.positions, "position")))
    }

    pub fn write(self, subject: &Subject, out: &mut dyn Write) -> Result<Proof, Error> {
        let Self { outcome: Outcome { winner, margin }, trusts_parts, positions, steps, .. } = self;
        let evidence = if trusts_parts { "grundy" } else { "strategy" };
        let lines = [
            "forcedwin certificate 2".to_owned(),
            format!("game {}", label(subject.name)),
            format!("position{}", values(subject)),
            format!("winner {}", winner.map_or("none".to_owned(), |winner| winner.to_string())),
            format!("evidence {evidence}"),
            format!("margin {}", margin.map_or("none".to_owned(), |margin| margin.to_string())),
            format!("rules {} {:x}", subject.rules.len(), Sha256::digest(subject.rules)),
            subject.rules.to_owned(),
        ];
        let mut file = ZlibEncoder::new(lines.join("\n").into_bytes(), Compression::default());
        let file = file.write_all(&self.stream).and_then(|()| file.finish()).map_err(unwritable)?;
        out.write_all(&file).and_then(|()| out.flush()).map_err(unwritable)?;
        let assumes = Vec::from_iter(trusts_parts.then(|| "parts".to_owned()));
        let (evidence, bytes) = (evidence.to_owned(), file.len() as u64);
        Ok(Proof { winner, margin, assumes, evidence, positions, steps, bytes })
    }
}

/// A file may have any name, and the header takes one word.
fn label(name: &str) -> String {
    let kept = |sign: char| if sign.is_alphanumeric() || "-.".contains(sign) { sign } else { '_' };
    if name.is_empty() {
        "_".to_owned()
    } else {
        name.chars().take(LONGEST_NAME).map(kept).collect()
    }
}

/// The parameters and the moves played, each after a space.
fn values(subject: &Subject) -> String {
    let parameters = subject.params.iter().map(|(name, value)| (name, json(value)));
    let after =
        (!subject.played.is_empty()).then(|| ("after", in_one_word(subject.played.clone())));
    parameters.chain(after).map(|(name, value)| format!(" {name}={value}")).collect()
}

/// Numbers, and lists of them, display as JSON already.
fn json(value: &ParamValue) -> String {
    let texts = || value.as_texts().map(in_one_word);
    value.as_text().map(in_one_word).or_else(texts).unwrap_or_else(|| value.to_string())
}

/// JSON in ASCII, with no space.
fn in_one_word(value: impl Into<Json>) -> String {
    let spelt = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_graphic() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    value.into().to_string().encode_utf16().map(spelt).collect()
}
