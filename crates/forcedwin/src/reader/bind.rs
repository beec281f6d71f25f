//! Turns a draft into typed values, or into an error that names the cause and the place.

use super::draft::{Content, Draft, Fault, Literal, Name, Numbers, Stated};
use super::lexicon::{GameId, Meaning};
use super::placement::{Filling, Misfit, Placement};
use super::syntax::{Lexer, answer_of_kind};
use super::text::bytes::contains;
use super::text::{Source, Stretch, quote, spell};
use crate::model::spelling::same_name;
use crate::model::{
    Answer, CaseId, Error, ErrorKind, Form, Kind, Need, ParamValue, Params, Signature,
};

/// One case, as typed values.
pub struct ReadCase {
    pub game: GameId,
    pub params: Params,
    /// The names of the moves already played, with spaces between them.
    pub moves: String,
    pub expected: Option<Answer>,
    pub line: u64,
    pub id: Option<CaseId>,
    /// The moves stand in brackets, so each item is one move.
    pub moves_are_listed: bool,
    pub origin: Origin,
}

/// Where a case's values stand in the text, so that a fault found later can be shown there.
pub struct Origin {
    start: usize,
    /// Each parameter's name, its text, and which of the numbers there it is.
    values: Vec<(String, Literal, Option<usize>)>,
    moves: Stretch,
}

impl Origin {
    /// Blames the value or the item that the game refused.
    pub fn blame_value(&self, error: Error, lexer: &mut Lexer) -> Fault {
        let (parameter, item) = error.blame();
        let Some((_, value, number)) =
            self.values.iter().find(|(name, ..)| Some(&**name) == parameter)
        else {
            return Fault::new(error, self.start..self.start);
        };
        // Without brackets, n and x look like the last items of the list, and x repeats a label.
        let repeats = matches!(error.kind(), ErrorKind::RepeatedLabel { .. });
        let is_late = item.is_some_and(|item| item + 2 >= value.items());
        let error = match repeats && is_late && !value.is_bracketed() {
            true => Error::unreadable(format!(
                "{error}; if the list ends before this, put it in brackets"
            )),
            false => error,
        };
        match item.or(*number) {
            Some(item) => lexer.blame_item(error, value, item),
            None => Fault::new(error, value.span.clone()),
        }
    }

    /// Blames the move that the game refused.
    pub fn blame_move(&self, error: Error, lexer: &mut Lexer) -> Fault {
        let (text, item) = (lexer.source.get(self.moves.clone()), error.blame().1.unwrap_or(0));
        if lexer.source.packed(self.moves.start + 1).is_some() {
            return Fault {
                error,
                span: self.moves.start + 1..self.moves.start + 2,
                item: Some(item),
            };
        }
        let place = move_places(text).nth(item).unwrap_or(0..text.len());
        Fault::new(error, self.moves.start + place.start..self.moves.start + place.end)
    }
}

/// Where the names stand in a list of moves. Among numbers, any bracket or separator ends one.
fn move_places(text: &[u8]) -> impl Iterator<Item = Stretch> {
    let has_words = text.iter().any(u8::is_ascii_alphabetic);
    let signs: &[u8] = if has_words { b",[]\"'" } else { b",[]\"'(){};|`" };
    let mut end = 0;
    let names = text.split(move |byte| byte.is_ascii_whitespace() || signs.contains(byte));
    names.filter_map(move |name| {
        end += name.len() + 1;
        (!name.is_empty()).then(|| end - 1 - name.len()..end - 1)
    })
}

fn move_names(moves: &Literal, source: &Source) -> Result<String, Fault> {
    /// What a game keeps of each move that was played.
    const BYTES_PER_MOVE: usize = 96;
    let packed = source
        .packed(moves.span.start + 1)
        .map(|packed| spell(&packed.list, 0..packed.list.len(), packed.empty));
    let text = packed.as_ref().map_or(source.get(moves.span.clone()), String::as_bytes);
    let admitted = source.admit_memory(move_places(text).count() * BYTES_PER_MOVE);
    admitted.map_err(|error| Fault::new(error, moves.span.clone()))?;
    if contains(text, ",,") {
        return fault("`after` takes a list of moves, such as [5,3]".into(), &moves.span);
    }
    Ok(move_places(text)
        .fold(String::new(), |all, name| all + " " + &String::from_utf8_lossy(&text[name])))
}

fn fault<T>(reason: String, span: &Stretch) -> Result<T, Fault> {
    Err(Fault::unreadable(reason, span.clone()))
}

