//! Solves "Dice Contest": the least cost of rolling a die across an endless board of four rows.

mod console;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use dice_roll::{Board, Contest, Route};

use console::Failure;

const INPUT: &str = "dane.txt";
const OUTPUT: &str = "wynik.txt";

/// Finds the least cost of rolling a die across an endless board of four rows.
///
/// The input is the labels of the faces with 1 to 6 pips (1 to 50), then x1 y1 x2 y2 (x within
/// ±1000000000, y from 1 to 4). With no FILE, it reads dane.txt and writes the cost to wynik.txt.
#[derive(Parser)]
#[command(name = "contest")]
struct Options {
    /// Read this file, or standard input for `-`, and print the cost
    file: Option<PathBuf>,
    /// Print a cheapest route, with its repeats folded
    #[arg(long)]
    route: bool,
    /// Draw that route in the terminal
    #[arg(long)]
    draw: bool,
    /// Write a picture of that route
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Give the picture this heading
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Roll on this map of `.` and `#` instead; its bottom-left cell is (1, 1), and the input
    /// keeps its limits
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
}

fn main() -> ExitCode {
    console::exit_code(run(&Options::parse()))
}

fn run(options: &Options) -> Result<(), Failure> {
    let text = console::read_text(options.file.as_deref().unwrap_or(Path::new(INPUT)))?;
    let contest = text
        .parse::<Contest>()
        .map_err(|error| Failure::at(&text, error.span(), error.kind()))?;
    let route = match &options.map {
        Some(map) => route_on_map(&contest, map)?,
        None => contest.route(),
    };
    let picture = match &options.title {
        Some(title) => route.picture().with_title(title),
        None => route.picture(),
    };
    if let Some(path) = &options.svg {
        console::write_file(path, |file| file.write_all(picture.to_svg().as_bytes()))?;
    }

    let mut out = anstream::stdout().lock();
    match options.file {
        Some(_) => writeln!(out, "{}", route.cost())?,
        None => console::write_file(Path::new(OUTPUT), |file| writeln!(file, "{}", route.cost()))?,
    }
    if options.route {
        writeln!(out, "{route}")?;
    }
    if options.draw {
        let drawing = if console::wants_color() {
            picture.to_ansi()
        } else {
            picture.to_text()
        };
        out.write_all(drawing.as_bytes())?;
    }
    Ok(out.flush()?)
}

fn route_on_map(contest: &Contest, path: &Path) -> Result<Route, Failure> {
    let map = console::read_text(path)?;
    let board = map
        .parse::<Board>()
        .map_err(|error| Failure::at(&map, error.span(), error.kind()))?;
    board
        .route(contest.die(), contest.start(), contest.goal())
        .map_err(Failure::new)
}
