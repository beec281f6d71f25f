//! Cases that are made from a game's parameters and limits alone.

use std::collections::HashSet;

use forcedwin::testing::{Problem, TestCase};
use forcedwin::{Answer, Budget, GameInfo};

/// A game with no moves, and these fields.
pub fn problem(fields: &str) -> Problem {
    let source = format!(
        "return {{ start = function() return 0 end, moves = function() return {{}} end, play = error, {fields} }}"
    );
    GameInfo::from_lua("own.lua", &source, &Budget::default()).unwrap().problem().unwrap()
}

fn spelt(problem: &Problem, cases: &[TestCase]) -> Vec<String> {
    cases.iter().map(|case| problem.params(case).to_string()).collect()
}

/// The cases of every stage, with those that are listed again left out.
fn all_cases(problem: &Problem) -> Vec<Vec<TestCase>> {
    let (mut generator, mut passed, mut stages) =
        (problem.generator(0, true, || false), HashSet::new(), vec![]);
    while let Some(stage) = generator.next_stage(&passed).unwrap() {
        passed.extend(stage.cases.iter().cloned());
        stages.push(stage.cases);
    }
    stages
}

#[test]
fn the_smallest_come_in_order_with_none_left_out() {
    for (kind, limits, count) in [
        ("integer", "a=-3..4|9", 9),
        ("list", "#a=0..3 a=-1..1", 1 + 3 + 9 + 27),
        ("string", "#a=2..3 a=x..z?", 16 + 64),
        ("lists", "#a=0..2 ##a=0..2 a=5..6", 1 + 7 + 49),
        ("strings", "#a=1..2 ##a=1..2 a=.#", 2 + 4 + 4 + 16),
        ("list", "a=[4, 5]", 1),
    ] {
        let fields = format!("params = {{ {{ name = 'a', kind = '{kind}' }}, {{ name = 'b' }} }}");
        let problem = problem(&fields).within(&format!("{limits} b=1..2")).unwrap();
        // A slow machine cuts the first listing short. The third stage goes on with it.
        let mut generator = problem.generator(0, true, || false);
        let stages = std::iter::from_fn(|| generator.next_stage(&HashSet::new()).unwrap());
        let listed = stages.take(3).last().unwrap().cases;
        assert!(listed.is_sorted_by_key(|case| case.size().0), "{limits}");
        let distinct = HashSet::<String>::from_iter(spelt(&problem, &all_cases(&problem).concat()));
        assert_eq!((listed.len(), distinct.len()), (2 * count, 2 * count), "{limits}");
    }
}

#[test]
fn refused_and_unmended_values_are_left_out() {
    let problem = problem(
        "params = { { name = 'n' } }, limits = 'n=1..12',
         constrain = function(p) p.n = p.n // 2 * 2 return p end,
         start = function(p) if p.n ~= 4 then return 0 end return nil, 'no' end",
    );
    assert_eq!(
        spelt(&problem, &all_cases(&problem).concat()),
        ["n=2", "n=6", "n=8", "n=10", "n=12"]
    );
    let mut generator = problem.within("n=4").unwrap().generator(0, false, || false);
    assert!(generator.test_set(3).unwrap().is_empty() && generator.why_none().ends_with("n=4: no"));
}

#[test]
fn a_rare_answer_gets_its_share() {
    let problem = GameInfo::find("nim").unwrap().problem().unwrap();
    let problem = problem.within("#piles=3..6 piles=1..15").unwrap();
    let cases = problem.generator(0, false, || false).test_set(200).unwrap();
    let lost = cases.iter().filter(|case| problem.expected(case) == Ok(Answer::Bool(false)));
    assert!((70..130).contains(&lost.count()));
}

#[test]
fn reductions_lead_to_the_least_failure() {
    let has_two_large = |text: &str| {
        let numbers = text.split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse::<u32>);
        numbers.filter(|&number| number >= 777).count() >= 2
    };
    let has_board = |text: &str| text.matches('#').count() >= 2 && text.contains("\",\"");
    for (kind, limits, fails, least) in [
        ("list", "#a=1..300 a=0..1e6", &has_two_large as &dyn Fn(&str) -> bool, "a=[777,777]"),
        ("string", "#a=1..300 a=a..z", &|text| text.contains("qu") || text.contains("zz"), "a=qu"),
        ("strings", "#a=1..9 ##a=1..9 a=.#", &has_board, r##"a=["#","#"]"##),
    ] {
        let problem = problem(&format!("params = {{ {{ name = 'a', kind = '{kind}' }} }}"))
            .within(limits)
            .unwrap();
        let fails = |case: &TestCase| fails(&problem.params(case).to_string());
        let mut generator = problem.generator(0, false, || false);
        let mut failed = generator.test_set(40).unwrap().into_iter().rfind(fails).unwrap();
        while let smaller @ [_, ..] = &generator.reductions(&failed).unwrap()[..] {
            failed = smaller.iter().find(|case| fails(case)).unwrap_or(&failed).clone();
        }
        assert_eq!(problem.params(&failed).to_string().replace("zz", "qu"), least);
    }
}

#[test]
fn bad_limits_name_their_cause() {
    for (limits, cause) in [
        ("piles", "NAME=A..B"),
        ("pils=1..2", "did you mean `piles`"),
        ("piles=5..1", "backwards"),
        ("piles=1..", "both its ends"),
        ("piles=1-5", "`1-5` is no whole number"),
        ("piles=-1..5", "at least 0"),
        ("piles=1..1e19", "64 bits"),
        ("##piles=2", "has no rows"),
        ("#piles=1..2e6", "at most 1,000,000"),
        ("piles=1 piles=2", "two limits"),
        ("piles=[[1],[2,3]]", "takes a list"),
    ] {
        let error = GameInfo::find("nim").unwrap().problem().unwrap().within(limits).err().unwrap();
        assert!(error.to_string().contains(cause), "{limits}: {error}");
    }
}

#[test]
fn a_set_has_sizes_between_the_small_and_the_largest() {
    let problem = problem("params = { { name = 'a', kind = 'list' } }, limits = '#a=1..20000'");
    let cases = problem.generator(0, false, || false).test_set(80).unwrap();
    let lengths =
        Vec::from_iter(cases.iter().map(|case| problem.params(case).list("a").unwrap().len()));
    assert!(
        lengths.contains(&20_000) && lengths.iter().any(|length| (500..10_000).contains(length))
    );
}
