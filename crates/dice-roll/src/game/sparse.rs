//! The positions that have no dense storage, in a hash table that takes them in batches.

use alloc::vec::Vec;
use core::hash::Hash;

use grid_geom::Point;

use super::state_size::{StateSize, copy_to_keep};
use crate::interner::{Interner, Lookup};
use crate::memory::MemoryUse;

/// A cell's column and row, and a die's number. They count from 0, so that a small board takes few tiles.
pub(super) type Place = (u32, u32, u32);

#[inline(always)]
pub(super) const fn place(point: Point, die: u32) -> Place {
    (point.x as u32 - 1, point.y as u32 - 1, die)
}

/// A place with one of the first dice is packed into 30 bits, since a board has at most 2²² cells.
const DIE_BITS: u32 = 6;
/// Any other place is this plus its number in a list.
const FIRST_LISTED: u32 = 1 << 31;

/// Positions, numbered from 0. Each is a state and a [`Place`], which is kept in 32 bits.
#[derive(Clone)]
pub(super) struct Sparse<S> {
    table: Interner<(S, u32)>,
    listed_places: Interner<Place>,
    x_bits: u32,
    /// The positions that are still to be looked up.
    batch: Vec<Lookup<(S, u32)>>,
    /// What the states own on the heap.
    memory: MemoryUse,
}

impl<S> Sparse<S> {
    pub(super) fn new(board_width: usize) -> Self {
        Self {
            table: Interner::new(),
            listed_places: Interner::new(),
            x_bits: board_width.ilog2() + 1,
            batch: Vec::new(),
            memory: MemoryUse::default(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.table.len()
    }

    #[inline(always)]
    pub(super) fn bytes(&self) -> usize {
        self.table.bytes() + self.listed_places.bytes() + self.memory.bytes()
    }

    #[inline(always)]
    pub(super) fn state(&self, number: u32) -> &S {
        &self.table.key(number).0
    }

    #[inline(always)]
    pub(super) fn place(&self, number: u32) -> Place {
        let code = self.table.key(number).1;
        if let Some(listed) = code.checked_sub(FIRST_LISTED) {
            return *self.listed_places.key(listed);
        }
        let (cell, die) = (code >> DIE_BITS, code % (1 << DIE_BITS));
        (cell % (1 << self.x_bits), cell >> self.x_bits, die)
    }

    #[inline(always)]
    fn packed(&self, (x, y, die): Place) -> Option<u32> {
        (die < 1 << DIE_BITS).then(|| (y << self.x_bits | x) << DIE_BITS | die)
    }
}

impl<S: Clone + Eq + Hash> Sparse<S> {
    pub(super) fn find(&self, place: Place, state: &S) -> Option<u32> {
        let listed = || Some(FIRST_LISTED + self.listed_places.find(&place)?);
        let code = self.packed(place).or_else(listed)?;
        self.table.find(&(state.clone(), code))
    }

    /// Whether a number stands for this position.
    #[inline(always)]
    pub(super) fn is(&self, number: u32, place: Place, state: &S) -> bool {
        let (kept, code) = self.table.key(number);
        self.packed(place) == Some(*code) && kept == state
    }

    /// Adds a position to the batch.
    #[inline(always)]
    pub(super) fn ask(&mut self, place: Place, state: S) {
        let code = match self.packed(place) {
            Some(code) => code,
            None => FIRST_LISTED + self.listed_places.intern(place, ()),
        };
        self.batch.push(self.table.lookup((state, code)));
    }

    /// Empties the batch, and gives the number of each position in it. New ones are added.
    #[inline]
    pub(super) fn answers(&mut self, state_size: StateSize<S>) -> impl Iterator<Item = u32> {
        self.table.intern_all(&mut self.batch, |(state, code)| {
            let (copy, bytes) = copy_to_keep(state, state_size);
            self.memory.add(bytes);
            (copy, *code)
        });
        self.batch.drain(..).map(|lookup| lookup.number)
    }
}
