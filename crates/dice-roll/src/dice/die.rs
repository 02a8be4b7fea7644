use grid_geom::{Direction, Orientation, Side, Turn};

use super::face::Face;

/// Which of the two mirror images a die is.
///
/// Seen from above, with 1 on top and 2 to the south:
///
/// ```text
///   Left       Right
///     5          5
///   3 1 4      4 1 3
///     2          2
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Handedness {
    /// 1, 2 and 3 run clockwise round their corner. The contest's die is like this.
    Left,
    /// 1, 2 and 3 run anticlockwise round their corner, as on most Western dice.
    Right,
}

impl Handedness {
    /// The handedness seen in a mirror.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The face on a side of a die that is held this way.
    #[inline]
    const fn face(self, orientation: Orientation, side: Side) -> Face {
        use Face::{Five, Four, One, Six, Three, Two};
        // Before it has moved: top, east, south, bottom, west, north.
        const LEFT_AND_RIGHT: [[Face; 6]; 2] = [
            [One, Four, Two, Six, Three, Five],
            [One, Three, Two, Six, Four, Five],
        ];
        // A search's rule waits for this answer at every roll, so it takes one lookup and not two.
        // Rows are padded to eight, which an address can be scaled by.
        const FACES: &[[[Face; 8]; 24]; 2] = &{
            let mut table = [[[One; 8]; 24]; 2];
            let mut index = 0;
            while index < 2 * 6 * 24 {
                let (hand, side, held) = (index / (6 * 24), index / 24 % 6, index % 24);
                let first_side = Orientation::ALL[held].side_at(Side::ALL[side]);
                table[hand][held][side] = LEFT_AND_RIGHT[hand][first_side.index()];
                index += 1;
            }
            table
        };
        FACES[self as usize][orientation.index()][side.index()]
    }
}

/// A cube with a label of any type on each face, standing one way up.
///
/// `==` compares the handedness, the labels and the orientation.
/// [`is_rotation_of`](Self::is_rotation_of) asks whether two dice can be turned to look alike.
///
/// ```
/// use dice_roll::{Die, Direction, Face, Handedness, Side};
///
/// let die = Die::new(Handedness::Right, ['a', 'b', 'c', 'd', 'e', 'f']);
/// let rolled = die.rolled(Direction::North);
/// assert_eq!((rolled.top(), rolled.face(Side::Up)), ('b', Face::Two));
/// assert_eq!(rolled, die.with_faces(Face::Two, Face::Six)?);
/// assert!(rolled.is_rotation_of(&die));
/// # Ok::<(), dice_roll::OrientError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die<T = u32> {
    labels: [T; 6],
    handedness: Handedness,
    orientation: Orientation,
}

impl<T> Die<T> {
    /// A die with these labels on the faces with 1 to 6 pips, with 1 on top and 2 to the south.
    pub const fn new(handedness: Handedness, labels: [T; 6]) -> Self {
        Self {
            labels,
            handedness,
            orientation: Orientation::IDENTITY,
        }
    }

    /// The die that shows these labels, in the order of [`Side::ALL`]: top, east, south, bottom,
    /// west, north.
    ///
    /// Its faces get the pips of a right-handed die with 1 on top and 2 to the south.
    pub fn from_sides([top, east, south, bottom, west, north]: [T; 6]) -> Self {
        Self::new(Handedness::Right, [top, south, east, west, north, bottom])
    }

    /// The same die, turned to have these faces on top and to the south.
    ///
    /// # Errors
    ///
    /// If the two faces are the same or opposite.
    pub fn with_faces(self, top: Face, south: Face) -> Result<Self, OrientError> {
        let shown = |orientation: &Orientation| {
            [Side::Up, Side::Front].map(|side| self.handedness.face(*orientation, side))
        };
        match Orientation::ALL
            .into_iter()
            .find(|held| shown(held) == [top, south])
        {
            Some(orientation) => Ok(self.with_orientation(orientation)),
            None => Err(OrientError::NotAdjacent { top, south }),
        }
    }

