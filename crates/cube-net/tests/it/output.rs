//! The forms that are output only.
#![cfg(feature = "serde")]

use cube_net::state::{Facelet, Painting, Scan};
use cube_net::tutor::Tutor;
use cube_net::{Alg, Cube, CubeN, Cycles, FaceOrder, Method, Moves, Scheme};
use serde::Serialize;
use serde_json::{Value, json};

/// It also writes the value with postcard, which refuses a list of unknown length.
fn json_of(value: &impl Serialize) -> Value {
    assert!(!postcard::to_allocvec(value).unwrap().is_empty());
    serde_json::to_value(value).unwrap()
}

fn cube(moves: &str) -> Cube {
    Cube::apply(&moves.parse::<Moves>().unwrap())
}

#[test]
fn cycles_are_a_list_with_each_sticker_s_faces() {
    assert_eq!(json_of(&Cube::SOLVED.cycles()), json!([]));
    assert_eq!(
        json_of(&cube("[M', U2]").cycles()),
        json!([{
            "text": "(UF DF UB)",
            "places": ["UF", "DF", "UB"],
            "faces": ["up", "down", "up"],
            "twist": 0,
        }])
    );
    let twists = json_of(&cube("[(R' D' R D)2, U]").cycles());
    assert_eq!([&twists[0]["twist"], &twists[1]["twist"]], [2, 1]);
}

#[test]
fn a_big_cube_s_cycles_have_the_same_fields() {
    let scrambled = cube("R U2 F' M D B2 L E F");
    assert_eq!(
        json_of(&CubeN::from(scrambled).cycles()),
        json_of(&scrambled.cycles())
    );
    let wings: Cycles<Facelet> = "(UFl RBd)".parse().unwrap();
    assert_eq!(
        json_of(&wings),
        json!([{"text": "(UFl RBd)", "places": ["FUl", "BRd"], "faces": ["up", "right"], "twist": 0}])
    );
    let error = json_of(&"(UFr UFl)".parse::<Cycles<Facelet>>().unwrap_err());
    assert_eq!([&error["kind"], &error["sticker"]], ["flipped_wing", "UFl"]);
    assert_eq!(error["span"], json!({"start": 5, "end": 8}));
}

#[test]
fn a_flaw_has_the_stickers_to_mark() {
    let painting = Painting::from_letters("WWWW RRRR GGGG YYYY OOOO BBBG", Scheme::WCA);
    let flaw = painting.unwrap().check().unwrap_err();
    assert_eq!(
        json_of(&flaw),
        json!({"message": flaw.to_string(), "kind": "wrong_count", "positions": [23]})
    );
}

#[test]
fn a_scan_has_its_colours_by_side() {
    let scan = Scan::parse("WWWW BBRR RRGG YYYY GGOO OOBB", FaceOrder::Urfdlb).unwrap();
    let color = |name, letter, hex| json!({"name": name, "letter": letter, "hex": hex});
    let fields = json_of(&scan);
    assert_eq!(fields["size"], 2);
    assert_eq!(fields["cube"], "UUUUBBRRRRFFDDDDFFLLLLBB");
    assert_eq!(fields["scheme"], scan.scheme().to_string());
    assert_eq!(fields["colors"]["up"], color("white", "W", "#ffffff"));
    assert_eq!(fields["colors"]["front"], color("green", "G", "#14b257"));
    assert_eq!(fields["doubtful"], json!([]));
}

#[test]
fn a_scan_shows_its_doubts() {
    let net = Cube::SOLVED.to_net().with_scheme(Scheme::WCA);
    let mut samples = [[0; 3]; 54];
    for sticker in net.stickers() {
        let at = FaceOrder::Ulfrbd.position(sticker.face(), sticker.row(), sticker.column());
        samples[at.unwrap()] = sticker.color().unwrap().rgb();
    }
    samples[9] = [255; 3];
    let fields = json_of(&Scan::from_rgb(&samples, FaceOrder::Ulfrbd).unwrap());
    let facelets = Cube::SOLVED.to_facelets();
    assert_eq!(fields["doubtful"], json!([9]));
    assert_eq!(fields["cube"], facelets);
    assert_eq!(fields["masked_cube"], facelets.replacen('L', "l", 1));
}

#[test]
fn an_analysis_has_its_stages_with_counts_and_times() {
    let solve: Alg = "R@500 U@600 R'@700 U@800 R@900 U2@1000 R'@1250 y"
        .parse()
        .unwrap();
    let scrambled = cube("R U2 R' U' R U' R'");
    let mut fields = json_of(&Method::Cfop.analyze(scrambled, &solve).unwrap());
    let stages = fields["stages"].take();
    assert_eq!(
        fields,
        json!({
            "method": "CFOP",
            "scrambled": scrambled.to_facelets(),
            "is_finished": true,
            "bottom": "down",
            "first_block": null,
            "stages": null,
            "rest": "y",
        })
    );
    assert_eq!(stages[0]["moves"], "");
    assert_eq!(
        stages[5],
        json!({
            "name": "ZBLL",
            "moves": "R U R' U R U2 R'",
            "counts": {"htm": 7, "qtm": 8, "stm": 7, "etm": 7},
            "case": "OLL 27",
            "start": 0,
            "end": 7,
            "span": {"start": 0, "end": 46},
            "duration_ms": 1250,
            "pause_ms": 500,
            "before": scrambled.to_facelets(),
            "after": Cube::SOLVED.to_facelets(),
        })
    );
}

#[test]
fn a_lesson_can_be_followed_from_its_fields() {
    let scramble = "D2 F' R U2 B L' D F2 U' R2 B' D L2 U F";
    let tutor = Tutor::new(Method::Beginner).with_scheme(Scheme::WCA);
    let lesson = tutor.solve_scramble(&scramble.parse().unwrap());
    let fields = json_of(&lesson);
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let color = |side: &Value| text(&fields["colors"][text(side)]["name"]);
    assert_eq!(fields["scramble"], scramble);
    assert_eq!(fields["scrambled"], cube(scramble).to_facelets());
    assert_eq!(color(&fields["bottom"]), "white");
    assert!((cube(scramble) * cube(&text(&fields["moves"]))).is_solved());

    let steps = fields["steps"].as_array().unwrap();
    let mut state = cube(scramble);
    for (step, typed) in steps.iter().zip(lesson.steps()) {
        state *= cube(&text(&step["moves"]));
        assert_eq!(step["after"], state.to_facelets());
        let turns = cube(&text(&step["turns"]));
        assert_eq!(step["cube"], (state * turns.inverse()).to_facelets());
        assert_eq!(cube(&text(&step["written_turns"])), turns);
        if let Some(algorithm) = step["algorithm"].as_str() {
            let rounds = format!("{} ({algorithm}){}", text(&step["auf"]), step["repeats"]);
            assert_eq!(cube(&rounds), turns);
        }
        let [up, front] = ["up", "front"].map(|place| color(&step["hold"][place]));
        assert_eq!(
            step["holding"],
            format!("Hold {up} on top and {front} in front.")
        );
        assert_eq!(step["explanation"], typed.explanation());
        assert_eq!(
            text(&step["task"]).replace('_', ""),
            format!("{:?}", typed.task()).to_lowercase()
        );
    }
    assert!(state.is_solved());

    let (piece, place) = lesson.steps()[0].pieces().next().unwrap();
    assert_eq!(
        steps[0]["pieces"],
        json!([{"piece": piece, "place": place}])
    );
    assert_eq!(steps[0]["solves"], json!([piece]));
}
