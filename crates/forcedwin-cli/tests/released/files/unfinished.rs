pub fn can_i_win(max: i32, total: i32) -> bool {
    missing(max, total)
}
