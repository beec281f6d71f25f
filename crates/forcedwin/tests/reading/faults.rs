//! Bad and ambiguous text: one error, which names the cause and marks the place.

use crate::cases;

/// The text, words that the message must hold, and the text that must be marked.
const FAULTS: &[(&str, &str, &str)] = &[
    ("root=[1,2,3] x=17", "no node labelled 17", "17"),
    ("[1,2,3] 3 17", "no node labelled 17", "17"),
    ("[1,2,3,4,5] 9 2", "n is 9, but the tree has 5 nodes", "9"),
    ("root=[1,42,null,42] x=1", "label 42 is on two nodes", "42"),
    ("root=[1,-2] x=1", "0 or more", "-2"),
    ("root=[1,2,null,3,null,null,null,4,5] x=1", "heap=", "4"),
    ("heap=[1,null,2,3] x=1", "root=", "3"),
    ("root=[1,null,null,7] x=1", "node 7 has no parent", "7"),
    ("root=[null,1]", "node 1 has no parent", "1"),
    ("root=[] x=1", "empty", "[]"),
    ("root=[1,2,3 x=1", "not closed", "["),
    ("root=[1,2,3) x=1", "does not close", ")"),
    ("root=[1,two,3] x=1", "`two` is neither", "two"),
    ("root=[1, 2 3] x=1", "separator", "3"),
    ("root=[1,2,…] x=1", "cut short", "…"),
    ("root=[[1],[2,3]] x=1", "flat list", "[[1],[2,3]]"),
    ("root=[1,2] heap=[1,2]", "not both", "heap"),
    ("edges=[[1,2],[2,3],[3,1]] x=7", "no node labelled 7", "7"),
    ("grid=3x4 x=13", "no node labelled 13", "13"),
    ("grid=3x4 n=11", "the board has 12 nodes", "11"),
    ("grid=0x4", "at least one row", "0x4"),
    ("grid=[-3,-4]", "at least one row", "[-3,-4]"),
    ("grid=9999999999x9999999999", "grid's nodes", "9999999999x9999999999"),
    ("grid=3 x=4", "such as 3x4", "3"),
    ("grid=[3,4,5]", "such as 3x4", "[3,4,5]"),
    ("grid=3x4x5", "not a whole number", "3x4x5"),
    ("grid=3x4 root=[1]", "not both", "root"),
    ("edges=[[1,2],[5,5]]", "to itself", "5"),
    ("edges=[[1,2],[7,3,4]]", "two numbers", "7"),
    ("edges=[1,2]", "pairs", "[1,2]"),
    ("parents=[-1,0,9]", "nodes are 0 to 2", "9"),
    ("parents=[-1,2,1]", "cycle", "2"),
    ("parents=[-1,-1]", "both have no parent", "-1"),
    ("desiredTotal,maxChoosable\n11,10", "no column `max`", "desiredTotal,maxChoosable"),
    ("max,total,mix,goals\n10,11,a,b", "did you mean `goal`", "goals"),
    ("root=1 2 3 3 1", "in brackets", "3"),
    ("max=10", "`total` is missing", "max=10"),
    ("max=10 total=", "has no value", "total"),
    ("max=10 totl=11", "did you mean `total`", "totl"),
    ("maxChoosable=10 total=11", "takes max, pool", "maxChoosable"),
    ("max=10 total=11 copys=2", "did you mean `copies`", "copys"),
    ("max=10 total=11 s=2", "takes max, pool", "s"),
    ("rot=[1,2,3] x=1", "did you mean `root`", "rot"),
    ("max=10 total=11 speed=2", "takes max, pool, total, copies, goal", "speed"),
    ("max=10 total=11 x=2", "not a name in this game", "x"),
    ("max=10 total=11 total=12", "twice", "total"),
    ("max=10 total=11 avoid", "goal=avoid", "avoid"),
    ("max=10 total=11 goal=win", "reach or avoid", "win"),
    ("max=10 total=11 copies=0", "at least 1", "0"),
    ("max=10 total=1 million", "not part of a position", "million"),
    ("max=10 total=11k", "not a whole number", "11k"),
    ("max=10 total=10²", "not a whole number", "10²"),
    ("max=10 total=0x10", "not a whole number", "0x10"),
    ("max=10 total=.5", "not a whole number", ".5"),
    ("max=10 total=1.000", "thousands", "1.000"),
    ("max=10 total=1,000", "thousands", "000"),
    ("max=10 total=1,500", "without separators", "1,500"),
    ("max=10 total=4 * 10", "calculation", "4 * 10"),
    ("max=10 total=2**5", "calculation", "2**5"),
    ("max=10 total=10<sup>2</sup>", "calculation", "10^2"),
    ("max=10-20 total=11", "range", "10-20"),
    ("max=10 total=9223372036854775808", "64-bit", "9223372036854775808"),
    ("max=0 total=1", "at least 1", "0"),
    ("max=ten total=1", "whole number", "ten"),
    ("pool=[3,0] total=1", "at least 1", "0"),
    ("pool=[3,null,2] total=1", "empty item", "null"),
    ("pool=range(1,10) total=11", "flat list", "range"),
    ("pool=vec![2; 5] total=11", "write out", "[2; 5]"),
    ("max=10 total=40 after=[3,7,7]", "already taken", "7"),
    ("can-i-win 10 11 12", "one case on each line", "12"),
    ("max1 = 10\ntotal1 = 40", "did you mean `max`", "max1"),
    ("root=[1 <nil> 2] x=1", "such as null", "<nil>"),
    ("root=[1, /* left */ 2] x=1", "such as null", "/*"),
    ("[(10, 11, False), (4, 6, True)]", "neither a number", "False"),
    ("game=can-i-win [[10, 11], [4, 6]]", "one case on each line", "[[10, 11], [4, 6]]"),
    ("{max: 10, total: 11}", "in double quotes", "m"),
    ("max;total\n10;1 000", "without separators", "000"),
    ("max;total\n10;11,0", "without separators", "11,0"),
    ("max,total\n10,max=3", "a whole number", "max=3"),
    ("target\nlimit\n11\n10", "as in CSV", "target"),
    ("<tr>\n<th>max</th>\n<th>total</th>\n<tr>\n<td>4</td>\n<td>6</td>", "as in CSV", "max"),
    ("10 11 12", "name the game", "10 11 12"),
    ("[10,11]", "name the game", "[10,11]"),
    ("输入：max = 10, total = 十一", "whole number", "十一"),
];

