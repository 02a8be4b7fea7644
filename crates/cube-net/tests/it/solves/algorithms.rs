//! Each case has a name, a picture, and an algorithm that solves it.

use std::collections::HashSet;

use cube_net::cases::{Cmll, CornerShape, F2l};
use cube_net::{Case, Cube, Goal, Move, Moves, Oll, Pll, Search};

fn all_cases() -> Vec<Case> {
    [
        Case::ALL,
        &F2l::ALL.map(Case::from),
        &Cmll::ALL.map(Case::from),
    ]
    .concat()
}

#[test]
fn each_algorithm_solves_its_case() {
    let oriented: Goal = "f2l+oll".parse().unwrap();
    for oll in Oll::ALL {
        assert!(oriented.is_reached(oll.cube() * &oll.algorithm()), "{oll}");
    }
    for pll in Pll::ALL {
        assert_eq!(pll.cube() * &pll.algorithm(), Cube::SOLVED, "{pll}");
    }
    // These cases are defined by their algorithms, so it is their number that shows that none is wrong.
    let other_slots: Goal = "2x2x3+DR+DRB+BR".parse().unwrap();
    for case in F2l::ALL {
        assert!(other_slots.is_reached(case.cube()));
        assert_eq!(F2l::of(case.cube() * Move::U), Some(case));
    }
    for case in Cmll::ALL {
        assert_eq!(
            Cmll::of(
                Cube::SOLVED
                    * Move::M
                    * Move::U.half_turn()
                    * Move::M.inverse()
                    * case.cube()
                    * Move::U
            ),
            Some(case)
        );
        assert_eq!(
            case.name().split(' ').next(),
            Some(case.shape().to_string().as_str())
        );
    }
    assert_eq!(
        (
            F2l::of(Cube::SOLVED),
            Cmll::of(Move::U.into()),
            Cmll::of(Move::R.into())
        ),
        (None, None, None)
    );
}

#[test]
fn the_chances_of_each_set_add_up_to_one() {
    let f2l: f64 = F2l::ALL.map(F2l::probability).iter().sum();
    let cmll: f64 = Cmll::ALL.map(Cmll::probability).iter().sum();
    assert!((f2l + 1.0 / 150.0 - 1.0).abs() < 1e-9 && (cmll + 1.0 / 162.0 - 1.0).abs() < 1e-9);
}

#[test]
fn each_case_reads_as_it_prints_and_has_a_picture_of_its_own() {
    let mut pictures = HashSet::new();
    for case in all_cases() {
        assert_eq!(case.to_string().to_lowercase().parse(), Ok(case));
        assert!(pictures.insert(case.picture().to_svg()), "{case}");
    }
}

#[test]
fn a_cmll_case_is_read_by_the_names_that_sheets_give_its_algorithm() {
    for (name, algorithm) in [
        ("Sune Left Bar", "R U R' U R U2 R'"),
        ("Anti Sune Right Bar", "R' U' R U' R' U2 R"),
        ("CMLL Antisune Backslash", "F' r U r' U2 r' F2 r"),
        ("O Adjacent Swap", "R U R' U' R' F R2 U' R' U' R U R' F'"),
        ("Diagonal Swap", "r2 D r' U r D' R2 U' F' U' F"),
        ("L Diag", "R U2 R2 F R F' R U2 R'"),
        ("L Best", "F' r U r' U' r' F r"),
        ("L Good", "F R' F' R U R U' R'"),
        ("L Front Comm", "R U2 R D R' U2 R D' R2"),
        ("pi_x_checkerboard", "R' F R U F U' R U R' U' F'"),
        ("U-Up-Slash", "R2 D R' U2 R D' R' U2 R'"),
        ("Sune Down Slash", "r U' r' F R' F' R"),
        ("U Upper Row", "F R U R' U' F'"),
        ("T Top Row", "r' D' r U r' D r U' r U r'"),
        ("T Bottom Row", "r' U r U2 R2 F R F' R"),
    ] {
        let case = Cmll::of(Cube::apply(&algorithm.parse::<Moves>().unwrap()).inverse());
        assert_eq!(name.parse(), Ok(case.unwrap()), "{name}");
    }
    // Each of these could be several cases, or is none.
    for name in [
        "Sune", "Sune 3", "Left Bar", "Diagonal", "U Slash", "U Row", "H Best",
    ] {
        assert!(name.parse::<Cmll>().is_err(), "{name}");
    }
}

#[test]
#[cfg(feature = "rand")]
fn a_random_cube_of_a_case_shows_it() {
    let mut rng = <rand::rngs::ChaCha8Rng as rand::SeedableRng>::seed_from_u64(1);
    for case in all_cases() {
        let cube = case.random_cube(&mut rng);
        assert!(
            [
                Case::of(cube),
                F2l::of(cube).map(Case::from),
                Cmll::of(cube).map(Case::from)
            ]
            .contains(&Some(case))
        );
    }
}

#[test]
#[cfg(feature = "serde")]
fn the_new_cases_and_methods_are_stored_as_their_names() {
    let value = (
        F2l::ALL[3],
        Cmll::ALL[1],
        [Case::from(F2l::ALL[40]), Cmll::ALL[24].into()],
        [cube_net::Method::Beginner, cube_net::Method::Zz],
    );
    let json = r#"["4","O Diagonal",["F2L 41","CMLL S Left Bar"],["Beginner","ZZ"]]"#;
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some(value));
}

#[test]
fn a_zbll_is_in_the_set_of_its_corners() {
    use CornerShape::*;
    for (number, shape) in (21..).zip([H, Pi, U, T, L, As, S]) {
        assert_eq!(
            CornerShape::of(Pll::Ga.cube() * Oll::new(number).unwrap().cube()),
            Some(shape)
        );
    }
    assert_eq!(
        (
            CornerShape::of(Pll::T.cube()),
            CornerShape::of(Move::F.into())
        ),
        (Some(O), None)
    );
}

#[test]
fn a_search_can_leave_out_respellings() {
    let search = Search::new(&"solved".parse().unwrap(), &"<R, r, U, M>".parse().unwrap());
    let cube = Cube::apply(&"r U r'".parse::<Moves>().unwrap());
    let all: Vec<Moves> = search.solutions(cube).with_max_len(5).collect();
    let different: Vec<Moves> = search
        .solutions(cube)
        .with_max_len(5)
        .without_respellings()
        .collect();
    assert!(all.len() > 3 && all.contains(&"R M' U' r'".parse().unwrap()));
    assert_eq!(different, ["r U' r'".parse().unwrap()]);
}
