//! Gathers fields into cases. A line's values join the pending case only if all of them fit it.

use crate::model::{Answer, Kind, Need};
use crate::reader::draft::{Assignment, Content, Draft, Joint, Stated};
use crate::reader::lexicon::{GameId, Lexicon, Meaning};
use crate::reader::placement::{Basis, GameHints, Placement};

/// The case that may still gain values.
struct Pending {
    draft: Draft,
    in_comment: bool,
    lines: usize,
    /// A blank line has stood between its values.
    spaced: bool,
    after_blank: bool,
}

pub struct Gatherer {
    pub lexicon: Lexicon,
    /// The game of the last whole case.
    pub previous: Option<GameId>,
    pub finished: Vec<Draft>,
    pending: Option<Pending>,
    /// Cases have come without blank lines inside them, so a blank line ends one.
    compact: bool,
}

impl Gatherer {
    pub fn new(lexicon: Lexicon) -> Self {
        Self { lexicon, previous: None, finished: Vec::new(), pending: None, compact: false }
    }

    pub fn hints(&self) -> GameHints<'_> {
        GameHints { lexicon: &self.lexicon, previous: self.previous }
    }

    pub fn pending(&self) -> Option<&Draft> {
        self.pending.as_ref().map(|pending| &pending.draft)
    }

    pub fn place(&self, draft: &Draft) -> Placement<'_> {
        Placement::new(draft, &[], self.hints())
    }

    pub fn in_comment(&self) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.in_comment)
    }

    /// Whether values without names have begun a case and not yet completed it.
    pub fn value_is_due(&self) -> bool {
        self.pending().is_some_and(|draft| draft.is_plain() && !self.place(draft).is_full())
    }

    /// Splits the fields of one line into cases. The first may continue the pending one.
    pub fn line(&mut self, fields: Vec<Assignment>, tentative: bool, in_comment: bool) {
        let (mut previous, mut current): (Option<Draft>, Option<Draft>) = (None, None);
        for field in fields {
            if current.as_ref().is_some_and(|draft| self.starts_another(draft, &field))
                && let Some(finished) = std::mem::replace(&mut previous, current.take())
            {
                self.offer(finished, in_comment);
            }
            current
                .get_or_insert_with(|| Draft {
                    tentative,
                    ..Draft::starting_at(field.span().start)
                })
                .add(field);
        }
        // A line's last values are a case of their own only if they are a whole one.
        if let Some(previous) = &mut previous
            && let Some(last) = current.take_if(|last| !self.place(last).is_full())
        {
            previous.absorb(last);
        }
        previous.into_iter().chain(current).for_each(|draft| self.offer(draft, in_comment));
    }

    /// Only a name or a bracket can start a second case on a line. A number is one too many.
    fn starts_another(&self, draft: &Draft, field: &Assignment) -> bool {
        field.meaning().map_or(field.value.is_bracketed(), Meaning::is_known)
            && self.place(draft).is_full()
            && Placement::new(draft, std::slice::from_ref(field), self.hints()).misfit.is_some()
    }

    fn offer(&mut self, draft: Draft, in_comment: bool) {
        if let Some(mut pending) = self.pending.take() {
            if pending.in_comment == in_comment && self.continues(&pending, &draft) {
                pending.draft.absorb(draft);
                pending.lines += 1;
                pending.spaced |= std::mem::take(&mut pending.after_blank);
                return self.pending = Some(pending);
            }
            let is_remark = in_comment && !pending.in_comment && !self.place(&draft).is_full();
            self.pending = Some(pending);
            // Part of a case in a comment, between the lines of a real one, does not end that.
            if is_remark && (self.value_is_due() || draft.has_names()) {
                return;
            }
            self.close();
        }
        self.pending =
            Some(Pending { draft, in_comment, lines: 1, spaced: false, after_blank: false });
    }

    fn continues(&self, pending: &Pending, next: &Draft) -> bool {
        let so_far = self.place(&pending.draft);
        let joined = Placement::new(&pending.draft, &next.fields, self.hints());
        // `max` alone above a column of numbers is the header of a table that lacks its other column.
        let is_heading = |field: &Assignment| {
            field.name.as_ref().is_some_and(|name| {
                name.joint == Joint::Space
                    && self.lexicon.kind(name.meaning) == Some(&Kind::Integer)
            })
        };
        if !next.has_names() && pending.draft.fields.iter().all(is_heading)
            || joined.follows_spent_case()
        {
            return false;
        }
        if !so_far.is_full() {
            let only_unknown =
                next.fields.iter().all(|field| field.meaning() == Some(Meaning::Unknown));
            return joined.misfit.is_none() || only_unknown;
        }
        // Junk spoils a case that looks whole only where it has the place of that case's last value.
        let is_junk = |field: &Assignment| match field.meaning() {
            None => matches!(field.value.content, Content::Bad(..)),
            key => key == Some(Meaning::Unknown),
        };
        let one_a_line = pending.lines > 1 && pending.lines == pending.draft.fields.len();
        joined.misfit.is_none()
            && joined.id == so_far.id
            && (next.has_names() || !so_far.is_sealed())
            && (one_a_line || !next.fields.iter().any(is_junk))
    }

    /// A blank line ends a case only where the layout shows that it is meant to.
    pub fn blank_line(&mut self, may_end_names: bool) {
        self.pending.iter_mut().for_each(|pending| pending.after_blank = true);
        let Some(pending) = &self.pending else { return };
        let ends = match pending.draft.has_names() {
            true => {
                may_end_names
                    && pending.lines > 1
                    && !pending.spaced
                    && Placement::new(&pending.draft, &[], self.hints()).is_full()
            }
            false => self.compact,
        };
        if ends {
            self.close();
        }
    }

    /// Prose ends a case, unless that is a tree still waiting for its x.
    pub fn prose(&mut self) {
        let placement = self.pending().map(|draft| self.place(draft));
        if placement
            .is_some_and(|so_far| so_far.is_full() || so_far.missing(Need::Required).is_some())
        {
            self.close();
        }
    }

    /// Ends the pending case if its layout shows that no further line belongs to it. Returns
    /// whether nothing is pending now.
    pub fn close_if_whole(&mut self) -> bool {
        let is_whole = |pending: &Pending| {
            let so_far = self.place(&pending.draft);
            pending.lines == 1 && (so_far.is_full() || matches!(so_far.basis, Basis::Tied(_)))
                || !pending.draft.has_names() && so_far.is_sealed()
        };
        if self.pending.as_ref().is_some_and(is_whole) {
            self.close();
        }
        self.pending.is_none()
    }

    pub fn expect(&mut self, answer: bool) {
        if let Some(Pending { draft, .. }) = &mut self.pending {
            draft.expected = Some(Some(Stated(Answer::Bool(answer), draft.start)));
        }
    }

    /// Makes the pending case count only if it is whole.
    pub fn doubt(&mut self) {
        self.pending.iter_mut().for_each(|pending| pending.draft.tentative = true);
    }

    pub fn close(&mut self) {
        let Some(Pending { draft, lines, spaced, .. }) = self.pending.take() else { return };
        let placement = self.place(&draft);
        if let (true, game) = (placement.is_full(), placement.id) {
            self.compact |= lines > 1 && !spaced && !draft.has_names();
            self.previous = Some(game);
        }
        self.finished.push(draft);
    }
}
