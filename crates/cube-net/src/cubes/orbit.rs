//! The places among which the pieces of a cube of any size move.
//!
//! Inside the crate, every orbit is 24 *spots*. Its *base* is a sticker in the back left quarter of
//! `U`, and spot `i` is where `Orientation::ALL[i]` takes the base. So spot 0 is the base, and a
//! rotation permutes the spots of every orbit alike. A corner has three spots, a middle edge two, and
//! a centre one. A wing has one too: no move or rotation takes the base to its other sticker.
//!
//! The *label* of a spot says what is there: the spot where that sticker belongs or, in an orbit of
//! centres, the [index](Side::index) of its colour.

use core::fmt;
use core::str::FromStr;

use grid_geom::{Direction, Orientation, Side};

use super::size::SizeError;
use crate::names::facelet::{MIDDLE, rotation_to};
use crate::names::place::Place;
use crate::names::{Corner, Edge, Facelet, ParseNameError, Piece, by_name};

/// The places among which some pieces move, on a cube of one size. No move takes a piece out of its
/// orbit.
///
/// An orbit has 8 corners, 12 middle edges, 24 wings or 24 centres. The six fixed centres of an odd
/// size are in none: they only say how the cube is held. [`CubeN::arrangements`](crate::CubeN::arrangements)
/// says what is in each orbit.
///
/// ```
/// use cube_net::state::{Orbit, OrbitKind::*};
///
/// let kinds = Orbit::all(5)?.map(Orbit::kind);
/// assert!(kinds.eq([Corners, MiddleEdges, Wings, XCenters, TCenters]));
///
/// let obliques = Orbit::of("Uf3r".parse()?, 6).unwrap();
/// assert_eq!((obliques.kind(), obliques.places().len()), (ObliqueCenters, 24));
/// // Its mirror image is in another orbit.
/// assert_ne!(Orbit::of("Uf3l".parse()?, 6), Some(obliques));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Orbit {
    size: u16,
    /// The base's row and column.
    row: u16,
    column: u16,
}

/// The kind of the pieces in an [`Orbit`]. As text they are `corners`, `edges`, `wings`, `x-centers`, `t-centers` and
/// `obliques`. Any letter case is read, and `centres` too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum OrbitKind {
    /// Pieces with three stickers, such as `URF`.
    Corners,
    /// The middle piece of each edge of an odd size, such as `UF`.
    MiddleEdges,
    /// The other pieces with two stickers, such as `UFr`. A wing cannot flip in its place, so the two
    /// of an orbit that have the same colours can be told apart.
    Wings,
    /// Centres on a face's diagonals, such as `Ufr`.
    XCenters,
    /// Centres in a face's middle row or column, such as `Uf`. They are also called + centres.
    TCenters,
    /// The other centres, such as `Uf3r`, from size 6 on.
    ObliqueCenters,
}

impl OrbitKind {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::Corners,
        Self::MiddleEdges,
        Self::Wings,
        Self::XCenters,
        Self::TCenters,
        Self::ObliqueCenters,
    ];

    const fn name(self) -> &'static str {
        [
            "corners",
            "edges",
            "wings",
            "x-centers",
            "t-centers",
            "obliques",
        ][self as usize]
    }

    /// Whether its pieces have one sticker, so that four of each colour look alike.
    pub const fn is_centers(self) -> bool {
        matches!(self, Self::XCenters | Self::TCenters | Self::ObliqueCenters)
    }

    /// In how many ways a piece can sit in one place, which is also how many spots it has.
    pub(crate) const fn twists(self) -> usize {
        match self {
            Self::Corners => 3,
            Self::MiddleEdges => 2,
            _ => 1,
        }
    }
}

impl fmt::Display for OrbitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for OrbitKind {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let text = text.to_ascii_lowercase().replace("centres", "centers");
        let expected = "corners, edges, wings, x-centers, t-centers or obliques";
        by_name(&text, &Self::ALL, Self::name, expected)
    }
}

impl Orbit {
    /// Every orbit of a size: the corners, the middle edges, the wings from the outside in, and then
    /// the centres. A cube of size 1 has none.
    ///
    /// # Errors
    ///
    /// If no cube has this size.
    pub fn all(size: usize) -> Result<impl Iterator<Item = Self> + Clone, SizeError> {
        SizeError::check(size).map(|()| Self::of_size(size))
    }

    /// As [`all`](Self::all), for a size that a cube has.
    pub(crate) fn of_size(size: usize) -> impl Iterator<Item = Self> + Clone {
        let (half, inner_columns) = (size / 2, size.div_ceil(2).saturating_sub(1));
        let corners = (size > 1).then_some((0, 0));
        let middle_edges = (size > 1 && size % 2 == 1).then_some((0, half));
        let wings = (1..half).map(|column| (0, column));
        let centers = (0..half.saturating_sub(1) * inner_columns)
            .map(move |nth| (1 + nth / inner_columns, 1 + nth % inner_columns));
        let bases = corners
            .into_iter()
            .chain(middle_edges)
            .chain(wings)
            .chain(centers);
        bases.map(move |(row, column)| Self::new(size, row, column))
    }

    const fn new(size: usize, row: usize, column: usize) -> Self {
        Self {
            size: size as u16,
            row: row as u16,
            column: column as u16,
        }
    }

