//! Reads positions as people paste, type and save them. `docs/input.md` lists the forms.
//!
//! Bytes become clean lines (`text`). `dispatch` gives each to the reader of its kind: JSON and YAML
//! (`structured`), source code (`code`), or tables, statements and typed values (`syntax`,
//! `assemble`). Each gives drafts of cases. A draft gets its game (`titles`, `placement`,
//! `evidence`) and then its typed values (`bind`).

mod assemble;
mod bind;
mod code;
mod dispatch;
mod draft;
mod evidence;
mod lexicon;
mod placement;
mod structured;
mod survey;
mod syntax;
mod text;
mod titles;

use std::io::Read;
use std::mem::replace;
use std::sync::Arc;
use std::time::Instant;

pub use self::bind::ReadCase;
use self::bind::{Origin, bind};
use self::dispatch::Dispatcher;
use self::draft::Draft;
use self::evidence::{check_mentions, check_rivals, check_subject, why_refused};
use self::lexicon::{Lexicon, required_slots};
use self::placement::Placement;
use self::syntax::Lexer;
use self::text::bytes::contains;
use self::text::{Fault, Source};
use crate::model::{Budget, CaseId, Error, JudgeProblem, Listing};

/// The cases in a text, in order.
pub struct Reader<'a> {
    lexer: Lexer<'a>,
    dispatcher: Dispatcher,
    any_result: bool,
    notes: Vec<String>,
    /// That of the latest case, even if it was at fault.
    pub latest_id: Option<CaseId>,
}

impl<'a> Reader<'a> {
    pub fn new(
        reader: impl Read + 'a,
        listings: Arc<[Arc<dyn AsRef<Listing>>]>,
        problems: &'static [JudgeProblem],
    ) -> Self {
        let lexicon = Lexicon { listings, problems, ..Lexicon::default() };
        let lexer = Lexer::new(Source::new(reader), lexicon);
        let (dispatcher, notes, latest_id) = Default::default();
        Self { lexer, dispatcher, any_result: false, notes, latest_id }
    }

    /// Sets the games that the text may be about, and the one among them that the user chose.
    pub fn set_games(&mut self, listings: Arc<[Arc<dyn AsRef<Listing>>]>, given: Option<&str>) {
        let lexicon = &mut self.lexer.lexicon;
        lexicon.listings = listings;
        lexicon.given = given.and_then(|name| lexicon.find(name).ok());
        lexicon.set_focus(None);
        (self.dispatcher.assembler, self.dispatcher.topic) = Default::default();
    }

    pub fn set_budget(&mut self, budget: &Budget) {
        self.lexer.source.budget = budget.clone();
    }

    pub fn budget(&self) -> &Budget {
        &self.lexer.source.budget
    }

    /// Places an error that blames a parameter of the latest case.
    pub fn blame_value(&mut self, origin: &Origin, error: Error) -> Error {
        let fault = origin.blame_value(error, &mut self.lexer);
        self.lexer.source.place(fault)
    }

    /// Places an error that blames a move of the latest case.
    pub fn blame_move(&mut self, origin: &Origin, error: Error) -> Error {
        self.lexer.source.place(origin.blame_move(error, &self.lexer))
    }

    pub fn doubtful_lines(&self) -> &[u64] {
        &self.lexer.source.doubtful_lines
    }

    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Says why the text has no case. An empty text is a case of a game that needs no values.
    fn without_cases(&mut self) -> Result<ReadCase, Error> {
        let fragment = self.dispatcher.assembler.passed_over.take();
        if let Some(Err(objection)) = fragment.map(|fragment| self.finish(fragment)) {
            return Err(objection);
        }
        self.notes.clear();
        let (lexicon, text) = (&self.lexer.lexicon, self.lexer.text(0..usize::MAX));
        let needs_none = |game| required_slots(lexicon.signature(game)).count() == 0;
        if lexicon.given.is_some_and(needs_none) && text.trim_ascii().is_empty() {
            return self.finish(Draft::default());
        }
        let hint = match contains(text, "\u{fffd}") {
            true => "the input is not text in UTF-8, or in UTF-16 with its mark".to_owned(),
            false => format!("one looks like {}", lexicon.examples()),
        };
        let subject = self.dispatcher.topic.subject.as_ref().filter(|_| lexicon.given.is_none());
        let other_problem = subject.and_then(why_refused);
        Err(Error::unreadable(other_problem.unwrap_or(format!("no position found; {hint}"))))
    }

    fn finish(&mut self, draft: Draft) -> Result<ReadCase, Error> {
        self.settle(draft).map_err(|fault| self.lexer.source.place(fault))
    }

    fn settle(&mut self, mut draft: Draft) -> Result<ReadCase, Fault> {
        draft.hear(self.dispatcher.topic.subject.clone());
        let (lexicon, span) = (self.lexer.lexicon.clone(), draft.span());
        let placed = Placement::new(&draft, &[], &lexicon);
        let whole = |reason| Fault::unreadable(reason, span.clone());
        check_subject(&draft, &placed, &lexicon).map_err(whole)?;
        draft.fault.take().map_or(Ok(()), Err)?;
        let case = bind(&draft, &placed, &mut self.lexer)?;
        let note = check_rivals(&draft, &placed, &lexicon).map_err(whole)?;
        if note.is_some() {
            check_mentions(&draft, &placed, &self.lexer).map_err(whole)?;
        }
        self.notes.extend(note.filter(|note| !self.notes.contains(note)));
        if let Some(stated) = draft.right_answer().filter(|_| case.expected.is_none()) {
            self.lexer.source.doubt(stated.1);
        }
        Ok(case)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<ReadCase, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.lexer.source.started = Some(Instant::now());
        let is_first = !replace(&mut self.any_result, true);
        if is_first {
            structured::open_input(&mut self.lexer.source);
        }
        let draft = self.dispatcher.next_draft(&mut self.lexer);
        self.latest_id = draft.as_ref().and_then(|draft| draft.id.clone().or(draft.name.clone()));
        if let Some(draft) = draft {
            return Some(self.finish(draft));
        }
        let failure = self.lexer.source.failure.take();
        failure.map(Err).or_else(|| is_first.then(|| self.without_cases()))
    }
}
