//! The pool as tiles, and the running total.

use super::play::{PoolPlay, player_of};
use super::pool::Stock;
use crate::definition::picture::{Picture, Tile};
use crate::definition::{Description, Draw, Play};
use crate::model::Player;

impl Draw for PoolPlay {
    fn status(&self, _: &Description) -> Option<String> {
        let total = self.game.total;
        Some(format!("running total {} of {total}", i128::from(total) - i128::from(self.remaining)))
    }

    fn picture(&self, most: usize) -> Picture {
        let taken: Vec<(Player, i64)> = self
            .history
            .iter()
            .enumerate()
            .map(|(index, &number)| (player_of(index), number))
            .collect();
        let tile = |Stock { number, count }| Tile {
            name: number.to_string(),
            free: (count - self.gone(number)) as u64,
            taken: [0, 1].map(|index| {
                taken.iter().filter(|&&each| each == (player_of(index), number)).count() as u64
            }),
        };
        let tiles: Vec<Tile> = self.game.pool.stocks().take(most).map(tile).collect();
        let left_out = (self.size() - tiles.len()) as u64;
        Picture::Pool { tiles, left_out, taken, target: self.game.total }
    }
}
