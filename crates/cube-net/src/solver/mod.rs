//! Solvers of the whole cube.
//!
//! | Cube | Solver | Feature | Its solution | Method |
//! | --- | --- | --- | --- | --- |
//! | 2×2×2 | [`Solver2`] | `solver` | A shortest one: at most 11 turns | A table of the states near solved |
//! | 3×3×3 | [`Solver`] | `solver` | At most 20 turns, or fewer on request | [Two phases](two_phase) |
//! | 3×3×3 | [`OptimalSolver`] | `optimal` | A shortest one, proved | [A table of 2 MB to 2.55 GB](optimal) |
//! | 3×3×3 | [`RobotSolver`] | `solver` | A cheap one for a [`Robot`] | Two phases, in the robot's cost |
//! | 4×4×4 | [`Solver4`] | `solver4` | About 45 moves | [Reduction](reduction) to a 3×3×3 |
//! | Any size to 256 | [`SolverN`] | `solver-n` | About 80 moves on size 5, and 180 on size 7 | Annealed slices, and inserted commutators |
//!
//! All these features are on by default.
//!
//! Each solver builds its own tables in memory when it is made, or a `SolverN` when it needs them. None reads a file. So build one and share
//! it: it is `Send + Sync`, and solving changes nothing in it. The same cube gets the same solution
//! on every platform. For one step of a solve, or for other moves, see [`search`](crate::search).
//!
//! Each takes its cube by value or by reference. To limit, cancel or watch any of this, use the calls that take
//! a [`Budget`], such as `new_within` and `solve_within`.
//!
//! # Solve a 3×3×3 from its stickers
//!
//! ```
//! use cube_net::{Cube, Solver};
//!
//! let cube = Cube::from_facelets("LBLDUBURDRRDLRULULRDBUFDRFFDLUUDLUFUDBFFLFRBFFLBRBRBDB")?;
//! let solution = Solver::new().solve(cube, 20)?;
//! assert!(cube.turned(&solution).is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Spend more work on a shorter solution
//!
//! ```
//! use cube_net::{Cube, Moves, Solver};
//!
//! let cube = Cube::apply(&"F R U' R' U' R U R' F' R U R' U' R' F R F'".parse::<Moves>()?);
//! let solver = Solver::new();
//! let best = solver.solutions(cube).with_node_limit(5_000_000).last().unwrap();
//! assert!(best.len() < 17);
//! # Ok::<(), cube_net::ParseAlgError>(())
//! ```
//!
//! For the turns from one cube to another, call [`Solver::solve_between`].
//!
//! # Solve a 2×2×2 or a 4×4×4
//!
//! ```
//! use cube_net::{CubeN, Solver2, Solver4};
//!
//! let mut small = CubeN::solved(2)?;
//! small.turn(&"R U2 F' L D".parse()?)?;
//! small.turn(&Solver2::new().solve(&small)?)?;
//! assert!(small.is_solved());
//!
//! let mut big = CubeN::solved(4)?;
//! big.turn(&"Rw U2 x Fw' L 2D B Uw".parse()?)?;
//! big.turn(&Solver4::new().solve(&big)?)?;
//! assert!(big.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Solve a cube of any size
//!
//! [`SolverN`] has an example, and [one](SolverN::solve_between) that makes a pattern. This scrambles a
//! 6×6×6 to a uniformly random state, with the feature `rand`:
//!
//! ```
//! # #[cfg(feature = "rand")] {
//! use cube_net::{CubeN, solver::SolverN};
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//!
//! let state = CubeN::random(6, &mut ChaCha8Rng::seed_from_u64(7))?;
//! let mut cube = CubeN::solved(6)?;
//! let scramble = SolverN::new().solve_between(&cube, &state)?;
//! cube.turn(&scramble)?;
//! assert_eq!(cube, state);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "solver-n")]
mod any_size;
mod error;
#[cfg(feature = "optimal")]
pub mod optimal;
pub(crate) mod pocket;
#[cfg(feature = "solver4")]
pub mod reduction;
pub mod two_phase;

pub use crate::cubes::WrongCubeError;
pub use crate::engine::{Budget, Stopped};
#[cfg(feature = "solver-n")]
pub use any_size::SolverN;
pub use error::SolveCubeNError;
#[cfg(feature = "optimal")]
#[doc(inline)]
pub use optimal::{OptimalError, OptimalSolver, ShortestSolutions, TableError, TableSize};
pub use pocket::Solver2;
#[cfg(feature = "solver4")]
pub use reduction::Solver4;
pub use two_phase::{Alternatives, Robot, RobotError, RobotSolver, Solutions, SolveError, Solver};
