//! A scan reads the same however it was saved, and a bad one is refused at its fault.

use cube_net::state::{ParseSamplesErrorKind, ParseScanErrorKind as Kind, Scan};
use cube_net::{CubeN, FaceOrder, ScanError, Side};
use proptest::prelude::*;

use super::{ORDER, each_sticker, mixed};
use crate::camera::{Rgb, painted};
use crate::strategies::config;

const NAMES: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];
const LETTERS: [&str; 6] = ["W", "R", "G", "Y", "O", "B"];
const FACES: [&str; 6] = ["U", "R", "F", "D", "L", "B"];

fn cubes() -> impl Iterator<Item = CubeN> {
    (2..=4).flat_map(|size| [mixed(size), CubeN::solved(size).unwrap()])
}

#[track_caller]
fn check(cube: &CubeN, text: &str) {
    let scan = Scan::parse(text, ORDER).unwrap_or_else(|error| panic!("{error}:\n{text}"));
    let names = Side::ALL.map(|side| scan.scheme().color(side).name());
    assert_eq!((scan.cube(), scan.doubtful()), (cube, &[][..]), "{text}");
    assert_eq!(names, NAMES, "{text}");
}

/// The cause, and the text from the place of the fault on.
#[track_caller]
fn refusal(text: &str) -> (Kind, &str) {
    let error = Scan::parse(text, ORDER).unwrap_err();
    (error.kind().clone(), &text[error.span().start..])
}

fn samples(cube: &CubeN) -> Vec<Rgb> {
    painted(cube.to_facelets().as_bytes())
}

/// A line for each sticker, from its position and its colour.
fn lines(cube: &CubeN, line: impl Fn(usize, Rgb) -> String) -> Vec<String> {
    let samples = samples(cube).into_iter().enumerate();
    samples.map(|(at, rgb)| line(at, rgb)).collect()
}

fn table(cube: &CubeN, line: impl Fn(usize, Rgb) -> String) -> String {
    lines(cube, line).join("\n")
}

fn csv(cube: &CubeN) -> String {
    table(cube, |_, [r, g, b]| format!("{r},{g},{b}"))
}

fn hex(cube: &CubeN) -> String {
    table(cube, |_, [r, g, b]| format!("#{r:02x}{g:02x}{b:02x}"))
}

/// Lines of so many stickers each.
fn rows(cube: &CubeN, names: [&str; 6], width: usize, gap: &str) -> Vec<String> {
    let stickers = each_sticker(cube, names);
    stickers.chunks(width).map(|row| row.join(gap)).collect()
}

/// The faces from the last to the first, each with its label.
fn labelled(faces: &[String], face: impl Fn(usize, &str) -> String) -> Vec<String> {
    (0..6).rev().map(|nth| face(nth, &faces[nth])).collect()
}

#[test]
fn titles_comments_and_fences_are_left_out() {
    for cube in cubes() {
        let size = cube.size();
        let bodies = [
            rows(&cube, LETTERS, size, "").join("\n"),
            rows(&cube, LETTERS, size * size, ",").join("\r\n"),
            rows(&cube, LETTERS, 1, "").concat(),
            rows(&cube, NAMES, size, " ").join("\r"),
            rows(&cube, NAMES, 1, "").join("\n"),
            rows(&cube, NAMES, size * size, " ").join("\n"),
            csv(&cube),
            hex(&cube),
            hex(&cube).replace('#', "").replace('\n', " "),
        ];
        for body in bodies {
            for (before, after) in [
                ("", ""),
                ("\u{feff}sep=,\r\n", "\r\n"),
                ("Robot\n", ""),
                ("Colour scan of today\n", ""),
                ("My white cube, scan 2\nTaken 2026-03-01 10:30\n\n", ""),
                ("Scan 1:\n", ""),
                ("size: 3\n", ""),
                (
                    "# red is 255, 0, 0\n#by the robot\n",
                    " # the end\n// really",
                ),
                ("Here it is:\n```csv\n", "\n```\nThank you"),
                ("0,1,2\n", ""),
            ] {
                check(&cube, &format!("{before}{body}{after}"));
            }
        }
    }
}

