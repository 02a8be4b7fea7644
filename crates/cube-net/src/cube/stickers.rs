//! From pieces to stickers.

use grid_geom::Side;

use super::{Cube, TWIST};
use crate::piece::{CENTER_SIDES, CORNER_SIDES, EDGE_SIDES};

pub(super) const CORNER_FACELETS: [[usize; 3]; 8] = facelets_of(&CORNER_SIDES);
pub(super) const EDGE_FACELETS: [[usize; 2]; 12] = facelets_of(&EDGE_SIDES);
pub(super) const CENTER_FACELETS: [[usize; 1]; 6] = facelets_of(&CENTER_SIDES);

static CORNER_STICKERS: [[Side; 3]; 256] = stickers_by_byte(&CORNER_SIDES);
static EDGE_STICKERS: [[Side; 2]; 256] = stickers_by_byte(&EDGE_SIDES);

/// Each sticker lies one step from its face's centre towards every other side of its piece.
const fn facelets_of<const SIDES: usize, const PLACES: usize>(
    places: &[[Side; SIDES]; PLACES],
) -> [[usize; SIDES]; PLACES] {
    let mut facelets = [[0; SIDES]; PLACES];
    let mut sticker = 0;
    while sticker < PLACES * SIDES {
        let sides = places[sticker / SIDES];
        let face = sides[sticker % SIDES];
        let mut facelet = 9 * face.index() as i64 + 4;
        let mut other = 0;
        while other < SIDES {
            if let Some(direction) = face.direction_to(sides[other]) {
                let (east, north) = direction.offset();
                facelet += east - 3 * north;
            }
            other += 1;
        }
        facelets[sticker / SIDES][sticker % SIDES] = facelet as usize;
        sticker += 1;
    }
    facelets
}

/// What a place shows for each value of its byte. A row for every byte spares the bounds check.
const fn stickers_by_byte<const SIDES: usize>(pieces: &[[Side; SIDES]]) -> [[Side; SIDES]; 256] {
    let mut table = [[Side::Up; SIDES]; 256];
    let mut entry = 0;
    while entry < pieces.len() * SIDES * SIDES {
        let (piece, twist, sticker) = (entry / SIDES / SIDES, entry / SIDES % SIDES, entry % SIDES);
        table[piece + twist * TWIST as usize][(sticker + twist) % SIDES] = pieces[piece][sticker];
        entry += 1;
    }
    table
}

impl Cube {
    /// For each facelet, the side where its sticker starts.
    #[inline]
    pub(crate) fn homes(self) -> [Side; 54] {
        let mut homes = [Side::Up; 54];
        paint(
            &mut homes,
            &CORNER_FACELETS,
            self.corners(),
            &CORNER_STICKERS,
        );
        paint(&mut homes, &EDGE_FACELETS, self.edges(), &EDGE_STICKERS);
        for (face, [facelet]) in Side::ALL.into_iter().zip(CENTER_FACELETS) {
            homes[facelet] = self.center_at(face);
        }
        homes
    }
}

#[inline(always)]
fn paint<const SIDES: usize, const PLACES: usize>(
    homes: &mut [Side; 54],
    facelets: &[[usize; SIDES]; PLACES],
    bytes: [u8; PLACES],
    stickers: &[[Side; SIDES]; 256],
) {
    for place in 0..PLACES {
        for side in 0..SIDES {
            homes[facelets[place][side]] = stickers[usize::from(bytes[place])][side];
        }
    }
}

impl crate::Piece {
    /// The facelet on the first side of this place.
    pub(crate) fn first_facelet(self) -> usize {
        match self {
            Self::Corner(corner) => CORNER_FACELETS[corner.index()][0],
            Self::Edge(edge) => EDGE_FACELETS[edge.index()][0],
            Self::Center(side) => CENTER_FACELETS[side.index()][0],
        }
    }
}
