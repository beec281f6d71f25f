//! Walks over JSON values, and gives out the cases in them one at a time.

use super::json::{inside, read_value, take_value};
use super::members::{holds_case, is_list_of_objects, read_members};
use super::yaml::yaml_to_json;
use crate::reader::draft::{Draft, Fault};
use crate::reader::syntax::Lexer;
use crate::reader::text::bytes::{REFUSED_LINE, is_break, is_space, prefix, short_prefix};
use crate::reader::text::{Format, Source, Stretch, mark};

/// Finds the input's format, and turns YAML into JSON and a workbook into rows.
pub fn open_input(source: &mut Source) {
    source.open();
    match source.format {
        Format::Yaml => source.convert(|bytes, source| {
            let yaml = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
            // Comments at the top may hold a title, so they take the place of their empty lines.
            let comments =
                Vec::from_iter(yaml.split_inclusive('\n').take_while(|line| line.starts_with('#')));
            let with_comments =
                |json: String| comments.concat() + json.get(comments.len()..).unwrap_or_default();
            yaml_to_json(&yaml, source).map(with_comments).map_err(|(error, line, column)| {
                let line = line.min(yaml.lines().count().saturating_sub(1));
                let text = yaml.lines().nth(line).unwrap_or_default();
                let start = text.char_indices().nth(column).map_or(text.len(), |(at, _)| at);
                error.placed(line as u64 + 1, mark(text.as_bytes(), start, 1))
            })
        }),
        #[cfg(feature = "xlsx")]
        Format::Workbook => source.convert(super::workbook::workbook_to_rows),
        #[cfg(not(feature = "xlsx"))]
        Format::Workbook => source.convert(|_, _| {
            Err(crate::model::Error::unreadable(
                "this build reads no workbooks; save the sheet as CSV",
            ))
        }),
        Format::Text | Format::Json => {}
    }
}

/// Values that are still to be visited.
struct Run {
    values: Stretch,
    /// What the objects around them say about every case in them.
    shared: Draft,
    /// Each of them is a case, whatever its shape. Otherwise only objects that hold names are.
    are_cases: bool,
}

#[derive(Default)]
pub struct Objects {
    runs: Vec<Run>,
    /// Inside the list that is the whole of a file. Its items are loaded one by one.
    in_list: bool,
}

impl Objects {
    /// Whether a value for [`begin`](Self::begin) is next on the line.
    pub fn is_next(&mut self, lexer: &mut Lexer) -> bool {
        lexer.at += prefix(lexer.rest(), |byte| self.in_list && (is_space(byte) || byte == b','));
        if self.in_list || lexer.source.format.is_structured() && lexer.peek() == b'[' {
            let opens = || {
                lexer.source.format == Format::Yaml
                    || matches!(lexer.line_start()[1..].trim_ascii(), [] | [b'{' | b'[', ..])
            };
            if if self.in_list { lexer.peek() == b']' } else { opens() } {
                (self.in_list, lexer.at) = (!self.in_list, lexer.at + 1);
                return self.in_list && self.is_next(lexer);
            }
            return self.in_list && !is_break(lexer.peek()) && lexer.peek() != REFUSED_LINE;
        }
        let start = lexer.at;
        lexer.at += short_prefix(lexer.rest(), is_space);
        let found =
            lexer.at_object() || lexer.source.format.is_structured() && lexer.peek() == b'{';
        lexer.at = if found { lexer.at } else { start };
        found
    }

    /// Starts on the value at the cursor, and moves past it, good or bad.
    pub fn begin(&mut self, lexer: &mut Lexer) -> Result<(), Fault> {
        let start = lexer.at;
        let values = read_value(lexer).or_else(|mut fault| {
            if lexer.at > start {
                return Err(fault);
            }
            // The objects of Python and JavaScript are YAML's too.
            if !fault.error.is_budget() && rewrite_as_json(lexer, &fault).is_some() {
                return read_value(lexer);
            }
            lexer.skip_to_line_end();
            let goes_on = lexer
                .source
                .get(start..lexer.at)
                .trim_ascii()
                .last()
                .is_some_and(|byte| b"[{,".contains(byte));
            if goes_on && lexer.source.format.is_structured() {
                // Any later case might have needed a member that is lost.
                lexer.source.abandon();
                lexer.at = lexer.source.end();
            } else if goes_on {
                let line_end = std::mem::replace(&mut lexer.at, start);
                lexer.at = if lexer.skip_brackets() { lexer.at } else { line_end };
            } else if fault.span.start >= lexer.at {
                fault = Fault::unreadable(
                    "this object is not closed; end it with `}`",
                    start..start + 1,
                );
            }
            Err(fault)
        })?;
        self.runs.push(Run { values, shared: Draft::default(), are_cases: true });
        Ok(())
    }

    /// The next case in the value that was begun.
    pub fn next_case(&mut self, lexer: &mut Lexer) -> Option<Draft> {
        loop {
            let run = self.runs.last_mut()?;
            let Some(value) = take_value(&mut run.values, &lexer.source) else {
                self.runs.pop();
                continue;
            };
            let (shared, are_cases) = (run.shared.clone(), run.are_cases);
            if is_list_of_objects(&value, &lexer.source) {
                self.runs.push(Run { values: inside(&value), shared, are_cases: true });
            } else if are_cases || holds_case(&value, lexer) {
                let (draft, nested) = read_members(&value, shared, lexer);
                if nested.is_empty() {
                    return Some(draft);
                }
                let runs = nested.into_iter().rev().map(|(values, are_cases)| Run {
                    values,
                    shared: draft.clone(),
                    are_cases,
                });
                self.runs.extend(runs);
            }
        }
    }
}

/// Rewrites the object at the cursor as JSON, if it failed only by another language's habit.
fn rewrite_as_json(lexer: &mut Lexer, fault: &Fault) -> Option<()> {
    let start = lexer.at;
    let is_habit = |byte: &u8| byte.is_ascii_alphabetic() || b"'}]".contains(byte);
    let is_whole = lexer.source.get(fault.span.clone()).iter().all(is_habit)
        && lexer.peek() == b'{'
        && lexer.skip_brackets();
    let span = start..std::mem::replace(&mut lexer.at, start);
    let mut text =
        String::from_utf8_lossy(lexer.source.get(span.clone())).replace(['\r', '\t'], " ");
    if !text.contains(['"', '\'']) {
        text = text.replace(':', ": ");
    }
    let json = yaml_to_json(Some(&text).filter(|_| is_whole)?, &lexer.source).ok()?;
    let lost_lines = text.matches('\n').count().saturating_sub(json.matches('\n').count());
    lexer.source.replace(span, &(json + &"\n".repeat(lost_lines)));
    Some(())
}
