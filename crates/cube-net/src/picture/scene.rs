//! The geometry of each view, which SVG and PNG both draw.
//!
//! Lengths are even numbers, so that edges fall between pixels at 16 pixels a sticker and at its
//! multiples.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use grid_geom::{Direction, Side};

use super::paint::{DARK, RIM, Rgb};
use super::vec2::{Vec2, xy};
use super::view::View;
use crate::appearance::net::square_of;
use crate::arrays::MapCopy;

use crate::names::place::Place;

/// The distance from one sticker to the next.
pub(super) const PITCH: f64 = 32.0;
/// The plastic around a sticker, within its cell.
pub(super) const INSET: f64 = 1.0;
pub(super) const STICKER_RADIUS: f64 = 4.0;
/// The depth of a side row's cells in the top view.
const SIDE_ROW: f64 = 16.0;
/// The plastic around a face's cells.
pub(super) const BORDER: f64 = 2.0;
pub(super) const RIM_WIDTH: f64 = 1.0;
const BODY_RADIUS: f64 = STICKER_RADIUS + INSET + BORDER;
/// The space around a face's cells. Two faces of a small net are two margins apart.
pub(super) const MARGIN: f64 = 4.0;

const RIGHT: Vec2 = xy(1.0, 0.0);
const DOWN: Vec2 = xy(0.0, 1.0);
/// The cosine of 30°, to the two decimals that an SVG gets.
const SLANT: f64 = 0.87;

/// What to draw, from back to front.
pub(super) struct Scene {
    pub(super) size: Vec2,
    pub(super) parts: Vec<Part>,
    pub(super) arrows: Vec<RoundedPolygon>,
}

/// Some plastic, and the stickers on it.
pub(super) struct Part {
    pub(super) body: Vec<RoundedPolygon>,
    pub(super) panels: Vec<Panel>,
}

/// A polygon and all that lies within `radius` of it, which rounds its corners.
pub(super) struct RoundedPolygon {
    pub(super) corners: Vec<Vec2>,
    pub(super) radius: f64,
    pub(super) color: Rgb,
}

/// Some rows and columns of a face, as a grid of cells with axes of its own. The origin is the
/// corner of the whole face.
///
/// ```text
/// origin +------+------+--> across
///        | cell |      | depth
///        +------+------+
///        | PITCH
///        v down
/// ```
pub(super) struct Panel {
    pub(super) face: Side,
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
    pub(super) depth: f64,
    pub(super) origin: Vec2,
    pub(super) across: Vec2,
    pub(super) down: Vec2,
}

impl Panel {
    pub(super) fn face(face: Side, size: usize, origin: Vec2, across: Vec2, down: Vec2) -> Self {
        Self {
            face,
            rows: 0..size,
            columns: 0..size,
            depth: PITCH,
            origin,
            across,
            down,
        }
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Place> {
        let face = self.face;
        self.rows.clone().flat_map(move |row| {
            self.columns
                .clone()
                .map(move |column| Place { face, row, column })
        })
    }

    /// The size of a sticker, along the panel's axes.
    pub(super) fn sticker_size(&self) -> Vec2 {
        xy(PITCH, self.depth) - xy(INSET, INSET) * 2.0
    }

    /// Where a sticker starts, along the panel's axes.
    pub(super) fn sticker_start(&self, place: Place) -> Vec2 {
        xy(
            place.column as f64 * PITCH + INSET,
            place.row as f64 * self.depth + INSET,
        )
    }

    /// The middle of a sticker, on the picture.
    pub(super) fn middle(&self, place: Place) -> Vec2 {
        self.on_picture(self.sticker_start(place) + self.sticker_size() * 0.5)
    }

    /// The corners of its cells on the picture, each moved inwards along both axes.
    pub(super) fn corners(&self, inset: f64) -> [Vec2; 4] {
        let [left, right] = [
            self.columns.start as f64 * PITCH + inset,
            self.columns.end as f64 * PITCH - inset,
        ];
        let [top, bottom] = [
            self.rows.start as f64 * self.depth + inset,
            self.rows.end as f64 * self.depth - inset,
        ];
        [
            xy(left, top),
            xy(right, top),
            xy(right, bottom),
            xy(left, bottom),
        ]
        .map_copy(|corner| self.on_picture(corner))
    }

    pub(super) fn on_picture(&self, point: Vec2) -> Vec2 {
        self.origin + self.across * point.x + self.down * point.y
    }

    /// The polygon that, widened by `BODY_RADIUS`, is the plastic under this panel.
    fn plate(&self) -> Vec<Vec2> {
        self.corners(BODY_RADIUS - BORDER).to_vec()
    }
}

impl Scene {
    pub(super) fn new(view: View, size: usize) -> Self {
        match view {
            View::Net => Self::net(size),
            View::Top => Self::top(size),
            View::Corner => Self::corner(size),
            View::Below => Self::below(size),
        }
    }

