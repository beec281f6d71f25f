//! Finds a small strategy by the file's own moves, and labels its positions for the checker.

use super::faults::{CYCLE, WRONG_HOOK};
use super::graph::{Graph, Node, Visit};
use crate::definition::Oracle;
use crate::definition::certificate::Evidence;
use crate::definition::general::DrawnRules;
use crate::engine::Rules;
use crate::games::lua::keys::{Move, State};
use crate::games::lua::rules::LuaRules;
use crate::model::{Error, Meter, Player, Turn, fit};

/// The nodes for the ends of the game: the prover wins outright, or the points decide.
const WON: Node = 0;
const ON_POINTS: Node = 1;
const ENDS: usize = 2;
/// A large state counts as more work.
const BYTES_PER_WORK: usize = 16;
/// A lead so large that its holder wants nothing but to end the game with as much as they can.
const DECISIVE_LEAD: i64 = 1 << 62;

/// The player that a strategy is for, and the lead that it must get them.
#[derive(Clone, Copy)]
pub struct Goal {
    pub prover: Player,
    pub target: i128,
}

/// A position whose moves are being followed.
struct Frame {
    node: Node,
    state: State,
    /// The prover's one move, or all of the opponent's.
    moves: Vec<Move>,
    /// One for each move begun, with the points that the prover gains by it.
    edges: Vec<(Node, i128)>,
}

/// Where a move leads.
enum Reached {
    Node(Node),
    New(State),
    /// An end that the prover must avoid.
    Failure,
}

pub struct Strategy<'a> {
    rules: &'a mut LuaRules,
    oracle: &'a mut dyn Oracle,
    meter: &'a Meter<'a>,
    goal: Goal,
    graph: Graph<i128>,
    /// For each node where the prover is to move, the number of the move.
    choices: Vec<Option<u32>>,
    /// For each node, whether all that it leads to has been followed.
    is_closed: Vec<bool>,
    path: Vec<Frame>,
    path_bytes: usize,
    /// The moves listed and played so far.
    work: u64,
}

impl<'a> Strategy<'a> {
    pub fn new(
        rules: &'a mut LuaRules,
        oracle: &'a mut dyn Oracle,
        goal: Goal,
        meter: &'a Meter<'a>,
    ) -> Self {
        let (graph, choices, is_closed) = (Graph::new(ENDS), vec![None; ENDS], vec![true; ENDS]);
        let (path, path_bytes, work) = Default::default();
        Self { rules, oracle, meter, goal, graph, choices, is_closed, path, path_bytes, work }
    }

    /// Adds the strategy from `start` to the evidence. False, with no step added, if finding it takes
    /// more than `most_work` moves.
    pub fn write(
        mut self,
        start: State,
        most_work: u64,
        evidence: &mut Evidence,
    ) -> Result<bool, Error> {
        self.oracle.back_to(0);
        let reached = self.reach(start)?;
        let root = self.enter(reached, &mut evidence.positions)?;
        while let Some(depth) = self.path.len().checked_sub(1) {
            if self.work > most_work {
                return Ok(false);
            }
            self.oracle.back_to(depth);
            let frame = &self.path[depth];
            let Some(chosen) = frame.moves.get(frame.edges.len()) else {
                self.close();
                continue;
            };
            let (next, points) = self.rules.play(&frame.state, chosen, self.meter)?;
            let sign = if frame.state.player() == self.goal.prover { 1 } else { -1 };
            let reached = self.reach(next)?;
            let node = if let Reached::Node(node) = reached { node } else { self.graph.len() };
            self.path[depth].edges.push((node, sign * i128::from(points)));
            self.enter(reached, &mut evidence.positions)?;
        }
        self.write_steps(root, evidence).map(|()| true)
    }

    /// Whether endless play would miss the goal, or is not allowed at all.
    fn is_ranked(&self) -> bool {
        self.goal.target > 0 || !self.rules.declared().has_cycles
    }

    fn reach(&mut self, state: State) -> Result<Reached, Error> {
        self.work += 1 + (state.heap_bytes() / BYTES_PER_WORK) as u64;
        if let Some(node) = self.graph.find(&state) {
            return Ok(Reached::Node(node));
        }
        let may_suffice = self.goal.target <= 0 || self.rules.declared().is_scored;
        Ok(match self.rules.turn(&state, self.meter)? {
            Turn::Move(_) => Reached::New(state),
            Turn::Won(winner) if winner == self.goal.prover => Reached::Node(WON),
            Turn::Over if may_suffice => Reached::Node(ON_POINTS),
            _ => Reached::Failure,
        })
    }

    /// The node for what was reached. A new one goes on the path.
    fn enter(&mut self, reached: Reached, positions: &mut u64) -> Result<Node, Error> {
        let state = match reached {
            Reached::Node(node) => return Ok(node),
            Reached::New(state) => state,
            Reached::Failure => return Err(self.rules.broken(WRONG_HOOK)),
        };
        *positions += 1;
        self.meter.check()?;
        self.meter.report(*positions, None);
        let held = self.graph.bytes() + self.rules.memory() + self.path_bytes as u64;
        fit(held, self.meter.memory_limit())?;

        let (node, mut moves) = (self.graph.add(state.clone()), Vec::new());
        self.rules.moves(&state, &mut moves, self.meter)?;
        if moves.is_empty() {
            return Err(self.rules.broken(WRONG_HOOK));
        }
        self.work += moves.len() as u64;
        self.is_closed.push(false);
        self.choices.push(None);
        if state.player() == self.goal.prover {
            let choice = self.choose(&state, &moves)?;
            self.choices[node] = Some(choice as u32);
            moves = vec![moves.swap_remove(choice)];
        }
        let frame = Frame { node, state, moves, edges: Vec::new() };
        self.path_bytes += frame.bytes();
        self.path.push(frame);
        Ok(node)
    }

