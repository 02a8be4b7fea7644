//! Moves 8×8 stickers at a time, for thick blocks.

use super::frame::Frame;

/// A square of stickers at the top left of a frame, with each stored line in one word.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    lines: [u64; Self::SIDE],
    lines_are_rows: bool,
}

impl Tile {
    pub(super) const SIDE: usize = size_of::<u64>();

    /// Whether the stored lines are rows, whether they run backwards, and where each starts.
    #[inline(always)]
    fn layout(frame: Frame) -> (bool, bool, impl Fn(usize) -> usize) {
        let are_rows = frame.right.abs() == 1;
        let (along, across) = if are_rows {
            (frame.right, frame.down)
        } else {
            (frame.down, frame.right)
        };
        let first = frame.top_left - if along < 0 { Self::SIDE - 1 } else { 0 };
        (are_rows, along < 0, move |line| {
            first.wrapping_add_signed(line as isize * across)
        })
    }

    #[inline(always)]
    pub(super) fn read(stickers: &[u8], frame: Frame) -> Self {
        let (lines_are_rows, is_backwards, start) = Self::layout(frame);
        let mut lines = [0; Self::SIDE];
        for (index, line) in lines.iter_mut().enumerate() {
            let mut bytes = [0; Self::SIDE];
            bytes.copy_from_slice(&stickers[start(index)..start(index) + Self::SIDE]);
            *line = u64::from_le_bytes(bytes);
        }
        if is_backwards {
            lines = lines.map(u64::swap_bytes);
        }
        Self {
            lines,
            lines_are_rows,
        }
    }

    #[inline(always)]
    pub(super) fn write(mut self, stickers: &mut [u8], frame: Frame) {
        let (lines_are_rows, is_backwards, start) = Self::layout(frame);
        if lines_are_rows != self.lines_are_rows {
            self.swap_across_diagonal::<1>(0x00ff_00ff_00ff_00ff);
            self.swap_across_diagonal::<2>(0x0000_ffff_0000_ffff);
            self.swap_across_diagonal::<4>(0x0000_0000_ffff_ffff);
        }
        if is_backwards {
            self.lines = self.lines.map(u64::swap_bytes);
        }
        for (index, line) in self.lines.iter().enumerate() {
            stickers[start(index)..start(index) + Self::SIDE].copy_from_slice(&line.to_le_bytes());
        }
    }

    /// One of the three steps of a transposition: it swaps squares of side `HALF`.
    #[inline(always)]
    fn swap_across_diagonal<const HALF: usize>(&mut self, low_halves: u64) {
        for pair in 0..Self::SIDE / 2 {
            let upper = pair / HALF * 2 * HALF + pair % HALF;
            let difference =
                (self.lines[upper] >> (8 * HALF) ^ self.lines[upper + HALF]) & low_halves;
            self.lines[upper] ^= difference << (8 * HALF);
            self.lines[upper + HALF] ^= difference;
        }
    }
}
