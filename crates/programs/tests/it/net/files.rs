//! The pictures that the program saves.

use std::fs;

use cube_net::{Cube, CubeN, Moves, View};

use super::{command, feed, printed, printed_by, refusal, scratch};

#[test]
fn files_hold_the_library_s_pictures() {
    let folder = scratch("pictures");
    let mut run = command(&[
        "--view",
        "corner",
        "--letters",
        "--title",
        "R & U",
        "--svg",
        "a.svg",
        "R U",
    ]);
    run.args(["--png", "a.png", "--pixels", "20"]);
    let text = printed_by(run.current_dir(&folder), b"");

    let picture = Cube::apply(&"R U".parse::<Moves>().unwrap())
        .picture()
        .with_view(View::Corner);
    assert_eq!(text, picture.to_text() + "\n");
    assert_eq!(
        fs::read(folder.join("a.png")).unwrap(),
        picture.to_png(20).unwrap()
    );
    let svg = picture.with_letters(true).with_title("R & U").to_svg();
    assert_eq!(fs::read_to_string(folder.join("a.svg")).unwrap(), svg);
}

#[test]
fn a_picture_can_take_standard_output() {
    assert_eq!(printed(&["--svg", "-", ""]), Cube::SOLVED.to_svg());
    let output = feed(&mut command(&["--svg", "-", "--order", "R"]), b"");
    assert_eq!(output.stderr, b"order: 4\n");
}

#[test]
fn a_big_svg_is_streamed_whole() {
    let folder = scratch("big");
    printed_by(
        command(&["--size", "80", "--svg", "big.svg", ""]).current_dir(&folder),
        b"",
    );
    assert!(
        fs::read_to_string(folder.join("big.svg")).unwrap() == CubeN::solved(80).unwrap().to_svg()
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_refusal_leaves_older_files_as_they_were() {
    let folder = scratch("refused");
    let paths = ["old.svg", "new.png", "missing/new.svg"].map(|name| folder.join(name));
    let [old, png, missing] = paths.each_ref().map(|path| path.to_str().unwrap());
    fs::write(old, "old").unwrap();
    refusal(&["--svg", old, "R Q"]);
    assert!(
        refusal(&["--svg", old, "--png", png, "--pixels", "9999", "R"]).contains("over the limit")
    );
    assert!(refusal(&["--svg", missing, "R"]).contains("cannot write"));
    assert_eq!(fs::read_to_string(old).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// Turning this cube first would take minutes.
#[test]
fn a_png_that_cannot_fit_is_refused_before_any_turning() {
    assert!(refusal(&["-n", "2048", "--scramble", "--png", "-"]).contains("over the limit"));
}

#[test]
fn it_animates_moves_lessons_and_solves() {
    let folder = scratch("animate");
    for (flags, in_page) in [
        (
            &["--png", "a.png", "--pixels", "8", "--case", "--mask", "f2l"][..],
            "data-beats",
        ),
        (&["--teach", "beginner"], "· First layer<"),
        (&["--analyze", "cfop"], ">Pair 4<"),
    ] {
        let files = ["--animate", "--svg", "a.svg", "--html", "a.html", "R U R'"];
        super::printed_by(command(&[flags, &files].concat()).current_dir(&folder), b"");
        assert!(
            fs::read_to_string(folder.join("a.svg"))
                .unwrap()
                .contains("@keyframes")
        );
        assert!(
            fs::read_to_string(folder.join("a.html"))
                .unwrap()
                .contains(in_page),
            "{flags:?}"
        );
    }
    assert!(super::refusal(&["--animate", "R"]).contains("--animate needs"));
    assert!(
        super::refusal(&["--animate", "--svg", "-", "--size", "2000", "R"])
            .contains("too large to animate")
    );
}
