//! The names of a grid's squares.

/// Columns are lettered a to z, then aa, ab and so on. `x` counts from 0.
pub fn column_name(x: u32) -> String {
    let before = (x / 26).checked_sub(1).map_or(String::new(), column_name);
    format!("{before}{}", char::from(b'a' + (x % 26) as u8))
}

/// Such as `b3`, for the second column and the third row.
pub fn square_name(x: u32, y: u32) -> String {
    format!("{}{}", column_name(x), y + 1)
}
