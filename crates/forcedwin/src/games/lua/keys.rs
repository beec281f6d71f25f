//! States and moves in the form that the engine holds.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock};

use hashbrown::DefaultHashBuilder;

use super::machine::Argument;
use super::value::{self, Decoder, LuaValue};
use crate::model::Player;

/// A value as it is kept. Most are small, and need no allocation.
#[derive(Clone, PartialEq, Eq)]
enum Kept {
    Integer(i64),
    /// The bytes, with zeros after them, and their count in the last place.
    Short([u64; 2]),
    /// The bytes, and then their hash, which is needed many times.
    Long(Arc<[u8]>),
}

#[derive(Clone, PartialEq, Eq)]
pub struct State {
    value: Kept,
    player: Player,
}

pub struct Move(Kept);

const HASH_BYTES: usize = size_of::<u64>();
/// What an allocation with two counts takes, beyond its contents.
const OVERHEAD: usize = 32;

impl Kept {
    #[inline(always)]
    fn new(bytes: &[u8]) -> Self {
        value::integer(bytes).map_or_else(|| Self::of_bytes(bytes), Self::Integer)
    }

    fn of_bytes(bytes: &[u8]) -> Self {
        static HASHER: LazyLock<DefaultHashBuilder> = LazyLock::new(DefaultHashBuilder::default);
        if bytes.len() < size_of::<u128>() {
            let word = bytes.iter().rfold(0, |word, &byte| word << 8 | u128::from(byte));
            return Self::Short(bytemuck::cast(
                (word | (bytes.len() as u128) << 120).to_le_bytes(),
            ));
        }
        let mut long: Arc<[u8]> = std::iter::repeat_n(0, bytes.len() + HASH_BYTES).collect();
        let (own, hash) = Arc::make_mut(&mut long).split_at_mut(bytes.len());
        own.copy_from_slice(bytes);
        hash.copy_from_slice(&HASHER.hash_one(bytes).to_ne_bytes());
        Self::Long(long)
    }

    #[inline(always)]
    fn argument(&self) -> Argument<'_> {
        match self {
            Self::Integer(number) => Argument::Integer(*number),
            Self::Short(words) => {
                let bytes = bytemuck::bytes_of(words);
                Argument::Bytes(&bytes[..usize::from(bytes[15])])
            }
            Self::Long(bytes) => Argument::Bytes(&bytes[..bytes.len() - HASH_BYTES]),
        }
    }

    fn value(&self) -> LuaValue {
        match self.argument() {
            Argument::Integer(number) => LuaValue::Integer(number),
            Argument::Bytes(bytes) => Decoder(bytes).value(),
        }
    }
}

impl State {
    #[inline(always)]
    pub fn new(bytes: &[u8], player: Player) -> Self {
        Self { value: Kept::new(bytes), player }
    }

    #[inline(always)]
    pub fn argument(&self) -> Argument<'_> {
        self.value.argument()
    }

    pub fn value(&self) -> LuaValue {
        self.value.value()
    }

    #[inline(always)]
    pub fn player(&self) -> Player {
        self.player
    }

    #[inline(always)]
    pub fn with_player(self, player: Player) -> Self {
        Self { player, ..self }
    }

    #[inline]
    pub fn heap_bytes(&self) -> usize {
        if let Kept::Long(bytes) = &self.value { bytes.len() + OVERHEAD } else { 0 }
    }
}

impl Hash for State {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let [low, high] = match &self.value {
            Kept::Integer(number) => [*number as u64, 0],
            Kept::Short(words) => *words,
            Kept::Long(bytes) => {
                [bytemuck::pod_read_unaligned(&bytes[bytes.len() - HASH_BYTES..]), 0]
            }
        };
        hasher.write_u64(low);
        hasher.write_u64(high ^ self.player as u64);
    }
}

impl Move {
    #[inline(always)]
    pub fn new(bytes: &[u8]) -> Self {
        Self(Kept::new(bytes))
    }

    #[inline(always)]
    pub fn argument(&self) -> Argument<'_> {
        self.0.argument()
    }

    /// A number or a string is its own name, and a list of them is joined by colons. An error says
    /// why the move has no name.
    pub fn name(&self) -> Result<String, String> {
        self.0.value().move_name().map_err(|reason| format!("`moves` lists {reason}"))
    }
}
