//! The crate's one Dijkstra search. Boards, games and the legs of a strip's route are its graphs.
//!
//! ```text
//! queue an offer of the start, at cost 0
//! while the queue has offers:
//!     take the cheapest; skip it if its node is settled, and otherwise settle the node
//!     stop if the node is a goal
//!     for each edge out of it: queue an offer of the far node, at this cost plus the edge's
//! ```
//!
//! There is no table of tentative costs: a node may be offered once for each edge into it, and only
//! its cheapest offer counts. So a graph needs just one bit to a node, which keeps it in the cache.
//! The [frontier](super::frontier) keeps the queue small.

use alloc::vec;
use alloc::vec::Vec;

use super::frontier::Frontier;
use crate::queue::Queue;
use crate::route::RouteError;

/// What a search runs over. It keeps its own record of the nodes settled, and of the way to each.
pub(crate) trait Graph {
    /// A node, and the edge by which it would be entered.
    type Offer: Copy;
    type Queue: Queue<Item = Self::Offer>;

    /// Settles the nodes of equally cheap offers, and keeps just the offers that did so. A graph that
    /// offers each node only once has nothing to do here.
    fn settle_batch(&mut self, _batch: &mut Vec<Self::Offer>) {}

    /// Notes an offer that was kept, just before the goal is asked about its node.
    fn record(&mut self, _offer: Self::Offer, _cost: u64) {}

    /// Calls `push` with the cost of each edge out of a newly settled node, and an offer of its far
    /// end. Edges to settled nodes may be left out.
    fn expand(
        &mut self,
        offer: Self::Offer,
        push: impl FnMut(u64, Self::Offer),
    ) -> Result<(), RouteError>;

    /// Makes the frontier shed offers, or gives up, if too much memory is held.
    fn limit_memory(&mut self, _frontier: &mut Frontier<Self::Queue>) -> Result<(), RouteError> {
        Ok(())
    }

    /// Gives an empty frontier the offers that it has dropped, or at least the cheapest of them. A
    /// graph that never makes it shed, and whose costs fit in `u64`, has none.
    fn recall(&mut self, _frontier: &mut Frontier<Self::Queue>) -> Result<(), RouteError> {
        Ok(())
    }
}

/// As `Vec::retain`, but with no branch: whether a node is settled already is hard to predict.
#[inline(always)]
pub(crate) fn sift<T: Copy>(batch: &mut Vec<T>, mut keep: impl FnMut(T) -> bool) {
    let mut kept = 0;
    for index in 0..batch.len() {
        let offer = batch[index];
        batch[kept] = offer;
        kept += usize::from(keep(offer));
    }
    batch.truncate(kept);
}

/// The offer that settled a cheapest goal, and its cost. `is_goal` sees each node once, with its
/// cost, or with `None` if that is past `u64`.
#[inline(always)]
pub(crate) fn cheapest_goal<G: Graph>(
    graph: &mut G,
    start: G::Offer,
    mut is_goal: impl FnMut(&G, G::Offer, Option<u64>) -> bool,
) -> Result<(G::Offer, u64), RouteError> {
    let mut frontier = Frontier::new();
    let (mut batch, mut cost) = (vec![start], 0u64);
    loop {
        let known_cost = (!frontier.is_past_u64()).then_some(cost);
        graph.settle_batch(&mut batch);
        for &offer in &batch {
            graph.record(offer, cost);
            if is_goal(graph, offer, known_cost) {
                return Ok((offer, known_cost.ok_or(RouteError::CostOverflow)?));
            }
            graph.expand(
                offer,
                #[inline(always)]
                |price, next| frontier.add(cost, price, next),
            )?;
            graph.limit_memory(&mut frontier)?;
        }
        cost = loop {
            match frontier.take_cheapest(&mut batch) {
                Some(least) => break least,
                None if frontier.reopen() => graph.recall(&mut frontier)?,
                None => return Err(RouteError::Unreachable),
            }
        };
    }
}
