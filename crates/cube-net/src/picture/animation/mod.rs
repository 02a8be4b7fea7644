//! A cube that makes an algorithm: as frames, as a looping SVG, and as a page with a player.

pub(crate) mod outline;
mod player;
mod svg;

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use smallvec::SmallVec;

use self::outline::Outline;
use super::builder::Picture;
use super::solid::{Camera, Degrees, Motion, Solid};
use super::view::View;
use crate::appearance::Scheme;
use crate::cubes::CubeN;
use crate::notation::limits::MAX_ANIMATED_MOVES;
use crate::notation::{Alg, LayerMove, LimitError, Metric, TurnError};
use crate::sorting::sort_by_key;

/// The milliseconds for which a loop shows its start, each state between two moves, and its end.
pub(super) const LEAD_IN: u32 = 800;
pub(super) const REST: u32 = 120;
pub(super) const LEAD_OUT: u32 = 1_600;

/// A cube that makes an algorithm.
///
/// Its time is counted in *beats*. A beat is one move, or the moves that `+` joins, as in `U+D'`.
/// `R2'` turns the other way from `R2`. To grey some stickers out, [mask](CubeN::put_mask) the cube.
///
/// ```
/// use cube_net::{Alg, CubeN, picture::Animation};
///
/// let alg: Alg = "R U R' U' // the usual trigger".parse()?;
/// let animation = Animation::new(&CubeN::solved(3)?, &alg)?;
/// assert!(!animation.to_svg().contains("<script"));
/// assert!(animation.to_html().contains("// the usual trigger"));
///
/// let halfway = animation.frame(1.5); // R is done, and U is half made
/// assert!(halfway.polygons().iter().any(|polygon| polygon.sticker().is_some()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Animation {
    pub(super) start: CubeN,
    pub(super) beats: Vec<Beat>,
    /// The algorithm as it prints.
    text: String,
    /// The places of its comments in that text.
    comments: Vec<Range<usize>>,
    outline: Outline,
    scheme: Scheme,
    camera: Camera,
    has_letters: bool,
    title: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Beat {
    motion: Motion,
    /// Each move, and its place in the text.
    moves: SmallVec<[(LayerMove, Range<usize>); 1]>,
    /// When it ended, in a timed solve.
    millis: Option<u64>,
}

/// Why a cube and an algorithm make no [`Animation`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnimationError {
    /// The cube lacks a move.
    #[error(transparent)]
    Turn(#[from] TurnError),
    /// The algorithm cannot be printed.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// The cube is past [`Animation::MAX_SIZE`].
    #[error(
        "a cube of size {size} is too large to animate: the most is {}",
        Animation::MAX_SIZE
    )]
    TooLarge {
        /// The cube's size.
        size: usize,
    },
    /// Written out, the algorithm is past [`Animation::max_moves`].
    #[error("{moves} moves are too many to animate: the most on this size is {limit}")]
    TooManyMoves {
        /// How many there are.
        moves: u64,
        /// The most for the cube's size.
        limit: usize,
    },
}

impl Beat {
    pub(super) fn make(&self, cube: &mut CubeN) {
        for &(single, _) in &self.moves {
            cube.turn_layers(single)
                .expect("each move has been checked");
        }
    }

    /// Its moves as they are made, which a bracket may have inverted: `R'`, or `U+D'`.
    fn name(&self) -> String {
        let names = self.moves.iter().map(|(single, _)| single.to_string());
        names.collect::<Vec<_>>().join("+")
    }

    /// How long its layers turn, in a loop.
    pub(super) fn turning_millis(&self) -> u32 {
        let has_half_turn = self
            .motion
            .slabs
            .iter()
            .any(|slab| slab.quarters.abs() == 2);
        if has_half_turn { 640 } else { 440 }
    }
}

/// How far a turn has come at a share of its time. It starts and ends gently.
pub(super) fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

impl Animation {
    /// The largest cube.
    pub const MAX_SIZE: usize = 64;

    /// The most moves, written out, on a cube of some size: 10,000 up to size 7, and fewer above it.
    /// This keeps an SVG under about 150 MB.
    pub const fn max_moves(size: usize) -> usize {
        if size <= 7 {
            MAX_ANIMATED_MOVES
        } else {
            490_000 / size / size
        }
    }

