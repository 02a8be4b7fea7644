//! The grammar of a shape.

use core::mem;
use core::ops::Range;
use core::str::FromStr;

use super::lexer::{Gap, Kind, Lexer, Token};
use super::syntax_error::{Fault, SyntaxError};
use super::words::Words;
use crate::lock::{Lock, Notation};
use crate::shape::{Shape, Sketch};

grid_geom::spanned_error! {
    /// Why a text is not a [`Shape`], and where.
    ParseShapeError, ParseShapeErrorKind
}

/// The cause of a [`ParseShapeError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseShapeErrorKind {
    /// The text is not a list of dots.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// More than two dots in a row, as in `0 2 2 4` or `0224`.
    #[error("these dots are ambiguous: pairs, or a chain? join the ends of each stroke with `-`")]
    PairsOrChain,
    /// A point between dots, which could be a decimal one, as in `1.0,4.0`.
    #[error("a point is ambiguous in a shape: write whole numbers, and join dots with `-`")]
    Point,
    /// A dot that belongs to no stroke.
    #[error("a stroke needs two dots, and this one is alone")]
    LoneDot,
    /// A stroke ends where it starts.
    #[error("a stroke goes from dot {} to itself", notation.name(*dot))]
    Loop {
        /// The dot, numbered from 0.
        dot: u8,
        /// The notation of the text, in which the message names the dot.
        notation: Notation,
    },
}

grid_geom::serialize_error! { ParseShapeErrorKind: PairsOrChain, Point, LoneDot, Loop; Syntax(0) }

impl Lock {
    /// Reads a shape on this lock. [`FromStr`] does so for [`Lock::ANDROID`].
    ///
    /// These are all the same: `{(0,2),(2,4),(4,7)}`, `[[0, 2], [2, 4], [4, 7]]`,
    /// `['02','24','47']`, `02 24 47`, `0-2, 2-4, 4-7`, `0-2-4-7`, `0->2->4->7`, `0→2→4→7`,
    /// `ac ce eh`, `A-C C-E E-H`, and one pair a line. `{}` and a blank text are the empty shape. A
    /// byte-order mark, blank lines, any line ends, curly quotes and typographic dashes change nothing.
    ///
    /// Where the highest dot's number is above 9, a run of digits is one number, and may not start
    /// with a zero. On other locks a run stands only for one stroke.
    ///
    /// # Errors
    ///
    /// If the text is malformed, a dot is off the lock, a stroke goes from a dot to itself, or the
    /// text could be read two ways: `0 2 2 4`, `(10,2)` on 3×3, or digits mixed with letters.
    pub fn parse_shape(self, text: &str) -> Result<Shape, ParseShapeError> {
        self.parse_shape_in(text, Notation::Numbers)
    }

    /// Reads a shape in a notation of the caller's choice.
    ///
    /// # Errors
    ///
    /// As for [`parse_shape`](Self::parse_shape).
    pub fn parse_shape_in(self, text: &str, notation: Notation) -> Result<Shape, ParseShapeError> {
        let mut parser = Parser {
            lexer: Lexer::new(text),
            words: Words::new(text, self, notation),
            sketch: Sketch::new(self),
            last: Last::Nothing,
        };
        parser.read_strokes()?;
        Ok(parser.sketch.finish())
    }
}

impl FromStr for Shape {
    type Err = ParseShapeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Lock::ANDROID.parse_shape(text)
    }
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    words: Words<'a>,
    sketch: Sketch,
    last: Last,
}

/// What was read last.
enum Last {
    Nothing,
    /// An opening bracket, and its offset in the text.
    Open(usize),
    /// The first dot of a stroke, its span, and the span of a run just before it on the same line.
    Dot(u8, Range<usize>, Option<Range<usize>>),
    /// A stroke written as two dots, such as `0,2`, and the separator between them.
    Pair(Range<usize>, Gap),
    /// Dots joined by dashes, such as `0-2-4`: the last dot and its span.
    Chain(u8, Range<usize>),
    /// A stroke written as a run of two names, such as `02`.
    Run(Range<usize>),
    /// Runs straight after a bracket: the first one's span, and how many (one or two). `(10,12)`
    /// could be two strokes, or one stroke meant for a larger lock, so it is refused.
    Numbers(Range<usize>, usize),
}

