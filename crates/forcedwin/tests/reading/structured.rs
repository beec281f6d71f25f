//! JSON, YAML and workbooks.

use crate::{cases, check, check_all};

#[test]
fn yaml_keeps_each_key_with_its_item() {
    check_all(
        "",
        "7 12 | 5 9 goal=avoid",
        &[
            "- max: 7\n  total: 12\n- goal: avoid\n  max: 5\n  total: 9\n",
            "# mine\ncases:\n  - {max: 7, total: 12}\n  - {goal: avoid, max: 5, total: 9}",
            "---\nmax: 7\ntotal: 12\n---\ngoal: avoid\nmax: 5\ntotal: 9\n",
            "first:\n  max: 7\n  total: 12\nsecond:\n  goal: avoid\n  max: 5\n  total: 9",
            "- note: |\n    max: 3\n    total: 4\n  max: 7\n  total: 12\n-\n  max: 5\n  total: '9'\n  goal: avoid",
            "- &base\n  max: 7\n  total: 12\n- input: \"max = 5, total = 9, goal = avoid\"\r\n",
        ],
    );
    check(
        "",
        &[
            ("pool:\n- 4\n- 6\ntotal: 9", "pool=[4,6] 9"),
            (
                "- root:\n    - 1\n    - ~\n    - 2\n  x: 2\n  out: false",
                "root=[1,null,2] n=2 x=2 -> false",
            ),
            ("edges:\n  - [1, 2]\n  - - 2\n    - 3\nx: 2", "edges=[[1,2],[2,3]] n=3 x=2"),
            (
                "- pool: &p [4, 6]\n  total: 9\n- pool: *p\n  total: 5",
                "pool=[4,6] 9 | pool=[4,6] 5",
            ),
            (
                "- max: 7\n  total: 12\n- max: 5\n  total: nine\n- max: 3\n  total: 4",
                "7 12 | error 4 | 3 4",
            ),
            ("- max: 7\n  total: 12\n- max: 5\n   total: 9: 1", "error 4"),
            ("- Input: max = 7, total = 12\n- Output: true", "7 12 -> true"),
            ("---\ntags:\n  - Math\n---\nSome words here.\n\nInput: 7 12", "7 12"),
        ],
    );
}

#[test]
fn json_members_count_wherever_they_stand() {
    check_all(
        "",
        "7 12 goal=avoid | 5 9 goal=avoid",
        &[
            r#"{"cases": [{"max": 7, "total": 12}, [5, 9]], "goal": "avoid"}"#,
            r#"{"rules": {"goal": "avoid"}, "all": {"a": {"max": 7, "total": 12}, "b": {"max": 5, "total": 9}}}"#,
            r#"[{"max": 7, "total": 12, "options": {"goal": "avoid"}}, "max=5 total=9 goal=avoid"]"#,
            "{'goal': 'avoid', 'tests': [{'max': 7, 'total': 12}, {'max': 5, 'total': 9, 'x': None}]}",
            "Here they are.\n\n```json\n{\n  \"goal\": \"avoid\",\n  \"cases\": [\"7 12\", \"5 9\"]\n}\n```",
        ],
    );
    check(
        "",
        &[
            (r#"{"note": "a &quot;b&quot; \"c\" <br>", "max": 7, "total": 12}"#, "7 12"),
            (r#"{"goal": "avoid", "cases": [{"max": 7, "total": 12, "goal": "reach"}]}"#, "7 12"),
            (r#"{"max": 7, "total": 12, "expected": True}"#, "7 12 -> true"),
            ("[\n{\"max\": 7, \"total\": 12},\nnull,\n[5, 9]\n]", "7 12 | error 3 | 5 9"),
            (r#"{"root": [1, 2], "more": {"x": 1}}"#, "error 1"),
            (r#"{"input": "root=[1,2] Output: 1"}"#, "error 1"),
            ("{\"goal\": \"avoid\" \"cases\": [\n{\"max\": 7, \"total\": 12}\n]}", "error 1"),
            (
                "rows = [{'max': 7, 'total': 12}, {'goal': 'avoid', 'max': 5, 'total': 9}]",
                "7 12 | 5 9 goal=avoid",
            ),
        ],
    );
    let error = cases("", b"{\n  \"max\": 7\n  \"total\": 12\n}").remove(0).unwrap_err();
    assert_eq!((error.line(), error.to_string().contains("expected `,` or `}`")), (Some(3), true));
}

#[test]
fn aliases_cannot_outgrow_the_budget() {
    let level =
        |n: usize| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(", "));
    let text = String::from("a0: &a0 [1]\n") + &String::from_iter((1..30).map(level));
    let budget = forcedwin::Budget::default().memory(1 << 20);
    let mut cases = forcedwin::Cases::new(text.as_bytes()).budget(&budget);
    assert!(cases.next().unwrap().unwrap_err().is_budget());
}

#[cfg(feature = "xlsx")]
#[test]
fn a_workbook_is_read_as_its_rows() {
    use crate::{summary, workbook};
    let first = "Week 3\n\nid|total|max|expected\na|12|7|true\nb|9.5|5\nc|9|5\nTotal|30|17";
    let bytes = workbook(&[first, "root|x\n1,null,2|2", "4|6", "Notes\nask Kim"]);
    assert_eq!(summary("", &bytes), "7 12 -> true | error 5 | 5 9 | root=[1,null,2] n=2 x=2 | 4 6");
    let mut read = forcedwin::Cases::new(&bytes[..]);
    assert_eq!((read.by_ref().count(), read.doubtful_lines()), (5, &[7][..]));
    let error = cases("", &bytes[..bytes.len() / 2]).remove(0).unwrap_err();
    assert!(error.to_string().contains("workbook"), "{error}");
}

#[test]
fn a_case_keeps_its_own_id_or_name() {
    use forcedwin::CaseId::{Integer, Text};
    let text = |id: &str| Some(Text(id.into()));
    for (input, id) in [
        (r#"{"name": "first", "id": 7, "max": 7, "total": 12}"#, Some(Integer(7))),
        (r#"{"id": "7", "name": "first", "input": {"max": 7, "total": 12}}"#, text("7")),
        (r#"{"id": null, "name": "a \"<b>\"", "max": 7, "total": 12}"#, text("a \"<b>\"")),
        (r#"{"id": 1, "cases": [{"max": 7, "total": 12}]}"#, None),
        ("- id: 007\n  max: 7\n  total: 12", text("007")),
        ("ID,max,total\n7,7,12", Some(Integer(7))),
        ("id,Name,max,total\n,\"a, \"\"b\"\"\",7,12", text("a, \"b\"")),
        ("7 12", None),
    ] {
        assert_eq!(cases("", input.as_bytes()).remove(0).unwrap().id, id, "{input}");
    }
}
