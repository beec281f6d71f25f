//! Times the engine against the `minimax` crate, each on one thread and from an empty table.
//!
//! Every setup of the peer is tried once, and the fastest is then timed in turn with the engine,
//! with the peer's defaults and with the setup of its own example.

mod games;
mod ours;
mod peer;

use std::time::{Duration, Instant};

use games::{Board, CanIWin, FourInARow};

const ROUNDS: usize = 9;
const PATIENCE: Duration = Duration::from_secs(60);

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed(), result)
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}

fn compare<B: Board>(game: &str) {
    let winner = ours::solve::<B>();
    let (mut least, mut fastest) = (PATIENCE, None);
    // Those with the most options tend to be fastest, and a fast one cuts the others short.
    for (name, options) in peer::setups().into_iter().rev() {
        if let (time, Some(theirs)) = timed(|| peer::solve::<B>(options, least)) {
            assert_eq!(theirs, winner, "the answers differ on {game} with {name}");
            (least, fastest) = (time, Some((name, options)));
        }
    }
    let (setup, options) = fastest.expect("some setup of the peer finishes");
    let solvers: [&dyn Fn() -> _; 4] = [
        &|| Some(ours::solve::<B>()),
        &|| peer::solve::<B>(minimax::IterativeOptions::new(), PATIENCE),
        &|| peer::solve::<B>(peer::example_setup(), PATIENCE),
        &|| peer::solve::<B>(options, PATIENCE),
    ];
    let mut times: [Vec<Duration>; 4] = Default::default();
    for _ in 0..ROUNDS {
        for (solver, times) in solvers.iter().zip(&mut times) {
            if times.last().is_some_and(|&time| time >= PATIENCE) {
                continue;
            }
            let (time, answer) = timed(solver);
            assert!(answer.is_none_or(|answer| answer == winner), "the answers differ on {game}");
            times.push(time);
        }
    }
    let [ours, defaults, example, tuned] = times.map(median_ms);
    let winner = winner.map_or("none".to_owned(), |player| format!("{player:?}").to_lowercase());
    let [defaults, example, tuned] = [defaults, example, tuned].map(|time| {
        let over = if time >= PATIENCE.as_secs_f64() * 1e3 { "over " } else { "" };
        format!("{over}{time:.1} ms ({:.1}x)", time / ours)
    });
    println!("| {game} | {winner} | {ours:.1} ms | {defaults} | {example} | {tuned} | {setup} |");
}

fn main() {
    println!(
        "| Game | Winner | forcedwin | minimax by default | minimax as in its example | minimax at its best | That setup |"
    );
    println!("|---|---|---|---|---|---|---|");
    compare::<CanIWin<false>>("Can I Win (20, 152), smallest number first");
    compare::<CanIWin<true>>("Can I Win (20, 152), largest number first");
    compare::<FourInARow<true>>("4x4 four-in-a-row, with gravity");
    compare::<FourInARow<false>>("4x4 four-in-a-row, on any cell");
}
