//! The win/lose map around a position, for the game that has one.

use forcedwin::internal::{DescribePosition, Openings};
use forcedwin::{Budget, Error, Position};
use serde_json::{Value, json};

use crate::table::{Request, Winner};

/// The map is solved for each request, so it is kept to a fraction of a second.
const MOST_SETS: u64 = 1 << 24;
const LAST_TOTAL: i64 = 300;

/// One row for each pool size, with a letter for each total: `f` or `s` for its winner.
pub fn map(position: &Position, budget: &Budget) -> Result<Value, Error> {
    let values = position.values();
    let value =
        |wanted| values.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.as_str());
    let (copies, goal) = (value("copies").unwrap_or("1"), value("goal").unwrap_or("reach"));
    let top = MOST_SETS.ilog(copies.parse::<u64>().unwrap_or(1).saturating_add(1)).max(1);
    let request =
        Request::read(&format!("1-{top} totals=1-{LAST_TOTAL} copies={copies} goal={goal}"));
    let Some(request) = request.ok().filter(|_| Request::is_for(&position.game())) else {
        return Ok(json!({"map": null}));
    };
    let (mut openings, mut rows) = (Openings::default(), vec![String::new(); top as usize]);
    for cell in request.cells() {
        let analysis = openings.analyze(&request.game(cell)?, budget)?;
        rows[cell.max as usize - 1] += &Winner::of(&analysis).word()[..1];
    }
    let here = ["max", "total"].map(|name| value(name).and_then(|value| value.parse::<i64>().ok()));
    Ok(
        json!({"map": {"rows": rows, "variant": request.variant(), "max": here[0], "total": here[1]}}),
    )
}
