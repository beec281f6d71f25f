//! States and moves in the form that the engine holds.

use std::hash::{Hash, Hasher};

use super::value::{Decoder, LuaValue};
use crate::model::Player;
use crate::model::words::plain;

/// A state's own bytes if they are few, or else its number among the kept states.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    bytes: [u8; 14],
    /// 0 for a number.
    length: u8,
    pub player: Player,
}

/// A copy of `bytes` with zeros after them, if they fit.
#[inline(always)]
fn padded<const N: usize>(bytes: &[u8]) -> Option<[u8; N]> {
    let mut padded = [0; N];
    // Copies of a known length need no call, and these are the lengths of most integers.
    match bytes.len() {
        1 => padded[0] = bytes[0],
        9 => {
            padded[0] = bytes[0];
            padded[1..9].copy_from_slice(&bytes[1..]);
        }
        length => padded.get_mut(..length)?.copy_from_slice(bytes),
    }
    Some(padded)
}

impl State {
    #[inline]
    pub fn short(bytes: &[u8], player: Player) -> Option<Self> {
        Some(Self { bytes: padded(bytes)?, length: bytes.len() as u8, player })
    }

    #[inline]
    pub fn kept(id: u32, player: Player) -> Self {
        Self { bytes: padded(&id.to_ne_bytes()).expect("a number fits"), length: 0, player }
    }

    /// Its number, or else its bytes.
    #[inline]
    pub fn id(&self) -> Result<u32, &[u8]> {
        match self.length {
            0 => Ok(bytemuck::pod_read_unaligned(&self.bytes[..4])),
            length => Err(&self.bytes[..length.into()]),
        }
    }
}

impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let word = |at: usize| bytemuck::pod_read_unaligned::<u64>(&self.bytes[at..at + 8]);
        hasher.write_u64(word(0));
        hasher.write_u64(word(6) ^ self.player as u64);
    }
}

/// A move's bytes. Most are few, and need no allocation.
pub enum Move {
    Short(u8, [u8; 22]),
    Long(Box<[u8]>),
}

impl Move {
    #[inline]
    pub fn new(bytes: &[u8]) -> Self {
        match padded(bytes) {
            Some(short) => Self::Short(bytes.len() as u8, short),
            None => Self::Long(bytes.into()),
        }
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Short(length, bytes) => &bytes[..usize::from(*length)],
            Self::Long(bytes) => bytes,
        }
    }

    /// A number or a string is its own name, and a list of them is joined by colons. An error says
    /// why the move has no name.
    pub fn name(&self) -> Result<String, String> {
        const LONGEST: usize = 60;
        let chosen = Decoder(self.bytes()).value();
        let word = |value: &LuaValue| match value {
            LuaValue::Integer(_) | LuaValue::Float(_) => Some(value.described()),
            LuaValue::Text(text) => Some(text.clone()),
            _ => None,
        };
        let is_fit = |name: &String| {
            !name.is_empty()
                && !name.contains(|sign: char| sign.is_whitespace() || ",，[]".contains(sign))
                && plain(name, LONGEST) == *name
        };
        let words = chosen.items().unwrap_or(std::slice::from_ref(&chosen)).iter().map(word);
        let name = words.collect::<Option<Vec<_>>>().map(|words| words.join(":"));
        name.filter(is_fit).ok_or_else(|| {
            format!(
                "`moves` lists {}; a move is a number, a word without spaces, commas or \
                 brackets, or a list of those, in up to {LONGEST} characters",
                chosen.spelt(LONGEST)
            )
        })
    }
}
