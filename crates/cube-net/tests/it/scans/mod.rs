//! From what a camera measured or a person typed to a cube in its own colours.

mod colors;
mod measured;
mod painting;
mod text;

use cube_net::{CubeN, FaceOrder};

const ORDER: FaceOrder = FaceOrder::Urfdlb;

fn mixed(size: usize) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    cube.turn(&"R U2 F' R2 U F2 R' U'".parse().unwrap())
        .unwrap();
    cube
}

/// For each of a cube's stickers, the one of six things that goes with its home.
fn each_sticker<T: Copy>(cube: &CubeN, by_side: [T; 6]) -> Vec<T> {
    let facelets = cube.to_facelets();
    let homes = facelets.chars().map(|home| "URFDLB".find(home).unwrap());
    homes.map(|home| by_side[home]).collect()
}
