//! A cube of any size as the cycles that its pieces make, and back.

use alloc::vec;
use alloc::vec::Vec;

use grid_geom::{Orientation, Side};
use smallvec::SmallVec;

use super::CubeN;
use super::arrangement::Arrangement;
use crate::arrays::MapCopy;
use crate::cubes::cycles::{Cycle, CycleError, Cycles};
use crate::cubes::orbit::{Orbit, OrbitKind};
use crate::cubes::size::SizeError;
use crate::names::place::Place;
use crate::names::{Edge, Facelet, Piece};

impl CubeN {
    /// Where the pieces go, [orbit by orbit](Arrangement::cycles). Pieces that stay as they are have
    /// no cycle. On size 3 they print as [`Cube::cycles`](crate::Cube::cycles) does.
    ///
    /// Places are fixed in space, so a rotation moves every piece but the two fixed centres on its
    /// axis. A mask changes nothing.
    ///
    /// ```
    /// use cube_net::CubeN;
    ///
    /// let mut cube = CubeN::solved(5)?;
    /// cube.turn(&"[2R, U R' U']".parse()?)?;
    /// assert_eq!(cube.cycles().to_string(), "(UFr BUr RBu)");
    /// assert_eq!(CubeN::from_cycles(5, &cube.cycles())?, cube);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cycles(&self) -> Cycles<Facelet> {
        let is_odd_size = self.size() % 2 == 1;
        let mut orbits = Vec::from_iter(Orbit::of_size(self.size()));
        if let [corners, middle_edges, ..] = &mut orbits[..]
            && is_odd_size
        {
            core::mem::swap(corners, middle_edges);
        }
        let mut cycles = Vec::new();
        for orbit in orbits {
            cycles.extend(self.arrangement_in(orbit).cycles().0);
        }
        if is_odd_size {
            cycles.extend(self.fixed_center_cycles());
        }
        Cycles(cycles)
    }

    fn fixed_center_cycles(&self) -> Vec<Cycle<Facelet>> {
        let centers = Side::ALL.map_copy(|face| Facelet::of_piece(Piece::Center(face), face));
        let mut goes_to = Orientation::ALL;
        for center in centers {
            let home = self.home_at(Place::center(center.face(), self.size()));
            goes_to[centers[home.index()].rotation.index()] = center.rotation;
        }
        follow(&centers, &goes_to)
    }

    /// The solved cube after some cycles, which are read from text or [made in code](Cycle::new).
    ///
    /// ```
    /// use cube_net::CubeN;
    ///
    /// let cube = CubeN::from_cycles(5, &"(UFr UBl DFl) (UFR UBR ULB)".parse()?)?;
    /// assert_eq!(cube.cycles().to_string(), "(URF UBR ULB) (UFr UBl DFl)");
    ///
    /// // An even size has no middle edges, whose parity must be that of the corners.
    /// let swap = "(URF UBR)".parse()?;
    /// assert!(CubeN::from_cycles(4, &swap).is_ok());
    /// let error = CubeN::from_cycles(5, &swap).unwrap_err();
    /// assert_eq!(error.to_string(), "two pieces swapped: URF and UBR");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no cube has this size, it lacks a sticker, a piece is in two cycles, or no turning reaches
    /// the state.
    pub fn from_cycles(size: usize, cycles: &Cycles<Facelet>) -> Result<Self, CycleError> {
        SizeError::check(size)?;
        let mut homes = Vec::from_iter(Place::all(size).map(|place| place.face));
        let mut is_named = vec![false; homes.len()];
        for cycle in cycles {
            // The first place gets the last one's piece, with the twist undone at its start.
            let last = cycle.stops[cycle.stops.len() - 1];
            let untwist = last.stickers().count() - usize::from(cycle.twist);
            let mut from = last.stickers().nth(untwist).unwrap_or(last);
            for sticker in cycle.stickers() {
                for (to, from) in sticker.stickers().zip(from.stickers()) {
                    let place = to.place(size);
                    let index = place
                        .ok_or(CycleError::MissingSticker { sticker, size })?
                        .index(size);
                    if core::mem::replace(&mut is_named[index], true) {
                        return Err(CycleError::RepeatedPiece { sticker });
                    }
                    homes[index] = from.face();
                }
                from = sticker;
            }
        }
        Ok(Self::from_homes(size, &homes)?)
    }
}

