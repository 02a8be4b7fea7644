//! The least program that uses all of the console, for the tests beside this file to run.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use grid_geom::Side;
use programs::console::{self, Failure, Outputs};
use serde_json::json;

/// Copies a text to files, and prints it as a drawing.
#[derive(Parser)]
struct Flags {
    input: PathBuf,
    outputs: Vec<PathBuf>,
    /// Say when the drafts are written, and wait for standard input to close
    #[arg(long)]
    pause: bool,
    /// Print each line as a side of the cube, or as an error
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    console::main(run)
}

fn run(flags: &Flags) -> Result<(), Failure> {
    let paths = || flags.outputs.iter().map(PathBuf::as_path);
    let mut outputs = Outputs::new([flags.input.as_path()], paths())?.with_json(flags.json)?;
    let text = console::read_text(&flags.input)?;
    for path in paths() {
        outputs.write(path, |file| file.write_all(text.as_bytes()))?;
    }
    if flags.pause {
        console::remark("paused");
        io::read_to_string(io::stdin())?;
    }
    outputs.finish()?;

    let mut out = outputs.text();
    if flags.json {
        for (line, number) in text.lines().zip(1..) {
            match line.parse::<Side>() {
                Ok(side) => console::write_json(&mut out, &json!({ "side": side, "text": line }))?,
                Err(error) => {
                    console::write_json_error(&mut out, &Failure::of(&error).on_line(number))?
                }
            }
        }
    } else {
        let drawing = console::drawing(|| text.clone(), || "plain".to_owned());
        out.write_all(drawing.as_bytes())?;
    }
    Ok(out.flush()?)
}
