//! What every picture relies on.

use grid_geom::markup::{Escaped, Length};

#[test]
fn text_stays_text() {
    let escaped = Escaped("<a b='1'>&\"\0\n").to_string();
    assert_eq!(escaped, "&lt;a b=&#39;1&#39;&gt;&amp;&quot;\u{fffd}&#10;");
}

#[test]
fn lengths_are_short() {
    let printed = [0.0, -0.001, 1.5, -2.046, 30.0, 0.999].map(|value| Length(value).to_string());
    assert_eq!(printed, ["0", "0", "1.5", "-2.05", "30", "1"]);
}
