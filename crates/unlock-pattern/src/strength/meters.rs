//! A pattern's strength: its rating, and the published meters.

use grid_geom::Segment;
use smallvec::SmallVec;

use super::rating::{Rating, Reason, Verdict};
use crate::pattern::Pattern;
use crate::shape::INLINE_LINES;

/// A pattern's [`rating`](Self::rating) and the [`reasons`](Self::reasons) for it, with three
/// published meters and the features that they weigh.
///
/// Advise by the rating. The meters are there to compare with papers: they judge looks, and Golla
/// et al. (2019) found them poor at predicting which patterns get guessed. They were made for 3×3,
/// and other locks use the same formulas and bands.
///
/// On 3×3 the scores are those of the Android Pattern Classifier (RUB-SysSec/APC). On larger locks
/// they can differ: it counts a turn where a longer stroke continues a straight line, and counts
/// overlapping pairs of strokes where [`retraced`](Self::retraced) counts pieces. On 4×4,
/// `10.14.6.2` has two turns there and one here.
///
/// ```
/// use unlock_pattern::{Pattern, Rating};
///
/// let strength = "7315248".parse::<Pattern>()?.strength();
/// assert_eq!((strength.andriotis(), strength.rating()), (4, Rating::Strong));
/// assert_eq!(format!("{:.3} {:.3}", strength.sun(), strength.song()), "22.269 0.367");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # As JSON
///
/// With the feature `serde` it serializes, with a field for each of its methods. That is output only,
/// for a page or a script: it is not a stored form, and cannot be read back. Store the pattern.
///
/// | Field | Value |
/// | --- | --- |
/// | `rating` | `"weak"`, `"medium"` or `"strong"` |
/// | `reasons` | A list, such as `[{"kind":"too_short","message":"it is too short"}]`. A `kind` is a [`Reason`] in snake case |
/// | `andriotis`, `sun`, `song` | The meters' scores |
/// | `andriotis_band`, `sun_band`, `song_band` | As `rating`, and for Sun's also `"very_weak"` or `"very_strong"` |
/// | `starts_top_left` | `true` or `false` |
/// | `dots`, `turns`, `knight_moves`, `passed_over`, `meetings`, `crossings`, `retraced`, `stroke_kinds` | Counts |
/// | `euclidean_length`, `chebyshev_length` | Lengths |
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    verdict: Verdict,
    dots: u32,
    starts_top_left: bool,
    turns: u32,
    knight_moves: u32,
    passed_over: u32,
    euclidean_length: f64,
    chebyshev_length: u32,
    meetings: u32,
    crossings: u32,
    retraced: u32,
    stroke_kinds: u32,
}

impl Pattern {
    /// Its rating, and its scores on the published meters. This takes microseconds, on any lock.
    pub fn strength(&self) -> Strength {
        let strokes: SmallVec<[Segment; INLINE_LINES]> = (self.strokes())
            .map(|(from, to)| self.lock().segment(from, to))
            .collect();
        let extents = || strokes.iter().map(|stroke| stroke.extent());
        let pieces = strokes.iter().map(|stroke| stroke.steps()).sum::<u64>() as u32;
        let shape = self.shape();
        let distinct_pieces: u32 = shape.lines().iter().map(|line| line.len() as u32 - 1).sum();
        // One bit for each pair of width and height, which are both under 8.
        let kinds = extents().fold(0u64, |kinds, (x, y)| kinds | 1 << (8 * y + x));

        let (mut meetings, mut crossings) = (0, 0);
        for (index, &stroke) in strokes.iter().enumerate() {
            for &later in strokes.iter().skip(index + 2) {
                if stroke.meets(later) && !stroke.is_collinear_with(later) {
                    meetings += 1;
                    crossings += u32::from(stroke.crosses(later));
                }
            }
        }

        let turns = (strokes.windows(2)).filter(|pair| heading(pair[0]) != heading(pair[1]));
        Strength {
            verdict: Verdict::of(self),
            dots: self.dots().len() as u32,
            starts_top_left: self.dots()[0] == 0,
            turns: turns.count() as u32,
            knight_moves: extents().filter(|(x, y)| x * y == 2).count() as u32,
            passed_over: pieces - strokes.len() as u32,
            euclidean_length: (extents().map(|(x, y)| libm::sqrt((x * x + y * y) as f64))).sum(),
            chebyshev_length: extents().map(|(x, y)| x.max(y) as u32).sum(),
            meetings,
            crossings,
            retraced: pieces - distinct_pieces,
            stroke_kinds: kinds.count_ones(),
        }
    }
}

