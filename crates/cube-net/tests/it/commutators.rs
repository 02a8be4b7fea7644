//! The commutators of 3-cycles.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use cube_net::commutators::{CommutatorError, Commutators};
use cube_net::state::{Facelet, Orbit};
use cube_net::{Alg, CubeN, Cycle, Cycles, Metric, Moves, Side};

static COMMUTATORS: LazyLock<Commutators> = LazyLock::new(Commutators::new);

fn of(cycle: &str, size: usize) -> Result<Vec<Alg>, CommutatorError> {
    COMMUTATORS.of(&cycle.parse::<Cycles<Facelet>>().unwrap()[0], size)
}

/// Every 3-cycle of an orbit, once.
fn three_cycles(orbit: Orbit) -> Vec<Cycle<Facelet>> {
    let places = Vec::from_iter(orbit.places());
    let mut cycles = Vec::new();
    for (index, &first) in places.iter().enumerate() {
        let later = Vec::from_iter(places[index + 1..].iter().flat_map(|it| it.stickers()));
        for &second in &later {
            cycles.extend(
                later
                    .iter()
                    .flat_map(|&third| Cycle::new([first, second, third], 0)),
            );
        }
    }
    cycles
}

/// Two cubes whose colours together tell all the centres of an orbit apart: the solved one, and one
/// on which each face has four colours in each orbit.
fn telling_cubes(size: usize) -> [CubeN; 2] {
    let mut cycles = Vec::new();
    for orbit in Orbit::all(size)
        .unwrap()
        .filter(|it| it.kind().is_centers())
    {
        let places = Vec::from_iter(orbit.places());
        for (nth, faces) in [
            (1, [0, 1, 2, 3, 4, 5]),
            (2, [5, 4, 3, 2, 1, 0]),
            (3, [0, 2, 4, 1, 5, 3]),
        ] {
            cycles.push(Cycle::new(faces.map(|face| places[4 * face + nth]), 0).unwrap());
        }
    }
    let mixed = CubeN::from_cycles(size, &cycles.into_iter().collect()).unwrap();
    for arrangement in mixed
        .arrangements()
        .filter(|it| it.orbit().kind().is_centers())
    {
        let looks = arrangement
            .orbit()
            .places()
            .map(|place| (place.face(), arrangement.at(place)));
        assert_eq!(std::collections::HashSet::<_>::from_iter(looks).len(), 24);
    }
    [CubeN::solved(size).unwrap(), mixed]
}

/// A cube's facelet string, with three pieces cycled by hand.
fn cycled(cube: &CubeN, cycle: &Cycle<Facelet>) -> String {
    let size = cube.size();
    let index = |sticker: Facelet| {
        let (row, column) = sticker.row_and_column(size).unwrap();
        let face = Side::ALL.iter().position(|&side| side == sticker.face());
        (face.unwrap() * size + row) * size + column
    };
    let before = cube.to_facelets().into_bytes();
    let (mut after, stops) = (before.clone(), Vec::from_iter(cycle.stickers()));
    for (from, to) in [(0, 1), (1, 2), (2, 0)] {
        for (from, to) in stops[from].stickers().zip(stops[to].stickers()) {
            after[index(to)] = before[index(from)];
        }
    }
    String::from_utf8(after).unwrap()
}

fn written_out(alg: &Alg) -> Alg {
    let moves = alg.steps().map(|step| step.layer_move());
    Alg::from_moves(moves).unwrap().simplify()
}

fn check(orbit: Orbit, cycles: impl Iterator<Item = Cycle<Facelet>>, cubes: &[CubeN]) {
    for cycle in cycles {
        let algs = COMMUTATORS.of(&cycle, orbit.size()).unwrap();
        let length = |alg| written_out(alg).count(Metric::Stm);
        assert!((4..=12).contains(&length(&algs[0])), "{cycle}");
        assert_eq!(length(&algs[0]), length(&algs[algs.len() - 1]), "{cycle}");
        for cube in cubes {
            let expected = CubeN::from_facelets(&cycled(cube, &cycle)).unwrap();
            for alg in &algs {
                let mut turned = cube.clone();
                turned.turn(alg).unwrap();
                assert!(
                    turned == expected,
                    "{alg} for {cycle} on size {}",
                    cube.size()
                );
            }
        }
    }
}

