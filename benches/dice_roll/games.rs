//! Games with state, beside the `pathfinding` crate's Dijkstra under the same rules.

use std::time::Instant;

use benches::{Run, Time, heap_use};
use dice_roll::{Die, Direction, Game, Handedness, Map, Orientation, Outcome, Point, Rule, Side};
use pathfinding::prelude::dijkstra;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::{checked, mebibytes};

const DIE: Die = Die::new(Handedness::Right, [1, 2, 3, 4, 5, 6]);

/// A square with 10% holes `#`, 15% ice `~` and 15% doors `A` to `C`. The goal in the far corner
/// needs all three keys `a` to `c`, which lie in the middle and in the other two corners.
struct Level {
    map: Map<u8>,
    goal: Point,
}

impl Level {
    const START: Point = Point::new(1, 1);

    fn new(side: usize) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(14);
        let last = side as i64;
        let keys = [(last / 2, last / 2), (3, last - 2), (last - 2, 3)];
        let cell = |Point { x, y }| {
            let near_key = keys
                .iter()
                .position(|key| (key.0 - x).abs() + (key.1 - y).abs() < 3);
            match ((last - x).max(last - y), near_key) {
                // Three rings of doors enclose the goal.
                (ring @ 1..=3, _) => b'A' + ring as u8 - 1,
                (_, Some(key)) if keys[key] == (x, y) => b'a' + key as u8,
                (0 | 4, _) | (_, Some(_)) => b'.',
                _ if x + y < 6 => b'.',
                _ => b"##~~~ABC............"[rng.random_range(0..20)],
            }
        };
        Self {
            map: Map::from_fn(side, side, cell).unwrap(),
            goal: Point::new(last, last),
        }
    }

    /// Where a die that rolls onto this cell comes to rest, and the keys that it then holds.
    #[inline]
    fn enter(&self, mut point: Point, direction: Direction, keys: u8) -> Option<(Point, u8)> {
        let mut cell = *self.map.get(point)?;
        if cell == b'#' || (matches!(cell, b'A'..=b'C') && keys >> (cell - b'A') & 1 == 0) {
            return None;
        }
        while cell == b'~' {
            let next = point.step(direction)?;
            match self.map.get(next) {
                None | Some(b'#' | b'A'..=b'C') => break,
                Some(&ahead) => (point, cell) = (next, ahead),
            }
        }
        let key = if matches!(cell, b'a'..=b'c') {
            1 << (cell - b'a')
        } else {
            0
        };
        Some((point, keys | key))
    }

    fn game(&self) -> Game<u32, u8, impl Rule<u32, u8>> {
        let board = self.map.board(|&cell| cell != b'#');
        Game::new(&board, DIE, Self::START, 0, |roll, &keys| {
            let (point, keys) = self.enter(roll.after().point(), roll.direction(), keys)?;
            Some(Outcome::new(roll.after().die().top().into(), keys).at(point))
        })
    }

    fn solve(&self) -> u64 {
        self.game()
            .solve(|at, _| at.point() == self.goal)
            .unwrap()
            .cost()
    }

    /// The peer's nodes are six bytes, and its rolls and labels come from tables.
    fn solve_by_peer(&self) -> u64 {
        let tops = &Orientation::ALL.map(|held| u64::from(DIE.with_orientation(held).top()));
        let successors = |&(x, y, held, keys): &(i16, i16, Orientation, u8)| {
            Direction::ALL.into_iter().filter_map(move |direction| {
                let entered = Point::new(x.into(), y.into()).step(direction)?;
                let (point, keys) = self.enter(entered, direction, keys)?;
                let held = held.rolled(direction);
                Some((
                    (point.x as i16, point.y as i16, held, keys),
                    tops[held.index()],
                ))
            })
        };
        let is_goal = |&(x, y, ..): &(i16, i16, _, _)| Point::new(x.into(), y.into()) == self.goal;
        dijkstra(&(1, 1, DIE.orientation(), 0), successors, is_goal)
            .unwrap()
            .1
    }
}

/// The fastest of three turns each, for rivals that take too long for criterion's ten samples.
fn by_turns(rivals: [&dyn Fn() -> u64; 2]) -> [Option<Time>; 2] {
    let (mut best, mut answer) = ([f64::INFINITY; 2], None);
    for turn in 0..6 {
        let start = Instant::now();
        let cost = rivals[turn % 2]();
        best[turn % 2] = best[turn % 2].min(start.elapsed().as_secs_f64());
        checked(cost, *answer.get_or_insert(cost));
    }
    best.map(|seconds| Some(Time { seconds }))
}

/// The large level runs only if a filter lets the small one be timed.
pub(crate) fn keys_and_ice(run: &mut Run) {
    let small = Level::new(20);
    let cost = small.solve_by_peer();
    if run
        .time("level", "keys and ice", || checked(small.solve(), cost))
        .is_some()
    {
        let level = Level::new(150);
        let [ours, theirs] = by_turns([&|| level.solve(), &|| level.solve_by_peer()]);
        run.ratio(
            "150×150 with keys, doors and ice, beside Dijkstra",
            ours,
            theirs,
        );
    }
}

