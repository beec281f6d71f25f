//! Sizes such as `3x4`. Only the name before one tells it from a number and the name `x`.

use std::sync::Arc;

use super::lexer::Lexer;
use super::number::number;
use crate::reader::draft::{Content, Extent, Fault, Literal, Numbers};
use crate::reader::text::bytes::{is_space, prefix, short_prefix};

fn digits(bytes: &[u8]) -> usize {
    prefix(bytes, |byte| byte.is_ascii_digit())
}

impl Lexer<'_> {
    /// Reads `3x4` as if it were `[3,4]`, or leaves the cursor where it is.
    pub(super) fn size(&mut self) -> Option<Literal> {
        let (start, rest) = (self.at, self.rest());
        let first = digits(rest);
        let sign = first + short_prefix(&rest[first..], is_space);
        // Cleaning has made `*` of `×`.
        rest.get(sign).filter(|sign| first > 0 && b"xX*".contains(sign))?;
        let second = sign + 1 + short_prefix(&rest[sign + 1..], is_space);
        rest.get(second).filter(|byte| byte.is_ascii_digit())?;
        let (other, length) = number(&rest[second..], &self.lexicon)?;
        let (one, _) = number(&rest[..first], &self.lexicon)?;
        let span = start..start + second + length;
        self.at = span.end;
        let content = match one.and_then(|one| Ok(vec![one, other?])) {
            Ok(sides) => {
                let list = Arc::new(sides.into());
                Content::Numbers(Numbers { list, bracketed: true, ..Numbers::default() })
            }
            Err(error) => Content::Bad(Fault::new(error, span.clone()), Extent::List),
        };
        Some(self.refuse_arithmetic(Literal { content, span }))
    }
}