impl Arrangement {
    /// Where its pieces go. Pieces that stay as they are have no cycle.
    ///
    /// Centres of one colour look alike, so many sets of cycles would do for them. In this one, no
    /// centre on its own face moves, and each cycle is a shortest that the earlier ones leave, so it
    /// visits no face twice. A 3-cycle with two centres on one face therefore comes out as a swap.
    pub fn cycles(&self) -> Cycles<Facelet> {
        let mut places = Vec::from_iter(self.orbit.places());
        if self.orbit.kind().is_centers() {
            return Cycles(self.center_cycles(places));
        }
        if self.orbit.kind() == OrbitKind::MiddleEdges {
            // Cubers start at UF where they can.
            places[..=Edge::Uf.index()].rotate_right(1);
        }
        let mut goes_to = Orientation::ALL;
        for (spot, home) in Orientation::ALL.into_iter().zip(self.labels) {
            goes_to[usize::from(home)] = spot;
        }
        Cycles(follow(&places, &goes_to))
    }

    fn center_cycles(&self, places: Vec<Facelet>) -> Vec<Cycle<Facelet>> {
        let color_at = |place: Facelet| Side::ALL[usize::from(self.labels[place.rotation.index()])];
        let centers = places.into_iter().map(|place| Center {
            place,
            face: place.face(),
            color: color_at(place),
        });
        let mut wrong = Vec::from_iter(centers.filter(|center| center.face != center.color));
        let mut cycles = Vec::new();
        for len in 2..=Side::ALL.len() {
            let mut first = 0;
            while first < wrong.len() {
                let mut path = SmallVec::from_slice(&[wrong[first].place]);
                // Centres before the first are in no cycle of this length, or it would have been found.
                if close_path(&mut path, len, &wrong[first..], wrong[first].face) {
                    wrong.retain(|center| !path.contains(&center.place));
                    cycles.push(Cycle {
                        stops: path,
                        twist: 0,
                    });
                } else {
                    first += 1;
                }
            }
        }
        cycles
    }
}

struct Center {
    place: Facelet,
    face: Side,
    color: Side,
}

/// Tries to lengthen a path that starts at `centers[0]` and has reached `face` to a cycle of `len`
/// places, each of which has the colour of the face before it. The centres must have no shorter cycle,
/// so that none can come twice.
fn close_path(
    path: &mut SmallVec<[Facelet; 12]>,
    len: usize,
    centers: &[Center],
    face: Side,
) -> bool {
    if path.len() == len {
        return centers[0].color == face;
    }
    for next in centers.iter().filter(|center| center.color == face) {
        path.push(next.place);
        if close_path(path, len, centers, next.face) {
            return true;
        }
        path.pop();
    }
    false
}

/// The cycles through the places of one orbit. `goes_to` has, for each spot, the spot to which its
/// sticker has gone.
fn follow(places: &[Facelet], goes_to: &[Orientation; 24]) -> Vec<Cycle<Facelet>> {
    let mut cycles = Vec::new();
    let mut is_seen = [false; 24];
    for &start in places {
        let (mut stops, mut at) = (SmallVec::new(), start);
        while !is_seen[at.rotation.index()] {
            at.twists()
                .for_each(|sticker| is_seen[sticker.rotation.index()] = true);
            stops.push(at);
            at.rotation = goes_to[at.rotation.index()];
        }
        let twist = start.twists().take_while(|&sticker| sticker != at).count() as u8;
        if stops.len() > 1 || twist != 0 {
            cycles.push(Cycle { stops, twist });
        }
    }
    cycles
}
