//! The serde forms are kept for good, so each is pinned here.

use std::fmt::Debug;

use dice_roll::{Board, Contest, Die, Direction, Face, Handedness, Rolls, Route, Strip};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::{SAMPLE, at, rolls};

const DIE: &str = r#"{"handedness":"left","labels":[1,2,8,3,1,4],"top":1,"south":2}"#;

#[track_caller]
fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

#[track_caller]
fn refuse<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let message = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

fn route(rolls: &str, on: &str, cost: &str) -> String {
    format!(r#"{{"rolls":"{rolls}","die":{DIE},"start":[2,1],"on":{{{on}}},"cost":{{{cost}}}}}"#)
}

#[test]
fn each_form_is_pinned() {
    let (strip, board) = (
        Strip::new(SAMPLE, 1..=4).unwrap(),
        "..#\n...".parse::<Board>().unwrap(),
    );
    pin(
        Contest::new([1, 2, 8, 3, 1, 4], at(-1, 1), at(0, 2)).unwrap(),
        r#""1 2 8 3 1 4\n-1 1 0 2""#,
    );
    pin(rolls("N(EE)7"), r#""N(EE)7""#);
    pin(Face::Six, "6");
    pin(SAMPLE, DIE);
    pin(
        Die::new(Handedness::Right, ['a'; 6]).rolled(Direction::North),
        r#"{"handedness":"right","labels":["a","a","a","a","a","a"],"top":2,"south":6}"#,
    );
    pin(
        strip.replay(at(2, 1), &rolls("WNEE")).unwrap(),
        &route("WNEE", r#""rows":[1,4]"#, r#""labels":7"#),
    );
    pin(
        board
            .replay_with(SAMPLE, at(2, 1), &rolls("W"), |_| Some(9))
            .unwrap(),
        &route("W", r#""board":"..#\n...""#, r#""rule":9"#),
    );
    pin(strip, &format!(r#"{{"die":{DIE},"rows":[1,4]}}"#));
    pin(board, r#""..#\n...""#);
}

#[test]
fn invalid_values_cannot_get_in() {
    refuse::<Contest>(r#""1 2 8 3 1 51 0 1 0 1""#, "from 1 to 50");
    refuse::<Rolls>(r#""(E""#, "never closed");
    refuse::<Board>(r#"".\n..""#, "ragged");
    refuse::<Face>("7", "1 to 6 pips");
    refuse::<Die>(
        &DIE.replace(r#""south":2"#, r#""south":6"#),
        "share no edge",
    );
    refuse::<Die>(&DIE.replace("south", "east"), "unknown field");
    refuse::<Strip>(
        &format!(r#"{{"die":{DIE},"rows":[1,40]}}"#),
        "at most 32 rows",
    );
    refuse::<Route>(
        &route("WNEE", r#""rows":[1,4]"#, r#""labels":6"#),
        "cost 7, not 6",
    );
    refuse::<Route>(
        &route("WNEE", r#""rows":[1,4]"#, r#""rule":6"#),
        "on a board",
    );
    refuse::<Route>(
        &route("WNEE", r#""rows":[1,40]"#, r#""labels":7"#),
        "at most 32 rows",
    );
    refuse::<Route>(
        &route("N", r#""board":"..""#, r#""rule":1"#),
        "leaves the board",
    );
}
