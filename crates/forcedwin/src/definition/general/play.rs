//! A position that the engine solves. Those that descend from one opening share its table.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::oracle::EngineOracle;
use crate::definition::board::{Board, Sketch};
use crate::definition::description::Description;
use crate::definition::picture::Picture;
use crate::definition::play::{Draw, Measure, Oracle, Period, Play, SharedPlay, Solve};
use crate::definition::shelf::Shelf;
use crate::engine::{Declared, Engine, Learnt, Question, Rules, Standing, ThreadedRules};
use crate::model::words::plain;
use crate::model::{
    Analysis, Budget, Conformance, Detail, Error, Meter, MoveValue, Params, Player, Turn, fit,
};

const MOST_LINES: usize = 100;
const WIDEST_LINE: usize = 200;
/// A drawing up to this length also serves as the status.
const LONGEST_STATUS: usize = 80;
/// A game lists every part of its board, so a position with more numbers or letters has none.
const MOST_ITEMS_FOR_BOARD: usize = 250_000;
/// A line of play has a status for each move, so it asks for the caption of a small board only.
const MOST_ITEMS_FOR_CAPTION: usize = 1000;

/// Rules that can also show a state, and whose positions can be shared among threads.
#[doc(hidden)]
pub trait DrawnRules: ThreadedRules + 'static {
    /// A state as lines of text, which need be no longer than `width`. `None` without a drawing.
    fn draw(
        &mut self,
        state: &Self::State,
        width: usize,
        meter: &Meter,
    ) -> Result<Option<String>, Error>;

    /// A state's board as data, if the game describes one. `params` are the opening's.
    fn sketch(&mut self, _: &Self::State, _: &Params, _: &Meter) -> Result<Option<Sketch>, Error>;

    /// The names of a user's hooks that give wrong answers if they are wrong.
    fn untested_hooks(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The error for rules that break their contract.
    fn broken(&self, reason: &str) -> Error {
        Error::broken(reason)
    }

    /// The legal moves, where they may be too many to list beforehand.
    fn move_names(&self, _: &Self::State) -> Option<Box<dyn MoveNames>> {
        None
    }

    /// Whether all that was proved by the `earlier` rules of this game holds for these.
    fn inherits(&mut self, _earlier: &Self, has_same_params: bool, _: &Meter) -> bool {
        has_same_params
    }

    /// The first state of a sibling: the opening with these other values, if nothing so far tells its
    /// rules from these. From now on, answers are the sibling's.
    fn meet_sibling(&mut self, _: &Params, _: &Meter) -> Option<Self::State> {
        None
    }

    /// Whether, after more work, there is still nothing that tells the sibling's rules from these.
    fn is_like_sibling(&self) -> bool {
        true
    }

    /// What the values up to that of the `first` state prove about all larger openings.
    fn period(&mut self, _first: &Self::State, _: &Meter) -> Result<Option<Period>, Error> {
        Ok(None)
    }
}

/// The names of the legal moves of one state.
#[doc(hidden)]
pub trait MoveNames: Send + Sync {
    fn iter(&self) -> Box<dyn Iterator<Item = String> + '_>;

    /// A quick test of whether a name is among them.
    fn lookup(&self) -> Box<dyn Fn(&str) -> bool + '_>;

    /// About how much work it takes to play one.
    fn effort(&self) -> usize;
}

impl MoveNames for Vec<String> {
    fn iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(self[..].iter().cloned())
    }

    fn lookup(&self) -> Box<dyn Fn(&str) -> bool + '_> {
        let names = HashSet::<&str>::from_iter(self[..].iter().map(String::as_str));
        Box::new(move |name| names.contains(name))
    }

    fn effort(&self) -> usize {
        self.len()
    }
}

/// A table on the [`Shelf`], with the rules and the values that it was made for.
struct Shelved<R: Rules>(Learnt<R>, R, Arc<Params>);

