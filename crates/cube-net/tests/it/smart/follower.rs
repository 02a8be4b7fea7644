//! A person who makes some moves.

use cube_net::smart::Follower;
use cube_net::tutor::Tutor;
use cube_net::{Cube, Method, Move, Moves, Orientation, Side};
use rand::RngExt;

use super::{as_reported, moves, quarters_of, random_moves, rng};

fn after(wanted: &str, reported: &str) -> Follower {
    let mut follower = Follower::new(&moves(wanted));
    moves(reported).iter().for_each(|&turn| follower.turn(turn));
    follower
}

#[test]
fn it_says_what_is_made_and_what_remains() {
    for (wanted, reported, made, has_slipped, remaining) in [
        ("R2 U", "R'", 0, false, "R' U"),
        ("R2 U", "R R'", 0, false, "R2 U"),
        ("R L' U", "L'", 0, false, "R U"),
        ("U D2 R", "D U", 1, false, "D R"),
        ("M' U", "L", 0, false, "Lw' U"),
        ("M' U", "R'", 0, false, "Rw U"),
        ("M2 U", "R L'", 0, false, "M U"),
        ("Rw2 U", "L", 0, false, "Rw U"),
        ("R R' U", "R", 1, false, "R' U"),
        ("z2 y R U", "", 0, false, "z2 y R U"),
        ("y R U", "B", 2, false, "U"),
        ("R x", "R", 2, false, ""),
        ("R U", "F B F", 0, true, "B' F2 R U"),
        ("R U", "R'", 0, true, "R2 U"),
        ("R U", "R R", 1, true, "R' U"),
        ("R U", "L R", 1, true, "L' U"),
        ("R U", "F R", 0, true, "R' F' R U"),
        ("R U", "F F F F", 0, false, "R U"),
        ("R", "R U", 1, true, "U'"),
        ("x R U", "U", 0, true, "U' x R U"),
        ("R L R' U", "R' L", 0, true, "R U"),
        // A drill comes back to its cubes.
        (
            "(R U R' U')6",
            "R R'",
            1,
            true,
            &format!("R U R' U'{}", " R U R' U'".repeat(5)),
        ),
        (
            "(R2 U2)6",
            "U2",
            0,
            true,
            &format!("U2{}", " R2 U2".repeat(6)),
        ),
        // Other ways to the same cube.
        ("R U", "R' R' R'", 1, false, "U"),
        ("R R U", "R2", 2, false, "U"),
        ("R R' F U", "F", 3, false, "U"),
        ("R2 U2 R2 U2 R2 U2 F", "U2 R2 U2 R2 U2 R2", 6, false, "F"),
    ] {
        let follower = after(wanted, reported);
        let found = (
            follower.made(),
            follower.has_slipped(),
            follower.remaining().to_string(),
        );
        assert_eq!(
            found,
            (made, has_slipped, remaining.into()),
            "{wanted}, after {reported}"
        );
        assert_eq!(follower.is_done(), remaining.is_empty());
    }
}

#[test]
fn the_moves_themselves_are_never_a_slip_in_any_order_of_their_parts() {
    let mut rng = rng();
    for _ in 0..500 {
        let wanted: Moves = (0..20)
            .map(|_| Move::ALL[rng.random_range(0..54)])
            .collect();
        let hold = Orientation::ALL[rng.random_range(0..24)];
        let (mut follower, mut held) = (Follower::new_held(&wanted, hold), Cube::rotation(hold));
        for (made, &single) in (1..).zip(&wanted) {
            let mut turns = quarters_of(held, single).concat();
            let is_turn = !turns.is_empty();
            while !turns.is_empty() {
                follower.turn(turns.remove(rng.random_range(0..turns.len())));
                assert!(!follower.has_slipped(), "{wanted}");
            }
            held *= single;
            assert!(
                !is_turn || follower.made() == made || follower.is_done(),
                "{wanted}"
            );
        }
        assert!(
            follower.is_done() && follower.hold() == held.orientation(),
            "{wanted}"
        );
    }
}

#[test]
fn the_remainder_always_leads_to_the_wanted_cube() {
    let mut rng = rng();
    for round in 0..1_500 {
        let wanted: Moves = (0..12)
            .map(|_| Move::ALL[rng.random_range(0..54)])
            .collect();
        let (mut follower, mut cube) = (Follower::new(&wanted), Cube::SOLVED);
        let is_virtual = round % 3 == 0;
        for _ in 0..40 {
            let held = cube.upright() * Cube::rotation(follower.hold());
            let remaining = follower.remaining();
            assert_eq!(
                (held * &remaining).upright(),
                Cube::apply(&wanted).upright()
            );
            assert_eq!(follower.is_done(), remaining.is_empty(), "{wanted}");

            let turn = match (rng.random_range(0..3), is_virtual) {
                (0, true) => Some(Move::ALL[rng.random_range(0..54)]),
                (0, false) => Some(Move::FACE_TURNS[rng.random_range(0..18)]),
                (_, true) => remaining.first().copied(),
                (_, false) => as_reported(held, &remaining).first().copied(),
            };
            for &turn in turn.as_slice() {
                follower.turn(turn);
                cube *= turn;
            }
            if round % 3 == 1 {
                follower.set_hold(Orientation::ALL[rng.random_range(0..24)]);
            }
        }
    }
}

#[test]
fn a_virtual_cube_and_a_gyroscope_say_how_the_cube_is_held() {
    assert_eq!(after("x y R", "x").remaining(), moves("y R"));
    assert_eq!(after("R U", "Rw").remaining(), moves("L' x' R U"));
    let mut follower = after("M' U", "R L'");
    follower.set_hold(Orientation::new(Side::Back, Side::Up).unwrap());
    assert_eq!(follower.remaining(), moves("L R' x M' U"));
}

#[test]
fn taking_only_the_first_turn_of_each_hint_ends() {
    let mut rng = rng();
    for &method in Method::ALL {
        let tutor = Tutor::new(method);
        for _ in 0..10 {
            let mut cube = Cube::apply(&random_moves(&Move::FACE_TURNS, 25, &mut rng));
            let lesson = tutor.solve(cube);
            let (mut follower, mut names) = (Follower::new(&lesson.moves()), Vec::new());
            for _ in 0..as_reported(cube, &lesson.moves()).len() {
                names.push(lesson.step_at(follower.made()).unwrap().name());
                let turn = as_reported(Cube::rotation(follower.hold()), &follower.remaining())[0];
                follower.turn(turn);
                cube *= turn;
            }
            assert!(
                follower.is_done() && cube.is_solved() && lesson.step_at(follower.made()).is_none()
            );
            let mut stages = Vec::from_iter(lesson.steps().iter().map(|step| step.name()));
            stages.dedup();
            names.dedup();
            assert_eq!(names, stages);
        }
    }
}
