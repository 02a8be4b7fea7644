//! Each event's scramble: of the right form, fair, and the same for the same seed.

use std::collections::BTreeSet;
use std::iter;
use std::sync::LazyLock;

use cube_net::{
    Alg, Corner, Cube, CubeN, Edge, Event, Metric, Moves, Orientation, Scrambler, Side, Solver2,
};

use super::chance::{Scripted, assert_uniform, seeded};
use super::solvers::{after, assert_turns_only, held};

const FACES: &str = "U R F D L B";

/// It has every table, so that no test builds one again.
static SCRAMBLER: LazyLock<Scrambler> = LazyLock::new(|| {
    let mut scrambler = Scrambler::new(Event::Cube2);
    scrambler.set_event(Event::Cube4);
    scrambler
});

fn scrambler(event: Event) -> Scrambler {
    let mut scrambler = SCRAMBLER.clone();
    scrambler.set_event(event);
    assert_eq!(scrambler.event(), event);
    scrambler
}

fn scrambles(event: Event, count: usize) -> Vec<Alg> {
    let (scrambler, mut rng) = (scrambler(event), seeded(1));
    iter::repeat_with(|| scrambler.scramble(&mut rng))
        .take(count)
        .collect()
}

fn to_cube(alg: &Alg) -> Cube {
    Cube::apply(&Moves::try_from(alg).unwrap())
}

fn words(alg: &Alg) -> Vec<String> {
    alg.to_string().split(' ').map(str::to_owned).collect()
}

/// Splits off the moves at the end that pass a test, of which there may be two.
#[track_caller]
fn split_hold(alg: &Alg, is_hold: impl Fn(&str) -> bool) -> (Alg, Alg) {
    let words = words(alg);
    let count = words.iter().rev().take_while(|word| is_hold(word)).count();
    assert!(count <= 2, "{alg}");
    let (body, hold) = words.split_at(words.len() - count);
    (
        body.join(" ").parse().unwrap(),
        hold.join(" ").parse().unwrap(),
    )
}

#[track_caller]
fn assert_axis_changes(before: &Alg, after: &Alg) {
    let axis = |step: cube_net::Step| step.layer_move().side().axis();
    assert_ne!(
        before.steps().last().map(axis),
        after.steps().next().map(axis)
    );
}

/// Each place of a 3×3×3 holds each piece in each twist equally often, and so for the parity.
#[track_caller]
fn assert_fair(cubes: &[Cube]) {
    for place in Corner::ALL {
        assert_uniform(cubes.iter().map(|cube| cube.corner_at(place)), 24);
    }
    for place in Edge::ALL {
        assert_uniform(cubes.iter().map(|cube| cube.edge_at(place)), 24);
    }
    assert_uniform(cubes.iter().map(has_odd_corners), 2);
}

