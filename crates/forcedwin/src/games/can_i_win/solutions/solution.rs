use std::collections::HashMap;

impl Solution {
    pub fn can_i_win(max_choosable_integer: i32, desired_total: i32) -> bool {
        let max = max_choosable_integer;
        if desired_total <= 0 {
            return true; // reached before any move
        }
        if max * (max + 1) / 2 < desired_total {
            return false; // the pool runs out first
        }
        Self::wins(0, desired_total, max, &mut HashMap::new())
    }

    /// Can the player to move force a win?
    fn wins(used: u32, remaining: i32, max: i32, memo: &mut HashMap<u32, bool>) -> bool {
        // The used numbers fix what remains, so they alone are the key.
        if let Some(&known) = memo.get(&used) {
            return known;
        }
        for number in 1..=max {
            let bit = 1 << (number - 1);
            if used & bit != 0 {
                continue;
            }
            // Win now, or leave the opponent in a lost position.
            if number >= remaining || !Self::wins(used | bit, remaining - number, max, memo) {
                memo.insert(used, true);
                return true;
            }
        }
        memo.insert(used, false);
        false
    }
}
