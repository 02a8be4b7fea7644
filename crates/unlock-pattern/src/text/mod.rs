//! Reading and printing. `lexer` finds words and what parts them, `words` turns a word into dots,
//! and `pattern` and `shape` each hold one grammar.

mod lexer;
mod notation;
mod pattern;
mod print;
mod shape;
mod syntax_error;
mod words;

pub use notation::{Notation, NotationError};
pub use pattern::{ParsePatternError, ParsePatternErrorKind};
pub use shape::{ParseShapeError, ParseShapeErrorKind};
pub use syntax_error::SyntaxError;

/// Defines an error that is a cause and a place.
macro_rules! parse_error {
    ($(#[$doc:meta])* $error:ident, $kind:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        #[error("{kind} (at byte {})", span.start)]
        pub struct $error {
            span: Range<usize>,
            kind: $kind,
        }

        impl $error {
            fn new(span: Range<usize>, kind: impl Into<$kind>) -> Self {
                let kind = kind.into();
                Self { span, kind }
            }

            /// The bytes of the input that are at fault.
            pub fn span(&self) -> Range<usize> {
                self.span.clone()
            }

            /// The cause.
            pub const fn kind(&self) -> &$kind {
                &self.kind
            }
        }
    };
}

pub(crate) use parse_error;
