use std::sync::{Arc, Mutex};
use std::time::Duration;

use forcedwin::{Budget, CancelHandle, Coloring, ErrorKind, Player, Position};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

#[test]
fn a_refused_table_states_exactly_what_it_needs() {
    let long = position("27 260");
    let within = |bytes| long.analyze(&Budget::default().memory(bytes));
    let &ErrorKind::OutOfMemory { needed, limit: 100_000, .. } =
        within(100_000).unwrap_err().kind()
    else {
        panic!("the table was not refused");
    };
    assert!(within(needed).is_ok());
    assert!(within(needed - 1).is_err());
}

#[test]
fn hopeless_tables_are_refused() {
    for text in ["60 1000", "1000000 123456789"] {
        let error = position(text).analyze(&Budget::default().memory(1 << 30)).unwrap_err();
        assert!(
            matches!(error.kind(), ErrorKind::OutOfMemory { needed, .. } if *needed > 1 << 40),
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
    assert_eq!(position("26 250").analyze(&budget).unwrap_err().kind(), &ErrorKind::Cancelled);
    assert_eq!(*seen.lock().unwrap(), [1, 2, 3].map(|done| (done, Some(16))));
}

#[test]
fn a_shortcut_keeps_its_answer_when_other_moves_are_out_of_reach() {
    let analysis = position("61 1023").analyze_moves(&Budget::default().memory(1 << 20)).unwrap();
    assert_eq!(analysis.outcome.winner, Some(Player::First));
    assert!(analysis.winning_moves().eq(["31"]));
    assert_eq!(analysis.moves.iter().filter(|value| value.outcome.is_none()).count(), 60);
    assert!(analysis.unfinished.unwrap().is_budget());
}
