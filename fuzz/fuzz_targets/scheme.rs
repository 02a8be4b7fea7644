//! A scheme prints as text that reads back equal, and a refusal points into the text.
#![no_main]

use cube_net::Scheme;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Scheme>() {
        Ok(scheme) => assert_eq!(scheme.to_string().parse(), Ok(scheme)),
        Err(error) => assert!(text.get(error.span()).is_some()),
    }
});
