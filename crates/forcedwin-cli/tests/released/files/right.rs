impl Solution {
    pub fn can_i_win(max: i32, total: i32) -> bool {
        fn wins(free: usize, lacking: i32, known: &mut [u8]) -> bool {
            if known[free] == 0 {
                let mut numbers = (1..=20).rev().filter(|number| free >> (number - 1) & 1 == 1);
                let found = numbers.any(|number| {
                    number >= lacking || !wins(free ^ 1 << (number - 1), lacking - number, known)
                });
                known[free] = 1 + u8::from(found);
            }
            known[free] == 2
        }
        max * (max + 1) / 2 >= total && wins((1 << max) - 1, total, &mut vec![0; 1 << max])
    }
}
