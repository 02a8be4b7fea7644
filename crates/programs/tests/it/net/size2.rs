//! The 2×2×2's steps, lessons and cases, and the lists of cases.

use cube_net::cases::{Case2, CaseSet, CaseSet2};
use cube_net::{Case, Cube};

use super::{command, cube, feed, objects, printed, refusal, turned};

const SCRAMBLE: &str = "R U2 F' R2 U F U' R F2 U R'";

#[test]
fn each_method_s_lines_solve_the_cube() {
    for method in ["beginner", "ortega", "cll"] {
        // The second has a move that means another on the 3×3×3.
        for scramble in [SCRAMBLE, "R U 2R F"] {
            let lines = printed(&[
                "-n2",
                "--teach",
                method,
                "--first-color",
                "red",
                "--no-net",
                scramble,
            ]);
            assert!(
                turned(2, &format!("{scramble}\n{lines}")).is_solved(),
                "{lines}"
            );
            assert_eq!(
                lines.contains("scrambled with white on top"),
                scramble == SCRAMBLE
            );
        }
    }
    let facelets = turned(2, SCRAMBLE).to_facelets();
    let output = feed(
        &mut command(&["--teach", "cll", "--json", "--from", &facelets]),
        b"",
    );
    let lesson = &objects(&output)[0]["lesson"];
    assert_eq!(
        (&lesson["scrambled"], &lesson["steps"][1]["case"]),
        (&facelets.into(), &"CLL S Right Bar".into())
    );
}

#[test]
fn a_first_step_names_its_colour_as_for_a_timer_s_scramble() {
    let solutions =
        |flags: &[&str]| printed(&[&["-n2", "--no-net", SCRAMBLE, "--goal"], flags].concat());
    assert_eq!(
        solutions(&["first-layer"]),
        "solution: U' R' U' R2 // yellow\n"
    );
    assert_eq!(solutions(&["first-face", "--each-side"]).lines().count(), 6);
    let white = solutions(&["first-face", "--first-color", "white", "--solutions", "3"]);
    assert_eq!(white.matches("// white").count(), 3);
    for line in white.lines() {
        let moves = line.trim_start_matches("solution:");
        assert_eq!(
            &turned(2, &format!("{SCRAMBLE} {moves}")).to_facelets()[12..16],
            "UUUU"
        );
    }
}

#[test]
fn a_scramble_leads_to_the_case_or_set_that_is_asked_for() {
    let scrambles = |flags: &[&str]| {
        printed(
            &[
                &["--scramble", "--count", "8", "--seed", "1", "--no-net"],
                flags,
            ]
            .concat(),
        )
    };
    for line in scrambles(&["-n2", "--only", "eg2"]).lines() {
        assert_eq!(Case2::of(turned(2, line)).unwrap().set(), CaseSet2::Eg2);
    }
    for line in scrambles(&["-n2", "--only", "eg-1 sune x"]).lines() {
        let names = printed(&["-n2", "--name", "--no-net", line]);
        assert_eq!(names, "case: EG-1 S X\nortega: OLL Sune\n");
    }
    for line in scrambles(&["--only", "OLL 27"]).lines() {
        assert_eq!(Case::of(cube(line)), "OLL 27".parse().ok());
    }
    for line in scrambles(&["--only", "ZBLL 30"]).lines() {
        assert_eq!(
            CaseSet::Zbll.key_of(cube(line)),
            Some(CaseSet::Zbll.cases()[29].key())
        );
    }
    for line in scrambles(&["--only", "coll"]).lines() {
        assert!(CaseSet::Coll.key_of(cube(line)).is_some());
    }
}

#[test]
fn a_list_has_every_case_and_its_algorithms_solve_them() {
    let listed = |flags: &[&str]| {
        objects(&feed(
            &mut command(&[&["--json", "--cases"], flags].concat()),
            b"",
        ))
    };
    let zbll = listed(&["zbll"]);
    let key = |case: &serde_json::Value| {
        CaseSet::Zbll.key_of(case["facelets"].as_str()?.parse::<Cube>().ok()?)
    };
    assert!(
        zbll.iter()
            .map(key)
            .eq(CaseSet::Zbll.cases().iter().map(|case| Some(case.key())))
    );
    let eg = listed(&["eg-1", "-n2"]);
    assert_eq!(eg.len(), 43);
    for case in eg {
        let mut cube = case["case"]
            .as_str()
            .unwrap()
            .parse::<Case2>()
            .unwrap()
            .cube();
        cube.turn(&case["algorithm"].as_str().unwrap().parse().unwrap())
            .unwrap();
        assert!(cube.is_solved());
    }
}

#[test]
fn a_name_of_the_other_size_is_refused_with_the_way_out() {
    for (arguments, advice) in [
        ("R --teach ortega", "add --size 2"),
        ("R --goal first-face", "add --size 2"),
        ("--scramble --only cll", "add --size 2"),
        ("--cases cll", "on size 3"),
        ("R -n2 --teach cfop", "beginner, ortega or cll"),
        ("R -n2 --goal cross", "first-face or first-layer"),
        ("R -n2 --goal first-face --free-auf", "--free-auf"),
        ("-n2 --scramble --only zbll", "PBL, CLL"),
        ("R -n4 --name", "sizes 2 and 3"),
    ] {
        let message = refusal(&Vec::from_iter(arguments.split(' ')));
        assert!(message.contains(advice), "{arguments}: {message}");
    }
}
