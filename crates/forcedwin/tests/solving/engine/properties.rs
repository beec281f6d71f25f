//! The engine against the naive solver, on random graphs.

use std::collections::HashMap;

use forcedwin::{Analysis, Budget, CancelHandle, ErrorKind, Outcome, Player, Solver, Turn};

use super::ample;
use super::graph::{FIRST, Graph, SECOND, Spot, WIN};

/// Small games of every kind: with and without cycles, and with no, small and huge points.
pub fn games(count: u64) -> impl Iterator<Item = (u64, Graph, fastrand::Rng)> {
    (0..count).map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        // With huge points, nearly every way to a state brings another lead.
        let kinds = [(16, 0), (12, 1), (10, 4), (7, 20_000), (7, 1 << 50)];
        let (most_states, most_points) = kinds[seed as usize % 5];
        let size = random.usize(2..=most_states);
        (seed, Graph::random(&mut random, size, seed % 2 == 0, most_points), random)
    })
}

/// Every spot that play reaches, each with one way to reach it.
pub fn ways(game: &Graph) -> Vec<(Spot, Vec<&'static str>)> {
    let mut ways = vec![((0, 0), Vec::new())];
    let mut done = 0;
    while let Some((spot, way)) = ways.get(done).cloned() {
        for (next, name) in game.next(spot).into_iter().zip(["0", "1", "2", "3"]) {
            if ways.iter().all(|(known, _)| *known != next) {
                ways.push((next, [&way[..], &[name]].concat()));
            }
        }
        done += 1;
    }
    ways
}

fn ending(outcome: Outcome) -> (Option<Player>, Option<i64>) {
    (outcome.winner, outcome.margin)
}

fn expected(game: &Graph, value: i64) -> (Option<Player>, Option<i64>) {
    let winner = [Some(Player::Second), None, Some(Player::First)][(value.signum() + 1) as usize];
    (winner, (game.is_scored && value.abs() != WIN).then_some(value))
}

/// Whether the winner, who plays `best`, ends the game however the loser plays.
fn always_ends(game: &Graph, best: &HashMap<Spot, Spot>, winner: Turn, start: Spot) -> bool {
    let mut front = vec![start];
    for _ in 0..=game.states.len() {
        let step = |spot: Spot| {
            if game.states[spot.0].0 == winner { vec![best[&spot]] } else { game.next(spot) }
        };
        front = front.into_iter().flat_map(step).collect();
        front.sort_unstable();
        front.dedup();
    }
    front.is_empty()
}

/// Asks one solver about every spot in a random order, and a fresh solver about each.
fn compare_everywhere(seed: u64, game: &Graph, random: &mut fastrand::Rng) {
    let (values, mut ways) = (game.naive((0, 0)), ways(game));
    random.shuffle(&mut ways);
    let (mut solver, mut best) = (Solver::new(game.clone()), HashMap::new());
    for (spot, way) in &ways {
        let brief = solver.analyze(way, &ample()).unwrap();
        let full = Solver::new(game.clone()).analyze_moves(way, &ample()).unwrap();
        assert_eq!(ending(brief.outcome), expected(game, values[spot]), "seed {seed} {way:?}");
        assert_eq!(
            (brief.outcome, &brief.best_move),
            (full.outcome, &full.best_move),
            "seed {seed}"
        );
        let next = game.next(*spot);
        let truths = next.iter().map(|next| expected(game, values[next]));
        assert!(
            full.moves.iter().map(|each| ending(each.outcome.unwrap())).eq(truths),
            "seed {seed}"
        );
        assert_eq!(brief.best_move.is_none(), next.is_empty(), "seed {seed}");
        if let Some(name) = brief.best_move {
            best.insert(*spot, next[name.parse::<usize>().unwrap()]);
            assert_eq!(values[&best[spot]], values[spot], "seed {seed} {way:?}");
        }
    }
    for (spot, _) in ways.iter().filter(|(spot, _)| values[spot] != 0) {
        let winner = if values[spot] > 0 { FIRST } else { SECOND };
        assert!(always_ends(game, &best, winner, *spot), "seed {seed} {spot:?}");
    }
    let mut line = vec![(0, 0)];
    for name in solver.best_line(&[], &ample()).unwrap() {
        let spot = line[line.len() - 1];
        assert_eq!(game.next(spot)[name.parse::<usize>().unwrap()], best[&spot], "seed {seed}");
        line.push(best[&spot]);
    }
    let last = line.pop().unwrap();
    assert!(
        game.next(last).is_empty() || values[&last] == 0 && line.contains(&last),
        "seed {seed}"
    );
}

#[test]
fn values_and_best_moves_are_right_whatever_the_table_holds() {
    for (seed, game, mut random) in games(4000) {
        compare_everywhere(seed, &game, &mut random);
    }
}

