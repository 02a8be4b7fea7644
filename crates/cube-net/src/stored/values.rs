//! Names, moves, cubes, nets, masks and schemes.

use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::appearance::{Mask, Net, Scheme};
use crate::cubes::{Cube, CubeN, OrbitKind};
use crate::names::{Corner, Edge, Facelet, Piece};
use crate::notation::{Alg, Dialect, LayerMove, LimitError, Move, Moves, ParseAlgErrorKind};

stored_as_text!(
    Corner, Cube, Dialect, Edge, Facelet, LayerMove, Mask, Move, OrbitKind, Piece, Scheme
);

/// Its text.
impl Serialize for Alg {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        check_len(self.written_moves().count())?;
        serializer.collect_str(self)
    }
}

/// Reads its text. Stored text was printed from moves, so a last `(3f)` is a move, the `x2` of
/// `(R U) x2` is a rotation, and a name such as `F2L` is the moves that it spells.
impl<'de> Deserialize<'de> for Alg {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse_stored(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// Its text.
impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        check_len(self.len())?;
        serializer.collect_str(self)
    }
}

/// Reads its text. In stored text, a name such as `F2L` is the moves that it spells.
impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.parse::<Self>() {
            Err(error) if *error.kind() == ParseAlgErrorKind::Label => {
                let alg = Alg::parse_stored(&text).map_err(D::Error::custom)?;
                Self::try_from(&alg).map_err(D::Error::custom)
            }
            parsed => parsed.map_err(D::Error::custom),
        }
    }
}

/// A list collected in code can be too long to read back. Refuse it now, while it still exists.
fn check_len<E: serde::ser::Error>(moves: usize) -> Result<(), E> {
    if moves > Moves::MAX_LEN {
        return Err(E::custom(LimitError::TooManyMoves));
    }
    Ok(())
}

/// Its facelet string, with the stickers under a mask in lower case.
impl Serialize for CubeN {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_masked_facelets())
    }
}

impl<'de> Deserialize<'de> for CubeN {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let mut cube = Self::from_facelets(&text).map_err(D::Error::custom)?;
        let mut letters = text.bytes().filter(u8::is_ascii_alphabetic);
        cube.hide(|_, _, _| {
            letters
                .next()
                .is_some_and(|letter| letter.is_ascii_lowercase())
        });
        Ok(cube)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Net", deny_unknown_fields)]
struct StoredNet {
    text: String,
    scheme: Scheme,
}

/// Its compact `text`, and the `scheme` that gives those letters their meaning.
impl Serialize for Net {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (text, scheme) = (self.compact().to_string(), self.scheme());
        StoredNet { text, scheme }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Net {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredNet { text, scheme } = StoredNet::deserialize(deserializer)?;
        Self::parse_with(&text, scheme).map_err(D::Error::custom)
    }
}
