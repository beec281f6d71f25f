//! Looks ahead once, since what a line means can depend on what kind of text it is in.

use super::code::CodeSigns;
use super::syntax::{Label, Lexer, Token};
use super::text::Loaded;
use super::text::bytes::line_length;

/// How far the survey reads.
pub const LOOK_AHEAD: usize = 1 << 20;

#[derive(Default)]
pub struct Survey {
    /// Labels, calls or a header mark its cases, so the rest of it is prose.
    pub is_marked: bool,
    pub has_examples: bool,
    pub code: CodeSigns,
}

impl Survey {
    /// Surveys the text from the cursor to its end, to a pause, or to the limit.
    pub fn new(lexer: &mut Lexer) -> Self {
        let (mut survey, mut start) = (Self::default(), lexer.at);
        let most_bytes = lexer.source.bytes_read + LOOK_AHEAD;
        while start - lexer.at < LOOK_AHEAD && lexer.source.bytes_read < most_bytes {
            let loaded = lexer.source.reach(start);
            if loaded != Loaded::More {
                lexer.source.paused = loaded == Loaded::Pause;
                break;
            }
            let end = start + line_length(lexer.text(start..start + LOOK_AHEAD)) + 1;
            lexer.within(start..end, |lexer| survey.line(lexer));
            start = end;
        }
        survey.is_marked |= survey.code.any();
        survey
    }

    fn line(&mut self, lexer: &mut Lexer) {
        self.code.note(lexer.line_start(), &lexer.lexicon);
        if self.code.has_labels && self.has_examples {
            return;
        }
        self.is_marked = self.is_marked || lexer.header(false).is_some();
        for token in lexer.line().unwrap_or_default() {
            let Token::Label(label, _) = token else { continue };
            self.is_marked |= matches!(label, Label::Input | Label::Submission);
            self.code.has_labels |= label == Label::Input;
            self.has_examples |= label == Label::Example;
        }
    }
}
