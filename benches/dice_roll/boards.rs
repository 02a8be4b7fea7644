//! Corner to corner on square boards with holes.

use benches::{Run, heap_use};
use dice_roll::{Board, Die, Handedness, Point, Roll};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::peers::Puzzle;
use crate::{checked, mebibytes};

const DIE: Die = Die::new(Handedness::Left, [28, 25, 8, 1, 20, 9]);
const FROM: Point = Point::new(1, 1);

/// A board with 15% holes, none of them right by the two corners, and its far corner.
pub(crate) fn holed(side: usize) -> (Board, Point) {
    let mut rng = ChaCha8Rng::seed_from_u64(15);
    let inner = 5..2 * side as i64 - 2;
    let board = Board::from_fn(side, side, |point| {
        !(rng.random_ratio(15, 100) && inner.contains(&(point.x + point.y)))
    });
    (board.unwrap(), Point::new(side as i64, side as i64))
}

fn route_cost(board: &Board, to: Point) -> u64 {
    board.route(DIE, FROM, to).unwrap().cost()
}

fn search_cost(board: &Board, to: Point) -> u64 {
    board
        .search(DIE, FROM, Roll::contest_rule, |arrival| {
            arrival.point() == to
        })
        .unwrap()
        .cost()
}

pub(crate) fn corner_to_corner(run: &mut Run) {
    let (board, to) = holed(300);
    let puzzle = Puzzle::new(DIE, FROM, to, |point| board.contains(point));
    let cost = route_cost(&board, to);
    let [route, dijkstra] = run.time_rivals(
        "board",
        ("route", || checked(route_cost(&board, to), cost)),
        ("Dijkstra", || checked(puzzle.dijkstra(), Some(cost))),
    );
    let astar = run.time("board", "A*", || checked(puzzle.astar(), Some(cost)));
    run.ratio("300×300 route, beside Dijkstra", route, dijkstra);
    run.ratio("300×300 route, beside A*", route, astar);

    let [search, dijkstra] = run.time_rivals(
        "board with a rule",
        ("search", || checked(search_cost(&board, to), cost)),
        ("Dijkstra", || checked(puzzle.dijkstra(), Some(cost))),
    );
    run.ratio(
        "300×300 under a caller's rule, beside Dijkstra",
        search,
        dijkstra,
    );
}

/// The larger the labels, the fewer positions share a cost, and the more work falls to the queue.
pub(crate) fn large_labels(run: &mut Run) {
    let (board, to) = holed(300);
    for (name, labels) in [
        ("in the thousands", [2801, 2503, 807, 1001, 2017, 3911]),
        ("nearly equal", [5000, 5000, 5000, 5000, 4999, 4999]),
        (
            "up to 1000000",
            [273_821, 100_001, 273_820, 822_194, 1_000_000, 522_194],
        ),
    ] {
        let die = Die::new(Handedness::Left, labels);
        let puzzle = Puzzle::new(die, FROM, to, |point| board.contains(point));
        let trip = || board.route(die, FROM, to).unwrap().cost();
        let cost = trip();
        let [route, dijkstra] = run.time_rivals(
            &format!("labels {name}"),
            ("route", || checked(trip(), cost)),
            ("Dijkstra", || checked(puzzle.dijkstra(), Some(cost))),
        );
        run.ratio(
            &format!("300×300, labels {name}, beside Dijkstra"),
            route,
            dijkstra,
        );
    }
}

pub(crate) fn growth_with_side(run: &mut Run) {
    for side in [100, 300, 1000] {
        let (board, to) = holed(side);
        let (route, heap) = heap_use(|| board.route(DIE, FROM, to).unwrap());
        let cost = board.replay(DIE, FROM, route.rolls()).unwrap().cost();
        if let Some(time) = run.time("side", &side.to_string(), || {
            checked(route_cost(&board, to), cost)
        }) {
            run.note(format!(
                "{side}×{side} board: {time}, {}",
                mebibytes(heap.peak_bytes)
            ));
        }
    }
}

/// Five cells east from the middle of a small board and of the largest.
pub(crate) fn short_trip(run: &mut Run) {
    let [small, large] = [20, 2048].map(|side| {
        let board = Board::new(side, side).unwrap();
        let middle = side as i64 / 2;
        let (from, to) = (Point::new(middle, middle), Point::new(middle + 5, middle));
        let trip = || board.route(DIE, from, to).unwrap().cost();
        let cost = trip();
        run.time("short trip", &side.to_string(), || checked(trip(), cost))
    });
    run.ratio("five cells on 20×20, beside 2,048×2,048", small, large);
}
