//! The solver's public face.

use alloc::vec::Vec;
use core::fmt;

use super::between::rotation_between;
use super::methods::{self, Methods};
use crate::cubes::{CubeN, MAX_SOLVED_SIZE, WrongCubeError, check_cube};
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::notation::{Alg, LayerMove, Moves};
use crate::solver::error::SolveCubeNError;

/// Solves a cube of any size, or takes it to any other state.
///
/// It solves the corners and middle edges, anneals slices between those turns, and inserts commutators for the rest.
///
/// One solver serves every size, and builds each table when a cube first needs it. Those of sizes 2 to 4
/// are their own solvers', and the rest take an eighth of a second and 14 MB. Make one and share
/// it: it is `Send + Sync`.
///
/// ```
/// use cube_net::{CubeN, solver::SolverN};
///
/// let mut cube = CubeN::solved(7)?;
/// cube.turn(&"3Rw U 2F' Dw2 3L B".parse()?)?;
/// let solution = SolverN::new().solve(&cube)?;
/// assert_eq!(solution.steps().count(), 6);
/// cube.turn(&solution)?;
/// assert!(cube.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # What it promises
///
/// - **Moves.** Each turns a block of layers, as `R`, `3Rw`, `2R` and `2-3Rw` do. The solver saves moves
///   in [`Metric::Stm`](crate::Metric::Stm), where each of those is one. Sizes 2 and 3 go to
///   [`Solver2`](crate::Solver2) and [`Solver`](crate::Solver), and size 4 to
///   [`Solver4`](crate::Solver4) unless it is nearly solved, or the budget is small.
/// - **Length.** A random 5×5×5 takes about 80 moves, a 7×7×7 about 180, and a large cube about four times
///   its size squared. A cube within six moves of solved nearly always gets no more than those. No
///   solution is proved shortest.
/// - **Time.** It spends [`default_nodes`](Self::default_nodes) on a short solution: under a second up to
///   size 10, and then about a second for each ten more. A [budget](Self::solve_within) sets more or fewer.
/// - **Ties.** The same call gives the same moves on every platform, whichever tables have been built.
///   Which moves those are may change between versions of this crate.
#[derive(Clone, Default)]
pub struct SolverN {
    methods: Methods,
}

impl SolverN {
    /// The largest size that it solves.
    pub const MAX_SIZE: usize = MAX_SOLVED_SIZE;

    /// Builds no table yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// About the most nodes that it spends on a cube of some size, unless a budget has a limit.
    pub const fn default_nodes(size: usize) -> u64 {
        methods::default_nodes(size)
    }

    /// Finds moves that solve a cube, which may be held in any way. It ends
    /// [solved](CubeN::is_solved), but may be held in another way.
    ///
    /// # Errors
    ///
    /// If the cube is larger than [`MAX_SIZE`](Self::MAX_SIZE), or has hidden stickers.
    pub fn solve(&self, cube: impl AsRef<CubeN>) -> Result<Alg, WrongCubeError> {
        let cube = cube.as_ref();
        check_one(cube)?;
        Ok(without_limit(|budget| self.solution(cube, budget)))
    }

    /// As [`solve`](Self::solve), within a budget.
    ///
    /// If the budget has a node limit, the solver plans to use what is left of it, so more nodes buy a
    /// shorter solution, on average. A million and 20,000 times the size squared have been enough for
    /// every cube tried. Building a table is not counted, or the moves would depend on earlier calls.
    ///
    /// ```
    /// use cube_net::solver::{Budget, SolverN};
    /// use cube_net::{Alg, CubeN};
    ///
    /// let mut cube = CubeN::solved(5)?;
    /// cube.turn(&"(Rw U 2F' D2 Lw' B)20".parse::<Alg>()?)?;
    /// let mut budget = Budget::new().with_node_limit(SolverN::default_nodes(5) / 20);
    /// cube.turn(&SolverN::new().solve_within(&cube, &mut budget)?)?;
    /// assert!(cube.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for `solve`, if it is cancelled, or if it has no solution yet at the budget's limit.
    pub fn solve_within(
        &self,
        cube: impl AsRef<CubeN>,
        budget: &mut Budget<'_>,
    ) -> Result<Alg, SolveCubeNError> {
        let cube = cube.as_ref();
        check_one(cube)?;
        Ok(self.solution(cube, budget)?)
    }

