//! Tunable numbers, each declared once.

/// A tunable number's name, default and range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Parameter {
    pub name: &'static str,
    pub default: f32,
    pub min: f32,
    pub max: f32,
}

/// Declares a struct of `f32` parameters from lines of the form `name = default, min, max;`.
///
/// The struct gets `DECLARED`, for a [`Strategy`](super::Strategy), and `new(&Settings)`.
macro_rules! parameters {
    ($(#[$doc:meta])* $group:ident {
        $($(#[$field_doc:meta])* $name:ident = $default:expr, $min:expr, $max:expr;)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $group {
            $($(#[$field_doc])* pub $name: f32,)*
        }

        impl $group {
            pub const DECLARED: &'static [$crate::common::Parameter] = &[$(
                $crate::common::Parameter { name: stringify!($name), default: $default, min: $min, max: $max },
            )*];

            pub fn new(settings: &$crate::common::Settings) -> Self {
                Self { $($name: settings.value(stringify!($name)).unwrap_or($default),)* }
            }
        }
    };
}

pub(crate) use parameters;
