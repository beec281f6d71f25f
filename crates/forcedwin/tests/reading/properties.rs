//! Seeded properties: spelling never changes a position, and no bytes cause a panic.

use std::io::Read;

use fastrand::Rng;
use forcedwin::{Analysis, Answer, Budget, CanIWin, Cases, Coloring, Goal, Position};

use crate::cases;

pub fn pick<T: Copy>(random: &mut Rng, options: &[T]) -> T {
    options[random.usize(..options.len())]
}

fn random_case_style(random: &mut Rng, words: &[&str]) -> String {
    let capitalised = |word: &&str| word[..1].to_uppercase() + &word[1..];
    match random.u8(..5) {
        0 => words.join("_"),
        1 => words.join("-"),
        2 => words.join("_").to_uppercase(),
        3 => words.iter().map(capitalised).collect(),
        _ => words[0].to_owned() + &words[1..].iter().map(capitalised).collect::<String>(),
    }
}

fn random_level_order(random: &mut Rng) -> Vec<Option<i64>> {
    let scale = pick(random, &[1, 1, 1_000, 123_456_789, 30_000_000_000_000_001]);
    let most = pick(random, &[10, 300]);
    let mut labels: Vec<i64> = (0..random.i64(3..most)).map(|label| label * scale).collect();
    random.shuffle(&mut labels);
    let (mut list, mut places) = (Vec::new(), 1);
    for label in labels {
        while places > 1 && random.u8(..3) == 0 {
            list.push(None);
            places -= 1;
        }
        list.push(Some(label));
        places += 1;
    }
    list
}

fn spell_list(random: &mut Rng, list: &[Option<i64>], bracketed: bool) -> String {
    let brackets =
        [("[", "]"), ("{", "}"), ("(", ")"), ("[ ", " ]"), ("new Integer[]{", "}"), ("vec![", "]")];
    let (open, close) = if bracketed { pick(random, &brackets) } else { ("", "") };
    let separator = pick(random, &[",", ", ", " ", ";", "; ", " , ", "|", "\t", "，", "、"]);
    let empties = ["null", "None", "nil", "NULL", "N", "#", "nullptr", "-1", "Null", "undefined"];
    let (usual, mixed) = (pick(random, &empties), random.u8(..4) == 0);
    let trailing = vec![None; random.usize(..3)];
    let items = list.iter().chain(&trailing).map(|item| match item {
        Some(label) => label.to_string(),
        None => if mixed { pick(random, &empties) } else { usual }.to_owned(),
    });
    format!("{open}{}{close}", items.collect::<Vec<_>>().join(separator))
}

struct Sample {
    position: Position,
    function: &'static str,
    /// Each value's name and text, in order.
    values: Vec<(String, String)>,
    in_order: bool,
}

fn random_sample(random: &mut Rng, bracketed: bool) -> Sample {
    if random.bool() {
        let list = random_level_order(random);
        let labels: Vec<i64> = list.iter().flatten().copied().collect();
        let x = pick(random, &labels).to_string();
        let position =
            Position::from(Coloring::from_level_order(&list).unwrap()).after(&[&x]).unwrap();
        let name = pick(random, &["root", "tree"]);
        let mut values =
            vec![(random_case_style(random, &[name]), spell_list(random, &list, bracketed))];
        values.extend(random.bool().then(|| ("n".to_owned(), labels.len().to_string())));
        values.push(("x".to_owned(), x));
        return Sample { position, function: "btreeGameWinningMove", values, in_order: true };
    }
    let (max, total, avoid) = (random.i64(1..13), random.i64(-3..90), random.u8(..4) == 0);
    let game =
        CanIWin::new(max, total).unwrap().goal(if avoid { Goal::Avoid } else { Goal::Reach });
    let max_name = pick(random, &[&["max"][..], &["max", "choosable", "integer"]]);
    let total_name = pick(random, &[&["total"][..], &["desired", "total"]]);
    let mut values = vec![
        (random_case_style(random, max_name), max.to_string()),
        (random_case_style(random, total_name), total.to_string()),
    ];
    values.extend(avoid.then(|| ("goal".to_owned(), "avoid".to_owned())));
    Sample { position: game.into(), function: "canIWin", values, in_order: !avoid }
}

