//! Colour schemes: their letters, their text, and who can tell their colours apart.

use cube_net::{Color, Cube, Moves, Net, ParseSchemeErrorKind as Kind, Scheme, SchemeError, Side};
use proptest::prelude::*;

use crate::strategies::config;

fn letters(scheme: Scheme) -> String {
    Side::ALL
        .into_iter()
        .map(|side| scheme.color(side).letter())
        .collect()
}

#[test]
fn named_schemes_have_their_letters() {
    assert_eq!(letters(Scheme::default()), "YGRWBO");
    assert_eq!(letters(Scheme::WCA), "WRGYOB");
    assert_eq!(letters(Scheme::COLOR_BLIND), "YCRWBO");
}

#[test]
fn the_wca_scheme_is_the_default_held_another_way() {
    let held = Cube::apply(&"z2 y'".parse::<Moves>().unwrap()).to_net();
    assert_eq!(
        held.to_string(),
        Cube::SOLVED.to_net().with_scheme(Scheme::WCA).to_string()
    );
}

#[test]
fn each_way_of_writing_a_scheme_reads() {
    for text in [
        "wca",
        " WCA\r\n",
        "\u{feff}wca",
        "WRGYOB",
        "wrg yob",
        "W, R, G, Y, O, B",
        "w=#FFF R G Y O B",
    ] {
        assert_eq!(text.parse(), Ok(Scheme::WCA), "{text:?}");
    }
    assert_eq!("default".parse(), Ok(Scheme::DEFAULT));
    assert_eq!("colour-blind".parse(), Ok(Scheme::COLOR_BLIND));
    assert_eq!("color-blind".parse(), Ok(Scheme::COLOR_BLIND));
    let black: Scheme = "K=#123 R G Y P=#ff8fc7 B".parse().unwrap();
    assert_eq!(black.color(Side::Up).rgb(), [0x11, 0x22, 0x33]);
    assert_eq!(
        black.color(Side::Left),
        Color::new('P', [0xff, 0x8f, 0xc7]).unwrap()
    );
}

#[test]
fn a_bad_scheme_names_its_cause_and_place() {
    for (text, kind, span) in [
        ("", Kind::TooFewColors { count: 0 }, 0..0),
        ("WRG ", Kind::TooFewColors { count: 3 }, 3..3),
        ("WRGYOBW", Kind::TooManyColors, 6..7),
        ("WRGYOw", Kind::RepeatedLetter { letter: 'W' }, 5..6),
        ("japanese", Kind::UnknownColor, 0..8),
        ("W é R", Kind::UnknownColor, 2..4),
        ("1=#fff", Kind::UnknownColor, 0..6),
        ("K=#12 R", Kind::InvalidRgb, 2..5),
        ("K=#+12", Kind::InvalidRgb, 2..6),
        ("K=#é1", Kind::InvalidRgb, 2..6),
        ("K=", Kind::InvalidRgb, 2..2),
        ("K=#222(black R", Kind::InvalidName, 6..12),
        ("K=#222( ) R", Kind::InvalidName, 6..7),
    ] {
        let error = text.parse::<Scheme>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (&kind, span), "{text:?}");
    }
}

#[test]
fn letters_must_be_letters_and_differ() {
    assert_eq!(Color::new('.', [0; 3]), None);
    assert_eq!(Color::new('é', [0; 3]), None);
    let repeated = SchemeError::RepeatedLetter {
        letter: 'R',
        side: Side::Right,
    };
    assert_eq!(Scheme::new([Color::RED; 6]), Err(repeated));
}

