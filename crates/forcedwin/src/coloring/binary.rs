//! Binary trees from lists: level order and heaps.

use super::labels::{first_repeat, negative};
use super::tree::{Tree, check_count};
use crate::list::List;
use crate::position::short_list;
use crate::{Error, ErrorKind};

/// The number that some sources write for a missing child.
const MISSING: i64 = -1;
/// Items are counted in 32 bits. No text within the reader's limit has more.
const MOST_ITEMS: usize = 1 << 31;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Only nodes that are present have places for children.
    Level,
    /// The children of item i are items 2i+1 and 2i+2.
    Heap,
}

/// Errors blame an item of `list`, whose storage becomes the tree's labels.
pub fn read(list: List, order: Order) -> Result<Tree, Error> {
    let (labels, mut items, bound) = present_nodes(list)?;
    check_count(labels.len())?;
    if let Some(node) = first_repeat(&labels, bound) {
        let error = Error::from(ErrorKind::RepeatedLabel { label: labels[node] });
        return Err(error.at_item(items[node] as usize));
    }
    let summary = summary(order, &labels, &items);
    let links = match order {
        Order::Level => match first_level_orphan(&items) {
            // Item i is child place i - 1, and every node before it has made two places.
            None => {
                items.iter_mut().for_each(|item| *item = item.saturating_sub(1));
                Ok(items)
            }
            Some(node) => Err((node, items)),
        },
        Order::Heap => heap_links(&items).map_err(|node| (node, items)),
    };
    match links {
        Ok(links) => Ok(Tree::new(labels, links, true, summary)),
        Err((node, items)) => {
            Err(orphan(labels[node], order, &items).at_item(items[node] as usize))
        }
    }
}

/// The labels of the nodes, the item of the list that each came from, and a bound on the labels.
fn present_nodes(list: List) -> Result<(Vec<i64>, Vec<u32>, i64), Error> {
    if list.len() > MOST_ITEMS {
        return Err(Error::too_large("the count of items in a list", MOST_ITEMS as u64));
    }
    let (mut labels, gaps) = list.into_parts();
    let mut items = gaps.filled_items(labels.len());
    let all_bits = |labels: &[i64]| labels.iter().fold(0, |bits, label| bits | label);
    let mut bound = all_bits(&labels);
    if bound < 0 {
        if let Some(node) = labels.iter().position(|&label| label < MISSING) {
            return Err(negative(labels[node]).at_item(items[node] as usize));
        }
        let mut kept = 0;
        for read in 0..labels.len() {
            (labels[kept], items[kept]) = (labels[read], items[read]);
            kept += usize::from(labels[kept] != MISSING);
        }
        labels.truncate(kept);
        items.truncate(kept);
        bound = all_bits(&labels);
    }
    labels.shrink_to_fit();
    items.shrink_to_fit();
    Ok((labels, items, bound))
}

fn summary(order: Order, labels: &[i64], items: &[u32]) -> String {
    let spelt = (0..=items[items.len() - 1]).map(|item| match items.binary_search(&item) {
        Ok(node) => labels[node].to_string(),
        Err(_) => "null".to_owned(),
    });
    format!("{}={}", if order == Order::Level { "root" } else { "heap" }, short_list(spelt))
}

fn first_level_orphan(items: &[u32]) -> Option<usize> {
    items.iter().enumerate().position(|(node, &item)| item as usize > 2 * node)
}

/// Each node's link to its parent, or the first node that has no parent.
fn heap_links(items: &[u32]) -> Result<Vec<u32>, usize> {
    let mut parent = 0;
    let link = |(node, &item): (usize, &u32)| {
        let Some(place) = item.checked_sub(1) else { return Ok(0) };
        while items[parent] < place / 2 {
            parent += 1;
        }
        if items[parent] == place / 2 { Ok(parent as u32 * 2 + place % 2) } else { Err(node) }
    };
    items.iter().enumerate().map(link).collect()
}

fn orphan(label: i64, order: Order, items: &[u32]) -> Error {
    let advice = match order {
        Order::Level if heap_links(items).is_ok() => {
            " in level order; the list is valid as a heap, so if it is one, write it as `heap=[...]`"
        }
        Order::Heap if first_level_orphan(items).is_none() => {
            " in a heap; the list is valid in level order, so if it is that, write it as `root=[...]`"
        }
        _ => "",
    };
    Error::invalid(format!("node {label} has no parent{advice}"))
}
