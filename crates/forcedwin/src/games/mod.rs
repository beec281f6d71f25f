//! The built-in games. Each is a file or a folder that gives the catalog one `GameInfo`.

pub(crate) mod can_i_win;
pub(crate) mod coloring;
#[cfg(feature = "lua")]
pub(crate) mod lua;
