//! A seeded property: random cases, written in each format among prose and code, are read as
//! exactly those cases, or else give an error.

use fastrand::Rng;
use forcedwin::{Answer, Budget, GameInfo, Params, Position};

use crate::cases;
use crate::properties::pick;

const PROSE: [&str; 6] = [
    "Two people take turns, and 3 of the 5 games were lost.",
    "Note that 1 <= x <= n <= 100 holds.",
    "![figure 2](https://pictures.example/2019/08/1480-2.png)",
    "Time complexity: O(1)",
    "两位玩家轮流选择 1 到 10 的整数。",
    "",
];
const CODE: [&str; 8] = [
    "memo = [0, 0]",
    "//     1\n    //   2   3",
    "total = 0; max = 20;",
    "// Space: O(1), see (4, 6)",
    "return false;",
    "true",
    "helper([1, 2, 3], 3, 1);",
    "root = [5, 6, 7]",
];

struct Written {
    position: Position,
    function: &'static str,
    /// Each name, and its value as JSON spells it.
    values: Vec<(String, String)>,
    answer: bool,
}

fn random_case(random: &mut Rng, game: usize) -> Written {
    let mut labels = Vec::from_iter(1..random.i64(4..9));
    random.shuffle(&mut labels);
    let (none, count) = (Params::new(), labels.len() as i64);
    let (name, function, params) = match game {
        0 => ("can-i-win", "canIWin", none.with("max", count).with("total", random.i64(0..40))),
        1 => (
            "coloring",
            "btreeGameWinningMove",
            none.with("root", labels).with("n", count).with("x", random.i64(1..=count)),
        ),
        2 => ("predict-the-winner", "predictTheWinner", none.with("nums", labels)),
        _ => ("nim", "nimGame", none.with("piles", labels)),
    };
    let values = params.iter().map(|(name, value)| (name.to_owned(), value.to_string())).collect();
    let position = GameInfo::find(name).unwrap().position(params, &Budget::default()).unwrap();
    Written { position, function, values, answer: random.bool() }
}

/// The case's values and answer in a random order, each written by `member`.
fn members(case: &Written, random: &mut Rng, member: impl Fn(&str, &str) -> String) -> Vec<String> {
    let mut all = Vec::from_iter(case.values.iter().map(|(name, value)| member(name, value)));
    all.push(member(pick(random, &["expected", "output", "want"]), &case.answer.to_string()));
    all.push(member("note", &format!("{:?}", pick(random, &PROSE).to_owned() + " &quot; max=1 }")));
    random.shuffle(&mut all);
    all
}

