//! Games beside plain searches and plain enumeration.

use std::collections::{HashMap, HashSet};

use dice_roll::game::{Move, Rules};
use dice_roll::{Board, Die, Game, Outcome, Play, Point, Position, Roll, RouteError, Side, Turn};
use proptest::prelude::*;

use super::PIPS;
use crate::support::{at, boards, dice, noise, seeded};

type Key = (Point, [u32; 6], u8);

fn key(position: Position, state: &u8) -> Key {
    (position.point(), position.die().sides(), *state)
}

type Wild = Play<u32, u8, Move<char>>;

/// Rules that do all that rules can, by a hash of the seed and of what they may look at. Only the moves
/// that raise the state are free, so no cycle is. Some seeds ask for a move, and some allow edge rolls.
fn wild_game(
    board: &Board,
    die: Die,
    seed: u64,
) -> Game<u32, u8, impl Rules<u32, u8, Move = Move<char>> + Clone> {
    let outcome = move |to: Position, way: u64, state: u8| {
        let (point, die) = (to.point(), to.die());
        let facts = [
            point.x as u64,
            point.y as u64,
            way,
            die.top().into(),
            state.into(),
        ];
        let hash = facts.iter().fold(seed, |hash, fact| {
            (hash ^ fact)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(29)
        });
        let plain = Outcome::new(1 + hash / 16 % 2, state);
        match hash % 12 {
            0..=2 => None,
            3 => Some(plain.at(at(1, 1))),
            4 => Some(plain.with_die(die.spun(Turn::Clockwise))),
            5 => Some(plain.with_die(die.with_label(Side::Down, die.top()))),
            6 if state < 2 => Some(Outcome::new(0, state + 1)),
            _ => Some(plain),
        }
    };
    let game = Game::new(
        board,
        die.map(|label| label % 3),
        at(1, 1),
        0,
        move |roll, &state| {
            let outcome = outcome(roll.after(), roll.direction() as u64, state)?;
            Some(match board.contains(roll.after().point()) {
                true => outcome,
                false => outcome.at(roll.before().point()),
            })
        },
    );
    let names = ['a', 'b'].into_iter().take(seed as usize % 3);
    let game = game.with_moves(names, move |name, at, &state| {
        outcome(at, name.into(), state)
    });
    let game = if seed & 8 == 0 {
        game.with_edge_rolls()
    } else {
        game
    };
    if seed & 16 == 0 {
        game.with_at_least_one_move()
    } else {
        game
    }
}

