//! The geometry of a solid die or block as it turns.
//!
//! Space has `x` to the east, `y` to the south and `z` up, so that the floor is the drawing itself. The
//! projection is oblique: height moves a point up and to the left, which shows the south and east faces.
//! It keeps parallel lines parallel, so each face is one rectangle under an affine transform.

use grid_geom::{Direction, Side};

use crate::picture::piece::Size;
use crate::picture::timeline::Action;

type Vector = [f64; 3];

/// How far a point moves to the left and up for each unit of its height.
const LEAN: [f64; 2] = [0.45, 0.52];
const LIGHT: Vector = [0.1, 0.45, 0.89];
/// How much smaller a piece is than its cells, as a share of one.
const CLEARANCE: f64 = 0.22;

/// A piece of some size, on cells of some pitch.
#[derive(Clone, Copy)]
pub(super) struct Solid {
    pub(super) size: Size,
    pub(super) pitch: f64,
}

impl Solid {
    /// Its length along an axis, as it stands before its action.
    fn extent(self, axis: Vector) -> f64 {
        (dot(axis, self.size.map(|span| span as f64)).abs() - CLEARANCE) * self.pitch
    }

    /// The width and the height of a face.
    pub(super) fn measure(self, face: Face) -> (f64, f64) {
        (self.extent(face.right), self.extent(face.down))
    }
}

/// A face of a piece, by its outward normal and the right and the down of its label.
#[derive(Clone, Copy)]
pub(super) struct Face {
    normal: Vector,
    right: Vector,
    down: Vector,
}

/// The faces that show at rest, with their labels upright: top, south and east.
const UPRIGHT: [Face; 3] = [
    Face {
        normal: [0.0, 0.0, 1.0],
        right: [1.0, 0.0, 0.0],
        down: [0.0, 1.0, 0.0],
    },
    Face {
        normal: [0.0, 1.0, 0.0],
        right: [1.0, 0.0, 0.0],
        down: [0.0, 0.0, -1.0],
    },
    Face {
        normal: [1.0, 0.0, 0.0],
        right: [0.0, -1.0, 0.0],
        down: [0.0, 0.0, -1.0],
    },
];

/// A face as it is drawn at one moment.
pub(super) struct View {
    /// The SVG matrix for a rectangle that is centred on the origin, from the middle of the piece's cells.
    pub(super) matrix: [f64; 6],
    /// From 0 in the shade to 1 in full light.
    pub(super) brightness: f64,
}

/// Some part of a roll or a spin.
#[derive(Clone, Copy)]
pub(super) struct Rotation {
    action: Action,
    cos: f64,
    sin: f64,
}

impl Rotation {
    /// `progress` runs from 0 to 1 for a quarter turn, or to −1 for its inverse. It is the tangent of half
    /// the angle, which needs no trigonometry and is exact at the ends.
    pub(super) fn new(action: Action, progress: f64) -> Self {
        let scale = 1.0 + progress * progress;
        let (cos, sin) = ((1.0 - progress * progress) / scale, 2.0 * progress / scale);
        Self { action, cos, sin }
    }

    fn apply(self, [x, y, z]: Vector) -> Vector {
        // Turns the first axis towards the second.
        let turn = |a: f64, b: f64| (a * self.cos - b * self.sin, a * self.sin + b * self.cos);
        let (mut x, mut y, mut z) = (x, y, z);
        match self.action {
            Action::Roll(Direction::East) => (z, x) = turn(z, x),
            Action::Roll(Direction::West) => (x, z) = turn(x, z),
            Action::Roll(Direction::South) => (z, y) = turn(z, y),
            Action::Roll(Direction::North) => (y, z) = turn(y, z),
            Action::Spin { is_clockwise: true } => (x, y) = turn(x, y),
            Action::Spin { .. } => (y, x) = turn(y, x),
            Action::Rest | Action::Slide(_) | Action::Jump(_) => {}
        }
        [x, y, z]
    }

    /// The middle of a piece. It tips over its leading edge, and slips as far as its cells are wider than it is.
    fn center(self, solid: Solid) -> Vector {
        let height = solid.extent([0.0, 0.0, 1.0]);
        let Action::Roll(direction) = self.action else {
            return [0.0, 0.0, height / 2.0];
        };
        let (east, north) = direction.offset();
        let ahead = [east as f64, -north as f64, 0.0];
        let (length, slack) = (solid.extent(ahead), CLEARANCE * solid.pitch);
        let along = ((length + slack) * (1.0 - self.cos) + (height + slack) * self.sin) / 2.0;
        [
            along * ahead[0],
            along * ahead[1],
            (length * self.sin + height * self.cos) / 2.0,
        ]
    }
}

impl Face {
    /// The face that starts an action on this side, if it ever shows. With it come the degrees that its
    /// label must turn clockwise meanwhile, to be upright at both ends.
    pub(super) fn during(action: Action, side: Side) -> Option<(Self, i32)> {
        let normal = match side {
            Side::Up => [0.0, 0.0, 1.0],
            Side::Down => [0.0, 0.0, -1.0],
            Side::Front => [0.0, 1.0, 0.0],
            Side::Back => [0.0, -1.0, 0.0],
            Side::Right => [1.0, 0.0, 0.0],
            Side::Left => [-1.0, 0.0, 0.0],
        };
        let upright = |normal| UPRIGHT.into_iter().find(|face| face.normal == normal);
        let (forwards, backwards) = (Rotation::new(action, 1.0), Rotation::new(action, -1.0));
        match (upright(normal), upright(forwards.apply(normal))) {
            (Some(start), Some(end)) => {
                let right = forwards.apply(start.right);
                let degrees = if dot(right, end.right) < 0.0 {
                    180.0
                } else {
                    -90.0 * dot(right, end.down)
                };
                Some((start, degrees as i32))
            }
            (Some(start), None) => Some((start, 0)),
            (None, end) => Some((end?.rotated(backwards), 0)),
        }
    }

    fn rotated(self, rotation: Rotation) -> Self {
        let [normal, right, down] =
            [self.normal, self.right, self.down].map(|axis| rotation.apply(axis));
        Self {
            normal,
            right,
            down,
        }
    }

    /// How it looks at a moment of its action, unless it faces away.
    pub(super) fn view(self, rotation: Rotation, solid: Solid) -> Option<View> {
        let Self {
            normal,
            right,
            down,
        } = self.rotated(rotation);
        let (center, depth) = (rotation.center(solid), solid.extent(self.normal));
        let middle = [0, 1, 2].map(|axis| center[axis] + normal[axis] * depth / 2.0);
        let [[a, b], [c, d], [e, f]] = [right, down, middle].map(project);
        (a * d - b * c > 0.0).then(|| View {
            matrix: [a, b, c, d, e, f],
            brightness: dot(normal, LIGHT).clamp(0.0, LIGHT[2]) / LIGHT[2],
        })
    }
}

fn project([x, y, z]: Vector) -> [f64; 2] {
    [x - LEAN[0] * z, y - LEAN[1] * z]
}

fn dot(one: Vector, other: Vector) -> f64 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}
