//! Places the nodes of a small graph, so that distances on paper follow those along its edges.

use super::picture::SPACING;
use crate::model::adjacency::Adjacency;

/// More nodes than this are a tangle, and slow to lay out.
pub const MOST_LAID_OUT: usize = 64;

/// In units of the least distance between two nodes.
type Point = [f64; 2];

const EDGE_LENGTH: f64 = 1.4;
/// How far a node keeps from an edge that is not its own.
const CLEARANCE: f64 = 0.5;
const ROUNDS: i32 = 60;
/// Components stand side by side, in shelves of about this width.
const SHELF: f64 = 9.0;

/// Each node's row and column. The edges are in order, each with its lower end first.
pub fn places(nodes: usize, edges: &[[usize; 2]]) -> Vec<[usize; 2]> {
    let joined = |one: usize, other: usize| edges.binary_search(&[one.min(other), one.max(other)]);
    let links: Adjacency =
        (0..nodes).map(|one| (0..nodes).filter(move |&other| joined(one, other).is_ok())).collect();
    let mut places = vec![[0; 2]; nodes];
    let (mut corner, mut bottom) = ([0.0; 2], 0.0_f64);
    for component in links.components() {
        let points = arranged(&links.among(&component));
        let size = [0, 1].map(|axis| points.iter().map(|point| point[axis]).fold(0.0, f64::max));
        if corner[0] > 0.0 && corner[0] + size[0] > SHELF {
            corner = [0.0, bottom + EDGE_LENGTH];
        }
        for (&node, point) in component.iter().zip(points) {
            let steps = |axis: usize| ((corner[axis] + point[axis]) * SPACING as f64).round();
            places[node as usize] = [1, 0].map(|axis| steps(axis) as usize);
        }
        (corner[0], bottom) = (corner[0] + size[0] + EDGE_LENGTH, bottom.max(corner[1] + size[1]));
    }
    places
}

fn between(from: Point, to: Point) -> (Point, f64) {
    let step = [to[0] - from[0], to[1] - from[1]];
    (step, (step[0] * step[0] + step[1] * step[1]).sqrt().max(1e-9))
}

fn shift(point: &mut Point, step: Point, factor: f64) {
    *point = [point[0] + step[0] * factor, point[1] + step[1] * factor];
}

/// Moves two points towards the distance `wanted`, all the way if `force` is 1.
fn spring(points: &mut [Point], [one, other]: [usize; 2], wanted: f64, force: f64) {
    let (step, length) = between(points[one], points[other]);
    let factor = force * (length - wanted) / (2.0 * length);
    shift(&mut points[one], step, factor);
    shift(&mut points[other], step, -factor);
}

/// A connected graph, with its least coordinates at 0.
fn arranged(links: &Adjacency) -> Vec<Point> {
    let count = links.len();
    // The same graph must always look the same, so chance comes from a fixed sequence.
    let scatter = |seed: usize| (seed as u64 + 1).pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
    let mut points: Vec<Point> =
        (0..count).map(|node| [0, 1].map(|axis| scatter(2 * node + axis) as f64 / 1e7)).collect();
    let mut pairs = Vec::new();
    for one in 0..count {
        let distances = links.distances([one]).into_iter().enumerate().skip(one + 1);
        pairs.extend(distances.map(|(other, far)| ([one, other], far)));
    }
    pairs.sort_by_key(|&([one, other], _)| scatter(one * count + other));

    // Springs between all pairs, strong at first and ever weaker, the long ones soonest.
    let widest = f64::from(pairs.iter().map(|pair| pair.1).max().unwrap_or(1));
    let mut heat = widest * widest * 2.0;
    while heat > 0.01 {
        for &(pair, distance) in &pairs {
            let distance = f64::from(distance);
            spring(
                &mut points,
                pair,
                distance * EDGE_LENGTH,
                (heat / (distance * distance)).min(1.0),
            );
        }
        heat *= 0.9;
    }
    let edges = Vec::from_iter(pairs.iter().filter(|pair| pair.1 == 1).map(|pair| pair.0));
    for round in 0..2 * ROUNDS {
        // A dense graph cannot keep every node clear of every edge.
        if round < ROUNDS && edges.len() <= 3 * count {
            edges.iter().for_each(|&edge| clear(&mut points, edge));
        }
        for &(pair, _) in &pairs {
            if between(points[pair[0]], points[pair[1]]).1 < 1.1 {
                spring(&mut points, pair, 1.1, 1.0);
            }
        }
    }
    levelled(points, &pairs)
}

/// Nudges away the nodes that an edge would seem to end at.
fn clear(points: &mut [Point], [one, other]: [usize; 2]) {
    let (along, length) = between(points[one], points[other]);
    let across = [-along[1] / length, along[0] / length];
    for node in (0..points.len()).filter(|&node| node != one && node != other) {
        let (step, _) = between(points[one], points[node]);
        let share = (step[0] * along[0] + step[1] * along[1]) / (length * length);
        let gap = step[0] * across[0] + step[1] * across[1];
        if (0.0..1.0).contains(&share) && gap.abs() < CLEARANCE {
            shift(&mut points[node], across, (CLEARANCE.copysign(gap) - gap) / 2.0);
        }
    }
}

/// Turns the drawing so that its longest span is level, and moves it into the corner.
fn levelled(points: Vec<Point>, pairs: &[([usize; 2], u32)]) -> Vec<Point> {
    let spans = pairs.iter().map(|&([one, other], _)| between(points[one], points[other]));
    let ([x, y], length) =
        spans.max_by(|one, two| one.1.total_cmp(&two.1)).unwrap_or(([1.0, 0.0], 1.0));
    let turn = |at: &Point| [(at[0] * x + at[1] * y) / length, (at[1] * x - at[0] * y) / length];
    let least = |axis: usize| points.iter().map(|at| turn(at)[axis]).fold(f64::INFINITY, f64::min);
    let corner = [least(0), least(1)];
    points.iter().map(|at| between(corner, turn(at)).0).collect()
}
