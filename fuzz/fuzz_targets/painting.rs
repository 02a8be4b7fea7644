//! Whatever is pasted into a painting is a cube, or has a flaw that marks its own stickers.
#![no_main]

use cube_net::state::Painting;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Painting::from_pasted(text, 4) {
        Ok((painting, _)) => {
            let (letters, palette) = (painting.to_letters(), painting.net().scheme());
            let marked = painting
                .check()
                .err()
                .and_then(|flaw| flaw.positions().last().copied());
            assert!(marked < Some(letters.len()));
            assert_eq!(Painting::from_letters(&letters, palette), Ok(painting));
        }
        Err(error) => assert!(text.get(error.span()).is_some()),
    }
});
