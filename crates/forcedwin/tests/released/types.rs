//! Signatures, fields and traits. The compiler checks these, so nothing here runs.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{Read, Write};
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::time::Duration;

use forcedwin::{
    Analysis, Answer, Budget, CanIWin, CancelHandle, Case, Cases, Coloring, Conformance, Error,
    ErrorKind, Explanation, Game, GameInfo, Goal, MoveValue, Outcome, Player, Ply, Position,
    Progress, Proof, Regions, Reply, Solver, Turn,
};

type Fallible<T> = Result<T, Error>;
type State<G> = <G as Game>::State;
type Move<G> = <G as Game>::Move;

/// Each of the types has all the traits in the brackets.
macro_rules! implement {
    ([$($bounds:tt)+] $($type:ty),+) => {
        const _: () = {
            const fn holds<T: $($bounds)+>() {}
            $(holds::<$type>();)+
        };
    };
}

/// The fields are public, and have exactly these types.
macro_rules! fields {
    ($owner:ty { $($field:ident: $type:ty),+ }) => {
        $(const _: fn(&mut $owner) -> &mut $type = |owner| &mut owner.$field;)+
    };
}

implement!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]
    Analysis, Answer, CanIWin, CancelHandle, Coloring, Conformance, Error, ErrorKind, Explanation,
    GameInfo, Goal, MoveValue, Outcome, Player, Ply, Progress, Proof, Regions, Reply, Turn,
    State<CanIWin>, State<Coloring>, Move<Coloring>);
implement!([Clone + Debug + Send + Sync + Unpin + 'static] Budget, Case, Position);
implement!([Eq]
    Analysis, Answer, Conformance, Error, ErrorKind, Explanation, Goal, MoveValue, Outcome, Player,
    Ply, Progress, Proof, Regions, Reply, Turn);
implement!([Copy] Goal, Outcome, Player, Progress, Regions, Turn, Move<Coloring>);
implement!([Hash] Player, Turn);
implement!([Default] Budget, CancelHandle, Proof);
implement!([Display] Answer, Player, Position);
implement!([std::error::Error] Error, ErrorKind);
implement!([FromStr<Err = Error> + From<CanIWin> + From<Coloring>] Position);
implement!([Iterator<Item = Fallible<Case>> + Unpin] Cases);
implement!([Game<Move = i64>] CanIWin);
implement!([Game] Coloring);
implement!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe] Solver<CanIWin>, Solver<Coloring>);

fields!(Analysis {
    answer: Answer,
    outcome: Outcome,
    to_move: Option<Player>,
    best_move: Option<String>,
    moves: Vec<MoveValue>,
    unfinished: Option<Error>,
    regions: Option<Regions>,
    grundy: Option<u64>,
    method: &'static str
});
fields!(Case { position: Position, expected: Option<Answer>, line: u64 });
fields!(Conformance { faults: Vec<String>, states: u64, is_complete: bool });
fields!(Explanation {
    analysis: Analysis,
    reasons: Vec<String>,
    replies: Vec<Reply>,
    line: Vec<Ply>,
    line_is_whole: bool,
    line_repeats: bool
});
fields!(MoveValue { name: String, outcome: Option<Outcome> });
fields!(Outcome { winner: Option<Player>, margin: Option<i64> });
fields!(Ply { player: Player, name: String, status: String });
fields!(Progress { done: u64, total: Option<u64> });
fields!(Proof { winner: Option<Player>, evidence: String, positions: u64, steps: u64, bytes: u64 });
fields!(Regions { left: u64, right: u64, parent: u64 });
fields!(Reply { name: String, answer: Option<String> });

// These two cannot grow: a program may build the one, and match the other with no wildcard.
const _: Regions = Regions { left: 0, right: 0, parent: 0 };
const _: fn(Player) = |(Player::First | Player::Second)| ();
const _: () = assert!(Player::First as usize == 0 && Player::Second as usize == 1);

const _: fn(bool) -> Answer = Answer::Bool;
const _: fn(i64) -> Answer = Answer::Integer;
const _: fn(String) -> Answer = Answer::Text;
const _: [fn(Player) -> Turn; 2] = [Turn::Move, Turn::Won];
const _: (Turn, [Goal; 2], ErrorKind) =
    (Turn::Over, [Goal::Reach, Goal::Avoid], ErrorKind::Cancelled);

