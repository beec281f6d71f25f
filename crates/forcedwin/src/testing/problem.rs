//! A game as a function from some values to an answer.

use std::io::{Cursor, Read};
use std::sync::Arc;

use super::domain::{Domain, Extent, Shape};
use super::layout::{self, Layout};
use super::limits;
use crate::cases::Cases;
use crate::definition::test_cases::{ProblemFacts, TestCase, TestCases};
use crate::definition::{GameInfo, Position};
use crate::model::words::plain;
use crate::model::{Answer, Budget, Error, ParamValue, Parameter, Params};

/// The exercise that a game makes: a function of its parameters, within limits.
///
/// ```
/// use forcedwin::{Answer, GameInfo};
/// let problem = GameInfo::find("can-i-win")?.problem()?.within("max=3..4 total=4..9")?;
/// let cases = problem.generator(0, false, || false).test_set(5)?;
/// assert_eq!(problem.params(&cases[0]).to_string(), "max=3 total=4");
/// assert_eq!(problem.expected(&cases[0])?, Answer::Bool(false));
/// assert_eq!(problem.laid_out("t: max total")?.input(&cases[..1]), "1\n3 4\n");
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone)]
pub struct Problem {
    game: GameInfo,
    domain: Arc<Domain>,
    /// Whether the user has set limits.
    is_narrowed: bool,
    layout: Option<Arc<Layout>>,
    /// The words for true and for false.
    words: Option<[String; 2]>,
}

impl GameInfo {
    /// The game as an exercise. Fails if its file's `limits` cannot be read.
    #[doc(hidden)]
    pub fn problem(&self) -> Result<Problem, Error> {
        let read = |(_, text)| self.read_params(text).and_then(|params| self.accept(&params)).ok();
        let examples = Vec::from_iter(self.examples().filter_map(read));
        let extent = |parameter: &Parameter| {
            let values = examples.iter().filter_map(|example| example.get(parameter.name()));
            Extent::usual(parameter, &Vec::from_iter(values))
        };
        let is_argument = |parameter: &&Parameter| match self.facts() {
            Some(facts) => facts.arguments.contains(&parameter.name()),
            None => parameter.slot.is_some(),
        };
        let extents = self.parameters().iter().filter(is_argument).map(extent).collect();
        let mut domain = Domain { extents, choices: Params::new() };
        limits::apply(self.limits().unwrap_or_default(), self, &mut domain)
            .map_err(|reason| Error::broken(format!("in `limits` of {}, {reason}", self.name())))?;
        let (game, domain) = (self.clone(), Arc::new(domain));
        Ok(Problem { game, domain, is_narrowed: false, layout: None, words: None })
    }

    fn facts(&self) -> Option<&'static ProblemFacts> {
        self.0.test_cases.map(TestCases::facts)
    }

    /// The names that its problem gives the function, the usual one first. Empty if it has none.
    #[doc(hidden)]
    pub fn function_names(&self) -> Vec<&str> {
        self.description().signature.functions.iter().map(String::as_str).collect()
    }

    /// The limits that it sets on test cases, in the form that [`Problem::within`] takes.
    #[doc(hidden)]
    pub fn limits(&self) -> Option<&str> {
        self.facts().map(|facts| facts.limits).or(self.description().limits.as_deref())
    }

    /// Its textbook solutions, each as its language and its source. Most games have none.
    #[doc(hidden)]
    pub fn solutions(&self) -> &'static [(&'static str, &'static str)] {
        self.facts().map_or(&[], |facts| &facts.solutions)
    }
}

impl Problem {
    /// Replaces the limits that `limits` names, as in `#piles=1..6 piles=1..20`.
    pub fn within(mut self, limits: &str) -> Result<Self, Error> {
        limits::apply(limits, &self.game, Arc::make_mut(&mut self.domain))
            .map_err(Error::unreadable)?;
        Ok(Self { is_narrowed: true, ..self })
    }

    /// Makes it a problem for whole programs, whose input has this layout, as in `t: #piles / piles`.
    /// A value that the layout leaves out must have a default, or limits that fix it.
    pub fn laid_out(mut self, layout: &str) -> Result<Self, Error> {
        let layout = Layout::new(layout, &self.game, Arc::make_mut(&mut self.domain));
        Ok(Self { layout: Some(Arc::new(layout.map_err(Error::unreadable)?)), ..self })
    }

