//! Pictures, judged by what they show.

mod arrows;
mod markup;
mod pixels;
#[cfg(feature = "serde")]
mod stored;
mod terminal;

use cube_net::{Cube, CubeN, Moves, View};

const VIEWS: [View; 3] = [View::Net, View::Top, View::Corner];

fn cube(moves: &str) -> Cube {
    Cube::apply(&moves.parse::<Moves>().unwrap())
}

/// A cube with no symmetry that could hide a sticker in the wrong place.
fn scrambled(size: usize) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    for depth in (1..=size.div_ceil(2)).rev() {
        let moves = format!("{depth}Rw U' {depth}Fw L2 {depth}Dw' B R' {depth}Uw2 F D");
        cube.turn(&moves.parse().unwrap()).unwrap();
    }
    cube
}
