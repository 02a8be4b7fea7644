//! Lessons solve the cube, and each step does what it says.

use std::sync::LazyLock;

use cube_net::tutor::{LastLayer, Lesson, Task, Tutor};
use cube_net::{
    Corner, Cube, Edge, Layers, Method, Move, MoveSet, Moves, Orientation, Piece, Scheme, Side,
    Turn,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

static TUTORS: LazyLock<Vec<Tutor>> = LazyLock::new(|| {
    let mut tutors: Vec<Tutor> = Method::ALL
        .iter()
        .map(|&method| Tutor::new(method))
        .collect();
    tutors.push(tutors[0].clone().with_last_layer(LastLayer::TwoLook));
    tutors
});

pub(crate) fn tutor(method: Method) -> &'static Tutor {
    TUTORS
        .iter()
        .find(|tutor| tutor.method() == method)
        .unwrap()
}

/// Random cubes, held in every way.
pub(crate) fn cubes(count: usize) -> impl Iterator<Item = Cube> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..count)
        .map(move |index| Cube::random(&mut rng) * Cube::rotation(Orientation::ALL[index % 24]))
}

pub(crate) fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

/// Whether these pieces lie as on a solved cube that is held in some way.
fn are_solved_together(cube: Cube, pieces: &[Piece]) -> bool {
    Orientation::ALL.into_iter().any(|held| {
        let cube = cube * Cube::rotation(held);
        pieces.iter().all(|&piece| match piece {
            Piece::Corner(corner) => cube.corner_at(corner) == (corner, cube_net::Twist::Zero),
            Piece::Edge(edge) => cube.edge_at(edge) == (edge, false),
            Piece::Center(side) => cube.center_at(side) == side,
        })
    })
}

/// As [`check_effects`], and each step keeps to its method's moves.
fn check_steps(lesson: &Lesson) {
    check_effects(lesson);
    for step in lesson.steps() {
        let allowed: MoveSet = match (lesson.method(), step.name()) {
            (Method::Cfop, name) if name.starts_with("Pair") => "<R, U, L, F>",
            (Method::Roux, "Second block") => "<R, r, U, M>",
            (Method::Roux, "LSE") => "<M, U>",
            (Method::Zz, "Block 1" | "Block 2") => "<R, U, L>",
            _ => continue,
        }
        .parse()
        .unwrap();
        assert!(step.turns().iter().all(|&single| allowed.contains(single)));
    }
}

/// Each step does what it says, and the last one solves the cube.
pub(crate) fn check_effects(lesson: &Lesson) {
    let top = lesson.bottom().opposite();
    let mut cube = lesson.scrambled();
    let mut kept: Vec<Piece> = match lesson.method() {
        Method::Roux => Vec::new(),
        _ => Side::ALL.map(Piece::Center).into(),
    };
    for step in lesson.steps() {
        assert!(!step.turns().is_empty());
        cube *= step.moves();
        assert_eq!(step.cube() * &step.turns(), cube);
        assert_eq!(step.turns().simplify(), step.turns(), "turns merge");
        assert_eq!(Moves::try_from(&step.written_turns()), Ok(step.turns()));
        let text = step.explanation();
        let mut solved: Vec<Piece> = kept.iter().copied().chain(step.solves()).collect();
        // A corner's twist may mix the layers below up, and must then say so.
        let is_twist = step.task() == Task::TwistCorners;
        if is_twist {
            let pieces = Corner::ALL
                .map(Piece::Corner)
                .into_iter()
                .chain(Edge::ALL.map(Piece::Edge));
            solved.extend(pieces.filter(|piece| !piece.sides().contains(&top)));
        }
        let is_mixed_up = is_twist && text.contains("mixed up");
        assert_eq!(are_solved_together(cube, &solved), !is_mixed_up, "{text}");
        // Words that told the learner to turn would double the turns beside them.
        assert!(
            !["Turn ", "Do ", " do ", "Hold "]
                .iter()
                .any(|order| text.contains(order)),
            "{text}"
        );
        // The top layer is turned again after its pieces are first solved.
        kept.extend(step.solves().filter(|piece| !piece.sides().contains(&top)));
        if matches!(
            step.task(),
            Task::Cross
                | Task::CrossEdge
                | Task::BottomCorner
                | Task::MiddleEdge
                | Task::Pair
                | Task::Square
                | Task::Block
                | Task::EoLine
        ) {
            assert!(
                step.solves().count() > 0
                    && step.solves().eq(step.pieces().map(|(piece, _)| piece)),
                "{step:?}"
            );
        }
        assert!(step.pieces().count() > 0, "{step:?}");
    }
    assert!(cube.is_solved());
}