/// The offset from one dot on a stroke to the next.
fn heading(stroke: Segment) -> (i64, i64) {
    let (Segment { from, to }, steps) = (stroke, stroke.steps() as i64);
    ((to.x - from.x) / steps, (to.y - from.y) / steps)
}

impl Strength {
    /// How soon [`Model::without_study`](crate::Model::without_study) guesses it.
    ///
    /// On the stock lock, the guess numbers up to 2,000 are weak, and the rest up to 10,000 medium.
    /// On any other, the bands end at an estimate of those two guesses' chances, which is right to
    /// within a few times. A lock of up to six dots, or of one line, has under 2,000 patterns, and
    /// all are weak.
    ///
    /// A [familiar figure](crate::strength#familiar-figures) is never strong, nor is a pattern of up
    /// to four dots. On a lock of up to nine dots, the model guesses them all within those bands. A
    /// larger one has too many for that, as 4×4 has 16,880 of four dots alone. There they are medium
    /// however late the model comes to them, since a guesser could try them first.
    pub const fn rating(&self) -> Rating {
        self.verdict.rating
    }

    /// Why its [`rating`](Self::rating) is weak or medium, in the order of [`Reason`]'s variants. A
    /// strong pattern has none.
    pub fn reasons(&self) -> impl Iterator<Item = Reason> + Clone + use<> {
        self.verdict.reasons.into_iter().flatten()
    }

    /// The meter of Andriotis et al. (2014), from 0 to 13 on 3×3: 1 if the pattern does not start
    /// at dot 0, + its dots beyond five, + 1 for two turns or more, + knight's moves, + dots
    /// passed over.
    pub const fn andriotis(&self) -> u32 {
        !self.starts_top_left as u32
            + self.dots.saturating_sub(5)
            + (self.turns >= 2) as u32
            + self.knight_moves
            + self.passed_over
    }

    /// The meter of Sun et al. (2014), from 6.34 to 46.81 on 3×3:
    /// dots × log₂(Euclidean length + meetings + retraced).
    pub fn sun(&self) -> f64 {
        let complexity = self.euclidean_length + f64::from(self.meetings + self.retraced);
        f64::from(self.dots) * libm::log2(complexity)
    }

    /// The meter of Song et al. (2015), from 0.175 to 0.99 on 3×3: 0.81 × Chebyshev length / 15 +
    /// 0.04 × stroke kinds / strokes + 0.15 × min(crossings, 5) / 5.
    pub fn song(&self) -> f64 {
        0.81 * f64::from(self.chebyshev_length) / 15.0
            + 0.04 * f64::from(self.stroke_kinds) / f64::from(self.dots - 1)
            + 0.15 * f64::from(self.crossings.min(5)) / 5.0
    }

    /// How many dots the pattern has.
    pub const fn dots(&self) -> u32 {
        self.dots
    }

    /// Whether it starts at dot 0.
    pub const fn starts_top_left(&self) -> bool {
        self.starts_top_left
    }

    /// How often it changes direction. Turning back counts.
    pub const fn turns(&self) -> u32 {
        self.turns
    }

    /// How many strokes go one dot one way and two the other.
    pub const fn knight_moves(&self) -> u32 {
        self.knight_moves
    }

    /// How often a stroke passes over a dot.
    pub const fn passed_over(&self) -> u32 {
        self.passed_over
    }

    /// The length of its strokes, where neighbours in a row are 1 apart.
    pub const fn euclidean_length(&self) -> f64 {
        self.euclidean_length
    }

    /// The length of its strokes, each as the greater of its width and its height.
    pub const fn chebyshev_length(&self) -> u32 {
        self.chebyshev_length
    }

    /// How many pairs of strokes cross or touch, apart from consecutive ones and those on one line.
    pub const fn meetings(&self) -> u32 {
        self.meetings
    }

    /// How many pairs of strokes cross at a point that is an end of neither.
    pub const fn crossings(&self) -> u32 {
        self.crossings
    }

    /// How often a dot-to-dot piece is drawn again.
    pub const fn retraced(&self) -> u32 {
        self.retraced
    }

    /// How many distinct pairs of width and height its strokes have.
    pub const fn stroke_kinds(&self) -> u32 {
        self.stroke_kinds
    }
}