    /// The orbit of a sticker on a cube of some size. There is none for a fixed centre, or if that
    /// size lacks the sticker.
    pub fn of(sticker: Facelet, size: usize) -> Option<Self> {
        Self::locate(sticker, size).map(|(orbit, _)| orbit)
    }

    /// The orbit and the spot of a sticker. A wing's two stickers have the same spot.
    pub(crate) fn locate(sticker: Facelet, size: usize) -> Option<(Self, usize)> {
        let sticker = match sticker.quarter {
            [MIDDLE, _] => return None,
            // The quarter's left column has the wings' other stickers.
            [row, 0] if row > 0 => sticker.first_sticker(),
            _ => sticker,
        };
        let rotation = Orientation::IDENTITY;
        let base = Facelet {
            rotation,
            ..sticker
        }
        .place(size)?;
        Some((
            Self::new(size, base.row, base.column),
            sticker.rotation.index(),
        ))
    }

    /// The size of its cube.
    pub const fn size(self) -> usize {
        self.size as usize
    }

    /// The kind of its pieces.
    pub const fn kind(self) -> OrbitKind {
        let is_middle = 2 * self.column + 1 == self.size;
        match (self.row, self.column) {
            (0, 0) => OrbitKind::Corners,
            (0, _) if is_middle => OrbitKind::MiddleEdges,
            (0, _) => OrbitKind::Wings,
            _ if is_middle => OrbitKind::TCenters,
            _ if self.row == self.column => OrbitKind::XCenters,
            _ => OrbitKind::ObliqueCenters,
        }
    }

    /// Its places, each by one of its stickers. [`Facelet::stickers`] gives the others.
    ///
    /// Corners and middle edges are those of [`Corner::ALL`] and [`Edge::ALL`]. Wings and centres come
    /// face by face, in the order of [`Side::ALL`]. A wing goes by the sticker that a move can bring
    /// to `UFr`, or on a deeper layer to `UF3r` and so on: by `FUl`, for example, and not by `UFl`.
    pub fn places(self) -> impl ExactSizeIterator<Item = Facelet> + Clone {
        let of_piece = |piece: Piece| Facelet::of_piece(piece, piece.sides()[0]);
        (0..24 / self.kind().twists()).map(move |index| match self.kind() {
            OrbitKind::Corners => of_piece(Piece::Corner(Corner::ALL[index])),
            OrbitKind::MiddleEdges => of_piece(Piece::Edge(Edge::ALL[index])),
            _ => {
                // Clockwise from the bottom of each face, so that the first is by the edge `UF`.
                let face = Side::ALL[index / 4];
                let edge = Direction::ALL[(Direction::South.index() + index) % 4];
                let rotation = rotation_to(face, face.neighbor(edge));
                self.facelet(rotation.expect("they are adjacent").index())
            }
        })
    }

    /// Every sticker of its places: 48 for wings, and otherwise 24.
    pub fn stickers(self) -> impl Iterator<Item = Facelet> + Clone {
        self.places().flat_map(Facelet::stickers)
    }

    pub(crate) const fn base(self) -> Place {
        Place {
            face: Side::Up,
            row: self.row as usize,
            column: self.column as usize,
        }
    }

    #[inline]
    pub(crate) fn spot(self, spot: usize) -> Place {
        self.base().rotated(Orientation::ALL[spot], self.size())
    }

    /// The name of a spot.
    pub(crate) fn facelet(self, spot: usize) -> Facelet {
        let is_middle = 2 * self.column + 1 == self.size;
        Facelet {
            quarter: [self.row, if is_middle { MIDDLE } else { self.column }],
            rotation: Orientation::ALL[spot],
        }
    }

    /// Another sticker of the corner, edge or wing at a spot: for the base, the one on `B`.
    #[inline]
    pub(crate) fn beside(self, spot: usize) -> Place {
        let (face, column) = (Side::Back, usize::from(self.size - 1 - self.column));
        Place {
            face,
            row: 0,
            column,
        }
        .rotated(Orientation::ALL[spot], self.size())
    }

    /// Each spot's label, given the colour at each place, unless a piece has two colours of one axis.
    pub(crate) fn labels(self, color_at: impl Fn(Place) -> Side) -> Option<[u8; 24]> {
        let is_centers = self.kind().is_centers();
        let mut labels = [0; 24];
        for (spot, label) in labels.iter_mut().enumerate() {
            let color = color_at(self.spot(spot));
            *label = match is_centers {
                true => color.index(),
                // The base is on `U` with `B` beside it, so two colours tell the rotation that leads home.
                false => rotation_to(color, color_at(self.beside(spot)))?.index(),
            } as u8;
        }
        Some(labels)
    }

    /// Brings to each spot the sticker that belongs at another, among a cube's stickers in facelet order.
    pub(crate) fn paint(self, homes: &mut [Side], sources: [u8; 24]) {
        let size = self.size();
        for (spot, source) in sources.into_iter().enumerate() {
            homes[self.spot(spot).index(size)] = self.spot(source.into()).face;
            if self.kind() == OrbitKind::Wings {
                homes[self.beside(spot).index(size)] = self.beside(source.into()).face;
            }
        }
    }
}

impl fmt::Debug for Orbit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Orbit")
            .field("size", &self.size)
            .field("kind", &self.kind())
            .field("of", &self.facelet(0))
            .finish()
    }
}
