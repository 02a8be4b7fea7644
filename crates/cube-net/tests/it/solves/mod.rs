//! Cases of the last layer, and the stages of a solve.

mod algorithms;
mod built;
mod keys;
mod last_layer;
mod on_any_side;
mod reading;
mod sets;
mod sheets;
mod stickers;
#[cfg(feature = "serde")]
mod stored;

use cube_net::{Alg, Analysis, Corner, Cube, Edge, Method, Move, Side, Turn, Twist};

const SUNE: &str = "R U R' U R U2 R'";
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn alg(text: &str) -> Alg {
    text.parse().unwrap()
}

fn cube(text: &str) -> Cube {
    Cube::try_from(&alg(text)).unwrap()
}

fn u(turn: Turn) -> Cube {
    Cube::apply(Move::face(Side::Up, turn).as_slice())
}

/// Reads a solve of the cube that it solves.
fn analyze(method: Method, solve: &str) -> Analysis {
    method.analyze(cube(solve).case(), &alg(solve)).unwrap()
}

fn ends(analysis: &Analysis) -> Vec<usize> {
    analysis.iter().map(|stage| stage.end()).collect()
}

/// All 62,208 cubes whose first two layers are solved. `from_pieces` refuses the impossible ones.
fn last_layers() -> Vec<Cube> {
    let digits =
        |base: usize, number: usize| [0, 1, 2, 3].map(|place| number / base.pow(place) % base);
    let orders = (0..256).map(|number| digits(4, number));
    let orders: Vec<_> = orders
        .filter(|order| (0..4).all(|piece| order.contains(&piece)))
        .collect();
    let twists = (0..81)
        .map(|number| digits(3, number))
        .filter(|twists| twists.iter().sum::<usize>() % 3 == 0);
    let mut cubes = Vec::new();
    for (twists, flips) in
        twists.flat_map(|twists| (0..16).map(move |flips| (twists, digits(2, flips))))
    {
        for (corner_order, edge_order) in orders
            .iter()
            .flat_map(|a| orders.iter().map(move |b| (a, b)))
        {
            let mut corners = Corner::ALL.map(|corner| (corner, Twist::Zero));
            let mut edges = Edge::ALL.map(|edge| (edge, false));
            for place in 0..4 {
                corners[place] = (Corner::ALL[corner_order[place]], Twist::ALL[twists[place]]);
                edges[place] = (Edge::ALL[edge_order[place]], flips[place] == 1);
            }
            cubes.extend(Cube::from_pieces(corners, edges));
        }
    }
    assert_eq!(cubes.len(), 62_208);
    cubes
}

fn has_oriented_edges(cube: Cube) -> bool {
    Edge::ALL.into_iter().all(|place| !cube.edge_at(place).1)
}

fn has_oriented_top(cube: Cube) -> bool {
    let facelets = cube.to_facelets().into_bytes();
    facelets[..9].iter().all(|&facelet| facelet == facelets[4])
}
