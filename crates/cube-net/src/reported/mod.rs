//! From the face turns that a smart cube reports to the moves that the hands made.
//!
//! ```text
//! R'@0 L@5 F@260 F@300 R@500 L'@505    `turns_of` reads them from an `Alg`,
//! M'       F2          M               `merge` finds the slices and half turns,
//! M'       U2          M               `rename` names them for the turned centres,
//!                                      and `write` puts them back among the comments.
//! ```
//!
//! Reading a solve needs this much. The module `smart` has the public calls, and adds the gyroscope.

mod merge;
mod text;

use alloc::vec::Vec;

use grid_geom::Orientation;

pub(crate) use merge::{Gaps, merge};
pub(crate) use text::{TimedMove, other_moves, turns_of, write};

use crate::notation::Alg;

/// The moves that an algorithm's reported turns make up, for hands that start with the cube in `hold`.
pub(crate) fn without_gyroscope(alg: &Alg, gaps: Gaps, hold: Orientation) -> Vec<TimedMove> {
    let mut made = merge(turns_of(alg), gaps);
    rename(&mut made, hold);
    made
}

/// Renames moves from their centres to the places where those are, starting in `hold`.
pub(crate) fn rename(moves: &mut [TimedMove], mut hold: Orientation) {
    for TimedMove { single, .. } in moves {
        *single = single.rotated(hold);
        hold = hold.then(single.rotation_of_centers());
    }
}
