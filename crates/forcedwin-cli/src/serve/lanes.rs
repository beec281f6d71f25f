//! Shares time, memory and threads among questions. Each first gets a brief try in a lane of its
//! own, so that easy ones never wait behind hard ones.

use std::sync::Arc;
use std::time::Duration;

use forcedwin::{Budget, CancelHandle};
use forcedwin_report::page::{Question, Response};
use tokio::sync::Semaphore;

const BRIEF_TRY: Duration = Duration::from_millis(100);
/// Hard questions that run or wait. Browsers open six connections, so this leaves the page two.
const MOST_HARD: usize = 4;

pub struct Lanes {
    quick: Lane,
    slow: Lane,
    hard: Semaphore,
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
            quick: lane(4, 1, budget.clone().threads(1), Some(brief)),
            slow: lane(2, 6, budget, time),
            hard: Semaphore::new(MOST_HARD),
        }
    }

    /// The answer, as JSON. Dropping the future stops the work.
    pub async fn run(&self, question: Question) -> Result<String, Unserved> {
        let question = Arc::new(question);
        let first = self.quick.run(question.clone()).await?;
        if !first.cut_short {
            return Ok(first.json);
        }
        let _turn = self.hard.try_acquire().map_err(|_| Unserved::Busy)?;
        Ok(self.slow.run(question).await?.json)
    }
}

impl Lane {
    async fn run(&self, question: Arc<Question>) -> Result<Response, Unserved> {
        let place = self.places.clone().acquire_owned().await;
        let stop = CancelOnDrop(CancelHandle::default());
        let time = self.time.map(|time| question.share_of(time));
        let budget = self.budget.clone().time(time).cancel_with(&stop.0);
        let work = tokio::task::spawn_blocking(move || {
            // The place is free only when the work has stopped and given its memory back.
            let _place = place;
            question.answer(&budget)
        });
        work.await.map_err(|_| Unserved::Crashed)
    }
}
