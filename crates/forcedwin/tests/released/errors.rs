//! Which fault gives which kind of error.

use std::io::{self, Read};
use std::time::Duration;

use forcedwin::{
    Budget, CanIWin, CancelHandle, Cases, Coloring, Error, ErrorKind, GameInfo, Position,
    btree_game_winning_move,
};

use crate::{HARD, position};

/// The result is an error with a message, and of a kind that matches the pattern.
macro_rules! fails {
    ($result:expr, $($pattern:tt)+) => {{
        let error: Error = $result.unwrap_err();
        assert!(matches!(error.kind(), $($pattern)+), "{error:?}");
        assert!(!error.to_string().is_empty() && !error.kind().to_string().is_empty());
        error
    }};
}

#[test]
fn bad_values() {
    let error = fails!(CanIWin::new(0, 5), ErrorKind::InvalidPosition { .. });
    assert_eq!((error.line(), error.excerpt()), (None, None));
    assert!(!error.is_budget() && !error.lacks_memory());
    fails!(CanIWin::new(3, 5).unwrap().copies(0), ErrorKind::InvalidPosition { .. });
    fails!(CanIWin::new(i64::MAX, 5), ErrorKind::TooLarge { limit: 1_000_000.., .. });
    fails!(btree_game_winning_move(&[Some(1)], 17), ErrorKind::NoSuchNode { label: 17, .. });
    fails!(Coloring::from_heap(&[Some(7), Some(7)]), ErrorKind::RepeatedLabel { label: 7, .. });
    fails!(position("10 40").after(&["3", "3"]), ErrorKind::IllegalMove { name, .. } if name == "3");
}

#[test]
fn bad_text() {
    let error = fails!("\nmax=10 totl=11".parse::<Position>(), ErrorKind::Unreadable { .. });
    assert_eq!(error.line(), Some(2));
    let (text, marks) = error.excerpt().unwrap().split_once('\n').unwrap();
    assert_eq!(text.find("totl"), marks.find(|mark| mark != ' '));
    fails!("10 11\n4 6".parse::<Position>(), ErrorKind::Unreadable { .. });
    fails!("root=[1,2,3] x=9".parse::<Position>(), ErrorKind::NoSuchNode { label: 9, .. });
    fails!(GameInfo::find("no-such-game"), ErrorKind::Unreadable { .. });
}

#[test]
fn failing_streams() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk failed"))
        }
    }
    let read = Cases::new(Failing).next().unwrap();
    fails!(read, ErrorKind::Io { reason, .. } if reason.contains("the disk failed"));
    let written = position("10 40").prove(&mut [0; 8][..], &Budget::default());
    fails!(written, ErrorKind::Unwritable { .. });
}

#[test]
fn spent_budgets() {
    let time = Duration::from_millis(1);
    let late = position(HARD).analyze(&Budget::default().time(Some(time)));
    assert!(fails!(late, ErrorKind::OutOfTime { limit, .. } if *limit == time).is_budget());

    let text = format!("parents={:?}", Vec::from_iter(-1..100_000));
    let large = Cases::new(text.as_bytes()).budget(&Budget::default().memory(1000)).next().unwrap();
    let error = fails!(large, ErrorKind::OutOfMemory { needed: 1001.., limit: 1000, .. });
    assert!(error.is_budget() && error.lacks_memory());

    let handle = CancelHandle::default();
    let budget = Budget::default().cancel_with(&handle);
    handle.cancel();
    assert!(fails!(position(HARD).analyze(&budget), ErrorKind::Cancelled).is_budget());
}
