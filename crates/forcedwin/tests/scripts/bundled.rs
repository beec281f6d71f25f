//! Each bundled game against a solution that shares nothing with it.

use std::collections::HashMap;

use forcedwin::{Analysis, Answer, Cases, GameInfo, Player, Position};

use crate::budget;

fn solve(text: String) -> Analysis {
    text.parse::<Position>().unwrap().analyze(&budget()).unwrap()
}

/// 1 if the first player wins, -1 if the second does, and otherwise 0.
fn result(position: &Position) -> i64 {
    position
        .analyze(&budget())
        .unwrap()
        .outcome
        .winner
        .map_or(0, |winner| if winner == Player::First { 1 } else { -1 })
}

fn lists(numbers: std::ops::Range<i64>) -> impl Iterator<Item = Vec<i64>> {
    let mut random = fastrand::Rng::with_seed(7);
    (1..=40).map(move |case| (0..=case % 9).map(|_| random.i64(numbers.clone())).collect())
}

/// The Grundy value of `n`, from the values that its moves reach.
fn grundy(n: usize, reached: impl Fn(usize, &[u64]) -> Vec<u64>) -> Option<u64> {
    let mut values = Vec::new();
    for size in 0..=n {
        let reached = reached(size, &values);
        values.extend((0..).find(|value| !reached.contains(value)));
    }
    values.pop()
}

#[test]
fn every_example_keeps_the_rules() {
    for game in GameInfo::all().filter(|game| game.source().is_some()) {
        let case = Cases::new(game.example().as_bytes()).game(&game).next().unwrap().unwrap();
        let report = case.position.check(&budget()).unwrap().unwrap();
        assert!(report.faults.is_empty() && report.states > 1, "{}: {report:?}", game.name());
    }
}

#[test]
fn impartial_games() {
    for piles in lists(0..12) {
        let sum = piles.iter().fold(0, |sum, &pile| sum ^ pile as u64);
        assert_eq!(solve(format!("piles={piles:?}")).grundy, Some(sum), "{piles:?}");
    }
    for (n, take) in lists(1..9).enumerate() {
        let taking = |take: &[i64]| {
            grundy(n, |size, known| {
                Vec::from_iter(
                    take.iter().filter_map(|&k| Some(known[size.checked_sub(k as usize)?])),
                )
            })
        };
        assert_eq!(solve(format!("take={take:?} n={n}")).grundy, taking(&take));
        let wins = taking(&[1, 4, 9, 16, 25, 36]) != Some(0);
        assert_eq!(solve(format!("stone-game-iv n={n}")).answer, Answer::Bool(wins));
        let kayles = grundy(n, |size, known| {
            let rests = (1..=size.min(2)).map(|hit| size - hit);
            rests
                .flat_map(|rest| (0..=rest).map(move |left| known[left] ^ known[rest - left]))
                .collect()
        });
        assert_eq!(solve(format!("kayles n={n}")).grundy, kayles);
    }
}

#[test]
fn scored_games() {
    fn ends(row: &[i64]) -> i64 {
        let [first, .., last] = row else { return row.iter().sum() };
        (first - ends(&row[1..])).max(last - ends(&row[..row.len() - 1]))
    }
    fn front(row: &[i64]) -> i64 {
        let taking = |count| row[..count].iter().sum::<i64>() - front(&row[count..]);
        (1..=row.len().min(3)).map(taking).max().unwrap_or(0)
    }
    for row in lists(-5..9) {
        let (found, margin) = (solve(format!("nums={row:?}")), ends(&row));
        assert_eq!((found.outcome.margin, found.answer), (Some(margin), Answer::Bool(margin >= 0)));
        let (found, margin) = (solve(format!("stoneValue={row:?}")), front(&row));
        let name = ["Bob", "Tie", "Alice"][(margin.signum() + 1) as usize];
        assert_eq!((found.outcome.margin, found.answer), (Some(margin), Answer::Text(name.into())));
    }
}

