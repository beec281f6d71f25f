//! A pattern for people and for scripts.

use std::io::{self, Write};

use serde_json::{Number, Value, json};

use super::find::{Pattern, Period, Rule};
use crate::layout::{LABEL, Output};
use crate::table::{Request, listing};

impl Pattern {
    pub fn json(&self) -> Value {
        let period = self.period.as_ref();
        let losing = self.losing.iter().map(|values| match values[..] {
            [only] => json!(only),
            _ => json!(values),
        });
        json!({
            "period": period.map(|period| period.length),
            "preperiod": period.map(|period| period.start),
            "saltus": period.and_then(|period| Number::from_i128(period.saltus)),
            "proved": period.is_some_and(|period| period.theorem.is_some()),
            "theorem": period.and_then(|period| period.theorem),
            "of": if self.is_of_grundy { "grundy" } else { "answer" },
            "observed_to": self.searched.map(|[_, last]| last),
            "rule": self.rule.as_ref().map(|rule| match rule {
                Rule::Never => "never",
                Rule::Always => "always",
                Rule::When(words) => words,
            }),
            "losing": Vec::from_iter(losing),
            "unknown": self.unknown,
        })
    }

    /// A header and one row.
    pub fn csv(&self) -> String {
        let (json, columns) =
            (self.json(), ["period", "preperiod", "saltus", "proved", "observed_to", "rule"]);
        let cells = columns.map(|column| match &json[column] {
            Value::Null => String::new(),
            Value::String(text) => listing::quoted(text),
            other => other.to_string(),
        });
        format!("{}\n{}\n", columns.join(","), cells.join(","))
    }

    /// The period alone.
    pub fn answer(&self) -> String {
        self.period.as_ref().map_or("none".to_owned(), |period| period.length.to_string())
    }

    pub fn text(&self, out: &mut Output, request: &Request) -> io::Result<()> {
        listing::title(out, request)?;
        let rows = self.period_rows().into_iter().chain(self.losing_rows());
        for (label, text) in rows {
            let hanging = textwrap::Options::new(out.width() - 13).break_words(false);
            let text = textwrap::wrap(&text, hanging).join(&format!("\n{:13}", ""));
            writeln!(out, "  {LABEL}{label:<10}{LABEL:#} {text}")?;
        }
        Ok(())
    }

    fn period_rows(&self) -> Vec<(&'static str, String)> {
        let (Some([first, last]), [name]) = (self.searched, &self.names[..]) else { return vec![] };
        let values = if self.is_of_grundy { "Grundy values" } else { "answers" };
        let Some(Period { length, start, saltus, theorem, round }) = &self.period else {
            let gap = if self.is_cut_short { ", after which a cell has no result" } else { "" };
            let none = format!("none found in the {values} from {name}={first} to {last}{gap}");
            return vec![("period", none)];
        };
        let mut rows = vec![
            ("period", format!("{length}, in the {values}")),
            ("preperiod", format!("it holds from {name}={start} on")),
        ];
        let values_from = format!("{}, from {name}={}", round.join(", "), first.max(*start));
        rows.extend((*saltus != 0).then(|| ("saltus", format!("each period adds {saltus}"))));
        rows.extend((!round.is_empty()).then_some(("values", values_from)));
        rows.push(match theorem {
            Some(theorem) => ("proof", format!("proved for every larger {name}, by {theorem}")),
            None => ("proof", format!("none: only observed, up to {name}={last}")),
        });
        rows
    }

    fn losing_rows(&self) -> Vec<(&'static str, String)> {
        let observed = |how: &str| format!("in this table, the first player {how}");
        let rule = match &self.rule {
            Some(Rule::Never) => observed("never loses"),
            Some(Rule::Always) => observed("always loses"),
            Some(Rule::When(words)) => observed(&format!("loses exactly when {words}")),
            None if self.losses == 0 => "none, as no cell is solved".to_owned(),
            None if self.losses == 1 => observed("loses only once"),
            None => "no simple rule fits the positions that the first player loses".to_owned(),
        };
        let mut rows = vec![("rule", rule)];
        if self.losses > 0 && !matches!(self.rule, Some(Rule::Always)) {
            let spelt = |items: Vec<String>| match &items[..] {
                [only] => only.clone(),
                _ => format!("({})", items.join(",")),
            };
            let each = |values: &Vec<i64>| spelt(values.iter().map(i64::to_string).collect());
            let mut listed = Vec::from_iter(self.losing.iter().map(each));
            listed.extend((self.losses > listed.len()).then(|| "...".to_owned()));
            rows.push(("losing", format!("{} = {}", spelt(self.names.clone()), listed.join(", "))));
        }
        let left_out = format!("{} of the cells, which the pattern leaves out", self.unknown);
        rows.extend((self.unknown > 0).then_some(("unknown", left_out)));
        rows
    }
}
