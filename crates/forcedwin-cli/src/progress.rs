//! Shows how far long work has come, on a terminal only.

use std::io::{self, IsTerminal};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use forcedwin::{Budget, Progress};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::arguments::Limits;

/// Work that ends sooner shows nothing.
const QUIET: Duration = Duration::from_millis(500);

/// Runs `work` within the limits. Whatever it showed is gone when it returns.
pub fn watch<T>(limits: &Limits, work: impl FnOnce(&Budget) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&limits.budget());
    }
    let (started, time) = (Instant::now(), limits.time());
    let bar = Arc::new(OnceLock::new());
    let shown = Arc::clone(&bar);
    let result = work(&limits.budget().on_progress(move |progress| {
        if started.elapsed() >= QUIET {
            let left = time.map(|time| time.saturating_sub(started.elapsed()));
            show(shown.get_or_init(ProgressBar::no_length), progress, left);
        }
    }));
    if let Some(bar) = bar.get() {
        bar.finish_and_clear();
    }
    result
}

fn show(bar: &ProgressBar, Progress { done, total, .. }: Progress, left: Option<Duration>) {
    let new_stage = bar.position() == 0 || bar.position() > done || bar.length() != total;
    if new_stage {
        let template = match total {
            Some(_) => "solving [{bar:24}] {percent}%, about {eta} left{msg}",
            None => "searching: {human_pos} steps, with no end known{msg}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are fixed");
        bar.set_style(style.progress_chars("=> "));
        bar.update(|state| state.set_pos(done));
        total.map_or_else(|| bar.unset_length(), |total| bar.set_length(total));
        bar.reset_eta();
    }
    let too_slow = |left: &Duration| total.is_none() || bar.eta() > *left;
    let warning = |left| format!("; --time ends it in {:#}", HumanDuration(left));
    bar.set_message(left.filter(too_slow).map_or(String::new(), warning));
    bar.set_position(done);
}