    /// The cube, making the algorithm.
    ///
    /// # Errors
    ///
    /// If the cube lacks a move, or it or the algorithm is past a limit. That is found at once.
    pub fn new(cube: &CubeN, alg: &Alg) -> Result<Self, AnimationError> {
        let size = cube.size();
        let (moves, limit) = (alg.count(Metric::Etm), Self::max_moves(size));
        if size > Self::MAX_SIZE {
            return Err(AnimationError::TooLarge { size });
        }
        alg.check_size(size)?;
        if moves > limit as u64 {
            return Err(AnimationError::TooManyMoves { moves, limit });
        }

        // An algorithm that is built in code knows the places of its moves in the text that it prints.
        let printed = alg.then(&Alg::default())?;
        let mut joins: Vec<[usize; 2]> = alg.joins().collect();
        sort_by_key(&mut joins, |&join| join);
        let (mut beats, mut last_start) = (Vec::<Beat>::new(), usize::MAX);
        for (step, shown) in alg.steps().zip(printed.steps()) {
            let (single, start) = (step.layer_move(), step.span().start);
            let block = single.on_size(size).expect("each move has been checked");
            let is_joined = joins
                .binary_search(&[start.min(last_start), start.max(last_start)])
                .is_ok();
            if !(is_joined
                && beats
                    .last_mut()
                    .is_some_and(|beat| beat.motion.add(block, single.signed_quarters())))
            {
                let mut motion = Motion::rest(size);
                motion.add(block, single.signed_quarters());
                beats.push(Beat {
                    motion,
                    moves: SmallVec::new(),
                    millis: None,
                });
            }
            let beat = beats.last_mut().expect("the move is in a beat");
            beat.moves.push((single, shown.span()));
            (beat.millis, last_start) = (step.millis().or(beat.millis), start);
        }
        Ok(Self {
            start: cube.clone(),
            beats,
            text: printed.to_string(),
            comments: printed.comments().map(|comment| comment.span()).collect(),
            outline: Outline::None,
            scheme: Scheme::DEFAULT,
            camera: Camera::USUAL,
            has_letters: false,
            title: None,
        })
    }

    pub(crate) fn with_outline(self, outline: Outline) -> Self {
        Self { outline, ..self }
    }

    /// Uses other colours, in its words too.
    pub fn with_scheme(self, scheme: Scheme) -> Self {
        Self { scheme, ..self }
    }

    /// Looks from another angle, as [`Picture::with_angle`] does. The usual one is 35 and 28 degrees.
    pub fn with_angle(self, yaw: f64, pitch: f64) -> Self {
        Self {
            camera: Camera {
                yaw: Degrees::new(yaw),
                pitch: Degrees::new(pitch),
            },
            ..self
        }
    }

    /// Whether each sticker has its colour's letter, for people who cannot tell the colours apart. That is so in
    /// a player and in a [frame](Self::frame), but not in the looping SVG.
    pub fn with_letters(self, has_letters: bool) -> Self {
        Self {
            has_letters,
            ..self
        }
    }

    /// Names it, for a page's heading, for tooltips and for screen readers. A title is only ever text.
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self {
            title: Some(title.into()),
            ..self
        }
    }

    /// How many beats it has.
    pub fn len(&self) -> usize {
        self.beats.len()
    }

    /// Whether it has no moves.
    pub fn is_empty(&self) -> bool {
        self.beats.is_empty()
    }

    /// The cube after so many beats, which need not be whole: at 1.5 the second has turned half its
    /// way. Before 0 it is the start, and after [`len`](Self::len) the end.
    pub fn frame(&self, beats: f64) -> Picture<'static> {
        let done = (beats as usize).min(self.len());
        let mut cube = self.start.clone();
        self.beats[..done]
            .iter()
            .for_each(|beat| beat.make(&mut cube));
        let share = beats - done as f64;
        self.picture(
            &cube,
            self.beats
                .get(done)
                .filter(|_| share > 0.0)
                .map(|beat| (beat, share)),
        )
        .with_letters(self.has_letters)
    }

    /// A cube, perhaps some share of the way through a beat.
    pub(super) fn picture(
        &self,
        cube: &CubeN,
        under_way: Option<(&Beat, f64)>,
    ) -> Picture<'static> {
        let (motion, share) = under_way.map_or_else(
            || (Motion::rest(cube.size()), 0.0),
            |(beat, share)| (beat.motion.clone(), share),
        );
        let mut picture = Picture::new(Cow::Owned(cube.to_net()), None)
            .with_scheme(self.scheme)
            .with_view(View::Corner);
        picture.solid = Some(Solid {
            camera: self.camera,
            motion,
            per_quarter: Degrees::new(90.0 * share),
        });
        picture.title.clone_from(&self.title);
        picture
    }

    fn name(&self) -> Cow<'_, str> {
        match &self.title {
            Some(title) => title.into(),
            None => format!("A {0}×{0}×{0} cube that turns", self.start.size()).into(),
        }
    }
}
