//! Weighs the evidence for a case's game. From the strongest: the user's choice; a title or a
//! function; the names of the values; their shape.

use super::draft::{Draft, Numbers};
use super::lexicon::{GameId, Lexicon, Subject};
use super::placement::{Basis, Placement};
use super::syntax::answer_of_kind;
use super::titles::Rank;
use crate::model::{Answer, Error};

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
        let is_ours = |subject: &Subject| matches!(subject, Subject::Game(_));
        match &self.subject {
            Some(old) if rank <= self.rank && !begins_next => {
                if rank == Rank::Title && *old != subject && is_ours(old) {
                    self.subject = Some(Subject::Other(
                        "one of several problems that the text names".to_owned(),
                    ));
                }
            }
            _ => *self = Self { subject: Some(subject), rank, has_cases: false },
        }
    }
}

/// Why a text about this subject gives no case.
pub fn why_refused(subject: &Subject) -> Option<Error> {
    let advice = "to solve its values as one of them, name the game";
    Some(Error::unreadable(match subject {
        Subject::Game(_) => return None,
        Subject::Other(name) => format!("this is {name}, which is not among the games; {advice}"),
        Subject::Suspect(name) => {
            format!("this seems to be about `{name}`, which is not among the games; {advice}")
        }
    }))
}

/// Fails if stronger evidence speaks against the game that the draft was placed in.
pub fn check_subject(draft: &Draft, placement: &Placement, lexicon: &Lexicon) -> Result<(), Error> {
    let is_named = draft.fields.iter().any(|field| field.game().is_some());
    match (lexicon.given, &draft.subject) {
        (Some(given), _) if given != placement.id => Err(Error::unreadable(format!(
            "this is a case of {}, but the game given is {}",
            placement.game.name,
            lexicon.listing(given).name
        ))),
        (Some(_), _) | (_, None) => Ok(()),
        (_, Some(Subject::Suspect(_))) if has_telling_names(draft, placement) => Ok(()),
        (_, Some(subject)) => why_refused(subject).filter(|_| !is_named).map_or(Ok(()), Err),
    }
}

/// Many problems have a `root` or `nums`, but few have two names in common.
fn has_telling_names(draft: &Draft, placement: &Placement) -> bool {
    placement.entries.iter().filter(|entry| draft.fields[entry.field].name.is_some()).count() > 1
}

/// For a case whose values are in order: fails if its game could as well be another, and gives a
/// note if that is only less likely.
pub fn check_rivals(
    draft: &Draft,
    placement: &Placement,
    lexicon: &Lexicon,
) -> Result<Option<String>, Error> {
    let game = &placement.game.name;
    let is_lone_list = placement.basis == Basis::Shape && !placement.is_full();
    let is_one_name = placement.basis == Basis::Names && placement.entries.len() == 1;
    let could_be_numbers = |numbers: &Numbers| {
        !numbers.bracketed
            || !numbers.list.has_gaps() && (numbers.list.len() == 2 || numbers.row_ends.is_some())
    };
    // A word may be a slip, but a number where true is due is the answer to another question.
    let odd_answer = draft.right_answer().map(|stated| stated.0).filter(|answer| {
        !matches!(answer, Answer::Text(_))
            && answer_of_kind(answer.clone(), lexicon.answers(placement.id)).is_none()
    });
    if let Basis::Tied(games) = &placement.basis {
        let games = Vec::from_iter(games.iter().map(|&game| lexicon.listing(game).name.as_str()));
        Err(Error::unreadable(format!(
            "these names fit more than one game; for {}, name the game",
            games.join(" or ")
        )))
    } else if is_lone_list && draft.fields[0].value.numbers().is_some_and(could_be_numbers) {
        Err(Error::unreadable(format!(
            "this could be a list or separate numbers; name the game, or name the values, as in {}",
            lexicon.examples()
        )))
    } else if let Some(answer) = odd_answer.filter(|_| is_lone_list || is_one_name) {
        Err(Error::unreadable(format!(
            "{game} never answers {answer}, so this seems to be another problem; \
             to solve it all the same, name the game"
        )))
    } else if is_lone_list {
        Ok(Some(format!(
            "a list alone was read as {game}, though other games take one too; \
             to choose, name the game"
        )))
    } else if is_one_name && is_shared(&placement.entries[0].parameter.name, placement.id, lexicon)
    {
        let name = &placement.entries[0].parameter.name;
        Ok(Some(format!(
            "`{name}` was read as {game}, though other problems have that name too; \
             to choose, name the game"
        )))
    } else {
        Ok(None)
    }
}

/// Whether this is the only parameter of another game or problem too.
fn is_shared(name: &str, game: GameId, lexicon: &Lexicon) -> bool {
    let mut others = lexicon.all().filter(|&other| other != game);
    let mut problems = lexicon
        .problems
        .iter()
        .filter(|problem| lexicon.subject_of(problem) != Subject::Game(game));
    others.any(|other| lexicon.listing(other).parameters == [name])
        || problems.any(|problem| problem.parameters == [name])
}
