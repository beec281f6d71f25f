//! Shows how far long work has come, on a terminal only.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::{Duration, Instant};

use forcedwin::{Budget, Params, Progress};
use forcedwin_report::table::{Cell, Request};
use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::options::Limits;

/// Work that ends sooner shows nothing.
const QUIET: Duration = Duration::from_millis(500);
/// Whether there is a terminal to show progress on. Asking is a system call, so it is done once.
static IS_WATCHED: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());

/// Runs `work` within the limits. Whatever it showed is gone when it returns.
pub fn watch<T>(limits: &Limits, work: impl FnOnce(&Budget) -> T) -> T {
    if !*IS_WATCHED {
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
        bar.set_style(style(template));
        bar.update(|state| state.set_pos(done));
        total.map_or_else(|| bar.unset_length(), |total| bar.set_length(total));
        bar.reset_eta();
    }
    let too_slow = |left: &Duration| total.is_none() || bar.eta() > *left;
    let warning = |left| format!("; --time ends it in {:#}", HumanDuration(left));
    bar.set_message(left.filter(too_slow).map_or(String::new(), warning));
    bar.set_position(done);
}

/// The progress of a table. It is gone when this is dropped.
pub struct TableProgress {
    bar: ProgressBar,
    started: Instant,
    request: Request,
    /// The cost of the costliest cell to solve.
    top: u64,
}

impl TableProgress {
    /// `cells` are those to solve, row by row.
    pub fn new(request: &Request, cells: &[Cell]) -> Self {
        let top = cells.last().map_or(1, |&cell| request.cost(cell));
        let progress = Self {
            bar: ProgressBar::hidden(),
            started: Instant::now(),
            request: request.clone(),
            top,
        };
        progress
            .bar
            .set_style(style("table [{bar:24}] {percent}%, about {eta} left; {prefix}{msg}"));
        progress.bar.set_length(cells.iter().map(|&cell| progress.weight(cell)).sum());
        progress
    }

    /// The cell's cost, in millionths of the greatest.
    fn weight(&self, cell: Cell) -> u64 {
        let share = self.request.cost(cell) as f64 / self.top as f64;
        (share * 1e6).max(1.0) as u64
    }

    /// The budget, made to show the progress of the cell being solved.
    pub fn attach(&self, budget: Budget) -> Budget {
        let (bar, started) = (self.bar.clone(), self.started);
        budget.on_progress(move |Progress { done, total, .. }| {
            reveal(&bar, started);
            bar.set_message(
                total.map_or(" searching".to_owned(), |total| format!(" {}%", done * 100 / total)),
            );
        })
    }

    /// Flushes `out` clear of the bar, as the cell may take long.
    pub fn begin(&self, cell: Cell, out: &mut impl Write) -> io::Result<()> {
        if !*IS_WATCHED {
            return out.flush();
        }
        self.bar.set_prefix(self.request.name(cell));
        self.bar.set_message("");
        self.aside(|| out.flush())
    }

    pub fn end(&self, cell: Cell) {
        if *IS_WATCHED {
            reveal(&self.bar, self.started);
            self.bar.inc(self.weight(cell));
        }
    }

    /// Prints with the bar out of the way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for TableProgress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Shows the numbers of the case that a test is running. The line is gone when this is dropped.
pub fn of_test() -> impl Fn(&Params) {
    let line = ProgressBar::new_spinner();
    move |case| {
        let numbers = case.iter().filter(|(_, value)| value.as_integer().is_some());
        let named: String = numbers.map(|(name, value)| format!(" {name}={value}")).collect();
        line.set_message(format!("testing{named}"));
    }
}

fn reveal(bar: &ProgressBar, started: Instant) {
    if bar.is_hidden() && started.elapsed() >= QUIET && *IS_WATCHED {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are fixed").progress_chars("=> ")
}
