//! Finds the function to test in a solution, and so the game that it solves.

use forcedwin::GameInfo;
use forcedwin::internal::capitalized;
use forcedwin::testing::Problem;

use super::source::{Mention, SourceCode, pattern};

/// A name of up to this length, such as `canWin`, is also a helper's in other problems.
const LONGEST_COMMON_NAME: usize = 6;
/// The head of a function, in any of the languages.
const DEFINITION: &str = concat!(
    r"\b(?:def|fn|func|function)\s+(\w+)\s*[(<]",
    r"|\b(?:var|let|const)\s+(\w+)\s*=\s*(?:function\s*)?\([^()]*\)[^;\n{]*?(?:=>|\{)",
    r"|\b(\w+)\s*\([^(){};]*\)\s*(?:const\s*|throws[^{;]*|:[^{;\n]*)?\{",
);
const NO_FUNCTIONS: [&str; 8] =
    ["if", "for", "while", "switch", "catch", "function", "main", "__init__"];

/// `can_i_win` for `canIWin`, or `stone_game` for `stone-game`.
fn snake_case(name: &str) -> String {
    let parted = pattern("([a-z0-9])([A-Z])").replace_all(name, "${1}_$2").into_owned();
    let parted = pattern("([A-Z])([A-Z][a-z])").replace_all(&parted, "${1}_$2").to_lowercase();
    pattern(r"\W+").replace_all(&parted, "_").into_owned()
}

/// The names that the game's function may have, the usual one first.
pub fn names(game: &GameInfo) -> Vec<String> {
    let mut own = Vec::from_iter(game.function_names().into_iter().map(str::to_owned));
    if own.is_empty() {
        let snake = snake_case(game.name());
        let mut words = snake.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        own = vec![words.fold(first, |name, word| name + &capitalized(word)), "solve".to_owned()];
    }
    let mut names =
        Vec::from_iter(own.into_iter().flat_map(|name| [name.clone(), snake_case(&name)]));
    names.dedup();
    names.retain(|name| name.starts_with(char::is_alphabetic));
    names
}

/// The likeliest definition: in `Solution`, else anywhere outside a function's body.
fn definition(source: &SourceCode, names: &[String]) -> Option<Mention> {
    let is_type = pattern(r"\b(?:class|struct|new|impl|mod|package|namespace)\z");
    let tail = |mention: &Mention| source.before(mention).rsplit('\n').next().unwrap_or_default();
    let is_there = names.iter().any(|name| source.code.contains(name));
    let mentions = if is_there { source.mentions(names) } else { Vec::new() };
    mentions.into_iter().filter(|mention| !is_type.is_match(tail(mention))).min_by_key(|mention| {
        let in_solution = mention.innermost() == Some("Solution");
        (mention.owners.is_none(), source.before(mention).ends_with(['=', '.', '(']), !in_solution)
    })
}

/// A capital at the start is rare, and more often begins the name of a class.
fn declared(source: &SourceCode, game: &GameInfo) -> Option<Mention> {
    let names = names(game);
    let with_capitals = || Vec::from_iter(names.iter().map(|name| capitalized(name)));
    definition(source, &names).or_else(|| {
        definition(source, &with_capitals()).filter(|own| !source.parameters(own).is_empty())
    })
}

/// The function for this problem. If the game gives it no name, the file's main one serves: its only
/// function with parameters, or the only one that nothing calls.
pub fn find(source: &SourceCode, problem: &Problem) -> Option<Mention> {
    let game = problem.game();
    if !game.function_names().is_empty() {
        return declared(source, game);
    }
    let takes_values = |own: &Mention| source.parameters(own).len() >= problem.arguments().count();
    let heads = pattern(DEFINITION);
    let heads =
        heads.captures_iter(&source.code).filter_map(|head| head.iter().skip(1).flatten().next());
    let mut own = Vec::from_iter(heads.map(|name| name.as_str().to_owned()));
    own.retain(|name| !NO_FUNCTIONS.contains(&name.as_str()));
    own.sort();
    own.dedup();
    let mut functions =
        Vec::from_iter(own.into_iter().filter_map(|name| definition(source, &[name])));
    functions.retain(takes_values);
    let is_called = |own: &Mention| source.mentions(&[&own.name]).len() > 1;
    let is_whole_program = source.has(r"\b(?:input\s*\(|stdin|Stdin|cin|scanf|Scan|System\.in)\b");
    if functions.len() > 1 || is_whole_program {
        functions.retain(|own| !is_called(own));
    }
    let named = declared(source, game).filter(takes_values).filter(|own| {
        // `solve` is often a helper, beside a function that calls it.
        own.name != "solve" || !is_called(own) || functions.is_empty() && !is_whole_program
    });
    named.or(functions.pop().filter(|_| functions.is_empty()))
}

/// The games for which the source has a function, apart from those that are less likely.
pub fn games(source: &SourceCode, games: impl Iterator<Item = GameInfo>) -> Vec<GameInfo> {
    let rank = |game: GameInfo| {
        let name = (*game.function_names().first()?).to_owned();
        declared(source, &game)?;
        // A file with a function for one of the original games means that one, whatever else it has.
        Some(((!game.solutions().is_empty(), name.len() > LONGEST_COMMON_NAME), game))
    };
    let found = Vec::from_iter(games.filter_map(rank));
    let best = found.iter().map(|(rank, _)| *rank).max();
    found.into_iter().filter(|(rank, _)| Some(*rank) == best).map(|(_, game)| game).collect()
}
