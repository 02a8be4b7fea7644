//! Any bytes, on any lock: each byte form round-trips, and whatever is traced is a valid pattern.
#![no_main]

use unlock_pattern::ByteForm;

mod lock_choice;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (lock, _, bytes) = lock_choice::split(data);
    for form in [ByteForm::Ascii, ByteForm::Raw] {
        match lock.pattern_from_bytes(bytes, form) {
            Ok(pattern) => {
                assert_eq!(pattern.to_bytes(form), bytes);
                assert_eq!(lock.trace(pattern.dots().to_vec()), Ok(pattern));
            }
            Err(error) => assert!(bytes.get(error.span()).is_some()),
        }
        if let Ok(traced) = lock.trace(bytes.iter().copied()) {
            assert_eq!(
                lock.pattern_from_bytes(&traced.to_bytes(form), form),
                Ok(traced)
            );
        }
    }
});
