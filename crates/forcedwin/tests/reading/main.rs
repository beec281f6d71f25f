//! The reader, through `Cases`.

mod batches;
mod code;
mod doubts;
mod encodings;
mod evidence;
mod faults;
mod formats;
mod limits;
mod pastes;
mod programs;
mod properties;
mod structured;
mod tables;

use forcedwin::{Case, Cases, Error, GameInfo};

const TREE: &str = "root=[7,2,null,5,3,1,4,null,null,6] n=7 x=2";

fn cases(game: &str, text: &[u8]) -> Vec<Result<Case, Error>> {
    match game {
        "" => Cases::new(text).collect(),
        name => Cases::new(text).game(&GameInfo::find(name).unwrap()).collect(),
    }
}

/// The cases in short: `10 11` for plain Can I Win, `tree` for [`TREE`], `-> true` for an expected
/// answer, and `error 2` for a fault on line 2, with ` | ` between them.
fn summary(game: &str, text: impl AsRef<[u8]>) -> String {
    let describe = |case: Result<Case, Error>| match case {
        Ok(case) => {
            let position = case.position.to_string();
            let values = position.split_once(' ').unwrap().1.replace(TREE, "tree");
            let expected = case.expected.map_or(String::new(), |answer| format!(" -> {answer}"));
            values.replace("max=", "").replace("total=", "") + &expected
        }
        Err(error) => format!("error {}", error.line().unwrap_or(0)),
    };
    cases(game, text.as_ref()).into_iter().map(describe).collect::<Vec<_>>().join(" | ")
}

/// Checks each text's summary, and reports all that differ.
#[track_caller]
fn check(game: &str, texts: &[(&str, &str)]) {
    let wrong: Vec<String> = texts
        .iter()
        .map(|&(text, wanted)| (text, wanted, summary(game, text)))
        .filter(|(_, wanted, got)| wanted != got)
        .map(|(text, wanted, got)| format!("{text:?}\n   wanted {wanted}\n   got    {got}"))
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[track_caller]
fn check_all(game: &str, wanted: &str, texts: &[&str]) {
    check(game, &texts.iter().map(|&text| (text, wanted)).collect::<Vec<_>>());
}

/// An xlsx file with these sheets, each as rows with `|` between their cells.
#[cfg(feature = "xlsx")]
fn workbook(sheets: &[&str]) -> Vec<u8> {
    use std::io::{Cursor, Write};
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, xml: String| {
        archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    let (mut listed, mut links) = (String::new(), String::new());
    let link = |id: usize, kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(r#"<Relationship Id="r{id}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    for (id, sheet) in (1..).zip(sheets) {
        let cell = |text: &str| match text.parse::<f64>() {
            Ok(_) => format!("<c><v>{text}</v></c>"),
            Err(_) => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
        };
        let row =
            |line: &str| format!("<row>{}</row>", String::from_iter(line.split('|').map(cell)));
        let rows = String::from_iter(sheet.lines().map(row));
        add(
            &format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        );
        listed += &format!(r#"<sheet name="Sheet{id}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
    }
    add("xl/workbook.xml", format!("<workbook><sheets>{listed}</sheets></workbook>"));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    add(
        "_rels/.rels",
        format!("<Relationships>{}</Relationships>", link(0, "officeDocument", "xl/workbook.xml")),
    );
    archive.finish().unwrap().into_inner()
}
