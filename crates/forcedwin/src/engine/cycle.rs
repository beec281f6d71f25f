//! Puts an undeclared cycle into words.

use super::context::Context;
use super::rules::Rules;
use crate::model::Error;
use crate::model::words::grouped;

/// The most names that are shown at each end of a long list of moves.
const SHOWN_AT_EACH_END: usize = 10;

/// Moves as `--after` takes them, with the middle of a long list left out.
pub(super) fn moves_text(names: &[String]) -> String {
    match names.len().saturating_sub(2 * SHOWN_AT_EACH_END) {
        0 | 1 => names.join(","),
        hidden => {
            let (head, tail) = (&names[..SHOWN_AT_EACH_END], &names[SHOWN_AT_EACH_END + hidden..]);
            format!("{},({} more),{}", head.join(","), grouped(hidden as u64), tail.join(","))
        }
    }
}

/// The error for a line whose moves from `start` on lead back to where they began.
pub(super) fn cycle_error(names: &[String], start: usize) -> Error {
    let (approach, cycle) = names.split_at(start);
    let after =
        if start == 0 { String::new() } else { format!("after {}, ", moves_text(approach)) };
    Error::broken(format!(
        "{after}playing {} repeats a state, and the game does not declare that it has cycles",
        moves_text(cycle)
    ))
}

impl<R: Rules> Context<'_, R> {
    /// The error for a `path` of table keys whose next state, `repeated`, is already on it. The
    /// search keeps no moves, and its keys may be mirror images or parts, so the path is replayed.
    #[cold]
    pub fn cycle(&mut self, path: &[&R::State], repeated: &R::State) -> Error {
        self.replay(path, repeated).unwrap_or_else(|error| error)
    }

    fn replay(&mut self, path: &[&R::State], repeated: &R::State) -> Result<Error, Error> {
        let (mut at, mut names, mut start) = (self.origin.clone(), Vec::new(), 0);
        for (index, &key) in path.iter().chain([&repeated]).enumerate() {
            let here = if index == 0 { self.piece_with(at.clone(), key)? } else { None };
            at = match here {
                Some(piece) => piece,
                None => self.step_to(&at, key, &mut names)?,
            };
            if index < path.len() && key == repeated {
                start = names.len();
            }
        }
        Ok(cycle_error(&names, start))
    }

    fn step_to(
        &mut self,
        at: &R::State,
        key: &R::State,
        names: &mut Vec<String>,
    ) -> Result<R::State, Error> {
        let mut moves = Vec::new();
        self.list(at, &mut moves)?;
        for chosen in &moves {
            self.tick(|| 0)?;
            let (next, _) = self.rules.play(at, chosen, self.meter)?;
            if let Some(piece) = self.piece_with(next, key)? {
                names.push(self.rules.name(at, chosen, self.meter)?);
                return Ok(piece);
            }
        }
        Err(Error::broken("a state recurs, by moves that cannot be played a second time"))
    }

    /// The state, or that part of it, which has this key.
    fn piece_with(&mut self, state: R::State, key: &R::State) -> Result<Option<R::State>, Error> {
        let mut pieces = Vec::new();
        if self.rules.declared().is_impartial {
            self.split(&state, &mut pieces)?;
        }
        for piece in pieces.into_iter().chain([state]) {
            if self.canonical(piece.clone())? == *key {
                return Ok(Some(piece));
            }
        }
        Ok(None)
    }
}
