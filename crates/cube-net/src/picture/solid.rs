//! The solid cube from any angle, with some layers part of the way through a turn.
//!
//! The cube is cut along the turning axis into *slabs*, each a box that turns as one. The projection
//! is parallel, so the far slabs are simply drawn first, and of each only the sides that face the
//! viewer. Nothing behind is then drawn in front.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::ops::Range;

use grid_geom::{Axis, Direction, Side};
use smallvec::SmallVec;

use super::paint::{DARK, RIM};
use super::scene::{BORDER, MARGIN, PITCH, Panel, Part, RIM_WIDTH, RoundedPolygon, Scene};
use super::vec2::{Vec2, xy};
use crate::arrays::MapCopy;
use crate::notation::layer_move::Block;

/// A side that is seen at a flatter angle than this is only a line.
pub(super) const EDGE_ON: f64 = 0.005;

type Vec3 = [f64; 3];

/// A finite number of degrees, which can therefore be compared and hashed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Degrees(pub(super) f64);

impl Degrees {
    /// What is no number counts as 0.
    pub(super) fn new(degrees: f64) -> Self {
        // Adding 0 turns -0 into 0, which has other bits.
        Self(if degrees.is_finite() {
            degrees % 360.0 + 0.0
        } else {
            0.0
        })
    }
}

impl Eq for Degrees {}

impl Hash for Degrees {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

/// Where the viewer is: so far round from the front to the right, and so far up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Camera {
    pub(super) yaw: Degrees,
    pub(super) pitch: Degrees,
}

impl Camera {
    pub(super) const USUAL: Self = Self {
        yaw: Degrees(35.0),
        pitch: Degrees(28.0),
    };

    /// How the three axes of a slab look, once it has turned so far counterclockwise about one.
    pub(super) fn basis(self, axis: Axis, degrees: f64) -> Basis {
        let turns = [
            (axis, degrees),
            (Axis::Y, -self.yaw.0),
            (Axis::X, self.pitch.0),
        ];
        let turns =
            turns.map_copy(|(axis, degrees)| (axis as usize, libm::sincos(degrees.to_radians())));
        Basis(
            [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map_copy(|mut vector: Vec3| {
                for (axis, (sin, cos)) in turns {
                    let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
                    (vector[a], vector[b]) = (
                        vector[a] * cos - vector[b] * sin,
                        vector[a] * sin + vector[b] * cos,
                    );
                }
                vector
            }),
        )
    }
}

/// For each axis, how far a step along it goes to the right, up, and towards the viewer.
#[derive(Clone, Copy)]
pub(super) struct Basis([Vec3; 3]);

impl Basis {
    fn seen(self, side: Side) -> Vec3 {
        let sign = if side == side.axis().side() {
            1.0
        } else {
            -1.0
        };
        self.0[side.axis() as usize].map_copy(|part| sign * part)
    }

    /// A step towards a side, on the picture.
    pub(super) fn step(self, side: Side) -> Vec2 {
        let [right, up, _] = self.seen(side);
        xy(right, -up)
    }

    /// How squarely a side faces the viewer, from -1 to 1.
    pub(super) fn facing(self, side: Side) -> f64 {
        self.seen(side)[2]
    }
}

/// Some layers that turn as one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slab {
    /// Counted from the right, the top or the front.
    pub(super) layers: Range<usize>,
    /// Its whole turn, in quarters counterclockwise as seen from that side.
    pub(super) quarters: i8,
}

/// Moves on one axis that are made at once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Motion {
    pub(super) axis: Axis,
    /// They cover the cube, in the order of their layers.
    pub(super) slabs: SmallVec<[Slab; 3]>,
}

impl Motion {
    pub(super) fn rest(size: usize) -> Self {
        Self {
            axis: Axis::Y,
            slabs: [Slab {
                layers: 0..size,
                quarters: 0,
            }]
            .into_iter()
            .collect(),
        }
    }

