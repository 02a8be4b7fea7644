//! Follows a person through some moves, by the turns that their cube reports.
//!
//! A reported turn is progress if it belongs to the next move, or to one of the next few on that axis, since
//! those may be made in any order. Any other turn goes on a stack of slips. While there are slips, the cube is
//! looked up among those that the moves pass through, which notices any other way of getting there.

use alloc::vec::Vec;

use grid_geom::{Orientation, Turn};
use smallvec::SmallVec;

use crate::cubes::Cube;
use crate::notation::{Layers, Move, Moves};
use crate::sorting::sorted_indices;

/// So many moves in a row on one axis may be made in any order.
const MAX_RUN: usize = 4;

/// What is left of a move, as its two [face turns](Move::face_turns).
type Left = [Option<Move>; 2];

/// Tracks a person who is making some moves, such as a scramble, an algorithm or a lesson.
///
/// Give it each [`turn`](Self::turn) that the cube reports, and show what is [`remaining`](Self::remaining).
/// These are no slips: half of a half turn, in either direction; two opposite faces in either order; and a slice
/// made as two turns. Nor, once it is over, is any other way to a cube that the moves come to later.
///
/// ```
/// use cube_net::{Move, smart::Follower};
///
/// let mut follower = Follower::new(&"M' U2 M".parse()?);
/// for reported in [Move::R.inverse(), Move::L, Move::F] {
///     follower.turn(reported);
/// }
/// assert_eq!((follower.made(), follower.remaining().to_string()), (1, "U M".into()));
/// follower.turn(Move::R);
/// assert!(follower.has_slipped());
/// assert_eq!(follower.remaining().to_string(), "R' U M");
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Follower {
    moves: Moves,
    /// Before each move and after the last: the cube with its centres at home, and how it is held.
    cubes: Vec<Cube>,
    holds: Vec<Orientation>,
    /// The indices of `cubes`, in the order of the cubes.
    by_cube: Vec<usize>,

    /// The person's cube, with its centres at home.
    cube: Cube,
    made: usize,
    /// The first move from `made` on that is no rotation.
    current: usize,
    /// What is left of that move, and of those that follow it on its axis.
    run: SmallVec<[Left; MAX_RUN]>,
    /// The turns that are to be undone, named by their centres.
    slips: Vec<Move>,

    /// Where the centres are for the names of the turns that are given. Only a virtual cube changes it.
    naming: Orientation,
    /// How the cube is held, once the caller has shown that they know.
    known_hold: Option<Orientation>,
}

impl Follower {
    /// For moves that start with the `U` centre on top and the `F` centre in front, as a scramble does.
    pub fn new(moves: &Moves) -> Self {
        Self::new_held(moves, Orientation::IDENTITY)
    }

    /// For moves that start with the cube held another way, such as an algorithm with yellow on top.
    pub fn new_held(moves: &Moves, hold: Orientation) -> Self {
        let mut held = Cube::rotation(hold);
        let (mut cubes, mut holds) = (alloc::vec![Cube::SOLVED], alloc::vec![hold]);
        for &single in moves {
            held *= single;
            cubes.push(held.upright());
            holds.push(held.orientation());
        }
        let mut follower = Self {
            moves: moves.clone(),
            by_cube: sorted_indices(cubes.len(), &|a, b| cubes[a].cmp(&cubes[b])),
            cubes,
            holds,
            cube: Cube::SOLVED,
            made: 0,
            current: 0,
            run: SmallVec::new(),
            slips: Vec::new(),
            naming: Orientation::IDENTITY,
            known_hold: None,
        };
        follower.look_ahead();
        follower
    }

    /// Takes a turn that the cube has reported, named by its centre.
    ///
    /// A virtual cube may give its slices, wide moves and rotations too, and then names each move as the
    /// person sees it. From the first of those on, the follower knows the [hold](Self::hold).
    pub fn turn(&mut self, single: Move) {
        for face in single.face_turns().into_iter().flatten() {
            let face = face.rotated(self.naming.inverse());
            self.cube *= face;
            if !self.advance(face) {
                self.slip(face);
            }
            if self.has_slipped() {
                self.catch_up();
            }
        }
        if single.layers() != Layers::Outer(1) {
            self.naming = self.naming.then(single.rotation_of_centers());
            self.known_hold = Some(self.naming);
        }
    }

    /// Takes a reading of a gyroscope. From now on the [hold](Self::hold) is the one that was last set.
    pub fn set_hold(&mut self, hold: Orientation) {
        self.known_hold = Some(hold);
    }

    /// How many of the moves are wholly made, which is the index of the one to show as next. A rotation
    /// counts once a turn after it is made. Slips never lower it.
    pub const fn made(&self) -> usize {
        self.made
    }

    /// Whether some turns must be undone.
    pub fn has_slipped(&self) -> bool {
        !self.slips.is_empty()
    }

    /// Whether the cube is as the moves leave it, so that nothing remains.
    pub fn is_done(&self) -> bool {
        self.made == self.moves.len() && !self.has_slipped()
    }

    /// Where the centres are for the [remaining](Self::remaining) moves: `hold().side_at(Side::Up)` is the one
    /// on top.
    ///
    /// A cube without a gyroscope cannot see how it is held. This then assumes the hold that the moves so far
    /// lead to, and that no slip has moved the centres. So say it to the person after a slip.
    pub fn hold(&self) -> Orientation {
        self.known_hold
            .unwrap_or_else(|| match self.made < self.current {
                true => self.holds[self.made],
                false => self.hold_for_run(),
            })
    }

