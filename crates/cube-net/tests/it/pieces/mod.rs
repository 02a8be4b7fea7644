//! The pieces of a cube of any size: their names, orbits and cycles.

mod cycles;
mod names;
mod orbits;
#[cfg(feature = "rand")]
mod random;

use cube_net::state::Facelet;
use cube_net::{CubeN, Side};
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::layer_moves;

fn named(name: &str) -> Facelet {
    name.parse().unwrap()
}

fn after(size: usize, moves: &str) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    cube.turn(&moves.parse().unwrap()).unwrap();
    cube
}

/// In the order of a facelet string.
fn all_facelets(size: usize) -> impl Iterator<Item = Facelet> {
    (0..6 * size * size).map(move |index| {
        let face = Side::ALL[index / (size * size)];
        Facelet::at(size, face, index / size % size, index % size).unwrap()
    })
}

/// Cubes of sizes 1 to 9, from solved to well mixed, and held in any way.
fn big_cubes() -> impl Strategy<Value = CubeN> {
    prop::strategy::Union::new((1..=9).map(|size| {
        prop::collection::vec(select(layer_moves(size)), 0..60).prop_map(move |moves| {
            let mut cube = CubeN::solved(size as usize).unwrap();
            for single in moves {
                cube.turn_layers(single).unwrap();
            }
            cube
        })
    }))
}
