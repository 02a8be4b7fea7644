//! The facts that are printed under the cube.

use std::sync::LazyLock;

use cube_net::{Alg, Axis, Metric, Solver};

use crate::console::Failure;
use crate::input::{self, Input};
use crate::options::Options;
use crate::progress;
use crate::state::State;

/// Built when it is first asked for, and then kept for every scramble.
pub(crate) static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

/// A label and its value.
pub(crate) type Fact = (&'static str, String);

pub(crate) fn facts(options: &Options, input: &Input, state: &State) -> Result<Vec<Fact>, Failure> {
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
    if let Some(change) = state.change.filter(|_| wanted.solve) {
        let cube = if options.case { change.case() } else { change };
        let solution = progress::spin("solving", || SOLVER.solve(&cube, wanted.max_length));
        facts.push(("solution", solution.map_err(Failure::new)?.to_string()));
    }
    Ok(facts)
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
        ("inverse", alg.inverse().to_string()),
        ("mirror", alg.mirror(Axis::X).to_string()),
    ]
}
