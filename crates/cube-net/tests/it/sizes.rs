//! Cubes of any size.

use cube_net::{Alg, Cube, CubeN, LayerError, LayerMove, Layers, Moves, TurnErrorKind};
use proptest::prelude::*;

use crate::strategies::{algs, config, layer_moves};

fn state(size: usize, text: &str) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    cube.turn(&text.parse().unwrap()).unwrap();
    cube
}

#[test]
fn four_of_any_move_are_nothing_on_every_size() {
    for size in 1..=9 {
        let moves = layer_moves(size);
        let mut cube = CubeN::solved(size as usize).unwrap();
        cube.turn(&Alg::from_moves(moves.iter().copied().step_by(7)).unwrap())
            .unwrap();
        let scrambled = cube.clone();
        for single in moves {
            cube.turn_layers(single).unwrap();
            assert_ne!(cube, scrambled, "{single} on size {size}");
            (0..3).for_each(|_| cube.turn_layers(single).unwrap());
            assert_eq!(cube, scrambled, "{single} on size {size}");
        }
    }
}

#[test]
fn sizes_run_from_one_to_the_limit() {
    for size in [0, CubeN::MAX_SIZE + 1, usize::MAX] {
        assert_eq!(CubeN::solved(size).unwrap_err().size(), size);
    }
    assert!(state(1, "R U").is_solved());
    assert!(!state(CubeN::MAX_SIZE, "1000R").is_solved());
}

#[test]
fn equal_states() {
    assert_eq!(state(4, "M"), state(4, "2-3Lw"));
    assert_eq!(state(6, "e"), state(6, "2-5Dw"));
    assert_eq!(state(5, "5Rw"), state(5, "x"));
    assert_eq!(state(301, "U 150Rw 151-301Rw"), state(301, "U x"));
}

#[test]
fn a_thick_block_turns_as_its_layers_do_one_by_one() {
    let size = 21;
    let mut whole = CubeN::solved(size as usize).unwrap();
    let mut by_layers = whole.clone();
    for block in layer_moves(size).into_iter().step_by(5) {
        let (first, last) = match block.layers() {
            Layers::Outer(last) => (1, last),
            Layers::Range(first, last) => (first, last),
            _ => continue,
        };
        whole.turn_layers(block).unwrap();
        for layer in first..=last {
            let single = LayerMove::new(block.side(), Layers::Range(layer, layer), block.turn());
            by_layers.turn_layers(single.unwrap()).unwrap();
        }
        assert_eq!(whole, by_layers, "{block}");
    }
}

#[test]
fn a_missing_move_is_pointed_at_and_changes_nothing() {
    for (size, text, place, cause) in [
        (
            4,
            "R [U, 5Rw2] F",
            "5Rw2",
            LayerError::NoSuchLayer { layer: 5, size: 4 },
        ),
        (1, "R r", "r", LayerError::NoSuchLayer { layer: 2, size: 1 }),
        (6, "R M'", "M'", LayerError::NoMiddleLayer { size: 6 }),
        (2, "R M", "M", LayerError::NoInnerLayer { size: 2 }),
        (2, "R s", "s", LayerError::NoInnerLayer { size: 2 }),
    ] {
        let mut cube = state(size, "F");
        let error = cube.turn(&text.parse().unwrap()).unwrap_err();
        assert_eq!(
            (&text[error.span()], error.kind()),
            (place, &TurnErrorKind::Layer(cause))
        );
        assert_eq!(cube, state(size, "F"));
    }
    let advice = LayerError::NoMiddleLayer { size: 6 }.to_string();
    assert!(advice.contains("`m`") && advice.contains("`3-4Lw`"));
}

#[test]
fn huge_repeats_take_no_time() {
    assert_eq!(state(40, "F (R U)1050000000001"), state(40, "F R U"));
    let nested = format!("{}R{}", "[".repeat(55), ", U Fw]".repeat(55));
    let alg: Alg = nested.parse().unwrap();
    assert_eq!(state(3, &nested), Cube::try_from(&alg).unwrap().into());
}

#[test]
fn a_repeat_that_needs_too_much_memory_is_refused() {
    let text = format!("F {}R{}", "[".repeat(55), ", U]".repeat(55));
    let mut cube = CubeN::solved(CubeN::MAX_SIZE).unwrap();
    let error = cube.turn(&text.parse().unwrap()).unwrap_err();
    assert_eq!(
        (error.span(), error.kind()),
        (2..text.len(), &TurnErrorKind::OutOfMemory)
    );
    assert!(cube.is_solved());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn size_three_agrees_with_the_cube_of_pieces(alg in algs(3)) {
        let cube = Cube::apply(&Moves::try_from(&alg).unwrap());
        let stickers = state(3, &alg.to_string());
        prop_assert_eq!(stickers.to_net(), cube.to_net());
        prop_assert_eq!(stickers.is_solved(), cube.is_solved());
        prop_assert_eq!(Cube::try_from(&alg), Ok(cube));
    }
}
