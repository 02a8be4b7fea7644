use std::collections::BTreeMap;

use cube_net::{Case, Cube, Mask, Oll, Orientation, ParseCaseErrorKind, Pll, Side, Turn};

use super::{SUNE, T_PERM, cube, has_oriented_top, last_layers, u};

fn table() -> Vec<(Case, Cube)> {
    let rows = include_str!("../../cases/last_layer.tsv").lines().skip(1);
    let read = |row: &str| {
        let (name, facelets) = row.rsplit_once('\t').unwrap();
        let case: Case = name.parse().unwrap();
        assert_eq!(case.to_string(), name.replace('\t', " "));
        (case, Cube::from_facelets(facelets).unwrap())
    };
    rows.map(read).collect()
}

/// Which stickers have the colour of the top centre.
fn top_color(cube: Cube) -> Vec<bool> {
    let facelets = cube.to_facelets().into_bytes();
    facelets
        .iter()
        .map(|&facelet| facelet == facelets[4])
        .collect()
}

#[test]
fn every_case_is_recognised_from_each_angle_in_all_colours() {
    let table = table();
    assert!(table.iter().map(|(case, _)| case).eq(Case::ALL));
    let of_both_steps: f64 = Case::ALL.iter().map(|case| case.probability()).sum();
    assert!((of_both_steps - (2.0 - 1.0 / 216.0 - 1.0 / 72.0)).abs() < 1e-12);
    for (case, state) in table {
        for colors in Orientation::ALL.map(Cube::rotation) {
            for (first, last) in Turn::ALL
                .into_iter()
                .flat_map(|a| Turn::ALL.map(|b| (a, b)))
            {
                let shown = colors * u(first) * state * u(last);
                let found = (
                    Oll::of(shown).map(Case::from),
                    Pll::of(shown).map(Case::from),
                );
                assert!(
                    found == (Some(case), None) || found == (None, Some(case)),
                    "{case}"
                );
                assert_eq!(Case::of(shown), Some(case));
                let either = Case::recognize(shown).unwrap();
                let turns = (either.pre_auf(), either.post_auf());
                // The table's state stands for an algorithm's case, so its inverse is the algorithm.
                if let Some(oll) = Oll::recognize(shown) {
                    assert!(
                        has_oriented_top(shown * u(oll.pre_auf()) * state.inverse()),
                        "{case}"
                    );
                    assert_eq!(oll.post_auf(), Turn::Zero);
                    assert_eq!(turns, (oll.pre_auf(), oll.post_auf()));
                }
                if let Some(pll) = Pll::recognize(shown) {
                    let done = shown * u(pll.pre_auf()) * state.inverse() * u(pll.post_auf());
                    assert!(done.is_solved(), "{case}");
                    assert_eq!(turns, (pll.pre_auf(), pll.post_auf()));
                }
            }
        }
    }
}

#[test]
fn each_case_s_cube_is_a_real_one_at_its_usual_angle() {
    for (case, state) in table() {
        assert_eq!(Case::of(case.cube()), Some(case));
        match case {
            Case::Oll(oll) => {
                assert_eq!(
                    Cube::from_facelets(&oll.cube().to_facelets()),
                    Ok(oll.cube())
                );
                assert_eq!(top_color(oll.cube()), top_color(state), "{case}");
                assert_eq!(Oll::recognize(state).unwrap().pre_auf(), Turn::Zero);
            }
            Case::Pll(pll) => assert_eq!(pll.cube(), state, "{case}"),
            _ => unreachable!(),
        }
    }
}

#[test]
fn a_symmetric_case_takes_the_cheapest_turn_before_it() {
    let pre_auf = |case: Pll, turn| Pll::recognize(case.cube() * u(turn)).unwrap().pre_auf();
    assert_eq!(Turn::ALL.map(|turn| pre_auf(Pll::H, turn)), [Turn::Zero; 4]);
    assert_eq!(
        Turn::ALL.map(|turn| pre_auf(Pll::Z, turn)),
        [Turn::Zero, Turn::Clockwise].repeat(2)[..]
    );
    assert_eq!(
        Turn::ALL.map(|turn| pre_auf(Pll::T, turn)),
        Turn::ALL.map(Turn::inverse)
    );
}

