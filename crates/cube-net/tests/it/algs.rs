//! What can be done with an `Alg`.

use std::hash::{BuildHasher, RandomState};

use cube_net::{Alg, Axis, CubeN, Metric, Side};
use proptest::prelude::*;

use crate::strategies::{config, sized_algs};

fn alg(text: &str) -> Alg {
    text.parse().unwrap()
}

fn state(size: usize, alg: &Alg) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    cube.turn(alg).unwrap();
    cube
}

#[test]
fn known_counts() {
    for (text, counts) in [
        ("R2", [1, 2, 1, 1]),
        ("M", [2, 2, 1, 1]),
        ("M2", [2, 4, 1, 1]),
        ("x2", [0, 0, 0, 1]),
        ("M2 U M2 U2 M2 U M2", [11, 20, 7, 7]),
        ("[3Rw: 2U2]3 .", [12, 18, 9, 9]),
    ] {
        let metrics = [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm];
        assert_eq!(
            metrics.map(|metric| alg(text).count(metric)),
            counts,
            "{text}"
        );
    }
}

#[test]
fn known_mirrors_and_inverses() {
    let all = alg("R U M E S x y z r");
    assert_eq!(all.mirror(Axis::X).to_string(), "L' U' M E' S' x y' z' l'");
    assert_eq!(all.mirror(Axis::Y).to_string(), "R' D' M' E S' x' y z' r'");
    assert_eq!(all.mirror(Axis::Z).to_string(), "R' U' M' E' S x' y' z r'");
    assert_eq!(
        alg("[F: R U2] (r D)3").inverse().to_string(),
        "(D' r')3 [F: U2 R']"
    );
}

#[test]
fn known_simplifications() {
    for (text, simple) in [
        ("F B' F2", "F' B'"),
        ("U 2R2 2R2", "U"),
        ("R U U' R'", ""),
        ("r M Rw", "r2 M"),
        ("R (R) R . R // a\nR", "R (R) R . R // a\nR"),
        ("R (U [F, D D'] U')5 R", "R2"),
        ("[R R: U U] L L' [U: // why\n]", "[R2: U2] [U: // why\n]"),
    ] {
        assert_eq!(alg(text).simplify().to_string(), simple, "{text}");
    }
}

#[test]
fn a_long_run_on_one_axis_cancels() {
    let run = alg(&(1..=50_000)
        .map(|layer| format!("{layer}R "))
        .collect::<String>());
    let text = format!("U {run} {run} {run} {run} U");
    assert_eq!(alg(&text).simplify(), alg("U2"));
}

#[test]
fn equality_ignores_places_and_keeps_spelling() {
    let hasher = RandomState::new();
    assert_eq!(
        hasher.hash_one(alg("[R,U]")),
        hasher.hash_one(alg(" [ R , U ] "))
    );
    assert_eq!(alg("[R,U]"), alg(" [ R , U ] "));
    assert_ne!(alg("r"), alg("Rw"));
}

#[test]
fn a_built_alg_has_places_in_the_text_that_it_prints() {
    let built = Alg::conjugate(&alg("  Rw2 // setup"), &alg("U"))
        .unwrap()
        .then(&alg("  F"))
        .unwrap();
    let text = built.to_string();
    let places: Vec<_> = built.steps().map(|step| &text[step.span()]).collect();
    assert_eq!(places, ["Rw2", "U", "Rw2", "F"]);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn what_prints_reads_back((_, alg) in sized_algs()) {
        for made in [alg.inverse(), alg.simplify(), alg.mirror(Axis::Y), alg] {
            prop_assert_eq!(made.to_string().parse(), Ok(made));
        }
    }

    #[test]
    fn an_alg_equals_its_written_out_form((size, alg) in sized_algs()) {
        prop_assume!(alg.count(Metric::Etm) < 5_000);
        let flat = Alg::from_moves(alg.steps().map(|step| step.layer_move())).unwrap();
        prop_assert_eq!(state(size, &flat), state(size, &alg));
        for metric in [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm] {
            prop_assert_eq!(flat.count(metric), alg.count(metric));
        }
    }

    #[test]
    fn simplifying_keeps_the_state_and_is_final((size, alg) in sized_algs()) {
        let simple = alg.simplify();
        prop_assert_eq!(state(size, &simple), state(size, &alg));
        prop_assert_eq!(simple.simplify(), simple);
    }

    #[test]
    fn the_inverse_undoes((size, alg) in sized_algs()) {
        prop_assert_eq!(state(size, &alg.then(&alg.inverse()).unwrap()), CubeN::solved(size).unwrap());
    }

    #[test]
    fn the_mirror_makes_the_mirrored_stickers((size, alg) in sized_algs()) {
        let swap = |side: Side| if side.axis() == Axis::X { side.opposite() } else { side };
        let mirrored = state(size, &alg.mirror(Axis::X)).to_net();
        for sticker in state(size, &alg).to_net().stickers() {
            let twin = mirrored.sticker(swap(sticker.face()), sticker.row(), size - 1 - sticker.column());
            prop_assert_eq!(twin.unwrap().home(), sticker.home().map(swap));
        }
    }
}
