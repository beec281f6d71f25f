//! The native rules of the bundled games against their own Lua files.

use forcedwin::view::Picture;
use forcedwin::{Analysis, Cases, ErrorKind, GameInfo, Position};

use crate::{budget, position};

/// The opening by the native rules, and by the file alone.
fn both(game: &str, values: &str) -> [Position; 2] {
    let game = GameInfo::find(game).unwrap();
    let native = Cases::new(values.as_bytes()).game(&game).next().unwrap().unwrap().position;
    [native, position(game.source().unwrap(), values, &budget()).unwrap()]
}

fn drawing(position: &Position) -> Vec<String> {
    let Picture::Text { lines, .. } = position.picture(100) else { panic!("{position}") };
    lines
}

/// Plays random games. The last `solved` positions of each are solved by both, and every one is shown.
fn compare(game: &str, values: &str, playouts: u64, solved: usize) {
    let openings = both(game, values);
    for seed in 0..playouts {
        let (mut random, mut line) = (fastrand::Rng::with_seed(seed), vec![openings.clone()]);
        while let Some([native, plain]) = line.last() {
            let moves = Vec::from_iter(plain.moves());
            assert_eq!(Vec::from_iter(native.moves()), moves, "{native}");
            assert_eq!(
                (native.to_move(), drawing(native)),
                (plain.to_move(), drawing(plain)),
                "{native}"
            );
            assert_eq!((native.board(), native.status()), (plain.board(), plain.status()));
            // Games that end only when they must reach the positions that are worth a search.
            let goes_on = |name: &&String| native.after(&[name]).unwrap().to_move().is_some();
            let lasting = Vec::from_iter(moves.iter().filter(goes_on));
            let Some(name) = random.choice(lasting).or(moves.first()) else { break };
            line.push([native, plain].map(|each| each.after(&[name]).unwrap()));
        }
        for pair in line.iter().rev().take(solved) {
            for solve in [Position::analyze, Position::analyze_moves, Position::move_distances] {
                let [native, plain]: [Analysis; 2] =
                    pair.each_ref().map(|each| solve(each, &budget()).unwrap());
                assert_eq!(native, plain, "{}", pair[0]);
            }
        }
    }
}

#[test]
fn connect_four() {
    for (width, height) in
        [(7, 6), (6, 5), (5, 5), (8, 7), (4, 8), (9, 4), (16, 3), (3, 19), (1, 5), (30, 1)]
    {
        let solved = if width > 8 { 8 } else { 12 };
        compare(
            "connect-four",
            &format!("width={width} height={height}"),
            3,
            solved.min(200 / width),
        );
    }
}

#[test]
fn k_in_a_row() {
    for (width, height, k) in [
        (3, 3, 3),
        (4, 4, 3),
        (5, 4, 4),
        (6, 6, 5),
        (8, 8, 7),
        (2, 2, 1),
        (3, 2, 2),
        (2, 3, 9),
        (26, 1, 3),
    ] {
        let solved = if k == 3 && width > 3 { 3 } else { 7 };
        compare("mnk", &format!("width={width} height={height} k={k}"), 3, solved);
    }
}

#[test]
fn chomp() {
    for (width, height) in [(1, 1), (5, 4), (3, 6), (30, 2), (63, 1), (1, 63)] {
        compare("chomp", &format!("width={width} height={height}"), 3, 6);
    }
}

#[test]
fn heap_games() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let digits = String::from_iter((0..random.usize(1..=4)).map(|_| random.digit(8)));
        let code = format!("{}.{digits}", ["0", "0", "4"][random.usize(..3)]);
        compare(
            "octal",
            &format!("code=\"{code}\" n=[{},0,{}]", random.u8(..7), random.u8(..4)),
            1,
            20,
        );
        let take = Vec::from_iter((0..random.usize(..4)).map(|_| random.u8(1..9)));
        compare("subtraction", &format!("take={take:?} n={}", random.u8(..40)), 1, 40);
    }
    compare("kayles", "n=9", 3, 9);
    compare("kayles", "n=[2,3,2]", 3, 9);
    compare("nim", "piles=[3,0,4,4]", 3, 12);
    compare("stone-game-iv", "n=70", 3, 70);
    compare("grundys-game", "n=[7,5,7]", 3, 20);
}

#[test]
fn hooks_agree_with_the_plain_search_on_whole_boards() {
    let boards = [
        ("connect-four", "width=4 height=3"),
        (
            "connect-four",
            "width=7 height=6 after=[2,2,5,2,5,7,6,2,5,3,4,6,2,2,4,4,1,1,1,5,6,3,3,6,5,3,4,3]",
        ),
        ("mnk", "width=3 height=3 k=3"),
        ("chomp", "width=4 height=4"),
        ("octal", "code=\"4.137\" n=8"),
        ("grundys-game", "n=14"),
    ];
    for (game, values) in boards {
        let report = both(game, values)[0].check(&budget()).unwrap().unwrap();
        assert!(report.faults.is_empty() && report.is_complete, "{game} {values}: {report:?}");
    }
}

/// The values of the heaps below `count`, where `digits` says what taking so many may leave.
fn plain_octal(digits: &[u8], count: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for size in 0..count {
        let mut reached = vec![false; 4096];
        for (rest, digit) in (0..=size).rev().zip(digits) {
            for left in 0..=rest / 2 {
                if digit >> (u8::from(left > 0) + u8::from(rest > 0)) & 1 == 1 {
                    reached[(values[left] ^ values[rest - left]) as usize] = true;
                }
            }
        }
        values.push(reached.iter().position(|&is_reached| !is_reached).unwrap() as u64);
    }
    values
}

