//! Positions from typed values, and games that a program builds from its own rules.

use std::sync::Arc;

use forcedwin::view::Picture;
use forcedwin::{
    Budget, CanIWin, Cases, Catalog, Coloring, Error, GameBuilder, GameInfo, Goal, ParamValue,
    Parameter, Params, Position,
};

fn position(game: &str, params: Params) -> Result<Position, Error> {
    GameInfo::find(game)?.position(params, &Budget::default())
}

#[test]
fn values_make_the_position_that_their_text_does() {
    let new = Params::new;
    let tree = ParamValue::from_iter([Some(1), None, Some(2), None, None]);
    for (game, params, text) in [
        (
            "464",
            new().with("desiredTotal", 9).with("MAX", 4).with("goal", "Avoid"),
            "max=4 total=9 goal=avoid",
        ),
        (
            "464",
            new().with("pool", vec![3, 1]).with("total", 4).with("copies", 2),
            "pool=[1,3] total=4 copies=2",
        ),
        ("coloring", new().with("root", tree).with("x", 2), "root=[1,null,2] n=2 x=2"),
        ("coloring", new().with("edges", vec![vec![1, 2], vec![2, 3]]), "edges=[[1,2],[2,3]] n=3"),
        ("coloring", new().with("grid", vec![2, 3]), "grid=2x3 n=6"),
    ] {
        let made = position(game, params).unwrap();
        assert_eq!(made.params().to_string(), text);
        assert_eq!(made.to_string(), text.parse::<Position>().unwrap().to_string());
    }
}

#[test]
fn values_that_do_not_fit_are_refused_by_name() {
    let max = || Params::new().with("max", 4);
    let whole = || max().with("total", 6);
    for (game, params, cause) in [
        ("464", max(), "`total` is missing"),
        ("464", whole().with("goal", "win"), "`goal` takes reach or avoid, not win"),
        ("464", whole().with("pool", vec![1]), "give `max` or `pool`, not both"),
        ("464", whole().with("desiredTotal", 7), "not both"),
        ("464", whole().with("x", 1), "can-i-win has no `x`"),
        ("464", max().with("total", vec![6]), "`total` takes a whole number, not [6]"),
        ("coloring", Params::new().with("edges", vec![vec![1, 2, 3], vec![4]]), "pairs"),
        ("coloring", Params::new().with("grid", vec![2]), "two whole numbers"),
    ] {
        let error = position(game, params).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// Can I Win again, with nothing but its plain rules.
fn race() -> GameBuilder<CanIWin> {
    let make = |params: &Params| {
        let goal = if params.text("last")? == "loses" { Goal::Avoid } else { Goal::Reach };
        Ok(CanIWin::from_pool(params.list("numbers")?, params.integer("to")?)?.goal(goal))
    };
    GameBuilder::new("race", make)
        .parameter(Parameter::list("numbers").with_range(1..=9))
        .parameter(Parameter::integer("to").with_default(7))
        .parameter(Parameter::choice("last", &["wins", "loses"]))
}

fn read(game: &GameInfo, text: &str) -> Result<Position, Error> {
    Ok(Cases::new(text.as_bytes()).game(game).next().unwrap()?.position)
}

#[test]
fn a_built_game_is_read_solved_and_explained_from_its_rules_alone() {
    let (game, budget) = (race().build().unwrap(), Budget::default());
    for (total, (last, goal)) in (1..=16).zip([("wins", "reach"), ("loses", "avoid")].repeat(8)) {
        let own = read(&game, &format!("[1,2,3,4,5] {total} last={last}")).unwrap();
        let tuned: Position = format!("max=5 total={total} goal={goal}").parse().unwrap();
        let why = own.explain(&budget).unwrap();
        assert_eq!(why.analysis.moves, tuned.analyze_moves(&budget).unwrap().moves, "{own}");
        assert!(why.line_is_whole && own.check(&budget).unwrap().unwrap().faults.is_empty());
        for reply in why.replies.iter().filter(|_| why.analysis.outcome.winner != own.to_move()) {
            let line =
                Vec::from_iter([&reply.name].into_iter().chain(&reply.answer).map(String::as_str));
            let reached = tuned.after(&line).unwrap().analyze(&budget).unwrap();
            assert_eq!(reached.outcome, why.analysis.outcome, "{own} {line:?}");
        }
    }
    let later = read(&game, "numbers=[2,4,6] after=[2]").unwrap();
    assert_eq!(later.to_string(), "race numbers=[2,4,6] to=7 last=wins after=[2]");
    assert_eq!(later.status(), "the second player has 2 legal moves");
    assert!(read(&game, "numbers=[2,10]").unwrap_err().to_string().contains("at most 9, not 10"));
}

#[test]
fn a_built_game_draws_itself_and_reports_its_margin() {
    let strip =
        GameBuilder::new("strip", |params| Coloring::from_grid(1, params.integer("cells")?))
            .parameter(Parameter::integer("cells"))
            .players("ink", "chalk")
            .draw(|_, _| "one\ntwo\x1b".to_owned());
    let position = read(&strip.build().unwrap(), "5 after=[3]").unwrap();
    let Picture::Text { lines, .. } = position.picture(10) else { panic!("it is no text") };
    assert_eq!(lines, ["one", "two\u{fffd}"]);
    assert_eq!(position.status(), "ink leads by 1");
    assert_eq!(position.analyze(&Budget::default()).unwrap().outcome.margin, Some(1));
}

#[test]
fn a_faulty_declaration_is_an_error() {
    for (parameter, cause) in [
        (Parameter::integer("To"), "`To` is taken"),
        (Parameter::integer("two words"), "not one word"),
        (Parameter::integer("k").with_range(1..=3).with_default(4), "at most 3"),
        (Parameter::list("k").with_default(4), "`default` must be a list"),
        (Parameter::choice("k", &[]), "choices"),
    ] {
        let error = race().parameter(parameter).build().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_game_is_freed_with_its_last_position_and_catalog() {
    let witness = Arc::new(4);
    let held = witness.clone();
    let game = GameBuilder::new("coloring", move |_| CanIWin::new(*held, 6)).build().unwrap();
    let catalog = Catalog::default().with(game);
    assert_eq!(catalog.games().count(), GameInfo::all().count());
    let position = catalog.find("coloring").unwrap().position(Params::new(), &Budget::default());
    drop(catalog);
    assert_eq!(Arc::strong_count(&witness), 2);
    drop(position);
    assert_eq!(Arc::strong_count(&witness), 1);
}
