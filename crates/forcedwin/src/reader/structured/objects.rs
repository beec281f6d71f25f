//! Walks over JSON values, and gives out the cases in them one at a time.

use super::json::{inside, read_value, take_value};
use super::members::{Nest, holds_case, is_list_of_objects, read_members};
use crate::reader::draft::Draft;
use crate::reader::syntax::Lexer;
use crate::reader::text::bytes::{REFUSED_LINE, is_break, is_space, short_prefix};
use crate::reader::text::{Fault, Format};

#[derive(Default)]
pub struct Objects {
    /// Values that are still to be visited, and what the objects around them say about their cases.
    runs: Vec<(Nest, Draft)>,
    /// Inside the list that is the whole of a file. Its items are loaded one by one.
    in_list: bool,
}

impl Objects {
    /// Whether a value for [`begin`](Self::begin) is next on the line.
    pub fn is_next(&mut self, lexer: &mut Lexer) -> bool {
        let format = lexer.source.format;
        if !self.in_list && format.is_structured() && lexer.peek() == b'[' {
            let rest = lexer.line_start()[1..].trim_ascii();
            self.in_list = matches!(rest, [] | [b'{' | b'[', ..]) || format == Format::Yaml;
            lexer.at += usize::from(self.in_list);
        }
        if self.in_list {
            lexer.skip(|byte| is_space(byte) || byte == b',');
            self.in_list = lexer.peek() != b']';
            lexer.at += usize::from(!self.in_list);
            return self.in_list && !is_break(lexer.peek()) && lexer.peek() != REFUSED_LINE;
        }
        let found = lexer.attempt(|lexer| {
            lexer.at += short_prefix(lexer.rest(), is_space);
            (lexer.at_object() || format.is_structured() && lexer.peek() == b'{').then_some(())
        });
        found.is_some()
    }

    /// Starts on the value at the cursor, and moves past it, good or bad.
    pub fn begin(&mut self, lexer: &mut Lexer) -> Result<(), Fault> {
        let start = lexer.at;
        let mut values = read_value(lexer);
        if values
            .as_ref()
            .is_err_and(|fault| matches!(lexer.text(&fault.span), b"'" | b"T" | b"F" | b"N"))
        {
            values = rewrite_python(lexer).map_or(values, |()| read_value(lexer));
        }
        let values =
            values.map_err(|own| if lexer.at > start { own } else { skip_broken(lexer, own) });
        self.runs.push(((values?, true), Draft::default()));
        Ok(())
    }

    /// The next case in the value that was begun.
    pub fn next_case(&mut self, lexer: &mut Lexer) -> Option<Draft> {
        loop {
            let ((values, are_cases), shared) = self.runs.last_mut()?;
            let (are_cases, shared) = (*are_cases, shared.clone());
            match take_value(values, lexer) {
                None => drop(self.runs.pop()),
                Some(list) if is_list_of_objects(&list, lexer) => {
                    self.runs.push(((inside(&list), true), shared))
                }
                Some(value) if are_cases || holds_case(&value, lexer) => {
                    let (draft, nested) = read_members(value, shared, lexer);
                    if nested.is_empty() {
                        return Some(draft);
                    }
                    self.runs.extend(nested.into_iter().rev().map(|nest| (nest, draft.clone())));
                }
                Some(_) => {}
            }
        }
    }
}

fn skip_broken(lexer: &mut Lexer, fault: Fault) -> Fault {
    let line = lexer.skip_to_line_end();
    let goes_on = matches!(lexer.text(&line).trim_ascii(), [.., b'[' | b'{' | b',']);
    if goes_on && lexer.source.format.is_structured() {
        // Any later case might have needed a member that is lost.
        lexer.source.abandon();
        lexer.at = lexer.source.end();
    } else if goes_on {
        lexer.at = line.start;
        lexer.at = lexer.skip_brackets().unwrap_or(line).end;
    } else if fault.span.start >= line.end {
        return Fault::unreadable("this object is not closed; end it with `}`", line);
    }
    fault
}

/// Rewrites the object at the cursor as JSON, if it is spelt as in Python.
fn rewrite_python(lexer: &mut Lexer) -> Option<()> {
    let span = (lexer.peek() == b'{').then(|| lexer.skip_brackets())??;
    lexer.at = span.start;
    let text = lexer.str(&span);
    let quote = if text.contains('"') { '"' } else { '\'' };
    let mut parts = Vec::from_iter(text.split(quote).map(str::to_owned));
    for code in parts.iter_mut().step_by(2) {
        *code = code.replace("True", "true").replace("False", "false").replace("None", "null");
    }
    lexer.source.overwrite(span, &parts.join("\""));
    Some(())
}