    fn flat(size: Vec2, plates: Vec<Vec<Vec2>>, panels: Vec<Panel>) -> Self {
        Self {
            size,
            parts: vec![Part {
                body: body(plates),
                panels,
            }],
            arrows: Vec::new(),
        }
    }

    /// The view from the corner, upside down. Only the faces' own axes are not mirrored.
    fn below(size: usize) -> Self {
        let mut scene = Self::corner(size);
        let height = scene.size.y;
        let (mirrored, mirrored_step) = (
            |point: Vec2| xy(point.x, height - point.y),
            |step: Vec2| xy(step.x, -step.y),
        );
        for Part { body, panels } in &mut scene.parts {
            body.iter_mut()
                .flat_map(|polygon| &mut polygon.corners)
                .for_each(|corner| *corner = mirrored(*corner));
            for panel in panels {
                panel.face = if panel.face == Side::Up {
                    Side::Down
                } else {
                    panel.face
                };
                panel.origin = mirrored(panel.on_picture(xy(0.0, size as f64 * PITCH)));
                (panel.across, panel.down) = (
                    mirrored_step(panel.across),
                    mirrored_step(panel.down) * -1.0,
                );
            }
        }
        scene
    }

    fn net(size: usize) -> Self {
        // A big net is usually scaled down, so the gap between its faces grows to stay visible.
        let wider_gap = 4.0 * (size.saturating_sub(2) / 2) as f64;
        let block = size as f64 * PITCH + 2.0 * MARGIN + wider_gap;
        let panels = Side::ALL.map(|face| {
            let (row, column) = square_of(face);
            let origin = xy(column as f64, row as f64) * block + xy(MARGIN, MARGIN);
            Panel::face(face, size, origin, RIGHT, DOWN)
        });
        let size = xy(4.0, 3.0) * block - xy(wider_gap, wider_gap);
        Self::flat(
            size,
            panels.iter().map(Panel::plate).collect(),
            panels.into(),
        )
    }

    fn top(size: usize) -> Self {
        let half_face = size as f64 * PITCH / 2.0;
        let half = half_face + BORDER + SIDE_ROW + MARGIN;
        let middle = xy(half, half);
        let up = Panel::face(
            Side::Up,
            size,
            middle - xy(half_face, half_face),
            RIGHT,
            DOWN,
        );
        let side_rows = Direction::ALL.map(|direction| {
            let (east, north) = direction.offset();
            let down = xy(east as f64, -north as f64);
            let across = down.turned() * -1.0;
            let origin = middle + down * (half_face + BORDER) - across * half_face;
            let face = Panel::face(Side::Up.neighbor(direction), size, origin, across, down);
            Panel {
                rows: 0..1,
                depth: SIDE_ROW,
                ..face
            }
        });
        // The plastic is a plus sign: two bars, each from one side row to the opposite one.
        let bars = [(0, 2), (1, 3)].map(|(first, second)| {
            [
                &side_rows[first].plate()[2..],
                &side_rows[second].plate()[2..],
            ]
            .concat()
        });
        Self::flat(
            middle * 2.0,
            bars.into(),
            [up].into_iter().chain(side_rows).collect(),
        )
    }

    fn corner(size: usize) -> Self {
        // The three edges that leave the nearest corner.
        let (left, right) = (xy(-SLANT, -0.5), xy(SLANT, -0.5));
        let (near, far) = (BORDER / 2.0, BORDER / 2.0 + size as f64 * PITCH);
        let half = xy(SLANT, 1.0) * far + xy(MARGIN, MARGIN);
        let panels = vec![
            Panel::face(
                Side::Up,
                size,
                half + (left + right) * far,
                left * -1.0,
                right * -1.0,
            ),
            Panel::face(
                Side::Front,
                size,
                half + left * far + DOWN * near,
                left * -1.0,
                DOWN,
            ),
            Panel::face(Side::Right, size, half + (right + DOWN) * near, right, DOWN),
        ];
        let reach = far - (BODY_RADIUS - BORDER) / SLANT;
        let hexagon = [left + right, right, right + DOWN, DOWN, left + DOWN, left];
        Self::flat(
            half * 2.0,
            vec![hexagon.map_copy(|spoke| half + spoke * reach).to_vec()],
            panels,
        )
    }
}

/// The plastic and its outline. All outlines are drawn first, so that none shows where two plates
/// overlap.
fn body(plates: Vec<Vec<Vec2>>) -> Vec<RoundedPolygon> {
    let layer = |radius, color| {
        plates.iter().map(move |corners| RoundedPolygon {
            corners: corners.clone(),
            radius,
            color,
        })
    };
    layer(BODY_RADIUS + RIM_WIDTH, RIM)
        .chain(layer(BODY_RADIUS, DARK))
        .collect()
}
