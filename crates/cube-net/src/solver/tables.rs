//! What turns and symmetries do to one coordinate, worked out once on whole cubes.

use alloc::boxed::Box;
use alloc::vec;
use core::array;

use super::coordinate::Coordinate;
use super::symmetry::{Symmetries, Symmetry};
use super::turn::FaceTurn;
use crate::Cube;

/// A coordinate after each of the first `TURNS` face turns.
#[derive(Clone)]
pub(super) struct TurnTable<const TURNS: usize>(Box<[[u16; TURNS]]>);

impl<const TURNS: usize> TurnTable<TURNS> {
    pub(super) fn new<C: Coordinate>() -> Self {
        let row = |cube: Cube| {
            array::from_fn(|index| C::of(&(cube * FaceTurn::from_index(index).cube())))
        };
        Self((0..C::COUNT).map(C::example).map(row).collect())
    }

    #[inline]
    pub(super) fn row(&self, value: u16) -> &[u16; TURNS] {
        &self.0[usize::from(value)]
    }
}

/// Something about the image of a coordinate under each symmetry.
#[derive(Clone)]
pub(super) struct ImageTable<T>(Box<[[T; Symmetry::COUNT]]>);

impl<T: Copy> ImageTable<T> {
    pub(super) fn new<C: Coordinate>(read: impl Fn(&Cube, Symmetry) -> T) -> Self {
        let maps = Symmetry::all().map(|symmetry| (symmetry, symmetry.map()));
        let row = |cube| {
            maps.each_ref()
                .map(|(symmetry, map)| read(&map(cube), *symmetry))
        };
        Self((0..C::COUNT).map(C::example).map(row).collect())
    }

    #[inline]
    pub(super) fn image(&self, value: u16, symmetry: Symmetry) -> T {
        self.0[usize::from(value)][symmetry.index()]
    }
}

/// The least of a value's images, and the symmetries that lead there.
#[derive(Clone, Copy, Default)]
pub(super) struct Class {
    pub(super) least: u16,
    pub(super) symmetries: Symmetries,
}

/// The class of each value of a coordinate.
#[derive(Clone)]
pub(super) struct ClassTable(Box<[Class]>);

impl ClassTable {
    pub(super) fn new<C: Coordinate>() -> Self {
        let maps = Symmetry::all().map(|symmetry| (symmetry, symmetry.inverse_map()));
        let mut classes = vec![Class::default(); usize::from(C::COUNT)];
        for least in 0..C::COUNT {
            if !classes[usize::from(least)].symmetries.is_empty() {
                continue;
            }
            let cube = C::example(least);
            for (symmetry, inverse_map) in &maps {
                let class = &mut classes[usize::from(C::of(&inverse_map(cube)))];
                class.least = least;
                class.symmetries.insert(*symmetry);
            }
        }
        Self(classes.into())
    }

    #[inline]
    pub(super) fn class(&self, value: u16) -> Class {
        self.0[usize::from(value)]
    }
}