#[test]
fn every_lesson_solves_its_cube_step_by_step_in_few_enough_turns() {
    const COUNT: usize = 2_000;
    for (tutor, most) in TUTORS.iter().zip([62, 48, 150, 62, 80]) {
        let mut turns = 0;
        for cube in cubes(COUNT) {
            let lesson = tutor.solve(cube);
            check_steps(&lesson);
            turns += lesson
                .moves()
                .iter()
                .filter(|single| single.layers() != Layers::All)
                .count();
        }
        assert!(turns <= most * COUNT, "{tutor:?}: {}", turns / COUNT);
    }
}

/// How many of a lesson's moves are made at the last turn of each stage that has steps. The A perms
/// and the E perm end with a rotation, when the cube is solved already.
fn ends_of_stages(lesson: &Lesson) -> Vec<(&'static str, usize)> {
    let moves = lesson.moves();
    let stages = lesson.steps().chunk_by(|a, b| a.name() == b.name());
    let ends = stages.scan(0, |made, steps| {
        *made += steps.iter().map(|step| step.moves().len()).sum::<usize>();
        let last_turn = moves[..*made]
            .iter()
            .rposition(|single| single.layers() != Layers::All);
        Some((steps[0].name(), last_turn.unwrap() + 1))
    });
    ends.collect()
}

/// Whether a stage is done on this cube, though its steps are not over. A reader sees only moves, and
/// must end the stage there. It happens in two ways:
///
/// - The beginner's edge flip, `R' F R`, carries the last cross edge through its place.
/// - ZZ's right block comes together by chance while the left one is being built.
fn is_done_by_chance(lesson: &Lesson, stage: &str, cube: Cube) -> bool {
    let done = match (lesson.method(), stage) {
        (Method::Beginner, "Cross") => "Cross",
        (Method::Zz, "Block 1") => "Block 2",
        _ => return false,
    };
    let steps = lesson.steps().iter().filter(|step| step.name() == done);
    let pieces = steps
        .flat_map(|step| step.solves())
        .chain(Side::ALL.map(Piece::Center));
    are_solved_together(cube, &pieces.collect::<Vec<_>>())
}

/// No reader can tell every lesson's side: the same moves may also build two blocks on another side,
/// and sooner. That takes several pieces falling into place at once, and none of these cubes does it.
#[test]
fn reading_a_lesson_back_gives_its_stages() {
    for tutor in &*TUTORS {
        for cube in cubes(1_000) {
            let lesson = tutor.solve(cube);
            let solve = (&lesson.moves()).into();
            let analysis = tutor.method().analyze(cube, &solve).unwrap();
            assert!(analysis.is_finished());
            assert_eq!(analysis.bottom(), Some(lesson.bottom()), "{lesson}");

            let (mut taught, mut end) = (ends_of_stages(&lesson).into_iter().peekable(), 0);
            for stage in &analysis {
                // A reader has other names for an OLL that leaves no PLL, and for the turn after it.
                let name = match stage.name() {
                    "ZBLL" | "1LLL" => "OLL",
                    "AUF" => "PLL",
                    name => name,
                };
                // A stage with no steps is skipped, and ends with the one before it.
                end = taught
                    .next_if(|&(next, _)| next == name)
                    .map_or(end, |(_, end)| end);
                let is_early = stage.end() < end && is_done_by_chance(&lesson, name, stage.after());
                assert!(stage.end() == end || is_early, "{name} of\n{lesson}");
            }
            assert_eq!(taught.next(), None);
        }
    }
}

/// The colour on top of the corner at the front right.
fn top_of_corner(cube: Cube) -> Side {
    let sticker = cube.to_net().sticker(Side::Up, 2, 2);
    sticker.and_then(|sticker| sticker.home()).unwrap()
}

