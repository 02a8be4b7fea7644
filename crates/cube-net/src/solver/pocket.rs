//! The solver of the 2×2×2, or pocket cube.
//!
//! Turns of `U`, `R` and `F` never move the corner at `DBL`, so that corner stands in for the
//! missing centres. The others have 7! permutations and 3⁶ twists. A table has the distance of each
//! state near solved, and IDA* searches the few turns that lead there.

use core::fmt;

use super::error::SolveCubeNError;
use crate::cubes::{Cube, CubeN, WrongCubeError, corners_of_size2};
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::engine::coordinate::{corner_permutation, twists};
use crate::engine::deepening::{Deepening, Graph, Node, Problem, Root};
use crate::engine::distance_table::DistanceTable;
use crate::engine::hash::Hashes;
use crate::engine::move_set::MoveSet;
use crate::engine::move_table::{MoveTable, Pair, PairTable};
use crate::notation::{Alg, Move, Moves};

const TURNS: MoveSet = MoveSet::RUF;

/// The table knows distances up to this one. That is a twelfth of the states, so it is quick to
/// build, and leaves at most four turns to search.
const TABLE_DEPTH: u8 = 7;

/// Finds a shortest solution of the 2×2×2.
///
/// Building one takes about a hundredth of a second and a few megabytes of memory.
///
/// ```
/// use cube_net::{CubeN, Solver2};
///
/// let mut cube = CubeN::solved(2)?;
/// cube.turn(&"R U F2 B".parse()?)?;
/// let solution = Solver2::new().solve(&cube)?;
/// assert_eq!(solution.steps().count(), 3);
/// cube.turn(&solution)?;
/// assert!(cube.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver2 {
    pub(crate) corners: Corners,
}

impl Solver2 {
    /// The turns that are enough for every 2×2×2.
    pub const GODS_NUMBER: u8 = 11;

    /// Builds the table.
    pub fn new() -> Self {
        without_limit(Self::new_within)
    }

    /// As [`new`](Self::new), within a budget.
    ///
    /// # Errors
    ///
    /// If the budget stops it.
    pub fn new_within(budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        Corners::new(TABLE_DEPTH, budget).map(|corners| Self { corners })
    }

    /// Finds the fewest turns of `U`, `R` and `F` that solve a cube, where a half turn counts as
    /// one. No other moves would be fewer.
    ///
    /// The cube may be held in any way. It ends [solved](CubeN::is_solved) around the corner at
    /// `DBL`, which does not move.
    ///
    /// # Errors
    ///
    /// If the cube is of another size, or has hidden stickers.
    pub fn solve(&self, cube: impl AsRef<CubeN>) -> Result<Alg, WrongCubeError> {
        let cube = corners_of_size2(cube.as_ref())?;
        let moves = without_limit(|budget| self.shortest(cube, budget));
        Ok(Alg::from(&moves))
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
        let cube = corners_of_size2(cube.as_ref())?;
        Ok(Alg::from(&self.shortest(cube, budget)?))
    }

    /// A shortest solution of a 3×3×3's corners.
    pub(super) fn shortest(&self, cube: Cube, budget: &mut Budget<'_>) -> Result<Moves, Stopped> {
        let mut search = Deepening::new(&self.corners);
        let start = self.corners.state(cube);
        search.start([Root::new(start, TURNS)], 0..=Self::GODS_NUMBER.into());
        let found = search.next(budget)?;
        Ok(found.expect("11 turns solve every 2×2×2").moves)
    }
}

/// The corners' permutation and twists, and the distance of each state near solved.
#[derive(Clone)]
pub(crate) struct Corners(DistanceTable<{ TURNS.len() }>);

impl Corners {
    fn new(depth: u8, budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        let pairs = PairTable(
            [corner_permutation, twists].map(|coordinate| MoveTable::of_cubes(coordinate, TURNS).0),
        );
        let goal = pairs.pair(keys(&Cube::SOLVED));
        DistanceTable::new(pairs, TURNS, &[goal], depth, budget).map(Self)
    }

