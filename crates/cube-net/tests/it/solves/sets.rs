//! The lists of each set's cases, against every last layer.

use std::collections::HashMap;

use cube_net::cases::CaseSet;
use cube_net::{Corner, Cube, Turn};

use super::{cube, has_oriented_edges, last_layers, u};

#[test]
fn each_set_has_its_known_number_of_cases_and_finds_each_by_its_key() {
    for (&set, known) in CaseSet::ALL
        .iter()
        .zip([41, 57, 21, 42, 42, 493, 29, 331, 3_915])
    {
        let cases = set.cases();
        let by_key = HashMap::<_, _>::from_iter(cases.iter().map(|case| (case.key(), case)));
        assert_eq!((cases.len(), by_key.len()), (known, known), "{set}");
        for case in &cases {
            let elsewhere = cube("x y") * case.cube() * u(Turn::Clockwise);
            assert_eq!(set.key_of(elsewhere), Some(case.key()), "{set}");
        }
        assert_eq!(
            [set.key_of(cube("U")), set.key_of(cube("R F D"))],
            [None; 2]
        );
        assert_eq!(set.to_string().to_lowercase().parse(), Ok(set));
    }
}

#[test]
fn the_chances_are_the_shares_of_all_last_layers() {
    let has_solved_corners = |cube: Cube| {
        let is_solved = |turn| {
            Corner::ALL
                .iter()
                .all(|&at| (cube * u(turn)).corner_at(at) == Cube::SOLVED.corner_at(at))
        };
        Turn::ALL.into_iter().any(is_solved)
    };
    let cubes = last_layers();
    for set in [
        CaseSet::Coll,
        CaseSet::Zbll,
        CaseSet::Ell,
        CaseSet::Ollcp,
        CaseSet::OneLook,
    ] {
        let mut counts = HashMap::<_, f64>::new();
        for &cube in &cubes {
            let is_ready = match set {
                CaseSet::Coll | CaseSet::Zbll => has_oriented_edges(cube),
                CaseSet::Ell => has_solved_corners(cube),
                _ => true,
            };
            match is_ready {
                true => *counts.entry(set.key_of(cube)).or_default() += 1.0,
                false => assert_eq!(set.key_of(cube), None),
            }
        }
        let (total, cases) = (counts.values().sum::<f64>(), set.cases());
        assert_eq!(counts.len(), cases.len() + 1);
        for case in cases {
            assert!(
                (case.probability() - counts[&Some(case.key())] / total).abs() < 1e-12,
                "{set}"
            );
        }
    }
}

#[cfg(feature = "rand")]
#[test]
fn a_random_cube_shows_its_case_in_every_way() {
    use rand::{SeedableRng, rngs::ChaCha8Rng};

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &set in CaseSet::ALL {
        for case in set.cases() {
            assert_eq!(
                set.key_of(case.random_cube(&mut rng)),
                Some(case.key()),
                "{set}"
            );
        }
    }
    let case = CaseSet::Coll.cases()[20];
    let drawn: std::collections::HashSet<_> =
        (0..3_000).map(|_| case.random_cube(&mut rng)).collect();
    assert_eq!(drawn.len() as f64, (case.probability() * 7_776.0).round());
}
