//! The grammar of a pattern.

use core::ops::Range;
use core::str::FromStr;

use super::lexer::{Gap, Kind, Lexer};
use super::syntax_error::{Fault, SyntaxError};
use super::words::Words;
use crate::lock::{Lock, Notation};
use crate::pattern::{Draft, Pattern, PatternError};

grid_geom::spanned_error! {
    /// Why a text is not a [`Pattern`], and where.
    ParsePatternError, ParsePatternErrorKind
}

/// The cause of a [`ParsePatternError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePatternErrorKind {
    /// The text is not a list of dots.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// Brackets or differing separators put the dots in groups, as in `0-1 2-5`.
    #[error("dots in groups are ambiguous: a pattern is one list, with one kind of separator")]
    Grouped,
    /// The dots break a rule.
    #[error("{}", error.worded_in(*notation))]
    Rule {
        /// The rule, with dots numbered from 0.
        error: PatternError,
        /// The notation of the text, in which the message names the dots.
        notation: Notation,
    },
}

grid_geom::serialize_error! { ParsePatternErrorKind: Grouped; Syntax(0), Rule(error) }

impl Lock {
    /// Reads a pattern on this lock. [`FromStr`] does so for [`Lock::ANDROID`].
    ///
    /// These are all the same: `01247`, `0-1-2-4-7`, `0->1->2->4->7`, `0→1→2→4→7`, `0.1.2.4.7`,
    /// `[0, 1, 2, 4, 7]`, `0,1,2,4,7`, `0;1;2;4;7`, `0 1 2 4 7`, `abceh` and `ABCEH`. A byte-order
    /// mark, blank lines, any line ends, quotes and typographic dashes change nothing.
    ///
    /// Where the highest dot's number is above 9, a run of digits is one number, and may not start
    /// with a zero. On other locks a run stands only for the whole pattern.
    ///
    /// # Errors
    ///
    /// If the text is malformed or could be read two ways, or the dots break a rule.
    pub fn parse_pattern(self, text: &str) -> Result<Pattern, ParsePatternError> {
        self.parse_pattern_in(text, Notation::Numbers)
    }

    /// Reads a pattern in a notation of the caller's choice.
    ///
    /// # Errors
    ///
    /// As for [`parse_pattern`](Self::parse_pattern).
    pub fn parse_pattern_in(
        self,
        text: &str,
        notation: Notation,
    ) -> Result<Pattern, ParsePatternError> {
        let mut parser = Parser {
            lexer: Lexer::new(text),
            words: Words::new(text, self, notation),
            draft: Draft::new(self),
            separator: None,
            is_closed: false,
            refusal: None,
        };
        let span = parser.read_dots()?;
        let (span, error) = match (parser.refusal, parser.draft.finish()) {
            (None, Ok(pattern)) => return Ok(pattern),
            (None, Err(too_short)) => (span, too_short),
            (Some(refusal), _) => refusal,
        };
        let notation = parser.words.notation();
        Err(ParsePatternError::new(
            span,
            ParsePatternErrorKind::Rule { error, notation },
        ))
    }
}

impl FromStr for Pattern {
    type Err = ParsePatternError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Lock::ANDROID.parse_pattern(text)
    }
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    words: Words<'a>,
    draft: Draft,
    /// What separates the first two dots, and so must separate all.
    separator: Option<Gap>,
    /// Whether a bracket has ended the list.
    is_closed: bool,
    /// The first rule broken. It is reported only if the rest of the text reads well: in `1759`
    /// the real fault is keypad numbering, which only the `9` shows.
    refusal: Option<(Range<usize>, PatternError)>,
}

impl Parser<'_> {
    /// Reads the whole text, and returns the place of its dots.
    fn read_dots(&mut self) -> Result<Range<usize>, ParsePatternError> {
        let Some(first) = self.next_word()? else {
            return Ok(0..0);
        };
        let mut all = first.clone();
        if self.words.is_run(&first).map_err(syntax)? {
            if let Some(second) = self.next_word()? {
                self.words.is_run(&second).map_err(syntax)?;
                return Err(syntax(self.words.ambiguous_run(first)));
            }
            for start in first {
                self.push(start..start + 1)?;
            }
            return Ok(all);
        }
        self.push(first)?;
        while let Some(word) = self.next_word()? {
            if self.words.is_run(&word).map_err(syntax)? {
                return Err(syntax(self.words.ambiguous_run(word)));
            }
            all.end = word.end;
            self.push(word)?;
        }
        Ok(all)
    }

    fn next_word(&mut self) -> Result<Option<Range<usize>>, ParsePatternError> {
        let has_begun = self.words.has_begun();
        while let Some(token) = self.lexer.next_token().map_err(syntax)? {
            let gap = if token.gap == Gap::Wrap {
                Gap::Space
            } else {
                token.gap
            };
            match token.kind {
                Kind::Close => self.is_closed = true,
                Kind::Open if !has_begun && !self.is_closed => {}
                Kind::Word
                    if !self.is_closed
                        && (!has_begun || gap == *self.separator.get_or_insert(gap)) =>
                {
                    return Ok(Some(token.span));
                }
                _ => {
                    return Err(ParsePatternError::new(
                        token.span,
                        ParsePatternErrorKind::Grouped,
                    ));
                }
            }
        }
        Ok(None)
    }

    fn push(&mut self, name: Range<usize>) -> Result<(), ParsePatternError> {
        let dot = self.words.dot(name.clone()).map_err(syntax)?;
        if self.refusal.is_none() {
            self.refusal = self.draft.try_push(dot).err().map(|error| (name, error));
        }
        Ok(())
    }
}

fn syntax((span, error): Fault) -> ParsePatternError {
    ParsePatternError::new(span, error)
}