    /// Finds moves that take one cube to exactly another. They end with up to two rotations, which hold it
    /// as `to` is held.
    ///
    /// From the solved cube, they make a pattern or a mosaic, or with `CubeN::random` a scramble to a
    /// uniformly random state.
    ///
    /// ```
    /// use cube_net::{CubeN, solver::SolverN};
    ///
    /// let dots = CubeN::from_cycles(6, &"(Ufr Fur Ruf) (Ubl Bul Lub)".parse()?)?;
    /// let mut cube = CubeN::solved(6)?;
    /// cube.turn(&SolverN::new().solve_between(&cube, &dots)?)?;
    /// assert_eq!(cube, dots);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), for either cube, or if their sizes differ.
    pub fn solve_between(
        &self,
        from: impl AsRef<CubeN>,
        to: impl AsRef<CubeN>,
    ) -> Result<Alg, WrongCubeError> {
        let cubes = [from.as_ref(), to.as_ref()];
        check_both(cubes)?;
        Ok(without_limit(|budget| self.way_between(cubes, budget)))
    }

    /// As [`solve_between`](Self::solve_between), within a budget, which counts as for
    /// [`solve_within`](Self::solve_within).
    ///
    /// # Errors
    ///
    /// As for those two.
    pub fn solve_between_within(
        &self,
        from: impl AsRef<CubeN>,
        to: impl AsRef<CubeN>,
        budget: &mut Budget<'_>,
    ) -> Result<Alg, SolveCubeNError> {
        let cubes = [from.as_ref(), to.as_ref()];
        check_both(cubes)?;
        Ok(self.way_between(cubes, budget)?)
    }

    fn solution(&self, cube: &CubeN, budget: &mut Budget<'_>) -> Result<Alg, Stopped> {
        let solved = CubeN::solved(cube.size()).expect("a cube has this size");
        self.methods.moves([cube, &solved], budget).map(to_alg)
    }

    fn way_between(
        &self,
        [from, to]: [&CubeN; 2],
        budget: &mut Budget<'_>,
    ) -> Result<Alg, Stopped> {
        let mut moves = if from.is_solved() {
            // `Solver4` and the search for a few moves do best towards a solved cube. So this solves `to`
            // and inverts the moves, renamed for the way in which `from` is held.
            let back = self.methods.moves([to, from], budget)?;
            let held = rotation_between(&to.turned(back.iter().copied()), from);
            let renamed =
                |single: &LayerMove| single.inverse().on_side(held.place_of(single.side()));
            back.iter().rev().map(renamed).collect()
        } else {
            self.methods.moves([from, to], budget)?
        };
        let rotation = rotation_between(&from.turned(moves.iter().copied()), to);
        moves.extend(Moves::of_rotation(rotation).to_layers());
        Ok(to_alg(moves))
    }
}

fn check_one(cube: &CubeN) -> Result<(), WrongCubeError> {
    match cube.size() {
        size if size > SolverN::MAX_SIZE => Err(WrongCubeError::TooLarge { size }),
        size => check_cube(cube, size),
    }
}

fn check_both(cubes: [&CubeN; 2]) -> Result<(), WrongCubeError> {
    match cubes.map(CubeN::size) {
        [from, to] if from != to => Err(WrongCubeError::DifferentSizes { from, to }),
        _ => cubes.into_iter().try_for_each(check_one),
    }
}

fn to_alg(moves: Vec<LayerMove>) -> Alg {
    Alg::from_moves(moves).expect("the largest size takes far fewer moves than the limit")
}

impl fmt::Debug for SolverN {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolverN").finish_non_exhaustive()
    }
}
