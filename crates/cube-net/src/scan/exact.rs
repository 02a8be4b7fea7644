//! Reads colours that are equal or not, such as letters.

use alloc::vec::Vec;

use grid_geom::Side;

use super::diagnose::{certainly, homes_of, same_faces, whole_cause, wrong_stickers};
use super::error::ScanError;
use super::fit::Fit;
use super::orbit::OrbitTable;
use super::order::FaceOrder;
use super::size_of_scan;
use super::value::Scan;
use crate::arrays::MapCopy;
use crate::cubes::cube::Cube;
use crate::cubes::cube_n::CubeN;
use crate::names::place::Place;
use crate::sorting::sort_by_key;

/// With the feature `scan`.
impl Cube {
    /// The cube that a scanner sees: 54 colours of any type, such as letters or your own enum.
    /// For other sizes see [`CubeN::from_colors`], and for a text or a camera's own colours, [`Scan`].
    ///
    /// Each face is named by its centre, so any colour scheme and any way of holding the cube will
    /// do. The result has its centres at home, and moves that solve it are for the cube as it was
    /// held.
    ///
    /// ```
    /// use cube_net::{Cube, FaceOrder, Move, ScanError, Side};
    ///
    /// let mut scan = *b"wwwwwwwwwgggoooooorrrggggggbbbrrrrrrooobbbbbbyyyyyyyyy";
    /// assert_eq!(Cube::from_colors(&scan, FaceOrder::Ulfrbd)?, Move::U.into());
    ///
    /// // The commonest slip of a camera is red for orange.
    /// scan[12] = b'r';
    /// let error = Cube::from_colors(&scan, FaceOrder::Ulfrbd).unwrap_err();
    /// assert!(matches!(error, ScanError::WrongCount { over: Side::Right, short: Side::Left, .. }));
    /// # Ok::<(), ScanError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no real cube looks so. Where one does in another order, the error names that order.
    pub fn from_colors<T: Eq>(colors: &[T], order: FaceOrder) -> Result<Self, ScanError> {
        let found = colors.len();
        if found != 54 {
            return Err(ScanError::WrongLength { found });
        }
        let read = |order| {
            let homes = by_centers(colors, order, 3)?;
            Self::from_homes(homes.first_chunk().expect("there are 54")).map_err(|error| {
                whole_cause(3, order, &indexes(&homes)).unwrap_or(ScanError::Invalid(error))
            })
        };
        read(order).map_err(|error| with_better_order(error, order, |other| read(other).is_ok()))
    }
}

/// With the feature `scan`.
impl CubeN {
    /// As [`Cube::from_colors`], for any size, which the count of the colours gives.
    ///
    /// An even size has no centres to name its faces. They are named so that the corner at the bottom,
    /// back and left is at home.
    ///
    /// ```
    /// use cube_net::{CubeN, FaceOrder};
    ///
    /// let mut turned = CubeN::solved(2)?;
    /// turned.turn(&"U".parse()?)?;
    /// assert_eq!(CubeN::from_colors(b"wwwwbbrrrrggyyyyggoooobb", FaceOrder::Urfdlb)?, turned);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no real cube looks so. Up to [`Scan::MAX_SIZE`], the error names the likely slip.
    pub fn from_colors<T: Eq>(colors: &[T], order: FaceOrder) -> Result<Self, ScanError> {
        let size = size_of_scan(colors.len(), 1..=Self::MAX_SIZE)?;
        let homes = |order| match size % 2 {
            0 => by_corners(colors, order, size),
            _ => by_centers(colors, order, size),
        };
        let is_real =
            |order| homes(order).is_ok_and(|homes| Self::from_homes(size, &homes).is_ok());
        let homes = homes(order).map_err(|error| with_better_order(error, order, is_real))?;
        Self::from_homes(size, &homes).map_err(|error| {
            if !(2..=Scan::MAX_SIZE).contains(&size) {
                return ScanError::Invalid(error);
            }
            whole_cause(size, order, &indexes(&homes)).unwrap_or_else(|| {
                let costs: Vec<_> = homes.iter().map(|home| certainly(home.index())).collect();
                let fit = Fit::new(&OrbitTable::all(size), size, &costs);
                wrong_stickers(size, order, &costs, &fit, || {
                    same_faces(size, |a, b| homes[a] == homes[b])
                })
            })
        })
    }
}

fn indexes(homes: &[Side]) -> Vec<u8> {
    homes.iter().map(|&home| home as u8).collect()
}

fn with_better_order(
    error: ScanError,
    named: FaceOrder,
    is_real: impl Fn(FaceOrder) -> bool,
) -> ScanError {
    let mut others = FaceOrder::ALL.iter().filter(|&&other| other != named);
    others
        .find(|&&other| is_real(other))
        .map_or(error, |&fits| ScanError::WrongOrder { named, fits })
}

/// Each facelet's home, on an even size.
fn by_corners<T: Eq>(colors: &[T], order: FaceOrder, size: usize) -> Result<Vec<Side>, ScanError> {
    let (mut known, mut indexes) = (Vec::new(), Vec::with_capacity(colors.len()));
    for color in order.positions(size).map(|position| &colors[position]) {
        let index = known.iter().take_while(|&&other| other != color).count();
        if index == known.len() {
            known.push(color);
        }
        if known.len() > 6 {
            break;
        }
        indexes.push(index as u8);
    }
    match known.len() {
        6 => Ok(homes_of(size, &indexes)),
        found => Err(ScanError::NotSixColors { found }),
    }
}

/// Each facelet's home, on an odd size.
fn by_centers<T: Eq>(colors: &[T], order: FaceOrder, size: usize) -> Result<Vec<Side>, ScanError> {
    let center_of = |face| order.position_of(Place::center(face, size), size);
    let centers = Side::ALL.map_copy(|face| &colors[center_of(face)]);
    let home_of = |color: &T| {
        Side::ALL
            .into_iter()
            .find(|face| centers[face.index()] == color)
    };
    for face in Side::ALL {
        if let Some(first) = home_of(centers[face.index()]).filter(|&first| first != face) {
            let faces = [first, face];
            return Err(ScanError::SameCenters { faces });
        }
        // Otherwise its eight stickers, which are right, would get the blame.
        let position = center_of(face);
        if size > 1
            && colors
                .iter()
                .filter(|&color| *color == colors[position])
                .count()
                == 1
        {
            return Err(ScanError::LoneCenter { position, face });
        }
    }

    let mut homes = alloc::vec![Side::Up; colors.len()];
    let mut counts = [0; 6];
    for (place, home) in Place::all(size).zip(&mut homes) {
        let position = order.position_of(place, size);
        *home = home_of(&colors[position]).ok_or(ScanError::UnknownColor {
            position,
            face: place.face,
            row: place.row,
            column: place.column,
        })?;
        counts[home.index()] += 1;
    }

    let mut by_count = Side::ALL;
    sort_by_key(&mut by_count, |face| counts[face.index()]);
    let [short, .., over] = by_count;
    if counts != [size * size; 6] {
        return Err(ScanError::WrongCount {
            over,
            over_count: counts[over.index()],
            short,
            short_count: counts[short.index()],
        });
    }
    Ok(homes)
}
