//! Rolls as text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::ops::Range;
use core::str::FromStr;

use grid_geom::Direction;

use super::Rolls;
use ParseRollsErrorKind as Kind;

const LETTERS: [char; 4] = ['N', 'E', 'S', 'W'];

impl fmt::Display for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for block in self.blocks() {
            let repeats = block.count() > 1;
            if repeats {
                f.write_char('(')?;
            }
            for direction in block.directions() {
                f.write_char(LETTERS[direction.index()])?;
            }
            if repeats {
                write!(f, "){}", block.count())?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rolls(\"{self}\")")
    }
}

impl FromStr for Rolls {
    type Err = ParseRollsError;

    fn from_str(text: &str) -> Result<Self, ParseRollsError> {
        let mut rolls = Self::new();
        let mut pending = Vec::new();
        let mut opened_at = None;
        let mut place = 0;
        while let Some(character) = text[place..].chars().next() {
            let span = place..place + character.len_utf8();
            place = span.end;
            match character {
                'N' | 'n' => pending.push(Direction::North),
                'E' | 'e' => pending.push(Direction::East),
                'S' | 's' => pending.push(Direction::South),
                'W' | 'w' => pending.push(Direction::West),
                '(' if opened_at.is_some() => return Err(Kind::NestedBlock.at(span)),
                '(' => {
                    rolls.push_block(&pending, 1);
                    pending.clear();
                    opened_at = Some(span.start);
                }
                ')' => {
                    let start = opened_at.take().ok_or(Kind::UnopenedBlock.at(span))?;
                    if pending.is_empty() {
                        return Err(Kind::EmptyBlock.at(start..place));
                    }
                    rolls.push_block(&pending, read_count(text, &mut place)?);
                    pending.clear();
                }
                '0'..='9' => return Err(Kind::StrayCount.at(digits(text, span.start))),
                ',' | '\u{feff}' => {}
                _ if character.is_whitespace() => {}
                found => return Err(Kind::UnexpectedCharacter { found }.at(span)),
            }
        }
        if let Some(start) = opened_at {
            return Err(Kind::UnclosedBlock.at(start..start + 1));
        }
        rolls.push_block(&pending, 1);
        Ok(rolls)
    }
}

fn digits(text: &str, start: usize) -> Range<usize> {
    start..start + text[start..].bytes().take_while(u8::is_ascii_digit).count()
}

fn read_count(text: &str, place: &mut usize) -> Result<u64, ParseRollsError> {
    let span = digits(text, text.len() - text[*place..].trim_start().len());
    if span.is_empty() {
        return Err(Kind::MissingCount.at(*place..*place));
    }
    *place = span.end;
    text[span.clone()]
        .parse()
        .map_err(|_| Kind::CountTooLarge.at(span))
}

/// The cause of a [`ParseRollsError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRollsErrorKind {
    /// A character that is no roll.
    #[error("expected N, E, S or W, found {found:?}")]
    UnexpectedCharacter {
        /// The character.
        found: char,
    },
    /// A `(` inside a block.
    #[error("blocks do not nest")]
    NestedBlock,
    /// A `(` with no `)`.
    #[error("this '(' is never closed")]
    UnclosedBlock,
    /// A `)` with no `(`.
    #[error("this ')' closes no block")]
    UnopenedBlock,
    /// A block with no rolls.
    #[error("a block needs at least one roll")]
    EmptyBlock,
    /// A block with no count after it.
    #[error("a block needs a count after it, as in (EN)3")]
    MissingCount,
    /// Digits that follow no block.
    #[error("a count is one run of digits after a block, as in (EN)3000")]
    StrayCount,
    /// A count past `u64::MAX`.
    #[error("a count must be at most {}", u64::MAX)]
    CountTooLarge,
    /// In a game's play, a `[` with no `]`.
    #[error("this '[' is never closed")]
    UnclosedName,
    /// In a game's play, a name that none of its moves has.
    #[error("the game has no move named {found:?}")]
    UnknownMove {
        /// The name, cut short if it is long.
        found: String,
    },
    /// In a game's play, a name that several of its moves have.
    #[error("several of the game's moves print as this name")]
    AmbiguousMove,
    /// In a game's play, a named move inside a block.
    #[error("only rolls can repeat in a block: write this move out each time")]
    NameInBlock,
}

grid_geom::serialize_error! {
    ParseRollsErrorKind: UnexpectedCharacter, NestedBlock, UnclosedBlock, UnopenedBlock, EmptyBlock,
    MissingCount, StrayCount, CountTooLarge, UnclosedName, UnknownMove, AmbiguousMove, NameInBlock
}

grid_geom::spanned_error!(
    /// Why text is not a list of [`Rolls`], and where.
    ParseRollsError,
    ParseRollsErrorKind
);

impl ParseRollsErrorKind {
    pub(crate) fn at(self, span: Range<usize>) -> ParseRollsError {
        ParseRollsError::new(span, self)
    }
}
