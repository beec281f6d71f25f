//! From clean text to tokens: labels, names, values, words, and whole calls and objects.

mod answer;
mod bracketed;
mod call;
mod cell;
mod header;
mod items;
mod lexer;
mod loose;
mod names;
mod number;
mod object;
mod size;
mod stacked;
mod table;
mod tokens;
mod tuple;
mod vocabulary;
mod wrapper;

pub use answer::answer;
pub use call::{Call, CallArgument};
pub use lexer::Lexer;
pub use table::Columns;
pub use tokens::Token;
pub use vocabulary::Label;
pub use wrapper::wraps_list;
