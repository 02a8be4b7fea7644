//! A scheme's colours, for a reader that cannot parse a scheme's text.

use alloc::format;

use grid_geom::Side;
use serde::{Serialize, Serializer};

use crate::appearance::{Color, Scheme};

/// A map from each side to its colour's `name`, `letter` and `hex`.
pub(super) struct Colors(pub(super) Scheme);

impl Serialize for Colors {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Side::ALL.map(|side| (side, ColorFields(self.0.color(side)))))
    }
}

struct ColorFields(Color);

impl Serialize for ColorFields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [red, green, blue] = self.0.rgb();
        serialize_fields!(serializer, "Color" {
            name: self.0.name(),
            letter: self.0.letter(),
            hex: format!("#{red:02x}{green:02x}{blue:02x}"),
        })
    }
}
