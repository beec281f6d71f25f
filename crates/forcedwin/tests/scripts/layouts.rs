//! A contest's plain input, written and read.

use forcedwin::testing::Problem;
use forcedwin::{Budget, Error};

use crate::exercises::problem;

fn laid_out(kind: &str, layout: &str) -> Result<Problem, Error> {
    let params =
        format!("params = {{ {{ name = 'a', kind = '{kind}' }}, {{ name = 'k', default = 7 }} }}");
    problem(&params).laid_out(layout)
}

fn read(problem: &Problem, text: &str) -> Result<Vec<String>, Error> {
    let cases = problem.read(text.as_bytes(), &Budget::default());
    cases.map(|case| Ok(case?.position.params().to_string())).collect()
}

#[test]
fn what_is_written_is_read_back() {
    for (kind, layout, text, values) in [
        ("integer", "a", "5\n", "a=5 k=7"),
        ("list", "t: #a k / a", "1\n2 3\n4 -5\n", "a=[4,-5] k=3"),
        ("list", "#a / a", "0\n\n", "a=[] k=7"),
        ("list", "a / k", "4 5\n3\n", "a=[4,5] k=3"),
        ("list", "#a/*a", "2\n4\n5\n", "a=[4,5] k=7"),
        ("string", "#a / a", "3\n007\n", r#"a="007" k=7"#),
        ("strings", "#a ##a / a", "2 3\n.#.\n...\n", r#"a=[".#.","..."] k=7"#),
        ("lists", "k #a / a", "3 2\n1 2\n3\n", "a=[[1,2],[3]] k=3"),
    ] {
        let problem = laid_out(kind, layout).unwrap();
        let untidy = format!("\u{feff}\n{}\n", text.replace('\n', " \r\n").replace(' ', "\t "));
        for text in [text, &untidy] {
            assert_eq!(read(&problem, text).unwrap(), [values], "{layout}");
        }
        let position =
            problem.read(text.as_bytes(), &Budget::default()).next().unwrap().unwrap().position;
        assert_eq!(problem.input(&[problem.case(&position, &Budget::default()).unwrap()]), text);
    }
}

#[test]
fn a_text_that_does_not_fit_gives_no_case() {
    for (layout, text, line, cause) in [
        ("t: #a / a", "2\n1\n5\n", 3, "after 1 of 2 cases"),
        ("t: #a / a", "1\n1\n5\n1\n6\n", 4, "goes on after its 1 case"),
        ("t: #a / a", "2\n2\n5 6 1\n7\n", 3, "should end after `a`"),
        ("t: #a / a", "2\n3\n5 6\n1\n1\n7\n", 3, "has 2 of the 3"),
        ("#a / a", "1\n2\n5 6\n", 3, "begin the layout with `t:`"),
        ("#a / a", "3\n5 6\n", 2, "has 2 of the 3"),
        ("#a / a", "2\n5 six\n", 2, "not `six`"),
        ("#a / a", "-1\n", 1, "cannot be -1"),
        ("a / #a", "5 6\n3\n", 2, "is 2, not the stated 3"),
    ] {
        let Err(error) = read(&laid_out("list", layout).unwrap(), text) else { panic!("{text:?}") };
        assert!(
            error.line() == Some(line) && error.to_string().contains(cause),
            "{text:?}: {error:?}"
        );
    }
}

#[test]
fn a_bad_layout_names_its_cause() {
    for (layout, cause) in [
        ("n / a", "a length is written `#a`"),
        ("t / a k", "begin the layout with `t:`"),
        ("k", "leaves out `a`"),
        ("#a", "but not `a`"),
        ("a a", "twice"),
        ("#k a", "has no length"),
        ("", "names no value"),
    ] {
        let error = laid_out("list", layout).err().unwrap();
        assert!(error.to_string().contains(cause), "{layout}: {error}");
    }
}

#[test]
fn a_failed_read_is_no_whole_input_and_words_are_read_in_any_case() {
    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("the disk is gone"))
        }
    }
    let problem = forcedwin::GameInfo::find("coin-game").unwrap().problem().unwrap();
    let problem = problem.laid_out("x y").unwrap();
    let cut_off = std::io::Read::chain("2 7".as_bytes(), Broken);
    let error = problem.read_any(cut_off, &crate::budget()).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "cannot read the input: the disk is gone");
    let alice = forcedwin::Answer::Text("Alice".to_owned());
    assert_eq!(problem.read_answer("ALICE", &alice), Some(alice));
}
