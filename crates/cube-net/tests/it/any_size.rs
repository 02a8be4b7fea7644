//! The solver of any size. Most tests give it few nodes, which changes only the length.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use cube_net::solver::{Budget, SolveCubeNError, SolverN, Stopped};
use cube_net::{
    Alg, Cube, CubeN, LayerMove, Layers, Mask, Metric, Orientation, Side, Solver, Solver2, Solver4,
    Turn, WrongCubeError,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

static SOLVER: LazyLock<SolverN> = LazyLock::new(SolverN::new);

fn rng(seed: usize) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed as u64)
}

fn turned(cube: &CubeN, alg: &Alg) -> CubeN {
    let mut cube = cube.clone();
    cube.turn(alg).unwrap();
    cube
}

fn after(size: usize, moves: &str) -> CubeN {
    turned(&CubeN::solved(size).unwrap(), &moves.parse().unwrap())
}

fn held_anyhow(mut cube: CubeN, rng: &mut ChaCha8Rng) -> CubeN {
    cube.rotate(Orientation::ALL[rng.random_range(0..24)]);
    cube
}

fn random(size: usize, rng: &mut ChaCha8Rng) -> CubeN {
    held_anyhow(CubeN::random(size, rng).unwrap(), rng)
}

/// The least that the docs promise to be enough.
fn small_budget(size: usize) -> Budget<'static> {
    Budget::new().with_node_limit(1_000_000 + 20_000 * (size * size) as u64)
}

/// The length of a solution, which is checked.
#[track_caller]
fn solved_in(cube: &CubeN, budget: &mut Budget<'_>) -> u64 {
    let solution = SOLVER.solve_within(cube, budget).unwrap();
    assert!(turned(cube, &solution).is_solved(), "{cube:?}");
    assert_eq!(solution.count(Metric::Stm), solution.count(Metric::Etm));
    solution.count(Metric::Stm)
}

/// Blocks of any layers, each on another axis than the one before.
fn random_blocks(size: usize, count: usize, rng: &mut ChaCha8Rng) -> Alg {
    let mut side = Side::Up;
    let mut next = || {
        let others = Side::ALL.into_iter().filter(|it| it.axis() != side.axis());
        side = Vec::from_iter(others)[rng.random_range(0..4)];
        let last = rng.random_range(1..=size as u32 / 2);
        let layers = Layers::Range(rng.random_range(1..=last), last);
        LayerMove::new(side, layers, Turn::ALL[rng.random_range(1..4)]).unwrap()
    };
    Alg::from_moves((0..count).map(|_| next())).unwrap()
}

#[test]
fn random_cubes_of_every_size_are_solved_however_they_are_held() {
    let small_ones = (5..=8).cycle().take(24);
    for (seed, size) in (1..=17).chain([32, 45]).chain(small_ones).enumerate() {
        let cube = random(size, &mut rng(seed));
        let length = solved_in(&cube, &mut small_budget(size));
        assert!(
            length <= 5 * (size * size) as u64,
            "{length} on size {size}"
        );
    }
}

#[test]
fn more_nodes_buy_shorter_solutions() {
    let total = |nodes| {
        let lengths = (0..4).map(|seed| {
            let mut budget = Budget::new().with_node_limit(nodes);
            let length = solved_in(&random(6, &mut rng(seed)), &mut budget);
            assert!((nodes / 2..nodes).contains(&budget.progress().nodes()));
            length
        });
        lengths.sum::<u64>()
    };
    let (few, many) = (total(700_000), total(12_000_000));
    assert!(many + 4 * 10 < few && many < 4 * 145, "{few} and {many}");
}

#[test]
fn sizes_2_to_4_get_the_moves_of_their_own_solvers() {
    let (two, three, four) = (Solver2::new(), Solver::new(), Solver4::new());
    for seed in 0..5 {
        let cube = random(2, &mut rng(seed));
        assert_eq!(SOLVER.solve(&cube), two.solve(&cube));
        let cube = random(3, &mut rng(seed));
        let moves = three.solve(Cube::try_from(&cube).unwrap(), 20).unwrap();
        assert_eq!(SOLVER.solve(&cube), Ok(Alg::from(&moves)));
        let cube = random(4, &mut rng(seed));
        assert_eq!(SOLVER.solve(&cube), four.solve(&cube));
    }
}

#[test]
fn a_cube_a_few_moves_from_solved_gets_no_more() {
    for (seed, size) in [4, 5, 6, 7, 12, 33, 256].into_iter().enumerate() {
        let rng = &mut rng(seed);
        for count in 0..=5 {
            let cube = turned(
                &CubeN::solved(size).unwrap(),
                &random_blocks(size, count, rng),
            );
            let length = solved_in(&held_anyhow(cube, rng), &mut Budget::new());
            assert!(
                length <= count as u64,
                "{length} for {count} on size {size}"
            );
        }
    }
    // Each of these hides its last move.
    for (moves, count) in [
        ("2R U 2R'", 3),
        ("[2R, 3U]", 4),
        ("[3Rw, U]", 4),
        ("[M, E]", 4),
    ] {
        assert_eq!(
            solved_in(&after(9, moves), &mut Budget::new()),
            count,
            "{moves}"
        );
    }
}

