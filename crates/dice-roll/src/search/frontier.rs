//! The offers that wait their turn in a search, kept to a size that does not depend on the costs.
//!
//! A penalty leaves an offer waiting at almost every node that the search passes, and most are never
//! needed. So a queue that outgrows its room *sheds* all but its cheapest offers, and from then on
//! drops those past that *horizon*. If the search gets as far as the horizon, the graph *recalls*
//! them: it finds them again, on the edges that lead out of its settled nodes.

use alloc::vec::Vec;
use core::mem;

use crate::queue::Queue;

/// The room that any queue may take. Unit tests have little, so that small boards shed and recall.
pub(crate) const ROOM_BYTES: usize = if cfg!(test) { 6 << 10 } else { 4 << 20 };

/// What the search knows of costs past `u64`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Overflow {
    NotMet,
    /// An offer was dropped for its cost.
    Ahead,
    /// All other offers are spent. The search goes on with every cost at `u64::MAX`, to tell an
    /// overflow from a goal that is out of reach.
    Reached,
}

pub(crate) struct Frontier<Q> {
    queue: Q,
    /// The cost of the offers that were taken last.
    cost: u64,
    /// No queued offer costs more than this, and no dropped one less.
    horizon: u64,
    has_shed: bool,
    overflow: Overflow,
}

impl<Q: Queue> Frontier<Q> {
    pub(super) fn new() -> Self {
        Self {
            queue: Q::default(),
            cost: 0,
            horizon: u64::MAX,
            has_shed: false,
            overflow: Overflow::NotMet,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.queue.bytes()
    }

    pub(super) fn is_past_u64(&self) -> bool {
        self.overflow == Overflow::Reached
    }

    /// Replaces `batch` with one or more of the cheapest queued offers, and returns their cost.
    pub(super) fn take_cheapest(&mut self, batch: &mut Vec<Q::Item>) -> Option<u64> {
        self.cost = self.queue.pop_cheapest(batch)?;
        Some(self.cost)
    }

    /// Adds the offer of an edge with this price, out of a node with this cost.
    #[inline(always)]
    pub(super) fn add(&mut self, cost: u64, price: u64, offer: Q::Item) {
        if let Some(total) = cost.checked_add(price).or_else(|| self.meet_overflow())
            && total <= self.horizon
        {
            self.queue.push(total, offer);
        }
    }

    /// Notes an offer whose cost is past `u64`, and gives the cost to queue it at, if its time has come.
    #[cold]
    fn meet_overflow(&mut self) -> Option<u64> {
        if self.overflow == Overflow::NotMet {
            self.overflow = Overflow::Ahead;
        }
        self.is_past_u64().then_some(u64::MAX)
    }

    /// As [`add`](Self::add), for a recalled offer. Returns its cost, capped at `u64::MAX`, or `None`
    /// if the search is already past that cost: then the edge's price has changed.
    #[inline]
    pub(crate) fn add_again(&mut self, cost: u64, price: u64, offer: Q::Item) -> Option<u64> {
        let cost = if self.is_past_u64() { u64::MAX } else { cost };
        let total = cost.saturating_add(price);
        if total < self.cost {
            return None;
        }
        self.add(cost, price, offer);
        Some(total)
    }

    /// Sheds offers if the queue has outgrown this room.
    #[inline(always)]
    pub(crate) fn keep_within(&mut self, room_bytes: usize) {
        if self.queue.bytes() > room_bytes {
            // The kept offers can take twice the space once the queue spreads them over its buckets.
            // Keeping only a third stops that from setting off another shedding.
            self.shed(room_bytes / 3);
        }
    }

    #[cold]
    fn shed(&mut self, kept_bytes: usize) {
        let (mut outgrown, mut batch) = (mem::take(&mut self.queue), Vec::new());
        while let Some(cost) = outgrown.pop_cheapest(&mut batch) {
            for &offer in &batch {
                if self.queue.bytes() > kept_bytes {
                    (self.horizon, self.has_shed) = (cost, true);
                    return;
                }
                self.queue.push(cost, offer);
            }
        }
    }

    /// Once the queue is empty: lifts the horizon, and says whether there may be offers to recall.
    pub(super) fn reopen(&mut self) -> bool {
        self.horizon = u64::MAX;
        if mem::take(&mut self.has_shed) {
            return true;
        }
        let is_overflow_next = self.overflow == Overflow::Ahead;
        if is_overflow_next {
            self.overflow = Overflow::Reached;
        }
        is_overflow_next
    }

    /// Whether offers of this cost or more can be left for a later recall.
    pub(super) fn can_wait(&self, cost: u64) -> bool {
        self.has_shed && cost >= self.horizon
    }
}
