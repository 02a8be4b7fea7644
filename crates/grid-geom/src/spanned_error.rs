//! The one shape of an error that points at a text. Not part of the public API.

/// Defines a public error that has a `kind()` and a `span()`, and a `new` for its own crate.
/// The kind needs a `serialize_error!` of its own.
#[doc(hidden)]
#[macro_export]
macro_rules! spanned_error {
    ($(#[$attribute:meta])* $error:ident, $kind:ty) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $error {
            span: ::core::ops::Range<usize>,
            kind: $kind,
        }

        impl $error {
            pub(crate) fn new(span: ::core::ops::Range<usize>, kind: impl Into<$kind>) -> Self {
                let kind = kind.into();
                Self { span, kind }
            }

            /// The bytes of the text that are at fault. It is empty where something is missing.
            pub fn span(&self) -> ::core::ops::Range<usize> {
                self.span.clone()
            }

            /// The cause.
            pub const fn kind(&self) -> &$kind {
                &self.kind
            }
        }

        impl ::core::fmt::Display for $error {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                write!(f, "{} (at byte {})", self.kind, self.span.start)
            }
        }

        impl ::core::error::Error for $error {}

        $crate::serialize_error!($error);

        #[cfg(feature = "serde")]
        impl $crate::report::Report for $error {
            fn message(&self) -> &dyn ::core::fmt::Display {
                &self.kind
            }

            fn variant(&self) -> (&'static str, usize) {
                self.kind.variant()
            }

            fn text_span(&self) -> Option<::core::ops::Range<usize>> {
                Some(self.span())
            }

            fn serialize_place<S>(&self, fields: &mut S) -> Result<(), S::Error>
            where
                S: ::serde::ser::SerializeStruct,
            {
                self.kind.serialize_place(fields)
            }
        }
    };
}
