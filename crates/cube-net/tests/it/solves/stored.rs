//! Users save these, so none may change.

use std::fmt::Debug;

use cube_net::cases::{Case2, CaseSet, CaseSet2, Method2};
use cube_net::search::Goal2;
use cube_net::{Case, CaseKey, Mask, Method, Oll, Pll, Side};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{SUNE, cube};

/// Each is a string: quoted in JSON, and after its length in postcard.
#[track_caller]
fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, text: &str) {
    let (json, bytes) = (
        format!("\"{text}\""),
        [&[text.len() as u8], text.as_bytes()].concat(),
    );
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

#[test]
fn each_value_is_its_text() {
    let sune = Oll::new(27).unwrap();
    pin(sune, "27");
    pin(Pll::Aa, "Aa");
    pin(Case::Oll(sune), "OLL 27");
    pin(Case::Pll(Pll::T), "PLL T");
    pin(Method::Cfop, "CFOP");
    pin(Method::Roux, "Roux");
    pin(Method2::Cll, "CLL");
    pin(CaseSet::OneLook, "1LLL");
    pin(CaseSet2::Eg1, "EG-1");
    pin(Goal2::FirstFace, "first-face");
    for name in [
        "OLL Antisune",
        "PBL Adjacent/Diagonal",
        "CLL S Left Bar",
        "EG-2 O Solved",
    ] {
        pin(name.parse::<Case2>().unwrap(), name);
    }
    pin(Mask::F2L.on_side(Side::Up), "f2l:U");
    pin(
        CaseKey::of(cube("")),
        "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB",
    );
    let key = CaseKey::masked(cube(SUNE).case(), &Mask::OLL).unwrap();
    pin(
        key,
        ".U.UUU.UU..U..........................U........U......",
    );
}

#[test]
fn an_invalid_value_cannot_get_in() {
    assert!(serde_json::from_str::<Oll>("\"58\"").is_err());
    assert!(serde_json::from_str::<Pll>("\"Ac\"").is_err());
    assert!(serde_json::from_str::<Case>("\"T\"").is_err());
    assert!(serde_json::from_str::<CaseKey>("\"UUU\"").is_err());
    assert!(serde_json::from_str::<Method>("\"Petrus\"").is_err());
}