    /// The same die, turned to have these labels on top and to the south.
    ///
    /// ```
    /// use dice_roll::{Die, Handedness, Side};
    ///
    /// let die = Die::new(Handedness::Right, ['a', 'b', 'c', 'd', 'e', 'f']);
    /// assert_eq!(die.with_top_and_south('c', 'f')?.label(Side::Right), &'e');
    /// # Ok::<(), dice_roll::OrientError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no two adjacent faces have these labels, or if labels repeat so that the die could show
    /// them in ways that look different.
    pub fn with_top_and_south(self, top: T, south: T) -> Result<Self, OrientError>
    where
        T: PartialEq,
    {
        let mut fitting = (self.as_ref().rotations())
            .filter(|die| *die.top() == top && **die.label(Side::Front) == south);
        let first = fitting.next().ok_or(OrientError::NoSuchLabels)?;
        if fitting.any(|other| other.sides() != first.sides()) {
            return Err(OrientError::AmbiguousLabels);
        }
        let orientation = first.orientation;
        drop(fitting);
        Ok(self.with_orientation(orientation))
    }

    /// The same die, with another label on the face that is now on this side.
    #[must_use]
    pub fn with_label(mut self, side: Side, label: T) -> Self {
        self.labels[self.face(side).index()] = label;
        self
    }

    /// The same die in another [`orientation`](Self::orientation).
    #[must_use]
    pub const fn with_orientation(mut self, orientation: Orientation) -> Self {
        self.orientation = orientation;
        self
    }

    /// The die after a roll over one edge.
    #[must_use]
    pub const fn rolled(mut self, direction: Direction) -> Self {
        self.orientation = self.orientation.rolled(direction);
        self
    }

    /// The die after a spin in place, as seen from above. Its top and bottom stay.
    #[must_use]
    pub const fn spun(mut self, turn: Turn) -> Self {
        self.orientation = self.orientation.then(Orientation::rotation(Side::Up, turn));
        self
    }

    /// Which mirror image it is.
    pub const fn handedness(&self) -> Handedness {
        self.handedness
    }

    /// The rotation that leads here from 1 on top and 2 to the south.
    pub const fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// The labels of the faces with 1 to 6 pips.
    pub const fn labels(&self) -> &[T; 6] {
        &self.labels
    }

    /// The face on a side. The front is to the south, and [`Side::facing`] gives the others.
    pub const fn face(&self, side: Side) -> Face {
        self.handedness.face(self.orientation, side)
    }

    /// The label on a side.
    pub const fn label(&self, side: Side) -> &T {
        &self.labels[self.face(side).index()]
    }

    /// A die that borrows these labels, and so is `Copy` whatever they are.
    pub fn as_ref(&self) -> Die<&T> {
        Die::new(self.handedness, self.labels.each_ref()).with_orientation(self.orientation)
    }

    /// The same die with each label replaced.
    pub fn map<U>(self, relabel: impl FnMut(T) -> U) -> Die<U> {
        Die::new(self.handedness, self.labels.map(relabel)).with_orientation(self.orientation)
    }

    /// Whether it can be turned to show the same label as `other` on every side.
    pub fn is_rotation_of(&self, other: &Self) -> bool
    where
        T: PartialEq,
    {
        let sides = other.as_ref().sides();
        self.as_ref().rotations().any(|die| die.sides() == sides)
    }
}

impl<T: Copy> Die<T> {
    /// The label on top.
    pub const fn top(&self) -> T {
        *self.label(Side::Up)
    }

    /// The label underneath.
    pub const fn bottom(&self) -> T {
        *self.label(Side::Down)
    }

    /// The labels that it shows, in the order of [`from_sides`](Self::from_sides): top, east, south,
    /// bottom, west, north.
    #[inline]
    pub fn sides(&self) -> [T; 6] {
        Side::ALL.map(|side| *self.label(side))
    }

    /// The die in each of its 24 orientations, in the order of [`Orientation::ALL`].
    pub fn rotations(self) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        let all = Orientation::ALL.into_iter();
        all.map(move |orientation| self.with_orientation(orientation))
    }

    /// The label that each orientation has on top.
    pub(crate) fn tops(&self) -> [T; 24] {
        Orientation::ALL.map(|orientation| self.with_orientation(orientation).top())
    }
}

/// Why a die cannot stand as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrientError {
    /// The two faces share no edge.
    #[error("face {top} cannot be on top with face {south} to the south: they share no edge")]
    NotAdjacent {
        /// The face wanted on top.
        top: Face,
        /// The face wanted to the south.
        south: Face,
    },
    /// No two adjacent faces have the labels.
    #[error("no two adjacent faces have the labels wanted on top and to the south")]
    NoSuchLabels,
    /// The labels repeat, and leave open what the other sides show.
    #[error(
        "the labels on top and to the south fit the die in several ways: name its faces instead"
    )]
    AmbiguousLabels,
}
