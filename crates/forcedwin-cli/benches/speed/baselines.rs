//! The published methods that the speed targets refer to. Each runs as a process of its own.

use std::collections::VecDeque;

/// Runs the baseline that `arguments` name, if they name one.
pub fn run(arguments: &[String]) -> bool {
    let [method, path] = arguments else { return false };
    let solve = match method.as_str() {
        "flat-memo" => flat_memo,
        "scalar-sweep" => scalar_sweep,
        "fill-512-MiB" => fill,
        "boxed-tree" => boxed_tree,
        "grundy-loop" => grundy_loop,
        _ => return false,
    };
    print!("{}", solve(&std::fs::read_to_string(path).expect("the input file is readable")));
    true
}

/// Answers each line of `max total`.
fn each_case(cases: &str, first_wins: fn(u32, u32) -> bool) -> String {
    let answer = |case: &str| {
        let (max, total) = case.split_once(' ').expect("max and total");
        let (max, total): (u32, u32) = (max.parse().expect("max"), total.parse().expect("total"));
        format!("{}\n", 2 * total <= max * (max + 1) && first_wins(max, total))
    };
    cases.lines().map(answer).collect()
}

/// The Grundy value of every heap up to `n`, from all its splits. It takes `kayles n` or
/// `grundys-game n`.
fn grundy_loop(case: &str) -> String {
    let (game, n) = case.trim().split_once(' ').expect("a game and n");
    let mut values: Vec<u8> = Vec::new();
    for size in 0..=n.parse::<usize>().expect("n") {
        let mut is_reached = [false; 256];
        let mut split = |rest: &[u8], count: usize| {
            for (left, right) in rest.iter().zip(rest.iter().rev()).take(count) {
                is_reached[usize::from(left ^ right)] = true;
            }
        };
        if game == "kayles" {
            (1..=size.min(2)).for_each(|hit| split(&values[..=size - hit], (size - hit) / 2 + 1));
        } else if size > 0 {
            split(&values[1..], (size - 1) / 2);
        }
        values.push(is_reached.iter().position(|&is_reached| !is_reached).expect("a byte") as u8);
    }
    format!("{{\"grundy\":{}}}\n", values[values.len() - 1])
}

/// No method, but a floor: the memory of the whole table for `max` 32, written once.
fn fill(_: &str) -> String {
    std::hint::black_box(vec![1_u8; 512 << 20]);
    String::new()
}

/// One bit for each set of free numbers, a word at a time on one thread. `max` is at least 6.
fn scalar_sweep(cases: &str) -> String {
    each_case(cases, |max, total| {
        // A word holds the sets of the numbers 1 to 6, which sum to at most 21.
        let mut within = [0_u64; 22];
        for set in 0..64 {
            let sum: usize = (1..=6).filter(|number| set >> (number - 1) & 1 == 1).sum();
            within[sum..].iter_mut().for_each(|sets| *sets |= 1 << set);
        }
        let mut lost = vec![0; 1 << (max - 6)];
        settle(&mut lost, i64::from(max * (max + 1) / 2 - total), &within);
        lost.last().is_some_and(|all_free| all_free >> 63 == 0)
    })
}

/// `words` arrive marking the sets that a larger number wins, and leave marking the lost ones.
fn settle(words: &mut [u64], slack: i64, within: &[u64; 22]) {
    if let [word] = words {
        let finished = usize::try_from(slack).map_or(0, |slack| within[slack.min(21)]);
        let one_more_free = |sets: u64| {
            (sets & 0x5555_5555_5555_5555) << 1
                | (sets & 0x3333_3333_3333_3333) << 2
                | (sets & 0x0f0f_0f0f_0f0f_0f0f) << 4
                | (sets & 0x00ff_00ff_00ff_00ff) << 8
                | (sets & 0x0000_ffff_0000_ffff) << 16
                | sets << 32
        };
        *word = (0..6).fold(finished | !*word, |lost, _| finished | !(*word | one_more_free(lost)));
        return;
    }
    let largest = 6 + words.len().ilog2();
    let (without, with) = words.split_at_mut(words.len() / 2);
    settle(without, slack, within);
    for (won, lost) in with.iter_mut().zip(without) {
        *won |= *lost;
    }
    settle(with, slack - i64::from(largest), within);
}

/// Depth first, with one byte for each subset and the largest number tried first.
fn flat_memo(cases: &str) -> String {
    each_case(cases, |max, total| mover_wins(&mut vec![UNSEEN; 1 << max], (1 << max) - 1, total))
}

const UNSEEN: u8 = 0;
const LOST: u8 = 1;
const WON: u8 = 2;

/// Bit i of `pool` is set while the number i + 1 is free.
fn mover_wins(memo: &mut [u8], pool: u32, remaining: u32) -> bool {
    let largest = |set: u32| u32::BITS - set.leading_zeros();
    if largest(pool) >= remaining {
        return true;
    }
    if memo[pool as usize] != UNSEEN {
        return memo[pool as usize] == WON;
    }
    let mut candidates = pool;
    while candidates != 0 {
        let number = largest(candidates);
        let bit = 1 << (number - 1);
        if !mover_wins(memo, pool & !bit, remaining - number) {
            memo[pool as usize] = WON;
            return true;
        }
        candidates &= !bit;
    }
    memo[pool as usize] = LOST;
    false
}

type Subtree = Option<Box<TreeNode>>;

struct TreeNode {
    value: i64,
    left: Subtree,
    right: Subtree,
}

/// Builds a node object for each label of a judge's three lines, and counts by recursion.
fn boxed_tree(case: &str) -> String {
    let (list, numbers) = case[1..].split_once(']').expect("a list in brackets");
    let x = numbers.split_whitespace().last().and_then(|x| x.parse().ok()).expect("x");
    let mut root: Subtree = None;
    let mut vacancies = VecDeque::from([&mut root]);
    for item in list.split(',') {
        let vacancy = vacancies.pop_front().expect("a parent for each item");
        if let Ok(value) = item.parse() {
            let TreeNode { left, right, .. } =
                &mut **vacancy.insert(Box::new(TreeNode { value, left: None, right: None }));
            vacancies.push_back(left);
            vacancies.push_back(right);
        }
    }
    let mut under_x = (0, 0);
    let nodes = size(&root, x, &mut under_x);
    // Freeing the nodes is no part of the method.
    std::mem::forget(root);
    let regions = [under_x.0, under_x.1, nodes - 1 - under_x.0 - under_x.1];
    format!("{}\n", regions.iter().any(|region| 2 * region > nodes))
}

fn size(tree: &Subtree, x: i64, under_x: &mut (u32, u32)) -> u32 {
    tree.as_ref().map_or(0, |node| {
        let sides = (size(&node.left, x, under_x), size(&node.right, x, under_x));
        if node.value == x {
            *under_x = sides;
        }
        1 + sides.0 + sides.1
    })
}
