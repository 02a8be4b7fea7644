//! The calls that give what the hands did.

use core::time::Duration;

use grid_geom::Orientation;

use super::gyroscope;
use crate::notation::{Alg, LimitError, TurnError, TurnErrorKind};
use crate::reported::{self, Gaps};

/// What the hands did, from the timed face turns that a smart cube reported.
///
/// It is [`Restorer::restore_slices`], with the usual gaps.
///
/// ```
/// use cube_net::{Alg, smart};
///
/// let reported: Alg = "R'@0 L@5 F@260 F@300 R@500 L'@505".parse()?;
/// assert_eq!(smart::restore_slices(&reported).to_string(), "M'@5 U2@300 M@505");
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
pub fn restore_slices(reported: &Alg) -> Alg {
    Restorer::new().restore_slices(reported)
}

/// Turns a smart cube's report into the moves that the hands made, with your own gaps, hold or gyroscope.
///
/// The result makes the same cube as the report, but for how it is held. Each move has the time of its
/// last reported turn, and its [span](crate::Step::span) covers them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Restorer {
    gaps: Gaps,
    hold: Orientation,
}

impl Restorer {
    /// The gap that csTimer has for slices too.
    pub const DEFAULT_SLICE_GAP: Duration = Duration::from_millis(Gaps::DEFAULT.slice);
    /// Long enough for two flicks of a finger, and too short for a look at the cube between them.
    pub const DEFAULT_HALF_TURN_GAP: Duration = Duration::from_millis(Gaps::DEFAULT.half_turn);

    /// With the default gaps, for a cube that is held with its `U` centre on top and its `F` centre in front.
    pub const fn new() -> Self {
        Self {
            gaps: Gaps::DEFAULT,
            hold: Orientation::IDENTITY,
        }
    }

    /// Takes opposite turns for a slice if they are at most this far apart.
    #[must_use]
    pub fn with_slice_gap(mut self, gap: Duration) -> Self {
        self.gaps.slice = whole_millis(gap);
        self
    }

    /// Takes two equal quarter turns for a half turn if they are at most this far apart.
    #[must_use]
    pub fn with_half_turn_gap(mut self, gap: Duration) -> Self {
        self.gaps.half_turn = whole_millis(gap);
        self
    }

    /// Names the moves for someone who starts with the cube held so. The result begins with the rotations
    /// that lead there, which have no time.
    ///
    /// ```
    /// use cube_net::{Alg, Orientation, Side, smart::Restorer};
    ///
    /// // With the usual colours: yellow on top and orange in front.
    /// let hold = Orientation::new(Side::Down, Side::Left).unwrap();
    /// let made = Restorer::new().with_hold(hold).restore_slices(&"B'@0 F@5 L2@300".parse()?);
    /// assert_eq!(made.to_string(), "x2 y' M'@5 U2@300");
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    #[must_use]
    pub const fn with_hold(mut self, hold: Orientation) -> Self {
        self.hold = hold;
        self
    }

    /// Makes a slice of opposite turns that are close in time, and a half turn of quick quarter turns.
    /// The moves after a slice are renamed for the turned centres.
    ///
    /// Only face turns with a time are merged, and never across a comment or any other move. Those
    /// others, and all that is in brackets, are only renamed.
    ///
    /// Turns alone cannot tell `Rw` from `L`, nor `E` from a `U` and a `D'` that are made at once. This
    /// gives `L` and `E`, and the [gyroscope](Self::restore_with_gyroscope) knows better.
    pub fn restore_slices(&self, reported: &Alg) -> Alg {
        let made = reported::without_gyroscope(reported, self.gaps, self.hold);
        reported::write(reported, self.hold, &made)
    }

    /// As [`restore_slices`](Self::restore_slices), with the rotations and wide moves too.
    ///
    /// `holds` are the gyroscope's readings: the milliseconds on the turns' clock, and where the
    /// centres then are, as [`nearest_hold`](super::nearest_hold) finds it. Each holds until the
    /// next, so give all of them or only the changes. The result begins with the rotations to the first
    /// turn's hold, which have no time, and ends with the last turn.
    ///
    /// A reading may be about a tenth of a second early or late. A rotation that comes as close to a
    /// turn on its own axis makes a wide move of it, and a tilt that is over as soon is ignored.
    ///
    /// ```
    /// use cube_net::{Alg, Orientation, Side, smart::Restorer};
    ///
    /// let (upright, tipped) = (Orientation::IDENTITY, Orientation::new(Side::Front, Side::Down).unwrap());
    /// let holds = [(0, upright), (130, tipped), (540, upright)];
    /// let made = Restorer::new().restore_with_gyroscope(&"L@100 F@300 L'@500".parse()?, &holds)?;
    /// assert_eq!(made.to_string(), "Rw@100 U@300 Rw'@500");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At a bracket, or a move that is no face turn with a time. Or if the rotations take the result
    /// past [`Alg::MAX_MOVES`].
    pub fn restore_with_gyroscope(
        &self,
        reported: &Alg,
        holds: &[(u64, Orientation)],
    ) -> Result<Alg, TurnError> {
        if let Some((_, span)) = reported::other_moves(reported).next() {
            return Err(TurnError::new(span, TurnErrorKind::NotReported));
        }
        let turns = reported::turns_of(reported);
        let (hold, made) = gyroscope::restore(&turns, self.gaps, self.hold, holds);
        // The first hold takes two rotations at most.
        if made.len() + 2 > Alg::MAX_MOVES {
            let cause = TurnErrorKind::Limit(LimitError::TooManyMoves);
            return Err(TurnError::new(0..0, cause));
        }
        Ok(reported::write(reported, hold, &made))
    }
}

impl Default for Restorer {
    fn default() -> Self {
        Self::new()
    }
}

fn whole_millis(gap: Duration) -> u64 {
    gap.as_millis().try_into().unwrap_or(u64::MAX)
}
