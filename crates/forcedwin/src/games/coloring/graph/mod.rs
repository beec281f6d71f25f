//! Play on boards that are not trees. `docs/coloring.md` proves every rule that their solver relies on.
//!
//! The first two moves (`opening`) lead to a `contest`, the part of the board that both colours can
//! reach. That is valued by formula (`corridors`) or else by `search`.

mod contest;
mod corridors;
mod cuts;
mod effort;
mod explain;
mod opening;
mod picture;
mod play;
mod prospects;
mod prove;
mod search;
mod solve;
mod symmetry;

pub use self::play::GraphPlay;
