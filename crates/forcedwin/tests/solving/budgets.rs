use std::sync::{Arc, Mutex};
use std::time::Duration;

use forcedwin::{Budget, CancelHandle, Coloring, ErrorKind, Player, Position};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn brief() -> Budget {
    Budget::default().time(Some(Duration::from_millis(300)))
}

#[test]
fn the_method_follows_the_memory_and_the_analysis_stays_the_same() {
    let short = position("27 125");
    let within = |bytes| short.analyze_moves(&Budget::default().time(None).memory(bytes)).unwrap();
    let (swept, searched) = (within(1 << 30), within(1 << 20));
    assert_eq!((swept.method, searched.method), ("sweep", "proof-search"));
    assert_eq!((swept.moves, swept.best_move), (searched.moves, searched.best_move));
}

#[test]
fn where_no_table_fits_the_search_runs_until_the_time_is_spent() {
    for text in ["60 1000", "5000 123456"] {
        let error = position(text).analyze(&brief().memory(1 << 20)).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::OutOfTime { .. }), "{error}");
        assert!(
            error.lacks_memory() && error.to_string().contains("a table needs at least"),
            "{error}"
        );
    }
}

#[test]
fn a_plan_of_very_many_levels_is_refused_or_solved_by_its_true_size() {
    for text in [
        "pool=[1,1,1000000000] copies=1000000000000 total=2000000000",
        "pool=[1,2,3,3] copies=1000000000000 total=2000000000001",
    ] {
        let error = position(text).analyze(&Budget::default().memory(1 << 20)).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::OutOfMemory { .. }), "{error}");
    }
    // The second player answers each number with the other, making 5,001 a round.
    let thin = position("pool=[1,1,5000] copies=10000 total=10002");
    assert_eq!(
        thin.analyze(&Budget::default().memory(4 << 20)).unwrap().outcome.winner,
        Some(Player::Second)
    );
}

#[test]
fn the_list_of_all_moves_counts_at_every_stage_of_colouring() {
    let star = Coloring::from_parents(&[&[-1][..], &[0; 100_000]].concat()).unwrap();
    let budget = Budget::default().memory(4 << 20);
    for moves in [&[][..], &["0"], &["0", "1"]] {
        let position = Position::from(star.clone()).after(moves).unwrap();
        assert!(position.analyze(&budget).is_ok());
        assert!(position.analyze_moves(&budget).unwrap_err().is_budget());
    }
}

#[test]
fn spent_time_is_unknown() {
    let error =
        position("26 250").analyze(&Budget::default().time(Some(Duration::ZERO))).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::OutOfTime { .. }) && error.is_budget());
}

#[test]
fn progress_rises_and_cancelling_stops_the_sweep_midway() {
    let (handle, seen) = (CancelHandle::default(), Arc::new(Mutex::new(Vec::new())));
    let (stopper, log) = (handle.clone(), Arc::clone(&seen));
    let budget = Budget::default().threads(1).cancel_with(&handle).on_progress(move |progress| {
        log.lock().unwrap().push((progress.done, progress.total));
        if progress.done == 3 {
            stopper.cancel();
        }
    });
    let error = position("26 250").analyze(&budget).unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::Cancelled);
    assert_eq!(error.to_string(), "cancelled; the sweep was 37% done");
    assert_eq!(*seen.lock().unwrap(), [1, 2, 3].map(|done| (done, Some(8))));
}

#[test]
fn a_shortcut_keeps_its_answer_when_other_moves_are_out_of_reach() {
    let analysis = position("61 1023").analyze_moves(&brief()).unwrap();
    assert_eq!(analysis.outcome.winner, Some(Player::First));
    assert!(analysis.winning_moves().eq(["31"]));
    assert_eq!(analysis.moves.iter().filter(|value| value.outcome.is_none()).count(), 60);
    assert!(analysis.unfinished.unwrap().is_budget());
}
