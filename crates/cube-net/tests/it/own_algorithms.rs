//! A tutor teaches the caller's algorithms as they are written.

use cube_net::cases::F2l;
use cube_net::tutor::{LastLayer, Lesson, Task, Tutor};
use cube_net::{Axis, Case, Cube, Edge, Method, Move, Moves, Orientation, Piece, Side, Turn};

use crate::tutor::{check_effects, cubes, moves, tutor};

fn teaching<'a>(method: Method, sheet: impl IntoIterator<Item = &'a Moves>) -> Tutor {
    let tutor = tutor(method).clone().with_first_color(Side::Down);
    tutor.with_algorithms(sheet).unwrap()
}

fn on_its_case(tutor: &Tutor, algorithm: &Moves) -> Lesson {
    let lesson = tutor.solve(Cube::apply(algorithm).case());
    check(&lesson);
    lesson
}

/// Follows the printed lesson, and finds each pair in the slot and the case that its words name.
fn check(lesson: &Lesson) {
    check_effects(lesson);
    let printed = moves(&lesson.to_string());
    assert!(lesson.scrambled().turned(&printed).is_solved());
    let mut cube = lesson.scrambled();
    for step in lesson.steps() {
        let rotations = step.moves().len() - step.turns().len();
        assert_eq!(
            cube.turned(&step.moves()[..rotations]).orientation(),
            step.hold()
        );
        cube *= step.moves();
        if step.task() != Task::Pair {
            continue;
        }
        let text = step.explanation();
        let slots = [
            ("front right", Edge::Fr, ""),
            ("front left", Edge::Fl, "y'"),
            ("back left", Edge::Bl, "y2"),
            ("back right", Edge::Br, "y"),
        ];
        let (_, slot, to_front_right) = slots
            .into_iter()
            .find(|(name, ..)| text.contains(name))
            .unwrap();
        let edge = Piece::Edge(Cube::rotation(step.hold()).edge_at(slot).0);
        assert!(step.solves().any(|piece| piece == edge), "{text}");

        let Some(Case::F2l(named)) = step.case() else {
            panic!("{text}")
        };
        assert!(text.contains(&format!("F2L {named}")));
        assert_eq!(text.contains("in a mirror"), slot == Edge::Fl);
        let shown = match slot {
            Edge::Fl => Cube::apply(&named.algorithm().mirror(Axis::X)).inverse(),
            _ => named.cube() * &moves(to_front_right).inverse(),
        };
        let case = |cube: Cube| F2l::of(cube * &moves(to_front_right)).unwrap();
        assert_eq!(case(step.cube()), case(shown), "{text}");
    }
}

#[test]
fn an_algorithm_for_any_slot_is_taught_on_its_case() {
    for text in [
        // A rotation and another algorithm would be shorter.
        "R U' R' U R U' R' U2 R U' R'",
        "U' L' U L",
        "U L U' L'",
        "R' U2 R U R' U' R",
        "f R' f'",
        "M U r U' r' U' M'",
        "y U' L' U L",
        "y2 U2 L U L' U L U' L'",
        // These leave the cube rotated.
        "d R' U' R U2 R' U R",
        "R U' R' U2 y' R' U' R",
    ] {
        let own = moves(text);
        let lesson = on_its_case(&teaching(Method::Cfop, [&own]), &own);
        assert_eq!(lesson.moves(), own);
    }
}

/// Each case in each slot, with no rotation and with more turns than the tutor's own.
fn sheet_of_pairs() -> Vec<Moves> {
    let detour = moves("R U R' U' R U R' U' R U R' U' R U R' U' R U R' U' R U R' U'");
    let in_each_slot = |case: F2l| {
        let algorithm: Moves = case.algorithm().iter().chain(&detour).copied().collect();
        let algorithm = algorithm.simplify().without_auf();
        Turn::ALL.map(|turn| algorithm.rotated(Orientation::rotation(Side::Up, turn)))
    };
    F2l::ALL.into_iter().flat_map(in_each_slot).collect()
}

#[test]
fn a_whole_sheet_is_taught_slot_by_slot() {
    let sheet = sheet_of_pairs();
    let tutor = teaching(Method::Cfop, &sheet);
    for own in &sheet {
        assert_eq!(on_its_case(&tutor, own).steps()[0].moves(), own);
    }
    for lesson in cubes(50).map(|cube| tutor.solve(cube)) {
        check(&lesson);
        for step in lesson
            .steps()
            .iter()
            .filter(|step| step.task() == Task::Pair)
        {
            assert!(sheet.contains(step.algorithm().unwrap()));
        }
    }
}

