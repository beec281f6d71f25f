//! Times the engine against the `minimax` crate, each on one thread and from an empty table.
//!
//! Every setup of the peer is tried once, and the fastest is then timed in turn with the engine.

mod games;
mod ours;
mod peer;

use std::time::{Duration, Instant};

use games::{Board, CanIWin, FourInARow};

const ROUNDS: usize = 7;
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
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let (ours, theirs) =
            (timed(ours::solve::<B>), timed(|| peer::solve::<B>(options, PATIENCE)));
        assert_eq!((ours.1, theirs.1), (winner, Some(winner)), "the answers differ on {game}");
        our_times.push(ours.0);
        their_times.push(theirs.0);
    }
    let (ours, theirs) = (median_ms(our_times), median_ms(their_times));
    let winner = winner.map_or("none".to_owned(), |player| format!("{player:?}").to_lowercase());
    println!(
        "| {game} | {winner} | {ours:.2} ms | {theirs:.2} ms | {:.1} | {setup} |",
        theirs / ours
    );
}

fn main() {
    println!("| Game | Winner | forcedwin | minimax | Ratio | The peer's fastest setup |");
    println!("|---|---|---|---|---|---|");
    compare::<CanIWin<false>>("Can I Win (20, 152), smallest number first");
    compare::<CanIWin<true>>("Can I Win (20, 152), largest number first");
    compare::<FourInARow<true>>("4x4 four-in-a-row, with gravity");
    compare::<FourInARow<false>>("4x4 four-in-a-row, on any cell");
}
