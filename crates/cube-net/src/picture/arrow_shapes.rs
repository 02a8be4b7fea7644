//! The outlines of arrows: between pieces, and along the layers of the next move.

use alloc::vec;
use alloc::vec::Vec;

use grid_geom::Side;

use super::arrows::Arrow;
use super::paint::{DARK, EDGE_ARROW, LIGHT, Rgb};
use super::scene::{PITCH, Panel, RoundedPolygon};
use super::vec2::{Vec2, xy};
use crate::arrays::MapCopy;
use crate::names::Piece;
use crate::names::place::Place;
use crate::notation::layer_move::Block;

const HEAD_LENGTH: f64 = 9.0;
const HEAD_HALF_WIDTH: f64 = 4.0;
const SHAFT_HALF_WIDTH: f64 = 0.7;

/// An arrow in a light halo, which shows on any colour and where arrows cross.
fn haloed(corners: Vec<Vec2>, ink: Rgb, weight: f64) -> [RoundedPolygon; 2] {
    [(1.6, LIGHT), (0.6, ink)].map(|(radius, color)| RoundedPolygon {
        corners: corners.clone(),
        radius: radius * weight,
        color,
    })
}

/// The corners at one end of an arrow, `weight` times the usual size.
fn end(tip: Vec2, outward: Vec2, has_head: bool, weight: f64) -> Vec<Vec2> {
    let side = outward.turned() * weight;
    let (shaft, barb) = (side * SHAFT_HALF_WIDTH, side * HEAD_HALF_WIDTH);
    if !has_head {
        return vec![tip - shaft, tip + shaft];
    }
    let neck = tip - outward * (HEAD_LENGTH * weight);
    vec![neck - shaft, neck - barb, tip, neck + barb, neck + shaft]
}

pub(super) fn between_pieces(arrow: &Arrow, up: &Panel) -> [RoundedPolygon; 2] {
    let is_corner = matches!(arrow.from, Piece::Corner(_));
    // An arrow between corners is moved outwards, or it would run over the end of an edge's arrow.
    let (spread, ink) = if is_corner {
        (1.2, DARK)
    } else {
        (1.0, EDGE_ARROW)
    };
    let center = up.middle(Place::of_piece(Side::Up, &[]));
    let [from, to] = [arrow.from, arrow.to].map_copy(|piece| {
        center + (up.middle(Place::of_piece(Side::Up, piece.sides())) - center) * spread
    });
    let forward = (to - from).unit();
    // In a longer cycle each arrow stops short, to keep its head off the next one's tail.
    let gap = forward * if arrow.both_ways { 0.0 } else { 5.0 };
    let ends = [
        end(from + gap, forward * -1.0, arrow.both_ways, 1.0),
        end(to - gap, forward, true, 1.0),
    ];
    haloed(ends.concat(), ink, 1.0)
}

/// An arrow along the layers that a move turns, on a panel that they cross. A half turn has two.
pub(super) fn along_layers(
    block: Block,
    quarters: i8,
    size: usize,
    panel: &Panel,
) -> Vec<RoundedPolygon> {
    let Some(direction) = panel.face.direction_to(block.side) else {
        return Vec::new();
    };
    let (east, north) = direction.offset();
    let towards_side = xy(east as f64, -north as f64);
    // With the turning side at the top of a face, a clockwise turn moves that face's stickers left.
    let forward = towards_side.turned() * -f64::from(quarters.signum());
    let half = size as f64 / 2.0;
    let middle =
        xy(half, half) + towards_side * (half - (block.first + block.last + 1) as f64 / 2.0);
    let row = middle.y.min(half + half - 0.5) as usize;
    // The top view shows only one row of each side.
    if panel.rows.len() < size && (forward.y != 0.0 || !panel.rows.contains(&row)) {
        return Vec::new();
    }
    let on_picture = |along: f64| {
        let cell = middle + forward * (along * (half - 0.25));
        panel.on_picture(xy(cell.x * PITCH, cell.y * panel.depth))
    };
    let weight = (size as f64 / 2.0).max(1.0);
    let spans: &[[f64; 2]] = if quarters.abs() == 2 {
        &[[-1.0, -0.08], [0.08, 1.0]]
    } else {
        &[[-1.0, 1.0]]
    };
    let arrow = |span: &[f64; 2]| {
        let [from, to] = span.map_copy(on_picture);
        let heading = (to - from).unit();
        haloed(
            [
                end(from, heading * -1.0, false, weight),
                end(to, heading, true, weight),
            ]
            .concat(),
            DARK,
            weight,
        )
    };
    spans.iter().flat_map(arrow).collect()
}
