//! What turns and symmetries do to one coordinate, worked out once on whole cubes.

use alloc::boxed::Box;
use core::iter;

use crate::arrays::MapCopy;
use crate::cubes::Cube;
use crate::engine::classes::{Classes, SymCoordinate};
use crate::engine::coordinate::Coordinate;
use crate::engine::move_set::MoveSet;
use crate::engine::symmetry::Symmetry;
use crate::notation::Move;

pub(super) const FACE_TURNS: usize = Move::FACE_TURNS.len();

/// For each value of a coordinate and each symmetry, a value read from the conjugated cube.
#[derive(Clone)]
pub(super) struct ConjugationTable<T>(Box<[[T; Symmetry::ABOUT_AN_AXIS]]>);

impl<T: Copy> ConjugationTable<T> {
    /// Takes a cube for each value. `read` gets each conjugate, and the symmetry that made it.
    pub(super) fn new(examples: &[Cube], read: impl Fn(&Cube, Symmetry) -> T) -> Self {
        let row = |&cube: &Cube| {
            Symmetry::upright().map_copy(|symmetry| read(&symmetry.conjugate(cube), symmetry))
        };
        Self(examples.iter().map(row).collect())
    }

    #[inline]
    pub(super) fn conjugate(&self, value: u16, symmetry: Symmetry) -> T {
        self.0[usize::from(value)][symmetry.upright_index()]
    }
}

/// The move table of a [`SymCoordinate`], which needs a row only for each class.
#[derive(Clone)]
pub(super) struct SymMoveTable {
    pub(super) classes: Classes,
    /// For each class, its representative after each face turn.
    turned: Box<[[SymCoordinate; FACE_TURNS]]>,
}

impl SymMoveTable {
    pub(super) fn new(coordinate: Coordinate, count: usize) -> Self {
        let neighbors = |cube: Cube| MoveSet::FACE_TURNS.moves().map(move |turn| cube * turn);
        let conjugates =
            |cube, symmetry: Symmetry| iter::once(coordinate(&symmetry.conjugate(cube)).into());
        let (classes, representatives) = Classes::new(count, Cube::SOLVED, neighbors, conjugates);
        let row = |cube: Cube| {
            Move::FACE_TURNS.map_copy(|turn| classes.of(coordinate(&(cube * turn)).into()))
        };
        let turned = representatives.into_iter().map(row).collect();
        Self { classes, turned }
    }

    /// The function that gives a value after a turn. It makes the conjugate turn on the
    /// representative, and then joins the symmetry that led there to the one that leads on.
    #[inline]
    pub(super) fn neighbors(&self, value: SymCoordinate) -> impl Fn(Move) -> SymCoordinate {
        let (row, symmetry) = (&self.turned[value.class()], value.symmetry());
        move |turn| {
            let next = row[symmetry.conjugate_move(turn).index()];
            SymCoordinate::new(next.class(), symmetry.then(next.symmetry()))
        }
    }
}