    /// The moves that lead to the wanted cube, for someone who has it in its [hold](Self::hold).
    ///
    /// They start with the undoing of any slips, merged with the next moves if those turn the same face.
    pub fn remaining(&self) -> Moves {
        let hold = self.hold();
        let undoing = self.slips.iter().rev();
        let mut remaining: Moves = undoing.map(|slip| slip.inverse().rotated(hold)).collect();
        if self.made == self.moves.len() {
            return remaining;
        }
        let rotations = Moves::of_rotation(hold.inverse().then(self.hold_for_run()));
        let written = &self.moves[self.made..self.current];
        let is_as_written = hold == self.holds[self.made] && written.len() == rotations.len();
        remaining.extend(if is_as_written { written } else { &rotations });

        remaining.extend(self.left_of_run());
        if self.has_slipped() {
            remaining = remaining.simplify();
        }
        remaining.extend(&self.moves[self.current + self.run.len()..]);
        remaining
    }

    fn left_of_run(&self) -> impl Iterator<Item = Move> {
        let run = self.run.iter().zip(&self.moves[self.current..]);
        run.flat_map(|(&left, &written)| as_moves(left, written))
            .flatten()
    }

    /// The hold after the rotations before the run, and after what is made of the run itself.
    fn hold_for_run(&self) -> Orientation {
        let after_run = self.holds[self.current + self.run.len()];
        (self.left_of_run()).fold(after_run, |hold, left| {
            hold.then(left.rotation_of_centers().inverse())
        })
    }

    /// Counts a turn towards the run, if it belongs there.
    fn advance(&mut self, reported: Move) -> bool {
        // It can pass slips only if they are on the opposite face.
        let opposite = reported.side().opposite();
        if self.slips.iter().any(|slip| slip.side() != opposite) {
            return false;
        }
        // The run turns about one axis, so its faces have the same names all through it.
        let face = reported.rotated(self.holds[self.current]);
        let mut parts = (self.run.iter_mut().zip(&self.moves[self.current..]))
            .flat_map(|(left, written)| left.iter_mut().map(move |part| (part, written)));
        let Some((part, written)) = parts.find(|(part, _)| is_on_face(**part, face)) else {
            return false;
        };
        if *part != Some(face) && written.turn() != Turn::Half {
            return false;
        }
        *part = part.and_then(|owed| merged(owed, face.inverse()));
        while self.run.first() == Some(&[None, None]) {
            self.run.remove(0);
            self.current += 1;
        }
        self.made = self.current;
        self.look_ahead();
        true
    }

    /// Passes over any rotations, and fills the run up.
    fn look_ahead(&mut self) {
        let is_rotation = |single: &Move| single.layers() == Layers::All;
        let ahead = &self.moves[self.current..];
        self.current += ahead
            .iter()
            .take_while(|single| is_rotation(single))
            .count();
        let Some(first) = self.moves.get(self.current) else {
            self.made = self.current;
            return;
        };
        let run = (self.moves[self.current..].iter().take(MAX_RUN))
            .take_while(|next| !is_rotation(next) && next.side().axis() == first.side().axis());
        let known = self.run.len();
        self.run
            .extend(run.skip(known).map(|next| next.face_turns()));
    }

    fn slip(&mut self, reported: Move) {
        let on_its_axis = (self.slips.iter().enumerate().rev())
            .take_while(|(_, slip)| slip.side().axis() == reported.side().axis());
        let mut on_its_face = on_its_axis.filter(|(_, slip)| slip.side() == reported.side());
        let Some((index, &earlier)) = on_its_face.next() else {
            return self.slips.push(reported);
        };
        match merged(earlier, reported) {
            Some(both) => self.slips[index] = both,
            None => _ = self.slips.remove(index),
        }
    }

    /// Goes on from the first place ahead at which the moves come to the person's cube, if they do.
    fn catch_up(&mut self) {
        let wanted = (&self.cube, self.made);
        let at = (self.by_cube).partition_point(|&index| (&self.cubes[index], index) < wanted);
        let place = |at: usize| {
            self.by_cube
                .get(at)
                .filter(|&&index| self.cubes[index] == self.cube)
        };
        let Some(&ahead) = place(at) else {
            return;
        };
        // A drill such as `(R U R' U')6` comes back to its cubes. There, a turn that is taken back is no way ahead.
        let behind = at.checked_sub(1).and_then(place);
        let has_gone_back = behind.is_some_and(|behind| self.made - behind < ahead - self.made);
        let is_rest_a_loop = ahead > self.made && self.cubes.last() == Some(&self.cubes[self.made]);
        if !has_gone_back && !is_rest_a_loop {
            (self.made, self.current) = (ahead, ahead);
            self.run.clear();
            self.slips.clear();
            self.look_ahead();
        }
    }
}

fn is_on_face(part: Option<Move>, face: Move) -> bool {
    part.is_some_and(|owed| owed.side() == face.side())
}

/// Two turns of one face as one, unless they cancel.
fn merged(one: Move, other: Move) -> Option<Move> {
    Move::face(one.side(), one.turn().then(other.turn()))
}

/// What is left of a move, for the hands. A slice's centres turn with the face that is further behind, so
/// after the `R'` of `M'` they have not moved, and `Rw` is left.
fn as_moves(left: Left, written: Move) -> [Option<Move>; 2] {
    let is_slice = written.layers() == Layers::Middle;
    match left {
        [Some(near), Some(far)] if near.turn() == far.turn().inverse() => {
            [Move::slice(far.side().axis(), far.turn()), None]
        }
        [Some(near), far] if is_slice && (far.is_none() || near.turn() == Turn::Half) => {
            [far, Some(near.opposite_wide())]
        }
        [near, far] => [near, far.map(Move::opposite_wide)],
    }
}
