//! What a file calls one of its cases.

use std::fmt::{self, Display};

/// A case's own `id` or `name` in JSON, YAML or a table.
///
/// ```
/// use forcedwin::{CaseId, Cases};
/// let case = Cases::new("id,max,total\n7,10,11".as_bytes()).next().unwrap()?;
/// assert_eq!(case.id, Some(CaseId::Integer(7)));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaseId {
    /// A whole number in plain digits.
    Integer(i64),
    /// Anything else, as it was written. It may hold any character.
    Text(String),
}

impl Display for CaseId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(id) => id.fmt(f),
            Self::Text(id) => id.fmt(f),
        }
    }
}
