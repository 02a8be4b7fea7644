//! Passes the stickers of some layers round the four faces that they cross.

use super::frame::Frame;
use super::tile::Tile;

/// What a face can hold.
pub(super) trait Cell: Copy {
    /// The cells as bytes, if they are, since those can move eight at a time.
    fn as_bytes(cells: &mut [Self]) -> Option<&mut [u8]>;
}

impl Cell for u8 {
    fn as_bytes(cells: &mut [u8]) -> Option<&mut [u8]> {
        Some(cells)
    }
}

impl Cell for u32 {
    fn as_bytes(_: &mut [u32]) -> Option<&mut [u8]> {
        None
    }
}

/// Passes a rectangle of stickers from each frame to the one `STEP` further on.
#[inline(always)]
pub(super) fn pass_round<T: Cell, const STEP: usize>(
    stickers: &mut [T],
    frames: [Frame; 4],
    extent: (usize, usize),
) {
    match T::as_bytes(stickers) {
        Some(bytes) if extent.0 >= Tile::SIDE => pass_tiles::<STEP>(bytes, frames, extent),
        _ => pass_singly::<T, STEP>(stickers, frames, extent),
    }
}

#[inline(always)]
fn pass_singly<T: Copy, const STEP: usize>(
    stickers: &mut [T],
    mut frames: [Frame; 4],
    (rows, columns): (usize, usize),
) {
    for _ in 0..rows {
        let mut slots = frames.map(|frame| frame.top_left);
        for _ in 0..columns {
            let taken = slots.map(|slot| stickers[slot]);
            for index in 0..4 {
                stickers[slots[index]] = taken[(index + 4 - STEP) % 4];
                slots[index] = slots[index].wrapping_add_signed(frames[index].right);
            }
        }
        frames = frames.map(|frame| frame.cropped(1, 0));
    }
}

/// Not inlined, so that thin blocks do not pay for its stack.
#[inline(never)]
fn pass_tiles<const STEP: usize>(
    stickers: &mut [u8],
    frames: [Frame; 4],
    (rows, columns): (usize, usize),
) {
    let [tiled_rows, tiled_columns] = [rows, columns].map(|lines| lines - lines % Tile::SIDE);
    let from = |row, column| frames.map(|frame| frame.cropped(row, column));
    // Down the rows first, so that a cache line that runs that way is used up at once.
    for column in (0..tiled_columns).step_by(Tile::SIDE) {
        for row in (0..tiled_rows).step_by(Tile::SIDE) {
            let [a, b, c, d] = from(row, column);
            let taken = [
                Tile::read(stickers, a),
                Tile::read(stickers, b),
                Tile::read(stickers, c),
                Tile::read(stickers, d),
            ];
            let before = |index: usize| taken[(index + 4 - STEP) % 4];
            before(0).write(stickers, a);
            before(1).write(stickers, b);
            before(2).write(stickers, c);
            before(3).write(stickers, d);
        }
    }
    pass_singly::<u8, STEP>(
        stickers,
        from(0, tiled_columns),
        (tiled_rows, columns - tiled_columns),
    );
    pass_singly::<u8, STEP>(stickers, from(tiled_rows, 0), (rows - tiled_rows, columns));
}