    /// The coordinates of a cube's corners, recoloured so that the one at `DBL` is at home.
    pub(crate) fn state(&self, cube: Cube) -> Pair {
        self.0.pairs.pair(keys(&cube.named_by_corner()))
    }
}

fn keys(cube: &Cube) -> [u32; 2] {
    [corner_permutation(cube).into(), twists(cube).into()]
}

impl Graph for Corners {
    type State = Pair;

    fn moves(&self) -> MoveSet {
        TURNS
    }

    #[inline]
    fn neighbors(&self, state: Pair) -> impl Fn(Move) -> Pair {
        self.0.pairs.neighbors(state)
    }
}

impl Problem for Corners {
    #[inline]
    fn is_solution(&self, &state: &Pair, moves_left: usize) -> bool {
        moves_left == 0 && self.0.distance(state) == 0
    }

    #[inline]
    fn may_be_within(&self, &state: &Pair, len: usize) -> bool {
        self.0.distance(state) <= len
    }

    #[inline]
    fn prune(&self, nodes: &mut [Node<Pair>], len: usize, _: &mut Hashes) -> usize {
        // Beyond the table's depth, a look-up rules nothing out.
        if len > TABLE_DEPTH.into() {
            0
        } else {
            self.0.prune(|&pair| pair, nodes, len)
        }
    }

    /// The first solution comes soon, so a large batch would mostly be wasted.
    fn batch_len(&self, _: usize) -> usize {
        2
    }
}

impl Default for Solver2 {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver2").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn distance_table(depth: u8) -> DistanceTable<9> {
        without_limit(|budget| Corners::new(depth, budget)).0
    }

    fn all_states() -> impl Iterator<Item = Pair> {
        (0..5_040).flat_map(|permutation| (0..729).map(move |twists| [permutation, twists]))
    }

    #[test]
    fn the_distances_are_the_known_ones_and_the_search_finds_them() {
        let full = distance_table(Solver2::GODS_NUMBER);
        let mut counts = [0; 12];
        all_states().for_each(|state| counts[full.distance(state)] += 1);
        assert_eq!(
            counts,
            [
                1, 9, 54, 321, 1_847, 9_992, 50_136, 227_536, 870_072, 1_887_748, 623_800, 2_644
            ]
        );
        let solver = Solver2::new();
        let farthest = all_states().filter(|&state| full.distance(state) == 11);
        for state in all_states().step_by(101).chain(farthest) {
            let mut search = Deepening::new(&solver.corners);
            search.start([Root::new(state, TURNS)], 0..=11);
            let shortest =
                without_limit(|budget| search.next(budget)).map(|found| found.moves.len());
            assert_eq!(shortest, Some(full.distance(state)));
        }
    }

    /// Scrambles rely on this. A search for each state would be slow, so this follows all sequences
    /// at once, and keeps for each state the faces that a sequence to it can end with.
    #[test]
    fn every_state_four_turns_from_solved_or_more_takes_exactly_eleven() {
        let table = distance_table(3);
        let index = |state| table.pairs.index(state);
        let mut last_faces = alloc::vec![0u8; table.pairs.count()];
        last_faces[index(table.pairs.pair(keys(&Cube::SOLVED)))] = 0b111;
        for _ in 0..11 {
            let mut next = alloc::vec![0u8; last_faces.len()];
            for (state, &faces) in all_states()
                .zip(&last_faces)
                .filter(|(_, faces)| **faces != 0)
            {
                let neighbor = table.pairs.neighbors(state);
                for turn in TURNS.moves() {
                    let face = 1 << turn.block();
                    next[index(neighbor(turn))] |= if faces == face { 0 } else { face };
                }
            }
            last_faces = next;
        }
        for (state, faces) in all_states().zip(last_faces) {
            assert!(faces != 0 || table.distance(state) < 4, "{state:?}");
        }
    }
}
