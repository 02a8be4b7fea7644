//! A lesson, on the terminal, as a sheet and as a page.

use std::cell::Cell;

use clap::Args;
use cube_net::tutor::{LastLayer, Lesson, Tutor};
use cube_net::{Method, Metric, Moves, Scheme, Side};

use crate::console::{self, Failure};
use crate::files::Files;
use crate::files::Format::{Html, Svg};
use crate::flags::{Flags, Need};
use crate::input::Input;
use crate::look::NoNetFlag;
use crate::output::{Output, Record};
use crate::progress;
use crate::source::CubeJob;
use crate::state::{CaseFlag, State};

const LONGEST_SHOWN_SCRAMBLE: u64 = 200;

#[derive(Args)]
#[group(requires = "teach")]
pub(crate) struct TeachFlags {
    /// Show step by step how to solve the cube: by beginner, cfop, roux or zz
    #[arg(long, value_name = "METHOD", required = false)]
    teach: Method,

    /// Solve the last layer of cfop or zz in two looks each, with 16 algorithms
    #[arg(long)]
    two_look: bool,

    /// Put this colour at the bottom, by its name or its letter [default: the best, or white for a beginner]
    #[arg(long, value_name = "COLOR")]
    first_color: Option<String>,
}

pub(crate) struct Teach {
    flags: TeachFlags,
    is_case: bool,
    is_animated: bool,
    prints_pictures: bool,
    files: Files,
    /// It is built for the first cube, and handed on to the next.
    tutor: Cell<Option<Tutor>>,
}

impl Teach {
    pub(crate) fn take(own: TeachFlags, flags: &mut Flags<'_>) -> Result<Self, Failure> {
        if own.two_look && !matches!(own.teach, Method::Cfop | Method::Zz) {
            return Err(Failure::new("--two-look is for cfop and zz"));
        }
        let files = Files::take(flags, &[Svg, Html])?;
        Ok(Self {
            flags: own,
            is_case: flags.take::<CaseFlag>(Need::Nothing).case,
            is_animated: files.take_animate(flags)?,
            prints_pictures: !flags.take::<NoNetFlag>(Need::Nothing).no_net && files.is_empty(),
            files,
            tutor: Cell::new(None),
        })
    }

    fn new_tutor(&self) -> Tutor {
        let tutor = progress::spin("building tables", || Tutor::new(self.flags.teach));
        match self.flags.two_look {
            true => tutor.with_last_layer(LastLayer::TwoLook),
            false => tutor,
        }
    }

    fn lesson(&self, state: &State<'_>) -> Result<Lesson, Failure> {
        let (cube, scheme) = (state.cube()?, state.input.start.scheme);
        let first_color = self.flags.first_color.as_deref();
        let first_color = first_color.map(|name| side_of(name, scheme)).transpose()?;
        let mut tutor = self.tutor.take().unwrap_or_else(|| self.new_tutor());
        tutor = tutor.with_scheme(scheme);
        if let Some(side) = first_color {
            tutor = tutor.with_first_color(side);
        }
        let lesson = match scramble(state) {
            Some(scramble) => tutor.solve_scramble(&scramble),
            None => tutor.solve(cube),
        };
        self.tutor.set(Some(tutor));
        Ok(lesson)
    }
}

impl CubeJob for Teach {
    fn files(&self) -> &Files {
        &self.files
    }

    fn run(&self, input: &Input, output: &mut Output) -> Result<Record, Failure> {
        let lesson = self.lesson(&State::new(input, self.is_case, None)?)?;
        let (files, outputs) = (&self.files, &mut output.files);
        if self.is_animated {
            files.save_animation(outputs, lesson.animation(), &[Svg, Html])?;
        } else if !files.is_empty() {
            files.save_sheet(outputs, lesson.sheet(), &[Svg])?;
            files.save_animation(outputs, lesson.animation(), &[Html])?;
        }
        outputs.finish()?;
        let mut record = output.record();
        record.set_body("lesson", &lesson, || match self.prints_pictures {
            true => console::drawing(|| lesson.sheet().to_ansi(), || lesson.sheet().to_text()),
            false => lesson.to_string(),
        });
        Ok(record)
    }
}

/// The moves that made the cube from a solved one, if they are known and few enough to read.
fn scramble(state: &State<'_>) -> Option<Moves> {
    let moves = state.moves_from_solved().filter(|_| !state.is_case)?;
    (moves.count(Metric::Etm) <= LONGEST_SHOWN_SCRAMBLE).then(|| Moves::try_from(&moves).ok())?
}

fn side_of(name: &str, scheme: Scheme) -> Result<Side, Failure> {
    scheme.side_of(name).ok_or_else(|| {
        let colors = Side::ALL.map(|side| scheme.color(side).name()).join(", ");
        Failure::new(format_args!(
            "--first-color is one of the cube's colours: {colors}"
        ))
    })
}
