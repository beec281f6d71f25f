//! Weighs the evidence for a case's game. From the strongest: the user's choice; a title or a
//! function; the names of the values; their shape.

use super::draft::{Draft, Numbers};
use super::lexicon::{Lexicon, Subject};
use super::placement::{Basis, Filling, Placement};
use super::syntax::{Lexer, answer_of_kind};
use super::text::bytes::is_break;
use super::titles::{Rank, mentions};
use crate::model::Answer;
use crate::model::words::listed;

/// The error is the reason why a case is refused.
type Verdict<T> = Result<T, String>;

/// The problem that the text is about at the cursor.
#[derive(Default)]
pub struct Topic {
    pub subject: Option<Subject>,
    rank: Rank,
    /// A case has come since it was named.
    pub has_cases: bool,
}

impl Topic {
    /// A title after some cases, or as a Markdown heading, begins the next problem.
    pub fn hear(&mut self, subject: Subject, rank: Rank, is_heading: bool) {
        let begins_next = self.has_cases && (rank > Rank::Hint || is_heading)
            || is_heading && rank == Rank::Title;
        if self.subject.is_none() || rank > self.rank || begins_next {
            *self = Self { subject: Some(subject), rank, has_cases: false };
        } else if let Some(old @ Subject::Game(_)) = &mut self.subject
            && (rank == Rank::Title && *old != subject)
        {
            *old = Subject::Other("one of several problems that the text names".to_owned());
        }
    }
}

/// Why a text about this subject gives no case.
pub fn why_refused(subject: &Subject) -> Option<String> {
    let claim = match subject {
        Subject::Game(_) => return None,
        Subject::Other(name) => format!("this is {name}"),
        Subject::Suspect(name) => format!("this seems to be about `{name}`"),
    };
    let advice = "to solve its values as one of them, name the game";
    Some(format!("{claim}, which is not among the games; {advice}"))
}

/// Fails if stronger evidence speaks against the game that the draft was placed in.
pub fn check_subject(draft: &Draft, placed: &Placement, lexicon: &Lexicon) -> Verdict<()> {
    let names = placed.entries.iter().filter(|entry| draft.fields[entry.field].name.is_some());
    match (lexicon.given, &draft.subject) {
        (Some(given), _) if given != placed.id => {
            let (own, given) = (&placed.game.name, &lexicon.listing(given).name);
            Err(format!("this is a case of {own}, but the game given is {given}"))
        }
        // Many problems have a `root` or `nums`, but few have two names in common.
        (None, Some(Subject::Suspect(_))) if names.count() > 1 => Ok(()),
        (None, Some(own)) if placed.basis != Basis::Own => why_refused(own).map_or(Ok(()), Err),
        _ => Ok(()),
    }
}

/// Fails if the case's game could as well be another, and gives a note if that is only less likely.
pub fn check_rivals(draft: &Draft, placed: &Placement, known: &Lexicon) -> Verdict<Option<String>> {
    let game = &placed.game.name;
    let could_be_numbers = |Numbers { list, bracketed, row_ends, .. }: &Numbers| {
        !bracketed || !list.has_gaps() && (list.len() == 2 || row_ends.is_some())
    };
    let doubt = match (&placed.basis, &placed.entries[..]) {
        (Basis::Tied(games), _) => {
            let games = Vec::from_iter(games.iter().map(|&game| &*known.listing(game).name));
            let (games, last) = (games[..games.len() - 1].join(", "), games[games.len() - 1]);
            let advice = format!("for {games} or {last}, name the game");
            return Err(format!("these names fit more than one game; {advice}"));
        }
        (Basis::Shape, _) if placed.is_full() => return Ok(None),
        (Basis::Shape, _) if draft.fields[0].numbers().is_some_and(could_be_numbers) => {
            let advice = format!("name the game, or name the values, as in {}", known.examples());
            return Err(format!("this could be a list or separate numbers; {advice}"));
        }
        (Basis::Shape, _) => {
            Some(format!("a list alone was read as {game}, though other games take one too"))
        }
        (Basis::Names, [Filling { parameter, .. }]) => {
            let name = &parameter.name;
            let others = Vec::from_iter(known.rivals(name, placed.id).map(|own| own.name.clone()));
            let cause = match others.len() {
                0 => "other problems have that name too".to_owned(),
                1 => format!("{} takes it too", others[0]),
                _ => format!("{} take it too", listed(&others)),
            };
            let is_shared = known.is_shared(name, placed.id);
            is_shared.then(|| format!("`{name}` was read as {game}, though {cause}"))
        }
        _ => return Ok(None),
    };
    // A word may be a slip, but a number where true is due is the answer to another question.
    if let Some(answer) = draft.right_answer().map(|stated| stated.0)
        && !matches!(answer, Answer::Text(_))
        && answer_of_kind(answer.clone(), known.answers(placed.id)).is_none()
    {
        let cause = format!("{game} never answers {answer}, so this seems to be another problem");
        return Err(format!("{cause}; to solve it all the same, name the game"));
    }
    Ok(doubt.map(|doubt| doubt + "; to choose, name the game"))
}

/// Fails if the words on a case's line name another problem. They may or may not be about the case.
pub fn check_mentions(draft: &Draft, placed: &Placement, lexer: &Lexer) -> Verdict<()> {
    /// A bound keeps the reading linear.
    const NEAR: usize = 256;
    let (span, lexicon) = (draft.span(), &lexer.lexicon);
    let before =
        lexer.text(span.start.saturating_sub(NEAR)..span.start).rsplit(|&own| is_break(own));
    let after = lexer.text(span.end..span.end + NEAR).split(|&own| is_break(own));
    let sides = before.take(1).chain(after.take(1)).filter(|_| !draft.extras_allowed);
    let mut named = sides.flat_map(|side| mentions(&String::from_utf8_lossy(side), lexicon));
    let other = match named.find(|subject| subject.game() != Some(placed.id)) {
        Some(Subject::Game(game)) => lexicon.listing(game).name.clone(),
        Some(Subject::Other(name) | Subject::Suspect(name)) => name,
        None => return Ok(()),
    };
    let game = &placed.game.name;
    Err(format!("this could be {game}, but its line mentions {other}; name the game"))
}
