//! A solver's own choices, and the memo that follows from them.

use alloc::vec::Vec;

use grid_geom::Orientation;

use super::error::BlindfoldError;
use super::hold::{Held, best_rotation, orientation};
use super::letters::Letters;
use super::memo::Memo;
use super::method::BlindMethod;
use super::orbit_memo::{Buffer, OrbitMemo};
use super::trace::{Layout, SPEFFZ, Targets, flipped};
use crate::appearance::Scheme;
use crate::commutators::Commutators;
use crate::commutators::orbit_move::UNMOVED;
use crate::cubes::{CubeN, Orbit, OrbitKind};
use crate::names::Facelet;
use crate::names::facelet::MIDDLE;

/// One person's method, buffers, letters and hold. It gives their [memo](Self::memo) and their
/// [execution](Self::solve), and says [why an attempt failed](Self::diagnose).
///
/// One serves all sizes: a choice for an orbit that a cube lacks has no effect on that cube. It is
/// `Send + Sync`, and builds its [`Commutators`] when an execution first needs them.
#[derive(Clone, Debug)]
#[must_use]
pub struct Coach {
    pub(super) method: BlindMethod,
    buffers: Vec<Facelet>,
    /// For each kind of orbit.
    letters: [Letters; 6],
    breaks: Vec<Facelet>,
    pub(super) hold: Orientation,
    takes_best_rotation: bool,
    pub(super) scheme: Scheme,
    pub(super) commutators: Commutators,
}

impl Memo {
    /// The memo of a cube in Speffz, with the buffers `UF` and `UFR`, and on larger cubes those of
    /// [`BlindMethod::Commutators`]. It takes `U` for white and `F` for green. For other choices, use a [`Coach`].
    ///
    /// # Errors
    ///
    /// If the cube has size 1.
    pub fn of(cube: impl AsRef<CubeN>) -> Result<Self, BlindfoldError> {
        Coach::default().memo(cube)
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new(BlindMethod::default())
    }
}

impl Coach {
    /// A coach with a method's usual buffers, and Speffz. It holds a cube as a timer's scramble starts: with white
    /// on top and green in front.
    pub fn new(method: BlindMethod) -> Self {
        Self {
            method,
            buffers: Vec::new(),
            letters: Default::default(),
            breaks: Vec::new(),
            hold: Orientation::IDENTITY,
            takes_best_rotation: false,
            scheme: Scheme::WCA,
            commutators: Commutators::new(),
        }
    }

    /// Makes a sticker the buffer of its orbit, in place of the method's or an earlier choice.
    ///
    /// A wing's buffer says which sticker of each wing has a letter. With `UFr` or `FDr`, `A` is `UBl`, as
    /// in Speffz. With `DFr`, it is `UBr`.
    ///
    /// # Errors
    ///
    /// If the sticker is a fixed centre.
    pub fn with_buffer(mut self, sticker: Facelet) -> Result<Self, BlindfoldError> {
        self.buffers.push(movable(sticker)?);
        Ok(self)
    }

    /// Uses other letters for one kind of piece.
    pub fn with_letters(mut self, kind: OrbitKind, letters: Letters) -> Self {
        self.letters[kind as usize] = letters;
        self
    }

    /// Breaks into a new cycle at the first of these stickers that is unsolved, and if there is none, at
    /// the first in the order of the [letters](Letters). They may be of any orbits. The same order chooses
    /// the sticker of a flip or a twist, and among the centres of one face.
    ///
    /// # Errors
    ///
    /// If a sticker is a fixed centre.
    pub fn with_break_order(self, stickers: &[Facelet]) -> Result<Self, BlindfoldError> {
        let breaks = stickers
            .iter()
            .copied()
            .map(movable)
            .collect::<Result<_, _>>()?;
        Ok(Self { breaks, ..self })
    }

    /// Solves with other colours on top and in front. `Orientation::new(top, front)` takes each as the side
    /// where it starts, which [`Scheme::side_of`] finds from its name.
    pub fn with_hold(self, hold: Orientation) -> Self {
        Self { hold, ..self }
    }

