//! Finds the commands that a document or a help text shows.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use regex_lite::Regex;

#[derive(Debug, PartialEq)]
pub enum Shown {
    /// Lines for a shell, which must succeed.
    Script(String),
    /// A command, and all that it prints.
    Transcript(String, String),
    /// A file's name and text, from a block that begins with its name in a comment.
    File(String, String),
}

fn is_command(line: &str) -> bool {
    let start = Regex::new(r"(^\s*|^\$ |\$\()((forcedwin|forcedwin-check|cargo) |\.ci/)").unwrap();
    // The first line of a certificate only looks like one.
    start.is_match(line) && !line.starts_with("forcedwin certificate")
}

fn block(language: &str, text: &str) -> Vec<Shown> {
    let name = Regex::new(r"\A(?:--|#|//) ([\w-]+\.\w+)\n").unwrap();
    match language {
        "console" => {
            let text = format!("\n{text}");
            let examples = text.split("\n$ ").skip(1).map(|example| {
                let (line, printed) = example.split_once('\n').unwrap_or((example, ""));
                Shown::Transcript(line.to_owned(), printed.trim_end().to_owned())
            });
            examples.collect()
        }
        "sh" | "bash" | "shell" => vec![Shown::Script(text.to_owned())],
        _ if text.lines().any(is_command) => {
            // A line that is indented further goes on from the one before.
            let joined = text.replace("\n ", " ");
            joined.lines().map(|line| Shown::Script(line.to_owned())).collect()
        }
        _ => Vec::from_iter(
            name.captures(text).map(|name| Shown::File(name[1].to_owned(), text.to_owned())),
        ),
    }
}

pub fn from_markdown(text: &str) -> Vec<Shown> {
    let (mut shown, mut open) = (Vec::new(), None);
    for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), _) => {
                open = Some((language, String::new()));
            }
            (Event::Start(Tag::CodeBlock(_)), _) => open = Some(("".into(), String::new())),
            (Event::Text(line), Some((_, text))) => *text += &line,
            (Event::End(TagEnd::CodeBlock), Some((language, text))) => {
                shown.extend(block(language, text));
                open = None;
            }
            (Event::Code(code), _) if is_command(&code) => {
                shown.push(Shown::Script(code.to_string()))
            }
            _ => {}
        }
    }
    shown
}

/// The examples, and the commands in backticks.
pub fn from_help(text: &str) -> Vec<Shown> {
    let examples = text.lines().filter_map(|line| line.strip_prefix("  "));
    let quoted = text.split('`').skip(1).step_by(2);
    let commands = examples.filter(|line| line.starts_with("forcedwin ")).chain(quoted);
    let one_line = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    commands.map(one_line).filter(|line| is_command(line)).map(Shown::Script).collect()
}

#[test]
fn a_command_is_found_wherever_it_stands() {
    let text = "`forcedwin a`\n\n| x |\n|---|\n| `cargo b` |\n\n    forcedwin c\n\n\
                ```text\nforcedwin d\n```\n\n```sh\nanything e\n```\n";
    let wanted = ["forcedwin a", "cargo b", "forcedwin c", "forcedwin d", "anything e\n"];
    assert_eq!(from_markdown(text), wanted.map(|line| Shown::Script(line.to_owned())));
}
