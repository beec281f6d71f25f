//! Game files: the format, the sandbox, how their positions are read, and the bundled games.
#![cfg(feature = "lua")]

mod boards;
mod bundled;
mod certificates;
mod exercises;
mod format;
mod layouts;
mod native;
mod problems;
mod reading;
mod sandbox;
mod sharing;

use forcedwin::{Analysis, Budget, Cases, Error, GameInfo, Position};

fn budget() -> Budget {
    Budget::default().time(None).memory(1 << 30)
}

/// A game of taking 1 from 3, with `fields` added on line 5, where they replace earlier ones.
fn file(fields: &str) -> String {
    format!(
        "return {{
  start = function() return 3 end,
  moves = function(n) return n > 0 and {{ 1 }} or {{}} end,
  play = function(n) return n - 1 end,
  {fields}
}}"
    )
}

fn position(source: &str, text: &str, budget: &Budget) -> Result<Position, Error> {
    let game = GameInfo::from_lua("my.lua", source, budget)?;
    Ok(Cases::new(text.as_bytes()).game(&game).budget(budget).next().unwrap()?.position)
}

fn solve(fields: &str) -> Result<Analysis, Error> {
    position(&file(fields), "", &budget())?.analyze(&budget())
}

/// What the body of a Lua function returns.
fn evaluate(body: &str) -> String {
    solve(&format!("answer = function() {body} end")).unwrap().answer.to_string()
}

#[track_caller]
fn assert_fails(fields: &str, message: &str) {
    let error = solve(fields).unwrap_err();
    assert!(!error.is_budget() && error.to_string().contains(message), "{fields}: {error}");
}
