//! Makes a full game, with a name and parameters, of a [`Game`] written in Rust.

use std::sync::Arc;

use super::board::Sketch;
use super::description::{Description, Wording};
use super::game_info::{Definition, GameInfo};
use super::general::{DrawnRules, RulesPlay};
use super::play::SharedPlay;
use crate::engine::Native;
use crate::model::{Budget, Error, Game, Meter, Parameter, Params, Signature};

/// A game's state takes about this much for each number of a list that it is made from.
const BYTES_PER_ITEM: usize = 16;

type Make<G> = dyn Fn(&Params) -> Result<G, Error> + Send + Sync;
type Drawing<G> = dyn Fn(&G, &<G as Game>::State) -> String + Send + Sync;
type Sketching<G> =
    dyn Fn(&G, &<G as Game>::State, &Params, &Meter) -> Result<Option<Sketch>, Error> + Send + Sync;

/// How a [`Game`]'s states are shown.
#[derive(Clone)]
pub(crate) struct Looks<G: Game> {
    pub draw: Option<Arc<Drawing<G>>>,
    pub sketch: Option<Arc<Sketching<G>>>,
}

/// Gives a [`Game`] a name, parameters and words. The result is a [`GameInfo`] like any built-in
/// one: [`Cases`](crate::Cases) reads its positions, and they solve, explain and draw themselves.
///
/// ```
/// use forcedwin::{Budget, CanIWin, GameBuilder, Parameter, Params};
/// let race = GameBuilder::new("race", |params| CanIWin::new(5, params.integer("to")?))
///     .parameter(Parameter::integer("to").with_range(1..=15))
///     .rules("Take the numbers 1 to 5, each once. Whoever brings their sum to `to` wins.")
///     .build()?;
/// let position = race.position(Params::new().with("to", 7), &Budget::default())?;
/// assert_eq!(position.explain(&Budget::default())?.line[0].name, "1");
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[must_use]
pub struct GameBuilder<G: Game> {
    name: String,
    parameters: Vec<Parameter>,
    wording: Wording,

    make: Box<Make<G>>,
    draw: Option<Arc<Drawing<G>>>,
}

impl<G: Game<State: Send + Sync> + Clone + Send + 'static> GameBuilder<G> {
    /// `make` gets a value for every parameter, of its kind and in its range. It can refuse values
    /// with [`Error::invalid`].
    pub fn new(
        name: &str,
        make: impl Fn(&Params) -> Result<G, Error> + Send + Sync + 'static,
    ) -> Self {
        let (parameters, wording, draw) = Default::default();
        Self { name: name.to_owned(), parameters, wording, make: Box::new(make), draw }
    }

    /// Adds a parameter. Values without names fill the parameters in this order.
    pub fn parameter(mut self, parameter: Parameter) -> Self {
        self.parameters.push(parameter.with_bytes_per_item(BYTES_PER_ITEM));
        self
    }

    /// Sets its name for a heading.
    pub fn title(mut self, title: &str) -> Self {
        self.wording.title = Some(title.to_owned());
        self
    }

    /// States its rules, in a paragraph.
    pub fn rules(mut self, rules: &str) -> Self {
        self.wording.rules = Some(rules.to_owned());
        self
    }

    /// States the question that [`Game::answer`] answers.
    pub fn question(mut self, question: &str) -> Self {
        self.wording.question = Some(question.to_owned());
        self
    }

    /// Names the players, as they would stand inside a sentence.
    pub fn players(mut self, first: &str, second: &str) -> Self {
        self.wording.players = Some([first, second].map(str::to_owned));
        self
    }

    /// Adds a position worth a look, as text such as `n=20`. The first is the typical one.
    pub fn example(mut self, caption: &str, position: &str) -> Self {
        self.wording = self.wording.with_examples(&[(caption, position)]);
        self
    }

    /// Draws a state as lines of text, for letters of one width.
    pub fn draw(mut self, draw: impl Fn(&G, &G::State) -> String + Send + Sync + 'static) -> Self {
        self.draw = Some(Arc::new(draw));
        self
    }

    /// Fails if two parameters have one name, or a default is not one that its parameter accepts.
    pub fn build(self) -> Result<GameInfo, Error> {
        let Self { name, parameters, wording, make, draw } = self;
        // Nothing shows whether `Game::answer` is the default, so an answer may be of any type.
        let signature = Signature { has_own_answer: true, ..Signature::new(&name, &[], &[]) };
        let signature = parameters.into_iter().try_fold(signature, Signature::declare);
        let signature = signature.map_err(|reason| Error::broken(format!("{name}: {reason}")))?;
        let start = move |params: Params, budget: &Budget| {
            start_native(make(&params)?, Looks { draw: draw.clone(), sketch: None }, params, budget)
        };
        Ok(Definition::new(Description::new(signature, wording), start).shared())
    }
}

/// The opening of a game whose rules are in Rust.
pub(crate) fn start_native<G: Game<State: Send + Sync> + Clone + Send + 'static>(
    game: G,
    looks: Looks<G>,
    params: Params,
    budget: &Budget,
) -> Result<SharedPlay, Error> {
    let first = game.start();
    RulesPlay::start(Native { game, extra: looks }, first, params, &budget.start())
}

impl<G: Game<State: Send + Sync> + Clone + Send + 'static> DrawnRules for Native<G, Looks<G>> {
    fn draw(&mut self, state: &G::State, _: usize, _: &Meter) -> Result<Option<String>, Error> {
        Ok(self.extra.draw.as_ref().map(|draw| draw(&self.game, state)))
    }

    fn sketch(
        &mut self,
        state: &G::State,
        params: &Params,
        meter: &Meter,
    ) -> Result<Option<Sketch>, Error> {
        self.extra
            .sketch
            .as_ref()
            .map_or(Ok(None), |sketch| sketch(&self.game, state, params, meter))
    }
}
