//! The facts and the solutions that are printed under the cube.

use std::io::{self, IsTerminal};

use clap::Args;
use cube_net::cases::{Case2, CaseSet2, Cmll};
use cube_net::{Alg, Axis, Case, Cube, CubeN, Mask, Metric};
use serde_json::json;

use crate::console::Failure;
use crate::first_step::FirstStep;
use crate::flags::{Flags, Need};
use crate::input::Input;
use crate::look::read_mask;
use crate::optimal::Optimal;
use crate::output::Record;
use crate::robot::ForRobot;
use crate::search::{ForGoal, SearchFlags};
use crate::solve::{self, Solve, SolveFlag};
use crate::state::State;

#[derive(Args)]
pub(crate) struct FactFlags {
    /// The moves' counts, inverse and mirror, and on the 3×3×3 their order and cycles
    #[arg(short, long)]
    summary: bool,

    /// Whether the stickers of a mask are solved, however the cube is held; may be repeated
    #[arg(long, value_name = "MASK")]
    check: Vec<String>,
}

#[derive(Args)]
pub(crate) struct CyclesFlag {
    /// The cycles of pieces that the moves make; with a start, those of the state
    #[arg(long)]
    cycles: bool,
}

#[derive(Args)]
pub(crate) struct OrderFlag {
    /// After how many rounds the moves come back to solved (3×3×3); with a start, that of the state
    #[arg(long)]
    order: bool,
}

#[derive(Args)]
pub(crate) struct NameFlag {
    /// The name of the case that the cube shows: OLL, PLL or CMLL, or on a 2×2×2 CLL or EG, and Ortega's. On a terminal,
    /// --case gives it too
    #[arg(long)]
    name: bool,
}

#[derive(Args)]
pub(crate) struct FaceletsFlag {
    /// The facelet string
    #[arg(long)]
    facelets: bool,
}

pub(crate) struct Report {
    /// Whether no flag asks for anything.
    pub(crate) is_empty: bool,
    has_summary: bool,
    checks: Vec<Mask>,
    has_cycles: bool,
    has_order: bool,
    has_name: bool,
    has_facelets: bool,
    solving: Option<Solving>,
}

#[allow(clippy::large_enum_variant, reason = "a run has one")]
enum Solving {
    Any(Solve),
    Optimal(Optimal),
    Robot(ForRobot),
    Goal(ForGoal),
    FirstStep(FirstStep),
}

impl Solving {
    fn take(flags: &mut Flags<'_>) -> Result<Option<Self>, Failure> {
        Ok(
            if let Some(SolveFlag { .. }) = flags.choose(solve::SOLVED_SIZES) {
                Some(Self::Any(Solve::take(flags)))
            } else if let Some(own) = flags.choose(Need::SIZE_3) {
                Some(Self::Optimal(Optimal::take(own, flags)))
            } else if let Some(own) = flags.choose(Need::SIZE_3) {
                Some(Self::Robot(ForRobot::take(own, flags)?))
            } else if let Some(own) = flags.choose::<SearchFlags>(Need::SIZE_2_OR_3) {
                Some(match own.goal_of_size_2()? {
                    Some(goal) => Self::FirstStep(FirstStep::take(goal, flags)),
                    None => Self::Goal(ForGoal::take(own, flags)?),
                })
            } else {
                None
            },
        )
    }

    /// Returns the solution, where it finds a single one of the whole cube.
    fn add_to(&self, record: &mut Record, state: &State<'_>) -> Result<Option<Alg>, Failure> {
        let solution = match self {
            Self::Any(solve) => solve.solution(&state.whole)?,
            Self::Optimal(optimal) => Alg::from(&optimal.shortest(state.cube()?)?),
            Self::Robot(robot) => return robot.add_to(record, state).map(Some),
            Self::Goal(goal) => return goal.add_to(record, state).map(|()| None),
            Self::FirstStep(step) => return step.add_to(record, state).map(|()| None),
        };
        record.add_fact("solution", &solution);
        Ok(Some(solution))
    }
}

