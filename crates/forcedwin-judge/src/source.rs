//! A solution's text, and where in it the function stands.

use std::ops::Range;

use forcedwin::testing::Problem;
use regex_lite::Regex;

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("every pattern is written in the source, and tested")
}

pub struct SourceCode {
    pub text: String,
    /// The text with its comments and strings blanked, byte for byte.
    pub code: String,
}

/// A place where a name stands in the code.
pub struct Mention {
    pub name: &'static str,
    /// Where the name ends.
    pub end: usize,
    /// The classes and modules around it, outermost first. `None` inside any other braces.
    pub owners: Option<Vec<String>>,
}

fn blanks(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

impl SourceCode {
    /// `not_code` matches the language's comments and strings.
    pub fn new(bytes: &[u8], not_code: &str) -> Self {
        // A mark shows UTF-16. Stray bytes of another encoding are most often in comments.
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        let blank = |found: &regex_lite::Captures| blanks(&found[0]);
        // Code that is copied from a web page comes in a fence, or with spaces that only look like it.
        let text = pattern(r"\A\s*```.*|(?m:^)```\s*\z").replace_all(&text, blank).into_owned();
        let code = pattern(not_code).replace_all(&text, blank).into_owned();
        let mut source = Self { text, code };
        source.replace("[\u{a0}\u{200b}]+", |run| " ".repeat(run.matches('\u{a0}').count()));
        source
    }

    pub fn has(&self, code: &str) -> bool {
        pattern(code).is_match(&self.code)
    }

    /// Replaces each match of `code` outside comments and strings. Every line keeps its number.
    pub fn replace(&mut self, code: &str, by: impl Fn(&str) -> String) {
        let found: Vec<Range<usize>> =
            pattern(code).find_iter(&self.code).map(|m| m.range()).collect();
        for range in found.into_iter().rev() {
            let old = &self.text[range.clone()];
            let mut new = by(old);
            new +=
                &"\n".repeat(old.matches('\n').count().saturating_sub(new.matches('\n').count()));
            self.text.replace_range(range.clone(), &new);
            self.code.replace_range(range, &new);
        }
    }

    pub fn blank(&mut self, code: &str) {
        self.replace(code, blanks);
    }

    pub fn mentions(&self, names: &[&'static str]) -> Vec<Mention> {
        let signs = pattern(&format!(r"[{{}};]|\b(?:{})\b", names.join("|")));
        let owner = pattern(
            r"\b(?:class|struct|enum|interface|namespace|mod|impl(?:.*\bfor)?)\s+(?:\w+::)*(\w+)[^()]*$",
        );
        let (mut blocks, mut header_start, mut found) = (Vec::new(), 0, Vec::new());
        for sign in signs.find_iter(&self.code) {
            match sign.as_str() {
                "{" => {
                    let header = owner.captures(&self.code[header_start..sign.start()]);
                    blocks.push(header.map(|header| header[1].to_owned()));
                }
                "}" => drop(blocks.pop()),
                ";" => {}
                word => {
                    let (end, owners) = (sign.end(), blocks.iter().cloned().collect());
                    let name = names.iter().find(|&&name| name == word);
                    found.extend(name.map(|name| Mention { name, end, owners }));
                    continue;
                }
            }
            header_start = sign.end();
        }
        found
    }

    /// The likeliest definition: in `Solution`, else anywhere outside a function's body.
    pub fn entry(&self, problem: &Problem) -> Option<Mention> {
        self.mentions(&problem.facts().function_names).into_iter().min_by_key(|mention| {
            let in_solution = mention.innermost() == Some("Solution");
            let before = self.code[..mention.end - mention.name.len()].trim_end();
            (mention.owners.is_none(), before.ends_with(['=', '.', '(']), !in_solution)
        })
    }
}

impl Mention {
    pub fn innermost(&self) -> Option<&str> {
        self.owners.as_ref()?.last().map(String::as_str)
    }

    /// The owners' names, joined. Empty for a bare function.
    pub fn path(&self, separator: &str) -> String {
        self.owners.as_deref().unwrap_or_default().join(separator)
    }
}
