//! Joins the reader to the catalog: text becomes a game's values, and those become a position.

use std::io::Read;
use std::str::FromStr;
use std::sync::Arc;

use crate::catalog::{Catalog, PROBLEMS};
use crate::definition::{GameInfo, Position, Shelf};
use crate::model::{Answer, Budget, CaseId, Error, Params};
use crate::reader::{ReadCase, Reader};

/// A position that was read from text.
///
/// ```
/// use forcedwin::{Answer, Cases};
/// let text = "Example 1:\nInput: maxChoosableInteger = 10, desiredTotal = 11\nOutput: false";
/// let case = Cases::new(text.as_bytes()).next().unwrap()?;
/// assert_eq!(case.position.to_string(), "can-i-win max=10 total=11");
/// assert_eq!((case.expected, case.line), (Some(Answer::Bool(false)), 2));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// The position.
    pub position: Position,
    /// The answer that the text gives as the right one, if any.
    pub expected: Option<Answer>,
    /// The line on which the case begins, counted from 1.
    pub line: u64,
    /// Its own `id`, or else its `name`, unless the game has a parameter of that name.
    pub id: Option<CaseId>,
}

/// The cases in a text, in order: a problem statement, a judge's panel, source code, JSON, YAML,
/// CSV, a workbook or plain values. A bad case is one error, and the cases after it are still read.
/// A text with no case is one error too.
///
/// Cases in a row that have the same rules share one table.
///
/// The text is streamed. A case is given out once the next line shows that it has ended, or when
/// the reader reports [`TimedOut`](std::io::ErrorKind::TimedOut) after a case that is plainly whole.
///
/// ```
/// use forcedwin::{Budget, Cases, GameInfo};
/// let cases = Cases::new("10 11\n10 eleven\n4 6\n".as_bytes())
///     .game(&GameInfo::find("can-i-win")?)
///     .budget(&Budget::default().memory(1 << 30));
/// let lines: Vec<_> = cases.map(|case| case.map(|case| case.line).map_err(|bad| bad.line())).collect();
/// assert_eq!(lines, [Ok(1), Err(Some(2)), Ok(3)]);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[must_use]
pub struct Cases<'a> {
    reader: Reader<'a>,
    catalog: Catalog,
    given: Option<GameInfo>,
    /// The tables of the last case's game, with its place in the catalog.
    shelf: (usize, Shelf),
    /// Values that were read by a layout, each with its line. They stand in place of the reader's.
    values: Option<std::vec::IntoIter<Result<(Params, u64), Error>>>,
}

impl<'a> Cases<'a> {
    /// Reads a workbook, UTF-8, or UTF-16 with its mark. `reader` needs no buffer of its own.
    pub fn new(reader: impl Read + 'a) -> Self {
        let catalog = Catalog::default();
        Self {
            reader: Reader::new(reader, catalog.listings(), PROBLEMS),
            catalog,
            given: None,
            shelf: Default::default(),
            values: None,
        }
    }

    /// The cases that a layout has read, or its one error.
    pub(crate) fn of_values(game: &GameInfo, read: Result<Vec<(Params, u64)>, Error>) -> Self {
        let values =
            read.map_or_else(|bad| vec![Err(bad)], |all| all.into_iter().map(Ok).collect());
        Self { values: Some(values.into_iter()), ..Self::new(std::io::empty()).game(game) }
    }

    /// Reads every case as one of this game. Otherwise the text shows the game.
    pub fn game(mut self, game: &GameInfo) -> Self {
        self.given = Some(game.clone());
        let catalog = self.catalog.clone();
        self.among(&catalog)
    }

    /// Recognises the games of this catalog, in place of the built-in ones. Call it before the
    /// first case is read.
    ///
    /// ```
    /// use forcedwin::{CanIWin, Cases, Catalog, GameBuilder, Parameter};
    /// let race = GameBuilder::new("race", |params| CanIWin::new(5, params.integer("to")?));
    /// let catalog = Catalog::default().with(race.parameter(Parameter::integer("to")).build()?);
    /// let case = Cases::new("to=7".as_bytes()).among(&catalog).next().unwrap()?;
    /// assert_eq!(case.position.to_string(), "race to=7");
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    pub fn among(mut self, catalog: &Catalog) -> Self {
        self.catalog = catalog.clone();
        if let Some(given) = &self.given
            && !catalog.find(given.name()).is_ok_and(|listed| Arc::ptr_eq(&listed.0, &given.0))
        {
            self.catalog = self.catalog.with(given.clone());
        }
        self.reader.set_games(self.catalog.listings(), self.given.as_ref().map(GameInfo::name));
        self
    }

    /// Refuses a case whose reading would take more than this budget. A game file also gets it
    /// to set a case up, and later for each [`Position::after`].
    pub fn budget(mut self, budget: &Budget) -> Self {
        self.reader.set_budget(budget);
        self
    }