/// The values of a draft whose game is settled.
pub fn bind_values(
    draft: &Draft,
    placement: &Placement,
    lexer: &mut Lexer,
) -> Result<ReadCase, Fault> {
    check_placement(draft, placement, lexer)?;
    let (mut params, mut values) = (Params::new(), Vec::new());
    for entry in &placement.entries {
        let (name, value) = (&entry.parameter.name, &draft.fields[entry.field].value);
        if let bytes @ 1.. = entry.parameter.bytes_per_item {
            let items = if let Content::Strings(items) = &value.content {
                items.len()
            } else {
                value.items()
            };
            let admitted = lexer.source.admit_memory(value.span.len() + items * bytes);
            admitted.map_err(|error| Fault::new(error, value.span.clone()))?;
        }
        params = params.with(name.clone(), ParamValue(argument(entry, value, lexer)?));
        values.push((name.clone(), value.clone(), entry.number));
    }
    let after = draft.fields.iter().find(|field| field.meaning() == Some(Meaning::After));
    Ok(ReadCase {
        game: placement.id,
        params,
        moves: after.map_or(Ok(String::new()), |after| move_names(&after.value, &lexer.source))?,
        moves_are_listed: after
            .is_some_and(|after| contains(lexer.source.get(after.value.span.clone()), "[")),
        expected: draft.right_answer().and_then(|Stated(stated, _)| {
            let typed = answer_of_kind(stated.clone(), lexer.lexicon.answers(placement.id))?;
            // Programs rely on getting `0` back as `0` from a game with a question of its own.
            let is_kept = matches!(stated, Answer::Integer(_))
                && lexer.lexicon.signature(placement.id).has_own_answer;
            Some(if is_kept { stated } else { typed })
        }),
        line: lexer.source.line_at(draft.start),
        id: draft.id.clone(),
        origin: Origin {
            start: draft.start,
            values,
            moves: after.map_or(0..0, |after| after.value.span.clone()),
        },
    })
}

/// Reports the likeliest cause first: a bad name or value explains a surplus or a missing one.
fn check_placement(draft: &Draft, placement: &Placement, lexer: &mut Lexer) -> Result<(), Fault> {
    let game = placement.game;
    for (index, field) in draft.fields.iter().enumerate() {
        let placed = placement.entries.iter().any(|entry| entry.field == index);
        match (&field.name, &field.value.content) {
            (Some(_), _)
                if draft.extras_allowed
                    && !placed
                    && !matches!(field.meaning(), Some(Meaning::After | Meaning::Game)) => {}
            (Some(name), _) if !name.meaning.is_known() => {
                let written = quote(lexer.source.get(name.span.clone()));
                let advice = match lexer
                    .lexicon
                    .suggestion(written.trim_matches(['`', '"']))
                    .and_then(|name| game.parameter_spelt(name))
                {
                    Some(meant) => format!("did you mean `{}`?", meant.name),
                    None => names_of(game),
                };
                let mut elsewhere =
                    lexer.lexicon.all().flat_map(|other| &lexer.lexicon.listing(other).parameters);
                let is_foreign = elsewhere.any(|other| same_name(other, written.trim_matches('`')));
                let what = if is_foreign { "a name in this game" } else { "a known name" };
                return fault(format!("{written} is not {what}; {advice}"), &name.span);
            }
            (_, Content::Bad(bad, _)) => return Err(bad.clone()),
            (Some(Name { meaning: Meaning::Parameter(name), .. }), Content::Word)
                if let Some(own) =
                    game.parameter_spelt(name).filter(|own| own.choices().is_empty()) =>
            {
                return Err(wrong_kind(&own.name, &own.kind, &field.value, lexer));
            }
            _ => {}
        }
    }
    if let Some((index, misfit)) = &placement.misfit {
        let field = &draft.fields[*index];
        let name = field.name.as_ref().map_or(field.value.span.clone(), |name| name.span.clone());
        let written = quote(lexer.source.get(name.clone()));
        return match misfit {
            Misfit::Foreign => {
                fault(format!("{written} is not a name in this game; {}", names_of(game)), &name)
            }
            Misfit::Repeats(earlier)
                if field
                    .meant()
                    .and_then(|name| game.parameter_spelt(&name))
                    .is_some_and(|own| own.name == earlier.name) =>
            {
                fault(format!("`{}` is given twice; keep one", earlier.name), &name)
            }
            Misfit::Repeats(earlier) => {
                fault(format!("give `{}` or {written}, not both", earlier.name), &name)
            }
            Misfit::Surplus(_) if field.name.is_some() => {
                fault(format!("{written} is given twice; keep one"), &name)
            }
            Misfit::Surplus(number) => {
                let reason = format!(
                    "{} takes {}, so this does not fit; put one case on each line, or name the values, as in `{}`",
                    game.name,
                    order_of(game),
                    game.example
                );
                match field.value.is_bracketed() {
                    true => fault(reason, &name),
                    false => {
                        Err(lexer.blame_item(Error::unreadable(reason), &field.value, *number))
                    }
                }
            }
        };
    }
    if let Some(slot) = placement.missing(Need::Required) {
        let name = game.slot_name(slot);
        return fault(
            format!("`{name}` is missing; a case of {} looks like `{}`", game.name, game.example),
            &draft.span(),
        );
    }
    Ok(())
}

