//! The order in which a person paints the faces, and how they hold the cube for each.

#[cfg(feature = "picture")]
use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;

use grid_geom::Side::{self, Back, Down, Front, Left, Right, Up};
use grid_geom::{Direction, Orientation};

use super::Painting;
use crate::names::place::Place;
#[cfg(feature = "picture")]
use crate::picture::Picture;
use crate::scan::value::Scan;

/// The hold in which a face is in front, and lies as it does on the net.
fn facing(face: Side) -> Orientation {
    Orientation::new(face.neighbor(Direction::North), face).expect("they are adjacent")
}

impl Painting {
    /// The order in which to paint the faces. Each but the first has a painted one in view on its right.
    pub const FACES: [Side; 6] = [Front, Left, Back, Right, Up, Down];

    /// How to hold the cube so that a face is towards the person, with its rows and columns as in the painting.
    ///
    /// It goes by the middle squares that are painted, or by a corner once the cube is real. Until then an even
    /// size goes by the faces' numbers in [`FACES`](Self::FACES), counted from 1. The hold for the first face is
    /// the one from which to solve the cube.
    pub fn holding(&self, face: Side) -> String {
        let (hold, net, size) = (facing(face), &self.0, self.0.size);
        let color = |place: Place| {
            let painted = net.home_at(place.rotated(hold.inverse(), size))?;
            Some(net.scheme.color(painted).name())
        };
        let center = |place| color(Place::center(place, size)).filter(|_| size % 2 == 1);
        match (center(Up), center(Front), center(Right)) {
            (Some(top), Some(front), _) if top != front => {
                return format!(
                    "Hold the {front} centre towards you, with the {top} centre on top."
                );
            }
            (Some(top), _, Some(right)) if top != right => {
                return format!(
                    "Hold the {top} centre on top, and the {right} centre on the right."
                );
            }
            _ => {}
        }
        let corner = [Up, Front, Right].map(|side| {
            let facelet = Place::of_piece(side, &[Up, Front, Right]).index(3);
            color(Place::of_skeleton(facelet, size))
        });
        if let [Some(top), Some(front), Some(right)] = corner
            && self.check().is_ok()
        {
            return format!(
                "Hold the {top}, {front} and {right} corner at the top front right, with {top} facing up."
            );
        }
        let number = |place| {
            1 + Self::FACES
                .iter()
                .take_while(|&&it| it != hold.side_at(place))
                .count()
        };
        let (right, top) = (number(Right), number(Up));
        match face {
            Front => "Hold the cube in any way. The face towards you is face 1.".into(),
            Up | Down => format!("Hold face {right} on the right, and face {top} on top."),
            _ => format!(
                "Keep the same face on top as for face 1, and hold face {right} on the right."
            ),
        }
    }
}

impl Scan {
    /// How to hold the real cube as it was scanned, in a sentence. Any solution of its [`cube`](Self::cube) starts so.
    pub fn holding(&self) -> String {
        Painting(self.cube().to_net().with_scheme(self.scheme())).holding(Front)
    }
}

/// With the feature `picture`.
#[cfg(feature = "picture")]
impl Painting {
    /// The cube as it is [held](Self::holding) for a face, with its top and its right side in view too. Each
    /// sticker has its colour's letter, and the blank ones are grey.
    pub fn picture(&self, face: Side) -> Picture<'static> {
        let (mut held, size) = (self.0.clone(), self.0.size);
        for (place, &color) in Place::all(size).zip(&self.0.homes) {
            held.homes[place.rotated(facing(face), size).index(size)] = color;
        }
        let picture = Picture::new(Cow::Owned(held), None);
        picture.with_angle(28.0, 24.0).with_letters(true)
    }
}