#[test]
fn each_fault_is_named_and_marked() {
    let mut wrong = Vec::new();
    for &(text, cause, place) in FAULTS {
        match &cases("", text.as_bytes())[..] {
            [Err(error)] if error.to_string().contains(cause) && marked(error) == place => {}
            [Err(error)] => {
                wrong.push(format!("{text}: {error}\n{}", error.excerpt().unwrap_or("")))
            }
            other => wrong.push(format!("{text}: {other:?}")),
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// The text above the carets.
fn marked(error: &forcedwin::Error) -> String {
    let Some((line, carets)) = error.excerpt().and_then(|excerpt| excerpt.split_once('\n')) else {
        return String::new();
    };
    let mut column = 0;
    let under_caret = |character: &char| {
        let above = carets.as_bytes().get(column) == Some(&b'^');
        column += if *character >= '一' { 2 } else { 1 };
        above
    };
    line.chars().filter(under_caret).collect()
}

#[test]
fn a_huge_line_is_cut_to_a_window_around_the_fault() {
    for (open, close) in [("[", "]"), ("", "")] {
        let labels: Vec<String> = (1..200_000)
            .map(|label| if label == 150_000 { 77 } else { label }.to_string())
            .collect();
        let text = format!("\n\nroot = {open}{}{close}, x = 1", labels.join(","));
        let error = cases("", text.as_bytes()).remove(0).unwrap_err();
        assert_eq!((error.line(), marked(&error).as_str()), (Some(3), "77"));
        let window = error.excerpt().unwrap().lines().next().unwrap();
        assert!(
            window.len() < 100 && window.starts_with("...") && window.contains("149999,77,150001")
        );
    }
}

#[test]
fn a_text_with_no_case_is_an_error() {
    for text in ["", "\n \n", "Nothing to see here.", "Example 1:\n2 3\nInput: to come"] {
        let results = cases("", text.as_bytes());
        assert!(
            matches!(&results[..], [Err(error)] if error.to_string().contains("no position")),
            "{text}"
        );
    }
}

#[test]
fn a_position_is_exactly_one_case() {
    let error = "10 11\n4 6".parse::<forcedwin::Position>().unwrap_err();
    assert!(error.to_string().contains("more than one"));
}

#[test]
fn an_error_on_a_blank_line_shows_the_text_before_it() {
    for (text, line) in
        [("{\n\"max\": 7\n  \n", 2), ("[\n{\"max\": 7,\n\n", 2), ("a:\n  b: [1,\n\n", 2)]
    {
        let error = cases("", text.as_bytes()).remove(0).unwrap_err();
        assert!(error.line() == Some(line) && !marked(&error).trim().is_empty(), "{error:?}");
    }
}

#[test]
fn debug_output_is_the_message() {
    let error = "\nmax=10 totl=11".parse::<forcedwin::Position>().unwrap_err();
    assert_eq!(format!("{error:?}"), "line 2: `totl` is not a known name; did you mean `total`?");
    assert_eq!(format!("{:?}", forcedwin::Error::invalid("too few")), "too few");
}

#[test]
fn an_unknown_games_name_is_shown_with_no_control_character() {
    let error = "Game={1000000\x0c".parse::<forcedwin::Position>().unwrap_err().to_string();
    assert!(error.starts_with("there is no game `{1000000 `; the games are"), "{error:?}");
}
