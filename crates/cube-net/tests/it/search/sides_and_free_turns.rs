//! Colour neutrality, and free `U` turns.

use std::collections::HashSet;

use cube_net::{Cube, Move, MoveSet, Moves, Orientation, Search, Side};
use proptest::prelude::*;

use super::properties::{goals, near};
use super::{FACES, cube, goal, set, small_search};
use crate::strategies::config;

#[test]
fn each_side_gets_the_best_of_its_four_rotated_goals() {
    let cube = cube("D2 F' R U2 B L' D F2 U' R2 B' D L2 U F");
    for (wanted, moves) in [("cross", FACES), ("2x2x2", FACES), ("DL+FL+L", "R U F M")] {
        let (wanted, moves) = (goal(wanted), set(moves));
        let best = small_search(&wanted, moves).shortest_on_each_side(cube);
        for (side, best) in Side::ALL.into_iter().zip(best) {
            let ways = Orientation::ALL
                .into_iter()
                .filter(|way| way.place_of(Side::Down) == side);
            let solve = |way| small_search(&wanted.rotated(way), moves.rotated(way)).shortest(cube);
            let expected = ways.flat_map(solve).map(|moves| moves.len()).min();
            assert_eq!(best.as_ref().ok().map(|best| best.moves().len()), expected);
            let Ok(best) = best else { continue };
            assert_eq!(best.side(), side);
            assert!(
                wanted
                    .rotated(best.rotation())
                    .is_reached(cube.turned(&best.moves()))
            );

            let as_done = best.moves_with_inspection();
            let (inspection, turns) = as_done.split_at(as_done.len() - best.moves().len());
            assert!(turns.iter().all(|&single| moves.contains(single)));
            assert!(wanted.is_reached(cube.turned(inspection).named_by_centers().turned(turns)));
        }
    }
}

/// A solution without the `U` turns at its ends.
fn counted(moves: &[Move]) -> &[Move] {
    let is_u = |single: &Move| single.half_turn() == Move::U.half_turn();
    let moves = &moves[usize::from(moves.first().is_some_and(is_u))..];
    &moves[..moves.len() - usize::from(moves.last().is_some_and(is_u))]
}

fn with_free_u(wanted: &cube_net::Goal, moves: MoveSet) -> Search {
    let builder = Search::builder(wanted, &moves).with_memory_limit(300_000);
    builder.with_free_u_turns().build()
}

#[test]
fn free_turns_are_given_but_not_counted() {
    let search = with_free_u(&goal("solved"), set("R U"));
    let case = cube("U R U R' U R U2 R' U2").inverse();
    let found: Vec<Moves> = search.solutions(case).with_max_len(7).collect();
    assert_eq!(found, ["U R U R' U R U2 R' U2".parse().unwrap()]);
    let mut solutions = search.solutions(case);
    assert_eq!(solutions.next().map(|moves| moves.len()), Some(9));
    assert_eq!(solutions.progress().length(), 7);
    assert_eq!(search.move_set(), set("R U"));

    let only_a_turn: Vec<Moves> = search.solutions(cube("U")).collect();
    assert_eq!(only_a_turn, ["U'".parse().unwrap()]);

    let without_u = with_free_u(&goal("solved"), set("R"));
    assert_eq!(
        without_u.shortest(cube("U R U")).unwrap().to_string(),
        "U' R' U'"
    );
}

#[test]
fn a_symmetric_case_gives_each_algorithm_once() {
    let h_perm = cube("M2 U M2 U2 M2 U M2");
    let search = with_free_u(&goal("solved"), set("M2 U"));
    let found: Vec<Moves> = search.solutions(h_perm).with_max_len(7).collect();
    let algorithms: HashSet<&[Move]> = found.iter().map(|moves| counted(moves)).collect();
    assert_eq!(algorithms.len(), found.len());
    assert!(algorithms.contains(&"M2 U M2 U2 M2 U M2".parse::<Moves>().unwrap()[..]));
}

#[test]
fn free_turns_do_not_count_towards_the_effort() {
    // Its free turn would put it behind an algorithm that needs none from this angle.
    let easiest: Moves = "R U R' U' R2 U R' U R' U' R U R U2 R2".parse().unwrap();
    let case = cube("R U2 R' U2 R U' R' U2 R U' R' U2 R U R'").inverse();
    let search = with_free_u(&goal("solved"), set("R U"));
    let mut found: Vec<Moves> = search.solutions(case).with_max_len(15).collect();
    assert!(
        found
            .iter()
            .all(|moves| moves.without_auf()[..] == *counted(moves))
    );
    found.sort_by_key(Moves::effort);
    assert_ne!(found[0].without_auf(), easiest);
    found.sort_by_key(|moves| moves.without_auf().effort());
    assert_eq!(found[0].without_auf(), easiest);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..config() })]

    #[test]
    fn free_turns_give_the_best_of_every_turn_before_and_after(
        wanted in goals(),
        (moves, case) in near(4),
        (before, after) in (0..4u64, 0..4u64),
    ) {
        let u = |quarters| Cube::from(Move::U).pow(quarters);
        let case = u(before) * case * u(after);
        let mut layer: HashSet<Cube> = (0..4).map(|quarters| case * u(quarters)).collect();
        let mut shortest = 0;
        while !layer.iter().any(|&end| (0..4).any(|quarters| wanted.is_reached(end * u(quarters)))) {
            layer = layer.iter().flat_map(|cube| moves.moves().map(|one| cube.turned(&[one]))).collect();
            shortest += 1;
        }

        let found: Vec<Moves> = with_free_u(&wanted, moves).solutions(case).with_max_len(5).collect();
        prop_assert_eq!(counted(&found[0]).len(), shortest);
        let algorithms: HashSet<&[Move]> = found.iter().map(|moves| counted(moves)).collect();
        prop_assert_eq!(algorithms.len(), found.len());
        for solution in &found {
            prop_assert!(wanted.is_reached(case.turned(solution)));
            prop_assert!(counted(solution).len() <= 5);
            prop_assert!(counted(solution).iter().all(|&single| moves.contains(single)));
        }
    }
}

#[test]
fn free_turns_do_not_cost_the_table_a_move_of_its_radius() {
    // With one move less, this takes over ten times the nodes.
    let builder = Search::builder(&goal("solved"), &MoveSet::FACE_TURNS).with_free_u_turns();
    let search = builder.with_node_limit(5_000_000).build();
    let mut solutions = search.solutions(cube_net::Pll::T.cube());
    assert!(solutions.next().is_some());
    assert_eq!(solutions.progress().length(), 10);
    assert!(
        solutions.progress().nodes() < 300_000,
        "{:?}",
        solutions.progress()
    );
}
