//! From a cube to its cycles, and back.

use std::collections::HashSet;

use cube_net::state::{
    CycleError, Facelet, Occupant, ParseCyclesErrorKind, ParseFaceletNameErrorKind,
};
use cube_net::{Corner, CubeN, Cycle, Cycles, Edge, InvalidCubeError, Piece};
use proptest::prelude::*;

use super::{after, big_cubes, named};
use crate::strategies::{config, cubes};

fn made(size: usize, cycles: &str) -> Result<CubeN, CycleError> {
    CubeN::from_cycles(size, &cycles.parse().unwrap())
}

#[test]
fn known_algorithms_make_known_cycles() {
    for (size, moves, cycles) in [
        (1, "y", "(R F L B)"),
        (2, "U", "(URF UFL ULB UBR)"),
        (3, "[M', U2]", "(UF DF UB)"),
        (4, "", "()"),
        (
            4,
            "U",
            "(URF UFL ULB UBR) (UFr ULf UBl URb) (RUf FUl LUb BUr)",
        ),
        (
            4,
            "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2",
            "(UFr FUl)",
        ),
        (4, "2R2 U2 2R2 Uw2 2R2 2U2", "(UFr UBl) (FUl BUr)"),
        (6, "[(R' D' R D)2, U]", "(URF)- (UBR)+"),
        (5, "[2R, U R' U']", "(UFr BUr RBu)"),
        (8, "[4R, U R' U']", "(UF4r BU4r RB4u)"),
        (5, "[2R, U 2L' U']", "(Ufr Fdl)"),
        (7, "[3R2, U 2L2 U']", "(Uf3r Dl3b)"),
    ] {
        let cube = after(size, moves);
        assert_eq!(cube.cycles().to_string(), cycles, "{moves}");
        assert_eq!(made(size, cycles), Ok(cube), "{moves}");
    }
}

#[test]
fn cycles_read_as_people_type_them() {
    let clean = made(5, "(UF)+ (UR)+ (URF)- (UBR)+ (UFr UBl DFl)").unwrap();
    for typed in [
        "(UF)-(RU)+(UFR)−(RUB)+(UFr UBl DFl)",
        "\u{feff}( UF ) +, (UR)+,\r\n(FUR)–, (UBR)+, (UBl, DFl, UFr), (), (DB)\r\n",
        "(UF)+ (UR)+ (URF)- (UBR)+ (FUr BUl FDl)",
    ] {
        assert_eq!(made(5, typed).as_ref(), Ok(&clean), "{typed}");
    }
    assert_eq!(made(4, " "), Ok(after(4, "")));
}

#[test]
fn cycles_are_made_in_code_as_they_are_read() {
    let cycles = [
        (&["URF", "BRU"][..], 1),
        (&["DFR"], 2),
        (&["Ufr", "Fdr", "Ruf"], 0),
    ];
    let new =
        |(names, twist): (&[&str], u8)| Cycle::new(names.iter().map(|name| named(name)), twist);
    let cycles: Result<Cycles<Facelet>, _> = cycles.into_iter().map(new).collect();
    assert_eq!(
        cycles,
        Ok("(URF BRU)+ (DFR)- (Ufr Fdr Ruf)".parse().unwrap())
    );
    assert_eq!(new((&[], 0)), Err(CycleError::Empty));
    let (sticker, twist) = (named("UF"), 2);
    assert_eq!(
        new((&["UF"], twist)),
        Err(CycleError::WrongTwist { sticker, twist })
    );
}

