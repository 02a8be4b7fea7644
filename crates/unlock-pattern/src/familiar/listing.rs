//! Lists the patterns that [`likeness`](super::likeness) recognises one at a time.

use alloc::vec::Vec;

use super::figures::FIGURES;
use super::frame::{Frame, Position};
use super::likeness::{Line, MIN_DOTS_TO_RESEMBLE, Share, shows_through, vertices};
use crate::lock::Lock;
use crate::pattern::{DotList, Pattern};

impl Lock {
    /// Its [full figures](Pattern::is_full_figure), ascending.
    pub(crate) fn full_figures(self) -> Vec<Pattern> {
        let trace = |line: &Line| {
            let touches = vertices(line).filter_map(|index| self.dot(line[index].0, line[index].1));
            self.trace(touches).ok()
        };
        // A figure can lose its look, if it goes backwards over a dot not yet taken.
        let drawings = drawings(Frame::filling(self));
        distinct((drawings.iter().filter_map(trace)).filter(Pattern::is_full_figure))
    }

    /// Its [familiar](Pattern::is_familiar) patterns of five dots or more, ascending. This is for
    /// locks of up to nine dots: larger ones have far too many, and the two rules differ on them.
    pub(crate) fn familiar_patterns(self) -> Vec<Pattern> {
        let mut patterns = Vec::new();
        let mut add_if_legal = |line: &[Position]| {
            let dots = line
                .iter()
                .filter_map(|&(column, row)| self.dot(column, row));
            patterns.extend(self.pattern(dots).ok());
        };
        for frame in Frame::all(self) {
            let spans_frame = |line: &[Position]| Frame::around(line.iter().copied()) == frame;
            for whole in drawings(frame).iter().filter(|whole| spans_frame(whole)) {
                (MIN_DOTS_TO_RESEMBLE..=whole.len())
                    .filter(|&length| Share::Most.is_reached(length, whole.len()))
                    .flat_map(|length| whole.windows(length))
                    .filter(|run| spans_frame(run))
                    .for_each(&mut add_if_legal);

                for added in Frame::filling(self)
                    .positions()
                    .filter(|at| !whole.contains(at))
                {
                    for index in 0..=whole.len() {
                        let mut line = Line::from_slice(whole);
                        line.insert(index, added);
                        if shows_through(frame, &line, index) {
                            add_if_legal(&line);
                        }
                    }
                }
            }
        }
        distinct(patterns)
    }
}

/// Every figure in a frame, facing each way, forwards and backwards.
fn drawings(frame: Frame) -> Vec<Line> {
    let mut drawings = Vec::new();
    for (size, placements) in frame.placements() {
        let figures = FIGURES.map(|figure| figure.draw(size));
        for placement in placements {
            let mut by_cell = [(0, 0); Lock::MAX_DOTS];
            for position in frame.positions() {
                by_cell[usize::from(placement.cell_at(position))] = position;
            }
            for cells in figures.iter().filter(|&&cells| cells != DotList::EMPTY) {
                let line = cells
                    .as_slice()
                    .iter()
                    .map(|&cell| by_cell[usize::from(cell)]);
                drawings.extend([line.clone().collect(), line.rev().collect()]);
            }
        }
    }
    distinct(drawings)
}

fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items.dedup();
    items
}
