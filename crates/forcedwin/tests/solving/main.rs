//! The tuned solvers against the plain rules played out, and the engine itself.

mod budgets;
mod can_i_win;
mod certificates;
mod coloring;
mod engine;
mod explanations;
mod graphs;
mod own_games;
mod test_cases;

use forcedwin::{Analysis, Budget, Game, Position, Solver};

/// Holds the tuned analysis of the position after `moves` against the plain one, and returns it.
#[track_caller]
fn compare<G: Game>(plain: &mut Solver<G>, opening: &Position, moves: &[&str]) -> Analysis {
    let budget = Budget::default().time(None);
    let position = opening.after(moves).unwrap();
    let truth = plain.analyze_moves(moves, &budget).unwrap();
    let full = position.analyze_moves(&budget).unwrap();
    let brief = position.analyze(&budget).unwrap();

    let values = |analysis: &Analysis| {
        let each = analysis.moves.iter().map(|each| (each.name.clone(), each.outcome));
        each.collect::<std::collections::BTreeMap<_, _>>()
    };
    assert_eq!((full.outcome, &full.answer), (truth.outcome, &truth.answer), "{position}");
    assert_eq!((full.to_move, position.to_move()), (truth.to_move, truth.to_move), "{position}");
    assert_eq!(
        (values(&full), full.moves.len()),
        (values(&truth), truth.moves.len()),
        "{position}"
    );
    let after_best = full.best_move.as_ref().map(|best| values(&truth)[best]);
    assert_eq!(after_best, truth.to_move.map(|_| Some(truth.outcome)), "{position}");
    assert_eq!((brief.outcome, &brief.best_move), (full.outcome, &full.best_move), "{position}");
    full
}

/// Compares every position of one random game, and what each solver makes of any other move.
fn compare_playout<G: Game>(game: G, opening: &Position, random: &mut fastrand::Rng) {
    let mut plain = Solver::new(game);
    let mut played: Vec<String> = Vec::new();
    loop {
        let moves: Vec<&str> = played.iter().map(String::as_str).collect();
        let legal = compare(&mut plain, opening, &moves).moves;
        let attempt = random.i64(-1..16).to_string();
        let accepted = opening.after(&[&moves[..], &[&attempt]].concat()).is_ok();
        assert_eq!(
            accepted,
            legal.iter().any(|each| each.name == attempt),
            "{opening} {moves:?} {attempt}"
        );
        match random.choice(legal) {
            Some(next) => played.push(next.name),
            None => return,
        }
    }
}
