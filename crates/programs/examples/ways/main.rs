//! `ways`: every way to draw a shape, and reports on a smudge, a pattern or a study.

mod advice;
mod args;
mod attack;
mod bad_rows;
mod cells;
mod columns;
mod compare;
mod corpus;
mod counts;
mod draw;
mod figures;
mod groups;
mod guess;
mod hint;
mod job;
mod json;
mod limits;
mod list;
mod partial;
mod print;
mod progress;
mod records;
mod report;
mod responses;
mod results;
mod study;
mod table;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use programs::console::{self, Failure, Outputs};

use args::Args;
use job::Job;

fn main() -> ExitCode {
    console::main(run)
}

fn run(args: &Args) -> Result<(), Failure> {
    let (job, lock) = (Job::of(args)?, args.lock()?);
    let pictures = [&args.svg, &args.animate].into_iter().flatten();
    let inputs = args.input_files(job.reads_input())?;
    let mut outputs = Outputs::new(inputs, pictures.map(PathBuf::as_path))?.with_json(args.json)?;
    let mut out = outputs.text();
    let outcome = match job {
        Job::List => list::write(&mut out, &mut outputs, args, lock),
        Job::Smudge | Job::RankedSmudge | Job::CountSmudge => {
            partial::write(&mut out, &mut outputs, args, lock, job)
        }
        Job::CountLock => report::write_counts(&mut out, args, lock),
        Job::Report => report::write(&mut out, &mut outputs, args, lock),
        Job::Table => table::write(&mut out, args, lock),
        Job::Study => match &args.groups {
            Some(column) => compare::write(&mut out, args, lock, column),
            None => study::write(&mut out, &mut outputs, args, lock),
        },
        Job::Guesses(most) => guess::write_blocklist(&mut out, args, lock, most),
    };
    let flushed = out.flush();
    outcome.and(flushed.map_err(Failure::from))
}
