//! Solutions, goals, cases and solves.

use std::fs;

use cube_net::{Goal, Moves};

use super::{command, cube, printed, printed_by, refusal, scratch, turned};

const SCRAMBLE: &str = "D2 F' R U2 B L' D F2 U' R2 B' D L2 U F";
const SUNE: &str = "R U R' U R U2 R'";

fn solutions(arguments: &[&str]) -> Vec<String> {
    let text = printed(&[&["--no-net"], arguments].concat());
    let solution = |line: &str| line.strip_prefix("solution:").unwrap().trim().to_owned();
    text.lines().map(solution).collect()
}

/// No search for a few moves undoes this on sizes 5 and 6.
const MIXING: &str = "(Rw U 2F' D2 Lw' B)20";

#[test]
fn it_solves_any_size() {
    for (size, moves) in [
        (1, "x"),
        (2, "x R U2 F' L D"),
        (4, "Rw U2 Fw' L D2 Uw B' 2R y"),
        (256, "100Rw U 77F'"),
    ] {
        let solution = &solutions(&["--size", &size.to_string(), "--solve", moves])[0];
        assert!(turned(size, &format!("{moves} {solution}")).is_solved());
    }
}

#[test]
fn a_scan_of_a_large_cube_is_solved_with_the_nodes_that_are_given() {
    let mut cube = turned(6, MIXING);
    let colors = |letter| ["w", "r", "g", "y", "o", "b"]["URFDLB".find(letter).unwrap()];
    let scan = String::from_iter(cube.to_facelets().chars().map(colors));
    let with_nodes = |nodes| {
        [
            "--face-order",
            "urfdlb",
            "--from",
            &scan,
            "--solve",
            "--max-nodes",
            nodes,
        ]
    };
    cube.turn(&solutions(&with_nodes("2000000"))[0].parse().unwrap())
        .unwrap();
    assert!(cube.is_solved());
    assert!(refusal(&with_nodes("1000")).contains("raise --max-nodes"));
}

#[test]
fn an_animation_plays_the_solution_from_the_cube_that_it_solves() {
    let folder = scratch("solution");
    for (size, moves, solver) in [
        ("5", MIXING, &["--solve", "--max-nodes", "2000000"][..]),
        ("3", SUNE, &["--solve"]),
    ] {
        let run = |arguments: &[&[&str]]| {
            let player = ["--size", size, "--no-net", "--animate", "--html", "a.html"];
            let mut command = command(&[&player, &arguments.concat()[..]].concat());
            let printed = printed_by(command.current_dir(&folder), b"");
            (printed, fs::read_to_string(folder.join("a.html")).unwrap())
        };
        let (printed, page) = run(&[solver, &[moves]]);
        let solution = printed.trim().strip_prefix("solution: ").unwrap();
        assert_eq!(page, run(&[&["--setup", moves, solution]]).1);
    }
}

#[test]
fn a_goal_has_as_many_solutions_as_were_asked_for() {
    let goal: Goal = "cross".parse().unwrap();
    let found = solutions(&["--goal", "cross", "--solutions", "4", SCRAMBLE]);
    let found: Vec<Moves> = found.iter().map(|text| text.parse().unwrap()).collect();
    assert!(found.len() == 4 && found.is_sorted_by_key(|moves| moves.len()));
    assert!(
        found
            .iter()
            .all(|moves| goal.is_reached(cube(SCRAMBLE).turned(moves)))
    );
}

#[test]
fn a_goal_is_about_the_faces_as_they_stand() {
    assert_eq!(solutions(&["--goal", "cross", "z2 R"]), ["R'"]);
    let sides = solutions(&["--goal", "cross", "--each-side", SCRAMBLE]);
    assert_eq!(sides.len(), 6);
    for (line, side) in sides.iter().zip("URFDLB".chars()) {
        assert!(line.ends_with(&format!("// on {side}")));
        let end = cube(&format!("{SCRAMBLE} {line}")).named_by_centers();
        assert!("cross".parse::<Goal>().unwrap().is_reached(end));
    }
}

#[test]
fn a_set_of_moves_is_kept_to_and_its_list_may_end_early() {
    let flags = [
        "--case",
        "--moves",
        "<R, U>",
        "--max-length",
        "7",
        "--solutions",
        "9",
        SUNE,
    ];
    assert_eq!(solutions(&flags), [SUNE]);
    let after_a_turn = format!("U {SUNE}");
    let flags = [
        "--case",
        "--moves",
        "RU",
        "--max-length",
        "7",
        "--free-auf",
        &after_a_turn,
    ];
    assert_eq!(solutions(&flags), [after_a_turn.as_str()]);
}

