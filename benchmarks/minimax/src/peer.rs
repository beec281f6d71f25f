//! A board as a `minimax::Game`, searched to the end of the game.

use std::marker::PhantomData;

use forcedwin::Player;
use minimax::{
    BEST_EVAL, Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, WORST_EVAL,
    Winner,
};

use crate::games::Board;

struct Rules<B>(PhantomData<B>);

impl<B: Board> minimax::Game for Rules<B> {
    type S = B;
    type M = u8;

    fn generate_moves(board: &B, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        if winner.is_none() {
            board.moves(moves);
        }
        winner
    }

    fn apply(board: &mut B, chosen: u8) -> Option<B> {
        Some(board.play(chosen))
    }

    fn get_winner(board: &B) -> Option<Winner> {
        if board.last_mover_won() {
            Some(Winner::PlayerJustMoved)
        } else {
            (board.moves_played() == u32::from(B::LONGEST_GAME)).then_some(Winner::Draw)
        }
    }

    /// The table indexes by the low bits and compares the high ones, so both must be well mixed.
    fn zobrist_hash(board: &B) -> u64 {
        let spread = (board.code() + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        spread ^ spread >> 32
    }

    fn table_index(chosen: u8) -> u16 {
        chosen.into()
    }

    fn max_table_index() -> u16 {
        B::MOVES - 1
    }
}

/// Neither solver is given any knowledge of the game.
impl<B: Board> Evaluator for Rules<B> {
    type G = Self;

    fn evaluate(&self, _: &B) -> Evaluation {
        0
    }
}

/// The options of the crate's own Connect Four example.
pub fn example_setup() -> IterativeOptions {
    let options = IterativeOptions::new().with_table_byte_size(64_000_000);
    options.with_double_step_increment().with_aspiration_window(5)
}

/// The defaults, and each mix of the options that the crate's documentation offers for speed. It
/// advises MTD(f) where evaluations are coarse, as here.
pub fn setups() -> Vec<(String, IterativeOptions)> {
    type Change = fn(IterativeOptions) -> IterativeOptions;
    let changes: [(&str, Change); 4] = [
        ("64 MB table", |options| options.with_table_byte_size(64_000_000)),
        ("double steps", IterativeOptions::with_double_step_increment),
        ("MTD(f)", IterativeOptions::with_mtdf),
        ("countermoves", IterativeOptions::with_countermoves),
    ];
    let mut setups = vec![("iterative".to_owned(), IterativeOptions::new())];
    for (label, change) in changes {
        for (name, options) in setups.clone() {
            setups.push((format!("{name}, {label}"), change(options)));
        }
    }
    setups
}

/// The winner, unless the search takes more than `patience`.
pub fn solve<B: Board>(
    options: IterativeOptions,
    patience: std::time::Duration,
) -> Option<Option<Player>> {
    let started = std::time::Instant::now();
    let mut search = IterativeSearch::new(Rules::<B>(PhantomData), options);
    search.set_depth_or_timeout(B::LONGEST_GAME, patience);
    search.choose_move(&B::default());
    (started.elapsed() < patience).then(|| match search.root_value() {
        BEST_EVAL => Some(Player::First),
        WORST_EVAL => Some(Player::Second),
        _ => None,
    })
}