#[test]
fn a_heading_names_the_channels() {
    for cube in cubes() {
        let area = cube.size().pow(2);
        let backwards = table(&cube, |_, [r, g, b]| format!("{b},{g},{r}"));
        for heading in [
            "b,g,r",
            "\"Blue\";\"Green\";\"Red\"",
            "# b g r",
            "BGR",
            "Scan\nmean_b,mean_g,mean_r",
        ] {
            check(&cube, &format!("{heading}\n{backwards}"));
        }
        assert_eq!(
            Scan::parse_samples(&format!("B,G,R\n{backwards}")),
            Ok(samples(&cube))
        );
        for (heading, row) in [
            (
                ",0,1,2",
                &(|at, [r, g, b]: Rgb| format!("{at},{r},{g},{b}"))
                    as &dyn Fn(usize, Rgb) -> String,
            ),
            (",b,g,r", &|at, [r, g, b]| format!("{at},{b},{g},{r}")),
            ("", &|at, [r, g, b]| format!("{} {r} {g} {b}", at + 1)),
            ("r,g,b,a", &|_, [r, g, b]| format!("{r},{g},{b},255")),
            ("id,green,red,blue,clear", &|at, [r, g, b]| {
                format!("s{at},{g},{r},{b},900")
            }),
            ("face,n,r,g,b", &|at, [r, g, b]| {
                format!("{},{at},{r},{g},{b}", FACES[at / area])
            }),
            ("| R | G | B |\n|---|:--|--:|", &|_, [r, g, b]| {
                format!("| {r} | {g} | {b} |")
            }),
            ("RGB", &|_, [r, g, b]| format!("rgb({r}, {g}, {b})")),
            ("", &|_, [r, g, b]| format!("B: {b} G: {g} R: {r}")),
            ("position,colour", &|at, [r, g, b]| {
                format!("{at},#{r:02x}{g:02x}{b:02x}")
            }),
        ] {
            check(&cube, &format!("{heading}\n{}", table(&cube, row)));
        }
    }
}

#[test]
fn a_column_of_numbers_puts_the_rows_in_order() {
    for cube in cubes() {
        let (area, names) = (cube.size().pow(2), each_sticker(&cube, NAMES));
        for (heading, mut rows) in [
            (
                "",
                lines(&cube, |at, [r, g, b]| format!("{at},{r},{g},{b}")),
            ),
            (
                "n,r,g,b,a",
                lines(&cube, |at, [r, g, b]| format!("{},{r},{g},{b},1", at + 1)),
            ),
            (
                "n,colour,checked",
                lines(&cube, |at, _| format!("{at},{},yes", names[at])),
            ),
        ] {
            rows.sort();
            check(&cube, &format!("{heading}\n{}", rows.join("\n")));
        }
        let rows = table(&cube, |at, _| {
            format!("{},{},{}", FACES[at / area], at % area, names[at])
        });
        check(&cube, &format!("face,place,color\n{rows}"));
    }
    // The numbers are not taken for a channel that is missing.
    let short = table(&mixed(3), |at, [_, g, b]| format!("{at},{g},{b}"));
    assert_eq!(
        refusal(&short).0,
        Kind::Samples(ParseSamplesErrorKind::ShortTriple)
    );
}

#[test]
fn a_last_face_of_words_is_not_taken_for_letters_under_a_title() {
    for last in ["orange", "yellow", "purple"] {
        let names = ["white", "red", "green", "black", "blue", last];
        for size in [2, 3] {
            let text = rows(&CubeN::solved(size).unwrap(), names, size * size, " ").join("\n");
            assert_eq!(
                Scan::parse(&text, ORDER)
                    .unwrap()
                    .scheme()
                    .color(Side::Back)
                    .name(),
                last
            );
            assert!(
                refusal(&text.replacen("red", "rde", 1))
                    .1
                    .starts_with("rde")
            );
        }
    }
}

#[test]
fn a_row_of_letters_that_spells_a_heading_is_stickers() {
    let cube = mixed(3);
    let facelets = cube.to_facelets();
    let varied = |row: &&[u8]| row[0] != row[1] && row[1] != row[2] && row[2] != row[0];
    let row = facelets.as_bytes().chunks(3).find(varied).unwrap();
    for word in [["R", "G", "B"], ["B", "G", "R"]] {
        let mut others = ["W", "Y", "O"].into_iter();
        let letters = b"URFDLB".map(|face| match row.iter().position(|&own| own == face) {
            Some(at) => word[at],
            None => others.next().unwrap(),
        });
        for gap in ["", ","] {
            let text = rows(&cube, letters, 3, gap).join("\n");
            assert_eq!(Scan::parse(&text, ORDER).unwrap().cube(), &cube, "{text}");
        }
    }
}

