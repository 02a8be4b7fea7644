//! Why an attempt failed.

use std::sync::LazyLock;

use cube_net::blindfold::{BlindMethod, BlindfoldError, Coach, Diagnosis, FaultKind, Memo};
use cube_net::commutators::Commutators;
use cube_net::state::{Facelet, Orbit};
use cube_net::{Alg, Cube, CubeN, Cycle, Moves, Orientation};

use super::{POCHMANNS_SCRAMBLE, scrambled, scrambled_3x3x3, sticker, turned};
use crate::smart::as_reported;

static COMMUTATORS: LazyLock<Commutators> = LazyLock::new(Commutators::new);

fn commutator(size: usize, stickers: [Facelet; 3]) -> Alg {
    COMMUTATORS
        .of(&Cycle::new(stickers, 0).unwrap(), size)
        .unwrap()
        .swap_remove(0)
}

/// The commutators of some 3-cycles, such as "UF UR UB, UF DF DB".
fn commutators(cycles: &str) -> String {
    let of = |cycle: &str| {
        commutator(
            3,
            Vec::from_iter(cycle.split(' ').map(sticker))
                .try_into()
                .unwrap(),
        )
    };
    Vec::from_iter(cycles.split(", ").map(|cycle| of(cycle).to_string())).join(" ")
}

fn joined(algs: &[Alg]) -> Alg {
    Alg::from_moves(
        algs.iter()
            .flat_map(Alg::steps)
            .map(|step| step.layer_move()),
    )
    .unwrap()
}

fn diagnosis(coach: &Coach, cube: &CubeN, attempt: &str) -> Diagnosis {
    coach.diagnose(cube, &attempt.parse().unwrap()).unwrap()
}

/// A fault's kind, orbit and pair.
fn found(diagnosis: &Diagnosis) -> (FaultKind, Option<usize>, Option<usize>) {
    let fault = diagnosis.fault().unwrap();
    (fault.kind(), fault.orbit(), fault.pair())
}

#[test]
fn a_right_solve_reads_as_its_memo_however_it_is_written() {
    for &method in BlindMethod::ALL {
        let coach = Coach::new(method).with_hold(Orientation::ALL[13]);
        for cube in scrambled_3x3x3().take(if method == BlindMethod::Commutators {
            12
        } else {
            2
        }) {
            let execution = coach.solve(cube).unwrap();
            let (moves, rotation) = (execution.moves(), execution.memo().rotation());
            let without_rotation = Moves::from_slice(&moves[rotation.len()..]).unwrap();
            let mut forms = vec![
                as_reported(cube, &moves),
                without_rotation.clone(),
                moves.clone(),
            ];
            forms.extend((method == BlindMethod::Commutators).then(|| moves.simplify()));
            for form in forms {
                let diagnosis = coach
                    .diagnose(CubeN::from(cube), &Alg::from(&form))
                    .unwrap();
                assert_eq!(
                    (diagnosis.fault(), diagnosis.executed()),
                    (None, execution.memo()),
                    "{form}"
                );
                assert!(form != without_rotation || diagnosis.unwritten_rotation() == rotation);
            }
        }
    }
}

/// A commutator for each whole pair, with its orbit, its index there and its stickers.
fn pairs_of(memo: &Memo) -> Vec<(usize, usize, [Facelet; 3])> {
    let mut pairs = Vec::new();
    for (index, orbit) in memo.orbits().iter().enumerate().rev() {
        for (nth, (first, second)) in orbit.pairs().enumerate() {
            let second =
                second.filter(|it| first.sticker().stickers().all(|own| own != it.sticker()));
            pairs.extend(second.map(|second| {
                (
                    index,
                    nth,
                    [orbit.buffer(), first.sticker(), second.sticker()],
                )
            }));
        }
    }
    pairs
}

