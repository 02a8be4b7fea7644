//! Scrambles of the 2×2×2 that lead to a given cube, random or chosen.

use rand::Rng;

use crate::cubes::{Cube, CubeN, WrongCubeError, corners_of_size2};
use crate::engine::budget::without_limit;
use crate::engine::deepening::{Deepening, Graph, Root};
use crate::engine::move_set::MoveSet;
use crate::engine::move_table::Pair;
use crate::notation::{Alg, Moves};
use crate::random::draw::below;
use crate::solver::pocket::{Corners, Solver2};

/// A random cube that is closer to solved than this is drawn again.
const MIN_DISTANCE: usize = 4;

/// With a fixed order of search, nearly every scramble would end with the same turns. So a
/// solution starts with random ones, and about every other choice of three can be completed.
const RANDOM_TURNS: usize = 3;
const CHOICES: usize = 9 * 6 * 6;

/// With the features `scramble` and `rand`.
impl Solver2 {
    /// A scramble that leads to a chosen 2×2×2 and does not give its solution away, for a trainer.
    ///
    /// It has 11 turns of `R`, `U` and `F`, as a competition's does, and ends with three random ones. A cube that
    /// is under four turns from solved may need a few more. If the corner `DBL` is not at home, the rotations that
    /// put it where it is come last.
    ///
    /// The same generator in the same state gives the same scramble on every platform.
    ///
    /// # Errors
    ///
    /// If the cube is of another size, or has hidden stickers.
    pub fn scramble_to<R: Rng + ?Sized>(
        &self,
        cube: impl AsRef<CubeN>,
        rng: &mut R,
    ) -> Result<Alg, WrongCubeError> {
        let cube = corners_of_size2(cube.as_ref())?;
        let rotation = cube.bringing_corner_home();
        let state = self.corners.state(cube * Cube::rotation(rotation));
        let mut moves = scramble_to(&self.corners, state, below(CHOICES, rng));
        moves.extend(&Moves::of_rotation(rotation.inverse()));
        Ok(Alg::from(&moves))
    }
}

pub(super) fn random_scramble<R: Rng + ?Sized>(solver: &Solver2, rng: &mut R) -> Moves {
    let corners = &solver.corners;
    let mut search = Deepening::new(corners);
    loop {
        let state = corners.state(Cube::random(rng));
        search.start([Root::new(state, MoveSet::ALL)], 0..=MIN_DISTANCE - 1);
        if without_limit(|budget| search.next(budget)).is_none() {
            return scramble_to(corners, state, below(CHOICES, rng));
        }
    }
}

/// The inverse of a solution that has 11 turns, or as few more as it can.
fn scramble_to(corners: &Corners, state: Pair, first_choice: usize) -> Moves {
    let mut search = Deepening::new(corners);
    let complete = |attempt: usize| {
        let len = usize::from(Solver2::GODS_NUMBER) - RANDOM_TURNS + attempt / CHOICES;
        // The step shares no factor with the count, so each choice comes once for each length.
        let mut choice = (first_choice + 131 * attempt) % CHOICES;
        let (mut root, mut solution) = (Root::new(state, corners.moves()), Moves::new());
        for _ in 0..RANDOM_TURNS {
            let turn = root
                .first_moves
                .moves()
                .nth(choice % root.first_moves.len())?;
            choice /= root.first_moves.len();
            root = Root::new(
                corners.neighbors(root.state)(turn),
                MoveSet::following(turn).intersection(corners.moves()),
            );
            solution.extend([turn]);
        }
        search.start([root], len..=len);
        solution.extend(&without_limit(|budget| search.next(budget))?.moves);
        Some(solution.inverse())
    };
    (0..usize::MAX)
        .find_map(complete)
        .expect("every state has solutions of each length from some length on")
}
