//! The stored forms. Users have saved these, so none may change.
#![cfg(feature = "serde")]

use std::fmt::Debug;

use cube_net::{Alg, Cube, CubeN, LayerMove, Mask, Move, Moves, Net, Orientation, Scheme, Side};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

/// Each value is stored as its text, in JSON and in postcard.
#[track_caller]
fn pin_texts<T: Serialize + DeserializeOwned + PartialEq + Debug>(values: &[T], texts: &[&str]) {
    let json = serde_json::to_string(texts).unwrap();
    assert_eq!(serde_json::to_string(values).unwrap(), json);
    assert_eq!(serde_json::from_str::<Vec<T>>(&json).unwrap(), values);
    let bytes = postcard::to_allocvec(texts).unwrap();
    assert_eq!(postcard::to_allocvec(values).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<Vec<T>>(&bytes).unwrap(), values);
}

#[test]
fn the_names_of_sets_methods_and_goals_are_fixed() {
    use cube_net::blindfold::BlindMethod;
    use cube_net::cases::{CaseSet, CaseSet2, Method2};
    use cube_net::fewest_moves::{Niss, Step};
    use cube_net::{Dialect, Goal, NamedGoal, search::Goal2, state::OrbitKind};

    let sets = [
        "F2L", "OLL", "PLL", "CMLL", "COLL", "ZBLL", "ELL", "OLLCP", "1LLL",
    ];
    pin_texts(CaseSet::ALL, &sets);
    pin_texts(CaseSet2::ALL, &["OLL", "PBL", "CLL", "EG-1", "EG-2"]);
    pin_texts(Method2::ALL, &["Beginner", "Ortega", "CLL"]);
    pin_texts(Goal2::ALL, &["first-face", "first-layer"]);
    pin_texts(BlindMethod::ALL, &["commutators", "Old Pochmann", "M2"]);
    pin_texts(Step::ALL, &["EO", "DR", "HTR", "finish"]);
    pin_texts(Niss::ALL, &["normal", "inverse", "either", "switching"]);
    let kinds = [
        "corners",
        "edges",
        "wings",
        "x-centers",
        "t-centers",
        "obliques",
    ];
    pin_texts(&OrbitKind::ALL, &kinds);
    pin_texts(&[Dialect::Niss], &["niss"]);
    pin_texts(&[NamedGoal::Htr], &["htr"]);
    pin_texts(&[Goal::from(NamedGoal::Htr)], &["htr"]);
}

#[test]
fn each_case_of_the_2x2x2_keeps_its_name() {
    use cube_net::cases::{Case2, CaseSet2};

    let rows = include_str!("../cases/stored-size2.tsv").lines().skip(1);
    let rows = Vec::from_iter(rows.map(|row| row.split_once('\t').unwrap()));
    for &(name, facelets) in &rows {
        let set = name.parse::<Case2>().unwrap().set();
        let case = set.case_of(CubeN::from_facelets(facelets).unwrap());
        pin_texts(&[case.unwrap()], &[name]);
    }
    assert_eq!(
        rows.len(),
        CaseSet2::ALL
            .iter()
            .map(|set| set.cases().len())
            .sum::<usize>()
    );
}

#[test]
fn stickers_letters_and_named_colours_are_their_text() {
    use cube_net::{Color, blindfold::Letters, state::Facelet};

    let places = [(6, 6), (6, 3), (6, 5), (6, 4), (3, 3), (5, 5), (5, 4)];
    let stickers = places.map(|(row, column)| Facelet::at(7, Side::Up, row, column).unwrap());
    pin_texts(&stickers, &["URF", "UF", "UFr", "UF3r", "U", "Ufr", "Uf3r"]);

    let own = "Ä B C D E F G H I J K L M N O P Sch R S T U V W X";
    pin_texts(
        &[Letters::SPEFFZ, Letters::new(own.split(' ')).unwrap()],
        &["A B C D E F G H I J K L M N O P Q R S T U V W X", own],
    );

    let text = "K=#222222(coal) R=#e0262f G=#14b257 Y=#ffd91a O=#ff8a14 B=#1c6be8";
    let scheme: Scheme = serde_json::from_value(text.into()).unwrap();
    let coal = Color::new('K', [0x22; 3]).unwrap().with_name("coal");
    assert_eq!(Some(scheme.color(Side::Up)), coal);
    pin_texts(&[scheme], &[text]);
}

