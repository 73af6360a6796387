//! Turns `format!("{name}")` into `format!("{0}", name)`, as the compiler does. A name in a string
//! could be neither renamed nor abbreviated, anywhere in the program.

use crate::arena::submit::bundle::tokens::{defined_macros, is_among, name, Names, PLAIN_MACROS};
use proc_macro2::Ident;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::visit_mut::VisitMut;
use syn::{parse_quote, Expr, ExprLit, File, Lit, LitStr, Macro, Token};

type Arguments = Punctuated<Expr, Token![,]>;

pub(super) fn number_captures(file: &mut File) {
    Numberer { own_macros: defined_macros(file.to_token_stream()) }.visit_file_mut(file);
}

struct Numberer {
    own_macros: Names,
}

impl VisitMut for Numberer {
    fn visit_macro_mut(&mut self, call: &mut Macro) {
        let is_standard = |it: &String| is_among(PLAIN_MACROS, it) && !self.own_macros.contains(it);
        let called = call.path.get_ident().map(name).filter(is_standard);
        let Some(position) = called.and_then(|called| position_of_string(&called)) else { return };
        let Ok(mut arguments) = call.parse_body_with(Arguments::parse_terminated) else { return };
        arguments.iter_mut().for_each(|argument| self.visit_expr_mut(argument));
        // A named argument hides the variable of its name, and no other kind may follow it.
        if !arguments.iter().any(|argument| matches!(argument, Expr::Assign(_))) {
            number(&mut arguments, position);
        }
        call.tokens = arguments.into_token_stream();
    }
}

/// Which of a plain macro's arguments is the format string.
fn position_of_string(called: &str) -> Option<usize> {
    match called.trim_start_matches("debug_") {
        "matches" | "vec" => None,
        "assert_eq" | "assert_ne" => Some(2),
        "assert" | "write" | "writeln" => Some(1),
        _ => Some(0),
    }
}

fn number(arguments: &mut Arguments, position: usize) {
    let count = arguments.len();
    let Some(Expr::Lit(ExprLit { lit: Lit::Str(string), .. })) = arguments.iter_mut().nth(position)
    else {
        return;
    };
    let (text, captured) = numbered(&string.value(), count - position - 1);
    if captured.is_empty() {
        return;
    }
    let span = string.span();
    *string = LitStr::new(&text, span);
    let variables = captured.iter().map(|name| Ident::new(name, span));
    arguments.extend(variables.map(|variable| -> Expr { parse_quote!(#variable) }));
}

/// The string with numbers from `first` on in the place of its names, and those names. One that
/// gives a width stays.
fn numbered(mut rest: &str, first: usize) -> (String, Vec<String>) {
    let (mut text, mut captured) = (String::new(), Vec::<String>::new());
    while let Some(open) = rest.find('{') {
        let is_escape = rest[open..].starts_with("{{");
        let before;
        (before, rest) = rest.split_at(open + 1 + usize::from(is_escape));
        text += before;
        let end = rest.find([':', '}']).filter(|&end| !is_escape && is_plain_name(&rest[..end]));
        let Some((name, after)) = end.map(|end| rest.split_at(end)) else { continue };
        let index = captured.iter().position(|known| known == name).unwrap_or_else(|| {
            captured.push(name.to_owned());
            captured.len() - 1
        });
        text += &(first + index).to_string();
        rest = after;
    }
    (text + rest, captured)
}

/// Not a number, nor a keyword as in `{type}`.
fn is_plain_name(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && syn::parse_str::<Ident>(text).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_captured_value_gets_a_number() {
        let (text, captured) = numbered("{} {x:>w$} {{y}} {{{z}}} {x} {0} {type} {:{<3}", 1);
        assert_eq!(text, "{} {1:>w$} {{y}} {{{2}}} {1} {0} {type} {:{<3}");
        assert_eq!(captured, ["x", "z"]);
    }
}
