//! Which cube goes to which method.

use alloc::boxed::Box;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

use super::between::{difference, rotation_between};
use super::shrink::Shrunk;
use super::{near, rounds};
use crate::commutators::Commutators;
use crate::commutators::run::rewritten;
use crate::cubes::{Cube, CubeN};
use crate::engine::budget::{Budget, Stopped};
use crate::notation::{LayerMove, Moves};
use crate::solver::pocket::Solver2;
use crate::solver::reduction::Solver4;
use crate::solver::two_phase::{Ends, Solver};

type Found = Result<Vec<LayerMove>, Stopped>;

/// It grows with the size and not with the number of pieces, so that the largest takes seconds, not minutes.
pub(super) const fn default_nodes(size: usize) -> u64 {
    (size as u64)
        .saturating_mul(6_000_000)
        .saturating_add(20_000_000)
}

/// The work is planned by estimates, so it stays a little short of a limit.
fn planned_nodes(size: usize, budget: &Budget<'_>) -> u64 {
    let left = budget.nodes_left();
    left.map_or(default_nodes(size), |left| left - left / 10)
}

/// The tables of all the methods, each built when it is first needed.
#[derive(Clone, Default)]
pub(super) struct Methods {
    two: OnceBox<Solver2>,
    three: OnceBox<Solver>,
    four: OnceBox<Solver4>,
    commutators: Commutators,
}

impl Methods {
    /// Moves from one cube to another, held in some way.
    pub(super) fn moves(&self, cubes: [&CubeN; 2], budget: &mut Budget<'_>) -> Found {
        if cubes[0].size() <= 3 {
            return self.skeleton(cubes, planned_nodes(3, budget) / 2, budget);
        }
        let shrunk = Shrunk::new(cubes);
        let [from, to] = &shrunk.cubes;
        let size = from.size();
        let nodes = planned_nodes(size, budget);
        let end = budget.progress().nodes() + nodes;
        let mut found = near_moves([from, to], nodes / 3, budget)?;
        // `Solver4` only goes to the solved cube, and fails if its nodes run out. Insertions then take over.
        if found.is_none() && size == 4 && to.is_solved() {
            let solver = built(&self.four, Solver4::new_within, budget)?;
            let moves = budget.attempt(nodes / 3, |budget| solver.moves(from, budget))?;
            found = moves.as_ref().map(Moves::to_layers);
        }
        let moves = match found {
            Some(moves) => moves,
            None if size <= 3 => rewritten(&self.skeleton([from, to], nodes / 2, budget)?, size),
            None => {
                let skeleton = self.skeleton([from, to], nodes / 10, budget)?;
                let nodes = end.saturating_sub(budget.progress().nodes());
                rounds::solve([from, to], &skeleton, &self.commutators, nodes, budget)?
            }
        };
        Ok(moves
            .into_iter()
            .map(|single| shrunk.widened(single))
            .collect())
    }

    /// Face turns that take one cube's corners to another's, and on an odd size its middle edges too.
    /// If the usual 20 turns take more than the `nodes` to find, it makes do with 22.
    fn skeleton(&self, cubes: [&CubeN; 2], nodes: u64, budget: &mut Budget<'_>) -> Found {
        let moves = match cubes[0].size() {
            1 => Moves::new(),
            size if size % 2 == 0 => {
                let [from, to] = cubes.map(CubeN::corners);
                built(&self.two, Solver2::new_within, budget)?
                    .shortest(to.inverse() * from, budget)?
            }
            _ => {
                let [from, to] = cubes.map(|cube| {
                    Cube::from_homes(&cube.skeleton()).expect("an odd size has a real 3×3×3 in it")
                });
                let solver = built(&self.three, Solver::new_within, budget)?;
                let (cube, ends) = (to.inverse() * from, Ends::default());
                match budget.attempt(nodes, |budget| solver.solve_promptly(&cube, ends, budget))? {
                    Some(moves) => moves,
                    None => solver.solve_at_once(&cube, ends, budget)?,
                }
            }
        };
        Ok(moves.to_layers())
    }
}

/// A few moves from one cube to another, held in some way, if about so many nodes find them.
fn near_moves(
    [from, to]: [&CubeN; 2],
    nodes: u64,
    budget: &mut Budget<'_>,
) -> Result<Option<Vec<LayerMove>>, Stopped> {
    if to.is_solved() {
        return near::solve(from, nodes, budget);
    }
    let found = near::solve(&difference(from, to), nodes, budget)?;
    Ok(found.filter(|moves| {
        let mut end = from.turned(moves.iter().copied());
        end.rotate(rotation_between(&end, to));
        end == *to
    }))
}

/// A solver that is built if it is not there yet. That can be cancelled, but costs no nodes.
fn built<'a, T>(
    solver: &'a OnceBox<T>,
    build: fn(&mut Budget<'_>) -> Result<T, Stopped>,
    budget: &Budget<'_>,
) -> Result<&'a T, Stopped> {
    solver.get_or_try_init(|| build(&mut budget.for_part()).map(Box::new))
}
