use forcedwin::{Cases, GameInfo};

use crate::{budget, file};

fn listed(cases: Cases) -> String {
    let shown = cases.map(|case| match case {
        Ok(case) => case
            .expected
            .iter()
            .fold(case.position.to_string(), |all, one| format!("{all} -> {one:?}")),
        Err(error) => format!("line {}: {error}", error.line().unwrap_or(0)),
    });
    shown.collect::<Vec<_>>().join("\n")
}

#[test]
fn names_show_a_bundled_game() {
    for (text, read) in [
        (
            "Example 1:\nInput: nums = [1,5,2]\nOutput: false",
            "predict-the-winner nums=[1,5,2] -> Bool(false)",
        ),
        (
            "Input: stoneValue = [1,-2]\nOutput: \"Alice\"\nExplanation: Bob loses.",
            "stone-game-iii stoneValue=[1,-2] -> Text(\"Alice\")",
        ),
        (
            "Input: graph = [[1,2],[],[0]]\nOutput: 0",
            "cat-and-mouse graph=[[1,2],[],[0]] -> Integer(0)",
        ),
        (
            "1510. Stone Game IV\nAlice and Bob take turns.\nInput: n = 4\nOutput: true",
            "stone-game-iv n=4 -> Bool(true)",
        ),
        (
            "assert s.stoneGameIII([1,2,3,6]) == \"Tie\"",
            "stone-game-iii stoneValue=[1,2,3,6] -> Text(\"Tie\")",
        ),
        ("graph,expected\n\"[[1],[0],[1]]\",1", "cat-and-mouse graph=[[1],[0],[1]] -> Integer(1)"),
        ("take=[1,3] n=7\ntake=[2] n=8", "subtraction take=[1,3] n=7\nsubtraction take=[2] n=8"),
        ("width=3 height=3 k=3 after=[b2,a1]", "mnk width=3 height=3 k=3 after=[b2,a1]"),
        ("{\"n\":7,\"take\":[1]}", "subtraction take=[1] n=7"),
        ("graph,expected\n\"[[],[0],[1]]\",1.0", "cat-and-mouse graph=[[],[0],[1]] -> Integer(1)"),
        ("kayles 5", "kayles n=5"),
        (
            "{\"piles\":[1]}\n{\"max\":4,\"total\":6}\n{\"game\":\"chomp\",\"width\":2,\"height\":3}",
            "nim piles=[1]\ncan-i-win max=4 total=6\nchomp width=2 height=3",
        ),
        ("max,total,width,height,k\n4,6,1,2,3", "can-i-win max=4 total=6"),
        ("nums = [1,2,3]\nbtreeGameWinningMove(nums, 3, 1)", "coloring root=[1,2,3] n=3 x=1"),
    ] {
        assert_eq!(listed(Cases::new(text.as_bytes())), read);
    }
}

#[test]
fn bad_positions_are_refused() {
    for (text, message) in [
        ("width=3 height=3", "for connect-four or chomp, name the game"),
        ("piles=[1,-2]", "each number of `piles` must be at least 0, not -2"),
        ("piles=[1,null]", "cannot have an empty item"),
        ("take=[0] n=3", "at least 1"),
        ("graph=[[1],[0],[7]]", "node 2 lists 7, but the last node is 2"),
        ("graph=[1,2,3]", "takes a list of lists"),
        ("width=3 height=3 k=3 after=[d1]", "the move d1 is illegal"),
    ] {
        let read = listed(Cases::new(text.as_bytes()));
        assert!(read.starts_with("line 1: ") && read.contains(message), "{read}");
    }
}

#[test]
fn a_file_s_parameters_are_read_in_every_form() {
    let source = file(
        "params = { { name = 'max' }, { name = 'row1', default = { 7 } }, { name = 'k', default = 2 },
          { name = 'last', choices = { 'wins', 'loses' } } }",
    );
    let game = GameInfo::from_lua("games/my.lua", &source, &budget()).unwrap();
    for (text, read) in [
        ("5 [1,2] 3", "my max=5 row1=[1,2] k=3 last=wins"),
        ("5\n6", "my max=5 row1=[7] k=2 last=wins\nmy max=6 row1=[7] k=2 last=wins"),
        ("last=loses row1=4,5 max=1", "my max=1 row1=[4,5] k=2 last=loses"),
        (
            "{\"game\":\"my\",\"max\":1,\"k\":9,\"after\":[\"1\"]}",
            "my max=1 row1=[7] k=9 last=wins after=[1]",
        ),
        ("k;max;expected\n1;2;1", "my max=2 row1=[7] k=1 last=wins -> Bool(true)"),
        ("max=1 total=2", "line 1: `total` is not a known name; my takes max, row1, k, last"),
    ] {
        assert_eq!(listed(Cases::new(text.as_bytes()).game(&game)), read);
    }
}
