//! Turns a draft into a position, or into an error that names the cause and the place.

use super::draft::{Content, Draft, Fault, Field, Numbers, Value};
use super::placement::{Context, Entry, Misfit, Placement};
use super::syntax::{Key, Lexer, quote, suggestion};
use super::text::Span;
use crate::signature::{Argument, Arguments, Kind, Need, Signature};
use crate::{Error, GameInfo, Parameter, Position};

fn fault<T>(reason: String, span: &Span) -> Result<T, Fault> {
    Err(Fault::new(Error::unreadable(reason), span.clone()))
}

/// The game that a `game` field names.
pub fn named_game(field: &Field, lexer: &Lexer) -> Result<&'static Signature, Fault> {
    let name = lexer.source.get(field.value.span.clone());
    let game = GameInfo::find(&String::from_utf8_lossy(&name[..name.len().min(60)]));
    game.map(|game| game.0).map_err(|error| Fault::new(error, field.value.span.clone()))
}

pub fn bind(mut draft: Draft, context: Context, lexer: &mut Lexer) -> Result<Position, Fault> {
    if let Some(fault) = draft.fault.take() {
        return Err(fault);
    }
    for field in draft.fields.iter().filter(|field| field.key() == Some(Key::Game)) {
        draft.game = Some(named_game(field, lexer)?);
    }
    let placement = Placement::new(&draft, &[], context);
    check_placement(&draft, &placement, context, lexer)?;

    let mut arguments = Arguments::default();
    let mut places = Vec::new();
    for entry in &placement.entries {
        let value = &mut draft.fields[entry.field].value;
        places.push((entry.parameter.name, value.span.clone(), value.is_bracketed(), entry.number));
        arguments.insert(entry.parameter.name, argument(entry, value, lexer)?);
    }
    let position = (placement.game.build)(arguments).map_err(|error| {
        let (parameter, item) = error.blame();
        let span = match places.iter().find(|place| Some(place.0) == parameter) {
            Some((_, span, bracketed, number)) => match item.or(*number) {
                Some(item) => lexer.locate_item(span, *bracketed, item),
                None => span.clone(),
            },
            None => draft.start..draft.start,
        };
        Fault::new(error, span)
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
            (Some(_), _) if draft.extras_allowed && !placed && field.key() != Some(Key::After) => {}
            (Some(name), _) if !name.key.is_known() => {
                let written = draft
                    .misspelt_heading
                    .clone()
                    .unwrap_or_else(|| quote(lexer.source.get(name.span.clone())));
                let advice = match suggestion(written.trim_matches(['`', '"']))
                    .filter(|name| game.parameter(name).is_some())
                {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => names_of(game),
                };
                return fault(format!("{written} is not a known name; {advice}"), &name.span);
            }
            (_, Content::Bad(bad, _)) => return Err(bad.clone()),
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
                let span = match field.value.is_bracketed() {
                    true => name,
                    false => lexer.locate_item(&name, false, *number),
                };
                let reason = format!(
                    "{} takes {}, so this does not fit; put one case on each line, or name the values, as in `{}`",
                    game.name,
                    order_of(game),
                    game.example
                );
                fault(reason, &span)
            }
        };
    }
    if let Some(slot) = placement.missing(Need::Required) {
        let name = game.in_slot(slot).next().map_or("", |parameter| parameter.name);
        return fault(
            format!("`{name}` is missing; a case of {} looks like `{}`", game.name, game.example),
            &whole,
        );
    }
    let could_be_numbers = |numbers: &Numbers| {
        !numbers.list.has_gaps()
            && (!numbers.bracketed || numbers.list.len() == 2 || numbers.rows.is_some())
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
    format!("{} takes {}", game.name, names.join(", "))
}

fn order_of(game: &Signature) -> String {
    let slot = |(slot, need): (usize, &Need)| {
        let name = game.in_slot(slot).next().map_or("", |parameter| parameter.name);
        if *need == Need::Redundant { format!("[{name}]") } else { name.to_owned() }
    };
    format!("`{}`", game.slots.iter().enumerate().map(slot).collect::<Vec<_>>().join(" "))
}

/// Takes the value's list, which may be huge.
fn argument(entry: &Entry, value: &mut Value, lexer: &mut Lexer) -> Result<Argument, Fault> {
    let Parameter { name, kind, .. } = entry.parameter;
    let text = lexer.source.get(value.span.clone());
    let refuse =
        |wanted: &str| fault(format!("`{name}` takes {wanted}, not {}", quote(text)), &value.span);
    match (kind, &mut value.content) {
        (Kind::Choice(choices), _) => {
            match choices.iter().find(|choice| text.eq_ignore_ascii_case(choice.as_bytes())) {
                Some(choice) => Ok(Argument::Choice(choice)),
                None => refuse(&choices.join(" or ")),
            }
        }
        (Kind::Integer, Content::Numbers(numbers)) => {
            match (entry.number, numbers.list.numbers()) {
                (Some(number), all) => Ok(Argument::Integer(all[number])),
                (None, [only]) if !numbers.bracketed && numbers.list.len() == 1 => {
                    Ok(Argument::Integer(*only))
                }
                (None, _) if numbers.bracketed => refuse("one number"),
                (None, _) => refuse("one number, without separators"),
            }
        }
        (Kind::Integer, _) => refuse("a whole number"),
        (Kind::List, Content::Numbers(numbers))
            if numbers.rows.is_none_or(|rows| rows.count == 1) =>
        {
            Ok(Argument::List(std::mem::take(&mut numbers.list)))
        }
        (Kind::List, _) => refuse("a flat list such as [1,2,3]"),
        (Kind::Pairs, Content::Numbers(numbers))
            if numbers.rows.is_some() || numbers.list.len() == 0 =>
        {
            let gap = numbers
                .list
                .has_gaps()
                .then(|| numbers.list.iter().position(|item| item.is_none()))
                .flatten();
            match numbers.rows.and_then(|rows| rows.first_non_pair).or(gap) {
                Some(item) => fault(
                    format!("each of the `{name}` must be two numbers"),
                    &lexer.locate_item(&value.span, true, item),
                ),
                None => Ok(Argument::List(std::mem::take(&mut numbers.list))),
            }
        }
        (Kind::Pairs, _) => refuse("a list of pairs such as [[1,2],[2,3]]"),
    }
}

fn play_moves(position: &Position, moves: &Value, lexer: &mut Lexer) -> Result<Position, Fault> {
    let Some(numbers) =
        moves.numbers().filter(|numbers| !numbers.list.has_gaps() && numbers.rows.is_none())
    else {
        return fault("`after` takes a list of moves, such as [5,3]".into(), &moves.span);
    };
    let names: Vec<String> = numbers.list.numbers().iter().map(i64::to_string).collect();
    position.after(&names.iter().map(String::as_str).collect::<Vec<_>>()).map_err(|error| {
        let span = lexer.locate_item(&moves.span, numbers.bracketed, error.blame().1.unwrap_or(0));
        Fault::new(error, span)
    })
}