fn grundy_values(game: &str, cases: impl Iterator<Item = String>) -> Vec<u64> {
    let text = Vec::from_iter(cases).join("\n");
    let cases = Cases::new(text.as_bytes()).game(&GameInfo::find(game).unwrap());
    cases.map(|case| case.unwrap().position.analyze(&budget()).unwrap().grundy.unwrap()).collect()
}

#[test]
fn periods_and_sparse_spaces_give_the_values_of_the_plain_loop() {
    let mut random = fastrand::Rng::with_seed(2);
    let drawn = (0..30)
        .map(|_| (vec![random.u8(..2) * 4, random.u8(..8), random.u8(..8), random.u8(..8)], 1100));
    // These have few rare values, and long or no known periods.
    for (digits, count) in
        drawn.chain([(vec![0, 1, 6], 9000), (vec![0, 5, 6], 9000), (vec![0, 6], 3000)])
    {
        let code =
            format!("{}.{}", digits[0], String::from_iter(digits[1..].iter().map(u8::to_string)));
        let sizes = (0..count).rev().step_by(count / 100);
        let found = grundy_values("octal", sizes.clone().map(|n| format!("code=\"{code}\" n={n}")));
        let plain = plain_octal(&digits, count);
        assert_eq!(found, Vec::from_iter(sizes.map(|n| plain[n])), "{code}");
    }
    for _ in 0..30 {
        let (take, mut plain) = (Vec::from_iter((0..3).map(|_| random.usize(1..40))), Vec::new());
        for size in 0..3000 {
            let reaches = |value: &u64| {
                take.iter().any(|&amount| amount <= size && plain[size - amount] == *value)
            };
            plain.extend((0..).find(|value| !reaches(value)));
        }
        let found =
            grundy_values("subtraction", (2950..3000).map(|n| format!("take={take:?} n={n}")));
        assert_eq!(found, plain[2950..], "{take:?}");
    }
}

#[test]
fn grundys_game_has_its_published_losing_heaps() {
    // OEIS A036685.
    let values = grundy_values("grundys-game", (0..1300).map(|n| format!("n={n}")));
    let losing = Vec::from_iter((0..1300).filter(|&n| values[n] == 0));
    assert_eq!(losing[..13], [0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273]);
    assert_eq!((losing.len(), losing.last()), (42, Some(&1222)));
}

#[test]
fn huge_heaps_are_solved_and_played_without_listing_their_moves() {
    for text in [
        "nim 1000000000 999999999 5",
        "kayles 1000000000000000007 12",
        "take=[3,7,100] n=1000000000000000000",
    ] {
        let position: Position = text.parse().unwrap();
        let best = position.analyze(&budget().memory(1 << 20)).unwrap().best_move.unwrap();
        let next = position.after(&[&best]).unwrap();
        assert_eq!(next.analyze(&budget()).unwrap().grundy, Some(0), "{text}");
        assert!(next.moves().nth(2).is_some());
        assert_eq!(next.distance_if_cheap(&budget().memory(u64::MAX)).unwrap().plies, None);
    }
    let all =
        "nim 1000000000 5".parse::<Position>().unwrap().analyze_moves(&budget().memory(1 << 20));
    assert!(all.unwrap_err().lacks_memory());
    // Play reaches only eleven of these heaps.
    assert_eq!(
        grundy_values("subtraction", ["take=[1000000000000] n=11000000000000".into()].into_iter()),
        [1]
    );
}

#[test]
fn a_heap_takes_only_its_own_move_names() {
    for (text, names) in [
        ("kayles 3 2", &["0", "6", "3:4", "1:3", "2:1", "2:2", "02", "+2", "1/2", "x"][..]),
        ("nim 3 0", &["0:1", "1:0", "1:4", "2:1", "3:1", "1", "1/1"]),
        ("grundys-game 8", &["8:4", "8:5", "8:0", "7:1", "8"]),
        ("stone-game-iv 9", &["0", "2", "16", "4:4"]),
    ] {
        for name in names {
            let error = text.parse::<Position>().unwrap().after(&[name]).unwrap_err();
            assert!(matches!(error.kind(), ErrorKind::IllegalMove { .. }), "{text}: {name}");
        }
    }
}

#[test]
fn several_heaps_are_a_sum_unless_they_could_be_one_number() {
    let read = |text: &str| text.parse::<Position>().map(|position| position.to_string()).ok();
    assert_eq!(read("kayles 5 7 9").unwrap(), "kayles n=[5,7,9]");
    assert_eq!(read("kayles n=[5]").unwrap(), "kayles n=[5]");
    assert_eq!(read("octal code=0.07 n=[5,7]").unwrap(), "octal code=\"0.07\" n=[5,7]");
    let rows = grundy_values("kayles", ["id n", "1 5", "2 7"].map(String::from).into_iter());
    assert_eq!(rows, [4, 2]);
    for unclear in [
        "kayles 1,500",
        "kayles 1,5",
        "kayles 1\t5",
        "kayles 1 000",
        "kayles n=[5,null,7]",
        "kayles 5 -7",
        "octal 0.8 5",
        "octal 1.7 5",
    ] {
        assert_eq!(read(unclear), None, "{unclear}");
    }
}
