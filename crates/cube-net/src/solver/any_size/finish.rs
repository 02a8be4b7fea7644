//! Solves the orbits one by one, and shares the work among them.

use alloc::vec::Vec;

use super::beam::solve_orbit;
use super::board::inner_orbits;
use crate::commutators::Commutators;
use crate::commutators::insertion::Inserter;
use crate::commutators::run::{Run, Writer};
use crate::cubes::{CubeN, Orbit};
use crate::engine::budget::{Budget, Stopped};
use crate::notation::LayerMove;
use crate::sorting::sort_by_key;

/// A wider beam gains next to nothing.
const WIDEST: u64 = 64;

/// About what an orbit takes for each unit of width, until that has been measured.
const GUESSED_NODES: u64 = 20_000;

/// Inserts 3-cycles into some runs until they take `start` to `goal`, with about so many nodes. The
/// runs must do so for the skeleton already, and leave all wings even.
pub(super) fn finish(
    mut runs: Vec<Run>,
    [start, goal]: [&CubeN; 2],
    commutators: &Commutators,
    nodes: u64,
    budget: &mut Budget<'_>,
) -> Result<Vec<LayerMove>, Stopped> {
    let orbits = in_order(start.size());
    let (mut start, mut writer) = (start.clone(), Writer::default());
    let end = budget.progress().nodes() + nodes;
    let (mut widths, mut spent) = (1, GUESSED_NODES);
    // Each search reads every run that is open to it, at about 20 nodes a run. If all stayed open, the
    // time would grow with the square of the pieces.
    let most_open = (nodes / orbits.len() as u64 / 20).clamp(200, 10_000) as usize;
    for (done, &orbit) in orbits.iter().enumerate() {
        if runs.len() > most_open {
            start = start.turned(runs.iter().flat_map(Run::layer_moves));
            runs.drain(..).for_each(|run| writer.write(&run));
        }
        let before = budget.progress().nodes();
        let left = end.saturating_sub(before);
        let share = left / (orbits.len() - done) as u64;
        let width = (share / (spent / widths).max(1)).clamp(1, WIDEST);
        let inserter = Inserter::new(orbit, commutators.table(orbit));
        let ends = [start.labels(orbit), goal.labels(orbit)];
        runs = solve_orbit(
            runs,
            inserter,
            ends,
            (width as usize, left.min(2 * share)),
            budget,
        )?;
        widths += width;
        spent += budget.progress().nodes() - before;
    }
    runs.iter().for_each(|run| writer.write(run));
    Ok(writer.moves)
}

/// For each slice from the outside in, its wings and then its centres that are in no deeper slice. Orbits
/// that share a slice come together, since their commutators cancel with each other.
fn in_order(size: usize) -> Vec<Orbit> {
    let mut orbits = Vec::from_iter(inner_orbits(size));
    sort_by_key(&mut orbits, |orbit| {
        let base = orbit.base();
        (base.row.max(base.column), base.row.min(base.column))
    });
    orbits
}
