//! Turns a draft into a position, or into an error that names the cause and the place.

use super::draft::{Content, Draft, Fault, Literal, Name, Numbers};
use super::lexicon::{GameId, Meaning};
use super::placement::{Filling, GameHints, Misfit, Placement};
use super::syntax::Lexer;
use super::text::{Stretch, quote};
use crate::model::{Answer, Error, ErrorKind, Form, Kind, Need, ParamValue, Params, Signature};

/// One case, as typed values.
pub struct ReadCase {
    pub game: GameId,
    pub params: Params,
    /// The names of the moves already played.
    pub moves: Vec<String>,
    pub expected: Option<Answer>,
    pub line: u64,
    pub origin: Origin,
}

/// Where a case's values stand in the text, so that a fault found later can be shown there.
pub struct Origin {
    start: usize,
    /// Each parameter's name, its text, and which of the numbers there it is.
    values: Vec<(String, Literal, Option<usize>)>,
    moves: Option<Literal>,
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
        match &self.moves {
            Some(moves) if moves.numbers().is_some() => {
                let item = error.blame().1.unwrap_or(0);
                lexer.blame_item(error, moves, item)
            }
            moves => Fault::new(error, moves.as_ref().map_or(0..0, |moves| moves.span.clone())),
        }
    }
}

fn fault<T>(reason: String, span: &Stretch) -> Result<T, Fault> {
    Err(Fault::new(Error::unreadable(reason), span.clone()))
}

pub fn bind_values(
    mut draft: Draft,
    context: GameHints,
    lexer: &mut Lexer,
) -> Result<ReadCase, Fault> {
    if let Some(fault) = draft.fault.take() {
        return Err(fault);
    }
    let placement = Placement::new(&draft, &[], context);
    check_placement(&draft, &placement, context, lexer)?;

    let (mut params, mut values) = (Params::new(), Vec::new());
    for entry in &placement.entries {
        let (name, value) = (&entry.parameter.name, &draft.fields[entry.field].value);
        if let bytes @ 1.. = entry.parameter.bytes_per_item {
            let admitted = lexer.source.admit_memory(value.span.len() + value.items() * bytes);
            admitted.map_err(|error| Fault::new(error, value.span.clone()))?;
        }
        params = params.with(name.clone(), ParamValue(argument(entry, value, lexer)?));
        values.push((name.clone(), value.clone(), entry.number));
    }
    let after = draft.fields.iter().find(|field| field.meaning() == Some(Meaning::After));
    Ok(ReadCase {
        game: placement.id,
        params,
        moves: after.map_or(Ok(Vec::new()), |after| move_names(&after.value, lexer))?,
        expected: draft.right_answer(),
        line: lexer.source.line_at(draft.start),
        origin: Origin {
            start: draft.start,
            values,
            moves: after.map(|after| after.value.clone()),
        },
    })
}

/// Reports the likeliest cause first: a bad name or value explains a surplus or a missing one.
fn check_placement(
    draft: &Draft,
    placement: &Placement,
    context: GameHints,
    lexer: &mut Lexer,
) -> Result<(), Fault> {
    let game = placement.game;
    let whole = draft.start..draft.fields.last().map_or(draft.start, |field| field.value.span.end);
    if let Some(chosen) = context.lexicon.focus.filter(|&chosen| chosen != placement.id) {
        return fault(
            format!(
                "this is a case of {}, but the game given is {}",
                game.name,
                context.lexicon.listing(chosen).name
            ),
            &whole,
        );
    }
    for (index, field) in draft.fields.iter().enumerate() {
        let placed = placement.entries.iter().any(|entry| entry.field == index);
        match (&field.name, &field.value.content) {
            (Some(_), _)
                if draft.extras_allowed
                    && !placed
                    && !matches!(field.meaning(), Some(Meaning::After | Meaning::Game)) => {}
            (Some(name), _) if !name.meaning.is_known() => {
                let written = quote(lexer.source.get(name.span.clone()));
                let advice = match context
                    .lexicon
                    .suggestion(written.trim_matches(['`', '"']))
                    .filter(|name| game.parameter_spelt(name).is_some())
                {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => names_of(game),
                };
                return fault(format!("{written} is not a known name; {advice}"), &name.span);
            }
            (_, Content::Bad(bad, _)) => return Err(bad.clone()),
            (Some(Name { meaning: key @ Meaning::Parameter(name), .. }), Content::Word) => {
                match context.lexicon.kind(*key) {
                    Some(Kind::Choice(_)) | None => {}
                    Some(kind) => return Err(wrong_kind(name, kind, &field.value, lexer)),
                }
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
            Misfit::Repeats(earlier) if matches!(field.meaning(), Some(Meaning::Parameter(name)) if *name == earlier.name) => {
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
    };
    let reason =
        format!("`{name}` takes {wanted}, not {}", quote(lexer.source.get(value.span.clone())));
    Fault::new(Error::unreadable(reason), value.span.clone())
}

fn argument(entry: &Filling, value: &Literal, lexer: &mut Lexer) -> Result<Form, Fault> {
    let (name, kind) = (&entry.parameter.name, &entry.parameter.kind);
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
        (Kind::List | Kind::ListWithGaps, Content::Numbers(numbers))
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

fn move_names(moves: &Literal, lexer: &Lexer) -> Result<Vec<String>, Fault> {
    if let (Content::Word, Some(_)) = (&moves.content, lexer.lexicon.guest()) {
        let text = String::from_utf8_lossy(lexer.source.get(moves.span.clone()));
        let names = text.split(|sign: char| sign.is_whitespace() || ",[]\"".contains(sign));
        return Ok(names.filter(|name| !name.is_empty()).map(str::to_owned).collect());
    }
    match moves.numbers().filter(|numbers| !numbers.list.has_gaps() && numbers.rows.is_none()) {
        Some(numbers) => Ok(numbers.list.numbers().iter().map(i64::to_string).collect()),
        None => fault("`after` takes a list of moves, such as [5,3]".into(), &moves.span),
    }
}
