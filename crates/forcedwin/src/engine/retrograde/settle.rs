//! Finds the forces of a graph's nodes, one strongly connected component at a time.
//!
//! No move within a component earns points, so forces only weaken on the way back from its exits,
//! and the strongest one on offer is final, as in Dijkstra's method. Nodes are named by index here.

use std::collections::BinaryHeap;

use super::force::{Force, PLAYERS, Retrograde};
use super::graph::{Edge, Graph, SolvingCost};
use crate::engine::context::Context;
use crate::engine::lists::push;
use crate::engine::rules::Rules;
use crate::engine::value::{Value, gain};
use crate::model::{Error, Player};

/// A node's forces, its record, two offers, and its share of the lists that find the components.
const BYTES_PER_NODE: usize =
    size_of::<[Force; 2]>() + size_of::<Member>() + 2 * size_of::<(Force, u32)>() + 40;
const BYTES_PER_EDGE: usize = size_of::<Link>() * 9 / 8;

const UNSEEN: u32 = u32::MAX;
const SOLVED: u32 = u32::MAX - 1;

pub(super) const COST: SolvingCost =
    SolvingCost { per_node: BYTES_PER_NODE, per_edge: BYTES_PER_EDGE };

/// A node of the component being solved.
struct Member {
    /// The best that the player is sure of if they move here, and otherwise the worst seen so far.
    offer: Force,
    /// Its edges within the component whose forces are still to come.
    waiting: u32,
    last_link: Option<usize>,
}

/// An edge within the component, in the list of those that share its end.
#[derive(Clone, Copy)]
struct Link {
    from: u32,
    previous: Option<usize>,
}

struct Components<'s, 'a, R: Rules> {
    solved: &'s mut Retrograde<R::State>,
    context: &'s mut Context<'a, R>,
    graph: &'s Graph,
    /// The nodes that are seen and unsolved. The component being solved is at the top.
    open: Vec<u32>,
    /// Each node's place in `open`.
    places: Vec<u32>,
    members: Vec<Member>,
    links: Vec<Link>,
    offers: BinaryHeap<(Force, u32)>,
}

/// Finds the components by the path-based method, which gives each after all that it leads to.
pub(super) fn settle<R: Rules>(
    solved: &mut Retrograde<R::State>,
    context: &mut Context<R>,
    graph: &Graph,
) -> Result<(), Error> {
    let bytes = solved.bytes() + graph.bytes();
    context.check_soon();
    context.tick(|| bytes)?;
    solved.forces.reserve_exact(graph.len());
    solved.forces.resize(solved.forces.len() + graph.len(), [Force::NONE; 2]);
    let (members, links, offers) = Default::default();
    let (open, places) = (vec![0], vec![UNSEEN; graph.len()]);
    let mut components =
        Components { solved, context, graph, open, places, members, links, offers };
    components.places[0] = 0;
    // Each node on the path with the count of its edges tried, and where components may begin.
    let (mut path, mut starts) = (vec![(0, 0)], vec![0]);
    while let Some((index, tried)) = path.last_mut() {
        components.context.tick(|| bytes)?;
        let Some(edge) = graph.edges(*index).get(*tried) else {
            if let Some(start) = starts.pop_if(|start| *start == components.places[*index]) {
                components.solve_component(start as usize)?;
            }
            path.pop();
            continue;
        };
        *tried += 1;
        let Some(next) = graph.index(edge.to) else { continue };
        match components.places[next] {
            SOLVED => {}
            UNSEEN => {
                components.places[next] = components.open.len() as u32;
                push(&mut starts, components.places[next]);
                push(&mut components.open, next as u32);
                push(&mut path, (next, 0));
            }
            place => while starts.pop_if(|start| *start > place).is_some() {},
        }
    }
    Ok(())
}

impl<R: Rules> Components<'_, '_, R> {
    /// Solves the nodes of `open` from `start` on.
    fn solve_component(&mut self, start: usize) -> Result<(), Error> {
        self.link(start)?;
        for player in PLAYERS {
            self.offer_exits(start, player)?;
            self.spread(start, player)?;
        }
        for index in self.open.drain(start..) {
            self.places[index as usize] = SOLVED;
        }
        Ok(())
    }

