//! A game file's text, shared by the game and by every Lua that runs it.

use std::sync::Arc;

#[derive(Clone)]
pub struct Script {
    /// Its name in messages.
    pub file: Arc<str>,
    pub text: Arc<str>,
    /// It comes with the library, whose tests hold its hooks against plain solutions.
    pub is_bundled: bool,
}
