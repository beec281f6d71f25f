//! Any bytes, as the file of `forcedwin table --output`.
#![no_main]

use forcedwin_report::table::{Table, file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let table = match file::read(bytes) {
        Ok(table) => table,
        Err(fault) => return assert!(!fault.contains(char::is_control), "{fault:?}"),
    };
    let text = file::text(&table);
    let again = file::read(text.as_bytes()).unwrap();
    assert_eq!(
        (again.request.to_string(), &again.entries),
        (table.request.to_string(), &table.entries)
    );

    // Each cell of version 1 is a position whose total can be reached, so that it has a winner.
    if let Some(axes) = table.request.own_axes() {
        let copies = i128::from(axes.variant().integer("copies").unwrap());
        for cell in table.entries.keys() {
            let (max, total) = (i128::from(cell.row), i128::from(cell.column));
            assert!((1..=max * (max + 1) / 2 * copies).contains(&total), "{cell:?}");
        }
    }

    // A file that was cut short in its rows holds nothing that the whole one does not.
    let rows = file::unfinished_text(&Table::new(table.request.clone())).len();
    let cut = rows + bytes.len() % (text.len() + 1 - rows);
    for (cell, entry) in file::read(&text.as_bytes()[..cut]).unwrap().entries {
        assert_eq!(Some(&entry), table.entries.get(&cell));
    }
});
