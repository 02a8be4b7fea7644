//! Measured colours read back, and impossible cubes are named.

use cube_net::state::{ParseSamplesErrorKind, Scan};
use cube_net::{Cube, CubeN, FaceOrder, InvalidCubeError, ScanError, Side, Turn};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::ORDER;
use crate::camera::{Disturbance, Rgb, below, misread, painted, photograph, scrambled};

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

fn facelets(size: usize, rng: &mut ChaCha8Rng) -> Vec<u8> {
    scrambled(size, rng).to_facelets().into_bytes()
}

/// Some facelets, with the picture of one face turned clockwise.
fn with_face_turned(facelets: &[u8], face: usize) -> Vec<u8> {
    let (area, mut turned) = (facelets.len() / 6, facelets.to_vec());
    let size = area.isqrt();
    for nth in 0..area {
        turned[face * area + nth] =
            facelets[face * area + (size - 1 - nth % size) * size + nth / size];
    }
    turned
}

/// The error for some letters, which must be the same for their colours. Only the other suspects of a
/// swap may differ, since a white sticker can be glare.
fn refusal(facelets: &[u8]) -> ScanError {
    let exact = CubeN::from_colors(facelets, ORDER).unwrap_err();
    match (
        &exact,
        Scan::from_rgb(&painted(facelets), ORDER).unwrap_err(),
    ) {
        (
            ScanError::SwappedStickers { positions: few },
            ScanError::SwappedStickers { positions },
        ) => {
            assert!(few.iter().filter(|at| positions.contains(at)).count() >= 2);
        }
        (_, measured) => assert_eq!(exact, measured),
    }
    exact
}

#[test]
fn a_disturbed_scan_reads_back_or_is_refused_or_marks_each_wrong_sticker() {
    let mut rng = rng();
    for (size, count) in [(2, 40), (3, 40), (4, 20), (5, 10), (6, 4), (7, 4), (17, 1)] {
        for disturbance in Disturbance::EACH {
            let mut refused = 0;
            for nth in 0..count {
                let truth = match nth {
                    3 => CubeN::solved(size).unwrap().to_facelets().into_bytes(),
                    _ => facelets(size, &mut rng),
                };
                let Ok(scan) = Scan::from_rgb(&photograph(&truth, disturbance, &mut rng), ORDER)
                else {
                    refused += 1;
                    continue;
                };
                let wrong = misread(&truth, scan.cube().to_facelets().as_bytes());
                assert!(
                    wrong.iter().all(|at| scan.doubtful().contains(at)),
                    "{size} {disturbance:?} {nth}"
                );
                if matches!(disturbance, Disturbance::Noise | Disturbance::Cast) {
                    assert!(
                        wrong.is_empty() && scan.doubtful().is_empty(),
                        "{size} {disturbance:?} {nth}"
                    );
                }
            }
            assert!(refused <= count / 10, "{size} {disturbance:?}: {refused}");
        }
    }
}

#[test]
fn exact_and_measured_colours_agree_in_every_size_and_order() {
    let mut rng = rng();
    for size in 2..=8 {
        let truth = facelets(size, &mut rng);
        let named = CubeN::from_colors(&truth, ORDER).unwrap();
        assert!(misread(&truth, named.to_facelets().as_bytes()).is_empty());
        for order in ["urflbd", "BLDFRU", "ulfrbd", "net-rows"]
            .map(|text| text.parse::<FaceOrder>().unwrap())
        {
            let mut listed = truth.clone();
            for (facelet, &letter) in truth.iter().enumerate() {
                let (face, row, column) = (
                    Side::ALL[facelet / size / size],
                    facelet / size % size,
                    facelet % size,
                );
                listed[order.position_on(size, face, row, column).unwrap()] = letter;
            }
            assert_eq!(CubeN::from_colors(&listed, order).as_ref(), Ok(&named));
            assert_eq!(
                Scan::from_rgb(&painted(&listed), order).unwrap().cube(),
                &named
            );
        }
    }
    assert!(CubeN::from_colors(b"abcdef", ORDER).unwrap().is_solved());
}

