//! The positions that a game's search has settled, and the way to each.
//!
//! States and looks of the die are numbered as they turn up. A *layer* is a copy of the board for
//! one state and 32 looks, with a bit to each look in each cell. A die that keeps its labels has at
//! most 24 looks, so a roll that keeps the state is a step to the next cell of the same layer, with
//! no hashing. That is the dense fast path. Layers are made of tiles, so a state that is met on only
//! a few cells costs only a few tiles.

use alloc::vec::Vec;
use core::hash::Hash;
use core::iter;

use grid_geom::{Direction, Point};

use super::looks::Looks;
use super::play::{Play, Step};
use crate::dice::{Die, Position};
use crate::ground::Board;
use crate::interner::Interner;
use crate::memory::{Meter, after_growth};
use crate::route::RouteError;
use crate::search::tiles::{Slot, Tiles, UNLINKED};

const LOOKS_PER_LAYER: u32 = u32::BITS;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Layer {
    pub(super) state: u32,
    first_look: u32,
}

impl Layer {
    /// The layer of a state and a look, and the look's bit in it.
    #[inline(always)]
    pub(super) fn of(state: u32, look: u32) -> (Self, u8) {
        let bit = look % LOOKS_PER_LAYER;
        let first_look = look - bit;
        (Self { state, first_look }, bit as u8)
    }

    #[inline(always)]
    pub(super) fn look(self, bit: u8) -> u32 {
        self.first_look + u32::from(bit)
    }
}

/// A position, and a roll that leads to it. Packed into ten bytes, since there are so many.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub(super) struct Node {
    pub(super) slot: Slot,
    /// The number of the node that the roll leaves. The start is node 0, and has no parent.
    pub(super) parent: u32,
    pub(super) bit: u8,
    pub(super) entered_by: Direction,
}

/// Where the *plain* rolls from a node lead: those that keep the state and the labels, and end on the
/// next cell. All four are looked up at once, which is cheaper than each by itself.
pub(super) struct PlainRolls {
    slots: [Slot; 4],
    /// Too large for a layer if the look is unknown, or belongs to another layer.
    bits: [u32; 4],
}

impl PlainRolls {
    /// The slot and the bit, if they are known and in the node's own layer.
    #[inline(always)]
    pub(super) fn get(&self, direction: Direction) -> Option<(Slot, u8)> {
        let (slot, bit) = (self.slots[direction.index()], self.bits[direction.index()]);
        (slot != UNLINKED && bit < LOOKS_PER_LAYER).then_some((slot, bit as u8))
    }
}

#[derive(Clone)]
pub(super) struct Reached<T, S> {
    pub(super) board: Board,
    pub(super) states: Interner<S>,
    pub(super) looks: Looks<T>,
    /// A set bit is a settled position.
    pub(super) tiles: Tiles<Layer, u32>,
    /// In the order that they were settled, which is cheapest first.
    pub(super) nodes: Vec<Node>,
    /// Each distinct cost, after the number of the first node that has it.
    levels: Vec<(usize, u64)>,
    meter: Meter,
}

impl<T: Copy + Eq + Hash, S: Clone + Eq + Hash> Reached<T, S> {
    /// Nothing settled yet, and the offer of the start.
    pub(super) fn new(board: &Board, start: Position<T>, state: S) -> (Self, Node) {
        let (mut states, mut looks, mut tiles) = (Interner::new(), Looks::new(), Tiles::new());
        let (layer, bit) = Layer::of(states.intern(state, ()), looks.intern(start.die()));
        let start = Node {
            slot: tiles.locate(layer, start.point(), |_| 0),
            parent: 0,
            bit,
            entered_by: Direction::North,
        };
        let reached = Self {
            board: board.clone(),
            states,
            looks,
            tiles,
            nodes: Vec::new(),
            levels: Vec::new(),
            meter: Meter::default(),
        };
        (reached, start)
    }

    #[inline(always)]
    pub(super) fn is_settled(&self, slot: Slot, bit: u8) -> bool {
        self.tiles[slot] >> bit & 1 == 1
    }

    /// Marks a node as settled, and says whether that is news.
    #[inline(always)]
    pub(super) fn settle(&mut self, node: Node) -> bool {
        let is_new = !self.is_settled(node.slot, node.bit);
        self.tiles[node.slot] |= 1 << node.bit;
        is_new
    }

    /// Gives a settled node the next number.
    #[inline(always)]
    pub(super) fn record(&mut self, node: Node, cost: u64) {
        if self.levels.last().is_none_or(|&(_, last)| last != cost) {
            self.meter.push(&mut self.levels, (self.nodes.len(), cost));
        }
        self.meter.push(&mut self.nodes, node);
    }

