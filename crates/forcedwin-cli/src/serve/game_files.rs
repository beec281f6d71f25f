//! The game files that the command line names. They are read again for each request, so that the page
//! never answers by rules that have since been edited.

use forcedwin::{Budget, Catalog, GameInfo};
use forcedwin_report::Failure;

use crate::input;

pub struct GameFiles {
    built_in: Catalog,
    budget: Budget,
    files: Vec<GameFile>,
    revision: u64,
}

struct GameFile {
    path: String,
    /// As it was last read, or why it could not be.
    text: Result<String, String>,
    /// The latest version that was valid. It keeps the game in the page's list.
    game: GameInfo,
    fault: Option<String>,
}

/// The games as they stand.
pub struct Snapshot {
    /// With the files' games at its front, in their order.
    pub catalog: Catalog,
    /// The name of each game whose file is now broken, and what is wrong.
    pub faults: Vec<(String, String)>,
    /// It rises with each edit. `None` where there is no file to follow.
    pub revision: Option<u64>,
}

impl GameFiles {
    /// A word that is no `.lua` file names a built-in game, which then comes first.
    pub fn open(words: &[String], catalog: &Catalog, budget: Budget) -> Result<Self, Failure> {
        let mut files: Vec<GameFile> = Vec::new();
        for word in words {
            let game = input::game(word, catalog, &budget)?;
            if files.iter().any(|other| other.game.name() == game.name()) {
                let name = game.name();
                return Err(Failure::usage(format!("two games are named {name}; rename one")));
            }
            let text = Ok(game.source().unwrap_or_default().to_owned());
            files.push(GameFile { path: word.clone(), text, game, fault: None });
        }
        Ok(Self { built_in: catalog.clone(), budget, files, revision: 0 })
    }

    pub fn refresh(&mut self) -> Snapshot {
        let mut is_following = false;
        for file in self.files.iter_mut().filter(|file| input::is_game_file(&file.path)) {
            is_following = true;
            self.revision += u64::from(file.reload(&self.budget));
        }
        let games = self.files.iter().map(|file| file.game.clone());
        let fault = |file: &GameFile| Some((file.game.name().to_owned(), file.fault.clone()?));
        Snapshot {
            catalog: games.rfold(self.built_in.clone(), Catalog::with),
            faults: self.files.iter().filter_map(fault).collect(),
            revision: is_following.then_some(self.revision),
        }
    }
}

impl GameFile {
    /// Says whether it has changed.
    fn reload(&mut self, budget: &Budget) -> bool {
        let text = input::game_text(&self.path).map_err(|failure| failure.message);
        if text == self.text {
            return false;
        }
        let load = |text: String| {
            GameInfo::from_lua(&self.path, &text, budget).map_err(|error| error.to_string())
        };
        self.fault = text.clone().and_then(load).map(|game| self.game = game).err();
        self.text = text;
        true
    }
}
