//! The shape of a binary tree at a few bits a node: which places of its level order are filled.
//!
//! Place 0 is the root's, and node i has its children at places 2i+1 and 2i+2.

#[derive(Debug)]
pub struct Shape {
    filled: Vec<u64>,
    /// The count of nodes before each word of `filled`, and then of all.
    before: Vec<u32>,
}

impl Shape {
    pub fn new(filled: Vec<u64>) -> Self {
        let totals = filled.iter().scan(0, |total, word| {
            *total += word.count_ones();
            Some(*total)
        });
        Self { before: [0].into_iter().chain(totals).collect(), filled }
    }

    /// From the place of each node, in order.
    pub fn from_places(places: impl Iterator<Item = usize>) -> Self {
        let mut filled = Vec::new();
        for place in places {
            filled.resize(place / 64 + 1, 0);
            filled[place / 64] |= 1 << (place % 64);
        }
        Self::new(filled)
    }

    /// The count of nodes before `place`, which is also the number of the node there.
    pub fn nodes_before(&self, place: usize) -> usize {
        let Some(word) = self.filled.get(place / 64) else {
            return self.before[self.filled.len()] as usize;
        };
        (self.before[place / 64] + (word & ((1 << (place % 64)) - 1)).count_ones()) as usize
    }

    pub fn node_at(&self, place: usize) -> Option<usize> {
        let node = self.nodes_before(place);
        (self.nodes_before(place + 1) > node).then_some(node)
    }

    fn places_in_word(&self, word: usize) -> impl Iterator<Item = usize> {
        let mut left = self.filled[word];
        (0..left.count_ones()).map(move |_| {
            let place = word * 64 + left.trailing_zeros() as usize;
            left &= left - 1;
            place
        })
    }

    /// The place of each node.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        (0..self.filled.len()).flat_map(|word| self.places_in_word(word))
    }

    pub fn place_of(&self, node: usize) -> usize {
        let word = self.before.partition_point(|&count| count as usize <= node) - 1;
        let place = self.places_in_word(word).nth(node - self.before[word] as usize);
        place.expect("the word was chosen to hold the node")
    }

    /// The first node at a place that no earlier node has made.
    pub fn first_orphan(&self) -> Option<usize> {
        let mut doubtful =
            (0..self.filled.len()).filter(|&word| word * 64 + 63 > 2 * self.before[word] as usize);
        doubtful.find_map(|word| {
            let mut nodes = self.places_in_word(word).zip(self.before[word] as usize..);
            nodes.find(|&(place, node)| place > 2 * node).map(|(_, node)| node)
        })
    }

    /// The nodes in the subtree of `node`. On each level they are neighbours in the order.
    pub fn subtree_size(&self, node: usize) -> usize {
        let (mut level, mut size) = (node..node + 1, 0);
        while !level.is_empty() {
            size += level.len();
            level = self.nodes_before(2 * level.start + 1)..self.nodes_before(2 * level.end + 1);
        }
        size
    }
}
