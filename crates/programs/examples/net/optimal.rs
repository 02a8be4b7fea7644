//! Finds a shortest solution, with a table that is built once and kept in the user's cache folder.

use std::cell::OnceCell;
use std::fs::File;
use std::path::Path;

use clap::{Args, ValueEnum};
use cube_net::solver::{Budget, OptimalSolver, TableSize};
use cube_net::{Cube, Moves, Solver};
use memmap2::Mmap;

use crate::console::{self, Failure};
use crate::flags::Flags;
use crate::{cache, progress, solve};

#[derive(Args)]
#[group(requires = "optimal")]
pub(crate) struct OptimalFlags {
    /// A shortest solution, proved (3×3×3). The first run builds a table, and keeps it in the cache folder
    #[arg(long)]
    optimal: bool,

    /// That table's size: 2 MB, 20 MB, 280 MB or 2.55 GB. Each is several times as fast
    #[arg(
        long,
        value_name = "SIZE",
        default_value = "medium",
        ignore_case = true
    )]
    table: TableName,
}

#[derive(Clone, Copy, ValueEnum)]
enum TableName {
    Tiny,
    Small,
    Medium,
    Large,
}

pub(crate) struct Optimal {
    size: TableSize,
    max_len: u8,
    max_nodes: u64,
    table: OnceCell<Table>,
}

enum Table {
    Mapped(OptimalSolver<Mmap>),
    Built(OptimalSolver),
}

impl Optimal {
    pub(crate) fn take(own: OptimalFlags, flags: &mut Flags<'_>) -> Self {
        Self {
            size: TableSize::ALL[own.table as usize],
            max_len: solve::take_max_length(flags).unwrap_or(Solver::GODS_NUMBER),
            max_nodes: solve::take_max_nodes(flags).unwrap_or(u64::MAX),
            table: OnceCell::new(),
        }
    }

    pub(crate) fn shortest(&self, cube: Cube) -> Result<Moves, Failure> {
        let table = match self.table.get() {
            Some(table) => table,
            None => {
                let table = open_or_build(self.size)?;
                self.table.get_or_init(|| table)
            }
        };
        match table {
            Table::Mapped(solver) => self.search(solver, cube),
            Table::Built(solver) => self.search(solver, cube),
        }
    }

    fn search(
        &self,
        solver: &OptimalSolver<impl AsRef<[u8]>>,
        cube: Cube,
    ) -> Result<Moves, Failure> {
        progress::spin_with("solving", |spinner| {
            let mut budget =
                Budget::new()
                    .with_node_limit(self.max_nodes)
                    .with_progress(|progress| {
                        spinner
                            .set_message(format!("it needs at least {} turns", progress.length()))
                    });
            solver
                .shortest_within(cube, self.max_len, &mut budget)
                .map_err(Failure::new)
        })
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
