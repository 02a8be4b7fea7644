//! The inverse of a cube.
//!
//! If the piece from `home` is at `place`, the inverse has the piece from `place` at `home`,
//! twisted the other way. That is a scatter, which has no vector instruction, and a `const fn`
//! could not use one. Storing single bytes is slow too, since the cube is next loaded whole. So a
//! table gives, for each place and its byte, a word with the inverse's byte already in position,
//! and the words of all places are joined in registers.

use super::{CENTERS, CORNERS, Cube, EDGES, FULL_TWIST, PIECE};

/// Evaluates to `[[$word; $values]; $places]`, for the places from byte `$start` on.
macro_rules! words {
    ($word:ty, $start:expr, $places:literal, $values:literal) => {{
        let mut table = [[0; $values]; $places];
        let mut entry = 0;
        while entry < $places * $values {
            let (place, byte) = (entry / $values, entry % $values);
            let position = (byte & PIECE as usize) % size_of::<$word>();
            table[place][byte] = (undone($start + place, byte as u8) as $word) << (8 * position);
            entry += 1;
        }
        table
    }};
}

// Each row's length is a power of two, so that a mask can stand in for the bounds check.
static EDGE_WORDS: [[u128; 32]; 12] = words!(u128, EDGES, 12, 32);
static CORNER_WORDS: [[u64; 64]; 8] = words!(u64, CORNERS, 8, 64);
static CENTER_WORDS: [[u64; 16]; 6] = words!(u64, CENTERS, 6, 16);

/// The byte of the inverse that comes from `byte` at `place`.
const fn undone(place: usize, byte: u8) -> u8 {
    let (twist, whole) = (byte & !PIECE, FULL_TWIST[place]);
    place as u8 & PIECE | ((whole - twist % whole) % whole)
}

impl Cube {
    /// The change that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        // The unused bytes are the same in every cube.
        let mut edges = u128::from_le_bytes(Self::SOLVED.part(EDGES)) & (u128::MAX << (8 * 12));
        let mut centers = u64::from_le_bytes(Self::SOLVED.part(CENTERS)) & (u64::MAX << (8 * 6));
        let mut corners = 0;

        let mut place = 0;
        while place < 12 {
            edges |= EDGE_WORDS[place][self.0[EDGES + place] as usize % 32];
            place += 1;
        }
        place = 0;
        while place < 8 {
            corners |= CORNER_WORDS[place][self.0[CORNERS + place] as usize % 64];
            place += 1;
        }
        place = 0;
        while place < 6 {
            centers |= CENTER_WORDS[place][self.0[CENTERS + place] as usize % 16];
            place += 1;
        }
        Self::SOLVED
            .with_part(EDGES, &edges.to_le_bytes())
            .with_part(CORNERS, &corners.to_le_bytes())
            .with_part(CENTERS, &centers.to_le_bytes())
    }
}
