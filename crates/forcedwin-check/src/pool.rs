//! Can I Win: its rules, and the lemmas that settle a position without a strategy.

use std::collections::BTreeMap;

use crate::header::{number, numbers};
use crate::steps::Steps;
use crate::{Checked, Claim, Player, invalid, reduced, require};

const LARGEST_MAX: i64 = 1_000_000;

#[derive(Clone)]
pub struct Game {
    /// Each free number, with its count of copies. No count is 0.
    pub free: BTreeMap<i128, i128>,
    /// What the running total lacks.
    pub remaining: i128,
    /// Whether whoever reaches the total wins, or loses.
    pub reaching_wins: bool,
    pub mover: Player,
    /// Before any move, a total of 0 or less counts as reached by the first player.
    last_mover: Player,
}

/// The winner that the evidence shows.
pub fn check(
    claim: &Claim,
    evidence: &str,
    steps: &mut Steps,
    memory: u64,
) -> Checked<Option<Player>> {
    let mut game = Game::read(claim)?;
    let mut lemma = evidence;
    if let Some((then, first)) = evidence.split_once(" after ") {
        require(
            claim.winner == Some(game.mover),
            "the evidence may choose a move only for the winner",
        )?;
        game.take(number(first)?)?;
        lemma = then;
    }
    if game.remaining <= 0 {
        require(lemma == "finished", "the game is over, so the evidence must be `finished`")?;
        return Ok(Some(game.winner_if_reached_by(game.last_mover)));
    }
    if game.sum() < game.remaining {
        require(
            lemma == "unreachable",
            "the total cannot be reached, so the evidence must be `unreachable`",
        )?;
        return Ok(None);
    }
    // From here on somebody reaches the total in every game.
    match (lemma, claim.winner) {
        ("fixed-length", _) => game.fixed_length_winner().map(Some),
        ("pairing", _) if game.is_lost_to_pairing() => Ok(Some(game.mover.opponent())),
        ("pairing", _) => invalid("no case of the pairing lemma holds"),
        ("strategy", Some(winner)) if evidence == lemma => {
            reduced::follow(game, winner, steps, memory).map(|()| Some(winner))
        }
        _ => invalid(format!(
            "`{evidence:.40}` does not fit a game in which somebody is yet to reach the total"
        )),
    }
}

impl Game {
    fn read(claim: &Claim) -> Checked<Self> {
        let listed = match claim.form(&["max", "pool"], &["total", "copies", "goal", "after"])? {
            ("max", max) if (1..=LARGEST_MAX).contains(&number(max)?) => {
                (1..=number(max)?).collect()
            }
            ("max", _) => return invalid("max must be from 1 to 1000000"),
            (_, pool) => numbers(pool)?,
        };
        let copies = number(claim.value("copies").unwrap_or("1"))?;
        require(
            copies > 0 && listed.iter().all(|&each| each > 0),
            "numbers and copies must be at least 1",
        )?;
        let mut free = BTreeMap::new();
        for each in listed {
            // No game can use more copies than this, as no total is larger.
            let count: &mut i128 = free.entry(each.into()).or_default();
            *count = (*count + i128::from(copies)).min(i64::MAX.into());
        }
        let goal = claim.value("goal").unwrap_or("reach");
        require(goal == "reach" || goal == "avoid", "the goal must be reach or avoid")?;
        let remaining = number(claim.value("total").unwrap_or("no total"))?.into();
        let mut game = Self {
            free,
            remaining,
            reaching_wins: goal == "reach",
            mover: Player::First,
            last_mover: Player::First,
        };
        claim.after()?.into_iter().try_for_each(|each| game.take(each))?;
        Ok(game)
    }

    fn take(&mut self, number: i64) -> Checked<()> {
        if self.remaining <= 0 || !self.remove(number.into()) {
            return invalid(format!("taking {number} is an illegal move"));
        }
        self.remaining -= i128::from(number);
        (self.last_mover, self.mover) = (self.mover, self.mover.opponent());
        Ok(())
    }

    /// Removes one copy, if there is one.
    pub fn remove(&mut self, number: i128) -> bool {
        let count = self.free.remove(&number).unwrap_or(0);
        self.free.extend((count > 1).then_some((number, count - 1)));
        count > 0
    }

    fn winner_if_reached_by(&self, player: Player) -> Player {
        if self.reaching_wins { player } else { player.opponent() }
    }

    fn sum(&self) -> i128 {
        self.free.iter().fold(0, |sum, (number, count)| sum.saturating_add(number * count))
    }

    /// The smallest and the largest free number, or zeros.
    pub fn ends(&self) -> (i128, i128) {
        (
            self.free.keys().next().copied().unwrap_or(0),
            self.free.keys().next_back().copied().unwrap_or(0),
        )
    }

    /// Lemma 1: if the shortest and the longest game are equally long, parity decides.
    fn fixed_length_winner(&self) -> Checked<Player> {
        let length = |order: &mut dyn Iterator<Item = (&i128, &i128)>| {
            let (mut lacking, mut moves) = (self.remaining, 0);
            for (&number, &count) in order {
                let used = count.min((lacking.max(0) + number - 1) / number);
                (lacking, moves) = (lacking - used * number, moves + used);
            }
            moves
        };
        let (longest, shortest) =
            (length(&mut self.free.iter()), length(&mut self.free.iter().rev()));
        require(longest == shortest, "games from this position differ in length")?;
        Ok(self.winner_if_reached_by(if longest % 2 == 1 {
            self.mover
        } else {
            self.mover.opponent()
        }))
    }

    /// The sum of each pair, if the free numbers split into pairs with one sum.
    fn pair_sum(&self) -> Option<i128> {
        let sum = self.ends().0 + self.ends().1;
        let matched = |(&number, &count): (&i128, &i128)| {
            self.free.get(&(sum - number)) == Some(&count) && (2 * number != sum || count % 2 == 0)
        };
        (sum > 0 && self.free.iter().all(matched)).then_some(sum)
    }

    /// Lemma 2, in its three cases.
    fn is_lost_to_pairing(&self) -> bool {
        let (smallest, largest) = self.ends();
        // The d from 1 to `sum` for which `lacking` is j · `sum` + d.
        let d = |lacking: i128, sum: i128| (lacking - 1) % sum + 1;
        if !self.reaching_wins {
            return self.pair_sum().is_some_and(|sum| d(self.remaining, sum) <= smallest);
        }
        let mut others = self.clone();
        others.remove(largest);
        self.pair_sum().is_some_and(|sum| d(self.remaining, sum) > largest)
            || self.remaining > largest
                && others.pair_sum().is_some_and(|sum| d(self.remaining - largest, sum) <= smallest)
    }
}
