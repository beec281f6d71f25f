//! A position as a front end shows it.

use super::{Picture, Trace};
use crate::{Budget, Position};

/// How a [`Position`] looks, and how it came about.
pub trait DescribePosition {
    /// The same game before its first move. In colouring that is before x.
    ///
    /// ```
    /// use forcedwin::internal::DescribePosition;
    /// let position = "root=[1,2,3] x=1".parse::<forcedwin::Position>()?.after(&["3"])?;
    /// assert_eq!(position.played(), ["1", "3"]);
    /// assert!(position.opening().moves().eq(["1", "2", "3"]));
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    #[must_use]
    fn opening(&self) -> Position;

    /// The moves that lead here from the [`opening`](Self::opening).
    fn played(&self) -> Vec<String>;

    /// How many moves ago the game last stood like this, if it ever did.
    ///
    /// ```
    /// # #[cfg(feature = "lua")] {
    /// use forcedwin::internal::DescribePosition;
    /// let chase: forcedwin::Position = "graph=[[],[3],[4],[1],[2]]".parse()?;
    /// assert_eq!(chase.after(&["3", "4", "1"])?.recurrence(), None);
    /// assert_eq!(chase.after(&["3", "4", "1", "2"])?.recurrence(), Some(4));
    /// # }
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    fn recurrence(&self) -> Option<usize>;

    /// The game's parameters by name, in full and as the reader takes them. Moves that no
    /// parameter holds come last, under the name `after`.
    ///
    /// ```
    /// use forcedwin::internal::DescribePosition;
    /// let position = "10 40".parse::<forcedwin::Position>()?.after(&["3"])?;
    /// assert_eq!(position.values(), [("max", "10".into()), ("total", "40".into()), ("after", "[3]".into())]);
    /// assert_eq!(position.status(), "running total 3 of 40");
    /// # Ok::<(), forcedwin::Error>(())
    /// ```
    fn values(&self) -> Vec<(&str, String)>;

    /// How the game stands, in a few words.
    fn status(&self) -> String;

    /// The board, with about `most` nodes or numbers drawn and the rest counted.
    fn picture(&self, most: usize) -> Picture;

    /// Runs the game's textbook method, if it has one, and keeps the first `most_steps`.
    fn trace(&self, most_steps: usize, budget: &Budget) -> Option<Trace>;
}

impl DescribePosition for Position {
    fn opening(&self) -> Self {
        self.0.opening()
    }

    fn played(&self) -> Vec<String> {
        self.0.played()
    }

    fn recurrence(&self) -> Option<usize> {
        self.0.recurrence()
    }

    fn values(&self) -> Vec<(&str, String)> {
        self.0.values(usize::MAX)
    }

    fn status(&self) -> String {
        self.0.status()
    }

    fn picture(&self, most: usize) -> Picture {
        self.0.picture(most)
    }

    fn trace(&self, most_steps: usize, budget: &Budget) -> Option<Trace> {
        self.0.trace(most_steps, &budget.start())
    }
}
