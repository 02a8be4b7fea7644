//! Scrambles for each event.

use alloc::vec::Vec;
use core::fmt;

use rand::Rng;

use super::event::Event;
use super::hold::Hold;
use super::pocket;
use super::random_move::random_moves;
use super::random_state::{between, random_far_cube};
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped, without_limit};
use crate::notation::{Alg, LayerMove, Layers, Move};
use crate::random::draw::permutation;
use crate::solver::pocket::Solver2;
use crate::solver::reduction::cube::Cube4;
use crate::solver::reduction::reducer::Reducer;
use crate::solver::two_phase::{Ends, Solver};

/// What a scramble for fewest moves starts and ends with, so that a competitor's solution is
/// unlikely to look like its inverse.
const PADDING: [Move; 3] = [Move::R.inverse(), Move::U.inverse(), Move::F];

/// Makes fair scrambles for an [`Event`]. They are **not for official competitions**, which must
/// use the WCA's own program.
///
/// It builds only the tables that its event needs: those of the [solver](crate::solver) of that
/// size, or none above size 4. Build one and share it: it is `Send + Sync`. The
/// [module's page](crate::scramble) says what each event's scramble is.
///
/// ```
/// use cube_net::{CubeN, Event, Scrambler};
/// use rand::{SeedableRng, rngs::ChaCha8Rng};
///
/// let scrambler = Scrambler::new(Event::Cube2);
/// let scramble = scrambler.scramble(&mut ChaCha8Rng::seed_from_u64(7));
/// let mut cube = CubeN::solved(scrambler.event().size())?;
/// cube.turn(&scramble)?;
/// assert!(!cube.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Scrambler {
    event: Event,
    // Each is there if this event needs it, or an earlier one did.
    pocket: Option<Solver2>,
    two_phase: Option<Solver>,
    reducer: Option<Reducer>,
}

impl Scrambler {
    /// Builds the tables for an event.
    pub fn new(event: Event) -> Self {
        without_limit(|budget| Self::new_within(event, budget))
    }

    /// As [`new`](Self::new), within a budget.
    ///
    /// # Errors
    ///
    /// If the budget stops it.
    pub fn new_within(event: Event, budget: &mut Budget<'_>) -> Result<Self, Stopped> {
        let mut scrambler = Self {
            event,
            pocket: None,
            two_phase: None,
            reducer: None,
        };
        scrambler.build_tables(event.size(), budget)?;
        Ok(scrambler)
    }

    /// The event that it scrambles for.
    pub const fn event(&self) -> Event {
        self.event
    }

    /// Changes the event. It keeps the tables that it has and builds only those that it lacks, so
    /// a program that serves many events builds each table once.
    pub fn set_event(&mut self, event: Event) {
        without_limit(|budget| self.build_tables(event.size(), budget));
        self.event = event;
    }

    fn build_tables(&mut self, size: usize, budget: &mut Budget<'_>) -> Result<(), Stopped> {
        if size == 2 && self.pocket.is_none() {
            self.pocket = Some(Solver2::new_within(budget)?);
        }
        if size == 4 && self.reducer.is_none() {
            self.reducer = Some(Reducer::new(budget)?);
        }
        if (size == 3 || size == 4) && self.two_phase.is_none() {
            self.two_phase = Some(Solver::new_within(budget)?);
        }
        Ok(())
    }

    /// A scramble, to be made on a solved cube. The WCA holds it with white on top and green in
    /// front.
    ///
    /// The same generator in the same state gives the same scramble on every platform.
    pub fn scramble<R: Rng + ?Sized>(&self, rng: &mut R) -> Alg {
        let size = self.event.size();
        let moves = match self.event {
            Event::Cube2 => pocket::random_scramble(built(&self.pocket), rng).to_layers(),
            Event::Cube3 | Event::Cube3OneHanded => {
                built(&self.two_phase).random_scramble(rng).to_layers()
            }
            Event::Cube3FewestMoves => {
                let cube = random_far_cube(rng);
                between(built(&self.two_phase), &PADDING, cube, &PADDING).to_layers()
            }
            Event::Cube3Blindfolded | Event::Cube3MultiBlind => {
                let (cube, hold) = (random_far_cube(rng), Hold::random(rng));
                let ends = Ends {
                    not_last: hold.first_axis(),
                    ..Ends::default()
                };
                let moves = without_limit(|budget| {
                    built(&self.two_phase).solve_promptly(&cube.inverse(), ends, budget)
                });
                then_hold(moves.to_layers(), &hold, Layers::Outer(2))
            }
            Event::Cube4 => self.scramble_four(rng),
            Event::Cube4Blindfolded => {
                then_hold(self.scramble_four(rng), &Hold::random(rng), Layers::All)
            }
            Event::Cube5 | Event::Cube6 | Event::Cube7 => random_moves(size, None, rng),
            Event::Cube5Blindfolded => {
                let hold = Hold::random(rng);
                let mut moves = random_moves(size, hold.first_axis(), rng);
                // It is the first of these moves that avoids the axis, so they go backwards.
                moves.reverse();
                then_hold(moves, &hold, Layers::Outer(3))
            }
        };
        Alg::from_moves(moves).expect("a scramble is far below the limit")
    }

    fn scramble_four<R: Rng + ?Sized>(&self, rng: &mut R) -> Vec<LayerMove> {
        // No law ties the corners, wings and centres to each other, so each is drawn by itself.
        let cube = Cube4 {
            corners: Cube::random(rng),
            wings: permutation(rng),
            centers: permutation(rng),
        };
        built(&self.reducer)
            .scramble(&cube, built(&self.two_phase))
            .to_layers()
    }
}

impl fmt::Debug for Scrambler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scrambler")
            .field("event", &self.event)
            .finish_non_exhaustive()
    }
}

fn built<T>(tables: &Option<T>) -> &T {
    tables
        .as_ref()
        .expect("`set_event` has built what the event needs")
}

fn then_hold(mut moves: Vec<LayerMove>, hold: &Hold, layers: Layers) -> Vec<LayerMove> {
    moves.extend(hold.moves(layers));
    moves
}
