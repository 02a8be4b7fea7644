//! What the program reads, and what it prints.

use cube_net::{Cube, Moves, Scheme};

use super::{command, cube, printed, printed_by, refusal};

const NET: &str = "      O Y Y
      R Y Y
      R Y Y
G B B W O O B B B R R Y
G B B W R R G G G O O Y
O O Y G B B W R R G G G
      R O O
      W W W
      W W W
";

#[test]
fn with_no_flags_it_prints_the_net_and_nothing_else() {
    assert_eq!(printed(&["U2 L' D"]), NET);
    assert_eq!(printed(&["U2", "L'", "D"]), NET);
    assert_eq!(printed(&[""]), format!("{}\n", Cube::SOLVED.to_net()));
}

#[test]
fn moves_come_from_standard_input_as_people_save_them() {
    let utf16: Vec<u8> = "\u{feff}U2 L’ D\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for input in [
        b"U2 L' D",
        &b"\xef\xbb\xbf U2 \r\n\r\nL'\tD // end\r\n"[..],
        &utf16,
    ] {
        assert_eq!(printed_by(&mut command(&[]), input), NET);
    }
}

#[test]
fn size_layout_scheme_mask_and_view_change_the_text() {
    assert_eq!(
        printed(&["--size", "1", "--compact", "x"]),
        " R\nBWGY\n O\n"
    );
    assert_eq!(
        printed(&["-n1", "-c", "--scheme", "wca", ""]),
        " W\nOGRB\n Y\n"
    );
    let sune = printed(&[
        "-c",
        "--case",
        "--mask",
        "oll",
        "--view",
        "top",
        "R U R' U R U2 R'",
    ]);
    assert_eq!(sune, " Y..\n..Y.Y\n.YYY.\n.YY..\n ..Y\n");
    let a_perm = printed(&["--case", "--arrows", "x R' U R' D2 R U' R' D2 R2"]);
    assert!(
        a_perm.ends_with("\nURF -> ULB, ULB -> UBR, UBR -> URF\n"),
        "{a_perm}"
    );
    let j_perm = printed(&[
        "--case",
        "--arrows-without-auf",
        "R U R' F' R U R' U' R' F R2 U' R'",
    ]);
    assert!(j_perm.ends_with("\nUF <-> UR, URF <-> UBR\n"), "{j_perm}");
}

#[test]
fn a_summary_has_order_and_cycles_only_on_the_3x3x3() {
    let summary = "moves: [R' D R, U']\ncounts: 8 HTM, 8 QTM, 8 STM, 8 ETM\ninverse: [U', R' D R]\nmirror: [L D' L', U]\n";
    assert_eq!(
        printed(&["--no-net", "--summary", "--size", "4", "[R' D R,U']"]),
        summary
    );
    let cycles = cube("[R' D R, U']").cycles();
    assert_eq!(
        printed(&["--no-net", "--summary", "[R' D R,U']"]),
        format!("{summary}order: 3\ncycles: {cycles}\n")
    );
    assert!(printed(&["--order", "(R U)1000000000001"]).ends_with("\n\norder: 105\n"));
}

#[test]
fn cycles_are_listed_on_any_size() {
    let cycles = |arguments: &[&str]| printed(&[&["--no-net", "--cycles"], arguments].concat());
    assert_eq!(cycles(&["[M', U2]"]), "cycles: (UF DF UB)\n");
    assert_eq!(cycles(&["--size", "2", "U"]), "cycles: (URF UFL ULB UBR)\n");
    let wings = ["--size", "5", "[2R, U R' U']"];
    assert_eq!(cycles(&wings), "cycles: (UFr BUr RBu)\n");
    // They are those of the moves, and not of the case that the moves solve.
    assert_eq!(cycles(&[&wings[..], &["--case"]].concat()), cycles(&wings));
    assert_eq!(
        cycles(&["--size", "5", "--setup", "2R U R' U'", "2R' U R U'"]),
        cycles(&wings)
    );
}

