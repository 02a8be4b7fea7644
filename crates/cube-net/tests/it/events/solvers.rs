//! The solvers of the 2×2×2 and the 4×4×4. Every solution is made on the stickers, and checked.

use std::collections::HashMap;
use std::error::Error;
use std::sync::LazyLock;

use cube_net::{Alg, CubeN, Mask, Metric, Orientation, Side, Solver2, Solver4, WrongCubeError};

use super::chance::seeded;

static SOLVER_2: LazyLock<Solver2> = LazyLock::new(Solver2::new);
static SOLVER_4: LazyLock<Solver4> = LazyLock::new(Solver4::new);

const OLL_PARITY: &str = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
const PLL_PARITY: &str = "2R2 U2 2R2 Uw2 2R2 2U2";

pub(super) fn after(size: usize, alg: &Alg) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    cube.turn(alg).unwrap();
    cube
}

pub(super) fn held(mut cube: CubeN, orientation: Orientation) -> CubeN {
    cube.rotate(orientation);
    cube
}

/// Checks that each move turns one of some blocks, such as `R Rw`, and that none merge.
#[track_caller]
pub(super) fn assert_turns_only(alg: &Alg, blocks: &str) {
    for word in alg.to_string().split_whitespace() {
        let block = word.trim_end_matches(['2', '\'']);
        assert!(blocks.split(' ').any(|allowed| allowed == block), "{alg}");
    }
    assert_eq!(&alg.simplify(), alg);
}

/// Solves a cube of either size, checks the solution, and gives its length.
#[track_caller]
fn solved_len(cube: &CubeN) -> u64 {
    let (solution, blocks) = match cube.size() {
        2 => (SOLVER_2.solve(cube).unwrap(), "U R F"),
        _ => (SOLVER_4.solve(cube).unwrap(), "U R F D L B Uw Rw Fw"),
    };
    assert_turns_only(&solution, blocks);
    let mut turned = cube.clone();
    turned.turn(&solution).unwrap();
    assert!(turned.is_solved(), "{solution} fails on {cube:?}");
    solution.count(Metric::Htm)
}

#[test]
fn a_solved_cube_needs_no_moves_however_it_is_held() {
    for size in [2, 4] {
        for orientation in Orientation::ALL {
            assert_eq!(
                solved_len(&held(CubeN::solved(size).unwrap(), orientation)),
                0
            );
        }
    }
}

#[test]
fn small_cubes_get_the_distances_of_a_search_over_stickers() {
    let turns: Alg = "U U2 U' R R2 R' F F2 F'".parse().unwrap();
    let mut distances = HashMap::from([(CubeN::solved(2).unwrap(), 0)]);
    for distance in 1..=4 {
        for cube in distances.keys().cloned().collect::<Vec<_>>() {
            for step in turns.steps() {
                let mut next = cube.clone();
                next.turn_layers(step.layer_move()).unwrap();
                distances.entry(next).or_insert(distance);
            }
        }
    }
    assert_eq!(distances.len(), 1 + 9 + 54 + 321 + 1_847);
    for (cube, distance) in distances {
        for orientation in Orientation::ALL {
            assert_eq!(solved_len(&held(cube.clone(), orientation)), distance);
        }
    }
}

#[test]
fn far_small_cubes_take_as_many_turns_however_they_are_held() {
    let mut rng = seeded(1);
    for orientation in Orientation::ALL.into_iter().cycle().take(480) {
        let cube = after(2, &Alg::random_moves(2, &mut rng).unwrap());
        let len = solved_len(&cube);
        assert!(len <= Solver2::GODS_NUMBER.into());
        assert_eq!(solved_len(&held(cube, orientation)), len);
    }
    // Swapping two corners across a face is known to take all 11 turns.
    let y_perm = "F R U' R' U' R U R' F' R U R' U' R' F R F'";
    assert_eq!(solved_len(&after(2, &y_perm.parse().unwrap())), 11);
}

#[test]
fn far_big_cubes_take_46_moves_or_fewer_on_average_however_they_are_held() {
    let mut rng = seeded(2);
    let lengths = Orientation::ALL.map(|orientation| {
        let scramble = Alg::random_moves(4, &mut rng).unwrap().repeated(3).unwrap();
        solved_len(&held(after(4, &scramble), orientation))
    });
    assert!(lengths.iter().sum::<u64>() <= 46 * 24, "{lengths:?}");
}

