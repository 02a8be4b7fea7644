//! The names of stickers.

use std::collections::BTreeSet;

use cube_net::state::{Facelet, ParseFaceletNameErrorKind::*};
use cube_net::{CubeN, Side};

use super::{all_facelets, named};

#[test]
fn every_sticker_has_a_name_of_its_own_that_reads_back() {
    for size in [1, 2, 3, 4, 5, 6, 7, 8, 23] {
        for (index, sticker) in all_facelets(size).enumerate() {
            assert_eq!(named(&sticker.to_string()), sticker);
            assert_eq!(sticker.face(), Side::ALL[index / (size * size)]);
            assert_eq!(
                sticker.row_and_column(size),
                Some((index / size % size, index % size))
            );
        }
        assert_eq!(
            BTreeSet::from_iter(all_facelets(size)).len(),
            6 * size * size
        );
    }
}

#[test]
fn a_name_is_the_face_and_then_the_layers() {
    let names = Vec::from_iter(all_facelets(5).map(|sticker| sticker.to_string()));
    assert_eq!(
        names[..25].join(" "),
        "ULB UBl UB UBr UBR ULb Ubl Ub Ubr URb UL Ul U Ur UR ULf Ufl Uf Ufr URf UFL UFl UF UFr URF"
    );
    assert_eq!(
        names[25..35].join(" "),
        "RFU RUf RU RUb RUB RFu Ruf Ru Rub RBu"
    );
    for (size, face, row, column, name) in [
        (7, Side::Up, 6, 4, "UF3r"),
        (7, Side::Up, 5, 4, "Uf3r"),
        (7, Side::Up, 4, 5, "Ur3f"),
        (7, Side::Up, 4, 4, "U3f3r"),
        (7, Side::Down, 2, 3, "D3f"),
        (7, Side::Back, 5, 1, "Bdr"),
        (CubeN::MAX_SIZE, Side::Left, 1023, 1024, "L1024u1024f"),
    ] {
        assert_eq!(
            Facelet::at(size, face, row, column).unwrap().to_string(),
            name
        );
        assert_eq!(named(name).row_and_column(size), Some((row, column)));
    }
}

#[test]
fn a_name_reads_in_either_order_and_with_any_numbers() {
    for (typed, printed) in [
        ("UFR", "URF"),
        ("RUF", "RFU"),
        ("UrF", "UFr"),
        ("U3rf", "Uf3r"),
        ("U1f2R", "UFr"),
        ("\u{feff} RU\r\n", "RU"),
    ] {
        assert_eq!(named(typed).to_string(), printed);
    }
    assert_ne!(named("UR"), named("RU"));
}

#[test]
fn a_size_lacks_the_layers_past_its_middle() {
    for (name, sizes) in [
        ("U", &[1, 3, 5, 7][..]),
        ("URF", &[2, 3, 4, 5, 6, 7]),
        ("UF", &[3, 5, 7]),
        ("FUr", &[4, 5, 6, 7]),
        ("Uf", &[5, 7]),
        ("Uf3r", &[6, 7]),
    ] {
        let tried = (0..=7).chain([CubeN::MAX_SIZE + 1, usize::MAX]);
        let having = tried.filter(|&size| named(name).row_and_column(size).is_some());
        assert_eq!(Vec::from_iter(having), sizes, "{name}");
    }
    for (size, row, column) in [(0, 0, 0), (4, 4, 0), (4, 0, 4), (CubeN::MAX_SIZE + 1, 0, 0)] {
        assert_eq!(Facelet::at(size, Side::Up, row, column), None);
    }
}

#[test]
fn a_piece_s_stickers_go_clockwise() {
    for names in [
        &["URF", "RFU", "FUR"][..],
        &["DL", "LD"],
        &["BR3d", "RB3d"],
        &["Ufr"],
        &["U"],
    ] {
        assert!(
            named(names[0])
                .stickers()
                .eq(names.iter().map(|name| named(name)))
        );
    }
}

#[test]
fn a_wrong_name_gets_its_cause_and_place() {
    for (text, kind, span) in [
        ("", ExpectedFace, 0..0),
        (" ufr", ExpectedFace, 1..2),
        ("Ü", ExpectedFace, 0..2),
        ("UFx", ExpectedLayer, 2..3),
        ("U F", ExpectedLayer, 1..2),
        ("UF3", ExpectedLayer, 2..3),
        ("U0f", LayerOutOfRange, 1..3),
        ("U1025f", LayerOutOfRange, 1..6),
        ("U99999999999f", LayerOutOfRange, 1..13),
        ("UD", ParallelLayers, 1..2),
        ("UR3l", ParallelLayers, 2..4),
        ("UFRb", ParallelLayers, 3..4),
    ] {
        let error = text.parse::<Facelet>().unwrap_err();
        assert_eq!((*error.kind(), error.span()), (kind, span), "{text}");
    }
}
