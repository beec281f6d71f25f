//! What is known of a game before it is loaded.

use std::sync::LazyLock;

use crate::definition::GameInfo;

pub(crate) struct Entry {
    pub name: String,
    pub aliases: Vec<String>,
    /// The function that the original problem asks for.
    pub function: String,
    pub parameters: Vec<String>,
    game: LazyLock<GameInfo, Box<dyn FnOnce() -> GameInfo + Send>>,
}

impl Entry {
    #[cfg(feature = "lua")]
    pub fn lazy(name: &str, function: &str, parameters: &[&str], load: fn() -> GameInfo) -> Self {
        Self {
            name: name.to_owned(),
            aliases: Vec::new(),
            function: function.to_owned(),
            parameters: parameters.iter().map(|&name| name.to_owned()).collect(),
            game: LazyLock::new(Box::new(load)),
        }
    }

    pub fn game(&self) -> GameInfo {
        self.game.clone()
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.aliases).map(String::as_str)
    }
}

impl From<GameInfo> for Entry {
    fn from(game: GameInfo) -> Self {
        let signature = &game.description().signature;
        Self {
            name: signature.name.clone(),
            aliases: signature.aliases.clone(),
            function: signature.function.clone(),
            parameters: signature.parameters.iter().map(|each| each.name.clone()).collect(),
            game: LazyLock::new(Box::new(move || game)),
        }
    }
}
