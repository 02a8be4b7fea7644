//! Solves "Dice Contest": the least cost of rolling a die across an endless board of four rows.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgGroup, Parser};
use dice_roll::{Board, Contest, Picture, Route};
use programs::console::{self, Failure, Outputs};
use serde_json::{Value, json};

const INPUT: &str = "dane.txt";
const OUTPUT: &str = "wynik.txt";

/// Finds the least cost of rolling a die across an endless board of four rows.
///
/// The input is the labels of the faces with 1 to 6 pips (1 to 50), then x1 y1 x2 y2 (x within
/// ±1000000000, y from 1 to 4). If the first line is a number of cases, as online judges give it,
/// each case gets a line. With no FILE, it reads dane.txt and writes the cost to wynik.txt.
#[derive(Parser)]
#[command(name = "contest", group = ArgGroup::new("picture").multiple(true))]
struct Options {
    /// Read this file, or standard input for `-`, and print the cost
    file: Option<PathBuf>,
    /// Print a cheapest route, with its repeats folded
    #[arg(long)]
    route: bool,
    /// Draw that route in the terminal
    #[arg(long, group = "picture")]
    draw: bool,
    /// Write a picture of that route
    ///
    /// There must be just one case. `-` is standard output.
    #[arg(long, value_name = "FILE", group = "picture")]
    svg: Option<PathBuf>,
    /// Write that picture with a die that rolls, as SVG
    ///
    /// `-` is standard output.
    #[arg(long, value_name = "FILE", group = "picture")]
    animate: Option<PathBuf>,
    /// Give the picture this heading
    #[arg(long, value_name = "TEXT", requires = "picture")]
    title: Option<String>,
    /// Roll on this map of `.` and `#` instead
    ///
    /// Its bottom-left cell is (1, 1), and the input keeps its limits.
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Print a line of JSON for each case, or for a failure
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    console::main(run)
}

fn run(options: &Options) -> Result<(), Failure> {
    let input = options.file.as_deref().unwrap_or(Path::new(INPUT));
    let answer_file = options.file.is_none().then_some(Path::new(OUTPUT));
    if console::is_dash(input) && options.map.as_deref().is_some_and(console::is_dash) {
        return Err(Failure::new(
            "the input and the map cannot both be standard input",
        ));
    }
    if options.json && options.draw {
        return Err(Failure::new(
            "--json needs standard output to itself: use --svg FILE in place of --draw",
        ));
    }
    let pictures = [options.svg.as_deref(), options.animate.as_deref()];
    let mut outputs = Outputs::new(
        options.map.as_deref().into_iter().chain([input]),
        pictures.into_iter().flatten().chain(answer_file),
    )?
    .with_json(options.json)?;
    let text = console::read_text(input)?;
    let contests = Contest::parse_cases(&text).map_err(|error| Failure::in_text(&text, &error))?;
    let cases = Cases::new(
        contests,
        options.map.as_deref().map(read_board).transpose()?,
    )?;

    if let Some(path) = &options.svg {
        let svg = picture(cases.only_route("--svg")?, options).to_svg();
        outputs.write(path, |file| file.write_all(svg.as_bytes()))?;
    }
    if let Some(path) = &options.animate {
        let svg = picture(cases.only_route("--animate")?, options).to_animated_svg();
        outputs.write(path, |file| file.write_all(svg.as_bytes()))?;
    }
    // Every case is solved before anything is printed, so that a failure leaves no partial answer.
    let costs = (0..cases.contests.len())
        .map(|index| cases.cost(index))
        .collect::<Result<Vec<_>, _>>()?;
    if let Some(path) = answer_file {
        outputs.write(path, |file| {
            costs.iter().try_for_each(|cost| writeln!(file, "{cost}"))
        })?;
    }
    outputs.finish()?;

    let mut out = outputs.text();
    for (index, cost) in costs.into_iter().enumerate() {
        let route = (options.route || options.draw)
            .then(|| cases.route(index))
            .transpose()?;
        if options.json {
            console::write_json(&mut out, &answer(index, cost, route.as_ref()))?;
            continue;
        }
        if answer_file.is_none() {
            writeln!(out, "{cost}")?;
        }
        if let Some(route) = &route {
            show(&mut out, route, options)?;
        }
    }
    Ok(out.flush()?)
}

/// The contest's limits keep every number here far below 2⁵³, so JavaScript reads it exactly.
fn answer(index: usize, cost: u64, route: Option<&Route>) -> Value {
    let mut answer = json!({ "case": index + 1, "cost": cost });
    if let Some(route) = route {
        let blocks = route
            .rolls()
            .blocks()
            .map(|block| json!({ "directions": block.directions(), "count": block.count() }));
        answer["route"] = json!(route.to_string());
        answer["roll_count"] = json!(route.rolls().len());
        answer["blocks"] = blocks.collect();
    }
    answer
}

fn read_board(path: &Path) -> Result<Board, Failure> {
    let map = console::read_text(path)?;
    map.parse::<Board>().map_err(|error| {
        Failure::in_text(&map, &error).caused_by(&json!({ "file": path.to_string_lossy() }))
    })
}

fn picture<'a>(route: &'a Route, options: &Options) -> Picture<'a> {
    match &options.title {
        Some(title) => route.picture().with_title(title),
        None => route.picture(),
    }
}

fn show(out: &mut dyn Write, route: &Route, options: &Options) -> io::Result<()> {
    if options.route {
        writeln!(out, "{route}")?;
    }
    if options.draw {
        let picture = picture(route, options);
        let drawing = console::drawing(|| picture.to_ansi(), || picture.to_text());
        out.write_all(drawing.as_bytes())?;
    }
    Ok(())
}

/// The input's contests, on the endless strip or on a map.
struct Cases {
    contests: Vec<Contest>,
    board: Option<Board>,
    /// A lone case keeps its route. Those of many could fill the memory, so they are found as needed.
    only_route: Option<Route>,
}

impl Cases {
    fn new(contests: Vec<Contest>, board: Option<Board>) -> Result<Self, Failure> {
        let mut cases = Self {
            contests,
            board,
            only_route: None,
        };
        if cases.contests.len() == 1 {
            cases.only_route = Some(cases.route(0)?);
        }
        Ok(cases)
    }

    fn only_route(&self, flag: &str) -> Result<&Route, Failure> {
        let count = self.contests.len();
        let refusal = || Failure::new(format!("{flag} draws one case, and the input has {count}"));
        self.only_route.as_ref().ok_or_else(refusal)
    }

    fn cost(&self, index: usize) -> Result<u64, Failure> {
        match self.board {
            None => Ok(self.contests[index].min_cost()),
            Some(_) => Ok(self.route(index)?.cost()),
        }
    }

    fn route(&self, index: usize) -> Result<Route, Failure> {
        let contest = &self.contests[index];
        let found = match (&self.only_route, &self.board) {
            (Some(route), _) => Ok(route.clone()),
            (None, None) => Ok(contest.route()),
            (None, Some(board)) => board.route(contest.die(), contest.start(), contest.goal()),
        };
        found.map_err(|error| {
            let failure = Failure::of(&error).caused_by(&json!({ "case": index + 1 }));
            match self.contests.len() {
                1 => failure,
                _ => failure.about(format_args!("case {}", index + 1)),
            }
        })
    }
}
