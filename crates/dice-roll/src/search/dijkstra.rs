//! The crate's one Dijkstra search. Boards, games, hints and the legs of a strip's route are its
//! graphs. [The module's page](super) has the method, and numbers its optimisations.

use alloc::vec::Vec;
use core::mem;

use crate::queue::Queue;
use crate::route::RouteError;

/// What a search runs over. It keeps its own record of the nodes settled, and of the way to each.
pub(crate) trait Graph {
    /// A node, and how it would be entered.
    type Edge: Copy;
    type Queue: Queue<Item = Self::Edge>;

    /// How many equally cheap nodes it would like to expand in one call.
    const NODES_AT_ONCE: usize = 1;

    /// Settles the node that an edge enters. Returns false if it was settled already.
    fn settle(&mut self, edge: Self::Edge) -> bool;

    /// Calls `push` with each edge out of the nodes that `edges` have settled, and its weight. Edges
    /// into settled nodes may be left out.
    fn expand(
        &mut self,
        edges: &[Self::Edge],
        push: impl FnMut(u64, Self::Edge),
    ) -> Result<(), RouteError>;

    /// Gives up if the graph and a queue of this size are past a limit.
    fn check_limits(&self, queue_bytes: usize) -> Result<(), RouteError>;
}

/// Shows `visit` each node that `starts` lead to, once and cheapest first, until it accepts one.
/// Returns the edge that settled that node, and its cost, or `None` if there are no more nodes.
///
/// Nodes that cost more than `cost_limit` are left out. With no limit, those that cost more than
/// `u64` holds come last and with no cost, to tell an overflow from a goal that is out of reach.
#[inline(always)]
pub(crate) fn dijkstra<G: Graph>(
    graph: &mut G,
    starts: Vec<G::Edge>,
    cost_limit: Option<u64>,
    mut visit: impl FnMut(&mut G, G::Edge, Option<u64>) -> bool,
) -> Result<Option<(G::Edge, u64)>, RouteError> {
    let (mut queue, mut overflowed) = (G::Queue::default(), Vec::new());
    let (mut batch, mut cost, mut has_overflowed) = (starts, 0u64, false);
    let greatest_cost = cost_limit.unwrap_or(u64::MAX);
    loop {
        retain_branchless(&mut batch, |edge| graph.settle(edge));
        let exact_cost = (!has_overflowed).then_some(cost);
        for edges in batch.chunks(G::NODES_AT_ONCE) {
            if let Some(&goal) = edges.iter().find(|&&edge| visit(graph, edge, exact_cost)) {
                return Ok(Some((goal, exact_cost.ok_or(RouteError::CostOverflow)?)));
            }
            graph.expand(
                edges,
                #[inline(always)]
                |weight, next| match cost.checked_add(weight) {
                    Some(total) if total <= greatest_cost => queue.push(total, next),
                    None if cost_limit.is_none() => overflowed.push(next),
                    _ => {}
                },
            )?;
            // A full `Vec` doubles at its next push.
            graph.check_limits(queue.bytes() + 2 * size_of_val(&overflowed[..]))?;
        }
        match queue.pop_cheapest(&mut batch) {
            Some(least) => cost = least,
            None if overflowed.is_empty() => return Ok(None),
            None => (batch, cost, has_overflowed) = (mem::take(&mut overflowed), u64::MAX, true),
        }
    }
}

/// As `Vec::retain`, but with no branch: whether a node is settled already is hard to predict.
#[inline(always)]
fn retain_branchless<T: Copy>(items: &mut Vec<T>, mut keep: impl FnMut(T) -> bool) {
    let mut kept = 0;
    for index in 0..items.len() {
        let item = items[index];
        items[kept] = item;
        kept += usize::from(keep(item));
    }
    items.truncate(kept);
}
