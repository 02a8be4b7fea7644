//! The search as a caller sets it up.

use core::fmt;

use grid_geom::{Orientation, Side, Turn};

use super::error::SearchError;
use super::goal::Goal;
use super::solutions::SearchSolutions;
use super::space::Space;
use super::table::{BYTES_EACH, Limits};
use crate::arrays::MapCopy;
use crate::cubes::cube::Cube;
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::engine::move_set::MoveSet;
use crate::notation::Moves;

/// The hashes that a table's outermost ball may take, unless the caller asks for more memory: about
/// a quarter of a second's work, for each of the up to four ends that free `U` turns make.
const QUICK_HASHES: usize = 12_000_000;

/// Finds the shortest ways to one [`Goal`] with one [`MoveSet`].
///
/// Build one and share it: it is `Send + Sync`, and a search changes nothing in it. The
/// [module's page](crate::search) has recipes, and says what a search promises.
///
/// ```
/// use cube_net::{Cube, Goal, MoveSet, Moves, Search};
///
/// let goal: Goal = "cross+DFR+FR".parse()?;
/// let search = Search::new(&goal, &MoveSet::FACE_TURNS);
/// let cube = Cube::apply(&"D2 F' R U2 B L' D F2 U' R2 B' D L2 U F".parse::<Moves>()?);
/// let best = search.shortest(cube)?;
/// assert!(goal.is_reached(cube.turned(&best)));
///
/// let all: Vec<Moves> = search.solutions(cube).with_max_len(best.len()).collect();
/// assert_eq!(all[0], best);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Search {
    settings: SearchBuilder,
    space: Space,
    /// For each turn about the `U` axis, whether it leaves the goal and the moves as they are.
    symmetries: [bool; 4],
}

/// The settings of a [`Search`] whose table is yet to be built, from [`Search::builder`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "it does nothing until it is built"]
pub struct SearchBuilder {
    goal: Goal,
    moves: MoveSet,
    has_free_u: bool,
    memory_limit: usize,
    node_limit: u64,
}

impl Search {
    /// The most bytes that the table takes, unless the [builder](Self::builder) says otherwise.
    pub const DEFAULT_MEMORY_LIMIT: usize = 64_000_000;

    /// The most bytes that the table takes, whatever the builder says.
    pub const MAX_MEMORY_LIMIT: usize = 4_000_000_000;

    /// The work after which a search gives up: up to half a minute's worth.
    pub const DEFAULT_NODE_LIMIT: u64 = 1_000_000_000;

    /// Builds a table that suits the problem, which takes a fraction of a second.
    pub fn new(goal: &Goal, moves: &MoveSet) -> Self {
        Self::builder(goal, moves).build()
    }

    /// Starts a search with other limits, or with free `U` turns.
    pub fn builder(goal: &Goal, moves: &MoveSet) -> SearchBuilder {
        SearchBuilder {
            goal: goal.clone(),
            moves: *moves,
            has_free_u: false,
            memory_limit: Self::DEFAULT_MEMORY_LIMIT,
            node_limit: Self::DEFAULT_NODE_LIMIT,
        }
    }

    /// What it looks for.
    pub fn goal(&self) -> &Goal {
        &self.settings.goal
    }

    /// The moves that it may use.
    pub fn move_set(&self) -> MoveSet {
        self.settings.moves
    }

    /// A shortest solution: the first of [`solutions`](Self::solutions).
    ///
    /// # Errors
    ///
    /// If the goal is unreachable, or the search reaches its node limit.
    pub fn shortest(&self, cube: impl Into<Cube>) -> Result<Moves, SearchError> {
        self.solutions(cube).try_next()
    }

    /// As [`shortest`](Self::shortest), within a budget and not the search's own node limit.
    ///
    /// # Errors
    ///
    /// If the goal is unreachable, or the budget stops the search.
    pub fn shortest_within(
        &self,
        cube: impl Into<Cube>,
        budget: &mut Budget<'_>,
    ) -> Result<Moves, SearchError> {
        self.solutions(cube).next_within(budget)
    }

