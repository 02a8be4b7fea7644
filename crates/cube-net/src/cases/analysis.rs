//! A solve, cut into its stages.

use alloc::vec::Vec;
use core::ops::{Deref, Range};
use core::slice;
use core::time::Duration;

use grid_geom::{Orientation, Side};

use super::method::Method;
use super::stage::Stage;
use super::{progress, reading};
use crate::cubes::Cube;
use crate::notation::alg::Item;
use crate::notation::limits::MAX_ANIMATED_MOVES;
use crate::notation::{Alg, Layers, Moves, Step, TurnError};
use crate::reported::{self, Gaps, TimedMove};

/// A timer that starts with the solve records its first move within so many milliseconds. A later
/// one is by some other clock, which does not tell when the solve began.
const LONGEST_START: u64 = 60_000;

/// The stages that a solve has finished, in order. It derefs to `[Stage]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Analysis {
    method: Method,
    scrambled: Cube,
    stages: Vec<Stage>,
    rest: Moves,
    /// The solve as it was written, unless it is too long to animate.
    pub(crate) written: Option<Alg>,
}

impl Method {
    /// Splits a solve into this method's stages, whichever colour it starts with and however the
    /// cube is held. The time taken is linear in the moves.
    ///
    /// A stage ends after the first move at which it and all stages before it are done. The solve is
    /// taken to be on a side whose first two layers, or whose two blocks, are done before the solve's
    /// last turn; if there is none, on a side that gets furthest. Of several, it is the one whose
    /// stages up to there have the least sum of ends. Ties go to the side whose stages end first, from
    /// the first stage on, and then to the side that is down at the start.
    ///
    /// Short cuts are read as their solvers mean them:
    ///
    /// - A cross that stays a turn off its centres while a pair goes in ends before that pair.
    /// - A move that is one stage's last merged with the next one's first belongs to the first.
    /// - Roux's first block takes in a turn of its own layer that follows it at once.
    /// - An `OLL` that solves the whole layer is [named](Stage::name) `ZBLL` or `1LLL`.
    ///
    /// A solve of timed face turns, with at most some untimed face turns and rotations, is a smart cube's. It is read
    /// with its [slices and half turns restored](crate::smart::restore_slices), and its stages count and
    /// show those moves. [`analyze_as_written`](Self::analyze_as_written) leaves that out.
    ///
    /// ```
    /// use cube_net::{Alg, Cube, Method};
    ///
    /// let solve: Alg = "U R U' R' // last pair
    ///                   F R U R' U' F' // OLL"
    ///     .parse()?;
    /// let stages = Method::Cfop.analyze(Cube::try_from(&solve)?.case(), &solve)?;
    /// let ends: Vec<usize> = stages.iter().map(|stage| stage.end()).collect();
    /// assert_eq!(ends, [0, 0, 0, 0, 4, 10, 10]);
    /// assert_eq!(stages[5].case().unwrap().to_string(), "OLL 45");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At a move that the 3×3×3 lacks, or at the repeat that takes the solve past
    /// [`Moves::MAX_LEN`]. Both are found before any move is made.
    pub fn analyze(self, scrambled: Cube, solve: &Alg) -> Result<Analysis, TurnError> {
        let is_untimed_face_turn_or_rotation = |item| matches!(item, Item::Move(it, None) if matches!(it.layers(), Layers::Outer(1) | Layers::All));
        let made = match reported::other_moves(solve)
            .all(|(item, _)| is_untimed_face_turn_or_rotation(item))
        {
            true => reported::without_gyroscope(solve, Gaps::DEFAULT, Orientation::IDENTITY),
            false => Vec::new(),
        };
        if made.is_empty() {
            return self.analyze_as_written(scrambled, solve);
        }
        let solve = reported::write(solve, Orientation::IDENTITY, &made);
        self.read(scrambled, &solve, &made)
    }

    /// As [`analyze`](Self::analyze), with each move taken as it stands. This is for a solve that a
    /// [`Restorer`](crate::smart::Restorer) has given, or to count the turns that a smart cube reported.
    ///
    /// # Errors
    ///
    /// As for `analyze`.
    pub fn analyze_as_written(self, scrambled: Cube, solve: &Alg) -> Result<Analysis, TurnError> {
        self.read(scrambled, solve, &[])
    }

