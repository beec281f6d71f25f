//! `explain`, with snapshots of what it prints. `INSTA_UPDATE=always cargo test` renews them.

use crate::run;

const ELEVEN: &str = "[1,2,3,4,5,6,7,8,9,10,11] 11 3";

#[test]
fn snapshots() {
    let chain: Vec<String> = (1..=500).map(|label| format!("{label},null")).collect();
    let folded = format!("root=[{}] x=250", chain.join(","));
    for (name, arguments) in [
        ("regions", &format!("{ELEVEN} --trace")[..]),
        ("later", &format!("{ELEVEN} --after 8")),
        ("opening", "edges=[[1,2],[2,3],[2,4],[2,5],[5,6]]"),
        ("grid", "grid=3x4 x=1 --after 7,5"),
        ("graph", "edges=[[1,2],[2,3],[3,1],[3,4],[8,9]]"),
        ("immediate", "10 5"),
        ("unreachable", "4 11"),
        ("pairing", "7 22"),
        ("replies", "13 56"),
        ("avoid", "max=4 copies=2 total=9 goal=avoid --after 1"),
        ("own_grid", "mnk 3 3 3 --after b2,a1"),
        ("own_winning_line", "connect-four 4 4 --after 1,2,1,2,1,2,1"),
        ("own_row", "kayles 3 2 --after 2"),
        ("own_heaps", "nim 1 2 2"),
        ("own_graph", "cat-and-mouse graph=[[],[3],[4],[1],[2,3]]"),
        ("cache", "5 13 --trace --steps 30"),
    ] {
        let ran = run(&format!("explain {arguments}"));
        assert_eq!((ran.status, ran.errors.as_str()), (0, ""), "{arguments}");
        insta::assert_snapshot!(name, ran.out);
    }
    let out = run(&format!("explain {folded}")).out;
    insta::assert_snapshot!("folded", out.split("\nMoves for").next().unwrap());
}

#[test]
fn the_published_example_has_regions_of_1_1_and_8() {
    assert!(run(&format!("explain {ELEVEN}")).out.contains("left 1, right 1, parent 8"));
    let line = &run(&format!("explain {ELEVEN} --trace --format json")).json()[0];
    assert_eq!(line["regions"], serde_json::json!({"left": 1, "right": 1, "parent": 8}));
    assert_eq!(
        (&line["best_line"][0]["move"], &line["trace"]["step_count"]),
        (&"1".into(), &24.into())
    );
}

#[test]
fn json_has_the_documented_fields() {
    let line = &run("explain 4 6 --format json").json()[0];
    assert_eq!(line["best_line_complete"], true);
    let first =
        serde_json::json!({"player": "first", "move": "1", "summary": "running total 1 of 6"});
    assert_eq!(line["best_line"][0], first);
    let replies = &run("explain 13 56 --format json").json()[0]["replies"];
    assert!(replies[0]["move"].is_string() && replies[0]["best_move"].is_string());
}

#[test]
fn the_picture_replaces_a_file_whole_and_leaves_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a tree.svg");
    std::fs::write(&path, "old").unwrap();
    assert_eq!(run(&format!("explain 10 eleven --svg '{}'", path.display())).status, 2);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    for (name, position) in
        [("tree_svg", "[1,2,3,4] 2"), ("pool_svg", "6 12 --after 2"), ("grid_svg", "grid=2x2 x=1")]
    {
        assert_eq!(run(&format!("explain {position} --svg '{}'", path.display())).status, 0);
        insta::assert_snapshot!(name, std::fs::read_to_string(&path).unwrap());
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_spent_budget_is_unknown() {
    let ran = run("explain 30 300 --time 0");
    assert!(ran.status == 3 && ran.errors.contains("--time") && ran.out.starts_with("unknown"));
    let ran = run("explain 10 33 --time 0");
    assert!(ran.status == 3 && ran.errors.contains("cut short") && ran.out.starts_with("false"));
}