    /// Adds a move, unless it is on another axis or turns layers that are turning already.
    pub(super) fn add(&mut self, block: Block, quarters: i8) -> bool {
        let size = self.slabs[self.slabs.len() - 1].layers.end;
        let (layers, quarters) = match block.side == block.side.axis().side() {
            true => (block.first..block.last + 1, -quarters),
            false => (size - 1 - block.last..size - block.first, quarters),
        };
        let is_at_rest = self.slabs.iter().all(|slab| slab.quarters == 0);
        let holds = |slab: &Slab| {
            slab.quarters == 0 && slab.layers.start <= layers.start && layers.end <= slab.layers.end
        };
        let found = self
            .slabs
            .iter()
            .position(holds)
            .filter(|_| is_at_rest || self.axis == block.side.axis());
        let Some(index) = found else { return false };
        let around = self.slabs.remove(index).layers;
        let cut = [
            (around.start..layers.start, 0),
            (layers.clone(), quarters),
            (layers.end..around.end, 0),
        ];
        let cut = cut.into_iter().filter(|(layers, _)| !layers.is_empty());
        self.slabs.insert_many(
            index,
            cut.map(|(layers, quarters)| Slab { layers, quarters }),
        );
        self.axis = block.side.axis();
        true
    }

    /// Its slabs, from the farthest to the nearest.
    pub(super) fn back_to_front(&self, camera: Camera) -> impl Iterator<Item = &Slab> {
        let is_first_nearest = camera.basis(self.axis, 0.0).facing(self.axis.side()) > 0.0;
        let count = self.slabs.len();
        (0..count).map(move |index| {
            &self.slabs[if is_first_nearest {
                count - 1 - index
            } else {
                index
            }]
        })
    }
}

/// What a picture from an angle has beside its stickers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Solid {
    pub(super) camera: Camera,
    pub(super) motion: Motion,
    /// How far a quarter turn has come.
    pub(super) per_quarter: Degrees,
}

/// The width and height of the picture, which has room for the cube at any moment and any angle.
pub(super) fn extent(size: usize) -> f64 {
    2.0 * libm::ceil(size as f64 * PITCH * libm::sqrt(3.0) / 2.0 + MARGIN)
}

/// One side of a slab, and whether it has stickers: a cut through the cube has none.
pub(super) fn side_of(
    slab: &Slab,
    axis: Axis,
    face: Side,
    size: usize,
    basis: Basis,
) -> (Panel, bool) {
    let Range { start, end } = slab.layers;
    let [across, down] = [Direction::East, Direction::South]
        .map_copy(|direction| basis.step(face.neighbor(direction)));
    let half = size as f64 * PITCH / 2.0;
    // How many layers deep inside the cube this side lies.
    let depth = if face == axis.side() {
        start
    } else if face.axis() == axis {
        size - end
    } else {
        0
    };
    let middle =
        xy(1.0, 1.0) * (extent(size) / 2.0) + basis.step(face) * (half - depth as f64 * PITCH);
    let mut panel = Panel::face(face, size, middle - (across + down) * half, across, down);
    match face.direction_to(axis.side()) {
        Some(Direction::North) => panel.rows = start..end,
        Some(Direction::South) => panel.rows = size - end..size - start,
        Some(Direction::West) => panel.columns = start..end,
        Some(Direction::East) => panel.columns = size - end..size - start,
        None => {}
    }
    (panel, depth == 0)
}

impl Solid {
    pub(super) fn scene(&self, size: usize) -> Scene {
        let Self {
            camera,
            motion,
            per_quarter,
        } = self;
        let mut outline = Vec::new();
        let mut parts = Vec::new();
        for slab in motion.back_to_front(*camera) {
            let basis = camera.basis(motion.axis, per_quarter.0 * f64::from(slab.quarters));
            let mut part = Part {
                body: Vec::new(),
                panels: Vec::new(),
            };
            for face in Side::ALL
                .into_iter()
                .filter(|&face| basis.facing(face) > EDGE_ON)
            {
                let (panel, has_stickers) = side_of(slab, motion.axis, face, size, basis);
                let plastic = |radius, color| RoundedPolygon {
                    corners: panel.corners(0.0).to_vec(),
                    radius,
                    color,
                };
                outline.push(plastic(BORDER / 2.0 + RIM_WIDTH, RIM));
                part.body.push(plastic(BORDER / 2.0, DARK));
                part.panels.extend(has_stickers.then_some(panel));
            }
            parts.push(part);
        }
        parts.insert(
            0,
            Part {
                body: outline,
                panels: Vec::new(),
            },
        );
        Scene {
            size: xy(1.0, 1.0) * extent(size),
            parts,
            arrows: Vec::new(),
        }
    }
}
