//! How the programs start and end, read their input, point at errors, use colour and save files.
#![allow(
    clippy::missing_errors_doc,
    reason = "each error is a `Failure` to print"
)]

mod color;
mod drafts;
mod failure;
mod input;
mod interrupt;
mod outputs;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub use color::drawing;
pub use drafts::is_named_as_draft;
pub use failure::{Failure, printable, with_caret};
pub use input::{is_dash, read_text, read_text_lossy};
pub use outputs::Outputs;

/// Reads the flags, runs the program, and reports its failure if any.
pub fn main<F: clap::Parser>(run: fn(&F) -> Result<(), Failure>) -> ExitCode {
    let (message, code) = match F::try_parse().map(|flags| run(&flags)) {
        Ok(Ok(()) | Err(Failure::ClosedPipe)) => return ExitCode::SUCCESS,
        Ok(Err(Failure::Message(message))) => (format!("error: {message}"), 1),
        // clap would echo an escape code in a bad argument as it is.
        Err(usage) if usage.use_stderr() => (usage.to_string(), 2),
        Err(help) => help.exit(),
    };
    remark(message.trim_end());
    ExitCode::from(code)
}

/// Prints a line on standard error, where `eprintln!` would panic if that were closed.
pub fn remark(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}