#[test]
fn each_sentence_is_true_of_the_cube() {
    let place_name = |side: Side| format!("{side:?}").to_lowercase();
    let (mut on_white, mut checked) = (0, 0);
    for cube in cubes(300) {
        let lesson = tutor(Method::Beginner).solve(cube);
        on_white += usize::from(lesson.scheme().color(lesson.bottom()).name() == "white");
        for step in lesson.steps() {
            let (text, color) = (step.explanation(), |side| {
                lesson.scheme().color(side).name()
            });
            let most = if step.task() == Task::TwistCorners {
                3
            } else {
                2
            };
            assert!((1..=most).contains(&text.matches('.').count()), "{text}");
            let top = color(lesson.bottom().opposite());
            assert!(step.holding().starts_with(&format!("Hold {top} on top")));
            let Some((piece, place)) = step.pieces().next().filter(|_| text.starts_with("The "))
            else {
                continue;
            };
            assert!(
                piece
                    .sides()
                    .iter()
                    .all(|&side| text.contains(&color(side))),
                "{text}"
            );
            let first = text.split('.').next().unwrap();
            for side in [Side::Front, Side::Back, Side::Left, Side::Right] {
                assert_eq!(
                    first.contains(&place_name(side)),
                    place.sides().contains(&side),
                    "{text}"
                );
            }
            assert_eq!(
                first.contains("on top"),
                place.sides().contains(&Side::Up),
                "{text}"
            );
            // After the turn of the top, the piece is where the sentence says to bring it.
            let set_up = step
                .cube()
                .turned(Move::face(Side::Up, step.auf()).as_slice());
            let after = step.after();
            assert_eq!(
                text.contains("turn of the top brings"),
                step.auf() != Turn::Zero
            );
            match piece {
                Piece::Edge(edge) => {
                    let front = color(set_up.center_at(Side::Front));
                    for (words, cube, place) in [
                        (&*format!("above the {front} centre"), set_up, Edge::Uf),
                        ("brings it to the left", set_up, Edge::Ul),
                        ("brings it to the right", set_up, Edge::Ur),
                        (&format!("below the {front} centre"), after, Edge::Df),
                        ("its place at the front right", after, Edge::Fr),
                        ("its place at the front left", after, Edge::Fl),
                    ] {
                        assert!(
                            !text.contains(words) || cube.edge_at(place).0 == edge,
                            "{text}"
                        );
                        checked += usize::from(text.contains(words));
                    }
                }
                Piece::Corner(corner) if step.task() != Task::Lift => {
                    assert_eq!(set_up.corner_at(Corner::Urf).0, corner);
                    let place = match text.contains("side up") {
                        true => Corner::Urf,
                        false => Corner::Dfr,
                    };
                    assert_eq!(after.corner_at(place).0, corner, "{text}");
                    assert!(
                        place == Corner::Dfr || after.center_at(Side::Up) == top_of_corner(after)
                    );
                }
                _ => {}
            }
        }
    }
    // Another colour is taken only where most of its cross is solved by chance.
    assert!(on_white >= 295, "{on_white}");
    assert!(checked > 300 * 8, "{checked}");
}

#[test]
fn a_cube_is_taken_up_where_it_stands() {
    for tutor in &*TUTORS {
        for held in Orientation::ALL.map(Cube::rotation) {
            assert!(tutor.solve(held).steps().is_empty());
        }
        for cube in cubes(20) {
            let lesson = tutor.solve(cube);
            for step in lesson.steps() {
                check_steps(&tutor.solve(step.after() * Move::Z));
            }
            let last = lesson
                .steps()
                .iter()
                .rposition(|step| step.name() != lesson.steps().last().unwrap().name())
                .unwrap();
            let rest = tutor.solve(lesson.steps()[last].after() * Move::X * Move::Y);
            check_steps(&rest);
            assert!(
                rest.steps()
                    .iter()
                    .all(|step| step.name() == lesson.steps()[last + 1].name())
            );
        }
    }
}

#[test]
fn the_first_colour_can_be_fixed() {
    for (tutor, side) in TUTORS.iter().zip(Side::ALL) {
        let tutor = tutor
            .clone()
            .with_first_color(side)
            .with_scheme(Scheme::WCA);
        for lesson in cubes(30).map(|cube| tutor.solve(cube)) {
            assert_eq!(lesson.bottom(), side);
            check_steps(&lesson);
        }
    }
}

#[test]
fn a_repeated_algorithm_is_written_once_and_each_corner_has_its_step() {
    let written = |case: &str| -> Vec<String> {
        let lesson = tutor(Method::Beginner).solve(Cube::apply(&moves(case)).inverse());
        let steps = lesson.steps().iter();
        steps.map(|step| step.written_turns().to_string()).collect()
    };
    assert_eq!(
        written("(R' D' R D)2 U2 (R' D' R D)4 U2"),
        ["(R' D' R D)2", "U2 (R' D' R D)4", "U2"]
    );
    let niklas = "(U R U' L' U R' U' L)2";
    assert_eq!(written(niklas), [niklas]);
}

#[test]
fn an_eoline_counts_its_flipped_edges_in_words_that_fit() {
    let tutor = tutor(Method::Zz).clone().with_first_color(Side::Down);
    for (scramble, start) in [
        ("R D L2 U D R' D2 L D", "No edge is flipped."),
        ("R U L D F", "4 edges are flipped."),
    ] {
        let text = tutor.solve(Cube::apply(&moves(scramble))).steps()[0].explanation();
        assert!(text.starts_with(start), "{text}");
    }
}