#[test]
fn a_face_order_is_any_order_of_the_six() {
    let order: FaceOrder = " URFLBD ".parse().unwrap();
    assert_eq!(
        (order.to_string().as_str(), order.position(Side::Down, 0, 1)),
        ("urflbd", Some(46))
    );
    assert_eq!(FaceOrder::of_faces(Side::ALL), Some(FaceOrder::Urfdlb));
    for text in ["urflb", "urflbb", "urflbdu", "urflbé", ""] {
        assert!(text.parse::<FaceOrder>().is_err(), "{text}");
    }
}

#[test]
fn each_impossible_cube_is_named() {
    let mut rng = rng();
    for size in 2..=6 {
        let (truth, area) = (facelets(size, &mut rng), size * size);

        let mut twisted = truth.clone();
        twisted.swap(area - 1, area);
        twisted.swap(area, 2 * area + size - 1);
        assert!(matches!(
            refusal(&twisted),
            ScanError::Invalid(InvalidCubeError::TwistedCorner { .. })
        ));

        let mut swapped = truth.clone();
        swapped.swap(area - 1, area);
        let ScanError::SwappedStickers { positions } = refusal(&swapped) else {
            panic!("size {size}: {}", refusal(&swapped));
        };
        assert!(positions.contains(&(area - 1)) && positions.contains(&area));

        assert_eq!(
            refusal(&with_face_turned(&truth, 3)),
            ScanError::TurnedFace {
                face: Side::Down,
                turn: Turn::Clockwise
            }
        );

        let mut twice = truth.clone();
        twice.copy_within(..area, 2 * area);
        let faces = [Side::Up, Side::Front];
        assert_eq!(
            Scan::from_rgb(&painted(&twice), ORDER).unwrap_err(),
            ScanError::SameFaces { faces }
        );

        let named = FaceOrder::Ulfrbd;
        assert_eq!(
            Scan::from_rgb(&painted(&truth), named).unwrap_err(),
            ScanError::WrongOrder { named, fits: ORDER }
        );
    }
}

#[test]
fn a_message_names_the_stickers_or_the_face() {
    let mut letters = Cube::SOLVED.to_facelets().into_bytes();
    letters.swap(10, 27);
    assert_eq!(
        refusal(&letters).to_string(),
        "two stickers are swapped, 10 and 27, counted from 0"
    );
    let mut letters = (Cube::SOLVED * cube_net::Move::R)
        .to_facelets()
        .into_bytes();
    letters[..9].reverse();
    assert_eq!(
        refusal(&letters).to_string(),
        "face U was scanned turned upside down"
    );
}

#[test]
fn noise_and_grey_pictures_are_refused() {
    let mut rng = rng();
    for size in [2, 3, 4].into_iter().cycle().take(60) {
        let noise: Vec<Rgb> = (0..6 * size * size)
            .map(|_| [0; 3].map(|_| below(&mut rng, 256) as u8))
            .collect();
        let photo = photograph(&facelets(size, &mut rng), Disturbance::Noise, &mut rng);
        let grey: Vec<Rgb> = photo
            .iter()
            .map(|[red, green, blue]| [red / 4 + green / 2 + blue / 4; 3])
            .collect();
        for samples in [noise, grey, vec![[0; 3]; photo.len()]] {
            assert_eq!(
                Scan::from_rgb(&samples, ORDER).unwrap_err(),
                ScanError::Indistinct
            );
        }
    }
    for found in [0, 6, 53, 6 * 65 * 65] {
        let error = Scan::from_rgb(&vec![[0; 3]; found], ORDER).unwrap_err();
        assert_eq!(
            error,
            ScanError::NoSuchSize {
                found,
                min_size: 2,
                max_size: 64
            }
        );
    }
}

