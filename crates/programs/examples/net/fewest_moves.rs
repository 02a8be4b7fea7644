//! The fewest-moves event: steps with NISS, a skeleton's insertions, or a judge's verdict.

use std::sync::LazyLock;

use clap::{Args, value_parser};
use cube_net::fewest_moves::{Attempt, Chain, InsertionFinder, Niss, Step, StepSolver, judge};
use cube_net::{Cube, Dialect, Moves};

use crate::console::Failure;
use crate::files::Files;
use crate::flags::{Flags, Need};
use crate::input::Input;
use crate::look::NoNetFlag;
use crate::output::{Output, Record};
use crate::progress;
use crate::search::SolutionsFlag;
use crate::source::CubeJob;
use crate::state::State;

static SOLVER: LazyLock<StepSolver> = LazyLock::new(StepSolver::new);
static FINDER: LazyLock<InsertionFinder> = LazyLock::new(InsertionFinder::new);

#[derive(Args)]
pub(crate) struct FewestMovesFlag {
    /// Solve the cube by EO, DR, HTR and a finish (3×3×3). Moves in brackets are on the inverse scramble
    #[arg(long, alias = "fmc")]
    fewest_moves: bool,
}

#[derive(Args)]
pub(crate) struct ChainFlags {
    /// With --fewest-moves, go on from these moves of your own, which may have brackets
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,

    /// With --fewest-moves, stop after this step: eo, dr, htr or finish
    #[arg(long, value_name = "STEP", default_value_t = Step::Finish)]
    up_to: Step,

    /// With --fewest-moves, where each step may be: normal, inverse, either, or switching once [default: switching
    /// for EO, and then either]
    #[arg(long, value_name = "SIDES")]
    niss: Option<Niss>,

    /// With --fewest-moves, try the next step after so many ways to do each. More take longer, for fewer moves
    #[arg(long, value_name = "N", default_value_t = Chain::DEFAULT_WIDTH as u64)]
    #[arg(value_parser = value_parser!(u64).range(1..=Chain::MAX_WIDTH as u64))]
    width: u64,
}

#[derive(Args)]
pub(crate) struct SkeletonFlag {
    /// With --fewest-moves, finish these moves by inserting up to four 3-cycles. They may have brackets
    #[arg(long, value_name = "MOVES", required = false)]
    skeleton: String,
}

#[derive(Args)]
pub(crate) struct JudgeFlag {
    /// With --fewest-moves, give this solution's length by the WCA's regulations, or the one that it breaks
    #[arg(long, value_name = "MOVES", required = false)]
    judge: String,
}

pub(crate) struct FewestMoves {
    task: Task,
    /// It writes none.
    files: Files,
}

enum Task {
    Steps {
        after: Option<String>,
        chain: Chain,
        count: usize,
    },
    Insertions(Moves),
    Judge(String),
}

impl FewestMoves {
    pub(crate) fn take(flags: &mut Flags<'_>) -> Result<Self, Failure> {
        // It prints no net, so this is granted as it stands.
        flags.take::<NoNetFlag>(Need::Nothing);
        let task = if let Some(SkeletonFlag { skeleton }) = flags.choose(Need::Nothing) {
            let refusal = |error| Failure::in_text(&skeleton, &error).about("--skeleton");
            Task::Insertions(Moves::parse_in(&skeleton, Dialect::Niss).map_err(refusal)?)
        } else if let Some(JudgeFlag { judge }) = flags.choose(Need::Nothing) {
            Task::Judge(judge)
        } else {
            take_steps(flags)?
        };
        let files = Files::default();
        Ok(Self { task, files })
    }
}

fn take_steps(flags: &mut Flags<'_>) -> Result<Task, Failure> {
    let own: ChainFlags = flags.take(Need::Nothing);
    let mut chain = Chain::to(own.up_to).with_width(own.width as usize);
    if let Some(niss) = own.niss {
        chain = (Step::ALL.iter()).fold(chain, |chain, &step| chain.with_niss(step, niss));
    }
    let count = flags.take::<SolutionsFlag>(Need::Nothing).solutions as usize;
    if count > StepSolver::MAX_SOLUTIONS {
        return Err(Failure::new(format_args!(
            "with --fewest-moves, --solutions is at most {}",
            StepSolver::MAX_SOLUTIONS
        )));
    }
    let after = own.after;
    Ok(Task::Steps {
        after,
        chain,
        count,
    })
}

impl CubeJob for FewestMoves {
    fn files(&self) -> &Files {
        &self.files
    }

    fn run(&self, input: &Input, output: &mut Output) -> Result<Record, Failure> {
        let (state, mut record) = (State::new(input, false, None)?, output.record());
        let cube = state.cube()?;
        match &self.task {
            Task::Steps {
                after,
                chain,
                count,
            } => {
                let start = start(cube, after.as_deref())?;
                let found = progress::spin("searching", || SOLVER.solutions(start, chain, *count));
                record.set_body("attempts", &found, || lines(&found));
            }
            Task::Insertions(skeleton) => {
                let found = progress::spin("inserting", || FINDER.finish(cube, skeleton));
                let found = found.map_err(|error| Failure::of(&error))?;
                record.set_body("insertions", &found, || found.to_string());
            }
            Task::Judge(text) => {
                let scramble = state.scramble().ok_or_else(|| {
                    Failure::new(
                        "--judge needs the scramble as moves, to compare them with the solution",
                    )
                })?;
                let refusal = |error| Failure::in_text(text, &error).about("--judge");
                let legal = judge(&scramble, text).map_err(refusal)?;
                let verdict = || format!("Legal: {} ({})", legal.moves(), legal.move_count());
                record.set_body("legal_solution", &legal, verdict);
            }
        }
        Ok(record)
    }
}

fn start(cube: Cube, after: Option<&str>) -> Result<Attempt, Failure> {
    after.map_or(Ok(Attempt::new(cube)), |text| {
        Attempt::parse(cube, text).map_err(|error| Failure::in_text(text, &error).about("--after"))
    })
}

fn lines(attempts: &[Attempt]) -> String {
    let written = |attempt: &Attempt| match attempt.is_solved() {
        true if attempt.steps().is_empty() => "The cube is solved.".to_owned(),
        true => format!(
            "{attempt}\nSolution: {} ({})",
            attempt.moves(),
            attempt.move_count()
        ),
        false => attempt.to_string(),
    };
    let texts = Vec::from_iter(attempts.iter().map(written));
    let is_long = texts.iter().any(|text| text.contains('\n'));
    texts.join(if is_long { "\n\n" } else { "\n" })
}