fn names_of(game: &Signature) -> String {
    let names: Vec<&str> = game.parameters.iter().map(|parameter| parameter.name()).collect();
    let names = if names.is_empty() { "no values".to_owned() } else { names.join(", ") };
    format!("{} takes {names}", game.name)
}

fn order_of(game: &Signature) -> String {
    let slot = |(slot, need): (usize, &Need)| {
        let name = game.slot_name(slot);
        if matches!(need, Need::Redundant | Need::Optional) {
            format!("[{name}]")
        } else {
            name.to_owned()
        }
    };
    format!("`{}`", game.slots.iter().enumerate().map(slot).collect::<Vec<_>>().join(" "))
}

fn wrong_kind(name: &str, kind: &Kind, value: &Literal, lexer: &Lexer) -> Fault {
    let wanted = match kind {
        Kind::Choice(choices) => &choices.join(" or "),
        Kind::Integer if value.items() > 1 && !value.is_bracketed() => {
            "one number, without separators"
        }
        Kind::Integer => "a whole number",
        Kind::List | Kind::ListWithGaps => "a flat list such as [1,2,3]",
        Kind::Pairs => "a list of pairs such as [[1,2],[2,3]]",
        Kind::Rows => "a list of lists such as [[1,2],[0],[0]]",
        Kind::Size => "two numbers such as 3x4",
        Kind::String => "a string in quotes",
        Kind::Strings => r#"a list of strings such as ["ab","cd"]"#,
    };
    let reason =
        format!("`{name}` takes {wanted}, not {}", quote(lexer.source.get(value.span.clone())));
    Fault::new(Error::unreadable(reason), value.span.clone())
}

fn argument(entry: &Filling, value: &Literal, lexer: &mut Lexer) -> Result<Form, Fault> {
    let (name, kind) = (&entry.parameter.name, &entry.parameter.kind);
    let argument = match (kind, &value.content) {
        (Kind::String | Kind::Choice(_), Content::String(text)) => Some(Form::Word(text.clone())),
        (Kind::Strings, Content::Strings(items)) => Some(Form::Words(items[..].into())),
        (Kind::Choice(choices), _) => {
            let text = lexer.source.get(value.span.clone());
            choices
                .iter()
                .find(|choice| text.eq_ignore_ascii_case(choice.as_bytes()))
                .cloned()
                .map(Form::Word)
        }
        // Beside a string without quotes, a number was taken for one too.
        (Kind::Integer, Content::String(text)) => text.parse().ok().map(Form::Integer),
        (_, Content::Numbers(Numbers { list, bracketed, row_ends, .. })) => {
            match (kind, row_ends) {
                (Kind::Integer, _) => {
                    let index = entry.number.or((!bracketed && list.len() == 1).then_some(0));
                    index
                        .and_then(|index| list.numbers().get(index))
                        .map(|&number| Form::Integer(number))
                }
                (Kind::List | Kind::ListWithGaps, _)
                    if row_ends.as_ref().is_none_or(|ends| ends.len() == 1) =>
                {
                    Some(Form::List(list.clone()))
                }
                (Kind::Rows, Some(ends)) => Some(Form::Rows(list.clone(), ends.clone())),
                (Kind::Pairs, Some(ends)) => {
                    let odd_row = (0..ends.len()).find(|&row| ends[row] != 2 * row + 2);
                    if let Some(item) = odd_row.map(|row| 2 * row).or(list.first_gap()) {
                        let error =
                            Error::unreadable(format!("each of the `{name}` must be two numbers"));
                        return Err(lexer.blame_item(error, value, item));
                    }
                    Some(Form::Pairs(list.clone()))
                }
                _ => kind
                    .convert(&ParamValue(Form::List(list.clone())))
                    .filter(|_| *bracketed && row_ends.is_none())
                    .map(|value| value.0),
            }
        }
        _ => None,
    };
    argument.ok_or_else(|| wrong_kind(name, kind, value, lexer))
}
