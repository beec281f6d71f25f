//! The built-in games. Each is a file or a folder that gives the catalog one `GameInfo`, or faster
//! rules for a bundled game file.

pub(crate) mod can_i_win;
#[cfg(feature = "lua")]
pub(crate) mod chomp;
pub(crate) mod coloring;
#[cfg(feature = "lua")]
pub(crate) mod connect_four;
#[cfg(feature = "lua")]
pub(crate) mod heaps;
#[cfg(feature = "lua")]
pub(crate) mod lua;
#[cfg(feature = "lua")]
pub(crate) mod mnk;
#[cfg(feature = "lua")]
mod squares;
