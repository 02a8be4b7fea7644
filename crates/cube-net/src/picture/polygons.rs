//! A picture as polygons, for a program that draws it itself.

use alloc::vec::Vec;

use super::builder::Picture;
use super::paint::StickerStyles;
use super::scene::RoundedPolygon;
use super::vec2::{Vec2, xy};
use crate::appearance::Sticker;
use crate::arrays::MapCopy;

/// One shape of a [`Picture`], in the units of its SVG, with `y` growing downwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    corners: Vec<[f64; 2]>,
    color: [u8; 3],
    sticker: Option<Sticker>,
}

impl Polygon {
    /// Its corners, in order.
    pub fn corners(&self) -> &[[f64; 2]] {
        &self.corners
    }

    /// Its red, green and blue, in sRGB.
    pub const fn color(&self) -> [u8; 3] {
        self.color
    }

    /// The sticker that it shows, at the place that it had before the turn under way. Plastic and
    /// arrows have none.
    pub const fn sticker(&self) -> Option<Sticker> {
        self.sticker
    }
}

impl Picture<'_> {
    /// The picture's shapes, from back to front, within [`svg_size`](Self::svg_size). They have
    /// sharp corners, no outlines and no letters.
    pub fn polygons(&self) -> Vec<Polygon> {
        let colors = StickerStyles::new(self.scheme, |rgb, _| rgb);
        let net = self.net.clone().into_owned().with_scheme(self.scheme);
        let points = |corners: &[Vec2]| corners.iter().map(|corner| [corner.x, corner.y]).collect();
        let plain = |shape: &RoundedPolygon| Polygon {
            corners: points(&widened(shape)),
            color: shape.color,
            sticker: None,
        };
        let scene = self.scene();
        let mut polygons = Vec::new();
        for part in &scene.parts {
            polygons.extend(part.body.iter().map(plain));
            for panel in &part.panels {
                let size = panel.sticker_size();
                polygons.extend(panel.places().map(|place| {
                    let corners = [xy(0.0, 0.0), xy(size.x, 0.0), size, xy(0.0, size.y)];
                    Polygon {
                        corners: points(&corners.map_copy(|corner| {
                            panel.on_picture(panel.sticker_start(place) + corner)
                        })),
                        color: *colors.of(net.home_at(place)),
                        sticker: net.sticker(place.face, place.row, place.column),
                    }
                }));
            }
        }
        polygons.extend(scene.arrows.iter().map(plain));
        polygons
    }
}

/// A shape's corners, with each side moved outwards by its radius.
fn widened(shape: &RoundedPolygon) -> Vec<Vec2> {
    let corners = &shape.corners;
    let edge = |index: usize| corners[(index + 1) % corners.len()] - corners[index % corners.len()];
    let area: f64 = (0..corners.len())
        .map(|index| corners[index].turned().dot(edge(index)))
        .sum();
    let outward = |index| edge(index).unit().turned() * -area.signum();
    let widen = |(index, &corner): (usize, &Vec2)| {
        let (before, after) = (outward(index + corners.len() - 1), outward(index));
        // A very sharp corner would reach far out, so it gets less.
        corner + (before + after) * (shape.radius / (1.0 + before.dot(after)).max(0.5))
    };
    corners.iter().enumerate().map(widen).collect()
}
