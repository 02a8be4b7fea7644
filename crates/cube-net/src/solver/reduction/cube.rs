//! The 4×4×4 as pieces: 8 corners, 24 wings and 24 centres.
//!
//! A wing or a centre cannot turn in its place, so each kind is just a permutation. Either kind of
//! place is named by two adjacent sides, and a move takes it to the place whose sides are turned.
//!
//! ```text
//!   U   . . . .     The wing (U, F) has the stickers w: seen with its first side on top and its
//!       . . . .     second in front, it is the left of the two on that edge. The right one is
//!       . c . .     (F, U), its partner.
//!       . w p .
//!   F   . w p .     The centre (U, F) is c, next to that wing on its first side.
//! ```

use grid_geom::Side::{self, Back, Down, Front, Left, Right, Up};
use grid_geom::{Direction, Orientation};

use crate::arrays::{self, MapCopy};
use crate::cubes::cube::PIECE;
use crate::cubes::permutation::{is_odd, then};
use crate::cubes::{Cube, CubeN, Orbit};
use crate::engine::symmetry::Symmetry;
use crate::names::{Corner, Edge};
use crate::notation::{Layers, Move};

/// For each of 24 pieces, where it is. A piece is numbered as the place where it starts.
pub(crate) type Places = [u8; 24];

/// The solver's moves are the first so many of [`Move::ALL`].
pub(super) const MOVES: usize = 27;

/// What each of those moves does to the solved cube.
pub(super) type MoveCubes = [Cube4; MOVES];

/// Whether a move turns two layers.
pub(super) fn is_wide(single: Move) -> bool {
    single.layers() == Layers::Outer(2)
}

/// How many edges there are. Each has a *high* wing `n` and a *low* wing `n + EDGES`.
pub(super) const EDGES: usize = 12;

/// The high wings' places. Phase three's moves keep a wing among these, or among the others.
const HIGH_WINGS: [[Side; 2]; EDGES] = [
    [Up, Right],
    [Up, Front],
    [Up, Left],
    [Up, Back],
    [Down, Right],
    [Down, Front],
    [Down, Left],
    [Down, Back],
    [Right, Front],
    [Left, Front],
    [Left, Back],
    [Right, Back],
];

fn wing_sides(place: usize) -> [Side; 2] {
    let [first, second] = HIGH_WINGS[place % EDGES];
    if place < EDGES {
        [first, second]
    } else {
        [second, first]
    }
}

// This and the helpers below run outside the search. Inlined and unrolled at each of their many
// calls, they would cost more to compile than they save.
#[inline(never)]
fn wing_place(sides: [Side; 2]) -> u8 {
    let found = (0..24).find(|&place| wing_sides(place) == sides);
    found.expect("a wing's sides are adjacent") as u8
}

/// The centres are numbered face by face, four to each.
fn center_sides(place: usize) -> [Side; 2] {
    let face = Side::ALL[place / 4];
    [face, face.neighbor(Direction::ALL[place % 4])]
}

#[inline(never)]
fn center_place([face, towards]: [Side; 2]) -> u8 {
    let direction = face.direction_to(towards);
    (4 * face.index() + direction.expect("a centre's sides are adjacent").index()) as u8
}

/// The way to hold the cube that brings a place to `(U, F)`.
fn facing([first, second]: [Side; 2]) -> Orientation {
    Orientation::new(first, second).expect("a place's sides are adjacent")
}

/// A bit for each centre's place on these faces.
pub(super) fn centers_on(faces: &[Side]) -> u32 {
    faces.iter().map(|face| 0b1111 << (4 * face.index())).sum()
}

/// Where a permutation takes a set of places, which has a bit for each.
#[inline(never)]
pub(super) fn permute_mask(mask: u32, places: &Places) -> u32 {
    let moved = |(from, &to): (usize, &u8)| (mask >> from & 1) << to;
    places.iter().enumerate().map(moved).sum()
}

/// A state of the 4×4×4, or the change that leads there from the solved cube.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cube4 {
    /// Only the corners of this cube mean anything.
    pub(crate) corners: Cube,
    pub(crate) wings: Places,
    /// Centres of one colour look alike, so they may be numbered in any order among themselves.
    pub(crate) centers: Places,
}

