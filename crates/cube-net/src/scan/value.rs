//! A cube as it was scanned: its state, its colours, and the stickers that are in doubt.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::Costs;
use super::order::FaceOrder;
use crate::cubes::cube_n::CubeN;
use crate::names::place::Place;

/// A real cube as someone saw it: its state, its own colours with their names, and how sure that is.
///
/// [`parse`](Self::parse) reads one from text, in letters, words or measured colours, and
/// [`from_rgb`](Self::from_rgb) from a camera's values. Give its [`scheme`](Self::scheme) to whatever draws
/// the cube or speaks of it, and ask about its [`doubtful`](Self::doubtful) stickers before you solve it.
///
/// ```
/// use cube_net::{FaceOrder, Side, state::Scan};
///
/// let scan = Scan::parse("KKKK BBRR RRGG YYYY GGOO OOBB", FaceOrder::Urfdlb)?;
/// assert_eq!(scan.cube().to_facelets(), "UUUUBBRRRRFFDDDDFFLLLLBB");
/// assert_eq!(scan.scheme().color(Side::Up).name(), "black");
/// assert!(scan.doubtful().is_empty());
/// # Ok::<(), cube_net::state::ParseScanError>(())
/// ```
#[derive(Clone)]
pub struct Scan {
    pub(super) cube: CubeN,
    pub(super) doubtful: Vec<usize>,
    pub(super) order: FaceOrder,
    pub(crate) colors: Colors,
}

/// What a scan says of its colours.
#[derive(Clone)]
pub(crate) enum Colors {
    Measured(Evidence),
    /// For each side, its colour's letter or word, as it was written.
    Named([String; 6]),
}

/// All that is known of each sticker, by facelet.
#[derive(Clone)]
pub(crate) struct Evidence {
    pub(super) samples: Vec<[u8; 3]>,
    /// By side.
    pub(super) costs: Vec<Costs>,
    /// The facelets whose colour a correction has given.
    pub(super) answered: Vec<usize>,
}

impl Scan {
    /// The largest size whose colours may be measured ones.
    pub const MAX_SIZE: usize = 64;

    /// The cube.
    pub const fn cube(&self) -> &CubeN {
        &self.cube
    }

    /// The positions of the stickers to ask about again, in rising order: those that were given another
    /// colour than the one they look most like, or that another cube would fit nearly as well.
    pub fn doubtful(&self) -> &[usize] {
        &self.doubtful
    }

    /// The cube with its doubtful stickers hidden, as by a [`Mask`](crate::Mask). Pictures show them grey.
    pub fn masked_cube(&self) -> CubeN {
        let (mut cube, size) = (self.cube.clone(), self.cube.size());
        cube.hide(|face, row, column| {
            self.doubtful
                .binary_search(&self.order.position_of(Place { face, row, column }, size))
                .is_ok()
        });
        cube
    }
}

impl fmt::Debug for Scan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scan")
            .field("cube", &self.cube)
            .field("doubtful", &self.doubtful)
            .finish_non_exhaustive()
    }
}
