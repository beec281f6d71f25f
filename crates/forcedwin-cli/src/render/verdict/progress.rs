//! One line on a terminal that says which case is running.

use indicatif::ProgressBar;

use crate::judge::Case;

/// Shows the case that it is given. The line is gone when this is dropped.
pub fn progress() -> impl Fn(&Case) {
    let line = ProgressBar::new_spinner();
    move |case| {
        line.set_message(match case {
            Case::CanIWin { max, total } => format!("testing max={max} total={total}"),
            Case::Coloring { .. } => format!("testing trees with n={}", case.size().0),
        });
    }
}
