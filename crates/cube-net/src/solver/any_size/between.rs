//! What differs when the goal is another cube, and not the solved one.

use alloc::vec::Vec;

use grid_geom::Orientation;

use crate::arrays;
use crate::cubes::{Cube, CubeN, Orbit};
use crate::names::place::Place;

/// The rotation that takes one cube's corners to another's. There must be one.
pub(super) fn rotation_between(from: &CubeN, to: &CubeN) -> Orientation {
    let (from, to) = (from.corners(), to.corners().corners());
    let leads_there = |&rotation: &Orientation| (from * Cube::rotation(rotation)).corners() == to;
    let found = Orientation::ALL.into_iter().find(leads_there);
    found.expect("the corners differ only by a rotation")
}

/// A cube that is solved by any moves that lead from one cube to another, held in some way.
///
/// Each sticker has the colour of the face that it must go to. A centre could go to any of the four
/// places of its colour, so the centres are hidden. Moves that solve the rest may still be wrong for them.
pub(super) fn difference(from: &CubeN, to: &CubeN) -> CubeN {
    let size = from.size();
    let mut homes = Vec::from_iter(Place::all(size).map(|place| place.face));
    for orbit in Orbit::of_size(size).filter(|orbit| !orbit.kind().is_centers()) {
        let (have, mut place_of) = (from.labels(orbit), [0; 24]);
        for (spot, label) in (0..).zip(to.labels(orbit)) {
            place_of[usize::from(label)] = spot;
        }
        orbit.paint(
            &mut homes,
            arrays::from_fn(|spot| place_of[usize::from(have[spot])]),
        );
    }
    let mut cube = CubeN::from_homes_unchecked(size, &homes);
    cube.hide(|_, row, column| (1..size - 1).contains(&row) && (1..size - 1).contains(&column));
    cube
}
