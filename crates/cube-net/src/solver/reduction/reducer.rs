//! Joins the three phases, and finishes the cube as a 3×3×3.

use alloc::boxed::Box;
use alloc::vec::Vec;

use grid_geom::{Orientation, Side, Turn};

use super::centers::Centers;
use super::cube::{Cube4, MoveCubes};
use super::phase::{Candidate, advance};
use super::phase_one::PhaseOne;
use super::phase_three::PhaseThree;
use super::phase_two::PhaseTwo;
use crate::arrays::{self, MapCopy};
use crate::engine::budget::{Budget, Stopped};
use crate::notation::{Move, Moves};
use crate::solver::two_phase::{Ends, Solver};

/// How many results of each phase are handed to the next. Twice as many take twice as long to
/// find, and save about a fifth of a move.
const PHASE_ONE_RESULTS: usize = 1_000;
const PHASE_TWO_RESULTS: usize = 20;

/// The work that goes into finishing in 19 turns, before settling for 20.
const SHORT_FINISH_NODES: u64 = 300_000;

/// The rotation about the corner `URF`. It maps `Rw`, `Uw` and `Fw` to each other, so a solution
/// that is found in a rotated cube needs no other wide moves when it is rotated back.
const ABOUT_URF: Orientation = Orientation::rotation(Side::Right, Turn::Clockwise)
    .then(Orientation::rotation(Side::Up, Turn::Clockwise));

/// The tables that reduce a 4×4×4 to a 3×3×3.
#[derive(Clone)]
pub(crate) struct Reducer {
    pub(super) moves: Box<MoveCubes>,
    phase_one: PhaseOne,
    phase_two: Box<PhaseTwo>,
    phase_three: Box<PhaseThree>,
}

impl Reducer {
    pub(crate) fn new(budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        let moves = Box::new(arrays::from_fn(|index| Cube4::of_move(Move::ALL[index])));
        let centers = Centers::new(&moves);
        // Phase three takes the most memory to build, so it comes while the others hold none.
        let phase_three = Box::new(PhaseThree::new(&moves, centers.clone(), budget)?);
        Ok(Self {
            phase_one: PhaseOne::new(&moves, budget)?,
            phase_two: Box::new(PhaseTwo::new(&moves, &centers, budget)?),
            phase_three,
            moves,
        })
    }

    /// Face turns, `Rw`, `Uw` and `Fw` that solve a cube.
    pub(crate) fn solve(
        &self,
        cube: &Cube4,
        finisher: &Solver,
        budget: &mut Budget<'_>,
    ) -> Result<Moves, Stopped> {
        let moves = &self.moves;
        let candidates = advance(
            &self.phase_one,
            moves,
            &starts(cube),
            PHASE_ONE_RESULTS,
            budget,
        )?;
        let candidates = advance(
            &*self.phase_two,
            moves,
            &candidates,
            PHASE_TWO_RESULTS,
            budget,
        )?;
        let Candidate {
            cube,
            held,
            mut moves,
        } = advance(&*self.phase_three, moves, &candidates, 1, budget)?.remove(0);

        let (three, ends) = (cube.to_three(), Ends::default());
        let short = budget.attempt(SHORT_FINISH_NODES, |budget| {
            finisher.search(&three, Solver::GODS_NUMBER - 1, ends, budget)
        })?;
        moves.extend(&match short.flatten() {
            Some(finish) => finish,
            None => finisher.solve_promptly(&three, ends, budget)?,
        });
        Ok(moves.rotated(held.inverse()).simplify())
    }

    /// Face turns, `Rw`, `Uw` and `Fw` that take the solved cube to this one, held in some way.
    #[cfg(feature = "rand")]
    pub(crate) fn scramble(&self, cube: &Cube4, finisher: &Solver) -> Moves {
        use super::cube::is_wide;
        use crate::engine::budget::without_limit;

        let solution = without_limit(|budget| self.solve(cube, finisher, budget));
        // The solution ends on a solved cube that is held in some way, so its inverse must start
        // from there, or it would give the cube in other colours. Each move is renamed to the side
        // that it is on when the cube is held upright.
        let turned = |cube: Cube4, &single| cube.then(&Cube4::of_move(single));
        let mut held = solution.iter().fold(*cube, turned).orientation();
        let mut rename = |single: Move| {
            let upright = single.rotated(held.inverse());
            let side = upright.side();
            if !is_wide(single) || side == side.axis().side() {
                return upright;
            }
            // `Lw` is `Rw` and then a rotation, which the later moves must allow for.
            held = Orientation::rotation(side, single.turn()).then(held);
            Move::wide(side.opposite(), single.turn()).expect("a move turns by some amount")
        };
        solution
            .inverse()
            .iter()
            .map(|&single| rename(single))
            .collect()
    }
}

/// The nine ways to begin: any two opposite colours may play the part of `R` and `L`, and any axis
/// may be the one where they are gathered.
fn starts(cube: &Cube4) -> Vec<Candidate> {
    let rotations = [Orientation::IDENTITY, ABOUT_URF, ABOUT_URF.inverse()];
    let rotations = rotations.map_copy(|rotation| (rotation, Cube4::rotation(rotation)));
    let mut starts = Vec::with_capacity(9);
    for (held, rotation) in &rotations {
        starts.extend(rotations.iter().map(|(_, recoloring)| Candidate {
            cube: recoloring.then(cube).then(rotation),
            held: *held,
            moves: Moves::new(),
        }));
    }
    starts
}

#[cfg(all(test, feature = "rand"))]
mod tests {
    use core::array;

    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::cubes::CubeN;
    use crate::notation::Alg;

    /// A scramble that gave the drawn cube in other colours would pass any quick test of fairness.
    #[test]
    fn a_scramble_leads_to_the_very_cube_that_was_drawn() {
        let (reducer, finisher) = (Reducer::new(&mut Budget::new()).unwrap(), Solver::new());
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let after = |alg: &Alg| {
            let mut cube = CubeN::solved(4).unwrap();
            cube.turn(alg).unwrap();
            cube
        };
        for orientation in Orientation::ALL {
            let mut drawn = after(&Alg::random_moves(4, &mut rng).unwrap());
            drawn.rotate(orientation);
            let pieces = Cube4::from_stickers(&drawn);
            let scrambled = after(&Alg::from(&reducer.scramble(&pieces, &finisher)));
            let ways: [CubeN; 24] = array::from_fn(|index| {
                let mut held = scrambled.clone();
                held.rotate(Orientation::ALL[index]);
                held
            });
            assert!(ways.contains(&drawn));
        }
    }
}