    #[inline(always)]
    pub(super) fn plain_rolls(&self, from: Node) -> PlainRolls {
        let layer = self.tiles.layer(from.slot);
        let looks = self.looks.known_rolls(layer.look(from.bit));
        PlainRolls {
            slots: self.tiles.linked_neighbors(from.slot),
            bits: looks.map(|look| look.wrapping_sub(layer.first_look)),
        }
    }

    /// The slot and the bit that any roll leads to, with whatever is new numbered or made. Each of
    /// `point`, `die` and `state` is given only where it is not what a plain roll would leave.
    #[inline(always)]
    pub(super) fn locate_roll(
        &mut self,
        from: Node,
        direction: Direction,
        point: Option<Point>,
        die: Option<Die<T>>,
        state: Option<S>,
    ) -> (Slot, u8) {
        let layer = self.tiles.layer(from.slot);
        let state = state.map_or(layer.state, |state| self.states.intern(state, ()));
        let look = match die {
            None => self.looks.rolled(layer.look(from.bit), direction),
            Some(die) => self.looks.intern(die),
        };
        let (next_layer, bit) = Layer::of(state, look);
        if next_layer == layer && point.is_none() {
            return (self.tiles.step(from.slot, direction, |_| 0), bit);
        }
        let (Point { x, y }, (dx, dy)) = (self.point(from), direction.offset());
        let point = point.unwrap_or(Point::new(x + dx, y + dy));
        (self.tiles.locate(next_layer, point, |_| 0), bit)
    }

    /// The slot and the bit of a position, if its state, its look and its tile have been met.
    pub(super) fn find(&self, position: Position<T>, state: &S) -> Option<(Slot, u8)> {
        let look = self.looks.find(position.die())?;
        let (layer, bit) = Layer::of(self.states.find(state)?, look);
        let point = Some(position.point()).filter(|&point| self.board.contains(point))?;
        Some((self.tiles.find(layer, point)?, bit))
    }

    /// A cheapest play to a node, unless it takes more than `memory_limit` together with the search.
    pub(super) fn play_to(
        &self,
        end: usize,
        memory_limit: usize,
    ) -> Result<Play<T, S>, RouteError> {
        let parent = |&number: &u32| (number != 0).then(|| self.nodes[number as usize].parent);
        let ancestors = iter::successors(Some(end as u32), parent);
        let length = ancestors.clone().count();
        let held = self.bytes() + length * size_of::<u32>();
        if length.saturating_mul(size_of::<Step<T, S>>()) > memory_limit.saturating_sub(held) {
            return Err(RouteError::GaveUp { memory_limit });
        }
        let mut path = Vec::with_capacity(length);
        path.extend(ancestors);

        let (start, state) = self.position(self.nodes[0]);
        let mut play = Play::new(self.board.clone(), start, state.clone());
        for number in path.into_iter().rev().skip(1) {
            if held + after_growth(play.bytes()) > memory_limit {
                return Err(RouteError::GaveUp { memory_limit });
            }
            let node = self.nodes[number as usize];
            let (position, state) = self.position(node);
            // The search kept one die for each look. Where a plain roll explains the look, the die
            // that really rolled here is known, pips and all.
            let rolled = play.end().die().rolled(node.entered_by);
            let is_plain = rolled.sides() == position.die().sides();
            let die = if is_plain { rolled } else { position.die() };
            play.push(Step {
                direction: node.entered_by,
                cost: self.cost(number as usize) - play.cost(),
                position: Position::new(position.point(), die),
                state: state.clone(),
            });
        }
        Ok(play)
    }
}

impl<T: Copy, S> Reached<T, S> {
    #[inline(always)]
    pub(super) fn point(&self, node: Node) -> Point {
        self.tiles.point(node.slot)
    }

    #[inline(always)]
    pub(super) fn position(&self, node: Node) -> (Position<T>, &S) {
        let layer = self.tiles.layer(node.slot);
        let die = self.looks.die(layer.look(node.bit));
        (
            Position::new(self.point(node), die),
            self.states.key(layer.state),
        )
    }

    /// The least cost of the node with this number.
    pub(super) fn cost(&self, number: usize) -> u64 {
        let (_, cost) = self.levels[self.levels.partition_point(|&(first, _)| first <= number) - 1];
        cost
    }

    /// The least cost of each node, in order.
    pub(super) fn costs(&self) -> impl Iterator<Item = u64> + Clone {
        let ends = self.levels.iter().skip(1).map(|&(first, _)| first);
        iter::zip(&self.levels, ends.chain([self.nodes.len()]))
            .flat_map(|(&(first, cost), end)| iter::repeat_n(cost, end - first))
    }

    #[inline(always)]
    pub(super) fn bytes(&self) -> usize {
        self.states.bytes() + self.looks.bytes() + self.tiles.bytes() + self.meter.bytes()
    }
}
