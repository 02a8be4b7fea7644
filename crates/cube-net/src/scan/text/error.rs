//! Why a text is no scan.

use alloc::string::String;

use grid_geom::{Side, spanned_error};
use thiserror::Error;

use crate::appearance::Color;
use crate::scan::error::ScanError;
use crate::scan::value::Scan;

spanned_error!(
    /// A text that is no [`Scan`]. Where no one place is at fault, its span is the whole text.
    ParseScanError,
    ParseScanErrorKind
);

/// The cause of a [`ParseScanError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseScanErrorKind {
    /// The text is longer than [`Scan::MAX_TEXT_BYTES`].
    #[error("a scan cannot take over {} bytes", Scan::MAX_TEXT_BYTES)]
    TooLong,
    /// The text starts as JSON, and breaks its rules.
    #[error("this is not valid JSON")]
    InvalidJson,
    /// The text starts as JSON, and ends within a value.
    #[error("the JSON is cut short")]
    UnfinishedJson,
    /// A label, or a key of JSON, does not tell where its colours belong.
    #[error(
        "cannot tell what this labels: expected the six faces, the stickers' numbers, or r, g and b with a number each"
    )]
    UnknownKey,
    /// The numbers of the stickers skip one, or have one twice.
    #[error("expected the number {expected}: each must come once")]
    WrongNumber {
        /// The number that should come next.
        expected: u32,
    },
    /// A labelled face is missing, comes twice, or has too few or too many stickers.
    #[error("face {face} has {found} stickers, where the others have {expected}")]
    UnevenFace {
        /// The face.
        face: Side,
        /// How many it has.
        found: usize,
        /// How many most faces have.
        expected: usize,
    },
    /// A row of a table has an empty cell, or a word too many.
    #[error("this row has {found} values, where the others have {expected}")]
    UnevenRow {
        /// How many it has.
        found: usize,
        /// How many most rows have.
        expected: usize,
    },
    /// The text speaks of another kind of numbers, such as HSV or BGR, and no heading names the channels.
    #[error(
        "these may not be red, green and blue in that order: give those, under the heading r,g,b or b,g,r"
    )]
    NotRgb,
    /// A measured colour is written wrongly.
    #[error(transparent)]
    Samples(#[from] ParseSamplesErrorKind),
    /// A colour's name is longer than [`Color::MAX_NAME_BYTES`](crate::Color::MAX_NAME_BYTES).
    #[error("a colour's name cannot take over {} bytes", Color::MAX_NAME_BYTES)]
    LongName {
        /// The first sticker that has it.
        position: usize,
    },
    /// There are more than six names for colours.
    #[error("a cube has six colours, and sticker {position}, counted from 0, has a seventh")]
    OddColor {
        /// The first sticker that has the rarest one.
        position: usize,
    },
    /// The six names do not come equally often.
    #[error(
        "wrong count of colours: there is too much {over:?} and too little {short:?}, with {over_count} and \
         {short_count} stickers"
    )]
    WrongCount {
        /// The name that comes most often.
        over: String,
        /// How often that is.
        over_count: usize,
        /// The name that comes least often.
        short: String,
        /// How often that is.
        short_count: usize,
    },
    /// The colours make no real cube.
    #[error(transparent)]
    Cube(#[from] ScanError),
}

grid_geom::serialize_error! {
    ParseScanErrorKind: TooLong, InvalidJson, UnfinishedJson, UnknownKey, WrongNumber,
    UnevenFace { face }, UnevenRow, NotRgb, LongName { position }, OddColor { position }, WrongCount;
    Samples(0), Cube(0)
}

impl From<ParseSamplesError> for ParseScanError {
    fn from(error: ParseSamplesError) -> Self {
        Self::new(error.span, error.kind)
    }
}

spanned_error!(
    /// A text that is no list of measured colours.
    ParseSamplesError,
    ParseSamplesErrorKind
);

/// The cause of a [`ParseSamplesError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseSamplesErrorKind {
    /// The list starts in hex, and this is not six hex digits, nor `#` and three.
    #[error("expected a colour in hex, such as #e0262f")]
    NotHex,
    /// The list starts with numbers, and this is not one from 0 to 255.
    #[error("expected a number from 0 to 255")]
    NotAByte,
    /// No number is over 1, and this one has a decimal point.
    #[error("these numbers go from 0 to 1: multiply them by 255")]
    UnitScale,
    /// A bracket, a line or the text ends within a triple, as it does after four numbers.
    #[error("each colour needs three numbers: red, green and blue")]
    ShortTriple,
    /// There are more colours than a cube of [`Scan::MAX_SIZE`] has.
    #[error("more colours than a cube of size {} has", Scan::MAX_SIZE)]
    TooMany,
}

grid_geom::serialize_error! {
    ParseSamplesErrorKind: NotHex, NotAByte, UnitScale, ShortTriple, TooMany
}
