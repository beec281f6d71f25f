//! What a proof can find wrong with rules that the solver took on trust.

pub const WRONG_HOOK: &str = "the rules do not bear out what the solver found, so a hook is wrong \
                              or the rules vary; `games --check` looks for that";
pub const CYCLE: &str = "a position can recur, but the game does not declare `cycles`";
