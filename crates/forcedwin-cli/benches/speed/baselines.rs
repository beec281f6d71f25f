//! The published methods that the speed targets refer to. Each runs as a process of its own.

use std::collections::VecDeque;

/// Runs the baseline that `arguments` name, if they name one.
pub fn run(arguments: &[String]) -> bool {
    let [method, path] = arguments else { return false };
    let solve = match method.as_str() {
        "flat-memo" => flat_memo,
        "boxed-tree" => boxed_tree,
        _ => return false,
    };
    print!("{}", solve(&std::fs::read_to_string(path).expect("the input file is readable")));
    true
}

/// Depth first, with one byte for each subset and the largest number tried first.
fn flat_memo(cases: &str) -> String {
    let answer = |case: &str| {
        let (max, total) = case.split_once(' ').expect("max and total");
        let (max, total): (u32, u32) = (max.parse().expect("max"), total.parse().expect("total"));
        let reachable = 2 * total <= max * (max + 1);
        format!("{}\n", reachable && mover_wins(&mut vec![UNSEEN; 1 << max], (1 << max) - 1, total))
    };
    cases.lines().map(answer).collect()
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