    /// The first lines so far that were passed over, in whole or in part, though they may have been
    /// meant as a case or an answer. A page or a program has such lines, so they are not errors.
    ///
    /// ```
    /// let text = "Input: 10 11\nOutput: false\nIt fails on this too\n4 6";
    /// let mut cases = forcedwin::Cases::new(text.as_bytes());
    /// assert_eq!(cases.by_ref().count(), 1);
    /// assert_eq!(cases.doubtful_lines(), [4]);
    /// ```
    pub fn doubtful_lines(&self) -> &[u64] {
        self.reader.doubtful_lines()
    }

    /// What a user should know about the cases so far: that weak evidence chose a game.
    ///
    /// ```
    /// let mut cases = forcedwin::Cases::new("[3,1,2]".as_bytes());
    /// assert_eq!(cases.next().unwrap()?.position.game().name(), "coloring");
    /// assert!(cases.notes()[0].contains("name the game"));
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    pub fn notes(&self) -> &[String] {
        self.reader.notes()
    }

    /// The [`id`](Case::id) of the latest case, even if that was an error.
    ///
    /// ```
    /// let mut cases = forcedwin::Cases::new(r#"{"id": 7, "max": -1, "total": 4}"#.as_bytes());
    /// assert!(cases.next().unwrap().is_err());
    /// assert_eq!(cases.latest_id().unwrap().to_string(), "7");
    /// ```
    #[doc(hidden)]
    pub fn latest_id(&self) -> Option<&CaseId> {
        self.reader.latest_id.as_ref()
    }

    fn build(&mut self, read: ReadCase) -> Result<Case, Error> {
        let ReadCase { game, params, moves, moves_are_listed, expected, line, origin } = read;
        let opening = self.catalog.game_at(game.0).position(params, self.reader.budget());
        let opening = opening.map_err(|error| self.reader.blame_value(&origin, error))?;
        if self.shelf.0 != game.0 {
            self.shelf = (game.0, Shelf::default());
        }
        opening.play.share_tables(&self.shelf.1);
        let moves = Vec::from_iter(moves.split_whitespace());
        let position =
            if moves_are_listed { opening.after(&moves) } else { opening.after_written(&moves) };
        let position = position.map_err(|error| self.reader.blame_move(&origin, error))?;
        Ok(Case { position, expected, line, id: self.latest_id().cloned() })
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let (Some(values), Some(game)) = (&mut self.values, &self.given) else {
            return Some(self.reader.next()?.and_then(|read| self.build(read)));
        };
        Some(values.next()?.and_then(|(params, line)| {
            let shown = format!("{params:.60}");
            let position = game.position(params, self.reader.budget());
            let position = position.map_err(|error| error.placed(line, format!("{shown}\n^")))?;
            position.play.share_tables(&self.shelf.1);
            Ok(Case { position, expected: None, line, id: None })
        }))
    }
}

impl GameInfo {
    /// The values of the one opening in `text`, which may be in any form that [`Cases`] reads. Unlike
    /// a position's, they are not checked against their ranges or the rules.
    ///
    /// ```
    /// let params = forcedwin::GameInfo::find("can-i-win")?.read_params("-1 desiredTotal = 4")?;
    /// assert_eq!((params.integer("max")?, params.integer("total")?), (-1, 4));
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn read_params(&self, text: &str) -> Result<Params, Error> {
        let mut reader = Cases::new(text.as_bytes()).game(self).reader;
        let first = reader.next().expect("every text gives a case or an error")?;
        let has_more = reader.next().transpose()?.is_some() || !reader.doubtful_lines().is_empty();
        if has_more || !first.moves.is_empty() {
            return Err(Error::unreadable("give the values of one opening, and nothing else"));
        }
        Ok(first.params)
    }
}

impl FromStr for Position {
    type Err = Error;

    /// Reads a text that holds exactly one case, in any form that [`Cases`] reads.
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut cases = Cases::new(text.as_bytes());
        let first = cases.next().expect("every text gives a case or an error")?;
        match cases.next().transpose()? {
            None => Ok(first.position),
            Some(second) => Err(Error::unreadable(format!(
                "the text holds more than one position; the second is on line {}",
                second.line
            ))),
        }
    }
}

#[cfg(feature = "lua")]
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_file_is_freed_with_its_last_case() {
        let source = "return { params = { { name = 'n' } }, start = function(p) return p.n end,
            moves = function() return {} end, play = function(n) return n end }";
        let game = GameInfo::from_lua("my.lua", source, &Budget::default()).unwrap();
        let definition = Arc::downgrade(&game.0);
        let signature = Arc::downgrade(&game.description().signature);
        let case = Cases::new("n=3".as_bytes()).game(&game).next().unwrap().unwrap();
        drop(game);
        assert!(definition.upgrade().is_some());
        drop(case);
        assert!(definition.upgrade().is_none() && signature.upgrade().is_none());
    }
}
