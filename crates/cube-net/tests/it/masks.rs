//! Masks, and the cases that algorithms solve.

use cube_net::{Alg, Cube, CubeN, Mask, MaskError, Orientation, ParseMaskErrorKind as Kind, Side};
use proptest::prelude::*;

use crate::strategies::{config, moves};

const SUNE: &str = "R U R' U R U2 R'";
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const A_PERM: &str = "x R' U R' D2 R U' R' D2 R2";

fn alg(text: &str) -> Alg {
    text.parse().unwrap()
}

fn masked(size: usize, mask: &Mask) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    cube.put_mask(mask).unwrap();
    cube
}

/// Its facelets, with `.` for each hidden one.
fn shown(cube: &CubeN) -> String {
    let letter = |home: Side| char::from(b"URFDLB"[home.index()]);
    cube.to_net()
        .stickers()
        .map(|sticker| sticker.home().map_or('.', letter))
        .collect()
}

fn turned(size: usize, moves: &str) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    cube.turn(&alg(moves)).unwrap();
    cube
}

fn case(size: usize, moves: &str) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    cube.set_up_case(&alg(moves)).unwrap();
    cube
}

#[test]
fn each_stage_shows_its_stickers() {
    for (mask, size, facelets) in [
        (
            Mask::CROSS,
            3,
            "......... ....R..R. ....F..F. .D.DDD.D. ....L..L. ....B..B.",
        ),
        (
            Mask::F2L,
            3,
            "......... ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB",
        ),
        (
            Mask::OLL,
            3,
            "UUUUUUUUU ......... ......... ......... ......... .........",
        ),
        (
            Mask::PLL,
            3,
            "UUUUUUUUU RRR...... FFF...... ......... LLL...... BBB......",
        ),
        (Mask::CROSS, 2, ".... .... .... .... .... ...."),
        (Mask::F2L, 2, ".... ..RR ..FF DDDD ..LL ..BB"),
        (Mask::PLL, 1, "U R F . L B"),
        (
            Mask::CROSS,
            4,
            "................ .....RR..RR..RR. .....FF..FF..FF. .DD.DDDDDDDD.DD. .....LL..LL..LL. .....BB..BB..BB.",
        ),
    ] {
        assert_eq!(
            shown(&masked(size, &mask)),
            facelets.replace(' ', ""),
            "{mask}"
        );
        let listed: Mask = facelets.parse().unwrap();
        assert_eq!(masked(size, &listed), masked(size, &mask));
    }
}

#[test]
fn hidden_stickers_travel_with_their_pieces() {
    let mut cube = masked(3, &Mask::OLL);
    cube.turn(&alg("R")).unwrap();
    let facelets = "UU.UU.UU. ......... ......... ......... ......... U..U..U..";
    assert_eq!(shown(&cube), facelets.replace(' ', ""));
}

#[test]
fn stages_are_judged_however_the_cube_is_held() {
    let stages = [Mask::CROSS, Mask::F2L, Mask::OLL, Mask::PLL];
    for (moves, solved) in [
        ("", [true, true, true, true]),
        ("U", [true, true, true, false]),
        (T_PERM, [true, true, true, false]),
        (SUNE, [true, true, false, false]),
        ("R U R'", [true, false, false, false]),
        ("D", [false, false, true, true]),
        ("F", [false, false, false, false]),
    ] {
        for (size, held) in [3, 5]
            .into_iter()
            .flat_map(|size| Orientation::ALL.map(|held| (size, held)))
        {
            let mut cube = turned(size, moves);
            cube.rotate(held);
            let verdicts = stages
                .each_ref()
                .map(|mask| mask.is_solved(&cube.to_net()).unwrap());
            assert_eq!(verdicts, solved, "{moves} on size {size}, {held:?}");
        }
    }
}

#[test]
fn a_listed_block_is_judged_by_itself() {
    let roux_block: Mask = "......... ......... ...F..F.. D..D..D.. ...LLLLLL .....B..B"
        .parse()
        .unwrap();
    for (moves, solved) in [
        ("M U R", true),
        ("M' y z", true),
        ("F", false),
        ("D", false),
    ] {
        assert_eq!(
            roux_block.is_solved(&turned(3, moves).to_net()),
            Ok(solved),
            "{moves}"
        );
    }
}

