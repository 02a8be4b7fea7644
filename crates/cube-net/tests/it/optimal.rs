//! Shortest solutions, and their table.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use cube_net::solver::{Budget, OptimalError, OptimalSolver, TableError, TableSize};
use cube_net::{Axis, Cube, MoveSet, Moves, Orientation, Search};

static TINY: LazyLock<OptimalSolver> =
    LazyLock::new(|| OptimalSolver::new(TableSize::Tiny).unwrap());

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

/// The scrambles whose shortest solution has at most so many turns, with that length.
fn known(max_len: usize) -> impl Iterator<Item = (Moves, usize)> {
    let rows = include_str!("../cases/optimal.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split_once('\t').unwrap());
    rows.map(|(scramble, len)| (moves(scramble), len.parse().unwrap()))
        .filter(move |&(_, len)| len <= max_len)
}

fn assert_known_lengths(solver: &OptimalSolver, max_len: usize) {
    for (scramble, len) in known(max_len) {
        let cube = Cube::apply(&scramble);
        let solution = solver.shortest(cube).unwrap();
        assert!(
            solution.len() == len && cube.turned(&solution).is_solved(),
            "{scramble}: {solution}"
        );
    }
}

fn checksum(solver: &OptimalSolver) -> u64 {
    u64::from_le_bytes(solver.as_bytes()[24..32].try_into().unwrap())
}

#[test]
fn lengths_agree_with_another_solver_s() {
    assert_known_lengths(&TINY, 13);
}

#[test]
#[ignore = "builds the three larger tables, and takes minutes: run it with --release"]
fn every_table_is_as_it_was_stored_and_gives_the_known_lengths() {
    for (size, max_len, stored) in [
        (TableSize::Small, 16, SMALL),
        (TableSize::Medium, 17, MEDIUM),
        (TableSize::Large, 18, LARGE),
    ] {
        let solver = OptimalSolver::new(size).unwrap();
        assert_eq!(checksum(&solver), stored);
        assert_known_lengths(&solver, max_len);
    }
}

#[test]
fn a_search_agrees_on_all_the_shortest_solutions() {
    let search = Search::new(&"solved".parse().unwrap(), &MoveSet::FACE_TURNS);
    let special = [
        "",
        "R",
        "U D'",
        "R2 L2 U2 D2 F2 B2",
        "R2 U2 R2 U2 R2 U2",
        "R U R' U R U2 R'",
        "R2 F2 B2 L2 D R2 F2 B2 L2",
    ]
    .map(moves);
    let scrambles = known(12).map(|(scramble, _)| scramble[..10].iter().copied().collect());
    for scramble in special.into_iter().chain(scrambles) {
        let cube = Cube::apply(&scramble);
        let all: Vec<Moves> = TINY.all_shortest(cube).collect();
        assert_eq!(TINY.shortest(cube).unwrap().len(), all[0].len());
        let mut expected: Vec<Moves> = search.solutions(cube).with_max_len(all[0].len()).collect();
        expected.sort();
        assert_eq!(all, expected, "{scramble}");
    }
}

#[test]
fn inverting_rotating_or_mirroring_keeps_the_length() {
    // The first two are symmetric, which prunes their first turns.
    let patterns = [
        "U D' R L' F B' U D'",
        "R2 L2 U2 D2 F2 B2 U D' R L' F B' U D'",
    ];
    let patterns = patterns.map(|text| {
        (
            moves(text),
            TINY.all_shortest(Cube::apply(&moves(text)))
                .next()
                .unwrap()
                .len(),
        )
    });
    for (nth, (scramble, len)) in patterns.into_iter().chain(known(12)).enumerate() {
        let (cube, rotation) = (Cube::apply(&scramble), Orientation::ALL[5 + nth]);
        let others =
            [scramble.rotated(rotation), scramble.mirror(Axis::X)].map(|moves| Cube::apply(&moves));
        for other in [cube.inverse(), cube * Cube::rotation(rotation)]
            .into_iter()
            .chain(others)
        {
            let solution = TINY.shortest(other).unwrap();
            assert!(
                solution.len() == len && other.turned(&solution).is_solved(),
                "{scramble}"
            );
        }
    }
}

#[test]
fn a_search_that_is_stopped_gives_its_bound() {
    let cube = Cube::apply(&known(18).last().unwrap().0);
    assert_eq!(
        TINY.shortest_within(cube, 11, &mut Budget::new()),
        Err(OptimalError::NoSolution { max_len: 11 })
    );
    let limited = TINY.shortest_within(cube, 20, &mut Budget::new().with_node_limit(50_000));
    assert!(
        matches!(limited, Err(OptimalError::GaveUp { min_len: 11..=13 })),
        "{limited:?}"
    );

    let (stop, mut bounds) = (AtomicBool::new(false), Vec::new());
    let mut budget = Budget::new()
        .with_cancel_flag(&stop)
        .with_progress(|progress| {
            bounds.push(progress.length());
            stop.store(progress.length() == 14, Ordering::Relaxed);
        });
    assert_eq!(
        TINY.shortest_within(cube, 20, &mut budget),
        Err(OptimalError::Cancelled { min_len: 14 })
    );
    drop(budget);
    assert!(bounds.is_sorted() && bounds.contains(&13), "{bounds:?}");
}

#[test]
fn a_list_goes_on_after_a_stop() {
    let cube = Cube::apply(&known(12).next().unwrap().0);
    let (mut solutions, mut stops) = (TINY.all_shortest(cube), 0);
    // However little each call may spend, the search gets on.
    while solutions
        .next_within(&mut Budget::new().with_node_limit(1))
        .is_err()
    {
        stops += 1;
        assert!(stops < 100);
    }
    assert!(stops > 0 && solutions.by_ref().eq(TINY.all_shortest(cube).skip(1)));
    assert_eq!(
        solutions.next_within(&mut Budget::new()),
        Err(OptimalError::NoMoreSolutions)
    );
}

const SMALL: u64 = 0xe24c_50a3_7bd6_a1af;
const MEDIUM: u64 = 0x1bce_40a7_05cb_e092;
const LARGE: u64 = 0x87d5_9152_9bf4_3dd9;

#[test]
fn the_stored_format_stays_as_it_is() {
    let bytes = TINY.as_bytes();
    assert_eq!(&bytes[..24], b"cube-net optimal\x01\0\0\0\x07\0\0\0");
    assert_eq!(checksum(&TINY), 0x895e_5ab2_b19f_b41e);
    let lens: Vec<u64> = TableSize::ALL.iter().map(|size| size.bytes()).collect();
    assert_eq!(lens, [1_987_616, 19_870_880, 281_494_176, 2_550_000_800]);
    assert_eq!(bytes.len() as u64, lens[0]);
}

#[test]
fn a_table_is_taken_back_only_if_it_is_whole() {
    let bytes = TINY.as_bytes();
    // At an odd address, as inside another file.
    let padded = [&[0], bytes].concat();
    let borrowed = OptimalSolver::from_bytes(&padded[1..]).unwrap();
    assert_eq!(borrowed.as_bytes().as_ptr(), padded[1..].as_ptr());
    assert_eq!(
        borrowed.shortest(Cube::apply(&moves("R U"))),
        Ok(moves("U' R'"))
    );

    let changed = |at: usize| {
        let mut bytes = bytes.to_vec();
        bytes[at] ^= 2;
        OptimalSolver::from_bytes(bytes).unwrap_err()
    };
    assert_eq!(changed(0), TableError::NotATable);
    assert_eq!(changed(16), TableError::UnknownFormat { found: 3 });
    for at in [20, 24, 32, bytes.len() / 2, bytes.len() - 1] {
        assert_eq!(changed(at), TableError::Damaged);
    }
    let expected = bytes.len() as u64;
    assert_eq!(
        OptimalSolver::from_bytes(&bytes[..99]).unwrap_err(),
        TableError::WrongLength {
            found: 99,
            expected
        }
    );
    assert_eq!(
        OptimalSolver::from_bytes([]).unwrap_err(),
        TableError::NotATable
    );
}

#[test]
fn the_memory_limit_picks_the_table() {
    assert_eq!(
        OptimalSolver::with_memory_limit(1_000).unwrap_err(),
        TableError::TooLittleMemory { limit: 1_000 }
    );
    let sizes = [31_000_000, 32_000_000, 1_000_000_000, 3_000_000_000]
        .map(|limit| TableSize::largest_within(limit).unwrap());
    assert_eq!(sizes, TableSize::ALL);
    let stopped =
        OptimalSolver::new_within(TableSize::Small, &mut Budget::new().with_node_limit(1_000));
    assert_eq!(stopped.unwrap_err(), TableError::GaveUp);
}

#[cfg(feature = "rayon")]
mod threads {
    use std::sync::{Arc, Barrier, mpsc};
    use std::thread;
    use std::time::Duration;

    use super::*;

    #[test]
    fn any_number_of_threads_gives_the_same_table_solution_and_work() {
        let cube = Cube::apply(&known(13).last().unwrap().0);
        let [one, three] = [1, 3].map(|threads| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| {
                    let (solver, mut budget) =
                        (OptimalSolver::new(TableSize::Tiny).unwrap(), Budget::new());
                    (
                        checksum(&solver),
                        solver.shortest_within(cube, 20, &mut budget),
                        budget.progress(),
                    )
                })
        });
        assert_eq!(one, three);
    }

    /// They might all be waiting for a lock that the caller holds, as in a `LazyLock`.
    #[test]
    fn the_threads_of_the_caller_s_pool_are_not_needed() {
        let barrier = Arc::new(Barrier::new(rayon::current_num_threads() + 1));
        let in_pool = Arc::clone(&barrier);
        rayon::spawn_broadcast(move |_| {
            in_pool.wait();
            in_pool.wait();
        });
        barrier.wait();
        let (scramble, len) = known(13).last().unwrap();
        let cube = Cube::apply(&scramble);
        let (sender, finished) = mpsc::channel();
        thread::spawn(move || {
            let mut budget = Budget::new().with_node_limit(1_000_000);
            let stopped = OptimalSolver::new_within(TableSize::Small, &mut budget).unwrap_err();
            sender.send((stopped, TINY.shortest(cube).unwrap().len()))
        });
        // This only keeps a deadlock from hanging the tests.
        let outcome = finished.recv_timeout(Duration::from_secs(300));
        barrier.wait();
        assert_eq!(outcome, Ok((TableError::GaveUp, len)));
    }
}
