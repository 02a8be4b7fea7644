//! Numbers for dice. Two dice are one if they show the same labels, however those came there.

use core::hash::{Hash, Hasher};

use grid_geom::Direction;

use crate::dice::Die;
use crate::interner::Interner;

const UNKNOWN: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Dice<T>(Interner<Sides<T>, Entry<T>>);

/// The labels that a die shows.
#[derive(Clone, PartialEq, Eq)]
struct Sides<T>([T; 6]);

impl<T: Copy + Hash> Hash for Sides<T> {
    /// Unlike an array, a tuple hashes with no length and no loop, so small labels make one word.
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        <(T, T, T, T, T, T)>::from(self.0).hash(hasher);
    }
}

#[derive(Clone)]
struct Entry<T> {
    /// The first die that was seen to show these labels.
    die: Die<T>,
    /// The die's number after a roll each way, once that has been needed.
    rolled: [u32; 4],
}

impl<T: Copy> Dice<T> {
    pub(super) fn new() -> Self {
        Self(Interner::new())
    }

    #[inline(always)]
    pub(super) fn bytes(&self) -> usize {
        self.0.bytes()
    }

    #[inline(always)]
    pub(super) fn get(&self, number: u32) -> Die<T> {
        // A plain copy moves the padding too, in pieces whose overlap stalls the processor.
        let die = &self.0.value(number).die;
        Die::new(die.handedness(), *die.labels()).with_orientation(die.orientation())
    }
}

impl<T: Copy + Eq + Hash> Dice<T> {
    pub(super) fn find(&self, die: Die<T>) -> Option<u32> {
        self.0.find(&Sides(die.sides()))
    }

    #[inline(always)]
    pub(super) fn intern(&mut self, die: &Die<T>) -> u32 {
        let rolled = [UNKNOWN; 4];
        self.0
            .intern(Sides(die.sides()), Entry { die: *die, rolled })
    }

    /// A die's number after a roll.
    #[inline(always)]
    pub(super) fn rolled(&mut self, number: u32, direction: Direction) -> u32 {
        match self.0.value(number).rolled[direction.index()] {
            UNKNOWN => self.learn_roll(number, direction),
            known => known,
        }
    }

    #[cold]
    fn learn_roll(&mut self, number: u32, direction: Direction) -> u32 {
        let rolled = self.intern(&self.get(number).rolled(direction));
        self.0.value_mut(number).rolled[direction.index()] = rolled;
        rolled
    }
}
