//! Turns a draft into a position, or into an error that names the cause and the place.

use super::draft::{Content, Draft, Fault, Numbers, Value};
use super::placement::{Context, Entry, Misfit, Placement};
use super::scope;
use super::syntax::{Key, Lexer, Name, quote, suggestion};
use super::text::Span;
use crate::definition::Position;
use crate::model::{Error, ErrorKind, Form, Need, ParamValue, Params};
use crate::reader::known::{Kind, Parameter, Signature};

fn fault<T>(reason: String, span: &Span) -> Result<T, Fault> {
    Err(Fault::new(Error::unreadable(reason), span.clone()))
}

pub fn bind(mut draft: Draft, context: Context, lexer: &mut Lexer) -> Result<Position, Fault> {
    if let Some(fault) = draft.fault.take() {
        return Err(fault);
    }
    let placement = Placement::new(&draft, &[], context);
    check_placement(&draft, &placement, context, lexer)?;

    let mut params = Params::new();
    for entry in &placement.entries {
        let (name, value) = (entry.parameter.name, &draft.fields[entry.field].value);
        if let bytes @ 1.. = entry.parameter.bytes_per_item {
            let admitted = lexer.source.admit_memory(value.span.len() + value.items() * bytes);
            admitted.map_err(|error| Fault::new(error, value.span.clone()))?;
        }
        params = params.with(name, ParamValue(argument(entry, value, lexer)?));
    }
    let position =
        placement.game.info.position(params, &lexer.source.budget.clone()).map_err(|error| {
            let (parameter, item) = error.blame();
            let Some(entry) =
                placement.entries.iter().find(|entry| Some(entry.parameter.name) == parameter)
            else {
                return Fault::new(error, draft.start..draft.start);
            };
            let value = &draft.fields[entry.field].value;
            // Without brackets, n and x look like the last items of the list, and x repeats a label.
            let repeats = matches!(error.kind(), ErrorKind::RepeatedLabel { .. });
            let error = match repeats
                && !value.is_bracketed()
                && item.is_some_and(|item| item + 2 >= value.items())
            {
                true => Error::unreadable(format!(
                    "{error}; if the list ends before this, put it in brackets"
                )),
                false => error,
            };
            match item.or(entry.number) {
                Some(item) => lexer.blame_item(error, value, item),
                None => Fault::new(error, value.span.clone()),
            }
        })?;
    match draft.fields.iter().find(|field| field.key() == Some(Key::After)) {
        Some(field) => play_moves(&position, &field.value, lexer),
        None => Ok(position),
    }
}