/// What all positions that descend from one opening share.
struct Family<R: Rules> {
    params: Arc<Params>,
    declared: Declared,
    trusted_hooks: Vec<&'static str>,
    /// For the work of methods that take no budget: playing moves, listing them and drawing.
    budget: Budget,
    engine: Mutex<Engine<R>>,
    shelf: OnceLock<Shelf>,
    opening: Arc<Snapshot<R::State>>,
}

/// All that is shown of a position. Rules may fail, so they are asked when the position is made.
struct Snapshot<S> {
    at: Standing<S>,
    /// Each move, and the state that it left.
    played: Vec<(Arc<str>, S)>,
    to_move: Option<Player>,
    moves: Box<dyn MoveNames>,
    drawing: Option<Vec<String>>,
}

pub(crate) struct RulesPlay<R: Rules> {
    family: Arc<Family<R>>,
    now: Arc<Snapshot<R::State>>,
}

impl<S> Snapshot<S> {
    fn new(
        rules: &mut impl DrawnRules<State = S>,
        at: Standing<S>,
        played: Vec<(Arc<str>, S)>,
        meter: &Meter,
    ) -> Result<Arc<Self>, Error> {
        let to_move =
            if let Turn::Move(mover) = rules.turn(&at.state, meter)? { Some(mover) } else { None };
        let moves = match (to_move, rules.move_names(&at.state)) {
            (None, _) => Box::new(Vec::new()),
            (_, Some(names)) => names,
            (_, None) => Box::new(list_names(rules, &at.state, meter)?),
        };
        let drawing = rules.draw(&at.state, WIDEST_LINE, meter)?.map(|drawn| {
            let mut lines = drawn.lines().map(|line| plain(line.trim_end(), WIDEST_LINE));
            let mut kept: Vec<String> = lines.by_ref().take(MOST_LINES).collect();
            kept.extend(lines.next().map(|_| "...".to_owned()));
            kept
        });
        Ok(Arc::new(Self { at, played, to_move, moves, drawing }))
    }
}

fn list_names<R: DrawnRules>(
    rules: &mut R,
    state: &R::State,
    meter: &Meter,
) -> Result<Vec<String>, Error> {
    let mut legal = Vec::new();
    rules.moves(state, &mut legal, meter)?;
    fit(rules.memory() + legal.len() as u64 * 2 * MoveValue::BYTES, meter.memory_limit())?;
    let named = |chosen| meter.check().and_then(|()| rules.name(state, chosen, meter));
    let names: Vec<String> = legal.iter().map(named).collect::<Result<_, _>>()?;
    let mut seen = HashSet::new();
    match names[..].iter().find(|name| !seen.insert(*name)) {
        Some(name) => Err(rules.broken(&format!("`moves` lists two moves with the name {name}"))),
        None => Ok(names),
    }
}

impl<R: DrawnRules> RulesPlay<R> {
    /// The opening, whose first state is `state`.
    pub fn start(
        mut rules: R,
        state: R::State,
        params: Params,
        meter: &Meter,
    ) -> Result<SharedPlay, Error> {
        let now = Snapshot::new(&mut rules, Standing { state, lead: 0 }, Vec::new(), meter)?;
        let (declared, mut trusted_hooks) = (rules.declared(), rules.untested_hooks());
        // Retrograde analysis asks for no other.
        trusted_hooks.retain(|&hook| !declared.has_cycles || hook == "canonical");
        let family = Family {
            params: Arc::new(params),
            declared,
            trusted_hooks,
            budget: meter.budget().clone(),
            engine: Mutex::new(Engine::threaded(rules)),
            shelf: OnceLock::new(),
            opening: now.clone(),
        };
        Ok(Arc::new(Self { family: Arc::new(family), now }))
    }

