//! The built-in games, by name.

#[cfg(feature = "lua")]
pub(crate) use crate::script::BUNDLED;
use crate::signature::Signature;
use crate::spelling::{closest, same_name};
use crate::{Error, can_i_win, coloring};

/// The games with solvers of their own.
pub(crate) static GAMES: [&Signature; 2] = [&can_i_win::SIGNATURE, &coloring::SIGNATURE];

#[cfg(not(feature = "lua"))]
pub(crate) static BUNDLED: &[Bundled] = &[];

/// What is known of a game file that is compiled in, without running it.
pub(crate) struct Bundled {
    pub name: &'static str,
    /// The function that the original problem asks for.
    pub function: &'static str,
    pub parameters: &'static [&'static str],
    pub signature: fn() -> &'static Signature,
}

/// A built-in game, or one from a Lua file.
///
/// ```
/// use forcedwin::GameInfo;
/// assert_eq!(GameInfo::find("colouring")?.name(), "coloring");
/// for game in GameInfo::all() {
///     println!("{}\n{}", game.rules(), game.question());
/// }
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameInfo(pub(crate) &'static Signature);

impl GameInfo {
    /// Every built-in game.
    pub fn all() -> impl Iterator<Item = Self> {
        GAMES.into_iter().chain(BUNDLED.iter().map(|game| (game.signature)())).map(Self)
    }

    /// The game with this name or alias, in any case style.
    pub fn find(name: &str) -> Result<Self, Error> {
        let spellings = || {
            GAMES.iter().flat_map(|&game| {
                [&game.name].into_iter().chain(game.aliases).map(move |&name| (name, game))
            })
        };
        if let Some((_, game)) = spellings().find(|(known, _)| same_name(known, name)) {
            return Ok(Self(game));
        }
        if let Some(game) = BUNDLED.iter().find(|game| same_name(game.name, name)) {
            return Ok(Self((game.signature)()));
        }
        let bundled = || BUNDLED.iter().map(|game| game.name);
        let tuned = spellings().map(|(spelling, game)| (spelling, game.name));
        let advice = match closest(name, tuned.chain(bundled().zip(bundled()))) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => {
                let names = GAMES.iter().map(|game| game.name).chain(bundled());
                format!("the games are {}", Vec::from_iter(names).join(", "))
            }
        };
        Err(Error::unreadable(format!("there is no game `{name}`; {advice}")))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.0.name
    }

    /// Its rules, in a paragraph.
    pub fn rules(&self) -> &str {
        self.0.rules
    }

    /// The question that [`Analysis::answer`](crate::Analysis::answer) answers.
    pub fn question(&self) -> &str {
        self.0.question
    }
}
