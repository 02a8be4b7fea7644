//! Cycles.

use alloc::string::ToString;
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use crate::cubes::{Cycle, Cycles};
use crate::names::Facelet;

/// A list of [`Cycle`]s. It is output only, and no stored form.
impl<T> Serialize for Cycles<T>
where
    Cycle<T>: Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

/// These fields are output only: nothing reads them back, and a release may add some.
///
/// | Field | Holds |
/// | --- | --- |
/// | `text` | The cycle as it prints: `"(UF RU UB)"` |
/// | `places` | Its [places](Cycle::places): `["UF", "UR", "UB"]` |
/// | `faces` | The face that [one sticker](Cycle::stickers) is on at each place: `["up", "right", "up"]` |
/// | `twist` | Its [twist](Cycle::twist): 0, 1 or 2 |
impl Serialize for Cycle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Cycle" {
            text: self.to_string(),
            places: Vec::from_iter(self.places()),
            faces: Vec::from_iter(self.stickers().map(|(_, face)| face)),
            twist: self.twist(),
        })
    }
}

/// The same fields as a 3×3×3's cycle has, and on that size the same values. Each of its `places` is
/// named as [`Orbit::places`](crate::state::Orbit::places) names it.
impl Serialize for Cycle<Facelet> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_fields!(serializer, "Cycle" {
            text: self.to_string(),
            places: Vec::from_iter(self.stickers().map(Facelet::first_sticker)),
            faces: Vec::from_iter(self.stickers().map(Facelet::face)),
            twist: self.twist(),
        })
    }
}
