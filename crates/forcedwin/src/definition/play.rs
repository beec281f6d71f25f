//! What a game supplies for its positions: the rules, and the capabilities that go beyond them.

use std::sync::Arc;

use super::board::Board;
use super::certificate::{CertificateWriter, Evidence, Proof};
use super::description::Description;
use super::explanation::Explanation;
use super::picture::Picture;
use super::shelf::Shelf;
use super::trace::Trace;
use crate::model::{Analysis, Conformance, Detail, Error, Meter, Params, Player};

pub(crate) type SharedPlay = Arc<dyn Play>;

/// The finest thing that an [`Analysis`] of a game tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Only who wins.
    Winner,
    /// The margin too, unless somebody wins outright.
    Margin,
    /// The Grundy value too.
    Grundy,
}

/// A proof that Grundy values repeat for ever as one parameter grows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// The parameter that grows.
    pub parameter: &'static str,
    /// Its least value from which the period holds.
    pub start: u64,
    /// The least period.
    pub length: u64,
    /// What proves it, as it would stand after "by".
    pub theorem: &'static str,
}

/// A game in progress. The methods of [`Position`](crate::Position) say what these mean.
pub(crate) trait Play: Solve + Send + Sync {
    fn to_move(&self) -> Option<Player>;
    fn moves(&self) -> Box<dyn Iterator<Item = String> + '_>;
    /// An error blames the item of `moves` that is illegal.
    fn after(&self, moves: &[&str]) -> Result<SharedPlay, Error>;
    fn opening(&self) -> SharedPlay;
    fn played(&self) -> Vec<String>;
    fn params(&self) -> Params;
    /// The count of parts of the board. Every move takes about this much work at the least.
    fn size(&self) -> usize;

    /// How many of the first moves are held by parameters.
    fn moves_in_params(&self) -> usize {
        0
    }

    fn has_cycles(&self) -> bool {
        false
    }

    fn recurrence(&self) -> Option<usize> {
        None
    }

    /// The rules, where the values make them differ from the game's usual ones.
    fn rules(&self) -> Option<String> {
        None
    }

    /// Without it, the explanation is the value of each move, and the answer to each reply.
    fn as_explain(&self) -> Option<&dyn Explain> {
        None
    }

    /// Without it, the picture and the status only count the legal moves.
    fn as_draw(&self) -> Option<&dyn Draw> {
        None
    }

    /// Without it, a certificate needs a game file.
    fn as_prove(&self) -> Option<&dyn Prove> {
        None
    }
}

/// Values a position. `general::RulesPlay` does so with the engine, from the rules alone.
pub(crate) trait Solve {
    fn analyze(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error>;

    /// Like [`analyze`](Self::analyze), with the distance to the end.
    fn distance(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error>;

    /// Like [`distance`](Self::distance), where that takes little work.
    fn distance_if_cheap(&self, _: &Meter) -> Option<Analysis> {
        None
    }

    /// Like [`analyze`](Self::analyze), where no best move is wanted.
    fn value(&self, meter: &Meter) -> Result<Analysis, Error> {
        self.analyze(Detail::BestMove, meter)
    }

    /// The [`value`](Self::value) of the opening with these other values, where that is quicker than
    /// setting it up. Afterwards this position serves only for further siblings.
    fn value_sibling(&self, _: &Params, _: &Meter) -> Option<Result<Analysis, Error>> {
        None
    }

    fn measure(&self) -> Measure;

    /// What the values up to this opening's prove about all larger ones.
    fn period(&self, _: &Meter) -> Result<Option<Period>, Error> {
        Ok(None)
    }

    /// The user's hooks that the solver takes on trust.
    fn trusted_hooks(&self) -> &[&'static str] {
        &[]
    }

    /// From now on, takes its table from `shelf` where that is sound, and leaves it there.
    fn share_tables(&self, _: &Shelf) {}

    /// The Grundy value of each independent part, if there are from two to `most` parts.
    fn grundy_of_parts(&self, _most: usize, _: &Meter) -> Result<Vec<u64>, Error> {
        Ok(Vec::new())
    }

    /// Tests the rules that the solver relies on. `None` where the solver does not play them.
    fn check(&self, _: &Meter) -> Option<Result<Conformance, Error>> {
        None
    }

    /// The solver, for questions about the positions that this one leads to.
    fn oracle(&self) -> Option<Box<dyn Oracle + '_>> {
        None
    }
}

/// Solves the last position of a line of play, which starts with no move.
pub(crate) trait Oracle {
    /// The count of moves in the line.
    fn depth(&self) -> usize;
    /// The first player's lead in points where the line starts.
    fn first_lead(&self) -> i64;
    fn play(&mut self, name: &str, meter: &Meter) -> Result<(), Error>;
    /// Takes back any moves beyond the first `depth`.
    fn back_to(&mut self, depth: usize);
    /// With a `lead`, it supposes that the first player is that far ahead.
    fn analyze(&mut self, lead: Option<i64>, meter: &Meter) -> Result<Analysis, Error>;
}

/// Argues from the game's own theory.
pub(crate) trait Explain {
    /// All but the line of best play.
    fn explain(&self, meter: &Meter) -> Result<Explanation, Error>;

    /// A run of the textbook method, if there is one.
    fn trace(&self, _most_steps: usize, _: &Meter) -> Option<Trace> {
        None
    }
}

/// Shows the board.
pub(crate) trait Draw {
    /// With about `most` nodes or numbers drawn, and the rest counted.
    fn picture(&self, most: usize) -> Picture;

    fn board(&self) -> Result<Option<Board>, Error> {
        Ok(None)
    }

    /// How the game stands, in a few words. `None` if there are only its moves to count.
    fn status(&self, game: &Description) -> Option<String>;
}

/// Writes evidence that `forcedwin-check` accepts.
pub(crate) trait Prove {
    fn prove(&self, writer: CertificateWriter, meter: &Meter) -> Result<Proof, Error>;
}

/// Finds evidence by the rules of the game's file, which the certificate then carries.
pub(crate) trait ProveByRules: Send + Sync {
    fn evidence(&self, play: &dyn Play, meter: &Meter) -> Result<Evidence, Error>;
}
