//! Text from a file or from standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::failure::Failure;

const MAX_INPUT_BYTES: u64 = 64 << 20;

/// Whether a path stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads a file, or standard input for `-`: UTF-8, or UTF-16 with a byte-order mark.
pub fn read_text(path: &Path) -> Result<String, Failure> {
    read(path, true)
}

/// The same as [`read_text`], but a byte of another encoding becomes U+FFFD. This is for a caller
/// that needs only a part of the text, and writes none of it out again.
pub fn read_text_lossy(path: &Path) -> Result<String, Failure> {
    read(path, false)
}

fn read(path: &Path, is_strict: bool) -> Result<String, Failure> {
    let (name, source): (_, io::Result<Box<dyn Read>>) = match is_dash(path) {
        true => (Path::new("standard input"), Ok(Box::new(io::stdin()))),
        false => (path, File::open(path).map(|file| Box::new(file) as _)),
    };
    let refusal = |cause: &dyn Display| format!("cannot read {}: {cause}", name.display());
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Failure::new(refusal(&error)))? as u64 > MAX_INPUT_BYTES {
        let cause = format!("it is over {} MiB", MAX_INPUT_BYTES >> 20);
        return Err(Failure::new(refusal(&cause)));
    }
    let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(at) = text.find('\u{fffd}').filter(|_| is_strict && is_damaged) {
        let cause = format!("it is not valid {}; save it as UTF-8", encoding.name());
        return Err(Failure::at(&text, at..at, refusal(&cause)));
    }
    Ok(text.into_owned())
}
