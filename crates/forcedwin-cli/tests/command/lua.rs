//! Game files, through every verb.

use std::path::Path;

use serde_json::json;

use crate::{run, run_with};

pub fn save(folder: &Path, name: &str, source: &str) -> String {
    std::fs::write(folder.join(name), source).unwrap();
    shlex::try_quote(folder.join(name).to_str().unwrap()).unwrap().into_owned()
}

/// The second player may keep the move for ever.
const STALLING: &str = r#"return {
  cycles = true,
  start = function() print("noise") return 0 end,
  turn = function(n) return n == 0 and 1 or 2 end,
  moves = function() return { "on" } end,
  play = function(n) return n % 2 + 1 end,
}"#;

#[test]
fn a_printed_source_is_a_game_that_can_be_checked() {
    let (folder, source) = (tempfile::tempdir().unwrap(), run("games nim --source").out);
    let copy = save(folder.path(), "copy.lua", &source);
    let solved = &run(&format!("solve {copy} 3 4 5 --format json")).json()[0];
    assert_eq!((&solved["game"], &solved["grundy"]), (&json!("copy"), &json!(2)));
    assert_eq!(run(&format!("games {copy} --check")).status, 0);
    let broken =
        save(folder.path(), "broken.lua", &source.replace("{ stones }", "{ stones // 2 }"));
    let checked = run(&format!("games {broken} --check piles=[2,3]"));
    assert!(checked.status == 1 && checked.out.contains("parts"), "{}", checked.out);
}

#[test]
fn a_file_that_cannot_be_used_gets_the_right_status() {
    let folder = tempfile::tempdir().unwrap();
    for (source, status, message) in
        [("\nerror('no')", 2, "my.lua:2: no"), ("while true do end", 3, "no result within")]
    {
        let path = save(folder.path(), "my.lua", source);
        for verb in ["solve", "explain", "play", "games", "serve"] {
            let ran = run(&format!("{verb} {path} --time 200ms"));
            assert!(ran.status == status && ran.errors.contains(message), "{verb}: {}", ran.errors);
        }
    }
    assert!(run("solve missing.lua 3").errors.contains("cannot read missing.lua"));
    assert!(run("games coloring --source").errors.contains("not written in Lua"));
}

#[test]
fn endless_play_ends_as_a_draw() {
    let folder = tempfile::tempdir().unwrap();
    let path = save(folder.path(), "stall.lua", STALLING);
    let events = run_with(&format!("play {path} --format json"), "on\n").json();
    let end = json!({"event": "end", "winner": "none", "margin": null});
    assert_eq!(events[events.len() - 2..], [json!({"event": "repeat"}), end]);
    assert!(run(&format!("explain {path}")).out.contains("play goes on for ever: nobody wins"));
}

#[test]
fn answers_keep_their_type() {
    let ran = run_with("solve --format json", "Input: graph = [[1,3],[0],[3],[0,2]]\nOutput: 2");
    assert_eq!((&ran.json()[0]["answer"], &ran.json()[0]["expected"]), (&json!(1), &json!(2)));
    assert!(ran.errors.contains("expects 2, but the answer is 1"));
    assert_eq!(run_with("solve lc486 --format answer", "nums,expected\n\"[1,5,2]\",0").errors, "");
}

#[test]
fn a_margin_is_grouped_in_thousands_for_people_only() {
    let position = "solve predict-the-winner 1,50000,2,7";
    assert!(run(position).out.starts_with("true: the first player wins by 50,004 points"));
    assert_eq!(run(&format!("{position} --format json")).json()[0]["margin"], 50_004);
}

#[test]
fn a_picture_holds_nothing_that_xml_forbids() {
    let folder = tempfile::tempdir().unwrap();
    let odd =
        r#"answer = function() return "\u{fffe}" end, draw = function() return "a\u{ffff}b" end,"#;
    let game =
        save(folder.path(), "odd.lua", &STALLING.replace("cycles =", &format!("{odd} cycles =")));
    let picture = save(folder.path(), "odd.svg", "");
    assert_eq!(run(&format!("explain {game} --svg {picture}")).status, 0);
    let svg = std::fs::read_to_string(folder.path().join("odd.svg")).unwrap();
    assert!(svg.contains("a\u{fffd}b") && !svg.contains(['\u{fffe}', '\u{ffff}']), "{svg}");
}

#[test]
fn a_board_is_drawn_as_svg_with_its_text_kept_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("board.svg");
    let drawn = |layout: &str| {
        let source = format!(
            "local part = {{ text = '<b>', note = 'a&b', move = 1 }}
            return {{ start = function() return 1 end, play = function() return 0 end,
              moves = function(n) return n > 0 and {{ 1 }} or {{}} end,
              board = function() return {{ {layout} }} end }}"
        );
        let path = save(folder.path(), "my.lua", &source);
        let ran = run(&format!("explain {path} --svg '{}'", picture.display()));
        assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
        (ran.out, std::fs::read_to_string(&picture).unwrap())
    };
    for layout in [
        "grid = { { part } }",
        "row = { part }",
        "nodes = { part }",
        "heaps = { { text = '<b>', size = 1 } }",
    ] {
        let (text, svg) = drawn(layout);
        assert!(text.contains("<b>") && svg.contains("&lt;b&gt;") && !svg.contains("<b>"), "{svg}");
        assert!(svg.contains("✓ win"), "{svg}");
    }
    let (text, svg) = drawn("row = 5");
    assert!([text, svg].iter().all(|shown| shown.contains("The board is not drawn")));
}

#[test]
fn an_answer_that_rests_on_a_hook_says_so() {
    let (folder, source) = (tempfile::tempdir().unwrap(), run("games nim-game --source").out);
    let wrong = save(folder.path(), "wrong.lua", &source.replace("stones % 4", "stones % 2"));
    let row = "trusted    the game's `value`, which `games --check` can test";
    assert!(run(&format!("solve {wrong} 6")).out.contains(row));
    let why = run(&format!("explain {wrong} 6")).out;
    assert!(why.contains(row) && why.contains("trust.") && !why.contains("exact:"), "{why}");
    let fault = "is wrong: it is given as 0, and the search finds 2";
    let checked = run(&format!("games {wrong} --check 6")).out;
    assert!(checked.contains(fault), "{checked}");

    let unused = STALLING.replace("cycles =", "value = function() return 0 end, cycles =");
    let unused = save(folder.path(), "unused.lua", &unused);
    for position in ["nim-game 6", &format!("{wrong} 0"), &unused] {
        let ran = run(&format!("explain {position}"));
        assert!(ran.status == 0 && !ran.out.contains("trust"), "{}", ran.out);
    }
}
