use std::sync::{Arc, Mutex};
use std::time::Duration;

use forcedwin::{Budget, CancelHandle, ErrorKind, Player, Position};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

#[test]
fn a_refused_table_states_exactly_what_it_needs() {
    let long = position("27 260");
    let within = |bytes| long.analyze(&Budget::default().memory(bytes));
    let &ErrorKind::OutOfMemory { needed, limit: 1000, .. } = within(1000).unwrap_err().kind()
    else {
        panic!("the table was not refused");
    };
    assert!(within(needed).is_ok());
    assert!(within(needed - 1).is_err());
}

#[test]
fn hopeless_tables_are_refused() {
    for text in ["60 1000", "1000000 123456789", "max=3 copies=1000000000000 total=2000000000001"] {
        let error = position(text).analyze(&Budget::default().memory(1 << 30)).unwrap_err();
        assert!(
            matches!(error.kind(), ErrorKind::OutOfMemory { needed, .. } if *needed > 1 << 40),
            "{error}"
        );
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
