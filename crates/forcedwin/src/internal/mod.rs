//! What the `forcedwin` command needs to draw and describe games. It is no part of the library's
//! interface: any release may change it, so the command asks for this exact version.

mod game;
mod position;

pub use self::game::DescribeGame;
pub use self::position::DescribePosition;
pub use crate::can_i_win::Openings;
pub use crate::picture::{Picture, Region, Spot, Tile};
pub use crate::signature::{Field, Parameter};
pub use crate::trace::{Trace, TraceStep};
