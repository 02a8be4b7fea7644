//! Prints the net after some moves, and needs no feature: `cargo run --example print_net -- "U2 L' D"`.

use std::env;
use std::process::ExitCode;

use cube_net::{Cube, Moves};

fn main() -> ExitCode {
    let words: Vec<String> = env::args().skip(1).collect();
    match words.join(" ").parse::<Moves>() {
        Ok(moves) => {
            println!("{}", Cube::apply(&moves).to_net());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
