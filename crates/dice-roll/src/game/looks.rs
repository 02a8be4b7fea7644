//! Numbers for the *looks* of a die: the labels on its six sides, however they came there.

use core::hash::Hash;

use grid_geom::Direction;

use crate::dice::Die;
use crate::interner::Interner;

const UNKNOWN: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Looks<T>(Interner<[T; 6], Look<T>>);

#[derive(Clone)]
struct Look<T> {
    /// The first die that was seen to look so.
    die: Die<T>,
    /// The number of the look after a roll each way, once that has been needed.
    rolled: [u32; 4],
}

impl<T: Copy> Looks<T> {
    pub(super) fn new() -> Self {
        Self(Interner::new())
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.bytes()
    }

    /// The look after a roll each way, or `u32::MAX` where that has not been needed yet.
    #[inline(always)]
    pub(super) fn known_rolls(&self, look: u32) -> [u32; 4] {
        self.0.value(look).rolled
    }

    /// A die that has this look.
    #[inline(always)]
    pub(super) fn die(&self, look: u32) -> Die<T> {
        // A whole copy moves the padding too, in pieces whose overlap stalls the processor.
        let die = &self.0.value(look).die;
        Die::new(die.handedness(), *die.labels()).with_orientation(die.orientation())
    }
}

impl<T: Copy + Eq + Hash> Looks<T> {
    pub(super) fn find(&self, die: Die<T>) -> Option<u32> {
        self.0.find(&die.sides())
    }

    #[inline]
    pub(super) fn intern(&mut self, die: Die<T>) -> u32 {
        let rolled = [UNKNOWN; 4];
        self.0.intern(die.sides(), Look { die, rolled })
    }

    /// The look after a roll.
    #[inline(always)]
    pub(super) fn rolled(&mut self, look: u32, direction: Direction) -> u32 {
        match self.0.value(look).rolled[direction.index()] {
            UNKNOWN => self.learn_roll(look, direction),
            known => known,
        }
    }

    #[cold]
    fn learn_roll(&mut self, look: u32, direction: Direction) -> u32 {
        let rolled = self.intern(self.die(look).rolled(direction));
        self.0.value_mut(look).rolled[direction.index()] = rolled;
        rolled
    }
}
