//! What a reader of a study's rows refuses.

use crate::text::ParsePatternErrorKind;

/// Why [`Reader::infer`](super::Reader::infer) cannot take some rows to count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberingError {
    /// No pattern has dot 0, and some row is a pattern only in keypad numbering.
    #[error("the row at index {index} has a {number} and no pattern a 0, so they count from 1")]
    CountsFromOne {
        /// The first such row, counted from 0.
        index: usize,
        /// The number of the keypad's last dot.
        number: u8,
    },
    /// No pattern has dot 0.
    #[error(
        "no pattern uses dot 0, so the rows may count from 1, or have lost their leading zeros"
    )]
    NoDotZero,
    /// Some patterns are bare runs of digits, and no run starts with 0.
    #[error("no run of digits starts with 0, so a spreadsheet may have turned 01247 into 1247")]
    NoLeadingZero,
}

grid_geom::serialize_error! { NumberingError: CountsFromOne { index }, NoDotZero, NoLeadingZero }

/// Which of a study's rows is bad, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the row at index {index}: {error}")]
#[non_exhaustive]
pub struct RowError {
    /// Which row it is, counted from 0.
    pub index: usize,
    /// The cause, and its place in the row.
    pub error: CellError,
}

grid_geom::serialize_error!(RowError);

#[cfg(feature = "serde")]
impl grid_geom::report::Report for RowError {
    fn message(&self) -> &dyn core::fmt::Display {
        self.error.kind()
    }

    fn variant(&self) -> (&'static str, usize) {
        (self.error.variant().0, 1)
    }

    fn text_span(&self) -> Option<core::ops::Range<usize>> {
        Some(self.error.span())
    }

    // Not the cell's own place: its `index` counts dots, and the span already marks that dot.
    fn serialize_place<S>(&self, fields: &mut S) -> Result<(), S::Error>
    where
        S: serde::ser::SerializeStruct,
    {
        fields.serialize_field("index", &self.index)
    }
}

grid_geom::spanned_error! {
    /// Why one of a study's cells cannot be [read](super::Reader::read_cell), and where.
    CellError, CellErrorKind
}

/// The cause of a [`CellError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellErrorKind {
    /// It is not a pattern.
    #[error(transparent)]
    Pattern(#[from] ParsePatternErrorKind),
    /// It is a pattern with a number before or after it, as in `03678 17`.
    #[error("this is a pattern and a number, such as a count or a row's name")]
    WithNumber,
}

grid_geom::serialize_error! { CellErrorKind: WithNumber; Pattern(0) }
