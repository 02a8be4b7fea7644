//! A lesson, on the terminal, as a sheet and as a page.

use cube_net::tutor::{LastLayer, Tutor};
use cube_net::{Cube, Method, Metric, Moves, Scheme, Side};

use crate::console::{self, Failure};
use crate::input::Input;
use crate::options::Options;
use crate::output::Output;
use crate::progress;
use crate::start::Start;
use crate::state::State;

const LONGEST_SHOWN_SCRAMBLE: u64 = 200;

pub(crate) fn run(
    options: &Options,
    method: Method,
    start: &Start,
    input: &Input,
    state: &State,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let scheme = start.scheme;
    let cube = Cube::try_from(&state.whole).map_err(Failure::new)?;
    let first_color = options
        .teaching
        .first_color
        .as_deref()
        .map(|name| side_of(name, scheme))
        .transpose()?;
    let mut tutor = progress::spin("building tables", || Tutor::new(method)).with_scheme(scheme);
    if let Some(side) = first_color {
        tutor = tutor.with_first_color(side);
    }
    if options.teaching.two_look {
        tutor = tutor.with_last_layer(LastLayer::TwoLook);
    }
    let lesson = match scramble(start, input).filter(|_| !options.case) {
        Some(scramble) => tutor.solve_scramble(&scramble),
        None => tutor.solve(cube),
    };
    let sheet = lesson.sheet();
    output.save_sheet(
        sheet.clone(),
        options.files.svg.as_deref().filter(|_| !options.animate),
        None,
    )?;
    output.save_animation(lesson.animation(), options.animate)?;
    output.finish()?;
    match options.look.no_net || options.files.paths().next().is_some() {
        true => output.print_lines(&[lesson.to_string()]),
        false => output.print_lines(&[console::drawing(|| sheet.to_ansi(), || sheet.to_text())]),
    }
}

/// The moves that made the cube from a solved one, if they are known and few enough to read.
fn scramble(start: &Start, input: &Input) -> Option<Moves> {
    let setup = start.moves.as_ref()?;
    if setup.count(Metric::Etm) + input.alg.count(Metric::Etm) > LONGEST_SHOWN_SCRAMBLE {
        return None;
    }
    start.moves_then(&input.alg)
}

fn side_of(name: &str, scheme: Scheme) -> Result<Side, Failure> {
    let is_named = |&side: &Side| {
        let color = scheme.color(side);
        [color.name(), color.letter().into()]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(name.trim()))
    };
    Side::ALL.into_iter().find(is_named).ok_or_else(|| {
        let colors = Side::ALL.map(|side| scheme.color(side).name()).join(", ");
        Failure::new(format_args!(
            "--first-color is one of the cube's colours: {colors}"
        ))
    })
}
