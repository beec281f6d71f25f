//! The built-in games, by name.

#[cfg(feature = "lua")]
pub(crate) use crate::script::BUNDLED;
use crate::signature::{Need, Signature};
use crate::spelling::{closest, same_name};
use crate::{Error, Field, Parameter, Player, can_i_win, coloring};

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

/// A game's name, rules and parameters.
///
/// ```
/// use forcedwin::{GameInfo, Player};
/// let game = GameInfo::find("colouring")?;
/// assert_eq!(game.name(), "coloring");
/// assert_eq!((game.player(Player::Second), game.point()), ("blue", Some("node")));
/// for game in GameInfo::all() {
///     println!("{}\n{}\n{}", game.rules(), game.question(), game.example());
/// }
/// assert!(game.aliases().any(|alias| alias == "1145"));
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

    /// Its name for a heading.
    pub fn title(&self) -> &str {
        self.0.title
    }

    /// Its other names.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.0.aliases.iter().copied()
    }

    /// Its rules, in a paragraph.
    pub fn rules(&self) -> &str {
        self.0.rules
    }

    /// The question that [`Analysis::answer`](crate::Analysis::answer) answers.
    pub fn question(&self) -> &str {
        self.0.question
    }

    /// What the game calls a player, as it would stand inside a sentence.
    pub fn player(&self, player: Player) -> &str {
        self.0.players[player as usize]
    }

    /// What one point of the margin is, in a scored game.
    pub fn point(&self) -> Option<&str> {
        self.0.point
    }

    /// A position, as text.
    pub fn example(&self) -> &str {
        self.0.examples[0].1
    }

    /// Positions worth a look, each as a caption and its text.
    ///
    /// ```
    /// for game in forcedwin::GameInfo::all() {
    ///     for (_caption, text) in game.examples() {
    ///         let case = forcedwin::Cases::new(text.as_bytes()).game(&game).next().unwrap()?;
    ///         assert_eq!(case.position.game().title(), game.title());
    ///     }
    /// }
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    pub fn examples(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.examples.iter().copied()
    }

    /// The parameters as a form. Those that only repeat what the others say are left out.
    pub fn fields(&self) -> Vec<Field<'_>> {
        let slots = self.0.slots.iter().enumerate().filter(|&(_, &need)| need != Need::Redundant);
        let placed = slots.map(|(slot, &need)| Field {
            parameters: self.0.in_slot(slot).collect(),
            required: need == Need::Required,
        });
        let others = self.parameters().iter().filter(|parameter| parameter.slot.is_none());
        placed.chain(others.map(|only| Field { parameters: vec![only], required: false })).collect()
    }

    /// The text of the Lua file that defines it. `None` for a game with a solver of its own.
    pub fn source(&self) -> Option<&str> {
        self.0.script.map(|script| script.text)
    }

    /// The values that make up a position.
    pub fn parameters(&self) -> &[Parameter] {
        self.0.parameters
    }
}