/// A random position, a text for it, and the answer that the text gives as right.
fn random_text(random: &mut Rng) -> (Position, String, Option<bool>) {
    let layout = random.u8(..7);
    let bracketed = layout == 1 || random.u8(..4) > 0;
    let Sample { position, function, mut values, in_order } = random_sample(random, bracketed);
    let bare: Vec<String> = values.iter().map(|(_, value)| value.clone()).collect();
    random.shuffle(&mut values);
    let join = |each: &dyn Fn(&str, &str) -> String, separator: &str| {
        values.iter().map(|(name, value)| each(name, value)).collect::<Vec<_>>().join(separator)
    };
    let body = match layout {
        0 if in_order => bare.join(pick(random, &["\n", "\\n", "\n\n"])),
        1 if in_order => format!("print({function}({}))", bare.join(", ")),
        2 => {
            return (
                position,
                format!("{{{}}}", join(&|name, value| format!("{name:?}: {value:?}"), ", ")),
                None,
            );
        }
        3 => {
            let separator = pick(random, &[",", ";", "\t", "|"]);
            let title = pick(random, &["", "My cases\n\n", "Week 3\n"]);
            let header = join(&|name, _| name.to_owned(), separator);
            let row = join(&|_, value| format!("\"{value}\""), separator);
            return (position, format!("{title}id{separator}{header}\n1{separator}{row}\n"), None);
        }
        _ => {
            let joint = pick(random, &["=", " = ", ": ", " =\n", "\u{a0}＝\u{a0}"]);
            join(
                &|name, value| format!("{name}{joint}{value}"),
                pick(random, &[", ", " ", "\n", "; ", "，", "\n\n"]),
            )
        }
    };
    let answer = random.bool();
    let (text, expected) = match random.u8(..7) {
        0 => (
            format!(
                "Example 1:\n\nInput: {body}\nOutput: {answer}\nExplanation: Take 2, so total = 9."
            ),
            true,
        ),
        1 => (format!("<p><b>Input:</b> {body}</p><p><b>Output:</b> {answer}</p>"), true),
        2 => (format!("输入：{body}\n输出：{}\n预期结果：{answer}", !answer), true),
        3 => (
            format!("Wrong Answer\n3 / 57 testcases passed\nInput\n{body}\nOutput\n{answer}"),
            false,
        ),
        4 => (format!("Could somebody look at this?\n{body}\n"), false),
        _ => (body, false),
    };
    (position, text, expected.then_some(answer))
}

fn encode(random: &mut Rng, text: &str) -> Vec<u8> {
    let text = text.replace('\n', pick(random, &["\n", "\r\n", "\r"]));
    let marked = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    match random.u8(..6) {
        0 => marked().flat_map(u16::to_le_bytes).collect(),
        1 => marked().flat_map(u16::to_be_bytes).collect(),
        2 => format!("\u{feff}{text}").into_bytes(),
        _ => text.into_bytes(),
    }
}

/// Hands over a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.usize(1..50).min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fn analysis(position: &Position) -> (String, Analysis) {
    (position.to_string(), position.analyze_moves(&Budget::default()).unwrap())
}

#[test]
fn any_mix_of_spellings_gives_the_same_position() {
    let mut random = Rng::with_seed(3);
    for _ in 0..20_000 {
        let (position, text, expected) = random_text(&mut random);
        let bytes = encode(&mut random, &text);
        let mut cases = Cases::new(Trickle(&bytes, random.fork()));
        if random.bool() {
            cases = cases.game(&position.game());
        }
        let results: Vec<_> = cases.collect();
        let [Ok(case)] = &results[..] else { panic!("{text}\ngave {results:?}") };
        assert_eq!(analysis(&case.position), analysis(&position), "{text}");
        assert_eq!(case.expected, expected.map(Answer::Bool), "{text}");
    }
}

