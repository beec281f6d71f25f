//! Binary trees from lists: level order and heaps.

use std::sync::Arc;

use super::given::Given;
use super::labels::{first_repeat, negative};
use super::shape::Shape;
use super::tree::{Tree, check_count};
use crate::model::{Error, ErrorKind, List};

/// The number that some sources write for a missing child.
const MISSING: i64 = -1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Only nodes that are present have places for children.
    Level,
    /// The children of item i are items 2i+1 and 2i+2.
    Heap,
}

/// Errors blame an item of `list`, whose numbers become the tree's labels.
pub fn read(Given { form, mut list }: Given, order: Order) -> Result<Tree, Error> {
    let all_bits = |list: &List| list.numbers().iter().fold(0, |bits, label| bits | label);
    let mut bound = all_bits(&list);
    if bound < 0 {
        if let Some((item, Some(label))) =
            list.iter().enumerate().find(|(_, item)| item.is_some_and(|label| label < MISSING))
        {
            return Err(negative(label).at_item(item));
        }
        list = Arc::new(list.iter().map(|item| item.filter(|&label| label != MISSING)).collect());
        bound = all_bits(&list);
    }
    let labels = list.numbers();
    check_count(labels.len())?;
    let items = Shape::new(list.filled());
    if let Some(node) = first_repeat(labels, bound) {
        let error = ErrorKind::RepeatedLabel { label: labels[node] }.error();
        return Err(error.at_item(items.place_of(node)));
    }
    let orphan =
        if order == Order::Level { items.first_orphan() } else { first_heap_orphan(&items) };
    if let Some(node) = orphan {
        let reason = format!("node {} has no parent{}", labels[node], advice(order, &items));
        return Err(Error::invalid(reason).at_item(items.place_of(node)));
    }

    let shape = if order == Order::Level { items } else { level_order(&items) };
    Ok(Tree::binary(shape, Given { form, list }))
}

fn first_heap_orphan(heap: &Shape) -> Option<usize> {
    heap.places().position(|item| item > 0 && heap.node_at((item - 1) / 2).is_none())
}

/// A heap holds its nodes in the same order as level order does, with more gaps between them.
fn level_order(heap: &Shape) -> Shape {
    let place = |below_root: usize| 2 * heap.nodes_before(below_root / 2) + 1 + below_root % 2;
    Shape::from_places(heap.places().map(|item| item.checked_sub(1).map_or(0, place)))
}

fn advice(order: Order, items: &Shape) -> &'static str {
    match order {
        Order::Level if first_heap_orphan(items).is_none() => {
            " in level order; the list is valid as a heap, so if it is one, write it as `heap=[...]`"
        }
        Order::Heap if items.first_orphan().is_none() => {
            " in a heap; the list is valid in level order, so if it is that, write it as `root=[...]`"
        }
        _ => "",
    }
}