#[test]
fn a_starting_state_is_facelets_or_a_net_in_its_scheme() {
    let start = cube("U2 L'");
    let facelets = start.to_facelets();
    let by_face = facelets
        .as_bytes()
        .chunks(9)
        .collect::<Vec<_>>()
        .join(&b'\n');
    let face_of = |color| "YGRWBO".find(color).map(|at| b"URFDLB"[at]);
    let net_of_faces: Vec<u8> = (start.to_net().to_string().chars())
        .map(|color| face_of(color).unwrap_or(color as u8))
        .collect();
    for state in [
        facelets.as_bytes(),
        &net_of_faces,
        &by_face.to_ascii_lowercase(),
        start.to_net().compact().to_string().as_bytes(),
    ] {
        assert_eq!(
            printed(&["--from", str::from_utf8(state).unwrap(), "D"]),
            NET
        );
        assert_eq!(
            printed_by(&mut command(&["--from-file", "-", "D"]), state),
            NET
        );
    }
    assert_eq!(
        printed_by(&mut command(&["--from", &facelets, "-"]), b"D"),
        NET
    );
    let wca = start.to_net().with_scheme(Scheme::WCA).to_string();
    let read = printed(&["--from", &wca, "--scheme", "wca", "--no-net", "--facelets"]);
    assert_eq!(read, format!("facelets: {facelets}\n"));
    assert_eq!(
        printed(&["--from", &facelets, "--mask", "cross", "D"]),
        printed(&["--mask", "cross", "U2 L' D"])
    );
}

#[test]
fn a_check_sees_under_the_mask() {
    let checks = printed(&[
        "--case",
        "--mask",
        "oll",
        "--check",
        "f2l",
        "--check",
        "OLL",
        "y R U R' U R U2 R'",
    ]);
    assert!(
        checks.ends_with("\ncheck: f2l is solved\ncheck: oll is not solved\n"),
        "{checks}"
    );
}

#[test]
fn a_solution_solves_what_is_shown() {
    let moves = "x R U2 D' B D' F2 L M U' B2 R' D";
    for (flags, shown) in [(&[][..], cube(moves)), (&["--case"], cube(moves).case())] {
        let answer = printed(&[&["--no-net", "--solve", moves], flags].concat());
        let solution: Moves = answer.strip_prefix("solution:").unwrap().parse().unwrap();
        assert!(solution.len() <= 20 && shown.turned(&solution).is_solved());
    }
}

#[test]
fn a_caret_stands_under_the_fault() {
    for (arguments, place) in [
        (&["R U Q"][..], "(line 1, column 5)\n  R U Q\n      ^\n"),
        (&["R’\nU 4Rw"], "(line 2, column 3)\n  U 4Rw\n    ^^^\n"),
        (
            &["--scheme", "WRGYOW", "R"],
            "(line 1, column 6)\n  WRGYOW\n       ^\n",
        ),
        (
            &["--mask", "f2l+zb", "R"],
            "(line 1, column 5)\n  f2l+zb\n      ^^\n",
        ),
    ] {
        let message = refusal(arguments);
        assert!(
            message.starts_with("error: ") && message.ends_with(place),
            "{message}"
        );
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let twisted = "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    for (arguments, cause) in [
        (&["--from", twisted][..], "twisted corner"),
        (&["--from-file", "no such file"], "cannot read no such file"),
        (&["--from-file", "-", "-"], "not both"),
        (&["--size", "0", "R"], "2048"),
        (&["F2L\nR U R'"], "a label"),
        (
            &["--size", "257", "--solve", "R"],
            "--solve is for sizes 1 to 256, not 257",
        ),
        (&["--arrows", "--view", "net", "R"], "only --view top"),
        (&["--mask", "U.....", "R"], "the mask is for size 1, not 3"),
        (&["--solve", "--max-length", "1", "R U"], "no solution"),
        (&["--svg", "a", "--png", "a", "R"], "of their own"),
    ] {
        let message = refusal(arguments);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn colour_can_be_forced_and_no_color_wins() {
    let mut forced = command(&["U2 L' D"]);
    let colored = printed_by(forced.env("CLICOLOR_FORCE", "1"), b"");
    assert_eq!(colored, cube("U2 L' D").picture().to_ansi() + "\n");
    assert_eq!(printed_by(forced.env("NO_COLOR", "1"), b""), NET);
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let mut child = command(&["--size", "200", "R"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
