//! Goals and move sets.

use alloc::string::String;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engine::move_set::MoveSet;
use crate::search::{Goal, Goal2, NamedGoal};

stored_as_text!(Goal2, MoveSet, NamedGoal);

/// Its text.
impl Serialize for Goal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads its text. In stored text, `DR` is always the edge.
impl<'de> Deserialize<'de> for Goal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse_stored(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
