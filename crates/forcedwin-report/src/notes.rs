//! What a user should know about a text, beside its cases.

use forcedwin::Cases;

use crate::table::Runs;

/// Says where weak evidence chose the game, and names the lines that gave nothing, though they may
/// have been meant to.
pub fn doubts(cases: &Cases) -> Vec<String> {
    let lines = cases.doubtful_lines();
    let passed_over = (!lines.is_empty()).then(|| {
        format!(
            "passed over text on line{} {} that may be meant to count; write `Input:` before a \
             case, a name before each of its values, and an answer in full",
            if lines.len() == 1 { "" } else { "s" },
            Runs::from_iter(lines.iter().map(|&line| line as i64))
        )
    });
    cases.notes().iter().cloned().chain(passed_over).collect()
}