#[test]
fn both_parities_and_other_patterns_are_solved() {
    for alg in [
        OLL_PARITY,
        PLL_PARITY,
        &format!("{OLL_PARITY} y {PLL_PARITY} x"),
        "[2R, U' L' U]",
        "[2R U' 2L', U]",
        "[m, e]",
        "m2 e2 s2",
        "2R2 2U2 2F2",
        "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
    ] {
        let len = solved_len(&after(4, &alg.parse().unwrap()));
        assert!((1..=46).contains(&len), "{alg} took {len}");
    }
}

#[test]
fn a_big_cube_near_solved_gets_a_short_solution() {
    for (alg, len) in [
        ("R", 1),
        ("Lw'", 1),
        ("Dw2", 1),
        ("2F", 2),
        ("R U F", 3),
        ("x Rw U", 2),
    ] {
        assert_eq!(solved_len(&after(4, &alg.parse().unwrap())), len, "{alg}");
    }
}

#[test]
fn a_wrong_size_or_a_hidden_sticker_is_an_error_that_says_so() {
    for size in [1, 3, 5] {
        let cube = CubeN::solved(size).unwrap();
        let wrong = |expected| Err(WrongCubeError::WrongSize { size, expected });
        assert_eq!(SOLVER_2.solve(&cube), wrong(2));
        assert_eq!(SOLVER_4.solve(&cube), wrong(4));
    }
    let error = SOLVER_2.solve(CubeN::solved(4).unwrap()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the cube is of size 4, and this solver is for size 2"
    );

    let masked = |size| {
        let mut cube = CubeN::solved(size).unwrap();
        cube.put_mask(&Mask::OLL).unwrap();
        cube
    };
    let hidden = WrongCubeError::HiddenSticker {
        face: Side::Right,
        row: 0,
        column: 0,
    };
    assert_eq!(SOLVER_2.solve(masked(2)), Err(hidden.clone()));
    assert_eq!(SOLVER_4.solve(masked(4)), Err(hidden.clone()));
    assert_eq!(
        hidden.to_string(),
        "the sticker at row 0, column 0 of face R is hidden, counted from 0"
    );
}

/// The solvers rely on this: a state that no cube can reach is refused before it gets to them.
#[test]
fn any_stickers_that_make_a_cube_are_solved() {
    let mut refused = 0;
    for (size, step) in [(2, 1), (4, 97)] {
        let solved = CubeN::solved(size).unwrap().to_facelets().into_bytes();
        let swaps = (0..solved.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        for (a, b) in swaps.step_by(step).filter(|&(a, b)| solved[a] != solved[b]) {
            let mut stickers = solved.clone();
            stickers.swap(a, b);
            match CubeN::from_facelets(str::from_utf8(&stickers).unwrap()) {
                Ok(cube) => assert!(solved_len(&cube) > 0),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 240);
}

#[test]
fn the_calls_that_programs_are_written_against() -> Result<(), Box<dyn Error + Send + Sync>> {
    fn shared<T: Send + Sync + Clone + Default + std::fmt::Debug>(solver: &T) -> &T {
        solver
    }
    let mut big = after(4, &"Rw U".parse()?);
    let solution: Alg = shared(&*SOLVER_4).solve(&big)?;
    big.turn(&solution)?;
    assert!(big.is_solved());
    assert_eq!(
        shared(&*SOLVER_2)
            .solve(after(2, &"R U".parse()?))?
            .to_string(),
        "U' R'"
    );
    Ok(())
}

#[test]
fn a_4x4x4_within_six_moves_gets_a_shortest_solution() {
    let solver = cube_net::Solver4::new();
    for (scramble, shortest) in [
        ("Lw2 F2 R' 3Fw", 4),
        ("Uw' R B' L2 U' R'", 6),
        ("x 2R y Dw", 3),
        ("z", 0),
    ] {
        let mut cube = CubeN::solved(4).unwrap();
        cube.turn(&scramble.parse().unwrap()).unwrap();
        let solution = solver.solve(&cube).unwrap();
        assert_eq!(solution.steps().count(), shortest, "{scramble}");
        cube.turn(&solution).unwrap();
        assert!(cube.is_solved());
    }
}
