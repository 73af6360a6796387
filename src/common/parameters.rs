//! Tunable numbers, each declared once.

/// What is declared of a tunable number. [`parameters!`](crate::parameters) makes these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter {
    /// What `--set` and `tune` call it.
    pub name: &'static str,
    /// Its doc comment. A bundle has no comments, so there this is empty.
    pub meaning: &'static str,
    /// The leagues in which it counts; empty for all.
    pub leagues: &'static [u8],
    /// Whether it takes whole numbers alone.
    pub is_whole: bool,
    /// Its value where none is set.
    pub default: f32,
    /// The least that it may be.
    pub min: f32,
    /// The most that it may be.
    pub max: f32,
}

/// A parameter's type: the one that it names, or else `f32`.
pub type Number<Named = f32> = Named;

/// Declares a struct of parameters, each as `name = default, min, max;`. They are then open to
/// `--set`, `tune` and `bundle`.
///
/// ```
/// pellet_league::parameters! {
///     /// How routes are searched.
///     Routes in [3, 4] {
///         /// What is left of a pellet's worth a turn later.
///         discount = 0.9, 0.5, 1.0;
///         /// The number of cells in a route.
///         route_cells: usize in [4] = 16, 8, 32;
///     }
/// }
///
/// let routes = Routes::new(&Default::default());
/// assert_eq!((routes.discount, routes.route_cells, Routes::DECLARED.len()), (0.9, 16, 2));
/// ```
///
/// The optional `in` names the leagues in which a group counts, or one parameter of it. A parameter with an
/// integer type takes whole numbers, and any other value is rounded.
///
/// The struct gets `DECLARED`, for [`run_with`](crate::pacman::run_with), and `new(&Settings)`.
#[macro_export]
macro_rules! parameters {
    ($(#[$doc:meta])* $group:ident $(in [$($league:literal),*])? {$(
        $(#[doc = $meaning:literal])*
        $name:ident $(: $kind:ident)? $(in $leagues:tt)? = $default:expr, $min:expr, $max:expr;
    )*}) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $group {
            $($(#[doc = $meaning])* pub $name: $crate::common::Number<$($kind)?>,)*
        }

        impl $group {
            const LEAGUES: &'static [u8] = &[$($($league),*)?];

            pub const DECLARED: &'static [$crate::common::Parameter] = &[$(
                $crate::common::Parameter {
                    name: stringify!($name),
                    meaning: concat!($($meaning),*),
                    leagues: *[Self::LEAGUES $(, &$leagues)?].last().unwrap(),
                    // Only an integer type loses the half.
                    is_whole: 0.5 as $crate::common::Number<$($kind)?> as f32 == 0.0,
                    default: $default as f32,
                    min: $min as f32,
                    max: $max as f32,
                },
            )*];

            pub fn new(settings: &$crate::common::Settings) -> Self {
                Self { $($name: settings.value(stringify!($name)).map_or($default, |it| it as _),)* }
            }
        }
    };
}