/// Adds a twin of each state with its moves shuffled, and gives every hook something true to say.
pub fn with_hooks(mut game: Graph, random: &mut fastrand::Rng) -> Graph {
    let size = game.states.len();
    game.states.extend_from_within(..);
    for (_, moves) in &mut game.states {
        random.shuffle(moves);
        moves.iter_mut().for_each(|(next, _)| *next += size * random.usize(..2));
    }
    game.canonical = (0..2 * size).map(|state| state % size).collect();
    game.priorities = (0..2 * size).map(|_| random.i64(-2..=2)).collect();
    for state in 0..size {
        let value = game.naive((state, 0))[&(state, 0)];
        let value = if value == -WIN { i64::MIN } else { value };
        let (low, high) =
            (value.saturating_sub(random.i64(0..3)), value.saturating_add(random.i64(0..3)));
        game.bounds.push(
            if random.bool() { low } else { i64::MIN }..=if random.bool() { high } else { WIN },
        );
    }
    game.bounds.extend_from_within(..);
    game
}

#[test]
fn true_hooks_change_no_value_and_pass_the_check() {
    for (seed, game, mut random) in games(2000) {
        let game = with_hooks(game, &mut random);
        compare_everywhere(seed, &game, &mut random);
        let report = Solver::new(game).check(&ample()).unwrap();
        assert!(report.faults.is_empty() && report.is_complete, "seed {seed} {report:?}");
    }
}

#[test]
fn an_undeclared_cycle_is_an_error_that_replays_or_does_not_matter() {
    let mut errors = 0;
    for (seed, game, _) in games(4000).filter(|(_, game, _)| game.has_cycles) {
        let game = Graph { has_cycles: false, ..game };
        let (values, mut solver) = (game.naive((0, 0)), Solver::new(game.clone()));
        for (spot, way) in ways(&game) {
            let reason = match solver.analyze(&way, &ample()) {
                Ok(found) => {
                    assert_eq!(
                        ending(found.outcome),
                        expected(&game, values[&spot]),
                        "seed {seed}"
                    );
                    continue;
                }
                Err(error) => super::broken(error),
            };
            let play = |spot, text: &str| {
                let moves = text.chars().filter_map(|letter| letter.to_digit(10));
                moves.fold(spot, |spot, chosen| game.next(spot)[chosen as usize])
            };
            let (approach, cycle) = reason.split_once("playing").unwrap();
            let start = play(spot, approach);
            assert!(cycle.contains(char::is_numeric) && play(start, cycle) == start, "seed {seed}");
            errors += 1;
        }
    }
    assert!(errors > 1000);
}

#[test]
fn a_stopped_search_leaves_a_sound_table() {
    let (mut stopped, mut cut_short) = (0, 0);
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Graph::random(&mut random, 2000, seed % 3 == 0, seed as i64 % 2 * 50);
        game.states[0].1.extend((0..20).map(|_| (random.usize(1..2000), 0)));
        let truth = Solver::new(game.clone()).analyze_moves(&[], &ample()).unwrap();
        let handle = CancelHandle::default();
        game.fuse = Some((random.usize(1..=game.expansions.take()), handle.clone()));
        let mut solver = Solver::new(game);
        match solver.analyze_moves(&[], &Budget::default().cancel_with(&handle)) {
            Ok(Analysis { moves, unfinished, outcome, .. }) => {
                assert_eq!(outcome, truth.outcome);
                assert_eq!(unfinished.is_some(), moves != truth.moves, "seed {seed}");
                assert!(
                    moves
                        .iter()
                        .zip(&truth.moves)
                        .all(|(each, right)| each.outcome.is_none() || each == right)
                );
                cut_short += usize::from(unfinished.is_some());
            }
            Err(error) => {
                assert_eq!(error.kind(), &ErrorKind::Cancelled);
                stopped += 1;
            }
        }
        assert_eq!(solver.analyze_moves(&[], &ample()).unwrap(), truth, "seed {seed}");
    }
    assert!(stopped > 50 && cut_short > 5, "{stopped} {cut_short}");
}

#[test]
fn each_hook_saves_work_and_so_does_the_table() {
    let expansions = |game: Graph| {
        game.expansions.set(0);
        let count = game.expansions.clone();
        let mut solver = Solver::new(game);
        assert_eq!(solver.analyze(&[], &ample()).unwrap().outcome.winner, Some(Player::First));
        let first = count.take();
        solver.analyze(&[], &ample()).unwrap();
        assert_eq!(count.get(), 1, "only the moves at the start are listed again");
        first
    };
    // Two chains of 50 states lead to a draw, and a third move wins in two.
    let mut states = vec![(FIRST, vec![(1, 0), (51, 0), (101, 0)])];
    states.extend(
        (1..=100).map(|state| (FIRST, vec![(if state % 50 == 0 { 103 } else { state + 1 }, 0)])),
    );
    states.extend([
        (FIRST, vec![(102, 0)]),
        (Turn::Won(Player::First), vec![]),
        (Turn::Over, vec![]),
    ]);
    let game = Graph::scored(states);
    assert_eq!(expansions(game.clone()), 103);
    assert_eq!(expansions(Graph { priorities: (0..104).collect(), ..game.clone() }), 3);
    assert_eq!(
        expansions(Graph { canonical: (0..=50).chain(1..=50).collect(), ..game.clone() }),
        53
    );
    let bounds = (0..=100).map(|state| if state == 0 { 0..=WIN } else { 0..=0 }).collect();
    assert_eq!(expansions(Graph { bounds, ..game }), 3);
}
