//! A sum of heaps as the engine takes it. A heap may have too many moves to list, so they are named,
//! read and chosen one at a time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::period::theorem;
use super::rule::{HeapRule, Rest};
use super::values::HeapValues;
use crate::definition::Period;
use crate::definition::board::Sketch;
use crate::definition::general::{DrawnRules, MoveNames};
use crate::engine::{Declared, Rules, ThreadedRules};
use crate::games::lua::{LuaValue, Script};
use crate::model::{Error, Meter, MoveValue, Params, Player, Turn, fit};

/// The most tokens or heaps that a drawing shows.
const MOST_SHOWN: u64 = 30;
const MOST_STONES_SHOWN: u64 = 20;
const MOVES_BETWEEN_CHECKS: usize = 1 << 12;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Heap {
    /// In an octal game, tokens stand in a row, and this many come before the heap.
    offset: u64,
    size: u64,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Heaps {
    heaps: Vec<Heap>,
    mover: Player,
}

/// The place of a heap, and what is left of it.
pub struct Cut(usize, Rest);

/// How a game's values give its rule and its heaps.
#[derive(Clone, Copy)]
pub struct HeapGame {
    pub rule: fn(&Params) -> Option<HeapRule>,
    /// The parameter that is one heap, or a list of them.
    pub sizes: &'static str,
}

#[derive(Clone)]
pub struct HeapRules {
    game: HeapGame,
    /// The file with the plain rules, and the board.
    script: Script,
    rule: HeapRule,
    /// In an octal game, the count of tokens at the start.
    tokens: u64,
    /// Shared with the other cases of a batch that have this rule.
    values: Arc<Mutex<HeapValues>>,
}

impl HeapRules {
    /// The rules and the first state. `None` if the values give no rule, or more tokens than can be
    /// numbered.
    pub fn start(game: HeapGame, script: &Script, params: &Params) -> Option<(Self, Heaps)> {
        let rule = (game.rule)(params)?;
        let values = Arc::new(Mutex::new(HeapValues::new(rule.clone())));
        let rules = Self { game, script: script.clone(), rule, tokens: 0, values };
        let (first, tokens) = rules.first_state(params)?;
        Some((Self { tokens, ..rules }, first))
    }

    /// With its count of tokens.
    fn first_state(&self, params: &Params) -> Option<(Heaps, u64)> {
        let one = params.integer(self.game.sizes);
        let sizes = one.as_ref().map(std::slice::from_ref);
        let (mut heaps, mut tokens) = (Vec::new(), 0_i64);
        for &size in sizes.or_else(|_| params.list(self.game.sizes)).ok()? {
            heaps.push(Heap { offset: tokens as u64, size: size as u64 });
            if let HeapRule::Octal(_) = self.rule {
                tokens = tokens.checked_add(size)?;
            }
        }
        Some((self.tidied(heaps, Player::First), tokens as u64))
    }

    fn values(&self) -> MutexGuard<'_, HeapValues> {
        self.values.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tidied(&self, mut heaps: Vec<Heap>, mover: Player) -> Heaps {
        if let HeapRule::Octal(_) | HeapRule::UnequalSplit = self.rule {
            heaps.retain(|heap| heap.size > 0);
        }
        if self.rule == HeapRule::UnequalSplit {
            heaps.sort_unstable_by_key(|heap| std::cmp::Reverse(heap.size));
        }
        Heaps { heaps, mover }
    }

    /// The places of the heaps that moves are listed for. Equal heaps with no name count once.
    fn places<'a>(&'a self, state: &'a Heaps) -> impl Iterator<Item = usize> + 'a {
        let is_twin = |place: usize| place > 0 && state.heaps[place - 1] == state.heaps[place];
        (0..state.heaps.len())
            .filter(move |&place| self.rule != HeapRule::UnequalSplit || !is_twin(place))
    }

    fn cuts<'a>(&'a self, state: &'a Heaps, most_left: u64) -> impl Iterator<Item = Cut> + 'a {
        self.places(state).flat_map(move |place| {
            self.rule.moves(state.heaps[place].size, most_left).map(move |rest| Cut(place, rest))
        })
    }

    fn cut_name(&self, state: &Heaps, &Cut(place, [left, right]): &Cut) -> String {
        let Heap { offset, size } = state.heaps[place];
        let (taken, before) = (size - left - right, offset + left);
        match (&self.rule, taken) {
            (HeapRule::Nim, _) => format!("{}:{taken}", place + 1),
            (HeapRule::Subtraction(_) | HeapRule::Squares, _) => taken.to_string(),
            (HeapRule::UnequalSplit, _) => format!("{size}:{left}"),
            (HeapRule::Octal(_), 0) => format!("{before}/{}", before + 1),
            (HeapRule::Octal(_), 1) => (before + 1).to_string(),
            (HeapRule::Octal(_), _) => format!("{}:{}", before + 1, before + taken),
        }
    }

    /// The only move that could have this name. It may be illegal, or be spelt otherwise.
    fn cut_like(&self, state: &Heaps, name: &str) -> Option<Cut> {
        let (first, last) = name.split_once([':', '/']).unwrap_or((name, name));
        let (first, last): (u64, u64) = (first.parse().ok()?, last.parse().ok()?);
        let heaps = &state.heaps;
        let (place, left, taken) = match self.rule {
            HeapRule::Nim => (usize::try_from(first.checked_sub(1)?).ok()?, 0, last),
            HeapRule::Subtraction(_) | HeapRule::Squares => (0, 0, first),
            HeapRule::UnequalSplit => (heaps.iter().position(|heap| heap.size == first)?, last, 0),
            HeapRule::Octal(_) => {
                let place = heaps.iter().rposition(|heap| heap.offset < first)?;
                match (name.contains('/'), first - heaps[place].offset) {
                    (true, left) => (place, left, 0),
                    (false, nth) => (place, nth - 1, last.checked_sub(first)? + 1),
                }
            }
        };
        Some(Cut(place, [left, heaps.get(place)?.size.checked_sub(left)?.checked_sub(taken)?]))
    }

    fn cut_named(&self, state: &Heaps, name: &str) -> Option<Cut> {
        let is_legal = |cut: &Cut| self.rule.allows(state.heaps[cut.0].size, cut.1);
        self.cut_like(state, name).filter(|cut| is_legal(cut) && self.cut_name(state, cut) == name)
    }

    /// The first move of a heap that leaves the value `wanted`.
    fn first_leaving(
        &self,
        size: u64,
        wanted: u64,
        most_left: u64,
        meter: &Meter,
    ) -> Result<Option<Rest>, Error> {
        if self.rule == HeapRule::Nim {
            return Ok((wanted < size).then_some([0, wanted]));
        }
        let mut values = self.values();
        for [left, right] in self.rule.moves(size, most_left) {
            if values
                .of(left, meter)?
                .zip(values.of(right, meter)?)
                .is_some_and(|(left, right)| left ^ right == wanted)
            {
                return Ok(Some([left, right]));
            }
        }
        Ok(None)
    }
}

impl ThreadedRules for HeapRules {
    fn twin(&self) -> Self {
        self.clone()
    }
}

impl Rules for HeapRules {
    type State = Heaps;
    type Move = Cut;

    fn declared(&self) -> Declared {
        Declared { is_impartial: true, ..Declared::default() }
    }

    fn turn(&mut self, Heaps { heaps, mover }: &Heaps, _: &Meter) -> Result<Turn, Error> {
        let goes_on = heaps.iter().any(|heap| self.rule.can_move(heap.size));
        Ok(if goes_on { Turn::Move(*mover) } else { Turn::Won(mover.opponent()) })
    }

    fn moves(&mut self, state: &Heaps, moves: &mut Vec<Cut>, meter: &Meter) -> Result<(), Error> {
        for cut in self.cuts(state, u64::MAX) {
            moves.push(cut);
            if moves.len().is_multiple_of(MOVES_BETWEEN_CHECKS) {
                meter.check()?;
                fit(moves.len() as u64 * 2 * MoveValue::BYTES, meter.memory_limit())?;
            }
        }
        Ok(())
    }

    fn play(
        &mut self,
        state: &Heaps,
        &Cut(place, [left, right]): &Cut,
        _: &Meter,
    ) -> Result<(Heaps, i64), Error> {
        let (mut heaps, Heap { offset, size }) = (state.heaps.clone(), state.heaps[place]);
        let skipped = if let HeapRule::Octal(_) = self.rule { size - right } else { 0 };
        heaps[place] = Heap { offset: offset + skipped, size: right };
        if left > 0 {
            heaps.insert(place, Heap { offset, size: left });
        }
        Ok((self.tidied(heaps, state.mover.opponent()), 0))
    }

    fn name(&mut self, state: &Heaps, cut: &Cut, _: &Meter) -> Result<String, Error> {
        Ok(self.cut_name(state, cut))
    }

    fn move_named(&mut self, state: &Heaps, name: &str, _: &Meter) -> Result<Option<Cut>, Error> {
        Ok(self.cut_named(state, name))
    }

    /// The first move that ends the game, or else the first that wins, or else the first of all.
    fn known_move(&mut self, state: &Heaps, meter: &Meter) -> Result<Option<Cut>, Error> {
        let Some(sum) = self.known_value(state, meter)? else { return Ok(None) };
        let most_left = self.values().longest_left();
        let live = state.heaps.iter().filter(|heap| self.rule.can_move(heap.size));
        if sum != 0 && live.count() == 1 && self.rule != HeapRule::Nim {
            let ends = |Cut(_, rest): &Cut| !rest.iter().any(|&size| self.rule.can_move(size));
            if let Some(last) = self.cuts(state, most_left).find(ends) {
                return Ok(Some(last));
            }
        }
        for place in self.places(state).filter(|_| sum != 0) {
            let size = state.heaps[place].size;
            let wanted = self.values().of(size, meter)?.unwrap_or(0) ^ sum as u64;
            if let Some(rest) = self.first_leaving(size, wanted, most_left, meter)? {
                return Ok(Some(Cut(place, rest)));
            }
        }
        Ok(self.cuts(state, u64::MAX).next())
    }

    fn split(&mut self, state: &Heaps, parts: &mut Vec<Heaps>, _: &Meter) -> Result<(), Error> {
        let alone =
            |heap: &Heap| Heaps { heaps: vec![Heap { offset: 0, ..*heap }], mover: Player::First };
        parts.extend(state.heaps.iter().map(alone));
        Ok(())
    }

    /// The order and the places of the heaps do not matter, and nor does who is to move.
    fn canonical(&mut self, mut state: Heaps, _: &Meter) -> Result<Heaps, Error> {
        state.heaps.retain(|heap| self.rule.can_move(heap.size));
        state.heaps.sort_unstable_by_key(|heap| std::cmp::Reverse(heap.size));
        state.heaps.iter_mut().for_each(|heap| heap.offset = 0);
        Ok(Heaps { mover: Player::First, ..state })
    }

    fn known_value(&mut self, state: &Heaps, meter: &Meter) -> Result<Option<i64>, Error> {
        let (mut values, mut sum) = (self.values(), 0);
        for heap in &state.heaps {
            let Some(value) = values.of(heap.size, meter)? else { return Ok(None) };
            sum ^= value as i64;
        }
        Ok(Some(sum))
    }

    fn heap_bytes(&self, state: &Heaps) -> usize {
        size_of_val(&state.heaps[..]) + 16
    }

    fn memory(&self) -> u64 {
        self.values().bytes()
    }
}

impl DrawnRules for HeapRules {
    fn draw(
        &mut self,
        Heaps { heaps, .. }: &Heaps,
        _: usize,
        _: &Meter,
    ) -> Result<Option<String>, Error> {
        let listed = |shown: Vec<String>, count: u64| {
            shown.join(" ") + if count > MOST_SHOWN { " and so on" } else { "" }
        };
        Ok(Some(match self.rule {
            HeapRule::Nim => {
                let pile = |(number, Heap { size, .. }): (usize, &Heap)| {
                    let stones =
                        " o".repeat(if *size <= MOST_STONES_SHOWN { *size as usize } else { 0 });
                    format!("pile {number}: {size:2} {stones}")
                };
                Vec::from_iter((1..).zip(heaps).map(pile)).join("\n")
            }
            HeapRule::Subtraction(_) | HeapRule::Squares => format!("{} left", heaps[0].size),
            HeapRule::UnequalSplit => {
                let sizes =
                    heaps.iter().take(MOST_SHOWN as usize).map(|heap| heap.size.to_string());
                listed(sizes.collect(), heaps.len() as u64)
            }
            HeapRule::Octal(_) => {
                let mut shown = vec![".".to_owned(); self.tokens.min(MOST_SHOWN) as usize];
                let mut last_end = None;
                for &Heap { offset, size } in heaps {
                    for token in offset..(offset + size).min(MOST_SHOWN) {
                        let gap = if last_end == Some(token) { "| " } else { "" };
                        shown[token as usize] = format!("{gap}{}", token + 1);
                    }
                    last_end = Some(offset + size);
                }
                listed(shown, self.tokens)
            }
        }))
    }

    fn sketch(
        &mut self,
        Heaps { heaps, .. }: &Heaps,
        params: &Params,
        meter: &Meter,
    ) -> Result<Option<Sketch>, Error> {
        let ends = |heap: &Heap| [heap.offset + 1, heap.offset + heap.size].map(u64::cast_signed);
        let state = match self.rule {
            HeapRule::Subtraction(_) | HeapRule::Squares => LuaValue::Integer(heaps[0].size as i64),
            HeapRule::Octal(_) => LuaValue::list(heaps.iter().map(ends).map(LuaValue::integers)),
            _ => LuaValue::integers(heaps.iter().map(|heap| heap.size as i64)),
        };
        self.script.sketch(params, &state, None, meter)
    }

    fn move_names(&self, state: &Heaps) -> Option<Box<dyn MoveNames>> {
        Some(Box::new((self.clone(), state.clone())))
    }

    fn inherits(&mut self, earlier: &Self, _: bool, _: &Meter) -> bool {
        if self.rule == earlier.rule {
            self.values = earlier.values.clone();
        }
        self.rule == earlier.rule
    }

    fn meet_sibling(&mut self, params: &Params, _: &Meter) -> Option<Heaps> {
        (self.game.rule)(params).filter(|rule| *rule == self.rule)?;
        Some(self.first_state(params)?.0)
    }

    fn period(&mut self, first: &Heaps, meter: &Meter) -> Result<Option<Period>, Error> {
        let [Heap { size, .. }] = first.heaps[..] else { return Ok(None) };
        Ok(self.values().period(size, meter)?.map(|period| Period {
            parameter: self.game.sizes,
            start: period.start as u64,
            length: period.length as u64,
            theorem: theorem(&self.rule),
        }))
    }
}

impl MoveNames for (HeapRules, Heaps) {
    fn iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let (rules, state) = self;
        Box::new(rules.cuts(state, u64::MAX).map(|cut| rules.cut_name(state, &cut)))
    }

    fn lookup(&self) -> Box<dyn Fn(&str) -> bool + '_> {
        Box::new(|name| self.0.cut_named(&self.1, name).is_some())
    }

    fn effort(&self) -> usize {
        self.1.heaps.len()
    }
}
