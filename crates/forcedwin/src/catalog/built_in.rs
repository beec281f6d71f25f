//! The games that come with the library. A new one is one more line here.

use super::entry::CatalogEntry;
use crate::games::{can_i_win, coloring};
#[cfg(feature = "lua")]
use crate::games::{chomp, connect_four, heaps, lua, mnk};
use crate::model::AnswerKind::{Truth, Word};
use crate::model::Claim::{Shapes, SharedNames};

/// A file of `games/lua/bundled`: its name, the function that its original problem asks for, and its
/// parameters. Finding it by those starts no Lua, since a file is run only once it is wanted.
/// Last may come native rules, which play the positions that they can.
#[cfg(feature = "lua")]
macro_rules! lua {
    ($name:literal, $function:literal, $parameters:expr) => {
        lua!($name, $function, $parameters, |_, _, _| Ok(None))
    };
    ($name:literal, $function:literal, $parameters:expr, $native:expr) => {
        CatalogEntry::lazy($name, $function, &$parameters, || {
            let text = include_str!(concat!("../games/lua/bundled/", $name, ".lua"));
            lua::bundled(concat!($name, ".lua"), text, $native)
        })
    };
}

/// In the order in which they are listed.
pub fn entries() -> Vec<CatalogEntry> {
    let native = [
        CatalogEntry::loaded(can_i_win::game()).claims(Shapes),
        CatalogEntry::loaded(coloring::game()).claims(Shapes),
    ];
    native.into_iter().chain(lua_entries()).collect()
}

#[cfg(feature = "lua")]
fn lua_entries() -> Vec<CatalogEntry> {
    vec![
        lua!("nim", "nimGame", ["piles"], heaps::nim).claims(SharedNames),
        lua!("kayles", "kayles", ["n"], heaps::kayles),
        lua!("subtraction", "subtraction", ["take", "n"], heaps::subtraction),
        lua!("stone-game-iv", "winnerSquareGame", ["n"], heaps::stone_game_iv),
        lua!("predict-the-winner", "predictTheWinner", ["nums"]).claims(SharedNames).answers(Truth),
        lua!("stone-game-iii", "stoneGameIII", ["stoneValue"]).claims(SharedNames).answers(Word),
        lua!("cat-and-mouse", "catMouseGame", ["graph"]),
        lua!("mnk", "mnk", ["width", "height", "k"], mnk::start),
        lua!("connect-four", "connectFour", ["width", "height"], connect_four::start),
        lua!("chomp", "chomp", ["width", "height"], chomp::start),
        lua!("octal", "octal", ["code", "n"], heaps::octal),
        lua!("grundys-game", "grundysGame", ["n"], heaps::grundys_game),
        lua!("nim-game", "canWinNim", ["n"]),
        lua!("flip-game-ii", "", ["currentState"]),
        lua!("guess-number-ii", "getMoneyAmount", ["n"]),
        lua!("chalkboard-xor", "xorGame", ["nums"]).answers(Truth),
        lua!("stone-game", "stoneGame", ["piles"]),
        lua!("divisor-game", "divisorGame", ["n"]),
        lua!("stone-game-ii", "stoneGameII", ["piles"]),
        lua!("stone-game-vi", "stoneGameVI", ["aliceValues", "bobValues"]),
        lua!("stone-game-vii", "stoneGameVII", ["stones"]),
        lua!("cat-and-mouse-ii", "canMouseWin", ["grid", "catJump", "mouseJump"]),
        lua!("stone-game-viii", "stoneGameVIII", ["stones"]),
        lua!("sum-game", "sumGame", ["num"]).claims(SharedNames),
        lua!("stone-game-ix", "stoneGameIX", ["stones"]),
        lua!("colored-pieces", "winnerOfGame", ["colors"]),
        lua!("coin-game", "winningPlayer", ["x", "y"]).answers(Word),
        lua!("vowels-game", "doesAliceWin", ["s"]).claims(SharedNames),
    ]
}

#[cfg(not(feature = "lua"))]
fn lua_entries() -> Vec<CatalogEntry> {
    Vec::new()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_index_agrees_with_the_games() {
        for entry in super::entries() {
            let game = entry.game();
            assert_eq!(game.name(), entry.listing.name);
            assert!(entry.listing.parameters.iter().all(|name| game.parameter(name).is_some()));
            for parameter in game.parameters() {
                assert!(entry.listing.parameters.contains(&parameter.name), "{}", game.name());
            }
            let (listed, functions) = (&entry.listing.function, game.function_names());
            let own = functions.first().copied().unwrap_or(game.name());
            assert!(listed.is_empty() || crate::model::spelling::same_name(listed, own), "{own}");
        }
    }
}