    fn close(&mut self) {
        if let Some(frame) = self.path.pop() {
            self.path_bytes -= frame.bytes();
            self.is_closed[frame.node] = true;
            self.graph.set_edges(frame.node, frame.edges);
        }
    }

    /// A move that needs no further evidence is best of all. With points, only a best move will do,
    /// as the position may come up again with any lead.
    fn choose(&mut self, state: &State, moves: &[Move]) -> Result<usize, Error> {
        if moves.len() == 1 {
            return Ok(0);
        }
        for (number, chosen) in moves.iter().enumerate() {
            if self.rules.declared().is_scored {
                break;
            }
            let (next, _) = self.rules.play(state, chosen, self.meter)?;
            // A move back onto the path makes no progress.
            if let Reached::Node(node) = self.reach(next)?
                && (self.is_closed[node] || !self.is_ranked())
            {
                return Ok(number);
            }
        }
        let best = self.best_move()?;
        for (number, chosen) in moves.iter().enumerate() {
            if Some(self.rules.name(state, chosen, self.meter)?) == best {
                return Ok(number);
            }
        }
        Err(self.rules.broken(WRONG_HOOK))
    }

    /// The solver's move at the end of the path. The oracle catches up only when it is needed.
    fn best_move(&mut self) -> Result<Option<String>, Error> {
        for frame in &self.path[self.oracle.depth()..] {
            let chosen = &frame.moves[frame.edges.len() - 1];
            self.oracle.play(&self.rules.name(&frame.state, chosen, self.meter)?, self.meter)?;
        }
        // With cycles and points, the best move depends on who needs the game to end.
        let (declared, Goal { prover, target }) = (self.rules.declared(), self.goal);
        let ender = if target > 0 { prover } else { prover.opponent() };
        let lead =
            (declared.has_cycles && declared.is_scored).then(|| ender.sign() * DECISIVE_LEAD);
        Ok(self.oracle.analyze(lead, self.meter)?.best_move)
    }

    /// The least that the prover still gains from each node. `None` if no game from it ends on points.
    fn floors(&self, post_order: &[Node]) -> Result<Vec<Option<i128>>, Error> {
        let mut floors = vec![None; self.graph.len()];
        floors[ON_POINTS] = Some(0);
        // Only cycles need a second pass, and no path has more moves than there are nodes.
        for _ in 0..self.graph.len() {
            self.meter.check()?;
            let mut is_settled = true;
            for &node in post_order.iter().filter(|&&node| node >= ENDS) {
                let edges = self.graph.edges(node).iter();
                let least = edges.filter_map(|&(next, gain)| Some(floors[next]? + gain)).min();
                is_settled &= std::mem::replace(&mut floors[node], least) == least;
            }
            if is_settled {
                return Ok(floors);
            }
        }
        Err(self.rules.broken("a move on a cycle earns points"))
    }

    fn write_steps(&self, root: Node, evidence: &mut Evidence) -> Result<(), Error> {
        let order = self.graph.post_order(self.meter)?;
        let heights = || self.graph.heights(&order).ok_or_else(|| self.rules.broken(CYCLE));
        let heights = self.is_ranked().then(heights).transpose()?;
        let floors = self.rules.declared().is_scored.then(|| self.floors(&order)).transpose()?;
        let lead = i128::from(self.oracle.first_lead()) * i128::from(self.goal.prover.sign());
        let floor = floors.as_ref().and_then(|floors| floors[root]);
        if floor.is_some_and(|floor| lead + floor < self.goal.target) {
            return Err(self.rules.broken(WRONG_HOOK));
        }
        let is_huge = |floor: &i128| floor.unsigned_abs() >> 68 > 0;
        if floors.iter().flatten().flatten().any(is_huge) {
            return Err(self.rules.broken("the points do not fit 64 bits"));
        }
        self.graph.visit(&[root], |visit| match visit {
            Visit::Meets(node @ ENDS..) => {
                floors.iter().for_each(|floors| evidence.push(floor_step(floors[node])));
                heights.iter().for_each(|heights| evidence.push((heights[node] - 1).into()));
            }
            Visit::Meets(_) => {}
            Visit::Checks(node) => {
                self.choices[node].into_iter().for_each(|choice| evidence.push(choice.into()));
            }
        });
        Ok(())
    }
}

impl Frame {
    /// With room for the oracle's copy of the position, and for lists that double.
    fn bytes(&self) -> usize {
        let each_move = size_of::<Move>() + size_of::<(Node, i128)>();
        4 * size_of::<Self>() + self.state.heap_bytes() + 2 * each_move * self.moves.len()
    }
}

/// The steps from 0 up stand for an outright win, and then for 0, -1, 1, -2, 2 and so on.
fn floor_step(floor: Option<i128>) -> u128 {
    floor.map_or(0, |floor| 2 * floor.unsigned_abs() + u128::from(floor >= 0))
}
