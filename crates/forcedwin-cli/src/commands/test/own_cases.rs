//! The cases that a user gives to `test`: a file, or a folder of `.in` and `.out` files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use forcedwin::testing::{Problem, TestCase};
use forcedwin::{Answer, Budget, Case, Catalog};
use forcedwin_report::Failure;

use crate::{input, message};

/// Each with the words for where it comes from.
pub fn read(
    path: &Path,
    problem: &Problem,
    catalog: &Catalog,
) -> Result<Vec<(TestCase, String)>, Failure> {
    if !path.is_dir() {
        let cases = in_file(path, problem, catalog)?.into_iter();
        return Ok(cases.map(|(case, line)| (case, format!("line {line}"))).collect());
    }
    let mut cases = Vec::new();
    for file in inputs(path)? {
        let name = file.display().to_string();
        let own = in_file(&file, problem, catalog).map_err(|mut failure| {
            let hint = if problem.has_layout() { "" } else { ", which was read with no --layout" };
            failure.message = format!("{} (in {name}{hint})", failure.message);
            failure
        })?;
        let answers = own.iter().filter_map(|(case, _)| problem.expected(case).ok());
        compare(&file.with_extension("out"), &Vec::from_iter(answers), problem);
        cases.extend(own.into_iter().map(|(case, _)| (case, name.clone())));
    }
    Ok(cases)
}

/// The folder's `.in` files, with `2.in` before `10.in`.
fn inputs(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let refuse =
        |reason: String| Failure::usage(format!("cannot read {}: {reason}", folder.display()));
    let paths = fs::read_dir(folder).and_then(|all| all.map(|file| Ok(file?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error: io::Error| refuse(error.to_string()))?;
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "in") && !is_hidden(path));
    paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    if paths.is_empty() {
        Err(refuse("it holds no file that ends in .in".to_owned()))
    } else {
        Ok(paths)
    }
}

/// Says if the file of answers, where there is one, differs from these. Words that `--answers` has
/// not named say nothing.
fn compare(file: &Path, answers: &[Answer], problem: &Problem) {
    let Ok(source) = fs::File::open(file) else { return };
    let file = file.display();
    let lines = match Problem::answer_lines(source, &Budget::default()) {
        Ok(lines) => lines,
        Err(error) => return message::note(format_args!("{file} was not compared: {error}")),
    };
    for (stated, answer) in lines.iter().zip(answers) {
        let is_unnamed = matches!(answer, Answer::Bool(_)) && !problem.has_words();
        if problem.read_answer(stated, answer).map_or(!is_unnamed, |stated| stated != *answer) {
            let answer = problem.spell(answer);
            message::note(format_args!("{file} expects {stated:.40}, but the answer is {answer}"));
        }
    }
}

fn in_file(
    path: &Path,
    problem: &Problem,
    catalog: &Catalog,
) -> Result<Vec<(TestCase, u64)>, Failure> {
    let (budget, mut cases) = (Budget::default(), Vec::new());
    let source = input::file(path, || input::standard_input(false)).map_err(Failure::usage)?;
    let mut reader = problem.read_any(source, &budget).among(catalog);
    for read in &mut reader {
        let Case { position, expected, line, .. } = input::played(read, &[])?;
        let at_fault = |error| Failure::new(&error, line);
        let case = problem.case(&position, &budget).map_err(at_fault)?;
        let answer = problem.expected(&case).map_err(at_fault)?;
        if let Some(expected) = expected.filter(|expected| *expected != answer) {
            message::disputed(line, &expected, &answer);
        }
        cases.push((case, line));
    }
    input::note_doubts(&reader);
    Ok(cases)
}
