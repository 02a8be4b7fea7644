//! What serializes as output only.

use serde_json::json;
use unlock_pattern::Pattern;

#[test]
fn a_strength_has_its_reasons_by_name_and_in_words() {
    let strength = "0125".parse::<Pattern>().unwrap().strength();
    let output = json!(strength);
    assert_eq!(output["rating"], "weak");
    assert_eq!(output["sun_band"], "very_weak");
    let reasons = output["reasons"].as_array().unwrap();
    assert_eq!(reasons.len(), strength.reasons().count());
    assert!(reasons.contains(&json!({ "kind": "too_short", "message": "it is too short" })));
    assert!(postcard::to_allocvec(&strength).is_ok());
}

#[test]
fn a_strength_has_a_field_for_each_method() {
    for text in ["0124678", "10247", "7315248", "561832740", "453782106"] {
        let strength = text.parse::<Pattern>().unwrap().strength();
        let mut output = json!(strength);
        assert!(output["reasons"].take().is_array());
        let expected = json!({
            "reasons": null,
            "rating": strength.rating(),
            "andriotis": strength.andriotis(),
            "andriotis_band": strength.andriotis_band(),
            "sun": strength.sun(),
            "sun_band": strength.sun_band(),
            "song": strength.song(),
            "song_band": strength.song_band(),
            "dots": strength.dots(),
            "starts_top_left": strength.starts_top_left(),
            "turns": strength.turns(),
            "knight_moves": strength.knight_moves(),
            "passed_over": strength.passed_over(),
            "euclidean_length": strength.euclidean_length(),
            "chebyshev_length": strength.chebyshev_length(),
            "meetings": strength.meetings(),
            "crossings": strength.crossings(),
            "retraced": strength.retraced(),
            "stroke_kinds": strength.stroke_kinds(),
        });
        assert_eq!(output, expected, "{text}");
    }
}
