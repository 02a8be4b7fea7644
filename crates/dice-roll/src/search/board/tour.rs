//! Recalls the offers that a search on a board has dropped.
//!
//! An offer's cost is that of a settled node plus a price, but the tree keeps no costs. So this walks
//! round the tree as round a maze, with one hand on the wall (an Euler tour), which needs no stack.
//! It adds each branch's price on the way out, and takes it off on the way back.
//!
//! The tour is cut into stretches for the [`Backlog`]. The tree grows only where there is an offer,
//! so a stretch keeps its two ends, and one without offers is done with for good.

use grid_geom::{Direction, Turn};

use super::offer::Offer;
use super::priced::{Price, PricedTree};
use super::tree::Tree;
use crate::queue::BucketQueue;
use crate::route::RouteError;
use crate::search::backlog::Backlog;
use crate::search::frontier::Frontier;

/// The mean number of nodes between two cuts of the tour.
const NODES_PER_STRETCH: u32 = if cfg!(test) { 8 } else { 512 };

/// A place on the tour: a settled node, and the roll from it that is to be looked at next.
#[derive(Clone, Copy)]
struct Place {
    at: Offer,
    facing: Direction,
}

impl Place {
    #[inline(always)]
    fn is(self, other: Self) -> bool {
        (self.at.node(), self.facing) == (other.at.node(), other.facing)
    }

    /// A hash picks the cuts. They never move, so a stretch that is walked again is cut as before.
    #[inline(always)]
    fn is_cut(self) -> bool {
        let hash = self.at.node().wrapping_mul(0x9e37_79b9);
        hash <= u32::MAX / NODES_PER_STRETCH && self.facing == Direction::North
    }
}

/// The tour from `first`, whose node has this cost, until it next comes to `end`.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    first: Place,
    cost: u64,
    end: Place,
}

impl Stretch {
    pub(super) fn whole_tour(tree: &Tree) -> Self {
        let first = Place {
            at: tree.root,
            facing: Direction::North,
        };
        Self {
            first,
            cost: 0,
            end: first,
        }
    }

    /// Gives the frontier the offers along this stretch, and files the pieces that have any.
    pub(super) fn walk<const BY_ARRIVAL: bool>(
        self,
        priced: &mut PricedTree<impl Price, BY_ARRIVAL>,
        frontier: &mut Frontier<BucketQueue<Offer>>,
        room_bytes: usize,
        backlog: &mut Backlog<Self>,
    ) -> Result<(), RouteError> {
        let (mut place, mut cost) = (self.first, self.cost);
        // From the first offer since the last cut to the latest, and the least of their costs.
        let mut piece: Option<(u64, Self)> = None;
        loop {
            let (next_place, next_cost, ahead) = step(priced, place, cost)?;
            if let Some(price) = priced.waiting_price(place.at, ahead) {
                let total = frontier
                    .add_again(cost, price, ahead)
                    .ok_or_else(|| inconsistent(&priced.tree, place.at, ahead))?;
                frontier.keep_within(room_bytes);
                let (first, end) = (place, next_place);
                let (least, stretch) = piece.get_or_insert((total, Self { first, cost, end }));
                (*least, stretch.end) = (total.min(*least), end);
            }
            (place, cost) = (next_place, next_cost);

            let is_done = place.is(self.end);
            if (is_done || place.is_cut())
                && let Some((least, stretch)) = piece.take()
            {
                backlog.file(least, stretch);
            }
            if is_done {
                return Ok(());
            }
        }
    }
}

/// The next place on the tour and its cost, and the offer of the roll that this place faces.
#[inline(always)]
fn step<const BY_ARRIVAL: bool>(
    priced: &mut PricedTree<impl Price, BY_ARRIVAL>,
    Place { at, facing }: Place,
    cost: u64,
) -> Result<(Place, u64, Offer), RouteError> {
    let ahead = priced.tree.rolled(at, facing);
    let back = ahead.rolled(facing.opposite(), at.slot());
    let tree = &priced.tree;
    let price = |from, to| {
        priced
            .price(from, to)
            .ok_or_else(|| inconsistent(tree, from, to))
    };
    // A cost past `u64` wraps round. The frontier ignores those, and they unwrap on the way back.
    let cost = if tree.is_branch(ahead) {
        cost.wrapping_add(price(at, ahead)?)
    } else if tree.is_branch(back) {
        cost.wrapping_sub(price(ahead, back)?)
    } else {
        let facing = facing.turned(Turn::Clockwise);
        return Ok((Place { at, facing }, cost, ahead));
    };
    let (at, facing) = (ahead, facing.opposite().turned(Turn::Clockwise));
    Ok((Place { at, facing }, cost, ahead))
}

#[cold]
fn inconsistent(tree: &Tree, from: Offer, to: Offer) -> RouteError {
    RouteError::InconsistentRule {
        from: tree.point(from),
        direction: to.entered_by(),
    }
}
