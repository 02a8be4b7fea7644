use core::fmt;

use crate::{Direction, Side, Turn};

/// One of the 24 ways to hold a cube, or the rotation that leads there from the start.
///
/// Each side of the cube is named after the place where it starts. The rolls of a die and the
/// rotations of a twisty cube are both this group.
///
/// ```
/// use grid_geom::{Direction, Orientation, Side, Turn};
///
/// let north = Orientation::IDENTITY.rolled(Direction::North);
/// assert_eq!(north, Orientation::rotation(Side::Right, Turn::Clockwise));
/// assert_eq!(north.place_of(Side::Front), Side::Up);
/// assert_eq!(north.then(north.inverse()), Orientation::IDENTITY);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Orientation(u8);

/// The direction from the top side to the front one that counts as 0 in an index.
const FIRST_FRONT: Direction = Direction::South;

/// For each orientation, the side that is at each place.
const SIDES: [[Side; 6]; 24] = {
    let mut table = [Side::ALL; 24];
    let mut index = 0;
    while index < 24 {
        let up = Side::ALL[index / 4];
        let front = up.neighbor(FIRST_FRONT.turned(Turn::ALL[index % 4]));
        let right = front.turned(up, Turn::Counterclockwise);
        table[index] = [
            up,
            right,
            front,
            up.opposite(),
            right.opposite(),
            front.opposite(),
        ];
        index += 1;
    }
    table
};

const PRODUCTS: [[Orientation; 24]; 24] = {
    let mut table = [Orientation::ALL; 24];
    let mut pair = 0;
    while pair < 24 * 24 {
        let (first, next) = (Orientation::ALL[pair / 24], Orientation::ALL[pair % 24]);
        let up = first.side_at(next.side_at(Side::Up));
        let front = first.side_at(next.side_at(Side::Front));
        table[pair / 24][pair % 24] = Orientation::with_adjacent(up, front);
        pair += 1;
    }
    table
};

/// For each orientation and direction, the orientation after that roll.
const ROLLED: [[Orientation; 4]; 24] = {
    let mut table = [[Orientation::IDENTITY; 4]; 24];
    let mut pair = 0;
    while pair < 24 * 4 {
        let right_hand = Side::facing(Direction::ALL[pair % 4].turned(Turn::Clockwise));
        let roll = Orientation::rotation(right_hand, Turn::Clockwise);
        table[pair / 4][pair % 4] = Orientation::ALL[pair / 4].then(roll);
        pair += 1;
    }
    table
};

impl Orientation {
    /// Every side where it starts.
    pub const IDENTITY: Self = Self(0);

    /// Every orientation, the identity first. Each four in a row have the same side on top.
    pub const ALL: [Self; 24] = {
        let mut all = [Self::IDENTITY; 24];
        let mut index = 0;
        while index < 24 {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The orientation with these sides on top and in front, or `None` if they share an axis.
    pub const fn new(up: Side, front: Side) -> Option<Self> {
        match up.direction_to(front) {
            Some(direction) => {
                let quarters = (direction.index() + 4 - FIRST_FRONT.index()) % 4;
                Some(Self((4 * up.index() + quarters) as u8))
            }
            None => None,
        }
    }

    const fn with_adjacent(up: Side, front: Side) -> Self {
        Self::new(up, front).expect("a rotation keeps adjacent sides adjacent")
    }

    /// A turn of the whole cube, as seen facing the side `about`.
    pub const fn rotation(about: Side, turn: Turn) -> Self {
        let back = turn.inverse();
        Self::with_adjacent(
            Side::Up.turned(about, back),
            Side::Front.turned(about, back),
        )
    }

    /// Its place in [`ALL`](Self::ALL).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The orientation at this place in [`ALL`](Self::ALL), if there is one.
    ///
    /// ```
    /// use grid_geom::Orientation;
    ///
    /// assert!((0..100).map_while(Orientation::from_index).eq(Orientation::ALL));
    /// ```
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 24 {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// The side that has come to a place.
    #[inline]
    pub const fn side_at(self, place: Side) -> Side {
        SIDES[self.index()][place.index()]
    }

    /// The place to which a side has gone.
    #[inline]
    pub const fn place_of(self, side: Side) -> Side {
        let mut place = 0;
        while SIDES[self.index()][place].index() != side.index() {
            place += 1;
        }
        Side::ALL[place]
    }

    /// This rotation and then `next`, both about axes that are fixed in space.
    #[inline]
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        PRODUCTS[self.index()][next.index()]
    }

    /// The rotation that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self::with_adjacent(self.place_of(Side::Up), self.place_of(Side::Front))
    }

    /// The orientation after a roll over one bottom edge.
    #[inline]
    #[must_use]
    pub const fn rolled(self, direction: Direction) -> Self {
        ROLLED[self.index()][direction.index()]
    }

    /// Whether an even number of quarter turns leads here. Twelve orientations are even.
    pub const fn is_even(self) -> bool {
        // A quarter turn swaps two axes, so the even rotations permute the axes cyclically.
        let (up, right) = (self.side_at(Side::Up), self.side_at(Side::Right));
        (up.index() + 1) % 3 == right.index() % 3
    }
}

impl fmt::Debug for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Orientation")
            .field("up", &self.side_at(Side::Up))
            .field("front", &self.side_at(Side::Front))
            .finish()
    }
}
