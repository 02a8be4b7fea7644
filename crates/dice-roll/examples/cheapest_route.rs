//! Solves a "Dice Contest": `cargo run --example cheapest_route -- "1 2 8 3 1 4  -1 1 0 2"`.

use std::env;
use std::process::ExitCode;

use dice_roll::Contest;

fn main() -> ExitCode {
    // The six labels, then the start's x and y, and the goal's.
    let text = env::args().nth(1).unwrap_or("1 2 8 3 1 4  -1 1 0 2".into());
    match text.parse::<Contest>() {
        Ok(contest) => {
            let route = contest.route();
            println!("{route} costs {}", route.cost());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
