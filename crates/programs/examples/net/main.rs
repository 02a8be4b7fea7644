//! Turns a cube of any size and draws it. It also explains algorithms and solves, searches, and
//! scrambles. `net.md` is its manual.
//!
//! ```sh
//! cargo run --example net -- "U2 L' D"
//! cargo run --example net -- --help
//! ```
//!
//! Each module declares its own flags, and takes them from [`flags::Flags`]. A flag that the job
//! does not take is refused. To add a job, give it a module, a variant of [`Job`], and a place in
//! `command_line`'s help.

mod analyze;
mod cache;
mod cases;
mod colors;
mod command_line;
mod fewest_moves;
mod files;
mod first_step;
mod flags;
mod input;
mod job;
mod list;
mod look;
mod memo;
mod optimal;
mod output;
mod progress;
mod report;
mod robot;
mod scramble;
mod search;
mod show;
mod solve;
mod source;
mod state;
mod steps;
mod teach;
mod training;

use std::process::ExitCode;

use programs::console::{self, Failure};

use command_line::CommandLine;
use flags::Need;
use job::Job;

fn main() -> ExitCode {
    console::main(run)
}

fn run(command_line: &CommandLine) -> Result<(), Failure> {
    let mut flags = command_line.flags();
    let form = flags.take(Need::Nothing);
    let job = Job::take(&mut flags)?;
    job.run(&flags.finish()?, form)
}
