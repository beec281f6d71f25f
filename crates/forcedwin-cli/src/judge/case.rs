//! One input to one of the two original problems.

use std::fmt;
use std::ops::RangeInclusive;

use forcedwin::internal::DescribePosition;
use forcedwin::{Answer, Budget, CanIWin, Coloring, Error, GameInfo, Position};

pub const MAXES: RangeInclusive<u8> = 1..=20;
pub const TOTALS: RangeInclusive<u16> = 0..=300;
pub const MOST_NODES: u8 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    CanIWin,
    Coloring,
}

impl Problem {
    pub const ALL: [Self; 2] = [Self::CanIWin, Self::Coloring];

    pub fn of(game: &GameInfo) -> Option<Self> {
        Self::ALL.into_iter().find(|problem| problem.game_name() == game.name())
    }

    pub fn game_name(self) -> &'static str {
        match self {
            Self::CanIWin => "can-i-win",
            Self::Coloring => "coloring",
        }
    }

    /// The judge's spelling comes first.
    pub fn function_names(self) -> [&'static str; 2] {
        match self {
            Self::CanIWin => ["canIWin", "can_i_win"],
            Self::Coloring => ["btreeGameWinningMove", "btree_game_winning_move"],
        }
    }

    fn constraints(self) -> &'static str {
        match self {
            Self::CanIWin => "only a max from 1 to 20 and a total from 0 to 300",
            Self::Coloring => "a binary tree labelled 1 to n, an odd n of at most 99, and x",
        }
    }
}

/// Always within the original constraints. It displays as a line of the protocol.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    CanIWin {
        max: u8,
        total: u16,
    },
    Coloring {
        /// Level order, with 0 for a missing child.
        root: Vec<u8>,
        x: u8,
    },
}

pub fn node_count(root: &[u8]) -> u8 {
    root.iter().filter(|&&label| label > 0).count() as u8
}

impl Case {
    /// The case that a user's position stands for, or why the original problem does not allow it.
    pub fn from_position(problem: Problem, position: &Position) -> Result<Self, String> {
        Self::from_values(&position.values()).ok_or_else(|| {
            let constraints = problem.constraints();
            format!("{position} is outside the original problem, which takes {constraints}")
        })
    }

    fn from_values(values: &[(&str, String)]) -> Option<Self> {
        match values {
            [("max", max), ("total", total)] => Some(Self::CanIWin {
                max: max.parse().ok().filter(|max| MAXES.contains(max))?,
                total: total.parse().ok().filter(|total| TOTALS.contains(total))?,
            }),
            [(form @ ("root" | "heap"), list), ("n", n), ("x", x)] => {
                let n = n.parse().ok().filter(|&n: &u8| n % 2 == 1 && n <= MOST_NODES)?;
                // The library has checked that the labels differ.
                let label = |label: Option<u8>| match label {
                    Some(label) => (1..=n).contains(&label).then_some(label),
                    None => Some(0),
                };
                let labels: Vec<Option<u8>> = serde_json::from_str(list).ok()?;
                let mut root: Vec<u8> = labels.into_iter().map(label).collect::<Option<_>>()?;
                if *form == "heap" {
                    // Level order is the same, without the places below missing nodes.
                    let has_parent = |&place: &usize| place == 0 || root[(place - 1) / 2] > 0;
                    root = (0..root.len()).filter(has_parent).map(|place| root[place]).collect();
                }
                Some(Self::Coloring { root, x: x.parse().ok()? })
            }
            _ => None,
        }
    }

    /// Smaller cases have smaller sizes: by max and then total, or by the count of nodes.
    pub fn size(&self) -> (u8, u16) {
        match self {
            Self::CanIWin { max, total } => (*max, *total),
            Self::Coloring { root, .. } => (node_count(root), 0),
        }
    }

    /// The function's arguments by name, each as JSON.
    pub fn arguments(&self) -> Vec<(&'static str, String)> {
        let names: &[&str] = match self {
            Self::CanIWin { .. } => &["max", "total"],
            Self::Coloring { .. } => &["root", "n", "x"],
        };
        names.iter().copied().zip(self.to_string().split(' ').map(str::to_owned)).collect()
    }

    pub fn position(&self) -> Result<Position, Error> {
        match self {
            Self::CanIWin { max, total } => {
                Ok(CanIWin::new((*max).into(), (*total).into())?.into())
            }
            Self::Coloring { root, x } => {
                let labels = root.iter().map(|&label| (label > 0).then_some(label.into()));
                let game = Coloring::from_level_order(&labels.collect::<Vec<_>>())?;
                Position::from(game).after(&[&x.to_string()])
            }
        }
    }

    pub fn expected(&self) -> Result<bool, Error> {
        // Every case takes a few milliseconds at most, and the other cores are the solution's.
        let budget = Budget::default().time(None).threads(1);
        Ok(self.position()?.analyze(&budget)?.answer == Answer::Bool(true))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CanIWin { max, total } => write!(f, "{max} {total}"),
            Self::Coloring { root, x } => {
                for (place, label) in root.iter().enumerate() {
                    f.write_str(if place == 0 { "[" } else { "," })?;
                    match label {
                        0 => f.write_str("null")?,
                        _ => label.fmt(f)?,
                    }
                }
                write!(f, "] {} {x}", node_count(root))
            }
        }
    }
}
