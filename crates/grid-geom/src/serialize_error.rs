//! The macro that makes an error a `report::Report`. Not part of the public API.

/// Implements `Serialize` for an error, if the calling crate has its own feature `serde` on.
///
/// - `Error: A, B { row }; C(0), D(error)` is for an enum, and must list every variant. Braces
///   name the fields that say where the fault is. After the semicolon come the variants that only
///   wrap another error, each with the field that holds it.
/// - `Error as Name` is for a struct that has one cause and no place.
/// - `Error` alone is for a type that implements `Report` itself.
#[doc(hidden)]
#[macro_export]
macro_rules! serialize_error {
    ($error:ident) => {
        /// Writes `message`, `kind` and, where the error has them, `span` or other fields that say
        /// where the fault is. This is output only, and not a stored form.
        #[cfg(feature = "serde")]
        impl ::serde::Serialize for $error {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::report::serialize(self, serializer)
            }
        }
    };
    ($error:ident as $name:ident) => {
        $crate::serialize_error!($error);

        #[cfg(feature = "serde")]
        impl $crate::report::Report for $error {
            fn message(&self) -> &dyn ::core::fmt::Display {
                self
            }

            fn variant(&self) -> (&'static str, usize) {
                (stringify!($name), 0)
            }
        }
    };
    (
        $error:ident: $($variant:ident $({ $($place:ident),+ })?),+
        $(; $($wrapper:ident($inner:tt)),+)?
    ) => {
        $crate::serialize_error!($error);

        #[cfg(feature = "serde")]
        impl $crate::report::Report for $error {
            fn message(&self) -> &dyn ::core::fmt::Display {
                match self {
                    $($(Self::$wrapper { $inner: inner, .. } if inner.text_span().is_some() => {
                        inner.message()
                    })+)?
                    _ => self,
                }
            }

            fn text_span(&self) -> Option<::core::ops::Range<usize>> {
                match self {
                    $($(Self::$wrapper { $inner: inner, .. } => inner.text_span(),)+)?
                    _ => None,
                }
            }

            fn variant(&self) -> (&'static str, usize) {
                match self {
                    $(Self::$variant { .. } => {
                        (stringify!($variant), 0 $(+ [$(stringify!($place)),+].len())?)
                    })+
                    $($(Self::$wrapper { $inner: inner, .. } => inner.variant(),)+)?
                }
            }

            fn serialize_place<S>(&self, _fields: &mut S) -> Result<(), S::Error>
            where
                S: ::serde::ser::SerializeStruct,
            {
                match self {
                    $(Self::$variant { $($($place,)+)? .. } => {
                        $($(_fields.serialize_field(stringify!($place), $place)?;)+)?
                    })+
                    $($(Self::$wrapper { $inner: inner, .. } => inner.serialize_place(_fields)?,)+)?
                }
                Ok(())
            }
        }
    };
}
