//! A position of any game, behind one type, so that front ends hold no rules.

use std::fmt;
use std::io::Write;

use super::board::Board;
use super::certificate::{CertificateWriter, Proof, Subject};
use super::explanation::{Explanation, Ply};
use super::game_info::GameInfo;
use super::general::explain_by_search;
use super::picture::Picture;
use super::play::SharedPlay;
use super::trace::Trace;
use crate::model::words::{bracketed, counted, quoted_list};
use crate::model::{
    Analysis, Budget, Conformance, Detail, Error, ErrorKind, Meter, Params, Player,
};

/// Where a displayed list is cut short.
const LIST_WIDTH: usize = 60;
/// The most moves that a line of best play shows.
const LONGEST_LINE: usize = 200;
/// A status counts no further.
const MOST_COUNTED: usize = 1000;
/// The most moves that may be run together.
const LONGEST_RUN: usize = 1000;
/// Each move of a line is solved afresh, so a line on a large board is cut to about this work.
const LINE_WORK: usize = 10_000_000;

/// A valid position of a game, solved by the best solver for that game.
///
/// Make one with [`GameInfo::position`], from a [`CanIWin`](crate::CanIWin) or a [`Coloring`](crate::Coloring), or parse any
/// text that [`Cases`](crate::Cases) reads. Cloning is cheap. It displays as one line for people,
/// with long lists cut short.
///
/// ```
/// use forcedwin::{Budget, CanIWin, Player, Position};
/// let opening = Position::from(CanIWin::new(10, 20)?);
/// let best = opening.analyze(&Budget::default())?.best_move.unwrap();
/// let next = opening.after(&[&best])?;
/// assert_eq!(next.to_move(), Some(Player::Second));
/// assert_eq!(next.game().name(), "can-i-win");
/// assert_eq!(next.analyze_moves(&Budget::default())?.winning_moves().count(), 0);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone)]
pub struct Position {
    pub(crate) game: GameInfo,
    pub(crate) play: SharedPlay,
}

impl GameInfo {
    /// The position with these values. Parameters may go by their aliases, and those with a default
    /// may be left out. Where the rules are a user's, `budget` limits setting the position up, and
    /// later each [`Position::after`].
    pub fn position(&self, params: Params, budget: &Budget) -> Result<Position, Error> {
        let accepted = self.description().signature.accept(&params)?;
        // A huge list is freed as soon as the game has no more use for it.
        drop(params);
        Ok(Position { game: self.clone(), play: (self.0.start)(accepted, budget)? })
    }
}

impl Position {
    /// The game that this is a position of.
    pub fn game(&self) -> GameInfo {
        self.game.clone()
    }

    /// The values from which [`GameInfo::position`] makes it, before any moves that no parameter
    /// holds.
    pub fn params(&self) -> Params {
        self.play.params()
    }

    /// Who moves next. `None` when the game is over.
    pub fn to_move(&self) -> Option<Player> {
        self.play.to_move()
    }

    /// The names of the legal moves.
    pub fn moves(&self) -> impl Iterator<Item = String> {
        self.play.moves()
    }

    /// The position after the named moves. Forced passes are implied.
    pub fn after(&self, moves: &[&str]) -> Result<Self, Error> {
        let play = if moves.is_empty() { self.play.clone() } else { self.play.after(moves)? };
        Ok(Self { game: self.game(), play })
    }

    /// Like [`after`](Self::after), for moves as a person wrote them. One word that is no legal move
    /// may be moves run together, as long as every move of the game has one character.
    ///
    /// ```
    /// use forcedwin::Position;
    /// assert_eq!("9 40".parse::<Position>()?.after_written(&["123"])?.played(), ["1", "2", "3"]);
    /// assert!("15 40".parse::<Position>()?.after_written(&["21"]).is_err());
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn after_written(&self, moves: &[&str]) -> Result<Self, Error> {
        let (word, error) = match (moves, self.after(moves)) {
            (&[word], Err(error)) if matches!(error.kind(), ErrorKind::IllegalMove { .. }) => {
                (word, error)
            }
            (_, result) => return result,
        };
        // Where names are longer, the word may be one of them that is mistyped or out of range.
        let has_long_names = |at: &Self| at.moves().any(|name| name.chars().nth(1).is_some());
        let (mut at, mut is_unclear) = (self.clone(), has_long_names(&self.opening()));
        for (index, letter) in word.char_indices() {
            let name = &word[index..index + letter.len_utf8()];
            if index == LONGEST_RUN {
                return Err(error);
            }
            is_unclear = is_unclear || has_long_names(&at);
            at = match at.after(&[name]) {
                Ok(next) => next,
                Err(_) if index == 0 || is_unclear => return Err(error),
                Err(later) => {
                    return Err(error.noting(format!("as moves of one character, {later}")));
                }
            };
        }
        if is_unclear {
            return Err(error.noting("if it is several, put commas between moves".to_owned()));
        }
        Ok(at)
    }

