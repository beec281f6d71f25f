//! Shares time, memory and threads among questions. Each first gets a brief try in a lane of its
//! own, so that easy ones never wait behind hard ones.

use std::sync::Arc;
use std::time::Duration;

use forcedwin::{Budget, CancelHandle, Catalog};
use forcedwin_report::page::{Question, Response, Solver};
use tokio::sync::Semaphore;

const BRIEF_TRY: Duration = Duration::from_millis(100);
/// Hard questions that run or wait. Browsers open six connections, so this leaves the page two.
const MOST_HARD: usize = 4;

pub struct Lanes {
    quick: Lane,
    slow: Lane,
    hard: Semaphore,
    memory_remedy: String,
}

pub enum Unserved {
    Busy,
    Crashed,
}

struct Lane {
    places: Arc<Semaphore>,
    budget: Budget,
    time: Option<Duration>,
}

struct CancelOnDrop(CancelHandle);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Lanes {
    pub fn new(budget: Budget, time: Option<Duration>) -> Self {
        let lane = |places, sixteenths, budget: Budget, time| Lane {
            places: Arc::new(Semaphore::new(places)),
            budget: budget.clone().memory(budget.memory_limit() / 16 * sixteenths),
            time,
        };
        let brief = time.map_or(BRIEF_TRY, |time| time.min(BRIEF_TRY));
        // The shares of memory make one whole: 4 × 1 and 2 × 6 sixteenths.
        Self {
            memory_remedy: format!(
                "several searches share the {} of `--memory`, and each gets up to three eighths",
                bytesize::ByteSize(budget.memory_limit())
            ),
            quick: lane(4, 1, budget.clone().threads(1), Some(brief)),
            slow: lane(2, 6, budget, time),
            hard: Semaphore::new(MOST_HARD),
        }
    }

    /// The answer, as JSON. Dropping the future stops the work.
    pub async fn run(&self, question: Question, catalog: Catalog) -> Result<String, Unserved> {
        let time_remedy = "start `forcedwin serve` with a longer `--time`".to_owned();
        let solver = Solver { catalog, time_remedy, memory_remedy: self.memory_remedy.clone() };
        let (question, solver) = (Arc::new(question), Arc::new(solver));
        if question.may_be_brief() {
            let first = self.quick.run(question.clone(), solver.clone()).await?;
            if !first.cut_short {
                return Ok(first.json);
            }
        }
        let _turn = self.hard.try_acquire().map_err(|_| Unserved::Busy)?;
        Ok(self.slow.run(question, solver).await?.json)
    }
}

impl Lane {
    async fn run(
        &self,
        question: Arc<Question>,
        solver: Arc<Solver>,
    ) -> Result<Response, Unserved> {
        let place = self.places.clone().acquire_owned().await;
        let stop = CancelOnDrop(CancelHandle::default());
        let time = question.share_of(self.time);
        let budget = self.budget.clone().time(time).cancel_with(&stop.0);
        let work = tokio::task::spawn_blocking(move || {
            // The place is free only when the work has stopped and given its memory back.
            let _place = place;
            question.answer(&solver, &budget)
        });
        work.await.map_err(|_| Unserved::Crashed)
    }
}
