//! Whether a pattern looks like a figure.
//!
//! There is one rule. Stretch a figure over the smallest frame that holds some dots, turned or
//! mirrored in any way, and read it from either end. A pattern is *familiar* if it is more than half
//! of such a drawing, or is all of one but for a dot that was added anywhere.

use smallvec::SmallVec;

use super::figures::{FIGURES, Fingerprint, stroke_bit};
use super::frame::{CANVAS, Frame, Placement, Position, cell};
use crate::lock::{Lock, Rule};
use crate::pattern::{DotList, Pattern};
use crate::sets::DotSet;

/// Almost any four dots resemble some figure. So few are familiar only as a full figure.
pub(super) const MIN_DOTS_TO_RESEMBLE: usize = 5;

/// The positions of some dots, in the order that they are joined.
pub(super) type Line = SmallVec<[Position; Lock::MAX_DOTS]>;

/// How much of a figure some dots must draw, without a break.
#[derive(Clone, Copy)]
pub(super) enum Share {
    All,
    Most,
}

impl Share {
    pub(super) const fn is_reached(self, drawn: usize, of_figure: usize) -> bool {
        match self {
            Self::All => drawn == of_figure,
            Self::Most => drawn <= of_figure && 2 * drawn > of_figure,
        }
    }
}

impl Pattern {
    /// Whether it is most of a figure, or a whole one with a dot added, at any size and place.
    pub(crate) fn is_familiar(&self) -> bool {
        if self.dots().len() < MIN_DOTS_TO_RESEMBLE {
            return self.is_full_figure();
        }
        let (lock, line) = (self.lock(), self.line());
        let is_added = |index| {
            let rest = as_seen(lock, without(&line, index));
            let frame = Frame::around(rest.iter().copied());
            shows_through(frame, &line, index) && draws(lock, frame, Share::All, &rest)
        };
        draws_most(lock, line.clone()) || vertices(&line).any(is_added)
    }

    /// Whether it is a whole figure, drawn across the whole lock.
    pub(crate) fn is_full_figure(&self) -> bool {
        let (lock, line) = (self.lock(), self.line());
        let seen = as_seen(lock, line.clone());
        // Under LineageOS's rule, several patterns can look the same. Only the one that a finger
        // makes by touching the vertices counts.
        let touches = vertices(&line).map(|index| self.dots()[index]);
        draws_from_an_end(Frame::filling(lock), Share::All, &seen)
            && lock.trace(touches).as_ref() == Ok(self)
    }

    /// Whether leaving out one dot leaves most of a figure.
    #[cfg(feature = "rand")]
    pub(crate) fn is_nearly_familiar(&self) -> bool {
        let line = self.line();
        vertices(&line).any(|index| draws_most(self.lock(), without(&line, index)))
    }

    fn line(&self) -> Line {
        let position = |&dot| self.lock().column_and_row(dot);
        self.dots().iter().map(position).collect()
    }
}

fn draws_most(lock: Lock, line: Line) -> bool {
    let line = as_seen(lock, line);
    draws(
        lock,
        Frame::around(line.iter().copied()),
        Share::Most,
        &line,
    )
}

/// Whether a line draws this share of some figure that is stretched over a frame.
fn draws(lock: Lock, frame: Frame, share: Share, line: &[Position]) -> bool {
    // An O has no ends, so it may start anywhere. On the smallest locks, the model's walk finds those.
    let is_an_o = lock.dot_count() > Lock::ANDROID.dot_count()
        && share.is_reached(line.len(), frame.border_len())
        && line
            .windows(2)
            .all(|pair| frame.is_step_along_border(pair[0], pair[1]));
    is_an_o || draws_from_an_end(frame, share, line)
}

fn draws_from_an_end(frame: Frame, share: Share, line: &[Position]) -> bool {
    frame.placements().into_iter().any(|(size, placements)| {
        // For each placement, the line's strokes as a fingerprint holds them.
        let mut strokes = [0; 4];
        for pair in line.windows(2) {
            for (strokes, placement) in strokes.iter_mut().zip(placements) {
                *strokes |= stroke_bit(placement.cell_at(pair[0]), placement.cell_at(pair[1]));
            }
        }
        (FIGURES.iter().zip(Fingerprint::of_figures(size))).any(|(figure, whole)| {
            share.is_reached(line.len(), whole.length.into())
                && placements.iter().zip(strokes).any(|(&placement, strokes)| {
                    strokes & !whole.strokes == 0 && is_run(line, placement, &figure.draw(size))
                })
        })
    })
}

/// Whether a line is an unbroken part of a drawing, forwards or backwards.
fn is_run(line: &[Position], placement: Placement, drawing: &DotList) -> bool {
    let cells = || line.iter().map(|&position| placement.cell_at(position));
    let mut runs = drawing.as_slice().windows(line.len());
    runs.any(|run| cells().eq(run.iter().copied()) || cells().rev().eq(run.iter().copied()))
}

/// Whether a figure in this frame can still be seen once the dot at index `added` has joined it.
///
/// A figure in a frame of under nine dots is lost beside a long stroke, so the dot must join it as
/// a neighbour. Otherwise over 10,000 patterns of 3×3 would be familiar or short, which is more
/// than its weak and medium bands hold.
pub(super) fn shows_through(frame: Frame, line: &[Position], added: usize) -> bool {
    let (column, row) = line[added];
    let mut with_both_sides = line.iter().take(added + 2).skip(added.saturating_sub(1));
    frame.dot_count() >= Lock::ANDROID.dot_count()
        || with_both_sides.all(|&(x, y)| x.abs_diff(column) <= 1 && y.abs_diff(row) <= 1)
}

fn without(line: &[Position], index: usize) -> Line {
    let mut rest = Line::from_slice(line);
    rest.remove(index);
    rest
}

/// Fills in the dots that LineageOS's rule lets a stroke skip, since the line still runs through them.
fn as_seen(lock: Lock, line: Line) -> Line {
    if lock.rule() == Rule::Android {
        return line;
    }
    let lax = CANVAS.with_rule(lock.rule());
    let (mut seen, mut taken, mut previous) = (Line::new(), DotSet::EMPTY, None);
    let mut see = |cell| {
        if !taken.contains(cell) {
            seen.push(CANVAS.column_and_row(cell));
            taken = taken.with(cell);
        }
    };
    for &position in &line {
        let to = cell(position);
        if let Some(from) = previous.replace(to)
            && !lax.forbids_skipping(from, to)
        {
            CANVAS.prerequisites(from, to).for_each(&mut see);
        }
        see(to);
    }
    seen
}

/// The indices of its ends, and of each dot where it turns. Only such a dot can have been added,
/// since the line would pass through any other anyway.
pub(super) fn vertices(line: &[Position]) -> impl Iterator<Item = usize> {
    let stroke_to = |index: usize| {
        let ((x, y), (to_x, to_y)) = (line[index - 1], line[index]);
        (to_x as i8 - x as i8, to_y as i8 - y as i8)
    };
    (0..line.len()).filter(move |&index| {
        index == 0 || index == line.len() - 1 || {
            let ((x, y), (next_x, next_y)) = (stroke_to(index), stroke_to(index + 1));
            x * next_y != y * next_x || x * next_x + y * next_y < 0
        }
    })
}