#[test]
fn numbers_that_may_not_be_rgb_are_refused() {
    for (title, at) in [
        ("h,s,v", "h,s,v"),
        ("# BGR, from OpenCV", "BGR"),
        ("L;a;b", "L;a"),
    ] {
        let text = format!("{title}\n{}", csv(&mixed(3)));
        let (kind, rest) = refusal(&text);
        assert!(kind == Kind::NotRgb && rest.starts_with(at), "{title}");
    }
}

#[test]
fn labels_put_each_face_in_its_place() {
    let words = ["Top", "Right", "Front", "Bottom", "Left", "Back"];
    for cube in cubes() {
        let (size, area) = (cube.size(), cube.size().pow(2));
        let (packed, spaced) = (
            rows(&cube, LETTERS, area, ""),
            rows(&cube, LETTERS, area, " "),
        );
        let blocks = |rows: Vec<String>| {
            rows.chunks(size)
                .map(|face| face.join("\n"))
                .collect::<Vec<_>>()
        };
        let squares = blocks(rows(&cube, LETTERS, size, " "));
        let measured: Vec<_> = samples(&cube)
            .chunks(area)
            .map(|face| format!("{face:?}"))
            .collect();
        for text in [
            labelled(&packed, |nth, face| format!("{}: {face}", FACES[nth])).join("\n"),
            labelled(&packed, |nth, face| format!("{}={face}", FACES[nth])).join(" "),
            labelled(&spaced, |nth, face| format!("{} {face}", FACES[nth])).join("\n"),
            labelled(&squares, |nth, face| format!("{}:\n{face}", FACES[nth])).join("\n\n"),
            labelled(&squares, |nth, face| format!("{} face\n{face}", words[nth])).join("\n"),
            format!(
                "{{{}}}",
                labelled(&measured, |nth, face| format!("'{}': {face}", FACES[nth])).join(", ")
            ),
        ] {
            check(&cube, &text);
            for order in [FaceOrder::Ulfrbd, FaceOrder::NetRows] {
                assert_eq!(Scan::parse(&text, order).unwrap().cube(), &cube, "{text}");
            }
        }
        // These labels say nothing of the order.
        for label in [
            NAMES,
            LETTERS,
            ["Side 1", "Side 2", "Side 3", "Side 4", "Side 5", "Side 6"],
        ] {
            let faces = label
                .iter()
                .zip(&packed)
                .map(|(label, face)| format!("{label}: {face}\n"));
            check(&cube, &faces.collect::<String>());
        }
    }
}

#[test]
fn json_reads_as_robots_save_it() {
    for cube in cubes() {
        let area = cube.size().pow(2);
        let object = |mut members: Vec<String>| {
            members.sort_by_key(|member| member.chars().rev().collect::<String>());
            format!("{{{}}}", members.join(",\n"))
        };
        let numbered = |from| {
            object(lines(&cube, |at, rgb| {
                format!("\"{}\": {rgb:#?}", at + from)
            }))
        };
        let by_face = |faces: Vec<String>| {
            object(labelled(&faces, |nth, face| {
                format!("\"{}\": {face}", FACES[nth])
            }))
        };
        let objects = lines(&cube, |at, [r, g, b]| {
            format!("{{\"b\": {b}, \"id\": {at}, \"r\": {r}, \"g\": {g}}}")
        });
        let words = each_sticker(&cube, NAMES);
        for text in [
            numbered(0),
            numbered(1),
            format!("\u{feff}```json\n{}\n```", numbered(1)),
            format!(
                "{{\"size\": 3, \"robot\": {{\"a\": 1, \"z\": 2}}, \"stickers\": {}}}",
                numbered(1)
            ),
            by_face(
                samples(&cube)
                    .chunks(area)
                    .map(|face| format!("{face:?}"))
                    .collect(),
            ),
            by_face(words.chunks(area).map(|face| format!("{face:?}")).collect()),
            by_face(
                rows(&cube, LETTERS, area, "")
                    .iter()
                    .map(|face| format!("{face:?}"))
                    .collect(),
            ),
            object(
                words
                    .iter()
                    .enumerate()
                    .map(|(at, word)| {
                        format!("\"{}{}\": {word:?}", FACES[at / area], 1 + at % area)
                    })
                    .collect(),
            ),
            format!("[{}]", objects.join(",")),
            objects.join("\n"),
            format!("{words:?}").replace('e', "\\u0065"),
        ] {
            check(&cube, &text);
        }
    }
}

