//! Why some colours, each of which is known, make no real cube.

use alloc::vec;
use alloc::vec::Vec;

use grid_geom::{Orientation, Side, Turn};

use super::Costs;
use super::error::ScanError;
use super::fit::Fit;
use super::naming::name_colors;
use super::order::FaceOrder;
use crate::arrays;
use crate::cubes::cube::InvalidCubeError;
use crate::cubes::cube_n::CubeN;
use crate::names::place::Place;

/// The costs of a sticker that surely has this colour.
pub(super) fn certainly(color: usize) -> Costs {
    arrays::from_fn(|other| if other == color { 0.0 } else { 50.0 })
}

/// Each facelet's home, from its colour, which is below 6.
pub(super) fn homes_of(size: usize, colors: &[u8]) -> Vec<Side> {
    let mut home_of = Side::ALL;
    for (side, color) in Side::ALL.into_iter().zip(name_colors(size, |facelet| {
        certainly(colors[facelet].into())
    })) {
        home_of[color] = side;
    }
    colors
        .iter()
        .map(|&color| home_of[usize::from(color)])
        .collect()
}

fn check(size: usize, colors: &[u8]) -> Result<(), InvalidCubeError> {
    CubeN::from_homes(size, &homes_of(size, colors)).map(drop)
}

/// The facelets of a face, in the order in which a picture of it that is turned has them.
fn turned_face(size: usize, face: Side, turn: Turn) -> impl Iterator<Item = usize> {
    let back = Orientation::rotation(face, turn.inverse());
    (0..size * size).map(move |nth| {
        Place {
            face,
            row: nth / size,
            column: nth % size,
        }
        .rotated(back, size)
        .index(size)
    })
}

/// A cause that lies in the pieces' twists or in a whole face. It takes the colours in facelet order.
pub(super) fn whole_cause(size: usize, order: FaceOrder, colors: &[u8]) -> Option<ScanError> {
    use InvalidCubeError::{FlippedEdge, SwappedPieces, TwistedCorner};

    let mut as_listed = vec![0; colors.len()];
    order
        .positions(size)
        .zip(colors)
        .for_each(|(position, &color)| as_listed[position] = color);
    for &fits in FaceOrder::ALL.iter().filter(|&&other| other != order) {
        if check(
            size,
            &fits
                .positions(size)
                .map(|position| as_listed[position])
                .collect::<Vec<_>>(),
        )
        .is_ok()
        {
            return Some(ScanError::WrongOrder { named: order, fits });
        }
    }
    if let Err(error @ (TwistedCorner { .. } | FlippedEdge { .. } | SwappedPieces { .. })) =
        check(size, colors)
    {
        return Some(ScanError::Invalid(error));
    }
    turned_face_cause(size, colors).map(|(face, turn)| ScanError::TurnedFace { face, turn })
}

/// The one face whose picture is turned, and how, if the cube is real otherwise.
pub(super) fn turned_face_cause(size: usize, colors: &[u8]) -> Option<(Side, Turn)> {
    let turns = Side::ALL
        .into_iter()
        .flat_map(|face| Turn::ALL[1..].iter().map(move |&turn| (face, turn)));
    let mut mending = turns.filter(|&(face, turn)| {
        let mut mended = colors.to_vec();
        let pictured = &colors[face.index() * size * size..];
        turned_face(size, face, turn)
            .zip(pictured)
            .for_each(|(facelet, &color)| mended[facelet] = color);
        check(size, &mended).is_ok()
    });
    let (face, turn) = mending.next()?;
    // Where either of two faces may be the one, naming the first would be a guess.
    mending
        .all(|(other, _)| other == face)
        .then_some((face, turn))
}

/// Two faces that look alike, however one is turned.
pub(super) fn same_faces(
    size: usize,
    are_alike: impl Fn(usize, usize) -> bool,
) -> Option<ScanError> {
    let mut pairs = Side::ALL.into_iter().flat_map(|second| {
        Side::ALL[..second.index()]
            .iter()
            .map(move |&first| [first, second])
    });
    let faces = pairs.find(|&[first, second]| {
        Turn::ALL.into_iter().any(|turn| {
            turned_face(size, first, Turn::Zero)
                .zip(turned_face(size, second, turn))
                .all(|(a, b)| are_alike(a, b))
        })
    })?;
    Some(ScanError::SameFaces { faces })
}

/// The stickers that stand between some costs and their best fit. Unless they are two that are swapped,
/// `other_cause` is asked for a better account.
pub(super) fn wrong_stickers(
    size: usize,
    order: FaceOrder,
    costs: &[Costs],
    fit: &Fit,
    other_cause: impl FnOnce() -> Option<ScanError>,
) -> ScanError {
    let positions = order.positions_of(fit.doubtful.iter().copied(), size);
    if fit.is_one_swap(costs) {
        return ScanError::SwappedStickers { positions };
    }
    other_cause().unwrap_or(ScanError::WrongStickers { positions })
}
