//! Each form of a lesson says how to hold the cube. `programs/browser` follows the page in a browser.

use std::sync::LazyLock;

use cube_net::tutor::{Lesson, Tutor};
use cube_net::{Cube, Method, Moves, Orientation, Scheme, Side};

const SCRAMBLE: &str = "D2 F' R U2 B L' D F2 U' R2 B' D L2 U F";

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let lessons = Method::ALL.iter().flat_map(|&method| {
        let tutor = Tutor::new(method).with_scheme(Scheme::WCA);
        ["", "x y", "M"].map(|end| tutor.solve_scramble(&moves(&format!("{SCRAMBLE} {end}"))))
    });
    lessons.collect()
});

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

/// The cube, held as a line says, if it says.
fn held(cube: Cube, line: &str) -> Cube {
    let is_asked = |cube: &Cube| {
        let [top, front] =
            [Side::Up, Side::Front].map(|side| Scheme::WCA.color(cube.center_at(side)).name());
        line.contains(&format!("old {top} on top and {front} in front."))
    };
    let holds = Orientation::ALL.map(|rotation| cube * Cube::rotation(rotation));
    holds.into_iter().find(is_asked).unwrap_or(cube)
}

#[test]
fn the_lines_solve_the_cube_with_their_rotations_with_their_holds_and_with_both() {
    for lesson in &*LESSONS {
        let text = lesson.to_string();
        assert_eq!(moves(&text), lesson.moves());
        let scramble = lesson.scramble().unwrap();
        assert!(text.starts_with(&format!(
            "// This cube was scrambled with white on top and green in front: {scramble}\n"
        )));
        assert!(text.ends_with("The cube is solved."));
        for makes_rotations in [true, false] {
            // The learner has put the cube down since it was scrambled.
            let mut cube = Cube::apply(scramble) * &moves("z y");
            for line in text.lines() {
                if makes_rotations || !line.contains("whole cube") {
                    cube *= &moves(line);
                }
                cube = held(cube, line);
            }
            assert!(cube.is_solved(), "{text}");
        }
    }
}

#[test]
fn the_sheet_solves_the_cube_when_read_from_top_to_bottom() {
    for lesson in &*LESSONS {
        let text = lesson.sheet().to_text();
        let mut cube = lesson.scrambled() * &moves("z y");
        for figure in text.split("\n\n").skip(1) {
            let [label, hold, turns, ..] = figure.lines().collect::<Vec<_>>()[..] else {
                panic!("{figure}");
            };
            cube = held(cube, hold);
            match label {
                "Your cube" => assert!(cube == lesson.scrambled() && turns.contains(SCRAMBLE)),
                "Done" => assert!(cube.is_solved() && hold == "The cube is solved."),
                _ => cube *= &moves(turns),
            }
        }
        assert!(text.contains("\n\nYour cube\n") && text.contains("\n\nDone\n"));
    }
}

#[test]
fn the_loop_says_how_the_cube_is_held() {
    let svg = LESSONS[6].animation().to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    let captions: Vec<&str> = texts.filter_map(|node| node.text()).take(3).collect();
    assert_eq!(
        captions,
        [
            "white on top, green in front",
            "x2",
            "yellow on top, blue in front"
        ]
    );
}

#[test]
fn a_page_in_other_colours_speaks_of_those() {
    let scheme: Scheme = "BRWGOY".parse().unwrap();
    let tutor = Tutor::new(Method::Beginner).with_first_color(Side::Down);
    let page = |tutor: &Tutor| tutor.solve_scramble(&moves(SCRAMBLE)).animation();
    let repainted = page(&tutor).with_scheme(scheme).to_html();
    assert!(repainted.contains("scrambled with blue on top and white in front"));
    assert_eq!(repainted, page(&tutor.with_scheme(scheme)).to_html());
}

#[test]
fn a_solved_cube_is_told_so_in_every_form() {
    let lesson = Tutor::new(Method::Beginner).solve(Cube::SOLVED);
    let page = lesson.animation().to_html();
    assert!(page.len() <= 60_000);
    assert_eq!(page.matches("<li ").count(), 1);
    for text in [
        lesson.to_string(),
        lesson.sheet().to_text(),
        lesson.animation().to_html_element(),
    ] {
        assert!(text.contains("The cube is solved.") && !text.contains("Hold"));
    }
}
