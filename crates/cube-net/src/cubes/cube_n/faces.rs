//! Six square faces of any kind of sticker, and the turning of their layers.

use alloc::vec::Vec;

use grid_geom::{Direction, Side, Turn};

use super::frame::Frame;
use super::ring::{Cell, pass_round};
use crate::arrays::{self, MapCopy};
use crate::notation::layer_move::Block;

/// The stickers of a cube. A face's own rotation is counted in `spins` and not carried out, so a
/// turn moves only the rings of stickers around its layers.
#[derive(Clone)]
pub(super) struct Faces<T> {
    pub(super) size: usize,
    stickers: Vec<T>,
    /// How far each face has turned since it was stored.
    spins: [Turn; 6],
    /// How to index the first stored face when its north, east, south or west edge is at the top.
    frames: [Frame; 4],
}

/// For each side, its four neighbours in clockwise order, each with the edge that they share.
const RINGS: [[(Side, Direction); 4]; 6] = {
    let mut rings = [[(Side::Up, Direction::North); 4]; 6];
    let mut index = 0;
    while index < 24 {
        let side = Side::ALL[index / 4];
        let neighbor = side.neighbor(Direction::ALL[index % 4]);
        rings[index / 4][index % 4] = (
            neighbor,
            neighbor.direction_to(side).expect("they are adjacent"),
        );
        index += 1;
    }
    rings
};

impl<T: Cell> Faces<T> {
    /// Takes `6 * size * size` stickers in facelet order.
    pub(super) fn new(size: usize, stickers: Vec<T>) -> Self {
        let (row, last) = (size as isize, size - 1);
        let frames = [
            (0, row, 1),
            (last, -1, row),
            (last * size + last, -row, -1),
            (last * size, 1, -row),
        ]
        .map_copy(|(top_left, down, right)| Frame {
            top_left,
            down,
            right,
        });
        Self {
            size,
            stickers,
            spins: [Turn::Zero; 6],
            frames,
        }
    }

    #[inline]
    fn frame(&self, face: Side, top: Direction) -> Frame {
        let frame = self.frames[top.index().wrapping_sub(self.spins[face.index()] as usize) % 4];
        Frame {
            top_left: frame.top_left + face.index() * self.size * self.size,
            ..frame
        }
    }

    /// Where a sticker is stored.
    #[inline]
    pub(super) fn slot(&self, face: Side, row: usize, column: usize) -> usize {
        self.frame(face, Direction::North).at(row, column)
    }

    /// Where each sticker is stored, in facelet order.
    pub(super) fn slots(&self) -> impl Iterator<Item = usize> + use<T> {
        let (size, frames) = (
            self.size,
            Side::ALL.map_copy(|face| self.frame(face, Direction::North)),
        );
        frames.into_iter().flat_map(move |frame| {
            (0..size).flat_map(move |row| (0..size).map(move |column| frame.at(row, column)))
        })
    }

    /// The stickers in facelet order.
    pub(super) fn iter(&self) -> impl Iterator<Item = T> {
        self.slots().map(|slot| self.stickers[slot])
    }

    /// For each layer from a side on, its row of each neighbouring face, in clockwise order.
    pub(super) fn belts(&self, side: Side) -> Vec<T> {
        let frames = RINGS[side.index()].map_copy(|(face, top)| self.frame(face, top));
        let mut belts = Vec::with_capacity(4 * self.size * self.size);
        for row in 0..self.size {
            for frame in frames {
                belts.extend((0..self.size).map(|column| self.stickers[frame.at(row, column)]));
            }
        }
        belts
    }

    /// The stickers as they are stored, which is face by face.
    pub(super) fn stored(&self) -> &[T] {
        &self.stickers
    }

    pub(super) fn stored_mut(&mut self) -> &mut [T] {
        &mut self.stickers
    }

    /// Carries the counted rotations out, so that the stickers are stored in facelet order.
    pub(super) fn settle(&mut self) {
        let area = self.size * self.size;
        let mut settled = Vec::new();
        for face in Side::ALL {
            if self.spins[face.index()] != Turn::Zero {
                let frame = self.frame(face, Direction::North);
                settled.clear();
                for row in 0..self.size {
                    settled
                        .extend((0..self.size).map(|column| self.stickers[frame.at(row, column)]));
                }
                self.stickers[face.index() * area..][..area].copy_from_slice(&settled);
                self.spins[face.index()] = Turn::Zero;
            }
        }
    }

    #[inline]
    pub(super) fn turn(
        &mut self,
        Block {
            side,
            first,
            last,
            turn,
        }: Block,
    ) {
        // Seen with the turning side at the top, a layer is one row of each neighbour. Taking the
        // neighbours backwards makes a counterclockwise turn the same cycle as a clockwise one.
        let stride = usize::from(turn.quarters() | 1);
        let frames: [Frame; 4] = arrays::from_fn(|index| {
            let (face, top) = RINGS[side.index()][index * stride % 4];
            self.frame(face, top)
        });
        let frames = frames.map_copy(|frame| frame.cropped(first, 0));
        let extent = (last + 1 - first, self.size);
        if turn == Turn::Half {
            pass_round::<T, 2>(&mut self.stickers, frames, extent);
        } else {
            pass_round::<T, 1>(&mut self.stickers, frames, extent);
        }

        let mut spin =
            |face: Side, turn| self.spins[face.index()] = self.spins[face.index()].then(turn);
        spin(side, if first == 0 { turn } else { Turn::Zero });
        spin(
            side.opposite(),
            if last + 1 == self.size {
                turn.inverse()
            } else {
                Turn::Zero
            },
        );
    }
}
