//! The memo of a cube.

use std::collections::BTreeSet;

use cube_net::blindfold::{BlindMethod, BlindfoldError, Coach, Mark, Memo};
use cube_net::state::{Facelet, Occupant, Orbit};
use cube_net::{Alg, CubeN, Orientation, Scheme, Side};

use super::{POCHMANNS_SCRAMBLE, scrambled, sticker, turned};

fn of_cycles(size: usize, cycles: &str) -> CubeN {
    CubeN::from_cycles(size, &cycles.parse().unwrap()).unwrap()
}

/// The facelet string of a cube after a memo's rotation and its swaps, which are made by hand.
fn after_swaps(cube: &CubeN, memo: &Memo) -> Vec<u8> {
    let (mut cube, size) = (cube.clone(), cube.size());
    cube.turn(&Alg::from(&memo.rotation())).unwrap();
    let mut facelets = cube.to_facelets().into_bytes();
    let index = |sticker: Facelet| {
        let (row, column) = sticker.row_and_column(size).unwrap();
        (sticker.face().index() * size + row) * size + column
    };
    for orbit in memo.orbits() {
        for target in orbit.targets() {
            for (from, to) in orbit.buffer().stickers().zip(target.sticker().stickers()) {
                facelets.swap(index(from), index(to));
            }
        }
    }
    facelets
}

#[test]
fn swapping_the_buffer_with_each_target_solves_every_size_from_every_buffer() {
    for size in 2..=8 {
        let stickers = Vec::from_iter(
            Orbit::all(size)
                .unwrap()
                .map(|it| Vec::from_iter(it.stickers())),
        );
        for (nth, cube) in scrambled(size).take(48).enumerate() {
            let hold = Orientation::ALL[nth * 7 % 24];
            let buffers = Vec::from_iter(stickers.iter().map(|all| all[nth % all.len()]));
            let breaks = Vec::from_iter(stickers.iter().map(|all| all[nth * 5 % all.len()]));
            let coach = Coach::default()
                .with_hold(hold)
                .with_best_rotation(nth % 2 == 0);
            let coach = buffers
                .iter()
                .copied()
                .try_fold(coach, Coach::with_buffer)
                .unwrap();
            let memo = coach
                .with_break_order(&breaks)
                .unwrap()
                .memo(&cube)
                .unwrap();
            assert!(memo.orbits().iter().map(|it| it.buffer()).eq(buffers));

            let mut solved = CubeN::solved(size).unwrap();
            solved.rotate(hold);
            assert_eq!(
                after_swaps(&cube, &memo),
                solved.to_facelets().into_bytes(),
                "{memo}"
            );
            for orbit in memo.orbits() {
                let paired = orbit
                    .pairs()
                    .flat_map(|(first, second)| [Some(first), second]);
                assert_eq!(
                    paired.clone().filter(Option::is_none).count(),
                    usize::from(orbit.has_parity())
                );
                assert!(paired.flatten().eq(orbit.targets()));
            }
        }
    }
}

/// He lists the algorithms, so his fourth is that of `DB`: as the second of a pair, it solves `UF`.
#[test]
fn pochmanns_example_has_his_targets() {
    let coach = Coach::new(BlindMethod::M2)
        .with_buffer(sticker("DFR"))
        .unwrap();
    let memo = coach.memo(turned(3, POCHMANNS_SCRAMBLE)).unwrap();
    for (orbit, targets) in [
        (memo.edges(), "FR UL RB UF LD RU UB DR DB FL"),
        (memo.corners(), "BLD FLU RBD ULB UBR FDL"),
    ] {
        assert!(
            orbit
                .targets()
                .map(|it| it.sticker())
                .eq(targets.split(' ').map(sticker)),
            "{orbit}"
        );
    }
}

#[test]
fn breaks_parity_flips_and_twists_are_marked() {
    let cube = of_cycles(3, "(UF UR) (UL DF DB) (FR)+ (BL)+ (URF UBR) (DFR)+ (DBL)-");
    let memo = Memo::of(&cube).unwrap();
    assert_eq!(
        memo.edges().to_string(),
        "B(D) WU D, parity, flip HR, flip JP"
    );
    assert_eq!(memo.corners().to_string(), "B, parity, twist HX, twist KV");
    assert_eq!(memo.edges().letters(), "BDWUDHRJP");
    let marks = Vec::from_iter(memo.edges().targets().map(|it| it.mark()));
    assert_eq!(
        marks[..6],
        [
            None,
            Some(Mark::CycleBreak),
            None,
            None,
            None,
            Some(Mark::Flip)
        ]
    );

    let coach = Coach::default()
        .with_break_order(&["UR", "BD", "RF"].map(sticker))
        .unwrap();
    assert_eq!(
        coach.memo(&cube).unwrap().edges().to_string(),
        "B(S) KE S, parity, flip PJ, flip HR"
    );
}

