//! Picks the method that suits a game, and puts all methods behind one call.

use super::alpha_beta::AlphaBeta;
use super::context::Context;
use super::grundy;
use super::retrograde::Retrograde;
use super::rules::{Declared, Rules};
use super::table::TranspositionTable;
use super::value::{Interval, Value};
use super::win_draw_loss::WinDrawLoss;
use crate::model::{Error, Turn};

/// A method, with all that it has learnt.
pub(super) enum Method<S> {
    AlphaBeta(AlphaBeta<S>),
    WinDrawLoss(WinDrawLoss<S>),
    Grundy(TranspositionTable<S>),
    Retrograde(Retrograde<S>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Evaluation {
    /// The first player's, over the whole game.
    pub value: Value,
    pub grundy: Option<u32>,
    /// In a game with cycles, the most moves that a winner needs.
    pub distance: u32,
}

impl<S: Clone + Eq + std::hash::Hash> Method<S> {
    pub fn new(declared: Declared) -> Self {
        if declared.has_cycles {
            Self::Retrograde(Retrograde::new())
        } else if declared.is_impartial {
            Self::Grundy(TranspositionTable::new())
        } else if declared.is_cheap && !declared.is_scored {
            Self::WinDrawLoss(WinDrawLoss::new())
        } else {
            Self::AlphaBeta(AlphaBeta::new())
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::AlphaBeta(_) | Self::WinDrawLoss(_) => "alpha-beta",
            Self::Grundy(_) => "grundy",
            Self::Retrograde(_) => "retrograde",
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::WinDrawLoss(search) => search.table.len() == 0,
            Self::AlphaBeta(AlphaBeta { table, .. })
            | Self::Grundy(table)
            | Self::Retrograde(Retrograde { table, .. }) => table.len() == 0,
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::AlphaBeta(search) => search.bytes(),
            Self::WinDrawLoss(search) => search.table.bytes(),
            Self::Grundy(table) => table.bytes(),
            Self::Retrograde(analysis) => analysis.bytes(),
        }
    }

    /// Values `state` with the first player `lead` ahead. A value at or beyond an end of `window`
    /// may be only a bound, with the truth further out.
    pub fn evaluate<R: Rules<State = S>>(
        &mut self,
        context: &mut Context<R>,
        state: S,
        lead: i128,
        window: Interval,
    ) -> Result<Evaluation, Error> {
        let plain = |value| Evaluation { value, grundy: None, distance: 0 };
        Ok(match (context.rules.turn(&state, context.meter)?, self) {
            (Turn::Move(mover), Self::AlphaBeta(search)) => {
                let value =
                    search.value(context, state, mover, window.plus(-lead).seen_by(mover))?;
                plain(value.seen_by(mover).plus(lead))
            }
            (Turn::Move(mover), Self::WinDrawLoss(search)) => {
                let value =
                    search.value(context, state, mover, window.plus(-lead).seen_by(mover))?;
                plain(value.seen_by(mover).plus(lead))
            }
            (Turn::Move(mover), Self::Grundy(table)) => {
                let grundy = grundy::value(table, context, state)?;
                let value = if grundy == 0 { Value::LOSS } else { Value::WIN };
                Evaluation { grundy: Some(grundy), ..plain(value.seen_by(mover)) }
            }
            (Turn::Move(mover), Self::Retrograde(analysis)) => {
                let (value, distance) = analysis.value(context, state, mover, lead)?;
                Evaluation { distance, ..plain(value) }
            }
            (ending, method) => Evaluation {
                grundy: matches!(method, Self::Grundy(_)).then_some(0),
                ..plain(Value::of_ending(ending).plus(lead))
            },
        })
    }
}
