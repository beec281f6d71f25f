//! Games from Lua files. `docs/writing-games.md` describes the format.
//!
//! A file's table becomes a signature (`declaration`, `parameters`), from which the reader builds a
//! `position`. Its `rules` answer the engine by calls (`runner`) into a sandboxed Lua (`machine`,
//! `sandbox/`). Values cross as bytes (`value`), which are also the engine's `keys` or kept in `states`.

mod bundled;
mod declaration;
mod explain;
mod keys;
mod machine;
mod parameters;
mod position;
mod rules;
mod runner;
mod states;
mod value;

pub(crate) use self::bundled::BUNDLED;
use crate::{Budget, Error, GameInfo};

const LONGEST_FILE: usize = 1 << 20;

impl GameInfo {
    /// The game that a Lua file defines. `file` is the name for messages, and its stem names the
    /// game. The script runs in a sandbox, within `budget`.
    ///
    /// The text and its description stay in memory until the process ends, so load a file once.
    /// Its positions come from [`Cases::game`](crate::Cases::game). They play moves and draw
    /// themselves within the budget that [`Cases::budget`](crate::Cases::budget) sets.
    ///
    /// ```
    /// use forcedwin::{Budget, Cases, GameInfo};
    /// let source = r#"return {
    ///   params = { { name = "n" } },
    ///   start = function(p) return p.n end,
    ///   moves = function(n) return n > 1 and { 1, 2 } or n > 0 and { 1 } or {} end,
    ///   play = function(n, take) return n - take end,
    /// }"#;
    /// let game = GameInfo::from_lua("sticks.lua", source, &Budget::default())?;
    /// assert_eq!(game.name(), "sticks");
    /// let position = Cases::new("n=20".as_bytes()).game(&game).next().unwrap()?.position;
    /// assert_eq!(position.analyze(&Budget::default())?.best_move.unwrap(), "2");
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    pub fn from_lua(file: &str, source: &str, budget: &Budget) -> Result<Self, Error> {
        if source.len() > LONGEST_FILE {
            return Err(Error::too_large("the bytes of a game file", LONGEST_FILE as u64));
        }
        let signature = declaration::read(file, declaration::keep(source.into()), &budget.start())?;
        Ok(Self(Box::leak(Box::new(signature))))
    }
}
