//! Where a job's cubes come from: the command line, standard input, or a file of cubes.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process;

use clap::{ArgGroup, Args};
use cube_net::{Dialect, FaceOrder, Scheme, Side};

use crate::console::{self, Failure, is_dash};
use crate::files::Files;
use crate::flags::{Flags, Need, Needs};
use crate::input::{Input, Origin, Puzzle, Start, WrittenMoves};
use crate::list::{self, Entry};
use crate::output::{Form, Output, Record};
use crate::progress;

#[derive(Args)]
#[command(group = ArgGroup::new("state").args(["from", "from_file", "cubes"]))]
pub(crate) struct SourceFlags {
    /// The moves. With "-", or with neither moves nor a starting state, they are read from standard
    /// input
    moves: Vec<String>,

    /// How moves read: standard (r is wide), slices (r is the second layer alone), or niss (round brackets are
    /// on the inverse)
    #[arg(long, default_value_t = Dialect::Standard)]
    dialect: Dialect,

    /// Start from this cube: a facelet string, a net in those letters or in the colours of
    /// --scheme, or with --face-order a scan
    #[arg(long, value_name = "STATE")]
    from: Option<String>,

    /// Start from the cube in this file, or on standard input for "-"
    #[arg(long, value_name = "FILE")]
    from_file: Option<PathBuf>,

    /// Start from the cube that these moves make, such as a solve's scramble
    #[arg(long, value_name = "MOVES", conflicts_with = "state")]
    setup: Option<String>,

    /// Do the job for each line of this file, or of standard input for "-". A line is moves or
    /// facelets, or with --face-order a scan. It may have a list number and a comment
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    cubes: Option<PathBuf>,

    /// Read the state as a scan, listed in this order: net-rows, or the six faces, such as ulfrbd. Its
    /// colours are any six letters or words, or measured ones in hex or as triples, in plain text, CSV or JSON.
    /// Faces that are labelled, as in "U: WWW…", go by their labels
    #[arg(long, value_name = "ORDER", requires = "state")]
    face_order: Option<FaceOrder>,
}

/// A job that is done for each cube of a [`Source`].
pub(crate) trait CubeJob {
    fn files(&self) -> &Files;

    /// Saves its files, and gives what is to be printed.
    fn run(&self, input: &Input, output: &mut Output) -> Result<Record, Failure>;
}

pub(crate) struct Source {
    flags: SourceFlags,
    puzzle: Puzzle,
}

impl Source {
    pub(crate) fn take(flags: &mut Flags<'_>, usual: Scheme) -> Result<Self, Failure> {
        Ok(Self {
            flags: flags.take(Need::Nothing),
            puzzle: Puzzle::take(flags, usual)?,
        })
    }

    pub(crate) fn dialect(&self) -> Dialect {
        self.flags.dialect
    }

    pub(crate) fn run(&self, job: &impl CubeJob, needs: &Needs, form: Form) -> Result<(), Failure> {
        if let Some(path) = &self.flags.cubes {
            return self.run_for_each_line(path, job, needs, form);
        }
        // All that can be refused is refused before the moves are awaited.
        let start = self.start()?;
        if let Some(remark) = self.check(&start, needs)? {
            console::remark(remark);
        }
        let piped = self.are_moves_piped().then_some(Path::new("-"));
        let inputs = self.flags.from_file.as_deref().into_iter().chain(piped);
        let mut output = Output::new(form, inputs, job.files().paths())?;
        let moves = WrittenMoves::parse(self.moves_text()?, self.flags.dialect)?;
        let record = record_of(job, &Input { start, moves }, &mut output)?;
        output.print(&record)?;
        record.shortfall.map_or(Ok(()), Err)
    }

    fn run_for_each_line(
        &self,
        path: &Path,
        job: &impl CubeJob,
        needs: &Needs,
        form: Form,
    ) -> Result<(), Failure> {
        if job.files().paths().next().is_some() {
            return Err(Failure::new(
                "--svg, --png and --html are for one cube, and cannot be used with --cubes",
            ));
        }
        if self.puzzle.size.is_some() || self.puzzle.event.is_some() {
            self.check(&self.puzzle.solved()?, needs)?;
        }
        let mut output = Output::new(form, [path], [])?;
        let text = read_awaited(path, "the cubes, one a line")?;
        let lines = list::read(&text, self.flags.face_order.is_some(), self.puzzle.scheme)?;
        let mut failures = 0;
        let bar = progress::count(lines.len() as u64);
        for line in bar.wrap_iter(lines.iter()) {
            let record = line.entry().and_then(|entry| {
                let input = self.input_of(entry)?;
                if let Some(remark) = self.check(&input.start, needs)? {
                    bar.suspend(|| console::remark(format_args!("Line {}: {remark}", line.number)));
                }
                record_of(job, &input, &mut output)
            });
            let mut record = record.unwrap_or_else(|failure| output.failed(failure));
            record.set_line(line.number, line.text);
            if let Some(failure) = &record.shortfall {
                failures += 1;
                bar.suspend(|| console::remark(format_args!("error: {failure}")));
            }
            match output.print(&record) {
                Err(Failure::ClosedPipe) => break,
                printed => printed?,
            }
        }
        bar.finish_and_clear();
        if failures > 0 {
            let count = lines.len();
            console::remark(format_args!("error: {failures} of {count} lines failed"));
            // Each error is in its line's place. A `Failure` would add an object to the JSON.
            process::exit(1);
        }
        Ok(())
    }

