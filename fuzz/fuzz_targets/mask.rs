//! A mask prints as text that reads back equal, and a refusal points into the text.
#![no_main]

use cube_net::Mask;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Mask>() {
        Ok(mask) => assert_eq!(mask.to_string().parse(), Ok(mask)),
        Err(error) => assert!(text.get(error.span()).is_some()),
    }
});
