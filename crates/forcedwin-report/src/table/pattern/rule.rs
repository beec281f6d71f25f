//! A short list of simple rules, each tried against all the losing positions of a table.

use std::collections::BTreeMap;

const LARGEST_MODULUS: i128 = 1000;
/// A rule that lists more residues than this is no longer simple.
const MOST_RESIDUES: usize = 6;

/// A solved cell: its one or two ranged values, and whether the first player loses it.
pub type Sample = ([i128; 2], bool);

pub struct Samples<'a> {
    /// One or two.
    pub names: &'a [&'a str],
    pub cells: &'a [Sample],
    /// The other values that are numbers.
    pub fixed: &'a [(&'a str, i64)],
}

impl Samples<'_> {
    /// What holds exactly where the first player loses, as it would follow "when". Some cells must be
    /// lost, and some not.
    pub fn rule(&self) -> Option<String> {
        let losses = self.cells.iter().filter(|(_, is_lost)| *is_lost).count();
        let simple = match *self.names {
            _ if losses < 2 => None,
            [name] => self.residues(name, |[n, _]| n).or_else(|| self.powers_of_two(name, losses)),
            [one, other] => self.of_two(one, other),
            _ => None,
        };
        simple.or_else(|| self.exclusive_or())
    }

    fn fits(&self, loses: impl Fn([i128; 2]) -> bool) -> bool {
        self.cells.iter().all(|&(values, is_lost)| loses(values) == is_lost)
    }

    fn of_two(&self, one: &str, other: &str) -> Option<String> {
        let ([a, b], _) = *self.cells.iter().find(|(_, is_lost)| *is_lost)?;
        if self.fits(|[one, other]| one - other == a - b) {
            return Some(match a - b {
                0 => format!("{one} equals {other}, so that their exclusive or is 0"),
                difference => format!("{one} - {other} is {difference}"),
            });
        }
        (self.residues(one, |[one, _]| one))
            .or_else(|| self.residues(other, |[_, other]| other))
            .or_else(|| self.residues(&format!("{one} - {other}"), |[one, other]| one - other))
            .or_else(|| self.residues(&format!("{one} + {other}"), |[one, other]| one + other))
            .or_else(|| self.multiples([one, other], 0))
            .or_else(|| self.multiples([one, other], 1))
    }

    /// The ranged values and the fixed ones have an exclusive or of 0, as the piles of Nim do.
    fn exclusive_or(&self) -> Option<String> {
        let rest = self.fixed.iter().fold(0, |sum, &(_, value)| sum ^ i128::from(value));
        let names = self.names.iter().chain(self.fixed.iter().map(|(name, _)| name));
        let names = Vec::from_iter(names.copied());
        let fits = names.len() > 2 && self.fits(|[one, other]| one ^ other == rest);
        fits.then(|| format!("the exclusive or of {} is 0", joined(&names, "and")))
    }

    /// The value at `place` leaves 0 or 1 when it is divided by the other, or by one more than that.
    fn multiples(&self, names: [&str; 2], place: usize) -> Option<String> {
        let (own, other) = (names[place], names[1 - place]);
        let forms = [
            (0, 0, format!("{own} is a multiple of {other}")),
            (1, 0, format!("{own} is a multiple of {other} + 1")),
            (1, 1, format!("{own} mod ({other} + 1) is 1")),
        ];
        forms.into_iter().find_map(|(more, rest, words)| {
            let leaves = |values: [i128; 2]| values[place].checked_rem(values[1 - place] + more);
            self.fits(|values| leaves(values) == Some(rest)).then_some(words)
        })
    }

    fn powers_of_two(&self, name: &str, losses: usize) -> Option<String> {
        let is_power = |number: i128| number > 0 && number.count_ones() == 1;
        let forms = [(0, ""), (1, " + 1"), (-1, " - 1"), (2, " + 2")];
        forms.into_iter().filter(|_| losses >= 3).find_map(|(offset, more)| {
            if self.fits(|[n, _]| is_power(n + offset)) {
                return Some(format!("{name}{more} is a power of two"));
            }
            let fits = self.fits(|[n, _]| n == 0 || is_power(n + offset));
            fits.then(|| format!("{name}{more} is a power of two, or {name} is 0"))
        })
    }

    /// The least modulus by which the `term` tells who loses. A residue that is met must be met twice.
    fn residues(&self, name: &str, term: impl Fn([i128; 2]) -> i128) -> Option<String> {
        let mut by_term = BTreeMap::new();
        for &(values, is_lost) in self.cells {
            if *by_term.entry(term(values)).or_insert(is_lost) != is_lost {
                return None;
            }
        }
        let lost_by = |modulus: i128| {
            let mut seen = vec![(false, 0); modulus as usize];
            for (term, &is_lost) in &by_term {
                let (was_lost, count) = &mut seen[term.rem_euclid(modulus) as usize];
                if *count > 0 && *was_lost != is_lost {
                    return None;
                }
                (*was_lost, *count) = (is_lost, *count + 1);
            }
            seen.iter().all(|&(_, count)| count != 1).then_some((modulus, seen))
        };
        let (modulus, seen) = (2..=LARGEST_MODULUS.min(by_term.len() as i128)).find_map(lost_by)?;
        let residues = |is_lost: bool| {
            let those = (0..).zip(&seen).filter(|&(_, &(was, count))| was == is_lost && count > 0);
            Vec::from_iter(those.map(|(residue, _): (i128, _)| residue.to_string()))
        };
        let (lost, others) = (residues(true), residues(false));
        let term = if name.contains(' ') { format!("({name})") } else { name.to_owned() };
        let is_negated = lost.len() > others.len() + 1 && lost.len() + others.len() == seen.len();
        let (not, listed) = if is_negated { ("not ", others) } else { ("", lost) };
        Some(match &Vec::from_iter(listed.iter().map(String::as_str))[..] {
            [parity] if modulus == 2 => {
                format!("{name} is {}", if *parity == "0" { "even" } else { "odd" })
            }
            ["0"] => format!("{name} is {not}a multiple of {modulus}"),
            listed if listed.len() <= MOST_RESIDUES => {
                format!("{term} mod {modulus} is {not}{}", joined(listed, "or"))
            }
            _ => return None,
        })
    }
}

fn joined(items: &[&str], word: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} {word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
