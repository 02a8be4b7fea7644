//! What a picture shows, and the calls that start one.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use super::arrow_shapes::{along_layers, between_pieces};
use super::arrows::{Arrow, Arrows};
use super::scene::Scene;
use super::solid::{Camera, Degrees, Motion, Solid};
use super::view::View;
use crate::appearance::{Net, Scheme};
use crate::cubes::{Cube, CubeN};
use crate::notation::layer_move::Block;
use crate::notation::{LayerError, LayerMove};

/// How to draw a cube, as SVG, as PNG or for a terminal.
///
/// [`Net::picture`], [`Cube::picture`] and [`CubeN::picture`] start one. It shows the net, until it
/// is told otherwise.
///
/// ```
/// use cube_net::{Arrows, Cube, Moves, View};
///
/// let t_perm: Moves = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
/// let picture = Cube::apply(&t_perm)
///     .case()
///     .picture()
///     .with_view(View::Top)
///     .with_arrows(Arrows::Exact);
/// assert!(picture.to_text().ends_with("UR <-> UL, URF <-> UBR"));
/// assert!(picture.with_title("T perm").to_svg().contains("<title>T perm</title>"));
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Picture<'a> {
    pub(super) net: Cow<'a, Net>,
    /// The 3×3×3 behind the net, if known. Arrows need it, because a mask may hide the stickers
    /// that tell one piece from another.
    cube: Option<Cube>,
    pub(super) scheme: Scheme,
    pub(super) view: View,
    arrows: Arrows,
    pub(super) letters: bool,
    pub(super) compact: bool,
    pub(super) title: Option<String>,
    /// In place of the view, for a picture from an angle.
    pub(super) solid: Option<Solid>,
    pub(super) next_move: Option<(LayerMove, Block)>,
}

impl<'a> Picture<'a> {
    pub(crate) fn new(net: Cow<'a, Net>, cube: Option<Cube>) -> Self {
        Self {
            scheme: net.scheme(),
            net,
            cube,
            view: View::default(),
            arrows: Arrows::default(),
            letters: false,
            compact: false,
            title: None,
            solid: None,
            next_move: None,
        }
    }

    /// Shows another view.
    pub fn with_view(self, view: View) -> Self {
        Self {
            view,
            solid: None,
            ..self
        }
    }

    /// Shows the solid cube from any angle, in place of a [`View`]: from `yaw` degrees round to the
    /// right of the front, and `pitch` degrees above it. What is no number counts as 0.
    pub fn with_angle(self, yaw: f64, pitch: f64) -> Self {
        let camera = Camera {
            yaw: Degrees::new(yaw),
            pitch: Degrees::new(pitch),
        };
        let at_rest = || Solid {
            camera,
            motion: Motion::rest(self.net.size()),
            per_quarter: Degrees(0.0),
        };
        let solid = Some(Solid {
            camera,
            ..self.solid.clone().unwrap_or_else(at_rest)
        });
        Self {
            solid,
            view: View::Corner,
            ..self
        }
    }

    /// Draws an arrow along the layers that a move will turn, on each face that they cross.
    ///
    /// # Errors
    ///
    /// If the cube lacks the move.
    pub fn with_next_move(self, next: impl Into<LayerMove>) -> Result<Self, LayerError> {
        let next = next.into();
        Ok(Self {
            next_move: Some((next, next.on_size(self.net.size())?)),
            ..self
        })
    }

    /// Uses other colours and letters.
    pub fn with_scheme(self, scheme: Scheme) -> Self {
        Self { scheme, ..self }
    }

    /// Shows where the pieces go. Only the [top view](View::Top) of a 3×3×3 has arrows, and that of
    /// a [`Net`] only if it makes a [`Cube`].
    pub fn with_arrows(self, arrows: Arrows) -> Self {
        Self { arrows, ..self }
    }

    /// Whether an SVG has each colour's letter on its stickers. Text always has, and a PNG never.
    pub fn with_letters(self, letters: bool) -> Self {
        Self { letters, ..self }
    }

    /// Whether text takes only one column a sticker, as [`Net::compact`] does.
    pub fn with_compact_text(self, compact: bool) -> Self {
        Self { compact, ..self }
    }

    /// Names the picture: in an SVG's `<title>`, for tooltips and screen readers, and in a first
    /// line of text. A title is only ever text, never markup or an escape code.
    pub fn with_title(self, title: impl Into<String>) -> Self {
        let title = Some(title.into());
        Self { title, ..self }
    }

    pub(super) fn scene(&self) -> Scene {
        let size = self.net.size();
        let mut scene = self
            .solid
            .as_ref()
            .map_or_else(|| Scene::new(self.view, size), |solid| solid.scene(size));
        for arrow in self.arrow_list() {
            scene
                .arrows
                .extend(between_pieces(&arrow, &scene.parts[0].panels[0]));
        }
        if let Some((next, block)) = self.next_move {
            let quarters = next.signed_quarters();
            for panel in scene.parts.iter().flat_map(|part| &part.panels) {
                scene
                    .arrows
                    .extend(along_layers(block, quarters, size, panel));
            }
        }
        scene
    }

    pub(super) fn arrow_list(&self) -> Vec<Arrow> {
        if self.view != View::Top || self.arrows == Arrows::None {
            return Vec::new();
        }
        let cube = self.cube.or_else(|| Cube::try_from(&*self.net).ok());
        cube.map_or_else(Vec::new, |cube| self.arrows.on(cube, &self.net))
    }
}

/// With the feature `picture`.
impl Net {
    /// Starts a picture, for other views and options.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(Cow::Borrowed(self), None)
    }

    /// The net as an SVG document: see [`Picture::to_svg`].
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }
}

/// With the feature `picture`.
impl Cube {
    /// Starts a picture, for other views and options.
    pub fn picture(self) -> Picture<'static> {
        Picture::new(Cow::Owned(self.to_net()), Some(self))
    }

    /// Its net as an SVG document: see [`Picture::to_svg`].
    pub fn to_svg(self) -> String {
        self.picture().to_svg()
    }
}

/// With the feature `picture`.
impl CubeN {
    /// Starts a picture, for other views and options.
    pub fn picture(&self) -> Picture<'static> {
        // This conversion ignores the mask, so that hidden pieces are still known.
        let cube = Cube::try_from(self).ok();
        Picture::new(Cow::Owned(self.to_net()), cube)
    }

    /// Its net as an SVG document: see [`Picture::to_svg`].
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }
}
