//! Feature `serde`: each value is its text, and reads back through its parser.

use alloc::string::String;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Alg, Cube, CubeN, LayerMove, Move, Moves};

macro_rules! stored_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

stored_as_text!(Alg, LayerMove, Move, Moves);

impl Serialize for Cube {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_facelets())
    }
}

impl<'de> Deserialize<'de> for Cube {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_facelets(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// Its facelet string, with the stickers under a mask in lower case.
impl Serialize for CubeN {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let letters = self.stickers().map(|(home, is_hidden)| {
            let letter = char::from(crate::facelets::letter(home));
            if is_hidden {
                letter.to_ascii_lowercase()
            } else {
                letter
            }
        });
        serializer.serialize_str(&letters.collect::<String>())
    }
}

impl<'de> Deserialize<'de> for CubeN {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let mut cube = Self::from_facelets(&text.to_ascii_uppercase()).map_err(D::Error::custom)?;
        let mut letters = text.bytes().filter(u8::is_ascii_alphabetic);
        cube.hide(|_, _, _| {
            letters
                .next()
                .is_some_and(|letter| letter.is_ascii_lowercase())
        });
        Ok(cube)
    }
}
