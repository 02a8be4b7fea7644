//! Shortest solutions for cubes that are nearly solved, which the phases would take the long way round.

use grid_geom::Orientation;

use super::cube::{Cube4, MoveCubes, Places};
use super::phase::PHASE_ONE_MOVES;
use crate::arrays::MapCopy;
use crate::cubes::permutation::then;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::{Deepening, Graph, Node, Problem, Root};
use crate::engine::hash::{Hashes, hash_bytes};
use crate::engine::move_set::MoveSet;
use crate::engine::near_goal::{Core, Hashed, NearGoal};
use crate::notation::{Move, Moves};
use crate::sorting::sort_by_key;

/// A cube within this many moves of solved gets a shortest solution.
const ALWAYS_SHORTEST: usize = 6;
/// The table's radius is one more, which leaves a far cube some hundreds of look-ups.
const CORE_RADIUS: usize = 3;
const OUTER_BYTES: usize = 512 * 1024;

/// The graph of the wings alone. They bound the distance, and a path that solves them is then tried
/// on the whole cube.
#[derive(Clone)]
pub(super) struct NearSolved {
    moves: MoveCubes,
    /// For each wing, the recolouring after which it is wing 0.
    recolorings: [Cube4; 24],
    near_goal: NearGoal,
}

impl NearSolved {
    pub(super) fn new(moves: &MoveCubes, budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        let mut recolorings = Orientation::ALL.map_copy(Cube4::rotation);
        let solved = recolorings[0].wings;
        sort_by_key(&mut recolorings, |rotation| rotation.wings[0]);
        let graph = Self {
            moves: *moves,
            recolorings,
            near_goal: NearGoal::default(),
        };
        let near_goal = NearGoal::new(
            &Core::new(&graph, &[solved], CORE_RADIUS, budget)?,
            &[OUTER_BYTES],
            budget,
        )?;
        Ok(Self { near_goal, ..graph })
    }

    /// A shortest solution, if the cube is near enough.
    pub(super) fn solve(
        &self,
        cube: &Cube4,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        let mut search = Deepening::new(self);
        search.start([Root::new(cube.wings, MoveSet::ALL)], 0..=ALWAYS_SHORTEST);
        while let Some(found) = search.next(budget)? {
            let end = found
                .moves
                .iter()
                .fold(*cube, |cube, single| cube.then(&self.moves[single.index()]));
            if self
                .recoloring(&end.wings)
                .then(&end)
                .looks_as_at_the_start()
            {
                return Ok(Some(found.moves));
            }
        }
        Ok(None)
    }

    /// The recolouring that puts wing 0 at home. A solved cube is then upright, however it is held.
    fn recoloring(&self, wings: &Places) -> &Cube4 {
        &self.recolorings[wings.iter().position(|&place| place == 0).unwrap_or(0)]
    }

    fn recolored(&self, wings: &Places) -> Places {
        then(&self.recoloring(wings).wings, wings)
    }
}

impl Graph for NearSolved {
    type State = Places;

    fn moves(&self) -> MoveSet {
        PHASE_ONE_MOVES
    }

    fn neighbors(&self, wings: Places) -> impl Fn(Move) -> Places {
        move |single| then(&wings, &self.moves[single.index()].wings)
    }
}

impl Hashed for NearSolved {
    fn hash(&self, wings: Places) -> u64 {
        hash_bytes(&self.recolored(&wings))
    }
}

impl Problem for NearSolved {
    fn is_solution(&self, wings: &Places, moves_left: usize) -> bool {
        moves_left == 0 && self.recolored(wings).is_sorted()
    }

    fn may_be_within(&self, &wings: &Places, len: usize) -> bool {
        self.near_goal.may_be_within(self, wings, len)
    }

    fn prune(&self, nodes: &mut [Node<Places>], len: usize, hashes: &mut Hashes) -> usize {
        self.near_goal
            .prune(self, |&wings| wings, nodes, len, hashes)
    }
}
