//! Kociemba's two-phase algorithm, which [`Solver`] and [`RobotSolver`] use.
//!
//! Phase one takes the cube into the subgroup `H = <U, D, R2, L2, F2, B2>`, and phase two solves it with the turns of
//! `H`. Longer and longer phase ones are tried until the two together are short enough. The search is complete, so
//! [`SolveError::NoSolution`] is a proof.
//!
//! ```
//! use cube_net::{Corner, Cube, Edge, Moves, Solver, Twist};
//!
//! // Phase one's goal, from the public API.
//! fn is_in_h(cube: Cube) -> bool {
//!     let slice = [Edge::Fr, Edge::Fl, Edge::Bl, Edge::Br];
//!     Corner::ALL.into_iter().all(|place| cube.corner_at(place).1 == Twist::Zero)
//!         && Edge::ALL.into_iter().all(|place| !cube.edge_at(place).1)
//!         && slice.into_iter().all(|place| slice.contains(&cube.edge_at(place).0))
//! }
//!
//! let cube = Cube::apply(&"U R2 D' F2 R F".parse::<Moves>()?);
//! let solution = Solver::new().solve(cube, 20)?;
//! assert_eq!(solution.to_string(), "F' R' F2 D R2 U'");
//! assert!(!is_in_h(cube) && is_in_h(cube.turned(&solution[..2])));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! In the crate's source, `src/solver/two_phase/method.md` has the algorithm, that proof, the optimisations and the sources.

mod alternatives;
mod arrival;
mod candidates;
mod ends;
mod error;
mod pass;
mod phase;
mod priced;
mod pruning;
mod robot;
mod robot_solver;
mod schedule;
mod solutions;
mod solver;
mod tables;
mod turn_map;
mod variant;

pub use alternatives::Alternatives;
pub(crate) use ends::Ends;
pub use error::SolveError;
pub use robot::{Robot, RobotError};
pub use robot_solver::RobotSolver;
pub use solutions::Solutions;
pub use solver::Solver;