    /// The edge's end among the members, unless it leaves the component.
    fn member_at(&self, edge: Edge, start: usize) -> Option<usize> {
        let place = self.places[self.graph.index(edge.to)?];
        (place != SOLVED).then(|| place as usize - start)
    }

    fn link(&mut self, start: usize) -> Result<(), Error> {
        let count = self.open.len() - start;
        self.links.clear();
        self.members.clear();
        self.members.reserve_exact(count);
        self.members.resize_with(count, || Member {
            offer: Force::NONE,
            waiting: 0,
            last_link: None,
        });
        self.offers.reserve_exact(2 * count);
        for from in 0..count {
            self.context.tick(|| 0)?;
            let index = self.open[start + from];
            for (nth, &edge) in self.graph.edges(index as usize).iter().enumerate() {
                let Some(to) = self.member_at(edge, start) else { continue };
                if edge.points != 0 {
                    return Err(self.scoring_cycle(index, nth).unwrap_or_else(|error| error));
                }
                let previous = self.members[to].last_link.replace(self.links.len());
                push(&mut self.links, Link { from: from as u32, previous });
            }
        }
        Ok(())
    }

    fn offer_exits(&mut self, start: usize, player: Player) -> Result<(), Error> {
        for member in 0..self.members.len() {
            self.context.tick(|| 0)?;
            let index = self.open[start + member] as usize;
            let (mover, mut waiting) = (self.graph.mover(index), 0);
            let mut offer = if mover == player { Force::NONE } else { Force::at_once(Value::WIN) };
            for &edge in self.graph.edges(index) {
                if self.member_at(edge, start).is_some() {
                    waiting += 1;
                } else {
                    let points = Value(gain(mover, edge.points)).seen_by(player).0;
                    let exit = self.solved.forces[edge.to as usize][player as usize].before(points);
                    offer = if mover == player { offer.max(exit) } else { offer.min(exit) };
                }
            }
            (self.members[member].offer, self.members[member].waiting) = (offer, waiting);
            if mover == player || waiting == 0 {
                self.offers.push((offer, member as u32));
            }
        }
        Ok(())
    }

    fn spread(&mut self, start: usize, player: Player) -> Result<(), Error> {
        while let Some((force, member)) =
            self.offers.pop().filter(|(force, _)| *force != Force::NONE)
        {
            self.context.tick(|| 0)?;
            if force != self.members[member as usize].offer {
                continue;
            }
            let node = self.graph.first + self.open[start + member as usize];
            self.solved.forces[node as usize][player as usize] = force;
            let (earlier, mut next_link) =
                (force.before(0), self.members[member as usize].last_link);
            while let Some(Link { from, previous }) = next_link.map(|link| self.links[link]) {
                next_link = previous;
                let source = &mut self.members[from as usize];
                if self.graph.mover(self.open[start + from as usize] as usize) != player {
                    (source.offer, source.waiting) =
                        (source.offer.min(earlier), source.waiting - 1);
                    if source.waiting == 0 {
                        self.offers.push((source.offer, from));
                    }
                } else if earlier > source.offer {
                    source.offer = earlier;
                    self.offers.push((earlier, from));
                }
            }
        }
        self.offers.clear();
        Ok(())
    }

    /// The error for the `nth` move of a node, which earns points and lies on a cycle.
    #[cold]
    fn scoring_cycle(&mut self, index: u32, nth: usize) -> Result<Error, Error> {
        let (mut moves, mut name) = (Vec::new(), String::new());
        if let Some(state) = self.solved.table.state_with(self.graph.first + index) {
            self.context.list(state, &mut moves)?;
            if let Some(chosen) = moves.get(nth) {
                name = self.context.rules.name(state, chosen, self.context.meter)?;
            }
        }
        Ok(Error::broken(format!(
            "the move {name} earns points and lies on a cycle, so it could earn them without end"
        )))
    }
}