#[test]
fn a_planted_wrong_pair_is_found_on_every_size() {
    let (coach, mut planted) = (Coach::default().with_best_rotation(true), 0);
    for (size, count) in [(2, 10), (3, 40), (4, 6), (5, 4), (6, 1), (7, 1)] {
        for (seed, cube) in scrambled(size).take(count).enumerate() {
            let memo = coach.memo(&cube).unwrap();
            let mut pairs = pairs_of(&memo);
            let at = seed * 7 % pairs.len();
            let (orbit, pair, [buffer, first, second]) = pairs[at];
            // Where a cycle breaks, another letter may be just as right.
            let (one, two) = memo.orbits()[orbit].pairs().nth(pair).unwrap();
            if one.mark().is_some() || two.unwrap().mark().is_some() {
                continue;
            }
            let mut others = Orbit::of(buffer, size)
                .unwrap()
                .places()
                .cycle()
                .skip(seed * 5);
            let is_wrong = |&it: &Facelet| {
                it.face() != second.face() && Cycle::new([buffer, first, it], 0).is_ok()
            };
            pairs[at].2[2] = others.find(is_wrong).unwrap();

            let mut algs = vec![Alg::from(&memo.rotation())];
            algs.extend(
                pairs
                    .iter()
                    .map(|&(.., stickers)| joined(&[commutator(size, stickers)]).simplify()),
            );
            let diagnosis = coach.diagnose(&cube, &joined(&algs)).unwrap();
            assert_eq!(
                found(&diagnosis),
                (FaultKind::WrongPair, Some(orbit), Some(pair)),
                "{memo}\n{diagnosis}"
            );
            let start = joined(&algs[..=at]).steps().count();
            assert_eq!(
                diagnosis.fault().unwrap().moves(),
                start..start + algs[at + 1].steps().count()
            );
            let second_of = |memo: &Memo| {
                memo.orbits()[orbit]
                    .pairs()
                    .nth(pair)
                    .unwrap()
                    .1
                    .unwrap()
                    .sticker()
            };
            assert_eq!(second_of(diagnosis.executed()), pairs[at].2[2]);
            assert_eq!(second_of(diagnosis.right()).face(), second.face());
            planted += 1;
        }
    }
    assert!(planted > 30, "{planted}");
}

#[test]
fn each_kind_of_fault_is_told_from_the_others() {
    use FaultKind::*;
    let (coach, cube) = (Coach::default(), turned(3, POCHMANNS_SCRAMBLE));
    let steps = coach.solve(Cube::try_from(&cube).unwrap()).unwrap();
    let steps = Vec::from_iter(steps.steps().iter().map(|step| step.turns().to_string()));
    assert_eq!(steps[2], "U L' U' M2 U L U' M2");
    for (at, made, fault, words) in [
        (
            2,
            "[M2, U L' U']",
            (InvertedPair, Some(1), Some(2)),
            "WL was executed backwards, as LW, in moves 14 to 21.",
        ),
        (
            2,
            "[U L U', M2]",
            (WrongPair, Some(1), Some(2)),
            "WR was executed in place of WL",
        ),
        (2, "", (Skipped, Some(1), Some(2)), "UJ came in place of WL"),
        (
            2,
            "U L' U' M2 U2 L U' M2",
            (Misturn, Some(1), Some(2)),
            "in moves 14 to 21",
        ),
        (
            2,
            "U L' U' M U L U' M2",
            (Misturn, Some(1), Some(2)),
            "The next was pair 3 of the edges from UF, WL.",
        ),
        (
            8,
            "",
            (Unfinished, Some(0), Some(3)),
            "OA was never executed.",
        ),
    ] {
        let mut steps = steps.clone();
        steps[at] = made.into();
        let diagnosis = diagnosis(&coach, &cube, &steps.join(" "));
        assert_eq!(found(&diagnosis), fault, "{diagnosis}");
        assert!(diagnosis.to_string().contains(words), "{diagnosis}");
        assert_eq!(diagnosis.right(), &coach.memo(&cube).unwrap());
    }
}

