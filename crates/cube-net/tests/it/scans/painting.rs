//! A cube that a person paints or pastes.

use cube_net::state::{FlawKind, Painting, ParsePaintingErrorKind, Scan, TextForm};
use cube_net::{CubeN, FaceOrder, Orientation, Scheme, Side};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

fn scrambled(size: usize) -> CubeN {
    let mut cube = CubeN::solved(size).unwrap();
    let inner = if size > 3 { "2R U 2F' Dw" } else { "" };
    let moves = format!("(R U2 F' {inner} L D B2 U')7 x y'");
    cube.turn(&moves.parse().unwrap()).unwrap();
    cube
}

fn letters(cube: &CubeN, scheme: Scheme) -> Vec<char> {
    let net = cube.to_net().with_scheme(scheme);
    net.stickers()
        .map(|sticker| sticker.color().unwrap().letter())
        .collect()
}

fn painted(letters: &[char]) -> Painting {
    Painting::from_letters(&String::from_iter(letters), Scheme::WCA).unwrap()
}

#[test]
fn any_real_cube_in_any_colours_comes_back_as_it_looks() {
    for size in 2..=7 {
        for scheme in ["WRGYOB", "WRGBOY", "WOGYRB"] {
            let seen = letters(&scrambled(size), scheme.parse().unwrap());
            let painting = painted(&seen);
            let (cube, scheme) = painting.check().unwrap();
            assert_eq!(letters(&cube, scheme), seen);
            assert_eq!(painting.to_letters(), String::from_iter(seen));
        }
    }
}

#[test]
fn a_person_who_holds_the_cube_as_it_says_paints_that_cube() {
    // The second cube has blue opposite white.
    for (size, colors) in [(2, "WRGYOB"), (3, "WRGBOY"), (3, "WRGYOB"), (4, "WRGYOB")] {
        let (real, mut painting) = (scrambled(size), Painting::new(size).unwrap());
        let holds = Orientation::ALL.map(|rotation| {
            let mut held = real.clone();
            held.rotate(rotation);
            (rotation, held.to_net().with_scheme(colors.parse().unwrap()))
        });
        // Each face that is painted, by where it was in the first hold.
        let mut numbered = Vec::new();
        for face in Painting::FACES {
            let words = painting.holding(face);
            let fits = |(rotation, net): &&(Orientation, cube_net::Net)| {
                let center = |place| net.sticker(place, 1, 1).unwrap().color().unwrap().name();
                let number = |place| {
                    numbered
                        .iter()
                        .position(|&it| it == rotation.side_at(place))
                        .map_or(0, |at| at + 1)
                };
                let [right, top] = [Side::Right, Side::Up].map(number);
                let (up, front, beside) =
                    (center(Side::Up), center(Side::Front), center(Side::Right));
                match size {
                    3 if words.contains("towards you") => words.contains(&format!(
                        "{front} centre towards you, with the {up} centre on top"
                    )),
                    3 => words.contains(&format!(
                        "{up} centre on top, and the {beside} centre on the right"
                    )),
                    _ if words.contains("any way") => *rotation == Orientation::IDENTITY,
                    _ if words.contains("same face on top") => {
                        rotation.side_at(Side::Up) == Side::Up
                            && words.contains(&format!("face {right} on the right"))
                    }
                    _ => {
                        words.contains(&format!("face {right} on the right, and face {top} on top"))
                    }
                }
            };
            let [(rotation, net)] = Vec::from_iter(holds.iter().filter(fits))[..] else {
                panic!("{words}")
            };
            numbered.push(rotation.side_at(Side::Front));
            for (index, sticker) in net
                .stickers()
                .filter(|sticker| sticker.face() == Side::Front)
                .enumerate()
            {
                painting
                    .paint(
                        face.index() * size * size + index,
                        Scheme::WCA.side_of(&sticker.color().unwrap().name()),
                    )
                    .unwrap();
            }
        }
        let (cube, scheme) = painting.check().unwrap();
        assert!(
            holds
                .iter()
                .any(|(_, net)| net.to_string() == cube.to_net().with_scheme(scheme).to_string())
        );
    }
}

#[test]
fn a_wrong_sticker_is_among_the_few_that_are_marked() {
    let mut rng = ChaCha8Rng::seed_from_u64(41);
    for size in (2..=7).cycle().take(120) {
        let mut seen = letters(&scrambled(size), Scheme::WCA);
        let (at, color) = (
            rng.random_range(0..seen.len()),
            seen[rng.random_range(0..seen.len())],
        );
        if std::mem::replace(&mut seen[at], color) != color {
            let flaw = painted(&seen).check().unwrap_err();
            assert_eq!(flaw.kind(), FlawKind::WrongCount);
            assert!(
                flaw.positions().contains(&at) && flaw.positions().len() <= 12,
                "{size}, {at}: {flaw:?}"
            );
        }
    }
}

