//! The 2×2×2's steps, lessons and cases, judged by its stickers.

mod cases;
mod lessons;
mod steps;

use cube_net::{Alg, CubeN, Move, Moves};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

fn turned(cube: &CubeN, moves: &[Move]) -> CubeN {
    let mut cube = cube.clone();
    cube.turn(&Alg::from_moves(moves.iter().copied()).unwrap())
        .unwrap();
    cube
}

fn scrambled(moves: &str) -> CubeN {
    turned(&CubeN::solved(2).unwrap(), &moves.parse::<Moves>().unwrap())
}

/// Cubes in every hold, some of them only a few turns from solved.
fn random_cubes(count: usize) -> impl Iterator<Item = CubeN> {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    (0..count).map(move |index| {
        let len = if index % 10 == 0 { index / 10 % 5 } else { 40 };
        let moves = Vec::from_iter((0..len).map(|_| Move::FACE_TURNS[rng.random_range(0..18)]));
        turned(&scrambled(""), &moves)
    })
}

/// For each face in the order URFDLB, the two facelets of its layer on each side beside it.
const RIMS: [[[usize; 2]; 4]; 6] = [
    [[4, 5], [8, 9], [16, 17], [20, 21]],
    [[1, 3], [9, 11], [13, 15], [20, 22]],
    [[2, 3], [4, 6], [12, 13], [17, 19]],
    [[6, 7], [10, 11], [18, 19], [22, 23]],
    [[0, 2], [8, 10], [12, 14], [21, 23]],
    [[0, 1], [5, 7], [14, 15], [16, 18]],
];
const DOWN: usize = 3;

/// A face's colour, if it has one, and on how many sides the corners of its layer match.
fn finished(facelets: &[u8], face: usize) -> Option<(u8, usize)> {
    let stickers = &facelets[4 * face..][..4];
    let bars = RIMS[face]
        .iter()
        .filter(|[one, other]| facelets[*one] == facelets[*other]);
    (stickers.iter().all(|&sticker| sticker == stickers[0])).then(|| (stickers[0], bars.count()))
}
