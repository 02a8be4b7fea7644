//! `--json`, for answers and for failures.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{NEAR, start};
use crate::support::json_lines;

/// The objects of a run on `dane.txt`, which must end with this code.
#[track_caller]
fn objects(folder: &Path, input: &str, flags: &str, code: i32) -> Vec<Value> {
    fs::write(folder.join("dane.txt"), input).unwrap();
    let flags = Vec::from_iter(flags.split_whitespace().chain(["--json"]));
    let output = start(folder, &flags).wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), output.stderr.is_empty()),
        (Some(code), code == 0)
    );
    json_lines(str::from_utf8(&output.stdout).unwrap())
}

#[test]
fn each_case_is_an_object_and_the_answer_file_stays_plain() {
    let folder = tempfile::tempdir().unwrap();
    let input = format!("2\n{NEAR}1 2 8 3 1 4\n-1000000000 1 1000000000 4\n");
    assert_eq!(
        objects(folder.path(), &input, "", 0),
        [
            json!({ "case": 1, "cost": 7 }),
            json!({ "case": 2, "cost": 4_000_000_013u64 })
        ]
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("wynik.txt")).unwrap(),
        "7\n4000000013\n"
    );

    let routes = objects(folder.path(), &input, "dane.txt --route", 0);
    let blocks = json!([{ "directions": ["west", "north", "east", "east"], "count": 1 }]);
    assert_eq!(
        routes[0],
        json!({ "case": 1, "cost": 7, "route": "WNEE", "roll_count": 4, "blocks": blocks })
    );
    let (mut rolls, mut columns) = (0, 0);
    for block in routes[1]["blocks"].as_array().unwrap() {
        let count = block["count"].as_i64().unwrap();
        for direction in block["directions"].as_array().unwrap() {
            rolls += count;
            columns += count * (i64::from(direction == "east") - i64::from(direction == "west"));
        }
    }
    assert_eq!(
        (&routes[1]["roll_count"], columns),
        (&json!(rolls), 2_000_000_000)
    );
}

#[test]
fn a_failure_is_one_object_with_its_kind_and_its_place() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map"), "..#.\n").unwrap();
    fs::write(folder.path().join("bad"), "..\n.?\n").unwrap();
    let span = |start, end| json!({ "start": start, "end": end });
    let two = "2\n1 1 1 1 1 1 1 1 2 1\n1 1 1 1 1 1 1 1 4 1\n";
    for (input, flags, cause, fields) in [
        (
            "1 2 8 3 1 4\n-1 5 0 2",
            "",
            "y1 must be",
            json!({ "kind": "out_of_range", "line": 2, "span": span(15, 16) }),
        ),
        (
            NEAR,
            "--map bad",
            "'?'",
            json!({ "kind": "unexpected_character", "file": "bad", "line": 2, "span": span(4, 5) }),
        ),
        (
            two,
            "--map map",
            "case 2: ",
            json!({ "kind": "unreachable", "case": 2 }),
        ),
        (NEAR, "--svg -", "--json needs standard output", json!({})),
        (
            NEAR,
            "--animate -",
            "--json needs standard output",
            json!({}),
        ),
        (NEAR, "--draw", "--json needs standard output", json!({})),
    ] {
        let mut errors = objects(folder.path(), input, flags, 1);
        let message = errors[0]["error"]
            .as_object_mut()
            .unwrap()
            .remove("message")
            .unwrap();
        assert!(message.as_str().unwrap().contains(cause), "{message}");
        assert_eq!(errors, [json!({ "error": fields })]);
    }
    assert!(!folder.path().join("wynik.txt").exists());
}