fn write(all: &[Written], format: usize, random: &mut Rng) -> Vec<u8> {
    let mut each = |write: &dyn Fn(&Written, &mut Rng) -> String, separator: &str| {
        Vec::from_iter(all.iter().map(|case| write(case, random))).join(separator)
    };
    let join = |case: &Written, part: fn(&(String, String)) -> String, separator: &str| {
        Vec::from_iter(case.values.iter().map(part)).join(separator)
    };
    let object = |case: &Written, random: &mut Rng, separator| {
        format!(
            "{{{}}}",
            members(case, random, |name, value| format!("\"{name}\": {value}")).join(separator)
        )
    };
    let yaml = |case: &Written, random: &mut Rng| {
        let in_block = random.bool();
        let member = |name: &str, value: &str| match value.strip_prefix('[').filter(|_| in_block) {
            Some(items) => {
                format!("{name}:\n    - {}", items.replace(']', "").replace(',', "\n    - "))
            }
            None => format!("{name}: {value}"),
        };
        format!("- {}", members(case, random, member).join("\n  "))
    };
    let example = |case: &Written, random: &mut Rng| {
        let [input, output] = pick(
            random,
            &[
                ["Input:", "Output:"],
                ["**Input:**", "\n**Output:**"],
                ["<b>Input:</b>", "<b>Output:</b>"],
                ["输入：", "输出："],
            ],
        );
        let values = join(case, |(name, value)| format!("{name} = {value}"), ", ");
        let (above, below, code) =
            (pick(random, &PROSE), pick(random, &PROSE), pick(random, &CODE));
        format!(
            "Example 1:\n{above}\n{input} {values}\n{output} {}\n{below}\n\n```java\n{code}\n```",
            case.answer
        )
    };
    let test = |case: &Written, random: &mut Rng| {
        let (setup, arguments) = match random.bool() {
            true => (
                join(case, |(name, value)| format!("var {name} = {value};"), "\n    "),
                join(case, |(name, _)| name.clone(), ", "),
            ),
            false => (String::new(), join(case, |(_, value)| value.clone(), ", ")),
        };
        let assertion = pick(
            random,
            &[
                "assertEquals(ANSWER, CALL);",
                "expect(CALL).toBe(ANSWER);",
                "assert CALL == ANSWER",
                "var got = CALL;\n    assert_eq!(got, ANSWER);",
                "print(CALL) // ANSWER",
            ],
        );
        let assertion = assertion
            .replace("ANSWER", &case.answer.to_string())
            .replace("CALL", &format!("s.{}({arguments})", case.function));
        format!(
            "void test() {{\n    {}\n    {setup}\n    {assertion}\n    {}\n}}",
            pick(random, &CODE),
            pick(random, &CODE)
        )
    };
    let mut table = |separator: &'static str, quote: &str| {
        let row = |case: &Written, _: &mut Rng| {
            let cells =
                case.values.iter().map(|(_, value)| format!("{quote}{value}{quote}{separator}"));
            format!("{}{}", String::from_iter(cells), case.answer)
        };
        format!(
            "Week 3\n{}{separator}expected\n{}",
            join(&all[0], |(name, _)| name.clone(), separator),
            each(&row, "\n")
        )
    };
    match format {
        0 => table(",", "\""),
        #[cfg(feature = "xlsx")]
        1 => return crate::workbook(&[&table("|", "")]),
        2 => each(&|case, random| object(case, random, ", "), "\n"),
        3 => format!("[\n{}\n]", each(&|case, random| object(case, random, ",\n  "), ",\n")),
        4 => format!(
            "{{\"id\": 7, \"data\": {{\"rows\": [{}]}}}}",
            each(&|case, random| object(case, random, ","), ",")
        ),
        5 => each(&yaml, "\n"),
        6 => format!("# mine\ncases:\n{}", each(&yaml, "\n")),
        7 => each(&example, "\n\n"),
        _ => each(&test, "\n\n"),
    }
    .into_bytes()
}

#[test]
fn every_format_gives_exactly_its_cases_or_an_error() {
    const ROUNDS: usize = 1800;
    let (mut random, mut refused) = (Rng::with_seed(15), Vec::new());
    for round in 0..ROUNDS {
        let game = random.usize(..if cfg!(feature = "lua") { 4 } else { 2 });
        let all = Vec::from_iter((0..random.usize(1..4)).map(|_| random_case(&mut random, game)));
        let bytes = write(&all, round % 9, &mut random);
        let text = String::from_utf8_lossy(&bytes);
        match cases("", &bytes).into_iter().collect::<Result<Vec<_>, _>>() {
            Ok(read) => {
                let read = read.into_iter().map(|case| (case.position.to_string(), case.expected));
                let written = all
                    .iter()
                    .map(|case| (case.position.to_string(), Some(Answer::Bool(case.answer))));
                assert_eq!(Vec::from_iter(read), Vec::from_iter(written), "{text}");
            }
            Err(error) => refused.push(format!("{text}\n{error}")),
        }
    }
    // A reader that refused everything would never be wrong.
    assert!(refused.len() < ROUNDS / 50, "{} refused, such as\n{}", refused.len(), refused[0]);
}
