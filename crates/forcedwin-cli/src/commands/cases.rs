//! `forcedwin cases`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, slice};

use clap::Args;
use forcedwin::testing::{Problem, TestCase};
use forcedwin::{Budget, Catalog};
use forcedwin_report::layout::row;
use forcedwin_report::{escaped, json};

use super::Stop;
use crate::exercise::Exercise;
use crate::files::Target;
use crate::options::Format;
use crate::status::Status;
use crate::{input, message};

const MOST_CASES: i64 = 100_000;
/// With more different answers, only their count is shown.
const MOST_ANSWERS_SHOWN: usize = 4;

#[derive(Args)]
pub struct Options {
    /// A game from `forcedwin games`, or a .lua file
    game: String,
    /// How many cases to write
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_CASES))]
    count: u32,
    /// The folder for 1.in, 1.out, 2.in and so on; it must hold no such files yet
    #[arg(long, value_name = "FOLDER")]
    output: PathBuf,
    /// Choose other random cases; the same seed gives the same ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    exercise: Exercise,
    /// How to say what was written; `answer` is the count
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(options: &Options, catalog: &Catalog, status: &mut Status) -> io::Result<()> {
    super::once(options.format, status, |out, _| {
        let game = input::game(&options.game, catalog, &Budget::default())?;
        let (problem, folder) = (options.exercise.problem(&game)?, &options.output);
        check_unused(folder)?;
        let mut generator = problem.generator(options.seed, false, || false);
        let cases = generator.test_set(options.count as usize)?;
        if cases.is_empty() {
            return Err(format!("there is no case to write: {}", generator.why_none()).into());
        }
        fs::create_dir_all(folder)
            .map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
        let answers = write_cases(folder, &cases, &problem).inspect_err(|_| {
            // A part of a set would pass for the whole. The folder had no such files before.
            let paths = (1..=cases.len()).map(|number| folder.join(number.to_string()));
            for path in paths.flat_map(|path| ["in", "out"].map(|end| path.with_extension(end))) {
                _ = fs::remove_file(path);
            }
        })?;
        let (count, limits) = (cases.len(), problem.limits());
        if count < options.count as usize {
            message::note(format_args!(
                "only {count} different cases were found within the limits"
            ));
        }
        if generator.unknown() > 0 {
            message::note(format_args!("larger inputs were left out: their answers took too long"));
        }
        match options.format {
            Format::Text => {
                let noun = if count == 1 { "case" } else { "cases" };
                let folder = folder.display().to_string();
                writeln!(out, "Wrote {count} {} {noun} to {}", game.name(), escaped(&folder))?;
                row(out, "limits", escaped(&limits))?;
                row(out, "answers", escaped(&shares(&answers)))?;
                row(out, "seed", options.seed)?;
            }
            Format::Json => {
                let (game, seed) = (game.name(), options.seed);
                let written = serde_json::json!({
                    "game": game, "cases": count, "seed": seed, "limits": limits, "answers": answers
                });
                json::line(out, &written)?;
            }
            Format::Answer => writeln!(out, "{count}")?,
        }
        Ok(())
    })
}

/// Gives the count of each answer.
fn write_cases(
    folder: &Path,
    cases: &[TestCase],
    problem: &Problem,
) -> Result<BTreeMap<String, usize>, Stop> {
    let mut answers = BTreeMap::new();
    for (number, case) in (1..).zip(cases) {
        let answer = problem.spell(&problem.expected(case)?);
        for (ending, text) in
            [("in", problem.input(slice::from_ref(case))), ("out", format!("{answer}\n"))]
        {
            let path = folder.join(format!("{number}.{ending}"));
            Target::new(&path, [] as [&Path; 0])?.write(text.as_bytes())?;
        }
        *answers.entry(answer).or_default() += 1;
    }
    Ok(answers)
}

/// Earlier cases may be a setter's own work, and some left over would pass for part of the new set.
fn check_unused(folder: &Path) -> Result<(), String> {
    let mut files = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
    match files
        .find(|path| path.extension().is_some_and(|ending| ending == "in" || ending == "out"))
    {
        Some(path) => {
            Err(format!("{} is there already; choose a folder with no cases", path.display()))
        }
        None => Ok(()),
    }
}

fn shares(answers: &BTreeMap<String, usize>) -> String {
    if answers.len() > MOST_ANSWERS_SHOWN {
        return format!("{} different ones", answers.len());
    }
    Vec::from_iter(answers.iter().map(|(answer, count)| format!("{answer} in {count}"))).join(", ")
}
