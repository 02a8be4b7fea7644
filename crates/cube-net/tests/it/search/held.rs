//! The colours that a goal means after rotations, slices and wide moves.

use cube_net::{Alg, Cube};

use super::{FACES, goal, set, small_search};

fn shortest(wanted: &str, moves: &str, scramble: &str) -> String {
    let scramble: Alg = scramble.parse().unwrap();
    let search = small_search(&goal(wanted), set(moves));
    let mut solutions = search.solutions_as_held(Cube::try_from(&scramble).unwrap(), &scramble);
    solutions.try_next().unwrap().to_string()
}

#[test]
fn a_goal_turns_with_the_cube_and_not_with_a_slice() {
    for (scramble, solution) in [
        ("M", ""),
        ("z y M L", "L'"),
        ("[z: y] (x y')99999999998' [x, z] M L", "L'"),
    ] {
        assert_eq!(shortest("first-block", FACES, scramble), solution);
    }
}

#[test]
fn a_goal_follows_its_own_centres_if_the_moves_can() {
    assert_eq!(shortest("cross", "<L, r, U>", "Rw"), "L'");
    assert_eq!(shortest("cross", "<M, U>", "M U"), "U' M'");
}

#[test]
fn the_whole_cube_may_end_held_in_any_way() {
    assert_eq!(shortest("solved", "<M, U>", "y M U"), "U' M'");
    assert_eq!(shortest("solved", "<M, U>", "R L'"), "M'");
}
