//! Lists the patterns that draw a shape: `cargo run --example list_patterns -- "0-2 2-4 4-7"`.

use std::env;
use std::process::ExitCode;

use unlock_pattern::Shape;

fn main() -> ExitCode {
    let text = env::args().nth(1).unwrap_or("0-2 2-4 4-7".into());
    match text.parse::<Shape>() {
        Ok(shape) => {
            for pattern in shape.patterns() {
                println!("{pattern} is {}", pattern.strength().rating());
            }
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
