//! What a table's results have in common: a period, and a rule for the losing positions. Only a
//! theorem makes a period proved, and a rule is never more than observed.

mod find;
mod period;
mod report;
mod rule;

pub use self::find::{Pattern, Period, Rule};