#[test]
fn cat_and_mouse() {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(3), [false; 3]);
    for _ in 0..150 {
        let n = random.usize(3..8);
        let graph =
            Vec::from_iter((0..n).map(|_| Vec::from_iter((0..n).filter(|_| random.u8(..3) == 0))));
        let mut wins = HashMap::new();
        for _round in 0..2 * n * n {
            for (mouse, cat, mover) in
                (0..2 * n * n).map(|i| (i / 2 / n, i / 2 % n, 1 + i as i64 % 2))
            {
                let next: Vec<_> = match mover {
                    1 => graph[mouse].iter().map(|&to| wins.get(&(to, cat, 2))).collect(),
                    _ => graph[cat]
                        .iter()
                        .filter(|&&to| to != 0)
                        .map(|&to| wins.get(&(mouse, to, 1)))
                        .collect(),
                };
                let winner = match () {
                    () if mouse == 0 => 1,
                    () if mouse == cat => 2,
                    () if next.contains(&Some(&mover)) => mover,
                    () if next.iter().all(Option::is_some) => 3 - mover,
                    () => continue,
                };
                wins.insert((mouse, cat, mover), winner);
            }
        }
        let winner = wins.get(&(1, 2, 1)).copied().unwrap_or(0);
        seen[winner as usize] = true;
        assert_eq!(solve(format!("graph={graph:?}")).answer, Answer::Integer(winner), "{graph:?}");
    }
    assert_eq!(seen, [true; 3]);
}

/// A board of up to 7 by 7, with a row of bits in each byte.
struct Rows {
    cells: u64,
    k: u32,
    gravity: bool,
    known: HashMap<(u64, u64), i64>,
}

impl Rows {
    fn open(&self, taken: u64) -> impl Iterator<Item = u32> + use<> {
        let open = self.cells & !taken & if self.gravity { taken << 8 | 0xff } else { !0 };
        (0..64).filter(move |cell| open >> cell & 1 == 1)
    }

    fn value(&mut self, own: u64, other: u64) -> i64 {
        if [1, 7, 8, 9]
            .iter()
            .any(|step| (0..self.k).fold(!0, |all, i| all & other >> (i * step)) != 0)
        {
            return -1;
        }
        if let Some(&known) = self.known.get(&(own, other)) {
            return known;
        }
        let best = self.open(own | other).map(|cell| -self.value(other, own | 1 << cell)).max();
        *self.known.entry((own, other)).or_insert(best.unwrap_or(0))
    }
}

#[test]
fn games_of_rows() {
    let mut random = fastrand::Rng::with_seed(5);
    let boards = [
        (3, 3, 3, false),
        (4, 3, 3, false),
        (2, 4, 3, false),
        (1, 1, 1, false),
        (4, 4, 4, true),
        (5, 2, 4, true),
    ];
    for (width, height, k, gravity) in boards {
        let cells = (0..height).map(|y| ((1 << width) - 1) << (8 * y)).sum();
        let mut plain = Rows { cells, k, gravity, known: HashMap::new() };
        let game = if gravity { "connect-four".to_owned() } else { format!("k={k}") };
        let opening: Position = format!("{game} width={width} height={height}").parse().unwrap();
        for _ in 0..20 {
            let (mut own, mut other, mut sign, mut at) = (0, 0, 1, opening.clone());
            assert_eq!(result(&at), plain.value(0, 0), "{at}");
            while at.to_move().is_some() {
                let cell = random.choice(Vec::from_iter(plain.open(own | other))).unwrap();
                let square = format!("{}{}", char::from(b'a' + cell as u8 % 8), cell / 8 + 1);
                at = at
                    .after(&[&if gravity { (cell % 8 + 1).to_string() } else { square }])
                    .unwrap();
                (own, other, sign) = (other, own | 1 << cell, -sign);
                assert_eq!(result(&at), sign * plain.value(own, other), "{at}");
            }
        }
    }
}

#[test]
fn chomp() {
    type Bar = Vec<(u8, u8)>;
    fn bites(bar: &Bar) -> impl Iterator<Item = (u8, u8)> {
        bar.iter().copied().skip(1).filter(|&(x, y)| {
            bites_none(&bar.iter().copied().filter(|&(i, j)| i < x || j < y).collect())
        })
    }
    fn bites_none(bar: &Bar) -> bool {
        bites(bar).next().is_none()
    }
    for (width, height) in [(1, 1), (1, 4), (5, 2), (3, 3), (4, 3), (3, 4)] {
        let bar = (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).collect();
        let winning = bites(&bar).map(|(x, y)| format!("{}{}", char::from(b'a' + x), y + 1));
        let position: Position = format!("chomp {width} {height}").parse().unwrap();
        let found = position.analyze_moves(&budget()).unwrap();
        assert_eq!(Vec::from_iter(found.winning_moves()), Vec::from_iter(winning));
    }
}
