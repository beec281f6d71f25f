//! Lua's standard library as a game file sees it. The solver and the checker of certificates both
//! load it, so that a file means one game to both. It knows nothing of games.
//!
//! Each part is a chunk that takes one table, `host`. They run in the order given here, before the
//! game file, and add `host.freeze`, which makes a table read-only. The host supplies these fields.
//!
//! | Field | Meaning |
//! |---|---|
//! | `check(bytes)` | raises an error unless the budget has time left, and room for any `bytes` |
//! | `builtin(f)` | `f`, in the form in which a file gets it |
//! | `note_read(name)` | is told that a rule has read a parameter |
//! | `contents` | a key that no file can make; a frozen table's metatable has its contents there |

/// Takes away what reaches outside, and what varies between runs.
pub const BASE: &str = include_str!("base.lua");
/// Gives tables one order, and makes parameters read-only.
pub const TABLES: &str = include_str!("tables.lua");
/// Keeps matching a pattern within the budget.
pub const STRINGS: &str = include_str!("strings.lua");