#[test]
fn only_an_algorithm_for_the_front_right_stands_in_for_other_slots() {
    let taught = |own: &str, case: &str| {
        let tutor = teaching(Method::Cfop, [&moves(own)]);
        on_its_case(&tutor, &moves(case)).steps()[0]
            .moves()
            .to_string()
    };
    let sledge = "R' F R F'";
    assert_eq!(taught(sledge, "L' B L B'"), "y2 R' F R F'");
    assert_eq!(taught(sledge, "F' L F L'"), "y' R' F R F'");
    assert_eq!(taught(sledge, "L F' L' F"), "L F' L' F");
    assert_eq!(taught("L' B L B'", sledge), "U R U' R'");
}

#[test]
fn the_tutor_finds_the_hold_and_the_turn_of_the_top_itself() {
    for (method, written, taught) in [
        (Method::Cfop, "U y U L' U' L y'", "L' U' L"),
        (Method::Cfop, "y2 L' U2 L U L' U L U", "L' U2 L U L' U L"),
        (Method::Zz, "y' r U R' U' r' F R F'", "r U R' U' r' F R F'"),
        (
            Method::Cfop,
            "D' U R U R' U' D R2 U' R U' R' U R' U R2",
            "D' R U R' U' D R2 U' R U' R' U R' U R2",
        ),
        (
            Method::Cfop,
            "y x R' U R' D2 R U' R' D2 R2",
            "x R' U R' D2 R U' R' D2 R2 x'",
        ),
        (
            Method::Cfop,
            "R' U R' U' y R' F' R2 U' R' U R' F R F U2",
            "R' U R' U' y R' F' R2 U' R' U R' F R F",
        ),
        // After the `z`, a `U` is no turn of the top.
        (
            Method::Roux,
            "U R' U z U R' D R U'",
            "R' U z U R' D R U' z'",
        ),
        (Method::Roux, "y R U R' U R U2 r'", "R U R' U R U2 r'"),
        (Method::Roux, "y f R U R' U' F'", "y f R U R' U' F' y'"),
    ] {
        let (own, taught) = (moves(written), moves(taught));
        let tutor = teaching(method, [&own]);
        for auf in ["", "U", "U2", "U'"] {
            let case = match method {
                Method::Roux => Cube::apply(&taught).inverse(),
                _ => Cube::apply(&own).case(),
            };
            let lesson = tutor.solve(case * &moves(auf));
            check(&lesson);
            assert_eq!(lesson.steps()[0].algorithm(), Some(&taught), "{written}");
        }
    }
}

#[test]
fn lessons_stay_true_after_algorithms_that_rotate_the_cube() {
    let rotating = |case: Case| -> Moves {
        let algorithm = case.algorithm().without_auf();
        let (first, rest) = algorithm.split_at(1);
        let rest = rest
            .iter()
            .map(|single| single.rotated(Orientation::rotation(Side::Up, Turn::Clockwise)));
        first.iter().copied().chain([Move::Y]).chain(rest).collect()
    };
    let cases = F2l::ALL
        .map(Case::F2l)
        .into_iter()
        .chain(Case::ALL.iter().copied());
    let sheet: Vec<Moves> = cases.map(rotating).collect();
    let cfop = teaching(Method::Cfop, &sheet);
    let zz = teaching(Method::Zz, &sheet[F2l::ALL.len()..]);
    for tutor in [cfop.clone().with_last_layer(LastLayer::TwoLook), cfop, zz] {
        for lesson in cubes(50).map(|cube| tutor.solve(cube)) {
            check(&lesson);
            let last_layer = lesson
                .steps()
                .iter()
                .filter(|step| step.name().ends_with("LL"));
            for step in last_layer {
                assert_eq!(step.moves(), &step.turns(), "the cube is rotated back");
            }
        }
    }
}

#[test]
fn an_algorithm_that_solves_no_case_is_named() {
    // Two break the cross, and one moves two pairs.
    for useless in ["R U F", "R U R' F", "R U R' L' U L", "y U", ""].map(moves) {
        let sheet = [&moves("R U R'"), &useless];
        let error = tutor(Method::Cfop)
            .clone()
            .with_algorithms(sheet)
            .unwrap_err();
        assert_eq!((error.index(), error.moves()), (1, &useless));
        assert!(error.to_string().ends_with(&format!(": {useless}")));
    }
}
