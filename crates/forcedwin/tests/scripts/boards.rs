//! Boards that a game file describes as data.

use std::collections::BTreeSet;

use forcedwin::view::{Board, Layout, Part, PartStyle};
use forcedwin::{GameInfo, Player, Position};

use crate::{budget, file, position};

fn board(text: &str) -> Board {
    text.parse::<Position>().unwrap().board().unwrap().unwrap()
}

/// Of a game whose `board` returns this.
fn returning(table: &str) -> Position {
    position(&file(&format!("board = function(n) return {table} end")), "", &budget()).unwrap()
}

fn texts(board: &Board, is_wanted: impl Fn(&Part) -> bool) -> Vec<String> {
    board.parts().into_iter().filter(|part| is_wanted(part)).map(|part| part.text.clone()).collect()
}

#[test]
fn every_bundled_game_ties_its_legal_moves_to_its_board() {
    // These have moves that belong to no one part.
    let partial = ["octal", "guess-number-ii", "stone-game-iv"];
    let (mut random, mut games) = (fastrand::Rng::with_seed(19), 0);
    for game in GameInfo::all().filter(|game| game.source().is_some()) {
        games += 1;
        for (_, example) in game.examples().flat_map(|example| [example; 5]) {
            let mut at: Position = format!("{} {example}", game.name()).parse().unwrap();
            for _ in 0..40 {
                let (board, legal) =
                    (at.board().unwrap().unwrap(), BTreeSet::from_iter(at.moves()));
                let tied = board.parts().into_iter().filter(|part| part.is_legal);
                let tied = BTreeSet::from_iter(tied.filter_map(|part| part.plays.clone()));
                assert!(
                    tied == legal || partial.contains(&game.name()) && tied.is_subset(&legal),
                    "{at}"
                );
                assert!(!at.status().contains("legal move"), "{at}");
                let Some(name) = random.choice(legal) else { break };
                at = at.after(&[&name]).unwrap();
            }
        }
    }
    assert_eq!(games, 28);
}

#[test]
fn the_last_move_and_the_winning_line_are_marked() {
    let won = board("connect-four width=4 height=5 after=[1,1,2,1,2,1,3,1]");
    let is_winning = |part: &Part| part.style == PartStyle::Winning;
    assert_eq!(texts(&won, is_winning), ["o"; 4]);
    let Layout::Grid { rows, .. } = &won.layout else { panic!() };
    assert_eq!((texts(&won, |part| part.is_changed).len(), rows[0][0].is_changed), (1, true));
    assert_eq!(texts(&board("kayles n=6 after=[1,3:4]"), |part| part.is_changed), ["3", "4"]);
}

#[test]
fn a_long_row_keeps_its_moves_and_counts_the_rest() {
    let nums = Vec::from_iter((1..=1000).map(|number| number.to_string())).join(",");
    let long = board(&format!("predict-the-winner nums=[{nums}] after=[left]"));
    assert_eq!(texts(&long, |part| part.is_legal), ["2", "1000"]);
    assert_eq!(texts(&long, |part| part.is_changed), ["1"]);
    let [fold] = &texts(&long, |part| part.style == PartStyle::Fold)[..] else { panic!() };
    assert_eq!(fold.parse::<usize>().unwrap() + long.parts().len() - 1, 1000);
}

#[test]
fn a_huge_heap_shows_its_top_and_a_huge_grid_nothing() {
    let huge = board("nim piles=[9000000000000000000] after=[1:2]");
    assert_eq!(huge.parts()[0].text, "+8,999,999,999,999,999,968");
    assert_eq!(texts(&huge, |part| part.is_legal).len(), 30);
    assert_eq!(texts(&huge, |part| part.style == PartStyle::Gone).len(), 2);
    assert_eq!("chomp width=90 height=90".parse::<Position>().unwrap().board(), Ok(None));
}

#[test]
fn parts_may_be_plain_values_and_edges_may_lead_one_way() {
    let row = returning("{ row = { 7, 'a\\nb', { owner = 2, move = 1, note = false } } }");
    let row = row.board().unwrap().unwrap();
    assert_eq!(texts(&row, |_| true), ["7", "a b", ""]);
    assert_eq!((row.parts()[2].owner, row.parts()[2].is_legal), (Some(Player::Second), true));
    let graph =
        "{ nodes = { 1, 2, 3 }, edges = { {1, 2}, {2, 1}, {3, 2}, {3, 3} }, directed = true }";
    let Layout::Graph { edges, arrows, .. } = returning(graph).board().unwrap().unwrap().layout
    else {
        panic!()
    };
    assert_eq!((edges, arrows), (vec![[0, 1]], vec![[2, 1]]));
    assert_eq!(returning("nil").board(), Ok(None));
}

#[test]
fn a_faulty_board_names_its_place_and_leaves_the_game_solvable() {
    for (table, message) in [
        ("3", "returned 3; it must return a table"),
        ("{}", "it needs `grid`, `row`, `heaps` or `nodes`"),
        ("{ row = {}, caption = {} }", "in `caption`, expected a string"),
        ("{ row = {}, edges = {} }", "`edges` is not a known field"),
        (
            "{ row = { 1, { txt = 2 } } }",
            "row[2]: `txt` is not a known field; did you mean `text`?",
        ),
        ("{ row = { [2] = 1 } }", "row: expected a list"),
        ("{ grid = { { 1, { owner = 3 } } } }", "grid[1][2]: `owner` is 3"),
        ("{ grid = { { 1 }, { 1, 2 } } }", "grid[2] is not as long as grid[1]"),
        ("{ grid = { { 1 } }, columns = { 1, 2 } }", "`columns` has 2 names, but the grid has 1"),
        ("{ row = { { style = 'red' } } }", "the styles are plain, gone, wall, gap, winning"),
        ("{ row = { { move = 'a b' } } }", "row[1]: its move is \"a b\""),
        ("{ heaps = { n - 2 } }", "heaps[1]: a heap's size must be"),
        ("{ nodes = { 1 }, edges = { { 0, 1 } } }", "edges[1]: an edge is two places in `nodes`"),
    ] {
        let faulty = returning(table);
        let error = faulty.check(&budget()).unwrap().unwrap_err().to_string();
        assert!(error.contains("my.lua:5: `board` returned") && error.contains(message), "{error}");
        assert_eq!(faulty.analyze(&budget()).unwrap().outcome.winner, Some(Player::First));
    }
}

#[test]
fn a_draw_has_an_answer_to_every_reply() {
    let opening: Position = "mnk width=3 height=3 k=3".parse().unwrap();
    let why = opening.explain(&budget()).unwrap();
    assert_eq!((why.replies.len(), why.draw_replies.len()), (0, 8));
    for reply in &why.draw_replies {
        let line = [why.analysis.best_move.as_ref(), Some(&reply.name), reply.answer.as_ref()];
        let later = opening.after(&line.map(|name| name.unwrap().as_str())).unwrap();
        assert_ne!(later.analyze(&budget()).unwrap().outcome.winner, Some(Player::Second));
    }
}
