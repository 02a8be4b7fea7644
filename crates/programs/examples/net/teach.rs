//! A lesson, on the terminal, as a sheet and as a page.

use std::cell::Cell;
use std::str::FromStr;

use clap::Args;
use cube_net::Method;
use cube_net::cases::Method2;
use cube_net::tutor::{LastLayer, Lesson, Lesson2, Tutor, Tutor2};

use crate::colors::FirstColorFlag;
use crate::console::Failure;
use crate::files::Files;
use crate::flags::{Flags, Need};
use crate::input::Input;
use crate::output::{Output, Record};
use crate::progress;
use crate::source::CubeJob;
use crate::state::{CaseFlag, State};
use crate::steps::StepsOutput;

#[derive(Args)]
#[group(requires = "teach")]
pub(crate) struct TeachFlags {
    /// Show step by step how to solve the cube: by beginner, cfop, roux or zz, or a 2×2×2 by beginner, ortega or cll
    #[arg(long, value_name = "METHOD", required = false)]
    teach: Methods,

    /// Solve the last layer of cfop or zz in two looks each, with 16 algorithms
    #[arg(long)]
    two_look: bool,
}

/// What a method's name means on each size.
#[derive(Clone, Copy)]
struct Methods {
    size2: Option<Method2>,
    size3: Option<Method>,
}

impl FromStr for Methods {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text.parse().ok(), text.parse().ok()) {
            (None, None) => {
                Err("expected CFOP, Roux, Beginner or ZZ, or for the 2×2×2 Ortega or CLL")
            }
            (size2, size3) => Ok(Self { size2, size3 }),
        }
    }
}

pub(crate) struct Teach {
    flags: TeachFlags,
    first_color: FirstColorFlag,
    is_case: bool,
    output: StepsOutput,
    /// Each is built for the first cube of its size, and handed on to the next.
    tutor: Cell<Option<Tutor>>,
    tutor2: Cell<Option<Tutor2>>,
}

impl Teach {
    pub(crate) fn take(own: TeachFlags, flags: &mut Flags<'_>) -> Result<Self, Failure> {
        if own.two_look && !matches!(own.teach.size3, Some(Method::Cfop | Method::Zz)) {
            return Err(Failure::new("--two-look is for cfop and zz"));
        }
        Ok(Self {
            flags: own,
            first_color: flags.take(Need::Nothing),
            is_case: flags.take::<CaseFlag>(Need::Nothing).case,
            output: StepsOutput::take(flags)?,
            tutor: Cell::new(None),
            tutor2: Cell::new(None),
        })
    }

    fn new_tutor(&self, method: Method) -> Tutor {
        let tutor = progress::spin("building tables", || Tutor::new(method));
        match self.flags.two_look {
            true => tutor.with_last_layer(LastLayer::TwoLook),
            false => tutor,
        }
    }

    fn lesson(&self, state: &State<'_>) -> Result<Lesson, Failure> {
        let method = (self.flags.teach.size3).ok_or_else(|| {
            Failure::new("--teach ortega and cll are for the 2×2×2: add --size 2")
        })?;
        let (cube, start) = (state.cube()?, &state.input.start);
        let first_color = self.first_color.side(start)?;
        let tutor = self.tutor.take().unwrap_or_else(|| self.new_tutor(method));
        let tutor = (first_color.into_iter())
            .fold(tutor.with_scheme(start.scheme), Tutor::with_first_color);
        let lesson = match state.scramble() {
            Some(scramble) => tutor.solve_scramble(&scramble),
            None => tutor.solve(cube),
        };
        self.tutor.set(Some(tutor));
        Ok(lesson)
    }

    fn lesson2(&self, state: &State<'_>) -> Result<Lesson2, Failure> {
        let method = (self.flags.teach.size2)
            .ok_or_else(|| Failure::new("on size 2, --teach takes beginner, ortega or cll"))?;
        let start = &state.input.start;
        let first_color = self.first_color.side(start)?;
        let tutor = self.tutor2.take().unwrap_or_else(|| Tutor2::new(method));
        let tutor = (first_color.into_iter())
            .fold(tutor.with_scheme(start.scheme), Tutor2::with_first_color);
        // The scramble is in a 3×3×3's moves, so one that has `2R` or the like is not shown.
        let lesson = (state
            .scramble()
            .and_then(|scramble| tutor.solve_scramble(&scramble).ok()))
        .filter(|lesson| lesson.scrambled() == state.whole)
        .map_or_else(|| tutor.solve(&state.whole), Ok);
        self.tutor2.set(Some(tutor));
        lesson.map_err(Failure::new)
    }
}

impl CubeJob for Teach {
    fn files(&self) -> &Files {
        &self.output.files
    }

    fn run(&self, input: &Input, output: &mut Output) -> Result<Record, Failure> {
        let state = State::new(input, self.is_case, None)?;
        if state.whole.size() == 2 {
            let lesson = self.lesson2(&state)?;
            (self.output).record(
                output,
                ("lesson", &lesson),
                Lesson2::sheet,
                Lesson2::animation,
            )
        } else {
            let lesson = self.lesson(&state)?;
            (self.output).record(
                output,
                ("lesson", &lesson),
                Lesson::sheet,
                Lesson::animation,
            )
        }
    }
}
