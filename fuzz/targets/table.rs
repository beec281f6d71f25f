//! Any bytes, as the file of `forcedwin table --output`.
#![no_main]

use forcedwin_report::table::file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let table = match file::read(bytes) {
        Ok(table) => table,
        Err(fault) => return assert!(!fault.contains(char::is_control), "{fault:?}"),
    };
    let text = file::text(&table);
    let again = file::read(text.as_bytes()).unwrap();
    assert_eq!(
        (again.request.to_string(), &again.winners),
        (table.request.to_string(), &table.winners)
    );

    // Each cell is a position whose total can be reached, so that it has a winner.
    let copies = i128::from(table.request.axes.variant().integer("copies").unwrap());
    for cell in table.winners.keys() {
        let (max, total) = (i128::from(cell.row), i128::from(cell.column));
        assert!((1..=max * (max + 1) / 2 * copies).contains(&total), "{cell:?}");
    }

    // A file that was cut short in its rows holds nothing that the whole one does not.
    let rows = text.find('\n').unwrap() + 1;
    let cut = rows + bytes.len() % (text.len() - rows);
    for (cell, winner) in file::read(&text.as_bytes()[..cut]).unwrap().winners {
        assert_eq!(Some(&winner), table.winners.get(&cell));
    }
});
