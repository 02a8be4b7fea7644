//! A cube as the cycles that its pieces make.

use grid_geom::Side;
use smallvec::SmallVec;

use super::{CENTERS, CORNERS, Cube, EDGES, TWIST};
use crate::cubes::cycles::{Cycle, Cycles};
use crate::names::{Corner, Edge, Piece};

impl Cube {
    /// Where the pieces go. Pieces that stay as they are have no cycle.
    ///
    /// ```
    /// use cube_net::{Cube, Moves};
    ///
    /// let ua_perm: Moves = "R U' R U R U R U' R' U' R2".parse()?;
    /// assert_eq!(Cube::apply(&ua_perm).cycles().to_string(), "(UF UR UL)");
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    pub fn cycles(self) -> Cycles {
        let mut seen = [false; 32];
        // Cubers start at UF where they can.
        let starts = [EDGES + Edge::Uf.index()].into_iter().chain(0..32);
        Cycles(
            starts
                .filter_map(|start| self.cycle_from(start, &mut seen))
                .collect(),
        )
    }

    fn cycle_from(self, start: usize, seen: &mut [bool; 32]) -> Option<Cycle> {
        let mut cycle = Cycle {
            stops: SmallVec::new(),
            twist: 0,
        };
        let mut at = start;
        while !core::mem::replace(&mut seen[at], true) {
            let place = piece_of_byte(at)?;
            cycle
                .stops
                .push((place, place.sides()[usize::from(cycle.twist)]));
            at = (0..32).find(|&next| self.origin(next).0 == at)?;
            cycle.twist = (cycle.twist + self.origin(at).1 / TWIST) % place.sides().len() as u8;
        }
        (cycle.stops.len() > 1 || cycle.twist != 0).then_some(cycle)
    }

    /// How often this change must be made to come back to [`Cube::SOLVED`], centres included.
    pub fn order(self) -> u32 {
        self.cycles().iter().map(order_of).fold(1, |common, order| {
            let factor = (1..order).find(|factor| common * factor % order == 0);
            common * factor.unwrap_or(order)
        })
    }
}

fn order_of(cycle: &Cycle) -> u32 {
    let rounds = match cycle.twist {
        0 => 1,
        _ => cycle.stops[0].0.sides().len(),
    };
    (cycle.stops.len() * rounds) as u32
}

fn piece_of_byte(byte: usize) -> Option<Piece> {
    match byte {
        EDGES..CORNERS => Edge::ALL.get(byte - EDGES).copied().map(Piece::Edge),
        CORNERS..CENTERS => Some(Piece::Corner(Corner::ALL[byte - CORNERS])),
        _ => Side::ALL.get(byte - CENTERS).copied().map(Piece::Center),
    }
}
