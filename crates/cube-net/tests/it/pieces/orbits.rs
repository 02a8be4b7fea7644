//! Orbits, and what is in them.

use std::collections::BTreeSet;

use cube_net::state::OrbitKind::*;
use cube_net::state::{Arrangement, Occupant, Orbit};
use cube_net::{CubeN, Side};
use proptest::prelude::*;

use super::{after, all_facelets, big_cubes, named};
use crate::strategies::config;

#[test]
fn each_sticker_but_a_fixed_centre_is_in_one_orbit() {
    for size in 1..=9 {
        let mut left = BTreeSet::from_iter(all_facelets(size));
        for orbit in Orbit::all(size).unwrap() {
            assert_eq!(orbit.size(), size);
            for sticker in orbit.stickers() {
                assert!(left.remove(&sticker), "{sticker} on size {size}");
                assert_eq!(Orbit::of(sticker, size), Some(orbit));
            }
        }
        assert_eq!(left.len(), 6 * (size % 2));
        assert!(left.iter().all(|&center| Orbit::of(center, size).is_none()));
    }
    assert_eq!(Orbit::of(named("UF"), 4), None);
    assert!(Orbit::all(0).is_err() && Orbit::all(CubeN::MAX_SIZE + 1).is_err());
}

#[test]
fn each_orbit_has_its_kind_and_places() {
    let describe = |orbit: Orbit| {
        (
            orbit.kind(),
            orbit.places().len(),
            orbit.places().next().unwrap(),
        )
    };
    let expected = [
        (Corners, 8, "URF"),
        (MiddleEdges, 12, "UR"),
        (Wings, 24, "UFr"),
        (Wings, 24, "UF3r"),
        (XCenters, 24, "Ufr"),
        (ObliqueCenters, 24, "Uf3r"),
        (TCenters, 24, "Uf"),
        (ObliqueCenters, 24, "Ur3f"),
        (XCenters, 24, "U3f3r"),
        (TCenters, 24, "U3f"),
    ];
    assert_eq!(
        Vec::from_iter(Orbit::all(7).unwrap().map(describe)),
        expected.map(|(kind, len, first)| (kind, len, named(first)))
    );
}

#[test]
fn a_quarter_turn_is_odd_in_the_orbits_where_it_moves_four_pieces() {
    for (moves, expected) in [
        ("", [false, false, false, false]),
        ("R", [true, true, false, false]),
        ("2R", [false, false, true, false]),
        ("3F'", [false, false, false, true]),
        ("4U", [false, true, false, false]),
        ("x", [false, true, false, false]),
        ("[R' D' R D R' D' R D, U] 2R2", [false; 4]),
    ] {
        let parities = Vec::from_iter(after(7, moves).arrangements().map(|pieces| pieces.is_odd()));
        assert_eq!(parities[..4], expected.map(Some), "{moves}");
        assert_eq!(parities[4..], [None; 6]);
    }
}

#[test]
fn an_arrangement_follows_each_sticker_of_its_own_orbit() {
    let cube = after(6, "Rw");
    let at = |name| cube.arrangement(named(name)).unwrap().at(named(name));
    for (place, home) in [
        ("URF", "FRD"),
        ("RFU", "RDF"),
        ("UFr", "FDr"),
        ("FUr", "DFr"),
        ("UFl", "UFl"),
    ] {
        assert_eq!(at(place), Some(Occupant::Sticker(named(home))));
    }
    assert_eq!(at("Ur3f"), Some(Occupant::Color(Side::Front)));
    assert_eq!(at("Uf3r"), Some(Occupant::Color(Side::Up)));
    let wings = cube.arrangement(named("UFr")).unwrap();
    assert_eq!(
        ["UF3r", "URF", "UF", "UF4r"].map(|name| wings.at(named(name))),
        [None; 4]
    );
    assert_eq!(cube.arrangement(named("UF")), None);
}

#[test]
fn a_mask_hides_no_piece() {
    let mut masked = CubeN::solved(4).unwrap();
    masked.put_mask(&"f2l".parse().unwrap()).unwrap();
    masked.turn(&"Rw U 2F".parse().unwrap()).unwrap();
    let whole = after(4, "Rw U 2F");
    assert_ne!(masked, whole);
    assert!(masked.arrangements().eq(whole.arrangements()));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn what_is_at_a_facelet_has_its_colour_and_comes_once(cube in big_cubes()) {
        let letters = cube.to_facelets().into_bytes();
        let arrangements: Vec<Arrangement> = cube.arrangements().collect();
        let mut homes = BTreeSet::new();
        for (sticker, letter) in all_facelets(cube.size()).zip(letters) {
            let color = match arrangements.iter().find_map(|pieces| pieces.at(sticker)) {
                Some(Occupant::Sticker(home)) => {
                    prop_assert!(homes.insert(home));
                    home.face()
                }
                Some(Occupant::Color(color)) => color,
                None => continue,
            };
            prop_assert_eq!(b"URFDLB"[color.index()], letter);
        }
        prop_assert_eq!(homes.len(), 24 * (cube.size() - 1));
    }
}
