//! What to turn on a 3×3×3.

use cube_net::blindfold::{BlindMethod, BlindfoldError, Coach, Letters};
use cube_net::state::{Orbit, OrbitKind};
use cube_net::{Cube, Moves, Orientation};

use super::{POCHMANNS_SCRAMBLE, scrambled_3x3x3, sticker};

#[test]
fn each_execution_solves_the_cube_from_every_buffer_that_its_method_can_use() {
    let stickers = Vec::from_iter(
        Orbit::all(3)
            .unwrap()
            .map(|it| Vec::from_iter(it.stickers())),
    );
    for &method in BlindMethod::ALL {
        let mut coach = Coach::new(method);
        for (nth, cube) in scrambled_3x3x3().take(40).enumerate() {
            // The first cubes have the method's own buffers.
            let buffers = match (nth.checked_sub(16), method) {
                (None, _) => vec![],
                (Some(nth), BlindMethod::M2) => vec![
                    sticker(["UBL", "LUB", "BUL"][nth % 3]),
                    sticker(["DF", "FD"][nth % 2]),
                ],
                (Some(nth), _) => vec![stickers[0][nth], stickers[1][nth * 7 % 24]],
            };
            let hold = Orientation::ALL[nth % 24];
            coach = buffers
                .into_iter()
                .try_fold(coach.with_hold(hold), Coach::with_buffer)
                .unwrap();
            let execution = coach.solve(cube).unwrap();
            assert_eq!(
                cube * &execution.moves(),
                Cube::rotation(hold),
                "{execution}"
            );
            let printed: Moves = execution.to_string().parse().unwrap();
            assert_eq!(cube * &printed, Cube::rotation(hold), "{execution}");
        }
    }
}

#[test]
fn the_steps_are_the_methods_own() {
    let scramble: Moves = format!("{POCHMANNS_SCRAMBLE} U").parse().unwrap();
    let lines = |method, scramble: &Moves| {
        Coach::new(method)
            .solve_scramble(scramble)
            .unwrap()
            .to_string()
    };
    assert!(lines(BlindMethod::M2, &scramble).contains("\n[D' L2 D: M2] // Parity"));
    assert!(
        lines(BlindMethod::OldPochmann, &scramble)
            .contains("\nR U' R' U' R U R D R' U' R D' R' U2 R' U' // Parity")
    );

    let scramble = POCHMANNS_SCRAMBLE.parse().unwrap();
    for (method, line) in [
        (
            BlindMethod::M2,
            "\n[U R U': M2] // Edge J: Swap DF with FR.\n[L U' L' U: M2] // Edge D",
        ),
        (
            BlindMethod::M2,
            "\nM U2 M U2 // Edge C: Swap DF with UF. The middle layer is half a turn off",
        ),
        (
            BlindMethod::OldPochmann,
            "\n[L2: R U R' U' R' F R2 U' R' U' R U R' F'] // Edge X",
        ),
        (
            BlindMethod::Commutators,
            "\n[U L' U', M2] // Edges WL: Cycle UF to DB to FL.\n",
        ),
    ] {
        assert!(lines(method, &scramble).contains(line), "{line}");
    }
}

#[test]
fn m2_names_a_buffer_that_it_cannot_use() {
    for buffer in ["UF", "UFR"].map(sticker) {
        let coach = Coach::new(BlindMethod::M2).with_buffer(buffer).unwrap();
        assert_eq!(
            coach.solve(Cube::SOLVED),
            Err(BlindfoldError::BufferOfM2 { buffer })
        );
    }
}

#[test]
fn the_sheet_and_the_page_have_each_step_and_keep_letters_as_text() {
    // The private-use character is one that the crate's own sentences use for a colour.
    let letters = Letters::new(('A'..='X').map(|letter| format!("<i>\u{e000}{letter}"))).unwrap();
    let coach = Coach::new(BlindMethod::M2).with_letters(OrbitKind::MiddleEdges, letters);
    let execution = coach
        .solve_scramble(&format!("{POCHMANNS_SCRAMBLE} Rw").parse().unwrap())
        .unwrap();
    let (animation, svg) = (execution.animation(), execution.sheet().to_svg());
    assert_eq!(animation.len(), execution.moves().len());
    roxmltree::Document::parse(&svg).unwrap();
    for markup in [animation.to_html(), svg] {
        assert!(
            !markup.contains("<i>")
                && markup.contains("Turn the whole cube")
                && markup.contains("Keep your grip.")
        );
        assert!(markup.contains("With white on top and green in front, the memo is:"));
        assert!(markup.contains(&execution.memo().corners().to_string()));
        for step in execution.steps() {
            // A sheet may break a line at the space.
            let name = step.name().rsplit(' ').next().unwrap();
            let name = name.replace('<', "&lt;").replace('>', "&gt;");
            assert!(markup.contains(&name), "{name}");
        }
    }
}
