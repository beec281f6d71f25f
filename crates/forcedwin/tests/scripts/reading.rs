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
        ("Input: nums = [1,5,2]\nOutput: 0", "predict-the-winner nums=[1,5,2] -> Integer(0)"),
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
        (
            "max=1 total=2",
            "line 1: `total` is not a name in this game; my takes max, row1, k, last",
        ),
    ] {
        assert_eq!(listed(Cases::new(text.as_bytes()).game(&game)), read);
    }
}

fn game_with(params: &str) -> GameInfo {
    GameInfo::from_lua("my.lua", &file(&format!("params = {{ {params} }}")), &budget()).unwrap()
}

#[test]
fn strings_keep_every_character_and_read_back() {
    let game = game_with(
        "{ name = 'code', kind = 'string' }, { name = 'n' }, { name = 'rows', default = { 'a' } }",
    );
    let plain = r#"my code="0.070" n=5 rows=["a"]"#;
    let board = r##"my code="+#-" n=5 rows=["M.#","007"]"##;
    for (text, read) in [
        ("code=0.070 n=5", plain),
        ("0.070 5", plain),
        ("\"0.070\"\n5", plain),
        ("Input\ncode =\n\"0.070\"\nn =\n5", plain),
        ("<b>Input:</b> code = &quot;0.070&quot;, n = 5", plain),
        (r#"{"code": 0.070, "n": 5}"#, plain),
        (r#"{"input": "n = 5, code = \"0.070\""}"#, plain),
        ("- code: 0.070\n  n: 5", plain),
        ("code,n\n0.070,5", plain),
        ("print(my('0.070', 5))", plain),
        ("code=+#- n=5 rows=['M.#', '007']", board),
        ("code = \"+#-\", n = 5, rows = [\n  \"M.#\",\n  \"007\"\n]", board),
        (r##"{"code": "\u002b#-", "n": 5, "rows": ["M.#", "007"]}"##, board),
        ("- code: '+#-'\n  n: 5\n  rows:\n  - M.#\n  - 007", board),
        ("code,n,rows\n+#-,5,\"[\"\"M.#\"\",\"\"007\"\"]\"", board),
        (r##"s.my("+#-", 5, new String[]{"M.#", "007"});"##, board),
        (
            r#"{"code": "<b> &lt;", "n": 1, "rows": []}"#,
            r#"my code="\u003cb> \u0026lt;" n=1 rows=[]"#,
        ),
        (
            r#"code="a<b>c" n=1 rows=["&lt;", "<i>"]"#,
            r#"my code="a\u003cb>c" n=1 rows=["\u0026lt;","\u003ci>"]"#,
        ),
        (r#"code="" n=1"#, r#"my code="" n=1 rows=["a"]"#),
        ("code=null n=1", r#"my code=null n=1 rows=["a"]"#),
    ] {
        assert_eq!(listed(Cases::new(text.as_bytes()).game(&game)), read, "{text}");
        assert_eq!(listed(Cases::new(read.as_bytes()).game(&game)), read);
    }
    assert!(listed(Cases::new("code=é n=1".as_bytes()).game(&game)).contains("printable ASCII"));
}

#[test]
fn a_name_or_a_choice_may_be_any_word() {
    let game = game_with(
        "{ name = 'want' }, { name = 'result' }, { name = 'sample' },
        { name = 'mode', choices = { 'false', 'true', 'null', 'output' } }",
    );
    for mode in ["true", "null", "output"] {
        for text in [
            "want=1 result=2 sample=3 mode=@",
            "mode: @\nsample: 3\nresult: 2\nwant: 1",
            "want,result,sample,mode\n1,2,3,@",
            r#"{"want": 1, "result": 2, "sample": 3, "mode": "@"}"#,
        ] {
            let read = listed(Cases::new(text.replace('@', mode).as_bytes()).game(&game));
            assert_eq!(read, format!("my want=1 result=2 sample=3 mode={mode}"), "{text}");
        }
    }
}

#[test]
fn moves_of_one_character_may_be_run_together() {
    for (text, read) in [
        ("game=connect-four 7 6 after=4433", "connect-four width=7 height=6 after=[4,4,3,3]"),
        ("game=connect-four 12 6 after=12", "connect-four width=12 height=6 after=[12]"),
        ("game=connect-four 12 6 after=4123", "put commas between moves"),
        ("game=connect-four 7 6 after=4438", "the move 8 is illegal"),
        ("game=connect-four 7 6 after=44,33", "the move 44 is illegal"),
    ] {
        let got = listed(Cases::new(text.as_bytes()));
        assert!(got.contains(read), "{got}");
    }
}

#[test]
fn a_parameter_called_id_is_no_id() {
    let game = game_with("{ name = 'id' }");
    let case = Cases::new("id,name\n4,first".as_bytes()).game(&game).next().unwrap().unwrap();
    assert_eq!(format!("{} {}", case.position, case.id.unwrap()), "my id=4 first");
}
