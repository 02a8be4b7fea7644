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

/// The hold in which a face is in front, and lies as it does on the net.
fn facing(face: Side) -> Orientation {
    Orientation::new(face.neighbor(Direction::North), face).expect("they are adjacent")
}

impl Painting {
    /// The order in which to paint the faces. Each but the first has a painted one in view on its right.
    pub const FACES: [Side; 6] = [Front, Left, Back, Right, Up, Down];

    /// How to hold the cube so that a face is towards the person, with its rows and columns as in the
    /// painting. It goes by the middle squares, or without those by the faces' numbers in [`FACES`](Self::FACES),
    /// counted from 1.
    pub fn holding(&self, face: Side) -> String {
        let (hold, net) = (facing(face), &self.0);
        let center = |place| {
            let color = net.home_at(Place::center(hold.side_at(place), net.size))?;
            (net.size % 2 == 1).then(|| net.scheme.color(color).name())
        };
        if let (Some(front), Some(top)) = (center(Front), center(Up)) {
            return format!("Hold the {front} centre towards you, with the {top} centre on top.");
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
