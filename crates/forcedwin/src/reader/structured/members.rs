//! Reads one JSON value: a case, or what holds cases and says something about all of them.

use std::iter::from_fn;

use super::json::{Member, inside, take_member, take_value};
use crate::model::{CaseId, Kind, Need};
use crate::reader::draft::{Content, Draft, Joint, Name, Value};
use crate::reader::lexicon::{Meaning, Subject};
use crate::reader::placement::Placement;
use crate::reader::syntax::{Lexer, Role};
use crate::reader::text::bytes::is_named;
use crate::reader::text::{Fault, Stretch, clean};
use crate::reader::titles::titled_in_data;

/// The names of a list in which every item is a case.
const CASE_LISTS: &str = "cases tests testcases examples samples inputs";

/// Values that hold cases, and whether each of them is one, whatever its shape.
pub type Nest = (Stretch, bool);

fn first_byte(value: &Stretch, lexer: &Lexer) -> u8 {
    lexer.text(value)[0]
}

pub fn is_list_of_objects(value: &Stretch, lexer: &Lexer) -> bool {
    let mut items = inside(value);
    matches!(lexer.text(value), [b'[', rest @ ..] if rest.contains(&b'{'))
        && from_fn(|| take_value(&mut items, lexer)).any(|item| first_byte(&item, lexer) == b'{')
}

fn is_list_of_cases(name: &Stretch, value: &Stretch, lexer: &Lexer) -> bool {
    first_byte(value, lexer) == b'[' && is_named(CASE_LISTS, &lexer.str(name))
}

/// The name of the first member, at any depth, that is wanted.
fn find_member(value: &Stretch, lexer: &Lexer, wanted: &impl Fn(Role) -> bool) -> Option<Stretch> {
    let mut run = inside(value);
    match lexer.text(value) {
        [b'{', ..] => from_fn(|| take_member(&mut run, lexer)).find_map(|(name, value)| {
            let role = Role::of(lexer.text(&name), &lexer.lexicon);
            let role = if is_list_of_cases(&name, &value, lexer) { Role::Input } else { role };
            wanted(role).then_some(name).or_else(|| find_member(&value, lexer, wanted))
        }),
        [b'[', rest @ ..] if rest.contains(&b'{') => {
            from_fn(|| take_value(&mut run, lexer)).find_map(|own| find_member(&own, lexer, wanted))
        }
        _ => None,
    }
}

/// Whether it holds more than options such as `goal`, which are no case on their own.
pub fn holds_case(value: &Stretch, lexer: &Lexer) -> bool {
    let has_slot = |name| lexer.lexicon.parameters(name).take(1).any(|own| own.slot.is_some());
    let is_main = |role| role == Role::Input || matches!(role, Role::Value(name) if has_slot(name));
    find_member(value, lexer, &is_main).is_some()
}

/// The value as a draft, and any cases nested in it. If there are some, the draft is what they share.
pub fn read_members(value: Stretch, mut shared: Draft, lexer: &mut Lexer) -> (Draft, Vec<Nest>) {
    let (mut draft, focus) = (Draft::record(value.start), lexer.lexicon.focus);
    read_subject(&value, &mut draft, lexer);
    let subject = draft.subject.as_ref().or(shared.subject.as_ref());
    lexer.lexicon.focus = subject.and_then(Subject::game).or(focus);
    let mut nested = read_member(Role::Input, (value.clone(), value.clone()), &mut draft, lexer);
    shared.fields.retain(|outer| draft.fields.iter().all(|own| own.meaning() != outer.meaning()));
    // Its own output and a shared expected answer could each be the right one.
    shared.expected = shared.expected.map(|answer| answer.filter(|_| draft.output.is_none()));
    draft.absorb(shared);

    let placed = Placement::new(&draft, &[], &lexer.lexicon);
    let is_case = !placed.entries.is_empty() && placed.missing(Need::Required).is_none();
    let has_values = draft.fields.iter().any(|own| own.name.is_none() || own.meant().is_some());
    if first_byte(&value, lexer).is_ascii_digit() && placed.game.slot_takes_list(0) {
        let reason = "this could be a case or one item of a list; put the list under its name";
        draft.fail(Fault::unreadable(reason, value));
    } else if is_case && !nested.iter().any(|&(_, are_cases)| are_cases) {
        // A name further down could be meant for it, or for nothing.
        let is_own = |role| match role {
            Role::Value(name) => name.parameter_of(placed.game).is_some(),
            _ => role == Role::Input,
        };
        let lost = nested.drain(..).filter_map(|(value, _)| find_member(&value, lexer, &is_own));
        let advice = "is nested in a case; move it beside the other values, or remove it";
        lost.for_each(|name| draft.fail(lexer.objection(name, advice)));
    } else if nested.is_empty() && !has_values {
        let advice = format!("use names as in {}", lexer.lexicon.examples());
        draft.fail(Fault::unreadable(format!("this holds no position; {advice}"), value));
    }
    lexer.lexicon.focus = focus;
    (draft, nested)
}