    /// The same game before its first move. In colouring that is before x.
    ///
    /// ```
    /// let position = "root=[1,2,3] x=1".parse::<forcedwin::Position>()?.after(&["3"])?;
    /// assert_eq!(position.played(), ["1", "3"]);
    /// assert!(position.opening().moves().eq(["1", "2", "3"]));
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    #[must_use]
    pub fn opening(&self) -> Self {
        Self { game: self.game(), play: self.play.opening() }
    }

    /// The moves that lead here from the [`opening`](Self::opening).
    pub fn played(&self) -> Vec<String> {
        self.play.played()
    }

    /// How many moves ago the game last stood like this, if it ever did.
    ///
    /// ```
    /// # #[cfg(feature = "lua")] {
    /// let chase: forcedwin::Position = "graph=[[],[3],[4],[1],[2]]".parse()?;
    /// assert_eq!(chase.after(&["3", "4", "1"])?.recurrence(), None);
    /// assert_eq!(chase.after(&["3", "4", "1", "2"])?.recurrence(), Some(4));
    /// # }
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn recurrence(&self) -> Option<usize> {
        self.play.recurrence()
    }

    /// How the game stands, in a few words that may change in any release.
    #[doc(hidden)]
    pub fn status(&self) -> String {
        let own = self.play.as_draw().and_then(|drawn| drawn.status(self.game.description()));
        own.unwrap_or_else(|| {
            let Some(mover) = self.to_move() else { return "the game is over".to_owned() };
            let count = self.moves().take(MOST_COUNTED + 1).count();
            let over = if count > MOST_COUNTED { "over " } else { "" };
            let moves = counted(count.min(MOST_COUNTED) as u64, "legal move");
            format!("{} has {over}{moves}", self.game.player(mover))
        })
    }

    /// The rules that this position is played by, in a paragraph. They are the
    /// [game's](GameInfo::rules), unless its values choose a variant.
    #[doc(hidden)]
    pub fn rules(&self) -> String {
        self.play.rules().unwrap_or_else(|| self.game.rules().to_owned())
    }

    /// The user's hooks that an answer rests on, such as "`value` and `parts`", if there are any.
    #[doc(hidden)]
    pub fn trusted_hooks(&self) -> Option<String> {
        quoted_list(self.play.trusted_hooks())
    }

    /// The board that the game describes as data. `None` if it has none, or one too large to draw.
    /// It has the budget that set the position up.
    pub fn board(&self) -> Result<Option<Board>, Error> {
        self.play.as_draw().map_or(Ok(None), |drawn| drawn.board())
    }

    /// The board, with about `most` nodes or numbers drawn and the rest counted.
    #[doc(hidden)]
    pub fn picture(&self, most: usize) -> Picture {
        match self.play.as_draw() {
            Some(drawn) => drawn.picture(most),
            None => Picture::Text { lines: vec![self.status()] },
        }
    }

    /// Finds who wins, and a best move.
    pub fn analyze(&self, budget: &Budget) -> Result<Analysis, Error> {
        self.play.analyze(Detail::BestMove, &budget.start())
    }

    /// Like [`analyze`](Self::analyze), with the value of every legal move.
    pub fn analyze_moves(&self, budget: &Budget) -> Result<Analysis, Error> {
        self.play.analyze(Detail::AllMoves, &budget.start())
    }

    /// Like [`analyze`](Self::analyze), with [`plies`](Analysis::plies). The best move is then the
    /// quickest win, or the longest defence.
    ///
    /// ```
    /// use forcedwin::{Budget, Position};
    /// let analysis = "max=10 total=20".parse::<Position>()?.distance(&Budget::default())?;
    /// assert_eq!((analysis.plies, analysis.best_move.unwrap()), (Some(3), "9".into()));
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    pub fn distance(&self, budget: &Budget) -> Result<Analysis, Error> {
        self.play.distance(Detail::BestMove, &budget.start())
    }

    /// Like [`distance`](Self::distance), with the value and the distance of every legal move.
    pub fn move_distances(&self, budget: &Budget) -> Result<Analysis, Error> {
        self.play.distance(Detail::AllMoves, &budget.start())
    }

