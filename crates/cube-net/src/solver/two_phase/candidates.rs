//! An endless supply of solutions for a robot, the likeliest to be cheap first.
//!
//! Nearly all the work of phase one is to find an *opening* after which the pruning table can take over.
//! Every opening is about as likely to succeed, so the cheap ones are the ones worth trying. The search
//! therefore deepens on the opening's price, pre-moves included, and not on its length.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::arrival::Arrival;
use super::ends::Ends;
use super::phase::{PhaseOne, PhaseTwo, SIDE_QUARTERS};
use super::priced::{Priced, Prices, QUARTER, priced_root};
use super::pruning::Phases;
use super::robot::Robot;
use super::variant::Variant;
use crate::cubes::Cube;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::deepening::{Deepening, Problem};
use crate::engine::move_set::MoveSet;
use crate::notation::{Move, Moves};

/// What the budget is charged for going from phase one to phase two.
const NODES_PER_ARRIVAL: usize = 24;

const LONGEST_PHASE_TWO: usize = 12;

pub(super) struct Candidates<'a> {
    phases: &'a Phases,
    robot: Robot,
    /// Each variant with each choice of pre-moves, and the robot's turns as that variant has them.
    starts: Vec<(Variant, MoveSet)>,
    /// The price of the openings that are being tried, and the starts whose pre-moves it can pay for.
    price: i16,
    paid_starts: Vec<usize>,
    phase_one: Deepening<Box<Priced<'a, PhaseOne>>>,
    /// The arrivals of the last phase one, and the robot's turns for them.
    waiting: Vec<Arrival>,
    turns: MoveSet,
    /// Where the search of phase two started.
    current: Option<Arrival>,
    phase_two: Deepening<Box<Priced<'a, PhaseTwo>>>,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(phases: &'a Phases, robot: Robot, cube: &Cube) -> Self {
        let mut starts = Vec::new();
        for variant in Variant::all(cube, Ends::default()) {
            let turns = robot.turns.rotated(variant.rotation);
            starts.push((variant, turns));
            // Any other first pre-move could count as the end of phase two.
            for first in SIDE_QUARTERS.intersection(turns).moves() {
                starts.push((variant.with_pre_move(first), turns));
                let seconds = turns.filter(|second| MoveSet::following(second).contains(first));
                for second in seconds.moves() {
                    starts.push((variant.with_pre_move(second).with_pre_move(first), turns));
                }
            }
        }
        let prices = Prices::of(&robot);
        Self {
            phases,
            robot,
            starts,
            price: -prices.step(),
            paid_starts: Vec::new(),
            phase_one: Deepening::new(Box::new(Priced {
                pruning: &phases.phase_one,
                prices,
            })),
            waiting: Vec::new(),
            turns: MoveSet::EMPTY,
            current: None,
            phase_two: Deepening::new(Box::new(Priced {
                pruning: &phases.phase_two,
                prices,
            })),
        }
    }

    /// The next solution that may cost less than `ceiling`. There is none once the openings cost as much.
    pub(super) fn next(
        &mut self,
        ceiling: f64,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Moves>, Stopped> {
        loop {
            if let Some(found) = self.phase_two.next(budget)? {
                let arrival = self.current.as_ref().expect("phase two started from it");
                let room = self.room_for_phase_two(arrival, ceiling).unwrap_or(0);
                self.phase_two.max_len = self.phase_two.max_len.min(room);
                return Ok(Some(arrival.solution(&found.moves)));
            } else if let Some(arrival) = self.waiting.pop() {
                self.start_phase_two(arrival, ceiling);
                budget.progress.nodes += NODES_PER_ARRIVAL as u64;
            } else if let Some(found) = self.phase_one.next(budget)? {
                let (start, turns) = self.starts[self.paid_starts[found.root]];
                self.turns = turns;
                Arrival::add(&mut self.waiting, start, found.moves);
            } else if f64::from(self.price + 1) < ceiling * f64::from(QUARTER) {
                self.start_next_price(ceiling);
            } else {
                return Ok(None);
            }
        }
    }

    fn start_next_price(&mut self, ceiling: f64) {
        let prices = Prices::of(&self.robot);
        self.price += prices.step();
        let mut roots = Vec::new();
        self.paid_starts.clear();
        for (index, &(start, turns)) in self.starts.iter().enumerate() {
            let pay = |(left, last): (i16, Option<Move>), &turn| {
                (left - prices.after(last, turn), Some(turn))
            };
            let (to_spend, _) = start.pre_moves().iter().fold((self.price, None), pay);
            if to_spend >= 0 {
                self.paid_starts.push(index);
                let root = self.phases.phase_one.root(&start.cube, turns);
                roots.push(priced_root(root, turns, Some(to_spend)));
            }
        }
        let affordable = self.robot.most_turns(ceiling).unwrap_or(0);
        self.phase_one.start(
            roots,
            0..=affordable
                .min(self.phases.phase_one.guided_turns() + prices.most_turns(self.price)),
        );
    }

    /// The longest phase two that is worth searching from an arrival.
    fn room_for_phase_two(&self, arrival: &Arrival, ceiling: f64) -> Option<usize> {
        let robot = &self.robot;
        let room =
            ceiling - robot.price(&arrival.phase_one) - robot.price(arrival.start.pre_moves());
        // Six of the ten turns of phase two are half turns. A lucky one has fewer, and some pairs.
        let lucky_turn =
            (0.5 + 0.5 * robot.half_turn_cost) * if robot.has_pairs { 0.75 } else { 1.0 };
        // One that the tables reach takes a single look-up, so it is tried whenever it could pay.
        let likely = ((room / lucky_turn) as usize)
            .clamp(self.phases.phase_two.guided_turns(), LONGEST_PHASE_TWO);
        robot.most_turns(room).map(|most| most.min(likely))
    }

    fn start_phase_two(&mut self, arrival: Arrival, ceiling: f64) {
        let Some(max_len) = self.room_for_phase_two(&arrival, ceiling) else {
            return;
        };
        let (pruning, root) = (&self.phases.phase_two, arrival.phase_two_root(self.phases));
        // Nearly every arrival is beyond the tables' horizon, which one look-up shows.
        let near_len = max_len.min(pruning.guided_turns());
        let min_len = if pruning.may_be_within(&root.state, near_len) {
            0
        } else {
            near_len + 1
        };
        let root = priced_root(root, self.turns, None);
        self.phase_two.start([root], min_len..=max_len);
        self.current = Some(arrival);
    }
}
