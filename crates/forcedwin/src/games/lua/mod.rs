//! Games from Lua files. `docs/writing-games.md` describes the format.
//!
//! A file's table becomes a game (`declaration`, `parameters`). Its `rules` answer the engine by
//! calls (`interpreter`) into a sandboxed Lua (`machine`, `sandbox/`). Values cross as bytes
//! (`value`), which are also the engine's `keys`.

mod board;
mod constraint;
mod declaration;
mod fields;
mod interpreter;
mod keys;
mod machine;
mod native;
mod notes;
mod parameters;
mod prove;
mod rules;
mod scout;
mod script;
mod sharing;
mod value;

pub use self::board::sketch;
use self::native::NativeStart;
pub(super) use self::native::StandIn;
pub(super) use self::script::Script;
pub use self::value::LuaValue;
use crate::definition::GameInfo;
use crate::model::{Budget, Error};

const LONGEST_FILE: usize = 1 << 20;

impl GameInfo {
    /// The game that a Lua file defines. `file` is the name for messages, and its stem names the
    /// game. The script runs in a sandbox, within `budget`.
    ///
    /// Its positions come from [`position`](Self::position) or [`Cases::game`](crate::Cases::game).
    ///
    /// ```
    /// use forcedwin::{Budget, Cases, GameInfo};
    /// let source = r#"return {
    ///   params = { { name = "n" } },
    ///   start = function(p) return p.n end,
    ///   moves = function(n) return n > 1 and { 1, 2 } or n > 0 and { 1 } or {} end,
    ///   play = function(n, take) return n - take end,
    /// }"#;
    /// let game = GameInfo::from_lua("take-two.lua", source, &Budget::default())?;
    /// assert_eq!(game.name(), "take-two");
    /// let position = Cases::new("n=20".as_bytes()).game(&game).next().unwrap()?.position;
    /// assert_eq!(position.analyze(&Budget::default())?.best_move.unwrap(), "2");
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    pub fn from_lua(file: &str, source: &str, budget: &Budget) -> Result<Self, Error> {
        if source.len() > LONGEST_FILE {
            return Err(Error::too_large("the bytes of a game file", LONGEST_FILE as u64));
        }
        declaration::read(file, source, None, &budget.start())
    }
}

/// A game file that is compiled in.
pub(crate) fn bundled(file: &str, text: &str, native: NativeStart) -> GameInfo {
    let budget = Budget::default().time(None).memory(u64::MAX);
    declaration::read(file, text, Some(native), &budget.start())
        .expect("the bundled files are valid")
}