fn is_odd<T: Ord>(items: &[T]) -> bool {
    let pairs = (0..items.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    pairs
        .filter(|&(earlier, later)| items[earlier] > items[later])
        .count()
        % 2
        == 1
}

fn has_odd_corners(cube: &Cube) -> bool {
    is_odd(&Corner::ALL.map(|place| cube.corner_at(place).0))
}

#[test]
fn a_small_cubes_scramble_is_eleven_turns_to_a_fair_state() {
    let (scrambles, solver) = (scrambles(Event::Cube2, 20_000), Solver2::new());
    let mut distances = [0usize; 12];
    for scramble in &scrambles {
        assert_turns_only(scramble, "U R F");
        assert_eq!(scramble.count(Metric::Htm), 11);
        distances[solver.solve(after(2, scramble)).unwrap().count(Metric::Htm) as usize] += 1;
    }
    // Of 20,000 states, 10,277 are expected at distance 9, give or take 71.
    assert!(
        distances[..4] == [0; 4] && distances[9].abs_diff(10_277) < 284,
        "{distances:?}"
    );

    let cubes: Vec<Cube> = scrambles.iter().map(to_cube).collect();
    for place in Corner::ALL
        .into_iter()
        .filter(|&place| place != Corner::Dbl)
    {
        assert_uniform(cubes.iter().map(|cube| cube.corner_at(place)), 21);
    }
    assert_uniform(cubes.iter().map(has_odd_corners), 2);
    let last_turns: BTreeSet<_> = scrambles[..200]
        .iter()
        .map(|alg| words(alg).pop())
        .collect();
    assert_eq!(last_turns.len(), 9);
}

#[test]
fn a_small_cube_under_four_turns_from_solved_is_drawn_again() {
    let (scrambler, solver) = (scrambler(Event::Cube2), Solver2::new());
    // These numbers draw the solved cube, and then the cube after `U`.
    for first_three in [u64::MAX, 0] {
        let order = |pieces: usize| [vec![first_three; 3], vec![u64::MAX; pieces - 4]].concat();
        let near = [order(8), order(12), vec![0; 7 + 11]].concat();
        let mut rng = Scripted(near.into_iter().chain(iter::repeat(1 << 63)));
        let cube = after(2, &scrambler.scramble(&mut rng));
        assert!(solver.solve(&cube).unwrap().count(Metric::Htm) >= 4);
    }
}

#[test]
fn plain_scrambles_of_size_3_lead_to_the_random_cube() {
    for event in [Event::Cube3, Event::Cube3OneHanded] {
        let mut rng = seeded(1);
        for scramble in scrambles(event, 20) {
            assert_turns_only(&scramble, FACES);
            assert!(scramble.count(Metric::Htm) <= 20);
            assert_eq!(to_cube(&scramble), Cube::random(&mut rng));
        }
    }
}

#[test]
fn no_padding_for_fewest_moves_cancels() {
    let padding: Alg = "R' U' F".parse().unwrap();
    let mut rng = seeded(1);
    let mut cubes = Vec::new();
    for scramble in scrambles(Event::Cube3FewestMoves, 300) {
        assert_turns_only(&scramble, FACES);
        let text = scramble.to_string();
        let middle = text
            .strip_prefix("R' U' F ")
            .and_then(|rest| rest.strip_suffix(" R' U' F"));
        let middle: Alg = middle.unwrap().parse().unwrap();
        assert_axis_changes(&padding, &middle);
        assert_axis_changes(&middle, &padding);
        // The state is the one that was drawn, whatever the joins asked of the solver.
        assert_eq!(to_cube(&scramble), Cube::random(&mut rng));
        cubes.push(to_cube(&scramble));
    }
    assert_fair(&cubes);
}

#[test]
fn a_blindfold_cube_of_size_3_is_fair_and_held_in_any_way() {
    let scrambles = scrambles(Event::Cube3Blindfolded, 360);
    for scramble in &scrambles {
        let (body, hold) = split_hold(scramble, |word| word.contains('w'));
        assert_turns_only(&body, FACES);
        assert_axis_changes(&body, &hold);
    }
    let cubes: Vec<Cube> = scrambles.iter().map(to_cube).collect();
    assert_uniform(cubes.iter().map(|cube| cube.orientation()), 24);
    assert_fair(&cubes.iter().map(|cube| cube.upright()).collect::<Vec<_>>());
    assert_eq!(self::scrambles(Event::Cube3MultiBlind, 5), scrambles[..5]);
}

#[test]
fn bigger_cubes_get_random_moves() {
    for event in [Event::Cube5, Event::Cube6, Event::Cube7] {
        let expected = Alg::random_moves(event.size(), &mut seeded(1)).unwrap();
        assert_eq!(scrambles(event, 1), [expected]);
    }
}

#[test]
fn a_blindfold_cube_of_size_5_is_held_in_any_way() {
    let middles = scrambles(Event::Cube5Blindfolded, 2_400)
        .into_iter()
        .map(|scramble| {
            let (body, hold) = split_hold(&scramble, |word| word.starts_with('3'));
            assert_turns_only(&body, "U R F D L B Uw Rw Fw Dw Lw Bw");
            assert_eq!(body.count(Metric::Htm), 60);
            assert_axis_changes(&body, &hold);
            let facelets = after(5, &scramble).to_facelets().into_bytes();
            Side::ALL.map(|face| facelets[25 * face.index() + 12])
        });
    assert_uniform(middles, 24);
}

/// A 4×4×4 has no fixed centres, so this reads it with the corner of `DBL` put back at home.
fn upright_facelets(cube: &CubeN) -> Vec<[u8; 96]> {
    let facelets = |cube: &CubeN| -> [u8; 96] { cube.to_facelets().as_bytes().try_into().unwrap() };
    let ways = Orientation::ALL.map(|orientation| held(cube.clone(), orientation));
    let is_upright = |cube: &&CubeN| [60, 95, 76].map(|at| facelets(cube)[at]) == *b"DBL";
    let upright = ways.iter().find(is_upright).unwrap();
    // Holding it in each way in turn brings every place to the same few stickers.
    Orientation::ALL
        .map(|orientation| facelets(&held(upright.clone(), orientation)))
        .into()
}

#[test]
fn a_big_cubes_scramble_is_fair_and_for_blindfold_held_in_any_way() {
    const WING: [usize; 2] = [13, 33];
    const CENTER: [usize; 1] = [9];
    const CORNER: [usize; 3] = [15, 16, 35];
    fn at<const LEN: usize>(facelets: &[u8; 96], places: [usize; LEN]) -> [u8; LEN] {
        places.map(|place| facelets[place])
    }

    let scrambles = scrambles(Event::Cube4Blindfolded, 168);
    let (mut holds, mut cubes) = (Vec::new(), Vec::new());
    for scramble in &scrambles {
        let (body, hold) = split_hold(scramble, |word| word.starts_with(['x', 'y', 'z']));
        assert_turns_only(&body, "U R F D L B Uw Rw Fw");
        assert!((38..=50).contains(&body.count(Metric::Htm)), "{body}");
        holds.push(to_cube(&hold));
        cubes.push(upright_facelets(&after(4, scramble)));
    }
    assert_uniform(holds, 24);
    assert!(
        scrambles[0]
            .to_string()
            .starts_with(&self::scrambles(Event::Cube4, 1)[0].to_string())
    );

    // Scrambles are too slow to fill a test for each piece at each place. So each place is tested
    // by its first sticker's colour, and three places by whole pieces.
    for place in 0..24 {
        assert_uniform(cubes.iter().map(|ways| at(&ways[place], CENTER)), 6);
        assert_uniform(cubes.iter().map(|ways| ways[place][WING[0]]), 6);
    }
    assert_uniform(cubes.iter().map(|ways| at(&ways[0], WING)), 24);
    assert_uniform(cubes.iter().map(|ways| at(&ways[0], CORNER)), 21);

    // An odd order of the wings is OLL parity, and the corners' order decides PLL parity.
    let parities = cubes.iter().map(|ways| {
        let wings: Vec<_> = ways.iter().map(|facelets| at(facelets, WING)).collect();
        let corners = Orientation::ALL.iter().zip(ways);
        let corners = corners.filter(|(way, _)| way.side_at(Side::Up).axis() == Side::Up.axis());
        let corners = corners.map(|(_, facelets)| BTreeSet::from(at(facelets, CORNER)));
        (is_odd(&wings), is_odd(&corners.collect::<Vec<_>>()))
    });
    assert_uniform(parities, 4);
}

#[test]
fn a_stuck_generator_does_not_hang_a_scramble() {
    for &event in Event::ALL {
        let scrambler = scrambler(event);
        for stuck in [0, 1 << 63, u64::MAX] {
            let scramble = scrambler.scramble(&mut Scripted(iter::repeat(stuck)));
            assert!(scramble.count(Metric::Htm) >= 11, "{event}: {scramble}");
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_scramble_on_every_platform() {
    let events = [
        Event::Cube2,
        Event::Cube3Blindfolded,
        Event::Cube3FewestMoves,
        Event::Cube4,
    ];
    assert_eq!(
        events.map(|event| scrambles(event, 1)[0].to_string()),
        [
            "U2 F' R2 F' U' R U' R2 U2 R U'",
            "B D B2 D F' B2 L R' F L F2 L2 F2 R' D2 L' D2 L F2 Rw Uw'",
            "R' U' F U2 F2 R D2 L' F2 L F2 L D2 B2 D' F' U R' B2 R' D' U2 B' R' U' F",
            "F U2 L2 B2 L2 U F2 U B2 L2 U R U2 D2 R U D2 R' U' Uw2 Fw2 B2 F Rw2 B R2 L2 U L2 \
             Rw' Fw2 L' B' Rw' U2 Rw F' Uw' Fw R' U2 Rw' Fw'",
        ]
    );
}