    /// Whether to rotate an even cube first, [so that the most centres are solved](Memo::best_rotation).
    /// Otherwise it is taken as it lies. An odd cube is always turned upright, by its fixed centres.
    pub fn with_best_rotation(self, takes_best_rotation: bool) -> Self {
        Self {
            takes_best_rotation,
            ..self
        }
    }

    /// Speaks of other colours than those of [`Scheme::WCA`], and draws in them. A scan has its own, and
    /// is held as it was scanned unless you give a [hold](Self::with_hold).
    pub fn with_scheme(self, scheme: Scheme) -> Self {
        Self { scheme, ..self }
    }

    /// The memo of a cube of any size from 2. Each orbit has the fewest targets that its buffer allows.
    ///
    /// # Errors
    ///
    /// If the cube has size 1.
    pub fn memo(&self, cube: impl AsRef<CubeN>) -> Result<Memo, BlindfoldError> {
        self.memo_after(cube.as_ref(), None)
    }

    /// `chosen` is the rotation of an even cube, where that is known.
    pub(super) fn memo_after(
        &self,
        cube: &CubeN,
        chosen: Option<Orientation>,
    ) -> Result<Memo, BlindfoldError> {
        if cube.size() == 1 {
            return Err(BlindfoldError::NoPieces);
        }
        let (hold, scheme) = (self.hold, self.scheme);
        let upright = orientation(cube).map(|lying| lying.inverse().then(hold));
        let best_rotation = upright.is_none().then(|| best_rotation(cube, hold));
        let taken = best_rotation.filter(|_| self.takes_best_rotation);
        let rotation = upright.or(chosen).or(taken).unwrap_or_default();
        let held = Held {
            cube,
            rotation,
            hold,
        };
        let orbits = Orbit::of_size(cube.size()).map(|it| self.orbit_memo(it, held.layout(it)));
        let no_edges = Orbit::of_size(3).last().filter(|_| upright.is_none());
        Ok(Memo {
            scheme,
            hold,
            rotation,
            best_rotation,
            orbits: orbits.collect(),
            no_edges: no_edges.map(|it| self.orbit_memo(it, Layout::new(it.kind(), UNMOVED))),
        })
    }

    fn orbit_memo(&self, orbit: Orbit, start: Layout) -> OrbitMemo {
        let buffer = self.buffer(orbit);
        let spots = start.trace(buffer.spot, &self.break_order(&buffer));
        OrbitMemo {
            buffer,
            start,
            spots,
        }
    }

    fn buffer(&self, orbit: Orbit) -> Buffer {
        let mut latest_first = self.buffers.iter().rev();
        let chosen = latest_first.find_map(|&it| Some((it, spot_in(orbit, it)?)));
        let usual = SPEFFZ[usize::from(self.method.buffer(orbit.kind()) - b'A')];
        let is_r2 = orbit.kind() == OrbitKind::Wings && self.method != BlindMethod::Commutators;
        let (spot, is_other_sticker) = match chosen {
            Some((sticker, spot)) => (spot, sticker != orbit.facelet(spot.into())),
            None if is_r2 => (flipped(usual), true),
            None => (usual, false),
        };
        let letters = self.letters[orbit.kind() as usize].clone();
        Buffer {
            orbit,
            spot,
            is_other_sticker,
            letters,
        }
    }

    /// Every spot of a buffer's orbit, in the order in which to break.
    pub(super) fn break_order(&self, buffer: &Buffer) -> Targets {
        let chosen = self
            .breaks
            .iter()
            .filter_map(|&it| spot_in(buffer.orbit, it));
        let by_letters = (0..24).map(|index| buffer.spot_of_letter(index));
        let mut is_listed = [false; 24];
        let is_new = |&spot: &u8| !core::mem::replace(&mut is_listed[usize::from(spot)], true);
        chosen.chain(by_letters).filter(is_new).collect()
    }
}

fn spot_in(orbit: Orbit, sticker: Facelet) -> Option<u8> {
    let (found, spot) = Orbit::locate(sticker, orbit.size())?;
    (found == orbit).then_some(spot as u8)
}

fn movable(sticker: Facelet) -> Result<Facelet, BlindfoldError> {
    match sticker.quarter {
        [MIDDLE, _] => Err(BlindfoldError::FixedCenter { sticker }),
        _ => Ok(sticker),
    }
}
