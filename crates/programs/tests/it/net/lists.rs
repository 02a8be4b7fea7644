//! Files of cubes.

use serde_json::Value;

use super::{command, cube, feed, objects, printed, printed_by, refusal, turned};

/// Each line's object, and whether the run succeeded.
fn results(flags: &[&str], file: impl AsRef<[u8]>) -> (Vec<Value>, bool) {
    let mut net = command(&["--cubes", "-", "--json", "--no-net"]);
    let output = feed(net.args(flags), file.as_ref());
    assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    (objects(&output), output.status.success())
}

fn field(objects: &[Value], name: &str) -> Value {
    objects.iter().map(|object| object[name].clone()).collect()
}

#[test]
fn a_list_reads_as_people_save_it() {
    let facelets = cube("[R, F]").to_facelets();
    let expected = Value::from([cube("R U'").to_facelets(), facelets.clone()]);
    let by_face = Vec::from_iter((0..54).step_by(9).map(|at| &facelets[at..at + 9])).join(" ");
    let utf16 = "\u{feff}R U’\r\n[R, F]\r\n".encode_utf16();
    let mut files = vec![utf16.flat_map(u16::to_le_bytes).collect()];
    files.extend(
        [
            "R U'\n[R, F]",
            "\u{feff} R U' \r\n\r\n\u{feff}[R, F]\r\n\r\n",
            "R U'\r[R, F]\r",
            "R\tU'\u{2028}[R, F]",
            "# week 1\n// easy\n/* ones */\nR U' # first\n#F\n[R, /* a // b */ F] // second",
            "1. R U'\n2.[R, F]",
            " 9) R U'\n10:\t[R, F]",
            "#1 R U'\n2\t[R, F]",
            "1,R U',,\n,,,\n2,\"[R, F]\",,",
            &format!("1. R U'\n2. {facelets} // a state"),
            &format!("RU'\n{}", by_face.to_lowercase()),
        ]
        .map(Vec::from),
    );
    for file in files {
        let (objects, is_success) = results(&["--facelets"], &file);
        let file = String::from_utf8_lossy(&file);
        assert_eq!(field(&objects, "facelets"), expected, "{file}");
        assert!(is_success, "{file}");
    }
}

#[test]
fn a_bad_line_keeps_its_place_and_is_named() {
    let file = "1. R\n\n2. U Q\n3. R U\n";
    let (objects, is_success) = results(&["--order"], file);
    assert!(!is_success);
    assert_eq!(field(&objects, "line"), Value::from([1, 3, 4]));
    assert_eq!(
        field(&objects, "order"),
        Value::from([Some(4), None, Some(105)])
    );
    assert_eq!(objects[1]["input"], "2. U Q");
    assert_eq!(objects[1]["error"]["line"], 3);
    assert_eq!(objects[1]["error"]["span"]["start"], 5);

    let output = feed(
        &mut command(&["--cubes", "-", "--no-net", "--order"]),
        file.as_bytes(),
    );
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "1. R\norder: 4\n2. U Q\nerror: 'Q' is not a move (line 3, column 6)\n3. R U\norder: 105\n"
    );
    assert!(output.stderr.ends_with(b"error: 1 of 3 lines failed\n"));
}

#[test]
fn a_line_that_could_be_misread_is_an_error() {
    let facelets = cube("R").to_facelets();
    let spaced = String::from_iter(facelets.chars().flat_map(|letter| [letter, ' ']));
    for (file, cause) in [
        (&facelets[1..], "53 facelets"),
        (&facelets.replacen('U', "X", 1), "unknown letter 'X'"),
        (&spaced, "moves or facelets"),
        ("1. R U\nF D", "no list number"),
        ("1. R U\n2.", "no cube"),
        ("R U\tU' R'", "several columns"),
        ("# nothing\n", "no cubes"),
        ("12.34 R U", "list number"),
        ("R U\"", "not a move"),
        (&printed(&["--scramble", "-n5"]), "a net starts here"),
    ] {
        let (objects, is_success) = results(&[], file);
        let message = objects.last().unwrap()["error"]["message"].to_string();
        assert!(!is_success && message.contains(cause), "{file}: {message}");
    }
}

#[test]
fn each_line_has_its_own_size_and_colours() {
    let states = [turned(2, "R"), turned(4, "Rw")].map(|cube| cube.to_facelets());
    let (objects, _) = results(&["--facelets"], states.join("\n"));
    assert_eq!(field(&objects, "facelets"), Value::from(states));

    let in_colors = |colors: [&str; 6]| {
        let color = |face| colors["URFDLB".find(face).unwrap()];
        Vec::from_iter(cube("R").to_facelets().chars().map(color)).join(" ")
    };
    let scans = [
        in_colors(["K", "R", "G", "Y", "O", "B"]),
        "# then measured".to_owned(),
        in_colors(["#fff", "#a12", "#194", "#ed2", "#f71", "#13a"]),
        in_colors(["0", "1", "2", "3", "4", "5"]),
    ];
    let flags = ["--face-order", "urfdlb", "--teach", "beginner"];
    let (objects, is_success) = results(&flags, scans.join("\n"));
    let tops = objects
        .iter()
        .map(|object| &object["lesson"]["colors"]["up"]["name"]);
    assert_eq!(Vec::from_iter(tops), ["black", "white", "0"]);
    assert!(is_success);
}

#[test]
fn each_job_prints_for_a_line_what_it_prints_for_one_cube() {
    let lines = ["F R U R' U' F'", "y M U"];
    for (job, gap) in [
        ("--summary --name --case", "\n"),
        ("--no-net --solve", ""),
        ("--no-net --goal cross", ""),
        ("--teach beginner --first-color red", "\n"),
        ("--analyze roux", "\n"),
    ] {
        let job = Vec::from_iter(job.split(' '));
        let alone = lines.map(|line| format!("{line}\n{}", printed(&[&job[..], &[line]].concat())));
        let file = lines.join("\n");
        let listed = printed_by(command(&job).args(["--cubes", "-"]), file.as_bytes());
        assert_eq!(listed, alone.join(gap), "{job:?}");
    }
}

#[test]
fn what_no_line_could_do_is_refused_once() {
    for (flags, cause) in [
        (["--svg", "a.svg"], "cannot be used with --cubes"),
        (["--setup", "R"], "cannot be used with"),
        (["--goal", "crass"], "(line 1, column 1)"),
        (["-n257", "--solve"], "--solve is for sizes 1 to 256"),
    ] {
        let message = refusal(&[&["--cubes", "-"][..], &flags].concat());
        assert!(message.contains(cause), "{message}");
    }
}