    /// Like [`distance`](Self::distance) where that takes too little work to be noticed, and
    /// otherwise like [`analyze`](Self::analyze). Where the line runs may change in any release.
    #[doc(hidden)]
    pub fn distance_if_cheap(&self, budget: &Budget) -> Result<Analysis, Error> {
        let meter = budget.start();
        let analysis = self.play.analyze(Detail::BestMove, &meter)?;
        Ok(analysis
            .outcome
            .winner
            .and_then(|_| self.play.distance_if_cheap(&meter))
            .unwrap_or(analysis))
    }

    /// Finds who wins, and why. One budget covers it all.
    pub fn explain(&self, budget: &Budget) -> Result<Explanation, Error> {
        let meter = budget.start();
        let mut explanation = match self.play.as_explain() {
            Some(theory) => theory.explain(&meter)?,
            None => explain_by_search(&self.play, self.game.description(), &meter)?,
        };
        match self.add_best_line(&mut explanation, &meter) {
            Err(spent) if spent.is_budget() => {
                explanation.analysis.unfinished.get_or_insert(spent);
            }
            other => other?,
        }
        Ok(explanation)
    }

    fn add_best_line(&self, why: &mut Explanation, meter: &Meter) -> Result<(), Error> {
        let longest = (LINE_WORK / self.play.size()).clamp(2, LONGEST_LINE);
        let (mut at, mut known) = (self.clone(), why.analysis.best_move.clone());
        while let Some(player) = at.to_move() {
            if why.line.len() == longest {
                return Ok(());
            }
            meter.check()?;
            let best = match known.take() {
                Some(best) => Some(best),
                None => at.play.analyze(Detail::BestMove, meter)?.best_move,
            };
            let name = best.expect("a player to move has a best move");
            at = at.after(&[&name])?;
            why.line.push(Ply { player, name, status: at.status() });
            if at.recurrence().is_some_and(|moves| moves <= why.line.len()) {
                why.line_repeats = true;
                return Ok(());
            }
        }
        why.line_is_whole = true;
        Ok(())
    }

    /// Runs the game's textbook method, if it has one, and keeps the first `most_steps`.
    #[doc(hidden)]
    pub fn trace(&self, most_steps: usize, budget: &Budget) -> Option<Trace> {
        self.play.as_explain()?.trace(most_steps, &budget.start())
    }

    /// Tests the game's rules on the states that this position leads to, as
    /// [`Solver::check`](crate::Solver::check) does. `None` for a game with a solver of its own.
    pub fn check(&self, budget: &Budget) -> Option<Result<Conformance, Error>> {
        let checked = self.play.check(&budget.start())?;
        Some(checked.and_then(|conformance| self.check_boards().map(|()| conformance)))
    }

    /// No search asks for a board, so those of one line of play are tried.
    fn check_boards(&self) -> Result<(), Error> {
        let mut at = self.clone();
        for _ in 0..(LINE_WORK / 100 / self.play.size()).min(LONGEST_LINE) {
            let first = at.moves().next();
            match (at.board(), first) {
                (Ok(Some(_)), Some(name)) => at = at.after(&[&name])?,
                (Err(error), _) if !error.is_budget() => return Err(error),
                _ => break,
            }
        }
        Ok(())
    }

    /// Writes a certificate of who wins, which `forcedwin-check` can verify. After an error, what was
    /// written is of no use. A game from a [`GameBuilder`](crate::GameBuilder) has no certificate,
    /// as the checker cannot play its rules.
    pub fn prove(&self, mut out: impl Write, budget: &Budget) -> Result<Proof, Error> {
        let (name, meter) = (self.game.name(), budget.start());
        if let Some(prover) = self.play.as_prove() {
            return prover.prove(CertificateWriter::new(name, self.values(None), &mut out), &meter);
        }
        let (prover, rules) = self.game.0.prover.as_ref().zip(self.game.source()).ok_or_else(|| {
            Error::invalid(format!(
                "a certificate carries its game's Lua file for the checker to play, and {name} has none"
            ))
        })?;
        let subject = Subject { name, rules, params: self.params(), played: self.played() };
        prover.evidence(&*self.play, &meter)?.write(&subject, &mut out)
    }

    /// The parameters and the later moves, each after a space. Lists are cut short at `width`.
    fn values(&self, width: Option<usize>) -> String {
        let mut text = String::new();
        for (name, value) in self.params().iter() {
            text += &match width {
                Some(width) => format!(" {name}={value:.width$}"),
                None => format!(" {name}={value}"),
            };
        }
        let later = self.played().split_off(self.play.moves_in_params());
        if !later.is_empty() {
            text += &format!(" after={}", bracketed(later, width.unwrap_or(usize::MAX)));
        }
        text
    }
}

/// The alternate form, `{:#}`, cuts no list short, so it parses as the same position.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = self.values((!f.alternate()).then_some(LIST_WIDTH));
        write!(f, "{}{values}", self.game.name())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
