//! Finds the pattern of a table.

use forcedwin::table::Measure;
use forcedwin::{Answer, Budget};

use super::period;
use super::rule::Samples;
use crate::table::{Axis, Cell, Entry, Table, Winner, Worklist, listing};

/// The most losing positions, and the most values of one period, that are listed.
const MOST_LISTED: usize = 40;

pub struct Pattern {
    /// The ranges that have more than one value, or else the last.
    pub names: Vec<String>,
    /// Whether a period is one of the Grundy values, and not of the answers.
    pub is_of_grundy: bool,
    /// With one range: the first and the last value of the unbroken run of results that was searched.
    pub searched: Option<[i64; 2]>,
    /// Whether there are results past that run.
    pub is_cut_short: bool,
    pub period: Option<Period>,
    pub rule: Option<Rule>,
    /// The first losing positions, each as the values of `names`.
    pub losing: Vec<Vec<i64>>,
    pub losses: usize,
    pub unknown: usize,
}

/// Where the first player loses, among the solved cells.
pub enum Rule {
    Never,
    Always,
    When(String),
}

pub struct Period {
    pub length: u64,
    pub start: i64,
    pub saltus: i128,
    /// `None` if the period was only observed.
    pub theorem: Option<&'static str>,
    /// The values of its first round in the table, if that is short and whole.
    pub round: Vec<String>,
}

impl Pattern {
    /// `budget` limits the proof of a period, which is left out if that runs out.
    pub fn find(table: &Table, work: &mut Worklist, budget: &Budget) -> Self {
        let request = &table.request;
        let mut axes = Vec::from_iter(request.axes().filter(|axis| axis.span.count() > 1));
        if axes.is_empty() {
            axes.push(&request.columns);
        }
        let names = Vec::from_iter(axes.iter().map(|axis| &axis.name[..]));
        let values = |cell| {
            let ranged = request.values(cell).filter(|(name, _)| names.contains(name));
            ranged.map(|(_, value)| value)
        };
        let cells = Vec::from_iter(request.cells().into_iter().map(|at| (at, table.entry(at))));
        let with = |winner| cells.iter().filter(move |(_, entry)| entry.winner == winner);
        let solved = cells.iter().filter(|(_, entry)| entry.winner.is_solved());
        let samples = Vec::from_iter(solved.map(|&(cell, entry)| {
            let mut values = values(cell).map(i128::from);
            ([(); 2].map(|()| values.next().unwrap_or(0)), entry.winner == Winner::Second)
        }));
        let single = request.axes().filter(|axis| !axes.contains(axis));
        let single = single.map(|Axis { name, span }| (&name[..], span.first));
        let fixed = Vec::from_iter(request.subject.fixed_numbers().chain(single));

        let run = if let [_] = names[..] { first_run(&cells) } else { &[] };
        let ends = run.first().zip(run.last()).map(|(first, last)| [first.0, last.0]);
        let searched = ends.map(|ends| ends.map(|cell| values(cell).sum()));
        let is_of_grundy = request.subject.measure == Measure::Grundy;
        let period = ends.zip(searched).and_then(|([_, last], [first, _])| {
            let period = proved(work, last, names[0], budget);
            let period = period.or_else(|| observed(run, first, is_of_grundy))?;
            Some(Period { round: first_round(run, first, &period, is_of_grundy), ..period })
        });
        let (losing, losses) =
            (with(Winner::Second).take(MOST_LISTED), with(Winner::Second).count());
        Self {
            is_of_grundy,
            searched,
            period,
            rule: match losses {
                _ if samples.is_empty() => None,
                0 => Some(Rule::Never),
                _ if losses == samples.len() => Some(Rule::Always),
                _ => {
                    Samples { names: &names, cells: &samples, fixed: &fixed }.rule().map(Rule::When)
                }
            },
            is_cut_short: run.len() < samples.len(),
            losing: losing.map(|&(cell, _)| values(cell).collect()).collect(),
            losses,
            unknown: with(Winner::Unknown).count(),
            names: names.iter().map(|&name| name.to_owned()).collect(),
        }
    }
}

type Run<'a> = [(Cell, &'a Entry)];

/// The first solved cells that stand side by side.
fn first_run<'a>(cells: &'a Run<'a>) -> &'a Run<'a> {
    let mut runs = cells.split(|(_, entry)| !entry.winner.is_solved());
    runs.find(|run| !run.is_empty()).unwrap_or_default()
}

fn proved(work: &mut Worklist, last: Cell, name: &str, budget: &Budget) -> Option<Period> {
    let proof = work.period(last, budget).ok()?.filter(|proof| proof.parameter == name)?;
    let (start, theorem) = (proof.start.cast_signed(), Some(proof.theorem));
    Some(Period { length: proof.length, start, saltus: 0, theorem, round: Vec::new() })
}

/// The `run` begins at the value `first`.
fn observed(run: &Run, first: i64, is_of_grundy: bool) -> Option<Period> {
    let number = |(_, entry): &(Cell, &Entry)| match entry.answer {
        Some(Answer::Integer(answer)) if !is_of_grundy => Some(answer),
        _ => entry.value.filter(|_| is_of_grundy),
    };
    let (repeat, saltus) = match run.iter().map(number).collect::<Option<Vec<i64>>>() {
        // Grundy values cannot fall for ever.
        Some(numbers) => {
            period::of_numbers(&numbers).filter(|&(_, saltus)| saltus >= 0 || !is_of_grundy)?
        }
        None => {
            let answers = run.iter().map(|(_, entry)| entry.answer.as_ref().ok_or(entry.winner));
            (period::of_items(&Vec::from_iter(answers))?, 0)
        }
    };
    let (length, start) = (repeat.length as u64, first + repeat.start as i64);
    Some(Period { length, start, saltus, theorem: None, round: Vec::new() })
}

fn first_round(run: &Run, first: i64, period: &Period, is_of_grundy: bool) -> Vec<String> {
    let skipped = period.start.max(first).abs_diff(first) as usize;
    let round = run.get(skipped..).and_then(|rest| rest.get(..period.length as usize));
    let shown = |(_, entry): &(Cell, &Entry)| match entry.value.filter(|_| is_of_grundy) {
        Some(grundy) => grundy.to_string(),
        None => listing::answer(entry),
    };
    round.filter(|round| round.len() <= MOST_LISTED).into_iter().flatten().map(shown).collect()
}