#[test]
fn a_wrong_text_gets_its_cause_and_place() {
    use ParseCyclesErrorKind::{ExpectedCycle, Name, Unclosed};
    let different = |first, sticker| {
        CycleError::DifferentOrbits {
            first: named(first),
            sticker: named(sticker),
        }
        .into()
    };
    let repeated = |name| {
        CycleError::RepeatedPiece {
            sticker: named(name),
        }
        .into()
    };
    let flipped = |name| {
        CycleError::FlippedWing {
            sticker: named(name),
        }
        .into()
    };
    let (sticker, twist) = (named("Ufr"), 1);
    for (text, kind, span) in [
        ("UF UR", ExpectedCycle, 0..2),
        ("(UF UR))", ExpectedCycle, 7..8),
        ("(URF)++", ExpectedCycle, 5..7),
        ("()+", ExpectedCycle, 2..3),
        ("(UF) (UR UB", Unclosed, 5..6),
        ("(UF (UR UB)", Unclosed, 0..1),
        (
            "(UF URx)",
            Name(ParseFaceletNameErrorKind::ExpectedLayer),
            6..7,
        ),
        ("(UF URF)", different("UF", "URF"), 4..7),
        ("(UFr UB3l)", different("UFr", "UB3l"), 5..9),
        ("(Uf3r Uf3l)", different("Uf3r", "Uf3l"), 6..10),
        ("(U Uf)", different("U", "Uf"), 3..5),
        ("(URF UBR FUR)", repeated("FUR"), 9..12),
        ("(UFr FUr)", repeated("FUr"), 5..8),
        ("(UFr UBr)", flipped("UBr"), 5..8),
        ("(UFr UBl)+", flipped("FUr"), 9..10),
        (
            "(Ufr Fdr)+",
            CycleError::WrongTwist { sticker, twist }.into(),
            9..10,
        ),
    ] {
        let error = text.parse::<Cycles<Facelet>>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (&kind, span), "{text}");
    }
    assert_eq!(
        "(UFr UBr)"
            .parse::<Cycles<Facelet>>()
            .unwrap_err()
            .to_string(),
        "a wing cannot flip: its sticker reaches BUr, but never UBr (at byte 5)"
    );
}

#[test]
fn cycles_that_no_cube_has_are_refused() {
    use InvalidCubeError::{FlippedEdge, ImpossibleCenters, SwappedPieces, TwistedCorner};
    let missing = |name, size| CycleError::MissingSticker {
        sticker: named(name),
        size,
    };
    let repeated = |name| CycleError::RepeatedPiece {
        sticker: named(name),
    };
    let pieces = Some([Edge::Ur, Edge::Uf].map(Piece::Edge));
    for (size, cycles, error) in [
        (0, "()", CubeN::solved(0).unwrap_err().into()),
        (4, "(UF UR UB)", missing("UF", 4)),
        (5, "(UF3r UB3l)", missing("UF3r", 5)),
        (1, "(URF)", missing("URF", 1)),
        (4, "(UFr UBl) (BUl RUb)", repeated("BUl")),
        (4, "(Ufr Ubr) (Ufr Fdr)", repeated("Ufr")),
        (
            4,
            "(URF)+",
            TwistedCorner {
                corner: Some(Corner::Urf),
            }
            .into(),
        ),
        (
            5,
            "(UF)+",
            FlippedEdge {
                edge: Some(Edge::Uf),
            }
            .into(),
        ),
        (5, "(UF UR)", SwappedPieces { pieces }.into()),
        (5, "(U F)", ImpossibleCenters.into()),
    ] {
        assert_eq!(made(size, cycles), Err(error), "{cycles}");
    }
}

#[test]
fn centres_come_out_in_their_shortest_cycles() {
    for (given, found) in [
        ("(Ufr Ubr Ubl)", "()"),
        ("(Ufr Ubr Fdr)", "(Ufr Fdr)"),
        ("(Ufr Fdr Ubr Ruf)", "(Ufr Ruf) (Ubr Fdr)"),
    ] {
        assert_eq!(made(4, given).unwrap().cycles().to_string(), found);
    }
    let longest = "(Ufr Rdb Fdr Dbr Ldf Bdl)";
    assert_eq!(made(4, longest).unwrap().cycles().to_string(), longest);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn printed_cycles_read_back_to_the_same_cube(cube in big_cubes()) {
        let cycles = cube.cycles();
        prop_assert_eq!(cycles.to_string().parse(), Ok(cycles.clone()));
        prop_assert_eq!(CubeN::from_cycles(cube.size(), &cycles), Ok(cube));
    }

    #[test]
    fn both_types_of_3x3x3_print_the_same_cycles(cube in cubes()) {
        prop_assert_eq!(CubeN::from(cube).cycles().to_string(), cube.cycles().to_string());
    }

    #[test]
    fn no_centre_moves_needlessly(cube in big_cubes()) {
        for centers in cube.arrangements().filter(|pieces| pieces.orbit().kind().is_centers()) {
            let cycles = centers.cycles();
            prop_assert!(cycles.is_sorted_by_key(|cycle| cycle.stickers().len()));
            for cycle in &cycles {
                let mut faces = HashSet::new();
                for sticker in cycle.stickers() {
                    prop_assert!(faces.insert(sticker.face()));
                    prop_assert_ne!(centers.at(sticker), Some(Occupant::Color(sticker.face())));
                }
            }
        }
    }
}
