//! The solver's public face.

use alloc::vec::Vec;
use core::fmt;

use super::build::build;
use super::coset::Cosets;
use super::error::OptimalError;
use super::pruning::Pruning;
use super::solutions::{Level, ShortestSolutions};
use super::table::{TableError, TableSize};
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::symmetry::Symmetry;
use crate::notation::Moves;
use crate::solver::two_phase::{Ends, Solver};

/// A search that has taken fewer nodes is over before the two-phase solver could help.
const QUICK_SEARCH: u64 = 20_000;

/// About so many nodes of the two-phase solver take as long as one in a large table.
const TWO_PHASE_NODES: u64 = 8;

/// Finds a shortest solution of any 3×3×3, in face turns, and proves that it is one.
///
/// `B` holds the table's bytes. The [module's page](crate::solver::optimal) shows how to save and map
/// them, and why the answer is a proof.
///
/// ```
/// use cube_net::solver::{Budget, OptimalError, OptimalSolver};
/// use cube_net::{Cube, Moves};
///
/// let solver = OptimalSolver::with_memory_limit(16_000_000)?;
/// let t_perm = Cube::apply(&"R U R' U' R' F R2 U' R' U' R U R' F'".parse::<Moves>()?);
/// assert_eq!(solver.shortest(t_perm)?.len(), 11);
/// assert!(solver.all_shortest(t_perm).all(|moves| t_perm.turned(&moves).is_solved()));
///
/// let proof = solver.shortest_within(t_perm, 10, &mut Budget::new());
/// assert_eq!(proof, Err(OptimalError::NoSolution { max_len: 10 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The centres stay where they are, so a cube that is held another way ends solved and still held that
/// way. The same table gives the same solution on every platform, with any number of threads.
#[derive(Clone)]
pub struct OptimalSolver<B = Vec<u8>> {
    table: B,
    size: TableSize,
    cosets: Cosets,
    two_phase: Solver,
}

impl OptimalSolver {
    /// Builds a table of this size.
    ///
    /// # Errors
    ///
    /// If its memory cannot be had.
    pub fn new(size: TableSize) -> Result<Self, TableError> {
        Self::new_within(size, &mut Budget::new())
    }

    /// Builds the [largest](TableSize::largest_within) table that fits so many bytes.
    ///
    /// # Errors
    ///
    /// If none fits, or its memory cannot be had.
    pub fn with_memory_limit(bytes: usize) -> Result<Self, TableError> {
        Self::new(TableSize::largest_within(bytes)?)
    }

    /// As [`new`](Self::new), within a budget.
    ///
    /// # Errors
    ///
    /// If the memory cannot be had, or the budget stops it.
    pub fn new_within(size: TableSize, budget: &mut Budget<'_>) -> Result<Self, TableError> {
        let cosets = Cosets::new(size);
        let table = build(size, &cosets, budget)?;
        Ok(Self {
            table,
            size,
            cosets,
            two_phase: two_phase(size, budget)?,
        })
    }
}

impl<B: AsRef<[u8]>> OptimalSolver<B> {
    /// Takes back what [`as_bytes`](Self::as_bytes) gave, without a copy: a slice, a `Vec` or a mapped
    /// file. It reads all the bytes once, to check them, and builds the tables of a [`Solver`], which takes up
    /// to a second.
    ///
    /// # Errors
    ///
    /// If they are damaged, cut short, or no table.
    pub fn from_bytes(table: B) -> Result<Self, TableError> {
        let size = TableSize::of_table(table.as_ref())?;
        Ok(Self {
            table,
            size,
            cosets: Cosets::new(size),
            two_phase: two_phase(size, &mut Budget::new())?,
        })
    }

    /// The table, to be saved. It is the same on every platform.
    pub fn as_bytes(&self) -> &[u8] {
        self.table.as_ref()
    }

    /// The size of its table.
    pub const fn size(&self) -> TableSize {
        self.size
    }

    /// A shortest solution, however long it takes to find.
    ///
    /// # Errors
    ///
    /// Those of [`shortest_within`](Self::shortest_within), which need a limit. This call sets none.
    pub fn shortest(&self, cube: impl Into<Cube>) -> Result<Moves, OptimalError> {
        self.shortest_within(cube, Solver::GODS_NUMBER, &mut Budget::new())
    }

    /// A shortest solution, if it has at most `max_len` turns. The [length](crate::SearchProgress::length)
    /// that the budget reports is the least that is still possible.
    ///
    /// # Errors
    ///
    /// If there is no such solution, or the budget stops the search.
    pub fn shortest_within(
        &self,
        cube: impl Into<Cube>,
        max_len: u8,
        budget: &mut Budget<'_>,
    ) -> Result<Moves, OptimalError> {
        shortest(
            &self.pruning(),
            &self.two_phase,
            cube.into().named_by_centers(),
            max_len,
            budget,
        )
    }

    /// Every shortest solution, found as they are asked for. The last takes about ten times as long as
    /// [`shortest`](Self::shortest), which need not search their length.
    pub fn all_shortest(&self, cube: impl Into<Cube>) -> ShortestSolutions<'_> {
        ShortestSolutions::new(self.pruning(), cube.into().named_by_centers())
    }

    fn pruning(&self) -> Pruning<'_> {
        Pruning::new(&self.cosets, self.size, self.as_bytes())
    }
}

fn two_phase(size: TableSize, budget: &mut Budget<'_>) -> Result<Solver, Stopped> {
    if size.has_deep_two_phase() {
        Solver::deep(budget)
    } else {
        Solver::new_within(budget)
    }
}

fn shortest(
    pruning: &Pruning<'_>,
    two_phase: &Solver,
    cube: Cube,
    max_len: u8,
    budget: &mut Budget<'_>,
) -> Result<Moves, OptimalError> {
    let others = Symmetry::all().skip(1);
    let symmetries: Vec<Symmetry> = others
        .filter(|symmetry| symmetry.conjugate(cube) == cube)
        .collect();
    let mut last_nodes = 0;
    for len in 0..=max_len {
        let mut search = || -> Result<Option<Moves>, Stopped> {
            budget.progress.length = len.into();
            // Nothing shorter exists, so any solution of this length will do. The two-phase solver
            // mostly finds one in the time that the last length took, where this length would take
            // thirteen times as long.
            if last_nodes > QUICK_SEARCH {
                budget.report();
                let attempt =
                    |budget: &mut Budget<'_>| two_phase.search(&cube, len, Ends::default(), budget);
                if let Some(Some(found)) = budget
                    .at_length(|budget| budget.attempt(TWO_PHASE_NODES * last_nodes, attempt))?
                {
                    return Ok(Some(found));
                }
            }
            let before = budget.progress.nodes;
            let found = Level::new(pruning, cube, len.into()).next(pruning, &symmetries, budget);
            last_nodes = budget.progress.nodes - before;
            found
        };
        if let Some(found) =
            search().map_err(|stopped| OptimalError::stopped(stopped, len.into()))?
        {
            return Ok(found);
        }
    }
    Err(OptimalError::NoSolution { max_len })
}

impl<B> fmt::Debug for OptimalSolver<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OptimalSolver")
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}
