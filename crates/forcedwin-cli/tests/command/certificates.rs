//! `prove` and `verify`.

use std::fs;

use serde_json::json;

use crate::{run, run_with};

#[test]
fn a_proof_verifies_and_a_changed_one_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a proof");
    let quoted = format!("'{}'", path.display());
    let proved = run_with(&format!("prove --after 2 --output {quoted} --format json"), "13 56\n");
    let bytes = fs::read(&path).unwrap();
    let line = &proved.json()[0];
    assert_eq!(
        (&line["winner"], &line["bytes"], proved.status),
        (&json!("first"), &json!(bytes.len()), 0)
    );

    let position = json!({"max": 13, "total": 56, "after": [2]});
    let valid =
        json!({"valid": true, "game": "can-i-win", "position": position, "winner": "first"});
    assert_eq!(run(&format!("verify {quoted} --format json")).json(), [valid]);
    let words = "valid: in can-i-win max=13 total=56 after=[2], the first player can force a win\n";
    assert_eq!(run(&format!("verify {quoted}")).out, words);
    let starved = run(&format!("verify {quoted} --memory 1KiB --format json"));
    assert_eq!((&starved.json()[0]["valid"], starved.status), (&json!(null), 3));

    fs::write(&path, &bytes[..bytes.len() - 9]).unwrap();
    let cut = run(&format!("verify {quoted}"));
    assert!(cut.status == 1 && cut.out.starts_with("invalid: step"), "{}", cut.out);
    assert_eq!(run(&format!("verify {quoted} --format json")).json()[0]["valid"], false);
    for text in ["notes\n", "forcedwin certificate 3\n"] {
        assert_eq!(run_with("verify -", text).status, 2);
    }
}

#[test]
fn a_failure_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    fs::write(&path, "4 6\n").unwrap();
    for (arguments, status, cause) in [
        ("26 250 --memory 10MiB", 3, "the evidence had grown to"),
        ("10 eleven", 2, "`eleven`"),
        ("'4 6\\n5 7'", 2, "exactly one position"),
        (&format!("--file '{}'", path.display()), 2, "already uses"),
    ] {
        let ran = run(&format!("prove {arguments} --output '{}'", path.display()));
        assert!(ran.status == status && ran.errors.contains(cause), "{arguments}: {}", ran.errors);
        assert_eq!(
            (
                fs::read_to_string(&path).unwrap().as_str(),
                folder.path().read_dir().unwrap().count()
            ),
            ("4 6\n", 1)
        );
    }
}

#[test]
fn the_largest_grid_and_pool_have_proofs_that_verify() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let path = path.display();
    for (largest, too_large) in [("grid=1x2000000", "grid=1x2000001"), ("1000000 7", "1000001 7")] {
        assert_eq!(run(&format!("prove {largest} --output '{path}'")).status, 0);
        assert_eq!(run(&format!("verify '{path}'")).status, 0);
        assert_eq!(run(&format!("verify '{path}' --memory 10MiB")).status, 3);
        assert_eq!(run(&format!("prove {too_large} --output '{path}'")).status, 2);
    }
}

#[test]
fn a_certificate_of_a_game_file_names_its_rules() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let (own, other, proof) = (path("nim.lua"), path("other.lua"), path("proof"));
    let source = "return { start = function() return 1 end, play = function() return 0 end,\n  \
                  moves = function(n) return n > 0 and { 'a' } or {} end, points = function() return -2 end }\n";
    fs::write(&own, source).unwrap();
    fs::write(&other, format!("{source}\n")).unwrap();
    let proved = run(&format!("prove '{own}' --output '{proof}' --format json")).json();
    assert_eq!((&proved[0]["margin"], &proved[0]["assumes"]), (&json!(-2), &json!([])));

    let valid = json!({
        "valid": true, "game": "nim", "position": {}, "winner": "second", "margin": -2, "assumes": [],
        "rules_sha256": "ec621457821e106f522f0b351363a341edbe8ec8c065cc6f09357ac542b5f022",
    });
    assert_eq!(run(&format!("verify '{proof}' --rules '{own}' --format json")).json(), [valid]);
    let said = run(&format!("verify '{proof}'")).out;
    assert!(said.contains("best play is -2") && said.ends_with("not those of the bundled nim\n"));
    for (rules, status) in [(&other[..], 1), ("nim", 1), ("can-i-win", 2), (&path("absent.lua"), 2)]
    {
        assert_eq!(run(&format!("verify '{proof}' --rules '{rules}'")).status, status, "{rules}");
    }

    let proved = run(&format!("prove octal code=0.77 n=60 --after 3:4 --output '{proof}'"));
    assert!(proved.out.contains("that the game's `parts` is right"), "{}", proved.out);
    let claim = &run(&format!("verify '{proof}' --rules octal --format json")).json()[0];
    let position = json!({"code": "0.77", "n": 60, "after": ["3:4"]});
    assert_eq!((&claim["position"], &claim["assumes"]), (&position, &json!(["parts"])));
    for budget in ["--time 1ms", "--memory 50KiB"] {
        assert_eq!(run(&format!("verify '{proof}' {budget}")).status, 3, "{budget}");
    }
}
