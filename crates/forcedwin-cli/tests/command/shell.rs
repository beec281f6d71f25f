//! Completions and the manual page, against what `--help` lists.

use crate::run;

/// Each verb with its long options.
fn verbs() -> Vec<(String, Vec<String>)> {
    let help = run("--help").out;
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let names = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let options = |verb: &str| {
        let help = run(&format!("{verb} --help")).out;
        let lines = help.lines().filter_map(|line| line.strip_prefix("      --"));
        lines.map(|line| line.split(' ').next().unwrap().to_owned()).collect()
    };
    let verbs: Vec<(String, Vec<String>)> = names
        .filter(|name| !["", "help"].contains(name))
        .map(|name| (name.to_owned(), options(name)))
        .collect();
    assert!(verbs.len() >= 11 && verbs[0].1.contains(&"all-moves".to_owned()), "{verbs:?}");
    verbs
}

#[test]
fn the_manual_page_has_each_verb_with_its_options() {
    let page = run("man").out.replace("\\-", "-");
    assert!(page.contains(".TH FORCEDWIN 1") && page.contains("forcedwin solve can-i-win 10 40"));
    for (verb, options) in verbs() {
        let heading = format!(".SH \"FORCEDWIN {}\"", verb.to_uppercase());
        let section = page.split(&heading).nth(1).expect(&heading).split(".SH").next().unwrap();
        assert!(section.contains(&format!("\\fBforcedwin {verb}\\fR")), "{section}");
        for option in options {
            assert!(section.contains(&format!(".TP\n\\fB--{option}\\fR")), "{verb} --{option}");
        }
    }
}

#[test]
fn each_shell_gets_every_verb_and_option() {
    let verbs = verbs();
    for shell in ["bash", "zsh", "fish", "elvish", "PowerShell"] {
        let script = run(&format!("completions {shell}")).out;
        for word in verbs.iter().flat_map(|(verb, options)| options.iter().chain([verb])) {
            assert!(script.contains(word), "{shell}: {word}");
        }
    }
    let refused = run("completions cmd");
    assert!(refused.status == 2 && refused.errors.contains("bash"), "{}", refused.errors);
}

#[cfg(unix)]
#[test]
fn bash_completes_verbs_options_and_values() {
    let script = run("completions bash").out;
    for (typed, offered) in [
        ("forcedwin so", "solve"),
        ("forcedwin solve --all", "--all-moves"),
        ("forcedwin table --format c", "csv"),
    ] {
        let tab = format!(
            r#"{script}
            COMP_WORDS=({typed})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _forcedwin forcedwin "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        let output = std::process::Command::new("bash").args(["-c", &tab]).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().trim(), offered, "{typed}");
    }
}
