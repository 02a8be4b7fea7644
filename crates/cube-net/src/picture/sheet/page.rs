//! What a sheet holds, and the measures that its SVG and its HTML share.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::typeset::Font;
use crate::picture::builder::Picture;
use crate::picture::view::View;

/// About the printed width of A4 or Letter, at 96 units an inch.
pub(super) const WIDTH: f64 = 712.0;
/// The space between neighbours on the page.
pub(super) const GAP: f64 = 12.0;

/// A titled page of [`Figure`]s, as SVG, as HTML that prints, or for a terminal.
///
/// All that it is given stays text: none of it can become markup or an escape code. Text wraps to
/// fit, and keeps its line breaks.
///
/// ```
/// use cube_net::{Cube, Figure, Moves, Sheet};
///
/// let mut sheet = Sheet::new().with_title("Round 1").with_note("Hold yellow on top, red in front.");
/// for (number, scramble) in (1..).zip(["R U2 F' D B2", "L2 D' B R' U"]) {
///     let moves: Moves = scramble.parse()?;
///     let picture = Cube::apply(&moves).picture();
///     sheet.push(Figure::new(picture).with_label(number).with_moves(&moves));
/// }
/// assert!(sheet.to_html().contains("<h1>Round 1</h1>"));
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Sheet<'a> {
    pub(super) title: String,
    pub(super) note: String,
    pub(super) layout: SheetLayout,
    pub(super) figures: Vec<Figure<'a>>,
}

/// How a [`Sheet`] arranges its figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SheetLayout {
    /// One under another, each with its text beside its picture. This suits scrambles.
    #[default]
    Rows,
    /// Four abreast, each with its text under its picture, or six where none has moves or shows a
    /// net. This suits a set of cases.
    Grid,
}

/// A picture on a [`Sheet`], with any of a label, some moves and a caption.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Figure<'a> {
    pub(super) picture: Picture<'a>,
    pub(super) label: String,
    /// What must be read before the moves.
    pub(super) lead: String,
    pub(super) moves: String,
    pub(super) caption: String,
}

impl<'a> Sheet<'a> {
    /// An empty sheet. One can also be collected from figures.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives it a heading.
    pub fn with_title(self, title: impl Into<String>) -> Self {
        let title = title.into();
        Self { title, ..self }
    }

    /// Puts smaller text under the heading, such as how to hold the cube.
    pub fn with_note(self, note: impl Into<String>) -> Self {
        let note = note.into();
        Self { note, ..self }
    }

    /// Arranges the figures another way.
    pub fn with_layout(self, layout: SheetLayout) -> Self {
        Self { layout, ..self }
    }

    /// Adds a figure at the end.
    pub fn push(&mut self, figure: Figure<'a>) {
        self.figures.push(figure);
    }

    /// The name of the document, which even a sheet without a heading needs.
    pub(super) fn document_title(&self) -> &str {
        match &*self.title {
            "" => "A sheet of cubes",
            title => title,
        }
    }

    /// The room for labels at the left of each row, with the gap after it.
    pub(super) fn label_width(&self) -> f64 {
        const WIDEST: f64 = 120.0;
        let widths = self
            .figures
            .iter()
            .map(|figure| Font::LABEL.width(&figure.label));
        let widest = widths.fold(0.0, f64::max);
        if widest == 0.0 {
            0.0
        } else {
            widest.min(WIDEST) + 2.0 * GAP
        }
    }

    /// How many figures stand side by side.
    pub(super) fn columns(&self) -> usize {
        let is_narrow =
            |figure: &Figure<'_>| figure.moves.is_empty() && figure.picture.view != View::Net;
        match self.layout {
            SheetLayout::Rows => 1,
            SheetLayout::Grid if self.figures.iter().all(is_narrow) => 6,
            SheetLayout::Grid => 4,
        }
    }
}

impl<'a> Extend<Figure<'a>> for Sheet<'a> {
    fn extend<I: IntoIterator<Item = Figure<'a>>>(&mut self, figures: I) {
        self.figures.extend(figures);
    }
}

impl<'a> FromIterator<Figure<'a>> for Sheet<'a> {
    fn from_iter<I: IntoIterator<Item = Figure<'a>>>(figures: I) -> Self {
        Self {
            figures: figures.into_iter().collect(),
            ..Self::default()
        }
    }
}

impl<'a> Figure<'a> {
    /// A picture with no text yet.
    pub fn new(picture: Picture<'a>) -> Self {
        Self {
            picture,
            label: String::new(),
            lead: String::new(),
            moves: String::new(),
            caption: String::new(),
        }
    }

    /// Names it in bold: a scramble's number, a case or a stage.
    pub fn with_label(self, label: impl Display) -> Self {
        let label = label.to_string();
        Self { label, ..self }
    }

    pub(crate) fn with_lead(self, lead: String) -> Self {
        Self { lead, ..self }
    }

    /// Shows moves in a fixed-width font. In [rows](SheetLayout::Rows), a plain list of moves is
    /// lined up in columns, so that whoever scrambles keeps their place.
    pub fn with_moves(self, moves: impl Display) -> Self {
        let moves = moves.to_string();
        Self { moves, ..self }
    }

    /// Puts smaller text after the label and the moves.
    pub fn with_caption(self, caption: impl Display) -> Self {
        let caption = caption.to_string();
        Self { caption, ..self }
    }

    /// A big cube has smaller stickers and a longer scramble, so its row has a larger picture and
    /// smaller moves.
    pub(super) fn is_big(&self) -> bool {
        self.picture.net.size() > 4
    }

    /// The width and height of the box that its picture must fit in a row.
    pub(super) fn box_in_row(&self) -> (f64, f64) {
        match (self.picture.view, self.is_big()) {
            (View::Net, false) => (192.0, 144.0),
            (View::Net, true) => (248.0, 186.0),
            (_, false) => (104.0, 104.0),
            (_, true) => (160.0, 160.0),
        }
    }
}

/// The width of a cell in a grid, and the height of its picture.
pub(super) fn grid_cell(columns: usize) -> (f64, f64) {
    let width = (WIDTH + GAP) / columns as f64 - GAP;
    (width, 0.75 * width)
}
