//! `--json`, for each job. The text, which has its own tests, is the reference for the figures.

use serde_json::{Value, json};
use unlock_pattern::{Lock, Pattern};

use super::{STUDY, fed, folder_with, ways};
use crate::support::json_lines;

/// The exit code and the objects of a run with `--json`. The flags are parted by spaces.
#[track_caller]
fn run(flags: &str, input: &str) -> (i32, Vec<Value>) {
    let ended = fed(
        &Vec::from_iter(flags.split(' ').chain(["--json"])),
        input.as_bytes(),
    );
    assert_eq!(
        ended.code != 0,
        ended.err.contains("error: "),
        "{}",
        ended.err
    );
    (ended.code, json_lines(&ended.out))
}

#[track_caller]
fn only_result(flags: &str, input: &str) -> Value {
    let (code, mut results) = run(flags, input);
    assert_eq!((code, results.len()), (0, 1), "{results:?}");
    results.remove(0)
}

fn column(objects: &[Value], pointer: &str) -> Value {
    objects
        .iter()
        .map(|object| object.pointer(pointer).cloned())
        .collect()
}

#[test]
fn a_list_has_an_object_for_each_line_of_the_text() {
    for flags in [
        "0-2-4-7",
        "a-c-e-h",
        "--partial 0-2-5-8",
        "--partial --rank 0-2-5-8",
        "--guesses=5 --size=4x4",
    ] {
        let text = ways(&Vec::from_iter(flags.split(' '))).out;
        let (code, results) = run(flags, "");
        assert!(code == 0 && results.len() > 2, "{flags}");
        assert_eq!(column(&results, "/pattern"), Value::from_iter(text.lines()));
    }
    let first = json!({ "pattern": "12358", "dots": [0, 1, 2, 4, 7] });
    assert_eq!(run("--keypad 1-3-5-8", "").1[0], first);
    assert_eq!(run("0-1", ""), (0, vec![]));
}

#[test]
fn counts_are_strings_of_digits() {
    let counts = only_result("--count", "");
    assert_eq!(
        (&counts["count"], &counts["lock"]),
        (&json!("389112"), &json!(Lock::ANDROID))
    );
    assert_eq!(
        counts["by_length"][0],
        json!({ "length": 4, "count": "1624" })
    );
    let fitting = ways(&["--partial", "0-2-5-8"]).out.lines().count();
    assert_eq!(
        only_result("--partial --count 0-2-5-8", "")["count"],
        fitting.to_string()
    );
}

#[test]
fn a_report_has_all_that_the_text_says() {
    let mut report = only_result("--report 10247", "");
    let glimpses = report["glimpses"].take();
    let glimpses = glimpses.as_array().unwrap();
    assert_eq!(
        column(glimpses, "/seen"),
        json!([
            "nothing",
            "length",
            "first",
            "last",
            "ends",
            "dots",
            "first_stroke",
            "shape"
        ])
    );
    assert_eq!(
        column(glimpses, "/patterns_left"),
        json!([
            "389112", "7152", "43176", "37144", "4716", "76", "86405", "3"
        ])
    );
    assert_eq!(
        format!("{:.2}", glimpses[0]["bits"].as_f64().unwrap()),
        "18.57"
    );
    assert_eq!(
        format!("{:.2e}", report["probability"].take().as_f64().unwrap()),
        "2.51e-6"
    );
    // Through text, as the program's floats came.
    let strength = json!("10247".parse::<Pattern>().unwrap().strength()).to_string();
    let expected = json!({
        "pattern": "10247", "dots": [1, 0, 2, 4, 7], "lock": Lock::ANDROID,
        "strength": strength.parse::<Value>().unwrap(), "well_known": false,
        "guess_number": 18_045, "guess_status": "found", "probability": null, "offer": null,
        "look_alikes": [
            { "pattern": "01247", "dots": [0, 1, 2, 4, 7] },
            { "pattern": "74210", "dots": [7, 4, 2, 1, 0] },
        ],
        "look_alikes_complete": true, "symmetric_count": 7, "glimpses": null,
    });
    assert_eq!(report, expected);

    let weak = only_result("--report 0124678", "");
    let offer = weak["offer"]["pattern"]
        .as_str()
        .unwrap()
        .parse::<Pattern>();
    assert_eq!(
        offer.unwrap().strength().rating(),
        unlock_pattern::Rating::Strong
    );
}

#[test]
fn a_guess_number_that_is_not_known_says_why() {
    let folder = folder_with(&[("blocked", "0124678\n")]);
    let blocklist = format!("--blocklist={}", folder.path().join("blocked").display());
    for (flag, status) in [
        ("--max-guesses=1", "over_limit"),
        ("--max-steps=1", "gave_up"),
        (&blocklist, "blocked"),
    ] {
        for job in ["--table", "--report"] {
            let ended = fed(&[job, flag, "--json"], b"0124678");
            let result = &json_lines(&ended.out)[0];
            assert_eq!(result["guess_status"], status, "{job}");
            assert_eq!(result.get("guess_number"), Some(&Value::Null));
        }
    }
}

