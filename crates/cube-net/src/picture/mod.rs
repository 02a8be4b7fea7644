//! Pictures of a cube: what to draw, then where it lies, then each format.
//!
//! ```text
//! Picture --scene--> Scene --svg--> SVG
//!    |                 `----png--> PNG
//!    `--terminal--> text
//! ```

mod arrows;
#[cfg(feature = "png")]
mod canvas;
mod paint;
#[cfg(feature = "png")]
mod png;
mod scene;
#[cfg(feature = "png")]
mod stamp;
mod svg;
mod terminal;
mod vector;

use alloc::borrow::Cow;
use alloc::string::String;

#[cfg(feature = "png")]
pub use self::png::PngError;
use crate::{Cube, CubeN, Net, Scheme};
pub use arrows::Arrows;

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
    net: Cow<'a, Net>,
    /// The pieces, where they are known better than the net's stickers can tell.
    cube: Option<Cube>,
    scheme: Scheme,
    view: View,
    arrows: Arrows,
    letters: bool,
    compact: bool,
    title: Option<String>,
}

/// Which stickers a [`Picture`] shows, and how they lie.
///
/// ```text
///     Net          Top        Corner
///     U             B          / U \
///   L F R B       L U R       |\   /|
///     D             F         |F | R|
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum View {
    /// All six faces, unfolded.
    #[default]
    Net,
    /// The top face and the four rows around it, as last-layer sheets show them.
    Top,
    /// The up, front and right faces, seen from their corner. In a terminal they lie flat.
    Corner,
}

impl<'a> Picture<'a> {
    fn new(net: Cow<'a, Net>, cube: Option<Cube>) -> Self {
        Self {
            scheme: net.scheme(),
            net,
            cube,
            view: View::default(),
            arrows: Arrows::default(),
            letters: false,
            compact: false,
            title: None,
        }
    }

    /// Shows another view.
    pub fn with_view(self, view: View) -> Self {
        Self { view, ..self }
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
}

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

impl CubeN {
    /// Starts a picture, for other views and options.
    pub fn picture(&self) -> Picture<'static> {
        // Facelets show what a mask hides.
        let cube = (self.size() == 3).then(|| Cube::from_facelets(&self.to_facelets()).ok());
        Picture::new(Cow::Owned(self.to_net()), cube.flatten())
    }

    /// Its net as an SVG document: see [`Picture::to_svg`].
    pub fn to_svg(&self) -> String {
        self.picture().to_svg()
    }
}