#[test]
fn a_search_that_fails_says_why() {
    for (arguments, cause) in [
        (&["--moves", "<R, U>", "F"][..], "unreachable"),
        (
            &["--goal", "cross", "--max-nodes", "0", SCRAMBLE],
            "raise --max-nodes",
        ),
        (&["--goal", "cross+DQ", "R"], "(line 1, column 7)"),
        (&["--moves", "<R, Q>", "R"], "(line 1, column 5)"),
        (&["--goal", "cross", "-n4", "R"], "is for sizes 2 and 3"),
        (&["--solutions", "2", "R"], "--goal"),
    ] {
        let message = refusal(arguments);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn it_names_the_case_that_it_shows() {
    let name = |moves| printed(&["--no-net", "--case", "--name", moves]);
    assert_eq!(name(SUNE), "case: OLL 27 (Sune)\n");
    assert_eq!(name("x R' U R' D2 R U' R' D2 R2"), "case: PLL Aa\n");
    assert_eq!(name("R U"), "case: none\n");
}

#[test]
fn a_solve_is_a_table_and_a_sheet() {
    let folder = scratch("solve");
    let timed = "R@500 U@600 R'@700 U@800 R@900 U2@1000 R'@1250";
    let mut run = command(&[
        "--analyze",
        "cfop",
        "--html",
        "s.html",
        "--svg",
        "s.svg",
        timed,
    ]);
    let table = printed_by(run.current_dir(&folder), b"");
    let lines: Vec<&str> = table.lines().collect();
    assert_eq!(lines.len(), 9, "{table}");
    assert_eq!(lines[0], "CFOP, with yellow first");
    assert_eq!(lines[1], "stage   HTM  STM  ETM  seconds  case    moves");
    assert_eq!(
        lines[7],
        format!("ZBLL      7    7    7     1.25  OLL 27  {SUNE}")
    );
    for name in ["s.html", "s.svg"] {
        assert!(
            fs::read_to_string(folder.join(name))
                .unwrap()
                .contains("ZBLL")
        );
    }
}

#[test]
fn an_unfinished_solve_says_so() {
    let table = printed(&["--analyze", "roux", "--setup", "R U R' F", "F'"]);
    assert!(
        table.starts_with("Roux, with") && table.ends_with("the cube is not solved\n"),
        "{table}"
    );
    assert_eq!(
        printed(&["--analyze", "cfop", "--setup", SCRAMBLE, "R"]),
        "no stage of CFOP is finished\n"
    );
    assert!(refusal(&["--analyze", "cfop", "(R U)99999999999"]).contains("(line 1, column 1)"));
}

#[test]
fn slices_and_wide_moves_need_not_change_the_colours_of_a_goal() {
    let one = |arguments: &[&str]| printed(&[&["--no-net"], arguments].concat());
    for (arguments, solution) in [
        (&["--moves", "<M,U>", "M U"][..], " U' M'"),
        (&["--moves", "<r,U>", "r U"], " U' Rw'"),
        (&["--moves", "<M,U>", "y M U"], " U' M'"),
        (&["--moves", "<M,R,L,U>", "M"], " M'"),
        (&["--goal", "first-block", "M"], ""),
        (&["--goal", "first-block", "--setup", "z y", "M L"], " L'"),
        (&["--goal", "cross", "--moves", "<M,U>", "M U"], " U' M'"),
        (&["--goal", "cross", "--moves", "<L,r,U>", "Rw"], " L'"),
    ] {
        assert_eq!(
            one(arguments),
            format!("solution:{solution}\n"),
            "{arguments:?}"
        );
    }
}

#[test]
fn no_flag_is_ignored_and_no_hopeless_search_is_made() {
    for (arguments, cause) in [
        (
            &["--solve", "--goal", "cross", "R"][..],
            "cannot be used with",
        ),
        (
            &["--arrows", "--arrows-without-auf", "R"],
            "cannot be used with",
        ),
        (
            &["--scramble", "--dialect", "slices"],
            "cannot be used with",
        ),
        (&["--title", "T", "R"], "--title needs --svg"),
        (&["--letters", "R"], "--letters needs --svg"),
        (&["--no-net", "--compact", "R"], "--compact needs"),
        (&["--no-net", "--mask", "oll", "R"], "--mask needs"),
        (
            &[
                "--goal",
                "solved",
                "D2 F' R U2 B L' D F2 U' R2 B' D L2 U F R2 D' B L2 F' U R",
            ],
            "--solve",
        ),
    ] {
        let message = refusal(arguments);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_lesson_reads_back_as_moves_that_solve_the_cube() {
    for flags in [
        &["beginner"][..],
        &["cfop", "--two-look", "--first-color", "green"],
        &["roux"],
        &["zz"],
    ] {
        let lesson = printed(&[&["--no-net", SCRAMBLE, "--teach"], flags].concat());
        assert!(
            cube(&format!("{SCRAMBLE} {lesson}")).is_solved(),
            "{lesson}"
        );
    }
    let scan = "wwwwwwwwwgggoooooorrrggggggbbbrrrrrrooobbbbbbyyyyyyyyy";
    let sheet = printed(&[
        "--teach",
        "beginner",
        "--face-order",
        "ulfrbd",
        "--from",
        scan,
    ]);
    assert!(
        sheet.contains("Hold white on top and green in front."),
        "{sheet}"
    );
    assert!(refusal(&["--teach", "roux", "--two-look", "R"]).contains("--two-look is for"));
    assert!(refusal(&["--teach", "zz", "--first-color", "pink", "R"]).contains("white, red"));
}

#[test]
fn a_lesson_and_a_solve_go_by_a_timers_hold_unless_a_scheme_is_given() {
    let first_line = |flags: &[&str]| printed(flags).lines().next().unwrap().to_owned();
    let teach = ["--no-net", "--teach", "beginner"];
    for (flags, line) in [
        (&["R U"][..], "white on top and green in front: R U"),
        (
            &["--setup", "R", "U"],
            "white on top and green in front: R U",
        ),
        (
            &["--scheme", "default", "R"],
            "yellow on top and red in front: R",
        ),
        // These moves are no scramble, or too many to read.
        (
            &["--case", "R U"],
            "// Hold white on top and green in front.",
        ),
        (
            &["(R U)99999999999"],
            "// Hold white on top and green in front.",
        ),
    ] {
        assert!(
            first_line(&[&teach, flags].concat()).ends_with(line),
            "{flags:?}"
        );
    }
    assert_eq!(
        first_line(&["--analyze", "cfop", "--scheme", "default", SUNE]),
        "CFOP, with white first"
    );
}
