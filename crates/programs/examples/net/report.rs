//! The facts that are printed under the cube.

use std::io::{self, IsTerminal};

use cube_net::{Alg, Axis, Case, Cube, Metric, Moves};

use crate::console::Failure;
use crate::input::{self, Input};
use crate::options::Options;
use crate::output::Fact;
use crate::start::Start;
use crate::state::State;
use crate::{search, solve};

pub(crate) struct Report {
    pub(crate) facts: Vec<Fact>,
    /// Why fewer solutions were found than were asked for, though there may be more.
    shortfall: Option<String>,
}

impl Report {
    /// Fails if the list was cut short. Call it once what was found has been printed.
    pub(crate) fn check_complete(&self) -> Result<(), Failure> {
        self.shortfall
            .as_ref()
            .map_or(Ok(()), |cause| Err(Failure::new(cause)))
    }
}

pub(crate) fn facts(
    options: &Options,
    start: &Start,
    input: &Input,
    state: &State,
) -> Result<Report, Failure> {
    let wanted = &options.facts;
    let mut facts = Vec::new();
    if wanted.summary {
        facts.extend(summary(&input.alg));
    }
    if let Some(change) = state.change {
        if wanted.summary || wanted.order {
            facts.push(("order", change.order().to_string()));
        }
        if wanted.summary || wanted.cycles {
            facts.push(("cycles", change.cycles().to_string()));
        }
    }
    if wanted.facelets {
        facts.push(("facelets", state.shown.to_facelets()));
    }
    for text in &wanted.check {
        let mask = input::read_mask(text)?;
        let is_solved = mask
            .is_solved(&state.whole.to_net())
            .map_err(Failure::new)?;
        facts.push((
            "check",
            format!(
                "{mask} is {}",
                if is_solved { "solved" } else { "not solved" }
            ),
        ));
    }
    // A script that reads the net of a case gets the name only if it asks.
    let is_case_on_screen = options.case && io::stdout().is_terminal();
    match Cube::try_from(&state.whole).ok().and_then(Case::of) {
        Some(case) if wanted.name || is_case_on_screen => facts.push(("case", name_of(case))),
        None if wanted.name => facts.push(("case", "none".to_owned())),
        _ => {}
    }
    let mut shortfall = None;
    if options.solving.is_search() {
        shortfall = search::solutions(&options.solving, state, &mut facts)?;
    } else {
        let scramble = || scramble_of(options, start, input);
        facts.extend(solve::facts(&options.solving, &state.whole, scramble)?);
    }
    Ok(Report { facts, shortfall })
}

/// The moves that make the cube that is shown, which for a case are those of its algorithm undone.
fn scramble_of(options: &Options, start: &Start, input: &Input) -> Option<Moves> {
    let moves = start.moves_then(&input.alg)?;
    Some(if options.case { moves.inverse() } else { moves })
}

fn name_of(case: Case) -> String {
    match case {
        Case::Oll(oll) => format!("{case} ({})", oll.name().unwrap_or(oll.shape())),
        _ => case.to_string(),
    }
}

fn summary(alg: &Alg) -> [Fact; 4] {
    let metrics = [
        (Metric::Htm, "HTM"),
        (Metric::Qtm, "QTM"),
        (Metric::Stm, "STM"),
        (Metric::Etm, "ETM"),
    ];
    let counts = metrics.map(|(metric, name)| format!("{} {name}", alg.count(metric)));
    [
        ("moves", alg.to_string()),
        ("counts", counts.join(", ")),
        ("inverse", alg.display_inverse().to_string()),
        ("mirror", alg.display_mirror(Axis::X).to_string()),
    ]
}