#[test]
fn a_correction_settles_the_doubts_and_cannot_force_an_unreal_cube() {
    // Among a large cube's centres, nothing tells a sticker under glare from the white ones.
    let truth = facelets(5, &mut rng());
    let glared = (0..6)
        .map(|face| 25 * face + 6)
        .find(|&at| truth[at] != b'U')
        .unwrap();
    let home = Side::ALL[b"URFDLB"
        .iter()
        .position(|&face| face == truth[glared])
        .unwrap()];
    let mut samples = painted(&truth);
    samples[glared] = painted(b"U")[0];
    let scan = Scan::from_rgb(&samples, ORDER).unwrap();
    assert!(scan.doubtful().len() == 5 && scan.doubtful().contains(&glared));
    assert_eq!(scan.picture().to_text().matches('.').count(), 5);
    assert_eq!(scan.scheme().color(Side::Right).to_string(), "R=#aa141e");

    let corrected = scan.with_correction(glared, home).unwrap();
    assert_eq!(
        (
            corrected.cube().to_facelets().as_bytes(),
            corrected.doubtful()
        ),
        (&truth[..], &[][..])
    );
    let (position, color_of) = (12, Side::Down);
    assert_eq!(
        corrected.with_correction(position, color_of).unwrap_err(),
        ScanError::WrongCorrection { position, color_of }
    );
    assert_eq!(
        scan.with_correction(150, home).unwrap_err(),
        ScanError::NoSuchSticker { position: 150 }
    );
}

#[test]
fn no_sticker_is_asked_about_twice() {
    let mut samples = painted(Cube::SOLVED.to_facelets().as_bytes());
    (samples[31], samples[49]) = ([249, 82, 76], [53, 44, 44]);
    let mut scan = Scan::from_rgb(&samples, ORDER).unwrap();
    assert_eq!(scan.doubtful(), [4, 13, 22, 31, 40, 49]);
    let mut asked = Vec::new();
    while let Some(&position) = scan.doubtful().first() {
        assert!(!asked.contains(&position));
        asked.push(position);
        scan = scan
            .with_correction(position, Side::ALL[position / 9])
            .unwrap();
    }
    assert!(scan.cube().is_solved());
}

#[test]
fn samples_read_as_people_save_them() {
    for text in [
        "\u{feff}FF8800\r\n000010\r\n",
        "'#f80';'#000010'",
        "[[255,136,0],[0,0,16]]",
        "R,G,B\r\n255,136,0\r\n0,0,16",
        "255\n136\n0\n0\n0\n16",
        "255\t136\t0\n000\t000\t016",
        "(255.0, 135.62, 0.4), (0., 0.0, 16.49)",
        "2.55e+02 1.36E+02 0.00e+00\n0.00e+00 0.00e+00 1.60e+01",
    ] {
        assert_eq!(
            Scan::parse_samples(text),
            Ok(vec![[255, 136, 0], [0, 0, 16]]),
            "{text:?}"
        );
    }
    for (text, kind, at) in [
        ("ff8800 ff88", ParseSamplesErrorKind::NotHex, 7),
        ("#ff8800 ééé", ParseSamplesErrorKind::NotHex, 8),
        ("255 256 0", ParseSamplesErrorKind::NotAByte, 4),
        ("255 255.6 0", ParseSamplesErrorKind::NotAByte, 4),
        ("0 0.5 1.0", ParseSamplesErrorKind::UnitScale, 2),
        ("(1,2),(3,4,5,6)", ParseSamplesErrorKind::ShortTriple, 4),
        (
            "1,2,3,9\n1,2,3,9\n1,2,3,9",
            ParseSamplesErrorKind::ShortTriple,
            7,
        ),
        ("1 2 3 4 ", ParseSamplesErrorKind::ShortTriple, 7),
    ] {
        let error = Scan::parse_samples(text).unwrap_err();
        assert_eq!((error.kind(), error.span().start), (&kind, at), "{text}");
    }
}

