//! Turns a draft into typed values, or into an error that names the cause and the place.

use std::sync::Arc;

use super::draft::{Content, Draft, Numbers, Value};
use super::lexicon::{GameId, Meaning};
use super::placement::{Filling, Placement};
use super::syntax::{Lexer, answer_of_kind};
use super::text::bytes::contains;
use super::text::{Fault, Stretch, quote};
use crate::model::{
    Answer, Error, ErrorKind, Form, Kind, Need, ParamValue, Parameter, Params, Signature,
};

/// One case, as typed values.
pub struct ReadCase {
    pub game: GameId,
    pub params: Params,
    /// The names of the moves already played, with spaces between them.
    pub moves: String,
    /// The moves stand in brackets, so each item is one move.
    pub moves_are_listed: bool,
    pub expected: Option<Answer>,
    pub line: u64,
    pub origin: Origin,
}

/// Where a case's values stand in the text, so that a fault found later can be shown there.
pub struct Origin {
    start: Stretch,
    /// Each parameter's name, its text, and which of the numbers there it is.
    values: Vec<(String, Value, Option<usize>)>,
    moves: Stretch,
}

impl Origin {
    /// Blames the value or the item that the game refused.
    pub fn blame_value(&self, mut error: Error, lexer: &mut Lexer) -> Fault {
        let (parameter, item) = error.blame();
        let found = self.values.iter().find(|(name, ..)| Some(&**name) == parameter);
        let Some((_, value, number)) = found else { return Fault::new(error, self.start.clone()) };
        // Without brackets, n and x look like the last items of the list, and x repeats a label.
        let is_late = item.is_some_and(|item| item + 2 >= value.items()) && !value.is_bracketed();
        if is_late && matches!(error.kind(), ErrorKind::RepeatedLabel { .. }) {
            let advice = "if the list ends before this, put it in brackets";
            error = Error::unreadable(format!("{error}; {advice}"));
        }
        lexer.blame_item(error, value, item.or(*number))
    }

