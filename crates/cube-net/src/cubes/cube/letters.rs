//! A cube's facelet letters, by vector shuffles. Storing 54 bytes one by one would take as long as
//! reading a scramble.

use grid_geom::Side;

use super::{
    CENTER_FACELETS, CENTERS, CORNER_FACELETS, CORNERS, Cube, EDGE_FACELETS, EDGES, TWIST,
};
use crate::arrays::MapCopy;
use crate::names::letter;
use crate::names::piece::{CENTER_SIDES, CORNER_SIDES, EDGE_SIDES};
use crate::simd::bytes::{Bytes, HALF, PIECE};
use crate::simd::{self, Job, Kernel, NOTHING, Rows, look_up};

impl Cube {
    /// For each facelet, the letter of the side where its sticker starts.
    #[inline]
    pub(crate) fn letters(self) -> [u8; 54] {
        simd::run(Letters(self))
    }
}

struct Letters(Cube);

impl Job for Letters {
    type Output = [u8; 54];

    #[inline(always)]
    fn run<K: Kernel>(self, kernel: K) -> [u8; 54] {
        let Self(cube) = self;
        if !K::IS_VECTOR {
            return cube.homes().map_copy(letter);
        }
        let mut shown: Rows = [[0; 32]; 3];
        for (shown, rows) in shown.iter_mut().zip(&TABLES.by_side) {
            *shown = look_up(kernel, rows, cube.0);
        }
        let mut letters = [[0; HALF]; 4];
        for (letters, &sources) in letters.iter_mut().zip(&TABLES.sources) {
            // A shuffle stays within its half. The half with the facelet's piece finds the letter, and
            // the other finds 0.
            let found = look_up(kernel, &shown, sources);
            for at in 0..HALF {
                letters[at] = found[at] | found[HALF + at];
            }
        }
        *letters.as_flattened().first_chunk().expect("64 is enough")
    }
}

struct Tables {
    /// For a place's first, second and third side, the letter that its byte shows there.
    by_side: [Rows; 3],
    /// For each run of 16 facelets, an index into what the places show: the place in the bits of a
    /// piece, and which of its sides in the bits of a twist.
    sources: [Bytes; 4],
}

const TABLES: Tables = {
    let mut tables = Tables {
        by_side: [[[0; 32]; 3]; 3],
        sources: [[NOTHING; 32]; 4],
    };
    tables.add(EDGES, &EDGE_SIDES, &EDGE_FACELETS);
    tables.add(CORNERS, &CORNER_SIDES, &CORNER_FACELETS);
    tables.add(CENTERS, &CENTER_SIDES, &CENTER_FACELETS);
    tables
};

impl Tables {
    /// Adds the pieces of one kind, whose bytes start at `first`.
    const fn add<const SIDES: usize>(
        &mut self,
        first: usize,
        sides: &[[Side; SIDES]],
        facelets: &[[usize; SIDES]],
    ) {
        let mut entry = 0;
        while entry < sides.len() * SIDES * SIDES {
            let (piece, twist, side) =
                (entry / SIDES / SIDES, entry / SIDES % SIDES, entry % SIDES);
            let (byte, facelet) = (first + piece, facelets[piece][side]);
            self.by_side[(side + twist) % SIDES][twist][byte] = letter(sides[piece][side]);
            self.sources[facelet / HALF][byte / HALF * HALF + facelet % HALF] =
                side as u8 * TWIST + (byte as u8 & PIECE);
            entry += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Move;

    #[test]
    fn the_letters_are_those_of_the_homes() {
        let mut cube = Cube::SOLVED;
        for first in Move::ALL {
            for second in Move::ALL {
                cube = cube.turned(&[first, second]);
                assert_eq!(cube.letters(), cube.homes().map(letter));
            }
        }
    }
}
