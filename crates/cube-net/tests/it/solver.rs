//! The solver's contract. Every solution is applied and checked.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::thread;

use cube_net::{Cube, Move, Moves, Orientation, SolveError, Solver};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// The tables take too long to build for each test.
pub(crate) static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

fn after(moves: &str) -> Cube {
    Cube::apply(&moves.parse::<Moves>().unwrap())
}

/// The cube after some moves from a list, of which some may cancel.
fn mixed(moves: &[Move], len: usize, rng: &mut ChaCha8Rng) -> Cube {
    let picks = (0..len).map(|_| moves[rng.next_u32() as usize % moves.len()]);
    Cube::apply(&picks.collect::<Vec<_>>())
}

fn far_cubes(count: usize) -> impl Iterator<Item = Cube> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..count).map(move |_| mixed(&Move::FACE_TURNS, 100, &mut rng))
}

#[track_caller]
fn assert_solves(cube: &Cube, solution: &Moves, max_len: u8) {
    assert!(
        cube.turned(solution).is_solved(),
        "{solution} fails on {cube:?}"
    );
    assert!(
        solution.len() <= max_len.into(),
        "{solution} is over {max_len}"
    );
    assert!(solution.iter().all(|turn| Move::FACE_TURNS.contains(turn)));
    for run in solution.chunk_by(|a, b| a.side().axis() == b.side().axis()) {
        let merges = run.len() > 2 || run.len() == 2 && run[0].side() == run[1].side();
        assert!(!merges, "{solution} has moves that merge");
    }
}

#[track_caller]
fn solved_len(cube: &Cube, max_len: u8) -> usize {
    let solution = SOLVER.solve(cube, max_len).unwrap();
    assert_solves(cube, &solution, max_len);
    solution.len()
}

/// Exact distances up to eight turns, by a search from both ends that uses none of the solver.
struct Oracle(HashMap<Cube, usize>);

impl Oracle {
    fn new() -> Self {
        let mut distances = HashMap::from([(Cube::SOLVED, 0)]);
        for distance in 1..=4 {
            for cube in distances.keys().copied().collect::<Vec<_>>() {
                for turn in Move::FACE_TURNS {
                    distances.entry(cube.turned(&[turn])).or_insert(distance);
                }
            }
        }
        assert_eq!(distances.len(), 1 + 18 + 243 + 3_240 + 43_239);
        Self(distances)
    }

    fn distance(&self, cube: Cube) -> usize {
        let ways = self
            .0
            .iter()
            .filter_map(|(&half, len)| Some(len + self.0.get(&(cube * half))?));
        ways.min().unwrap()
    }
}

#[test]
fn a_solved_cube_needs_no_moves_however_it_is_held() {
    for orientation in Orientation::ALL {
        for max_len in [0, 1, 20, u8::MAX] {
            assert_eq!(solved_len(&Cube::rotation(orientation), max_len), 0);
        }
    }
}

#[test]
fn far_cubes_are_solved_at_every_length_from_20() {
    for cube in far_cubes(300) {
        for max_len in [20, 21, 22, 30, u8::MAX] {
            solved_len(&cube, max_len);
        }
    }
}

#[test]
fn the_centres_may_be_anywhere_and_stay_there() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for len in 0..200 {
        let cube = mixed(&Move::ALL, len, &mut rng);
        let solution = SOLVER.solve(cube, 21).unwrap();
        assert_solves(&cube, &solution, 21);
        assert_eq!(cube.turned(&solution), Cube::rotation(cube.orientation()));
    }
    assert_eq!(solved_len(&after("M"), 20), 2);
    assert_eq!(SOLVER.solve(after("y R"), 20).unwrap().to_string(), "R'");
}

#[test]
fn turns_lead_from_one_cube_to_another_however_each_is_held() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for _ in 0..50 {
        let [from, to] = [(); 2].map(|()| mixed(&Move::ALL, 40, &mut rng));
        let reached = from.turned(&SOLVER.solve_between(from, to, 21).unwrap());
        assert_eq!(reached.upright(), to.upright());
        assert_eq!(reached.orientation(), from.orientation());
        assert_eq!(SOLVER.solve_between(from, from, 0), Ok(Moves::new()));
    }
}

#[test]
fn the_superflip_takes_20_turns() {
    assert_eq!(solved_len(&after(SUPERFLIP), 20), 20);
}

#[test]
fn cubes_that_start_in_phase_two_are_solved() {
    let turns: Moves = "U U' D D' R2 L2 F2 B2".parse().unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..30 {
        solved_len(&mixed(&turns, 100, &mut rng), 20);
    }
}

#[test]
fn every_cube_within_four_turns_gets_a_shortest_solution() {
    for (cube, distance) in Oracle::new().0 {
        assert_eq!(solved_len(&cube, 20), distance);
    }
}

#[test]
fn shortest_solutions_and_proofs_agree_with_a_plain_search() {
    let oracle = Oracle::new();
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let plain = (5..=8).cycle().take(160);
    let plain: Vec<Cube> = plain
        .map(|len| mixed(&Move::FACE_TURNS, len, &mut rng))
        .collect();
    // The search skips first turns of a symmetric cube, and turning opposite faces makes those.
    let pairs = [
        "U D", "U D'", "U2 D2", "R L", "R L'", "R2 L2", "F B", "F' B'", "F2 B2", "U D2",
    ];
    let mut pair = || after(pairs[rng.next_u32() as usize % pairs.len()]);
    let symmetric = [(); 120].map(|()| pair() * pair() * pair() * pair());
    for cube in plain.into_iter().chain(symmetric) {
        let distance = oracle.distance(cube);
        assert_eq!(solved_len(&cube, distance as u8), distance);
        if distance <= 6 {
            assert_eq!(solved_len(&cube, 20), distance);
        }
        if let Some(max_len) = (distance as u8).checked_sub(1) {
            assert_eq!(
                SOLVER.solve(cube, max_len),
                Err(SolveError::NoSolution { max_len })
            );
        }
        let mut solutions = SOLVER.solutions(cube);
        assert_eq!(solutions.by_ref().last().unwrap().len(), distance);
        assert!(solutions.proved_shortest());
    }
}

