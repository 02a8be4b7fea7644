//! `ways`: every way to draw a shape, a report on one pattern, or a table for a study.

mod args;
mod console;
mod draw;
mod hint;
mod list;
mod progress;
mod report;
mod table;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use args::Args;
use console::Failure;

fn main() -> ExitCode {
    console::exit_code(run(&Args::parse()))
}

fn run(args: &Args) -> Result<(), Failure> {
    let lock = args.lock()?;
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = if args.count {
        report::write_counts(&mut out, lock)
    } else if args.table {
        table::write(&mut out, args, lock)
    } else if args.report {
        report::write(&mut out, args, lock)
    } else {
        list::write(&mut out, args, lock)
    };
    let flushed = out.flush();
    outcome.and(flushed.map_err(Failure::from))
}