pub(crate) fn growth(run: &mut Run) {
    for side in [20, 63] {
        let level = Level::new(side);
        let explore = || level.game().explore().unwrap();
        let hints = || {
            explore()
                .into_hints(|at, _| at.point() == level.goal)
                .unwrap()
        };
        let (cost, solving) = heap_use(|| level.solve());
        let (all, exploring) = heap_use(explore);
        let group = format!("level/{side}");
        let solve = run.time(&group, "solve", || checked(level.solve(), cost));
        let explore = run.time(&group, "explore", || {
            checked(explore().cost_to(level.goal), Some(cost))
        });
        let (start, (_, hinting)) = (level.game().start().unwrap(), heap_use(hints));
        let hints = run.time(&group, "hints", || {
            checked(hints().remaining_cost(&start), Some(cost))
        });
        if let (Some(solve), Some(explore), Some(hints)) = (solve, explore, hints) {
            run.note(format!(
                "{side}×{side} level of {} positions: solve {solve}, {}; explore {explore}, {}; \
                 with hints {hints}, {}",
                all.positions().count(),
                mebibytes(solving.peak_bytes),
                mebibytes(exploring.peak_bytes),
                mebibytes(hinting.peak_bytes),
            ));
        }
    }
}

/// Painted Cube on a full board. The paint is a bit to each cell.
struct Paint {
    map: Map,
    start: Point,
    goal: Point,
    paint: u64,
}

impl Paint {
    fn new(text: &str) -> Self {
        let map: Map = text.parse().unwrap();
        let painted = map.cells().filter(|&(_, &cell)| cell == 'P');
        Self {
            start: map.find(&'C').unwrap(),
            goal: map.find(&'G').unwrap(),
            paint: painted.map(|(point, _)| Self::bit(point)).sum(),
            map,
        }
    }

    fn bit(point: Point) -> u64 {
        1 << (8 * (point.y - 1) + point.x - 1)
    }

    /// The cells' paint after a swap with the cube's bottom, and the bottom's.
    #[inline]
    fn swap(paint: u64, point: Point, bottom: bool) -> (u64, bool) {
        let bit = Self::bit(point);
        (
            paint & !bit | if bottom { bit } else { 0 },
            paint & bit != 0,
        )
    }

    fn solve(&self) -> u64 {
        let (board, blank) = (self.map.board(|_| true), Die::from_sides([false; 6]));
        let game = Game::new(&board, blank, self.start, self.paint, |roll, &paint| {
            let cube = roll.after().die();
            let (paint, bottom) = Self::swap(paint, roll.after().point(), cube.bottom());
            Some(Outcome::new(1, paint).with_die(cube.with_label(Side::Down, bottom)))
        });
        let play = game.solve(|at, _| at.point() == self.goal && at.die().labels() == &[true; 6]);
        play.unwrap().cost()
    }

    /// The peer's cube is six bits, one to a side, and rolls by a table.
    fn solve_by_peer(&self) -> u64 {
        let pack = |sides: [bool; 6]| (0..6).map(|side| u8::from(sides[side]) << side).sum::<u8>();
        let rolled: &[[u8; 4]; 64] = &std::array::from_fn(|bits| {
            let cube = Die::from_sides(std::array::from_fn(|side| bits >> side & 1 == 1));
            Direction::ALL.map(|direction| pack(cube.rolled(direction).sides()))
        });
        let down = 1 << Side::Down.index();
        let successors = |&(x, y, cube, paint): &(i8, i8, u8, u64)| {
            Direction::ALL.into_iter().filter_map(move |direction| {
                let point = Point::new(x.into(), y.into()).step(direction)?;
                self.map.get(point)?;
                let cube = rolled[usize::from(cube)][direction.index()];
                let (paint, bottom) = Self::swap(paint, point, cube & down != 0);
                let cube = cube & !down | if bottom { down } else { 0 };
                Some(((point.x as i8, point.y as i8, cube, paint), 1))
            })
        };
        let start = (self.start.x as i8, self.start.y as i8, 0, self.paint);
        let is_goal = |&(x, y, cube, _): &(i8, i8, u8, u64)| {
            Point::new(x.into(), y.into()) == self.goal && cube == 63
        };
        dijkstra(&start, successors, is_goal).unwrap().1
    }
}

pub(crate) fn painted_cube(run: &mut Run) {
    let small = Paint::new("C.PP\nPP..\n.PPG");
    let [ours, theirs] = run.time_rivals(
        "paint",
        ("game", || checked(small.solve(), 15)),
        ("Dijkstra", || checked(small.solve_by_peer(), 15)),
    );
    run.ratio("Painted Cube on 4×3, beside Dijkstra", ours, theirs);
    if ours.and(theirs).is_some() {
        let large = Paint::new("C.P..\nP...P\n..P..\nP..PG");
        let [ours, theirs] = by_turns([&|| large.solve(), &|| large.solve_by_peer()]);
        run.ratio("Painted Cube on 5×4, beside Dijkstra", ours, theirs);
    }
}
