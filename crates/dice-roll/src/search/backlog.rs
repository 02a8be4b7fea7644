//! Where a graph should look for the offers that the [frontier](super::frontier) has dropped.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem;

use super::frontier::Frontier;
use crate::queue::Queue;
use crate::route::RouteError;

/// The parts of a graph that may still have offers, each with the least cost that those can have.
/// A recall thus looks only at the parts whose turn has come.
pub(crate) struct Backlog<P> {
    parts: Vec<(u64, P)>,
}

impl<P> Default for Backlog<P> {
    fn default() -> Self {
        Self { parts: Vec::new() }
    }
}

impl<P> Backlog<P> {
    pub(crate) fn file(&mut self, least_cost: u64, part: P) {
        self.parts.push((least_cost, part));
    }

    /// Takes out parts, cheapest first, until the rest can wait. `revisit` gives the frontier the
    /// offers of a part, and files again whatever had any, since the frontier may drop them.
    pub(crate) fn recall<Q: Queue>(
        &mut self,
        frontier: &mut Frontier<Q>,
        mut revisit: impl FnMut(P, &mut Frontier<Q>, &mut Self) -> Result<(), RouteError>,
    ) -> Result<(), RouteError> {
        let mut waiting = mem::take(&mut self.parts);
        waiting.sort_by_key(|&(least_cost, _)| Reverse(least_cost));
        while let Some((_, part)) = waiting.pop_if(|(cost, _)| !frontier.can_wait(*cost)) {
            revisit(part, frontier, self)?;
        }
        waiting.append(&mut self.parts);
        self.parts = waiting;
        Ok(())
    }
}
