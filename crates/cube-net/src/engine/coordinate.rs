//! Coordinates: small numbers that each describe one aspect of a cube, such as its corners' twists.
//!
//! A move's effect on a coordinate depends on nothing but the coordinate's value, so a table can
//! make the move without a whole cube. Each of these takes every value from 0 to its greatest.

use crate::arrays::MapCopy;
use crate::cubes::Cube;
use crate::cubes::cube::{PIECE, TWIST};

pub(crate) type Coordinate = fn(&Cube) -> u16;

/// The first of the four edges of the slice between `U` and `D`.
const FIRST_SLICE_EDGE: u8 = 8;

pub(crate) const TWISTS: usize = 2_187;
pub(crate) const CORNER_PERMUTATIONS: usize = 40_320;

/// How the corners are twisted. The last one follows from the others.
#[inline]
pub(crate) fn twists(cube: &Cube) -> u16 {
    read_twists(&cube.corners(), 3)
}

/// How the edges are flipped, a bit for each but the last.
#[inline]
pub(crate) fn flips(cube: &Cube) -> u16 {
    read_twists(&cube.edges(), 2)
}

/// Which four places hold the slice's edges, in any order.
#[inline]
pub(crate) fn slice_places(cube: &Cube) -> u16 {
    /// For each set of four places, how many such sets are less.
    static RANKS: [u16; 1 << 12] = {
        let mut ranks = [0; 1 << 12];
        let mut set = 1usize;
        while set < ranks.len() {
            ranks[set] = ranks[set - 1] + ((set - 1).count_ones() == 4) as u16;
            set += 1;
        }
        ranks
    };
    let in_slice = cube
        .edges()
        .map_copy(|edge| edge & PIECE >= FIRST_SLICE_EDGE);
    RANKS[(0..12).fold(0, |set, place| set | usize::from(in_slice[place]) << place)]
}

/// The permutation of the corners, however they are twisted.
#[inline]
pub(crate) fn corner_permutation(cube: &Cube) -> u16 {
    rank(cube.corners().map_copy(|corner| corner & PIECE), 8)
}

/// The permutation of the slice's edges, which must be in the slice and not flipped.
#[inline]
pub(crate) fn slice_permutation(cube: &Cube) -> u16 {
    let [.., a, b, c, d] = cube.edges();
    rank([a, b, c, d].map_copy(|edge| edge - FIRST_SLICE_EDGE), 4)
}

/// The places of the edges of the `U` layer, or of the `D` layer. All eight must be in those layers,
/// and not flipped. The two stand in for the order of all eight, whose tables would not fit the cache.
#[inline]
pub(crate) fn layer_edges<const IS_DOWN: bool>(cube: &Cube) -> u16 {
    // Inverts the permutation within one register: byte `n` gets the place of edge `n`.
    let edges = cube.edges();
    let places = (1..8).fold(0, |all, place| all | (place as u64) << (8 * edges[place]));
    rank(
        ((places >> (32 * u8::from(IS_DOWN))) as u32).to_le_bytes(),
        8,
    )
}

/// The twists of all pieces but the last, as the digits of a number.
#[inline]
fn read_twists<const LEN: usize>(pieces: &[u8; LEN], base: u16) -> u16 {
    let twists = pieces[..LEN - 1].iter().map(|piece| piece / TWIST);
    twists.fold(0, |value, twist| value * base + u16::from(twist))
}

/// The lexicographic rank of `items` among all ordered draws of `LEN` items from `0..pool`. Its
/// digits are the Lehmer code, and `pool` is at most 8.
#[inline]
fn rank<const LEN: usize>(items: [u8; LEN], pool: u8) -> u16 {
    // Byte `n` counts the items below `n` that are not yet drawn.
    let mut smaller_left: u64 = 0x0706_0504_0302_0100;
    (0..LEN).fold(0, |value, drawn| {
        let shift = 8 * items[drawn];
        let digit = (smaller_left >> shift) as u8;
        smaller_left -= 0x0101_0101_0101_0100 << shift;
        value * u16::from(pool - drawn as u8) + u16::from(digit)
    })
}
