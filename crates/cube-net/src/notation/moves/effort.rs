//! How hard some moves are to turn.

use grid_geom::{Side, Turn};

use super::{Move, Moves};
use crate::arrays::MapCopy;
use crate::notation::layer_move::Layers;

const REGRIP: u32 = 3;

impl Moves {
    /// How hard the moves are for hands, in points. Lower is easier.
    ///
    /// Every move counts. To compare algorithms for the last layer, which each need a turn of the top
    /// from some angles, take the effort of each [`without_auf`](Self::without_auf).
    ///
    /// | For each | Points |
    /// | --- | --- |
    /// | Turn of `R`, `U`, `L`, `Rw`, `Lw` or `M` | 2 |
    /// | Turn of `F` or `D` | 3 |
    /// | Rotation | 4 |
    /// | Turn of `B`, `E`, `S`, or any other wide move | 5 |
    /// | Half turn, besides | 1 |
    /// | Regrip | 3 |
    ///
    /// A wrist follows the turns of its own side, and has three positions a quarter turn apart. It
    /// starts in the best of them, and regrips for a turn that would take it further. A rotation
    /// gives both hands a new grip.
    ///
    /// ```
    /// use cube_net::Moves;
    ///
    /// let effort = |text: &str| text.parse::<Moves>().map(|moves| moves.effort());
    /// assert_eq!(effort("R U R' U'")?, 8);
    /// assert_eq!(effort("R U R U R")?, 10 + 3);
    /// assert_eq!(effort("B U B' U'")?, 14);
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    pub fn effort(&self) -> u32 {
        let turns = self.iter().map(|&single| points(single));
        let regrips =
            [Side::Right, Side::Left].map_copy(|hand| regrips(self, hand).saturating_mul(REGRIP));
        turns.chain(regrips).fold(0, u32::saturating_add)
    }
}

fn points(single: Move) -> u32 {
    let points = match (single.layers(), single.side()) {
        (Layers::All, _) => 4,
        (_, Side::Right | Side::Left) | (Layers::Outer(1), Side::Up) => 2,
        (Layers::Outer(1), Side::Front | Side::Down) => 3,
        _ => 5,
    };
    points + u32::from(single.turn() == Turn::Half)
}

fn regrips(moves: &[Move], hand: Side) -> u32 {
    const ANY: u8 = 0b111;
    // A bit for each position that the wrist may be in.
    let turned = |positions: u8, turn| {
        ANY & match turn {
            Turn::Clockwise => positions << 1,
            Turn::Counterclockwise => positions >> 1,
            _ => positions << 2 | positions >> 2,
        }
    };
    let (mut positions, mut regrips) = (ANY, 0);
    for single in moves {
        match single.layers() {
            Layers::All => positions = ANY,
            Layers::Outer(_) if single.side() == hand => {
                positions = turned(positions, single.turn());
                if positions == 0 {
                    (positions, regrips) = (turned(ANY, single.turn()), regrips + 1);
                }
            }
            _ => {}
        }
    }
    regrips
}
