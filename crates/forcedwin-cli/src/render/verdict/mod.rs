//! The report of `forcedwin test`.

mod json;
mod progress;
mod text;

pub use self::json::json;
pub use self::progress::progress;
pub use self::text::text;
use crate::judge::{Fault, Settings};

/// What the solution did in place of answering rightly.
fn what_happened(fault: &Fault, settings: &Settings) -> String {
    match fault {
        Fault::Wrong(got) => format!("returned {got}"),
        Fault::NotBoolean(value) => format!("returned {value}, which is not a boolean"),
        Fault::Crash(error) => error.clone(),
        Fault::OutOfMemory => {
            format!("ran out of memory; --memory allows {}", bytesize::ByteSize(settings.memory))
        }
        Fault::Timeout => {
            let limit = humantime::format_duration(settings.time.unwrap_or_default());
            format!("no answer within {limit}, the limit that --time sets")
        }
    }
}
