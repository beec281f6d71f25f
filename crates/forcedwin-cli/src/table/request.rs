//! Which cells a table has.

use std::fmt;
use std::str::FromStr;

use forcedwin::{CanIWin, Error, GameInfo, Goal};

const MOST_CELLS: u64 = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub max: i64,
    pub total: i64,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "max={} total={}", self.max, self.total)
    }
}

/// Numbers from 1 up, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub first: i64,
    pub last: i64,
}

impl Span {
    const ALL: Self = Self { first: 1, last: i64::MAX };

    pub fn count(self) -> u64 {
        (self.last - self.first + 1).max(0) as u64
    }

    fn hull(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let split = ["..=", "..", "-", "–"].iter().find_map(|dash| text.split_once(dash));
        let (first, last) = split.unwrap_or((text, text));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first @ 1..), Ok(last)) if first <= last => Ok(Self { first, last }),
            (Ok(first @ 1..), Ok(last)) => {
                Err(format!("the range `{text}` runs backwards; write {last}-{first}"))
            }
            _ => {
                Err(format!("`{text}` is not a number from 1 up, nor a range of them such as 1-20"))
            }
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.first)?;
        if self.first == self.last { Ok(()) } else { write!(f, "-{}", self.last) }
    }
}

/// One of `count` parts, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Neighbouring cells cost about the same, so they are dealt out in turn. Dealing back and
    /// forth cancels the rise in cost along a row. Stored shards rely on this order.
    fn holds(self, place: u64) -> bool {
        let count = u64::from(self.count);
        let turn = place % (2 * count);
        turn.min(2 * count - 1 - turn) + 1 == u64::from(self.index)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index @ 1..), Ok(count))) if index <= count => Ok(Self { index, count }),
            _ => Err("write I/N with I from 1 to N, such as 2/8".to_owned()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub maxes: Span,
    /// Each row ends at its pool's sum, if that comes first.
    totals: Span,
    copies: i64,
    goal: Goal,
    pub shard: Shard,
}

impl Request {
    pub fn is_for(game: &GameInfo) -> bool {
        game.name() == "can-i-win"
    }

    /// Reads a range of sizes and `name=value` pairs, as the command line and a file's first line
    /// give them.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut request = Self {
            maxes: Span::ALL,
            totals: Span::ALL,
            copies: 1,
            goal: Goal::Reach,
            shard: Shard::WHOLE,
        };
        let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let mut words =
            Vec::from_iter(text.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
        // `464` is a game's name too, but it is a size unless another is given.
        let is_size = |word: &&str| !word.contains('=') || word.to_lowercase().starts_with("max");
        if let [first, rest @ ..] = &words[..]
            && (first.starts_with(char::is_alphabetic) || rest.iter().any(is_size))
            && let Ok(game) = GameInfo::find(first)
        {
            if !Self::is_for(&game) {
                return Err(format!("a table is only for can-i-win, and not for {first}"));
            }
            words.remove(0);
        }
        let mut given = Vec::new();
        for word in words {
            let (name, value) = word.split_once('=').unwrap_or(("max", word));
            let name = request.set(name, value).map_err(|fault| format!("{name}: {fault}"))?;
            if given.contains(&name) {
                return Err(format!(
                    "`{word}` gives {name} a second time; write a range as 1-20, and totals with --totals"
                ));
            }
            given.push(name);
        }
        if !given.contains(&"max") {
            return Err("give the pool size, or a range of sizes such as 1-20".to_owned());
        }
        request.checked()
    }

    /// Returns the usual spelling of `name`.
    fn set(&mut self, name: &str, value: &str) -> Result<&'static str, String> {
        Ok(match (name.to_lowercase().as_str(), value.to_lowercase().as_str()) {
            ("max" | "maxchoosableinteger", _) => {
                self.maxes = value.parse()?;
                "max"
            }
            ("totals" | "total" | "desiredtotal", _) => {
                self.totals = value.parse()?;
                "totals"
            }
            ("copies", _) => {
                self.copies = value.parse().map_err(|_| format!("`{value}` is not a number"))?;
                "copies"
            }
            ("goal", goal @ ("reach" | "avoid")) => {
                self.goal = if goal == "avoid" { Goal::Avoid } else { Goal::Reach };
                "goal"
            }
            ("goal", _) => return Err(format!("`{value}` is neither reach nor avoid")),
            ("shard", _) => {
                self.shard = value.parse()?;
                "shard"
            }
            _ => return Err("a table takes only max, copies and goal".to_owned()),
        })
    }

    fn checked(self) -> Result<Self, String> {
        self.game(Cell { max: self.maxes.last, total: 1 }).map_err(|error| error.to_string())?;
        let totals = Span { last: self.row(self.maxes.last).last, ..self.totals };
        match self.count() {
            0 => Err(format!(
                "the totals begin at {}, past the sum of the largest pool",
                totals.first
            )),
            1..=MOST_CELLS => Ok(Self { totals, ..self }),
            _ => Err(format!(
                "a table may have at most {MOST_CELLS} cells; narrow it, for instance with --totals"
            )),
        }
    }

    /// The least request with no shards that covers both, in this one's variant.
    pub fn hull(self, other: Self) -> Result<Self, String> {
        let (maxes, totals) = (self.maxes.hull(other.maxes), self.totals.hull(other.totals));
        Self { maxes, totals, shard: Shard::WHOLE, ..self }.checked()
    }

    /// The totals from the least to the greatest that any row has.
    pub fn totals(&self) -> Span {
        self.totals
    }

    fn row(&self, max: i64) -> Span {
        let sum = (max * (max + 1) / 2).saturating_mul(self.copies);
        Span { last: self.totals.last.min(sum), ..self.totals }
    }

    fn rows(&self) -> impl Iterator<Item = (i64, Span)> {
        (self.maxes.first..=self.maxes.last).map(|max| (max, self.row(max)))
    }

    /// The cells of all shards together.
    fn count(&self) -> u64 {
        self.rows().map(|(_, row)| row.count()).fold(0, u64::saturating_add)
    }

    /// About the most memory that this shard's results take, in lists, in a map and as text.
    pub fn bytes(&self) -> u64 {
        const BYTES_PER_CELL: u64 = 128;
        self.count() / u64::from(self.shard.count) * BYTES_PER_CELL
    }

    /// The cells of this shard, by `max` and then by `total`.
    pub fn cells(&self) -> Vec<Cell> {
        let all = self
            .rows()
            .flat_map(|(max, row)| (row.first..=row.last).map(move |total| Cell { max, total }));
        all.zip(0..).filter(|&(_, place)| self.shard.holds(place)).map(|(cell, _)| cell).collect()
    }

    pub fn game(&self, cell: Cell) -> Result<CanIWin, Error> {
        Ok(CanIWin::new(cell.max, cell.total)?.copies(self.copies)?.goal(self.goal))
    }

    pub fn variant(&self) -> String {
        format!(
            "copies={} goal={}",
            self.copies,
            if self.goal == Goal::Avoid { "avoid" } else { "reach" }
        )
    }
}

/// The form that [`Request::read`] takes.
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "max={} totals={} {}", self.maxes, self.totals, self.variant())?;
        let Shard { index, count } = self.shard;
        if count == 1 { Ok(()) } else { write!(f, " shard={index}/{count}") }
    }
}
