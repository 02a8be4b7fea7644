//! A board as a graph for Dijkstra's search.

use alloc::vec::Vec;

use grid_geom::{Orientation, Point};

use super::offer::Offer;
use super::priced::{Price, PricedTree};
use super::tour::Stretch;
use super::tree::Tree;
use crate::dice::Rolls;
use crate::ground::Board;
use crate::queue::BucketQueue;
use crate::route::RouteError;
use crate::search::backlog::Backlog;
use crate::search::dijkstra::{Graph, cheapest_goal, sift};
use crate::search::frontier::{Frontier, ROOM_BYTES};

/// Once dropped offers prove to be needed, the queue may grow to about a third of the size that the
/// tree can reach. Each recall then brings back enough to pay for its walk.
const ROOM_BYTES_PER_CELL: usize = 4;

/// Weeding out beaten offers takes time, so it starts only when the queue holds this much.
const CROWDED_BYTES: usize = ROOM_BYTES / 4;

/// A cheapest way to a goal.
pub(super) struct Found {
    pub(super) point: Point,
    pub(super) orientation: Orientation,
    pub(super) rolls: Rolls,
    pub(super) cost: u64,
}

pub(super) struct BoardGraph<'a, P, const BY_ARRIVAL: bool> {
    priced: PricedTree<'a, P, BY_ARRIVAL>,
    has_rolled: bool,
    is_crowded: bool,
    room_bytes: usize,
    /// Made by the first recall, which most searches never need.
    backlog: Option<Backlog<Stretch>>,
}

impl<'a, P: Price, const BY_ARRIVAL: bool> BoardGraph<'a, P, BY_ARRIVAL> {
    /// See [`PricedTree`] for `price` and `BY_ARRIVAL`.
    pub(super) fn new(board: &'a Board, from: Point, orientation: Orientation, price: P) -> Self {
        let tree = Tree::new(board, from, orientation);
        Self {
            priced: PricedTree { tree, price },
            has_rolled: false,
            is_crowded: false,
            room_bytes: ROOM_BYTES,
            backlog: None,
        }
    }

    /// `is_goal` is given a cell, an orientation, and whether the die has rolled.
    pub(super) fn search(
        mut self,
        mut is_goal: impl FnMut(Point, Orientation, bool) -> bool,
    ) -> Result<Found, RouteError> {
        let start = self.priced.tree.root;
        let (end, cost) = cheapest_goal(&mut self, start, |graph, offer, _| {
            let point = graph.priced.tree.point(offer);
            is_goal(point, offer.orientation(), graph.has_rolled)
        })?;
        let mut tree = self.priced.tree;
        Ok(Found {
            point: tree.point(end),
            orientation: end.orientation(),
            rolls: match self.has_rolled {
                true => tree.rolls_to(end),
                false => Rolls::new(),
            },
            cost,
        })
    }
}

impl<P: Price, const BY_ARRIVAL: bool> Graph for BoardGraph<'_, P, BY_ARRIVAL> {
    type Offer = Offer;
    type Queue = BucketQueue<Offer>;

    #[inline(always)]
    fn settle_batch(&mut self, batch: &mut Vec<Offer>) {
        if !BY_ARRIVAL && self.has_rolled {
            sift(batch, |offer| self.priced.tree.settle(offer));
        }
    }

    /// By arrival, a node gets only one offer, so there is nothing to sift out of a batch.
    #[inline(always)]
    fn record(&mut self, offer: Offer, _cost: u64) {
        if BY_ARRIVAL && self.has_rolled {
            self.priced.tree.settle_offered(offer);
        }
    }

    #[inline(always)]
    fn expand(&mut self, from: Offer, push: impl FnMut(u64, Offer)) -> Result<(), RouteError> {
        self.has_rolled = true;
        self.priced.make_offers(from, self.is_crowded, push);
        Ok(())
    }

    #[inline(always)]
    fn limit_memory(&mut self, frontier: &mut Frontier<Self::Queue>) -> Result<(), RouteError> {
        if frontier.bytes() > CROWDED_BYTES {
            self.is_crowded = true;
            frontier.keep_within(self.room_bytes);
        }
        Ok(())
    }

    #[inline(never)]
    fn recall(&mut self, frontier: &mut Frontier<Self::Queue>) -> Result<(), RouteError> {
        let tree = &self.priced.tree;
        self.room_bytes =
            ROOM_BYTES.max(tree.board.width() * tree.board.height() * ROOM_BYTES_PER_CELL);
        let backlog = self.backlog.get_or_insert_with(|| {
            let mut backlog = Backlog::default();
            backlog.file(0, Stretch::whole_tour(tree));
            backlog
        });
        backlog.recall(frontier, |stretch, frontier, backlog| {
            stretch.walk(&mut self.priced, frontier, self.room_bytes, backlog)
        })
    }
}
