//! The stated limits, from both sides. The two that take gigabytes run under `.ci/run`.

use std::io::{Read, repeat};

use forcedwin::{Budget, Cases, Coloring, Error, ErrorKind};

use crate::{cases, check, summary};

fn limit_named(error: &Error) -> Option<u64> {
    if let ErrorKind::TooLarge { limit, .. } = error.kind() { Some(*limit) } else { None }
}

#[test]
fn max_and_64_bits() {
    check(
        "",
        &[
            ("1000000 9223372036854775807", "1000000 9223372036854775807"),
            ("1 -9223372036854775808", "1 -9223372036854775808"),
            ("1 -9223372036854775809", "error 1"),
            ("1 1e19", "error 1"),
        ],
    );
    assert_eq!(limit_named(&cases("", b"1000001 5").remove(0).unwrap_err()), Some(1_000_000));
}

#[test]
fn nesting() {
    let list = |depth| format!("root={}1{} x=1", "[".repeat(depth), "]".repeat(depth));
    let object = |depth: usize| {
        format!("{}{{\"max\":4,\"total\":6}}{}", "{\"a\":".repeat(depth - 1), "}".repeat(depth - 1))
    };
    assert_eq!(summary("", list(64)), "root=[1] n=1 x=1");
    assert_eq!(summary("", object(64)), "4 6");
    for text in [list(65), object(65), list(1_000_000), object(200_000), "(".repeat(1_000_000)] {
        for game in ["", "can-i-win"] {
            let results = cases(game, text.as_bytes());
            let named = results
                .iter()
                .any(|result| result.as_ref().is_err_and(|error| limit_named(error) == Some(64)));
            assert!(
                named || game == "can-i-win" && text.starts_with("root"),
                "{}: {results:?}",
                &text[..20]
            );
        }
    }
}

#[test]
fn a_case_too_large_for_the_memory_is_unknown_and_the_next_is_read() {
    let labels: Vec<String> = (1..100_000).map(|label| label.to_string()).collect();
    for separator in [",", ",\n"] {
        let text = format!("[{}]\n99999\n1\n[1]\n1\n1", labels.join(separator));
        for memory in [100_000, 1_000_000] {
            let results: Vec<_> =
                Cases::new(text.as_bytes()).budget(&Budget::default().memory(memory)).collect();
            assert!(
                matches!(&results[..], [Err(error), Ok(_)] if error.is_budget()),
                "{results:?}"
            );
        }
        assert!(
            Cases::new(text.as_bytes())
                .budget(&Budget::default().memory(4_000_000))
                .all(|case| case.is_ok())
        );
    }
}

#[test]
fn a_refused_line_takes_no_later_case_with_it() {
    let list = format!("{:?}", Vec::from_iter(1..100_000));
    for form in [
        "root=L x=1",
        "x=1 root=L",
        "L 99999 1",
        "L\n99999\n1",
        "root=L\nx=1",
        "{\"root\":L,\"x\":1}",
    ] {
        for next in ["max=10 total=40", "10 40", "\n10 40", "max=10\ntotal=40"] {
            let text = format!("{}\n{next}\n", form.replace('L', &list));
            let results: Vec<_> =
                Cases::new(text.as_bytes()).budget(&Budget::default().memory(1 << 20)).collect();
            assert!(
                matches!(&results[..], [Err(error), Ok(case)]
                    if error.is_budget() && case.position.to_string() == "can-i-win max=10 total=40"),
                "{form} {next}: {results:?}"
            );
        }
    }
}

#[test]
fn a_refused_list_shows_how_it_begins_and_dearer_forms_need_more_room() {
    let text = format!("parents=[-1{}]", ",0".repeat(200_000));
    let read = |memory| {
        Cases::new(text.as_bytes()).budget(&Budget::default().memory(memory)).next().unwrap()
    };
    assert!(read(1 << 20).unwrap_err().excerpt().unwrap().starts_with("parents=[-1,0,0"));
    assert!(read(5 << 20).unwrap_err().is_budget());
    assert!(read(7 << 20).is_ok());
}

#[test]
#[ignore = "reads 4 GiB"]
fn two_gibibytes_for_one_case() {
    let padded =
        |length: u64| (&b"4 6"[..]).chain(repeat(b' ').take(length - 3)).chain(&b"\n[1] 1"[..]);
    let budget = Budget::default().memory(u64::MAX);
    assert_eq!(Cases::new(padded(2 << 30)).budget(&budget).flatten().count(), 2);
    let results: Vec<_> = Cases::new(padded((2 << 30) + 1)).budget(&budget).collect();
    assert!(matches!(&results[..], [Err(error), Ok(_)] if limit_named(error) == Some(2 << 30)));
}

#[test]
#[ignore = "takes 7 GiB"]
fn two_hundred_million_nodes() {
    let mut list: Vec<Option<i64>> = (0..=200_000_000).map(Some).collect();
    assert_eq!(limit_named(&Coloring::from_level_order(&list).unwrap_err()), Some(200_000_000));
    list.pop();
    assert_eq!(forcedwin::btree_game_winning_move(&list, 200_000_000 - 1), Ok(true));
}

#[test]
fn a_long_line_is_streamed_or_counted() {
    let budget = Budget::default().memory(16 << 20);
    let read = |text: &str| Vec::from_iter(Cases::new(text.as_bytes()).budget(&budget).take(3));
    let array = format!("[{}]", vec![r#"{"max":7,"total":12}"#; 50_000].join(","));
    assert!(read(&array).iter().all(Result::is_ok));
    for text in ["a ".repeat(500_000), format!("max=7 total=12 after=[{}]", "1,".repeat(300_000))] {
        let results = read(&(text + "\n7 12"));
        assert!(matches!(&results[..], [Err(error), Ok(_)] if error.is_budget()), "{results:?}");
    }
}

#[test]
fn reading_ends_when_the_time_does() {
    let budget = Budget::default().time(Some(std::time::Duration::from_millis(20)));
    for endless in [b'\n', b' '] {
        let error = Cases::new(repeat(endless)).budget(&budget).next().unwrap().unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::OutOfTime { .. }));
    }
}

#[test]
fn a_packed_list_of_moves_is_played() {
    let text = format!("max=20000 total=999999999 after={:?}", Vec::from_iter(1..15_000));
    assert_eq!(cases("", text.as_bytes())[0].as_ref().unwrap().position.played().len(), 14_999);
}
