//! Random cubes and scrambles: fair, valid, and the same for the same seed.

use std::collections::BTreeSet;
use std::iter;

use cube_net::{Alg, Corner, Cube, CubeN, Edge, Metric, Moves, Pieces};
use rand::Rng;

use crate::events::chance::{Scripted, assert_uniform, seeded};
use crate::solver::SOLVER;

#[track_caller]
fn assert_real(cube: Cube) {
    assert_eq!(Cube::from_facelets(&cube.to_facelets()), Ok(cube));
}

#[test]
fn every_place_holds_each_piece_and_twist_equally_often() {
    let mut rng = seeded(1);
    let cubes: Vec<Cube> = iter::repeat_with(|| Cube::random(&mut rng))
        .take(48_000)
        .collect();
    for place in Corner::ALL {
        assert_uniform(cubes.iter().map(|cube| cube.corner_at(place)), 24);
    }
    for place in Edge::ALL {
        assert_uniform(cubes.iter().map(|cube| cube.edge_at(place)), 24);
    }
    // The two places that mend the parity.
    let pairs = cubes
        .iter()
        .map(|cube| (cube.edge_at(Edge::Ur), cube.edge_at(Edge::Uf)));
    assert_uniform(pairs, 24 * 22);
    cubes[..2_000].iter().copied().for_each(assert_real);
}

#[test]
fn each_case_of_a_few_pieces_is_real_and_equally_likely() {
    let zbll = Pieces::LAST_LAYER.with_edges_oriented();
    let corners = Pieces::NONE.with_corners([Corner::Urf, Corner::Dbl, Corner::Drb]);
    let pair = Pieces::NONE.with_corners([Corner::Ufl, Corner::Dfr]);
    for (pieces, cases) in [
        (zbll, 7_776),
        (zbll.with_corners_oriented(), 288),
        (corners, 27),
        (corners.with_edges([Edge::Br]), 27),
        (pair.with_edges([Edge::Df, Edge::Bl]), 12),
        (Pieces::NONE.with_edges([Edge::Uf, Edge::Db, Edge::Fl]), 12),
    ] {
        let mut rng = seeded(2);
        let cubes = iter::repeat_with(|| Cube::random_of(pieces, &mut rng)).take(30 * cases);
        let cubes: Vec<Cube> = cubes.collect();
        cubes.iter().copied().take(2_000).for_each(assert_real);
        assert_uniform(cubes, cases);
    }
}

#[test]
fn only_the_chosen_pieces_are_mixed() {
    for (pieces, corners, edges) in [
        (Pieces::NONE, 0, 0),
        (
            Pieces::NONE
                .with_corners([Corner::Dbl])
                .with_edges([Edge::Fr]),
            0,
            0,
        ),
        (Pieces::LAST_LAYER, 4, 4),
        (Pieces::CORNERS, 8, 0),
        (Pieces::EDGES, 0, 12),
        (Pieces::ALL, 8, 12),
    ] {
        let mut rng = seeded(3);
        let cubes = [(); 50].map(|()| Cube::random_of(pieces, &mut rng));
        cubes.into_iter().for_each(assert_real);
        for place in Corner::ALL {
            let mixed = cubes
                .iter()
                .any(|c| c.corner_at(place) != Cube::SOLVED.corner_at(place));
            assert_eq!(mixed, place.index() < corners);
        }
        for place in Edge::ALL {
            let mixed = cubes
                .iter()
                .any(|cube| cube.edge_at(place) != (place, false));
            assert_eq!(mixed, place.index() < edges);
        }
    }
}

#[test]
fn a_scramble_leads_to_the_random_cube() {
    for seed in 0..100 {
        let scramble = SOLVER.random_scramble(&mut seeded(seed));
        assert!((2..=20).contains(&scramble.len()));
        assert_eq!(Cube::apply(&scramble), Cube::random(&mut seeded(seed)));

        let scramble = SOLVER.random_scramble_of(Pieces::LAST_LAYER, &mut seeded(seed));
        assert!(scramble.len() >= 15);
        assert_eq!(
            Cube::apply(&scramble),
            Cube::random_of(Pieces::LAST_LAYER, &mut seeded(seed))
        );
    }
}

