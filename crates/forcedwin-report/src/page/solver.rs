//! What answers the page: a server, or a worker in the browser.

use forcedwin::{Catalog, Error, ErrorKind};
use serde_json::{Value, json};

use crate::escape::printable;
use crate::failure::Failure;

/// Its games, and how its user gets a larger budget.
pub struct Solver {
    pub catalog: Catalog,
    /// These follow the message of a spent budget.
    pub time_remedy: String,
    pub memory_remedy: String,
}

impl Solver {
    pub fn described(&self, error: &Error) -> Failure {
        let remedies = [
            matches!(error.kind(), ErrorKind::OutOfTime { .. }).then_some(&self.time_remedy),
            error.lacks_memory().then_some(&self.memory_remedy),
        ];
        let message =
            remedies.iter().flatten().fold(error.to_string(), |all, own| all + "; " + own);
        Failure { message, line: error.line(), ..Failure::unplaced(error) }
    }

    /// The error as the page takes it.
    pub fn fault(&self, error: &Error) -> Value {
        fault(&self.described(error))
    }
}

pub fn fault(failure: &Failure) -> Value {
    json!({
        "error": printable(&failure.message),
        "unknown": failure.is_unknown,
        "line": failure.line,
        "excerpt": failure.excerpt,
    })
}
