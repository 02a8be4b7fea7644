//! The general method: a skeleton, annealing and insertions, tried as often as the nodes allow.

use alloc::vec::Vec;

use super::align::align;
use super::between::rotation_between;
use super::board::{Board, inner_orbits};
use super::finish::finish;
use crate::commutators::Commutators;
use crate::commutators::run::runs_of;
use crate::cubes::CubeN;
use crate::engine::budget::{Budget, Stopped};
use crate::notation::LayerMove;

/// The shortest moves that about so many nodes find from one cube to another, held in some way.
/// The skeleton must do that for the corners, and for the middle edges and fixed centres if there are any.
pub(super) fn solve(
    [from, to]: [&CubeN; 2],
    skeleton: &[LayerMove],
    commutators: &Commutators,
    nodes: u64,
    budget: &mut Budget<'_>,
) -> Result<Vec<LayerMove>, Stopped> {
    let size = from.size();
    let mut goal = to.clone();
    goal.rotate(rotation_between(to, &from.turned(skeleton.iter().copied())));
    let wanted = goal.turned(skeleton.iter().rev().map(|single| single.inverse()));

    let orbits = inner_orbits(size).count() as u64;
    // With few orbits, luck counts for much, and the best of some short rounds beats one long one.
    let rounds = (nodes / (300_000 * orbits * orbits)).isqrt().max(1);
    let end = budget.progress().nodes() + nodes;
    let mut best: Option<Vec<LayerMove>> = None;
    for round in 0..rounds {
        let share = end.saturating_sub(budget.progress().nodes()) / (rounds - round);
        // Annealing makes better use of nodes, but insertions need some to finish at all.
        let of_insertions = (50_000 * orbits).clamp(share / 5, share / 2);
        let mut attempt = || {
            let board = Board::new(from, &wanted);
            let runs = align(
                board,
                runs_of(skeleton, size),
                (share - of_insertions, round),
                budget,
            )?;
            finish(runs, [from, &goal], commutators, of_insertions, budget)
        };
        match (attempt(), best) {
            (Ok(found), Some(old)) if old.len() <= found.len() => best = Some(old),
            (Ok(found), _) => best = Some(found),
            (Err(Stopped::GaveUp), Some(old)) => return Ok(old),
            (Err(stopped), _) => return Err(stopped),
        }
    }
    Ok(best.expect("there is at least one round"))
}
