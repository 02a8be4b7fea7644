//! The solver's public face.

use alloc::boxed::Box;
use core::fmt;

use super::cube::Cube4;
use super::near_solved::NearSolved;
use super::reducer::Reducer;
use crate::cubes::{CubeN, WrongCubeError, check_cube};
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::notation::{Alg, Moves};
use crate::solver::error::SolveCubeNError;
use crate::solver::two_phase::Solver;

/// Solves the 4×4×4 in about 45 moves, by [reduction](crate::solver::reduction) to a 3×3×3.
///
/// Building one takes a fraction of a second and under 32 MB of memory. Build one and share it: it
/// is `Send + Sync`, and solving changes nothing in it.
///
/// ```
/// use cube_net::{CubeN, Solver4};
///
/// let mut cube = CubeN::solved(4)?;
/// cube.turn(&"2R2 U2 2R2 Uw2 2R2 2U2".parse()?)?; // PLL parity
/// let solution = Solver4::new().solve(&cube)?;
/// cube.turn(&solution)?;
/// assert!(cube.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver4 {
    reducer: Reducer,
    near_solved: Box<NearSolved>,
    finisher: Solver,
}

impl Solver4 {
    /// Builds the tables.
    pub fn new() -> Self {
        without_limit(Self::new_within)
    }

    /// As [`new`](Self::new), within a budget.
    ///
    /// # Errors
    ///
    /// If the budget stops it.
    pub fn new_within(budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        let reducer = Reducer::new(budget)?;
        Ok(Self {
            near_solved: Box::new(NearSolved::new(&reducer.moves, budget)?),
            reducer,
            finisher: Solver::new_within(budget)?,
        })
    }

    /// Finds face turns and turns of `Rw`, `Uw` and `Fw` that solve a cube. No two of them merge.
    ///
    /// The cube may be held in any way, and have either parity or both. It ends
    /// [solved](CubeN::is_solved), but may be held in another way. A cube within six of these moves
    /// gets a shortest solution, and any other seldom does. The solution is the same on every
    /// platform, and may change between versions of this crate.
    ///
    /// # Errors
    ///
    /// If the cube is of another size, or has hidden stickers.
    pub fn solve(&self, cube: impl AsRef<CubeN>) -> Result<Alg, WrongCubeError> {
        let cube = cube.as_ref();
        check_cube(cube, 4)?;
        Ok(Alg::from(&without_limit(|budget| self.moves(cube, budget))))
    }

    /// As [`solve`](Self::solve), within a budget.
    ///
    /// # Errors
    ///
    /// As for `solve`, or if the budget stops it.
    pub fn solve_within(
        &self,
        cube: impl AsRef<CubeN>,
        budget: &mut Budget<'_>,
    ) -> Result<Alg, SolveCubeNError> {
        let cube = cube.as_ref();
        check_cube(cube, 4)?;
        Ok(Alg::from(&self.moves(cube, budget)?))
    }

    /// The cube must be of size 4.
    pub(crate) fn moves(&self, cube: &CubeN, budget: &mut Budget<'_>) -> Result<Moves, Stopped> {
        let cube = Cube4::from_stickers(cube);
        match self.near_solved.solve(&cube, budget)? {
            Some(shortest) => Ok(shortest),
            None => self.reducer.solve(&cube, &self.finisher, budget),
        }
    }
}

impl Default for Solver4 {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver4 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver4").finish_non_exhaustive()
    }
}
