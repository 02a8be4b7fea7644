//! Shortest first faces and first layers.

use std::collections::HashSet;

use cube_net::search::{Goal2, Search2};
use cube_net::{CubeN, Move, Side, WrongCubeError};

use super::{DOWN, finished, random_cubes, scrambled, turned};

/// Where each facelet comes from in each turn of `U`, `R` and `F`, found by turning a cube's stickers one by one.
fn shuffles() -> Vec<[usize; 24]> {
    let cubes = Vec::from_iter(random_cubes(60));
    let shuffle = |&turn: &Move| {
        let pairs = Vec::from_iter(
            cubes
                .iter()
                .map(|cube| [cube.to_facelets(), turned(cube, &[turn]).to_facelets()]),
        );
        let is_origin = |from: usize, to: usize| {
            pairs
                .iter()
                .all(|[old, new]| old.as_bytes()[from] == new.as_bytes()[to])
        };
        std::array::from_fn(|to| (0..24).find(|&from| is_origin(from, to)).unwrap())
    };
    Move::FACE_TURNS[..9].iter().map(shuffle).collect()
}

/// For each colour, the fewest turns to its face and to its layer, on any side, by breadth-first search.
fn brute_force(cube: &CubeN, shuffles: &[[usize; 24]]) -> [[usize; 2]; 6] {
    let start: [u8; 24] = cube.to_facelets().into_bytes().try_into().unwrap();
    let (mut seen, mut level, mut lens) =
        (HashSet::from([start]), vec![start], [[usize::MAX; 2]; 6]);
    for len in 0.. {
        for (color, bars) in level
            .iter()
            .flat_map(|state| (0..6).filter_map(|face| finished(state, face)))
        {
            let goals = &mut lens[b"URFDLB"
                .iter()
                .position(|&letter| letter == color)
                .unwrap()];
            goals[..if bars == 4 { 2 } else { 1 }]
                .iter_mut()
                .for_each(|best| *best = len.min(*best));
        }
        if !lens.as_flattened().contains(&usize::MAX) {
            break;
        }
        let next = level.iter().flat_map(|state| {
            shuffles
                .iter()
                .map(|shuffle| shuffle.map(|from| state[from]))
        });
        level = next.filter(|&state| seen.insert(state)).collect();
    }
    lens
}

#[test]
fn first_faces_and_layers_agree_with_brute_force() {
    let (shuffles, searches) = (
        shuffles(),
        [Goal2::FirstFace, Goal2::FirstLayer].map(Search2::new),
    );
    for cube in random_cubes(40) {
        let lens = brute_force(&cube, &shuffles);
        for (goal, search) in searches.iter().enumerate() {
            for color in Side::ALL {
                let found = search.shortest_in(color, &cube).unwrap();
                assert_eq!(
                    (found.color(), found.turns().len()),
                    (color, lens[color.index()][goal]),
                    "{cube:?}"
                );
                let (letter, bars) = finished(
                    turned(&cube, &found.moves_with_inspection())
                        .to_facelets()
                        .as_bytes(),
                    DOWN,
                )
                .unwrap();
                assert!(letter == b"URFDLB"[color.index()] && (bars == 4 || goal == 0));
            }
            let best = lens.map(|lens| lens[goal]).into_iter().min();
            assert_eq!(Some(search.shortest(&cube).unwrap().turns().len()), best);
        }
    }
}

#[test]
fn solutions_come_shortest_first_and_each_once() {
    let (search, cube) = (
        Search2::new(Goal2::FirstLayer),
        scrambled("R U2 F' R2 U F U' R F2 U R'"),
    );
    let found = Vec::from_iter(search.solutions_in(Side::Left, &cube).unwrap().take(50));
    assert!(found.is_sorted_by_key(|found| found.turns().len()));
    assert_eq!(HashSet::<_>::from_iter(&found).len(), 50);
    for found in found {
        assert_eq!(
            finished(
                turned(&cube, &found.moves_with_inspection())
                    .to_facelets()
                    .as_bytes(),
                DOWN
            ),
            Some((b'L', 4))
        );
    }
}

#[test]
fn another_size_is_refused() {
    let error = Search2::new(Goal2::FirstFace).shortest(CubeN::solved(3).unwrap());
    assert_eq!(
        error,
        Err(WrongCubeError::WrongSize {
            size: 3,
            expected: 2
        })
    );
}