const _: fn(ErrorKind) = |kind| match kind {
    ErrorKind::Unreadable { reason, .. }
    | ErrorKind::InvalidPosition { reason, .. }
    | ErrorKind::BrokenRules { reason, .. }
    | ErrorKind::Io { reason, .. }
    | ErrorKind::Unwritable { reason, .. } => is::<String>(reason),
    ErrorKind::TooLarge { what, limit, .. } => is::<(&'static str, u64)>((what, limit)),
    ErrorKind::NoSuchNode { label, .. } | ErrorKind::RepeatedLabel { label, .. } => {
        is::<i64>(label)
    }
    ErrorKind::IllegalMove { name, reason, .. } => is::<[String; 2]>([name, reason]),
    ErrorKind::OutOfTime { limit, .. } => is::<Duration>(limit),
    ErrorKind::OutOfMemory { needed, limit, .. } => is::<[u64; 2]>([needed, limit]),
    _ => {}
};

fn is<T>(_: T) {}

const _: fn(i64, i64) -> Fallible<bool> = forcedwin::can_i_win;
const _: fn(&[Option<i64>], i64) -> Fallible<bool> = forcedwin::btree_game_winning_move;

const _: fn(Budget, Option<Duration>) -> Budget = Budget::time;
const _: fn(Budget, u64) -> Budget = Budget::memory;
const _: fn(Budget, usize) -> Budget = Budget::threads;
const _: fn(Budget, &CancelHandle) -> Budget = Budget::cancel_with;
const _: fn(&Budget) -> u64 = Budget::memory_limit;
const _: fn(&CancelHandle) = CancelHandle::cancel;

const _: fn(i64, i64) -> Fallible<CanIWin> = CanIWin::new;
const _: fn(&[i64], i64) -> Fallible<CanIWin> = CanIWin::from_pool;
const _: fn(CanIWin, i64) -> Fallible<CanIWin> = CanIWin::copies;
const _: fn(CanIWin, Goal) -> CanIWin = CanIWin::goal;

const _: fn(&[Option<i64>]) -> Fallible<Coloring> = Coloring::from_level_order;
const _: fn(&[Option<i64>]) -> Fallible<Coloring> = Coloring::from_heap;
const _: fn(&[[i64; 2]]) -> Fallible<Coloring> = Coloring::from_edges;
const _: fn(&[i64]) -> Fallible<Coloring> = Coloring::from_parents;
const _: fn(i64, i64) -> Fallible<Coloring> = Coloring::from_grid;

const _: fn(&Error) -> &ErrorKind = Error::kind;
const _: [fn(&Error) -> bool; 2] = [Error::is_budget, Error::lacks_memory];
const _: fn(&Error) -> Option<u64> = Error::line;
const _: fn(&Error) -> Option<&str> = Error::excerpt;

const _: fn(&str) -> Fallible<GameInfo> = GameInfo::find;
const _: [fn(&GameInfo) -> &str; 3] = [GameInfo::name, GameInfo::rules, GameInfo::question];
#[cfg(feature = "lua")]
const _: fn(&str, &str, &Budget) -> Fallible<GameInfo> = GameInfo::from_lua;

const _: fn(Player) -> Player = Player::opponent;

const _: fn(&Position) -> GameInfo = Position::game;
const _: fn(&Position) -> Option<Player> = Position::to_move;
const _: fn(&Position, &[&str]) -> Fallible<Position> = Position::after;
const _: fn(&Position, &Budget) -> Fallible<Analysis> = Position::analyze;
const _: fn(&Position, &Budget) -> Fallible<Analysis> = Position::analyze_moves;
const _: fn(&Position, &Budget) -> Fallible<Explanation> = Position::explain;
const _: fn(&Position, &Budget) -> Option<Fallible<Conformance>> = Position::check;

// What follows is generic, so that no bound can be added to it.

fn _callbacks_and_writers<F: Fn(Progress) + Send + Sync + 'static, W: Write>() {
    is::<fn(Budget, F) -> Budget>(Budget::on_progress);
    is::<fn(&Position, W, &Budget) -> Fallible<Proof>>(Position::prove);
}

fn _cases<'short, 'a: 'short, R: Read + 'a>(cases: Cases<'a>) -> Cases<'short> {
    is::<fn(R) -> Cases<'a>>(Cases::new);
    is::<fn(Cases<'a>, &GameInfo) -> Cases<'a>>(Cases::game);
    is::<fn(Cases<'a>, &Budget) -> Cases<'a>>(Cases::budget);
    is::<for<'b> fn(&'b Cases<'a>) -> &'b [u64]>(Cases::doubtful_lines);
    cases
}

fn _games() -> impl Iterator<Item = GameInfo> + Send + Sync + Unpin + 'static {
    GameInfo::all()
}

fn _moves(position: &Position) -> impl Iterator<Item = String> + Unpin {
    position.moves()
}

fn _winning_moves(analysis: &Analysis) -> impl Iterator<Item = &str> + Send + Sync + Unpin {
    analysis.winning_moves()
}

fn _game<G: Game>(game: &G) -> &dyn Game<State = G::State, Move = G::Move> {
    fn state<S: Clone + Eq + Hash, M: Clone + Display>() {}
    state::<G::State, G::Move>();
    is::<fn(&G) -> G::State>(G::start);
    is::<fn(&G, &G::State) -> Turn>(G::turn);
    is::<fn(&G, &G::State, &mut Vec<G::Move>)>(G::moves);
    is::<fn(&G, &G::State, &G::Move) -> G::State>(G::play);
    is::<fn(&G, &G::State, &G::Move) -> i64>(G::points);
    is::<fn(&G, &G::State, &G::Move) -> i64>(G::priority);
    is::<[fn(&G) -> bool; 3]>([G::is_scored, G::has_cycles, G::is_impartial]);
    is::<fn(&G, Outcome) -> Answer>(G::answer);
    is::<fn(&G, &G::State, &mut Vec<G::State>)>(G::split);
    is::<fn(&G, G::State) -> G::State>(G::canonical);
    is::<fn(&G, &G::State) -> RangeInclusive<i64>>(G::bounds);
    is::<fn(&G, &G::State) -> usize>(G::heap_bytes);
    game
}

fn _solver<G: Game>() {
    type Call<G, T> = fn(&mut Solver<G>, &[&str], &Budget) -> Fallible<T>;
    is::<fn(G) -> Solver<G>>(Solver::new);
    is::<[Call<G, Analysis>; 2]>([Solver::analyze, Solver::analyze_moves]);
    is::<Call<G, Vec<String>>>(Solver::best_line);
    is::<fn(&mut Solver<G>, &Budget) -> Fallible<Conformance>>(Solver::check);
}

// A solver goes wherever its game and states can, whatever its moves are.
fn _send<G: Game<State: Send> + Send>(solver: Solver<G>) -> impl Send {
    solver
}

fn _sync<G: Game<State: Sync> + Sync>(solver: Solver<G>) -> impl Sync {
    solver
}