#[test]
fn a_forgotten_parity_or_twist_is_named() {
    let cycles = "(UF UR DF DB) (URF UBR ULB DLF) (DFR)+ (DBL)-"
        .parse()
        .unwrap();
    let cube = CubeN::from_cycles(3, &cycles).unwrap();
    for &method in BlindMethod::ALL {
        let coach = Coach::new(method);
        let execution = coach.solve(Cube::try_from(&cube).unwrap()).unwrap();
        for (forgotten, kind) in [
            (["Parity"; 3], FaultKind::Parity),
            (["Twist K", "Corner K", "Corner V"], FaultKind::FlipOrTwist),
        ] {
            let made = execution
                .steps()
                .iter()
                .filter(|step| !forgotten.iter().any(|it| step.name().starts_with(it)));
            let attempt = joined(&Vec::from_iter(
                made.map(|step| step.written_turns().clone()),
            ));
            let diagnosis = coach.diagnose(&cube, &attempt).unwrap();
            assert_eq!(found(&diagnosis).0, kind, "{diagnosis}");
        }
    }
}

/// In each attempt the edges are right, and the corners' pair is left out.
#[test]
fn other_ways_to_solve_the_edges_are_no_fault() {
    const JB_PERM: &str = "R U R' F' R U R' U' R' F R2 U' R' U'";
    for (cycles, edges, last) in [
        // Another cycle break, a break before the buffer is solved, a floating buffer, and an undoing.
        ("(UF UB UR) (DF DB DL)", "UF UR UB, UF LD BD, UF FD LD", ""),
        ("(UF UB UR) (DF DB DL)", "UF DF DL, UF DB DF, UF UR UB", ""),
        (
            "(UF UB UR) (DF DB DL DR FR)",
            "DF FR DR, DF DL DB, UF UR UB",
            "",
        ),
        ("(UF UB UR)", "UF UR FL, UF FL UR, UF UR UB", ""),
        // `UF` and `UR` are left swapped for the parity algorithm.
        ("(UF DF DB UL) (URF UBR)", "UF UL DB, UF DF UR", JB_PERM),
    ] {
        let cube =
            CubeN::from_cycles(3, &format!("{cycles} (DFR DBL DLF)").parse().unwrap()).unwrap();
        let diagnosis = diagnosis(
            &Coach::default(),
            &cube,
            &format!("{} {last}", commutators(edges)),
        );
        assert_eq!(
            (found(&diagnosis).0, found(&diagnosis).1),
            (FaultKind::Unfinished, Some(0)),
            "{diagnosis}"
        );
    }
}

#[test]
fn a_fault_after_edges_that_are_left_swapped_is_not_put_on_those() {
    let cycles = "(UF DF DB UL) (FR FL BL) (URF UBR)".parse().unwrap();
    let attempt = commutators("UF UL DB, UF DF UR, UF FR BL, UF LF FR");
    let diagnosis = diagnosis(
        &Coach::default(),
        &CubeN::from_cycles(3, &cycles).unwrap(),
        &attempt,
    );
    assert_eq!(
        found(&diagnosis),
        (FaultKind::WrongPair, Some(1), Some(3)),
        "{diagnosis}"
    );
}

