//! Any bytes, as the file of `forcedwin table --output`.
#![no_main]

// The command is no library, so its modules are compiled in.
#[allow(dead_code)]
#[path = "../../crates/forcedwin-cli/src/files.rs"]
mod files;
#[allow(dead_code, unused_imports)]
#[path = "../../crates/forcedwin-cli/src/table/mod.rs"]
mod table;

use table::file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let table = match file::read(bytes) {
        Ok(table) => table,
        Err(fault) => return assert!(!fault.contains(char::is_control), "{fault:?}"),
    };
    let text = file::text(&table);
    assert_eq!(file::read(text.as_bytes()).as_ref(), Ok(&table));

    // Each cell is a position whose total can be reached, so that it has a winner.
    let copies = table.request.variant();
    let copies: i128 = copies.split(['=', ' ']).nth(1).unwrap().parse().unwrap();
    for cell in table.winners.keys() {
        let (max, total) = (i128::from(cell.max), i128::from(cell.total));
        assert!((1..=max * (max + 1) / 2 * copies).contains(&total), "{cell}");
    }

    // A file that was cut short in its rows holds nothing that the whole one does not.
    let rows = text.find('\n').unwrap() + 1;
    let cut = rows + bytes.len() % (text.len() - rows);
    for (cell, winner) in file::read(&text.as_bytes()[..cut]).unwrap().winners {
        assert_eq!(Some(&winner), table.winners.get(&cell));
    }
});
