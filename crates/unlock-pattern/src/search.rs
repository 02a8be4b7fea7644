//! From a shape to the patterns that draw it.
//!
//! A shape is a set of longest straight *lines*. The search is depth-first, lowest dot first, and
//! only ever moves along a line. Three facts prune it, and none loses a pattern:
//!
//! 1. A line's *tip* is only reached by a stroke that ends there, and at most two strokes end at
//!    a dot. So a dot that is the tip of two lines starts no pattern, and is no *stop* on a third.
//! 2. A dot with only one other stop to go to is the pattern's first or last.
//! 3. Later strokes join free dots, so what is undrawn of a line must lie between its free stops.
//!    If that would fail once the finger leaves a dot, the finger must leave along that line.
//!    For a line whose only stops are its tips, that is known beforehand: they are *partners*.

use core::iter::FusedIterator;

use smallvec::SmallVec;

use crate::dot_set::{DotSet, highest, lowest, members, only, without_lowest};
use crate::pattern::DotList;
use crate::shape::INLINE_LINES;
use crate::{Lock, Pattern, Shape};

const INLINE_DOTS: usize = Lock::ANDROID.dot_count() as usize;

/// Bit `n` is line `n`. A shape that can be drawn has fewer lines than the lock has dots.
type LineSet = u64;

impl Shape {
    /// Every pattern that draws it, lazily and in ascending order. There may be none.
    ///
    /// On 3×3 there are at most four, and the heap is not used. On a large lock a dense shape can
    /// have very many, and the search for the next one can take **longer than anyone can wait**.
    /// For a shape from outside your program, use [`patterns_bounded`](Self::patterns_bounded).
    #[inline]
    pub fn patterns(&self) -> Patterns {
        Patterns::new(self)
    }
}

/// The patterns that draw a shape, from [`Shape::patterns`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Patterns {
    lock: Lock,
    lines: SmallVec<[Line; INLINE_LINES]>,
    dots: SmallVec<[Dot; INLINE_DOTS]>,
    /// The lines that have an inner stop.
    long_lines: LineSet,
    path: DotList,
    free: DotSet,
    /// The lines that are not yet wholly drawn.
    open: LineSet,
    /// The dots still to try after `path`.
    untried: DotSet,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    /// Where a stroke along it may end.
    stops: DotSet,
    /// The dots that such a stroke may only pass over once they are taken.
    guarded: DotSet,
    /// The dot-to-dot pieces still to draw, each by its lower dot.
    undrawn: DotSet,
}

#[derive(Clone, Copy, Debug, Default)]
struct Dot {
    /// The lines on which it is a stop.
    lines: LineSet,
    /// The stops of those that have no inner stop. At most one is free, and it must come next.
    partners: DotSet,
    /// The stops of the other lines.
    reach: DotSet,
    /// While it is taken, how to take it back.
    undo: Undo,
}

/// The line of a stroke, and what the stroke changed.
#[derive(Clone, Copy, Debug, Default)]
struct Undo {
    line: usize,
    undrawn: DotSet,
    untried: DotSet,
}

pub(crate) enum Outcome {
    Found,
    Exhausted,
    OutOfSteps,
}

impl Line {
    /// Whether every undrawn piece lies between two free stops.
    #[inline]
    fn can_wait(&self, free: DotSet) -> bool {
        let (stops, undrawn) = (self.stops & free, self.undrawn);
        let has_stop_below = stops & (undrawn ^ undrawn.wrapping_sub(1)) != 0;
        let has_stop_above = stops & !undrawn > undrawn;
        (undrawn == 0) | (has_stop_below & has_stop_above)
    }
}

#[inline]
fn tips(line: DotSet) -> DotSet {
    only(lowest(line)) | only(highest(line))
}

impl Patterns {
    #[inline]
    fn new(shape: &Shape) -> Self {
        let (lock, dots) = (shape.lock(), usize::from(shape.lock().dot_count()));
        let mut search = Self {
            lock,
            lines: SmallVec::new(),
            dots: SmallVec::from_buf([Dot::default(); INLINE_DOTS]),
            long_lines: 0,
            path: DotList::EMPTY,
            free: lock.all_dots(),
            open: 0,
            untried: 0,
        };
        if dots > INLINE_DOTS {
            search.dots.resize(dots, Dot::default());
        }
        if (1..dots).contains(&shape.lines().len()) {
            search.untried = search.survey(shape.lines());
        }
        search
    }

