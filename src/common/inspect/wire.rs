//! Plain data as one line of text. A bot has `std` alone, so this stands in for serde.

use crate::common::term::Term;
use std::fmt::Write;

/// A value is its numbers in order, each ended by a `;`. A list or a text starts with its length.
pub(crate) trait Wire: Sized {
    fn write(&self, line: &mut String);
    /// Takes a value off the front of the line.
    fn read(line: &mut &str) -> Option<Self>;

    fn to_line(&self) -> String {
        let mut line = String::new();
        self.write(&mut line);
        line
    }

    fn from_line(mut line: &str) -> Option<Self> {
        Self::read(&mut line).filter(|_| line.is_empty())
    }
}

/// Implements [`Wire`] for structs, each given with all its fields.
macro_rules! wire {
    ($($name:ident { $($field:ident),* })*) => {$(
        impl $crate::common::inspect::Wire for $name {
            fn write(&self, line: &mut String) {
                $($crate::common::inspect::Wire::write(&self.$field, line);)*
            }

            fn read(line: &mut &str) -> Option<Self> {
                Some($name { $($field: $crate::common::inspect::Wire::read(line)?),* })
            }
        }
    )*};
}

pub(crate) use wire;

wire! { Term { name, value } }

macro_rules! scalars {
    ($($scalar:ty),*) => {$(
        impl Wire for $scalar {
            fn write(&self, line: &mut String) {
                write!(line, "{self};").expect("writing to a string cannot fail");
            }

            fn read(line: &mut &str) -> Option<Self> {
                let (word, rest) = line.split_once(';')?;
                *line = rest;
                word.parse().ok()
            }
        }
    )*};
}

scalars!(bool, u8, usize, f32);

impl Wire for () {
    fn write(&self, _: &mut String) {}

    fn read(_: &mut &str) -> Option<()> {
        Some(())
    }
}

impl Wire for String {
    fn write(&self, line: &mut String) {
        self.len().write(line);
        line.push_str(&self.replace(['\n', '\r'], " "));
    }

    fn read(line: &mut &str) -> Option<String> {
        let length = usize::read(line)?;
        let (text, rest) = line.split_at_checked(length)?;
        *line = rest;
        Some(text.into())
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, line: &mut String) {
        self.len().write(line);
        self.iter().for_each(|item| item.write(line));
    }

    fn read(line: &mut &str) -> Option<Self> {
        (0..usize::read(line)?).map(|_| T::read(line)).collect()
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn write(&self, line: &mut String) {
        self.iter().for_each(|item| item.write(line));
    }

    fn read(line: &mut &str) -> Option<Self> {
        (0..N).map(|_| T::read(line)).collect::<Option<Vec<T>>>()?.try_into().ok()
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn write(&self, line: &mut String) {
        self.0.write(line);
        self.1.write(line);
    }

    fn read(line: &mut &str) -> Option<Self> {
        Some((A::read(line)?, B::read(line)?))
    }
}

impl<T: Wire> Wire for Option<T> {
    fn write(&self, line: &mut String) {
        self.is_some().write(line);
        self.iter().for_each(|value| value.write(line));
    }

    fn read(line: &mut &str) -> Option<Self> {
        Some(if bool::read(line)? { Some(T::read(line)?) } else { None })
    }
}

impl<T: Wire> Wire for Result<T, String> {
    fn write(&self, line: &mut String) {
        self.is_ok().write(line);
        match self {
            Ok(value) => value.write(line),
            Err(cause) => cause.write(line),
        }
    }

    fn read(line: &mut &str) -> Option<Self> {
        Some(if bool::read(line)? { Ok(T::read(line)?) } else { Err(String::read(line)?) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Sample = Vec<(Option<Term>, [f32; 2])>;

    #[test]
    fn a_value_comes_back_and_a_line_cut_anywhere_does_not() {
        let value: Sample = vec![(Some(Term::new("a; é", -0.1)), [1e-9, 3.0]), (None, [0.0; 2])];
        let line = value.to_line();
        assert_eq!(Sample::from_line(&line), Some(value));
        assert!(line.char_indices().all(|(end, _)| Sample::from_line(&line[..end]).is_none()));
        assert_eq!(Sample::from_line("999999999999;"), None);
        assert_eq!(String::from("two\nlines").to_line(), "9;two lines");
    }
}