/// Adds turns from a list until there are `len`, with no face twice in a row.
fn extend_to(len: usize, moves: &mut Vec<Move>, turns: &[Move], rng: &mut ChaCha8Rng) {
    while moves.len() < len {
        let next = turns[rng.next_u32() as usize % turns.len()];
        if moves.last().is_none_or(|last| last.side() != next.side()) {
            moves.push(next);
        }
    }
}

/// A table that lacked a state would deny a solution that is known to exist.
#[test]
fn a_known_solution_is_never_missed() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let phase_two: Moves = "U U' U2 D D' D2 R2 L2 F2 B2".parse().unwrap();
    for turns in [&Move::FACE_TURNS[..], &phase_two] {
        for len in (7..=12).cycle().take(1_200) {
            let mut moves: Vec<Move> = Vec::new();
            extend_to(len, &mut moves, turns, &mut rng);
            solved_len(&Cube::apply(&moves), len as u8);
        }
    }
}

/// From 13 turns on, the search puts off the phase twos of more than 12 turns, and must come back
/// to them. So the solutions here have phase twos on both sides of that length.
#[test]
fn a_known_solution_is_never_missed_where_long_phase_twos_wait() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let phase_two: Moves = "U U' U2 D D' D2 R2 L2 F2 B2".parse().unwrap();
    for len in 13..=16 {
        for phase_one_len in (0..=9).cycle().take(40) {
            let mut solution: Vec<Move> = Vec::new();
            extend_to(phase_one_len, &mut solution, &Move::FACE_TURNS, &mut rng);
            extend_to(len, &mut solution, &phase_two, &mut rng);
            solved_len(&Cube::apply(&solution).inverse(), len as u8);
        }
    }
    // Random turns need the highest levels, which come last.
    for _ in 0..6 {
        let mut moves: Vec<Move> = Vec::new();
        extend_to(13, &mut moves, &Move::FACE_TURNS, &mut rng);
        let cube = Cube::apply(&moves);
        assert_solves(
            &cube,
            &SOLVER.solve_with_node_limit(cube, 13, u64::MAX).unwrap(),
            13,
        );
    }
}

#[test]
fn a_proof_ends_where_long_phase_twos_wait() {
    let proof = SOLVER.solve_with_node_limit(after(SUPERFLIP), 13, u64::MAX);
    assert_eq!(proof, Err(SolveError::NoSolution { max_len: 13 }));
}

#[test]
fn the_error_tells_a_proof_from_giving_up() {
    let superflip = after(SUPERFLIP);
    let proof = SOLVER.solve(superflip, 12).unwrap_err();
    assert_eq!(proof, SolveError::NoSolution { max_len: 12 });
    assert_eq!(proof.to_string(), "no solution has a length of 12 or less");

    let gave_up = SOLVER.solve(superflip, 19).unwrap_err();
    assert_eq!(gave_up, SolveError::GaveUp { max_len: 19 });
    assert_eq!(
        gave_up.to_string(),
        "gave up at the node limit; a solution of 19 turns or fewer may still exist"
    );
}

#[test]
fn the_caller_sets_the_node_limit() {
    let cube = far_cubes(1).next().unwrap();
    for max_len in [12, 19, 20, u8::MAX] {
        let starved = SOLVER.solve_with_node_limit(cube, max_len, 10);
        assert_eq!(starved, Err(SolveError::GaveUp { max_len }));
    }
    assert_solves(
        &cube,
        &SOLVER.solve_with_node_limit(cube, 19, u64::MAX).unwrap(),
        19,
    );

    let near = after("R U F D L B");
    assert_solves(
        &near,
        &SOLVER.solve_with_node_limit(near, 19, 0).unwrap(),
        6,
    );
}

#[test]
fn solutions_get_shorter_until_the_limit() {
    let mut improved = 0;
    for cube in far_cubes(20) {
        let mut solutions = SOLVER.solutions(cube).with_node_limit(1_000_000);
        let found: Vec<Moves> = solutions.by_ref().collect();
        found
            .iter()
            .for_each(|solution| assert_solves(&cube, solution, 20));
        assert!(found.is_sorted_by(|earlier, later| earlier.len() > later.len()));
        assert!(!solutions.proved_shortest() && solutions.next().is_none());
        improved += found.len() - 1;

        assert_eq!(
            SOLVER
                .solutions(cube)
                .with_node_limit(0)
                .collect::<Vec<_>>(),
            found[..1]
        );
    }
    assert!(improved >= 10, "only {improved} improvements");
}

#[test]
fn threads_share_a_solver_and_get_the_same_results() {
    let solve_all = || {
        far_cubes(20)
            .map(|cube| SOLVER.solve(cube, 20))
            .collect::<Vec<_>>()
    };
    let expected = solve_all();
    for worker in [(); 4].map(|()| thread::spawn(solve_all)) {
        assert_eq!(worker.join().unwrap(), expected);
    }
}