#[test]
fn each_flaw_is_named_and_marked() {
    let with = |size, cycle: &[usize]| {
        let mut seen = letters(&CubeN::solved(size).unwrap(), Scheme::WCA);
        cycle
            .windows(2)
            .for_each(|pair| seen.swap(pair[0], pair[1]));
        painted(&seen).check().unwrap_err()
    };
    for (flaw, kind, positions, words) in [
        (
            with(3, &[8, 9, 20]),
            FlawKind::TwistedCorner,
            &[8, 9, 20][..],
            "A corner is twisted",
        ),
        (
            with(4, &[15, 16, 35]),
            FlawKind::TwistedCorner,
            &[15, 16, 35],
            "A corner is twisted",
        ),
        (
            with(5, &[22, 52]),
            FlawKind::FlippedEdge,
            &[22, 52],
            "An edge is flipped",
        ),
        (
            with(3, &[10, 19]),
            FlawKind::SwappedPieces,
            &[5, 7, 10, 19],
            "Two pieces have changed places",
        ),
        (
            with(3, &[0, 27]),
            FlawKind::WrongPieces,
            &[0, 24, 27, 47],
            "No cube has this corner of yellow, orange and blue.",
        ),
    ] {
        assert_eq!((flaw.kind(), flaw.positions()), (kind, positions));
        assert!(flaw.to_string().starts_with(words), "{flaw}");
    }
    // On a mixed cube, any corner may be the twisted one.
    let mut seen = letters(&scrambled(3), Scheme::WCA);
    [seen[8], seen[9], seen[20]] = [seen[9], seen[20], seen[8]];
    assert_eq!(painted(&seen).check().unwrap_err().positions().len(), 24);

    let mut seen = letters(&scrambled(4), Scheme::WCA);
    seen[16..32].reverse();
    let flaw = painted(&seen).check().unwrap_err();
    assert_eq!(
        (flaw.kind(), flaw.positions()),
        (FlawKind::TurnedFace, &*Vec::from_iter(16..32))
    );
}

#[test]
fn pasted_text_is_read_in_its_own_form() {
    let mut cube = CubeN::solved(3).unwrap();
    cube.turn(&"R U2 F' L D".parse().unwrap()).unwrap();
    let (seen, net) = (
        String::from_iter(letters(&cube, Scheme::WCA)),
        cube.to_net().with_scheme(Scheme::WCA),
    );
    let names = Vec::from_iter(
        net.stickers()
            .map(|sticker| sticker.color().unwrap().name()),
    );
    let spaced = String::from_iter(cube.to_facelets().chars().flat_map(|letter| [letter, ' ']));
    for (text, size, form) in [
        ("\u{feff}R U2 F’ L D\r\n".to_owned(), 3, TextForm::Scramble),
        ("12. R U2 F' L D".to_owned(), 3, TextForm::Scramble),
        (
            "Scramble: \"R U2 F' L D\"".to_owned(),
            3,
            TextForm::Scramble,
        ),
        (cube.to_facelets().to_lowercase(), 5, TextForm::Facelets),
        (spaced, 2, TextForm::Facelets),
        (seen.clone(), 4, TextForm::Scan(FaceOrder::Urfdlb)),
        (names.join(", "), 4, TextForm::Scan(FaceOrder::Urfdlb)),
        (net.to_string(), 4, TextForm::Scan(FaceOrder::NetRows)),
    ] {
        let (painting, found) = Painting::from_pasted(&text, size).unwrap();
        assert_eq!(
            (painting.to_letters(), found),
            (seen.clone(), form),
            "{text}"
        );
    }
    let (black, _) = Painting::from_pasted(&names.join(" ").replace("white", "black"), 3).unwrap();
    let palette: Scheme = black.net().scheme().to_string().parse().unwrap();
    assert_eq!(
        Painting::from_letters(&black.to_letters(), palette).as_ref(),
        Ok(&black)
    );
    assert_eq!(black.check().unwrap().1.color(Side::Up).name(), "black");

    for impossible in [
        seen.replacen('R', "O", 1),
        names.join(" ").replacen("red", "orange", 1),
        cube.to_facelets().replacen('R', "L", 1),
    ] {
        let (painting, _) = Painting::from_pasted(&impossible, 3).unwrap();
        assert_eq!(painting.check().unwrap_err().kind(), FlawKind::WrongCount);
    }
}

#[test]
fn a_finished_cube_of_even_size_is_held_by_a_corner() {
    let (painting, _) = Painting::from_pasted("R", 4).unwrap();
    assert_eq!(
        painting.holding(Side::Front),
        "Hold the green, yellow and red corner at the top front right, with green facing up."
    );
}

#[test]
fn stickers_in_any_layout_keep_their_places_when_one_is_wrong() {
    let cube = scrambled(3);
    let (seen, net) = (
        letters(&cube, Scheme::WCA),
        cube.to_net().with_scheme(Scheme::WCA).to_string(),
    );
    let in_face_letters = net
        .chars()
        .map(|it| "WRGYOB".find(it).map_or(it, |at| b"URFDLB"[at].into()));
    let face = |label: char| String::from_iter(&seen[9 * "URFDLB".find(label).unwrap()..][..9]);
    let labelled = String::from_iter(
        "FBUDLR"
            .chars()
            .map(|label| format!("{label}: {}\n", face(label))),
    );
    for text in [
        net.clone(),
        in_face_letters.collect(),
        "ULFRBD".chars().map(face).collect(),
        labelled,
    ] {
        let read = |text: &str| Painting::from_pasted(text, 2).unwrap().0.to_letters();
        assert_eq!(read(&text), String::from_iter(&seen), "{text}");
        let (before, after) = text.rsplit_once('B').unwrap();
        let wrong = read(&format!("{before}R{after}"));
        assert_eq!(
            wrong
                .chars()
                .zip(&seen)
                .filter(|(one, other)| one != *other)
                .count(),
            1,
            "{text}"
        );
    }
}

