//! The steps of a textbook method, as a learner's own code would take them.

use crate::model::Error;

/// A run of the textbook method on one position.
///
/// ```
/// use forcedwin::{Budget, Position};
/// let position: Position = "max=10 total=40".parse()?;
/// let trace = position.trace(50, &Budget::default()).unwrap();
/// assert_eq!(trace.steps.len(), 50);
/// assert!(trace.step_count > 50 && trace.unfinished.is_none());
/// println!("{}\n{}", trace.method, trace.summary.join("\n"));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The method, in a short paragraph.
    pub method: String,
    /// Where this run and the textbook's code, or its result and the position's answer, part ways.
    pub caveats: Vec<String>,
    /// The first steps.
    pub steps: Vec<TraceStep>,
    /// All the steps that were taken, shown or not.
    pub step_count: u64,
    /// The result, then the work against the method's time and space bounds.
    pub summary: Vec<String>,
    /// The method's bound on time, such as `O(n)`.
    pub time_bound: &'static str,
    /// The method's bound on space.
    pub space_bound: &'static str,
    /// The spent budget that stopped the run.
    pub unfinished: Option<Error>,
}

/// One step of a [`Trace`].
///
/// ```
/// use forcedwin::{Budget, Position};
/// let position: Position = "root=[1,2,3] x=1".parse()?;
/// let step = &position.trace(50, &Budget::default()).unwrap().steps[2];
/// assert_eq!((step.depth, step.at.as_deref(), step.value), (1, Some("2"), Some(1)));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TraceStep {
    /// How many calls enclose it. The latest `at` of each smaller depth is on the call stack.
    pub depth: usize,
    /// The node or number that it concerns, by its move's name.
    pub at: Option<String>,
    /// What the step has counted for that node.
    pub value: Option<u64>,
    /// What happens.
    pub text: String,
    code: Code,
}

/// Pieces of text. In each language, the line that takes a step is the first with one of them.
pub(crate) type Code = &'static [&'static str];

impl TraceStep {
    /// The line that takes this step, from 1, in one of the game's
    /// [textbook solutions](crate::GameInfo::solutions).
    pub fn line_in(&self, source: &str) -> Option<usize> {
        let is_it = |line: &str| self.code.iter().any(|piece| line.contains(piece));
        source.lines().position(is_it).map(|index| index + 1)
    }
}

/// Counts every step, and words only those that are kept.
pub(crate) struct Recorder {
    steps: Vec<TraceStep>,
    most: usize,
    pub count: u64,
}

impl Recorder {
    pub fn new(most: usize) -> Self {
        Self { steps: Vec::new(), most, count: 0 }
    }

    pub fn step(
        &mut self,
        code: Code,
        depth: usize,
        at: Option<i64>,
        value: Option<u64>,
        text: impl FnOnce() -> String,
    ) {
        self.count += 1;
        if self.steps.len() < self.most {
            let at = at.map(|number| number.to_string());
            self.steps.push(TraceStep { depth, at, value, text: text(), code });
        }
    }

    /// A step outside every call.
    pub fn note(&mut self, code: Code, text: String) {
        self.step(code, 0, None, None, || text);
    }

    /// The trace so far, with no summary yet.
    pub fn finish(self, method: String, [time_bound, space_bound]: [&'static str; 2]) -> Trace {
        Trace {
            method,
            caveats: Vec::new(),
            steps: self.steps,
            step_count: self.count,
            summary: Vec::new(),
            time_bound,
            space_bound,
            unfinished: None,
        }
    }
}
