//! Turns a cube of any size and draws it. It also explains algorithms and solves, searches, and
//! scrambles.
//!
//! ```sh
//! cargo run --example net -- "U2 L' D"
//! cargo run --example net -- --help
//! ```

mod analysis;
mod cache;
mod input;
mod optimal;
mod options;
mod output;
mod progress;
mod report;
mod scan;
mod scramble;
mod search;
mod solve;
mod start;
mod state;
mod teach;

use std::process::ExitCode;

use cube_net::picture::Animation;
use programs::console::{self, Failure};

use input::Input;
use options::Options;
use output::Output;
use start::Start;
use state::State;

fn main() -> ExitCode {
    console::main(run)
}

fn run(options: &Options) -> Result<(), Failure> {
    let start = Start::read(options)?;
    options.check(start.cube.size())?;
    solve::check(&options.solving)?;
    let mut output = Output::new(options, &start)?;
    if options.scrambles.scramble {
        return scramble::run(options, &start, &mut output);
    }

    let input = Input::read(options)?;
    if let Some(method) = options.analyze {
        return analysis::run(options, method, &start, &input, &mut output);
    }
    // A huge cube takes minutes to turn, so an animation's limits come first.
    if options.animate && options.teaching.teach.is_none() {
        Animation::new(&start.cube, &input.alg)
            .map(drop)
            .map_err(|error| input.animation_refusal(&error))?;
    }
    let state = progress::spin("turning", || {
        State::new(options, &start, &input, output.mask())
    })?;
    if let Some(method) = options.teaching.teach {
        return teach::run(options, method, &start, &input, &state, &mut output);
    }
    let report = report::facts(options, &start, &input, &state)?;
    let picture = output.picture(&state.shown);
    progress::spin("drawing", || {
        if !options.animate {
            return output.save(&picture);
        }
        let first = if options.case {
            state.shown.clone()
        } else {
            state::masked_start(options, &start, output.mask())?
        };
        let animation = Animation::new(&first, &input.alg).map_err(Failure::new)?;
        output.save_animation(animation.with_scheme(start.scheme), true)
    })?;
    output.finish()?;
    output.print(None, &picture, &report.facts)?;
    report.check_complete()
}