/// The web page keeps these letters in its address.
#[test]
fn a_painting_is_its_letters_in_the_order_of_facelets() {
    use cube_net::state::Painting;

    let mut painting = Painting::new(2).unwrap();
    painting.paint(1, Some(Side::Up)).unwrap();
    painting.paint(8, Some(Side::Left)).unwrap();
    let letters = ".W......O...............";
    assert_eq!(painting.to_letters(), letters);
    assert_eq!(Painting::from_letters(letters, Scheme::WCA), Ok(painting));
}

#[test]
fn each_value_is_its_text() {
    pin("r2".parse::<Move>().unwrap(), r#""Rw2""#);
    pin("2-3r2'".parse::<LayerMove>().unwrap(), r#""2-3r2'""#);
    pin("[R, U]".parse::<Moves>().unwrap(), r#""R U R' U'""#);
    pin(
        "[R,U]2 // twice\nx".parse::<Alg>().unwrap(),
        r#""[R, U]2 // twice\nx""#,
    );
    pin(
        Cube::from("U".parse::<Move>().unwrap()),
        r#""UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB""#,
    );
    pin(CubeN::solved(2).unwrap(), r#""UUUURRRRFFFFDDDDLLLLBBBB""#);
}

#[test]
fn a_mask_is_stored_in_lower_case() {
    let cube: CubeN = serde_json::from_str(r#""UrFDlB""#).unwrap();
    assert_eq!(cube.to_net().compact().to_string(), " Y\n.R.O\n W");
    pin(cube, r#""UrFDlB""#);
}

#[test]
fn an_invalid_value_cannot_get_in() {
    let twisted = r#""UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB""#;
    assert!(
        serde_json::from_str::<Cube>(twisted)
            .unwrap_err()
            .to_string()
            .contains("twisted corner")
    );
    assert!(serde_json::from_str::<CubeN>(twisted).is_err());
    assert!(serde_json::from_str::<Moves>(r#""4Rw""#).is_err());
    assert!(serde_json::from_str::<Move>(r#""R U""#).is_err());
}

/// The rows of a release's table, which are taken in their order.
struct Rows(std::str::Lines<'static>);

impl Rows {
    /// The next row's value, which must be the same from both formats and be written back as it was.
    #[track_caller]
    fn open<T: Serialize + DeserializeOwned + PartialEq + Debug>(&mut self) -> T {
        let row: Vec<&str> = self.0.next().unwrap().split('\t').collect();
        assert_eq!(
            row[0].rsplit("::").next(),
            std::any::type_name::<T>().rsplit("::").next()
        );
        let bytes: Vec<u8> = (0..row[2].len())
            .step_by(2)
            .map(|at| u8::from_str_radix(&row[2][at..at + 2], 16).unwrap())
            .collect();
        let value: T = serde_json::from_str(row[1]).unwrap();
        assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
        assert_eq!(serde_json::to_string(&value).unwrap(), row[1]);
        assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
        value
    }
}

#[test]
fn what_the_first_release_stored_opens_as_the_right_values() {
    let mut rows = Rows(include_str!("../cases/stored-f48e0a2.tsv").lines());
    open_the_first_forms(&mut rows);
    assert_eq!(rows.0.next(), None);
}

#[test]
fn what_the_later_releases_stored_opens_as_the_right_values() {
    use cube_net::*;
    let third = include_str!("../cases/stored-ee3d0bc.tsv");
    // The third release stored the values of the second alike, and then some more.
    assert!(third.starts_with(include_str!("../cases/stored-50f4aed.tsv")));
    let mut rows = Rows(third.lines());
    open_the_first_forms(&mut rows);
    let times: Vec<_> = rows
        .open::<Alg>()
        .steps()
        .map(|step| step.millis())
        .collect();
    assert_eq!(times, [None, Some(0), Some(150), Some(300)]);
    assert_eq!(
        rows.open::<Vec<Piece>>(),
        [
            Piece::Corner(Corner::Urf),
            Piece::Edge(Edge::Db),
            Piece::Center(Side::Left)
        ]
    );
    assert_eq!(
        (rows.open::<Corner>(), rows.open::<Edge>()),
        (Corner::Dbl, Edge::Fr)
    );
    assert_eq!(rows.open::<Vec<Twist>>(), Twist::ALL);
    assert_eq!(
        rows.open::<Vec<Metric>>(),
        [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm]
    );
    assert_eq!(
        rows.open::<Vec<Layers>>(),
        [
            Layers::Outer(2),
            Layers::Range(2, 3),
            Layers::Middle,
            Layers::Inner,
            Layers::All
        ]
    );
    assert_eq!(
        rows.open::<Vec<Dialect>>(),
        [Dialect::Standard, Dialect::Slices]
    );
    assert_eq!(
        rows.open::<Vec<FaceOrder>>(),
        [FaceOrder::Urfdlb, FaceOrder::Ulfrbd, FaceOrder::NetRows]
    );
    let f2l_and_oll = Goal::from(NamedGoal::F2l).and(NamedGoal::Oll);
    assert_eq!(
        rows.open::<Vec<Goal>>(),
        [
            NamedGoal::XCross.into(),
            NamedGoal::EoLine.into(),
            f2l_and_oll,
            NamedGoal::Domino.into(),
            NamedGoal::FirstBlock.into(),
            NamedGoal::Solved.into()
        ]
    );
    assert_eq!(
        rows.open::<Vec<NamedGoal>>(),
        [NamedGoal::Cross, NamedGoal::Block2x2x3, NamedGoal::Domino]
    );
    assert_eq!(
        rows.open::<MoveSet>(),
        MoveSet::from_iter([Move::R, Move::RW, Move::M, Move::U, Move::F.half_turn()])
    );
    assert_eq!(rows.open::<MoveSet>(), MoveSet::FACE_TURNS);
    assert_eq!(
        rows.open::<Vec<Event>>(),
        [
            Event::Cube2,
            Event::Cube3,
            Event::Cube4,
            Event::Cube7,
            Event::Cube3Blindfolded,
            Event::Cube3FewestMoves,
            Event::Cube5Blindfolded
        ]
    );
    assert_eq!(rows.open::<Vec<Method>>(), [Method::Cfop, Method::Roux]);
    assert!(
        rows.open::<Vec<Oll>>()
            .iter()
            .map(|oll| oll.number())
            .eq([1, 27, 57])
    );
    assert_eq!(rows.open::<Vec<Pll>>(), [Pll::Aa, Pll::T, Pll::Z]);
    let sune = Cube::apply(&"R U R' U R U2 R'".parse::<Moves>().unwrap());
    assert_eq!(Some(rows.open::<Case>()), Case::of(sune.case()));
    let whole = rows.open::<CaseKey>();
    assert_eq!(whole, CaseKey::of(whole.to_string().parse().unwrap()));
    let masked = rows.open::<CaseKey>();
    assert!(
        Oll::ALL
            .iter()
            .any(|oll| CaseKey::masked(oll.cube(), &Mask::OLL) == Ok(masked))
    );
    assert_eq!(rows.open::<Vec<Side>>(), [Side::Up, Side::Back]);
    assert_eq!(rows.open::<Vec<Turn>>(), [Turn::Half]);
    open_the_forms_of_the_third_release(&mut rows);
    assert_eq!(rows.0.next(), None);
}

fn open_the_forms_of_the_third_release(rows: &mut Rows) {
    use cube_net::cases::{Cmll, F2l};
    use cube_net::{Edge, FaceOrder, Goal, Method, NamedGoal};
    let after = |text: &str| Cube::apply(&text.parse::<Moves>().unwrap());

    assert_eq!(rows.open::<Vec<Method>>(), [Method::Beginner, Method::Zz]);
    let pairs = rows.open::<Vec<F2l>>();
    assert!(pairs.iter().map(|case| case.number()).eq([1, 21, 41]));
    let corners = rows.open::<Vec<Cmll>>();
    let names = [
        "O Adjacent",
        "Pi Columns",
        "T Rows",
        "AS Right Bar",
        "L Diagonal",
    ];
    assert!(corners.iter().map(Cmll::to_string).eq(names));
    assert_eq!(rows.open::<FaceOrder>(), "URFLBD".parse().unwrap());

    // Of these three turns, each breaks the edges' orientation on one axis and keeps the domino on it.
    let turns = ["F", "R", "U"].map(after);
    let goals = rows.open::<Vec<Goal>>();
    let kept_by = Vec::from_iter(
        goals
            .iter()
            .map(|goal| turns.map(|cube| goal.is_reached(cube))),
    );
    assert_eq!(
        kept_by[..3],
        [
            [false, true, true],
            [true, false, true],
            [true, true, false]
        ]
    );
    assert_eq!(
        kept_by[3..6],
        [
            [false, false, true],
            [false, true, false],
            [true, false, false]
        ]
    );
    assert_eq!(
        [&goals[0], &goals[6]],
        [&Goal::from(NamedGoal::Eo), &Goal::from(Edge::Dr)]
    );

    let alg = rows.open::<Alg>();
    assert_eq!(Cube::try_from(&alg).unwrap(), after("R U x2 F2 L R U'"));
    let scheme = rows.open::<Scheme>();
    let [top, left] = [Side::Up, Side::Left].map(|side| scheme.color(side));
    assert_eq!((top.letter(), top.rgb()), ('K', [0x22; 3]));
    assert_eq!((left.letter(), left.rgb()), ('P', [0xaa, 0, 0xff]));
}

#[test]
fn a_stored_text_that_is_refused_when_typed_keeps_its_meaning() {
    use cube_net::{Edge, Goal, NamedGoal};
    for (stored, typed) in [
        ("(R U) x2", "(R U)1 x2"),
        ("[R, U]' x2", "[R, U]'1 x2"),
        ("R U (3f)", "R U (3f)1"),
    ] {
        assert!(stored.parse::<Alg>().is_err());
        let opened: Alg = serde_json::from_value(stored.into()).unwrap();
        assert_eq!(opened.to_string(), typed);
        assert_eq!(typed.parse(), Ok(opened));
    }
    for (stored, goal) in [
        ("DR", Goal::from(Edge::Dr)),
        ("eo+DR", Goal::from(NamedGoal::Eo).and(Edge::Dr)),
    ] {
        assert_eq!(serde_json::from_value::<Goal>(stored.into()).unwrap(), goal);
        assert_eq!(goal.to_string(), stored.replace("DR", "RD"));
    }
}

/// Every release's table starts with these rows.
fn open_the_first_forms(rows: &mut Rows) {
    rows.0.next();
    let moves = |text: &str| text.parse::<Moves>().unwrap();
    let five = |alg: &Alg| {
        let mut cube = CubeN::solved(5).unwrap();
        cube.turn(alg).unwrap();
        cube
    };

    assert_eq!(
        Cube::from(rows.open::<Move>()),
        Cube::apply(&moves("R2 M2"))
    );
    let layers = Alg::from_moves([rows.open::<LayerMove>()]).unwrap();
    assert_eq!(five(&layers), five(&"2R2 3R2".parse().unwrap()));
    let flat = Cube::apply(&rows.open::<Moves>());
    assert_eq!(flat, Cube::apply(&moves("U2 L' D L' R x' x R' M")));
    let alg: Alg = rows.open();
    let written_out = "R' D R U2 Rw U2 Rw' R' D' R ".repeat(3) + "x 2R2 3R2 2L2 3L2 4L2 y";
    assert_eq!(five(&alg), five(&written_out.parse().unwrap()));

    let held = Cube::rotation(Orientation::new(Side::Left, Side::Up).unwrap());
    let cube = held.turned(&moves("D F D' U B D"));
    assert_eq!(rows.open::<Cube>(), cube);
    assert_eq!(rows.open::<CubeN>(), cube.masked(&Mask::OLL).unwrap());
    let (big_net, net, big) = (rows.open::<Net>(), rows.open::<Net>(), rows.open::<CubeN>());
    assert_eq!(net, cube.to_net());
    assert_eq!(big_net, big.to_net().with_scheme(Scheme::COLOR_BLIND));
    assert_eq!(big.to_facelets(), five(&alg).to_facelets());

    assert_eq!(rows.open::<Mask>(), Mask::F2L.union(&Mask::OLL).unwrap());
    let middle_rows = Cube::SOLVED.masked(&rows.open()).unwrap().to_net();
    assert!(
        (middle_rows.stickers()).all(|sticker| sticker.home().is_some() == (sticker.row() == 1))
    );
    assert_eq!(rows.open::<Scheme>(), Scheme::WCA);
    let black = rows.open::<Scheme>().color(Side::Up);
    assert_eq!((black.letter(), black.rgb()), ('K', [0x22; 3]));
}
