use std::fmt::Debug;

use cube_net::{CubeN, Mask, Net, Scheme};
use serde::Serialize;
use serde::de::DeserializeOwned;

const WCA: &str = r#""W=#ffffff R=#e0262f G=#14b257 Y=#ffd91a O=#ff8a14 B=#1c6be8""#;

#[track_caller]
fn assert_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

#[test]
fn stored_forms_stay_as_they_are() {
    assert_stored(Scheme::WCA, WCA);
    assert_stored(Mask::CROSS.union(&Mask::PLL).unwrap(), r#""cross+pll""#);
    assert_stored("u.f..b".parse::<Mask>().unwrap(), r#""U.F..B""#);
    let mut cube = CubeN::solved(1).unwrap();
    cube.put_mask(&Mask::PLL).unwrap();
    let json = format!(r#"{{"text":" W\nOGRB\n .","scheme":{WCA}}}"#);
    assert_stored(cube.to_net().with_scheme(Scheme::WCA), &json);
}

#[test]
fn invalid_values_cannot_get_in() {
    assert!(serde_json::from_str::<Scheme>(r#""WWWWWW""#).is_err());
    assert!(serde_json::from_str::<Mask>(r#""U.""#).is_err());
    for json in [
        r#"{"text":"Y\nBRGO\nW","scheme":"color-blind"}"#,
        r#"{"text":"Y\nBRGO\nW"}"#,
        r#"{"text":"Y\nBRGO\nW","scheme":"wca","size":1}"#,
    ] {
        assert!(serde_json::from_str::<Net>(json).is_err(), "{json}");
    }
}