    /// Sets the words that stand for true and false, as in `first/second`.
    pub fn answered(self, words: &str) -> Result<Self, Error> {
        match Vec::from_iter(words.split('/').map(str::trim))[..] {
            [yes, no] if !yes.is_empty() && !no.is_empty() && !same_words(yes, no) => {
                Ok(Self { words: Some([yes, no].map(|word| plain(word, 200))), ..self })
            }
            _ => Err(Error::unreadable("give two different words, as in `first/second`")),
        }
    }

    /// The game that it asks about.
    pub fn game(&self) -> &GameInfo {
        &self.game
    }

    pub(super) fn domain(&self) -> &Domain {
        &self.domain
    }

    pub(super) fn is_narrowed(&self) -> bool {
        self.is_narrowed
    }

    pub(super) fn has_tree(&self) -> bool {
        self.arguments().any(|(_, shape)| shape == Shape::Tree)
    }

    /// The game's own maker of cases. Other limits than its own are left to the general one, which
    /// makes no trees.
    pub(super) fn tuned(&self) -> Option<&'static dyn TestCases> {
        self.game.0.test_cases.filter(|_| !self.is_narrowed || self.has_tree())
    }

    /// Those of its tuned cases that are within the limits.
    pub(super) fn allowed(&self, mut cases: Vec<TestCase>) -> Vec<TestCase> {
        cases.retain(|case| !self.is_narrowed || self.domain.sample(&self.params(case)).is_some());
        cases
    }

    /// The name and the type of each argument, in order.
    pub fn arguments(&self) -> impl Iterator<Item = (&str, Shape)> {
        self.domain.extents.iter().map(|extent| (extent.name.as_str(), extent.shape))
    }

    /// The limits on its cases, in the form that [`within`](Self::within) takes.
    pub fn limits(&self) -> String {
        let choices = Some(self.domain.choices.to_string()).filter(|text| !text.is_empty());
        Vec::from_iter(self.domain.extents.iter().map(Extent::to_string).chain(choices)).join(" ")
    }

    /// The sentence that says what has passed, when a failing case is the smallest.
    pub fn all_smaller_passed(&self) -> &'static str {
        self.tuned().map_or("Every smaller input passed.", |tuned| tuned.facts().all_smaller_passed)
    }

    /// The arguments of the function, in order. `case` must be one of this problem's.
    pub fn params(&self, case: &TestCase) -> Params {
        let packed = || self.game.0.test_cases.map(|tuned| tuned.params(case));
        case.arguments().cloned().or_else(packed).unwrap_or_default()
    }

    /// The arguments, and any choice that the limits make.
    pub fn position_params(&self, case: &TestCase) -> Params {
        self.domain.completed(self.params(case))
    }

    /// What the function must return.
    pub fn expected(&self, case: &TestCase) -> Result<Answer, Error> {
        if let Some(expected) = case.expected() {
            return Ok(expected.clone());
        }
        // A tuned case takes a few milliseconds at most, and the other cores are the solution's.
        let budget = Budget::default().time(None).threads(1);
        Ok(self.game.position(self.params(case), &budget)?.analyze(&budget)?.answer)
    }

    /// The case that a position stands for, even past the limits. It is solved within `budget`.
    /// Fails if the arguments cannot say all of the position.
    pub fn case(&self, position: &Position, budget: &Budget) -> Result<TestCase, Error> {
        let params = position.params();
        let restated = self.game.0.test_cases.and_then(|tuned| tuned.restated(&params));
        let arguments = self.arguments_of(restated.as_ref().unwrap_or(&params));
        let is_opening = position.played().len() <= position.play.moves_in_params();
        let Some(arguments) = arguments.filter(|_| is_opening) else {
            let names = Vec::from_iter(self.arguments().map(|(name, _)| name)).join(", ");
            let reason =
                format!("{position} cannot be a test case: a solution is given only {names}");
            return Err(Error::invalid(reason));
        };
        if let Some(case) = self.tuned().and_then(|tuned| tuned.case(&arguments)) {
            return Ok(case);
        }
        let sample = self.domain.sample(&arguments).filter(|_| self.tuned().is_none());
        let size = sample.map_or(TestCase::BEYOND_LIMITS, |sample| self.domain.size(&sample));
        Ok(TestCase::solved(size, arguments, position.analyze(budget)?.answer))
    }

    /// `None` if the values differ from the problem's in something that a solution is not told.
    fn arguments_of(&self, params: &Params) -> Option<Params> {
        let mut arguments = Params::new();
        for Extent { name, shape, fixed, .. } in &self.domain.extents {
            let is_told = self.layout.as_ref().is_none_or(|layout| layout.shows(name));
            let value = if is_told { params.get(name) } else { fixed.as_ref() }?;
            shape.rows_of(value)?;
            arguments = arguments.with(name.clone(), value.clone());
        }
        let spelt = |params: &Params| self.game.accept(params).ok().map(|all| all.to_string());
        (spelt(&self.domain.completed(arguments.clone()))? == spelt(params)?).then_some(arguments)
    }

    /// Whether solutions are whole programs, which read standard input.
    pub fn has_layout(&self) -> bool {
        self.layout.is_some()
    }

    /// Whether one input begins with a count of cases.
    pub fn has_count(&self) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.has_count)
    }

    /// The cases as a solution reads them. Without a layout that is one value a line, as JSON, which
    /// is what LeetCode's test box takes.
    pub fn input(&self, cases: &[TestCase]) -> String {
        let cases = Vec::from_iter(cases.iter().map(|case| self.params(case)));
        if let Some(layout) = &self.layout {
            return layout.write(&cases);
        }
        let values = cases.iter().flat_map(Params::iter).map(|(_, value)| value);
        let line = |value: &ParamValue| match (value.as_text(), value.as_texts()) {
            (Some(text), _) => format!("\"{text}\"\n"),
            (_, Some(texts @ [_, ..])) => format!("[\"{}\"]\n", texts.join("\",\"")),
            _ => format!("{value}\n"),
        };
        values.map(line).collect()
    }

    /// The cases in a text that has the layout, or in any form if there is no layout.
    pub fn read<'a>(&self, reader: impl Read + 'a, budget: &Budget) -> Cases<'a> {
        self.read_unless(|_| false, reader, budget)
    }

    /// Like [`read`](Self::read), but a text that names its values need not have the layout.
    pub fn read_any<'a>(&self, reader: impl Read + 'a, budget: &Budget) -> Cases<'a> {
        /// No layout has these signs outside its strings.
        const NAMING_SIGNS: &[u8] = b"=[,{\":";
        let is_named = |bytes: &[u8]| bytes.iter().any(|byte| NAMING_SIGNS.contains(byte));
        self.read_unless(is_named, reader, budget)
    }

    /// A text that does not fit the layout goes to the usual reader, if it `is_named`.
    fn read_unless<'a>(
        &self,
        is_named: impl Fn(&[u8]) -> bool,
        reader: impl Read + 'a,
        budget: &Budget,
    ) -> Cases<'a> {
        let Some(layout) = &self.layout else {
            return Cases::new(reader).game(&self.game).budget(budget);
        };
        match layout::bytes(reader, budget).map(|bytes| (layout.read(&bytes, &self.domain), bytes))
        {
            Ok((Err(_), bytes)) if is_named(&bytes) => {
                Cases::new(Cursor::new(bytes)).game(&self.game)
            }
            read => Cases::of_values(&self.game, read.and_then(|(values, _)| values)),
        }
        .budget(budget)
    }

    /// The lines of a file of answers, in any encoding that cases may have.
    pub fn answer_lines(reader: impl Read, budget: &Budget) -> Result<Vec<String>, Error> {
        let text = layout::text(&layout::bytes(reader, budget)?);
        Ok(text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect())
    }

    /// Whether there are words for true and false.
    pub fn has_words(&self) -> bool {
        self.words.is_some()
    }

    /// The answer as a solution prints it.
    pub fn spell(&self, answer: &Answer) -> String {
        match (answer, &self.words) {
            (Answer::Bool(truth), Some([yes, no])) => if *truth { yes } else { no }.clone(),
            _ => answer.to_string(),
        }
    }

    /// The answer that a printed text gives, if it is one of the same type as `like`.
    pub fn read_answer(&self, text: &str, like: &Answer) -> Option<Answer> {
        let is_it = |answer: &Answer| same_words(&self.spell(answer), text);
        match like {
            Answer::Bool(_) => [true, false].map(Answer::Bool).into_iter().find(is_it),
            Answer::Integer(_) => text.trim().parse().ok().map(Answer::Integer),
            _ if is_it(like) => Some(like.clone()),
            _ => Some(Answer::Text(Vec::from_iter(text.split_whitespace()).join(" "))),
        }
    }
}

fn same_words(one: &str, other: &str) -> bool {
    one.to_lowercase().split_whitespace().eq(other.to_lowercase().split_whitespace())
}