/// Speed solvers' algorithms, for memos that leave `UF` and `UR` swapped.
#[test]
fn a_fault_is_not_put_on_the_swap_for_parity() {
    for (scramble, attempt, fault) in [
        // The second pair is backwards, just after the first has met the swap.
        (
            "F D' L' R F' R' U B' U D' U' L' B2 F L D2 B'",
            "[E, R' U' R] [U', L S L'] [U: [S', L2]] [L' E L, U] [L' F': [E', L2]] \
             [U: [D2, R U' R']] R D R' U' D' R' D' R U R' D R D R D' R' [U2, R' D' R] \
             [D': [R' D' R, U]] U R' U' R U R' F' R U R' U' R' F R2 U2",
            (FaultKind::InvertedPair, Some(1), Some(1)),
        ),
        // The flip of `UR`, which comes after the parity algorithm, is left out.
        (
            "B D L F2 L2 B L' D2 L R2 F R2 L' R F' R L' D L' R' U2",
            "U r D' r' S' r D r' S U' U' E' R' E R2 E' R' U E M' U' L E L2 E' L U M \
             U' R' U M U' R U M' U' M U' R' E R U R' E' r U x L' U' L U M' U' L' U l x' \
             U R U' R' D R U R' U' D' R' D2 R U' R' D2 R U U D R2 D' R' U2 R D R' U2 R' U' D' \
             R U D' R' F' R U R' U' R' F R2 U' R' U' R D R' R E' R' U' R E R2 E2 R U R' E2 R",
            (FaultKind::FlipOrTwist, Some(1), Some(7)),
        ),
        // The parity algorithm is left out, and that flip is made.
        (
            "B' L2 B' F2 U' F2 D' L' B' U F2 U' R B2 U2 R2 L B U' F B' F2 B2 U",
            "[E, L' U L] M U R2 U' M2 U R2 U' M [U', R E2 R'] S U L E' L' U' L E L' S' \
             [L F': [E', L2]] D' R' D R' U R D' R' U' R2 D l U D' R D R' U2 R D' R' U D l' \
             U' R' U D R D' R' U2 R D R' U D' R U M' U' M' U' M' U2 M U' M U' M U2 \
             R' E2 R2 E' R' U' R E R2 E2 R U",
            (FaultKind::Parity, Some(0), Some(3)),
        ),
    ] {
        let diagnosis = diagnosis(&Coach::default(), &turned(3, scramble), attempt);
        assert_eq!(found(&diagnosis), fault, "{diagnosis}");
    }
}

const Y_PERM: &str = "R U' R' U' R U R' F' R U R' U' R' F R";

#[test]
fn a_half_turn_that_is_left_made_is_a_forgotten_parity() {
    let corners = format!("[R D': {Y_PERM}] [F2 R': {Y_PERM}]");
    for (before, parity, after) in [
        (
            "[2R 2U 2R': U2] [2R 2U2 2R': U2] [2R 2U' 2R': U2]",
            "U2",
            "[R U R' U': 2R2] [L U' L' U: 2R2]",
        ),
        (
            "[B L2 B': 2R2]",
            "2R' U2 2R U2 2R' U2 x 2R U2 2R U2 2R U2 2R2 U2 x' 2R' U2",
            &corners,
        ),
    ] {
        let cube = turned(4, &format!("({before} {parity} {after})'"));
        let coach = Coach::new(BlindMethod::M2);
        let diagnosis = diagnosis(&coach, &cube, &format!("{before} {after}"));
        assert_eq!(found(&diagnosis).0, FaultKind::Parity, "{diagnosis}");
    }
}

#[test]
fn a_centre_on_the_buffers_face_is_one_target_of_u2() {
    let start = "[2R 2U 2R': U2] 2L 2U' 2L' U 2L 2U 2L' U 2L 2U' 2L' U2 2L 2U 2L' U2";
    let with_third = |turn| format!("{start} [2R {turn} 2R': U2] [2U 2R 2U' 2R': U2]");
    let cube = turned(4, &format!("({})'", with_third("2U2")));
    let diagnosis = diagnosis(&Coach::new(BlindMethod::M2), &cube, &with_third("2U'"));
    assert_eq!(diagnosis.executed().orbits()[2].letters(), "EBMQ");
    assert_eq!(diagnosis.fault().unwrap().moves(), 23..30);
}

#[test]
fn a_twist_between_two_other_targets_makes_no_parity() {
    let attempt = ["F'", "R D'", "R2", "F"].map(|setup| format!("[{setup}: {Y_PERM}]"));
    let (coach, attempt) = (Coach::new(BlindMethod::OldPochmann), attempt.join(" "));
    let diagnosis = diagnosis(&coach, &turned(3, &format!("({attempt})'")), &attempt);
    assert_eq!(diagnosis.executed().corners().to_string(), "UB NC");
}