impl Cube4 {
    /// Takes a cube of size 4.
    pub(super) fn from_stickers(stickers: &CubeN) -> Self {
        let (mut wings, mut centers) = ([0; 24], [0; 24]);
        let mut seen_of_color = [0; 6];
        let mut labels = Orbit::of_size(4).map(|orbit| stickers.labels(orbit));
        let [_corners, wing_labels, colors] =
            arrays::from_fn(|_| labels.next().expect("this size has three orbits"));
        // The orbits' bases, `UBl` and `Ubl`, are the wing `(B, U)` and the centre `(U, L)`.
        let wing_at = |spot: usize| {
            wing_place([Back, Up].map_copy(|side| Orientation::ALL[spot].place_of(side)))
        };
        for (spot, home) in wing_labels.into_iter().enumerate() {
            wings[usize::from(wing_at(home.into()))] = wing_at(spot);
        }
        for place in 0..24 {
            let [face, towards] = center_sides(place);
            let spot = facing([Up, Left]).then(facing([face, towards]).inverse());
            let color = usize::from(colors[spot.index()]);
            centers[4 * color + seen_of_color[color]] = place as u8;
            seen_of_color[color] += 1;
        }
        Self {
            corners: stickers.corners(),
            wings,
            centers,
        }
    }

    /// The solved cube, held another way.
    pub(super) fn rotation(rotation: Orientation) -> Self {
        Self::symmetry(Symmetry::new(rotation, false))
    }

    /// Where a symmetry takes each place. No cube can be a mirror image, so a mirror is only for
    /// conjugating, and there only the corners' parity is right.
    pub(super) fn symmetry(symmetry: Symmetry) -> Self {
        let image = |sides: [Side; 2]| sides.map_copy(|side| symmetry.side(side));
        // A mirror turns the left one of two pieces into the right one, which has another name.
        let wing = |[first, second]: [Side; 2]| {
            if symmetry.is_mirror() {
                [second, first]
            } else {
                [first, second]
            }
        };
        let center = |sides: [Side; 2]| {
            if symmetry.is_mirror() {
                [sides[0], facing(sides).side_at(Left)]
            } else {
                sides
            }
        };
        Self {
            corners: Cube::rotation(symmetry.rotation()),
            wings: arrays::from_fn(|place| wing_place(image(wing(wing_sides(place))))),
            centers: arrays::from_fn(|place| center_place(image(center(center_sides(place))))),
        }
    }

    /// The solved cube after a face turn or a wide move.
    pub(super) fn of_move(single: Move) -> Self {
        let side = single.side();
        let mut cube = Self::rotation(Orientation::rotation(side, single.turn()));
        cube.corners = single.cube();
        // The place `(U, F)` is in the half of the cube on `U`, on `F`, and on `L`.
        let in_wide = |sides: [Side; 2]| {
            is_wide(single) && (sides.contains(&side) || facing(sides).side_at(Left) == side)
        };
        for place in 0..24 {
            let (wing, center) = (wing_sides(place), center_sides(place));
            if !wing.contains(&side) && !in_wide(wing) {
                cube.wings[place] = place as u8;
            }
            if center[0] != side && !in_wide(center) {
                cube.centers[place] = place as u8;
            }
        }
        cube
    }

    /// First `self`, then `next`. With a rotation first, this recolours `next` and moves nothing.
    pub(super) fn then(&self, next: &Self) -> Self {
        Self {
            corners: self.corners * next.corners,
            wings: then(&self.wings, &next.wings),
            centers: then(&self.centers, &next.centers),
        }
    }

    /// A bit for each place that holds a centre of one of these colours.
    pub(super) fn centers_of(&self, colors: &[Side]) -> u32 {
        let places = |color: &Side| &self.centers[4 * color.index()..][..4];
        colors.iter().flat_map(places).map(|place| 1 << place).sum()
    }

    /// Whether it is solved, and held as it was.
    pub(super) fn looks_as_at_the_start(&self) -> bool {
        let is_home = |side| self.centers_of(&[side]) == centers_on(&[side]);
        self.wings.is_sorted()
            && self.corners.corners() == Cube::SOLVED.corners()
            && Side::ALL.into_iter().all(is_home)
    }

    pub(super) fn has_odd_corners(&self) -> bool {
        is_odd(&self.corners.corners().map_copy(|corner| corner & PIECE))
    }

    /// How the cube is held, once its centres are solved.
    pub(super) fn orientation(&self) -> Orientation {
        let face_of = |color: Side| Side::ALL[usize::from(self.centers[4 * color.index()]) / 4];
        facing([face_of(Up), face_of(Front)]).inverse()
    }

    /// The 3×3×3 that a reduced cube amounts to, recoloured so that its centres are at home.
    pub(super) fn to_three(self) -> Cube {
        let cube = Self::rotation(self.orientation().inverse()).then(&self);
        let mut edges = Edge::ALL.map_copy(|edge| (edge, false));
        for edge in Edge::ALL {
            let now = wing_sides(cube.wings[usize::from(wing_place(edge.sides()))].into());
            for place in Edge::ALL {
                if now.iter().all(|side| place.sides().contains(side)) {
                    edges[place.index()] = (edge, place.sides() != now);
                }
            }
        }
        let corners = Corner::ALL.map_copy(|place| cube.corners.corner_at(place));
        Cube::from_pieces(corners, edges).expect("the reduction has mended both parities")
    }
}
