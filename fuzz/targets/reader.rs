//! Any text, through `forcedwin::Cases`.
#![no_main]

use std::io::{self, Read};
use std::time::Duration;

use forcedwin::{Budget, Case, Cases, Error, GameInfo, Position};

/// Gives out three bytes at a time, so that characters, marks and line ends are split.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(3).read(buffer)
    }
}

fn read(text: impl Read, game: Option<GameInfo>) -> (Vec<Result<Case, Error>>, Vec<u64>) {
    let budget = Budget::default().time(Some(Duration::from_millis(50))).memory(64 << 20);
    let mut cases = Cases::new(text).budget(&budget);
    if let Some(game) = game {
        cases = cases.game(&game);
    }
    (cases.by_ref().collect(), cases.doubtful_lines().to_vec())
}

fn spent_budget(results: &[Result<Case, Error>]) -> bool {
    results.iter().any(|result| result.as_ref().is_err_and(Error::is_budget))
}

/// The position as text, without its game's name.
fn spelt(position: &Position) -> String {
    format!("{position:#}")[position.game().name().len()..].to_owned()
}

fn summary(results: &[Result<Case, Error>]) -> Vec<String> {
    let one = |result: &Result<Case, Error>| match result {
        Ok(case) => format!("{case:?}"),
        Err(error) => format!("{:?} {error}", error.line()),
    };
    results.iter().map(one).collect()
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let given = ["can-i-win", "coloring", "nim", "cat-and-mouse"].get(text.len() % 12);
    let game = given.map(|name| GameInfo::find(name).unwrap());
    let (results, doubts) = read(text, game.clone());
    assert!(!results.is_empty(), "a text gives a case or an error");

    let lines = 1..=1 + text.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
    assert!(doubts.iter().all(|line| lines.contains(line)));
    for result in &results {
        match result {
            Ok(Case { position, line, .. }) => {
                assert!(lines.contains(line));
                let (again, _) = read(spelt(position).as_bytes(), Some(position.game()));
                match &again[..] {
                    [Ok(case)] => assert_eq!(spelt(&case.position), spelt(position)),
                    _ => assert!(spent_budget(&again), "{position} reads back as {again:?}"),
                }
            }
            Err(error) => {
                assert!(error.line().is_none_or(|line| lines.contains(&line)));
                let shown = format!("{error}{}", error.excerpt().unwrap_or(""));
                let is_harmful = |letter: char| letter.is_control() && !"\n\t".contains(letter);
                assert!(!shown.contains(is_harmful) && shown.len() < 2000, "{shown:?}");
            }
        }
    }

    let (trickled, _) = read(Trickle(text), game);
    if !spent_budget(&results) && !spent_budget(&trickled) {
        assert_eq!(summary(&results), summary(&trickled));
    }
});
