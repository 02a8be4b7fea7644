//! Solves that have been read.

use core::time::Duration;

use serde::{Serialize, Serializer};

use crate::cases::{Analysis, Stage};
use crate::notation::Metric;

/// These fields are output only: nothing reads them back, and a release may add some.
///
/// | Field | Holds |
/// | --- | --- |
/// | `method` | Its name, such as `"CFOP"` |
/// | `scrambled` | The cube before the first move, as facelets |
/// | `is_finished` | Whether the cube was solved |
/// | `bottom`, `first_block` | [A side](Analysis::bottom) such as `"down"`, or null |
/// | `stages` | A list of [`Stage`]s |
/// | `rest` | The moves after the last of them, as text |
impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Analysis" {
            method: self.method(),
            scrambled: self.scrambled(),
            is_finished: self.is_finished(),
            bottom: self.bottom(),
            first_block: self.first_block(),
            stages: self[..],
            rest: self.rest(),
        })
    }
}

/// These fields are output only: nothing reads them back, and a release may add some.
///
/// | Field | Holds |
/// | --- | --- |
/// | `name` | Such as `"Pair 2"` |
/// | `moves` | Its moves, as text. A skip has `""` |
/// | `counts` | Their length in each [`Metric`]: `htm`, `qtm`, `stm` and `etm` |
/// | `case` | Such as `"OLL 27"`, or null |
/// | `start`, `end` | How many moves were made before it, and when it was done |
/// | `span` | The `start` and `end` of [its text](Stage::span), in bytes of UTF-8 |
/// | `duration_ms`, `pause_ms` | Its [duration](Stage::duration) and [pause](Stage::pause) in milliseconds, or null |
/// | `before`, `after` | The cube, as facelets |
impl Serialize for Stage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A time was read as milliseconds in a `u64`, and not every format has a `u128`.
        let millis = |time: Duration| time.as_millis() as u64;
        serialize_fields!(serializer, "Stage" {
            name: self.name(),
            moves: self.moves(),
            counts: Counts(self),
            case: self.case(),
            start: self.start(),
            end: self.end(),
            span: self.span(),
            duration_ms: self.duration().map(millis),
            pause_ms: self.pause().map(millis),
            before: self.before(),
            after: self.after(),
        })
    }
}

struct Counts<'a>(&'a Stage);

impl Serialize for Counts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Counts" {
            htm: self.0.count(Metric::Htm),
            qtm: self.0.count(Metric::Qtm),
            stm: self.0.count(Metric::Stm),
            etm: self.0.count(Metric::Etm),
        })
    }
}