    /// Rules that panic leave the engine with no half-made table, so it can be used again.
    fn engine(&self) -> MutexGuard<'_, Engine<R>> {
        self.family.engine.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does `work` with the shelf's table, if that holds for these rules, and leaves it there.
    fn with_table<T>(&self, meter: &Meter, work: impl FnOnce(&mut Engine<R>) -> T) -> T {
        let (mut engine, params) = (self.engine(), &self.family.params);
        let Some(shelf) = self.family.shelf.get() else { return work(&mut engine) };
        let fits = |Shelved(_, earlier, its_params): &Shelved<R>| {
            let has_same_params =
                Arc::ptr_eq(params, its_params) || params.to_string() == its_params.to_string();
            engine.rules.inherits(earlier, has_same_params, meter)
        };
        if let Some(shelved) = shelf.take(meter.threads() > 1, fits) {
            engine.learnt = Some(shelved.0);
        }
        let result = work(&mut engine);
        if let Some(learnt) = engine.learnt.take() {
            shelf.put(Shelved(learnt, engine.rules.twin(), params.clone()));
        }
        result
    }

    fn answer(
        &self,
        at: &Standing<R::State>,
        question: Question,
        meter: &Meter,
    ) -> Result<Analysis, Error> {
        self.with_table(meter, |engine| engine.analyze(at, question, meter))
    }

    /// `None` if the position has more than `most_items` numbers or letters.
    fn sketch(&self, state: &R::State, most_items: usize) -> Result<Option<Sketch>, Error> {
        let Family { params, budget, .. } = &*self.family;
        if params.iter().map(|(_, value)| value.item_count()).sum::<usize>() > most_items {
            return Ok(None);
        }
        self.engine().rules.sketch(state, params, &budget.start())
    }

    fn relative(&self, now: Arc<Snapshot<R::State>>) -> SharedPlay {
        Arc::new(Self { family: self.family.clone(), now })
    }
}

impl<R: DrawnRules> Play for RulesPlay<R> {
    fn to_move(&self) -> Option<Player> {
        self.now.to_move
    }

    fn moves(&self) -> Box<dyn Iterator<Item = String> + '_> {
        self.now.moves.iter()
    }

    fn after(&self, moves: &[&str]) -> Result<SharedPlay, Error> {
        let (meter, mut engine) = (self.family.budget.start(), self.engine());
        let (mut at, mut played) = (self.now.at.clone(), self.now.played.clone());
        for (item, &name) in moves.iter().enumerate() {
            meter.check()?;
            played.push((name.into(), at.state.clone()));
            at = engine.after(at, &[name], &meter).map_err(|error| error.at_item(item))?;
        }
        Ok(self.relative(Snapshot::new(&mut engine.rules, at, played, &meter)?))
    }

    fn opening(&self) -> SharedPlay {
        self.relative(self.family.opening.clone())
    }

    fn played(&self) -> Vec<String> {
        self.now.played.iter().map(|(name, _)| name.to_string()).collect()
    }

    fn params(&self) -> Params {
        Params::clone(&self.family.params)
    }

    fn size(&self) -> usize {
        self.now.moves.effort().max(1)
    }

    fn has_cycles(&self) -> bool {
        self.family.declared.has_cycles
    }

    fn recurrence(&self) -> Option<usize> {
        let mut earlier = self.now.played.iter().rev();
        earlier.position(|(_, state)| *state == self.now.at.state).map(|between| between + 1)
    }

    fn as_draw(&self) -> Option<&dyn Draw> {
        self.now.drawing.is_some().then_some(self)
    }
}

impl<R: DrawnRules> Solve for RulesPlay<R> {
    fn analyze(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
        self.answer(&self.now.at, Question::value(detail), meter)
    }

    fn distance(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
        self.answer(&self.now.at, Question::distance(detail), meter)
    }

    fn distance_if_cheap(&self, meter: &Meter) -> Option<Analysis> {
        self.engine().distance_if_cheap(&self.now.at, meter)
    }

