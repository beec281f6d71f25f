//! Faults that are not the solution's give status 2, and no verdict.

use super::Trial;
use crate::finish;

const BOTH: &str = "def canIWin(a, b): pass\ndef btreeGameWinningMove(a, b, c): pass";

#[test]
fn bad_usage_names_its_cause() {
    let (ring, chain) = ("10 11\n21 5", "[1,2,null,3] 1\n[1,2,null,7] 1");
    for (extension, text, arguments, input, cause) in [
        ("py", BOTH, "FILE", "", "both games"),
        ("py", BOTH, "missing.py", "", "cannot read missing.py"),
        ("py", BOTH, "chess FILE", "", "no game `chess`"),
        ("py", BOTH, "coloring", "", "file after the game"),
        ("py", BOTH, "FILE FILE", "", "one solution file"),
        ("py", BOTH, "FILE --command true", "", "takes a game"),
        ("py", "# canIWin\n'''\ncan_i_win'''", "FILE", "", "defines no function"),
        ("js", "/* canIWin */ `canIWin`", "FILE", "", "defines no function"),
        ("py", "def canIWin(a, b): pass", "coloring FILE", "", "btreeGameWinningMove"),
        ("rb", BOTH, "FILE", "", "--command"),
        ("py", BOTH, "464 FILE --file -", ring, "line 2: can-i-win max=21 total=5 is outside"),
        ("py", BOTH, "464 FILE --file -", "max=4 total=6 goal=avoid", "outside the original"),
        ("py", BOTH, "464 FILE --file -", "10 eleven", "line 1"),
        ("py", BOTH, "1145 FILE --file -", chain, "line 2: coloring"),
        ("py", BOTH, "1145 FILE --file -", "[1,2] 1", "an odd n"),
    ] {
        let ran = Trial::new(extension, text).run(&format!("{arguments} --format answer"), input);
        assert_eq!((ran.status, ran.out.trim()), (2, "error"), "{arguments}");
        assert!(ran.errors.contains(cause), "{arguments}: {}", ran.errors);
    }
}

#[test]
fn a_missing_compiler_gets_what_to_install() {
    for (extension, advice) in
        [("py", "Python"), ("js", "Node.js"), ("java", "a JDK"), ("cpp", "g++"), ("rs", "Rust")]
    {
        let trial = Trial::new(extension, "canIWin");
        let ran = finish(trial.command("FILE").env("PATH", trial.home.path()).spawn().unwrap());
        assert!(
            ran.status == 2 && ran.errors.contains(&format!("install {advice}")),
            "{}",
            ran.errors
        );
        assert!(trial.is_tidy());
    }
}
