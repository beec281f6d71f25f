use std::collections::HashSet;

use fastrand::Rng;
use forcedwin::Budget;

use super::{Generator, can_i_win, tree};
use crate::judge::case::{Case, Problem};

fn generator(problem: Problem, exhaustive: bool, seed: u64) -> Generator {
    Generator { problem, exhaustive, rng: Rng::with_seed(seed) }
}

/// The library accepts each case, and gives the same one back within the constraints.
fn assert_valid_and_rising(problem: Problem, cases: &[Case]) {
    assert!(!cases.is_empty() && cases.is_sorted_by_key(Case::size));
    for case in cases {
        assert_eq!(Case::from_position(problem, &case.position().unwrap()).as_ref(), Ok(case));
    }
}

#[test]
fn shapes_are_counted_by_the_catalan_numbers() {
    let distinct = |n| tree::shapes(n).into_iter().collect::<HashSet<_>>().len();
    assert_eq!([1, 3, 5, 7, 9].map(distinct), [1, 5, 42, 429, 4862]);
}

#[test]
fn small_stages_leave_nothing_out() {
    let distinct = |problem, exhaustive| {
        let cases = generator(problem, exhaustive, 0).small().cases;
        assert_valid_and_rising(problem, &cases);
        cases.into_iter().collect::<HashSet<_>>().len()
    };
    assert_eq!(distinct(Problem::CanIWin, true), 6020);
    assert_eq!(
        distinct(Problem::Coloring, false),
        1 + 5 * 6 * 3 + 42 * 120 * 5 + 429 * 7 + 4862 * 9
    );
}

#[test]
fn large_cases_and_their_reductions_are_valid() {
    for problem in Problem::ALL {
        let mut generator = generator(problem, false, 1);
        let cases = generator.large().unwrap().cases;
        assert_valid_and_rising(problem, &cases);
        let last = cases.last().unwrap();
        let reductions = generator.reductions(last);
        assert_valid_and_rising(problem, &reductions);
        assert!(reductions.last().unwrap().size() < last.size());
    }
}

#[test]
fn the_costliest_case_of_all_is_run() {
    let cases = generator(Problem::CanIWin, false, 0).large().unwrap().cases;
    let total = (1..=210).max_by_key(|&total| can_i_win::calls(20, total, u64::MAX)).unwrap();
    assert!(cases.contains(&Case::CanIWin { max: 20, total }));
}

#[test]
fn random_trees_follow_the_seed_and_favour_close_calls() {
    let trees = |seed| generator(Problem::Coloring, false, seed).large().unwrap().cases;
    assert!(trees(7) == trees(7) && trees(7) != trees(8));
    let is_close = |case: &&Case| {
        let analysis = case.position().unwrap().analyze(&Budget::default()).unwrap();
        analysis.outcome.margin.unwrap().abs() == 1
    };
    let cases = trees(7);
    assert!(cases.iter().filter(is_close).count() > cases.len() / 3);
}

#[test]
fn a_heap_becomes_level_order() {
    let position = "heap=[1,null,2,null,null,3] x=2".parse().unwrap();
    let case = Case::from_position(Problem::Coloring, &position).unwrap();
    assert_eq!(case.to_string(), "[1,null,2,3] 3 2");
}
