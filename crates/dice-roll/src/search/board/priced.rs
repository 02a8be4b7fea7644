//! The tree of a search together with the prices of its rolls, which decide what is worth offering.

use grid_geom::{Direction, Orientation, Point};

use super::offer::Offer;
use super::tree::{OFFERED, SETTLED, Tree};

/// An offer is *dear* from this price on: it waits long enough to be worth comparing with an earlier
/// offer of its node.
const DEAR: u64 = 256;

/// A roll's price, from the cell before it, the orientations before and after it, and its direction.
pub(super) trait Price: Fn(Point, [Orientation; 2], Direction) -> Option<u64> {}

impl<P: Fn(Point, [Orientation; 2], Direction) -> Option<u64>> Price for P {}

/// With `BY_ARRIVAL`, a roll's price depends only on the node that it enters. The first offer of a
/// node is then the cheapest, so it marks the node as [`OFFERED`], and the node gets no other.
/// Without it, that flag marks the node's first dear offer.
pub(super) struct PricedTree<'a, P, const BY_ARRIVAL: bool> {
    pub(super) tree: Tree<'a>,
    pub(super) price: P,
}

impl<P: Price, const BY_ARRIVAL: bool> PricedTree<'_, P, BY_ARRIVAL> {
    #[inline(always)]
    pub(super) fn price(&self, from: Offer, to: Offer) -> Option<u64> {
        let orientations = [from.orientation(), to.orientation()];
        (self.price)(self.tree.point(from), orientations, to.entered_by())
    }

    /// Calls `push` with the price and the offer of each useful roll from a newly settled node. If the
    /// queue `is_crowded`, a dear offer that an earlier one beats is left out.
    #[inline(always)]
    pub(super) fn make_offers(
        &mut self,
        from: Offer,
        is_crowded: bool,
        mut push: impl FnMut(u64, Offer),
    ) {
        let point = self.tree.point(from);
        let closed = SETTLED | if BY_ARRIVAL { OFFERED } else { 0 };
        // A loop over a mask of the open neighbours mispredicts once, where four tests would each.
        let (offers, mut open) = self.tree.open_rolls(from, closed);
        while open != 0 {
            let next = offers[open.trailing_zeros() as usize % 4];
            open &= open - 1;
            let orientations = [from.orientation(), next.orientation()];
            let Some(price) = (self.price)(point, orientations, next.entered_by()) else {
                continue;
            };
            if BY_ARRIVAL {
                self.tree.mark_offered(next);
            } else if price >= DEAR {
                let is_first = self.tree.mark_if_unoffered(next);
                if is_crowded && !is_first && self.is_beaten(next, price) {
                    continue;
                }
            }
            push(price, next);
        }
    }

    /// The price of a roll from a settled node, if its offer was made and still waits.
    #[inline(always)]
    pub(super) fn waiting_price(&mut self, from: Offer, to: Offer) -> Option<u64> {
        if self.tree.is_marked(to, OFFERED) {
            return self.price(from, to);
        }
        if BY_ARRIVAL || self.tree.has_any(to, SETTLED) {
            return None;
        }
        let price = self.price(from, to)?;
        let has_rival = price >= DEAR && self.tree.has_any(to, OFFERED);
        (!has_rival || !self.is_beaten(to, price)).then_some(price)
    }

    /// Whether the node's first dear offer is as good as this later one. That came from a node that
    /// cost no more, so only a lower price can do better.
    #[inline(never)]
    fn is_beaten(&mut self, offer: Offer, price: u64) -> bool {
        let (from, first) = self.tree.way_in(offer);
        self.price(from, first).is_some_and(|first| first <= price)
    }
}
