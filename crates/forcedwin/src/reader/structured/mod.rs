//! JSON, YAML and workbooks, each read by its format's crate.

mod json;
mod members;
mod objects;
#[cfg(feature = "xlsx")]
mod workbook;
mod yaml;

pub use self::objects::Objects;
use super::text::{Format, Source};

/// Finds the input's format, and turns YAML into JSON and a workbook into rows.
pub fn open_input(source: &mut Source) {
    source.open();
    match source.format {
        Format::Yaml => source.convert(yaml::file_to_json),
        #[cfg(feature = "xlsx")]
        Format::Workbook => source.convert(workbook::workbook_to_rows),
        #[cfg(not(feature = "xlsx"))]
        Format::Workbook => source.convert(|_, _| {
            Err(crate::model::Error::unreadable("this build reads no workbooks; save it as CSV"))
        }),
        Format::Text | Format::Json => {}
    }
}
