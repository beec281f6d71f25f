//! One line, while it loads.

use super::clean::is_plain;
use super::excerpt::CONTEXT;
use super::format::begins_json;
use super::packer::Packer;
use crate::model::huge_pages;

/// The length at which a line's list is packed.
const WORTH_PACKING: usize = 1 << 16;

pub struct LoadingLine {
    /// Its index in the loaded text.
    pub start: usize,
    /// The bytes read of it.
    pub length: usize,
    /// It needs no cleaning.
    pub plain: bool,
    /// It is in a format with a parser of its own, so it is neither cleaned nor packed.
    pub verbatim: bool,
    /// It is past a limit, so the rest of it is only counted.
    pub full: bool,
    /// The bytes of it that are kept, as text or packed.
    kept: usize,
    pub packer: Option<Packer>,
    /// The first bytes of a long line, to show if it is refused.
    pub opening: Vec<u8>,
    /// Its last bytes.
    ending: Vec<u8>,
}

impl LoadingLine {
    pub fn new(start: usize, verbatim: bool) -> Self {
        Self {
            start,
            length: 0,
            plain: true,
            verbatim,
            full: false,
            kept: 0,
            packer: None,
            opening: Vec::new(),
            ending: Vec::new(),
        }
    }

    pub fn append(&mut self, part: &[u8], text: &mut Vec<u8>) {
        self.length += part.len();
        if self.length >= WORTH_PACKING {
            self.ending.extend_from_slice(&part[part.len().saturating_sub(CONTEXT)..]);
            self.ending.drain(..self.ending.len().saturating_sub(CONTEXT));
        }
        if self.full {
            return;
        }
        self.plain &= is_plain(part);
        huge_pages::reserve(text, part.len() + 1);
        text.extend_from_slice(part);
        if self.kept < WORTH_PACKING && self.length >= WORTH_PACKING {
            self.opening = text[self.start..][..CONTEXT].to_vec();
            self.verbatim |= begins_json(&self.opening);
            self.packer =
                Packer::new(text, self.start).filter(|_| !self.verbatim && self.opening[0] != b'{');
        }
        self.kept = self.length;
        self.pack(text, false);
    }

    /// Packs what has arrived, or gives packing up if the line turns out to need the full reader.
    pub fn pack(&mut self, text: &mut Vec<u8>, ended: bool) {
        if let Some(failed) = self.packer.take_if(|packer| !self.plain || !packer.feed(text, ended))
        {
            failed.unpack(text);
        }
    }

    /// Whether the two ends of a long line show other values beside its list.
    pub fn has_more_than_a_list(&self) -> bool {
        let has_digit = |text: &[u8]| text.iter().any(u8::is_ascii_digit);
        let list_start = self.opening.iter().position(|&byte| byte == b'[');
        let list_end = self.ending.iter().rposition(|byte| b"]=".contains(byte));
        list_start.is_some_and(|start| has_digit(&self.opening[..start]))
            || list_end.is_some_and(|end| has_digit(&self.ending[end..]))
    }

    pub fn packed_numbers(&self) -> usize {
        self.packer.as_ref().map_or(0, |packer| packer.list.numbers().len())
    }

    /// The numbers in the line. Where it was not kept whole, the part that was stands for the rest.
    pub fn numbers(&self, text: &[u8]) -> usize {
        let ends_number = |pair: &&[u8]| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit();
        let counted =
            text[self.start..].windows(2).filter(ends_number).count() + self.packed_numbers();
        (counted as u128 * self.length as u128 / self.kept.max(1) as u128) as usize
    }
}
