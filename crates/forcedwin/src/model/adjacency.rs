//! The edges of a graph, as flat arrays.

/// The distance to a node that cannot be reached.
pub const FAR: u32 = u32::MAX;

/// Collect it from each node's neighbours, in order and without repeats.
#[derive(Clone, Debug)]
pub struct Adjacency {
    /// Where each node's neighbours begin in `ends`, and where the last node's end.
    starts: Vec<u32>,
    ends: Vec<u32>,
}

impl<Row: IntoIterator<Item = usize>> FromIterator<Row> for Adjacency {
    fn from_iter<Rows: IntoIterator<Item = Row>>(rows: Rows) -> Self {
        let (mut starts, mut ends) = (vec![0], Vec::new());
        for row in rows {
            ends.extend(row.into_iter().map(|node| node as u32));
            starts.push(ends.len() as u32);
        }
        Self { starts, ends }
    }
}

impl Adjacency {
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn edge_count(&self) -> usize {
        self.ends.len() / 2
    }

    pub fn row(&self, node: usize) -> &[u32] {
        &self.ends[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> {
        self.row(node).iter().map(|&other| other as usize)
    }

    /// Gives each node that `sources` lead to its distance from them, where it has none yet.
    /// Returns those nodes, nearest first.
    pub fn flood(&self, mut sources: Vec<u32>, distances: &mut [u32]) -> Vec<u32> {
        sources.iter().for_each(|&source| distances[source as usize] = 0);
        let mut next = 0;
        while let Some(&node) = sources.get(next) {
            next += 1;
            for other in self.neighbours(node as usize) {
                if distances[other] == FAR {
                    distances[other] = distances[node as usize] + 1;
                    sources.push(other as u32);
                }
            }
        }
        sources
    }

    pub fn distances(&self, sources: impl IntoIterator<Item = usize>) -> Vec<u32> {
        let mut distances = vec![FAR; self.len()];
        self.flood(sources.into_iter().map(|node| node as u32).collect(), &mut distances);
        distances
    }

    /// The nodes of each component, in order. The largest component comes first.
    pub fn components(&self) -> Vec<Vec<u32>> {
        let (mut distances, mut components) = (vec![FAR; self.len()], Vec::new());
        for node in 0..self.len() {
            if distances[node] == FAR {
                let mut nodes = self.flood(vec![node as u32], &mut distances);
                nodes.sort_unstable();
                components.push(nodes);
            }
        }
        components.sort_by_key(|nodes| std::cmp::Reverse(nodes.len()));
        components
    }

    /// The graph on `nodes`, which are in order, with each numbered by its place among them.
    pub fn among(&self, nodes: &[u32]) -> Self {
        if nodes.len() == self.len() {
            return self.clone();
        }
        let row = |&node: &u32| {
            self.row(node as usize).iter().filter_map(|other| nodes.binary_search(other).ok())
        };
        nodes.iter().map(row).collect()
    }
}