    /// Indexes the lines, and returns the dots at which a pattern may start.
    fn survey(&mut self, lines: &[DotSet]) -> DotSet {
        let (mut tip_of_one, mut tip_of_two, mut tip_of_three) = (0, 0, 0);
        for &line in lines {
            tip_of_three |= tip_of_two & tips(line);
            tip_of_two |= tip_of_one & tips(line);
            tip_of_one |= tips(line);
        }

        let dots = &mut self.dots[..];
        let (mut has_one_way, mut has_two_ways) = (0, 0);
        for (index, &line) in lines.iter().enumerate() {
            let (first, last) = (lowest(line), highest(line));
            let inner_stops = line & !tips(line) & !tip_of_two;
            let stops = tips(line) | inner_stops;
            has_two_ways |= stops & if inner_stops == 0 { has_one_way } else { !0 };
            has_one_way |= stops;
            if inner_stops == 0 {
                for stop in [first, last] {
                    dots[usize::from(stop)].lines |= 1 << index;
                    dots[usize::from(stop)].partners |= stops;
                }
            } else {
                self.long_lines |= 1 << index;
                for stop in members(stops) {
                    dots[usize::from(stop)].lines |= 1 << index;
                    dots[usize::from(stop)].reach |= stops;
                }
            }
            self.lines.push(Line {
                stops,
                guarded: if self.lock.guards(first, last) {
                    line
                } else {
                    0
                },
                undrawn: line ^ only(last),
            });
        }
        self.open = (1 << lines.len()) - 1;

        let dead_ends = has_one_way & !has_two_ways;
        let after_first = without_lowest(dead_ends);
        if tip_of_three != 0 || without_lowest(after_first) != 0 {
            0
        } else if after_first != 0 {
            dead_ends
        } else {
            has_one_way & !tip_of_two
        }
    }

    /// Searches on until `path` is a pattern.
    #[inline]
    pub(crate) fn advance(&mut self, mut may_step: impl FnMut() -> bool) -> Outcome {
        let (lines, dots, path) = (&mut self.lines[..], &mut self.dots[..], &mut self.path);
        let (mut free, mut open, mut untried) = (self.free, self.open, self.untried);
        let outcome = 'search: loop {
            while untried == 0 {
                let Some(dot) = path.pop() else {
                    break 'search Outcome::Exhausted;
                };
                let undo = dots[usize::from(dot)].undo;
                lines[undo.line].undrawn = undo.undrawn;
                open |= LineSet::from(undo.undrawn != 0) << undo.line;
                free |= only(dot);
                untried = undo.untried;
            }
            if !may_step() {
                break Outcome::OutOfSteps;
            }

            let to = lowest(untried);
            untried = without_lowest(untried);
            // The first dot is a stroke of no length, which draws nothing.
            let from = path.last().unwrap_or(to);
            let lines_behind = dots[usize::from(from)].lines;
            let dot = &mut dots[usize::from(to)];
            let index = usize::from(lowest(lines_behind & dot.lines));
            let (line, pieces) = (&mut lines[index], only(from).abs_diff(only(to)));
            if pieces & line.guarded & free & !only(to) != 0 {
                continue;
            }
            dot.undo = Undo {
                line: index,
                undrawn: line.undrawn,
                untried,
            };
            path.push(to);
            free ^= only(to);
            line.undrawn &= !pieces;
            open &= !(LineSet::from(line.undrawn == 0) << index);

            untried = match dot.partners & free {
                0 => dot.reach & free,
                partner => partner,
            };
            for index in members(dot.lines & self.long_lines) {
                let line = &lines[usize::from(index)];
                untried &= if line.can_wait(free) { !0 } else { line.stops };
            }
            if open == 0 && path.len() >= self.lock.min_length() {
                break Outcome::Found;
            }
        };
        (self.free, self.open, self.untried) = (free, open, untried);
        outcome
    }

    #[inline]
    pub(crate) fn pattern(&self) -> Pattern {
        Pattern::new_unchecked(self.lock, self.path)
    }
}

impl Iterator for Patterns {
    type Item = Pattern;

    #[inline]
    fn next(&mut self) -> Option<Pattern> {
        matches!(self.advance(|| true), Outcome::Found).then(|| self.pattern())
    }
}

impl FusedIterator for Patterns {}