    fn value(&self, meter: &Meter) -> Result<Analysis, Error> {
        self.answer(&self.now.at, Question::OUTCOME, meter)
    }

    fn value_sibling(&self, params: &Params, meter: &Meter) -> Option<Result<Analysis, Error>> {
        let state = self.engine().rules.meet_sibling(params, meter)?;
        let result = self.answer(&Standing { state, lead: 0 }, Question::OUTCOME, meter);
        // A rule that failed may have read what differs, so only the sibling's own can be blamed.
        let has_failed = result.as_ref().is_err_and(|error| !error.is_budget());
        (!has_failed && self.engine().rules.is_like_sibling()).then_some(result)
    }

    fn measure(&self) -> Measure {
        match self.family.declared {
            Declared { is_impartial: true, has_cycles: false, .. } => Measure::Grundy,
            Declared { is_scored: true, .. } => Measure::Margin,
            _ => Measure::Winner,
        }
    }

    fn period(&self, meter: &Meter) -> Result<Option<Period>, Error> {
        self.with_table(meter, |engine| engine.rules.period(&self.now.at.state, meter))
    }

    fn trusted_hooks(&self) -> &[&'static str] {
        if self.now.to_move.is_some() { &self.family.trusted_hooks } else { &[] }
    }

    fn share_tables(&self, shelf: &Shelf) {
        self.family.shelf.get_or_init(|| shelf.clone());
    }

    fn grundy_of_parts(&self, most: usize, meter: &Meter) -> Result<Vec<u64>, Error> {
        let (mut parts, mut values) = (Vec::new(), Vec::new());
        self.engine().rules.split(&self.now.at.state, &mut parts, meter)?;
        if (2..=most).contains(&parts.len()) {
            for state in parts {
                let part = Standing { state, lead: 0 };
                values.extend(self.answer(&part, Question::OUTCOME, meter)?.grundy);
            }
        }
        Ok(values)
    }

    fn check(&self, meter: &Meter) -> Option<Result<Conformance, Error>> {
        Some(self.engine().check(&self.now.at.state, meter))
    }

    fn oracle(&self) -> Option<Box<dyn Oracle + '_>> {
        Some(Box::new(EngineOracle::new(self.engine(), self.now.at.clone())))
    }
}

impl<R: DrawnRules> Draw for RulesPlay<R> {
    fn picture(&self, _most: usize) -> Picture {
        Picture::Text { lines: self.now.drawing.clone().unwrap_or_default() }
    }

    fn board(&self) -> Result<Option<Board>, Error> {
        let sketch = |state| self.sketch(state, MOST_ITEMS_FOR_BOARD);
        let Some(now) = sketch(&self.now.at.state)? else { return Ok(None) };
        let earlier = self.now.played.last().map_or(Ok(None), |(_, state)| sketch(state))?;
        Ok(now.finish(earlier, &self.now.moves.lookup()))
    }

    fn status(&self, game: &Description) -> Option<String> {
        let lead = self.now.at.lead;
        let leader = game.player(if lead > 0 { Player::First } else { Player::Second });
        match self.now.drawing.as_deref()? {
            _ if lead != 0 => Some(format!("{leader} leads by {}", lead.unsigned_abs())),
            _ if self.family.declared.is_scored => Some("the scores are level".to_owned()),
            [line] if (1..=LONGEST_STATUS).contains(&line.len()) => Some(line.clone()),
            lines => {
                let sketch = self.sketch(&self.now.at.state, MOST_ITEMS_FOR_CAPTION).ok().flatten();
                sketch.and_then(|sketch| sketch.caption).or_else(|| in_one_line(lines))
            }
        }
    }
}

fn in_one_line(lines: &[String]) -> Option<String> {
    let squeezed = lines.iter().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    Some(Vec::from_iter(squeezed).join(" / "))
        .filter(|all| (1..=LONGEST_STATUS).contains(&all.len()))
}
