//! The two-phase solver and those of other sizes, and the limits that all solvers share.

use std::fmt::Display;
use std::sync::LazyLock;

use clap::Args;
use cube_net::{Cube, CubeN, Solver, Solver2, Solver4};

use crate::console::Failure;
use crate::flags::{Flags, Need};
use crate::progress;

// Each is built when it is first asked for, and then kept for every cube.
pub(crate) static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);
static SOLVER_2: LazyLock<Solver2> = LazyLock::new(Solver2::new);
static SOLVER_4: LazyLock<Solver4> = LazyLock::new(Solver4::new);

pub(crate) const SOLVED_SIZES: Need = Need::Size(2..=4);

#[derive(Args)]
pub(crate) struct SolveFlag {
    /// A solution of the whole cube (sizes 2 to 4)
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
    /// Make --optimal, --goal or --moves give up after so many nodes of search, or --robot spend so
    /// many on a cheaper solution
    #[arg(long, value_name = "N")]
    max_nodes: Option<u64>,
}

pub(crate) fn take_max_length(flags: &mut Flags<'_>) -> Option<u8> {
    flags.take::<MaxLengthFlag>(Need::SIZE_3).max_length
}

pub(crate) fn take_max_nodes(flags: &mut Flags<'_>) -> Option<u64> {
    flags.take::<MaxNodesFlag>(Need::Nothing).max_nodes
}

pub(crate) fn solution(cube: &CubeN, max_len: Option<u8>) -> Result<String, Failure> {
    progress::spin("solving", || match Cube::try_from(cube) {
        Ok(cube) => printed(SOLVER.solve(cube, max_len.unwrap_or(Solver::GODS_NUMBER))),
        Err(_) if cube.size() == 2 => printed(SOLVER_2.solve(cube)),
        Err(_) => printed(SOLVER_4.solve(cube)),
    })
}

fn printed(answer: Result<impl Display, impl Display>) -> Result<String, Failure> {
    answer.map(|moves| moves.to_string()).map_err(Failure::new)
}
