//! The tree of cheapest ways on a board, in four bits to a node. A node is a cell and an orientation.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use grid_geom::{Direction, Orientation, Point};

use super::offer::Offer;
use crate::dice::Rolls;
use crate::ground::Board;
use crate::search::tiles::Tiles;

// A node's bits: one of the two flags, and the roll of the offer that set it. A hole has all four.
const ENTERED_BY: u64 = 0b0011;
pub(super) const OFFERED: u64 = 0b0100;
pub(super) const SETTLED: u64 = 0b1000;
const NODE_BITS: u64 = SETTLED | OFFERED | ENTERED_BY;

pub(super) struct Tree<'a> {
    pub(super) board: &'a Board,
    tiles: Tiles<(), u64>,
    /// The start. It has no flag at the outset, so that a route can come back to it.
    pub(super) root: Offer,
}

impl<'a> Tree<'a> {
    pub(super) fn new(board: &'a Board, from: Point, orientation: Orientation) -> Self {
        let mut tiles = Tiles::new();
        let slot = tiles.locate((), from, fresh_entry(board));
        let root = Offer::new(slot, orientation, Direction::North);
        Self { board, tiles, root }
    }

    #[inline(always)]
    pub(super) fn point(&self, offer: Offer) -> Point {
        self.tiles.point(offer.slot())
    }

    /// The offer of a roll from a node.
    #[inline(always)]
    pub(super) fn rolled(&mut self, from: Offer, direction: Direction) -> Offer {
        let fresh = fresh_entry(self.board);
        from.rolled(direction, self.tiles.step(from.slot(), direction, fresh))
    }

    /// The offers of all four rolls from a node, and a bit for each whose node has none of `flags`.
    #[inline(always)]
    pub(super) fn open_rolls(&mut self, from: Offer, flags: u64) -> ([Offer; 4], u32) {
        let slots = self.tiles.neighbors(from.slot(), fresh_entry(self.board));
        let (mut offers, mut open) = ([from; 4], 0);
        for direction in Direction::ALL {
            let next = from.rolled(direction, slots[direction.index()]);
            offers[direction.index()] = next;
            open |= u32::from(!self.has_any(next, flags)) << direction.index();
        }
        (offers, open)
    }

    #[inline(always)]
    fn bits(&self, offer: Offer) -> u64 {
        self.tiles[offer.slot()] >> offer.shift()
    }

    #[inline(always)]
    pub(super) fn has_any(&self, offer: Offer, flags: u64) -> bool {
        self.bits(offer) & flags != 0
    }

    /// Whether a node has this flag, and from this very offer.
    #[inline(always)]
    pub(super) fn is_marked(&self, offer: Offer, flag: u64) -> bool {
        self.bits(offer) & NODE_BITS == mark_of(offer, flag)
    }

    /// Whether the offer's roll leads from a parent to its child.
    #[inline(always)]
    pub(super) fn is_branch(&self, offer: Offer) -> bool {
        self.is_marked(offer, SETTLED) && offer.node() != self.root.node()
    }

    /// Marks a node that has no flag as [`OFFERED`], by the roll of this offer.
    #[inline(always)]
    pub(super) fn mark_offered(&mut self, offer: Offer) {
        self.tiles[offer.slot()] |= mark_of(offer, OFFERED) << offer.shift();
    }

    /// As [`mark_offered`](Self::mark_offered), unless the node has that flag. Says whether it did so.
    #[inline(always)]
    pub(super) fn mark_if_unoffered(&mut self, offer: Offer) -> bool {
        let is_first = !self.has_any(offer, OFFERED);
        let mark = select_unpredictable(is_first, mark_of(offer, OFFERED), 0);
        self.tiles[offer.slot()] |= mark << offer.shift();
        is_first
    }

    /// Settles a node by this offer, whichever other has marked it. Returns false, and changes
    /// nothing, if it is settled already.
    #[inline(always)]
    pub(super) fn settle(&mut self, offer: Offer) -> bool {
        let entry = &mut self.tiles[offer.slot()];
        let bits = *entry >> offer.shift() & NODE_BITS;
        let is_new = bits < SETTLED;
        let change = select_unpredictable(is_new, bits ^ mark_of(offer, SETTLED), 0);
        *entry ^= change << offer.shift();
        is_new
    }

    /// Settles a node by the offer that has marked it.
    #[inline(always)]
    pub(super) fn settle_offered(&mut self, offer: Offer) {
        self.tiles[offer.slot()] ^= (OFFERED | SETTLED) << offer.shift();
    }

    /// The roll that gave a node its flag: the node that it leaves, and its offer.
    #[inline(always)]
    pub(super) fn way_in(&mut self, node: Offer) -> (Offer, Offer) {
        let direction = Direction::ALL[(self.bits(node) & ENTERED_BY) as usize];
        let from = self.rolled(node, direction.opposite());
        (from, from.rolled(direction, node.slot()))
    }

    /// The rolls from the root to a settled node. There is at least one.
    pub(super) fn rolls_to(&mut self, mut node: Offer) -> Rolls {
        let mut backwards = Vec::new();
        while backwards.is_empty() || node.node() != self.root.node() {
            let (from, offer) = self.way_in(node);
            backwards.push(offer.entered_by());
            node = from;
        }
        backwards.reverse();
        let mut rolls = Rolls::new();
        rolls.push_block(&backwards, 1);
        rolls
    }
}

#[inline(always)]
fn mark_of(offer: Offer, flag: u64) -> u64 {
    flag | offer.entered_by().index() as u64
}

/// Every node of a hole has every flag, so that none is ever offered.
fn fresh_entry(board: &Board) -> impl Fn(Point) -> u64 {
    |point| if board.contains(point) { 0 } else { u64::MAX }
}
