//! The games that come with the library. A new one is one more line here.

use super::entry::Entry;
#[cfg(feature = "lua")]
use crate::games::lua;
use crate::games::{can_i_win, coloring};

/// A file of `games/lua/bundled`: its name, the function that its original problem asks for, and its
/// parameters. Finding it by those starts no Lua, since a file is run only once it is wanted.
#[cfg(feature = "lua")]
macro_rules! lua {
    ($name:literal, $function:literal, $parameters:expr) => {
        Entry::lazy($name, $function, &$parameters, || {
            let text = include_str!(concat!("../games/lua/bundled/", $name, ".lua"));
            lua::bundled(concat!($name, ".lua"), text, $function)
        })
    };
}

/// In the order in which they are listed.
pub fn entries() -> Vec<Entry> {
    let native = [can_i_win::game(), coloring::game()];
    native.into_iter().map(Entry::from).chain(lua_entries()).collect()
}

#[cfg(feature = "lua")]
fn lua_entries() -> Vec<Entry> {
    vec![
        lua!("nim", "nimGame", ["piles"]),
        lua!("kayles", "kayles", ["n"]),
        lua!("subtraction", "subtraction", ["take", "n"]),
        lua!("stone-game-iv", "winnerSquareGame", ["n"]),
        lua!("predict-the-winner", "predictTheWinner", ["nums"]),
        lua!("stone-game-iii", "stoneGameIII", ["stoneValue"]),
        lua!("cat-and-mouse", "catMouseGame", ["graph"]),
        lua!("mnk", "mnk", ["width", "height", "k"]),
        lua!("connect-four", "connectFour", ["width", "height"]),
        lua!("chomp", "chomp", ["width", "height"]),
    ]
}

#[cfg(not(feature = "lua"))]
fn lua_entries() -> Vec<Entry> {
    Vec::new()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_index_agrees_with_the_games() {
        for entry in super::entries() {
            let game = entry.game();
            let names = Vec::from_iter(game.parameters().iter().map(|each| each.name().to_owned()));
            assert_eq!((game.name(), &names), (entry.name.as_str(), &entry.parameters));
        }
    }
}
