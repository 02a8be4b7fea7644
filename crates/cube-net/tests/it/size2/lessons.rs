//! Lessons, followed by their words.

use cube_net::cases::{CaseSet2, Method2};
use cube_net::search::{Goal2, Search2};
use cube_net::tutor::{Task, Tutor2};
use cube_net::{CubeN, Moves, Orientation, Scheme, Side};

use super::{DOWN, finished, random_cubes, scrambled, turned};

const COLORS: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

/// Whether a cube is held as a sentence says.
fn is_held(cube: &CubeN, sentence: &str) -> bool {
    let facelets = cube.to_facelets().into_bytes();
    let words = sentence.split(|character: char| !character.is_alphabetic());
    let colors =
        words.filter_map(|word| Some(b"URFDLB"[COLORS.iter().position(|&name| name == word)?]));
    let colors = Vec::from_iter(colors);
    if sentence.contains("layer at the bottom") {
        return finished(&facelets, DOWN) == Some((colors[0], 4)) && facelets[10] == colors[1];
    }
    let places = [
        ("top front right", [3, 4, 9]),
        ("front right", [13, 6, 11]),
        ("front left", [12, 10, 19]),
        ("back right", [15, 7, 22]),
        ("back left", [14, 18, 23]),
    ];
    let (_, stickers) = places
        .iter()
        .find(|(name, _)| sentence.contains(name))
        .unwrap();
    let has_face = !sentence.contains("face at the bottom") || finished(&facelets, DOWN).is_some();
    has_face
        && facelets[stickers[0]] == colors[0]
        && stickers.iter().all(|&at| colors.contains(&facelets[at]))
}

/// The one way to hold a cube as a sentence says.
fn held(cube: &CubeN, sentence: &str) -> CubeN {
    let mut holds = Orientation::ALL.into_iter().map(|rotation| {
        let mut cube = cube.clone();
        cube.rotate(rotation);
        cube
    });
    let cube = holds.find(|cube| is_held(cube, sentence)).expect(sentence);
    assert!(!holds.any(|cube| is_held(&cube, sentence)), "{sentence}");
    cube
}

#[test]
fn a_learner_who_holds_the_cube_as_each_step_says_solves_it() {
    for &method in Method2::ALL {
        let tutor = Tutor2::new(method).with_scheme(Scheme::WCA);
        for (index, start) in random_cubes(400).enumerate() {
            let color = (index % 3 == 0).then_some(Side::ALL[index / 3 % 6]);
            let lesson = color
                .into_iter()
                .fold(tutor.clone(), Tutor2::with_first_color)
                .solve(&start)
                .unwrap();
            assert!(color.is_none_or(|color| color == lesson.bottom()));
            let mut cube = start.clone();
            for step in lesson.steps() {
                cube = held(&cube, &step.holding());
                assert_eq!(cube, step.cube(), "{lesson}");
                assert_eq!(step.turns().simplify(), step.turns(), "{lesson}");
                assert_eq!(
                    step.case(),
                    step.case().and_then(|case| case.set().case_of(&cube))
                );
                let words = step.explanation();
                assert!(
                    !["edge", "centre", "  "]
                        .iter()
                        .any(|word| words.contains(word)),
                    "{words}"
                );
                cube = turned(&cube, &step.turns());
                assert_eq!(cube, step.after());
            }
            assert!(
                cube.is_solved() && lesson.steps().is_empty() == start.is_solved(),
                "{lesson}"
            );
            assert_eq!(
                turned(&start, &lesson.to_string().parse::<Moves>().unwrap()),
                cube
            );
            if let Some(first) = lesson
                .to_string()
                .lines()
                .next()
                .filter(|_| !start.is_solved())
            {
                assert_eq!(held(&start, first), start);
            }
        }
    }
}

#[test]
fn ortega_and_cll_start_as_short_as_can_be_and_take_one_algorithm_a_stage() {
    for (method, goal, most) in [
        (Method2::Ortega, Goal2::FirstFace, 4),
        (Method2::Cll, Goal2::FirstLayer, 3),
    ] {
        let (tutor, search) = (Tutor2::new(method), Search2::new(goal));
        for cube in random_cubes(200) {
            let lesson = tutor.solve(&cube).unwrap();
            let first = lesson
                .steps()
                .iter()
                .filter(|step| matches!(step.task(), Task::FirstFace | Task::FirstLayer));
            assert_eq!(
                first.map(|step| step.turns().len()).sum::<usize>(),
                search.shortest(&cube).unwrap().turns().len()
            );
            assert!(lesson.steps().len() <= most);
        }
    }
}

#[test]
fn every_case_is_taken_up_where_it_stands_by_each_method() {
    let tutors = Vec::from_iter(
        Method2::ALL
            .iter()
            .map(|&method| Tutor2::new(method).with_first_color(Side::Down)),
    );
    for case in CaseSet2::ALL.iter().flat_map(|set| set.cases()) {
        for (tutor, hold) in tutors
            .iter()
            .flat_map(|tutor| ["", "U y", "U2 z2", "D x"].map(|hold| (tutor, hold)))
        {
            let cube = turned(&case.cube(), &hold.parse::<Moves>().unwrap());
            let lesson = tutor.solve(&cube).unwrap();
            assert!(turned(&cube, &lesson.moves()).is_solved());
            let is_own = matches!(
                (tutor.method(), case.set()),
                (Method2::Cll, CaseSet2::Cll) | (Method2::Ortega, CaseSet2::Oll | CaseSet2::Pbl)
            );
            assert!(
                !is_own || lesson.steps()[0].case() == Some(case),
                "{case}: {lesson}"
            );
        }
    }
}

#[test]
fn a_beginner_starts_with_white_unless_another_layer_is_done() {
    let tutor = Tutor2::new(Method2::Beginner).with_scheme(Scheme::WCA);
    let bottom = |moves| tutor.solve(scrambled(moves)).unwrap().bottom();
    assert_eq!(bottom("R U2 F' R2 U F U' R F2 U R'"), Side::Up);
    assert_eq!(bottom("R U R' U R U2 R'"), Side::Down);
}

#[test]
fn a_scramble_is_made_as_on_a_2x2x2() {
    let tutor = Tutor2::new(Method2::Cll);
    let lesson = tutor.solve_scramble(&"Rw U".parse().unwrap()).unwrap();
    assert_eq!(lesson.scrambled(), scrambled("x U"));
    assert_eq!(
        tutor
            .solve_scramble(&"R M".parse().unwrap())
            .unwrap_err()
            .span(),
        2..3
    );
    assert!(tutor.solve(CubeN::solved(4).unwrap()).is_err());
}
