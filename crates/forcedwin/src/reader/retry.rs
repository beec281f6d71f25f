//! Reads a failed case again, as one of the game that its words point to.

use super::assemble::Assembler;
use super::cues::{self, Cue};
use super::text::Span;
use super::{Cases, LOOK_AHEAD};
use crate::model::{Error, ErrorKind};

/// How much of a case is searched for cues, at its start and at its end.
const SEARCHED: usize = 1 << 14;

impl Cases<'_> {
    /// Goes back to the case at `span`, unless its `error` stands.
    pub(super) fn try_another_game(
        &mut self,
        error: Error,
        span: Span,
        is_first: bool,
    ) -> Result<(), Error> {
        if span.start < self.settled || !matches!(error.kind(), ErrorKind::Unreadable { .. }) {
            return Err(error);
        }
        let source = &self.lexer.source;
        let from_top = is_first && self.lexer.at <= LOOK_AHEAD;
        // A call may have left only its arguments, so the first case is searched by whole lines.
        let ahead = source.get(span.start.saturating_sub(SEARCHED)..span.start);
        let ahead = if is_first { ahead } else { &[] };
        let line_start = ahead.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let (before, lead) = ahead.split_at(line_start);
        // A header's game may be named in the row below it.
        let is_header = self.table.is_some() && self.assembler.start().is_none();
        let end = if is_header { source.end() } else { span.end };
        let middle = end.min(span.start + SEARCHED);
        let tail = source.get(middle.max(end.saturating_sub(SEARCHED))..end);
        let game = match cues::find(&[lead, source.get(span.start..middle), tail].concat(), before)
        {
            Cue::Game(game) => Some(game),
            Cue::Tuned => None,
            Cue::Several(names) if self.game.is_none_or(|game| !names.contains(&game.name)) => {
                return Err(error.noting(format!("for {}, name the game", names.join(" or "))));
            }
            Cue::Several(_) | Cue::None => return Err(error),
        };
        if game.map(|game| game.name) == self.game.map(|game| game.name) {
            return Err(error);
        }
        let was_marked = self.assembler.is_marked();
        self.assembler = Assembler::default();
        self.choose(game);
        (self.settled, self.ended, self.lexer.at) = (span.start + 1, false, span.start);
        if from_top {
            (self.lexer.at, self.table, self.first_objection) = (0, None, None);
            (self.looked_ahead, self.any_result) = (false, false);
        } else {
            self.assembler.resume(was_marked);
        }
        let first_again = self.lexer.source.line_at(self.lexer.at);
        self.doubtful_lines.retain(|&line| line < first_again);
        Ok(())
    }
}