#[test]
fn all_last_layers_fall_into_the_cases_by_their_probabilities() {
    let (mut olls, mut plls) = (BTreeMap::new(), BTreeMap::new());
    for state in last_layers() {
        *olls.entry(Oll::of(state)).or_insert(0) += 1;
        assert_eq!(Oll::of(state).is_none(), has_oriented_top(state));
        if has_oriented_top(state) {
            *plls.entry(Pll::of(state)).or_insert(0) += 1;
        } else {
            assert_eq!(Pll::of(state), None);
        }
    }
    assert_eq!((olls.len(), plls.len()), (58, 22));
    for (oll, count) in olls {
        assert_eq!(
            oll.map_or(1.0 / 216.0, Oll::probability),
            f64::from(count) / 62_208.0
        );
    }
    for (pll, count) in plls {
        assert_eq!(
            pll.map_or(1.0 / 72.0, Pll::probability),
            f64::from(count) / 288.0
        );
    }
    let oll_sum: f64 = Oll::ALL.map(Oll::probability).iter().sum();
    let pll_sum: f64 = Pll::ALL.map(Pll::probability).iter().sum();
    assert!((oll_sum + 1.0 / 216.0 - 1.0).abs() < 1e-12);
    assert!((pll_sum + 1.0 / 72.0 - 1.0).abs() < 1e-12);
}

#[test]
fn there_is_no_case_over_broken_layers_or_on_another_side() {
    // The last three only move the middle slice, flip two lower edges, and turn the bottom.
    for breaker in ["R U R'", "F", "M", "(M' D)4 (M D)4", "D"] {
        for state in [SUNE, T_PERM] {
            assert_eq!(Case::of(cube(state) * cube(breaker)), None, "{breaker}");
        }
    }
    for (rotation, case) in Orientation::ALL
        .into_iter()
        .zip([SUNE, T_PERM].map(cube).into_iter().cycle())
    {
        let held = case * Cube::rotation(rotation);
        assert_eq!(
            Case::of(held).is_some(),
            rotation.side_at(Side::Up) == Side::Up
        );
        assert_eq!(Case::of(held.with_down(Side::Down)), Case::of(case));
    }
}

#[test]
fn names_and_shapes_agree_with_the_cases() {
    for (name, solution) in [
        ("Sune", SUNE),
        ("Antisune", "R U2 R' U' R U' R'"),
        ("H", "F [R, U]3 F'"),
        ("Pi", "R U2 R2 U' R2 U' R2 U2 R"),
        ("Headlights", "R2 D R' U2 R D' R' U2 R'"),
        ("Chameleon", "r U R' U' r' F R F'"),
        ("Bowtie", "F R' F' r U R U' r'"),
    ] {
        assert_eq!(Oll::of(cube(solution).case()).unwrap().name(), Some(name));
    }
    // Within a group, the top face has so many edges and corners in its colour.
    for oll in Oll::ALL {
        let top = top_color(oll.cube());
        let count = |facelets: [usize; 4]| facelets.into_iter().filter(|&at| top[at]).count();
        let (edges, corners) = (count([1, 3, 5, 7]), count([0, 2, 6, 8]));
        let is_line = top[1] == top[7];
        let fits = match oll.shape() {
            "Dot" => edges == 0,
            "Cross" => edges == 4,
            "Corners oriented" => edges == 2 && corners == 4,
            "I" => edges == 2 && is_line && corners == 0,
            "Knight move" => edges == 2 && is_line && corners == 1,
            "T" | "C" | "Big lightning" => edges == 2 && is_line && corners == 2,
            "Small L" => !is_line && corners == 0,
            "Square" | "Small lightning" => !is_line && corners == 1,
            "Awkward" | "P" | "W" => !is_line && corners == 2,
            "Fish" => !is_line && (1..=2).contains(&corners),
            other => panic!("{other}"),
        };
        assert!(fits, "{oll}");
        assert_eq!(oll.name().is_some(), edges == 4);
    }
}

