//! What a game says about itself.

use std::sync::Arc;

use crate::model::{Player, Signature};

pub(crate) struct Description {
    pub signature: Arc<Signature>,
    pub title: String,
    pub rules: String,
    pub question: String,
    pub players: [String; 2],
    /// What one point is, in a scored game.
    pub point: &'static str,
    /// Whether two moves in a row mean that the other player had to pass.
    pub has_passes: bool,
    /// Each a caption and a position. There is at least one, and the first is the typical one.
    pub examples: Vec<(String, String)>,
    /// The text of the Lua file that defines the game.
    pub source: Option<Arc<str>>,
    /// A game file's limits on test cases, as it wrote them.
    pub limits: Option<String>,
}

/// The words of a [`Description`] that a game may leave out.
#[derive(Default)]
#[doc(hidden)]
pub struct Wording {
    pub title: Option<String>,
    pub rules: Option<String>,
    pub question: Option<String>,
    pub players: Option<[String; 2]>,
    pub examples: Vec<(String, String)>,
}

impl Wording {
    pub fn with_examples(mut self, examples: &[(&str, &str)]) -> Self {
        self.examples.extend(examples.iter().map(|&(caption, text)| (caption.into(), text.into())));
        self
    }
}

impl Description {
    /// What the players are called, unless their game says otherwise.
    pub const PLAYERS: [&str; 2] = ["the first player", "the second player"];

    pub fn new(mut signature: Signature, wording: Wording) -> Self {
        let Wording { title, rules, question, players, mut examples } = wording;
        if examples.is_empty() {
            examples.push(("The start".to_owned(), signature.sample().to_string()));
        }
        signature.example.clone_from(&examples[0].1);
        let players = players.unwrap_or_else(|| Self::PLAYERS.map(str::to_owned));
        Self {
            title: title.unwrap_or_else(|| signature.name.clone()),
            rules: rules.unwrap_or_else(|| "The game does not describe its rules.".to_owned()),
            question: question.unwrap_or_else(|| format!("Can {} force a win?", players[0])),
            players,
            point: "point",
            has_passes: false,
            examples,
            source: None,
            limits: None,
            signature: Arc::new(signature),
        }
    }

    pub fn player(&self, player: Player) -> &str {
        &self.players[player as usize]
    }
}
