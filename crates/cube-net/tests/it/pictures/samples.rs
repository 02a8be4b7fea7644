//! The cubes and views that the pictures' tests draw. The pixel tests in `programs` use them too.

use cube_net::{Cube, CubeN, Moves, View};

pub(crate) const VIEWS: [View; 3] = [View::Net, View::Top, View::Corner];

pub(crate) fn cube(moves: &str) -> Cube {
    Cube::apply(&moves.parse::<Moves>().unwrap())
}

/// A cube with no symmetry that could hide a sticker in the wrong place.
pub(crate) fn scrambled(size: usize) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    for depth in (1..=size.div_ceil(2)).rev() {
        let moves = format!("{depth}Rw U' {depth}Fw L2 {depth}Dw' B R' {depth}Uw2 F D");
        cube.turn(&moves.parse().unwrap()).unwrap();
    }
    cube
}
