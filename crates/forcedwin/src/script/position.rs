//! A position of a game file. Those that descend from one opening share a solver and its table.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard};

use super::keys::State;
use super::parameters::{filled, written};
use super::rules::Scripted;
use super::value::{Value, plain};
use crate::analysis::Detail;
use crate::budget::{Meter, fit};
use crate::engine::{Engine, Rules, Standing};
use crate::internal::DescribeGame;
use crate::picture::Picture;
use crate::position::Tuned;
use crate::signature::{Arguments, Signature};
use crate::trace::Trace;
use crate::words::{bracketed, counted};
use crate::{
    Analysis, Budget, Conformance, Error, Explanation, GameInfo, MoveValue, Player, Position, Turn,
};

const MOST_LINES: usize = 100;
const WIDEST_LINE: usize = 200;
/// A drawing of one line up to this length also serves as the status.
const LONGEST_STATUS: usize = 48;

struct Session {
    game: &'static Signature,
    values: Value,
    /// For the work of methods that take no budget: playing moves, listing them and drawing.
    budget: Budget,
    engine: Mutex<Engine<Scripted>>,
    opening: Arc<View>,
}

/// All that is shown of a position. The script may fail, so it is asked when the position is made.
struct View {
    at: Standing<State>,
    /// Each move, and the state that it left.
    played: Vec<(Arc<str>, State)>,
    to_move: Option<Player>,
    moves: Vec<String>,
    drawing: Vec<String>,
}

pub struct Played {
    session: Arc<Session>,
    view: Arc<View>,
}

pub fn build(mut arguments: Arguments) -> Result<Position, Error> {
    let (game, budget) = (arguments.game, arguments.budget.clone());
    let script = game.script.expect("only a game file is built here");
    let (values, meter) = (filled(game, &mut arguments)?, budget.start());
    let (mut rules, state) = Scripted::start(script, &values, &meter)?;
    let view = Arc::new(View::new(&mut rules, Standing { state, lead: 0 }, Vec::new(), &meter)?);
    let (engine, opening) = (Mutex::new(Engine::new(rules)), view.clone());
    let session = Arc::new(Session { game, values, budget, engine, opening });
    Ok(Position::new(Played { session, view }))
}

impl View {
    fn new(
        rules: &mut Scripted,
        at: Standing<State>,
        played: Vec<(Arc<str>, State)>,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let (mut to_move, mut legal) = (None, Vec::new());
        if let Turn::Move(mover) = rules.turn(&at.state, meter)? {
            to_move = Some(mover);
            rules.moves(&at.state, &mut legal, meter)?;
        }
        fit(rules.memory() + legal.len() as u64 * 2 * MoveValue::BYTES, meter.memory_limit())?;
        let named = |chosen| meter.check().and_then(|()| rules.name(&at.state, chosen, meter));
        let moves: Vec<String> = legal.iter().map(named).collect::<Result<_, _>>()?;
        let mut seen = HashSet::new();
        if let Some(name) = moves.iter().find(|name| !seen.insert(*name)) {
            return Err(rules.broken(&format!("`moves` lists two moves with the name {name}")));
        }
        let drawn = rules.draw(&at.state, WIDEST_LINE, meter)?;
        let mut lines = drawn.lines().map(|line| plain(line.trim_end(), WIDEST_LINE));
        let mut drawing: Vec<String> = lines.by_ref().take(MOST_LINES).collect();
        drawing.extend(lines.next().map(|_| "...".to_owned()));
        Ok(Self { at, played, to_move, moves, drawing })
    }
}

impl Played {
    fn engine(&self) -> MutexGuard<'_, Engine<Scripted>> {
        self.session.engine.lock().expect("no search of this game has panicked")
    }

    fn showing(&self, view: Arc<View>) -> Position {
        Position::new(Self { session: self.session.clone(), view })
    }
}

impl Tuned for Played {
    fn game(&self) -> GameInfo {
        GameInfo(self.session.game)
    }

    fn to_move(&self) -> Option<Player> {
        self.view.to_move
    }

    fn moves(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(self.view.moves.iter().cloned())
    }

    fn after(&self, moves: &[&str]) -> Result<Position, Error> {
        let (meter, mut engine) = (self.session.budget.start(), self.engine());
        let (mut at, mut played) = (self.view.at.clone(), self.view.played.clone());
        for (item, &name) in moves.iter().enumerate() {
            meter.check()?;
            played.push((name.into(), at.state));
            at = engine.after(at, &[name], &meter).map_err(|error| error.at_item(item))?;
        }
        Ok(self.showing(Arc::new(View::new(&mut engine.rules, at, played, &meter)?)))
    }

    fn opening(&self) -> Position {
        self.showing(self.session.opening.clone())
    }

    fn played(&self) -> Vec<String> {
        self.view.played.iter().map(|(name, _)| name.to_string()).collect()
    }

    fn recurrence(&self) -> Option<usize> {
        let mut earlier = self.view.played.iter().rev();
        earlier.position(|&(_, state)| state == self.view.at.state).map(|between| between + 1)
    }

    fn values(&self, width: usize) -> Vec<(&str, String)> {
        let Session { game, values, .. } = &*self.session;
        let names = game.parameters.iter().map(|parameter| parameter.name);
        let values = names.filter_map(|name| Some((name, written(values.get(name)?, width))));
        let moves = self.view.played.iter().map(|(name, _)| name);
        let after = (moves.len() > 0).then(|| ("after", bracketed(moves, width)));
        values.chain(after).collect()
    }

    fn status(&self) -> String {
        let (game, lead) = (self.game(), self.view.at.lead);
        let leader = game.player(if lead > 0 { Player::First } else { Player::Second });
        match &self.view.drawing[..] {
            _ if lead != 0 => format!("{leader} leads by {}", lead.unsigned_abs()),
            _ if game.point().is_some() => "the scores are level".to_owned(),
            [line] if (1..=LONGEST_STATUS).contains(&line.len()) => line.clone(),
            _ => format!("{} played", counted(self.view.played.len() as u64, "move")),
        }
    }

    fn picture(&self, _most: usize) -> Picture {
        Picture::Text { lines: self.view.drawing.clone() }
    }

    fn size(&self) -> usize {
        self.view.moves.len().max(1)
    }

    fn analyze(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error> {
        self.engine().analyze(&self.view.at, detail, meter)
    }

    fn explain(&self, meter: &Meter) -> Result<Explanation, Error> {
        super::explain::explain(&mut self.engine(), &self.view.at, &self.game(), meter)
    }

    fn trace(&self, _most_steps: usize, _meter: &Meter) -> Option<Trace> {
        None
    }

    fn check(&self, meter: &Meter) -> Option<Result<Conformance, Error>> {
        Some(self.engine().check(&self.view.at.state, meter))
    }
}
