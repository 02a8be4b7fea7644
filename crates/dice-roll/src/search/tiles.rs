//! A table with an entry for each cell, which exists only where a search has been.
//!
//! Cells come in tiles of 4×4, made when they are first touched. A hash table finds a tile by its
//! place, and each tile remembers its four neighbours, so a step to the next cell needs no hashing.
//! A game keeps its states apart in *layers*, each a copy of the board.

use alloc::vec::Vec;
use core::array;
use core::hash::Hash;
use core::ops::{Index, IndexMut};

use grid_geom::{Direction, Point};

use crate::interner::Interner;
use crate::memory::MemoryUse;

const SIDE: u32 = 4;
const AREA: usize = (SIDE * SIDE) as usize;

/// Stands for a slot in a tile that has not been looked up from here.
pub(crate) const UNLINKED: Slot = Slot::MAX;

/// Names one cell of one layer: its tile's number times 16, plus its place in the tile.
pub(crate) type Slot = u32;

/// The slots that a rectangle of cells takes in one layer, if it starts at (0, 0).
pub(crate) const fn slots_per_layer(width: usize, height: usize) -> usize {
    width.div_ceil(SIDE as usize) * height.div_ceil(SIDE as usize) * AREA
}

#[inline(always)]
const fn tile_of(slot: Slot) -> u32 {
    slot / AREA as u32
}

/// The steps from one place in a tile, by direction.
struct Steps {
    /// All ones if the step leaves the tile, and otherwise 0.
    leaves: [u32; 4],
    /// Where it lands, in whichever tile.
    within: [u32; 4],
}

const STEPS: [Steps; AREA] = {
    let mut all = [const {
        Steps {
            leaves: [0; 4],
            within: [0; 4],
        }
    }; AREA];
    let mut index = 0;
    while index < 4 * AREA {
        let (from, way) = (index / 4, index % 4);
        let (dx, dy) = Direction::ALL[way].offset();
        let x = (from as u32 % SIDE).wrapping_add_signed(dx as i32);
        let y = (from as u32 / SIDE).wrapping_add_signed(dy as i32);
        all[from].leaves[way] = if x < SIDE && y < SIDE { 0 } else { u32::MAX };
        all[from].within[way] = y % SIDE * SIDE + x % SIDE;
        index += 1;
    }
    all
};

/// A layer, and the south-west cell of a tile in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place<L> {
    layer: L,
    x: u32,
    y: u32,
}

impl<L> Place<L> {
    /// The tile of a point, and the point's place in it. No coordinate is negative.
    #[inline]
    fn of(layer: L, point: Point) -> (Self, u32) {
        let (x, y) = (point.x as u32, point.y as u32);
        let place = Self {
            layer,
            x: x - x % SIDE,
            y: y - y % SIDE,
        };
        (place, y % SIDE * SIDE + x % SIDE)
    }

    #[inline]
    fn point(&self, within: u32) -> Point {
        let [x, y] = [self.x + within % SIDE, self.y + within / SIDE];
        Point::new(x.into(), y.into())
    }
}

/// Entries of type `E`, in layers named by `L`.
#[derive(Clone)]
pub(crate) struct Tiles<L, E> {
    /// For each tile, the first slot of the next in each direction, once that has been looked up.
    links: Interner<Place<L>, [Slot; 4]>,
    /// For each tile, row by row from the south.
    entries: Vec<[E; AREA]>,
    memory: MemoryUse,
}

impl<L: Copy + Eq + Hash, E> Tiles<L, E> {
    pub(crate) fn new() -> Self {
        Self {
            links: Interner::new(),
            entries: Vec::new(),
            memory: MemoryUse::default(),
        }
    }

    /// Every entry, in the order of their slots.
    pub(crate) fn entries(&self) -> &[E] {
        self.entries.as_flattened()
    }

    #[inline(always)]
    pub(crate) fn bytes(&self) -> usize {
        self.links.bytes() + self.memory.bytes()
    }

    #[inline(always)]
    pub(crate) fn point(&self, slot: Slot) -> Point {
        self.links.key(tile_of(slot)).point(slot % AREA as u32)
    }

    #[inline(always)]
    pub(crate) fn layer(&self, slot: Slot) -> L {
        self.links.key(tile_of(slot)).layer
    }

    /// The slot of a cell, if its tile has been made.
    #[inline(always)]
    pub(crate) fn find(&self, layer: L, point: Point) -> Option<Slot> {
        let (place, within) = Place::of(layer, point);
        Some(self.links.find(&place)? * AREA as u32 + within)
    }