    /// Blames the move that the game refused.
    pub fn blame_move(&self, error: Error, lexer: &Lexer) -> Fault {
        let (text, item) = (lexer.text(&self.moves), error.blame().1.unwrap_or(0));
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

fn move_names(moves: &Stretch, lexer: &Lexer) -> Result<String, Error> {
    /// What a game keeps of each move that was played.
    const BYTES_PER_MOVE: usize = 96;
    let packed = lexer.source.packed.get(&(moves.start + 1)).filter(|_| !moves.is_empty());
    let packed = packed.map(|packed| packed.spell(0..usize::MAX));
    let text = packed.as_ref().map_or(lexer.text(moves), String::as_bytes);
    lexer.source.admit_memory(move_places(text).count() * BYTES_PER_MOVE)?;
    if contains(text, ",,") {
        return Err(Error::unreadable("`after` takes a list of moves, such as [5,3]"));
    }
    let names = move_places(text).map(|name| String::from_utf8_lossy(&text[name]));
    Ok(names.fold(String::new(), |all, name| all + " " + &name))
}

/// The values of a draft whose game is settled. A bad name or value is reported first, since it
/// explains a surplus or a missing one.
pub fn bind(draft: &Draft, placed: &Placement, lexer: &mut Lexer) -> Result<ReadCase, Fault> {
    let game = placed.game;
    for (index, field) in draft.fields.iter().enumerate() {
        let is_placed = placed.entries.iter().any(|entry| entry.field == index);
        let is_own = !matches!(field.meaning(), None | Some(Meaning::After | Meaning::Game));
        let parameter = field.meaning().and_then(|name| name.parameter_of(game));
        return Err(match (&field.content, parameter) {
            _ if is_own && draft.extras_allowed && !is_placed => continue,
            (_, None) if is_own => lexer.unknown_name(field.head(), game),
            (Content::Bad(fault, _), _) => fault.clone(),
            (Content::Word, Some(own)) => wrong_kind(own, field, lexer),
            _ => continue,
        });
    }
    if let Some((index, number)) = placed.misfit {
        return Err(explain_misfit(&draft.fields[index], number, placed, lexer));
    }
    if let Some(name) = placed.missing(Need::Required).map(|slot| game.slot_name(slot)) {
        let advice = format!("a case of {} looks like `{}`", game.name, game.example);
        return Err(Fault::unreadable(format!("`{name}` is missing; {advice}"), draft.span()));
    }
    let (mut params, mut values) = (Params::new(), Vec::new());
    for entry in &placed.entries {
        let (name, value) = (&entry.parameter.name, &draft.fields[entry.field]);
        params = params.with(name.clone(), ParamValue(argument(entry, value, lexer)?));
        values.push((name.clone(), value.clone(), entry.number));
    }
    let after = draft.fields.iter().find(|field| field.meaning() == Some(Meaning::After));
    let moves = after.map_or(0..0, |after| after.span.clone());
    Ok(ReadCase {
        game: placed.id,
        params,
        moves: move_names(&moves, lexer).map_err(|error| Fault::new(error, moves.clone()))?,
        moves_are_listed: lexer.text(&moves).contains(&b'['),
        expected: draft.right_answer().and_then(|stated| expected(stated.0, placed, lexer)),
        line: lexer.source.line_at(draft.start),
        origin: Origin { start: draft.start..draft.start, values, moves },
    })
}

fn expected(stated: Answer, placed: &Placement, lexer: &Lexer) -> Option<Answer> {
    let typed = answer_of_kind(stated.clone(), lexer.lexicon.answers(placed.id))?;
    // Programs rely on getting `0` back as `0` from a game with a question of its own.
    let is_kept = matches!(stated, Answer::Integer(_)) && placed.game.has_own_answer;
    Some(if is_kept { stated } else { typed })
}

fn explain_misfit(field: &Value, number: usize, placed: &Placement, lexer: &mut Lexer) -> Fault {
    let game @ Signature { name, example, .. } = placed.game;
    if let Some(own) = field.meaning().and_then(|name| name.parameter_of(game))
        && let Some(rival) = placed.rival_of(own).filter(|rival| rival.name != own.name)
    {
        let reason = format!("give `{}` or `{}`, not both", rival.name, own.name);
        return Fault::unreadable(reason, field.head());
    } else if field.name.is_some() {
        return lexer.objection(field.head(), "is given twice; keep one");
    }
    let order = game.slots.iter().enumerate().map(|(slot, need)| match need {
        Need::Redundant | Need::Optional => format!("[{}]", game.slot_name(slot)),
        _ => game.slot_name(slot).to_owned(),
    });
    let order = Vec::from_iter(order).join(" ");
    let advice = format!("put one case on each line, or name the values, as in `{example}`");
    let error =
        Error::unreadable(format!("{name} takes `{order}`, so this does not fit; {advice}"));
    lexer.blame_item(error, field, Some(number).filter(|_| !field.is_bracketed()))
}

fn wrong_kind(Parameter { name, kind, .. }: &Parameter, value: &Value, lexer: &Lexer) -> Fault {
    let is_split = value.items() > 1 && !value.is_bracketed();
    let wanted = match kind {
        Kind::Choice(choices) => &choices.join(" or "),
        Kind::Integer if is_split => "one number, without separators",
        Kind::Integer => "a whole number",
        Kind::List | Kind::ListWithGaps => "a flat list such as [1,2,3]",
        Kind::Pairs => "a list of pairs such as [[1,2],[2,3]]",
        Kind::Rows => "a list of lists such as [[1,2],[0],[0]]",
        Kind::Size => "two numbers such as 3x4",
        Kind::String => "a string in quotes",
        Kind::Strings => r#"a list of strings such as ["ab","cd"]"#,
    };
    let reason = format!("`{name}` takes {wanted}, not {}", quote(lexer.text(&value.span)));
    Fault::unreadable(reason, value.span.clone())
}

/// The rest of the numbers, if there are several for a parameter that takes them. They are refused
/// where they could be the cells of a row, or one number in groups of digits such as `1 000`.
fn several(entry: &Filling, value: &Value, own: &Numbers, lexer: &Lexer) -> Option<Option<Form>> {
    let rest = own.list.numbers().get(entry.number.unwrap_or(0)..)?;
    let is_list = rest.len() > 1 || own.bracketed && entry.number.is_none();
    (entry.parameter.takes_several && is_list).then(|| {
        let text = lexer.text(&value.span);
        let is_spaced = text.iter().all(|byte| matches!(byte, b' ' | b'-' | b'.' | b'0'..=b'9'));
        let is_grouped = text.windows(3).any(|near| matches!(near, [b' ', b'0', b'0'..=b'9']));
        let is_clear = own.bracketed || is_spaced && !is_grouped;
        (is_clear && own.row_ends.is_none() && !own.list.has_gaps())
            .then(|| Form::List(Arc::new(rest.to_vec().into())))
    })
}

fn argument(entry: &Filling, value: &Value, lexer: &mut Lexer) -> Result<Form, Fault> {
    let Parameter { name, kind, bytes_per_item, .. } = entry.parameter;
    let items = if let Content::Strings(all) = &value.content { all.len() } else { value.items() };
    let bytes = if *bytes_per_item > 0 { value.span.len() + items * bytes_per_item } else { 0 };
    lexer.source.admit_memory(bytes).map_err(|error| Fault::new(error, value.span.clone()))?;
    let argument = match (kind, &value.content) {
        (Kind::String | Kind::Choice(_), Content::String(text)) => Some(Form::Word(text.clone())),
        (Kind::Strings, Content::Strings(items)) => Some(Form::Words(items[..].into())),
        // Beside a string without quotes, a number was taken for one too.
        (Kind::Integer, Content::String(text)) => text.parse().ok().map(Form::Integer),
        (Kind::Integer, Content::Numbers(own))
            if let Some(list) = several(entry, value, own, lexer) =>
        {
            list
        }
        (Kind::Integer, Content::Numbers(own)) => {
            let index = entry.number.or((!value.is_several()).then_some(0));
            index.and_then(|index| own.list.numbers().get(index)).copied().map(Form::Integer)
        }
        (_, Content::Numbers(Numbers { list, bracketed, row_ends, .. })) => {
            match (kind, row_ends) {
                (Kind::List | Kind::ListWithGaps, ends) => ends
                    .as_ref()
                    .is_none_or(|ends| ends.len() == 1)
                    .then(|| Form::List(list.clone())),
                (Kind::Rows, Some(ends)) => Some(Form::Rows(list.clone(), ends.clone())),
                (Kind::Pairs, Some(ends)) => {
                    let odd_row = (0..ends.len()).find(|&row| ends[row] != 2 * row + 2);
                    if let item @ Some(_) = odd_row.map(|row| 2 * row).or(list.first_gap()) {
                        let reason = format!("each of the `{name}` must be two numbers");
                        return Err(lexer.blame_item(Error::unreadable(reason), value, item));
                    }
                    Some(Form::Pairs(list.clone()))
                }
                (_, None) if *bracketed => {
                    kind.convert(&ParamValue(Form::List(list.clone()))).map(|own| own.0)
                }
                _ => None,
            }
        }
        _ => None,
    };
    argument.ok_or_else(|| wrong_kind(entry.parameter, value, lexer))
}
