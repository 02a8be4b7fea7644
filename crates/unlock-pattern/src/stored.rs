//! Values as their text and their lock, read back through the parser and the checks.

use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Lock, Pattern, Rule, Shape};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Lock", deny_unknown_fields)]
struct StoredLock {
    columns: u8,
    rows: u8,
    min_length: u8,
    rule: Rule,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Pattern", deny_unknown_fields)]
struct StoredPattern {
    lock: Lock,
    dots: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Shape", deny_unknown_fields)]
struct StoredShape {
    lock: Lock,
    strokes: String,
}

/// In JSON, `{"columns":3,"rows":3,"min_length":4,"rule":"android"}`.
impl Serialize for Lock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredLock {
            columns: self.columns(),
            rows: self.rows(),
            min_length: self.min_length() as u8,
            rule: self.rule(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Lock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredLock::deserialize(deserializer)?;
        Self::new(stored.columns, stored.rows)
            .and_then(|lock| lock.with_min_length(stored.min_length.into()))
            .map(|lock| lock.with_rule(stored.rule))
            .map_err(Error::custom)
    }
}

/// In JSON, `{"lock":{...},"dots":"01247"}`.
impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (lock, dots) = (self.lock(), self.to_string());
        StoredPattern { lock, dots }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPattern { lock, dots } = StoredPattern::deserialize(deserializer)?;
        lock.parse_pattern(&dots).map_err(Error::custom)
    }
}

/// In JSON, `{"lock":{...},"strokes":"{(0,1),(1,2)}"}`.
impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (lock, strokes) = (self.lock(), self.to_string());
        StoredShape { lock, strokes }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredShape { lock, strokes } = StoredShape::deserialize(deserializer)?;
        lock.parse_shape(&strokes).map_err(Error::custom)
    }
}
