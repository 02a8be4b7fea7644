//! The two phases, each as a graph whose points are tuples of coordinates.

use super::coordinate::{
    Coordinate, CornerOrder, DownEdges, Flips, SliceOrder, SlicePlaces, Twists, UpEdges,
};
use super::symmetry::{Symmetries, Symmetry};
use super::tables::{ClassTable, ImageTable, TurnTable};
use super::turn::{FaceTurn, TurnSet};
use crate::Cube;

/// All that a phase sees of a cube: up to four coordinates, in one register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Point(u64);

impl Point {
    #[inline]
    fn new(coordinates: [u16; 4]) -> Self {
        let [a, b, c, d] = coordinates.map(u64::from);
        Self(a | b << 16 | c << 32 | d << 48)
    }

    #[inline]
    fn coordinates(self) -> [u16; 4] {
        [0, 16, 32, 48].map(|shift| (self.0 >> shift) as u16)
    }

    #[inline]
    pub(super) const fn bits(self) -> u64 {
        self.0
    }
}

/// A phase's goal is the point of the solved cube.
pub(super) trait Phase {
    /// It makes so many of the face turns, from the first on.
    const TURN_COUNT: usize;
    const TURNS: TurnSet = TurnSet::from_bits((1 << Self::TURN_COUNT) - 1);

    fn new() -> Self;

    fn point(cube: &Cube) -> Point;

    /// The function that gives the point after a turn.
    fn neighbors(&self, point: Point) -> impl Fn(FaceTurn) -> Point;

    /// The symmetries that make the first coordinate least. There is nearly always just one.
    fn reducers(&self, point: Point) -> Symmetries;

    /// The image of a point under one of its [`reducers`](Self::reducers).
    fn reduced(&self, point: Point, reducer: Symmetry) -> Point;
}

/// Untwists the corners, unflips the edges, and brings the slice's edges into the slice.
#[derive(Clone)]
pub(super) struct PhaseOne {
    twists: TurnTable<{ FaceTurn::COUNT }>,
    flips: TurnTable<{ FaceTurn::COUNT }>,
    slice: TurnTable<{ FaceTurn::COUNT }>,
    twist_classes: ClassTable,
    flip_images: ImageTable<u16>,
    /// A quarter turn of the whole cube also flips each edge that is on the wrong side of the
    /// slice's border, so these hold those flips too.
    slice_images: ImageTable<Point>,
}

impl Phase for PhaseOne {
    const TURN_COUNT: usize = FaceTurn::COUNT;

    fn new() -> Self {
        Self {
            twists: TurnTable::new::<Twists>(),
            flips: TurnTable::new::<Flips>(),
            slice: TurnTable::new::<SlicePlaces>(),
            twist_classes: ClassTable::new::<Twists>(),
            flip_images: ImageTable::new::<Flips>(|image, _| Flips::of(image)),
            slice_images: ImageTable::new::<SlicePlaces>(|image, _| Self::point(image)),
        }
    }

    #[inline]
    fn point(cube: &Cube) -> Point {
        Point::new([Twists::of(cube), Flips::of(cube), SlicePlaces::of(cube), 0])
    }

    #[inline]
    fn neighbors(&self, point: Point) -> impl Fn(FaceTurn) -> Point {
        let [twists, flips, slice, _] = point.coordinates();
        let rows = (
            self.twists.row(twists),
            self.flips.row(flips),
            self.slice.row(slice),
        );
        move |turn| {
            let turn = turn.index();
            Point::new([rows.0[turn], rows.1[turn], rows.2[turn], 0])
        }
    }

    #[inline]
    fn reducers(&self, point: Point) -> Symmetries {
        self.twist_classes.class(point.coordinates()[0]).symmetries
    }

    #[inline(always)]
    fn reduced(&self, point: Point, reducer: Symmetry) -> Point {
        let [twists, flips, slice, _] = point.coordinates();
        let twists = self.twist_classes.class(twists).least;
        let without_slice = Point::new([twists, self.flip_images.image(flips, reducer), 0, 0]);
        Point(without_slice.0 ^ self.slice_images.image(slice, reducer).0)
    }
}

