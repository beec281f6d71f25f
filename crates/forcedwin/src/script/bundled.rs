//! The game files that are compiled in. Finding one by name, or by the names of its parameters,
//! starts no Lua: a file is run only once it is wanted.

use std::sync::OnceLock;

use crate::Budget;
use crate::catalog::Bundled;
use crate::signature::Signature;

macro_rules! bundled {
    ($name:literal, $function:literal, $parameters:expr) => {
        Bundled {
            name: $name,
            function: $function,
            parameters: &$parameters,
            signature: || {
                static SIGNATURE: OnceLock<&Signature> = OnceLock::new();
                let text = include_str!(concat!("games/", $name, ".lua"));
                SIGNATURE.get_or_init(|| load(concat!($name, ".lua"), $function, text))
            },
        }
    };
}

pub(crate) static BUNDLED: &[Bundled] = &[
    bundled!("nim", "nimGame", ["piles"]),
    bundled!("kayles", "kayles", ["n"]),
    bundled!("subtraction", "subtraction", ["take", "n"]),
    bundled!("stone-game-iv", "winnerSquareGame", ["n"]),
    bundled!("predict-the-winner", "predictTheWinner", ["nums"]),
    bundled!("stone-game-iii", "stoneGameIII", ["stoneValue"]),
    bundled!("cat-and-mouse", "catMouseGame", ["graph"]),
    bundled!("mnk", "mnk", ["width", "height", "k"]),
    bundled!("connect-four", "connectFour", ["width", "height"]),
    bundled!("chomp", "chomp", ["width", "height"]),
];

fn load(file: &str, function: &'static str, text: &'static str) -> &'static Signature {
    let budget = Budget::default().time(None).memory(u64::MAX);
    let signature = super::declaration::read(file, text, &budget.start());
    Box::leak(Box::new(Signature { function, ..signature.expect("the bundled files are valid") }))
}

#[cfg(test)]
mod tests {
    use super::BUNDLED;

    #[test]
    fn the_index_agrees_with_the_files() {
        for game in BUNDLED {
            let signature = (game.signature)();
            let names = Vec::from_iter(signature.parameters.iter().map(|each| each.name));
            assert_eq!((signature.name, &names[..]), (game.name, game.parameters));
        }
    }
}
