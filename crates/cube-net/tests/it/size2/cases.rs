//! The sets of cases.

use std::collections::{HashMap, HashSet};

use cube_net::cases::{Case2, CaseSet2};
use cube_net::{CubeN, Move, Moves, ParseCaseErrorKind};

use super::{DOWN, finished, scrambled, turned};

/// All 3,888 cubes that have the bottom face finished and the corner `DBL` at home.
fn with_a_face() -> HashSet<CubeN> {
    let changes = ["U", "R U R' U R U2 R'", "R2 F2 R2", "R2 U' R2 U2 F2 U' R2"]
        .map(|text| text.parse::<Moves>().unwrap());
    let (mut cubes, mut open) = (HashSet::new(), vec![scrambled("")]);
    while let Some(cube) = open.pop() {
        if cubes.insert(cube.clone()) {
            open.extend(changes.iter().map(|moves| turned(&cube, moves)));
        }
    }
    assert_eq!(cubes.len(), 6 * 648);
    cubes
}

#[test]
fn each_set_has_its_known_cases_with_their_chances() {
    let cubes = with_a_face();
    for (&set, known) in CaseSet2::ALL.iter().zip([7, 5, 42, 43, 43]) {
        let is_ready = |cube: &&CubeN| {
            let facelets = cube.to_facelets().into_bytes();
            let (_, bars) = finished(&facelets, DOWN).unwrap();
            match set {
                CaseSet2::Oll => true,
                CaseSet2::Pbl => finished(&facelets, 0).is_some(),
                CaseSet2::Cll => bars == 4,
                CaseSet2::Eg1 => bars == 1,
                _ => bars == 0,
            }
        };
        let mut counts = HashMap::<_, f64>::new();
        for cube in &cubes {
            match is_ready(&cube) {
                true => *counts.entry(set.case_of(cube)).or_default() += 1.0,
                false => assert_eq!(set.case_of(cube), None),
            }
        }
        let total: f64 = counts.values().sum();
        counts.remove(&None);
        assert_eq!((set.cases().len(), counts.len()), (known, known));
        for case in set.cases() {
            assert!(
                (case.probability() - counts[&Some(case)] / total).abs() < 1e-12,
                "{case}"
            );
        }
    }
}

#[test]
fn a_case_is_the_same_from_any_angle_and_its_algorithm_solves_it() {
    for case in CaseSet2::ALL.iter().flat_map(|set| set.cases()) {
        for turns in ["", "U", "D y2", "U2 D'"] {
            let cube = turned(&case.cube(), &turns.parse::<Moves>().unwrap());
            assert_eq!(case.set().case_of(cube), Some(case));
        }
        assert_eq!(
            case.algorithm().is_none(),
            matches!(case.set(), CaseSet2::Eg1 | CaseSet2::Eg2)
        );
        if let Some(moves) = case.algorithm() {
            assert_eq!(turned(&case.cube(), &moves), scrambled(""));
            assert!(
                moves
                    .iter()
                    .all(|turn| Move::FACE_TURNS[..9].contains(turn)),
                "{moves}"
            );
        }
        assert_eq!(case.to_string().parse(), Ok(case));
    }
}

#[test]
fn well_known_algorithms_solve_the_cases_of_their_names() {
    for (moves, set, name) in [
        ("R U R' U R U2 R'", CaseSet2::Cll, "CLL S Left Bar"),
        ("R U' R' F R' F' R", CaseSet2::Cll, "CLL S Back Slash"),
        ("R2 U2 R U2 R2", CaseSet2::Oll, "OLL H"),
        ("R' U' R U' R' U2 R", CaseSet2::Oll, "OLL Antisune"),
        ("R U R' U' R' F R F'", CaseSet2::Oll, "OLL T"),
        ("F R U R' U' F'", CaseSet2::Oll, "OLL U"),
        ("F R U' R' U' R U R' F'", CaseSet2::Oll, "OLL L"),
        ("R U2 R2 U' R2 U' R2 U2 R", CaseSet2::Oll, "OLL Pi"),
        ("R2 F2 R2", CaseSet2::Eg2, "EG-2 O Diagonal"),
        ("R2 U' B2 U2 R2 U' R2", CaseSet2::Eg1, "EG-1 O Adjacent"),
        (
            "z2 R U' R F2 R' U R' z2",
            CaseSet2::Pbl,
            "PBL Adjacent/Diagonal",
        ),
        (
            "z2 R' F R' B2 R F' R' B2 R2 z2",
            CaseSet2::Eg1,
            "EG-1 O Solved",
        ),
    ] {
        for colors in ["", "x y"] {
            let cube = turned(
                &scrambled(colors),
                &moves.parse::<Moves>().unwrap().inverse(),
            );
            assert_eq!(set.case_of(cube).unwrap().to_string(), name);
        }
    }
    assert_eq!(Case2::of(scrambled("R U")), None);
    assert_eq!(Case2::of(scrambled("U")), None);
    assert_eq!(Case2::of(CubeN::solved(3).unwrap()), None);
}

#[test]
fn names_read_as_people_type_them() {
    for (typed, name) in [
        (" eg1 sune left_bar ", "EG-1 S Left Bar"),
        ("EG 2 anti-sune x", "EG-2 AS X"),
        ("cll diagonal swap", "CLL O Diagonal"),
        ("oll as", "OLL Antisune"),
        ("OLL Anti Sune", "OLL Antisune"),
        ("pbl diag-adj", "PBL Adjacent/Diagonal"),
        ("PBL adj", "PBL Adjacent"),
    ] {
        assert_eq!(typed.parse::<Case2>().unwrap().to_string(), name);
    }
    for (typed, kind, span) in [
        ("Sune", ParseCaseErrorKind::MissingSet2, 0..4),
        ("CLL Sune 3", ParseCaseErrorKind::UnknownCase2, 4..10),
        ("CLL O Solved", ParseCaseErrorKind::UnknownCase2, 4..12),
        ("PBL", ParseCaseErrorKind::UnknownCase2, 3..3),
    ] {
        let error = typed.parse::<Case2>().unwrap_err();
        assert_eq!((*error.kind(), error.span()), (kind, span));
    }
}

#[cfg(feature = "rand")]
#[test]
fn random_cubes_are_all_those_of_their_case_and_scrambles_lead_to_them() {
    use cube_net::{Metric, Solver2};
    use rand::{SeedableRng, rngs::ChaCha8Rng};

    let (solver, mut rng, cubes) = (Solver2::new(), ChaCha8Rng::seed_from_u64(2), with_a_face());
    for name in [
        "OLL H",
        "PBL Adjacent/Diagonal",
        "CLL T Rows",
        "EG-1 Pi X",
        "EG-2 O Solved",
    ] {
        let case: Case2 = name.parse().unwrap();
        let all = HashSet::from_iter(
            cubes
                .iter()
                .filter(|cube| case.set().case_of(cube) == Some(case))
                .cloned(),
        );
        let drawn: HashSet<_> = (0..15 * all.len())
            .map(|_| case.random_cube(&mut rng))
            .collect();
        assert_eq!(drawn, all, "{case}");
    }
    let cases = CaseSet2::ALL.iter().flat_map(|set| set.cases());
    for cube in cases
        .map(Case2::cube)
        .chain(["", "U", "R U", "L D x"].map(scrambled))
    {
        let (scramble, mut made) = (solver.scramble_to(&cube, &mut rng).unwrap(), scrambled(""));
        made.turn(&scramble).unwrap();
        assert_eq!(made, cube);
        assert!(
            (11..=13).contains(&scramble.count(Metric::Htm)),
            "{scramble}"
        );
    }
}