/// Solves the cube with the turns that keep what phase one has done.
#[derive(Clone)]
pub(super) struct PhaseTwo {
    corners: TurnTable<{ FaceTurn::PHASE_TWO_COUNT }>,
    /// Serves both layers, since a turn moves any four edges alike.
    layer_edges: TurnTable<{ FaceTurn::PHASE_TWO_COUNT }>,
    slice: TurnTable<{ FaceTurn::PHASE_TWO_COUNT }>,
    corner_classes: ClassTable,
    up_images: ImageTable<u16>,
    down_images: ImageTable<u16>,
    slice_images: ImageTable<u16>,
}

impl Phase for PhaseTwo {
    const TURN_COUNT: usize = FaceTurn::PHASE_TWO_COUNT;

    fn new() -> Self {
        let layer = |image: &Cube, down| {
            if down {
                DownEdges::of(image)
            } else {
                UpEdges::of(image)
            }
        };
        Self {
            corners: TurnTable::new::<CornerOrder>(),
            layer_edges: TurnTable::new::<UpEdges>(),
            slice: TurnTable::new::<SliceOrder>(),
            corner_classes: ClassTable::new::<CornerOrder>(),
            up_images: ImageTable::new::<UpEdges>(|image, symmetry| {
                layer(image, symmetry.swaps_up_and_down())
            }),
            down_images: ImageTable::new::<DownEdges>(|image, symmetry| {
                layer(image, !symmetry.swaps_up_and_down())
            }),
            slice_images: ImageTable::new::<SliceOrder>(|image, _| SliceOrder::of(image)),
        }
    }

    #[inline]
    fn point(cube: &Cube) -> Point {
        Point::new([
            CornerOrder::of(cube),
            UpEdges::of(cube),
            DownEdges::of(cube),
            SliceOrder::of(cube),
        ])
    }

    #[inline]
    fn neighbors(&self, point: Point) -> impl Fn(FaceTurn) -> Point {
        let [corners, up, down, slice] = point.coordinates();
        let rows = [
            self.corners.row(corners),
            self.layer_edges.row(up),
            self.layer_edges.row(down),
            self.slice.row(slice),
        ];
        move |turn| Point::new(rows.map(|row| row[turn.index()]))
    }

    #[inline]
    fn reducers(&self, point: Point) -> Symmetries {
        self.corner_classes.class(point.coordinates()[0]).symmetries
    }

    #[inline(always)]
    fn reduced(&self, point: Point, reducer: Symmetry) -> Point {
        let [corners, up, down, slice] = point.coordinates();
        let up = self.up_images.image(up, reducer);
        let down = self.down_images.image(down, reducer);
        let (up, down) = if reducer.swaps_up_and_down() {
            (down, up)
        } else {
            (up, down)
        };
        let corners = self.corner_classes.class(corners).least;
        Point::new([corners, up, down, self.slice_images.image(slice, reducer)])
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;

    /// Enough steps to meet each value of the small coordinates many times over.
    fn random_walk<P: Phase>() -> impl Iterator<Item = Cube> {
        let turns: Vec<FaceTurn> = P::TURNS.into_iter().collect();
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        (0..100_000).scan(Cube::SOLVED, move |cube, _| {
            *cube *= turns[rng.next_u32() as usize % turns.len()].cube();
            Some(*cube)
        })
    }

    fn assert_tables_agree_with_cubes<P: Phase>() {
        let phase = P::new();
        let maps = Symmetry::all().map(Symmetry::map);
        for cube in random_walk::<P>() {
            let point = P::point(&cube);
            for turn in P::TURNS {
                assert_eq!(
                    phase.neighbors(point)(turn),
                    P::point(&(cube * turn.cube()))
                );
            }
            assert!(!phase.reducers(point).is_empty());
            for reducer in phase.reducers(point).iter() {
                let image = maps[reducer.index()](cube);
                assert_eq!(phase.reduced(point, reducer), P::point(&image));
            }
        }
    }

    #[test]
    fn the_tables_of_phase_one_agree_with_cubes() {
        assert_tables_agree_with_cubes::<PhaseOne>();
    }

    #[test]
    fn the_tables_of_phase_two_agree_with_cubes() {
        assert_tables_agree_with_cubes::<PhaseTwo>();
    }
}