#[test]
fn a_wrong_pair_of_centres_on_the_buffers_face_is_found() {
    let cube = CubeN::from_cycles(4, &"(Ufr Ubl Fur)".parse().unwrap()).unwrap();
    let attempt = commutator(4, ["Ufr", "Ufl", "Ubl"].map(sticker));
    let diagnosis = Coach::default().diagnose(cube, &attempt).unwrap();
    assert_eq!(diagnosis.executed().orbits()[2].letters(), "DA");
    assert_eq!(found(&diagnosis), (FaultKind::WrongPair, Some(2), Some(0)));
}

#[test]
fn pochmanns_own_edges_read_as_his_targets() {
    let edges = "U R U' M2 U R' U'  L U' L' U M2 U' L U L'  l U' R' U M2 U' R U l'  M U2 M U2 \
        x' U L U' M2 U L' U' x  x' U' R U M2 U' R' U x  M2  U R2 U' M2 U R2 U'  M U2 M U2  U' L' U M2 U' L U";
    let diagnosis = diagnosis(
        &Coach::new(BlindMethod::M2),
        &turned(3, POCHMANNS_SCRAMBLE),
        edges,
    );
    assert_eq!(diagnosis.executed().edges().letters(), "JDNCGMAVWL");
    assert_eq!(found(&diagnosis), (FaultKind::Unfinished, Some(0), Some(0)));
}

#[test]
fn r2_and_u2_are_read_on_a_4x4x4() {
    let wings = "[U R U': 2R2] [U' L' U: 2R2]";
    let centers = "[2R' 2U 2R: U2] [2R' 2U2 2R: U2]";
    for (orbit, attempt) in [(1, wings), (2, centers)] {
        let coach = Coach::new(BlindMethod::M2)
            .with_buffer(sticker("Ufl"))
            .unwrap();
        let cube = turned(4, &format!("({attempt})'"));
        let (memo, diagnosis) = (
            coach.memo(&cube).unwrap(),
            diagnosis(&coach, &cube, attempt),
        );
        assert_eq!(
            diagnosis.executed().orbits()[orbit].targets().len(),
            2,
            "{diagnosis}"
        );
        let faces = |memo: &Memo| {
            Vec::from_iter(memo.orbits()[orbit].targets().map(|it| it.sticker().face()))
        };
        assert_eq!(faces(diagnosis.executed()), faces(&memo));
    }
}

#[test]
fn any_moves_get_a_diagnosis_or_a_typed_error() {
    for size in 2..=5 {
        let moves = crate::strategies::layer_moves(size as u32);
        for (seed, cube) in scrambled(size).take(6).enumerate() {
            let attempt = (0..seed * 12).map(|nth| moves[(nth * nth * 31 + seed) % moves.len()]);
            let coach = Coach::new(BlindMethod::ALL[seed % 3]);
            let diagnosis = coach
                .diagnose(&cube, &Alg::from_moves(attempt).unwrap())
                .unwrap();
            assert!(
                diagnosis
                    .to_string()
                    .ends_with(&diagnosis.fault().unwrap().to_string())
            );
        }
    }
    let refusal = |size, attempt: &str| {
        Coach::default()
            .diagnose(turned(size, ""), &attempt.parse().unwrap())
            .unwrap_err()
    };
    assert_eq!(refusal(8, "R"), BlindfoldError::TooLarge { size: 8 });
    assert_eq!(
        refusal(3, "(R U)2501"),
        BlindfoldError::TooManyMoves { moves: 5002 }
    );
    assert_eq!(refusal(1, "x"), BlindfoldError::NoPieces);
    assert!(matches!(refusal(3, "4R"), BlindfoldError::Turn(_)));
}