#[test]
fn a_sensor_s_own_values_and_fractions_are_scaled() {
    for cube in cubes() {
        for gains in [[1.13, 1.65, 1.28], [257.0; 3], [1.0 / 255.0; 3]] {
            let line = |_, rgb: Rgb| {
                format!(
                    "{:.3?}",
                    [0, 1, 2].map(|nth| f32::from(rgb[nth]) * gains[nth])
                )
            };
            check(&cube, &table(&cube, line));
        }
    }
    let slip = csv(&mixed(3)).replacen("170", "1700", 1);
    let (kind, rest) = refusal(&slip);
    assert!(kind == Kind::Samples(ParseSamplesErrorKind::NotAByte) && rest.starts_with("1700"));
}

#[test]
fn case_counts_only_where_it_tells_two_colours_apart() {
    let cube = mixed(3);
    let words = each_sticker(&cube, NAMES).join(" ");
    check(
        &cube,
        &words.replacen("blue", "Blue", 3).replacen("red", "RED", 1),
    );
    check(
        &cube,
        &each_sticker(&cube, LETTERS).concat().replacen('G', "g", 4),
    );
    let text = each_sticker(&cube, ["B", "r", "g", "y", "o", "b"]).concat();
    assert_eq!(Scan::parse(&text, ORDER).unwrap().cube(), &cube);
}

#[test]
fn each_fault_is_named_with_its_place() {
    let cube = mixed(3);
    let faces = rows(&cube, LETTERS, 9, "");
    let by_face = labelled(&faces, |nth, face| format!("{}: {face}", FACES[nth])).join("\n");
    let numbered = format!(
        "{{{}}}",
        lines(&cube, |at, rgb| format!("\"{at}\": {rgb:?}")).join(", ")
    );
    let length = |found, min_size, max_size| {
        Kind::Cube(ScanError::NoSuchSize {
            found,
            min_size,
            max_size,
        })
    };
    let uneven = |face, found| Kind::UnevenFace {
        face,
        found,
        expected: 9,
    };
    let unknown = |position, column| {
        Kind::Cube(ScanError::UnknownColor {
            position,
            face: Side::Up,
            row: 0,
            column,
        })
    };
    let even_words = each_sticker(&mixed(2), NAMES).join(" ");
    for (text, kind, at) in [
        (
            csv(&cube).replacen("170", "#N/A", 1),
            Kind::Samples(ParseSamplesErrorKind::NotAByte),
            "#N/A",
        ),
        ("My cube".into(), length(6, 2, 2048), ""),
        (String::new(), length(0, 2, 64), ""),
        (
            format!("Title\n{}", &faces.join("\n")[1..]),
            length(53, 2, 2048),
            "Title",
        ),
        // A row too many is not taken for a title.
        (
            format!("{}\n{}", faces[0], faces.join("\n")),
            length(63, 2, 2048),
            "",
        ),
        (format!("1,1,1\n{}", csv(&cube)), length(55, 2, 64), ""),
        (
            format!("Title\nQ{}", &faces.join("\n")[1..]),
            unknown(0, 0),
            "Q",
        ),
        (
            even_words.replacen("green", "gren", 1),
            Kind::OddColor {
                position: even_words
                    .split(' ')
                    .position(|word| word == "green")
                    .unwrap(),
            },
            "gren",
        ),
        (
            by_face.replacen("F: ", "F: W", 1),
            uneven(Side::Front, 10),
            "W",
        ),
        (by_face.replacen("F: ", "U: ", 1), uneven(Side::Up, 18), ""),
        (
            numbered.replace("\"17\"", "\"16\""),
            Kind::WrongNumber { expected: 17 },
            "16\"",
        ),
        (
            numbered.replace("\"17\"", "\"x\""),
            Kind::WrongNumber { expected: 17 },
            "18",
        ),
        (numbered.replace("\":", "th\":"), Kind::UnknownKey, "0th"),
        (numbered[..300].into(), Kind::UnfinishedJson, ""),
        (
            numbered.replacen(", 235]", "]", 1),
            Kind::Samples(ParseSamplesErrorKind::ShortTriple),
            "]",
        ),
        (
            numbered.replacen("235", "null", 1),
            Kind::Samples(ParseSamplesErrorKind::NotAByte),
            "null",
        ),
        (
            numbered.replacen("], \"9\"", "] \"9\"", 1),
            Kind::InvalidJson,
            "\"9\"",
        ),
        (
            hex(&cube).replacen("#aa141e", "#aa14", 1),
            Kind::Samples(ParseSamplesErrorKind::NotHex),
            "#aa14\n",
        ),
        (
            even_words.replace("red", &"very".repeat(8)),
            Kind::LongName {
                position: even_words
                    .split(' ')
                    .position(|word| word == "red")
                    .unwrap(),
            },
            "very",
        ),
        ("W ".repeat(Scan::MAX_TEXT_BYTES), Kind::TooLong, ""),
    ] {
        let (found, rest) = refusal(&text);
        assert_eq!(found, kind, "{text:.600}");
        assert!(rest.starts_with(at), "{kind:?} at {rest:.20}");
    }
}

