//! A route, and what it tells.

use core::{fmt, iter};

use super::error::PositionsError;
use super::roll_costs::{MAX_ANIMATED_MOVES, RollCosts};
use crate::dice::{Position, Roll, Rolls};
use crate::ground::Ground;

/// [`Rolls`] that stay on their strip or board, with their die, their start and their cost.
///
/// It prints as its rolls. On a strip repeats stay folded, so a cheapest route of any length is
/// small.
///
/// ```
/// use dice_roll::Contest;
///
/// let route = "1 2 8 3 1 4  -1 1 0 2".parse::<Contest>()?.route();
/// assert_eq!((route.to_string(), route.cost()), ("WNEE".to_string(), 7));
///
/// let paid: Vec<u32> = route.positions()?.skip(1).map(|at| at.die().top()).collect();
/// assert_eq!(paid, [3, 2, 1, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route<T = u32> {
    pub(crate) ground: Ground,
    pub(crate) start: Position<T>,
    pub(crate) end: Position<T>,
    pub(crate) rolls: Rolls,
    pub(crate) cost: u64,
    pub(crate) roll_costs: RollCosts,
}

impl Route {
    /// Notes that its rolls were priced by the contest's rule.
    pub(crate) fn priced_by_labels(mut self) -> Self {
        self.roll_costs = RollCosts::TopLabel(*self.start.die().labels());
        self
    }
}

impl<T: Copy> Route<T> {
    /// Notes what the rule that priced it charges for each roll that a moving picture shows.
    pub(crate) fn priced_by(mut self, rule: impl Fn(Roll<T>) -> Option<u64>) -> Self {
        let costs = self.rolls.iter().scan(self.start, |position, direction| {
            let roll = Roll::new(*position, direction);
            *position = roll.after();
            rule(roll)
        });
        self.roll_costs = RollCosts::Listed(costs.take(MAX_ANIMATED_MOVES).collect());
        self
    }

    /// The same route at the same cost, with each of the die's labels replaced.
    pub(crate) fn relabeled<U>(&self, mut relabel: impl FnMut(T) -> U) -> Route<U> {
        Route {
            ground: self.ground.clone(),
            start: self.start.map(&mut relabel),
            end: self.end.map(relabel),
            rolls: self.rolls.clone(),
            cost: self.cost,
            roll_costs: self.roll_costs.clone(),
        }
    }

    /// The sum of what its rolls cost.
    pub const fn cost(&self) -> u64 {
        self.cost
    }

    /// Its rolls.
    pub const fn rolls(&self) -> &Rolls {
        &self.rolls
    }

    /// The cell and the die before the first roll.
    pub const fn start(&self) -> Position<T> {
        self.start
    }

    /// The cell and the die after the last roll.
    pub const fn end(&self) -> Position<T> {
        self.end
    }

    /// The start, and then the position after each roll, lazily.
    ///
    /// # Errors
    ///
    /// Only if the route passes an end of `i64` and comes back, as it may on an endless strip. No
    /// [`Point`](crate::Point) holds a cell out there.
    pub fn positions(&self) -> Result<impl Iterator<Item = Position<T>> + Clone, PositionsError> {
        for offset in self.rolls.reach() {
            let column = i128::from(self.start.point().x) + offset;
            i64::try_from(column).map_err(|_| PositionsError { column })?;
        }
        let later = self.rolls.iter().scan(self.start, |position, direction| {
            *position = position.rolled(direction);
            Some(*position)
        });
        Ok(iter::once(self.start).chain(later))
    }
}

impl<T> fmt::Display for Route<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rolls.fmt(f)
    }
}