#[test]
fn layers_that_turned_together_are_solved_together() {
    let three = "D2 F' R U2 B L' D F2 U' R2 B' D L2 U F R' B2 D' L U2";
    let five = "(Rw U Fw' D2 Lw' B)20";
    let flipped_edge = "3Rw2 B2 U2 3Lw U2 3Rw' U2 3Rw U2 F2 3Rw F2 3Lw' B2 3Rw2";
    for (size, moves, most) in [
        (6, three, 20),
        (101, three, 20),
        (21, five, 110),
        (6, flipped_edge, 50),
    ] {
        let mut budget = Budget::new().with_node_limit(6_000_000);
        let length = solved_in(&after(size, moves), &mut budget);
        assert!(length <= most, "{length} for {moves} on size {size}");
    }
}

#[test]
fn pieces_that_one_commutator_would_solve_take_few_moves() {
    for (size, cycle) in [
        (5, "(UFr UBl DFl)"),
        (40, "(Uf9r Ub9l Df9l)"),
        (6, "(URF UBR ULB)"),
    ] {
        let cube = CubeN::from_cycles(size, &cycle.parse().unwrap()).unwrap();
        let most = if size == 6 { 20 } else { 12 };
        assert!(solved_in(&cube, &mut small_budget(7)) <= most, "{cycle}");
    }
}

#[test]
fn it_goes_from_any_cube_to_exactly_any_other() {
    for size in 1..=8 {
        let rng = &mut rng(size);
        let solved = held_anyhow(CubeN::solved(size).unwrap(), rng);
        let [one, other] = [(); 2].map(|()| random(size, rng));
        for (from, to) in [
            (&one, &other),
            (&solved, &one),
            (&one, &solved),
            (&one, &one),
        ] {
            let moves = SOLVER.solve_between_within(from, to, &mut small_budget(size));
            let moves = moves.unwrap();
            assert_eq!(turned(from, &moves), *to);
            let turns = moves.count(Metric::Stm);
            assert!(moves.count(Metric::Etm) <= turns + 2 && (from != to || turns == 0));
        }
    }
}

#[test]
fn two_mixed_cubes_a_few_moves_apart_get_no_more() {
    for size in [4, 5, 10] {
        let rng = &mut rng(size);
        let from = random(size, rng);
        let to = held_anyhow(turned(&from, &random_blocks(size, 3, rng)), rng);
        let moves = SOLVER.solve_between(&from, &to).unwrap();
        assert_eq!((turned(&from, &moves), moves.count(Metric::Stm)), (to, 3));

        // Only centres differ, so the edges look solved from the start.
        let to = turned(&from, &"[2R, 2U]".parse().unwrap());
        let moves = SOLVER.solve_between_within(&from, &to, &mut small_budget(size));
        assert_eq!(turned(&from, &moves.unwrap()), to);
    }
}

#[test]
fn the_moves_do_not_depend_on_which_tables_were_built() {
    let (solver, cube) = (SolverN::new(), random(5, &mut rng(1)));
    let solve = || solver.solve_within(&cube, &mut small_budget(5)).unwrap();
    assert_eq!(solve(), solve());
}

#[test]
fn a_budget_stops_it() {
    let cube = random(20, &mut rng(1));
    for nodes in [0, 100_000] {
        let outcome = SOLVER.solve_within(&cube, &mut Budget::new().with_node_limit(nodes));
        assert_eq!(outcome, Err(SolveCubeNError::Stopped(Stopped::GaveUp)));
    }
    let stop = AtomicBool::new(false);
    let mut budget = Budget::new()
        .with_cancel_flag(&stop)
        .with_progress(|progress| {
            stop.store(progress.nodes() > 500_000, Ordering::Relaxed);
        });
    let outcome = SOLVER.solve_within(&cube, &mut budget);
    assert_eq!(outcome, Err(SolveCubeNError::Stopped(Stopped::Cancelled)));
    assert!(budget.progress().nodes() < 600_000);
}

#[test]
fn a_cube_that_it_cannot_take_is_refused() {
    let [five, six, huge] = [5, 6, SolverN::MAX_SIZE + 1].map(|size| CubeN::solved(size).unwrap());
    assert_eq!(
        SOLVER.solve(&huge).unwrap_err().to_string(),
        "the largest cube that is solved is of size 256, not 257"
    );
    assert_eq!(
        SOLVER.solve_between(&five, &six).unwrap_err().to_string(),
        "no moves lead from a cube of size 5 to one of size 6"
    );
    let mut masked = five.clone();
    masked.put_mask(&Mask::OLL).unwrap();
    for outcome in [SOLVER.solve(&masked), SOLVER.solve_between(&five, &masked)] {
        assert!(matches!(outcome, Err(WrongCubeError::HiddenSticker { .. })));
    }
}
