//! Reads one JSON value: a case, or what holds cases and says something about all of them.

use std::mem::take;

use super::json::{inside, take_value};
use crate::model::spelling::same_name;
use crate::model::{CaseId, Kind, Need};
use crate::reader::draft::{Assignment, Content, Draft, Fault, Joint, Literal, Name};
use crate::reader::lexicon::{Meaning, Subject};
use crate::reader::placement::{GameHints, Placement};
use crate::reader::syntax::{Lexer, Role};
use crate::reader::text::{Source, Stretch, quote};
use crate::reader::titles::titled_in_data;

/// The names of a list in which every item is a case.
const CASE_LISTS: [&str; 6] = ["cases", "tests", "testcases", "examples", "samples", "inputs"];

fn first_byte(value: &Stretch, source: &Source) -> u8 {
    source.get(value.clone())[0]
}

pub fn is_list_of_objects(value: &Stretch, source: &Source) -> bool {
    let mut items = inside(value);
    first_byte(value, source) == b'['
        && source.get(value.clone()).contains(&b'{')
        && std::iter::from_fn(|| take_value(&mut items, source))
            .any(|item| first_byte(&item, source) == b'{')
}

fn is_list_of_cases(name: &Stretch, value: &Stretch, source: &Source) -> bool {
    let name = String::from_utf8_lossy(source.get(inside(name)));
    first_byte(value, source) == b'[' && CASE_LISTS.iter().any(|known| same_name(known, &name))
}

/// The name of the first member, at any depth, that is wanted.
fn find_member(
    value: &Stretch,
    lexer: &Lexer,
    is_wanted: &impl Fn(Role) -> bool,
) -> Option<Stretch> {
    let (source, is_object) = (&lexer.source, first_byte(value, &lexer.source) == b'{');
    let mut run = inside(Some(value).filter(|_| {
        source.get(value.clone()).contains(&b'{') && first_byte(value, source) != b'"'
    })?);
    while let Some(mut inner) = take_value(&mut run, source) {
        if is_object {
            let name = std::mem::replace(&mut inner, take_value(&mut run, source)?);
            let is_list = is_list_of_cases(&name, &inner, source);
            if is_wanted(if is_list {
                Role::Input
            } else {
                Role::of(source.get(inside(&name)), &lexer.lexicon)
            }) {
                return Some(inside(&name));
            }
        }
        if let Some(name) = find_member(&inner, lexer, is_wanted) {
            return Some(name);
        }
    }
    None
}

/// Whether it holds more than options such as `goal`, which are no case on their own.
pub fn holds_case(value: &Stretch, lexer: &Lexer) -> bool {
    let is_main = |role| match role {
        Role::Value(name) => {
            lexer.lexicon.parameters(name).next().is_some_and(|own| own.slot.is_some())
        }
        _ => role == Role::Input,
    };
    find_member(value, lexer, &is_main).is_some()
}

/// The value as a draft, and the runs of values in it that hold cases. If there are any, the draft
/// is what they share. Each run says whether all its values are cases.
pub fn read_members(
    value: &Stretch,
    mut shared: Draft,
    lexer: &mut Lexer,
) -> (Draft, Vec<(Stretch, bool)>) {
    let (mut draft, mut nested) =
        (Draft { extras_allowed: true, ..Draft::starting_at(value.start) }, Vec::new());
    let focus = lexer.lexicon.focus;
    if first_byte(value, &lexer.source) == b'{' {
        read_subject(value, &mut draft, lexer);
    }
    if let Some(Subject::Game(game)) = draft.subject.as_ref().or(shared.subject.as_ref()) {
        lexer.lexicon.focus = Some(*game);
    }
    read_member(Role::Input, value, value.clone(), &mut draft, &mut nested, lexer);
    shared.fields.retain(|outer| draft.fields.iter().all(|own| own.meaning() != outer.meaning()));
    if draft.output.is_some() {
        // Its own output and a shared expected answer could each be the right one.
        shared.expected = shared.expected.map(|_| None);
    }
    draft.absorb(shared);

    let placement =
        Placement::new(&draft, &[], GameHints { lexicon: &lexer.lexicon, previous: None });
    if first_byte(value, &lexer.source).is_ascii_digit() && placement.game.slot_takes_list(0) {
        let reason = "this could be a case or one item of a list; put the list under its name";
        draft.fail(Fault::unreadable(reason, value.clone()));
    } else if !placement.entries.is_empty()
        && placement.missing(Need::Required).is_none()
        && !nested.iter().any(|&(_, are_cases)| are_cases)
    {
        // It is a case itself, so a name further down could be meant for it, or for nothing.
        let is_own = |role| match role {
            Role::Value(Meaning::Parameter(name)) => {
                placement.game.parameter_spelt(&name).is_some()
            }
            _ => role == Role::Input,
        };
        if let Some(name) =
            take(&mut nested).iter().find_map(|(value, _)| find_member(value, lexer, &is_own))
        {
            let reason = format!(
                "{} is nested in a case; move it beside the other values, or remove it",
                quote(lexer.source.get(name.clone()))
            );
            draft.fail(Fault::unreadable(reason, name));
        }
    } else if nested.is_empty()
        && draft.fields.iter().all(|field| field.name.is_some() && field.meant().is_none())
    {
        let reason =
            format!("this holds no position; use names as in {}", lexer.lexicon.examples());
        draft.fail(Fault::unreadable(reason, value.clone()));
    }
    lexer.lexicon.focus = focus;
    (draft, nested)
}