#[test]
fn right_counts_are_never_given_as_the_cause() {
    let mut seen = letters(&CubeN::solved(5).unwrap(), Scheme::WCA);
    seen.swap(50, 1);
    assert_eq!(
        painted(&seen).check().unwrap_err().kind(),
        FlawKind::WrongPieces
    );
}

#[test]
fn a_scan_is_read_in_its_own_order_also_if_it_is_measured_or_a_pattern() {
    for moves in ["R U2 F' L D B2 R' U F", "R2 L2 U2 D2 F2 B2"] {
        let mut cube = CubeN::solved(3).unwrap();
        cube.turn(&moves.parse().unwrap()).unwrap();
        let (net, mut hex) = (
            cube.to_net().with_scheme(Scheme::WCA),
            vec![String::new(); 54],
        );
        for sticker in net.stickers() {
            let position =
                FaceOrder::Ulfrbd.position(sticker.face(), sticker.row(), sticker.column());
            let [red, green, blue] = sticker.color().unwrap().rgb();
            hex[position.unwrap()] = format!("#{red:02x}{green:02x}{blue:02x}");
        }
        let (painting, form) = Painting::from_pasted(&hex.join(" "), 3).unwrap();
        assert_eq!(
            (painting.check().unwrap().0, form),
            (cube, TextForm::Scan(FaceOrder::Ulfrbd))
        );
    }
}

#[test]
fn text_that_is_no_cube_gets_the_cause_of_its_likeliest_form() {
    let cause = |text: &str| Painting::from_pasted(text, 3).unwrap_err();
    assert!(
        matches!(cause("R U Q F").kind(), ParsePaintingErrorKind::Scramble(_))
            && cause("R U Q F").span() == (4..5)
    );
    assert!(matches!(
        cause("R 4Rw").kind(),
        ParsePaintingErrorKind::Turn(_)
    ));
    assert_eq!(cause(" // nothing").kind(), &ParsePaintingErrorKind::Empty);
    assert_eq!(cause("help").kind(), &ParsePaintingErrorKind::Empty);
    assert_eq!(
        cause("UUUEUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB").span(),
        3..4
    );
    // With a letter missing, facelets could be read as moves.
    assert!(
        cause(&scrambled(3).to_facelets()[1..])
            .to_string()
            .contains("53 stickers")
    );
    assert!(
        cause(&"white red green blue orange yellow ".repeat(8))
            .to_string()
            .contains("48")
    );
    assert_eq!(
        Painting::from_letters("W<", Scheme::WCA)
            .unwrap_err()
            .span(),
        1..2
    );
    assert!(
        [0, 1, 65, usize::MAX]
            .into_iter()
            .all(|size| Painting::new(size) == Err(cube_net::ScanError::PaintingSize { size }))
    );
    assert!(Painting::new(2).unwrap().paint(24, None).is_err());
}

#[test]
fn a_scramble_reads_in_any_quotes_and_is_not_guessed_at_in_lower_case() {
    let plain = Painting::from_pasted("D2 F' r U'", 3).unwrap();
    for (open, close) in [
        ("“", "”"),
        ("„", "“"),
        ("«", "»"),
        ("'", "'"),
        ("‘", "’"),
        ("`", "`"),
    ] {
        let quoted = format!(" {open}D2 F' r U'{close}\n");
        assert_eq!(
            Painting::from_pasted(&quoted, 3).as_ref(),
            Ok(&plain),
            "{quoted}"
        );
    }
    let error = Painting::from_pasted("d2 f' r u2 // From a timer", 3).unwrap_err();
    assert_eq!(*error.kind(), ParsePaintingErrorKind::LowerCase);
}

#[test]
fn a_pasted_cube_is_no_larger_than_a_painted_one() {
    let error = Painting::from_pasted(&CubeN::solved(65).unwrap().to_facelets(), 3).unwrap_err();
    assert!(
        error.to_string().contains("from 2 to 64, and not 65"),
        "{error}"
    );
}

#[test]
fn a_scan_says_how_to_hold_its_cube() {
    let holding = |text| Scan::parse(text, FaceOrder::Urfdlb).unwrap().holding();
    assert_eq!(
        holding("WWWW BBRR RRGG YYYY GGOO OOBB"),
        "Hold the white, red and blue corner at the top front right, with white facing up."
    );
    let tipped = ["G", "R", "Y", "B", "O", "W"]
        .map(|letter| letter.repeat(9))
        .join(" ");
    assert_eq!(
        holding(&tipped),
        "Hold the yellow centre towards you, with the green centre on top."
    );
}
