//! The stored forms. Users have saved these, so none may change.
#![cfg(feature = "serde")]

use std::fmt::Debug;

use cube_net::{Alg, Cube, CubeN, LayerMove, Move, Moves};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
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