/// Lines this long are packed as they load, and unpacked again if they prove not to be plain.
#[test]
fn huge_lists_read_as_short_ones_do() {
    let mut random = Rng::with_seed(9);
    let surroundings = [
        ("", " 5"),
        ("root = ", ", x = 5"),
        ("输入：root = ", "，x = 5"),
        ("root = ", "，x = 5"),
        ("{\"root\": ", ", \"x\": 5}"),
        ("x,root\n5,\"", "\""),
        ("My tree\n", "\r\n5"),
        ("(", ", 5)"),
        ("btreeGameWinningMove(build(", "), 5)"),
    ];
    for _ in 0..150 {
        let mut list = vec![Some(0)];
        let first_gap = pick(&mut random, &[2, 15_000, 30_000]);
        for label in 1..random.i64(14_000..25_000) {
            list.extend(
                [Some(label)]
                    .into_iter()
                    .chain((label > first_gap && random.bool()).then_some(None)),
            );
        }
        let (before, after) = pick(&mut random, &surroundings);
        let is_json = before.starts_with('{');
        let empty = pick(&mut random, &["null", "None", "-1", "N"][..4 - usize::from(is_json)]);
        let mut items: Vec<String> =
            list.iter().map(|item| item.map_or(empty.into(), |label| label.to_string())).collect();
        let odd = items.len() - 1 - pick(&mut random, &[0, 1, 5, 1000, 13_000]);
        items[odd] += pick(&mut random, &["", "", " "]);
        let end = if is_json { "]" } else { pick(&mut random, &["]", "]", ",]"]) };
        let text = format!("{before}[{}{end}{after}", items.join(pick(&mut random, &[",", ", "])));

        let clean =
            Position::from(Coloring::from_level_order(&list).unwrap()).after(&["5"]).unwrap();
        let bytes = text.as_bytes();
        let results: Vec<_> = if random.bool() {
            Cases::new(bytes)
        } else {
            Cases::new(Trickle(bytes, random.fork()))
        }
        .collect();
        let [Ok(case)] = &results[..] else { panic!("{before}...{end}{after} gave {results:?}") };
        assert!(analysis(&case.position) == analysis(&clean), "{before}...{end}{after}");
    }
}

/// Every text gives at least one result, and every error lies on one of its lines.
fn survives(bytes: &[u8], random: &mut Rng) {
    let results = cases(pick(random, &["", "can-i-win", "coloring"]), bytes);
    let lines = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64 + 1;
    assert!(!results.is_empty());
    for error in results.iter().filter_map(|result| result.as_ref().err()) {
        assert!(error.line().is_none_or(|line| (1..=lines).contains(&line)), "{error:?}");
        let shown = error.excerpt().and_then(|excerpt| excerpt.lines().next());
        assert!(shown.is_none_or(|line| !line.trim().is_empty()), "{error:?}");
    }
}

#[test]
fn arbitrary_bytes_never_panic() {
    let pieces: Vec<&str> = "[|]|(|)|{|}|,|;|:|=|\"|'|#|//|\n|\r|\\n|\\|\t| |-|.|*|<|>|&|1|23|000|e|null|x|n|max|total|root|edges|\
        after|game|Input|Output|true|canIWin(|Some(|vec!|<b>|&amp;|输入|…|\u{feff}|\0|\\u00|max,total\n|{\"a\":"
        .split('|')
        .chain(["|"])
        .collect();
    let mut random = Rng::with_seed(4);
    for _ in 0..20_000 {
        let noise: Vec<u8> = (0..random.usize(..60)).map(|_| random.u8(..)).collect();
        let soup: String = (0..random.usize(..30)).map(|_| pick(&mut random, &pieces)).collect();
        let mut damaged = random_text(&mut random).1.into_bytes();
        for _ in 0..random.usize(1..4) {
            let start = random.usize(..=damaged.len());
            let end = damaged.len().min(start + pick(&mut random, &[0, 1, 3, 1000]));
            damaged.splice(start..end, pick(&mut random, &pieces).bytes());
        }
        for bytes in [&noise, soup.as_bytes(), &damaged] {
            let outcome = std::panic::catch_unwind(|| survives(bytes, &mut random.clone()));
            assert!(outcome.is_ok(), "{:?}", String::from_utf8_lossy(bytes));
        }
    }
}

#[test]
fn the_fast_path_reads_what_the_general_one_does() {
    let mut random = Rng::with_seed(8);
    let odd = [
        ("07", Some(7)),
        ("1e3", Some(1000)),
        ("+1", Some(1)),
        ("  1", Some(1)),
        ("1.5", None),
        ("-2", None),
        ("nul", None),
        ("9223372036854775808", None),
        ("12345678x", None),
        ("é", None),
    ];
    for _ in 0..2000 {
        let mut pool = Vec::from_iter(
            (0..random.usize(20..150)).map(|_| (random.i64(0..) >> random.u32(9..64)) + 1),
        );
        let mut items = Vec::from_iter(pool.iter().map(i64::to_string));
        let (place, (spelling, number)) = (random.usize(1..pool.len()), pick(&mut random, &odd));
        (items[place], pool[place]) = (spelling.into(), number.unwrap_or(0));
        let text = format!("pool=[{}] total=1", items.join(pick(&mut random, &[",", ", "])));
        let read = text.parse::<Position>().ok().map(|position| format!("{position:#}"));
        let given =
            CanIWin::from_pool(&pool, 1).ok().map(|game| format!("{:#}", Position::from(game)));
        assert_eq!(read, given, "{text}");
    }
}
