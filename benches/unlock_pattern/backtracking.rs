//! The baseline for shapes: backtracking on 3×3 with bit masks and a table of strokes.
//!
//! It follows only strokes that are legal and within the shape, and prunes nothing else.

use unlock_pattern::{Lock, Shape};

const ALL_DOTS: u32 = (1 << 9) - 1;

#[derive(Clone, Copy, Default)]
struct Stroke {
    /// One bit for each dot-to-dot piece that it draws.
    pieces: u64,
    passed_over: u32,
}

pub(crate) struct Backtracking {
    strokes: [[Stroke; 9]; 9],
}

struct Walk<F> {
    shape: u64,
    path: [u8; 9],
    found: F,
}

fn piece((lower, higher): (u8, u8)) -> u64 {
    1 << (higher * (higher - 1) / 2 + lower)
}

/// A shape as this baseline takes it.
pub(crate) fn pieces(shape: &Shape) -> u64 {
    shape.strokes().map(piece).sum()
}

impl Backtracking {
    pub(crate) fn new() -> Self {
        let mut strokes = [[Stroke::default(); 9]; 9];
        for (from, row) in (0..).zip(&mut strokes) {
            for (to, stroke) in (0..).zip(row) {
                if let Ok(shape) = Lock::ANDROID.shape([(from, to)]) {
                    stroke.pieces = pieces(&shape);
                    stroke.passed_over = shape.strokes().skip(1).map(|(dot, _)| 1 << dot).sum();
                }
            }
        }
        Self { strokes }
    }

    pub(crate) fn for_each_pattern(&self, shape: u64, found: impl FnMut(&[u8])) {
        let path = [0; 9];
        let mut walk = Walk { shape, path, found };
        for first in 0..9 {
            walk.path[0] = first;
            self.extend(&mut walk, 1, ALL_DOTS ^ 1 << first, 0);
        }
    }

    fn extend(&self, walk: &mut Walk<impl FnMut(&[u8])>, length: usize, free: u32, drawn: u64) {
        if drawn == walk.shape && length >= 4 {
            (walk.found)(&walk.path[..length]);
        }
        let strokes = &self.strokes[usize::from(walk.path[length - 1])];
        let mut untried = free;
        while untried != 0 {
            let next = untried.trailing_zeros();
            untried &= untried - 1;
            let stroke = strokes[next as usize];
            if stroke.pieces & !walk.shape == 0 && stroke.passed_over & free == 0 {
                walk.path[length] = next as u8;
                self.extend(walk, length + 1, free ^ 1 << next, drawn | stroke.pieces);
            }
        }
    }
}