#[test]
fn a_cube_under_two_turns_from_solved_is_drawn_again() {
    // The greatest number leaves a piece in place, and 0 swaps it to the front or leaves it untwisted.
    let script = |first_three: u64| {
        let order = |pieces: usize| [vec![first_three; 3], vec![u64::MAX; pieces - 4]].concat();
        [order(8), order(12), vec![0; 7 + 11]].concat().into_iter()
    };
    for (first_three, moves) in [(u64::MAX, ""), (0, "U")] {
        let near = Cube::apply(&moves.parse::<Moves>().unwrap());
        assert_eq!(Cube::random(&mut Scripted(script(first_three))), near);

        let mut rest = seeded(4);
        let mut rng = Scripted(script(first_three).chain(iter::repeat_with(|| rest.next_u64())));
        assert_eq!(
            SOLVER.random_scramble(&mut rng),
            SOLVER.random_scramble(&mut seeded(4))
        );
    }
}

#[test]
fn a_stuck_generator_does_not_hang_a_scramble() {
    for stuck in [0, 1 << 63, u64::MAX] {
        let mut rng = Scripted(iter::repeat(stuck));
        assert!(SOLVER.random_scramble(&mut rng).len() >= 2);
        assert_eq!(
            Alg::random_moves(4, &mut rng).unwrap().count(Metric::Htm),
            40
        );
    }
}

#[test]
fn the_same_seed_gives_the_same_result_on_every_platform() {
    assert_eq!(
        Cube::random(&mut seeded(7)).to_facelets(),
        "LBLDUBURDRRDLRULULRDBUFDRFFDLUUDLUFUDBFFLFRBFFLBRBRBDB"
    );
    let scrambles = [
        SOLVER.random_scramble(&mut seeded(7)).to_string(),
        Alg::random_moves(4, &mut seeded(7)).unwrap().to_string(),
    ];
    assert_eq!(
        scrambles,
        [
            "B2 R U' R' B' R F' B R U L2 D2 B2 D' R2 U2 B2 R2 F2 R",
            "Rw F' Uw2 R' U' Rw2 D U2 L U Uw' R U2 B Rw' F2 Uw2 U2 Rw D2 \
             U' Fw' Rw2 Uw D' Fw L' Rw' Fw2 L U' D2 L2 Fw B U L' U' Rw' D"
        ]
    );
}

#[test]
fn random_moves_have_the_right_length_and_never_merge() {
    let lengths = [
        (1, 0),
        (2, 25),
        (3, 25),
        (4, 40),
        (5, 60),
        (6, 80),
        (7, 100),
        (20, 360),
    ];
    for (size, len) in lengths {
        for seed in 0..50 {
            let scramble = Alg::random_moves(size, &mut seeded(seed)).unwrap();
            assert_eq!(scramble.count(Metric::Htm), len);
            assert_eq!(scramble.simplify().count(Metric::Htm), len, "{scramble}");
            assert_eq!(scramble.to_string().parse(), Ok(scramble.clone()));
            CubeN::solved(size).unwrap().turn(&scramble).unwrap();
        }
    }
}

#[test]
fn random_moves_turn_each_block_equally_often() {
    for (size, blocks) in [
        (2, "R U F"),
        (3, "R U F L D B"),
        (4, "R U F L D B Rw Uw Fw"),
        (5, "R U F L D B Rw Uw Fw Lw Dw Bw"),
        (6, "R U F L D B Rw Uw Fw Lw Dw Bw 3Rw 3Uw 3Fw"),
        (7, "R U F L D B Rw Uw Fw Lw Dw Bw 3Rw 3Uw 3Fw 3Lw 3Dw 3Bw"),
    ] {
        let mut rng = seeded(5);
        // Moves of one scramble depend on each other, so take one from each.
        let last_move = |_| {
            let scramble = Alg::random_moves(size, &mut rng).unwrap().to_string();
            scramble.rsplit(' ').next().unwrap().to_owned()
        };
        let moves: Vec<String> = (0..1_500).map(last_move).collect();
        let seen: BTreeSet<&str> = moves
            .iter()
            .map(|m| m.trim_end_matches(['2', '\'']))
            .collect();
        assert_eq!(seen, blocks.split(' ').collect());
        assert_uniform(&moves, 9 * (size - 1));
    }
}

#[test]
fn random_moves_take_the_sizes_that_cubes_do() {
    let largest = Alg::random_moves(CubeN::MAX_SIZE, &mut seeded(6)).unwrap();
    assert_eq!(largest.count(Metric::Htm), 40_920);
    for size in [0, CubeN::MAX_SIZE + 1, usize::MAX] {
        let error = Alg::random_moves(size, &mut seeded(6)).unwrap_err();
        assert_eq!(error, CubeN::solved(size).unwrap_err());
    }
}
