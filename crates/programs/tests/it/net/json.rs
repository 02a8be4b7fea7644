//! `--json`, for each job.

use cube_net::Scheme;
use serde_json::{Value, json};

use super::{command, cube, feed, objects, printed};

fn object(arguments: &[&str]) -> Value {
    let mut net = command(&[&["--json"], arguments].concat());
    let output = feed(net.env("CLICOLOR_FORCE", "1"), b"");
    assert!(output.status.success(), "{output:?}");
    let [object] = objects(&output).try_into().unwrap();
    object
}

#[test]
fn each_fact_is_a_field() {
    let sune = "R U R' U R U2 R'";
    let facts = [
        "--case",
        "--summary",
        "--name",
        "--facelets",
        "--check",
        "f2l",
        sune,
    ];
    assert_eq!(
        object(&facts),
        json!({
            "net": printed(&["--case", sune]).trim_end(),
            "moves": sune,
            "counts": {"htm": 7, "qtm": 8, "stm": 7, "etm": 7},
            "inverse": "R U2 R' U' R U' R'",
            "mirror": "L' U' L U' L' U2 L",
            "order": 6,
            "cycles": cube(sune).cycles(),
            "facelets": cube(sune).case().to_facelets(),
            "checks": [{"mask": "f2l", "is_solved": true}],
            "case": "OLL 27",
            "nickname": "Sune",
        })
    );
    assert_eq!(
        object(&["--no-net", "--name", "R"]),
        json!({"case": null, "nickname": null})
    );
    assert_eq!(
        object(&["--no-net", "--size", "4", "--cycles", "[2R, U R' U']"]),
        json!({"cycles": [{
            "text": "(UFr BUr RBu)",
            "places": ["UFr", "BUr", "RBu"],
            "faces": ["up", "back", "right"],
            "twist": 0,
        }]})
    );
}

#[test]
fn solutions_are_text_and_costs_are_numbers() {
    let solved = |flags: &[&str]| object(&[&["--no-net", "R2 U"], flags].concat());
    assert_eq!(solved(&["--solve"]), json!({"solution": "U' R2"}));
    assert_eq!(
        solved(&["--robot", "--half-turn-cost", "1.5"]),
        json!({"solution": "U' R2", "cost": 2.5})
    );
    assert_eq!(
        solved(&["--goal", "cross", "--solutions", "9", "--max-length", "2"]),
        json!({"solutions": ["U' R2"], "gave_up": false})
    );
    let sides = &solved(&["--goal", "cross", "--moves", "<U>", "--each-side"])["sides"];
    assert_eq!(sides[0]["solution"], Value::Null);
    assert_eq!(
        sides[0]["reason"],
        "the goal is unreachable with these moves"
    );
    assert_eq!(sides[5]["side"], "back");
}

#[test]
fn lessons_analyses_and_scans_are_the_library_s_forms() {
    let lesson = &object(&["--teach", "beginner", "R U"])["lesson"];
    assert!((cube("R U") * cube(lesson["moves"].as_str().unwrap())).is_solved());

    let solve = object(&["--analyze", "cfop", "F R U R' U' F'"]);
    assert_eq!(solve["first_color"], "yellow");
    assert_eq!(solve["analysis"]["stages"][5]["case"], "OLL 45");

    let colors = cube("R").to_net().with_scheme(Scheme::WCA).to_string();
    let scan = &object(&["--face-order", "net-rows", "--from", &colors])["scan"];
    assert_eq!(scan["cube"], cube("R").to_facelets());
    assert_eq!(scan["colors"]["up"]["name"], "white");
}

#[test]
fn each_scramble_is_one_object() {
    let flags = [
        "--scramble",
        "-n5",
        "--count",
        "3",
        "--seed",
        "1",
        "--no-net",
    ];
    let expected = Vec::from_iter(
        printed(&flags)
            .lines()
            .map(|moves| json!({"scramble": moves})),
    );
    let output = feed(command(&flags).arg("--json"), b"");
    assert_eq!((expected.len(), objects(&output)), (3, expected));
}

#[test]
fn a_failure_is_an_object_too() {
    let output = feed(&mut command(&["--json", "R\nU Q"]), b"");
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"error: 'Q' is not a move"));
    assert_eq!(
        objects(&output),
        [json!({"error": {
            "message": "'Q' is not a move",
            "kind": "unexpected_character",
            "span": {"start": 4, "end": 5},
            "line": 2,
        }})]
    );
    let output = feed(&mut command(&["--json", "--svg", "-", "R"]), b"");
    assert!(objects(&output)[0]["error"]["message"].is_string());
}