#[test]
fn a_colour_can_be_named() {
    let scheme: Scheme = "K=#222(black),R G Y P=#f8c( ярко-розовый )B"
        .parse()
        .unwrap();
    let names = [Side::Up, Side::Right, Side::Left].map(|side| scheme.color(side).name());
    assert_eq!(names, ["black", "red", "ярко-розовый"]);
    assert_eq!(scheme.to_string().parse(), Ok(scheme));
    assert!(
        scheme
            .to_string()
            .starts_with("K=#222222(black) R=#e0262f G=")
    );

    assert_eq!(Color::new('K', [0; 3]).unwrap().name(), "colour K");
    assert_eq!(
        Color::RED.with_name("rot").unwrap().with_name("red"),
        Some(Color::RED)
    );
    let longest = "é".repeat(Color::MAX_NAME_BYTES / 2);
    assert_eq!(Color::RED.with_name(&longest).unwrap().name(), longest);
    for name in [
        "",
        " ",
        "a\nb",
        "a\u{2028}b",
        "\u{1b}[0m",
        "red (dark)",
        &(longest + "e"),
    ] {
        assert_eq!(Color::RED.with_name(name), None, "{name:?}");
    }
}

/// Full protanopia, deuteranopia and tritanopia, on linear sRGB, by Machado, Oliveira and
/// Fernandes (2009).
const DICHROMATS: [[[f64; 3]; 3]; 3] = [
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
    [
        [1.256, -0.077, -0.179],
        [-0.078, 0.931, 0.148],
        [0.005, 0.691, 0.304],
    ],
];

/// A colour in CIELAB, as an eye sees it.
fn seen(rgb: [u8; 3], eye: [[f64; 3]; 3]) -> [f64; 3] {
    const TO_RELATIVE_XYZ: [[f64; 3]; 3] = [
        [0.434, 0.376, 0.190],
        [0.213, 0.715, 0.072],
        [0.018, 0.109, 0.873],
    ];
    let times = |matrix: [[f64; 3]; 3], vector: [f64; 3]| {
        matrix.map(|row| {
            (0..3)
                .map(|index| row[index] * vector[index])
                .sum::<f64>()
                .clamp(0.0, 1.0)
        })
    };
    let linear = rgb.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
    let [x, y, z] = times(TO_RELATIVE_XYZ, times(eye, linear)).map(f64::cbrt);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn closest_pair(scheme: Scheme, eye: [[f64; 3]; 3]) -> f64 {
    let colors = Side::ALL.map(|side| seen(scheme.color(side).rgb(), eye));
    let distance = |a: usize, b: usize| {
        (0..3)
            .map(|axis| (colors[a][axis] - colors[b][axis]).powi(2))
            .sum::<f64>()
            .sqrt()
    };
    (0..6)
        .flat_map(|a| (0..a).map(move |b| distance(a, b)))
        .fold(f64::MAX, f64::min)
}

#[test]
fn colour_blind_colours_stay_apart_for_each_dichromat() {
    for eye in DICHROMATS {
        let closest = closest_pair(Scheme::COLOR_BLIND, eye);
        assert!(closest > 28.0, "{closest}");
    }
    assert!(closest_pair(Scheme::DEFAULT, DICHROMATS[1]) < 20.0);
}

fn any_scheme() -> impl Strategy<Value = Scheme> {
    let letters = Just(('A'..='Z').collect::<Vec<_>>()).prop_shuffle();
    (letters, any::<[[u8; 3]; 6]>()).prop_map(|(letters, rgbs)| {
        Scheme::new(std::array::from_fn(|side| {
            Color::new(letters[side], rgbs[side]).unwrap()
        }))
        .unwrap()
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_scheme_and_its_nets_read_back(scheme in any_scheme()) {
        prop_assert_eq!(scheme.to_string().parse(), Ok(scheme));
        let net = Cube::apply(&"R U F' D2 L".parse::<Moves>()?).to_net().with_scheme(scheme);
        prop_assert_eq!(Net::parse_with(&net.to_string(), scheme)?, net);
    }

    #[test]
    fn a_refusal_points_into_the_text(text in "[WRGYOBKé=#0f(), ]{0,20}") {
        if let Err(error) = text.parse::<Scheme>() {
            prop_assert!(text.get(error.span()).is_some());
        }
    }
}
