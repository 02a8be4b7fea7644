//! A play as output for other languages. It is not a stored form.

use grid_geom::Point;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::moves::GameMove;
use super::play::{Play, Step};
use crate::dice::Position;

/// A die by the labels that it shows. Its stored form would leave the reader to work those out.
#[derive(Serialize)]
#[serde(rename = "Die")]
struct Labels<T> {
    top: T,
    east: T,
    south: T,
    bottom: T,
    west: T,
    north: T,
}

impl<T: Copy> Labels<T> {
    fn at(position: Position<T>) -> Self {
        let [top, east, south, bottom, west, north] = position.die().sides();
        Self {
            top,
            east,
            south,
            bottom,
            west,
            north,
        }
    }
}

#[derive(Serialize)]
#[serde(rename = "Position")]
struct PositionAndState<'a, T, S> {
    point: Point,
    die: Labels<T>,
    state: &'a S,
}

impl<'a, T: Copy, S> PositionAndState<'a, T, S> {
    fn new(position: Position<T>, state: &'a S) -> Self {
        Self {
            point: position.point(),
            die: Labels::at(position),
            state,
        }
    }
}

/// Output only, and not a stored form: see [its fields](Play#as-json).
impl<T: Copy + Serialize, S: Serialize, M: GameMove> Serialize for Play<T, S, M> {
    fn serialize<Out: Serializer>(&self, serializer: Out) -> Result<Out::Ok, Out::Error> {
        let start = PositionAndState::new(self.start(), &self.first_state);
        let mut fields = serializer.serialize_struct("Play", 5)?;
        fields.serialize_field("moves", &format_args!("{self}"))?;
        fields.serialize_field("cost", &self.cost())?;
        fields.serialize_field("start", &start)?;
        fields.serialize_field("end", &PositionAndState::new(self.end(), self.state()))?;
        fields.serialize_field("steps", self.steps())?;
        fields.end()
    }
}

/// Output only, and not a stored form: it is one of a [play's `steps`](Play#as-json).
impl<T: Copy + Serialize, S: Serialize, M: GameMove> Serialize for Step<T, S, M> {
    fn serialize<Out: Serializer>(&self, serializer: Out) -> Result<Out::Ok, Out::Error> {
        let mut fields = serializer.serialize_struct("Step", 6)?;
        fields.serialize_field("move", &format_args!("{}", self.chosen))?;
        fields.serialize_field("direction", &self.chosen.as_roll())?;
        fields.serialize_field("cost", &self.cost)?;
        fields.serialize_field("point", &self.position.point())?;
        fields.serialize_field("die", &Labels::at(self.position))?;
        fields.serialize_field("state", &self.state)?;
        fields.end()
    }
}