    /// The slot of a cell. If its tile is new, `fresh` gives the entries.
    #[inline(always)]
    pub(crate) fn locate(&mut self, layer: L, point: Point, fresh: impl Fn(Point) -> E) -> Slot {
        self.find(layer, point).unwrap_or_else(|| {
            let (place, within) = Place::of(layer, point);
            self.make_tile(place, fresh) + within
        })
    }

    #[inline(never)]
    fn make_tile(&mut self, place: Place<L>, fresh: impl Fn(Point) -> E) -> Slot {
        let entries = array::from_fn(|within| fresh(place.point(within as u32)));
        self.memory.push(&mut self.entries, entries);
        self.links.insert(place, [UNLINKED; 4]) * AREA as u32
    }

    /// The slot of the next cell in the same layer, made as by [`locate`](Self::locate).
    #[inline(always)]
    pub(crate) fn step(
        &mut self,
        slot: Slot,
        direction: Direction,
        fresh: impl Fn(Point) -> E,
    ) -> Slot {
        let (first, within) = self.next_tile(slot, direction);
        match first {
            UNLINKED => self.link(slot, direction, fresh),
            _ => first + within,
        }
    }

    /// A [`step`](Self::step) in each direction.
    #[inline(always)]
    pub(crate) fn neighbors(&mut self, slot: Slot, fresh: impl Fn(Point) -> E) -> [Slot; 4] {
        let slots = self.linked_neighbors(slot);
        match slots.contains(&UNLINKED) {
            true => self.link_all(slot, fresh),
            false => slots,
        }
    }

    /// The slot of the next cell in each direction, or [`UNLINKED`]. The four are worked out side by
    /// side in a vector.
    #[inline(always)]
    pub(crate) fn linked_neighbors(&self, slot: Slot) -> [Slot; 4] {
        let mut slots = [0; 4];
        for direction in Direction::ALL {
            let (first, within) = self.next_tile(slot, direction);
            slots[direction.index()] = first | within;
        }
        slots
    }

    /// The first slot of the tile that a step leads to, and the place in it. Whether a step leaves
    /// its tile is hard to predict, so this uses masks and not a branch.
    #[inline(always)]
    fn next_tile(&self, slot: Slot, direction: Direction) -> (Slot, u32) {
        let Steps { leaves, within } = &STEPS[slot as usize % AREA];
        let (own, way) = (slot - slot % AREA as u32, direction.index());
        (
            self.links.value(tile_of(slot))[way] & leaves[way] | own & !leaves[way],
            within[way],
        )
    }

    #[cold]
    fn link_all(&mut self, slot: Slot, fresh: impl Fn(Point) -> E) -> [Slot; 4] {
        Direction::ALL.map(|direction| self.step(slot, direction, &fresh))
    }

    /// A [`step`](Self::step) into a tile that is not linked yet.
    #[cold]
    pub(crate) fn link(
        &mut self,
        slot: Slot,
        direction: Direction,
        fresh: impl Fn(Point) -> E,
    ) -> Slot {
        let (from, (dx, dy)) = (self.point(slot), direction.offset());
        let next = self.locate(
            self.layer(slot),
            Point::new(from.x + dx, from.y + dy),
            fresh,
        );
        for (from, direction, to) in [(slot, direction, next), (next, direction.opposite(), slot)] {
            self.links.value_mut(tile_of(from))[direction.index()] = to - to % AREA as u32;
        }
        next
    }
}

impl<L, E> Index<Slot> for Tiles<L, E> {
    type Output = E;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &E {
        &self.entries.as_flattened()[slot as usize]
    }
}

impl<L, E> IndexMut<Slot> for Tiles<L, E> {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut E {
        &mut self.entries.as_flattened_mut()[slot as usize]
    }
}

/// The tiles of one layer, if they are at most 2×2 from (0, 0). It finds a cell with no hashing.
#[derive(Clone)]
pub(crate) struct SmallLayer {
    first_slots: [[Slot; 2]; 2],
}

impl SmallLayer {
    pub(crate) const EMPTY: Self = Self {
        first_slots: [[UNLINKED; 2]; 2],
    };

    pub(crate) const fn fits(width: usize, height: usize) -> bool {
        width <= 2 * SIDE as usize && height <= 2 * SIDE as usize
    }

    /// The slot of a cell. `locate` is asked for it only if its tile is not yet known.
    #[inline(always)]
    pub(crate) fn slot(&mut self, point: Point, locate: impl FnOnce() -> Slot) -> Slot {
        let (Place { x, y, .. }, within) = Place::of((), point);
        let first = &mut self.first_slots[(y / SIDE % 2) as usize][(x / SIDE % 2) as usize];
        if *first == UNLINKED {
            *first = locate() - within;
        }
        *first + within
    }
}
