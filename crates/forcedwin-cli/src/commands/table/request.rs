//! Finds the game and the ranges that the command line asks for.

use forcedwin::{Budget, Catalog, GameInfo};
use forcedwin_report::Failure;
use forcedwin_report::table::{Request, Span};

use crate::input;

pub fn read(
    words: &[String],
    totals: Option<Span>,
    catalog: &Catalog,
    budget: &Budget,
) -> Result<Request, Failure> {
    let text = words.join(" ");
    let (first, rest) = match words {
        [path, rest @ ..] if input::is_game_file(path) => (&path[..], rest.join(" ")),
        _ => text
            .trim()
            .split_once(' ')
            .map_or((text.trim(), String::new()), |(first, rest)| (first, rest.to_owned())),
    };
    let totals = totals.map_or_else(String::new, |totals| format!(" totals={totals}"));
    let (game, text) = match named_game(first, &rest, catalog, budget)? {
        Some(game) if Request::is_own_form(&game, &rest) => (game, rest),
        Some(game) if totals.is_empty() => return Request::read_ranged(&game, &rest, budget),
        Some(_) => {
            let advice = "--totals is not for this table; give each range as NAME=A..B";
            return Err(Failure::usage(advice.to_owned()));
        }
        None => (Request::usual_game(catalog).map_err(Failure::usage)?, text),
    };
    Request::read_own(&game, &(text + &totals)).map_err(Failure::usage)
}

/// The game that the `first` word names, if it is meant to.
fn named_game(
    first: &str,
    rest: &str,
    catalog: &Catalog,
    budget: &Budget,
) -> Result<Option<GameInfo>, Failure> {
    let is_value = first.contains('=') || rest.trim_start().starts_with('=');
    if input::is_game_file(first) || first.starts_with(char::is_alphabetic) && !is_value {
        return input::game(first, catalog, budget).map(Some);
    }
    // A number may be a game's alias too, but it is a row unless another is given.
    let has_rows =
        Request::usual_game(catalog).is_ok_and(|own| Request::gives_own_rows(&own, rest));
    Ok(catalog.find(first).ok().filter(|_| has_rows))
}
