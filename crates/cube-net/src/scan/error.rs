//! Why some colours make no cube.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use grid_geom::{Side, Turn};
use thiserror::Error;

use super::order::FaceOrder;
use crate::cubes::cube::InvalidCubeError;
use crate::names::letter;

/// Why some colours make no cube. It names a colour by the face whose centre has it, and a
/// sticker by its *position*: its index in the scan.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ScanError {
    /// There are not 54 colours.
    #[error("wrong length: {found} stickers, not 54")]
    WrongLength {
        /// How many there are.
        found: usize,
    },
    /// The colours make a real cube, but in another order than the one named.
    #[error("no real cube looks so in the order {named}, but one does in the order {fits}")]
    WrongOrder {
        /// The order that was asked for.
        named: FaceOrder,
        /// An order in which they make a cube.
        fits: FaceOrder,
    },
    /// Two centres have one colour.
    #[error("the centres of {} and {} have the same colour", name(faces[0]), name(faces[1]))]
    SameCenters {
        /// Their faces.
        faces: [Side; 2],
    },
    /// A centre has a colour that no other sticker has, as when a logo hides it.
    #[error(
        "sticker {position}, counted from 0, is the centre of {}, and no other has its colour",
        name(*face)
    )]
    LoneCenter {
        /// Its index in the scan.
        position: usize,
        /// Its face.
        face: Side,
    },
    /// A sticker has a colour that no centre has.
    #[error(
        "sticker {position} has the colour of no centre: it is at row {row}, column {column} of {}, \
         all counted from 0", name(*face)
    )]
    UnknownColor {
        /// Its index in the scan.
        position: usize,
        /// Its face.
        face: Side,
        /// Its row on that face.
        row: usize,
        /// Its column on that face.
        column: usize,
    },
    /// Some stickers were taken for another colour. The [module](crate::state) has a recipe that
    /// finds a single such slip.
    #[error(
        "wrong count of colours: {over_count} stickers have that of the {} centre and {short_count} \
         that of the {} centre, where all need as many", name(*over), name(*short)
    )]
    WrongCount {
        /// The face whose colour comes most often.
        over: Side,
        /// How often that is.
        over_count: usize,
        /// The face whose colour comes least often.
        short: Side,
        /// How often that is.
        short_count: usize,
    },
    /// A cube of even size does not have six different colours.
    #[error("a cube has six colours, and these stickers have {}", if *found > 6 { "more".into() } else { found.to_string() })]
    NotSixColors {
        /// How many there are, counted up to 7.
        found: usize,
    },
    /// No cube that this call reads has so many stickers.
    #[error(
        "wrong length: {found} stickers, where a cube of size n has 6 n², for n from {min_size} to {max_size}"
    )]
    NoSuchSize {
        /// How many there are.
        found: usize,
        /// The least size that the call reads.
        min_size: usize,
        /// The greatest.
        max_size: usize,
    },
    /// A [`Painting`](super::Painting) cannot have this size.
    #[error(
        "a painted cube has a size from 2 to {}, and not {size}",
        super::Scan::MAX_SIZE
    )]
    PaintingSize {
        /// The size that was given.
        size: usize,
    },
    /// A [correction](super::Scan::with_correction), or some paint, is for a sticker that the cube lacks.
    #[error("the cube has no sticker {position}, counted from 0")]
    NoSuchSticker {
        /// The position that was given.
        position: usize,
    },
    /// A [correction](super::Scan::with_correction) fits no real cube, beside the clear stickers and the
    /// earlier corrections.
    #[error("sticker {position}, counted from 0, cannot have the colour of {}", name(*color_of))]
    WrongCorrection {
        /// The sticker.
        position: usize,
        /// The side whose colour it was given.
        color_of: Side,
    },
    /// The measured colours do not fall into six groups, as in noise, or in a grey or a dark picture.
    #[error(
        "the stickers do not show six distinct colours: the picture may be grey, dark or not of a cube"
    )]
    Indistinct,
    /// Two faces look alike, and the cube would be real only if they did not.
    #[error("{} and {} look alike: one face was scanned twice", name(faces[0]), name(faces[1]))]
    SameFaces {
        /// The faces.
        faces: [Side; 2],
    },
    /// The cube is real if one face's picture is turned back.
    #[error("face {} was scanned turned {}", name(*face), match turn {
        Turn::Clockwise => "a quarter clockwise",
        Turn::Half => "upside down",
        _ => "a quarter counterclockwise",
    })]
    TurnedFace {
        /// The face.
        face: Side,
        /// How its picture is turned from the way that it lies on the net.
        turn: Turn,
    },
    /// The cube is real if two stickers change places.
    #[error("two stickers are swapped, {}{}, counted from 0", if positions.len() > 2 { "among " } else { "" }, list(positions))]
    SwappedStickers {
        /// The two, or more where several pairs would do.
        positions: Vec<usize>,
    },
    /// Some stickers clearly have colours that make no real cube with the rest.
    #[error(
        "no real cube looks so: look again at stickers {}, counted from 0",
        list(positions)
    )]
    WrongStickers {
        /// Those that differ from a nearest real cube.
        positions: Vec<usize>,
    },
    /// The pieces are whole, but a corner is twisted, an edge is flipped or two pieces are swapped. Or
    /// from [`Cube::from_colors`](crate::Cube::from_colors), a piece does not exist or comes twice.
    #[error(transparent)]
    Invalid(InvalidCubeError),
}

grid_geom::serialize_error! {
    ScanError: WrongLength, WrongOrder, SameCenters { faces }, LoneCenter { position, face },
    UnknownColor { position, face, row, column }, WrongCount, NotSixColors, NoSuchSize, PaintingSize,
    NoSuchSticker { position }, WrongCorrection { position }, Indistinct, SameFaces { faces },
    TurnedFace { face }, SwappedStickers { positions }, WrongStickers { positions };
    Invalid(0)
}

fn name(face: Side) -> char {
    letter(face).into()
}

fn list(positions: &[usize]) -> String {
    const MOST: usize = 24;
    let mut words: Vec<String> = positions.iter().take(MOST).map(usize::to_string).collect();
    if positions.len() > MOST {
        words.push("more".into());
    }
    match &words[..] {
        [first @ .., last] if !first.is_empty() => {
            alloc::format!("{} and {last}", first.join(", "))
        }
        _ => words.concat(),
    }
}
