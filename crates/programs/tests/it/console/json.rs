//! What `--json` prints, for results and for failures.

use std::fs;

use programs::console::{Failure, write_json, write_json_error};
use serde_json::{Value, json};

use super::{Folder, printed};
use crate::support::json_lines;

#[test]
fn a_bad_item_is_an_object_with_its_line_among_the_results() {
    let folder = Folder::with(&[]);
    fs::write(folder.path("in"), "U\nQ\nfront\n").unwrap();
    let message = "expected a side: U, R, F, D, L or B, or its whole name";
    assert_eq!(
        json_lines(&printed(&mut folder.command("in --json"))),
        [
            json!({ "side": "up", "text": "U" }),
            json!({ "error": { "message": message, "kind": "unknown_side", "line": 2 } }),
            json!({ "side": "front", "text": "front" }),
        ]
    );
}

#[test]
fn a_failure_goes_to_both_outputs() {
    let folder = Folder::with(&["out"]);
    for (arguments, code, cause) in [
        ("missing --json", 1, "cannot read missing"),
        ("in out - --json", 1, "--json needs standard output"),
        ("in --json --what", 2, "unexpected argument '--what' found"),
    ] {
        let output = folder.command(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{arguments}");
        let lines = json_lines(str::from_utf8(&output.stdout).unwrap());
        let message = lines[0]["error"]["message"].as_str().unwrap();
        assert!(lines.len() == 1 && message.starts_with(cause), "{lines:?}");
        assert_eq!(lines[0]["error"]["kind"] == "usage", code == 2);
        assert!(
            output
                .stderr
                .starts_with(format!("error: {message}\n").as_bytes())
        );
    }
    assert_eq!(folder.read("out"), "old");
    for arguments in ["missing", "--what", "--what -- --json"] {
        assert_eq!(folder.command(arguments).output().unwrap().stdout, b"");
    }
}

#[test]
fn a_place_in_an_item_counts_lines_from_the_start_of_the_input() {
    let text = "R U\nR ? U";
    let error = text.parse::<cube_net::Alg>().unwrap_err();
    let failure = Failure::in_text(text, &error).on_line(7);
    assert_eq!(
        failure.to_string(),
        "'?' is not a move (line 8, column 3)\n  R ? U\n    ^"
    );
    let mut line = Vec::new();
    write_json_error(&mut line, &failure).unwrap();
    let mut expected = json!(error);
    expected["line"] = json!(8);
    assert_eq!(
        serde_json::from_slice::<Value>(&line).unwrap(),
        json!({ "error": expected })
    );
}

#[test]
fn any_text_stays_on_one_line_and_holds_no_control_character() {
    let mut line = Vec::new();
    write_json(&mut line, &"é\n\x1b\x7f\u{85}\u{9b}a\u{2028}").unwrap();
    let expected = "\"é\\n\\u001b\\u007f\\u0085\\u009ba\\u2028\"\n";
    assert_eq!(String::from_utf8(line).unwrap(), expected);
}