#[test]
fn a_row_with_a_cell_too_few_or_too_many_is_the_one_that_is_blamed() {
    for cube in cubes() {
        for (bad, found) in [("U,,19,24", 3), ("U,about 142,19,24", 5)] {
            for at in [0, 3, 20] {
                let mut rows = lines(&cube, |_, [r, g, b]| format!("U,{r},{g},{b}"));
                rows[at] = bad.into();
                let text = format!("face,r,g,b\n{}", rows.join("\n"));
                let (kind, place) = refusal(&text);
                assert_eq!(kind, Kind::UnevenRow { found, expected: 4 });
                assert!(place.starts_with(bad));
            }
        }
    }
}

#[test]
fn a_face_with_a_stray_word_is_not_taken_for_a_title() {
    let names = ["white", "red", "green", "yellow", "orange", "blue"];
    for size in [2, 3] {
        let area = size * size;
        for bad in [0, 2] {
            let mut faces = rows(&CubeN::solved(size).unwrap(), names, area, " ");
            faces[bad] += " (note)";
            let with_labels = Side::ALL.map(|face| format!("{face}: {}", faces[face.index()]));
            let (face, found) = (Side::ALL[bad], area + 1);
            assert_eq!(
                refusal(&with_labels.join("\n")).0,
                Kind::UnevenFace {
                    face,
                    found,
                    expected: area
                }
            );
        }
    }
}

#[test]
fn a_position_goes_by_the_order_and_a_named_sticker_is_never_corrected() {
    let mut colors = lines(&mixed(3), |at, rgb| format!("{}: {rgb:?}", at + 1));
    let glared = colors.iter().position(|line| line.contains("170")).unwrap();
    colors[glared] = format!("{}: [255, 255, 255]", glared + 1);
    colors.reverse();
    assert_eq!(
        Scan::parse(&colors.join("\n"), ORDER).unwrap().doubtful(),
        [glared]
    );

    let named = Scan::parse(&each_sticker(&mixed(3), LETTERS).concat(), ORDER).unwrap();
    assert_eq!(
        named.with_correction(glared, Side::Right).unwrap().cube(),
        &mixed(3)
    );
    let (position, color_of) = (glared, Side::Up);
    assert_eq!(
        named.with_correction(position, color_of).unwrap_err(),
        ScanError::WrongCorrection { position, color_of }
    );
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_refusal_points_into_the_text(text in r##"(["{}\[\]:=,# \n]|[URFDLBrgbé]|[0-9]{1,3}|\\u00e9|```|light ){0,40}"##) {
        if let Err(error) = Scan::parse(&text, ORDER) {
            prop_assert!(text.get(error.span()).is_some());
        }
    }
}
