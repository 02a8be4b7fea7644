//! The two-phase solver and that of other sizes, and the limits that all solvers share.

use std::sync::LazyLock;

use clap::Args;
use cube_net::solver::{Budget, SolveCubeNError, SolverN, Stopped};
use cube_net::{Alg, Cube, CubeN, Solver};

use crate::console::Failure;
use crate::flags::{Flags, Need};
use crate::progress;

// Each is built when it is first asked for, and then kept for every cube.
pub(crate) static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);
static SOLVER_N: LazyLock<SolverN> = LazyLock::new(SolverN::new);

pub(crate) const SOLVED_SIZES: Need = Need::Size(1..=SolverN::MAX_SIZE);

#[derive(Args)]
pub(crate) struct SolveFlag {
    /// A solution of the whole cube (sizes up to 256); --animate plays it
    #[arg(long)]
    solve: bool,
}

#[derive(Args)]
pub(crate) struct MaxLengthFlag {
    /// The most moves in a solution of --solve, --optimal, --goal or --moves (3×3×3)
    /// [default: 20 for --solve, which is always enough]
    #[arg(long, value_name = "N")]
    max_length: Option<u8>,
}

#[derive(Args)]
pub(crate) struct MaxNodesFlag {
    /// Make --optimal, --goal or --moves give up after so many nodes of search, or --robot or --solve
    /// (from size 5) spend so many on a better solution
    #[arg(long, value_name = "N")]
    max_nodes: Option<u64>,
}

pub(crate) fn take_max_length(flags: &mut Flags<'_>) -> Option<u8> {
    flags.take::<MaxLengthFlag>(Need::SIZE_3).max_length
}

pub(crate) fn take_max_nodes(flags: &mut Flags<'_>) -> Option<u64> {
    flags.take::<MaxNodesFlag>(Need::Nothing).max_nodes
}

pub(crate) struct Solve {
    max_len: Option<u8>,
    max_nodes: Option<u64>,
}

impl Solve {
    pub(crate) fn take(flags: &mut Flags<'_>) -> Self {
        let large_sizes = Need::Size(5..=SolverN::MAX_SIZE);
        Self {
            max_len: take_max_length(flags),
            max_nodes: flags.take::<MaxNodesFlag>(large_sizes).max_nodes,
        }
    }

    pub(crate) fn solution(&self, cube: &CubeN) -> Result<Alg, Failure> {
        if let Ok(cube) = Cube::try_from(cube) {
            let max_len = self.max_len.unwrap_or(Solver::GODS_NUMBER);
            let moves = progress::spin("solving", || SOLVER.solve(cube, max_len));
            return Ok(Alg::from(&moves.map_err(Failure::new)?));
        }
        let usual_nodes = SolverN::default_nodes(cube.size());
        let found = progress::bar("solving", self.max_nodes.unwrap_or(usual_nodes), |bar| {
            let mut budget = Budget::new()
                .with_node_limit(self.max_nodes.unwrap_or(u64::MAX))
                .with_progress(|progress| bar.set_position(progress.nodes()));
            SOLVER_N.solve_within(cube, &mut budget)
        });
        found.map_err(|error| match error {
            SolveCubeNError::Stopped(Stopped::GaveUp) => Failure::new(format_args!(
                "{error}: raise --max-nodes, whose default on this size is {usual_nodes}"
            )),
            _ => Failure::new(error),
        })
    }
}
