//! Why a painting is no cube, for the person who painted it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use grid_geom::Side;

use super::Painting;
use crate::appearance::Scheme;
use crate::cubes::cube::check_counts;
use crate::cubes::{CubeN, InvalidCubeError};
use crate::names::place::Place;
use crate::names::{Piece, PieceSet};
use crate::scan::diagnose::{certainly, homes_of, turned_face_cause};
use crate::scan::fit::Fit;
use crate::scan::orbit::OrbitTable;

/// Why a [`Painting`] is no real cube. It prints as a sentence or two for someone who knows no notation, which
/// speak of its [`positions`](Self::positions) as the marked stickers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{words}")]
pub struct Flaw {
    kind: FlawKind,
    positions: Vec<usize>,
    words: String,
}

/// The cause of a [`Flaw`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FlawKind {
    /// Some stickers are blank. None is marked.
    Unfinished,
    /// A colour covers more than one face, and another less.
    WrongCount,
    /// The cube would be real if one face's painting were turned.
    TurnedFace,
    /// Some stickers make no piece, or a piece that is there already.
    WrongPieces,
    /// The pieces are whole, but a corner is twisted.
    TwistedCorner,
    /// The pieces are whole, but an edge is flipped.
    FlippedEdge,
    /// The pieces are whole, but two have changed places.
    SwappedPieces,
}

impl Flaw {
    /// Its cause.
    pub const fn kind(&self) -> FlawKind {
        self.kind
    }

    /// The stickers to look at again, in rising order. Where several slips would explain it, all of them are here.
    pub fn positions(&self) -> &[usize] {
        &self.positions
    }
}

impl Painting {
    /// The cube as it is held for its first face, and the colours in their order on that cube. Give those to
    /// whatever draws it or speaks of it.
    ///
    /// # Errors
    ///
    /// If a sticker is blank, or no real cube looks so.
    pub fn check(&self) -> Result<(CubeN, Scheme), Flaw> {
        let (size, painted) = (self.0.size, self.0.homes.iter().flatten());
        let colors: Vec<u8> = painted.map(|&color| color as u8).collect();
        let blanks = self.0.homes.len() - colors.len();
        if blanks > 0 {
            let are = if blanks == 1 {
                "sticker is"
            } else {
                "stickers are"
            };
            return Err(Flaw {
                kind: FlawKind::Unfinished,
                positions: Vec::new(),
                words: format!("{blanks} {are} still to paint."),
            });
        }
        let homes = homes_of(size, &colors);
        let cube =
            CubeN::from_homes(size, &homes).map_err(|error| self.flaw(&colors, &homes, error))?;
        let mut scheme = self.0.scheme;
        for (home, &color) in homes.iter().zip(&colors) {
            scheme.0[home.index()] = self.0.scheme.0[usize::from(color)];
        }
        Ok((cube, scheme))
    }

    fn flaw(&self, colors: &[u8], homes: &[Side], error: InvalidCubeError) -> Flaw {
        let size = self.0.size;
        if let Some(flaw) = self.unreachable(&error) {
            return flaw;
        }
        if let Some((face, _)) = turned_face_cause(size, colors) {
            return Flaw {
                kind: FlawKind::TurnedFace,
                positions: (face.index() * size * size..).take(size * size).collect(),
                words: "The marked face seems to be painted sideways or upside down. Check how to hold the cube for it.".into(),
            };
        }
        let (kind, cause) = match error {
            // A large cube may have the right counts in all, and the wrong ones among its corners and middles.
            InvalidCubeError::WrongCount { .. } if check_counts(homes).is_err() => {
                (FlawKind::WrongCount, self.counts(colors))
            }
            InvalidCubeError::UnknownPiece { place } => (
                FlawKind::WrongPieces,
                format!("No cube has this {}.", self.piece_name(place)),
            ),
            InvalidCubeError::DuplicatePiece { place, .. } => (
                FlawKind::WrongPieces,
                format!("The {} is there twice.", self.piece_name(place)),
            ),
            _ => (
                FlawKind::WrongPieces,
                "No cube has these pieces together.".into(),
            ),
        };
        let costs: Vec<_> = homes.iter().map(|home| certainly(home.index())).collect();
        Flaw {
            kind,
            positions: Fit::new(&OrbitTable::all(size), size, &costs).doubtful,
            words: cause + " Compare the marked stickers with your cube.",
        }
    }

    /// The flaw of a cube that has all its pieces. Unless one of them stands out, any of their kind may be the cause.
    fn unreachable(&self, error: &InvalidCubeError) -> Option<Flaw> {
        let (kind, culprits, suspects, cause, remedy) = match *error {
            InvalidCubeError::TwistedCorner { corner } => (
                FlawKind::TwistedCorner,
                corner.map(|corner| PieceSet::of(Piece::Corner(corner))),
                PieceSet::CORNERS,
                "A corner is twisted",
                "twist one marked corner in its place, once or if need be twice",
            ),
            InvalidCubeError::FlippedEdge { edge } => (
                FlawKind::FlippedEdge,
                edge.map(|edge| PieceSet::of(Piece::Edge(edge))),
                PieceSet::EDGES,
                "An edge is flipped",
                "take one marked edge out and put it back the other way round",
            ),
            InvalidCubeError::SwappedPieces { pieces } => (
                FlawKind::SwappedPieces,
                pieces.map(|[one, other]| PieceSet::of(one).and(PieceSet::of(other))),
                PieceSet::CORNERS.and(PieceSet::EDGES),
                "Two pieces have changed places",
                "take two marked pieces of one kind out and swap them",
            ),
            _ => return None,
        };
        let (size, marked) = (self.0.size, culprits.unwrap_or(suspects));
        let facelets = (0..54).filter(|&facelet| marked.has_sticker(Place::at(facelet, 3), 3));
        let positions = facelets
            .map(|facelet| Place::of_skeleton(facelet, size).index(size))
            .collect();
        Some(Flaw {
            kind,
            positions,
            words: format!(
                "{cause}, so no turns can solve this cube. If the marked stickers are painted right, {remedy}, and paint the change."
            ),
        })
    }

    fn counts(&self, colors: &[u8]) -> String {
        let count = |color: &Side| colors.iter().filter(|&&it| it == *color as u8).count();
        let most = Side::ALL.into_iter().max_by_key(count).unwrap_or(Side::Up);
        let fewest = Side::ALL.into_iter().min_by_key(count).unwrap_or(Side::Up);
        let name = |color| self.0.scheme.color(color).name();
        format!(
            "There are {} {} stickers and {} {}, where each colour has {}.",
            count(&most),
            name(most),
            count(&fewest),
            name(fewest),
            colors.len() / 6
        )
    }

    /// Such as "corner of white, red and blue", for what is painted at a corner or a middle edge.
    fn piece_name(&self, place: Piece) -> String {
        let name = |&face: &Side| {
            let facelet = Place::of_piece(face, place.sides()).index(3);
            let color = self.0.home_at(Place::of_skeleton(facelet, self.0.size));
            color.map_or_else(String::new, |color| self.0.scheme.color(color).name())
        };
        match &Vec::from_iter(place.sides().iter().map(name))[..] {
            [first, second, third] => format!("corner of {first}, {second} and {third}"),
            names => format!("edge of {}", names.join(" and ")),
        }
    }
}