impl Report {
    pub(crate) fn take(flags: &mut Flags<'_>) -> Result<Self, Failure> {
        let left_before = flags.left();
        let solving = Solving::take(flags)?;
        let FactFlags { summary, check } = flags.take(Need::EverySticker);
        let CyclesFlag { cycles } = flags.take(Need::EverySticker);
        let OrderFlag { order } = flags.take(Need::SIZE_3);
        let NameFlag { name } = flags.take(Need::SIZE_2_OR_3);
        let FaceletsFlag { facelets } = flags.take(Need::Nothing);
        Ok(Self {
            is_empty: flags.left() == left_before,
            has_summary: summary,
            checks: check
                .iter()
                .map(|text| read_mask(text))
                .collect::<Result<_, _>>()?,
            has_cycles: cycles,
            has_order: order,
            has_name: name,
            has_facelets: facelets,
            solving,
        })
    }

    pub(crate) fn solves(&self) -> bool {
        self.solving.is_some()
    }

    /// Returns the solution of the whole cube, if one is asked for.
    pub(crate) fn add_to(
        &self,
        record: &mut Record,
        state: &State<'_>,
    ) -> Result<Option<Alg>, Failure> {
        if self.has_summary {
            add_summary(record, &state.input.moves.alg);
        }
        let change = change(state.input);
        if let Some(change) = change.filter(|_| self.has_summary || self.has_order) {
            record.add_fact("order", change.order());
        }
        if self.has_cycles || self.has_summary && change.is_some() {
            record.add_fact("cycles", state.after_moves()?.cycles());
        }
        if self.has_facelets {
            record.add_fact("facelets", state.shown.to_facelets());
        }
        if !self.checks.is_empty() {
            self.add_checks(record, state)?;
        }
        // A script that reads the net of a case gets the name only if it asks.
        let is_case_on_screen = state.is_case && !record.is_json() && io::stdout().is_terminal();
        let case = state
            .cube()
            .ok()
            .and_then(|cube| Case::of(cube).or_else(|| Cmll::of(cube).map(Case::Cmll)));
        let has_case = case.is_some() || Case2::of(&state.whole).is_some();
        if self.has_name || is_case_on_screen && has_case {
            match state.whole.size() {
                2 => add_cases_of_size_2(record, &state.whole),
                _ => add_case(record, case),
            }
        }
        (self.solving.as_ref()).map_or(Ok(None), |solving| solving.add_to(record, state))
    }

    fn add_checks(&self, record: &mut Record, state: &State<'_>) -> Result<(), Failure> {
        let net = state.whole.to_net();
        let (mut checks, mut lines) = (Vec::new(), Vec::new());
        for mask in &self.checks {
            let is_solved = mask.is_solved(&net).map_err(Failure::new)?;
            let verdict = if is_solved { "solved" } else { "not solved" };
            checks.push(json!({"mask": mask, "is_solved": is_solved}));
            lines.push(("check", format!("{mask} is {verdict}")));
        }
        record.add("checks", checks, lines);
        Ok(())
    }
}

/// On the 3×3×3, the starting state and then the moves.
fn change(Input { start, moves }: &Input) -> Option<Cube> {
    Some(Cube::try_from(&start.cube).ok()? * Cube::try_from(&moves.alg).ok()?)
}

fn add_case(record: &mut Record, case: Option<Case>) {
    let nickname = match case {
        Some(Case::Oll(oll)) => Some(oll.name().unwrap_or(oll.shape())),
        _ => None,
    };
    let text = match (case, nickname) {
        (Some(case), Some(nickname)) => format!("{case} ({nickname})"),
        (Some(case), None) => case.to_string(),
        (None, _) => "none".to_owned(),
    };
    record.add("case", case, [("case", text)]);
    record.add("nickname", nickname, []);
}

fn add_cases_of_size_2(record: &mut Record, cube: &CubeN) {
    let ortega = (CaseSet2::Oll.case_of(cube)).or_else(|| CaseSet2::Pbl.case_of(cube));
    for (name, case) in [("case", Case2::of(cube)), ("ortega", ortega)] {
        let text = case.map_or_else(|| "none".to_owned(), |case| case.to_string());
        record.add(name, case, [(name, text)]);
    }
}

fn add_summary(record: &mut Record, alg: &Alg) {
    let metrics = [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm];
    let [htm, qtm, stm, etm] = metrics.map(|metric| alg.count(metric));
    record.add_fact("moves", alg.to_string());
    record.add(
        "counts",
        json!({"htm": htm, "qtm": qtm, "stm": stm, "etm": etm}),
        [(
            "counts",
            format!("{htm} HTM, {qtm} QTM, {stm} STM, {etm} ETM"),
        )],
    );
    record.add_fact("inverse", alg.display_inverse().to_string());
    record.add_fact("mirror", alg.display_mirror(Axis::X).to_string());
}
