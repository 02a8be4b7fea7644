//! How the programs start and end, read their input, point at errors, use colour, print JSON and
//! save files.
#![allow(
    clippy::missing_errors_doc,
    reason = "each error is a `Failure` to print"
)]

mod color;
mod drafts;
mod failure;
mod input;
mod interrupt;
mod json;
mod outputs;

use std::env;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::json;

pub use color::drawing;
pub use drafts::is_named_as_draft;
pub use failure::{Failure, Message, printable};
pub use input::{is_dash, read_text, read_text_lossy};
pub use json::{write_json, write_json_error};
pub use outputs::Outputs;

/// Reads the flags, runs the program, and reports its failure if any. If the program has a flag
/// `json: bool` and that is set, the failure also goes to standard output, as an object.
pub fn main<F: clap::Parser>(run: fn(&F) -> Result<(), Failure>) -> ExitCode {
    let parsed = F::command().try_get_matches().and_then(|matches| {
        let flags =
            F::from_arg_matches(&matches).map_err(|error| error.format(&mut F::command()))?;
        Ok((flags, matches!(matches.try_get_one("json"), Ok(Some(true)))))
    });
    let (failure, is_json, code) = match parsed.map(|(flags, is_json)| (run(&flags), is_json)) {
        Ok((Ok(()) | Err(Failure::ClosedPipe), _)) => return ExitCode::SUCCESS,
        Ok((Err(failure), is_json)) => {
            remark(format!("error: {failure}").trim_end());
            (failure, is_json, 1)
        }
        // clap would echo an escape code in a bad argument as it is.
        Err(usage) if usage.use_stderr() => {
            let text = usage.to_string();
            remark(text.trim_end());
            // clap gives no flags when it refuses one.
            let mut flags = env::args_os().take_while(|argument| argument != "--");
            (usage_failure(&text), flags.any(|flag| flag == "--json"), 2)
        }
        Err(help) => help.exit(),
    };
    if is_json {
        let _ = write_json_error(&mut io::stdout(), &failure);
    }
    ExitCode::from(code)
}

/// The first paragraph of clap's message, which has the cause. The rest is tips and the usage.
fn usage_failure(text: &str) -> Failure {
    let cause = text.split("\n\n").next().unwrap_or(text);
    Failure::new(cause.trim_start_matches("error: ").trim_end())
        .caused_by(&json!({ "kind": "usage" }))
}

/// Prints a line on standard error, where `eprintln!` would panic if that were closed.
pub fn remark(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}
