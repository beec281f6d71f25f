//! The textbook method: count each subtree depth first, and note the counts at x.

use super::play::TreePlay;
use super::solve;
use crate::definition::trace::{Code, Recorder, Trace};
use crate::games::coloring::board::Tree;
use crate::model::words::{counted, grouped, number_named};
use crate::model::{Detail, Error, Meter};

/// The tree, its lists of children, and a stack as deep as a chain.
const BYTES_PER_NODE: u64 = 16 + 12 + 4;
/// The root is nobody's child, so its number marks the end of a list.
const END: u32 = 0;

const METHOD: &str = "count(node) is 1 plus the counts of the node's children. The counts below x \
    are its regions, and the nodes left over lie on its parent's side.";

const NOT_BINARY: &str = "The code does not cover this variant: it takes a binary tree, with a left \
    and a right child. The steps count every child of a node.";
const AFTER_X: &str = "The method values the position in which only x is coloured. Later moves may \
    have thrown a win away, so its result can differ from the answer for this position.";

const CALL: Code = &["node is None", "node == null", "node === null", "let Some(node)"];
const KEEP: Code = &["val == x", "val === x"];
const RETURN: Code = &["Right + 1", "right + 1"];
const PARENT: Code = &["parent = n"];
const COMPARE: Code = &["> n /"];

pub fn trace(play: &TreePlay, most_steps: usize, meter: &Meter) -> Trace {
    let mut recorder = Recorder::new(most_steps);
    let counted_run = run(play, &mut recorder, meter);
    let steps = counted(recorder.count, "step");
    let scope = if play.history.is_empty() {
        " Red has not chosen yet, so this takes red's best x."
    } else {
        ""
    };
    let mut trace = recorder.finish(format!("{METHOD}{scope}"), ["O(n)", "O(h)"]);
    trace.caveats.extend((!play.tree.is_binary()).then(|| NOT_BINARY.to_owned()));
    trace.caveats.extend((play.history.len() > 1).then(|| AFTER_X.to_owned()));
    match counted_run {
        Err(spent) => Trace { unfinished: Some(spent), ..trace },
        Ok((result, deepest)) => {
            let size = grouped(play.tree.len() as u64);
            let time = format!("Time: {steps}. The bound is O(n), and n = {size}.");
            let space = format!(
                "Space: at most {} open at once, and no states cached. The bound is O(h), the \
                 height of the tree.",
                counted(deepest as u64, "call")
            );
            Trace { summary: vec![result, time, space], ..trace }
        }
    }
}

/// The result in a sentence, and the greatest depth of the stack.
fn run(play: &TreePlay, recorder: &mut Recorder, meter: &Meter) -> Result<(String, usize), Error> {
    let tree = &*play.tree;
    meter.admit(BYTES_PER_NODE * tree.len() as u64, size_of_val(tree.labels()) as u64)?;
    let x = match play.history.first() {
        Some(&x) => Some(tree.labels()[x]),
        None => solve::analyze(play, Detail::BestMove, meter)?
            .best_move
            .as_deref()
            .and_then(number_named),
    };
    let mut lists = ChildLists::new(tree);
    let (mut below_x, mut stack, mut deepest) = (Vec::new(), Vec::new(), 0);
    let mut next = Some(0);
    loop {
        if recorder.count.is_multiple_of(1 << 16) {
            meter.check()?;
        }
        if let Some(node) = next {
            let label = tree.labels()[node];
            recorder.step(CALL, stack.len(), Some(label), None, || format!("count({label})"));
            stack.push(node as u32);
            deepest = deepest.max(stack.len());
            next = ChildLists::follow(lists.first_child[node]);
            continue;
        }
        let Some(node) = stack.pop().map(|node| node as usize) else { break };
        let (label, terms) = (tree.labels()[node], lists.child_counts(node));
        let count = 1 + terms.iter().sum::<u32>();
        lists.counts[node] = count;
        let code = if Some(label) == x { KEEP } else { RETURN };
        recorder.step(code, stack.len(), Some(label), Some(count.into()), || {
            let remark =
                if Some(label) == x { "; this is x, so keep its children's counts" } else { "" };
            format!("count({label}) = {} = {count}{remark}", joined(1, "+", &terms))
        });
        if Some(label) == x {
            below_x = terms;
        }
        next = ChildLists::follow(lists.next_sibling[node]);
    }

    let size = lists.counts[0];
    let parent = size - 1 - below_x.iter().sum::<u32>();
    recorder
        .note(PARENT, format!("parent side = {size} - {} = {parent}", joined(1, "-", &below_x)));
    let largest = below_x.into_iter().fold(parent, u32::max);
    let wins = largest > size / 2;
    recorder.note(COMPARE, format!("largest region {largest} > {size} / 2 is {wins}"));
    let can = if wins { "can" } else { "cannot" };
    let result = match play.history.len() {
        0 | 1 => format!("Result: {wins}. Blue {can} force a win."),
        _ => format!("Result: {wins} with only x coloured. From there, blue {can} force a win."),
    };
    Ok((result, deepest))
}

/// `first + a + b`, with the terms past the first few summed into one.
fn joined(first: u32, sign: &str, terms: &[u32]) -> String {
    let (shown, rest) = terms.split_at(terms.len().min(8));
    let rest = (!rest.is_empty()).then(|| rest.iter().sum());
    shown
        .iter()
        .copied()
        .chain(rest)
        .fold(first.to_string(), |text, term| format!("{text} {sign} {term}"))
}

struct ChildLists<'a> {
    tree: &'a Tree,
    first_child: Vec<u32>,
    next_sibling: Vec<u32>,
    counts: Vec<u32>,
}

impl<'a> ChildLists<'a> {
    fn new(tree: &'a Tree) -> Self {
        let (mut first_child, mut next_sibling) = (vec![END; tree.len()], vec![END; tree.len()]);
        for node in (0..tree.len()).rev() {
            if let Some(parent) = tree.parent(node) {
                next_sibling[node] = std::mem::replace(&mut first_child[parent], node as u32);
            }
        }
        Self { tree, first_child, next_sibling, counts: vec![0; tree.len()] }
    }

    fn follow(link: u32) -> Option<usize> {
        (link != END).then_some(link as usize)
    }

    /// In a binary tree, the left and the right, with 0 for a missing child.
    fn child_counts(&self, node: usize) -> Vec<u32> {
        let first = Self::follow(self.first_child[node]);
        let children =
            std::iter::successors(first, |&child| Self::follow(self.next_sibling[child]));
        if !self.tree.is_binary() {
            return children.map(|child| self.counts[child]).collect();
        }
        let mut sides = vec![0; 2];
        children
            .for_each(|child| sides[usize::from(self.tree.side(child) > 0)] = self.counts[child]);
        sides
    }
}
