//! The output of `--json`: JSON Lines, with one object for each result or error.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Serializer, json};

use super::failure::Failure;

/// Writes one result on a line of its own.
pub fn write_json(out: &mut dyn Write, result: &impl Serialize) -> io::Result<()> {
    result.serialize(&mut Serializer::with_formatter(&mut *out, OneSafeLine))?;
    writeln!(out)
}

/// Writes `{"error":{…}}` on a line of its own. [`main`](super::main) does so for the failure that
/// ends a program, so call this only for one item of many, after [`Failure::on_line`].
pub fn write_json_error(out: &mut dyn Write, failure: &Failure) -> io::Result<()> {
    match failure {
        Failure::ClosedPipe => Err(io::ErrorKind::BrokenPipe.into()),
        Failure::Message(message) => write_json(out, &json!({ "error": message })),
    }
}

/// Also escapes what JSON allows in a string, but a terminal would obey or Python's `splitlines`
/// would take for the end of a line.
struct OneSafeLine;

impl Formatter for OneSafeLine {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let needs_escape = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        for piece in text.split_inclusive(needs_escape) {
            let plain = piece.trim_end_matches(needs_escape);
            out.write_all(plain.as_bytes())?;
            for character in piece[plain.len()..].chars() {
                write!(out, "\\u{:04x}", u32::from(character))?;
            }
        }
        Ok(())
    }
}