/// Reports the likeliest cause first: a bad name or value explains a surplus or a missing one.
fn check_placement(
    draft: &Draft,
    placement: &Placement,
    context: Context,
    lexer: &mut Lexer,
) -> Result<(), Fault> {
    let game = placement.game;
    let whole = draft.start..draft.fields.last().map_or(draft.start, |field| field.value.span.end);
    if let Some(chosen) = context.chosen.filter(|chosen| chosen.name != game.name) {
        return fault(
            format!("this is a case of {}, but the game given is {}", game.name, chosen.name),
            &whole,
        );
    }
    for (index, field) in draft.fields.iter().enumerate() {
        let placed = placement.entries.iter().any(|entry| entry.field == index);
        match (&field.name, &field.value.content) {
            (Some(_), _)
                if draft.extras_allowed
                    && !placed
                    && !matches!(field.key(), Some(Key::After | Key::Game)) => {}
            (Some(name), _) if !name.key.is_known() => {
                let written = quote(lexer.source.get(name.span.clone()));
                let advice = match suggestion(written.trim_matches(['`', '"']))
                    .filter(|name| game.parameter(name).is_some())
                {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => names_of(game),
                };
                return fault(format!("{written} is not a known name; {advice}"), &name.span);
            }
            (_, Content::Bad(bad, _)) => return Err(bad.clone()),
            (Some(Name { key: key @ Key::Parameter(name), .. }), Content::Word) => match key.kind()
            {
                Some(Kind::Choice(_)) | None => {}
                Some(kind) => return Err(wrong_kind(name, kind, &field.value, lexer)),
            },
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
            Misfit::Repeats(earlier) if field.key() == Some(Key::Parameter(earlier.name)) => {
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
            &whole,
        );
    }
    let could_be_numbers = |numbers: &Numbers| {
        !numbers.bracketed
            || !numbers.list.has_gaps() && (numbers.list.len() == 2 || numbers.rows.is_some())
    };
    if placement.guessed
        && !placement.is_full()
        && draft.fields[0].value.numbers().is_some_and(could_be_numbers)
    {
        let reason = "this could be a tree or the numbers of can-i-win; name the game, or name the values, as in `root=[1,2]` or `max=10 total=40`";
        return fault(reason.into(), &whole);
    }
    Ok(())
}

fn names_of(game: &Signature) -> String {
    let names: Vec<&str> = game.parameters.iter().map(|parameter| parameter.name).collect();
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

fn wrong_kind(name: &str, kind: Kind, value: &Value, lexer: &Lexer) -> Fault {
    let wanted = match kind {
        Kind::Choice(choices) => &choices.join(" or "),
        Kind::Integer if value.items() > 1 && !value.is_bracketed() => {
            "one number, without separators"
        }
        Kind::Integer => "a whole number",
        Kind::List => "a flat list such as [1,2,3]",
        Kind::Pairs => "a list of pairs such as [[1,2],[2,3]]",
        Kind::Rows => "a list of lists such as [[1,2],[0],[0]]",
        Kind::Size => "two numbers such as 3x4",
    };
    let reason =
        format!("`{name}` takes {wanted}, not {}", quote(lexer.source.get(value.span.clone())));
    Fault::new(Error::unreadable(reason), value.span.clone())
}

fn argument(entry: &Entry, value: &Value, lexer: &mut Lexer) -> Result<Form, Fault> {
    let Parameter { name, kind, .. } = *entry.parameter;
    let text = lexer.source.get(value.span.clone());
    let argument = match (kind, &value.content) {
        (Kind::Choice(choices), _) => {
            let choice = choices.iter().find(|choice| text.eq_ignore_ascii_case(choice.as_bytes()));
            choice.map(|choice| Form::Word((*choice).to_owned()))
        }
        (Kind::Integer, Content::Numbers(numbers)) => {
            let alone = (!numbers.bracketed && numbers.list.len() == 1).then_some(0);
            entry
                .number
                .or(alone)
                .and_then(|index| numbers.list.numbers().get(index))
                .map(|&number| Form::Integer(number))
        }
        (Kind::List, Content::Numbers(numbers))
            if numbers.rows.is_none_or(|rows| rows.count == 1) =>
        {
            Some(Form::List(numbers.list.clone()))
        }
        (Kind::Rows, Content::Numbers(numbers))
            if numbers
                .rows
                .map_or(numbers.list.len() == 0, |rows| rows.count == numbers.row_ends.len()) =>
        {
            let ends = if numbers.rows.is_some() { numbers.row_ends.clone() } else { Vec::new() };
            Some(Form::Rows(numbers.list.clone(), ends.into()))
        }
        (Kind::Size, Content::Numbers(Numbers { list, bracketed: true, rows: None, .. }))
            if list.len() == 2 && !list.has_gaps() =>
        {
            Some(Form::List(list.clone()))
        }
        (Kind::Pairs, Content::Numbers(numbers))
            if numbers.rows.is_some() || numbers.list.len() == 0 =>
        {
            if let Some(item) =
                numbers.rows.and_then(|rows| rows.first_non_pair).or(numbers.list.first_gap())
            {
                let error = Error::unreadable(format!("each of the `{name}` must be two numbers"));
                return Err(lexer.blame_item(error, value, item));
            }
            Some(Form::Pairs(numbers.list.clone()))
        }
        _ => None,
    };
    argument.ok_or_else(|| wrong_kind(name, kind, value, lexer))
}

fn play_moves(position: &Position, moves: &Value, lexer: &mut Lexer) -> Result<Position, Fault> {
    if let (Content::Word, Some(_)) = (&moves.content, scope::guest()) {
        let text = String::from_utf8_lossy(lexer.source.get(moves.span.clone()));
        let names = text.split(|sign: char| sign.is_whitespace() || ",[]\"".contains(sign));
        let names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
        return position.after(&names).map_err(|error| Fault::new(error, moves.span.clone()));
    }
    let Some(numbers) =
        moves.numbers().filter(|numbers| !numbers.list.has_gaps() && numbers.rows.is_none())
    else {
        return fault("`after` takes a list of moves, such as [5,3]".into(), &moves.span);
    };
    let names: Vec<String> = numbers.list.numbers().iter().map(i64::to_string).collect();
    position.after(&names.iter().map(String::as_str).collect::<Vec<_>>()).map_err(|error| {
        let item = error.blame().1.unwrap_or(0);
        lexer.blame_item(error, moves, item)
    })
}
