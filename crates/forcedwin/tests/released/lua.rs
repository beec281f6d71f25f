//! The files in `games`, which between them use every part of the format, and the bundled games.

use forcedwin::{Budget, Cases, Error, ErrorKind, GameInfo, Position};

use crate::{analysis, position};

fn source(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/games");
    std::fs::read_to_string(format!("{folder}/{name}.lua")).unwrap()
}

/// The position outlives the source and the `GameInfo`.
fn load(name: &str, source: String, values: &str) -> Result<Position, Error> {
    let game = GameInfo::from_lua(&format!("games/{name}.lua"), &source, &Budget::default())?;
    Ok(Cases::new(values.as_bytes()).game(&game).next().unwrap()?.position)
}

fn read(name: &str, values: &str) -> Result<Position, Error> {
    load(name, source(name), values)
}

#[test]
fn answers() -> Result<(), Error> {
    // The file, its position, and then the answer, the best move, the margin and the Grundy value.
    for (name, values, answer, best, margin, grundy) in [
        ("least", "", "true", "2", None, None),
        ("race", "", "hare", "2", None, None),
        ("race", "9 4", "hare", "4", None, None),
        ("race", "n=10 last=loses", "hare", "1", None, None),
        ("race", "n=7 after=[2]", "tortoise", "1", None, None),
        ("race", "last=draws", "nobody", "3", None, None),
        ("coins", "8,15,3,7", "11", "right", Some(11), None),
        ("coins", "coins=[1,5,233,7]", "222", "left", Some(222), None),
        ("heaps", "", "true", "heap:1:2", None, Some(2)),
        ("heaps", "heaps=[9,0,2]", "true", "heap:1:7", None, Some(11)),
        ("token", "[[2,3],[1],[]]", "true", "3", None, None),
        ("token", "arrows=[[2,3],[1],[4],[]]", "false", "2", None, None),
        ("again", "[1,9,2]", "true", "skip", Some(6), None),
        ("again", "prizes=[-4]", "false", "skip", Some(-1), None),
        ("sandbox", "", "true", "pass", None, None),
    ] {
        let at = read(name, values)?;
        assert_eq!(at.game().name(), name);
        let report = at.check(&Budget::default()).unwrap()?;
        assert!(report.faults.is_empty() && report.is_complete, "{at}: {report:?}");
        let found = at.analyze(&Budget::default())?;
        assert_eq!(found.answer.to_string(), answer, "{at}");
        let rest = (found.best_move.as_deref(), found.outcome.margin, found.grundy);
        assert_eq!(rest, (Some(best), margin, grundy), "{at}");
    }
    Ok(())
}

#[test]
fn a_file_describes_its_game() -> Result<(), Error> {
    let game = read("race", "")?.game();
    assert_eq!(game.rules(), "Add 1 to `step` to a count, until it is `n`.");
    assert_eq!(game.question(), "Who wins the race?");
    Ok(())
}

#[test]
fn endless_play() -> Result<(), Error> {
    let why = read("token", "[[2],[1]]")?.explain(&Budget::default())?;
    assert!(why.analysis.outcome.winner.is_none() && why.line_repeats && !why.line_is_whole);
    Ok(())
}

#[test]
fn refused_positions() {
    let odd = read("coins", "1,2,3").unwrap_err();
    assert!(matches!(odd.kind(), ErrorKind::InvalidPosition { .. }));
    assert!(odd.to_string().contains("the count of coins must be even"));
    for (name, values) in
        [("race", "n=0"), ("race", "n=100"), ("race", "last=ties"), ("coins", "1,0"), ("coins", "")]
    {
        assert!(read(name, values).is_err_and(|error| !error.is_budget()), "{name} {values}");
    }
}

#[test]
fn the_check_finds_false_hints() -> Result<(), Error> {
    for (name, values, right, wrong) in [
        ("coins", "8,15,3,7", "return -sum, sum", "return 0, 0"),
        ("coins", "8,15,3,7", "and mirror or row", "and {} or row"),
        ("heaps", "", "{ size }", "{ size // 2 }"),
    ] {
        let at = load(name, source(name).replace(right, wrong), values)?;
        assert!(!at.check(&Budget::default()).unwrap()?.faults.is_empty(), "{wrong}");
    }
    Ok(())
}

#[test]
fn broken_files() {
    for (name, values, right, wrong) in [
        ("least", "", "return {", "return {{"),
        ("least", "", "play =", "-- play ="),
        ("least", "", "return n - step", "error('stop')"),
        ("token", "[[2],[1]]", "cycles = true", "cycles = false"),
    ] {
        let at = load(name, source(name).replace(right, wrong), values);
        let error = at.and_then(|at| at.analyze(&Budget::default())).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::BrokenRules { .. }), "{wrong}: {error:?}");
    }
}

#[test]
fn the_bundled_games() {
    for (text, name, answer) in [
        ("piles=[3,4,5]", "nim", "true"),
        ("kayles n=5", "kayles", "true"),
        ("take=[1,3,4] n=7", "subtraction", "false"),
        ("winnerSquareGame(7)", "stone-game-iv", "false"),
        ("nums=[1,5,2]", "predict-the-winner", "false"),
        ("stoneValue=[1,2,3,7]", "stone-game-iii", "Bob"),
        ("graph=[[1,3],[0],[3],[0,2]]", "cat-and-mouse", "1"),
        ("width=3 height=3 k=3", "mnk", "false"),
        ("connect-four width=4 height=2", "connect-four", "false"),
        ("chomp width=3 height=2", "chomp", "true"),
    ] {
        let at = position(text);
        assert_eq!(at.game().name(), name);
        assert_eq!(analysis(at).answer.to_string(), answer, "{text}");
        assert_eq!(GameInfo::find(name).unwrap().name(), name);
    }
}
