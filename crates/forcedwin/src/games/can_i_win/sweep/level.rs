//! Solves the tiles of one level on several threads, and frees each deeper tile after its last use.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::layout::Block;
use crate::model::Error;

/// A solved tile. Those that have yet to read it own it.
pub struct SolvedTile<'a> {
    pub limit: i64,
    pub blocks: &'a mut [Block],
}

/// A tile to solve.
pub struct Job<'a> {
    pub limit: i64,
    pub sources: Vec<Arc<SolvedTile<'a>>>,
}

/// The room for tiles that is not in use, latest freed first, as that is still in cache.
pub struct Spare<'a> {
    rooms: Mutex<Vec<&'a mut [Block]>>,
    freed: Condvar,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Spare<'a> {
    pub fn new(rooms: Vec<&'a mut [Block]>) -> Self {
        Self { rooms: Mutex::new(rooms), freed: Condvar::new() }
    }

    /// The wait ends, as the plan leaves room for a job once all those before it are done.
    fn take(&self) -> &'a mut [Block] {
        let mut rooms = lock(&self.rooms);
        loop {
            match rooms.pop() {
                Some(room) => return room,
                None => rooms = self.freed.wait(rooms).unwrap_or_else(PoisonError::into_inner),
            }
        }
    }

    fn release(&self, sources: Vec<Arc<SolvedTile<'a>>>) {
        let dead = sources.into_iter().filter_map(Arc::into_inner);
        lock(&self.rooms).extend(dead.map(|tile| tile.blocks));
        self.freed.notify_one();
    }

    /// A source that no other job needs, to be overwritten, or else a tile with no live block.
    fn room_for(&self, job: &mut Job<'a>) -> SolvedTile<'a> {
        let unshared = job.sources.iter_mut().position(|source| Arc::get_mut(source).is_some());
        let source = unshared.and_then(|index| Arc::into_inner(job.sources.swap_remove(index)));
        source.unwrap_or_else(|| SolvedTile { limit: 0, blocks: self.take() })
    }
}

/// Runs the jobs from the last to the first, and returns their tiles from the first to the last.
/// `solve` turns a source of a job into its tile. `proceed` comes after each job, and is told
/// whether it is on the calling thread.
pub fn solve<'a>(
    jobs: Vec<Job<'a>>,
    spare: &Spare<'a>,
    threads: usize,
    proceed: impl Fn(bool) -> Result<(), Error> + Sync,
    solve: impl Fn(&Job, &mut SolvedTile) + Sync,
) -> Result<Vec<Arc<SolvedTile<'a>>>, Error> {
    let mut tiles = Vec::from_iter(jobs.iter().map(|_| None));
    let helpers = threads.min(jobs.len()) - 1;
    let queue = Mutex::new(jobs.into_iter().zip(&mut tiles).rev());
    let work = |calling_thread: bool| loop {
        let mut queue = lock(&queue);
        let Some((mut job, tile)) = queue.next() else { return Ok(()) };
        // The queue stays locked, so that no later job takes the room that this one waits for.
        let mut room = spare.room_for(&mut job);
        drop(queue);
        solve(&job, &mut room);
        spare.release(job.sources);
        *tile = Some(Arc::new(room));
        proceed(calling_thread)?;
    };
    std::thread::scope(|scope| {
        // A thread that the system refuses only makes the level slower.
        let helpers: Vec<_> = (0..helpers)
            .map_while(|_| std::thread::Builder::new().spawn_scoped(scope, || work(false)).ok())
            .collect();
        work(true)?;
        helpers.into_iter().try_for_each(|helper| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })?;
    drop(queue);
    Ok(tiles.into_iter().flatten().collect())
}