    /// `restored` has the timed turns of `solve`, if they were restored from a smart cube's.
    fn read(
        self,
        scrambled: Cube,
        solve: &Alg,
        restored: &[TimedMove],
    ) -> Result<Analysis, TurnError> {
        let moves = Moves::try_from(solve)?;
        let frame = progress::frame_of(self.plan(), scrambled, &moves);
        let progress =
            reading::as_meant(self.plan(), frame, scrambled, &moves, !restored.is_empty());

        let mut stages = Vec::with_capacity(progress.ends().len());
        let mut steps = solve.steps();

        let first_time = solve.steps().find_map(|step| step.millis());
        let mut reader = StepReader {
            text_end: 0,
            millis: first_time
                .filter(|&millis| millis <= LONGEST_START)
                .map(|_| 0),
            is_timed: first_time.is_some(),
            restored: restored.iter(),
        };
        let (mut start, mut before) = (0, scrambled);
        for (index, &end) in progress.ends().iter().enumerate() {
            let Reading {
                span,
                duration,
                pause,
            } = reader.read(steps.by_ref().take(end - start));
            let moves = moves[start..end].iter().copied().collect();
            let stage = Stage {
                method: self,
                index,
                frame,
                is_after_one_look: stages.last().is_some_and(Stage::solves_last_layer),
                before,
                start,
                moves,
                span,
                duration,
                pause,
            };
            (start, before) = (end, stage.after());
            stages.push(stage);
        }
        Ok(Analysis {
            method: self,
            scrambled,
            stages,
            rest: moves[start..].iter().copied().collect(),
            written: (moves.len() <= MAX_ANIMATED_MOVES).then(|| solve.clone()),
        })
    }
}

/// Finds each stage's place in the text and its times, from one stage to the next.
struct StepReader<'a> {
    /// Where the last stage's text ended.
    text_end: usize,
    /// When the last stage ended, if that is known.
    millis: Option<u64>,
    is_timed: bool,
    /// The restored turns that are still to come. A pause ends when the first part of one is reported.
    restored: slice::Iter<'a, TimedMove>,
}

struct Reading {
    span: Range<usize>,
    duration: Option<Duration>,
    pause: Option<Duration>,
}

impl StepReader<'_> {
    fn read(&mut self, steps: impl Iterator<Item = Step>) -> Reading {
        let started = self.millis;
        let (mut span, mut first_turn) = (None::<Range<usize>>, None);
        for step in steps {
            // A bracket may take the steps back and forth in the text.
            let own = step.span();
            let so_far = span.unwrap_or(own.clone());
            span = Some(so_far.start.min(own.start)..so_far.end.max(own.end));
            self.millis = step.millis();
            if step.layer_move().layers() != Layers::All {
                let made = self.millis.and_then(|_| self.restored.next());
                first_turn.get_or_insert(made.map(|made| made.started).or(self.millis));
            }
        }
        let Some(span) = span else {
            let none = self.is_timed.then_some(Duration::ZERO);
            return Reading {
                span: self.text_end..self.text_end,
                duration: none,
                pause: none,
            };
        };
        self.text_end = span.end;
        let since_start =
            |millis: Option<u64>| millis?.checked_sub(started?).map(Duration::from_millis);
        let duration = since_start(self.millis);
        let pause =
            since_start(first_turn.unwrap_or(started)).filter(|&pause| Some(pause) <= duration);
        Reading {
            span,
            duration,
            pause,
        }
    }
}

impl Analysis {
    /// The method that the solve was read by.
    pub const fn method(&self) -> Method {
        self.method
    }

    /// The cube before the first move.
    pub const fn scrambled(&self) -> Cube {
        self.scrambled
    }

    /// Whether it has all of the method's stages, so that the cube was solved.
    pub fn is_finished(&self) -> bool {
        self.stages.len() == self.method.plan().stages.len()
    }

    /// The colour that was solved first: that of the cross, or of the bottom of Roux's blocks.
    ///
    /// The side is named by where it starts, so [`Scheme::color`](crate::Scheme::color) gives its
    /// colour. There is none if no stage was finished.
    pub fn bottom(&self) -> Option<Side> {
        self.frame().map(|frame| frame.side_at(Side::Down))
    }

    /// The centre of Roux's first block, named as for [`bottom`](Self::bottom). Other methods have none.
    pub fn first_block(&self) -> Option<Side> {
        let frame = self.frame().filter(|_| self.method == Method::Roux)?;
        Some(frame.side_at(Side::Left))
    }

    /// The moves after the last stage that was finished.
    pub const fn rest(&self) -> &Moves {
        &self.rest
    }

    fn frame(&self) -> Option<Orientation> {
        self.stages.first().map(|stage| stage.frame)
    }
}

impl Deref for Analysis {
    type Target = [Stage];

    fn deref(&self) -> &[Stage] {
        &self.stages
    }
}

impl AsRef<[Stage]> for Analysis {
    fn as_ref(&self) -> &[Stage] {
        self
    }
}

impl IntoIterator for Analysis {
    type Item = Stage;
    type IntoIter = alloc::vec::IntoIter<Stage>;

    fn into_iter(self) -> Self::IntoIter {
        self.stages.into_iter()
    }
}

impl<'a> IntoIterator for &'a Analysis {
    type Item = &'a Stage;
    type IntoIter = core::slice::Iter<'a, Stage>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
