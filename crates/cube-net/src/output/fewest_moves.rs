//! Attempts, insertions and judged solutions.

use alloc::string::ToString;

use serde::{Serialize, Serializer};

use crate::fewest_moves::{
    Attempt, AttemptStep, Cancellation, Insertion, Insertions, LegalSolution,
};

/// These fields are output only: nothing reads them back, and a release may add some.
///
/// | Field | Holds |
/// | --- | --- |
/// | `text` | The attempt as it prints |
/// | `moves`, `move_count`, `is_solved` | What the methods of those names give, with moves as text |
/// | `steps` | A list of [`AttemptStep`]s |
impl Serialize for Attempt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Attempt" {
            text: self.to_string(),
            moves: self.moves(),
            move_count: self.move_count(),
            is_solved: self.is_solved(),
            steps: self.steps(),
        })
    }
}

/// Output only: `step` (`"EO"`, `"DR"`, `"HTR"`, `"finish"` or null), `axis` (`"x"`, `"y"`, `"z"` or null), and its
/// `normal` and `inverse` moves as text.
impl Serialize for AttemptStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "AttemptStep" {
            step: self.step(),
            axis: self.axis(),
            normal: self.normal(),
            inverse: self.inverse(),
        })
    }
}

/// Output only: the [`Cycles`](crate::Cycles) that were `left`, a list of [`Insertion`]s as `insertions`, and the
/// solution's `moves` as text.
impl Serialize for Insertions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Insertions" {
            left: self.left(),
            insertions: &self[..],
            moves: self.moves(),
        })
    }
}

/// Output only: `skeleton`, `position`, `algorithm`, `cancelled` and `cancellations`, with moves as text.
impl Serialize for Insertion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Insertion" {
            skeleton: self.skeleton(),
            position: self.position(),
            algorithm: self.algorithm(),
            cancelled: self.cancelled(),
            cancellations: self.cancellations(),
        })
    }
}

/// Output only: the moves as `written` and as `merged`, as text.
impl Serialize for Cancellation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Cancellation" {
            written: self.written(),
            merged: self.merged(),
        })
    }
}

/// Output only: its `move_count`, and its `moves` as text.
impl Serialize for LegalSolution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "LegalSolution" {
            move_count: self.move_count(),
            moves: self.moves(),
        })
    }
}
