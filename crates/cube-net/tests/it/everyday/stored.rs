//! The stored forms of the small values. Users have saved these, so none may change.

use std::fmt::Debug;

use cube_net::{Alg, Corner, Dialect, Edge, FaceOrder, Layers, Metric, Moves, Piece, Side, Twist};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::alg;

fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str, bytes: &[u8]) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), value);
}

#[test]
fn a_name_is_its_text() {
    pin(Corner::Dfr, r#""DFR""#, b"\x03DFR");
    pin(Edge::Bl, r#""BL""#, b"\x02BL");
    pin(Piece::Center(Side::Up), r#""U""#, b"\x01U");
    pin(Piece::Edge(Edge::Uf), r#""UF""#, b"\x02UF");
    pin(Dialect::Standard, r#""standard""#, b"\x08standard");
    pin(Dialect::Slices, r#""slices""#, b"\x06slices");
    pin(FaceOrder::Urfdlb, r#""urfdlb""#, b"\x06urfdlb");
    pin(FaceOrder::Ulfrbd, r#""ulfrbd""#, b"\x06ulfrbd");
    pin(FaceOrder::NetRows, r#""net-rows""#, b"\x08net-rows");
    use Side::*;
    let other = FaceOrder::of_faces([Up, Right, Front, Left, Back, Down]).unwrap();
    pin(other, r#""urflbd""#, b"\x06urflbd");
}

#[test]
fn any_other_enum_is_its_variant() {
    pin(Twist::Zero, r#""zero""#, &[0]);
    pin(Twist::Clockwise, r#""clockwise""#, &[1]);
    pin(Twist::Counterclockwise, r#""counterclockwise""#, &[2]);
    pin(Metric::Htm, r#""htm""#, &[0]);
    pin(Metric::Qtm, r#""qtm""#, &[1]);
    pin(Metric::Stm, r#""stm""#, &[2]);
    pin(Metric::Etm, r#""etm""#, &[3]);
    pin(Layers::Outer(3), r#"{"outer":3}"#, &[0, 3]);
    pin(Layers::Range(2, 4), r#"{"range":[2,4]}"#, &[1, 2, 4]);
    pin(Layers::Middle, r#""middle""#, &[2]);
    pin(Layers::Inner, r#""inner""#, &[3]);
    pin(Layers::All, r#""all""#, &[4]);
}

#[test]
fn times_and_comments_are_stored() {
    pin(alg("R@5/*a*/"), r#""R@5 /*a*/""#, b"\x09R@5 /*a*/");
}

#[test]
fn a_stored_wide_move_is_no_note_of_the_length() {
    let stored: Alg = serde_json::from_str(r#""R U F (3f)""#).unwrap();
    assert_eq!(stored, alg("R U F ( 3f )"));
}

#[test]
fn the_name_of_a_step_in_a_stored_text_is_moves() {
    for (stored, spaced) in [("F2L\nR", "F2 L R"), ("R (BLD)", "R (B L D)")] {
        assert_eq!(
            serde_json::from_value(stored.into()).ok(),
            Some(alg(spaced))
        );
        assert_eq!(
            serde_json::from_value(stored.into()).ok(),
            Some(spaced.parse::<Moves>().unwrap())
        );
    }
}
