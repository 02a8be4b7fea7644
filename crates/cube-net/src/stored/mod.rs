//! Feature `serde`: each value is its text, and reads back through its parser.

/// Stores each type through its `Display` and `FromStr`.
macro_rules! stored_as_text {
    ($($name:ty),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text: alloc::string::String = serde::Deserialize::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

#[cfg(feature = "blindfold")]
mod blindfold;
#[cfg(feature = "cases")]
mod cases;
#[cfg(feature = "scramble")]
mod events;
#[cfg(feature = "fewest-moves")]
mod fewest_moves;
#[cfg(feature = "search")]
mod goals;
#[cfg(feature = "scan")]
mod scans;
mod values;
