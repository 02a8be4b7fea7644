//! Reads the name of a facelet.

use core::ops::Range;
use core::str::FromStr;

use grid_geom::{Side, spanned_error};
use thiserror::Error;

use super::{Facelet, Layer};
use crate::names::characters::is_space;
use crate::names::place::MAX_SIZE;
use crate::names::side_of_letter;

/// How many layers the largest cube has on each side of its middle.
const MAX_LAYER: u16 = MAX_SIZE as u16 / 2;

spanned_error!(
    /// A text that is not the name of a [`Facelet`]. Its span is the face or the layer at fault.
    ParseFaceletNameError,
    ParseFaceletNameErrorKind
);

/// The cause of a [`ParseFaceletNameError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseFaceletNameErrorKind {
    /// The name does not start with a face.
    #[error("a sticker's name starts with its face, as a capital: U, R, F, D, L or B")]
    ExpectedFace,
    /// Something other than a layer comes after the face.
    #[error("expected a layer, such as R, r or 3r")]
    ExpectedLayer,
    /// No cube has a layer of this number.
    #[error("a layer's number is from 1 to {MAX_LAYER}")]
    LayerOutOfRange,
    /// A layer is parallel to the face or to an earlier layer, as in `UD` or `URl`.
    #[error("this layer is parallel to the face or to an earlier layer, so no piece is in both")]
    ParallelLayers,
}

grid_geom::serialize_error! {
    ParseFaceletNameErrorKind: ExpectedFace, ExpectedLayer, LayerOutOfRange, ParallelLayers
}

impl FromStr for Facelet {
    type Err = ParseFaceletNameError;

    fn from_str(text: &str) -> Result<Self, ParseFaceletNameError> {
        use ParseFaceletNameErrorKind::{ExpectedFace, ParallelLayers};
        let text = text.trim_end_matches(is_space);
        let start = text.len() - text.trim_start_matches(is_space).len();
        let (first, mut span) = character_at(text, start);
        let Some(face) = first.and_then(side_of_letter) else {
            return Err(ParseFaceletNameError::new(span, ExpectedFace));
        };
        let mut layers = [None; 2];
        while span.end < text.len() {
            let layer;
            (layer, span) = layer_at(text, span.end)?;
            let crosses = |side: Side| side.axis() != layer.side.axis();
            layers = match layers {
                [None, _] if crosses(face) => [Some(layer), None],
                [Some(earlier), None] if crosses(face) && crosses(earlier.side) => {
                    [Some(earlier), Some(layer)]
                }
                _ => return Err(ParseFaceletNameError::new(span, ParallelLayers)),
            };
        }
        Ok(Self::of_layers(face, layers))
    }
}

fn character_at(text: &str, at: usize) -> (Option<char>, Range<usize>) {
    let character = text[at..].chars().next();
    (character, at..at + character.map_or(0, char::len_utf8))
}

/// Reads a letter, with or without a number before it.
fn layer_at(text: &str, start: usize) -> Result<(Layer, Range<usize>), ParseFaceletNameError> {
    use ParseFaceletNameErrorKind::{ExpectedLayer, LayerOutOfRange};
    let digits = text[start..].bytes().take_while(u8::is_ascii_digit).count();
    let (letter, Range { end, .. }) = character_at(text, start + digits);
    let error = |kind| ParseFaceletNameError::new(start..end, kind);
    let letter = letter.ok_or(error(ExpectedLayer))?;
    let side = side_of_letter(letter.to_ascii_uppercase()).ok_or(error(ExpectedLayer))?;
    let depth = match text[start..start + digits].parse::<u16>() {
        _ if digits == 0 => letter.is_ascii_lowercase().into(),
        Ok(number @ 1..=MAX_LAYER) => number - 1,
        _ => return Err(error(LayerOutOfRange)),
    };
    Ok((Layer { side, depth }, start..end))
}