/// A title comes first, wherever it stands, since it decides which names are known.
fn read_subject(object: &Stretch, draft: &mut Draft, lexer: &Lexer) {
    let mut run = inside(object);
    while let Some((name, value)) =
        take_value(&mut run, &lexer.source).zip(take_value(&mut run, &lexer.source))
    {
        let name = lexer.source.get(inside(&name));
        let role = Role::of(name, &lexer.lexicon);
        let is_title = role == Role::Title;
        match first_byte(&value, &lexer.source) {
            _ if !is_title
                && !matches!(
                    role,
                    Role::Value(Meaning::Unknown | Meaning::Misspelt(_) | Meaning::Game)
                        | Role::Id { .. }
                ) => {}
            b'{' if !holds_case(&value, lexer) => read_subject(&value, draft, lexer),
            b'"' => {
                // Under any other name, such as a case's own, only a known problem counts.
                let subject = titled_in_data(&lexer.lexicon, lexer.source.get(inside(&value)));
                draft.hear(
                    subject.filter(|subject| is_title || !matches!(subject, Subject::Suspect(_))),
                );
            }
            _ => {}
        }
    }
}

fn read_member(
    role: Role,
    name: &Stretch,
    value: Stretch,
    draft: &mut Draft,
    nested: &mut Vec<(Stretch, bool)>,
    lexer: &mut Lexer,
) {
    let is_known = |role| matches!(role, Role::Value(name) if name.is_known());
    let may_nest = !is_known(role)
        && matches!(role, Role::Value(_) | Role::Title | Role::Id { .. } | Role::Input);
    let is_object = first_byte(&value, &lexer.source) == b'{';
    if may_nest
        && *name != value
        && is_list_of_cases(name, &value, &lexer.source)
        && (role != Role::Input || lexer.source.get(inside(&value)).contains(&b'{'))
    {
        nested.push((inside(&value), true));
    } else if may_nest && (role != Role::Input || !is_object) && holds_case(&value, lexer) {
        nested.push((value, false));
    } else if may_nest
        && is_object
        && (role == Role::Input || find_member(&value, lexer, &is_known).is_some())
    {
        let mut run = inside(&value);
        while let Some((name, value)) =
            take_value(&mut run, &lexer.source).zip(take_value(&mut run, &lexer.source))
        {
            let role = Role::of(lexer.source.get(inside(&name)), &lexer.lexicon);
            read_member(role, &name, value, draft, nested, lexer);
        }
    } else if may_nest && is_list_of_objects(&value, &lexer.source) {
        let lost = find_member(&value, lexer, &is_known);
        lost.into_iter()
            .for_each(|name| draft.fail(Fault::unreadable("this name belongs to no case", name)));
    } else if role != Role::Title {
        let name = if *name == value { value.clone() } else { inside(name) };
        let text = serde_json::from_slice::<String>(lexer.source.get(value.clone())).ok();
        match (role, text) {
            (Role::Value(meaning), Some(text))
                if lexer.lexicon.kind(meaning) == Some(&Kind::String) =>
            {
                let name = Some(Name { meaning, joint: Joint::Colon, span: name });
                return draft.add(Assignment {
                    name,
                    value: Literal { content: Content::String(text), span: value },
                });
            }
            (Role::Id { is_name }, Some(id)) if !id.is_empty() => {
                return draft.identify(CaseId::Text(id), is_name);
            }
            (Role::Id { .. }, None) if b"[{".contains(&first_byte(&value, &lexer.source)) => return,
            (_, Some(text)) if role != Role::Value(Meaning::Unknown) => {
                lexer.source.overwrite(inside(&value), &text)
            }
            _ => {}
        }
        lexer.cell(role, &name, value, draft);
    }
}