/// A title comes first, wherever it stands, since it decides which names are known.
fn read_subject(object: &Stretch, draft: &mut Draft, lexer: &Lexer) {
    let mut run = if first_byte(object, lexer) == b'{' { inside(object) } else { 0..0 };
    while let Some((name, value)) = take_member(&mut run, lexer) {
        match (first_byte(&value, lexer), Role::of(lexer.text(name), &lexer.lexicon)) {
            (_, Role::Input | Role::Answer(_) | Role::Value(Meaning::Parameter(_))) => {}
            (b'{', _) if !holds_case(&value, lexer) => read_subject(&value, draft, lexer),
            (b'"', role) => match titled_in_data(&lexer.lexicon, lexer.text(inside(&value))) {
                // Under any other name, such as a case's own, only a known problem counts.
                Some(Subject::Suspect(_)) if role != Role::Title => {}
                subject => draft.hear(subject),
            },
            _ => {}
        }
    }
}

/// Adds the member's values to the draft, and gives the cases that are nested in it.
fn read_member(role: Role, member: Member, draft: &mut Draft, lexer: &mut Lexer) -> Vec<Nest> {
    let ((name, value), mut nested) = (member, Vec::new());
    let is_known = |role| matches!(role, Role::Value(name) if name.is_known());
    let (is_input, first) = (role == Role::Input, first_byte(&value, lexer));
    if is_known(role) || matches!(role, Role::Answer(_)) || !b"[{".contains(&first) {
        read_plain(role, name, value, draft, lexer);
    } else if is_list_of_cases(&name, &value, lexer)
        && (!is_input || is_list_of_objects(&value, lexer))
    {
        nested.push((inside(&value), true));
    } else if (!is_input || first == b'[') && holds_case(&value, lexer) {
        nested.push((value, false));
    } else if first == b'{' && (is_input || find_member(&value, lexer, &is_known).is_some()) {
        let mut run = inside(&value);
        while let Some(member) = take_member(&mut run, lexer) {
            let role = Role::of(lexer.text(&member.0), &lexer.lexicon);
            nested.append(&mut read_member(role, member, draft, lexer));
        }
    } else if let Some(name) = find_member(&value, lexer, &is_known) {
        draft.fail(Fault::unreadable("this name belongs to no case", name));
    } else if matches!(role, Role::Input | Role::Value(_)) {
        lexer.cell(role, name, value, draft);
    }
    nested
}

/// Reads a member that holds no others. A string loses its escapes first.
fn read_plain(role: Role, name: Stretch, span: Stretch, draft: &mut Draft, lexer: &mut Lexer) {
    let takes_string = |name| lexer.lexicon.kind(name) == Some(&Kind::String);
    let string = Some(lexer.text(&span)).filter(|text| text[0] == b'"');
    match (role, string.and_then(|text| serde_json::from_slice::<String>(text).ok())) {
        (Role::Title, _) => return,
        (Role::Id, Some(id)) if !id.is_empty() => return draft.id = Some(CaseId::Text(id)),
        (Role::Name, Some(id)) if !id.is_empty() => return draft.name = Some(CaseId::Text(id)),
        (Role::Value(meaning), Some(text)) if takes_string(meaning) => {
            let name = Name { meaning, joint: Joint::Colon, span: name };
            return draft.add(lexer.named(name, Value::new(Content::String(text), span)));
        }
        (Role::Value(Meaning::Unknown), _) | (_, None) => {}
        (_, Some(text)) => lexer.source.overwrite(inside(&span), &clean(text.as_bytes())),
    }
    lexer.cell(role, name, span, draft);
}
