//! Reads the tokens between two labels of one line: which are values, and which are prose?

use crate::reader::draft::{Content, Extent, Joint, Name, Value};
use crate::reader::lexicon::Meaning;
use crate::reader::syntax::{Lexer, Token};
use crate::reader::text::bytes::is_decoration;

/// This many words make a sentence, where fewer among values are a slip.
const SENTENCE: usize = 3;

pub struct Segment {
    pub tokens: Vec<Token>,
    pub words: usize,
    /// The last byte of its text.
    ending: u8,
}

impl Segment {
    /// Among prose or code it is `lenient`, and an unknown name is just a variable.
    pub fn new(mut written: Vec<Token>, lenient: bool, ending: u8, lexer: &Lexer) -> Self {
        // `coloring [1,2,3] 1` names its game as the command line does.
        if let [Token::Word(word), Token::Value(_), ..] = &written[..]
            && let Some(game) = lexer.lexicon.game_named(&lexer.str(word))
            && lexer.lexicon.focus.is_none_or(|only| only == game)
        {
            let name = Name { meaning: Meaning::Game, joint: Joint::Equals, span: word.clone() };
            written[0] = Token::Value(lexer.named(name, Value::new(Content::Word, word.clone())));
        }
        let named = written.iter().filter_map(Token::value).any(Value::has_known_name);
        let wordless = written.iter().all(|token| token.word().is_none());
        let mut tokens = Vec::new();
        for token in written {
            match token {
                Token::Value(mut value) if !is_meant(&value, named, wordless, lenient) => {
                    // Of `likes: 2000` nothing is a value, but of `mine: 10 11` something is.
                    tokens.extend(value.name.take().map(|name| Token::Word(name.span)));
                    tokens.extend(follows_colon(&value, lexer).then_some(Token::Value(value)));
                }
                token => tokens.push(token),
            }
        }
        // Chinese has no spaces, so two characters count as a word.
        let weight = |word: &[u8]| if word[0] >= 0xe0 { word.len().div_ceil(6) } else { 1 };
        let words = tokens.iter().filter_map(Token::word).map(|own| weight(lexer.text(own))).sum();
        Self { tokens, words, ending }
    }

    pub fn fields(&self) -> impl Iterator<Item = &Value> + Clone {
        self.tokens.iter().filter_map(Token::value)
    }

    fn is_punctuated(&self) -> bool {
        self.words > 0 && b".:?!".contains(&self.ending)
    }

    pub fn is_sentence(&self) -> bool {
        self.words >= SENTENCE || self.is_punctuated()
    }

    /// Whether it ends as a sentence, a heading or a line of code does.
    pub fn is_deliberate(&self) -> bool {
        self.is_punctuated() && (self.words >= SENTENCE || self.ending == b':')
            || b"{;".contains(&self.ending) && self.fields().next().is_none()
    }

    /// Whether it is a few words among numbers: more likely a mistyped case than a title.
    pub fn is_garbled(&self) -> bool {
        !self.is_deliberate() && self.words < SENTENCE && self.fields().next().is_some()
    }

    /// Whether it begins as a case or a call does.
    pub fn begins_like_case(&self) -> bool {
        match &self.tokens[..] {
            [_, Token::Value(call)] if call.items() > 1 || call.extent() == Extent::Case => true,
            tokens => matches!(tokens, [Token::Value(_), ..]),
        }
    }

    /// Whether it has values that stand out from any words: by a name, after a colon, or as a list
    /// and a number.
    pub fn is_data(&self, lexer: &Lexer) -> bool {
        let stands_out = |pair: &[Token]| match (pair[0].value(), pair[1].value()) {
            (Some(list), Some(next)) => list.is_bracketed() && next.is_bare_number(),
            (_, next) => next.is_some_and(|next| follows_colon(next, lexer)),
        };
        let is_plain = self.words == 0 || self.fields().any(|own| own.name.is_some());
        is_plain || self.tokens[0].word().is_some() && self.tokens.windows(2).any(stands_out)
    }

    /// What its words are if a value was due here.
    pub fn as_bad_value(&self, lexer: &Lexer) -> Value {
        let word = self.tokens.iter().find_map(Token::word).cloned().unwrap_or_default();
        let extent = match self.fields().next().map(Value::extent) {
            Some(Extent::Number) => Extent::Case,
            first => first.unwrap_or(Extent::Number),
        };
        let earlier =
            self.fields().find_map(Value::fault).filter(|own| own.span.start < word.start);
        let fault = lexer.objection(word, "is not a number, a list or a known name");
        Value::bad(earlier.cloned().unwrap_or(fault), extent)
    }

    /// Drops the words, and the numbers among them. Returns whether prose follows the last value.
    pub fn drop_prose(&mut self, lexer: &Lexer) -> bool {
        // One stray word after the values may be meant to change them, as in `10 million`.
        let is_stray = |last: &mut Token| last.word().is_some() && self.words == 1;
        let is_punctuated = self.is_punctuated();
        if !is_punctuated && let Some(Token::Word(word)) = self.tokens.pop_if(is_stray) {
            let chooser = lexer.lexicon.chooser(lexer.text(&word));
            let example = chooser.map(|own| format!(" as in `{}={}`,", own.name, lexer.str(&word)));
            let advice = format!("give it a name,{} or leave it out", example.unwrap_or_default());
            let fault = lexer.objection(word, &format!("is not part of a position; {advice}"));
            self.tokens.push(Token::Value(Value::bad(fault, Extent::Number)));
            self.words = 0;
        }
        let mut in_prose = false;
        let stands_out =
            |own: &Value| own.name.is_some() || own.is_bracketed() || follows_colon(own, lexer);
        self.tokens.retain(|token| {
            in_prose = token.word().is_some() || in_prose && !token.value().is_some_and(stands_out);
            !in_prose
        });
        in_prose || is_punctuated
    }
}

fn follows_colon(value: &Value, lexer: &Lexer) -> bool {
    let before = lexer.text(value.span.start.saturating_sub(16)..value.span.start);
    value.is_several() && before.iter().rfind(|byte| !is_decoration(**byte)) == Some(&b':')
}

/// Whether any name that it has is one in earnest, and not one that prose and code have uses for.
fn is_meant(value: &Value, named: bool, wordless: bool, lenient: bool) -> bool {
    let Some(Name { meaning, joint, .. }) = value.name else { return true };
    let is_literal = match (meaning, &value.content) {
        (Meaning::Game, content) => matches!(content, Content::Game(_)),
        (Meaning::After, Content::Word) => joint != Joint::Colon,
        (_, content) => !matches!(content, Content::Word),
    };
    match meaning {
        Meaning::Unknown => joint == Joint::Equals && wordless && (named || is_literal && !lenient),
        Meaning::Misspelt(_) => named || (is_literal || wordless) && !lenient,
        // After a colon, a word may be only how a sentence goes on.
        _ => is_literal || joint == Joint::Equals || wordless,
    }
}

/// Whether there are two values or more, and a number among them.
pub fn could_be_case<'a>(fields: impl IntoIterator<Item = &'a Value> + Clone) -> bool {
    let counted = fields.clone().into_iter().filter(|own| own.meaning() != Some(Meaning::Unknown));
    let count: usize = counted.map(|own| if own.name.is_some() { 1 } else { own.items() }).sum();
    count > 1 && fields.into_iter().any(|field| field.numbers().is_some())
}
