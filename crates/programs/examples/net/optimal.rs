//! Finds a shortest solution, with a table that is built once and kept in the user's cache folder.

use std::fs::File;
use std::path::Path;
use std::sync::OnceLock;

use cube_net::solver::{Budget, OptimalSolver, TableSize};
use cube_net::{Cube, Moves, Solver};
use memmap2::Mmap;

use crate::console::{self, Failure};
use crate::options::Solving;
use crate::{cache, progress};

enum Table {
    Mapped(OptimalSolver<Mmap>),
    Built(OptimalSolver),
}

/// It is opened or built when it is first asked for, and then kept for every scramble.
static TABLE: OnceLock<Table> = OnceLock::new();

pub(crate) fn shortest(wanted: &Solving, cube: Cube) -> Result<Moves, Failure> {
    let table = match TABLE.get() {
        Some(table) => table,
        None => {
            let table = open_or_build(wanted.table_size())?;
            TABLE.get_or_init(|| table)
        }
    };
    match table {
        Table::Mapped(solver) => search(solver, wanted, cube),
        Table::Built(solver) => search(solver, wanted, cube),
    }
}

fn open_or_build(size: TableSize) -> Result<Table, Failure> {
    let folder = cache::folder();
    if let Some(folder) = &folder {
        // What cannot go now is left to a later run.
        let _ = cache::remove_abandoned_drafts(folder);
    }
    let path = folder.map(|folder| folder.join(format!("optimal-{size}.table")));
    if let Some(solver) = path.as_deref().and_then(open) {
        return Ok(Table::Mapped(solver));
    }
    let solver = progress::bar("building the table", size.nodes_to_build(), |bar| {
        let mut budget = Budget::new().with_progress(|progress| bar.set_position(progress.nodes()));
        OptimalSolver::new_within(size, &mut budget).map_err(Failure::new)
    })?;
    let megabytes = size.bytes().div_ceil(1_000_000);
    // A table that cannot be kept still serves this run.
    match path
        .as_deref()
        .map(|path| (path.display(), cache::save(path, solver.as_bytes())))
    {
        Some((path, Ok(()))) => {
            console::remark(format_args!("Kept the table of {megabytes} MB in {path}"))
        }
        Some((_, Err(Failure::Message(cause)))) => console::remark(format_args!(
            "The table of {megabytes} MB is not kept: {cause}"
        )),
        _ => console::remark("The table is not kept: there is no cache folder."),
    }
    Ok(Table::Built(solver))
}

#[allow(unsafe_code, reason = "no safe call maps a file")]
fn open(path: &Path) -> Option<OptimalSolver<Mmap>> {
    // SAFETY: this program never writes into a table's file. It only renames a new one over it, which
    // leaves the mapped one as it is.
    let bytes = unsafe { Mmap::map(&File::open(path).ok()?) }.ok()?;
    OptimalSolver::from_bytes(bytes)
        .inspect_err(|error| {
            console::remark(format_args!(
                "{}: {error}. Building it again.",
                path.display()
            ))
        })
        .ok()
}

fn search(
    solver: &OptimalSolver<impl AsRef<[u8]>>,
    wanted: &Solving,
    cube: Cube,
) -> Result<Moves, Failure> {
    progress::spin_with("solving", |spinner| {
        let mut budget = Budget::new()
            .with_node_limit(wanted.max_nodes.unwrap_or(u64::MAX))
            .with_progress(|progress| {
                spinner.set_message(format!("it needs at least {} turns", progress.length()))
            });
        let max_len = wanted.max_length.unwrap_or(Solver::GODS_NUMBER);
        solver
            .shortest_within(cube, max_len, &mut budget)
            .map_err(Failure::new)
    })
}
