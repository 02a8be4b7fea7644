//! From pieces to stickers.

use grid_geom::Side;

use super::{Cube, TWIST};
use crate::names::Piece;
use crate::names::piece::{CENTER_SIDES, CORNER_SIDES, EDGE_SIDES};
use crate::names::place::Place;

pub(crate) const CORNER_FACELETS: [[usize; 3]; 8] = facelets_of(&CORNER_SIDES);
pub(crate) const EDGE_FACELETS: [[usize; 2]; 12] = facelets_of(&EDGE_SIDES);
pub(crate) const CENTER_FACELETS: [[usize; 1]; 6] = facelets_of(&CENTER_SIDES);

/// The stickers that a place shows, for each value of its byte. It has a row for all 256 values,
/// most of them unused, so that a look-up needs no bounds check.
type Shown<const SIDES: usize> = [[Side; SIDES]; 256];

/// For each place, the facelet on each of its sides.
const fn facelets_of<const SIDES: usize, const PLACES: usize>(
    places: &[[Side; SIDES]; PLACES],
) -> [[usize; SIDES]; PLACES] {
    let mut facelets = [[0; SIDES]; PLACES];
    let mut sticker = 0;
    while sticker < PLACES * SIDES {
        let (place, side) = (sticker / SIDES, sticker % SIDES);
        facelets[place][side] = Place::of_piece(places[place][side], &places[place]).index(3);
        sticker += 1;
    }
    facelets
}

const fn stickers_by_byte<const SIDES: usize>(pieces: &[[Side; SIDES]]) -> Shown<SIDES> {
    let mut table = [[Side::Up; SIDES]; 256];
    let mut entry = 0;
    while entry < pieces.len() * SIDES * SIDES {
        let (piece, twist, sticker) = (entry / SIDES / SIDES, entry / SIDES % SIDES, entry % SIDES);
        table[piece + twist * TWIST as usize][(sticker + twist) % SIDES] = pieces[piece][sticker];
        entry += 1;
    }
    table
}

#[inline(always)]
fn paint_places<const SIDES: usize, const PLACES: usize>(
    stickers: &mut [Side; 54],
    facelets: &[[usize; SIDES]; PLACES],
    bytes: [u8; PLACES],
    table: &Shown<SIDES>,
) {
    for place in 0..PLACES {
        for side in 0..SIDES {
            stickers[facelets[place][side]] = table[usize::from(bytes[place])][side];
        }
    }
}

impl Cube {
    /// For each facelet, the side where its sticker starts.
    pub(crate) fn homes(self) -> [Side; 54] {
        static CORNERS: Shown<3> = stickers_by_byte(&CORNER_SIDES);
        static EDGES: Shown<2> = stickers_by_byte(&EDGE_SIDES);
        let mut homes = [Side::Up; 54];
        paint_places(&mut homes, &CORNER_FACELETS, self.corners(), &CORNERS);
        paint_places(&mut homes, &EDGE_FACELETS, self.edges(), &EDGES);
        for (face, [facelet]) in Side::ALL.into_iter().zip(CENTER_FACELETS) {
            homes[facelet] = self.center_at(face);
        }
        homes
    }
}

impl Piece {
    /// The facelet on the first side of this place.
    pub(crate) fn first_facelet(self) -> usize {
        match self {
            Self::Corner(corner) => CORNER_FACELETS[corner.index()][0],
            Self::Edge(edge) => EDGE_FACELETS[edge.index()][0],
            Self::Center(side) => CENTER_FACELETS[side.index()][0],
        }
    }
}
