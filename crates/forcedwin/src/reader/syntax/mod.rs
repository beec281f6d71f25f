//! From clean text to tokens: labels, names, values and words, and the rows of tables.

mod answer;
mod bracketed;
mod cell;
mod header;
mod items;
mod lexer;
mod loose;
mod names;
mod number;
mod stacked;
mod strings;
mod table;
mod tokens;
mod vocabulary;
mod wrapper;

pub use answer::{answer, answer_of_kind};
pub use cell::Role;
pub use lexer::{DEEPEST_NESTING, Lexer, too_deep};
pub use table::Columns;
pub use tokens::Token;
pub use vocabulary::{Label, case_start, label, label_phrase, whole_label};
pub use wrapper::{after_list, is_constructor};
