//! Any text, on any lock and in any notation: a pattern prints and reads back, and draws its shape.
//! As a study's cell, it reads as the same pattern.
#![no_main]

use unlock_pattern::study::Reader;
use unlock_pattern::{Notation, Rating};

mod lock_choice;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (lock, notation, rest) = lock_choice::split(data);
    let text = String::from_utf8_lossy(rest);
    let _ = Reader::infer(lock, text.lines());
    let cell = Reader::new(lock, notation).read_cell(&text);
    if let Err(error) = &cell {
        assert!(text.get(error.span()).is_some());
    }
    match lock.parse_pattern_in(&text, notation) {
        Ok(pattern) => {
            assert_eq!(cell, Ok(Some(pattern)));
            for notation in [Notation::Numbers, Notation::Keypad, Notation::Letters] {
                if let Ok(printed) = pattern.to_string_in(notation) {
                    assert_eq!(lock.parse_pattern_in(&printed, notation), Ok(pattern));
                }
            }
            let listing = pattern.shape().patterns_bounded(100, 10_000);
            assert!(!listing.is_complete() || listing.patterns().contains(&pattern));
            if let Some(reversed) = pattern.reversed() {
                assert_eq!(reversed.shape(), pattern.shape());
            }
            assert_eq!(pattern.canonical().is_well_known(), pattern.is_well_known());
            if text.contains("->") {
                let dashed = lock.parse_pattern_in(&text.replace("->", "-"), notation);
                assert!(dashed.is_err() || dashed == Ok(pattern));
            }
            let strength = pattern.strength();
            assert!(strength.sun().is_finite());
            assert!(!pattern.is_well_known() || strength.rating() == Rating::Weak);
            assert!(pattern.dots().len() > 4 || strength.rating() != Rating::Strong);
            assert!(pattern.picture().to_animated_svg().ends_with("</svg>\n"));
        }
        Err(error) => {
            assert!(text.get(error.span()).is_some());
            assert!(error.to_string().len() < 200);
        }
    }
});
