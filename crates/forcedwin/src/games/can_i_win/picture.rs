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
        let stocks = Vec::from_iter(self.game.pool.stocks().take(most));
        let tile = |stock: &Stock| Tile {
            name: stock.number.to_string(),
            free: stock.count as u64,
            taken: [0; 2],
        };
        let mut tiles = Vec::from_iter(stocks.iter().map(tile));
        for &(player, number) in &taken {
            if let Ok(index) = stocks.binary_search_by_key(&number, |stock| stock.number) {
                tiles[index].free -= 1;
                tiles[index].taken[player as usize] += 1;
            }
        }
        let left_out = (self.size() - tiles.len()) as u64;
        Picture::Pool { tiles, left_out, taken, target: self.game.total }
    }
}