#[test]
fn two_swapped_centres_are_not_taken_for_a_logo_and_glare() {
    let mut samples = painted(&facelets(3, &mut rng()));
    samples.swap(13, 40);
    let positions = vec![4, 13, 22, 31, 40, 49];
    assert_eq!(
        Scan::from_rgb(&samples, ORDER).unwrap_err(),
        ScanError::SwappedStickers { positions }
    );
}

#[test]
fn no_palette_bends_to_make_a_real_cube_of_a_small_one_with_a_face_turned() {
    let text = "d4d5d8 34be3d d6d52e e27321 e1e535 e8e8e6 127de4 3fe349 e72734 dfdfe2 e22e32 ff7b25
                33d046 e4f52d dde434 e32637 37cf47 0d80dd f9771e dedede da2b2e ee751b 0e68ce 106fce";
    let (face, turn) = (Side::Right, Turn::Counterclockwise);
    assert_eq!(
        Scan::from_rgb(&Scan::parse_samples(text).unwrap(), ORDER).unwrap_err(),
        ScanError::TurnedFace { face, turn }
    );

    let mut rng = rng();
    for nth in 0..400 {
        let seen = with_face_turned(&facelets(2, &mut rng), nth % 6);
        if let Ok(scan) = Scan::from_rgb(&photograph(&seen, Disturbance::Noise, &mut rng), ORDER) {
            assert!(
                misread(&seen, scan.cube().to_facelets().as_bytes()).is_empty(),
                "{nth}"
            );
        }
    }
}

#[test]
fn an_overexposed_scan_is_read_with_its_pale_stickers_in_doubt() {
    // Yellow is a few steps from white, and orange is pink.
    let colors = [
        [246, 251, 251],
        [198, 22, 40],
        [46, 240, 208],
        [245, 252, 243],
        [252, 184, 178],
        [20, 140, 250],
    ];
    let mut rng = rng();
    for size in 2..=5 {
        for cube in [super::mixed(size), CubeN::solved(size).unwrap()] {
            let noisy = |rgb: Rgb| rgb.map(|value| value + below(&mut rng, 2) as u8);
            let samples: Vec<_> = super::each_sticker(&cube, colors)
                .into_iter()
                .map(noisy)
                .collect();
            let scan = Scan::from_rgb(&samples, ORDER).unwrap();
            let pale: Vec<_> = cube
                .to_facelets()
                .match_indices(['U', 'D'])
                .map(|(at, _)| at)
                .collect();
            assert_eq!((scan.cube(), scan.doubtful()), (&cube, &pale[..]));
            let names = Side::ALL.map(|side| scan.scheme().color(side).name());
            assert_eq!(names, ["white", "red", "green", "yellow", "orange", "blue"]);
        }
    }
    // With no trace of yellow, the white face was scanned twice.
    let mut twice = super::each_sticker(&CubeN::solved(3).unwrap(), colors);
    twice.copy_within(..9, 27);
    let faces = [Side::Up, Side::Down];
    assert_eq!(
        Scan::from_rgb(&twice, ORDER).unwrap_err(),
        ScanError::SameFaces { faces }
    );
}

#[test]
fn on_a_small_cube_a_white_sticker_does_not_take_the_blame_for_a_brighter_one() {
    // A face was held turned, and sticker 9 is under glare. The nearest real cube changes 10, which is white.
    let text = "e392aa ffff9f ffc392 93dca7 f4a9bd ffd18f fba5c1 e4e48a f2f0ee ffffff dde4e3 ebe9e5
                e7e08e 9dc1f6 f4c082 9ed6ff 99dda7 a1cef4 f2f6f0 86b7e4 a6e6b4 ffe998 ffce8e a4e2ad";
    let scan = Scan::parse(text, ORDER).unwrap();
    assert!(scan.doubtful().contains(&9) && scan.doubtful().contains(&10));
}
