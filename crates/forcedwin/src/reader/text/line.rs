//! One line, while it loads.

use super::clean::is_plain;
use super::excerpt::CONTEXT;
use super::format::begins_json;
use super::packer::Packer;
use crate::model::huge_pages;

/// The length at which a line's list is packed.
const WORTH_PACKING: usize = 1 << 16;

#[derive(Default)]
pub struct LoadingLine {
    /// Its index in the loaded text.
    pub start: usize,
    /// The bytes read of it.
    pub length: usize,
    pub needs_cleaning: bool,
    /// It is in a format with a parser of its own, so it is neither cleaned nor packed.
    pub verbatim: bool,
    /// It is past a limit, so the rest of it is only counted.
    pub full: bool,
    pub packer: Option<Packer>,
    /// The first bytes of a long line, to show if it is refused.
    pub opening: Vec<u8>,
    /// Its last bytes.
    pub ending: Vec<u8>,
}

impl LoadingLine {
    pub fn append(&mut self, part: &[u8], text: &mut Vec<u8>) {
        self.length += part.len();
        if self.length >= WORTH_PACKING {
            self.ending.extend_from_slice(&part[part.len().saturating_sub(CONTEXT)..]);
            self.ending.drain(..self.ending.len().saturating_sub(CONTEXT));
        }
        if self.full {
            return;
        }
        self.needs_cleaning |= !is_plain(part);
        huge_pages::reserve(text, part.len() + 1);
        text.extend_from_slice(part);
        if self.opening.is_empty() && self.length >= WORTH_PACKING {
            self.opening = text[self.start..][..CONTEXT].to_vec();
            self.verbatim |= begins_json(&self.opening);
            let may_pack = !self.verbatim && self.opening[0] != b'{';
            self.packer = Packer::new(text, self.start).filter(|_| may_pack);
        }
        self.pack(text, false);
    }

    /// Packs what has arrived, or gives packing up if the line turns out to need the full reader.
    pub fn pack(&mut self, text: &mut Vec<u8>, ended: bool) {
        let fails = |packer: &mut Packer| self.needs_cleaning || !packer.feed(text, ended);
        if let Some(failed) = self.packer.take_if(fails) {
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

    /// The numbers in `text`, and those that were packed.
    pub fn numbers(&self, text: &[u8]) -> usize {
        let ends_number = |pair: &&[u8]| pair[0].is_ascii_digit() && !pair[1].is_ascii_digit();
        let packed = self.packer.as_ref().map_or(0, |packer| packer.list.numbers().len());
        text.windows(2).filter(ends_number).count() + packed
    }
}