#[test]
fn cases_read_as_people_write_them() {
    for oll in Oll::ALL {
        assert_eq!(Oll::new(oll.number()), Some(oll));
        assert_eq!(oll.to_string().parse(), Ok(oll));
        assert!(oll.name().is_none_or(|name| name.parse() == Ok(oll)));
    }
    for pll in Pll::ALL {
        assert_eq!(pll.to_string(), format!("{pll:?}"));
        assert_eq!(pll.to_string().parse(), Ok(pll));
    }
    for text in [
        "26",
        " oll26 ",
        "OLL\u{a0}26",
        "anti-sune",
        "Anti Sune",
        "\u{feff}OLL ANTISUNE\n",
    ] {
        assert_eq!(text.parse().ok(), Oll::new(26), "{text}");
    }
    for text in ["ja", "JA", "Ja perm", "Ja-Perm", "PLL Ja"] {
        assert_eq!(text.parse(), Ok(Pll::Ja), "{text}");
    }
    assert_eq!("pll h".parse(), Ok(Case::Pll(Pll::H)));
    assert_eq!("oll h".parse::<Case>().unwrap().to_string(), "OLL 21");
    assert_eq!(
        format!("{:6}|{:>3}|{:3}|", Case::Pll(Pll::T), Oll::ALL[4], Pll::Ua),
        "PLL T |  5|Ua |"
    );
}

#[test]
fn a_wrong_name_is_refused_with_its_place() {
    use ParseCaseErrorKind::{MissingStep, UnknownOll, UnknownPll};
    assert_eq!((Oll::new(0), Oll::new(58)), (None, None));
    for (text, kind, span) in [
        ("OLL 58", UnknownOll, 4..6),
        ("OLL 0", UnknownOll, 4..5),
        ("OLL -1", UnknownOll, 4..6),
        ("OLL 283", UnknownOll, 4..7),
        ("OLL 2 7", UnknownOll, 4..7),
        ("OLL", UnknownOll, 3..3),
        (" pll  J ", UnknownPll, 6..7),
        ("PLL 27", UnknownPll, 4..6),
        ("H", MissingStep, 0..1),
        ("OLé", MissingStep, 0..4),
        ("", MissingStep, 0..0),
    ] {
        let error = text.parse::<Case>().unwrap_err();
        assert_eq!((*error.kind(), error.span()), (kind, span), "{text}");
    }
}

#[test]
fn a_case_s_picture_is_that_of_a_sheet() {
    let arrows = |case: Pll| case.picture().to_text().matches("->").count();
    assert_eq!([Pll::Ra, Pll::Rb, Pll::H, Pll::Z].map(arrows), [2; 4]);
    assert_eq!([Pll::Ga, Pll::Gb, Pll::Gc, Pll::Gd].map(arrows), [6; 4]);
    let sune = cube(SUNE).case().masked(&Mask::OLL).unwrap().picture();
    let drawn = Case::Oll(Oll::ALL[26]).picture();
    assert_eq!(drawn.to_svg(), sune.with_view(cube_net::View::Top).to_svg());
    assert!(
        Case::Pll(Pll::T)
            .picture()
            .to_text()
            .ends_with("UR <-> UL, URF <-> UBR")
    );
}

#[cfg(feature = "rand")]
#[test]
fn a_random_cube_is_any_of_its_case_equally_often() {
    use rand::{SeedableRng, rngs::ChaCha8Rng};

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut assert_uniform = |case: Case, states: f64| {
        const EXPECTED: f64 = 20.0;
        let mut counts = std::collections::HashMap::new();
        for _ in 0..(EXPECTED * states).round() as usize {
            *counts.entry(case.random_cube(&mut rng)).or_insert(0.0) += 1.0;
        }
        assert!(counts.keys().all(|&state| Case::of(state) == Some(case)));
        assert_eq!(counts.len() as f64, states.round(), "{case}");
        let chi_squared: f64 = counts
            .values()
            .map(|count| (count - EXPECTED).powi(2) / EXPECTED)
            .sum();
        assert!(chi_squared < states + 5.0 * (2.0 * states).sqrt(), "{case}");
    };
    // Cases with four angles, with two and with one.
    for oll in [27, 21, 20].map(|number| Oll::new(number).unwrap()) {
        assert_uniform(oll.into(), 62_208.0 * oll.probability());
    }
    for pll in Pll::ALL {
        assert_uniform(pll.into(), 288.0 * pll.probability());
    }
}