    fn input_of(&self, entry: Entry) -> Result<Input, Failure> {
        let (start, moves) = match entry {
            Entry::Moves(text) => (
                self.puzzle.solved()?,
                WrittenMoves::parse(text, self.flags.dialect)?,
            ),
            Entry::State(text) => (self.read_state(&text)?, WrittenMoves::default()),
        };
        Ok(Input { start, moves })
    }

    fn read_state(&self, text: &str) -> Result<Start, Failure> {
        match self.flags.face_order {
            Some(order) => Start::of_scan(text, order, self.puzzle.chosen_scheme),
            None => Start::of_state(text, self.puzzle.scheme),
        }
    }

    fn start(&self) -> Result<Start, Failure> {
        let flags = &self.flags;
        match (&flags.from, &flags.from_file, &flags.setup) {
            (Some(text), ..) => self.read_state(text),
            (_, Some(path), _) if is_dash(path) && self.are_moves_piped() => Err(Failure::new(
                "standard input can hold the moves or the state, not both",
            )),
            (_, Some(path), _) => self.read_state(&read_awaited(path, "the cube")?),
            (.., Some(text)) => self
                .puzzle
                .solved()?
                .set_up(WrittenMoves::parse(text.clone(), flags.dialect)?),
            (None, None, None) => self.puzzle.solved(),
        }
    }

    /// Refuses a cube that some flag cannot work on. It gives a remark if a scan has doubts.
    fn check(&self, start: &Start, needs: &Needs) -> Result<Option<String>, Failure> {
        let found = start.cube.size();
        if let Some(size) = self.puzzle.size.filter(|&size| size != found) {
            return Err(Failure::new(format_args!(
                "--size is {size}, but the starting state has size {found}"
            )));
        }
        needs.check_size(found)?;
        let doubtful = match &start.origin {
            Origin::Scan(scan) if !scan.doubtful().is_empty() => scan.doubtful(),
            _ => return Ok(None),
        };
        let places = places(
            self.flags.face_order.unwrap_or(FaceOrder::Urfdlb),
            found,
            doubtful,
        );
        let doubts =
            format!("the scan is unsure of its stickers {doubtful:?}, counted from 0 ({places})");
        needs.allow_doubts(&doubts)?;
        Ok(Some(format!(
            "Look again: {doubts}. Pictures show them grey."
        )))
    }

    fn are_moves_piped(&self) -> bool {
        let flags = &self.flags;
        let has_start = flags.from.is_some() || flags.from_file.is_some() || flags.setup.is_some();
        flags.moves == ["-"] || flags.moves.is_empty() && !has_start
    }

    fn moves_text(&self) -> Result<String, Failure> {
        match self.are_moves_piped() {
            true => read_awaited(Path::new("-"), "the moves"),
            false => Ok(self.flags.moves.join(" ")),
        }
    }
}

/// Where some of a scan's stickers are on the cube. `positions` must be in rising order.
fn places(order: FaceOrder, size: usize, positions: &[usize]) -> String {
    const MOST_NAMED: usize = 12;
    let mut places = BTreeMap::new();
    for face in Side::ALL {
        for (row, column) in (0..size * size).map(|at| (at / size, at % size)) {
            if let Some(position) = order.position_on(size, face, row, column)
                && positions.binary_search(&position).is_ok()
            {
                let place = format!("face {face}, row {}, column {}", row + 1, column + 1);
                places.insert(position, place);
            }
        }
    }
    let mut named = Vec::from_iter(places.into_values().take(MOST_NAMED));
    if positions.len() > MOST_NAMED {
        named.push("…".into());
    }
    named.join("; ")
}

fn record_of(job: &impl CubeJob, input: &Input, output: &mut Output) -> Result<Record, Failure> {
    let mut record = job.run(input, output)?;
    if let Origin::Scan(scan) = &input.start.origin {
        record.add("scan", scan, []);
    }
    Ok(record)
}

/// Reads a file or standard input. On a terminal, it first says what to type.
fn read_awaited(path: &Path, what: &str) -> Result<String, Failure> {
    if is_dash(path) && io::stdin().is_terminal() {
        let keys = if cfg!(windows) {
            "Ctrl-Z and Enter"
        } else {
            "Ctrl-D"
        };
        console::remark(format_args!("Type {what}, then {keys}."));
    }
    console::read_text(path)
}