#[test]
fn a_union_shows_both() {
    let both = Mask::F2L.union(&Mask::OLL).unwrap();
    assert_eq!(both.to_string(), "f2l+oll");
    assert_eq!(" OLL + F2L\n".parse(), Ok(both.clone()));
    assert_eq!(both.is_solved(&turned(3, "D").to_net()), Ok(false));
    assert_eq!(both.is_solved(&turned(4, T_PERM).to_net()), Ok(true));

    let front = Mask::from_fn(2, |face, _, _| face == Side::Front).unwrap();
    assert_eq!(
        Mask::OLL.union(&front).unwrap().to_string(),
        "UUUU....FFFF............"
    );
}

#[test]
fn a_mask_of_another_size_is_refused_and_changes_nothing() {
    let mask = Mask::from_fn(2, |_, _, _| false).unwrap();
    let wrong = MaskError::WrongSize { mask: 2, size: 3 };
    let mut cube = CubeN::solved(3).unwrap();
    assert_eq!(cube.put_mask(&mask), Err(wrong.clone()));
    assert_eq!(cube, CubeN::solved(3).unwrap());
    assert_eq!(Cube::SOLVED.masked(&mask), Err(wrong.clone()));
    assert_eq!(mask.is_solved(&cube.to_net()), Err(wrong.clone()));
    assert_eq!(
        Mask::from_fn(3, |_, _, _| true).unwrap().union(&mask),
        Err(wrong)
    );
    for size in [0, CubeN::MAX_SIZE + 1, usize::MAX] {
        assert!(Mask::from_fn(size, |_, _, _| true).is_err());
    }
}

#[test]
fn a_bad_mask_names_its_cause_and_place() {
    for (text, kind, span) in [
        ("", Kind::UnknownStage, 0..0),
        ("f2l + zbll", Kind::UnknownStage, 6..10),
        ("oll+", Kind::UnknownStage, 4..4),
        ("U....", Kind::WrongLength { count: 5 }, 0..5),
        ("U.é...", Kind::WrongFacelet { expected: 'F' }, 2..4),
    ] {
        let error = text.parse::<Mask>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (&kind, span), "{text:?}");
    }
}

#[test]
fn a_case_is_upright_though_its_algorithm_ends_rotated() {
    for size in 2..=6 {
        let upright = case(size, &format!("{A_PERM} x'"));
        assert_eq!(case(size, A_PERM), upright, "size {size}");
        assert_eq!(
            upright.to_facelets()[..size * size],
            "U".repeat(size * size)
        );
        // With a wide move for its `L`, this Niklas ends rotated, though it has no `x`.
        let wide = case(size, &format!("R U' L' U R' U' {}Rw", size - 1));
        assert_eq!(wide, case(size, "R U' L' U R' U' L"), "size {size}");
    }
    let parity = case(
        4,
        "Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 Rw' U2 Rw U2 Rw' U2 Rw'",
    );
    assert_eq!(parity.to_facelets()[48..64], "D".repeat(16));
}

#[test]
fn a_case_that_the_size_lacks_points_at_the_first_such_move() {
    let mut cube = turned(3, "R");
    let error = cube.set_up_case(&alg("U 4Rw 5Fw")).unwrap_err();
    assert_eq!(error.span(), 2..5);
    assert_eq!(cube, turned(3, "R"));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn masking_a_state_is_masking_before_the_moves(moves in moves(), bits: u64) {
        let mask = Mask::from_fn(3, |face, row, column| bits >> (9 * face.index() + 3 * row + column) & 1 == 1)?;
        prop_assert_eq!(&mask.to_string().parse::<Mask>()?, &mask);
        let mut before = masked(3, &mask);
        before.turn(&alg(&moves.to_string()))?;
        prop_assert_eq!(Cube::apply(&moves).masked(&mask)?, before);
    }

    #[test]
    fn an_algorithm_solves_its_case(moves in moves(), size in 3..=5_usize) {
        let text = moves.to_string();
        let mut cube = case(size, &text);
        if size == 3 {
            prop_assert_eq!(&cube, &CubeN::from(Cube::apply(&moves).case()));
        }
        cube.turn(&alg(&text))?;
        prop_assert!(cube.is_solved());
    }
}