/// Every play of the game, which must have a cost limit. The play of no moves may not count.
fn all_plays(game: &Game<u32, u8, impl Rules<u32, u8, Move = Move<char>>>, seed: u64) -> Vec<Wild> {
    let (mut plays, mut next) = (vec![game.start().unwrap()], 0);
    while let Some(play) = plays.get(next).cloned() {
        for step in game.legal_moves(&play).unwrap() {
            let mut longer = play.clone();
            game.make_move(&mut longer, step.to_move()).unwrap();
            plays.push(longer);
        }
        next += 1;
    }
    plays.split_off(usize::from(seed & 16 == 0))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_game_without_state_agrees_with_a_search(board in boards(12), die in dice(), shift in 0..20u32) {
        let rule = |roll: Roll| {
            let toll = (roll.after().point().x * 7 + roll.direction() as i64) as u64 % 11;
            (toll != 5).then(|| (toll * u64::from(roll.after().die().bottom())) << shift)
        };
        let game = Game::new(&board, die, at(1, 1), (), |roll, _| Some(Outcome::new(rule(roll)?, ())));
        let all = board.explore_with(die, at(1, 1), rule).unwrap();
        for (point, &cost) in all.costs().cells().step_by(5) {
            let route = board.search(die, at(1, 1), rule, |end| end.point() == point);
            let play = game.solve(|end, _| end.point() == point);
            prop_assert_eq!(play.clone().map(|play| play.cost()), route.map(|route| route.cost()));
            prop_assert_eq!(play.as_ref().ok().map(Play::cost), cost);
            if let Ok(play) = play {
                let replayed = board.replay_with(die, at(1, 1), play.rolls(), rule).unwrap();
                prop_assert!(replayed.positions().unwrap().eq(play.positions().map(|(at, _)| at)));
            }
        }
    }

    #[test]
    fn every_play_replays_to_its_cost_and_state(board in boards(6), die in dice(), seed: u64) {
        let game = wild_game(&board, die, seed);
        let all = game.explore().unwrap();
        for (position, state, cost) in all.positions().step_by(1 + all.positions().count() / 20) {
            let play = all.solve(|at, held| key(at, held) == key(position, state)).unwrap();
            let replayed = game.replay_text(&play.to_string()).unwrap();
            prop_assert_eq!((key(replayed.end(), replayed.state()), replayed.cost()), (key(position, state), cost));
            prop_assert_eq!(all.cost_of(replayed.end(), state), Some(cost));
            prop_assert_eq!(replayed, play);
        }
    }

    #[test]
    fn costs_and_counts_agree_with_enumeration(board in boards(5), die in dice(), seed: u64) {
        const BUDGET: u64 = 4;
        let game = wild_game(&board, die, seed);
        let mut costs_by_cell = HashMap::<Point, Vec<u64>>::new();
        for play in all_plays(&game.clone().with_cost_limit(BUDGET), seed) {
            costs_by_cell.entry(play.end().point()).or_default().push(play.cost());
        }

        let all = game.explore().unwrap();
        for (point, &cost) in all.costs().cells() {
            let costs = costs_by_cell.remove(&point).unwrap_or_default();
            prop_assert_eq!(cost.filter(|&cost| cost <= BUDGET), costs.iter().copied().min());
            if !costs.is_empty() {
                let cheapest = costs.iter().filter(|&&each| Some(each) == cost).count();
                prop_assert_eq!(all.count_cheapest(|at, _| at.point() == point), Ok(cheapest as u128));
            }
        }
    }

    #[test]
    fn unique_goals_are_those_that_count_one_cheapest_play(board in boards(4), die in dice(), seed: u64) {
        let all = wild_game(&board, die, seed).explore().unwrap();
        let goal_of = |at: Position, &state: &u8| (state != 1).then(|| (at.point(), at.die().top()));
        let (mut seen, mut expected) = (HashSet::new(), HashMap::<u64, Vec<_>>::new());
        for (position, state, cost) in all.positions() {
            if let Some(goal) = goal_of(position, state)
                && seen.insert(goal)
                && all.count_cheapest(|at, state| goal_of(at, state) == Some(goal)) == Ok(1)
            {
                expected.entry(cost).or_default().push(goal);
            }
        }
        for cost in 0..20 {
            prop_assert_eq!(all.unique_goals(cost, goal_of), expected.remove(&cost).unwrap_or_default());
        }
    }

    #[test]
    fn every_search_keeps_to_a_cost_limit(board in boards(4), die in dice(), seed: u64, limit in 0..5u64) {
        let game = wild_game(&board, die, seed).with_cost_limit(limit);
        let is_goal = |at: Position, _: &u8| at.point().x == board.width() as i64;
        let wins = all_plays(&game, seed).into_iter().filter(|play| is_goal(play.end(), play.state()));
        let wins: HashSet<Wild> = wins.collect();
        let least = wins.iter().map(Play::cost).min().ok_or(RouteError::Unreachable);
        prop_assert_eq!(game.solve(is_goal).map(|play| play.cost()), least.clone());
        prop_assert_eq!(game.solve_any(is_goal).map(|play| wins.contains(&play)), least.map(|_| true));
    }

    #[test]
    fn hints_and_dead_ends_agree_with_a_new_search(board in boards(4), die in dice(), seed: u64, limit in 0..16u64) {
        let game = wild_game(&board, die, seed);
        let game = if limit < 8 { game.with_cost_limit(limit) } else { game };
        let is_goal = |at: Position, &state: &u8| state < 2 && at.point().x == board.width() as i64;
        let hints = game.explore().unwrap().into_hints(is_goal).unwrap();
        let all = hints.exploration();
        let dead: HashSet<Key> = all.dead_ends(is_goal).map(|(at, state, _)| key(at, state)).collect();
        let solved = game.solve(is_goal).ok().map(|play| play.cost());
        prop_assert_eq!(hints.remaining_cost(&game.start().unwrap()), solved);
        for (position, state, cost) in all.positions().step_by(1 + all.positions().count() / 15) {
            let mut play = all.solve(|at, held| key(at, held) == key(position, state)).unwrap();
            let rest = game.solve_from(&play, is_goal).ok().map(|rest| rest.cost());
            prop_assert_eq!(rest.is_none(), dead.contains(&key(position, state)));
            prop_assert_eq!([hints.remaining_cost(&play), hints.cost_from(position, state)], [rest; 2]);
            while let Some(next) = hints.next_move(&play) {
                game.make_move(&mut play, next).unwrap();
            }
            prop_assert_eq!(is_goal(play.end(), play.state()).then(|| play.cost() - cost), rest);
        }
    }
}

/// With little memory, few states get dense storage. With much, all do.
#[test]
fn storage_changes_no_answer() {
    let game = Game::new(
        &Board::new(3, 3).unwrap(),
        PIPS,
        at(1, 1),
        0,
        |roll, &sum| {
            let cost = noise(roll) % 1000;
            Some(Outcome::new(cost, (sum + roll.after().die().top()) % 40))
        },
    );
    let is_goal = |at: Position, &sum: &u32| at.point().x == 3 && sum == 39;
    let [sparse, dense] = [2 << 20, 1 << 30].map(|limit| {
        let game = game.clone().with_memory_limit(limit);
        let hints = game.explore().unwrap().into_hints(is_goal).unwrap();
        let costs = hints.exploration().positions().map(|(at, sum, cost)| {
            assert_eq!(hints.exploration().cost_of(at, sum), Some(cost));
            (at, *sum, cost, hints.cost_from(at, sum))
        });
        (costs.collect::<Vec<_>>(), game.solve(is_goal).unwrap())
    });
    assert_eq!(sparse, dense);
    assert_eq!(dense.0[0].3, Some(dense.1.cost()));
}