#[test]
fn a_table_keeps_every_cell_and_has_each_bad_row_in_its_place() {
    let study = "id,dots,id,id_3\n=1+1,0124678,\u{9b},x\nb,0124670\nc,03678\n";
    let (code, rows) = run("--table --column=dots", study);
    assert_eq!(
        (code, column(&rows, "/line")),
        (1, json!([2, null, 4, null]))
    );
    let cells = json!({ "id": "=1+1", "dots": "0124678", "id_3_3": "\u{9b}", "id_3": "x" });
    assert_eq!(
        (&rows[0]["cells"], &rows[0]["guess_number"]),
        (&cells, &json!(15))
    );
    assert_eq!(rows[2]["cells"]["id_3"], "");
    assert_eq!(rows[2]["strength"]["rating"], "weak");
    let error = json!({
        "message": "dot 0 comes twice", "kind": "repeated", "index": 6,
        "line": 3, "span": { "start": 8, "end": 9 },
    });
    assert_eq!(rows[1], json!({ "error": error }));
    assert_eq!(
        rows[3],
        json!({ "error": { "message": "bad lines left out of the table: 1" } })
    );
}

#[test]
fn a_study_has_the_figures_of_its_text() {
    let study = only_result("--study", &std::fs::read_to_string(STUDY).unwrap());
    for (pointer, expected) in [
        ("/count", json!(500)),
        ("/distinct", json!(350)),
        (
            "/most_frequent/0",
            json!({ "pattern": "01254", "dots": [0, 1, 2, 5, 4], "count": 10 }),
        ),
        ("/well_known_count", json!(36)),
        ("/by_length/4", json!({ "length": 9, "count": 66 })),
        ("/strokes/0", json!({ "dots": [0, 3], "count": 144 })),
        (
            "/runs_of_three/0",
            json!({ "dots": [3, 6, 7], "count": 71 }),
        ),
        (
            "/at_best/success_rates/2",
            json!({ "guesses": 10, "rate": 0.146 }),
        ),
        (
            "/model/success_rates/2",
            json!({ "guesses": 10, "rate": 0.112 }),
        ),
        (
            "/method",
            json!({ "source": "cross_validation", "order": 3, "folds": 10, "seed": "0" }),
        ),
    ] {
        assert_eq!(study.pointer(pointer), Some(&expected), "{pointer}");
    }
    for (pointer, scale, expected) in [
        ("/at_best/guesswork/2/bits", 100.0, 746.0),
        ("/model/guesswork/2/guesses", 10.0, 1749.0),
        ("/by_first_dot/0", 0.2, 40.0),
        ("/by_last_dot/0", 0.2, 9.0),
    ] {
        let figure = study.pointer(pointer).unwrap().as_f64().unwrap();
        assert_eq!((figure * scale).round(), expected, "{pointer}");
    }
}

#[test]
fn each_group_is_an_object_with_the_intervals_of_the_text() {
    let study = "dots,arm,n\n0124678,a,6\n03678,a,2\n0124678,b,1\n5034826,b,3\n";
    let flags = "--study --column=dots --groups=arm --counts=n --seed=18446744073709551615";
    let text = fed(&Vec::from_iter(flags.split(' ')), study.as_bytes()).out;
    let (code, groups) = run(flags, study);
    assert_eq!((code, column(&groups, "/group")), (0, json!(["a", "b"])));
    assert_eq!(column(&groups, "/count"), json!([8, 4]));
    assert_eq!(column(&groups, "/model/phones"), json!([4, 4]));
    assert_eq!(
        column(&groups, "/starts_top_left/value"),
        json!([1.0, 0.25])
    );
    assert_eq!(groups[0]["method"]["seed"], "18446744073709551615");
    for pointer in [
        "/mean_dots",
        "/mean_drawn_length",
        "/at_best/guesswork/0/bits",
    ] {
        let part = |name| groups[0].pointer(pointer).unwrap()[name].as_f64().unwrap();
        let cell = format!(
            "{:.2} [{:.2}, {:.2}]",
            part("value"),
            part("low"),
            part("high")
        );
        assert!(text.contains(&cell), "{cell} in {text}");
    }
}

#[test]
fn a_failure_has_its_kind_and_its_place() {
    for (flags, input, kind, line) in [
        ("-", "0-1\n4-9", "needs_keypad", 2),
        ("--report", "0124 ?", "unexpected_character", 1),
        ("--study", "0124\n\n0268\n01?", "skipped", 3),
        ("--table", "1258\n1259", "needs_keypad", 2),
    ] {
        let (code, errors) = run(flags, input);
        assert_eq!((code, column(&errors, "/error/kind")), (1, json!([kind])));
        assert_eq!(errors[0]["error"]["line"], line, "{flags}");
        assert!(errors[0]["error"]["span"]["end"].is_u64());
    }
    let folder = folder_with(&[("study", "0124\n0268\n01?")]);
    let path = folder.path().join("study").display().to_string();
    let error = &json_lines(&ways(&["--guesses=1", "--json", "--train", &path]).out)[0]["error"];
    assert_eq!(error["file"], path);
    assert_eq!(
        column(error["bad_lines"].as_array().unwrap(), "/line"),
        json!([2, 3])
    );
}

#[test]
fn nothing_else_may_take_standard_output_but_a_picture_may_go_to_a_file() {
    for flags in [
        "--svg=-",
        "--animate=-",
        "--draw",
        "--set",
        "--study --title=a",
    ] {
        let (code, errors) = run(flags, "0-2-4-7");
        assert_eq!((code, errors.len()), (1, 1), "{flags}");
        assert!(
            errors[0]["error"]["message"]
                .as_str()
                .unwrap()
                .contains("--json")
        );
    }
    let folder = folder_with(&[]);
    let path = folder.path().join("ways.svg");
    let ended = ways(&["0-2-4-7", "--json", "--svg", path.to_str().unwrap()]);
    assert!(json_lines(&ended.out).len() == 3 && path.exists());
}