impl Parser<'_> {
    fn read_strokes(&mut self) -> Result<(), ParseShapeError> {
        while let Some(token) = self.lexer.next_token().map_err(syntax)? {
            let last = mem::replace(&mut self.last, Last::Nothing);
            self.last = match (token.kind, last) {
                _ if token.gap == Gap::Point => {
                    return Err(ParseShapeError::new(token.span, ParseShapeErrorKind::Point));
                }
                (Kind::Word, last) if self.words.is_run(&token.span).map_err(syntax)? => {
                    self.run(last, token)?
                }
                (Kind::Word, last) => self.dot(last, token)?,
                (_, Last::Dot(_, span, run)) => return Err(self.lone_dot(span, run)),
                (Kind::Open, _) => Last::Open(token.span.start),
                (Kind::Close, Last::Numbers(first, 2)) => return Err(self.ambiguous_run(first)),
                (Kind::Close, Last::Open(start)) if self.lexer.depth() > 0 => {
                    return Err(syntax((start..token.span.end, SyntaxError::MissingDot)));
                }
                (Kind::Close, _) => Last::Nothing,
            };
        }
        match &self.last {
            Last::Dot(_, span, run) => Err(self.lone_dot(span.clone(), run.clone())),
            _ => Ok(()),
        }
    }

    fn run(&mut self, last: Last, Token { span, gap, .. }: Token) -> Result<Last, ParseShapeError> {
        match last {
            Last::Dot(_, dot, run) if gap == Gap::Line => return Err(self.lone_dot(dot, run)),
            Last::Dot(..) => return Err(self.ambiguous_run(span)),
            _ if gap == Gap::Dash => return Err(self.ambiguous_run(span)),
            _ if span.len() > 2 => {
                return Err(ParseShapeError::new(
                    span,
                    ParseShapeErrorKind::PairsOrChain,
                ));
            }
            _ => {}
        }
        let middle = span.start + 1;
        let from = self.words.dot(span.start..middle).map_err(syntax)?;
        let to = self.words.dot(middle..span.end).map_err(syntax)?;
        self.stroke(from, to, span.clone())?;

        let could_be_number = self.words.could_be_number(&span);
        let could_be_pair = self.lexer.depth() > 1 || self.lexer.is_in_parentheses();
        Ok(match last {
            Last::Open(_) if could_be_number && could_be_pair => Last::Numbers(span, 1),
            Last::Numbers(first, 1) if could_be_number && gap != Gap::Quote => {
                Last::Numbers(first, 2)
            }
            _ => Last::Run(span),
        })
    }

    fn dot(&mut self, last: Last, Token { span, gap, .. }: Token) -> Result<Last, ParseShapeError> {
        let dot = self.words.dot(span.clone()).map_err(syntax)?;
        let pairs_or_chain = |start| {
            Err(ParseShapeError::new(
                start..span.end,
                ParseShapeErrorKind::PairsOrChain,
            ))
        };
        match last {
            Last::Dot(from, earlier, _) | Last::Chain(from, earlier) if gap == Gap::Dash => {
                self.stroke(from, dot, earlier.start..span.end)?;
                Ok(Last::Chain(dot, span))
            }
            Last::Dot(_, earlier, run) if gap == Gap::Line || run.is_some() => {
                Err(self.lone_dot(earlier, run))
            }
            Last::Dot(from, earlier, _) => {
                self.stroke(from, dot, earlier.start..span.end)?;
                Ok(Last::Pair(earlier.start..span.end, gap))
            }
            Last::Pair(pair, within) if gap == within || gap == Gap::Dash => {
                pairs_or_chain(pair.start)
            }
            Last::Run(run) | Last::Numbers(run, _) if gap == Gap::Dash => {
                Err(self.ambiguous_run(run))
            }
            Last::Run(run) | Last::Numbers(run, _) if gap != Gap::Line => {
                Ok(Last::Dot(dot, span, Some(run)))
            }
            _ => Ok(Last::Dot(dot, span, None)),
        }
    }

    fn stroke(&mut self, from: u8, to: u8, span: Range<usize>) -> Result<(), ParseShapeError> {
        if from == to {
            let notation = self.words.notation();
            let kind = ParseShapeErrorKind::Loop { dot: to, notation };
            return Err(ParseShapeError::new(span, kind));
        }
        self.sketch.add(from, to);
        Ok(())
    }

    /// In `(10,2)` the fault is more likely the run than the dot after it.
    fn lone_dot(&self, span: Range<usize>, run: Option<Range<usize>>) -> ParseShapeError {
        match run {
            Some(run) => self.ambiguous_run(run),
            None => ParseShapeError::new(span, ParseShapeErrorKind::LoneDot),
        }
    }

    fn ambiguous_run(&self, span: Range<usize>) -> ParseShapeError {
        syntax(self.words.ambiguous_run(span))
    }
}

fn syntax((span, error): Fault) -> ParseShapeError {
    ParseShapeError::new(span, error)
}
