//! A facelet string that is accepted prints back, and both kinds of cube accept the same ones.
//! So does a scan, which also takes any other six colours. Names of stickers, and cycles, print back too.
#![no_main]

use cube_net::state::Facelet;
use cube_net::{Cube, CubeN, Cycles, FaceOrder, Orientation, ScanError};

fn check_scan(colors: &[u8]) {
    for &order in FaceOrder::ALL {
        match Cube::from_colors(colors, order) {
            Ok(cube) => assert_eq!(cube.orientation(), Orientation::IDENTITY),
            Err(ScanError::WrongOrder { fits, .. }) => {
                assert!(Cube::from_colors(colors, fits).is_ok())
            }
            Err(error) => assert!(error.to_string().len() < 300),
        }
    }
}

fn check_cycles(text: &str) {
    match text.parse::<Facelet>() {
        Ok(sticker) => assert_eq!(sticker.to_string().parse(), Ok(sticker)),
        Err(error) => assert!(text.get(error.span()).is_some()),
    }
    match text.parse::<Cycles<Facelet>>() {
        Ok(cycles) => {
            assert_eq!(cycles.to_string().parse().as_ref(), Ok(&cycles));
            for size in 1..=7 {
                if let Ok(cube) = CubeN::from_cycles(size, &cycles) {
                    assert_eq!(CubeN::from_cycles(size, &cube.cycles()), Ok(cube));
                }
            }
        }
        Err(error) => assert!(text.get(error.span()).is_some() && error.to_string().len() < 300),
    }
}

fn check(text: &str) {
    check_scan(text.as_bytes());
    let mut letters: String = text.chars().filter(char::is_ascii_alphabetic).collect();
    letters.make_ascii_uppercase();
    let any_size = CubeN::from_facelets(text);
    match &any_size {
        Ok(cube) => assert_eq!(cube.to_facelets(), letters),
        Err(error) => assert!(text.get(error.span()).is_some() && error.to_string().len() < 300),
    }
    match Cube::from_facelets(text) {
        Ok(cube) => {
            assert_eq!(any_size, Ok(cube.into()));
            let renamed = Cube::rotation(cube.orientation().inverse()) * cube;
            assert_eq!(
                Cube::from_colors(letters.as_bytes(), FaceOrder::Urfdlb),
                Ok(renamed)
            );
            assert_eq!(cube.pow(cube.order().into()), Cube::SOLVED);
        }
        Err(error) => {
            assert!(text.get(error.span()).is_some());
            assert!(!any_size.is_ok_and(|cube| cube.size() == 3));
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&String::from_utf8_lossy(bytes));
    check_cycles(&String::from_utf8_lossy(bytes));

    // Random text seldom has the right count of each colour, so also swap a real cube's stickers.
    let mut letters = CubeN::solved(1 + bytes.len() % 5)
        .unwrap()
        .to_facelets()
        .into_bytes();
    let length = letters.len();
    for pair in bytes.chunks_exact(2) {
        letters.swap(usize::from(pair[0]) % length, usize::from(pair[1]) % length);
    }
    check(&String::from_utf8_lossy(&letters));
});