    /// Every solution, shortest first, found as they are asked for.
    pub fn solutions(&self, cube: impl Into<Cube>) -> SearchSolutions<'_> {
        self.solutions_in(&[cube.into()], &[Orientation::IDENTITY])
    }

    /// As [`solutions`](Self::solutions), but any colours will do: the goal counts as reached if
    /// it is for any of the 24 ways to name the stickers. So `solved` may end with the cube held in
    /// any way, and `first-block` is any block that the moves can build at the lower left.
    pub fn solutions_in_any_colors(&self, cube: impl Into<Cube>) -> SearchSolutions<'_> {
        self.solutions_of_recolored(cube.into())
    }

    fn solutions_of_recolored(&self, cube: Cube) -> SearchSolutions<'_> {
        let recolored = Orientation::ALL.map_copy(|colors| Cube::rotation(colors) * cube);
        self.solutions_in(&recolored, &[Orientation::IDENTITY])
    }

    /// Whether a rotation is about the `U` axis, and changes neither the goal nor the moves.
    pub(super) fn is_symmetric(&self, rotation: Orientation) -> bool {
        let mut turns = Turn::ALL.into_iter().zip(self.symmetries);
        turns.any(|(turn, holds)| holds && Orientation::rotation(Side::Up, turn) == rotation)
    }

    pub(super) fn solutions_in(
        &self,
        cubes: &[Cube],
        rotations: &[Orientation],
    ) -> SearchSolutions<'_> {
        SearchSolutions::new(&self.space, cubes, rotations, self.settings.node_limit)
    }
}

impl SearchBuilder {
    /// Sets the most bytes that the table may take, also while it is being built.
    ///
    /// It changes no solution, only the nodes that it takes to find one. An easy problem uses less,
    /// and so does a search to which the allocator refuses more. Up to the default limit, the table
    /// is also kept quick to build. Above it, a hard problem gets the largest table that fits, which
    /// may take seconds. Whatever the limit, up to 300 kB go to the moves and their group.
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.memory_limit = bytes.min(Search::MAX_MEMORY_LIMIT);
        self
    }

    /// Sets the work after which the search of one cube gives up.
    pub fn with_node_limit(mut self, nodes: u64) -> Self {
        self.node_limit = nodes;
        self
    }

    /// Makes a `U` turn before and after each solution free, whether or not `U` is in the set.
    ///
    /// A solution includes those turns, so it still reaches the goal as it stands, but they do not
    /// count towards its length. So its `len` may be up to two more than the length that
    /// [`progress`](SearchSolutions::progress) gives, and that `with_max_len` limits. A turn of `U` is
    /// free just when it is a solution's first or last move, so
    /// [`Moves::without_auf`](crate::Moves::without_auf) gives the moves that count. Solutions that
    /// differ only in their free turns come once.
    pub fn with_free_u_turns(mut self) -> Self {
        self.has_free_u = true;
        self
    }

    /// Builds the table.
    pub fn build(self) -> Search {
        without_limit(|budget| self.build_within(budget))
    }

    /// As [`build`](Self::build), within a budget.
    ///
    /// # Errors
    ///
    /// If the budget stops it.
    pub fn build_within(self, budget: &mut Budget<'_>) -> Result<Search, Stopped> {
        let goal = self.goal.position();
        let bytes = self.memory_limit;
        let hashes = match bytes / BYTES_EACH {
            hashes if bytes > Search::DEFAULT_MEMORY_LIMIT => hashes,
            hashes => hashes.min(QUICK_HASHES),
        };
        let space = Space::new(
            goal,
            self.moves,
            self.has_free_u,
            Limits { bytes, hashes },
            budget,
        )?;
        let symmetries = Turn::ALL.map_copy(|turn| {
            let rotation = Orientation::rotation(Side::Up, turn);
            goal.rotated(rotation) == goal && self.moves.rotated(rotation) == self.moves
        });
        Ok(Search {
            settings: self,
            space,
            symmetries,
        })
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("goal", self.goal())
            .field("move_set", &self.move_set())
            .field("table_bytes", &self.space.table.bytes())
            .finish_non_exhaustive()
    }
}