#[test]
fn a_scramble_that_ends_in_wide_moves_is_turned_upright() {
    let coach = Coach::default().with_scheme(Scheme::WCA);
    let memo = coach.memo(turned(3, "R U F Rw")).unwrap();
    assert_eq!(
        memo.holding(),
        "Turn the whole cube with x', to hold white on top and green in front."
    );
    assert_eq!(
        memo.orbits(),
        coach.memo(turned(3, "R U F L")).unwrap().orbits()
    );
    assert_eq!(memo.best_rotation(), None);
}

#[test]
fn an_even_cube_is_offered_the_rotation_that_solves_the_most_centres() {
    let solved_centers = |cube: &CubeN| {
        let centers = cube
            .arrangements()
            .filter(|it| it.orbit().kind().is_centers());
        let is_solved = centers.flat_map(|it| {
            it.orbit()
                .places()
                .map(move |at| it.at(at) == Some(Occupant::Color(at.face())))
        });
        is_solved.filter(|&it| it).count()
    };
    for mut cube in scrambled(4).take(10).chain(scrambled(6).take(5)) {
        let rotated = Orientation::ALL.map(|rotation| {
            let mut cube = cube.clone();
            cube.rotate(rotation);
            solved_centers(&cube)
        });
        let memo = Memo::of(&cube).unwrap();
        assert!(memo.rotation().is_empty() && memo.edges().letters().is_empty());
        let best = Coach::default()
            .with_best_rotation(true)
            .memo(&cube)
            .unwrap()
            .rotation();
        cube.turn(&Alg::from(&best)).unwrap();
        assert_eq!(
            (memo.best_rotation(), Some(solved_centers(&cube))),
            (Some(best), rotated.into_iter().max())
        );
    }
    let offer = Memo::of(turned(2, "[R' D R, U] y")).unwrap().to_string();
    assert!(
        offer.contains("The most corners would be solved after y'."),
        "{offer}"
    );
}

/// Faces are joined where one has a centre of the other's colour. Each group of joined faces takes one
/// cycle break, but for the buffer's own.
#[test]
fn centres_have_no_needless_cycle_break() {
    let few_wrong = [
        "(Ufr Fur) (Ubl Rub) (Fdl Dfl)",
        "(Ubl Fur) (Lub Rub)",
        "(Ufr Luf Ful) (Ldb Bur) (Rub Dfr)",
    ];
    for cube in few_wrong
        .map(|it| of_cycles(4, it))
        .into_iter()
        .chain(scrambled(4).take(200))
    {
        let centers = cube.arrangement(sticker("Ufr")).unwrap();
        let (mut group_of, mut wrong) = (Side::ALL, Vec::new());
        for place in centers.orbit().places() {
            let Some(Occupant::Color(color)) = centers.at(place) else {
                unreachable!()
            };
            let [own, other] = [place.face(), color].map(|side| group_of[side.index()]);
            group_of = group_of.map(|group| if group == other { own } else { group });
            wrong.extend(Some(place).filter(|_| color != place.face() && place != sticker("Ufr")));
        }
        let mut groups = BTreeSet::from_iter(wrong.iter().map(|it| group_of[it.face().index()]));
        groups.remove(&group_of[Side::Up.index()]);

        let memo = Memo::of(&cube).unwrap();
        let breaks = memo.orbits()[2].targets().filter(|it| it.mark().is_some());
        assert_eq!(
            (breaks.count(), memo.orbits()[2].targets().len()),
            (groups.len(), wrong.len() + groups.len())
        );
    }
}

#[test]
fn what_has_no_memo_is_refused() {
    assert_eq!(Memo::of(turned(1, "")), Err(BlindfoldError::NoPieces));
    let error = BlindfoldError::FixedCenter {
        sticker: sticker("U"),
    };
    assert_eq!(
        Coach::default().with_buffer(sticker("U")).unwrap_err(),
        error
    );
    assert_eq!(
        Coach::default()
            .with_break_order(&[sticker("U")])
            .unwrap_err(),
        error
    );
}