#[test]
fn every_3_cycle_has_commutators_that_move_its_pieces_and_nothing_else() {
    for size in [3, 7] {
        let (cubes, mut kinds) = (telling_cubes(size), Vec::new());
        for orbit in Orbit::all(size).unwrap() {
            if !kinds.contains(&orbit.kind()) {
                kinds.push(orbit.kind());
                let cycles = three_cycles(orbit);
                assert_eq!(
                    cycles.len(),
                    [1_008, 1_760, 4_048][(orbit.kind() as usize).min(2)]
                );
                check(orbit, cycles.into_iter(), &cubes);
            }
        }
    }
}

#[test]
fn the_same_tables_serve_every_orbit_of_every_size() {
    for size in [2, 4, 5, 6, 8, 11] {
        let cubes = telling_cubes(size);
        for (nth, orbit) in Orbit::all(size).unwrap().enumerate() {
            check(
                orbit,
                three_cycles(orbit).into_iter().skip(nth).step_by(199),
                &cubes,
            );
        }
    }
}

#[test]
fn well_known_commutators_are_among_them() {
    for (size, known) in [
        (3, "[R' D R, U]"),
        (3, "[M', U2]"),
        (3, "[U: [M', U2]]"),
        (3, "[R': [F, R' B2 R]]"),
        (3, "[F R': [U2, R F' R' F]]"),
        (3, "[U F2 U' F2 U', R2]"),
        (5, "[2R, U R' U']"),
    ] {
        let mut cube = CubeN::solved(size).unwrap();
        cube.turn(&known.parse().unwrap()).unwrap();
        let found = COMMUTATORS.of(&cube.cycles()[0], size).unwrap();
        assert!(
            found.contains(&known.parse().unwrap()),
            "{known}: {found:?}"
        );
    }
}

/// The counts are those of the Beyer-Hardwick method's table of optimal lengths.
#[test]
fn the_corner_cycles_of_one_buffer_are_as_short_as_can_be() {
    let buffer: Facelet = "UFR".parse().unwrap();
    let cycles = three_cycles(Orbit::of(buffer, 3).unwrap());
    let mut counts = BTreeMap::new();
    for cycle in cycles
        .iter()
        .filter(|it| it.stickers().any(|at| at == buffer))
    {
        let first = &COMMUTATORS.of(cycle, 3).unwrap()[0];
        *counts
            .entry(written_out(first).count(Metric::Htm))
            .or_insert(0) += 1;
    }
    assert!(
        counts
            .into_iter()
            .eq([(8, 198), (9, 126), (10, 30), (11, 18), (12, 6)])
    );
}

#[test]
fn the_easiest_come_first_and_none_comes_twice() {
    for cycle in Orbit::all(3).unwrap().flat_map(three_cycles).step_by(7) {
        let algs = COMMUTATORS.of(&cycle, 3).unwrap();
        let moves = Vec::from_iter(
            algs.iter()
                .map(|alg| Moves::try_from(alg).unwrap().simplify()),
        );
        assert!(moves.is_sorted_by_key(Moves::effort), "{moves:?}");
        assert!(moves.len() <= Commutators::MAX_RESULTS);
        for (index, first) in moves.iter().enumerate() {
            for second in &moves[index + 1..] {
                let mut there_and_back = first.clone();
                there_and_back.extend(second.inverse());
                assert!(!there_and_back.simplify().is_empty(), "{first} is {second}");
            }
        }
    }
}

#[test]
fn a_cycle_with_no_commutator_is_refused() {
    for cycle in ["(UF UR)", "(UF UR UB UL)", "(URF UBR ULB)+"] {
        assert_eq!(of(cycle, 3), Err(CommutatorError::NotThreeCycle));
    }
    for (cycle, size, message) in [
        (
            "(UF UR UB)",
            4,
            "a cube of size 4 has no orbit with the sticker UF",
        ),
        (
            "(U F R)",
            3,
            "a cube of size 3 has no orbit with the sticker U",
        ),
        ("(UF UR UB)", 0, "a cube's size is from 1 to 2048, not 0"),
    ] {
        assert_eq!(of(cycle, size).unwrap_err().to_string(), message);
    }
}
