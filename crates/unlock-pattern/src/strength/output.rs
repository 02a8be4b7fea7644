//! A strength as output for other languages. It is not a stored form.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::meters::Strength;
use super::rating::Reason;

#[derive(Serialize)]
#[serde(rename = "Reason")]
struct WordedReason {
    kind: Reason,
    message: String,
}

/// Output only, and not a stored form: see [its fields](Strength#as-json).
impl Serialize for Strength {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let reasons = self.reasons().map(|kind| WordedReason {
            kind,
            message: kind.to_string(),
        });
        let mut fields = serializer.serialize_struct("Strength", 19)?;
        fields.serialize_field("rating", &self.rating())?;
        fields.serialize_field("reasons", &Vec::from_iter(reasons))?;
        fields.serialize_field("andriotis", &self.andriotis())?;
        fields.serialize_field("andriotis_band", &self.andriotis_band())?;
        fields.serialize_field("sun", &self.sun())?;
        fields.serialize_field("sun_band", &self.sun_band())?;
        fields.serialize_field("song", &self.song())?;
        fields.serialize_field("song_band", &self.song_band())?;
        fields.serialize_field("dots", &self.dots())?;
        fields.serialize_field("starts_top_left", &self.starts_top_left())?;
        fields.serialize_field("turns", &self.turns())?;
        fields.serialize_field("knight_moves", &self.knight_moves())?;
        fields.serialize_field("passed_over", &self.passed_over())?;
        fields.serialize_field("euclidean_length", &self.euclidean_length())?;
        fields.serialize_field("chebyshev_length", &self.chebyshev_length())?;
        fields.serialize_field("meetings", &self.meetings())?;
        fields.serialize_field("crossings", &self.crossings())?;
        fields.serialize_field("retraced", &self.retraced())?;
        fields.serialize_field("stroke_kinds", &self.stroke_kinds())?;
        fields.end()
    }
}
